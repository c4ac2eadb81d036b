"""What a sentence roughly claims, and which claims an unread one is nearest to. Neither gives a verdict.

A gist is a match of looser wordings, which can only cast doubt. The nearest claims are found by the
concepts that they share with the sentence, weighted by inverse document frequency.
"""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from pegproof.claims.claim import Assertion
from pegproof.readers.patterns.clauses import Clause, assertions
from pegproof.readers.patterns.lexicon import Lexicon
from pegproof.readers.patterns.patterns import spaced
from pegproof.readers.patterns.wordings import WANTED

_LONGEST = 17  # concepts; in a longer stretch, those of a gist meet by chance
_NEAREST = 3


def gists(
    words: Sequence[str], lexicon: Lexicon, taken: Sequence[Assertion], *, in_parts: bool
) -> list[Assertion]:
    """What the words roughly claim, besides what is `taken`: as a whole or, failing that, in one part.

    To speak of a thing, such as a safe square, is to claim that there is one, however the sentence goes on.
    """
    whole = tuple(lexicon.loosely.run(spaced(tuple(words))).split())

    def claimed(
        stretch: tuple[str, ...], wordings: Literal["gists", "mentions"], hedges: frozenset[str]
    ) -> list[Assertion]:
        hits = lexicon.hits(wordings, (Clause(stretch, (), 0, condition=False),), (), hedges)
        made = (statement for hit in hits for statement in lexicon.statements(hit))
        return [statement for statement in made if not any(_same_matter(statement, other) for other in taken)]

    parts = dict.fromkeys([whole, *(assertions(whole) if in_parts else [])])
    stretches = (part for part in parts if len(part) <= _LONGEST)
    found = next(filter(None, (claimed(stretch, "gists", lexicon.hedges) for stretch in stretches)), [])
    return found + claimed(whole, "mentions", frozenset())


def _same_matter(one: Assertion, other: Assertion) -> bool:
    """What a 1 does and what a 6 does are two matters, though one claim covers both."""
    return one.claim.id == other.claim.id and (one.claim.takes != "roll" or one.values == other.values)


class Neighbours:
    """Finds the claims whose wordings share the most telling concepts with a sentence."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._claims = lexicon.claims
        self._heads: dict[str, set[str]] = {name: set() for name in self._claims}
        self._concepts: dict[str, set[str]] = {name: set() for name in self._claims}
        for wording in (candidate for candidate in lexicon.wordings if candidate.claim):
            self._heads[wording.claim] |= wording.terms[0].pattern.concepts
            self._concepts[wording.claim].update(
                *(t.pattern.concepts for t in wording.terms if t.where in WANTED)
            )
        spread = Counter(concept for concepts in self._concepts.values() for concept in concepts)
        self._weights = {concept: math.log(len(self._claims) / count) for concept, count in spread.items()}

    def nearest(self, words: Sequence[str]) -> tuple[Assertion, ...]:
        rolls = tuple(int(word[1:]) for word in words if re.fullmatch(r"D[0-9]{1,3}", word))
        counts = tuple(int(word) for word in words if re.fullmatch(r"[0-9]{1,3}", word))
        present = {*words, *(["DN"] if rolls else [])}
        scored = []
        for name, claim in self._claims.items():
            values = {"roll": rolls[:1], "rolls": rolls[:1], "count": counts[:1], "range": counts[:2]}.get(
                claim.takes, ()
            )
            shared = present & self._concepts[name]
            if claim.accepts(values) and len(shared) > 1 and present & self._heads[name]:
                score = sum(self._weights[concept] for concept in shared) / len(self._concepts[name]) ** 0.3
                scored.append((-round(score, 6), name, Assertion(claim, values)))
        return tuple(statement for _, _, statement in sorted(scored)[:_NEAREST])
