"""Offers a correction of a wrong sentence only where it is shown to be true and to lose nothing.

Generate and test: `candidates` proposes words, `losses` turns down those that drop anything, and the draft is
then read and judged again with the rest in place. Where nothing passes, the report has only the rule to show.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from itertools import count

from pegproof.claims.catalogue import load_catalogue
from pegproof.claims.reading import Judgement, Reading
from pegproof.documents import Document
from pegproof.documents.document import with_words
from pegproof.readers.built_in import PatternReader
from pegproof.readers.protocol import ReadSentence
from pegproof.sheet.candidates import Voice, candidates
from pegproof.sheet.losses import can_go, faults_of, keeps_claims, keeps_words, strands_next
from pegproof.sheet.refiguring import refigured
from pegproof.sheet.results import CheckedSentence, SheetReport
from pegproof.sheet.sentence_verdicts import judgements_of, verdict_of

Reread = Callable[[Document], Sequence[ReadSentence]]
JudgeReadings = Callable[[Sequence[Reading]], Sequence[Mapping[Reading, Judgement]]]
_NEIGHBOURS = 2


def corrected(
    report: SheetReport,
    reread: Reread,
    judge: JudgeReadings,
    left_alone: Collection[int],
    as_read: Sequence[ReadSentence] | None,
) -> SheetReport:
    """The report, each wrong sentence with a `replacement` or `delete` where one can be offered.

    The words on offer are English. A text that says that it describes other rules is left as it is.
    `as_read` is what `reread` makes of the draft as it stands, if that is known.
    """
    if report.warning or not report.wrong:
        return report
    proposed = _proposed(report, reread, left_alone)
    judged = judge([reading for new in proposed.values() for reading in new.readings])[0]
    true = {index: new for index, new in proposed.items() if _is_supported(new, judged)}
    before, withdrawn = as_read or reread(report.document), set(left_alone)
    while True:
        sentences = _offered(report.sentences, true, withdrawn)
        if not (at_fault := _unsettling(report.document, sentences, before, true, reread)):
            return replace(report, sentences=tuple(sentences))
        withdrawn |= at_fault


def _is_supported(read: ReadSentence, judged: Mapping[Reading, Judgement]) -> bool:
    return verdict_of(read, judgements_of(read, judged)) == "supported"


def _proposed(report: SheetReport, reread: Reread, left_alone: Collection[int]) -> dict[int, ReadSentence]:
    """For each wrong sentence, the first candidate that loses nothing, as it reads in the draft."""
    voice, waiting = _voice(report), {}
    for index, checked in enumerate(report.sentences):
        if checked.wrong and not checked.remainder and index not in left_alone:
            words = candidates(checked, faults_of(checked), voice)
            waiting[index] = [new for new in words if keeps_words(checked, new)]
    found: dict[int, ReadSentence] = {}
    for turn in count():
        trial = {at: words[turn] for at, words in waiting.items() if at not in found and turn < len(words)}
        if not trial:
            break
        read = reread(with_words(report.document, trial))
        found |= {at: read[at] for at in trial if keeps_claims(report.sentences[at], read[at])}
    return found


def _offered(
    original: Sequence[CheckedSentence], true: Mapping[int, ReadSentence], withdrawn: set[int]
) -> list[CheckedSentence]:
    """From the last sentence back, since a change may be safe only if the one after it is put right too."""
    sentences = list(original)
    for index, checked in reversed(list(enumerate(original))):
        if not checked.wrong or index in withdrawn:
            continue
        if _is_needless(sentences, index) and can_go(sentences, index):
            sentences[index] = replace(checked, delete=True)
        elif index in true and not strands_next(sentences, index, true[index].sentence.text):
            sentences[index] = replace(checked, replacement=true[index].sentence.text)
    return sentences


def _is_needless(sentences: Sequence[CheckedSentence], index: int) -> bool:
    """Whether each fault has no real rule to stand in its place, or one that a neighbour already gives."""
    own, catalogue = sentences[index].sentence, load_catalogue()
    given = {
        judgement.reading.statement
        for other in sentences[max(0, index - _NEIGHBOURS) : index + _NEIGHBOURS + 1]
        if other.verdict == "supported" and other.sentence.headings == own.headings
        for judgement in other.judgements
        if judgement.reading.stance == "stated" and not judgement.reading.edition
    }
    for fault in faults_of(sentences[index]):
        if fault.reading.stance != "mistake" and fault.replacement:
            # "It takes a 6" adds little to "A 6 brings a peg out".
            made = catalogue.with_implied(fault.truth) if fault.truth else []
            if not made or not (made[0] in given or given.issuperset(made[1:] or made)):
                return False
    return True


def _unsettling(
    document: Document,
    sentences: Sequence[CheckedSentence],
    before: Sequence[ReadSentence],
    true: Mapping[int, ReadSentence],
    reread: Reread,
) -> set[int]:
    """With all corrections made at once, the nearest one to each sentence that no longer reads as it did."""
    words = {at: new.replacement for at, new in enumerate(sentences) if new.replacement or new.delete}
    if not words:
        return set()
    kept = [index for index in range(len(sentences)) if words.get(index) != ""]
    at_fault = set()
    for index, read in zip(kept, reread(with_words(document, words)), strict=True):
        expected = true[index] if index in words else before[index]
        if (read.readings, bool(read.remainder)) != (expected.readings, bool(expected.remainder)):
            at_fault.add(max((at for at in words if at <= index), default=min(words)))
    return at_fault


def _voice(report: SheetReport) -> Voice:
    prose = " ".join(sentence.text for sentence in report.document.sentences)
    return Voice(prose, load_catalogue().writing, PatternReader().habits(report.remarks), report.rules.words)


def with_readers_corrections(
    report: SheetReport, read: Sequence[ReadSentence], judge: JudgeReadings
) -> SheetReport:
    """The report with right figures, and the reader's own corrections, where they pass the same tests."""
    sentences = list(report.sentences)
    proposed = {
        index: _in_place(new, checked)
        for index, checked in enumerate(sentences)
        if faults_of(checked) and not checked.remainder
        if (new := refigured(checked) or read[index].correction)
    }
    if report.warning or not proposed:
        return report
    judged = judge([reading for new in proposed.values() for reading in new.readings])[0]
    for index in sorted(proposed, reverse=True):
        old, new, words = sentences[index], proposed[index], proposed[index].sentence.text
        whole = keeps_claims(old, new) and keeps_words(old, words, may_swap=True)
        if whole and _is_supported(new, judged) and not strands_next(sentences, index, words):
            sentences[index] = replace(old, replacement=words)
    return replace(report, sentences=tuple(sentences))


def _in_place(new: ReadSentence, old: CheckedSentence) -> ReadSentence:
    """The new words stand under the same heading, so they are about the same edition."""
    edition = faults_of(old)[0].reading.edition
    return replace(new, readings=tuple(replace(reading, edition=edition) for reading in new.readings))
