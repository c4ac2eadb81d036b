"""`pegproof diff`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import click

from pegproof.cli import expecting, options
from pegproof.cli.terminal import FINDING, HOLDS, UNDECIDED
from pegproof.diffing.diff import diff, diff_lines
from pegproof.engine.game import load
from pegproof.report.diff import report_json, report_text
from pegproof.report.style import wrapped

_NO_RECORD_DECIDES = (
    "The comparison is undecided, so a change could go unseen, and no record makes it pass. "
    "A lemma that rules out the position shown may decide it."
)


@click.command("diff")
@click.argument("first")
@click.argument("second")
@click.option("--no-boards", is_flag=True, help="Leave out the drawings.")
@expecting.expect
@expecting.accept
@options.shared(*options.SEARCH, *options.OUTPUT)
def command(
    first: str, second: str, no_boards: bool, expect: Path | None, accept: bool, shared: options.Shared
) -> int:
    """Prove two rule sets equal, or show where SECOND differs from FIRST.

    Each difference comes with the rules responsible and a game that both allow, from the opening.
    Exits with 0 if they are equal, 1 if they differ, and 3 if that is undecided.
    """
    shared.check_html()
    record = expecting.Expecting("diff", expect, accept)
    with shared.controlled() as control:
        games = load(first), load(second)
        report = diff(*games, players=shared.players, seed=shared.seed, control=control)
    status = FINDING if report.sides else HOLDS if report.relation == "equal" else UNDECIDED
    judged = record.judge(diff_lines(*games, report), status, complete=not report.unfinished)
    if judged.status == HOLDS and report.undecided:
        judged = replace(judged, status=UNDECIDED, text=f"{judged.text}\n{wrapped(_NO_RECORD_DECIDES)}")
    shared.report(
        lambda: report_text(report, boards=not no_boards) + judged.text,
        lambda: {**report_json(report), **judged.json},
        page_of=report,
    )
    return judged.status
