"""The blocks of Markdown. markdown-it finds them; this finds where they stand in the source."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from pegproof import limits
from pegproof.documents import inline, refusals
from pegproof.documents.extract import APART
from pegproof.documents.front_matter import without_front_matter
from pegproof.documents.layout import Block, TableReader
from pegproof.documents.markup import Markup
from pegproof.documents.outline import line_starts
from pegproof.documents.passage import Passage, joined
from pegproof.documents.wrapping import TextLine

# A deep indent of such spaces is kept: made ordinary, it would turn a paragraph into code.
_ODD_SPACE = re.compile(r"^([^\S\n]{4,}+(?=\S))|[^\S\n\t ]", re.M)
_NOTE_MARK = re.compile(r"(?<!\\)\[\^\w{1,30}\]:?|\A\[![A-Z]{1,30}\]")
_ZERO_WIDTH = "\u200b"
_UNREAD = re.compile(
    r"(?<=\()data:[\w/+-]{1,40};base64,[\w+/=]*|<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1>|\Z)",
    re.I | re.S,
)


def parts(text: str, name: str, markup: Markup, *, indented_code: bool) -> Iterator[TextLine | Block]:
    """Without `indented_code`, indented lines are prose: the file only looks like Markdown."""
    text = without_front_matter(text)
    refusals.check(text.count("|"), limits.MARKDOWN_CELLS, "table cells", name)
    text = _ODD_SPACE.sub(lambda space: space[1] or " ", text)
    parser = MarkdownIt("commonmark", {"maxNesting": limits.DOCUMENT_DEPTH + 3}).enable("table")
    parser.disable(["inline", *([] if indented_code else ["code"])])
    reader = _Reader(text, name, markup)
    parser.block.ruler.before("table", "limits", reader.guard)
    return reader.parts(parser.parse(text, reader.env))


def _blank(match: re.Match[str]) -> str:
    return re.sub(".+", lambda line: " " * len(line[0]), match[0])


class _Reader:
    def __init__(self, text: str, name: str, markup: Markup) -> None:
        self.env: dict[str, Any] = {}
        self._text, self._name, self._markup = text, name, markup
        self._starts = [*line_starts(text), len(text) + 1]
        self._inline = inline.parser()
        self._cursor = 0
        self._last_line = -2
        self._marker = Passage()

    def guard(self, state: Any, line: int, _last: int, _silent: bool) -> bool:
        """A rule that matches nothing. markdown-it would drop what is too deep in silence."""
        refusals.check_depth(state.level, self._name, line + 1)
        refusals.check(len(state.tokens), limits.MARKDOWN_TOKENS, "pieces of markup", self._name, line + 1)
        return False

    def parts(self, tokens: list[Token]) -> Iterator[TextLine | Block]:
        items, table, head = 0, TableReader(), False
        cells: list[Passage] = []
        for before, token in zip([Token("", "", 0), *tokens], tokens, strict=False):
            if token.map:
                self._cursor = max(self._cursor, self._starts[token.map[0]])
            match token.type, before.type:
                case "list_item_open", _:
                    items += 1
                    sign = token.info + token.markup
                    self._marker = Passage().copy_from(sign, self._take(sign))
                case "list_item_close", _:
                    items -= 1
                    if self._marker:
                        yield self._line(inline.Stretch(), in_item=False)
                case "inline", "heading_open":
                    yield from self._heading(token, before)
                case "html_block", _ if token.content.strip() == APART:
                    yield Block("heading", [], level=1)
                case ("inline", "paragraph_open") | ("html_block", _):
                    yield from (self._line(stretch, in_item=items > 0) for stretch in self._stretches(token))
                case "inline", _:
                    cells.append(joined(stretch.body for stretch in self._stretches(token)))
                case "tr_close", _:
                    yield table.row(cells, head=head)
                    cells, head = [], False
                case "table_open", _:
                    table, head, self._marker = TableReader(), True, Passage()

    def _heading(self, token: Token, opening: Token) -> Iterator[TextLine | Block]:
        found = self._stretches(token)
        self._marker = Passage()
        # Dashes under several lines, or under a whole sentence, were meant as a rule across the page.
        if opening.markup in "-=" and (len(found) > 1 or token.content.endswith(".")):
            yield from (self._line(stretch, in_item=False) for stretch in found)
        else:
            yield Block("heading", [joined(stretch.body for stretch in found)], level=int(opening.tag[1]))

    def _line(self, stretch: inline.Stretch, *, in_item: bool) -> TextLine:
        marker, self._marker = self._marker, Passage()
        number = bisect_right(self._starts, (stretch.body or marker).starts[0]) - 1
        first, last = self._starts[number : number + 2]
        raw = self._text[first : min(last, first + limits.SENTENCE_CHARACTERS)].rstrip()
        attached = number - self._last_line <= 1 and not stretch.apart
        self._last_line = number
        # An unindented line under an item is more often a paragraph of its own than the rest of the item.
        in_item = stretch.in_item or (in_item and raw.lstrip(">")[:1].isspace())
        return TextLine(stretch.body, raw, attached, marker, in_item, stretch.bold)

    def _stretches(self, token: Token) -> list[inline.Stretch]:
        places: list[int] = []
        for word in re.findall(r"\s+|[^\s|]+|\|", token.content):
            first = self._cursor if word.isspace() else self._take(word)
            places += [first] * len(word) if word.isspace() else range(first, first + len(word))

        def unless_mentioned(match: re.Match[str]) -> str:
            return _blank(match) if token.type == "html_block" or match[0][0] != "<" else match[0]

        content = _UNREAD.sub(unless_mentioned, token.content)
        # A footnote belongs to the character before its mark, as a link does to its words.
        noted = (places[mark.start() - 1] for mark in _NOTE_MARK.finditer(content) if mark.start())
        self._markup.pinned += [(place, place + 1) for place in noted]
        content = _NOTE_MARK.sub(lambda mark: _ZERO_WIDTH * len(mark[0]), content)
        return inline.stretches(self._inline, self.env, content, places, self._markup)

    def _take(self, word: str) -> int:
        first = max(self._text.find(word, self._cursor), self._cursor)
        self._cursor = first + len(word)
        return first
