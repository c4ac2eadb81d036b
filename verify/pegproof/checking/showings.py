"""What each of a user's rules does: a short game to a roll that would go otherwise without it.

A rule can be wrong and break no invariant. Only its author can tell, by seeing it at work.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pegproof.checking.results import Showing
from pegproof.engine.game import Game
from pegproof.engine.machine import Machine, State
from pegproof.engine.rolls import RollTooLong, play_out, whole_successors
from pegproof.errors import InputError
from pegproof.language.loader import build
from pegproof.model.board import HOME
from pegproof.model.chance import Draw
from pegproof.model.position import Outcome, Position, Trace
from pegproof.model.rules import Condition, Rule, RuleSet
from pegproof.search.goals import Rolls
from pegproof.search.samples import Samples, redealt
from pegproof.search.shrinking import shrink_in_one_pass
from pegproof.search.steering import WIDTHS, steer

# Each search is bounded by the outcomes that it looks at, since one roll can have hundreds.
_MOST_OUTCOMES = 40_000


def users_rules(rules: RuleSet) -> list[Rule]:
    files = {part.file for part in rules.parts if not part.built_in}
    return [rule for rule in rules.rules if rule.where.file in files]


def find_showings(
    game: Game, players: int | None, seed: int, rules: list[Rule], *, against_replaced: bool = True
) -> Iterator[Showing]:
    """Each rule is set against the one that it replaces, if any, or else against having no such rule."""
    samples = Samples(game, players, seed)
    for rule in rules:
        search = _Search(game, rule, players, _rules_before(game, rule) if against_replaced else None)
        try:
            yield search.showing(samples)
        except RollTooLong:  # the methods report that
            yield Showing(rule.id, search.replaces)


def _rules_before(game: Game, rule: Rule) -> RuleSet | None:
    """With the rule that this one replaces, if there is one and it still loads."""
    draft = game.draft
    if rule.id in draft.replaced:
        with suppress(InputError):
            return build(replace(draft, rules=draft.rules | {rule.id: draft.replaced[rule.id]}))
    return None


class _Search:
    def __init__(self, game: Game, rule: Rule, players: int | None, before: RuleSet | None) -> None:
        self._game, self._rule, self._players = game, rule, players
        self.replaces = before.rule(rule.id).says if before else ""
        self._other = Machine(before or game.rules.without(rule))
        self._goal, self._left = partial(self._differing_roll, game.machine), _MOST_OUTCOMES

    def showing(self, samples: Samples) -> Showing:
        trace = samples.find(self._goal, samples.early) or self._far_game(samples)
        self._left = _MOST_OUTCOMES
        trace = trace and redealt(self._game, trace, lambda machine: partial(self._differing_roll, machine))
        if trace is None:
            return Showing(self._rule.id, self.replaces)
        lead_up, roll = replace(trace, rolls=trace.rolls[:-1]), trace.rolls[-1].roll
        with_it, without = (_outcomes(m, lead_up.end, roll) for m in (self._game.machine, self._other))
        return Showing(
            self._rule.id,
            self.replaces,
            lead_up,
            roll,
            gained=tuple(outcome for seen, outcome in with_it.items() if seen not in without),
            lost=tuple(outcome for seen, outcome in without.items() if seen not in with_it),
            kept=tuple(outcome for seen, outcome in with_it.items() if seen in without),
        )

    def _differing_roll(self, machine: Machine, state: State) -> Rolls | None:
        if self._left <= 0 or machine.is_pending(state) or machine.turn(state) is None:
            return None
        there = self._other.pack(machine.unpack(state))
        for roll in machine.rolls(state):
            ours, theirs = whole_successors(machine, state, roll), whole_successors(self._other, there, roll)
            self._left -= len(ours) + len(theirs)
            if {*map(machine.seen, ours)} != {*map(self._other.seen, theirs)}:
                return ((roll, ours[0]),)
        return None

    def _far_game(self, samples: Samples) -> Trace | None:
        """A random game is long and crowded, so another is steered to the least that the rule needs."""
        played = samples.find(self._goal, (state for state, _ in samples.played if self._left > 0))
        self._left = _MOST_OUTCOMES
        target = played.positions[-2] if played else self._solved_position()
        if target is None:
            return None
        steered = steer(self._game, self._plainest(target), self._goal, widths=WIDTHS[:1])
        return min(filter(None, (steered, played)), key=lambda trace: len(trace.rolls), default=None)

    def _solved_position(self) -> Position | None:
        from pegproof.proof.prover import Prover  # Most rules are shown without loading Z3.
        from pegproof.solver.firing import meeting

        if isinstance(self._rule, Condition) and self._rule.kind in ("done", "wins", "over", "plays_for"):
            return None
        return meeting(Prover(self._game, self._players).induction, self._rule)

    def _plainest(self, position: Position) -> Position:
        """Without each player, and each peg out of Home, that the difference does not need."""
        machine, counts = self._game.machine, self._game.rules.player_counts(self._players)

        def unseated(colour: str, here: Position) -> Position | None:
            rest = tuple(seat for seat in here.pegs if seat[0] != colour)
            needed = colour in (here.turn, *here.winners) or len(rest) not in counts
            counters = tuple(pair for pair in here.counters if colour not in pair[0].split("."))
            return None if needed else replace(here, pegs=rest, counters=counters)

        def sent_home(colour: str, place: int, here: Position) -> Position:
            rest = list(here.places(colour))
            rest[rest.index(place)] = HOME
            return replace(here, pegs=tuple((dict(here.pegs) | {colour: tuple(sorted(rest))}).items()))

        def differs(here: Position) -> bool:
            return self._goal(machine.pack(here)) is not None

        position = shrink_in_one_pass(position, [partial(unseated, c) for c in position.colours], differs)
        out = [(colour, place) for colour, places in position.pegs for place in places if place != HOME]
        return shrink_in_one_pass(position, [partial(sent_home, *peg) for peg in out], differs)


def _outcomes(machine: Machine, position: Position, roll: Draw) -> dict[object, Outcome]:
    """By what a player would see of each, which leaves out the counters."""
    found: dict[object, Outcome] = {}
    for way in play_out(machine, machine.pack(position), roll):
        outcome = Outcome(machine.unpack(way.state), way.steps, way.rules, way.again)
        found.setdefault(machine.seen(way.state), outcome)
    return found
