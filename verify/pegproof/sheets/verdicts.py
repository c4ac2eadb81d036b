"""From the judgements of a sentence's readings to one verdict on the sentence."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pegproof.sheets.decisions import Decision
from pegproof.sheets.documents import Sentence
from pegproof.sheets.readings import Reading, ReadSentence
from pegproof.sheets.results import WRONG, WRONG_OR_DOUBTED, CheckedSentence, Judgement, SentenceVerdict

_PRECEDENCE: tuple[SentenceVerdict, ...] = (
    "contradicted",
    "other-edition",
    "doubted",
    "not-checked",
    "open",
    "supported",
)


def judgements_of(read: ReadSentence, judged: Mapping[Reading, Judgement]) -> tuple[Judgement, ...]:
    found = [_graded(judged[reading], read) for reading in read.readings]
    found = [each for each in found if not _idle_gist(each)] or found
    # "Entering on a 6 and moving on" is a mistake as a whole, though one half of it is the rule.
    mistakes = [each for each in found if each.reading.stance in ("mistake", "listed")]
    if any(each.verdict in ("supported", "open") for each in mistakes):
        found = [each for each in found if each not in mistakes or each.verdict in ("supported", "open")]
    return tuple(found)


def _graded(judgement: Judgement, read: ReadSentence) -> Judgement:
    """A false reading shows its sentence to be wrong only if it is a firm one."""
    if judgement.verdict not in WRONG or read.is_firm(judgement.reading):
        return judgement
    reason = f"{judgement.reason} But the sentence was not read whole, and may mean something else."
    return replace(judgement, verdict="doubted", reason=reason)


def _idle_gist(judgement: Judgement) -> bool:
    reading = judgement.reading
    return reading.gist and judgement.verdict not in WRONG_OR_DOUBTED and not reading.statement.claim.is_own


def verdict_of(read: ReadSentence, judgements: Sequence[Judgement]) -> SentenceVerdict:
    verdicts = {each.verdict for each in judgements} | ({"not-checked"} if read.remainder else set())
    return next((verdict for verdict in _PRECEDENCE if verdict in verdicts), "not-checked")


def checked_sentences(
    sentences: Sequence[ReadSentence],
    decisions: Sequence[Decision | None],
    judged: Mapping[Reading, Judgement],
) -> Iterator[CheckedSentence]:
    names = labels([each.sentence for each in sentences])
    for read, decision, label in zip(sentences, decisions, names, strict=True):
        judgements = judgements_of(read, judged)
        verdict = verdict_of(read, judgements)
        if decision and decision.action == "vouch" and verdict in ("doubted", "not-checked"):
            verdict = "vouched"
        yield CheckedSentence(
            sentence=read.sentence,
            label=label,
            verdict=verdict,
            judgements=judgements,
            partly=bool(read.remainder and judgements),
            like_a_rule=bool(read.remainder or judgements),
            nearest=read.nearest,
            decision=decision,
            remainder=read.remainder,
            failure=read.failure,
        )


def labels(sentences: Sequence[Sentence]) -> list[str]:
    totals, seen = Counter(each.line for each in sentences), Counter[int]()
    found = []
    for each in sentences:
        seen[each.line] += 1
        found.append(f"{each.line}.{seen[each.line]}" if totals[each.line] > 1 else str(each.line))
    return found
