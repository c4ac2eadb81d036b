"""Dice that are steered towards whatever play has not yet tried."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import TypeAlias

from pegproof.conformance.landings import Landings
from pegproof.model.board import HOME, Board
from pegproof.model.chance import Draw
from pegproof.model.position import Position

RollsSoFar: TypeAlias = Sequence[tuple[Draw, Position]]
# What a roll would try, and how much it matters that it is tried.
_Situation: TypeAlias = tuple[tuple[object, ...], float]
# A run of one roll, or of rolls that move nothing, counts as the same from this length on.
_LONGEST_RUN = 6


class CuriousDie:
    """Prefers the roll that makes the least familiar situations."""

    def __init__(self, board: Board, reach: Landings, chance: random.Random) -> None:
        self._board, self._reach, self._chance = board, reach, chance
        self._seen = Counter[Hashable]()
        self._finish, self._places = set(reach.finish), set(reach.places)

    def roll(self, position: Position, history: RollsSoFar) -> Draw:
        near, streak, rolls = self._neighbours(position), _streak(history), self._board.rolls
        return max(
            self._chance.sample(rolls, len(rolls)),
            key=lambda roll: self._interest(self._situations(position, roll, near, streak)),
        )

    def note(self, position: Position, roll: Draw, history: RollsSoFar) -> None:
        situations = self._situations(position, roll, self._neighbours(position), _streak(history))
        self._seen.update(key for key, _ in situations)

    def is_new(self, position: Position, roll: Draw) -> bool:
        """Whether the case has a move, a meeting of colours or a way into Finish that play has not had."""
        situations = self._situations(position, roll, self._neighbours(position), ())
        return any(key[0] in ("move", "meeting", "finish") and not self._seen[key] for key, _ in situations)

    def _interest(self, situations: Iterator[_Situation]) -> float:
        return sum(weight / (1 + self._seen.get(key, 0)) ** 3 for key, weight in situations)

    def _neighbours(self, position: Position) -> dict[int, list[tuple[str, int]]]:
        """The pegs on each track space, with those in Finish that an engine might take to be there."""
        found: dict[int, list[tuple[str, int]]] = {}
        for colour, places in position.pegs:
            for place in places:
                if place != HOME:
                    found.setdefault(self._reach.round_to(colour, place), []).append((colour, place))
        return found

    def _situations(
        self, position: Position, roll: Draw, near: dict[int, list[tuple[str, int]]], streak: Hashable
    ) -> Iterator[_Situation]:
        reach, space, turn = self._reach, self._board.space, position.turn or ""
        own = position.places(turn)
        free, arrived = False, tuple(place for place in own if place in self._finish)
        for frm in dict.fromkeys(own):
            yield ("move", turn, frm, roll), 4
            if arrived and frm in reach.late:
                yield ("finish", arrived, frm, roll), 4
            for to in reach.landings(frm, roll):
                free = free or (frm != HOME and to not in own and to in self._places)
                for colour, place in near.get(reach.round_to(turn, to), ()):
                    on_track = None not in (space(turn, to), space(colour, place))
                    if on_track or (colour, place) == (turn, to):
                        yield ("meeting", turn, colour, to, frm == HOME and roll), 8
                        yield ("meeting from", turn, colour, frm, roll), 2
                    elif colour != turn and frm != HOME:
                        yield ("meeting", turn, colour, to, "beside"), 8
        if len(late := tuple(place for place in own if place in reach.late)) > 1:
            # A roll that moves nothing leaves the position for the next, so those go first.
            yield ("ending", late, roll), 2 if free else 6
        yield ("turn", turn, position.colours, position.winners, position.counters, roll, free), 4
        yield ("streak", streak, roll, free), 4


def _streak(history: RollsSoFar) -> Hashable:
    """The last roll, how often in a row it came, and for how many rolls the board has stood still."""
    if not (recent := history[: -_LONGEST_RUN - 1 : -1]):
        return ()
    last, pegs = recent[0][0], recent[0][1].pegs
    same = next((n for n, (roll, _) in enumerate(recent) if roll != last), len(recent))
    still = next((n for n, (_, position) in enumerate(recent) if position.pegs != pegs), len(recent))
    return last, same, still
