"""A position drawn in text. Letters say everything, and colour only repeats it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pegproof.model.board import HOME, START, Board
from pegproof.model.position import Position
from pegproof.model.rules import RuleSet
from pegproof.report.style import WIDTH, Style, listed, styled, wrapped
from pegproof.report.trace import slides, verb

_INKS: dict[str, Style] = {
    "red": "red",
    "green": "green",
    "yellow": "yellow",
    "blue": "blue",
    "purple": "magenta",
    "pink": "magenta",
    "cyan": "cyan",
}
_EMPTY = "·"
_ROOM = WIDTH - 8
_TALLEST_RING = 16
_SLIDE_FIRST, _SLIDE, _SLIDE_LAST = ">", "=", "o"


@dataclass(frozen=True)
class _Ink:
    """Text whose width is known, since its style is put on last."""

    text: str
    style: Style | None = None

    def centred(self, width: int) -> str:
        left = (width - len(self.text)) // 2
        text = styled(self.text, self.style) if self.style else self.text
        return " " * left + text + " " * (width - len(self.text) - left)


def board_lines(position: Position, rules: RuleSet, *, key: bool = True) -> list[str]:
    """The track as a ring, or in rows if it is too long for one, with each colour's Home and Finish."""
    drawing = _Drawing(position, rules)
    lines = drawing.ring() or [*drawing.rows(), "", *drawing.players()]
    return [line.rstrip() for line in lines] + (["", *drawing.key()] if key else [])


