"""Looking for a win with the engine alone, choosing every roll and every move."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from heapq import heappop, heappush
from itertools import islice
from typing import Literal

from pegproof.engine.machine import Machine, State
from pegproof.model.chance import Draw

# How many states a search may look beyond: at first, and before it gives up.
BRIEF, DOGGED = 300, 2_000
# How often a spiteful game looks at every roll. Were it always, it might never get on.
_SPITE = 0.95


@dataclass(frozen=True)
class Search:
    """`closed` means that `states` are all that can follow, and that none is what was looked for."""

    outcome: Literal["found", "closed", "undecided"]
    states: tuple[State, ...] = ()


def find_win(machine: Machine, start: State, effort: int = DOGGED) -> Search:
    return _find(machine, start, effort, lambda state: bool(machine.unpack(state).winners))


def find_end(machine: Machine, start: State, effort: int = DOGGED) -> Search:
    return _find(machine, start, effort, lambda state: machine.turn(state) is None)


def _find(machine: Machine, start: State, effort: int, wanted: Callable[[State], bool]) -> Search:
    """Whoever has least far to go is helped first. Where that misleads, random moves may yet do."""
    board = machine.rules.board

    @cache
    def to_go(places: tuple[int, ...]) -> int:
        return sum(abs(board.last - max(place, -board.chance.highest)) for place in places)

    seen = {start: None}
    waiting = [(list[int](), 0, start)]
    for _ in range(effort + 2 * board.pegs * board.last):
        if not waiting:
            return Search("closed", tuple(seen))
        state = heappop(waiting)[2]
        if wanted(state):
            return Search("found")
        for _, after in machine.following(state):
            if after not in seen:
                seen[after] = None
                over = machine.turn(after) is None
                heappush(
                    waiting, ([] if over else sorted(map(to_go, machine.pegs(after))), -len(seen), after)
                )
    at_random = islice(wander(machine, start, random.Random(0)), 4 * effort)
    return Search("found" if any(wanted(state) for _, state in at_random) else "undecided")


def wander(
    machine: Machine, state: State, chance: random.Random, *, spiteful: bool = False
) -> Iterator[tuple[Draw, State]]:
    """Random moves until the game is over. `spiteful` ones put off Finish, and set pegs back if they can."""
    last_track = machine.rules.board.last_track

    def progress(state: State) -> tuple[int, int]:
        places = [max(place, -1) for own in machine.pegs(state) for place in own]
        return sum(place > last_track for place in places), sum(places)

    while machine.turn(state) is not None:
        roll = chance.choice(machine.rolls(state))
        move = roll, chance.choice(machine.successors(state, roll))
        if spiteful and chance.random() < _SPITE:
            worst, now = min(machine.following(state), key=lambda each: progress(each[1])), progress(state)
            move = worst if progress(worst[1]) < now or progress(move[1])[0] > now[0] else move
        yield move
        state = move[1]
