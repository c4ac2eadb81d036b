"""`pegproof serve`."""

from __future__ import annotations

import threading
import webbrowser

import click

from pegproof.cli import options
from pegproof.cli.terminal import INTERRUPTED, complain, emit
from pegproof.readers.assistant.server import ModelReader
from pegproof.web.server import serve


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8465,
    show_default=True,
    metavar="N",
    help="The port to listen on; 0 takes any free one.",
)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    metavar="ADDRESS",
    help="The address to listen on. The page has no login, so anyone who can reach it can use it.",
)
@click.option("--open", "opens", is_flag=True, help="Open the page in the default browser.")
@click.option(
    "--reader",
    "model",
    metavar="MODEL",
    help="Offer this language model as reader, at OPENAI_BASE_URL with OPENAI_API_KEY.",
)
@options.jobs
def command(port: int, host: str, opens: bool, model: str | None, jobs: int | None) -> int:
    """Serve the editors' page, until Ctrl-C.

    It checks drafts, shows what a roll allows, and takes editions that are not built in.
    """
    if not host.strip():
        raise click.UsageError("--host needs an address, such as 127.0.0.1")
    reader = None if model is None else ModelReader(model)

    def ready(address: str, private: bool) -> None:
        if not private:
            cost = " Whoever does can use the model on your key." if reader else ""
            complain(f"Warning: other machines can reach this page, and it has no login.{cost}")
        emit(f"The page is at {address}\nPress Ctrl-C to stop.")
        if opens:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve(host, port, ready, jobs, reader)
    return INTERRUPTED
