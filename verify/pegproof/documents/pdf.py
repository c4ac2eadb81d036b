"""PDF: the text layer, with paragraphs told by the gaps between lines and headings by their size."""

from __future__ import annotations

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from pypdfium2 import raw as pdfium

from pegproof.documents import layout, pdf_file, refusals
from pegproof.documents.extract import PAGE_NUMBER, Extract, Run
from pegproof.documents.passage import Passage, has_words, joined
from pegproof.documents.splitting import is_finished
from pegproof.documents.wrapping import TextLine
from pegproof.errors import InputError, Location

# A character's offset is its index on its page, plus this for each page before.
PAGE_STRIDE = 1 << 24
Box = tuple[float, float, float, float]  # left, bottom, right, top
_HEADING_SIZE = 1.12
_PARAGRAPH_GAP = 1.25
_MARGIN = 0.08
_RAISED_SIZE = 0.9
_ZERO_WIDTH = "\u200b"
_NUMBER_OF_PAGE = re.compile(r"\b(?:page|p\.) ?\d+|^\d+ ?[-–—|·•]|(?:[-–—|·•]|\d+ ?/|\d+ of) ?\d+$", re.I)


@dataclass
class _Printed:
    """A line of a page. `zone` is 0 in the top margin, 2 in the bottom one, and 1 between them."""

    start: int
    text: str = ""
    size: float = 0
    height: float = 0
    bold: bool = True
    zone: int = 1
    passage: Passage = field(default_factory=Passage)


def extract(data: bytes, name: str) -> Extract:
    pages: list[list[_Printed]] = []
    characters = 0
    with pdf_file.opened(data, name) as document:
        for number in range(len(document)):
            with closing(document[number]) as page, closing(page.get_textpage()) as text:
                characters += text.count_chars()
                refusals.check_length(characters, sum(map(len, pages)), name)
                pages.append(_lines(page, text, number * PAGE_STRIDE))
    if not any(pages):
        message = "this PDF has no text: it is a scan or a picture; run it through OCR, or type its words"
        raise InputError(message, Location(name))
    pages, heads, feet = _without_margins(pages)
    result = Extract(name)
    for head in heads:
        result.paragraph(_runs(head.passage))
    for block in layout.blocks(_parts(pages), even=False):
        result.paragraph(_runs(block.cells[0], block.bold), level=block.level, item=block.kind == "item")
    if feet:
        result.set_apart()
    for foot in feet:
        result.paragraph(_runs(foot.passage))
    return result


def _lines(page: Any, text: Any, base: int) -> list[_Printed]:
    """In the order of drawing, which keeps columns apart; but the margins come first and last."""
    lines, begins_word, broken = [_Printed(base)], True, False
    left, bottom, right, top = page.get_bbox()
    for index in range(text.count_chars()):
        character = chr(min(pdfium.FPDFText_GetUnicode(text, index), 0x10FFFF))
        if broken and not _stays_on_line(lines[-1], text, index):
            lines.append(_Printed(base + index))
        # PDFium gives a hyphen that ends a line as a control character, with no line break after it.
        broken = character in "\n\x02\ufffe"
        x, y = _origin(text, index)
        if not (character.isspace() or (left - 1 <= x <= right + 1 and bottom - 1 <= y <= top + 1)):
            character = _ZERO_WIDTH  # cropped off the page
        elif character.isdigit() and _is_note_mark(lines[-1], text, index):
            character = _ZERO_WIDTH
        elif character.isalnum() and begins_word:
            _measure(lines[-1], page, text, index)
        lines[-1].text += "-" if broken and character != "\n" else character
        begins_word = not character.isalnum()
    for line in lines:
        # A character beyond the first plane comes as two halves.
        for piece in re.finditer(r"([\ud800-\udbff][\udc00-\udfff])|[^\ud800-\udfff]+", line.text):
            if piece[1]:
                whole = piece[1].encode("utf-16", "surrogatepass").decode("utf-16")
                line.passage.add(whole, line.start + piece.start(), line.start + piece.end())
            else:
                line.passage.copy_from(piece[0], line.start + piece.start())
        line.text, line.passage = line.text.replace(_ZERO_WIDTH, "").strip(), line.passage.cut(0)
    return sorted((line for line in lines if has_words(line.text)), key=lambda line: line.zone)


def _origin(text: Any, index: int) -> tuple[float, float]:
    x, y = ctypes.c_double(), ctypes.c_double()
    pdfium.FPDFText_GetCharOrigin(text, index, x, y)
    return x.value, y.value


def _matrix(text: Any, index: int) -> Any:
    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFText_GetMatrix(text, index, matrix)
    return matrix


def upright(box: Box, text: Any, index: int) -> Box:
    """A box as it stands once the page is turned for the character at `index` to read from left to right."""
    matrix, (left, bottom, right, top) = _matrix(text, index), box
    for _ in range(round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) % 4):
        left, bottom, right, top = bottom, -right, top, -left
    return left, bottom, right, top


def _size_and_height(text: Any, index: int) -> tuple[float, float]:
    matrix, (x, y) = _matrix(text, index), _origin(text, index)
    size = abs(pdfium.FPDFText_GetFontSize(text, index)) * math.hypot(matrix.c, matrix.d)
    return round(size, 1), upright((x, y, x, y), text, index)[1]


def _stays_on_line(line: _Printed, text: Any, index: int) -> bool:
    """PDFium also breaks a line where the words go up or down a little, as in "1st". This mends it."""
    if (
        not line.text.endswith("\r\n")
        or abs(_size_and_height(text, index)[1] - line.height) >= line.size * 0.6
    ):
        return False
    last, first = (upright(text.get_charbox(at, loose=True), text, index) for at in (index - 3, index))
    gap = first[0] - last[2]
    if gap < -line.size:
        return False
    line.text = line.text[:-2] + _ZERO_WIDTH + (" " if gap > line.size / 6 else _ZERO_WIDTH)
    return True


