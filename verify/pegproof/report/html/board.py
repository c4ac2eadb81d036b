"""Positions drawn in SVG, with a move as arrows. Letters say everything, and colour only repeats it."""

from __future__ import annotations

import cmath
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle
from operator import attrgetter

from pegproof.model.board import HOME, START
from pegproof.model.position import Position, Step
from pegproof.model.rules import RuleSet
from pegproof.report.board import initials, peg_place
from pegproof.report.html.geometry import Point, Points, corners, plan
from pegproof.report.style import listed
from pegproof.report.trace import slides, verb

# Fill, and lettering that can be read on it.
_INKS = {
    "red": ("#c62f2f", "#fff"),
    "green": ("#1f7a3f", "#fff"),
    "blue": ("#2260c4", "#fff"),
    "yellow": ("#f2c230", "#222"),
    "purple": ("#7a3fb0", "#fff"),
    "orange": ("#f08c2e", "#222"),
    "cyan": ("#4cc4d6", "#222"),
    "pink": ("#f29ac2", "#222"),
    "brown": ("#7d5132", "#fff"),
    "black": ("#26282b", "#fff"),
    "grey": ("#686d75", "#fff"),
    "white": ("#fff", "#222"),
}
# For an ink that would not show as a line on paper.
_LINES = {"#fff": "#77736a"}
_GLYPHS = {"*": "★"}
_HEADINGS = "→↘↓↙←↖↑↗"
_LARGE = 16
_MARGIN = 0.75 + 1.1j
_CLEARANCE = 3.6 + 3.6j
_EDGE = 0.4 + 0.4j
_SMALLEST_WINDOW = 9 + 5.5j


@dataclass(frozen=True)
class Seat:
    colour: str
    letter: str
    fill: str
    lettering: str
    home: Points
    finish: Points
    entry: Point

    @property
    def line(self) -> str:
        return _LINES.get(self.fill, self.fill)


@dataclass(frozen=True)
class Band:
    """A slide, in the colour of the seat that it does nothing for."""

    points: Points
    seat: Seat | None


@dataclass(frozen=True)
class Spot:
    """A track space, a Finish slot or a shared place. `seat` owns it, as its Start or its Finish."""

    at: Point
    mark: str
    label: str
    seat: Seat | None


@dataclass(frozen=True)
class DrawnPeg:
    at: Point
    seat: Seat
    label: str
    count: int = 1
    scale: float = 1.0


@dataclass(frozen=True)
class Arrow:
    """A curve from `start` by way of `bend` to `end`, and the corners of its head."""

    start: Point
    bend: Point
    end: Point
    head: Points
    dashed: bool


@dataclass(frozen=True)
class Frame:
    """One position, and the steps that led to it. `marks` are those that a peg would hide."""

    pegs: tuple[DrawnPeg, ...]
    arrows: tuple[Arrow, ...]
    marks: tuple[Spot, ...]
    alternative: str


