"""`diff`: how one rule set stands to another, and an example of each difference."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from dataclasses import fields, replace
from functools import partial

from pegproof import workers
from pegproof.diffing.contrast import examples, unlike_rules
from pegproof.diffing.declarations import spelt_out
from pegproof.diffing.results import (
    SIDES,
    Contrast,
    DiffReport,
    Relation,
    Setting,
    Side,
)
from pegproof.diffing.survey import Survey
from pegproof.engine.game import Game, load
from pegproof.language.library import built_in_paths
from pegproof.model.board import Board
from pegproof.model.rules import RuleSet
from pegproof.workers import Control, Stopped

_RELATIONS: dict[tuple[Side, ...], Relation] = {
    (): "equal",
    ("first",): "allows-less",
    ("second",): "allows-more",
}


def diff(
    first: str | os.PathLike[str] | Game,
    second: str | os.PathLike[str] | Game,
    *,
    players: int | None = None,
    seed: int = 0,
    control: Control | None = None,
) -> DiffReport:
    """Compare the outcomes of every roll, in every game that both rule sets allow."""
    games = load(first), load(second)
    a, b = (game.rules for game in games)
    counts = a.player_counts(players), b.player_counts(players)
    control, settings = control or Control(), tuple(_setup_settings(a, b, *counts))
    if a.board != replace(b.board, direction=a.board.direction):
        report = DiffReport(a, b, "different-board", (), (*_board_settings(a, b), *settings))
        return _contrasted(report, games, seed, control)
    common = tuple(count for count in counts[0] if count in counts[1])
    report = DiffReport(a, b, "incomparable", common, settings)
    survey = Survey(*games, players, seed)
    if not common or _opening(a) != _opening(b):
        same_moves = bool(common) and survey.alike(control)
        report = replace(report, players=(), same_moves=same_moves, unfinished=bool(survey.stopped))
        return report if same_moves else _contrasted(report, games, seed, control)

    survey.run(control)
    report = replace(report, differences=survey.differences, unfinished=bool(survey.stopped))
    undecided = [
        replace(question, reason=question.reason or survey.stopped)
        for side, question in survey.open.items()
        if side not in report.sides and (side or report.differences)
    ]
    if any(question.side for question in undecided):
        relation: Relation = "unknown"
    else:
        relation = _RELATIONS.get(report.sides, "incomparable")
    return replace(report, relation=relation, undecided=tuple(undecided))


def _contrasted(report: DiffReport, games: tuple[Game, Game], seed: int, control: Control) -> DiffReport:
    causes = unlike_rules(*games)
    tasks = [
        partial(examples, game, other, side, causes, seed)
        for side, game, other in zip(SIDES, games, games[::-1], strict=True)
        if any(getattr(cause, side) for cause in causes)
    ]
    control.report("looking for an example of each rule")
    heard = [news for _, news in sorted(workers.run(tasks, control), key=lambda told: told[0])]
    found = [news for news in heard if not isinstance(news, Stopped)]
    contrasts = (Contrast(c, tuple(example for name, example in found if name == c.id)) for c in causes)
    return replace(report, contrasts=tuple(contrasts), cut_short=len(found) < len(heard))


def _words(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _opening(rules: RuleSet) -> str:
    return " ".join(map(rules.board.place_name, sorted(rules.setup.opening)))


def _board_settings(first: RuleSet, second: RuleSet) -> Iterator[Setting]:
    for field in fields(first.board):
        a, b = (_board_value(rules.board, field.name) for rules in (first, second))
        if a != b and field.name != "direction":
            yield Setting(field.name, a, b, SIDES)


def _board_value(board: Board, name: str) -> str:
    if name in ("deck", "faces"):
        return ", ".join(f"{draw} (×{weight})" for draw, weight in getattr(board, name))
    unused = ("die", "dice") if board.deck else ("die",) if board.faces else ()
    return "" if name in unused else _words(getattr(board, name))


def _setup_settings(
    first: RuleSet, second: RuleSet, ours: tuple[int, ...], theirs: tuple[int, ...]
) -> Iterator[Setting]:
    if _opening(first) != _opening(second):
        yield Setting("opening", _opening(first), _opening(second), SIDES)
    own = set(ours) - set(theirs), set(theirs) - set(ours)
    if sides := tuple(side for side, counts in zip(SIDES, own, strict=True) if counts):
        yield Setting("players", _words(ours), _words(theirs), sides)
    # A board plays as its mirror image does, so this is told but weighs nothing.
    if first.board.direction != second.board.direction:
        yield Setting("direction", first.board.direction, second.board.direction, ())
    # Games with every first player are compared, so this is told but weighs nothing.
    if first.setup.first != second.setup.first:
        yield Setting("first", first.setup.first or "not given", second.setup.first or "not given", ())


# Spellings that mean the same unless one player moves another's pegs.
_WITHOUT_PARTNERS = {
    ".peg in mine and (step.owner == roller or step.frm != HOME)": ".owner == roller",
    ".peg in mine": ".owner == roller",
    ".peg not in mine": ".owner != roller",
}


def diff_lines(first: Game, second: Game, report: DiffReport) -> list[str]:
    """The record for `--expect`. It has each rule in full, so that a change shows, but no examples."""
    lines = [] if report.unfinished else [f"relation: {report.relation}"]
    # Stored records lack the direction, and the set-up of different boards, and must go on passing.
    kept = [
        s
        for s in report.settings
        if s.name != "direction"
        and (report.relation != "different-board" or hasattr(first.rules.board, s.name))
    ]
    lines += [f"setting: {setting.name} is {setting.first}, then {setting.second}" for setting in kept]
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
