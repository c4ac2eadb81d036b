"""Which words a pattern cannot match without. Asking that spares most searching, and most compiling.

`(PEG|token~) ONLY? OUT` needs `PEG` or a word that begins with "toke", and it needs `OUT`.
"""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import TypeAlias

# A text that matches has one of its `keys` in each set.
Needs: TypeAlias = list[frozenset[str]]
_OPTIONAL, _ENDS_SEQUENCE = frozenset("?*"), frozenset("|)>")
_KINDS = {"N": re.compile(r"\d"), "DN": re.compile(r"D\d")}
_STEM = 4


@lru_cache(maxsize=256)
def keys(text: str) -> frozenset[str]:
    """Those of all its tokens."""
    return frozenset().union(*map(word_keys, text.split()))


@lru_cache(maxsize=8192)
def word_keys(word: str) -> frozenset[str]:
    """The token, its beginnings, and its kind if it is a number."""
    kinds = [kind for kind, sign in _KINDS.items() if sign.match(word)]
    return frozenset([word, *kinds, *(word[:size] + "~" for size in range(1, _STEM + 1))])


def needed_in_sequence(pieces: list[str]) -> Needs:
    """It pops the pieces, which stand last to first, up to the next bar or the end of the group."""
    needed: Needs = []
    while pieces and pieces[-1] not in _ENDS_SEQUENCE:
        piece, found = pieces.pop(), []
        if piece[-1] in "(<":
            choices = [needed_in_sequence(pieces)]
            while pieces and pieces.pop() == "|":
                choices.append(needed_in_sequence(pieces))
            found = needed_in_any(choices)
        elif piece[0].isalnum() and piece != "WORD":
            found = [key_of(piece)]
        if piece != "-(" and not (pieces and pieces[-1] in _OPTIONAL):
            needed += found
    return needed


def needed_in_any(choices: list[Needs]) -> Needs:
    if len(choices) == 1 or not all(choices):
        return choices[0] if len(choices) == 1 else []
    rarest = [min(choice, key=commonness) if choice[1:] else choice[0] for choice in choices]
    return [frozenset().union(*rarest)]


@cache
def key_of(word: str) -> frozenset[str]:
    stem = word[: min(_STEM, len(word) - 1 - word.endswith(("e~", "y~")))]
    return frozenset([stem + "~" if word[-1] in "~*" else word])


@cache
def commonness(choice: frozenset[str]) -> float:
    """A guess at how many texts have one of these keys: long words are the rare ones."""
    return sum(3.0 ** -len(option) for option in choice)
