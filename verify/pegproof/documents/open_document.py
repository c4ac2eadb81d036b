"""OpenDocument text (.odt): the body, tables, text boxes, notes, headers and footers, as they are shown."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterator
from typing import Any

import odfdo

from pegproof import limits
from pegproof.documents import refusals
from pegproof.documents.extract import LINE_BREAK, PAGE_NUMBER, Extract, Run, is_grid
from pegproof.errors import InputError

Element = Any  # odfdo's own types say little
_KIND = "LibreOffice file"
_UNREAD = frozenset(
    {
        *("text:tracked-changes", "office:annotation", "text:table-of-content", "text:note-citation"),
        *("text:hidden-text", "text:number", "svg:title", "svg:desc", "office:binary-data", "text:script"),
    }
)
_APART = ("text:note", "draw:frame", "draw:custom-shape")
_SPACES = ("text:s", "text:tab")
_LOOKS = ("text:display", "style:text-line-through-style", "fo:font-weight")


def extract(data: bytes, name: str) -> Extract:
    try:
        _check_size(data, name)
        return _Reader(odfdo.Document(io.BytesIO(data)), name).extract
    except InputError:
        raise
    except Exception:  # zipfile, zlib, lxml and odfdo each fail in their own way
        raise refusals.damaged(_KIND, name) from None


def _check_size(data: bytes, name: str) -> None:
    refusals.check(data.count(b"PK\1\2"), limits.WORD_PARTS, "parts", name)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        size = sum(member.file_size for member in members)
        refusals.check(size, limits.DOCUMENT_UNZIPPED_BYTES, "bytes", name, of="the unzipped file")
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
            raise refusals.damaged(_KIND, name)
        # Reading to just past the stated size shows up a part that is larger than it claims.
        parts = {member.filename: archive.open(member).read(member.file_size + 1) for member in members}
    if b"encryption-data" in parts["META-INF/manifest.xml"]:
        raise refusals.encrypted(_KIND, name)
    nodes = sum(part.count(b"<") + part.count(b"=") for path, part in parts.items() if path.endswith(".xml"))
    refusals.check(nodes, limits.WORD_NODES, "tags and attributes", name)


class _Reader:
    def __init__(self, document: Any, name: str) -> None:
        self.extract, self._name = Extract(name), name
        self._region, self._notes = "", list[Element]()
        content, shared = document.content.root, document.styles.root
        self._styles = {
            (style.get_attribute("style:family"), style.get_attribute("style:name")): style
            for root in (shared, content)
            for style in root.get_elements("//style:style")
        }
        self._blocks(document.body, 0, 0)
        margins = shared.get_elements("//style:master-page/*[not(@style:display='false')]")
        for region, roots in (("in a note or box", self._notes), ("in the header or footer", margins)):
            self._region = region
            if any(root.get_elements(".//text:p") for root in roots):
                self.extract.set_apart()
            for root in roots:
                self._blocks(root, 0, 0)

    def _blocks(self, parent: Element, item: int, depth: int) -> None:
        refusals.check_depth(depth, self._name)
        for child in parent.children:
            if child.tag in _UNREAD or child.get_attribute("text:display") == "none":
                continue
            if child.tag in ("text:p", "text:h"):
                runs = list(self._runs(child, {}, depth))
                level = int(child.get_attribute("text:outline-level") or 1) if child.tag == "text:h" else 0
                if not (self._region and PAGE_NUMBER.fullmatch("".join(run.text for run in runs))):
                    self.extract.paragraph(runs, level=level, item=item)
            elif not (child.tag == "table:table" and self._table(child, depth)):
                self._blocks(child, item + (child.tag == "text:list"), depth + 1)

    def _table(self, table: Element, depth: int) -> bool:
        """False if it only lays out a page, so that its cells are ordinary text."""
        notes = len(self._notes)
        rows = [
            [self._cell(cell, depth) for cell in row.get_elements("table:table-cell")]
            for row in table.get_elements("table:table-row|*/table:table-row")
        ]
        if table.get_elements(".//table:table") or not is_grid([cell for row in rows for cell in row]):
            del self._notes[notes:]
            return False
        bold = all(run.bold for row in rows[:1] for cell in row for run in cell if run.text.strip())
        self.extract.table(rows, headed=bold or bool(table.get_elements("table:table-header-rows")))
        return True

    def _cell(self, cell: Element, depth: int) -> list[Run]:
        own = "*[self::text:p or self::text:h]"
        paragraphs = cell.get_elements(f"{own}|text:list//text:list-item/{own}|text:section/{own}")
        return [run for found in paragraphs for run in (LINE_BREAK, *self._runs(found, {}, depth))][1:]

    def _runs(self, element: Element, around: dict[str, str], depth: int) -> Iterator[Run]:
        refusals.check_depth(depth, self._name)
        look = around | self._look(element)
        shown = look.get(_LOOKS[0]) != "none" and look.get(_LOOKS[1], "none") == "none"

        def words(text: str | None) -> list[Run]:
            bold = look.get(_LOOKS[2]) == "bold"
            return [Run(text, bold=bold, region=self._region)] if text and shown else []

        yield from words(element.text)
        for child in element.children:
            if child.tag in _APART:
                self._notes += [child] * shown
            elif child.tag == "text:line-break":
                yield LINE_BREAK
            elif child.tag in _SPACES:
                yield from words(" ")
            elif child.tag not in _UNREAD:
                yield from self._runs(child, look, depth + 1)
            yield from words(child.tail)

    def _look(self, element: Element) -> dict[str, str]:
        """What its style says, or the styles that it is based on."""
        family = "paragraph" if element.tag in ("text:p", "text:h") else "text"
        name, look = element.get_attribute("text:style-name"), dict[str, str]()
        for _ in range(limits.DOCUMENT_DEPTH):
            if (style := self._styles.get((family, name))) is None:
                break
            for properties in style.get_elements("style:text-properties"):
                look = {key: value for key in _LOOKS if (value := properties.get_attribute(key))} | look
            name = style.get_attribute("style:parent-style-name")
        return look
