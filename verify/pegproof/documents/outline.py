"""From blocks to sentences, each under its headings."""

from __future__ import annotations

import re
import textwrap
import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from pegproof import limits
from pegproof.documents import refusals
from pegproof.documents.document import Sentence
from pegproof.documents.layout import Block
from pegproof.documents.markup import Markup
from pegproof.documents.passage import Passage, has_words
from pegproof.documents.splitting import split

_LEADS_IN = re.compile(r"(?::|\.\.\.|--|[–—]|\b(?:when|if|must|may|can|cannot|either))\Z")


def line_starts(text: str) -> list[int]:
    return [0, *(match.end() for match in re.finditer("\n", text))]


def line_finder(text: str) -> Callable[[int], int]:
    starts = line_starts(text)
    return lambda offset: bisect_right(starts, offset)


def sentences(
    blocks: Iterable[Block], name: str, line_at: Callable[[int], int], markup: Markup, *, flowing: bool
) -> Iterator[tuple[Sentence, Passage]]:
    """Each sentence, with the place of each of its characters.

    With `flowing`, lines of prose with no blank line between them are one paragraph, as in Markdown.
    """
    titles: dict[int, str] = {}
    number, last_kind = -1, ""
    lead_ins: list[tuple[int, str]] = []
    for block in blocks:
        if block.is_row or block.kind == "item":
            lead_ins = [(indent, words) for indent, words in lead_ins if indent < block.indent]
        else:
            lead_ins = []
        lead_in, text = lead_ins[-1][1] if lead_ins else "", ""
        row = tuple(map(str, block.cells)) if block.is_row else ()
        if not (flowing and block.attached and block.kind == last_kind == "prose"):
            number += 1
        last_kind = block.kind
        if block.level:
            titles = {level: title for level, title in titles.items() if level < block.level}
        for column, cell in enumerate(block.cells):
            headings = (*titles.values(), *filter(None, block.columns[column : column + 1]))
            whole = str(cell)
            for first, last in [(0, len(whole))] if block.kind == "heading" else split(whole):
                if not has_words(whole[first:last]):
                    continue
                start, end = cell.starts[first], cell.ends[last - 1]
                start, end = markup.wider_starts.get(start, start), markup.wider_ends.get(end, end)
                line = line_at(start)
                refusals.check(
                    last - first, limits.SENTENCE_CHARACTERS, "characters", name, line, of="this sentence"
                )
                text = unicodedata.normalize("NFC", whole[first:last])
                context = row, column, block.columns, lead_in, block.guessed
                sentence = Sentence(text, line, start, end, block.kind, number, headings, *context)
                yield sentence, cell.cut(first, last)
                if block.level:
                    titles[block.level] = text
        if _LEADS_IN.search(text) and not block.is_row:
            lead_ins.append((block.indent if block.kind == "item" else -1, text))


def placed(found: Iterable[Sentence], region_at: Callable[[int], str]) -> Iterator[Sentence]:
    """Each sentence with its page or other region, or else its paragraph under the nearest heading."""
    title, block, counts = "", -1, Counter[str]()
    for sentence in found:
        unit = "table row" if sentence.row else "list item" if sentence.kind == "item" else "paragraph"
        counts[unit] += sentence.block != block
        block = sentence.block
        if region := region_at(sentence.start):
            place = region
        elif sentence.kind == "heading" and not sentence.row:
            title, counts = textwrap.shorten(sentence.text, 50, placeholder="…"), Counter()
            place = f"heading “{title}”"
        else:
            place = f"under “{title}”, " * bool(title) + f"{unit} {counts[unit]}"
        yield replace(sentence, place=place)
