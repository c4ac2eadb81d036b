"""Word files: the body, text boxes, equations, notes, headers and footers, with tracked changes accepted."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from docx.oxml.ns import qn

from pegproof.documents import refusals
from pegproof.documents.extract import LINE_BREAK, PAGE_NUMBER, Extract, Run, is_grid
from pegproof.documents.markup import Markup
from pegproof.documents.passage import has_words
from pegproof.documents.word_package import Element, WordPackage
from pegproof.documents.word_styles import Styles, is_on, value

FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_UNREAD = frozenset({FALLBACK, *map(qn, ("w:del", "w:moveFrom", "w:pPr", "w:rPr", "w:sdtPr"))})
_SIGNS = {qn("w:tab"): " ", qn("w:ptab"): " ", qn("w:noBreakHyphen"): "-", qn("w:br"): "\n", qn("w:cr"): "\n"}
EQUATIONS = (qn("m:oMath"), qn("m:oMathPara"))
_BEFORE_IN_EQUATION = {qn("m:den"): "/", qn("m:sup"): "^", qn("m:sub"): "_", qn("m:rad"): "√"}
_NOT_PROSE = re.compile(r"toc \d|.*\b(?:code|preformatted)\b.*")


class Piece(NamedTuple):
    """An element that shows `text`. `start` counts the characters of the pieces before it."""

    start: int
    text: str
    element: Element


def extract(data: bytes, name: str, markup: Markup) -> Extract:
    """Pins in `markup` the words of each link and field."""
    package = WordPackage(data, name)
    reader = WordReader(package, name)
    fields = dict(found for root in package.roots for found in _in_fields(root))
    for start, text, node in reader.pieces:
        if node in fields:
            markup.pinned.append((start, start + len(text)))
            markup.generated += [(start, start + len(text))] if fields[node] else []
    return reader.extract


def _in_fields(root: Element) -> Iterator[tuple[Element, bool]]:
    """Each text in a link, a field or a bound content control, and whether Word would undo a change to it.

    A field that is written as runs can be deleted with its words, as a tracked change. The others cannot.
    """
    depth = 0
    for node in root.iter(qn("w:t"), qn("w:fldChar")):
        if node.tag == qn("w:fldChar"):
            depth = max(0, depth + {"begin": 1, "end": -1}.get(node.get(qn("w:fldCharType")), 0))
            continue
        holders = list(node.iterancestors(qn("w:hyperlink"), qn("w:fldSimple")))
        bindings = (control.find("{*}sdtPr/{*}dataBinding") for control in node.iterancestors(qn("w:sdt")))
        bound = any(binding is not None for binding in bindings)
        if depth or holders or bound:
            codes = (holder.get(qn("w:instr"), "HYPERLINK") for holder in holders)
            yield node, bound or not all("HYPERLINK" in code for code in codes)


class WordReader:
    def __init__(self, package: WordPackage, name: str) -> None:
        self.extract, self.styles = Extract(name), Styles(package.styles)
        self.pieces: list[Piece] = []
        self._package, self._name = package, name
        self._count = self._below_title = 0
        self._apart = False
        for region, roots in (
            ("in the header", self._margins("header")),
            ("", [package.body]),
            ("in the notes", [root for _, root in package.parts("footnotes", "endnotes")]),
            ("in the footer", self._margins("footer")),
        ):
            self._region = region
            for root in roots:
                self._read(root, 0)
            self._apart |= not self._region

    def _margins(self, kind: str) -> list[Element]:
        """The headers or footers that some page shows."""
        body, settings = self._package.body, [root for _, root in self._package.parts("settings")]
        unused = {
            "first": not any(is_on(value(section, "w:titlePg")) for section in body.iter(qn("w:sectPr"))),
            "even": not any(is_on(value(root, "w:evenAndOddHeaders")) for root in settings),
        }
        references = body.iter(qn(f"w:{kind}Reference"))
        shown = {
            reference.get(qn("r:id"))
            for reference in references
            if not unused.get(reference.get(qn("w:type")))
        }
        return [root for key, root in self._package.parts(kind) if key in shown]

    def _read(self, parent: Element, depth: int) -> None:
        refusals.check_depth(depth, self._name)
        runs: list[Run] = []
        boxes: list[Element] = []
        for child in parent:
            if child.tag == qn("w:p"):
                if not _NOT_PROSE.fullmatch(self.styles.name(child)):
                    runs += self._runs(child, child, depth, False, boxes)
                if not _runs_on(child):
                    self._paragraph(child, runs)
                    for box in boxes:
                        self._read(box, depth + 1)
                    runs, boxes = [], []
            elif child.tag == qn("w:altChunk"):
                # In the text, so that nobody takes it for checked.
                self._paragraph(child, [Run("(A file embedded here was not read.)", region=self._region)])
            elif child.tag in _UNREAD or _is_deleted_row(child):
                continue
            elif not (child.tag == qn("w:tbl") and self._grid(child, depth)):
                self._read(child, depth + 1)

    def _paragraph(self, paragraph: Element, runs: list[Run]) -> None:
        text = "".join(run.text for run in runs).strip()
        if not has_words(text) or (self._region and PAGE_NUMBER.fullmatch(text[:100])):
            return
        level = self.styles.level(paragraph)
        if self.styles.name(paragraph) == "title":
            level = self._below_title = 1
        elif level:
            level += self._below_title
        self._end_main_text()
        self.extract.paragraph(runs, level=0 if self._region else level, item=self.styles.depth(paragraph))

    def _end_main_text(self) -> None:
        if self._apart:
            self.extract.set_apart()
            self._apart = False

    def _grid(self, table: Element, depth: int) -> bool:
        """Write a table that is a grid of facts, and not the frame of a page; say whether it was."""
        if next(table.iterdescendants(qn("w:tbl"), qn("w:txbxContent")), None) is not None:
            return False
        before = len(self.pieces), self._count
        rows = [
            [self._cell(cell, depth) for cell in row.iter(qn("w:tc"))]
            for row in table.iter(qn("w:tr"))
            if not _is_deleted_row(row)
        ]
        if self._region or not rows or not is_grid([cell for row in rows for cell in row]):
            del self.pieces[before[0] :]
            self._count = before[1]
            return False
        bold = all(run.bold for cell in rows[0] for run in cell if run.text.strip())
        self.extract.table(rows, headed=bold or is_on(value(table, "w:tr", "w:trPr", "w:tblHeader")))
        return True

    def _cell(self, cell: Element, depth: int) -> list[Run]:
        runs: list[Run] = []
        for paragraph in cell.iter(qn("w:p")):
            runs += self._runs(paragraph, paragraph, depth, False, [])
            runs += [] if _runs_on(paragraph) else [LINE_BREAK]
        return runs

    def _runs(
        self, parent: Element, paragraph: Element, depth: int, bold: bool, boxes: list[Element]
    ) -> Iterator[Run]:
        refusals.check_depth(depth, self._name)
        for child in parent:
            if child.tag == qn("w:t"):
                yield self._run(child.text or "", child, bold)
            elif child.tag in _SIGNS:
                run = self._run(_SIGNS[child.tag], child, bold)
                yield LINE_BREAK if run.text == "\n" else run
            elif child.tag in EQUATIONS:
                yield self._run(self._equation(child, depth), child, bold)
            elif child.tag == qn("w:txbxContent"):
                boxes.append(child)
            elif child.tag == qn("w:r"):
                if not self.styles.hides(child, paragraph):
                    yield from self._runs(
                        child, paragraph, depth + 1, is_on(value(child, "w:rPr", "w:b")), boxes
                    )
            elif child.tag not in _UNREAD:
                yield from self._runs(child, paragraph, depth + 1, bold, boxes)

    def _run(self, text: str, element: Element, bold: bool) -> Run:
        start, self._count = self._count, self._count + len(text)
        if text:
            self.pieces.append(Piece(start, text, element))
        return Run(text, start, bold=bold, region=self._region)

    def _equation(self, element: Element, depth: int) -> str:
        """On one line, as `1/(n+2)`."""
        refusals.check_depth(depth, self._name)
        if element.tag == qn("m:t"):
            return str(element.text or "")
        parts = [self._equation(child, depth + 1) for child in element if child.tag not in _UNREAD]
        text = (" " if element.tag == qn("m:oMathPara") else "").join(filter(None, parts))
        if element.tag == qn("m:d"):
            first, last = (value(element, "m:dPr", end) for end in ("m:begChr", "m:endChr"))
            text = ", ".join(filter(None, parts))
            text = ("(" if first is None else first) + text + (")" if last is None else last)
        elif element.tag in (qn("m:num"), *_BEFORE_IN_EQUATION) and text and not text.isalnum():
            text = f"({text})"
        return text and _BEFORE_IN_EQUATION.get(element.tag, "") + text


def _runs_on(paragraph: Element) -> bool:
    """Whether its mark is deleted, which joins it to the next paragraph."""
    if all(value(paragraph, "w:pPr", "w:rPr", change) is None for change in ("w:del", "w:moveFrom")):
        return False
    following = next(paragraph.itersiblings(qn("w:p"), qn("w:tbl"), qn("w:sdt")), None)
    return following is not None and following.tag == qn("w:p")


def _is_deleted_row(element: Element) -> bool:
    return value(element, "w:trPr", "w:del") is not None
