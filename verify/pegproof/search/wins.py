"""Greedy best-first search for a win, with the engine alone, choosing every roll and every move.

Goes in: a state. Comes out: `found`, `undecided`, or `closed` with all the states that can follow.
For example, where the last peg needs a 7 and the die stops at 6, the search is soon closed: a trap.
"""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from heapq import heappop, heappush
from itertools import islice
from typing import Literal

from pegproof.engine.machine import Machine, State
from pegproof.search.walks import wander

# How many states a search may expand: in a first look, and before it gives up.
BRIEF, DOGGED = 300, 2_000


@dataclass(frozen=True)
class WinSearch:
    """`closed` means that the search ran out: `states` are all that can follow, and none is wanted."""

    outcome: Literal["found", "closed", "undecided"]
    states: tuple[State, ...] = ()


def find_win(machine: Machine, start: State, effort: int = DOGGED) -> WinSearch:
    return _find(machine, start, effort, lambda state: bool(machine.unpack(state).winners))


def find_end(machine: Machine, start: State, effort: int = DOGGED) -> WinSearch:
    return _find(machine, start, effort, lambda state: machine.turn(state) is None)


def _find(machine: Machine, start: State, effort: int, wanted: Callable[[State], bool]) -> WinSearch:
    """Expands first the state in which some player is nearest to winning. Then tries a random walk."""
    board = machine.rules.board

    @cache
    def to_go(places: tuple[int, ...]) -> int:
        return sum(abs(board.last - max(place, -board.chance.highest)) for place in places)

    seen = {start: None}
    waiting = [(list[int](), 0, start)]
    for _ in range(effort + 2 * board.pegs * board.last):
        if not waiting:
            return WinSearch("closed", tuple(seen))
        state = heappop(waiting)[2]
        if wanted(state):
            return WinSearch("found")
        for _, after in machine.following(state):
            if after not in seen:
                seen[after] = None
                over = machine.turn(after) is None
                heappush(
                    waiting, ([] if over else sorted(map(to_go, machine.pegs(after))), -len(seen), after)
                )
    at_random = islice(wander(machine, start, random.Random(0)), 4 * effort)
    return WinSearch("found" if any(wanted(state) for _, state in at_random) else "undecided")
