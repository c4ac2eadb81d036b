"""From the judgements of a sentence's readings to one verdict on the sentence: the worst of them.

Unread words keep a sentence from being `supported`, and make a false reading only `doubted`. A model's
doubt makes it `doubted` too, unless it is shown to be wrong.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pegproof.claims.reading import WRONG, WRONG_OR_DOUBTED, Judgement, Reading, SentenceVerdict
from pegproof.documents import Sentence
from pegproof.readers.protocol import Identity, ReadSentence
from pegproof.sheet.editor_decisions import Decision
from pegproof.sheet.results import CheckedSentence

_PRECEDENCE: tuple[SentenceVerdict, ...] = (
    "contradicted",
    "other-edition",
    "doubted",
    "not-checked",
    "open",
    "supported",
)


def judgements_of(read: ReadSentence, judged: Mapping[Reading, Judgement]) -> tuple[Judgement, ...]:
    found = [_in_its_words(judged[reading], reading) for reading in read.readings]
    found = [
        judgement
        for judgement in found
        if judgement.reading.stance != "assumed" or judgement.verdict == "not-checked"
    ]
    # Of something called a mistake, the unread part may be the very thing that is mistaken.
    separate = read.separate and all(reading.stance == "stated" for reading in read.readings)
    whole = (separate or not read.remainder) and all(
        judgement.reading.stance != "assumed" for judgement in found
    )
    found = [
        judgement if read.confirmed or (whole and not judgement.reading.gist) else _doubting(judgement)
        for judgement in found
    ]
    found = [judgement for judgement in found if not _idle_gist(judgement)] or (
        found if read.remainder else []
    )
    # "Entering on a 6 and moving on" is a mistake as a whole, though one half of it is the rule.
    mistakes = [judgement for judgement in found if judgement.reading.stance in ("mistake", "listed")]
    if any(judgement.verdict in ("supported", "open") for judgement in mistakes):
        found = [
            judgement
            for judgement in found
            if judgement not in mistakes or judgement.verdict in ("supported", "open")
        ]
    return tuple(found)


def _in_its_words(judgement: Judgement, reading: Reading) -> Judgement:
    """A replacement that is no claim's is a rule's own sentence, and so is in the box's words already."""
    of_a_claim = judgement.truth or reading.stance == "mistake"
    replacement = reading.words.say_claim(judgement.replacement) if of_a_claim else judgement.replacement
    return replace(
        judgement, reading=replace(judgement.reading, words=reading.words), replacement=replacement
    )


def _doubting(judgement: Judgement) -> Judgement:
    """That a rough or partial reading is false does not show that its sentence is."""
    if judgement.verdict not in WRONG:
        return judgement
    reason = f"{judgement.reason} But the sentence was not read whole, and may mean something else."
    return replace(judgement, verdict="doubted", reason=reason)


def _idle_gist(judgement: Judgement) -> bool:
    return judgement.reading.gist and judgement.verdict not in WRONG_OR_DOUBTED


def about_other_rules(judgement: Judgement, identity: Identity) -> Judgement:
    """What is left of a judgement in a text that says that it describes other rules than the chosen ones.

    It supports nothing. If those rules have no source it refutes nothing either, though a box that is only
    named in passing leaves room for doubt.
    """
    box = identity.unknown
    if box is None and (judgement.verdict in WRONG or judgement.reading.edition):
        return judgement
    reason = f"{judgement.reason} But the text describes other rules."
    if box and box.in_passing and judgement.verdict in WRONG:
        return replace(judgement, verdict="doubted", reason=reason)
    if box:
        return Judgement(judgement.reading, "not-checked", f"pegproof has no source for {box.name}.")
    return replace(judgement, verdict="not-checked", reason=reason)


def verdict_of(read: ReadSentence, judgements: Sequence[Judgement]) -> SentenceVerdict:
    verdicts = {judgement.verdict for judgement in judgements}
    if read.remainder:
        verdicts.add("not-checked")
    if read.doubt:
        verdicts.add("doubted")
    return next((verdict for verdict in _PRECEDENCE if verdict in verdicts), "not-checked")


def checked_sentences(
    sentences: Sequence[ReadSentence],
    decisions: Sequence[Decision | None],
    judged: Mapping[Reading, Judgement],
) -> Iterator[CheckedSentence]:
    names = labels([sentence.sentence for sentence in sentences])
    for read, decision, label in zip(sentences, decisions, names, strict=True):
        judgements = judgements_of(read, judged)
        verdict = verdict_of(read, judgements)
        if decision and decision.action == "vouch" and verdict in ("doubted", "not-checked"):
            verdict = "vouched"
        if decision and decision.action == "reject" and verdict not in WRONG:
            verdict = "rejected"
        yield CheckedSentence(
            sentence=read.sentence,
            label=label,
            verdict=verdict,
            judgements=judgements,
            partly=bool(read.remainder and judgements),
            like_a_rule=bool(read.remainder or judgements or read.doubt) or verdict == "rejected",
            nearest=read.nearest,
            decision=decision,
            remainder=read.remainder,
            failure=read.failure,
            doubt=None if verdict in WRONG else read.doubt,
        )


def labels(sentences: Sequence[Sentence]) -> list[str]:
    totals, seen = Counter(sentence.line for sentence in sentences), Counter[int]()
    found = []
    for sentence in sentences:
        seen[sentence.line] += 1
        found.append(
            f"{sentence.line}.{seen[sentence.line]}" if totals[sentence.line] > 1 else str(sentence.line)
        )
    return found
