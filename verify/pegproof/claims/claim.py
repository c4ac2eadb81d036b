"""A claim is something that sheets say, true or false; a statement is one with its numbers filled in."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias

from pegproof.language.tree import Scalar

Takes: TypeAlias = Literal["nothing", "roll", "rolls", "count", "range"]
Trait: TypeAlias = Literal["dice", "cards", "bonuses", "shortcuts", "teams"]
Force: TypeAlias = Literal["always", "must", "can", "never"]
# The id of a claim that a reader states for itself, where the catalogue has none that fits.
OWN = "own"


@dataclass(frozen=True)
class WorkedCase:
    """That a roll can, or cannot, lead from one written position to another."""

    position: str
    roll: int
    result: str
    possible: bool


@dataclass(frozen=True)
class Claim:
    """One entry of the catalogue. docs/claims.md says what each field means."""

    id: str
    says: str
    denies: str = ""
    takes: Takes = "nothing"
    setup: tuple[tuple[str, str], ...] = ()
    force: Force | None = None
    condition: Scalar | None = None
    given: Scalar | None = None
    example: Scalar | None = None
    rough: bool = False
    streak: bool = False
    question: str = ""
    implies: str = ""
    about: tuple[str, ...] = ()
    states: tuple[str, ...] = ()
    see: tuple[str, ...] = ()
    instead: tuple[str, ...] = ()
    bare: bool = False
    also_with: tuple[Trait, ...] = ()
    spaces: tuple[str, ...] = ()
    once: Claim | None = None
    presumes: Claim | None = None
    case: WorkedCase | None = None

    @property
    def is_own(self) -> bool:
        return self.id == OWN

    @property
    def usage(self) -> str:
        """Its name, with a letter for each number that it takes."""
        return self.id + {"nothing": "", "range": " N M", "rolls": " N…"}.get(self.takes, " N")

    def blank(self, affirms: bool) -> str:
        """Its words, with the same letters."""
        values = {"nothing": (), "range": (998, 999)}.get(self.takes, (998,))
        text = Assertion(self, values, affirms).text.replace("999", "M")
        return text.replace("998", "N")

    def accepts(self, values: tuple[int, ...]) -> bool:
        wanted = {"nothing": 0, "roll": 1, "count": 1, "range": 2}.get(self.takes)
        return bool(values) if wanted is None else len(values) == wanted


@dataclass(frozen=True)
class Assertion:
    """A claim, made or denied."""

    claim: Claim
    values: tuple[int, ...] = ()
    affirms: bool = True

    @property
    def key(self) -> str:
        """How it is written in JSON, on the command line and in decisions: `not enter-on 1`."""
        return " ".join([*([] if self.affirms else ["not"]), self.claim.id, *map(str, self.values)])

    @property
    def text(self) -> str:
        meant = self.meant
        return meant.fill(meant.claim.says if self.affirms else meant.claim.denies)

    @property
    def denial(self) -> Assertion:
        return Assertion(self.claim, self.values, not self.affirms)

    @property
    def meant(self) -> Assertion:
        """Itself, unless its number is 1 and makes another claim of it: one lap is no second lap."""
        once = self.claim.once
        return Assertion(once, (), self.affirms) if once and self.values == (1,) else self

    def fill(self, template: str) -> str:
        """A sentence or a condition of the claim, with this statement's numbers in it."""
        if not self.values:
            return template
        words, single = [str(value) for value in self.values], self.values[0] == 1
        blanks = {
            "n": words[0],
            "m": words[-1],
            "list": ", ".join(words),
            "rolls": " or a ".join(words),
            "s": "" if single else "s",
            "dice": "die" if single else "dice",
        }
        return re.sub(r"\{(\w+)\}", lambda blank: blanks.get(blank[1], blank[0]), template)


def lowered(sentence: str) -> str:
    """The sentence, fit to go on from another."""
    return sentence[:1].lower() + sentence[1:]
