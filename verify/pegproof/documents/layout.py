"""The blocks of a document, with the headings that nothing marks."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from pegproof.documents.document import Kind
from pegproof.documents.passage import Passage, clean, has_words
from pegproof.documents.splitting import is_statement, is_title
from pegproof.documents.wrapping import BULLET, TextLine, Unwrapper, without_bullet

_BELOW_MARKED_HEADINGS = 7
_LABEL_WORDS = 4


@dataclass
class Block:
    """A heading, paragraph, list item or table row. Only a row has more than one cell.

    A heading with no cell ends every section.
    """

    kind: Kind
    cells: list[Passage]
    level: int = 0
    columns: tuple[str, ...] = ()
    bold: bool = False
    attached: bool = False
    numbered: bool = False
    indent: int = 0
    is_row: bool = False
    guessed: bool = False


def blocks(parts: Iterable[TextLine | Block], *, even: bool = True) -> list[Block]:
    """Lines joined into paragraphs, among the blocks that the format itself marks."""
    ready = [without_bullet(part) if isinstance(part, TextLine) else part for part in parts]
    unwrapper = Unwrapper([part for part in ready if isinstance(part, TextLine)], even=even)
    found: list[Block] = []
    for _, group in groupby(ready, type):
        run = list(group)
        found += (part for part in run if isinstance(part, Block))
        for lines in unwrapper.paragraphs([part for part in run if isinstance(part, TextLine)]):
            kind: Kind = "item" if lines[0].marker or lines[0].in_item else "prose"
            bold = all(line.bold for line in lines)
            numbered = any(map(str.isdecimal, lines[0].marker.characters))
            cells = [unwrapper.join(lines)]
            attached, indent = lines[0].attached, lines[0].indent
            found.append(Block(kind, cells, bold=bold, attached=attached, numbered=numbered, indent=indent))
    return [block for block in found if not block.cells or any(has_words(c.characters) for c in block.cells)]


class TableReader:
    """Turns rows into blocks. The head row's cells head their columns, unless they are prose."""

    def __init__(self) -> None:
        self._columns: tuple[str, ...] | None = None

    def row(self, cells: list[Passage], *, head: bool = False) -> Block:
        """A first row that is not marked as the `head` may name the columns, but is read like the rest."""
        texts = tuple(map(str, cells))
        if self._columns is not None or not any(texts):
            return Block("item", cells, columns=self._columns or (), is_row=True)
        # "Players | 2 to 4" is a fact, wherever it stands.
        valued = any(text[:1].isdigit() for text in texts) and (len(texts) == 2 or not head)
        self._columns = texts if not valued and all(is_title(text) for text in texts if text) else ()
        return Block("heading" if head and self._columns else "item", cells, is_row=True)


def with_headings(blocks: list[Block]) -> list[Block]:
    """Short, unpunctuated paragraphs become headings; only bold ones, where the writer marks headings."""
    unmarked = sum(block.level > 0 for block in blocks if block.cells) <= 1

    listed = {
        id(block) for pair in pairwise(blocks) if pair[0].numbered and pair[1].numbered for block in pair
    }

    def could_be(block: Block) -> bool:
        # "3. Common mistakes" heads a section if no other numbered line is next to it.
        alone = block.kind == "prose" or (block.numbered and id(block) not in listed and not is_long(block))
        return alone and (unmarked or block.bold) and is_title(str(block.cells[0]))

    def is_long(block: Block) -> bool:
        return not block.bold and block.cells[0].characters.count(" ") >= _LABEL_WORDS

    result: list[Block] = []
    for candidates, group in groupby(blocks, could_be):
        run = list(group)
        if candidates and len(result) + len(run) < len(blocks):
            longs = list(map(is_long, run))
            # At the top they are titles. Further down, several long ones are rules that lack bullets.
            terse = any(map(operator.and_, longs, longs[1:])) and sum(longs) > (1 if result else 2)
            run = [
                block
                if (terse and is_long(block)) or is_statement(str(block.cells[0]))
                else replace(block, kind="heading", level=_BELOW_MARKED_HEADINGS, guessed=True)
                for block in run
            ]
        result += run
    return result


_UNDERLINE = re.compile(r"={3,}|-{3,}")
_CELLS = {"|": re.compile(r"[^|]+"), "\t": re.compile(r"[^\t]+")}


def plain_parts(text: str) -> Iterator[TextLine | Block]:
    """The lines and table rows of plain text, as typed or as copied from a web page."""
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
