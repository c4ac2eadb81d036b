"""What checking a sheet gives back."""

from __future__ import annotations

from dataclasses import dataclass

from pegproof.claims.claim import Assertion
from pegproof.claims.reading import WRONG, WRONG_OR_DOUBTED, Judgement, SentenceVerdict
from pegproof.documents import Document, Sentence
from pegproof.model import rules as model
from pegproof.readers.protocol import BUILT_IN, Doubt, Identity
from pegproof.sheet.editor_decisions import Decision
from pegproof.status import Status


@dataclass(frozen=True)
class CheckedSentence:
    """`label` names it on the command line: its line, as `12`, or `12.2` for the second on that line.

    `partly` means that some of it was not understood. `like_a_rule` tells an unchecked rule from chat,
    and `nearest` are then the claims that it may have meant. `replacement` stands for the whole sentence;
    `delete` is set instead where it is better gone. `remainder` is the words that were not read, which
    confirming the reading does not change; it is the whole text if the reader cannot say which they are.
    `failure` says why the reader could not do its work. `doubt` is a model's opinion that it is wrong, kept
    only where no claim has shown that. `related` are the rules on its subject, for one that has no verdict.
    """

    sentence: Sentence
    label: str
    verdict: SentenceVerdict
    judgements: tuple[Judgement, ...] = ()
    partly: bool = False
    like_a_rule: bool = False
    nearest: tuple[Assertion, ...] = ()
    replacement: str = ""
    decision: Decision | None = None
    remainder: str = ""
    failure: str = ""
    delete: bool = False
    quoted: bool = False  # it is the rule set's own sentence, and so needs no reading
    doubt: Doubt | None = None
    related: tuple[model.Statement, ...] = ()

    @property
    def wrong(self) -> bool:
        return self.verdict in WRONG

    @property
    def doubted(self) -> bool:
        return self.verdict == "doubted"

    @property
    def rejected(self) -> bool:
        return self.verdict == "rejected"

    @property
    def rules_in_question(self) -> tuple[model.Statement, ...]:
        """The rules that its false readings are at odds with, and the one that a model's doubt names."""
        false = (judgement for judgement in self.judgements if judgement.verdict in WRONG_OR_DOUBTED)
        named = [self.doubt.rule] if self.doubt and self.doubt.rule else []
        return tuple(dict.fromkeys([*(rule for judgement in false for rule in judgement.cites), *named]))

    @property
    def where(self) -> str:
        """`line 12.2`; in Word and PDF, the heading or page and then the label: `page 2 [12.2]`."""
        return f"{self.sentence.place} [{self.label}]" if self.sentence.place else f"line {self.label}"


@dataclass(frozen=True)
class NeededVariant:
    """A variant that a fit needs on top of its printed edition, and the sentences that ask for it.

    It is `doubted` if none of them was read whole.
    """

    variant: model.Part
    sentences: tuple[int, ...]
    doubted: bool = False


@dataclass(frozen=True)
class Omission:
    """A rule that no checked sentence states. `unless` are the unread ones that may, by index."""

    rule: model.Statement
    unless: tuple[int, ...] = ()


@dataclass(frozen=True)
class Fit:
    """How well a text fits one rule set. `against` are the sentences wrong or doubted there, by index."""

    rules: str
    against: tuple[int, ...]
    supported: int
    undecided: int
    caveats: tuple[str, ...] = ()
    departures: tuple[NeededVariant, ...] = ()
    unanswered: int = 0  # sentences with a claim that is not written for such a game
    ruled_out: bool = False  # the text says that it describes another edition
    doubted: tuple[int, ...] = ()  # those of `against` that are only doubted


@dataclass(frozen=True)
class SheetReport:
    """One sheet against one rule set: the one asked for or, when `ranking` is given, the best fit.

    `omissions` are the rules and notes that no checked sentence states, the most important first. `warning`
    is set when the text says that it describes an unknown edition or another one. `remarks` are about its
    choice of words. `stale` are the editor's decisions whose sentence is no longer there.
    """

    document: Document
    rules: model.RuleSet
    sentences: tuple[CheckedSentence, ...]
    identity: Identity
    warning: str
    remarks: tuple[str, ...]
    stale: tuple[Decision, ...]
    ranking: tuple[Fit, ...] = ()
    reader: str = BUILT_IN
    strict: bool = True
    omissions: tuple[Omission, ...] = ()

    def count(self, verdict: SentenceVerdict) -> int:
        return sum(checked.verdict == verdict for checked in self.sentences)

    @property
    def wrong(self) -> tuple[CheckedSentence, ...]:
        return tuple(checked for checked in self.sentences if checked.wrong)

    @property
    def doubted(self) -> tuple[CheckedSentence, ...]:
        return tuple(sentence for sentence in self.sentences if sentence.doubted)

    @property
    def vouched(self) -> tuple[CheckedSentence, ...]:
        return tuple(sentence for sentence in self.sentences if sentence.verdict == "vouched")

    @property
    def rejected(self) -> tuple[CheckedSentence, ...]:
        return tuple(sentence for sentence in self.sentences if sentence.rejected)

    @property
    def unchecked_rules(self) -> tuple[CheckedSentence, ...]:
        return tuple(
            checked for checked in self.sentences if checked.verdict == "not-checked" and checked.like_a_rule
        )

    @property
    def unread(self) -> tuple[CheckedSentence, ...]:
        """The likely rules that were not checked, less those that the editor has settled as house rules."""
        return tuple(
            sentence
            for sentence in self.unchecked_rules
            if not (sentence.decision and sentence.decision.is_house_rule)
        )

    @property
    def recognised(self) -> bool:
        """Whether any sentence has a verdict, or would have one if the text were about these rules."""
        withheld = self.warning and any(sentence.judgements for sentence in self.sentences)
        return bool(withheld) or self.count("not-checked") < len(self.sentences)

    @property
    def fits(self) -> bool:
        return (
            self.recognised
            and not (self.wrong or self.doubted or self.rejected)
            and not self.identity.unknown
        )

    @property
    def departures(self) -> tuple[NeededVariant, ...]:
        """What the best fit needs beyond a printed edition."""
        return self.ranking[0].departures if self.ranking else ()

    @property
    def fitting_edition(self) -> str:
        """The printed edition that a ranking found to fit. One that is only nearest would excuse mistakes."""
        return self.rules.name if self.ranking and self.fits and not self.departures else ""

    @property
    def perhaps_omitted(self) -> tuple[Omission, ...]:
        return tuple(omission for omission in self.omissions if omission.unless)

    @property
    def left_out(self) -> tuple[model.Statement, ...]:
        return tuple(omission.rule for omission in self.omissions if not omission.unless)

    @property
    def undecided(self) -> tuple[Judgement, ...]:
        """The claims that were recognised, but neither proved nor refuted."""
        unsettled = (sentence for sentence in self.sentences if sentence.verdict != "vouched")
        return tuple(judged for sentence in unsettled for judged in sentence.judgements if judged.undecided)

    @property
    def status(self) -> Status:
        """`holds` means that no likely rule is wrong, doubted or, if `strict`, unchecked."""
        if self.wrong or self.rejected or any(not needed.doubted for needed in self.departures):
            return "finding"
        unread = self.unread if self.strict else any(sentence.failure for sentence in self.unread)
        doubts = unread, self.doubted, self.departures, self.undecided, self.warning, not self.recognised
        return "undecided" if any(doubts) else "holds"
