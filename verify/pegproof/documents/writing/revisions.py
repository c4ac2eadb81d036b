"""WordprocessingML's tracked changes and comment ranges, for which python-docx has no interface."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from datetime import UTC, datetime
from itertools import count

from docx.oxml import OxmlElement
from docx.oxml.ns import qn

from pegproof.documents.word import FALLBACK
from pegproof.documents.word_package import Element
from pegproof.documents.writing.corrections import AUTHOR

_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_INSERTED = (qn("w:ins"), qn("w:moveTo"))
_CHANGES = tuple(
    map(qn, ("w:ins", "w:del", "w:moveFrom", "w:moveTo", "w:rPrChange", "w:pPrChange", "w:sectPr"))
)
_CONTENT = tuple(map(qn, ("w:t", "w:drawing", "w:pict", "w:object", "w:sym", "w:fldChar", "m:oMath")))
_CONTENT += (qn("w:footnoteReference"), qn("w:endnoteReference"), qn("w:sectPr"))
_WHEN_DELETED = {qn("w:t"): qn("w:delText"), qn("w:instrText"): qn("w:delInstrText")}


class Revisions:
    def __init__(self, roots: Iterable[Element]) -> None:
        taken = (element.get(qn("w:id"), "") for root in roots for element in root.iter("*"))
        # Far enough above the rest to leave room for the comments' own numbers.
        self._first = max((int(n) for n in taken if n.isdecimal() and len(n) < 10), default=0) + 100_000
        self._ids = count(self._first)
        self._marks: dict[Element, list[tuple[Element, Element, Element]]] = {}
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    def delete(self, run: Element) -> None:
        if run.getparent().tag == qn("w:del"):
            return
        previous = run.getprevious()
        if previous is None or previous.tag != qn("w:del") or not self._is_ours(previous):
            run.addprevious(previous := self._change("w:del"))
        previous.append(run)
        for child in list(run):
            child.tag = _WHEN_DELETED.get(child.tag, child.tag)

    def insert(self, words: str, model: Element, beside: Element, *, before: bool = False) -> Element:
        """`words`, with the look of the run `model`, after or before a run."""
        insertion = self._insertion(words, model)
        self._put([insertion], beside, before)
        return insertion

    def mark(self, first: Element, last: Element, comment: int) -> None:
        """Attach a comment to the runs from `first` to `last`, or to a whole paragraph."""
        start, end, reference = (
            OxmlElement(tag, {qn("w:id"): str(comment)})
            for tag in ("w:commentRangeStart", "w:commentRangeEnd", "w:commentReference")
        )
        run = OxmlElement("w:r")
        run.append(reference)
        if first.tag == qn("w:p"):
            first.insert(int(first.find(qn("w:pPr")) is not None), start)
            first.extend([end, run])
        else:
            self._put([start], first, True)
            self._put([end, run], last, False)
            self._marks.setdefault(paragraph_of(run), []).append((start, end, run))

    def paragraph(self, words: str, model: Element | None, after: Element | None, body: Element) -> Element:
        """A new paragraph like that of the run `model`, after a paragraph or a table, or else at the top."""
        new = OxmlElement("w:p")
        new.append(_look(None if model is None else paragraph_of(model), "w:pPr"))
        new.append(self._insertion(words, model))
        if after is None:
            body.insert(0, new)
        else:
            after.addnext(new)
        if after is None or after.tag != qn("w:p") or _is_followed(new):
            self._change_mark(new, "w:ins")
            return new
        # The last mark cannot be taken out again. So the new paragraph gets it, and the new mark goes before.
        former, own = self._change("w:pPrChange"), after.find(f"{qn('w:pPr')}/{qn('w:pPrChange')}")
        former.append(_look(after if own is None else own, "w:pPr"))
        for mark in former[0].findall(qn("w:rPr")):
            former[0].remove(mark)
        new[0].append(former)
        self._change_mark(after, "w:ins")
        return new

    def delete_if_empty(self, paragraph: Element) -> None:
        left = (
            element
            for element in paragraph.iter(*_CONTENT)
            if element.tag != qn("w:t") or (element.text or "").strip()
        )
        if _is_followed(paragraph) and all(
            next(element.iterancestors(qn("w:del")), None) is not None for element in left
        ):
            self._change_mark(paragraph, "w:del")
            # With a comment or its range left in it, LibreOffice gives the next paragraph its bullet.
            for start, end, run in self._marks.pop(paragraph, ()):
                start.getparent().remove(start)
                end.getparent().remove(end)
                self.delete(run)

    def drop_undone(self, root: Element) -> None:
        """Words that these changes both insert and delete."""
        for insertion in [
            element for element in root.iter(qn("w:ins")) if self._is_ours(element) and len(element)
        ]:
            insertion[:] = [child for child in insertion if child.tag != qn("w:del")]
            if not len(insertion):
                insertion.getparent().remove(insertion)

    def copy_to_fallbacks(self, root: Element) -> None:
        """A text box is stored twice, the second time for older programs. Both must have the changes."""
        for fallback in list(root.iter(FALLBACK)):
            boxes = list(fallback.getparent().iter(qn("w:txbxContent")))
            twins = list(fallback.iter(qn("w:txbxContent")))
            for box, twin in zip(boxes, twins, strict=False) if len(boxes) == 2 * len(twins) else ():
                if any(map(self._is_ours, box.iter(*_CHANGES))):
                    twin[:] = [deepcopy(child) for child in box]
                    for change in (element for element in twin.iter(*_CHANGES) if element.get(qn("w:id"))):
                        change.set(qn("w:id"), str(next(self._ids)))

    def _change_mark(self, paragraph: Element, tag: str) -> None:
        settings = paragraph.get_or_add_pPr()
        if (mark := settings.find(qn("w:rPr"))) is None:
            mark = settings.insert_element_before(OxmlElement("w:rPr"), "w:sectPr", "w:pPrChange")
        if mark.find(qn(tag)) is None:
            mark.insert(int(tag == "w:del" and mark.find(qn("w:ins")) is not None), self._change(tag))

    def _insertion(self, words: str, model: Element | None) -> Element:
        change, run = self._change("w:ins"), OxmlElement("w:r")
        text = OxmlElement("w:t", {_SPACE: "preserve"})
        text.text = words
        run.extend([_look(model, "w:rPr"), text])
        change.append(run)
        return change

    def _put(self, elements: Sequence[Element], beside: Element, before: bool) -> None:
        """Outside any change that the run is in. Another author's insertion is cut in two for it."""
        if beside.getparent().tag == qn("w:del"):
            self._put(elements, beside.getparent(), before)
            return
        if (parent := beside.getparent()).tag in _INSERTED:
            rest = [beside] * before + list(beside.itersiblings())
            if len(rest) < len(parent):
                before = False
                if rest:
                    parent.addnext(
                        parent.makeelement(parent.tag, {**parent.attrib, qn("w:id"): str(next(self._ids))})
                    )
                    parent.getnext().extend(rest)
            beside = parent
        at = beside.getparent().index(beside) + (not before)
        beside.getparent()[at:at] = elements

    def _is_ours(self, change: Element) -> bool:
        number = change.get(qn("w:id"), "")
        return change.get(qn("w:author")) == AUTHOR and number.isdecimal() and int(number[:12]) >= self._first

    def _change(self, tag: str) -> Element:
        return OxmlElement(
            tag, {qn("w:id"): str(next(self._ids)), qn("w:author"): AUTHOR, qn("w:date"): self._date}
        )


