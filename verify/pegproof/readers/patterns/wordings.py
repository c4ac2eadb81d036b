"""Matches the wordings of claims against the clauses of one sentence.

A wording names the concepts that must and must not be there. Whatever else could change the meaning (a
qualifier that it does not mention, a stray "not") makes it abstain: a miss costs less than a false alarm.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pegproof.readers.patterns.clauses import Clause, context
from pegproof.readers.patterns.needs import Needs
from pegproof.readers.patterns.pattern_index import PatternIndex
from pegproof.readers.patterns.patterns import Pattern, marked, numbers, spaced

WANTED = ("here", "with", "anywhere", "earlier")
UNWANTED = ("no", "without", "nowhere", "unless")
_ROLL = re.compile(r"D(\d+)")


@dataclass(frozen=True)
class Phrase:
    where: str  # one of WANTED or UNWANTED
    pattern: Pattern


@dataclass(frozen=True)
class Wording:
    claim: str
    affirms: bool
    terms: tuple[Phrase, ...]  # the first is the head, which a "not" before it negates
    negatable: bool
    allows: frozenset[str]

    @property
    def needed(self) -> Needs:
        """What the clause itself must have."""
        return [need for term in self.terms if term.where == "here" for need in term.pattern.needed]

    @cached_property
    def explains(self) -> frozenset[str]:
        return self.allows.union(*(term.pattern.concepts for term in self.terms if term.where in WANTED))


@dataclass(frozen=True)
class Hit:
    """A wording that matched a clause. If it `heeds_not`, each "not" in that clause went into `affirms`.

    `used` are all the clauses in which it found something that it asks for.
    """

    claim: str
    affirms: bool
    rolls: tuple[int, ...]
    counts: tuple[int, ...]
    clause: int
    heeds_not: bool
    used: frozenset[int]


@dataclass
class _Match:
    rolls: tuple[int, ...] = ()
    counts: tuple[int, ...] = ()
    used: set[int] = field(default_factory=set)
    negations: set[int] = field(default_factory=set)  # offsets of each NOT that a pattern spelt out
    head_end: int = 0


class Matcher:
    """One sentence, with the clauses of the sentences just before it for worked examples."""

    def __init__(
        self, clauses: tuple[Clause, ...], earlier: Sequence[Clause], qualifiers: frozenset[str]
    ) -> None:
        self._clauses = clauses
        self._texts = [clause.text for clause in (*clauses, *reversed(earlier))]
        self._joined = [spaced((*clause.joint, *clause.words)) for clause in (*clauses, *reversed(earlier))]
        self._qualifiers = qualifiers
        self._read: set[int] = set()

    def hits(self, wordings: Sequence[Wording], by_words: PatternIndex) -> list[Hit]:
        found = []
        for index, clause in enumerate(self._clauses):
            if not clause.condition:
                candidates = [wordings[number] for number in by_words.candidates(self._texts[index])]
                here = list(self._hits_in(index, candidates))
                self._read.update(hit.clause for hit in here)
                found += here
        return found

    def _hits_in(self, index: int, wordings: Sequence[Wording]) -> Iterator[Hit]:
        near = context(self._clauses, index)
        for wording in wordings:
            match = self._match(wording, near)
            if match is None or self._qualified(wording, match, near):
                continue
            negated = self._negated(wording, match, index)
            if negated is None or (negated and not wording.negatable):
                continue
            affirms, heeds_not = wording.affirms != negated, "NOT" not in wording.allows
            yield Hit(
                wording.claim, affirms, match.rolls, match.counts, index, heeds_not, frozenset(match.used)
            )

    def _match(self, wording: Wording, near: list[int]) -> _Match | None:
        match = _Match()
        for term in wording.terms:
            places = self._places(term.where, near)
            if term.where == "without":
                places = [i for i in places if i in match.used or not self._apart(i, near[0])]
            found = self._find(term, places, near[0])
            if (found is None) == (term.where in WANTED):
                return None
            if found is not None and not self._take(match, term, *found, near):
                return None
        if wording.negatable:
            match.negations.clear()
        return match

    def _find(self, term: Phrase, places: Sequence[int], own: int) -> tuple[int, re.Match[str]] | None:
        """A clause's text has no joints, so a pattern that names one, as in `with IF ...`, is shown them."""
        texts = [(i, self._texts[i]) for i in places]
        if term.pattern.spans_clauses and len(self._texts) > 1:
            if term.where == "nowhere":
                texts.append((own, " " + "".join(self._joined[i][1:] for i in places)))
            else:
                texts += [(i, self._joined[i]) for i in places if i != own]
        return next(((i, found) for i, text in texts if (found := term.pattern.search(text))), None)

    def _places(self, where: str, near: list[int]) -> Sequence[int]:
        match where:
            case "here" | "no":
                return near[:1]
            case "with" | "without":
                return near
            case "earlier" | "unless":
                return [*near, *range(len(self._clauses), len(self._texts))]
        return range(max(0, near[0] - 20), min(len(self._clauses), near[0] + 20))

    def _apart(self, earlier: int, index: int) -> bool:
        """Whether an earlier clause made a claim of its own, and this one begins afresh."""
        clause = self._clauses[index]
        fresh = clause.part != self._clauses[earlier].part or clause.joint == ("COMMA", "AND")
        return fresh and earlier in self._read

    def _take(self, match: _Match, term: Phrase, index: int, found: re.Match[str], near: list[int]) -> bool:
        match.used.add(index)
        if index == near[0]:
            match.head_end = match.head_end or marked(found)[1]
            if "NOT" in term.pattern.concepts:
                match.negations.update(_offsets("NOT", found.string, *found.span()))
        if "DN" in term.pattern.concepts and not match.rolls and _ROLL.search(found[0]):
            match.rolls = _rolls(self._texts[index])
            return index == near[0] or not self._other_rolls(index, near)
        match.counts += numbers(found)
        return True

    def _other_rolls(self, index: int, near: list[int]) -> bool:
        """Whether a number borrowed from another clause has a rival, as in "pop a 6, then a 3"."""
        for other in (i for i in near if i <= index < len(self._clauses)):
            if _rolls(self._texts[other]) not in ((), _rolls(self._texts[index])):
                return True
            if {"IF", "STOP", "BUT"} & set(self._clauses[other].joint):
                break
        return False

    def _qualified(self, wording: Wording, match: _Match, near: list[int]) -> bool:
        part = self._clauses[near[0]].part
        for index in near:
            clause = self._clauses[index]
            if index in self._read or not (clause.part == part or index in match.used):
                continue
            present = self._qualifiers.intersection(clause.words)
            if clause.condition and "NOT" in clause.words:
                present |= {"NOT"}
            if present - wording.explains:
                return True
        return False

    def _negated(self, wording: Wording, match: _Match, index: int) -> bool | None:
        """Whether the clause denies its head, or None if that cannot be told."""
        text = self._texts[index]
        stray = [at for at in _offsets("NOT", text, 0, len(text)) if at not in match.negations]
        if "NOT" in wording.allows:
            stray = []
        count = len(stray) + (" BANNED " in text and (wording.negatable or "BANNED" not in wording.explains))
        if count > 1 or any(at >= match.head_end for at in stray):
            return None
        return count == 1


def _offsets(word: str, text: str, start: int, end: int) -> list[int]:
    return [m.start() + 1 for m in re.compile(spaced([word])[:-1] + r"\b").finditer(text, start - 1, end)]


def _rolls(text: str) -> tuple[int, ...]:
    return tuple(sorted({int(value) for value in _ROLL.findall(text)}))
