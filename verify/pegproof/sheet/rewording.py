"""Has a reader that can write put the wrong sentences right, and offers only what then proves true."""

from __future__ import annotations

from dataclasses import replace

from pegproof.readers.protocol import Brief, ReadSentence, Reworder
from pegproof.sheet.corrections import JudgeReadings, is_supported
from pegproof.sheet.losses import faults_of, keeps_claims, keeps_words, strands_next
from pegproof.sheet.results import CheckedSentence, SheetReport
from pegproof.workers import Control


def reworded(
    report: SheetReport, writer: Reworder, control: Control, judge: JudgeReadings
) -> tuple[CheckedSentence, ...]:
    """The report's sentences. Where the writer's words fail, the correction that was there stays."""
    sentences = list(report.sentences)
    briefs = {index: brief for index, checked in enumerate(sentences) if (brief := _brief(checked))}
    if report.warning or not briefs:
        return report.sentences
    written = writer.reword(report.document, briefs, control)
    proposed = {index: _in_place(new, sentences[index]) for index, new in written.items()}
    judged = judge([reading for new in proposed.values() for reading in new.readings])[0]
    for index in sorted(proposed, reverse=True):
        old, new, words = sentences[index], proposed[index], proposed[index].sentence.text
        whole = keeps_claims(old, new) and keeps_words(old, words, may_swap=True)
        if whole and is_supported(new, judged) and not strands_next(sentences, index, words):
            sentences[index] = replace(old, replacement=words)
    return tuple(sentences)


def _brief(checked: CheckedSentence) -> Brief | None:
    faults = faults_of(checked) if checked.wrong else []
    true = tuple(dict.fromkeys(fault.replacement for fault in faults if fault.replacement))
    if checked.delete or not true or any(fault.reading.stance == "mistake" for fault in faults):
        return None
    return Brief(tuple(fault.reading.statement.text for fault in faults), true)


def _in_place(new: ReadSentence, old: CheckedSentence) -> ReadSentence:
    """The new words stand under the same heading, so they are about the same edition."""
    edition = faults_of(old)[0].reading.edition
    return replace(new, readings=tuple(replace(reading, edition=edition) for reading in new.readings))
