"""HTML: the prose of a page, with the place in the source of every word.

No parser says where each character of a text node stood. So the parser is given the bare tags, with each
stretch of text replaced by its offsets, and only builds the tree.
"""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from typing import Any

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag

from pegproof import limits
from pegproof.documents import refusals
from pegproof.documents.extract import LINE_BREAK, Extract, Run, is_grid
from pegproof.documents.hiding import Hiding, opens_comment
from pegproof.documents.markup import (
    BLOCK_TAGS,
    BOLD_TAGS,
    HEADING_TAGS,
    NOT_PROSE_TAGS,
    Markup,
    MarkupPair,
    Role,
)

# These are most of a saved page, and count towards no limit but the file's size.
_BULK = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style)(?=[\s>])(?![^<>]{0,500}/>).*?(?:</\1\s*>|\Z)|;base64,[\w+/=]*",
    re.I | re.S,
)
# WordPress's. A bare `[word]` is prose, unless a `[/word]` closes it.
_SHORTCODE = re.compile(r"\[(?P<end>/)?(?P<name>[a-z][\w-]*+)(?P<settings> ++[\w-]++=[^\][<>]*+)?\]")
_BLANK_LINE = re.compile(r"\n[^\S\n]*+\n")
_LINE_END = re.compile(rf"{_BLANK_LINE.pattern}|(?<!<br>)(?<!<br/>)(?<!<br />)\n")
_TAG = re.compile(
    r"""<(?P<name>[a-zA-Z][\w:.-]*+)(?:=\s*+"[^"]*+"|=\s*+'[^']*+'|[^<>])*+>"""
    r"|</(?P<closed>[a-zA-Z][\w:.-]*+)[^<>]*+>|<[!?][^<>]*+>|\0+"
)
_ENTITY_OR_TEXT = re.compile(r"(&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|\w{1,32})(?!\w);?)|&|[^&]+")
_ENDED_BY = {"li": {"li"}, "dt": {"dt", "dd"}, "dd": {"dt", "dd"}, "option": {"option"}, "tr": {"tr"}}
_ENDED_BY |= {"td": {"td", "th", "tr"}, "th": {"td", "th", "tr"}, "p": set(BLOCK_TAGS) - {"button"}}
_CONTAINERS = frozenset({"ul", "ol", "menu", "dl", "table"})
_LAYOUT = ["table", "ul", "ol", *HEADING_TAGS]


def extract(source: str, name: str, markup: Markup, *, fragment: bool) -> Extract:
    """Adds to `markup` each element that has an end tag. A `fragment` is a post's body, not a whole page."""
    bare = _BULK.sub(lambda bulk: "\0" * len(bulk[0]), source)
    refusals.check(len(bare) - bare.count("\0"), limits.HTML_CHARACTERS, "characters of HTML", name)
    refusals.check(bare.count("<") + bare.count("&"), limits.HTML_TAGS, "tags and entities", name)
    # The leading tag keeps Beautiful Soup from warning that short markup looks like a file name.
    soup = _Soup("<wbr>" + "".join(_skeleton(_without_shortcodes(bare), source, markup)), name)
    comments = [opener.find_parent("div") for opener in soup.find_all("a", comment=True)]
    for unread in (*soup.find_all(hidden=True), *filter(None, comments)):
        unread.clear()
        unread.name = "wbr"
    page = _Page(source, name, fragment)
    page.read(soup)
    return page.extract


def _without_shortcodes(bare: str) -> str:
    """Each is blanked out, but a caption's part it from the text round it. No offset changes."""
    closed = {code["name"] for code in _SHORTCODE.finditer(bare) if code["end"]}

    def masked(code: re.Match[str]) -> str:
        if code["name"] not in closed and not code["settings"]:
            return code[0]
        return ("<hr/>" if code["name"] == "caption" else "").ljust(len(code[0]), "\0")

    return _SHORTCODE.sub(masked, bare)


def _skeleton(bare: str, source: str, markup: Markup) -> Iterator[str]:
    styles = (bulk[0].partition(">")[2] for bulk in _BULK.finditer(source) if bulk[1] in ("style", "STYLE"))
    at, hiding = 0, Hiding(styles)
    unclosed: dict[str, list[re.Match[str]]] = {}
    for tag in _TAG.finditer(bare):
        yield f"[{at}:{tag.start()}]" * (at < tag.start()) + "\n" * source.count("\n", at, tag.end())
        at, name = tag.end(), (tag["name"] or tag["closed"] or "").lower()
        if tag["name"] and tag[0].endswith("/>"):
            yield f"<{name}/>"
        elif tag["name"]:
            unclosed.setdefault(name, []).append(tag)
            yield f"<{name}{' hidden' * hiding.hides(name, tag[0])}{' comment' * opens_comment(tag[0])}>"
        elif name:
            if unclosed.get(name):
                role: Role = "block" if name in BLOCK_TAGS else "link" if name == "a" else "emphasis"
                opening = unclosed[name].pop()
                markup.pairs.append(MarkupPair(*opening.span(), *tag.span(), role))
                if name == "a" and "href" in opening[0].lower():
                    markup.pinned.append((opening.end(), tag.start()))
            yield f"</{name}>"
    yield f"[{at}:{len(bare)}]"


