"""Checked sheets as a page: the text marked up, and each finding with a game that shows it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath

from pegproof.claims.catalogue import load_catalogue
from pegproof.claims.reading import WRONG_OR_DOUBTED, Judgement, SentenceVerdict
from pegproof.engine.game import load
from pegproof.model.rules import RuleSet, Statement
from pegproof.report.html.page import page
from pegproof.report.sheet_phrases import (
    against_text,
    decision_text,
    headline,
    model_advice,
    other_related,
    perhaps_text,
    ranking_text,
    reader_text,
    source_text,
    summary_text,
    unread_text,
)
from pegproof.report.style import counted
from pegproof.sheet.results import CheckedSentence, SheetReport


@dataclass(frozen=True)
class Look:
    tone: str
    sign: str
    word: str


_LOOKS: dict[SentenceVerdict, Look] = {
    "supported": Look("good", "✓", "supported"),
    "contradicted": Look("bad", "✗", "contradicted"),
    "other-edition": Look("other", "≠", "another edition’s rule"),
    "rejected": Look("bad", "✗", "marked wrong"),
    "doubted": Look("unsure", "!", "doubted"),
    "vouched": Look("quiet", "*", "vouched for"),
    "open": Look("unsure", "~", "open question"),
    "not-checked": Look("unsure", "?", "not checked"),
}
_NO_RULE = Look("quiet", "", "no rule seen")


@dataclass(frozen=True)
class ShownSentence:
    """A sentence as it is shown. `anchor` is the id of its finding on the page."""

    index: int
    anchor: str
    checked: CheckedSentence
    look: Look

    @property
    def judgements(self) -> list[Judgement]:
        """A false reading that follows from another, and breaks the same rules, would tell it twice."""
        false = [made for made in self.checked.judgements if made.verdict in WRONG_OR_DOUBTED]
        told = {
            (implied, made.cites)
            for made in false
            for implied in load_catalogue().with_implied(made.reading.statement)[1:]
        }
        repeated = [made for made in false if made.cites and (made.reading.statement, made.cites) in told]
        return [made for made in self.checked.judgements if made not in repeated]

    @property
    def unread(self) -> str:
        return unread_text(self.checked)

    @property
    def decided(self) -> str:
        return decision_text(self.checked)

    @property
    def related(self) -> list[Statement]:
        return other_related(self.checked)

    @property
    def is_house_rule(self) -> bool:
        decision = self.checked.decision
        return self.checked.verdict == "not-checked" and decision is not None and decision.is_house_rule

    @property
    def unsigned(self) -> bool:
        """Whether it is for the editor to say if it is right."""
        return self.checked.doubted or (self.look is _LOOKS["not-checked"] and not self.is_house_rule)

    @property
    def waiting(self) -> bool:
        """Whether the editor has anything still to do about it."""
        return self.unsigned or self.checked.wrong or self.checked.rejected


@dataclass(frozen=True)
class ShownGame:
    """A game that shows a claim to be wrong. It is drawn once, at the `first` sentence that needs it."""

    rules: RuleSet
    first: ShownSentence


class MarkedSheet:
    """A report, arranged for the templates. `number` tells the sheets of one page apart."""

    def __init__(self, report: SheetReport, number: int = 1) -> None:
        self.report = report
        name = report.document.name
        self.name = "standard input" if name == "-" else PurePath(name).name
        self.source, self.summary = source_text(report.rules), summary_text(report)
        self.ranking = ranking_text(report) if report.ranking else ""
        self.entries = [
            ShownSentence(index, f"sentence-{number}-{index}", checked, _look(checked))
            for index, checked in enumerate(report.sentences)
        ]
        self.wrong = [entry for entry in self.entries if entry.checked.wrong]
        self.doubted = [entry for entry in self.entries if entry.checked.doubted]
        self.legend = [look for look in _LOOKS.values() if self.having(look.word)]
        self.reader, self.advice = reader_text(report), model_advice(report)
        self.omitted = report.left_out if report.recognised else ()
        self.perhaps_omitted = [
            perhaps_text(omission, report) for omission in report.perhaps_omitted if report.recognised
        ]

    @property
    def verdict(self) -> Look:
        if self.wrong or self.report.rejected:
            return Look("bad", "✗", headline(self.report))
        whole = self.report.status == "holds" and not self.report.unread
        tone, sign = ("good", "✓") if whole else ("unsure", "?")
        return Look(tone, sign, headline(self.report))

    @property
    def finished(self) -> bool:
        return self.report.status == "holds" and not any(entry.waiting for entry in self.entries)

    @property
    def house_rules(self) -> list[ShownSentence]:
        return [entry for entry in self.entries if entry.is_house_rule]

    def signing_off(self, *, doubted: bool) -> list[ShownSentence]:
        """The doubted sentences, or the unchecked. One that the editor marks wrong keeps its place."""

        def has_doubt(checked: CheckedSentence) -> bool:
            return bool(checked.doubt) or any(made.verdict == "doubted" for made in checked.judgements)

        waiting = (entry for entry in self.entries if entry.waiting and not entry.checked.wrong)
        return [entry for entry in waiting if has_doubt(entry.checked) == doubted]

    against = staticmethod(against_text)

    def having(self, word: str) -> list[ShownSentence]:
        return [entry for entry in self.entries if entry.look.word == word]

    def pieces(self) -> Iterator[tuple[str, ShownSentence | None]]:
        """The whole text, cut at each sentence's beginning and end."""
        text, done = self.report.document.text, 0
        for entry in sorted(self.entries, key=lambda entry: entry.checked.sentence.start):
            start, end = max(done, entry.checked.sentence.start), max(done, entry.checked.sentence.end)
            yield text[done:start], None
            yield text[start:end], entry
            done = end
        yield text[done:], None

    @cached_property
    def examples(self) -> dict[Judgement, ShownGame]:
        found: dict[Judgement, ShownGame] = {}
        own = self.report.rules
        for entry in (*self.wrong, *self.doubted):
            for judgement in entry.judgements:
                if (
                    judgement.verdict in WRONG_OR_DOUBTED
                    and judgement.trace
                    and judgement.trace.rolls
                    and judgement not in found
                ):
                    rules = own if judgement.rules == own.name else load(judgement.rules, texts={}).rules
                    found[judgement] = ShownGame(rules, entry)
        return found


def _look(checked: CheckedSentence) -> Look:
    plain = checked.verdict == "not-checked" and not checked.like_a_rule and not checked.judgements
    return _NO_RULE if plain else _LOOKS[checked.verdict]


def sheet_html(reports: Sequence[SheetReport]) -> str:
    sheets = [MarkedSheet(report, number) for number, report in enumerate(reports, 1)]
    title = f"Check of {sheets[0].name if len(sheets) == 1 else counted(len(sheets), 'sheet')}"
    return page("sheet.html", title, [report.rules for report in reports], sheets=sheets)
