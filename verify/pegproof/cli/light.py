"""The light commands: `list`, `show`, `moves`, `test` and `schema`.

Each imports what it needs as it runs, so that none waits for another's modules.
"""

from __future__ import annotations

import json
import re
from typing import Literal

import click

from pegproof.cli import options
from pegproof.cli.terminal import EXITS, controlled, emit


@click.command("list")
@options.shared(options.as_json)
def list_command(shared: options.Shared) -> None:
    """List the editions, variants and mix-ups that are built in, and those that you have added."""
    from pegproof.language.library import added_parts, catalogue
    from pegproof.report.listing import catalogue_json, catalogue_text

    found = catalogue(), added_parts()
    shared.report(lambda: catalogue_text(*found), lambda: catalogue_json(*found))


@click.command("show")
@options.rules
@options.shared(options.as_json, options.timeout, options.html, options.force)
def show_command(rules: str, shared: options.Shared) -> None:
    """Write out RULES: the set-up, each rule with its source, open questions and invariants.

    The text is a correct rule sheet in Markdown, for an editor to start from. Inherited notes are checked
    against the rules, and left out unless they hold.
    """
    from pegproof.checking.notes import true_sheet
    from pegproof.engine.game import load
    from pegproof.report.rule_sheet import sheet_json, sheet_text

    shared.check_html()
    with controlled(shared.timeout, 1) as control:
        sheet = true_sheet(load(rules), control)
    shared.report(lambda: sheet_text(sheet), lambda: sheet_json(sheet), page_of=sheet)


def _numbers(_context: click.Context, _option: click.Parameter, text: str | None) -> list[int]:
    if not re.fullmatch(r"[\s,]*([0-9]{1,9}([\s,]+|$))*", text or ""):
        raise click.BadParameter("give the number of each move in turn, such as 2,1")
    return list(map(int, re.findall("[0-9]+", text or "")))


@click.command("moves")
@options.rules
@click.argument("position")
@click.option("--roll", required=True, metavar="N", help="The number popped; or dice, as 3,5; or a card.")
@click.option(
    "--play", metavar="N,N", callback=_numbers, help="Make these moves of the roll first, by their numbers."
)
@click.option(
    "--all", "every", is_flag=True, help="List every outcome of the whole roll, not its next moves."
)
@options.shared(options.as_json)
def moves_command(
    rules: str, position: str, roll: str, play: list[int], every: bool, shared: options.Shared
) -> None:
    """Show what a roll allows in POSITION, and which rule stops the other pegs.

    POSITION looks like "red: H H 3 F2; blue: 0; turn: red". H is Home, a number is a peg's progress
    from its own Start, and F1 is the first Finish slot. Pegs left out are in Home.
    """
    from pegproof.engine.explain import explain_moves
    from pegproof.engine.game import load
    from pegproof.report.moves import moves_json, moves_text

    game = load(rules)
    found = explain_moves(game, game.position(position), game.rules.board.chance.parse(roll), play=play)
    shared.report(lambda: moves_text(found, every=every), lambda: moves_json(found))


@click.command("test")
@options.rules
@click.argument("paths", nargs=-1, metavar="[FILE]...")
@click.option("-v", "--verbose", is_flag=True, help="Also list what passed, and spell out each change.")
@options.shared(options.players, options.timeout, options.as_json)
def test_command(rules: str, paths: tuple[str, ...], verbose: bool, shared: options.Shared) -> int:
    """Run the scenarios in each FILE or folder under RULES.

    Without FILE, run the built-in scenarios that apply, and NAME.scenarios.yaml beside each rule
    file NAME.yaml.
    """
    from pegproof.report.scenarios import report_json, report_text
    from pegproof.scenarios.run import check_scenarios
    from pegproof.workers import Control

    report = check_scenarios(rules, paths, players=shared.players, control=Control(shared.timeout))
    shared.report(lambda: report_text(report, verbose=verbose), lambda: report_json(report))
    return EXITS[report.status]


@click.command("schema")
@click.argument("kind", type=click.Choice(["rules", "scenarios"]))
def schema_command(kind: Literal["rules", "scenarios"]) -> None:
    """Print the JSON Schema of rule files or scenario files, so that an editor can complete them."""
    from pegproof.scenarios.files import json_schema

    emit(json.dumps(json_schema(kind), indent=2))
