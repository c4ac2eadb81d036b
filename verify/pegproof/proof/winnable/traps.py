"""Showing that nobody can win from a state: by visiting all that can follow, or by invariant inference.

Goes in: a state. Comes out: a set of positions that holds it, has no winner, and that no move leaves; and
the same in words. For example, the one bound "red never has a peg on F1" may be kept by every move.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import islice
from operator import and_

from pegproof.engine.machine import Machine, State
from pegproof.model.board import HOME, count_name
from pegproof.model.expressions import PLAYER, TRUE, Attribute, Fact, Fold, Loop, disjunction, negation
from pegproof.model.fields import PLACE, TURN
from pegproof.model.position import Position, counter_label
from pegproof.model.rules import RuleSet
from pegproof.search.walks import wander
from pegproof.search.wins import BRIEF, find_win
from pegproof.solver.backend import QUICK
from pegproof.solver.induction import Induction
from pegproof.solver.regions import Bound, Escape, Gauge, Regions
from pegproof.solver.state import encode
from pegproof.solver.terms import Value
from pegproof.solver.theory import Obligation

_SOMEONE_HAS_WON = Fold("any", (Loop(PLAYER, "players", TRUE),), Attribute(PLAYER, "won"))
# A game that ends without a winner is in the smallest of traps.
NO_DRAW = disjunction(negation(Fact("over")), _SOMEONE_HAS_WON)
_ROUNDS, _WALK, _EFFORT = 60, 300, 5 * QUICK
# So many values of a peg's counter are told apart.
_VALUES = 12


@dataclass(frozen=True)
class Trap:
    """Positions without a winner that no game leaves. `bounds` and `proof` are empty if each was visited."""

    contains: Callable[[State], bool]
    stuck: tuple[str, ...]
    bounds: tuple[Bound, ...] = ()
    proof: tuple[Obligation, ...] = ()


def trap_or_win(machine: Machine, induction: Induction, state: State) -> Trap | bool:
    """A trap that holds the state; or else whether a win was found from it."""
    search = find_win(machine, state, BRIEF)
    if search.outcome == "undecided":
        if trap := bounded_trap(machine, induction, state):
            return trap
        search = find_win(machine, state)
    if search.outcome != "closed":
        return search.outcome == "found"
    positions = [machine.unpack(visited) for visited in search.states]
    return Trap(frozenset(search.states).__contains__, positions_in_words(machine.rules, positions))


def bounded_trap(machine: Machine, induction: Induction, state: State) -> Trap | None:
    """Bounds that the state keeps, that no move breaks, and that leave no room for a winner."""
    return _BoundInference(machine, induction, state).trap()


class _BoundInference:
    """Counterexample-guided invariant inference, beginning with no bounds.

    The solver offers a move that leaves the bounds or wins. Either a new bound excludes where it starts, or
    that start looks reachable, and the bounds that the move breaks are dropped.
    """

    def __init__(self, machine: Machine, induction: Induction, state: State) -> None:
        self._machine, self._rules, self._induction = machine, machine.rules, induction
        self._start, self._chance = machine.unpack(state), random.Random(0)
        self._gauges = list(_gauges(self._rules, self._start.colours))
        # The least and the most that each gauge has read, in positions that the trap must hold.
        self._seen: dict[Gauge, tuple[int, int]] = {}

    def trap(self) -> Trap | None:
        if not self._explore(self._start):
            return None
        regions, bounds = Regions(self._induction, self._start.colours, _EFFORT), list[Bound]()
        for _ in range(_ROUNDS):
            found = regions.escape(bounds)
            if isinstance(found, list):
                return self._loosened(regions, bounds, found)
            if found is None:
                return None
            if new := self._shutting_out(found):
                bounds.append(new)
            elif self._explore(found.after):
                bounds = [bound for bound in bounds if self._is_kept(bound)]
            else:
                return None
        return None

    def _loosened(self, regions: Regions, bounds: list[Bound], proof: list[Obligation]) -> Trap | None:
        """Each bound is dropped, or else made as loose as it can be, so that it says what matters."""
        for bound in bounds[::-1]:
            others = [other for other in bounds if other != bound]
            if isinstance(found := regions.escape(others), list):
                return self._loosened(regions, others, found)
        for bound in bounds[::-1]:
            others = [other for other in bounds if other != bound]
            holds, fails = bound.number, _beyond(self._rules, bound)
            while (fails - holds if bound.upper else holds - fails) > 1:
                looser = replace(bound, number=(holds + fails) // 2)
                if isinstance(found := regions.escape([*others, looser]), list):
                    bounds, proof, holds = [*others, looser], found, looser.number
                else:
                    fails = looser.number
        bounds.sort(key=lambda bound: self._gauges.index(bound.gauge))

        def contains(state: State) -> bool:
            return regions.contains(bounds, self._machine.unpack(state))

        stuck = _bounds_in_words(self._rules, bounds)
        return (
            Trap(contains, stuck, tuple(bounds), tuple(proof))
            if regions.contains(bounds, self._start)
            else None
        )

    def _explore(self, position: Position) -> bool:
        """Take in the position and some that follow. False if one has a winner."""
        machine, state = self._machine, self._machine.pack(position)
        walks = (
            islice(wander(machine, state, self._chance, spiteful=spiteful), _WALK)
            for spiteful in (False, True)
        )
        positions = [
            position,
            *map(machine.unpack, dict.fromkeys(after for walk in walks for _, after in walk)),
        ]
        for gauge, readings in self._readings(positions):
            readings += self._seen.get(gauge, ())
            self._seen[gauge] = min(readings), max(readings)
        return not any(reached.winners for reached in positions)

    def _readings(self, positions: Iterable[Position]) -> Iterator[tuple[Gauge, list[int]]]:
        states = [encode(self._rules, position) for position in positions]
        distinct: dict[tuple[str, int | None], set[tuple[Value, ...]]] = {}
        for gauge in self._gauges:
            if (key := (gauge.field.name, gauge.seat)) not in distinct:
                distinct[key] = {gauge.own(state) for state in states}
            yield gauge, [gauge.reading(own) for own in distinct[key]]

    def _shutting_out(self, escape: Escape) -> Bound | None:
        """The plainest bound that holds in every position seen, but not where the escape begins."""
        broken = []
        for gauge, (reading,) in self._readings([escape.before]):
            least, most = self._seen[gauge]
            if not least <= reading <= most:
                broken.append(Bound(gauge, reading > most, most if reading > most else least))
        # A slot that stays empty explains more than the slots that stay full.
        return min(broken, key=lambda bound: (_kind(self._rules, bound.gauge), not bound.upper), default=None)

    def _is_kept(self, bound: Bound) -> bool:
        least, most = self._seen[bound.gauge]
        return most <= bound.number if bound.upper else least >= bound.number


def _beyond(rules: RuleSet, bound: Bound) -> int:
    """The number at which a bound no longer rules anything out."""
    counter = next((counter for counter in rules.counters if counter.field == bound.gauge.field), None)
    if counter and bound.gauge.span is None:
        return counter.high if bound.upper else counter.low
    return (1 if bound.gauge.span is None else rules.board.pegs) if bound.upper else 0


def _kind(rules: RuleSet, gauge: Gauge) -> int:
    """Lasting counters make the plainest description, then Finish, then all else."""
    if gauge.field not in (PLACE, TURN):
        return 0 if gauge.field.lasts == "game" else 3
    return 1 if gauge.span and gauge.span[0] > rules.board.last_track else 2


def _gauges(rules: RuleSet, colours: Sequence[str]) -> Iterator[Gauge]:
    board = rules.board
    seats = [board.colours.index(colour) for colour in colours]
    for counter in rules.counters:
        spans: list[range | None] = [None]
        if counter.per == "peg":
            spans = [
                range(low, counter.high + 1) for low in range(counter.low + 1, counter.high + 1)[-_VALUES:]
            ]
        owners: Sequence[int | None] = [None] if counter.field.of == "game" else seats
        yield from (Gauge(counter.field, seat, span) for seat in owners for span in spans)
    spans = [range(place, place + 1) for place in board.finish_places]
    spans += [range(place, board.last + 1) for place in board.finish_places[:-1]]
    spans += [range(HOME, HOME + 1), *(range(place, board.last + 1) for place in board.track_places)]
    spans += [range(place, place + 1) for place in (*board.shared_places, *board.track_places)]
    yield from (Gauge(TURN, seat) for seat in seats)
    yield from (Gauge(PLACE, seat, span) for span in spans for seat in seats)


def _bounds_in_words(rules: RuleSet, bounds: Sequence[Bound]) -> tuple[str, ...]:
    return tuple(_bound_in_words(rules, bound) for bound in bounds) or ("no move ever makes a winner",)


def positions_in_words(rules: RuleSet, positions: Sequence[Position]) -> tuple[str, ...]:
    """What is stuck in a trap of which these are all the positions."""
    first, board = positions[0], rules.board
    if first.turn is None:
        return ("the game is over, and has no winner",)
    if all(position.pegs == first.pegs for position in positions):
        return ("no peg ever moves again",)
    found = [f"only {len(positions):,} positions can occur from here, and none has a winner"]
    for colour in first.colours:
        kept = reduce(and_, (Counter(position.places(colour)) for position in positions))
        reached = {place for position in positions for place in position.places(colour)}
        if kept:
            found.append(f"{colour} keeps pegs on {' '.join(map(board.place_name, sorted(kept.elements())))}")
        if empty := [place for place in board.finish_places if place not in reached]:
            found.append(f"{colour} never has a peg on {' or '.join(map(board.place_name, empty))}")
    steady = (pair for pair in first.counters if all(pair in position.counters for position in positions))
    return (*found, *(f"{label} stays at {count_name(value, board.place_names)}" for label, value in steady))


def _bound_in_words(rules: RuleSet, bound: Bound) -> str:
    (field, seat, span), number = (bound.gauge.field, bound.gauge.seat, bound.gauge.span), bound.number
    colour = "" if seat is None else rules.board.colours[seat]
    if field == TURN:
        return f"{colour} {'never has' if bound.upper else 'keeps'} the turn"
    if span is None:
        counter = next(counter for counter in rules.counters if counter.name == field.name)
        exact = number == (counter.low if bound.upper else counter.high)
        label = counter_label(field.name, colour) if colour else field.name
        return f"{label} stays at {count_name(number)}" + (
            "" if exact else " or less" if bound.upper else " or more"
        )
    if field == PLACE:
        where = "in Home" if span[0] == HOME else f"on {rules.board.place_name(span[0])}"
        where += " or beyond" if len(span) > 1 else ""
    else:
        where = f"whose {field.name} is {span[0]}" + (" or more" if len(span) > 1 else "")
    pegs = "a peg" if number <= 1 else f"{number} pegs"
    if bound.upper:
        return (
            f"{colour} never has {'more than ' if number else ''}{'one peg' if number == 1 else pegs} {where}"
        )
    return f"{colour} keeps {pegs} {where}"
