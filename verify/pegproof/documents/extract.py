"""The prose of a web page, a Word file or a PDF, written as Markdown for an editor to work on."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from pegproof import limits
from pegproof.documents import refusals
from pegproof.documents.passage import has_words
from pegproof.documents.splitting import is_finished
from pegproof.documents.wrapping import BULLET

MARKUP = re.compile(r"[\\`*_\[<>|~]|&(?=#?\w{1,40};)|#(?!\w)")
# What follows this line is under no heading.
APART = "<!-- apart from the main text -->"
PAGE_NUMBER = re.compile(r"\W*(?:page )?\d{1,3}(?: ?(?:of|/) ?\d{1,3})?[^\w.]*", re.I)
_CONTROLS = r"\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff"
_PIECE = re.compile(rf"(?P<gap>\s+)|(?P<sign>{MARKUP.pattern})|\w+|[^{_CONTROLS}]")
_DEEPEST_ITEM = 8
_LINES_IN_CELL = 3


class Run(NamedTuple):
    """Some words, which are the source's characters from `start` on, by the format's own way of counting.

    `end` is given where the source spells them otherwise. Words that are not the source's have no `start`.
    """

    text: str
    start: int = -1
    end: int | None = None
    bold: bool = False
    region: str = ""


LINE_BREAK = Run("\n")


class Extract:
    def __init__(self, name: str) -> None:
        self._name = name
        self._pieces: list[str] = []
        self._length = self._lines = self._depth = 0
        self._offsets: list[int] = []
        self._written: list[Run] = []

    @property
    def text(self) -> str:
        return "".join(self._pieces).removesuffix("\n")

    def origin(self, offset: int) -> Run:
        """Where the source has the character at `offset`, or the next one if that is markup."""
        index = bisect_right(self._offsets, offset) - 1
        if index < 0 or offset >= self._offsets[index] + len(self._written[index].text):
            index = min(index + 1, len(self._written) - 1)
            offset = self._offsets[index]
        run = self._written[index]
        if run.end is not None or run.start < 0:
            return run
        start = run.start + offset - self._offsets[index]
        return run._replace(start=start, end=start + 1)

    def paragraph(self, runs: Sequence[Run], *, level: int = 0, item: int = 0) -> None:
        """`item` is how deep it is in a list, from 1."""
        lines = [[*runs]] if level else _lines(runs)
        depth = 0 if level else min(item, self._depth + 1, _DEEPEST_ITEM)
        opening = "#" * min(level, 6) + " " if level else "  " * (depth - 1) + "- " if depth else ""
        written = self._length
        for line in lines:
            worded = [run for run in line if has_words(run.text)]
            if worded:
                bold = (
                    not level and all(run.bold for run in worded) and not BULLET.match(line[0].text.strip())
                )
                self._write(opening + "**" * bold)
                self._words(line)
                self._write("**" * bold + "\n")
                opening, self._depth = "  " * depth, depth
            elif self._length > written:
                self._write("\n")
                written = self._length
        if self._length > written:
            self._write("\n")

    def table(self, rows: Sequence[Sequence[Sequence[Run]]], *, headed: bool) -> None:
        rows = [row for row in rows if any(has_words(run.text) for cell in row for run in cell)]
        if not rows:
            return
        width, self._depth = max(map(len, rows)), 0
        refusals.check(width * len(rows), limits.MARKDOWN_CELLS, "table cells", self._name)
        for number, row in enumerate(rows if headed else [[], *rows]):
            for cell in [*row, *[()] * (width - len(row))]:
                self._write("| ")
                self._words(cell)
                self._write(" ")
            self._write("|\n" if number else "|\n" + "| --- " * width + "|\n")
        self._write("\n")

    def set_apart(self) -> None:
        """End the main text, so that a footer is not taken for a part of its last section."""
        self._write(APART + "\n\n")
        self._depth = 0

    def _words(self, runs: Sequence[Run]) -> None:
        gap, begun = False, False
        for run, following in zip(runs, [*runs[1:], LINE_BREAK], strict=False):
            refusals.check_length(len(run.text.strip()), 0, self._name)
            for piece in _PIECE.finditer(run.text):
                if piece["gap"]:
                    gap = True
                    continue
                self._write(" " * (gap and begun))
                start = run.start if run.end is not None or run.start < 0 else run.start + piece.start()
                if piece["sign"] or (piece[0] == "&" and _may_begin_entity(run, following)):
                    self._add(Run("\\" + piece[0], start, run.end or start + 1, region=run.region))
                else:
                    self._add(Run(piece[0], start, run.end, region=run.region))
                gap, begun = False, True

    def _add(self, run: Run) -> None:
        self._offsets.append(self._length)
        self._written.append(run)
        self._write(run.text)

    def _write(self, piece: str) -> None:
        self._pieces.append(piece)
        self._length += len(piece)
        self._lines += piece.count("\n")
        refusals.check_length(self._length, self._lines, self._name)


def is_grid(cells: Sequence[Sequence[Run]]) -> bool:
    """Whether each cell of a table can go on one line, with no two sentences run together."""
    for cell in cells:
        lines = [text for line in _lines(cell) if (text := "".join(run.text for run in line).strip())]
        if len(lines) > _LINES_IN_CELL or not all(map(is_finished, lines[:-1])):
            return False
    return True


def _may_begin_entity(run: Run, following: Run) -> bool:
    return run.text.endswith("&") and not following.text[:1].isspace()


def _lines(runs: Sequence[Run]) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    for run in runs:
        if run is LINE_BREAK:
            lines.append([])
        else:
            lines[-1].append(run)
    return lines
