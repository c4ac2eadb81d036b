"""An inverted index from words to the patterns that need them, so that a text meets few of many patterns."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from operator import or_

from pegproof.readers.patterns.needs import Needs, word_keys

_NEEDS = 4  # how many of an entry's needs are indexed; more would rule out hardly any more


class PatternIndex:
    """Each entry is what some patterns need. A set of entries is an integer, with a bit for each.

    There is one such set for each of the `_NEEDS`, side by side in a longer integer.
    """

    def __init__(self, entries: Sequence[Needs]) -> None:
        self._count = len(entries)
        self._met_by: dict[str, int] = defaultdict(int)
        for number, needs in enumerate(entries):
            for level in range(_NEEDS):
                bit = 1 << (level * self._count + number)
                for key in needs[level] if level < len(needs) else [""]:
                    self._met_by[key] |= bit
        self._met_by_word = lru_cache(maxsize=8192)(self._of_word)

    def _of_word(self, word: str) -> int:
        return reduce(or_, (self._met_by.get(key, 0) for key in word_keys(word)))

    def candidates(self, text: str, start: int = 0) -> Iterator[int]:
        """The numbers of the entries that may match, in order, from `start` on."""
        met = reduce(or_, map(self._met_by_word, text.split()), self._met_by[""])
        left = (1 << self._count) - (1 << start)
        for level in range(_NEEDS):
            left &= met >> (level * self._count)
        while left:
            lowest = left & -left
            yield lowest.bit_length() - 1
            left ^= lowest