class Drawing:
    """A rule set's board. With `viewer`, track spaces are numbered as that colour counts them."""

    def __init__(self, rules: RuleSet, positions: Sequence[Position], viewer: str | None = None) -> None:
        runs = slides(rules)
        self.rules, self.board, self.plan = rules, rules.board, plan(rules.board, slides=bool(runs))
        self.home = rules.words.home.removeprefix("the ")
        spare = cycle(name for name in _INKS if name not in self.board.colours)
        self.seats = {
            colour: Seat(
                colour,
                initials(colour, self.board.colours),
                *_INKS[colour if colour in _INKS else next(spare)],
                home,
                finish,
                self.plan.track[self.board.space(colour, self.board.last_track) or 0],
            )
            for colour, home, finish in zip(
                self.board.colours, self.plan.homes, self.plan.finishes, strict=True
            )
        }
        self.seated = {colour for position in positions for colour in position.colours}
        self.slides = [
            Band(tuple(self.plan.track[space] for space in run.spaces), self.seats.get(run.owner or ""))
            for run in runs
        ]
        shared = (
            Spot(at, name, "", None) for at, name in zip(self.plan.shared, self.board.shared, strict=True)
        )
        self.spots = [*self._track(viewer), *self._finishes(), *shared]
        low, high = corners(self.plan.points)
        self.verge = complex(low.real, high.imag + 2.1)
        astray = {(c, p): None for position in positions for c, places in position.pegs for p in places}
        across = int((high - low).real) + 1
        self.astray = {
            key: self.verge + complex(n % across, n // across)
            for n, key in enumerate(key for key in astray if not self._on_board(key[1]))
        }
        low, high = corners((low, high, *self.astray.values()))
        self.origin, self.size = low - _MARGIN, high - low + 2 * _MARGIN
        self.large = self.size.real > _LARGE

    def _on_board(self, place: int) -> bool:
        return place == HOME or place in self.board.places

    def _track(self, viewer: str | None) -> list[Spot]:
        spots = []
        headings = {band.points[0]: _heading(*band.points[:2]) for band in self.slides}
        for space, at in enumerate(self.plan.track):
            places = self.board.places_at(space)
            seat = next((self.seats[colour] for colour, place in places.items() if place == START), None)
            label = self.board.place_name(places[viewer]) if viewer in places else ""
            # A box with another name for Start may well use that word for its Home.
            if seat and self.rules.words.start == "Start":
                label = "Start"
            mark = self.rules.marks(places.values())
            spots.append(Spot(at, headings.get(at) or _GLYPHS.get(mark, mark), label, seat))
        return spots

    def _finishes(self) -> list[Spot]:
        return [
            Spot(at, self.rules.marks({place}), self.board.place_name(place), seat)
            for seat in self.seats.values()
            for place, at in enumerate(seat.finish, self.board.last_track + 1)
        ]

    def point(self, colour: str, place: int) -> Point:
        """Where a place is drawn. Home is its middle."""
        seat, space = self.seats[colour], self.board.space(colour, place)
        if space is not None:
            return self.plan.track[space]
        if place == HOME:
            return sum(seat.home) / len(seat.home)
        if place in self.board.shared_places:
            return self.plan.shared[self.board.shared_places.index(place)]
        if self._on_board(place):
            return seat.finish[place - self.board.last_track - 1]
        return self.astray.get((colour, place), self.verge)

    def frame(self, position: Position, steps: Sequence[Step] = ()) -> Frame:
        pegs: list[DrawnPeg] = []
        sharing: dict[Point, list[tuple[Seat, int, int]]] = {}
        for colour, places in position.pegs:
            seat = self.seats[colour]
            pegs += [DrawnPeg(at, seat, seat.letter) for at in seat.home[: places.count(HOME)]]
            for place, count in Counter(place for place in places if place != HOME).items():
                sharing.setdefault(self.point(colour, place), []).append((seat, place, count))
        for at, here in sharing.items():
            for n, (seat, place, count) in enumerate(here):
                if len(here) == 1:
                    name = "" if at in (*seat.finish, *self.plan.shared) else peg_place(self.board, place)
                    pegs.append(DrawnPeg(at, seat, seat.letter + name, count))
                else:
                    aside = -0.27 * 1j ** (4 * n / len(here))
                    pegs.append(DrawnPeg(at + aside, seat, seat.letter, count, 0.7))
        ends = [(self.point(s.colour, s.frm), self.point(s.colour, s.to), s) for s in steps]
        return Frame(
            tuple(sorted(pegs, key=lambda peg: peg.count)),  # so that no peg covers another's count
            tuple(self._arrow(start, end, step) for start, end, step in ends if start != end),
            tuple(spot for spot in self.spots if spot.mark and spot.at in sharing),
            described(position, self.rules),
        )

    def window(self, frame: Frame) -> tuple[Point, Point]:
        """The corner and the size of the part of the board that shows a frame's arrows."""
        if not frame.arrows:
            return self.origin, self.size
        curves = ((a.start, (a.start + a.end) / 4 + a.bend / 2, a.end) for a in frame.arrows)
        low, high = corners(tuple(point for curve in curves for point in curve))
        wanted = high - low + _CLEARANCE
        # An arrow may bow out past the board's edge.
        near, far = corners((self.origin, self.origin + self.size, low - _EDGE, high + _EDGE))

        def stretch(part: Callable[[Point], float]) -> tuple[float, float]:
            length = min(max(part(wanted), part(_SMALLEST_WINDOW)), part(far - near))
            first = max(part(low + high) / 2 - length / 2, part(near))
            return min(first, part(far) - length), length

        (left, width), (top, height) = stretch(attrgetter("real")), stretch(attrgetter("imag"))
        return complex(left, top), complex(width, height)

    def _arrow(self, start: Point, end: Point, step: Step) -> Arrow:
        # Bowed outwards, which is to the left of travel on a clockwise track, to clear the pegs between.
        along = (end - start) / abs(end - start)
        middle, far = (start + end) / 2, self.origin + self.size
        outwards = along * (-1j if self.board.direction == "clockwise" else 1j)
        top = middle + outwards * min(2, 0.3 + 0.275 * abs(end - start))
        top = complex(
            min(max(top.real, self.origin.real), far.real), min(max(top.imag, self.origin.imag), far.imag)
        )
        bend = 2 * top - middle
        leaving, arriving = (bend - start) / abs(bend - start), (end - bend) / abs(end - bend)
        tip = end - arriving * (0.9 if step.to == HOME else 0.44)
        base = tip - 0.36 * arriving
        head = (tip, base + 0.2j * arriving, base - 0.2j * arriving)
        return Arrow(start + 0.42 * leaving, bend, base, head, step.to == HOME)


def _heading(start: Point, end: Point) -> str:
    return _HEADINGS[round(cmath.phase(end - start) / cmath.tau * len(_HEADINGS)) % len(_HEADINGS)]


def described(position: Position, rules: RuleSet) -> str:
    """A position in words, for those who cannot see the board."""
    board, sentences = rules.board, []
    for colour, places in position.pegs:
        parts = []
        for place, count in Counter(places).items():
            marks = [marked.mark for marked in rules.spaces if place in marked.places]
            marks += ["off the board"] * (place != HOME and place not in board.places)
            where = "in Home" if place == HOME else f"on {board.place_name(place)}"
            parts.append(f"{count} {where}" + (f" ({', '.join(marks)})" if marks else ""))
        sentences.append(f"{colour.capitalize()} has {listed(parts)}.")
    if position.winners:
        sentences.append(f"{listed(position.winners).capitalize()} won.")
    if position.turn:
        sentences.append(
            f"{position.turn.capitalize()} is {'to move' if position.pending else f'next to {verb(rules)}'}."
        )
    return rules.words.say(" ".join(sentences))
