"""What a reader is: sentences in their context go in, and readings and a remainder come out.

A reader says only what a sentence asserts. It knows no rule set and gives no verdict, so it cannot be
talked into one.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, Protocol, TypeAlias, runtime_checkable

from pegproof.claims.claim import Assertion
from pegproof.documents import Document, Sentence
from pegproof.workers import Control

# stated: given as the rule.  unsure: perhaps given as the rule, so never flagged.
# carried: follows talk of an edition, and may be about that one or the chosen one.
# mistake: called a mistake.  listed: perhaps called a mistake, so never flagged.
# house: offered as a house rule, which no edition can contradict.
# assumed: not said, but the sentence's other readings are whole only under rules where this is true.
Stance: TypeAlias = Literal["stated", "unsure", "carried", "mistake", "listed", "house", "assumed"]
# Besides an edition's id, a reading may be said of one that is not named, or one with no source here.
ANY_EDITION, UNSOURCED = "some-edition", "unsourced"
BUILT_IN = "built-in"  # the name of the default reader


@dataclass(frozen=True)
class Reading:
    """`edition` is the id of the edition that it is said of, if the text names one.

    That is `outright` if the text uses its very name, and not just "the newer board". One that is only
    the `gist` of its sentence can cast doubt on it, but gives no verdict.
    """

    statement: Assertion
    stance: Stance = "stated"
    edition: str = ""
    gist: bool = False
    outright: bool = False

    @property
    def key(self) -> str:
        """How a decision records it: `split-roll as mistake`, `warp in warp-edition`."""
        stance = {
            "mistake": " as mistake",
            "listed": " as mistake",
            "house": " as house-rule",
            "assumed": " as assumed",
        }
        return self.statement.key + stance.get(self.stance, "") + (self.edition and f" in {self.edition}")

    @property
    def text(self) -> str:
        """How it was read, for an editor."""
        stance = {
            "unsure": "perhaps",
            "mistake": "as a mistake",
            "listed": "perhaps as a mistake",
            "house": "as a house rule",
            "assumed": "taken for granted",
        }
        edition = self.edition and f"of {self.edition.replace(ANY_EDITION, 'another edition')}"
        loosely = "in the reader's own terms" if self.statement.claim.is_own else "roughly"
        frame = ", ".join(filter(None, [loosely * self.gist, stance.get(self.stance), edition]))
        return f"({frame}) {self.statement.text}" if frame else self.statement.text

    def confirmed(self) -> Reading:
        """The same without its doubt."""
        firm: dict[Stance, Stance] = {"unsure": "stated", "carried": "stated", "listed": "mistake"}
        return replace(self, stance=firm.get(self.stance, self.stance), gist=False)


@dataclass(frozen=True)
class ReadSentence:
    """`remainder` is whatever the sentence says about the game that its readings do not capture.

    Any remainder keeps the sentence from being `supported`, and has it listed. Chat has neither readings
    nor a remainder. `nearest` are the claims that a sentence with no readings may have meant. `failure`
    says why the reader could not do its work on this sentence, which leaves the whole check undecided.
    The readings are `confirmed` if they are the editor's.
    """

    sentence: Sentence
    readings: tuple[Reading, ...] = ()
    remainder: str = ""
    nearest: tuple[Assertion, ...] = ()
    failure: str = ""
    confirmed: bool = False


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


@dataclass(frozen=True)
class Brief:
    """What is wrong in a sentence, and what is true instead."""

    wrong: tuple[str, ...]
    true: tuple[str, ...]


@runtime_checkable
class Reworder(Protocol):
    """A reader that can also put sentences right in the draft's own voice."""

    def reword(
        self, document: Document, briefs: Mapping[int, Brief], control: Control
    ) -> Mapping[int, ReadSentence]:
        """By index, the new sentences, as it reads them. They are decided before they are offered."""
