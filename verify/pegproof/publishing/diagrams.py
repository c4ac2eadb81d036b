"""The board as a player sees it, whole for the set-up and cropped round one move for a rule."""

from __future__ import annotations

import cmath
from collections.abc import Iterator, Sequence
from itertools import pairwise

from PIL import ImageColor

from pegproof.model.board import HOME, START
from pegproof.model.chance import Draw
from pegproof.model.position import Position, Step
from pegproof.model.rules import Move
from pegproof.publishing.examples import PlayedMove, point
from pegproof.publishing.pictures import Box, DrawnShape, Label, Picture, Polygon, Stroke, disc
from pegproof.report.html.board import Drawing, Spot
from pegproof.report.html.geometry import Point, Points, corners
from pegproof.report.style import listed

_INK, _PAPER, _ROAD, _RIM, _REFUSED = "#23262d", "#ffffff", "#e4dfd3", "#9b968a", "#c4161c"
_SPACE = 0.42  # its radius
_LAST_TINT = 0.65
_SMALLEST = 6.4 + 4.8j
_PIPS: dict[int, Points] = {1: (0,), 2: (-1 + 1j, 1 - 1j), 4: (-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j)}
_PIPS |= {0: (), 3: (*_PIPS[2], 0), 5: (*_PIPS[4], 0), 6: (*_PIPS[4], -1, 1)}


