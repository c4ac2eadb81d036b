"""The mended document, from the original's bytes."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace

from pegproof import limits
from pegproof.documents import refusals
from pegproof.documents.formats import parse
from pegproof.documents.writing.comments import comments
from pegproof.documents.writing.corrections import Correction, offered_corrections
from pegproof.documents.writing.edits import edits, holds, moves_pinned
from pegproof.errors import InputError, Location
from pegproof.sheet.results import SheetReport

_UNWRITABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def fix_document(
    data: bytes,
    report: SheetReport,
    corrections: Iterable[Correction] | None = None,
    *,
    name: str | None = None,
) -> bytes:
    """The sheet in `data`, in its own format, with the corrections; by default, with all that are offered.

    `report` is about that sheet, or about its `Document.text`; `name` is then the original file's.
    """
    name = name or report.document.name
    parsed = parse(data, name)
    sentences = parsed.document.sentences
    if [each.text for each in sentences] != [each.sentence.text for each in report.sentences]:
        raise InputError("the report is about another text than this; check the sheet again", Location(name))
    replacements: dict[int, str] = {}
    additions: list[Correction] = []
    if corrections is None:
        # A report about `Document.text` has not seen the file's links.
        offered = offered_corrections(report)
        corrections = [made for made in offered if not moves_pinned(sentences[made.index], made.words)]
    for each in corrections:
        if each.index not in range(-each.adds, len(sentences)):
            raise InputError(f"there is no sentence {each.index} to correct", Location(name))
        refusals.check(len(each.words), limits.DOCUMENT_CHARACTERS, "characters", name, of="a correction")
        words = _UNWRITABLE.sub("", " ".join(each.words.split())).strip()
        if each.adds:
            additions += [replace(each, words=words)] if words else []
        elif words != sentences[each.index].text:
            replacements[each.index] = words
    additions.sort(key=lambda each: each.index)
    if parsed.document.format == "pdf":
        from pegproof.documents.writing import pdf

        return pdf.annotated(data, parsed, list(comments(report, replacements, changed=())), additions)
    if parsed.document.format == "docx":
        from pegproof.documents.writing import word

        changes = {index: words for index, words in replacements.items() if holds(parsed, index, words)}
        notes = list(comments(report, replacements, changed=changes))
        return word.tracked(data, parsed, edits(parsed, changes), notes, additions)
    from pegproof.documents.writing import text

    return text.spliced(data, parsed, edits(parsed, replacements), additions)