class _Soup(BeautifulSoup):
    """Closes the elements whose end tags are optional, which Python's parser would nest, and limits depth."""

    def __init__(self, source: str, name: str) -> None:
        self._file = name
        super().__init__(source, "html.parser")

    def handle_starttag(self, name: str, *args: Any, **kwargs: Any) -> Tag | None:
        if name in BLOCK_TAGS or name in _ENDED_BY:
            for tag in self.tagStack[::-1]:
                if tag.name in _CONTAINERS:
                    break
                if name in _ENDED_BY.get(tag.name, ()):
                    self.handle_endtag(tag.name)
        refusals.check_depth(len(self.tagStack), self._file, kwargs.get("sourceline") or 0)
        return super().handle_starttag(name, *args, **kwargs)


class _Page:
    def __init__(self, source: str, name: str, fragment: bool) -> None:
        self.extract, self._source, self._fragment = Extract(name), source, fragment
        self._runs: list[Run] = []

    def read(self, parent: Tag, level: int = 0, item: int = 0, bold: bool = False) -> None:
        """Write the blocks within an element. What it ends with is left to join what follows."""
        for child in parent.children:
            if not isinstance(child, Tag) or child.name == "br" or child.name in NOT_PROSE_TAGS:
                self._runs += self._words(child, bold)
                continue
            inner_bold = bold or child.name in BOLD_TAGS
            if child.name not in BLOCK_TAGS:
                self.read(child, level, item, inner_bold)
                continue
            self._flush(level, item)
            if child.name == "table" and self._is_data(child):
                self._table(child)
            else:
                inner = (
                    int(child.name[1]) if child.name in HEADING_TAGS else level,
                    item + (child.name == "li"),
                )
                self.read(child, *inner, inner_bold)
                self._flush(*inner)
        if parent.parent is None:
            self._flush(level, item)

    def _flush(self, level: int, item: int) -> None:
        self.extract.paragraph(self._runs, level=level, item=item)
        self._runs = []

    def _table(self, table: Tag) -> None:
        for caption in table.find_all("caption"):
            self.extract.paragraph(list(self._words(caption, False)))
        rows = [row.find_all(["td", "th"], recursive=False) for row in table.find_all("tr")]
        headed = all(cell.name == "th" for cell in rows[0])
        self.extract.table([[list(self._words(cell, False)) for cell in row] for row in rows], headed=headed)

    def _words(self, node: object, bold: bool) -> Iterator[Run]:
        if isinstance(node, Tag):
            if node.name == "br" or node.name in BLOCK_TAGS:
                yield LINE_BREAK
            for child in () if node.name in NOT_PROSE_TAGS else node.children:
                yield from self._words(child, bold)
            if node.name in BLOCK_TAGS:
                yield LINE_BREAK
        elif isinstance(node, NavigableString):
            breaks = self._breaks_in(node)
            for first, last in re.findall(r"\[(\d+):(\d+)\]", node):
                start, end = int(first), int(last)
                for found in breaks.finditer(self._source, start, end) if breaks else ():
                    yield from self._text(start, found.start(), bold)
                    yield from [LINE_BREAK] * found[0].count("\n")
                    start = found.end()
                yield from self._text(start, end, bold)

    def _breaks_in(self, node: NavigableString) -> re.Pattern[str] | None:
        """A blog's editor saves no `<p>` or `<br>`: WordPress makes them from the line ends, as here."""
        blocks = {parent.name for parent in node.parents} & BLOCK_TAGS if self._fragment else {"p"}
        if not blocks.isdisjoint({"p", "table", *HEADING_TAGS}):
            return None
        return _BLANK_LINE if blocks else _LINE_END

    def _text(self, start: int, end: int, bold: bool) -> Iterator[Run]:
        for piece in _ENTITY_OR_TEXT.finditer(self._source, start, end):
            words = html.unescape(piece[0]) if piece[1] else piece[0]
            yield Run(words, piece.start(), None if words == piece[0] else piece.end(), bold)

    def _is_data(self, table: Tag) -> bool:
        """Whether a table is a grid of facts, not the frame of a page, and has no words outside its cells."""

        def letters(tag: Tag) -> int:
            return sum(len(run.text.strip()) for run in self._words(tag, False))

        if table.find(_LAYOUT) or not table.find("tr"):
            return False
        cells = [cell for row in table.find_all("tr") for cell in row.find_all(["td", "th"], recursive=False)]
        if any(cell.find("tr") for cell in cells) or not is_grid([[*self._words(c, False)] for c in cells]):
            return False
        return sum(map(letters, [*cells, *table.find_all("caption")])) == letters(table)
