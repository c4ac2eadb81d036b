"""A claim is something that sheets say, true or false; an assertion makes or denies one, with its numbers.

`enter-on` is a claim, and `not enter-on 1` an assertion. Claims about the set-up are looked up in `FACTS`.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from pegproof.claims.composition import Composition
from pegproof.language.tree import Scalar
from pegproof.model.board import HOME, START
from pegproof.model.rules import RuleSet

Takes: TypeAlias = Literal["nothing", "roll", "rolls", "count", "range"]
Trait: TypeAlias = Literal["dice", "cards", "bonuses", "shortcuts", "teams"]
Force: TypeAlias = Literal["always", "must", "can", "never"]
FACTS: dict[str, Callable[[RuleSet], Iterable[object]]] = {
    "pegs": lambda rules: [rules.board.pegs],
    "pegs-in-all": lambda rules: [rules.board.pegs * len(rules.board.colours)],
    "colours": lambda rules: [len(rules.board.colours)],
    "die": lambda rules: [] if rules.board.deck or rules.board.faces else [rules.board.die],
    "dice": lambda rules: [] if rules.board.faces else [0 if rules.board.deck else rules.board.dice],
    "track": lambda rules: [rules.board.track],
    "starts-apart": lambda rules: [rules.board.gap],
    "finish": lambda rules: [rules.board.finish],
    "players": lambda rules: rules.setup.players,
    "fewest-players": lambda rules: [min(rules.setup.players)],
    "most-players": lambda rules: [max(rules.setup.players)],
    "pegs-out": lambda rules: [sum(place != HOME for place in rules.setup.opening)],
    "pegs-on-start": lambda rules: [rules.setup.opening.count(START)],
    "first": lambda rules: {rules.setup.first} - {"any-player"},
    "direction": lambda rules: ["left" if rules.board.direction == "clockwise" else "right"],
    # The rule language itself fixes this, whatever a rule file says.
    "finishes": lambda rules: ["private"],
}
# What a game may have that makes no sense of a claim's words.
TRAITS: dict[Trait, tuple[str, Callable[[RuleSet], object]]] = {
    "dice": ("several dice", lambda rules: rules.board.dice > 1),
    "cards": ("cards", lambda rules: rules.board.deck),
    "bonuses": ("several moves to a roll", lambda rules: rules.numbers),
    "shortcuts": (
        "shortcuts",
        lambda rules: rules.board.shared or any(placement.over for placement in rules.placements),
    ),
    "teams": ("partners", lambda rules: rules.of_kind("plays_for")),
}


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
    not_with: tuple[Trait, ...] = ()
    needs: str = ""
    stands_for: str = ""
    spaces: tuple[str, ...] = ()
    once: Claim | None = None
    presumes: Claim | None = None
    composition: Composition | None = None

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


def unforeseen(claim: Claim, rules: RuleSet) -> str:
    """What these rules have that the claim's meaning does not allow for, if anything."""
    if others := [spaces.name for spaces in rules.spaces if claim.spaces and spaces.name not in claim.spaces]:
        return f"{others[0]} spaces"
    # A formula takes the roller's pegs for the only ones that they move. The parts do not.
    traits = (*claim.not_with, *["teams"] * bool(claim.force))
    return next((name for trait, (name, has) in TRAITS.items() if trait in traits and has(rules)), "")


def fact(name: str, rules: RuleSet) -> list[str]:
    return [str(value) for value in FACTS[name](rules)]


def of_set_up(statement: Assertion, rules: RuleSet) -> bool | None:
    """Whether a statement about the set-up is true, or None if the rules do not say."""
    facts = [(statement.fill(value), fact(name, rules)) for name, value in statement.claim.setup]
    if not all(values for _, values in facts):
        return None
    return all(value in values for value, values in facts) == statement.affirms
