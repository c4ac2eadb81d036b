"""What a reader is: sentences in their context go in, and readings and a remainder come out.

A reader says what a sentence asserts, and gives no verdict, so it cannot be talked into one. One that is
shown the rules may add a doubt, which can keep a tick from a sentence but never give it one.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from pegproof.claims.claim import Assertion
from pegproof.claims.reading import Reading, is_named
from pegproof.documents import Document, Sentence
from pegproof.model.rules import Part, RuleSet, Statement
from pegproof.workers import Control

BUILT_IN = "built-in"  # the name of the default reader
# It reads as one claim, whatever the rules, so only its surroundings can give it a stance or a remainder.
PROBE = "The board has 9 colours."


@dataclass(frozen=True)
class Doubt:
    """A reader's opinion that a sentence is wrong: it goes against `rule`, or the game has `no_such_rule`."""

    reason: str
    rule: Statement | None = None
    no_such_rule: bool = False

    @property
    def text(self) -> str:
        """For an editor, who must not take it for a verdict."""
        opinion = "the game has no such rule" if self.no_such_rule else "this goes against a rule"
        return f"The model thinks that {opinion}, but nothing has shown it. {self.reason}".rstrip()


@dataclass(frozen=True)
class ReadSentence:
    """`remainder` is whatever the sentence says about the game that its readings do not capture.

    Any remainder keeps the sentence from being `supported`, and has it listed. Chat has neither readings
    nor a remainder. `nearest` are the claims that a sentence with no readings may have meant. `failure`
    says why the reader could not do its work on this sentence, which leaves the whole check undecided.
    The readings are `confirmed` if they are the editor's. A `doubt` keeps it from being `supported` too.
    `correction` is the sentence as the reader would put it right, with the readings of the new words.
    The remainder is `separate` if it only asserts more, and so cannot make a false reading true.
    """

    sentence: Sentence
    readings: tuple[Reading, ...] = ()
    remainder: str = ""
    nearest: tuple[Assertion, ...] = ()
    failure: str = ""
    confirmed: bool = False
    doubt: Doubt | None = None
    correction: ReadSentence | None = None
    separate: bool = False

    @property
    def states_no_rule(self) -> bool:
        return not (self.readings or self.remainder or self.doubt)


@dataclass(frozen=True)
class ReadDocument:
    """One entry for each sentence of the document, in order. `remarks` are for the editor.

    The catalogue's own sentences are offered as corrections only if the text is `english`.
    """

    sentences: tuple[ReadSentence, ...]
    remarks: tuple[str, ...] = ()
    english: bool = True


class Reader(Protocol):
    @property
    def name(self) -> str:
        """How reports name it."""

    def read(self, document: Document, control: Control) -> ReadDocument: ...


@runtime_checkable
class ComparingReader(Protocol):
    """A reader that can be shown the rules, and then adds doubts and corrections to its readings."""

    def compare(self, document: Document, rules: RuleSet, control: Control) -> ReadDocument: ...


@dataclass(frozen=True)
class Mention:
    """`edition` is the id of a known edition; `game` a name that several editions may share.

    One `in_passing` is in neither a title nor a sentence that says what the text describes.
    """

    name: str
    sentence: Sentence
    edition: str = ""
    game: str = ""
    in_passing: bool = False


@dataclass(frozen=True)
class Identity:
    """Which editions a text says that it describes."""

    mentions: tuple[Mention, ...] = ()

    @property
    def unknown(self) -> Mention | None:
        return next((mention for mention in self.mentions if not mention.edition and not mention.game), None)

    @property
    def titles(self) -> frozenset[str]:
        return frozenset(mention.sentence.text for mention in self.mentions)

    def other_than(self, edition: Part) -> Mention | None:
        """The mention that rules this edition out, if the text names others and not this one."""
        editions = [mention for mention in self.mentions if mention.edition]
        games = [mention for mention in self.mentions if mention.game]
        if any(is_named(edition, mention.edition) for mention in editions):
            return None
        if editions:
            return editions[0]
        return None if any(mention.game == edition.game for mention in games) else next(iter(games), None)

    def warning(self, rules: RuleSet) -> str:
        if mention := self.unknown:
            return (
                f"{mention.sentence.where_capitalised} says that this text describes {mention.name}. "
                "pegproof has no source for those rules, so it gives no verdict and no correction."
            )
        mention = self.other_than(rules.edition)
        # An edition of the user's own may well be a text's subject under the name of the one it extends.
        own = rules.edition.key != rules.edition.id
        if mention is None or (
            own and any(not self.other_than(p) for p in rules.parts if p.kind == "edition")
        ):
            return ""
        where = mention.sentence.where_capitalised
        return f"{where} says that this text describes {mention.name}, not {rules.name}."