def _is_note_mark(line: _Printed, text: Any, index: int) -> bool:
    """A small raised digit after a word. After a number it is a power."""
    if not line.size or line.text.rstrip(_ZERO_WIDTH)[-1:].isdigit():
        return False
    size, height = _size_and_height(text, index)
    return size < line.size * _RAISED_SIZE and height > line.height + size / 5


def _measure(line: _Printed, page: Any, text: Any, index: int) -> None:
    font = ctypes.create_string_buffer(200)
    pdfium.FPDFText_GetFontInfo(text, index, font, len(font), None)
    size, height = _size_and_height(text, index)
    line.bold &= b"bold" in font.value.lower()
    if size > line.size:
        _, bottom, _, top = upright(page.get_bbox(), text, index)
        margin = (top - bottom) * _MARGIN
        line.size, line.height = size, height
        line.zone = 0 if height > top - margin else 2 if height < bottom + margin else 1


def _body_size(pages: list[list[_Printed]]) -> float:
    sizes: Counter[float] = Counter()
    for page in pages:
        for line in page:
            sizes[line.size] += len(line.text)
    return sizes.most_common(1)[0][0]


def _without_margins(
    pages: list[list[_Printed]],
) -> tuple[list[list[_Printed]], list[_Printed], list[_Printed]]:
    """Running heads and feet cut sentences that cross pages. Each is kept once: it may name the edition."""
    body = _body_size(pages)

    def set_off(line: _Printed) -> bool:
        return line.size < body or (line.zone != 1 and line.size == body and not line.bold)

    def shape(line: _Printed) -> tuple[str, float, int]:
        """Lines that differ in a number, as "Step 2" and "Step 3" do, are alike only if it counts pages."""
        words = _NUMBER_OF_PAGE.sub("", line.text)
        if set_off(line):
            words = re.sub(r"^\d+ | \d+$", "", words)
        return words, line.size, round(line.height / 10)

    tops, bottoms, outermost = [], [], set[int]()
    for page in pages:
        ordered = sorted(page, key=lambda line: -line.height)
        outermost.update(map(id, ordered[:1] + ordered[-1:]))
        half = (len(ordered) + 1) // 2
        tops += ordered[:half][:2]
        bottoms += ordered[half:][-2:]
    repeats = Counter(map(shape, [*tops, *bottoms]))
    dropped, running = set(), [dict[object, _Printed](), dict[object, _Printed]()]
    for lines, found in zip((tops, bottoms), running, strict=True):
        for line in lines:
            repeated = repeats[shape(line)] > max(1, len(pages) / 2)
            in_margin = id(line) in outermost or set_off(line) or not line.text.isdigit()
            if in_margin and PAGE_NUMBER.fullmatch(line.text[:100]):
                dropped.add(id(line))
            elif repeated and (set_off(line) or not is_finished(line.text)):
                dropped.add(id(line))
                found.setdefault(shape(line), line)
    kept = [[line for line in page if id(line) not in dropped] for page in pages]
    return (kept, [*running[0].values()], [*running[1].values()]) if any(kept) else (pages, [], [])


def _parts(pages: list[list[_Printed]]) -> Iterator[TextLine | layout.Block]:
    body, sizes = _body_size(pages), {line.size for page in pages for line in page}
    larger = sorted((size for size in sizes if body and size > body * _HEADING_SIZE), reverse=True)
    levels = {size: level for level, size in enumerate(larger, 1)}
    gaps = sorted(
        gap
        for page in pages
        for above, below in pairwise(page)
        if (gap := above.height - below.height) >= body
    )
    # Not the smallest gap, which may be in a table or a footnote.
    leading = gaps[len(gaps) // 4] if gaps else 0
    for number, page in enumerate(pages, 1):
        if not page:
            # In the text, so that nobody takes the page for checked.
            note, start = Passage(), (number - 1) * PAGE_STRIDE
            note.add(f"(Page {number} has no text to read.)", start, start)
            yield layout.Block("prose", [note])
        for attached, lines in _stanzas(page, leading / (body or 1)):
            size = lines[0].size
            title = joined(line.passage for line in lines)
            # A large first paragraph, or a line with a drop capital, is prose that must be checked.
            if size in levels and not str(title).endswith(".") and len(str(title).split()) <= 12:
                yield layout.Block("heading", [title], level=levels[size])
                continue
            for line in lines:
                yield TextLine(
                    line.passage,
                    line.text,
                    attached or line is not lines[0],
                    bold=line.bold,
                )


def _stanzas(page: list[_Printed], spacing: float) -> list[tuple[bool, list[_Printed]]]:
    """Runs of close lines in one size, each with whether it is close to what is before it."""
    found = [(True, page[:1])] if page else []
    for above, below in pairwise(page):
        close = above.height - below.height <= spacing * max(above.size, below.size) * _PARAGRAPH_GAP
        if close and above.size == below.size:
            found[-1][1].append(below)
        else:
            found.append((close, [below]))
    return found


def _runs(passage: Passage, bold: bool = False) -> list[Run]:
    runs: list[Run] = []
    for character, start, end in zip(passage.characters, passage.starts, passage.ends, strict=True):
        plain = end == start + 1
        if plain and runs and runs[-1].end is None and runs[-1].start + len(runs[-1].text) == start:
            runs[-1] = runs[-1]._replace(text=runs[-1].text + character)
        else:
            runs.append(
                Run(character, start, None if plain else end, bold, f"page {start // PAGE_STRIDE + 1}")
            )
    return runs
