"""The one table of what a state holds.

The engine's layout, the solver's symbolic state, turning the board and the notation all come from it.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from pegproof.model.board import HOME, Board
from pegproof.model.position import (
    BEGAN,
    EARNED,
    PENDING,
    STOPPED,
    Position,
    counter_label,
    face_field,
    left_field,
)

_T = TypeVar("_T")
Lifetime: TypeAlias = Literal["game", "turn", "roll"]
# By field: one value, or one for each seat, or one for each peg, colour by colour.
Values: TypeAlias = Mapping[str, tuple[int, ...]]


@dataclass(frozen=True)
class Field:
    """One named part of a state."""

    name: str
    of: Literal["game", "player", "peg"]  # one value in all, for each player, or for each peg
    lasts: Lifetime
    start: int  # its value at the opening, and again whenever what it `lasts` for ends
    is_truth: bool = False


PLACE = Field("(place)", "peg", "game", HOME)
SEATED, TURN, WON = (Field(name, "player", "game", False, True) for name in ("(seated)", "(turn)", "(won)"))
# What players can see. A position has a part for each; every other field is among its `counters`.
SEEN = (PLACE, SEATED, TURN, WON)


class Cell(NamedTuple):
    """One value of a field, with its label in a position, and the colour that it belongs to, if any."""

    field: Field
    label: str
    colour: str | None


def roll_fields(dice: int, numbers: Sequence[int]) -> Iterator[Field]:
    """What must be remembered within one roll. One die that makes one move needs nothing."""
    if dice > 1 or numbers:
        yield from (Field(face_field(index), "game", "roll", 0) for index in range(dice))
    if numbers:
        yield from (Field(name, "game", "roll", False, True) for name in (PENDING, EARNED, STOPPED))
        yield from (Field(left_field(number), "game", "roll", 0) for number in numbers)
        yield Field(BEGAN, "peg", "roll", HOME)


class Fields:
    """`memory` are the fields beyond those seen, and `cells` their values, one after another."""

    def __init__(self, board: Board, memory: Sequence[Field]) -> None:
        self.board, self.memory, self.all = board, tuple(memory), (*SEEN, *memory)
        self.by_name = {field.name: field for field in self.all}
        self.of_pegs = tuple(field for field in self.all if field.of == "peg")
        self.cells = tuple(cell for field in memory for cell in self._cells(field))

    def width(self, field: Field) -> int:
        colours = len(self.board.colours)
        return {"game": 1, "player": colours, "peg": colours * self.board.pegs}[field.of]

    def _cells(self, field: Field) -> list[Cell]:
        if field.of == "game":
            return [Cell(field, field.name, None)]
        pegs = range(self.board.pegs) if field.of == "peg" else [None]
        return [Cell(field, counter_label(field.name, c, peg), c) for c in self.board.colours for peg in pegs]

    def fresh(self, *lifetimes: Lifetime) -> dict[str, tuple[int, ...]]:
        """The starting values of the memory that lasts so long."""
        return {
            field.name: (field.start,) * self.width(field)
            for field in self.memory
            if field.lasts in lifetimes
        }

    def values_of(self, position: Position) -> dict[str, tuple[int, ...]]:
        board, places, given = self.board, dict(position.pegs), dict(position.counters)
        values: dict[str, tuple[int, ...]] = {
            PLACE.name: tuple(at for c in board.colours for at in places.get(c, (HOME,) * board.pegs)),
            SEATED.name: tuple(colour in places for colour in board.colours),
            TURN.name: tuple(colour == position.turn for colour in board.colours),
            WON.name: tuple(colour in position.winners for colour in board.colours),
        }
        for field in self.memory:
            kind = bool if field.is_truth else int
            values[field.name] = tuple(
                kind(given.get(cell.label, field.start)) for cell in self._cells(field)
            )
        return values

    def position_of(self, values: Values) -> Position:
        """Pegs are sorted by place and then by memory, so that equal positions are equal values."""
        board, per_colour = self.board, self.board.pegs
        if not values.get(PENDING, (False,))[0]:
            values = {**values, **self.fresh("roll")}
        order = sorted(
            range(self.width(PLACE)),
            key=lambda peg: (peg // per_colour, *(values[f.name][peg] for f in self.of_pegs)),
        )
        values = {**values, **{f.name: tuple(values[f.name][peg] for peg in order) for f in self.of_pegs}}
        seats = {colour: seat for seat, colour in enumerate(board.colours) if values[SEATED.name][seat]}
        memory = zip(self.cells, (value for f in self.memory for value in values[f.name]), strict=True)
        return Position(
            tuple(
                (c, values[PLACE.name][seat * per_colour : (seat + 1) * per_colour])
                for c, seat in seats.items()
            ),
            next((colour for colour, seat in seats.items() if values[TURN.name][seat]), None),
            tuple(colour for colour, seat in seats.items() if values[WON.name][seat]),
            tuple(
                sorted(
                    (cell.label, int(value))
                    for cell, value in memory
                    if value != cell.field.start and cell.colour in (None, *seats)
                )
            ),
            board.last_track,
            board.place_names,
        )


def turned(values: Mapping[str, tuple[_T, ...]], first: int, colours: int) -> dict[str, tuple[_T, ...]]:
    """The same state, with the board turned so that seat `first` comes first."""
    cuts = {name: first % colours * (len(row) // colours) for name, row in values.items()}
    return {name: row[cuts[name] :] + row[: cuts[name]] for name, row in values.items()}
