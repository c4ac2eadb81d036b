"""A PDF with each finding highlighted, and a note on the highlight. Its pages are not rewritten."""

from __future__ import annotations

import ctypes
import io
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import groupby
from typing import Any

from pypdfium2 import PdfiumError
from pypdfium2 import raw as pdfium

from pegproof.documents import pdf_file
from pegproof.documents.formats import Parsed
from pegproof.documents.pdf import PAGE_STRIDE, Box, upright
from pegproof.documents.writing.corrections import AUTHOR, Comment, Correction
from pegproof.documents.writing.edits import places

_FAULT, _DOUBT = (255, 90, 70), (255, 215, 0)
_OPACITY = 115  # of 255


def annotated(
    data: bytes, parsed: Parsed, comments: Sequence[Comment], additions: Sequence[Correction]
) -> bytes:
    indices = range(len(parsed.passages) if additions else 0)
    starts = {index: found[0] for index in indices if (found := places(parsed, index, 0, 1))}
    readable = list(starts)
    for addition in additions if readable else ():
        # By place in the file, since a running foot comes last in the text but stands on the first page.
        before = [index for index in readable if index <= addition.index]
        index = max(before, key=starts.__getitem__, default=readable[0])
        side = "after" if index <= addition.index else "before"
        comments = [*comments, Comment(index, f"Add {side} this: {addition.words}", doubt=True)]
    by_page: dict[int, list[tuple[Comment, list[int]]]] = defaultdict(list)
    for comment in comments:
        offsets = [start for start, _ in places(parsed, comment.index)]
        for number, group in groupby(offsets, lambda offset: offset // PAGE_STRIDE):
            by_page[number].append((comment, [offset % PAGE_STRIDE for offset in group]))
    if not by_page:
        return data
    with pdf_file.opened(data, parsed.document.name) as document:
        for number, marks in by_page.items():
            with closing(document[number]) as page, closing(page.get_textpage()) as text:
                for comment, characters in marks:
                    _highlight(page, list(_lines(text, characters)), comment)
        result = io.BytesIO()
        # Appended, so that the original's bytes stay. But what PDFium appends to a cross-reference stream
        # is not valid, so such a file is written anew. Either way it keeps its protection.
        document.save(
            result, flags=pdfium.FPDF_INCREMENTAL if _has_xref_table(data) else pdfium.FPDF_NO_INCREMENTAL
        )
    return result.getvalue()


def _has_xref_table(data: bytes) -> bool:
    offsets = re.findall(rb"startxref\s+(\d{1,10})", data[-2048:])
    return bool(offsets) and data[int(offsets[-1]) :][:20].lstrip().startswith(b"xref")


def _lines(text: Any, characters: Sequence[int]) -> Iterator[Box]:
    """A box round the characters of each line."""
    line = text.get_charbox(characters[0], loose=True)
    for index in characters[1:]:
        box = text.get_charbox(index, loose=True)
        (_, bottom, _, top), (_, low, _, high) = upright(line, text, index), upright(box, text, index)
        if bottom <= (low + high) / 2 <= top:
            line = (*map(min, line[:2], box[:2]), *map(max, line[2:], box[2:]))
        else:
            yield line
            line = box
    yield line


def _highlight(page: Any, lines: Sequence[Box], comment: Comment) -> None:
    note = pdfium.FPDFPage_CreateAnnot(page, pdfium.FPDF_ANNOT_HIGHLIGHT)
    lefts, bottoms, rights, tops = zip(*lines, strict=True)
    colour = _DOUBT if comment.doubt else _FAULT
    done = [
        pdfium.FPDFAnnot_SetRect(note, pdfium.FS_RECTF(min(lefts), max(tops), max(rights), min(bottoms))),
        pdfium.FPDFAnnot_SetColor(note, pdfium.FPDFANNOT_COLORTYPE_Color, *colour, _OPACITY),
        pdfium.FPDFAnnot_SetFlags(note, pdfium.FPDF_ANNOT_FLAG_PRINT),
    ]
    for left, bottom, right, top in lines:
        corners = pdfium.FS_QUADPOINTSF(left, top, right, top, left, bottom, right, bottom)
        done.append(pdfium.FPDFAnnot_AppendAttachmentPoints(note, corners))
    for key, words in ((b"Contents", comment.text), (b"T", AUTHOR)):
        done.append(pdfium.FPDFAnnot_SetStringValue(note, key, _wide(words)))
    # Some viewers draw a highlight only from its appearance stream. PDFium puts the opacity in /GS.
    boxes = (f"{x:.2f} {y:.2f} {right - x:.2f} {top - y:.2f} re" for x, y, right, top in lines)
    drawing = f"/GS gs {' '.join(f'{part / 255:.2f}' for part in colour)} rg {' '.join(boxes)} f"
    done.append(pdfium.FPDFAnnot_SetAP(note, pdfium.FPDF_ANNOT_APPEARANCEMODE_NORMAL, _wide(drawing)))
    pdfium.FPDFPage_CloseAnnot(note)
    if not all(done):
        raise PdfiumError("the page takes no annotation")


def _wide(words: str) -> Any:
    buffer = ctypes.create_string_buffer((words + "\0").encode("utf-16-le", "replace"))
    return ctypes.cast(buffer, pdfium.FPDF_WIDESTRING)
