"""The board: its places, and how one colour's count relates to another's."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

from pegproof.model.chance import Chance, Draw

# Far below Start, so that arithmetic which strays backwards is off the board and never passes for Home.
HOME = -1_000_000
START = 0
# The first shared place. No count leads to one, and they sort between Home and the track.
_SHARED = HOME // 2
PlaceNames: TypeAlias = tuple[tuple[int, str], ...]
Direction: TypeAlias = Literal["clockwise", "counterclockwise"]


@dataclass(frozen=True)
class Board:
    """A place is a peg's progress from its own Start: 0 is Start, and Finish follows `last_track`.

    All colours meet on the track, and Finish is private. With 28 spaces and four colours, place 0 of the
    second colour is place 7 of the first.
    """

    colours: tuple[str, ...]  # in the order of play
    track: int  # the number of spaces round the board
    last_track: int  # the last place before Finish
    finish: int  # the number of Finish slots
    pegs: int  # of each colour
    die: int  # its sides; with `faces` or a deck, the highest number
    dice: int = 1
    deck: tuple[tuple[int | str, int], ...] = ()  # each card, with its copies
    behind_start: tuple[str, ...] = ()  # the names of the track places -1, -2 and so on
    shared: tuple[str, ...] = ()  # places off the track, with the same number for every colour
    direction: Direction = "clockwise"  # of pegs and turns; no count depends on it
    faces: tuple[tuple[int, int], ...] = ()  # of a die that is not 1 to `die` evenly, each with its weight

    @cached_property
    def chance(self) -> Chance:
        return Chance(self.die, self.dice, self.deck, self.faces)

    @property
    def rolls(self) -> Sequence[Draw]:
        return self.chance.draws

    @property
    def gap(self) -> int:
        """The number of spaces from one Start to the next."""
        return self.track // len(self.colours)

    @property
    def first_track(self) -> int:
        return START - len(self.behind_start)

    @property
    def last(self) -> int:
        """The deepest Finish slot."""
        return self.last_track + self.finish

    @property
    def track_places(self) -> range:
        return range(self.first_track, self.last_track + 1)

    @property
    def finish_places(self) -> range:
        return range(self.last_track + 1, self.last + 1)

    @property
    def shared_places(self) -> range:
        return range(_SHARED, _SHARED + len(self.shared))

    @property
    def places(self) -> tuple[int, ...]:
        """Everywhere that a peg can stand out of Home, ascending."""
        return (*self.shared_places, *self.track_places, *self.finish_places)

    @cached_property
    def place_names(self) -> PlaceNames:
        behind = ((START - 1 - index, name) for index, name in enumerate(self.behind_start))
        return (*zip(self.shared_places, self.shared, strict=True), *behind)

    def meetings(self, seats_ahead: int) -> list[tuple[range, int]]:
        """Where a colour so many seats ahead can be met: runs of its places, and what to add to each."""
        shift, first, last = seats_ahead % len(self.colours) * self.gap, self.first_track, self.last_track
        before_start, from_start = range(first, last - shift + 1), range(first + self.track - shift, last + 1)
        runs = [(before_start, shift), (from_start, shift - self.track), (self.shared_places, 0)]
        return [(run, added) for run, added in runs if run]

    def space(self, colour: str, place: int) -> int | None:
        """The track space of a place, counted from the first colour's Start; None off the track."""
        if place not in self.track_places:
            return None
        return (place + self.colours.index(colour) * self.gap) % self.track

    def places_at(self, space: int) -> dict[str, int]:
        """The place that a track space is for each colour whose pegs come to it."""
        first = self.first_track
        places = {
            c: (space - seat * self.gap - first) % self.track + first for seat, c in enumerate(self.colours)
        }
        return {colour: place for colour, place in places.items() if place <= self.last_track}

    def view(self, viewer: str, owner: str, place: int) -> int:
        """`owner`'s place as `viewer` counts, or HOME if `viewer` can never stand there."""
        if viewer == owner or place in self.shared_places:
            return place
        space = self.space(owner, place)
        return HOME if space is None else self.places_at(space).get(viewer, HOME)

    def place_name(self, place: int) -> str:
        return place_name(place, self.last_track, self.place_names)

    def parse_place(self, word: str, *, off_board: bool = False) -> int | None:
        """The place written `H`, `12`, `F2` or by name. `off_board` admits what only faulty rules reach."""
        named = {"H": HOME, "HOME": HOME} | {name: place for place, name in self.place_names}
        if word.upper() in named:
            return named[word.upper()]
        match = re.fullmatch(r"([Ff])([1-9][0-9]{0,8})|(0|-?[1-9][0-9]{0,8})", word)
        if not match:
            return None
        if match[1]:
            return self.last_track + int(match[2]) if off_board or int(match[2]) <= self.finish else None
        place = int(match[3])
        return place if place <= self.last_track and (off_board or place >= START) else None

    @property
    def places_in_words(self) -> str:
        """For a message about a word that is no place."""
        names = "".join(f"{name}, " for _, name in self.place_names)
        return f"H, {names}0 to {self.last_track}, or F1 to F{self.finish}"


def count_name(value: int, names: PlaceNames = ()) -> str:
    """A counter may hold a place, and the numbers of Home and the shared places would mean nothing."""
    return {HOME: "H", **dict(names)}.get(value, str(value)) if value < _SHARED // 2 else str(value)


def place_name(place: int, last_track: int, names: PlaceNames = ()) -> str:
    if place == HOME:
        return "H"
    return f"F{place - last_track}" if place > last_track else dict(names).get(place, str(place))
