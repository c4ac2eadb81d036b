"""The second, looser reading of a sentence. It can show one to be wrong, but never makes it `supported`."""

from __future__ import annotations

from collections.abc import Sequence

from pegproof.claims.claim import Assertion
from pegproof.readers.patterns.clauses import Clause, assertions
from pegproof.readers.patterns.lexicon import Lexicon
from pegproof.readers.patterns.patterns import spaced
from pegproof.readers.patterns.wordings import Matcher, Wording

_LONGEST = 17  # concepts; in a longer stretch, those of a gist meet by chance


def gists(
    words: Sequence[str], lexicon: Lexicon, taken: Sequence[Assertion], *, in_parts: bool
) -> list[Assertion]:
    """What the words roughly claim, besides what is `taken`: as a whole or, failing that, in one part.

    To speak of a thing, such as a safe square, is to claim that there is one, however the sentence goes on.
    """
    loose = spaced(tuple(words))
    for rewrite in lexicon.loosely:
        loose = rewrite.apply(loose)
    whole = tuple(loose.split())

    def claimed(
        stretch: tuple[str, ...], wordings: Sequence[Wording], hedges: frozenset[str]
    ) -> list[Assertion]:
        hits = Matcher((Clause(stretch, (), 0, condition=False),), (), hedges).hits(wordings)
        made = (each for hit in hits for each in lexicon.statements(hit))
        return [each for each in made if not any(_same_matter(each, other) for other in taken)]

    parts = dict.fromkeys([whole, *(assertions(whole) if in_parts else [])])
    stretches = (each for each in parts if len(each) <= _LONGEST)
    found = next(filter(None, (claimed(each, lexicon.gists, lexicon.hedges) for each in stretches)), [])
    return found + claimed(whole, lexicon.mentions, frozenset())


def _same_matter(one: Assertion, other: Assertion) -> bool:
    """What a 1 does and what a 6 does are two matters, though one claim covers both."""
    return one.claim.id == other.claim.id and (one.claim.takes != "roll" or one.values == other.values)
