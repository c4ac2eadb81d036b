"""Options that mean the same in every command, and what they make a command do."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pegproof import files
from pegproof.cli.terminal import controlled, emit, emit_json

if TYPE_CHECKING:
    from pegproof.workers import Control

_Command = Callable[..., int | None]

rules = click.argument("rules")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
players = click.option("--players", type=int, metavar="N", help="Only games of this many players.")
seed = click.option("--seed", type=int, default=0, metavar="N", help="The seed of every random choice.")
jobs = click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Processes to use; by default, all cores."
)
timeout = click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    metavar="SECONDS",
    help="Stop after this long; what is left is undecided.",
)
html = click.option(
    "--html", type=click.Path(path_type=Path), metavar="FILE", help="Also write a self-contained page."
)
force = click.option("--force", is_flag=True, help="Replace files that already exist.")
SEARCH = (players, seed, jobs, timeout)
OUTPUT = (as_json, html, force)


@dataclass(frozen=True)
class Shared:
    """The values of the options above. One that a command does not take has its default."""

    players: int | None = None
    seed: int = 0
    jobs: int | None = None
    timeout: float | None = None
    as_json: bool = False
    html: Path | None = None
    force: bool = False

    def check_html(self) -> None:
        """Refuse the page's name before the work starts."""
        if self.html:
            files.check_output(self.html, self.force, ".html")

    def controlled(self) -> AbstractContextManager[Control]:
        return controlled(self.timeout, self.jobs)

    def report(
        self, text: Callable[[], str], json: Callable[[], dict[str, Any]], page_of: Any = None
    ) -> None:
        """Print the text or the JSON. With --html, also write a page of the result `page_of`."""
        if self.as_json:
            emit_json(json())
        else:
            emit(text())
        if self.html:
            from pegproof.report.html.reports import report_html

            files.write_file(self.html, report_html(page_of), overwrite=self.force)


def shared(*options: Callable[[_Command], _Command]) -> Callable[[_Command], _Command]:
    """Give a command these options. It gets their values together, as its argument `shared`."""

    def decorate(command: _Command) -> _Command:
        @wraps(command)
        def collect(**given: Any) -> int | None:
            values = {field.name: given.pop(field.name) for field in fields(Shared) if field.name in given}
            return command(**given, shared=Shared(**values))

        decorated: _Command = collect
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate
