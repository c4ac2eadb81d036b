"""The words within a Markdown block, and where each stands in the source.

markdown-it gives no positions inside a block. Its rules for links, images and tags are therefore wrapped
to note what they hide, and the words that it returns are looked up, in order, in what is left.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, html_inline, image, link
from markdown_it.token import Token

from pegproof import limits
from pegproof.documents.hiding import Hiding
from pegproof.documents.markup import (
    BLOCK_TAGS,
    BOLD_TAGS,
    HEADING_TAGS,
    NOT_PROSE_TAGS,
    Markup,
    MarkupPair,
    Role,
)
from pegproof.documents.passage import Passage, has_words
from pegproof.documents.splitting import split

_Rule = Callable[[StateInline, bool], bool]
_TAG = re.compile(r"<(/?)([a-zA-Z]\w*)")
# markdown-it takes quadratic time within a block, so a long one is read in pieces of whole sentences.
_PIECE = re.compile(
    rf".{{1000,{limits.SENTENCE_CHARACTERS}}}?[.!?]\s|.{{1,{2 * limits.SENTENCE_CHARACTERS}}}", re.S
)
_DEEPEST_BRACKETS = 5
_EMPTY_ELEMENTS = ("img", "br", "hr", "input", "wbr")


@dataclass
class Stretch:
    """The words up to a line break. `apart` says that a block-level tag stands before them."""

    body: Passage = field(default_factory=Passage)
    apart: bool = False
    bold: bool = True
    in_item: bool = False


def parser() -> MarkdownIt:
    reader = MarkdownIt("commonmark", {"maxNesting": _DEEPEST_BRACKETS}).enable("strikethrough")
    for rule in (link, image, html_inline):
        reader.inline.ruler.at(rule.__name__, _noting(rule))
    return reader


def stretches(
    reader: MarkdownIt, env: dict[str, Any], content: str, places: Sequence[int], markup: Markup
) -> list[Stretch]:
    """`places` gives the source offset of each character of `content`. Its pairs are added to `markup`."""
    words = _Words(markup)
    for piece in _PIECE.finditer(content):
        hidden: list[tuple[int, int]] = []
        env.update(source=piece[0], hidden=hidden)
        tokens = reader.inline.parse(env["source"], reader, env, [])
        words.read(tokens, _Source(piece[0], hidden, places[piece.start() : piece.end()]))
    for stretch in words.found:
        stretch.body = stretch.body.cut(0)
    return [stretch for stretch in words.found if stretch.body]


def _noting(rule: _Rule) -> _Rule:
    def noted(state: StateInline, silent: bool) -> bool:
        first = state.pos
        if not rule(state, silent):
            return False
        if not silent and state.src is state.env["source"]:
            if rule is link:
                first = state.md.helpers.parseLinkLabel(state, first, True)
            state.env["hidden"].append((first, state.pos))
        return True

    return noted


class _Source:
    """A cursor over one piece of Markdown, which steps past whatever the piece hides."""

    def __init__(self, text: str, hidden: list[tuple[int, int]], places: Sequence[int]) -> None:
        masked = list(text)
        for first, last in hidden:
            masked[first:last] = "\0" * (last - first)
        self._shown, self._places, self._at = "".join(masked), places, 0
        self._link_ends = iter([(first, last) for first, last in hidden if text[first] == "]"])

    def find(self, spelling: str) -> tuple[int, int]:
        """The source offsets of the next `spelling`, or of the cursor if there is none."""
        first = -1 if spelling.isspace() else self._shown.find(spelling, self._at)
        if first < 0:
            return self._offset(), self._offset()
        self._at = first + len(spelling)
        return self._places[first], self._offset()

    def find_markup(self, token: Token) -> tuple[int, int]:
        if token.markup == "autolink":
            return self.find("<" if token.nesting > 0 else ">")
        if token.type == "link_close":
            first, self._at = next(self._link_ends, (self._at, self._at))
            return self._places[first] if first < self._at else self._offset(), self._offset()
        return self.find(token.markup or "[")

    def _offset(self) -> int:
        return self._places[self._at - 1] + 1 if self._at else self._places[0]


class _Words:
    def __init__(self, markup: Markup) -> None:
        self.found, self._markup = [Stretch()], markup
        self._bold = 0
        self._unread = ""
        self._in_link = False

    def read(self, tokens: list[Token], source: _Source) -> None:
        opened: list[tuple[Passage, int, tuple[int, int]]] = []
        for token in _with_code_spans(tokens):
            body = self.found[-1].body
            if token.type in ("softbreak", "hardbreak"):
                self.found.append(Stretch(in_item=self.found[-1].in_item))
            elif token.type == "html_inline":
                self._tag(token.content)
            elif token.type == "text":
                for word in re.findall(r"\S+|\s+", token.content):
                    self._add(word, *source.find(word))
            elif token.type == "text_special":
                self._add(token.content, *source.find(token.markup))
            elif token.nesting > 0:
                opened.append((body, len(body), source.find_markup(token)))
                self._tag(f"<{token.tag}>")
            elif token.nesting < 0 and opened:
                first_body, first, opening = opened.pop()
                closing = source.find_markup(token)
                self._pair(
                    first_body, first, MarkupPair(*opening, *closing, _role(token, closing[1] - closing[0]))
                )
                self._tag(f"</{token.tag}>")

    def _pair(self, first_body: Passage, first: int, pair: MarkupPair) -> None:
        """Widen a pair's words over its markup, so that replacing their sentence leaves no half of it."""
        last_body = self.found[-1].body
        if first >= len(first_body) or not last_body:
            return
        self._markup.pairs.append(pair)
        inside = "".join(first_body.characters[first:])
        if first_body is not last_body:
            inside += f" {last_body}"
        if len(split(inside)) == 1:
            self._markup.wider_starts[first_body.starts[first]] = pair.start
            self._markup.wider_ends[last_body.ends[-1]] = pair.end

    def _add(self, text: str, start: int, end: int) -> None:
        if self._unread:
            return
        stretch = self.found[-1]
        if self._in_link:
            self._markup.pinned.append((start, end))
        if end - start == len(text):
            stretch.body.copy_from(text, start)
        else:
            stretch.body.add(text, start, end)
        stretch.bold &= self._bold > 0 or not has_words(text)

    def _tag(self, source: str) -> None:
        if not (tag := _TAG.match(source)):
            return
        closing, name = bool(tag[1]), tag[2].lower()
        if self._unread:
            self._unread = "" if closing and name == self._unread else self._unread
        elif name == "a":
            self._in_link = not closing
        elif name in NOT_PROSE_TAGS or (name not in _EMPTY_ELEMENTS and Hiding().hides(name, source)):
            self._unread = "" if closing or source.endswith("/>") else name
        elif name in BLOCK_TAGS or name == "br":
            self.found.append(Stretch(apart=name != "br", in_item=name == "li" and not closing))
        if name in BOLD_TAGS or name in HEADING_TAGS:
            self._bold = max(0, self._bold + (-1 if closing else 1))


def _with_code_spans(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        if token.type == "code_inline":
            yield Token("code_open", "code", 1, markup=token.markup)
            yield Token("text", "", 0, content=token.content)
            yield Token("code_close", "code", -1, markup=token.markup)
        else:
            yield token


def _role(closing: Token, length: int) -> Role:
    if closing.type == "link_close":
        # An autolink, or a link that is looked up by its words, ends in ">", "]" or "][]".
        return "link" if length > len("][]") else "fixed"
    return "code" if closing.type == "code_close" else "emphasis"
