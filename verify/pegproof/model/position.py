"""Positions, and what a roll makes of one."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from pegproof.model.board import PlaceNames, count_name, place_name
from pegproof.model.chance import Draw

# Fields that last for one roll have names that no file can spell.
PENDING, EARNED, STOPPED, BEGAN = "(pending)", "(earned)", "(stopped)", "(began)"
_LEFT = "(left)"


@dataclass(frozen=True)
class Position:
    """A state of the game. Only `Game.next_moves` gives one that is `pending`, in the middle of a roll."""

    pegs: tuple[tuple[str, tuple[int, ...]], ...]  # seated colours in board order; places ascending
    turn: str | None  # None once the game is over
    winners: tuple[str, ...]
    counters: tuple[tuple[str, int], ...]  # only those not at their opening value
    last_track: int  # from the board, for naming places
    place_names: PlaceNames = field(default=(), compare=False)

    @property
    def colours(self) -> tuple[str, ...]:
        return tuple([colour for colour, _ in self.pegs])

    @property
    def winner(self) -> str | None:
        return self.winners[0] if self.winners else None

    @property
    def pending(self) -> bool:
        return (PENDING, 1) in self.counters

    @property
    def left(self) -> tuple[int, ...]:
        """The numbers still to play, ascending."""
        counts = ((label.removeprefix(_LEFT), n) for label, n in self.counters if label.startswith(_LEFT))
        return tuple(sorted(int(number) for number, times in counts for _ in range(times)))

    def with_none_left(self) -> Position:
        return replace(self, counters=tuple(pair for pair in self.counters if not pair[0].startswith(_LEFT)))

    def place_name(self, place: int) -> str:
        return place_name(place, self.last_track, self.place_names)

    def places(self, colour: str) -> tuple[int, ...]:
        return dict(self.pegs)[colour]

    def __str__(self) -> str:
        fields = [f"{colour}: " + " ".join(map(self.place_name, places)) for colour, places in self.pegs]
        if self.turn is not None:
            fields.append(f"turn: {self.turn}")
        if self.winners:
            fields.append("winner: " + " ".join(self.winners))
        lasting = ((name, value) for name, value in self.counters if not lasts_a_roll(name))
        fields += [f"{name}: {count_name(value, self.place_names)}" for name, value in lasting]
        if self.pending:
            fields.append("to play: " + " ".join(map(str, self.left)))
        return "; ".join(fields)

    def __repr__(self) -> str:
        return f"<Position {self}>"


@dataclass(frozen=True)
class Step:
    """One peg going from one place to another, and the id of the rule that sent it."""

    colour: str
    frm: int
    to: int
    jump: bool
    rule: str


@dataclass(frozen=True)
class Outcome:
    """A next position, one way of reaching it, and the ids of all the rules that lead there."""

    position: Position
    steps: tuple[Step, ...]
    rules: tuple[str, ...]
    again: bool


@dataclass(frozen=True)
class Roll:
    roller: str
    roll: Draw
    outcome: Outcome

    @property
    def position(self) -> Position:
        return self.outcome.position


@dataclass(frozen=True)
class Trace:
    """A legal game from an opening. `shortest` is true only if that was established."""

    start: Position
    rolls: tuple[Roll, ...]
    shortest: bool = False

    @property
    def positions(self) -> tuple[Position, ...]:
        return (self.start, *(roll.position for roll in self.rolls))

    @property
    def end(self) -> Position:
        return self.positions[-1]


def counter_label(name: str, colour: str, peg: int | None = None) -> str:
    """How one player's counter is written in a position, or that of their `peg`, counting from 0."""
    return f"{name}.{colour}" if peg is None else f"{name}.{colour}.{peg + 1}"


def left_field(number: int) -> str:
    """The field that counts how often this number is still to be played."""
    return f"{_LEFT}{number}"


def face_field(index: int) -> str:
    """The field that holds one die of the roll in progress, lowest first."""
    return f"(face){index}"


def lasts_a_roll(label: str) -> bool:
    return label.startswith("(")
