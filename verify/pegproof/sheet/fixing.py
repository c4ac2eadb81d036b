"""From a report to the corrections and comments that are written into the sheet's own file."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import replace

from pegproof import limits
from pegproof.claims.reading import WRONG_OR_DOUBTED
from pegproof.documents import refusals
from pegproof.documents.formats import parse
from pegproof.documents.writing.corrections import Comment, Correction
from pegproof.documents.writing.edits import edits, holds, moves_pinned
from pegproof.errors import InputError, Location
from pegproof.sheet.results import CheckedSentence, SheetReport

_UNWRITABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def offered_corrections(report: SheetReport) -> tuple[Correction, ...]:
    """One for each wrong sentence that the report has other words for, or would delete."""
    return tuple(
        Correction(index, checked.replacement)
        for index, checked in enumerate(report.sentences)
        if checked.wrong and (checked.replacement or checked.delete)
    )


def chosen_corrections(report: SheetReport, own: Mapping[int, str]) -> list[Correction]:
    """Those on offer, except where the editor has `own` words. A sentence's present words keep it."""
    words = {offered.index: offered.words for offered in offered_corrections(report)} | dict(own)
    return [Correction(at, text) for at, text in words.items() if text != report.sentences[at].sentence.text]


def fix_document(
    data: bytes,
    report: SheetReport,
    corrections: Iterable[Correction] | None = None,
    *,
    name: str | None = None,
    mark_unchecked: bool = True,
) -> bytes:
    """The sheet in `data`, in its own format, with the corrections; by default, with all that are offered.

    `report` is about that sheet, or about its `Document.text`; `name` is then the original file's.
    Without `mark_unchecked`, Word and PDF get no comment on a sentence merely for being unchecked.
    """
    name = name or report.document.name
    parsed = parse(data, name)
    refusals.check_writable(parsed.document.format, name)
    sentences = parsed.document.sentences
    if [sentence.text for sentence in sentences] != [checked.sentence.text for checked in report.sentences]:
        raise InputError("the report is about another text than this; check the sheet again", Location(name))
    replacements: dict[int, str] = {}
    additions: list[Correction] = []
    if corrections is None:
        # A report about `Document.text` has not seen the file's links.
        offered = offered_corrections(report)
        corrections = [made for made in offered if not moves_pinned(sentences[made.index], made.words)]
    for correction in corrections:
        if correction.index not in range(-correction.adds, len(sentences)):
            raise InputError(f"there is no sentence {correction.index} to correct", Location(name))
        refusals.check(
            len(correction.words), limits.DOCUMENT_CHARACTERS, "characters", name, of="a correction"
        )
        words = _UNWRITABLE.sub("", " ".join(correction.words.split())).strip()
        if correction.adds:
            additions += [replace(correction, words=words)] if words else []
        elif words != sentences[correction.index].text:
            replacements[correction.index] = words
    additions.sort(key=lambda addition: addition.index)
    if parsed.document.format == "pdf":
        from pegproof.documents.writing import pdf

        return pdf.annotated(
            data, parsed, list(_comments(report, replacements, (), mark_unchecked)), additions
        )
    if parsed.document.format == "docx":
        from pegproof.documents.writing import word

        changes = {index: words for index, words in replacements.items() if holds(parsed, index, words)}
        notes = list(_comments(report, replacements, changes, mark_unchecked))
        return word.tracked(data, parsed, edits(parsed, changes), notes, additions)
    from pegproof.documents.writing import text

    return text.spliced(data, parsed, edits(parsed, replacements), additions)


def _comments(
    report: SheetReport, replacements: Mapping[int, str], changed: Container[int], mark_unchecked: bool
) -> Iterator[Comment]:
    """For the margin of a Word file or a PDF. Replacements that are `changed` in the text are not quoted."""
    if report.warning and report.sentences:
        yield Comment(0, report.warning, doubt=True)
    unread = {id(checked) for checked in report.unread if mark_unchecked}
    for index, checked in enumerate(report.sentences):
        words = replacements.get(index)
        if checked.wrong or checked.rejected or words is not None:
            marked = ["The editor marked this wrong."] if checked.rejected else []
            lines = [*marked, *_reasons(checked)] or ["The editor's own change."]
            if words is None:
                lines.append("This sentence is not yet corrected.")
                lines += [f"Suggested: {checked.replacement}"] if checked.replacement else []
                lines += ["Suggested: delete it."] if checked.delete else []
            elif index not in changed:
                lines.append(f"Write: {words}" if words else "Delete this sentence.")
            yield Comment(index, "\n".join(dict.fromkeys(lines)))
        elif checked.doubted:
            lines = ["This may be wrong. Compare it with the rule.", *_reasons(checked)]
            yield Comment(index, "\n".join(dict.fromkeys(lines)), doubt=True)
        elif id(checked) in unread:
            why = next((judgement.reason for judgement in checked.judgements if judgement.undecided), "")
            lines = ["This looks like a rule, but was not checked. Compare it with the printed rules.", why]
            lines += [f"On this subject: {rule.says}" for rule in checked.related]
            yield Comment(index, "\n".join(filter(None, lines)), doubt=True)


def _reasons(checked: CheckedSentence) -> Iterator[str]:
    for judgement in checked.judgements:
        if judgement.verdict in WRONG_OR_DOUBTED:
            yield f"Read as: {judgement.reading.text}"
            yield judgement.reason
            for rule in judgement.cites:
                yield f"The rule: {rule.says}" + (f" ({rule.cite})" if rule.cite else "")
            if judgement.replacement and not judgement.cites:
                yield f"The rule: {judgement.replacement}"
    if checked.doubt:
        yield checked.doubt.text
        yield from [f"The rule: {checked.doubt.rule.says}"] if checked.doubt.rule else []
