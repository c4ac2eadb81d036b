"""Searches of the product of two rule sets: both engines play the same game, for as long as both allow it.

Goes in: two games on one board. Comes out: a game up to a fork, a roll whose outcomes differ. For example, if
only the second lets a 1 bring a peg out, the opening with a roll of 1 is a fork.
"""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from itertools import islice, product
from typing import TypeAlias

from pegproof.diffing.alignment import Alignment
from pegproof.diffing.results import SIDES, Difference, Side
from pegproof.engine.game import Game
from pegproof.engine.machine import Machine, State
from pegproof.engine.rolls import whole_successors
from pegproof.model.board import HOME
from pegproof.model.chance import Draw
from pegproof.model.fields import PLACE
from pegproof.model.position import Outcome, Position, Trace
from pegproof.search.exhaustive import CameFrom, breadth_first, path_to
from pegproof.search.goals import replayed
from pegproof.search.shrinking import minimal_subset, shrink_in_one_pass
from pegproof.search.state_graph import is_small, visit_all
from pegproof.search.steering import Heuristic, beam_search

# For each rule set, the states that a game may have led to. They differ only in their counters, and
# there are several only if two ways of playing a roll look alike and count differently.
Pair: TypeAlias = tuple[tuple[State, ...], tuple[State, ...]]
# An opening with roll 0, then each roll with what it led to.
Path: TypeAlias = Sequence[tuple[Draw, Pair]]
# Under one rule set, the states after a roll, by what players can see of them.
_Outcomes: TypeAlias = dict[Hashable, tuple[State, ...]]
_NEAREST, _GAMES, _LONGEST_GAME = 700, 12, 800
_KEPT_OUTCOMES = 100_000


@dataclass(frozen=True)
class Fork:
    """A roll for which `sides` have outcomes of their own, and the ids of the rules behind that."""

    roll: Draw
    sides: tuple[Side, ...]
    blame: Callable[[], tuple[str, ...]]

    @cached_property
    def rules(self) -> tuple[str, ...]:
        return self.blame()


Wanted: TypeAlias = Callable[[Fork], bool]


