"""A comparison as the lines of a record for `--expect`."""

from __future__ import annotations

import re

from pegproof.diffing.results import DiffReport
from pegproof.diffing.wording import spelt_out
from pegproof.engine.game import Game
from pegproof.language.library import built_in_paths

# Spellings that mean the same unless one player moves another's pegs.
_WITHOUT_PARTNERS = {
    ".peg in mine and (step.owner == roller or step.frm != HOME)": ".owner == roller",
    ".peg in mine": ".owner == roller",
    ".peg not in mine": ".owner != roller",
}


def diff_lines(first: Game, second: Game, report: DiffReport) -> list[str]:
    """Rules are recorded with their conditions, so that changing one is a departure. Examples are not."""
    lines = [] if report.unfinished else [f"relation: {report.relation}"]
    # Stored records lack the direction, and the set-up of different boards, and must go on passing.
    kept = [
        s
        for s in report.settings
        if s.name != "direction"
        and (report.relation != "different-board" or hasattr(first.rules.board, s.name))
    ]
    lines += [f"setting: {each.name} is {each.first}, then {each.second}" for each in kept]
    lines += ["same moves from any common position"] if report.same_moves else []
    for difference in report.differences:
        for cause in difference.causes:
            lines += [f"only {side}: by {cause.id}" for side in difference.sides]
            lines += [
                f"rule: {cause.id} in {side}, {recorded(game, cause.id)}"
                for side, game, rule in (("first", first, cause.first), ("second", second, cause.second))
                if rule
            ]
    if not report.unfinished:
        lines += [f"undecided: {f'only {u.side}' if u.side else 'other rules'}" for u in report.undecided]
    return lines


def recorded(game: Game, rule: str) -> str:
    """Where a newer spelling means the same as that in the first records, the older one is kept."""
    after = "roll" if game.rules.numbers else "(roll|move)"
    text = re.sub(f", lasts game, after {after}(?=, min )", "", spelt_out(game.draft, rule))
    is_built_in = any(
        part.id == game.draft.rules[rule].part and part.key in built_in_paths() for part in game.rules.parts
    )
    if is_built_in and not game.rules.of_kind("plays_for"):
        for newer, older in _WITHOUT_PARTNERS.items():
            text = text.replace(newer, older)
    return text
