"""A claim put together from parts, and how its key is read.

`always bonus 20 when captures` has the force `always`, the result `bonus 20` and the circumstance `captures`.
The parts are in rules/claims/parts.yaml.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import prod
from typing import Literal, TypeAlias

from pegproof.claims.figures import FIGURES
from pegproof.errors import InputError, suggestion

PartKind: TypeAlias = Literal["force", "circumstance", "result", "fact"]
GENERAL_PLACES = ("start", "any-start", "track", "finish", "last-slot", "finish-lane", "unmarked")
SPECIAL_PLACES = ("marked", "centre-hole")
_MODIFIERS = ("no", "could", "cannot")
_MOST_WORDS, _MOST_CASES = 60, 40
_NUMBER, _NAME = "[0-9]{1,4}", r"[^\W\d][\w-]{0,39}"


@dataclass(frozen=True)
class ClaimPart:
    """One entry of parts.yaml. `takes` has its arguments' types: N, CARD, COLOUR, PEGS or PLACE.

    A type that ends in … is one or more of them. A fact that `measures` something ends with a CHANCE or an
    AMOUNT, unless it has a fixed `figure`.
    """

    id: str
    kind: PartKind
    takes: tuple[str, ...] = ()
    wording: str = ""
    denies: str = ""
    hint: str = ""
    means: str = ""
    of_peg: bool = False
    needs: str = ""
    rough: bool = False
    first_move: bool = False
    once_a_roll: bool = False
    every_face: bool = False
    earns: bool = False
    measures: str = ""
    setting: str = ""
    figure: str = ""

    @property
    def usage(self) -> str:
        return " ".join([self.id, *self.takes])


@dataclass(frozen=True)
class PegKind:
    says: str
    means: str
    needs: str = ""


@dataclass(frozen=True)
class Exemption:
    """Moves that a claim leaves out, because a reader takes the exception for granted."""

    says: str
    means: str
    forces: tuple[str, ...]
    among: tuple[str, ...]
    unless: tuple[str, ...]
    firm: bool


@dataclass(frozen=True)
class ClaimTopic:
    among: tuple[str, ...]
    about: tuple[str, ...]
    see: tuple[str, ...]
    question: str


@dataclass(frozen=True, eq=False)
class Grammar:
    """All that claims are composed from."""

    parts: tuple[ClaimPart, ...]
    pegs: Mapping[str, PegKind]
    wording: Mapping[str, str]
    among: Mapping[str, str]
    exceptions: tuple[Exemption, ...]
    topics: tuple[ClaimTopic, ...]

    def ids(self, *kinds: PartKind) -> list[str]:
        return list(dict.fromkeys(part.id for part in self.parts if part.kind in kinds))


@dataclass(frozen=True)
class ClaimTerm:
    """A part with its arguments. The modifier is `no`, `could`, `cannot` or nothing."""

    part: ClaimPart
    arguments: tuple[str, ...] = ()
    modifier: str = ""

    @property
    def key(self) -> str:
        return " ".join(filter(None, [self.modifier, self.part.id, *self.arguments]))

    @property
    def is_event(self) -> bool:
        """Whether it is something that the move does, and not how things stood before it."""
        return self.part.kind == "result" and self.modifier in ("", "no")

    @property
    def figure(self) -> str:
        return self.part.figure or (self.arguments[-1] if self.part.measures else "")

    @property
    def without_figure(self) -> ClaimTerm:
        if self.part.figure or not self.part.measures:
            return self
        return ClaimTerm(replace(self.part, takes=self.part.takes[:-1]), self.arguments[:-1])

    def argument(self, kind: str) -> str:
        return self.arguments[self.part.takes.index(kind)] if kind in self.part.takes else ""

    def one_by_one(self) -> list[ClaimTerm]:
        """`roll 1 6` is `roll 1` and `roll 6`."""
        if self.modifier or not self.part.takes or not self.part.takes[0].endswith("…"):
            return [self]
        return [replace(self, arguments=(argument,)) for argument in self.arguments]


# Terms joined by `and`, and those joined by `or`.
Conjunction: TypeAlias = tuple[ClaimTerm, ...]
Cases: TypeAlias = tuple[Conjunction, ...]


@dataclass(frozen=True)
class Composition:
    """A fact has no force, and is its one result."""

    force: str
    results: Cases
    when: Cases = ()
    unless: Cases = ()
    strictly: bool = False

    @property
    def key(self) -> str:
        clauses = (("strictly " * self.strictly + self.force, self.results), ("when", self.when))
        return " ".join(
            f"{word} " + " or ".join(" and ".join(term.key for term in case) for case in cases)
            for word, cases in (*clauses, ("unless", self.unless))
            if cases
        ).strip()

    @property
    def terms(self) -> list[ClaimTerm]:
        return [term for case in (*self.results, *self.when, *self.unless) for term in case]

    def words(self, case: Conjunction | None = None) -> set[str]:
        """What exceptions and topics are chosen by, given one of its circumstances or all of them."""
        terms = [term for some in (*self.results, *(self.when if case is None else [case])) for term in some]
        found = {word for term in terms for word in (term.part.id, *term.part.takes, *term.arguments)}
        special = any(place not in ("", *GENERAL_PLACES) for place in (t.argument("PLACE") for t in terms))
        return found | {self.force, *["when"] * bool(self.when), *["SPECIAL"] * special}


def spelt_out(cases: Cases) -> Iterator[Conjunction]:
    """Each alternative, with one number or card at a time."""
    for case in cases:
        yield from product(*(term.one_by_one() for term in case))


def has_all_of_one(words: set[str], entries: Iterable[str]) -> bool:
    return any(words.issuperset(entry.split()) for entry in entries)


def parse(text: str, grammar: Grammar) -> Composition:
    words = text.replace(",", " ").lower().split()
    if len(words) > _MOST_WORDS:
        raise InputError(f"a claim has at most {_MOST_WORDS} words")
    if words[0] in grammar.ids("fact"):
        return Composition("", ((_term(words, grammar, ("fact",)),),))
    strictly = words[0] == "strictly"
    force, *rest = words[strictly:] or [""]
    if force not in grammar.ids("force"):
        raise InputError(f"after `strictly` comes one of {', '.join(grammar.ids('force'))}")
    clauses = re.fullmatch(r"(.*?)(?: when (.*?))?(?: unless (.*))?", " ".join(rest))
    assert clauses
    results = _cases(clauses[1], grammar, ("result",))
    when, unless = (
        _cases(text, grammar, ("circumstance", "result")) if text else () for text in clauses.groups()[1:]
    )
    made = Composition(force, results, when, unless, strictly)
    _check_sense(made)
    return made


def _cases(text: str, grammar: Grammar, kinds: tuple[PartKind, ...]) -> Cases:
    # `roll 1 or 6` is a natural way to write `roll 1 6`.
    alternatives = re.sub(r"(?<=[0-9]) or (?=[0-9])", " ", text).split(" or ")
    return tuple(
        tuple(_term(term.split(), grammar, kinds) for term in case.split(" and ")) for case in alternatives
    )


def _term(words: Sequence[str], grammar: Grammar, kinds: tuple[PartKind, ...]) -> ClaimTerm:
    modifier = words[0] if words and words[0] in _MODIFIERS else ""
    name, *arguments = words[bool(modifier) :] or [""]
    named = [part for part in grammar.parts if part.id == name and part.kind in kinds]
    if not named:
        raise InputError(f"there is no {kinds[0]} {name[:60]!r}{suggestion(name, grammar.ids(*kinds))}")
    patterns = {
        **FIGURES,
        "N": _NUMBER,
        "CARD": f"{_NUMBER}|(?!(?:{'|'.join(grammar.ids('circumstance', 'result'))}) ){_NAME}",
        "COLOUR": _NAME,
        "PEGS": "|".join(grammar.pegs),
        "PLACE": "|".join([*GENERAL_PLACES, *SPECIAL_PLACES, f"{_NAME}-space"]),
    }
    for part in named:
        wanted = (f"(?:(?:{patterns[kind.rstrip('…')]}) ){'+' * kind.endswith('…')}" for kind in part.takes)
        if re.fullmatch("".join(wanted), "".join(f"{argument} " for argument in arguments)):
            if modifier in ("could", "cannot") and (part.kind != "result" or "can(" in part.means):
                raise InputError(f"`{modifier}` does not go with {name}")
            numbers = (str(int(word)) if re.fullmatch(_NUMBER, word) else word for word in arguments)
            return ClaimTerm(part, tuple(numbers), modifier)
    usages = " or ".join(f"`{part.usage}`" for part in named)
    raise InputError(f"expected {usages}, found {' '.join([name, *arguments])[:60]!r}")


def _check_sense(made: Composition) -> None:
    """Refuse what would be true by its own words, whatever the rules."""
    results = [term for case in made.results for term in case]
    circumstances = [term for case in made.when for term in case]
    if made.force == "only" and not made.when:
        raise InputError("`only` needs a `when`")
    if any(term.modifier for term in results if term.modifier != "no" or made.force not in ("always", "can")):
        raise InputError("a result takes only `no`, and only after `always` or `can`")
    if made.force == "must" and any("can(" in term.part.means for term in (*results, *circumstances)):
        raise InputError("`must` does not go with `declines`")
    if repeated := {term.key for term in results} & {term.key for term in circumstances}:
        raise InputError(f"{min(repeated)!r} is both the result and its circumstance")
    already_moving = any(term.part.of_peg and not term.modifier for term in circumstances)
    if (
        made.force in ("always", "must")
        and already_moving
        and {t.key for t in results} & {"moves", "advances"}
    ):
        raise InputError("that a peg moves is already in the circumstance; try `must from PLACE`")
    sizes = (
        sum(prod(len(term.one_by_one()) for term in case) for case in cases)
        for cases in (made.results, made.when or ((),))
    )
    if prod(sizes) > _MOST_CASES:
        raise InputError(f"a claim has at most {_MOST_CASES} alternatives")