class _Drawing:
    def __init__(self, position: Position, rules: RuleSet) -> None:
        self.position, self.rules, self.board = position, rules, rules.board
        self.letters = {colour: initials(colour, self.board.colours) for colour in self.board.colours}
        self.slides = slides(rules)
        self.cells = [self._cell(space) for space in range(self.board.track)]

    def _pegs(self, colour: str, place: int, name: str) -> str:
        count = self.position.places(colour).count(place)
        return f"{self.letters[colour]}{name}{f'×{count}' if count > 1 else ''}" if count else ""

    def _cell(self, space: int) -> _Ink:
        places = self.board.places_at(space)
        here = [c for c in self.position.colours if places.get(c) in self.position.places(c)]
        pegs = "+".join(self._pegs(c, places[c], peg_place(self.board, places[c])) for c in here)
        mark = self._slide_mark(space, self.rules.marks(places.values()))
        if owner := next((colour for colour, place in places.items() if place == START), None):
            text = f"[{pegs or self.letters[owner].lower()}]{mark}"
        else:
            text = ":".join(filter(None, (pegs, mark)))
        if here:
            return _Ink(text, _INKS.get(here[0], "bold"))
        return _Ink(text or _EMPTY, None if text else "dim")

    def _slide_mark(self, space: int, mark: str) -> str:
        """A space's own mark comes before that of a slide."""
        for slide in self.slides:
            if space == slide.spaces[0]:
                return (mark or _SLIDE_FIRST) + self.letters.get(slide.owner or "", "").lower()
        along = (_SLIDE_LAST if space == s.spaces[-1] else _SLIDE for s in self.slides if space in s.spaces)
        return mark or next(along, "")

    def ring(self) -> list[str]:
        """From the top left corner, in the board's direction. Empty if it would not fit."""
        half = (len(self.cells) + 1) // 2
        tall, wide = half // 2 + 1, half - half // 2 + 1
        if not 3 <= tall <= _TALLEST_RING:
            return []
        cells = [*self.cells, _Ink("")][: 2 * half]
        if self.board.direction == "counterclockwise":
            cells[1:] = cells[:0:-1]
        top, bottom = cells[:wide], cells[half : half + wide][::-1]
        left, right = cells[2 * half - 1 : half + wide - 1 : -1], cells[wide:half]
        columns = [list(pair) for pair in zip(top, bottom, strict=True)]
        columns[0] += left
        columns[-1] += right
        widths = [_width(column, 5) for column in columns]
        if sum(widths) > _ROOM:
            return []
        room, players = sum(widths[1:-1]), self._player_rows()
        widest = max(sum(len(ink.text) for ink in row) for row in players)
        inside = widest + 2 <= room and len(players) <= tall - 2
        middle = [" " * room] * (tall - 2)
        for number, row in enumerate(players if inside else (), (tall - 2 - len(players)) // 2):
            indent = (room - widest) // 2
            middle[number] = (
                " " * indent + _joined(row) + " " * (room - indent - sum(len(i.text) for i in row))
            )
        sides = (
            first.centred(widths[0]) + between + last.centred(widths[-1])
            for first, between, last in zip(left, middle, right, strict=True)
        )
        lines = [_in_columns(top, widths), *sides, _in_columns(bottom, widths)]
        return lines if inside else [*lines, "", *self.players()]

    def rows(self) -> list[str]:
        """Each Start begins a row. A row is labelled with its first space, as that colour counts."""
        board, lines = self.board, []
        label = max(map(len, board.colours)) + 1 + len(str(board.gap))
        widths = [_width(self.cells[column :: board.gap], 4) for column in range(board.gap)]
        if label + sum(widths) >= WIDTH:
            across = max(1, (_ROOM - label) // max(widths))
            widths = [max(widths)] * (across - (across % 5 if across > 5 else 0))
        for seat, colour in enumerate(board.colours):
            stretch = self.cells[seat * board.gap : (seat + 1) * board.gap]
            for first in range(0, board.gap, len(widths)):
                cells = _in_columns(stretch[first:], widths)
                lines.append(f"{f'{colour} {first}':<{label}} {cells}")
        return lines

    def players(self) -> list[str]:
        return [_joined(row) for row in self._player_rows()]

    def _player_rows(self) -> list[list[_Ink]]:
        board, position, rows = self.board, self.position, []
        names = max(map(len, position.colours))
        to_do = "to move" if position.pending else f"to {verb(self.rules)}"
        for colour, places in position.pegs:
            ink = _INKS.get(colour, "bold")
            row = [_Ink(f"{colour:<{names}}", ink), _Ink(f" H {places.count(HOME)}  F")]
            for place in range(board.last_track + 1, board.last + 1):
                pegs = self._pegs(colour, place, "")
                text = ":".join(filter(None, (pegs, self.rules.marks({place}))))
                row += [_Ink(" "), _Ink(text or _EMPTY, ink if pegs else "dim")]
            astray = [board.place_name(p) for p in places if p != HOME and p not in board.places]
            notes = ["off the board: " + " ".join(astray)] if astray else []
            notes += ["won"] * (colour in position.winners) + [to_do] * (colour == position.turn)
            rows.append([*row, _Ink("  " + ", ".join(notes) if notes else "")])
        for place in board.shared_places:
            here = [colour for colour, places in position.pegs if place in places]
            pegs = "+".join(self._pegs(colour, place, "") for colour in here)
            ink = _INKS.get(here[0], "bold") if here else "dim"
            rows.append([_Ink(f"{board.place_name(place):<{names}} "), _Ink(pegs or _EMPTY, ink)])
        return rows

    def key(self) -> list[str]:
        colour = self.position.colours[0]
        letter, direction = self.letters[colour], self.board.direction
        parts = [
            f"{direction.capitalize()}; {letter}1 is {colour}, 1 past its Start [{letter.lower()}]",
            "H is Home and F is Finish",
        ]
        marked: dict[str, list[str]] = {}
        for spaces in self.rules.spaces:
            marked.setdefault(spaces.mark, []).append(spaces.name)
        parts += [f"{mark} marks {listed(names)}" for mark, names in marked.items()]
        if self.slides:
            parts.append(f"a slide runs along {_SLIDE} to {_SLIDE_LAST}")
        if any(slide.owner for slide in self.slides):
            parts.append("it does nothing for the colour whose letter it has")
        parts += [
            f"{letter}@{name} is {colour} on {name}, behind its Start" for name in self.board.behind_start
        ]
        parts += [f"{name} is off the track, and shared by all colours" for name in self.board.shared]
        return [styled(line, "dim") for line in wrapped("; ".join(parts) + ".").split("\n")]


def _width(column: Iterable[_Ink], least: int) -> int:
    return max(least, *(len(cell.text) + 1 for cell in column))


def _in_columns(cells: Sequence[_Ink], widths: Sequence[int]) -> str:
    return "".join(cell.centred(width) for cell, width in zip(cells, widths, strict=False))


def _joined(row: list[_Ink]) -> str:
    return "".join(ink.centred(len(ink.text)) for ink in row)


def peg_place(board: Board, place: int) -> str:
    """What follows a peg's letter. A place's name is set off, so as not to be read as more letters."""
    return "@" * (place in dict(board.place_names)) + board.place_name(place)


def initials(colour: str, colours: tuple[str, ...]) -> str:
    """As few letters as tell this colour from the others."""
    others = [other for other in colours if other != colour]
    starts = (colour[:length] for length in range(1, len(colour)))
    return next((s for s in starts if not any(other.startswith(s) for other in others)), colour).upper()