class Lockstep:
    """The rule sets have one board and one opening."""

    def __init__(self, first: Game, second: Game, seatings: Sequence[tuple[str, ...]]) -> None:
        self.games, self._seatings = (first, second), seatings
        self._machines, self._rolls = (first.machine, second.machine), first.rules.board.rolls
        self._seen = first.machine.seen
        self._alignment = Alignment(first.rules, second.rules, {})
        self._undoing = cache(lambda names: Machine(self._alignment.undoing(names)))
        self._followed: dict[tuple[Pair, Draw], list[_Outcomes]] = {}
        self._kept = 0
        self._most_kept: float = _KEPT_OUTCOMES

    def pair(self, first: Position, second: Position) -> Pair:
        return (self._machines[0].pack(first),), (self._machines[1].pack(second),)

    def forks(self, pair: Pair, rolls: Sequence[Draw] = ()) -> Iterator[Fork]:
        for roll in rolls or self._rolls:
            first, second = (outcomes.keys() for outcomes in self._following(pair, roll))
            if first != second:
                sides = tuple(
                    s for s, own in zip(SIDES, (first - second, second - first), strict=True) if own
                )
                yield Fork(roll, sides, partial(self._responsible, pair, roll, set(first)))

    def nearest(self) -> Iterator[Difference]:
        """The shortest game for each kind of fork that lies near the opening."""
        # Rules cannot tell colours apart, so one first player is enough if every seating is tried.
        colour = self.games[0].rules.board.colours[0]
        starts = [self._opening(seats, colour) for seats in self._seatings if colour in seats]
        came_from: CameFrom[Pair] = {}
        kinds = set()
        for pair in islice(breadth_first(starts, self._successors, came_from), _NEAREST):
            for fork in self.forks(pair):
                if (fork.sides, fork.rules) not in kinds:
                    kinds.add((fork.sides, fork.rules))
                    start, rolls = path_to(pair, came_from)
                    yield self._difference([(0, start), *rolls], fork, shortest=True)

    @cached_property
    def every_pair(self) -> CameFrom[Pair] | None:
        """Everything that games which both allow can reach; None if that is too much to visit."""
        if not is_small(self.games[0].rules, max(map(len, self._seatings))):
            return None
        self._most_kept = math.inf  # each question goes over them all again
        return visit_all((self._opening(s, first) for s in self._seatings for first in s), self._successors)

    def first_among(self, pairs: CameFrom[Pair], wanted: Wanted) -> Difference | None:
        """A shortest game to a wanted fork. None, for `every_pair`, proves that there is no such fork."""
        for pair in pairs:
            if fork := next(filter(wanted, self.forks(pair)), None):
                start, rolls = path_to(pair, pairs)
                return self._difference([(0, start), *rolls], fork, shortest=True)
        return None

    def steer(
        self, target: Pair, wanted: Wanted, width: int, outcomes: float = math.inf
    ) -> Difference | None:
        """A game that heads for `target`, and ends at the first wanted fork, there or on the way.

        It is looked for among so many outcomes.
        """

        def successors(pair: Pair) -> list[tuple[Draw, Pair]]:
            nonlocal outcomes
            following = list(self._successors(pair)) if outcomes > 0 else []
            outcomes -= len(following)
            return following

        colours = self._machines[0].unpack(target[0][0]).colours
        first, second = (Heuristic(m, states[0]) for m, states in zip(self._machines, target, strict=True))
        found = beam_search(
            [self._opening(colours, colour) for colour in colours],
            successors,
            lambda pair: first.distance(pair[0][0]) + second.distance(pair[1][0]),
            lambda pair: next(filter(wanted, self.forks(pair)), None),
            width,
        )
        return found and self._difference([(0, found[0]), *found[1]], found[2])

    def simplified(self, pair: Pair, wanted: Wanted) -> Pair:
        """A position with as few players and as few pegs out as still leave a wanted fork."""
        board, counts = self.games[0].rules.board, {len(seats) for seats in self._seatings}

        def edited(edit: Callable[[Machine, Position], Position], pair: Pair) -> Pair:
            first, second = (
                tuple(machine.pack(edit(machine, machine.unpack(state))) for state in states)
                for machine, states in zip(self._machines, pair, strict=True)
            )
            return first, second

        def unseated(colour: str, pair: Pair) -> Pair | None:
            here = self._machines[0].unpack(pair[0][0])
            spare = len(here.colours) - 1 in counts and colour not in (here.turn, *here.winners)
            return edited(partial(_unseated, colour), pair) if spare else None

        edits: list[Callable[[Pair], Pair | None]] = []
        for colour in self._machines[0].unpack(pair[0][0]).colours:
            pegs = (board.colours.index(colour) * board.pegs + peg for peg in range(board.pegs))
            edits += [partial(unseated, colour), *(partial(edited, partial(_sent_home, peg)) for peg in pegs)]
        return shrink_in_one_pass(pair, edits, lambda smaller: any(map(wanted, self.forks(smaller))))

    def wander(self, wanted: Wanted, seed: int, outcomes: float = math.inf) -> Difference | None:
        """A wanted fork in a random game, looked for among so many outcomes.

        Every roll is tried at each position; but only one where a roll is several moves, which is far dearer.
        """
        chance, is_dear = random.Random(seed), any(game.rules.numbers for game in self.games)
        for number in range(_GAMES):
            seats = self._seatings[-(number % 2)]
            path: list[tuple[Draw, Pair]] = [(0, self._opening(seats, seats[0]))]
            while len(path) < _LONGEST_GAME and outcomes > 0:
                pair, rolls = path[-1][1], [chance.choice(self._rolls)] if is_dear else self._rolls
                if fork := next(filter(wanted, self.forks(pair, rolls)), None):
                    return self._difference(path, fork)
                if not (following := list(self._successors(pair, rolls))):
                    break
                outcomes -= len(following)
                path.append(chance.choice(following))
        return None

    def _opening(self, seats: Sequence[str], first: str) -> Pair:
        return self.pair(self.games[0].opening(seats, first), self.games[1].opening(seats, first))

    def _following(self, pair: Pair, roll: Draw) -> list[_Outcomes]:
        """Searches go over the same ground, so outcomes are kept until they are many."""
        if (pair, roll) not in self._followed:
            if self._kept > self._most_kept:
                self._followed, self._kept = {}, 0
            self._followed[pair, roll] = found = self._follow(pair, roll)
            self._kept += sum(map(len, found))
        return self._followed[pair, roll]

    def _follow(self, pair: Pair, roll: Draw) -> list[_Outcomes]:
        found: list[_Outcomes] = [{}, {}]
        for machine, states, table in zip(self._machines, pair, found, strict=True):
            for after in dict.fromkeys(
                successor for state in states for successor in whole_successors(machine, state, roll)
            ):
                table[self._seen(after)] = (*table.get(self._seen(after), ()), after)
        return found

    def _successors(self, pair: Pair, rolls: Sequence[Draw] = ()) -> Iterator[tuple[Draw, Pair]]:
        for roll in rolls or self._rolls:
            first, second = self._following(pair, roll)
            yield from ((roll, (first[seen], second[seen])) for seen in first if seen in second)

    def _responsible(self, pair: Pair, roll: Draw, first: set[Hashable]) -> tuple[str, ...]:
        """Rules that, put back as the first has them, make the second play this roll alike; none is spare."""
        unpack = [machine.unpack for machine in self._machines]
        positions = [self._alignment.joined(unpack[0](a), unpack[1](b)) for a, b in product(*pair)]

        def enough(names: tuple[str, ...]) -> bool:
            machine = self._undoing(names)
            return first == {
                machine.seen(s)
                for here in positions
                for s in whole_successors(machine, machine.pack(here), roll)
            }

        return minimal_subset(self._alignment.changes, enough)

    def _difference(self, path: Path, fork: Fork, *, shortest: bool = False) -> Difference:
        first, second = self._following(path[-1][1], fork.roll)
        only = [first.keys() - second.keys(), second.keys() - first.keys()]
        traces = [
            replace(self._trace(side, path, fork.roll, only[side]), shortest=shortest) for side in (0, 1)
        ]

        def outcomes(side: int, among: set[Hashable]) -> tuple[Outcome, ...]:
            pack = self._machines[side].pack
            every = self.games[side].outcomes(traces[side].end, fork.roll)
            return tuple(outcome for outcome in every if self._seen(pack(outcome.position)) in among)

        return Difference(
            traces[0],
            traces[1],
            fork.roll,
            outcomes(0, only[0]),
            outcomes(1, only[1]),
            outcomes(0, first.keys() & second.keys()),
            tuple(map(self._alignment.cause, fork.rules)),
        )

    def _trace(self, side: int, path: Path, last_roll: Draw, only: set[Hashable]) -> Trace:
        """The game as one rule set replays it, ending in a state that has one of the outcomes `only`."""
        successors = partial(whole_successors, self._machines[side])
        state = max(
            path[-1][1][side],
            key=lambda end: sum(self._seen(s) in only for s in successors(end, last_roll)),
        )
        rolls = []
        for (_, before), (roll, _) in zip(path[-2::-1], path[::-1], strict=False):
            rolls.append((roll, state))
            state = next(earlier for earlier in before[side] if state in successors(earlier, roll))
        return replayed(self.games[side], state, tuple(rolls[::-1]))


def _unseated(colour: str, machine: Machine, position: Position) -> Position:
    fields = machine.rules.fields
    return fields.position_of(
        fields.values_of(replace(position, pegs=tuple(p for p in position.pegs if p[0] != colour)))
    )


def _sent_home(peg: int, machine: Machine, position: Position) -> Position:
    fields = machine.rules.fields
    values = fields.values_of(position)
    places = tuple(HOME if index == peg else place for index, place in enumerate(values[PLACE.name]))
    return fields.position_of({**values, PLACE.name: places})
