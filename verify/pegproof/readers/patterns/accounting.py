"""Finds the words of a sentence that its claims do not account for.

Wordings are loose, so that they catch mistakes however they are put. This is the strict half: a sentence
gets a verdict only if each word is idle, or lies in a phrase of a claim that the sentence makes.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from pegproof.claims.claim import Assertion
from pegproof.readers.patterns.clauses import split
from pegproof.readers.patterns.pattern_index import PatternIndex
from pegproof.readers.patterns.patterns import Pattern, marked_tokens, numbers, spaced, tokens
from pegproof.readers.patterns.vocabulary import Concepts

_DENIALS = ("NOT", "BANNED")
_DEEDS = frozenset({"PEG", "MOVE", "ROLL", "SPACE", "take", "takes"})
_NEAR = 3
_JOINTS = frozenset({"AND", "BUT", "THEN", "IF"})
_SUBJECTS = frozenset({"YOU", "it", "that", "your", "PEG", "PLAYER", "DIE", "ROLL", "game"})
_LEAVE = frozenset({"MAY", "MOVE"})


@dataclass(frozen=True)
class Assumption:
    """In a sentence with these plain `words`, one of the `claims` is all that it says only if `holds` do."""

    words: Pattern
    claims: frozenset[str]
    holds: tuple[Assertion, ...]


@dataclass(frozen=True)
class Ledger:
    idle: frozenset[str]
    asides: tuple[Pattern, ...]
    covers: Mapping[str, tuple[Pattern, ...]]  # by claim
    assumptions: tuple[Assumption, ...]

    @cached_property
    def _asides_by_words(self) -> PatternIndex:
        return PatternIndex([aside.needed for aside in self.asides])

    def assumed(self, sentence: str, statement: Assertion) -> Iterator[Assertion]:
        """What must be true of the rules, if the statement is to be all that the sentence means by it."""
        for assumption in self.assumptions:
            if statement.claim.id in assumption.claims and assumption.words.search(tokens(sentence)):
                yield from assumption.holds

    def unaccounted(
        self,
        words: Sequence[str],
        statements: Collection[Assertion],
        heeded: Collection[int],
        used: Collection[int],
    ) -> list[int]:
        """The indexes of the words left over.

        A "not" at one of the `heeded` indexes has been read. Those `used` are in clauses that claims rest on.
        """
        text = spaced(tuple(words))
        claimed: set[int] = set()
        for claim in {statement.claim.id for statement in statements}:
            values = {
                value for statement in statements if statement.claim.id == claim for value in statement.values
            }
            claimed.update(
                at for phrase in self.covers.get(claim, ()) for at in _covered(phrase, text, values)
            )
        asides = (self.asides[number] for number in self._asides_by_words.candidates(text))
        covered = claimed.union(*(_covered(pattern, text, None) for pattern in asides))
        covered.update(at for at, word in enumerate(words) if word in self.idle)
        covered.update(at for at in heeded if words[at] in _DENIALS)
        # Idle words can still add a deed of their own to a rule: "…and you get a peg", "you may move".
        for clause in split(tuple(words)):
            added = "AND" in clause.joint and min(claimed, default=0) < clause.span.start
            deed = not _DEEDS.isdisjoint(clause.words) and (added or _LEAVE.issubset(clause.words))
            if deed and not clause.condition and claimed.isdisjoint(clause.span):
                covered.difference_update(clause.span)
            # So can any words, in a clause that has its own subject and makes no claim: "…and you go too".
            if not _JOINTS.isdisjoint(clause.joint) and clause.words[0] in _SUBJECTS:
                covered.difference_update(at for at in clause.span if at not in used)
        return [at for at in range(len(words)) if at not in covered]

    def remainder(self, concepts: Concepts, unaccounted: Collection[int]) -> str:
        """Those words as they were written, with the ones that a rewrite passed over."""
        origins = [concepts.origins[at] for at in unaccounted]
        origins += [origin for word, origin in concepts.lost if word not in self.idle]
        left = {at for origin in origins for at in origin}
        # A word or two between unread ones are shown too, so that the phrase makes sense.
        left |= {
            at for first, last in pairwise(sorted(left)) if last - first <= _NEAR for at in range(first, last)
        }
        runs = groupby(enumerate(concepts.plain), lambda pair: pair[0] in left and not pair[1].isupper())
        return " … ".join(" ".join(word for _, word in run) for unread, run in runs if unread)


def _covered(pattern: Pattern, text: str, values: set[int] | None) -> Iterator[int]:
    """The tokens in every match, overlapping ones too, whose numbers are among the claim's own."""
    match = pattern.search(text)
    while match and match.start() < len(text):
        if values is None or values.issuperset(numbers(match)):
            yield from marked_tokens(match)
        match = pattern.search(text, match.start() + 1)
