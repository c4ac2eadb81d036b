"""`pegproof mcp`."""

from __future__ import annotations

import json
import sys
from importlib.util import find_spec

import click

from pegproof import limits
from pegproof.cli.terminal import emit
from pegproof.errors import InputError


@click.command("mcp")
@click.option("--config", is_flag=True, help="Print the entry for an assistant's settings, and stop.")
@click.option(
    "--call-seconds",
    type=click.FloatRange(1, limits.TOOL_CALL_SECONDS),
    default=limits.TOOL_CALL_SECONDS,
    metavar="SECONDS",
    help="The longest that a call takes, for an assistant with less patience.",
)
def command(config: bool, call_seconds: float) -> None:
    """Be a Model Context Protocol server on standard input and output. An assistant starts this itself."""
    if find_spec("mcp") is None:
        raise InputError('this needs the `mcp` package: in pegproof\'s folder, run pip install ".[mcp]"')
    if config:
        entry = {"command": sys.executable, "args": ["-P", "-m", "pegproof", "mcp"]}
        emit(json.dumps({"mcpServers": {"pegproof": entry}}, indent=2))
        return
    from pegproof.mcp.calls import Calls
    from pegproof.mcp.server import create_server

    create_server(Calls(call_seconds)).run()
