"""`pegproof test`."""

from __future__ import annotations

import click

from pegproof.cli import options
from pegproof.cli.terminal import EXITS, emit, emit_json
from pegproof.report.scenarios import report_json, report_text
from pegproof.scenarios.run import check_scenarios
from pegproof.workers import Control


@click.command("test")
@options.rules
@click.argument("paths", nargs=-1, metavar="[FILE]...")
@click.option("-v", "--verbose", is_flag=True, help="Also list what passed, and spell out each change.")
@options.players
@options.timeout
@options.as_json
def command(
    rules: str,
    paths: tuple[str, ...],
    verbose: bool,
    players: int | None,
    timeout: float | None,
    as_json: bool,
) -> int:
    """Run the scenarios in each FILE or folder under RULES.

    Without FILE, run the built-in scenarios that apply, and NAME.scenarios.yaml beside each rule
    file NAME.yaml.
    """
    report = check_scenarios(rules, paths, players=players, control=Control(timeout))
    if as_json:
        emit_json(report_json(report))
    else:
        emit(report_text(report, verbose=verbose))
    return EXITS[report.status]
