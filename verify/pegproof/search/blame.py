"""Ablation: finding the rules behind a result by playing again with some taken out or put back.

Goes in: a rule set, and a result such as a violation, a trap or a changed roll. Comes out: the ids of
the rules to name. For example, if a roll breaks an invariant, but not once a variant's move is
taken out, that move is named.
"""

from __future__ import annotations

import weakref
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace

from pegproof.engine.game import Game
from pegproof.engine.machine import Machine, State
from pegproof.engine.rolls import play_out, whole_successors
from pegproof.errors import InputError
from pegproof.model.chance import Draw
from pegproof.model.position import Position, Trace
from pegproof.model.rules import Condition, Invariant, Rule, RuleSet
from pegproof.search.goals import Goal, Rolls
from pegproof.search.wins import BRIEF, find_win

# For a trap, so many of the added rules are tried, and so many of the others.
_SUSPECTS = 8
_GAMES_WITHOUT = weakref.WeakKeyDictionary[Game, dict[str, Game | None]]()


def game_without(game: Game, rule: str) -> Game | None:
    """None if the other rules do not load without this one."""
    games = _GAMES_WITHOUT.setdefault(game, {})
    if rule not in games:
        games[rule] = None
        with suppress(InputError):
            others = {name: text for name, text in game.draft.rules.items() if name != rule}
            games[rule] = Game(replace(game.draft, rules=others))
    return games[rule]


def rules_behind_violation(rules: RuleSet, invariant: Invariant, trace: Trace) -> tuple[str, ...]:
    """The rules without any one of which the last roll keeps the invariant.

    Most violations need some ordinary move as well, so rules that were added to the first edition are
    named in preference, even if they did their work earlier in the game.
    """
    if not trace.rolls:
        return ()
    needed = [rule for rule in rules.rules if not _breaks(Machine(rules.without(rule)), invariant, trace)]
    added = _added(rules)
    earlier = {name for roll in trace.rolls for name in roll.outcome.rules if invariant.scope == "position"}
    named = (
        [rule for rule in added if rule in needed] or [rule for rule in added if rule.id in earlier] or needed
    )
    return tuple(rule.id for rule in named) or trace.rolls[-1].outcome.rules


def _breaks(machine: Machine, invariant: Invariant, trace: Trace) -> bool:
    state, roll = machine.pack(trace.positions[-2]), trace.rolls[-1].roll
    keeps = machine.predicate(invariant.holds)

    def breaking(rows: list[int], states: list[State]) -> list[bool]:
        if invariant.scope == "roll":
            return [not keeps(row) for row in rows]
        return [not machine.holds(invariant.holds, after) for after in states]

    return any(way.marked for way in play_out(machine, state, roll, breaking))


def rules_behind_trap(rules: RuleSet, trapped: Position, at_work: Collection[str]) -> tuple[str, ...]:
    """Of the rules `at_work` and those that end a game, the ones without which a win is found.

    Added rules are named in preference, since ordinary rules have a hand in most traps.
    """
    suspects = [
        rule
        for rule in rules.rules
        if rule.id in at_work or (isinstance(rule, Condition) and rule.kind in ("done", "wins", "over"))
    ]
    added = [rule for rule in _added(rules) if rule in suspects]
    ordinary = [rule for rule in suspects if rule not in added]

    def frees(rule: Rule) -> bool:
        machine = Machine(rules.without(rule))
        return find_win(machine, machine.pack(trapped), BRIEF).outcome == "found"

    named = [*filter(frees, added[:_SUSPECTS])] or added or [*filter(frees, ordinary[:_SUSPECTS])]
    return tuple(rule.id for rule in named)


def _added(rules: RuleSet) -> list[Rule]:
    return [rule for rule in rules.rules if rule.part != rules.parts[0].id]


def decided_by(machine: Machine, rule: Rule) -> Goal:
    """The goal of a roll that would take other steps without the rule."""
    without = Machine(machine.rules.without(rule))

    def goal(state: State) -> Rolls | None:
        for roll in machine.rolls(state):
            rows = machine.roll(state, roll)
            if {*map(machine.steps, rows)} != {*map(without.steps, without.roll(state, roll))}:
                return ((roll, machine.state(rows[0])),)
        return None

    return goal


class ChangeBlame:
    """Finds why `rules` play a roll otherwise than an older rule set, by putting each rule back as it was."""

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._machines: dict[frozenset[tuple[str, Rule | None]], Machine] = {}

    def rules_behind(self, older: RuleSet, position: Position | None, roll: Draw | None) -> tuple[str, ...]:
        """With no roll to play, every rule that differs."""
        old, new = ({rule.id: rule for rule in rules.rules} for rules in (older, self._rules))
        differing = {
            name: old.get(name)
            for name in (*new, *old)
            if name not in old or name not in new or old[name].where != new[name].where
        }
        if position is None or roll is None:
            return tuple(differing)

        def outcomes(undone: Iterable[str]) -> set[Position]:
            machine = self._machine({name: differing[name] for name in undone})
            states = whole_successors(machine, machine.pack(position), roll)
            return {replace(machine.unpack(state), counters=()) for state in states}

        now, then = outcomes(()), outcomes(differing)
        needed = [name for name in differing if outcomes([name]) != now]
        # Where two rules would each make the change alone, neither is needed.
        enough = needed or [name for name in differing if outcomes(differing.keys() - {name}) != then]
        return tuple(enough or differing)

    def _machine(self, undone: dict[str, Rule | None]) -> Machine:
        key = frozenset(undone.items())
        if key not in self._machines:
            rules = {rule.id: rule for rule in self._rules.rules} | undone
            self._machines[key] = Machine(replace(self._rules, rules=tuple(filter(None, rules.values()))))
        return self._machines[key]
