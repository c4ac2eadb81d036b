"""Plain text, as typed or as copied from a web page."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pegproof.documents.layout import Block, TableReader
from pegproof.documents.passage import Passage, clean, has_words
from pegproof.documents.wrapping import BULLET, TextLine

_UNDERLINE = re.compile(r"={3,}|-{3,}")
_CELLS = {"|": re.compile(r"[^|]+"), "\t": re.compile(r"[^\t]+")}


def parts(text: str) -> Iterator[TextLine | Block]:
    lines = text.split("\n")
    start, attached, table = 0, False, TableReader()
    for raw, following in zip(lines, [*lines[1:], ""], strict=True):
        if not has_words(raw):
            attached, table = False, table if raw.strip() else TableReader()
        elif cells := _cells(raw, start):
            yield table.row(cells)
        else:
            underlined = bool(_UNDERLINE.fullmatch(following.strip()))
            yield TextLine(Passage().copy_from(raw, start).cut(0), raw.rstrip(), attached, bold=underlined)
            attached, table = True, TableReader()
        start += len(raw) + 1


def _cells(raw: str, start: int) -> list[Passage]:
    """The cells of a line that is a table row: a copied table has tabs, and a typed one has bars."""
    separator = "|" if raw.lstrip().startswith("|") else "\t"
    found = [cell for cell in _CELLS[separator].finditer(raw) if cell[0].strip()]
    if separator == "\t" and (len(found) < 2 or BULLET.fullmatch(clean(found[0][0]).strip())):
        return []
    return [Passage().copy_from(cell[0], start + cell.start()).cut(0) for cell in found]
