"""Asking an edition's owner whether their box agrees with each new rule, and keeping what they say."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from pathlib import Path

from pegproof import workers
from pegproof.checking.results import Showing
from pegproof.checking.showings import find_showings
from pegproof.engine.game import Game
from pegproof.errors import InputError, Location, suggestion
from pegproof.language.added import scenarios_beside
from pegproof.model.position import Outcome, Position
from pegproof.model.rules import BOARD, Part, Rule, RuleSet
from pegproof.readers.assistant.rule_list import statements
from pegproof.report.heading import opening
from pegproof.report.trace import ending_text, roll_text
from pegproof.scenarios.writing import rules_reference, yaml_text
from pegproof.workers import Control

_UNCONFIRMED = re.compile(r"(?m)^unconfirmed *:.*\n?(?:[ -].*\n?)*")
_FIRST_SCENARIO = re.compile(r"(?m)^scenarios *: *(?:#.*)?\n(?: *(?:#.*)?\n)*( *)- ")
_MOST_OUTCOMES = 6


@dataclass(frozen=True)
class BoxCheck:
    """One thing to compare with the box. `lines` tell it, and `position` is to be drawn.

    The `drawn` move is one that the rule allows or, unless it is `legal`, one that it forbids.
    """

    id: str
    says: str
    lines: tuple[str, ...] = ()
    position: Position | None = None
    showing: Showing | None = None
    drawn: Outcome | None = None
    legal: bool = True


def with_unconfirmed(text: str, ids: list[str]) -> str:
    line = f"unconfirmed: [{', '.join(ids)}]\n" * bool(ids)
    if _UNCONFIRMED.search(text):
        return _UNCONFIRMED.sub(line, text)
    return text.rstrip("\n") + "\n" + ("\n" + line) * bool(line)


def own_part(game: Game) -> Part:
    part = game.rules.parts[-1]
    if part.built_in:
        raise InputError(f"{game.name} is built in, so there is nothing to confirm")
    return part


def box_checks(game: Game, control: Control) -> list[BoxCheck]:
    """For each thing that the last file lists as `unconfirmed`."""
    rules = game.rules
    waiting = [word for source in game.draft.sources[-1:] for word in source.text.unconfirmed]
    to_show = [rule for rule in rules.rules if rule.id in waiting]
    task = partial(_showings, game, to_show)
    heard = [found for _, found in workers.run([task] if to_show else [], control)]
    if stopped := next((found for found in heard if isinstance(found, workers.Stopped)), None):
        raise InputError(f"the moves to compare were not found: {stopped.reason}")
    checks = {found.rule: _of_rule(game, found) for found in heard if isinstance(found, Showing)}
    inherited = {name.text: rule.says for source in game.draft.sources for name, rule in source.text.add}
    facts = tuple(fact.says for name, fact in statements(rules).items() if name.startswith("board."))
    checks[BOARD] = BoxCheck(BOARD, "The board is like this.", facts, opening(rules))
    taken_out = "This usual rule is taken out, but for what the other rules keep of it: "
    return [
        checks.get(name) or BoxCheck(name, taken_out + rules.words.say(inherited.get(name, name)))
        for name in waiting
    ]


def _showings(game: Game, rules: list[Rule]) -> Iterator[Showing]:
    """The owner never saw the rule that was replaced, so it is left out where it would only confuse."""
    players = game.rules.setup.players[0]
    for rule, showing in zip(rules, find_showings(game, players, 0, rules), strict=True):
        possible = tuple(outcome for outcome in showing.lost if _could_be_played(outcome, game.rules))
        if not showing.replaces:
            yield showing
        elif any(outcome.steps for outcome in showing.gained + possible) or 0 < len(possible) == len(
            showing.lost
        ):
            yield replace(showing, lost=possible)
        else:
            yield from find_showings(game, players, 0, [rule], against_replaced=False)


def _could_be_played(outcome: Outcome, rules: RuleSet) -> bool:
    return all(step.to != step.frm and step.to in rules.board.places for step in outcome.steps)


def _of_rule(game: Game, showing: Showing) -> BoxCheck:
    rules, says = game.rules, game.rules.rule(showing.rule).says
    if showing.trace is None or showing.roll is None:
        return BoxCheck(showing.rule, says, (f"There is no move to show: {showing.reason}.",))
    position = showing.trace.end
    roller = position.turn or ""

    def told(label: str, outcomes: tuple[Outcome, ...]) -> list[str]:
        lines = [f"{label}: {ending_text(outcome, roller, rules)}." for outcome in outcomes]
        more = len(lines) - _MOST_OUTCOMES
        return [*lines[:_MOST_OUTCOMES], *[f"And {more} more."] * (more > 0)]

    lines = [f"At {position}, {roller} {roll_text(showing.roll, rules)}."]
    lines += [*told("Allowed", showing.gained + showing.kept), *told("Ruled out", showing.lost)]
    # Where the rule leaves no move at all, it is the forbidden one that can be drawn.
    legal = any(outcome.steps for outcome in showing.gained) or not any(o.steps for o in showing.lost)
    drawn = max(showing.gained if legal and showing.gained else showing.lost, key=lambda o: bool(o.steps))
    return BoxCheck(
        showing.rule, says, tuple(lines), position, showing, drawn, legal and bool(showing.gained)
    )


def confirmed(
    game: Game, text: str, scenarios: str, checks: list[BoxCheck], agrees: Mapping[str, bool]
) -> tuple[str, str]:
    """The rule file's `text` and its `scenarios`, once the owner has said what `agrees` with the box.

    A move that does not agree becomes a scenario that fails until the rule is mended.
    """
    known = [check.id for check in checks]
    for name in agrees.keys() - known:
        waiting = f"these are: {', '.join(known)}" if known else "everything is confirmed"
        message = f"{name[:80]!r} is not waiting to be confirmed{suggestion(name, known, waiting)}"
        raise InputError(message, Location(own_part(game).file))
    new = [
        _scenario(game, check, agrees[check.id], scenarios)
        for check in checks
        if check.id in agrees and check.showing
    ]
    if new:
        scenarios = _with_more(scenarios, new, game)
    return with_unconfirmed(text, [name for name in known if not agrees.get(name)]), scenarios


def _with_more(scenarios: str, new: list[dict[str, object]], game: Game) -> str:
    """They go first in the list, in its own indentation, so the rest of the file stays as it is."""
    own = Path(own_part(game).key)
    beneath = rules_reference(game.rules, own.parent).split("+")[:-1]
    whole = yaml_text({"rules": "+".join([*beneath, own.name.removeprefix("text:")]), "scenarios": new})
    if not scenarios.strip():
        return whole
    if not (first := _FIRST_SCENARIO.search(scenarios)):
        raise InputError("no list of `scenarios` was found to add to", Location(str(scenarios_beside(own))))
    entries = textwrap.indent(textwrap.dedent(whole.partition("\nscenarios:\n")[2]), first[1])
    return scenarios[: first.start(1)] + entries + scenarios[first.start(1) :]


def _scenario(game: Game, check: BoxCheck, agrees: bool, earlier: str) -> dict[str, object]:
    assert check.position and check.showing and check.drawn and check.showing.roll is not None
    roll, title = check.showing.roll, f"{check.id}, {'as in' if agrees else 'unlike'} the box"
    name = next(name for n in count(1) if (name := f"{title} ({n})" if n > 1 else title) not in earlier)
    if agrees:
        expected = {"outcomes": [str(outcome.position) for outcome in game.outcomes(check.position, roll)]}
    else:
        seen = replace(check.drawn.position, counters=())
        expected = {"ruled_out" if check.legal else "allowed": [str(seen)]}
    return {"name": name, "position": str(check.position), "roll": roll, **expected}
