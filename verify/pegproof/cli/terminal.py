"""Results to standard output, progress and errors to standard error, and the exit statuses."""

from __future__ import annotations

import contextlib
import errno
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, TextIO

import click

from pegproof.report.style import for_terminal

if TYPE_CHECKING:
    from pegproof.status import Status
    from pegproof.workers import Control

HOLDS, FINDING, BAD_INPUT, UNDECIDED, FAULT, INTERRUPTED = 0, 1, 2, 3, 70, 130
EXITS: dict[Status, int] = {"holds": HOLDS, "finding": FINDING, "undecided": UNDECIDED}
_LOG_EVERY_SECONDS = 5


def emit(text: str) -> None:
    _write(text, sys.stdout)


def emit_json(data: dict[str, Any]) -> None:
    import json

    emit(json.dumps(data))


def complain(text: str) -> None:
    with contextlib.suppress(OSError):
        _write(text, sys.stderr)


def _write(text: str, stream: TextIO | None) -> None:
    if stream is None:
        raise OSError(errno.EBADF, "it is closed")
    colour = stream.isatty() and not os.environ.get("NO_COLOR")
    click.echo(for_terminal(text, colour=colour), stream)


@contextlib.contextmanager
def controlled(timeout: float | None, jobs: int | None) -> Iterator[Control]:
    """A `Control` whose progress is a spinner on a terminal, and an occasional line in a log."""
    from pegproof.workers import Control

    with _spinner() if sys.stderr and sys.stderr.isatty() else contextlib.nullcontext(_logger()) as progress:
        yield Control(timeout, jobs, progress)


@contextlib.contextmanager
def interruptible() -> Iterator[threading.Event]:
    """The first signal that would interrupt sets the event instead, so that what was found can be told."""
    interrupted = threading.Event()
    ours = threading.current_thread() is threading.main_thread()
    numbers = [
        n for n in signal.valid_signals() if ours and signal.getsignal(n) is signal.default_int_handler
    ]

    def handle_with(handler: Callable[..., object]) -> None:
        for number in numbers:
            signal.signal(number, handler)

    def first(*_: object) -> None:
        interrupted.set()
        handle_with(signal.default_int_handler)

    handle_with(first)
    try:
        yield interrupted
    finally:
        handle_with(signal.default_int_handler)


@contextlib.contextmanager
def _spinner() -> Iterator[Callable[[str], None]]:
    from rich.console import Console
    from rich.text import Text

    with Console(stderr=True).status("starting") as status:
        yield lambda text: status.update(Text(for_terminal(text, colour=False)))


def _logger() -> Callable[[str], None]:
    began = last = time.monotonic()

    def log(text: str) -> None:
        nonlocal last
        if time.monotonic() - last >= _LOG_EVERY_SECONDS:
            last = time.monotonic()
            complain(f"[{last - began:.0f} s] {text}")

    return log