def split(text: Element, at: int) -> Element:
    """Cut a `w:t` in two, and return its second half."""
    tail = deepcopy(text)
    text.text, tail.text = text.text[:at], text.text[at:]
    for half in (text, tail):
        half.set(_SPACE, "preserve")
    text.addnext(tail)
    return tail


def own_run(node: Element) -> Element:
    """The run of a piece, cut so that it holds nothing else. An equation is its own run."""
    run = node.getparent()
    if run.tag != qn("w:r"):
        return node
    before = [sibling for sibling in node.itersiblings(preceding=True) if sibling.tag != qn("w:rPr")][::-1]
    for others, add in ((before, run.addprevious), (list(node.itersiblings()), run.addnext)):
        if others:
            twin = run.makeelement(run.tag, run.attrib)
            twin.extend([*map(deepcopy, run.findall(qn("w:rPr"))), *others])
            add(twin)
    return run


def paragraph_of(node: Element) -> Element:
    return next(node.iterancestors(qn("w:p")))


def link_of(run: Element) -> Element | None:
    """The hyperlink that a run is in, or the run that begins it if it is a field."""
    for field in _fields(paragraph_of(run)):
        if run in field and any(
            "HYPERLINK" in (instruction.text or "")
            for part in field
            for instruction in part.iter(qn("w:instrText"))
        ):
            return field[0]
    return next(run.iterancestors(qn("w:hyperlink")), None)


def is_whole_link(run: Element, deleted: Sequence[Element]) -> bool:
    """Whether a run is in a link that has no words but the `deleted` runs."""
    link = link_of(run)
    others = (
        other for other in paragraph_of(run).iter(qn("w:r")) if other not in deleted and _has_text(other)
    )
    return link is not None and all(link_of(other) is not link for other in others)


def emptied_fields(deleted: Sequence[Element]) -> Iterator[list[Element]]:
    """The runs of each field whose words are all deleted. Left in, it would write them again."""
    for paragraph in dict.fromkeys(map(paragraph_of, deleted)):
        for field in _fields(paragraph):
            words = [run for run in field if _has_text(run)]
            if words and all(run in deleted for run in words):
                yield [run for run in field if run.find(qn("w:commentReference")) is None]


def _fields(paragraph: Element) -> Iterator[list[Element]]:
    runs, begun = list(paragraph.iter(qn("w:r"))), []
    for at, run in enumerate(runs):
        for sign in run.iterchildren(qn("w:fldChar")):
            if sign.get(qn("w:fldCharType")) == "begin":
                begun.append(at)
            elif sign.get(qn("w:fldCharType")) == "end" and begun:
                yield runs[begun.pop() : at + 1]


def _has_text(run: Element) -> bool:
    return any(text.text for text in run.iterchildren(qn("w:t")))


def _look(model: Element | None, tag: str) -> Element:
    """A copy of a run's or a paragraph's settings, without its tracked changes or its section break."""
    found = None if model is None else model.find(qn(tag))
    look = OxmlElement(tag) if found is None else deepcopy(found)
    for change in list(look.iter(*_CHANGES)):
        change.getparent().remove(change)
    return look


def _is_followed(paragraph: Element) -> bool:
    return next(paragraph.itersiblings(qn("w:p"), qn("w:tbl"), qn("w:sdt")), None) is not None
