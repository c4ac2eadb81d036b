"""`--expect FILE` and `--accept`, for the commands that have them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from pegproof.cli.terminal import FINDING, HOLDS, UNDECIDED
from pegproof.report.style import counted, styled, wrapped
from pegproof.scenarios import records as expectations
from pegproof.scenarios.records import Line

expect = click.option(
    "--expect",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Fail only on a departure from this record.",
)
accept = click.option("--accept", is_flag=True, help="Write what was found to the --expect file.")
_CHECKS_MORE = (
    "An earlier pegproof wrote this record. It left out undecided winnability, and did not check all "
    "that this one does, so a line may be new though the rules are unchanged. "
)
_HOW_TO_ACCEPT = "If you have reviewed these and accept them, run the same command with --accept."
_TOO_OLD = (
    "An earlier pegproof wrote this record, so it cannot show whether the following have changed since. "
    "Review them, and run again with --accept:"
)


@dataclass(frozen=True)
class Reckoning:
    """The exit status, and what to add to the text or the JSON."""

    status: int
    text: str
    json: dict[str, Any]


class Expecting:
    """Reads the record at once, so that a bad one is refused before the work starts."""

    def __init__(self, command: str, path: Path | None, accepting: bool) -> None:
        if accepting and path is None:
            raise click.UsageError("--accept needs --expect FILE")
        self._command, self._path, self._accepting = command, path, accepting
        self._record = (
            expectations.read_record(path, command) if path and (path.exists() or not accepting) else None
        )

    def judge(self, found: Sequence[str | Line], status: int, *, complete: bool) -> Reckoning:
        """`status` is the exit status without a record. A run cut short is not accepted, and never passes."""
        if self._path is None:
            return Reckoning(status, "", {})
        if self._record is None or self._accepting:
            if not complete:
                return Reckoning(
                    UNDECIDED, f"\n\nThe run was cut short, so {self._path} was not written.", {}
                )
            expectations.write_record(self._path, self._command, found)
            return Reckoning(
                HOLDS, f"\n\nWrote {counted(len(set(found)), 'line')} to {self._path}; review them.", {}
            )
        departures = expectations.compare(self._record, found, complete=complete)
        lines = [f"  {styled('+ new ', 'red')}  {line}" for line in departures.new]
        lines += [f"  {styled('- gone', 'yellow')}  {line}" for line in departures.gone]
        head = (
            f"Departures from {self._path}:"
            if departures
            else f"No departure from {self._path}{'' if complete else ' so far'}."
        )
        if departures:
            is_old = self._command == "check" and self._record.version < expectations.VERSION
            lines += ["", wrapped(_CHECKS_MORE * is_old + _HOW_TO_ACCEPT)]
        if departures.unrecorded:
            lines += ["", wrapped(_TOO_OLD), *(f"  {line}" for line in departures.unrecorded)]
        data = {
            "departures": {"new": list(departures.new), "gone": list(departures.gone)},
            "unrecorded": list(departures.unrecorded),
        }
        return Reckoning(
            FINDING if departures else HOLDS if complete else UNDECIDED, "\n".join(["\n", head, *lines]), data
        )
