"""Patterns over words and concepts, in which the vocabulary and the wordings are written.

A sentence is held as a string of tokens with a space on both sides of each, so a pattern compiles to
regular expressions. CONTRIBUTING.md gives the notation.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from pegproof.errors import InputError, Location
from pegproof.readers.patterns.needs import (
    Needs,
    commonness,
    key_of,
    keys,
    needed_in_any,
    needed_in_sequence,
    word_keys,
)

# Concepts that end a clause. A gap in a pattern never crosses one, unless it is written `....`.
BREAKS = ("COMMA", "STOP", "COLON", "AND", "BUT", "THEN", "SO", "BECAUSE", "IF", "UNLESS", "INSTEAD")

_IN_CLAUSE = rf"(?:(?!(?:{'|'.join(BREAKS)}) )\S+ )"
_SIGNS = {
    "(": "(?:",
    ")": ")",
    "|": "|",
    "?": "?",
    "+": "{1,8}",
    "*": "{0,8}",
    "-(": "(?!",
    "=(": "(?=",
    ">": ")",
    "^": "(?<=^ )",
    "$": "$",
    "_": _IN_CLAUSE,
    "..": _IN_CLAUSE + "{0,3}?",
    "...": _IN_CLAUSE + "{0,12}?",
    "....": r"(?:\S+ ){0,25}?",
    "WORD": r"(?:[a-z]+ )",
    "N": r"(?:(\d+) )",
    "DN": r"(?:D(\d+) )",
}
_GAPS = frozenset({"_", "..", "...", "....", "WORD"})
_REPEATS = frozenset("?*+")
_PIECE = re.compile(r"\.{2,4}|[-=]\(|[-/]?\w+[~*]?|\S")
_CONCEPT = re.compile(r"\b[A-Z][A-Z_0-9]+\b")

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NUMBERS = {w: n for n, w in enumerate(f"{_SMALL} sixteen seventeen eighteen nineteen".split())}
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80}
_SPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"[‘’ʼ`´]", "'"),
        (r"\[[^][]{0,300}\]", " "),  # a citation
        (r"\([a-z]\)", " "),  # a label on a diagram
        (r"\bone's\b", "your"),
        (r"(^|\bif |\bwhen |, )one (?=must|may|should|has to|rolls|pops|lands|needs)", r"\1you "),
        (r"\b(?:cannot|can'?t)\b", "can not"),
        (r"\bclock[ -]wise\b", "clockwise"),
        (r"\bwon'?t\b", "will not"),
        (r"n't\b|(?<=\bdo)nt\b|(?<=\bdoes)nt\b", " not"),
        (r"\b(it|that|there|what|who|he|she|here)'s\b", r"\1 is"),
        (r"'re\b", " are"),
        (r"'ve\b", " have"),
        (r"'(?:ll|d)\b", " will"),
        (r"\b(\d)'?s\b", r"\1 s"),
        (r"'s\b|\b[ei]\.[ge]\.", ""),
        (r"(?<=\d) ?[-–] ?(?=\d)", " to "),
        (r"\b(?:he|his|him)(?:/| or )(?:she|her)\b", "their"),
        (r"[,()\[\]]", " COMMA "),
        (r"[;—–]|\s-+\s|--|[.!?…]+\s+(?=\w)", " STOP "),
        (r":|=|→", " COLON "),
        (r"&", " and "),
        (r"/", " or "),
    )
]


@lru_cache(maxsize=2048)
def tokens(sentence: str) -> str:
    """The sentence in lower case, with contractions undone, numbers in digits and punctuation named."""
    text = unicodedata.normalize("NFKD", sentence.replace("´", "'")).casefold()
    text = "".join(c for c in text if unicodedata.category(c) not in ("Mn", "Cf"))
    for pattern, replacement in _SPELLINGS:
        text = pattern.sub(replacement, text)
    words: list[str] = []
    after_tens = False
    for word in re.findall(r"[a-z0-9]+|[A-Z]+", text):
        if after_tens and 0 < _NUMBERS.get(word, 0) < 10:
            words[-1] = str(int(words[-1]) + _NUMBERS[word])
        elif word.isdigit() and len(word) > 9:
            words.append("many")
        else:
            words.append(str(_TENS.get(word, _NUMBERS.get(word, word))))
        after_tens = word in _TENS
    return spaced(words)


def spaced(words: list[str] | tuple[str, ...]) -> str:
    return " " + "".join(word + " " for word in words)


class Alternative:
    """One of the choices that make up a whole pattern. Most are never needed, and so never compiled."""

    def __init__(self, pieces: list[str], needed: Needs, where: Location | None) -> None:
        self._pieces, self.needed, self._where = pieces, sorted(needed, key=commonness), where

    @cached_property
    def regex(self) -> re.Pattern[str]:
        try:
            return _compiled(*self._pieces)
        except re.error as error:
            raise InputError(f"this pattern is malformed: {error.msg}", self._where) from None


def _each_match(alternatives: Iterable[Alternative], text: str, start: int = 0) -> list[re.Match[str]]:
    return [match for choice in alternatives if (match := choice.regex.search(text, start))]


def all_matches(alternatives: Iterable[Alternative], text: str) -> list[re.Match[str]]:
    """As one regular expression would find them: the leftmost, of those the first, and so on after it."""
    found, coming = [], _each_match(alternatives, text)
    while coming:
        found.append(first := min(coming, key=re.Match.start))
        start = max(first.end(), first.start() + 1)
        renewed = (match if match.start() >= start else match.re.search(text, start) for match in coming)
        coming = [match for match in renewed if match and match.start() >= start]
    return found


@dataclass(frozen=True)
class Pattern:
    """A pattern as written."""

    source: str
    where: Location | None = None

    @cached_property
    def alternatives(self) -> list[Alternative]:
        pieces, found = _PIECE.findall(self.source), []
        left = ["|", *pieces][::-1]
        while left:
            if (opener := left.pop()) != "|":
                raise InputError(f"this pattern is malformed: nothing opens {opener!r}", self.where)
            start = len(pieces) - len(left)
            needed = needed_in_sequence(left)
            found.append(Alternative(pieces[start : len(pieces) - len(left)], needed, self.where))
        return found

    @cached_property
    def concepts(self) -> frozenset[str]:
        """The concepts that it names."""
        return frozenset(_CONCEPT.findall(self.source))

    @cached_property
    def spans_clauses(self) -> bool:
        return "...." in self.source or not self.concepts.isdisjoint(BREAKS)

    @cached_property
    def needed(self) -> Needs:
        """What is needed by all its alternatives."""
        return needed_in_any([choice.needed for choice in self.alternatives])

    @cached_property
    def _spelt_out(self) -> set[str] | None:
        """The words that it names, or None if it has no gap and so names all that it matches."""
        pieces = set(_PIECE.findall(self.source))
        if _GAPS.isdisjoint(pieces):
            return None
        return {piece for piece in pieces - _GAPS if piece[0].isalnum() or piece[0] == "_"}

    def names(self, token: str) -> bool:
        """Whether a token that it matched was spelt out, and not just passed over by a gap."""
        if self._spelt_out is None or token in self._spelt_out:
            return True
        likely = (word for word in self._spelt_out if word[0] == "_" or key_of(word) <= word_keys(token))
        return any(_compiled(word).fullmatch(spaced([token]), 1) for word in likely)

    def search(self, text: str, start: int = 0) -> re.Match[str] | None:
        lacks = keys(text).isdisjoint
        if any(map(lacks, self.needed)):
            return None
        possible = [choice for choice in self.alternatives if not any(map(lacks, choice.needed))]
        return min(_each_match(possible, text, start), key=re.Match.start, default=None)


@cache
def _compiled(*pieces: str) -> re.Pattern[str]:
    parts = []
    for i, (piece, following) in enumerate(zip(pieces, [*pieces[1:], ""], strict=False)):
        part = f"(?P<part{i}>" if piece == "<" else _SIGNS.get(piece) or _word(piece)
        # Groups are slow to compile, so a word gets one only where it is repeated or optional.
        parts.append(f"(?:{part})" if following in _REPEATS and piece not in (")", ">") else part)
    return re.compile(f"(?<= ){''.join(parts)}")


def numbers(match: re.Match[str]) -> tuple[int, ...]:
    """What each `N` and `DN` matched, in order; only those of the marked part, if there is one."""
    parts, (start, end) = match.re.groupindex.values(), marked(match)
    return tuple(
        int(text)
        for i, text in enumerate(match.groups(), 1)
        if text and i not in parts and start <= match.start(i) < end
    )


def marked(match: re.Match[str]) -> tuple[int, int]:
    """Where the part between `<` and `>` matched, or the whole pattern if it marks none."""
    return next((match.span(name) for name in match.re.groupindex if match[name] is not None), match.span())


def marked_tokens(match: re.Match[str]) -> range:
    """The same, counted in tokens."""
    start, end = marked(match)
    first = match.string.count(" ", 0, start) - 1
    return range(first, first + match.string.count(" ", start, end))


def _word(piece: str) -> str:
    if piece[0] == "-" and piece[1:]:
        return f"(?!{_SIGNS.get(piece[1:]) or _word(piece[1:])})"
    if piece[0] == "/":
        return f"(?<! {piece[1:]} )"
    if piece[0] == "_":
        return rf"\S+{piece[1:]} "
    if not piece[0].isalnum():
        raise re.error(f"{piece!r} has no meaning in a pattern")
    if piece.endswith("*"):
        return rf"{piece[:-1]}\S* "
    if not piece.endswith("~"):
        return f"{piece} "
    word = piece[:-1]
    if word.endswith("e"):
        return f"{word[:-1]}(?:e|es|ed|e?ing) "
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}(?:y|ies|ied|ying) "
    return f"{word}(?:e?s|{word[-1]}?(?:ed|ing))? "
