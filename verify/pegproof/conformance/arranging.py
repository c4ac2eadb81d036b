"""Making positions from pegs and seats."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from pegproof.engine.game import Game
from pegproof.engine.probing import turn_beginning
from pegproof.model.board import HOME
from pegproof.model.position import Position

Colours: TypeAlias = tuple[str, ...]


def pegs_out(position: Position) -> dict[str, list[int]]:
    """The places of each seated colour's pegs that are out of Home."""
    return {colour: [place for place in places if place != HOME] for colour, places in position.pegs}


class Arranger:
    """Turns down the positions that the rules' invariants exclude."""

    def __init__(self, game: Game, seatings: Sequence[Colours]) -> None:
        self.game, self.board, self.seatings = game, game.rules.board, list(seatings)
        self._game, self._opening = game, game.opening()

    def position(
        self, pegs: Mapping[str, Sequence[int]], turn: str, seated: Iterable[str]
    ) -> Position | None:
        """The beginning of a turn, with the pegs that are not given in Home and the counters fresh."""
        each = self.board.pegs
        if any(len(places) > each for places in pegs.values()):
            return None
        placed = tuple(
            (colour, tuple(sorted((*own, *(HOME,) * (each - len(own))))))
            for colour in seated
            for own in [pegs.get(colour, ())]
        )
        return turn_beginning(self._game, replace(self._opening, pegs=placed, turn=turn))

    def seatings_with(self, colours: Iterable[str]) -> list[Colours]:
        wanted = set(colours)
        return [seating for seating in self.seatings if wanted.issubset(seating)]

    def turned(self, position: Position, roller: str) -> Iterator[Position]:
        """The board turned so that `roller` has the turn, in each seating with room, fewest players first."""
        new = dict(zip(self._clockwise(position.turn or roller), self._clockwise(roller), strict=True))
        pegs = {new[colour]: places for colour, places in pegs_out(position).items() if places}
        seatings = self.seatings_with((roller, *pegs))
        return filter(None, (self.position(pegs, roller, seated) for seated in seatings))

    def _clockwise(self, first: str) -> Colours:
        colours = self.board.colours
        return colours[colours.index(first) :] + colours[: colours.index(first)]