def board_picture(
    drawing: Drawing, position: Position, steps: Sequence[Step] = (), refused: Sequence[Step] = ()
) -> Picture:
    """With an arrow for each of the `steps` that can be made from there, and of those that are `refused`."""
    low, high = corners(drawing.plan.points)
    margin, zoom = 1.1 + 1.4j, max(1, (high - low).real / 14)
    key = tuple(_key(drawing, complex((low + high).real / 2, (high + margin).imag + 0.3 * zoom), zoom))
    shapes = [*_ground(drawing), *_headings(drawing), *_pegs(drawing, position), *key]
    for step in (*steps, *refused):
        if curve := _curve(drawing, position, step):
            shapes += _arrow(curve, _INK if step in steps else _REFUSED, zoom, dotted=step.to == HOME)
            shapes += () if step in steps else _cross(curve[len(curve) // 2], zoom)
    size = high - low + 2 * margin + 1j * zoom
    return Picture(low - margin, size, tuple(shapes), "The board, ready to play.")


def _key(drawing: Drawing, middle: Point, zoom: float) -> Iterator[DrawnShape]:
    """One row that names Start, Finish and its last slot, as they look in the first colour."""
    words, seat = drawing.rules.words, next(iter(drawing.seats.values()))
    entries = [(words.start, seat.fill), (words.finish, _tint(seat.line, 0.25))]
    entries += [(words.last, _tint(seat.line, _LAST_TINT))] if words.last else []
    widths = [zoom * (1.7 + 0.26 * len(_title(name))) for name, _ in entries]
    left = middle - sum(widths) / 2
    for n, ((name, fill), width) in enumerate(zip(entries, widths, strict=True)):
        yield disc(left + 0.5 * zoom, 0.32 * zoom, fill, seat.line, 0.06 * zoom)
        if n == 0:
            yield _head(left + 0.72 * zoom, 1, 0.36 * zoom, seat.lettering)
        yield Label(left + width / 2 + 0.3 * zoom, _title(name), 0.46 * zoom, _INK)
        left += width


def _title(name: str) -> str:
    bare = name.removeprefix("the ")
    return bare[0].upper() + bare[1:]


def move_picture(drawing: Drawing, example: PlayedMove) -> Picture:
    steps = example.steps if example.legal else example.steps[:1]
    curves = [(step, curve) for step in steps if (curve := _curve(drawing, example.position, step))]
    focus = [point(drawing, step.colour, place) for step in steps for place in (step.frm, step.to)]
    focus += [at for _, curve in curves for at in curve]
    low, high = corners(tuple(focus))
    wanted = high - low + (2.4 + 2.2j)
    size = _SMALLEST * max(1, wanted.real / _SMALLEST.real, wanted.imag / _SMALLEST.imag)
    origin, zoom = (low + high - size) / 2, size.real / _SMALLEST.real
    shapes = [*_ground(drawing), *_counting(drawing, example), *_pegs(drawing, example.position)]
    for step, curve in curves:
        shapes += _arrow(curve, _INK if example.legal else _REFUSED, zoom**0.5, dotted=step.to == HOME)
    if curves and not example.legal:
        shapes += _cross(curves[0][1][len(curves[0][1]) // 2], zoom**0.5)
    seen = [shape for shape in shapes if _shows(shape, origin, size)]
    seen += _roll(drawing, example.roll, origin, size, focus)
    return Picture(origin, size, tuple(seen), _in_words(drawing, example, steps))


def _shows(shape: DrawnShape, origin: Point, size: Point) -> bool:
    """A name is shown whole or not at all."""
    if isinstance(shape, Stroke | Polygon):
        return True
    reach = shape.size / 2 if isinstance(shape, Box) else -shape.size * complex(0.3 * len(shape.text), 0.5)
    away = shape.centre - origin - size / 2
    return abs(away.real) < (size / 2 + reach).real and abs(away.imag) < (size / 2 + reach).imag


def _tint(colour: str, strength: float) -> str:
    return "#" + "".join(f"{round(255 - (255 - part) * strength):02x}" for part in ImageColor.getrgb(colour))


def _ground(drawing: Drawing) -> Iterator[DrawnShape]:
    track = drawing.plan.track
    yield Stroke((*track, *track[: drawing.plan.closed]), _ROAD, 0.3)
    for slide in drawing.slides:
        yield Stroke(slide.points, _tint(slide.seat.line if slide.seat else _RIM, 0.55), 1.1)
    for colour, seat in drawing.seats.items():
        low, high = corners(seat.home)
        yield Stroke((*[seat.entry] * drawing.plan.closed, *seat.finish), _tint(seat.line, 0.5), 0.3)
        yield Box((low + high) / 2, high - low + (1.2 + 1.2j), 0.5, _tint(seat.line, 0.2), seat.line, 0.04)
        yield from (disc(at, 0.3, _PAPER, _tint(seat.line, 0.5), 0.03) for at in seat.home)
        sides = (complex((low + high).real / 2, y) for y in (low.imag - 0.95, high.imag + 0.95))
        clear = max(sides, key=lambda side: abs(side - drawing.point(colour, START)))
        yield Label(clear, _title(drawing.rules.words.home), 0.46, _INK)
    for spot in drawing.spots:
        yield from _space(drawing, spot)


def _space(drawing: Drawing, spot: Spot) -> Iterator[DrawnShape]:
    if spot.seat:
        named = drawing.rules.words.last and spot.at == spot.seat.finish[-1]
        yield disc(
            spot.at, _SPACE, _tint(spot.seat.line, _LAST_TINT if named else 0.25), spot.seat.line, 0.07
        )
    else:
        yield disc(spot.at, _SPACE, _ROAD if spot.mark else _PAPER, _INK if spot.mark else _RIM, 0.04)
    if slide := next((slide for slide in drawing.slides if slide.points[0] == spot.at), None):
        yield _head(spot.at + 0.3 * _along(*slide.points[:2]), _along(*slide.points[:2]), 0.5, _INK)
    elif spot.mark == "★":
        points = (cmath.rect(0.14 if n % 2 else 0.34, cmath.tau * (n / 10 - 0.25)) for n in range(10))
        yield Polygon(tuple(spot.at + at for at in points), _INK)
    elif spot.mark and spot.at not in drawing.plan.shared:
        yield Label(spot.at, spot.mark, min(0.46, 0.8 / len(spot.mark)), _INK)


def _headings(drawing: Drawing) -> Iterator[DrawnShape]:
    """On each Start, an arrowhead that points the way round."""
    for colour, seat in drawing.seats.items():
        start, onward = (drawing.point(colour, place) for place in (START, START + 1))
        yield disc(start, _SPACE, seat.fill, seat.line, 0.07)
        yield _head(start + 0.3 * _along(start, onward), _along(start, onward), 0.5, seat.lettering)


def _pegs(drawing: Drawing, position: Position) -> Iterator[DrawnShape]:
    """Each has its colour's letter, for a sheet that is printed in black."""
    frame = drawing.frame(position)
    for peg in frame.pegs:
        for at in [peg.at] if peg.count == 1 else [peg.at + 0.17 + 0.17j, peg.at - 0.13 - 0.13j]:
            radius = (0.4 if peg.count == 1 else 0.34) * peg.scale
            yield disc(at, radius, peg.seat.fill, _INK, 0.05)
        letters = peg.seat.letter.upper() if peg.count <= 2 else str(peg.count)
        yield Label(at, letters, radius * 1.15, peg.seat.lettering)
    for spot in (spot for spot in frame.marks if spot.mark.isalnum() and spot.at not in drawing.plan.shared):
        yield disc(spot.at + (0.34 + 0.34j), 0.25, _ROAD, _INK, 0.03)
        yield Label(spot.at + (0.34 + 0.34j), spot.mark, min(0.34, 0.5 / len(spot.mark)), _INK)


def _counting(drawing: Drawing, example: PlayedMove) -> Iterator[DrawnShape]:
    """1, 2, 3 on the unmarked spaces that a plain move counts."""
    marked = {spot.at for spot in drawing.spots if spot.mark}
    counted = dict[Point, int]()
    for step in example.steps:
        rule = drawing.rules.rule(step.rule)
        if not isinstance(rule, Move) or step.jump or HOME in (step.frm, step.to):
            continue
        way = 1 if step.to > step.frm else -1
        plain = all(
            placement.back == (way < 0) and (placement.back or not placement.over)
            for placement in rule.placements
        )
        places = range(step.frm + way, min(step.to, drawing.board.last) + way, way) if plain else ()
        counted |= {drawing.point(step.colour, place): n for n, place in enumerate(places, 1)}
    yield from (Label(at, str(n), 0.42, "#55524c") for at, n in counted.items() if at not in marked)


def _along(start: Point, end: Point) -> Point:
    return (end - start) / abs(end - start)


def _curve(drawing: Drawing, position: Position, step: Step) -> Points:
    """From the rim of one space to that of the other, bowed to clear the pegs between."""
    start, end = point(drawing, step.colour, step.frm), point(drawing, step.colour, step.to)
    holes, waiting = drawing.seats[step.colour].home, position.places(step.colour).count(HOME)
    if step.frm == HOME:
        start = min(holes[:waiting] or holes, key=lambda hole: abs(hole - end))
    if step.to == HOME:
        end = min(holes[waiting:] or holes, key=lambda hole: abs(hole - start))
    if abs(end - start) < 2 * _SPACE:
        return ()
    middle, aside = (start + end) / 2, _along(start, end) * 1j * min(2.4, 1.5 + 0.15 * abs(end - start))
    if HOME in (step.frm, step.to):
        aside *= 0.25
    # Outwards, except that two pegs which change places must not share one arc.
    sides = [middle + aside, middle - aside]
    bend = sides[0] if step.jump and HOME not in (step.frm, step.to) else max(sides, key=abs)
    points = ((1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t**2 * end for t in (n / 48 for n in range(49)))
    return tuple(at for at in points if min(abs(at - start), abs(at - end)) > _SPACE)


def _head(tip: Point, heading: Point, length: float, colour: str) -> Polygon:
    base = tip - length * heading
    return Polygon((tip, base + 0.55j * length * heading, base - 0.55j * length * heading), colour)


def _arrow(curve: Points, colour: str, weight: float, *, dotted: bool) -> Iterator[DrawnShape]:
    length = 0.4 * weight
    shaft = tuple(at for at in curve if abs(at - curve[-1]) > 0.8 * length) or curve[:1]
    if shaft[-1] == curve[-1]:
        return
    heading = _along(shaft[-1], curve[-1])
    yield Stroke(shaft, _PAPER, 0.22 * weight)
    yield _head(curve[-1] + 0.08 * heading, heading, length + 0.13, _PAPER)
    yield _head(curve[-1], heading, length, colour)
    if not dotted:
        yield Stroke(shaft, colour, 0.11 * weight)
        return
    since = 1.0
    for earlier, at in pairwise(shaft):
        if (since := since + abs(at - earlier)) > 0.22 * weight:
            yield disc(at, 0.07 * weight, colour)
            since = 0


def _cross(at: Point, weight: float) -> Iterator[DrawnShape]:
    yield disc(at, 0.34 * weight, _REFUSED, _PAPER, 0.06 * weight)
    for arm in (0.13 + 0.13j, 0.13 - 0.13j):
        yield Stroke((at - arm * weight, at + arm * weight), _PAPER, 0.09 * weight)


def _roll(
    drawing: Drawing, roll: Draw, origin: Point, size: Point, focus: list[Point]
) -> Iterator[DrawnShape]:
    """The dice or the card, in the corner furthest from the move."""
    faces, unit = roll if isinstance(roll, tuple) else (roll,), size.real / _SMALLEST.real
    one = unit * (complex(1.3 if isinstance(roll, str) else 0.95, 1.3) if drawing.board.deck else 1 + 1j)
    whole = complex((one.real + 0.1 * unit) * len(faces), one.imag)
    free = (size - whole) / 2 - unit * (0.2 + 0.2j)
    places = [origin + size / 2 + complex(x * free.real, y * free.imag) for y in (-1, 1) for x in (-1, 1)]
    middle = max(places, key=lambda place: round(min(abs(place - at) for at in focus), 1))
    yield Box(middle, whole + unit * (0.25 + 0.3j), 0.28 * unit, _PAPER)
    for n, face in enumerate(faces):
        at = middle + (n - (len(faces) - 1) / 2) * whole.real / len(faces)
        yield Box(at, one, 0.18 * unit, _INK)
        if isinstance(face, int) and not drawing.board.deck and drawing.board.die in _PIPS:
            yield from (disc(at + 0.26 * unit * pip, 0.09 * unit, _PAPER) for pip in _PIPS[face])
        else:
            name = str(face).replace("_", " ").capitalize()
            yield Label(at, name, unit * min(0.66, 2 / len(name)), _PAPER)


def _in_words(drawing: Drawing, example: PlayedMove, steps: tuple[Step, ...]) -> str:
    def told(step: Step) -> str:
        peg = f"{'an' if step.colour[0] in 'aeiou' else 'a'} {step.colour} {say('peg')}"
        deed = "goes Home" if step.to == HOME else "leaves Home" if step.frm == HOME else "moves"
        return f"{peg} {say(deed if example.legal else 'may not make this move')}"

    say, roll = drawing.rules.words.say, example.roll
    drawn = f"the {roll} card" if drawing.board.deck else listed(roll if isinstance(roll, tuple) else [roll])
    return f"Diagram: with {drawn}, {listed(dict.fromkeys(map(told, steps)))}."
