"""The positions that an engine is set to: making them from pegs and seats, and what `set` leaves unsaid."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from math import prod
from typing import TypeAlias

from pegproof.engine.game import Game
from pegproof.engine.probing import turn_beginning
from pegproof.model.board import HOME
from pegproof.model.position import Position
from pegproof.model.rules import Counter, RuleSet

Colours: TypeAlias = tuple[str, ...]
GUESSES = 100


def pegs_out(position: Position) -> dict[str, list[int]]:
    """The places of each seated colour's pegs that are out of Home."""
    return {colour: [place for place in places if place != HOME] for colour, places in position.pegs}


class Arranger:
    """Turns down the positions that the rules' invariants exclude."""

    def __init__(self, game: Game, seatings: Sequence[Colours]) -> None:
        self.game, self.board, self.seatings = game, game.rules.board, list(seatings)

    def position(
        self, pegs: Mapping[str, Sequence[int]], turn: str, seated: Iterable[str]
    ) -> Position | None:
        """The beginning of a turn, with the pegs that are not given in Home and the counters fresh."""
        board, home = self.board, (HOME,) * self.board.pegs
        if max(map(len, pegs.values()), default=0) > board.pegs:
            return None
        out = {colour: (*home[len(own) :], *sorted(own)) for colour, own in pegs.items()}
        placed = tuple([(colour, out.get(colour, home)) for colour in seated])
        return turn_beginning(self.game, Position(placed, turn, (), (), board.last_track, board.place_names))

    def seatings_with(self, colours: Iterable[str]) -> list[Colours]:
        wanted = set(colours)
        return [seating for seating in self.seatings if wanted.issubset(seating)]

    def turned(
        self, position: Position, roller: str, chance: random.Random | None = None
    ) -> Iterator[Position]:
        """The board turned so that `roller` has the turn, in each seating with room.

        The fewest players come first, unless the order is left to `chance`.
        """
        new = dict(zip(self._clockwise(position.turn or roller), self._clockwise(roller), strict=True))
        pegs = {new[colour]: places for colour, places in pegs_out(position).items() if places}
        seatings = self.seatings_with((roller, *pegs))
        seatings = chance.sample(seatings, len(seatings)) if chance else seatings
        return filter(None, (self.position(pegs, roller, seated) for seated in seatings))

    def _clockwise(self, first: str) -> Colours:
        colours = self.board.colours
        return colours[colours.index(first) :] + colours[: colours.index(first)]


class HiddenCounters:
    """The counters that outlast a turn. `set` does not send them, so after it an engine may hold any values.

    It is false if the rules have none.
    """

    def __init__(self, rules: RuleSet) -> None:
        self._counters = {
            counter.name: counter for counter in rules.counters if counter.field.lasts == "game"
        }
        self._cells = [cell for cell in rules.fields.cells if cell.field.name in self._counters]
        self._labels = set(self._labelled(rules.board.colours))

    def __bool__(self) -> bool:
        return bool(self._counters)

    def forgotten(self, position: Position) -> Position:
        """With only the turn's counters."""
        if not self._labels:
            return position
        return replace(position, counters=tuple(c for c in position.counters if c[0] not in self._labels))

    def kept(self, position: Position) -> tuple[tuple[str, int], ...]:
        """The values that outlast the turn."""
        return tuple(counter for counter in position.counters if counter[0] in self._labels)

    def is_small(self, colours: Colours) -> bool:
        """Whether `guesses` has every value that the counters can hold."""
        return prod(counter.high - counter.low + 1 for counter in self._labelled(colours).values()) <= GUESSES

    def guesses(self, position: Position) -> Iterator[Position]:
        """The position with each set of values, or with a sample that leans to the ends of their ranges."""
        counters, chance = self._labelled(position.colours), random.Random(0)

        def drawn(counter: Counter) -> int:
            return chance.choice(
                [counter.low, counter.high, counter.start, chance.randint(counter.low, counter.high)]
            )

        of_the_turn = self.forgotten(position).counters
        for values in (
            product(*(range(counter.low, counter.high + 1) for counter in counters.values()))
            if self.is_small(position.colours)
            else (tuple(map(drawn, counters.values())) for _ in range(GUESSES))
        ):
            named = zip(counters.items(), values, strict=True)
            lasting = [(label, value) for (label, counter), value in named if value != counter.start]
            yield replace(position, counters=tuple(sorted((*of_the_turn, *lasting))))

    def _labelled(self, colours: Colours) -> dict[str, Counter]:
        return {
            cell.label: self._counters[cell.field.name]
            for cell in self._cells
            if cell.colour in (None, *colours)
        }
