"""Beam search from any position, by whole rolls, with the work that many searches share done once.

Goes in: a start, an aim and a test. Comes out: the rolls to the first position that passes, or None.
For example, `conform` leads the engine under test from its own opening to each position worth trying.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from heapq import nsmallest
from typing import TypeAlias

from pegproof import limits
from pegproof.engine.game import Game
from pegproof.engine.machine import State
from pegproof.model.chance import Draw
from pegproof.model.position import Position
from pegproof.search.steering import Arrivals, Heuristic, beam_search, lone_peg_arrivals

# Rolls, each with the position that it led to.
Route: TypeAlias = tuple[tuple[Draw, Position], ...]
_REMEMBERED = 50_000
_BEGINNINGS, _MOVES_TO_A_POSITION = 24, 8


class Router:
    """`searched` counts the positions searched from: a measure of work that is the same on every machine."""

    def __init__(self, game: Game) -> None:
        self._machine = game.machine
        self._next: dict[State, list[tuple[Draw, State]]] = {}
        self._seated = game.opening(game.rules.default_seats(game.rules.setup.players[0]))
        self.searched = 0

    def can_rest_on(self, place: int) -> bool:
        """Whether some roll leaves a lone peg there. None does on the first space of a slide."""
        return bool(self._arrivals.get(place))

    @cached_property
    def _arrivals(self) -> Arrivals:
        """By whole rolls, since a peg that has only to go one space may have two dice to play."""
        return lone_peg_arrivals(self._machine, self._seated, whole_rolls=True)

    def search(
        self,
        start: Position,
        aim: Position,
        arrived: Callable[[Position], bool],
        widths: Sequence[int],
        *,
        any_counters: bool = False,
    ) -> Route | None:
        """Heads for `aim`, or only for its pegs and turn, and ends at the first position that has arrived."""
        machine = self._machine
        heuristic = Heuristic(machine, machine.pack(aim), self._arrivals)
        if len(self._next) > _REMEMBERED:
            self._next.clear()

        def goal(state: State) -> bool | None:
            return arrived(machine.unpack(state)) or None

        distance = partial(heuristic.distance, any_memory=any_counters)
        successors = partial(self._after_whole_rolls, distance)
        for width in widths:
            if found := beam_search([machine.pack(start)], successors, distance, goal, width):
                return tuple((roll, machine.unpack(state)) for roll, state in found[1])
        return None

    def _after_whole_rolls(
        self, distance: Callable[[State], float], state: State
    ) -> Iterable[tuple[Draw, State]]:
        """Where a roll is several moves, only its most promising beginnings are played out."""
        machine, links = self._machine, self._successors(state)
        self.searched += 1
        if not machine.rules.numbers:
            return links
        ended = []
        for _ in range(limits.MOVES_IN_ROLL):
            ended += [link for link in links if not machine.is_pending(link[1])]
            pending = dict.fromkeys(after for _, after in links if machine.is_pending(after))
            best = nsmallest(_BEGINNINGS, pending, key=distance)
            self.searched += len(best) // _MOVES_TO_A_POSITION
            if not (links := [link for after in best for link in self._successors(after)]):
                break
        return ended

    def _successors(self, state: State) -> list[tuple[Draw, State]]:
        if state not in self._next:
            self._next[state] = self._machine.following(state)
        return self._next[state]
