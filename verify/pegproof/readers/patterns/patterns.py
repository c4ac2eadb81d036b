"""Patterns over words and concepts, in which the vocabulary and the wordings are written.

A sentence is held as a string of tokens with a space on both sides of each, so a pattern compiles to one
regular expression. CONTRIBUTING.md gives the notation.
"""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from pegproof.errors import InputError, Location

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
_KINDS = {"N": re.compile(r"\d"), "DN": re.compile(r"D\d")}
_STEM = 4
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


@dataclass(frozen=True)
class Pattern:
    """A pattern as written. It is compiled when first used, since most sheets need few of them."""

    source: str
    where: Location | None = None

    @cached_property
    def regex(self) -> re.Pattern[str]:
        try:
            return _compiled(self.source)
        except re.error as error:
            raise InputError(f"this pattern is malformed: {error.msg}", self.where) from None

    @cached_property
    def concepts(self) -> frozenset[str]:
        """The concepts that it names."""
        return frozenset(_CONCEPT.findall(self.source))

    @cached_property
    def spans_clauses(self) -> bool:
        return "...." in self.source or not self.concepts.isdisjoint(BREAKS)

    @cached_property
    def needed(self) -> list[frozenset[str]]:
        """A text that matches has one of the `keys` in each of these sets. The rarest set comes first."""
        return sorted(_needed(_PIECE.findall(self.source)[::-1]), key=_commonness) or [frozenset([""])]

    @cached_property
    def _spelt_out(self) -> re.Pattern[str] | None:
        """The tokens that it names, or None if it has no gap and so names all that it matches."""
        pieces = _PIECE.findall(self.source)
        if _GAPS.isdisjoint(pieces):
            return None
        named = (piece for piece in pieces if piece not in _GAPS and (piece[0].isalnum() or piece[0] == "_"))
        return re.compile("|".join(_SIGNS.get(word) or _word(word) for word in named))

    def names(self, token: str) -> bool:
        """Whether a token that it matched was spelt out, and not just passed over by a gap."""
        return self._spelt_out is None or self._spelt_out.fullmatch(token + " ") is not None

    def search(self, text: str) -> re.Match[str] | None:
        """A cheap test comes first, which spares most searching, and much compiling."""
        return None if any(map(keys(text).isdisjoint, self.needed)) else self.regex.search(text)


@cache
def _compiled(source: str) -> re.Pattern[str]:
    pieces = _PIECE.findall(source)
    parts = []
    for i, (piece, following) in enumerate(zip(pieces, [*pieces[1:], ""], strict=False)):
        part = f"(?P<part{i}>" if piece == "<" else _SIGNS.get(piece) or _word(piece)
        # Groups are slow to compile, so a word gets one only where it is repeated or optional.
        parts.append(f"(?:{part})" if following in _REPEATS and piece not in (")", ">") else part)
    return re.compile(f"(?<= )(?:{''.join(parts)})")


@lru_cache(maxsize=256)
def keys(text: str) -> frozenset[str]:
    """Those of all its tokens, and the empty key, which every text has."""
    return frozenset([""]).union(*map(word_keys, text.split()))


@lru_cache(maxsize=8192)
def word_keys(word: str) -> frozenset[str]:
    """The token, its beginnings, and its kind if it is a number."""
    kinds = [kind for kind, sign in _KINDS.items() if sign.match(word)]
    return frozenset([word, *kinds, *(word[:size] + "~" for size in range(1, _STEM + 1))])


def _needed(pieces: list[str]) -> list[frozenset[str]]:
    """Sets of keys, one from each of which every match holds. It pops a group's pieces, last to first."""
    choices: list[list[frozenset[str]]] = [[]]
    while pieces and (piece := pieces.pop()) not in (")", ">"):
        found = _needed(pieces) if piece[-1] in "(<" else []
        if piece == "|":
            choices.append([])
        elif piece[0].isalnum() and piece != "WORD":
            stem = piece[: min(_STEM, len(piece) - 1 - piece.endswith(("e~", "y~")))]
            found = [frozenset([stem + "~" if piece[-1] in "~*" else piece])]
        if piece != "-(" and pieces[-1:] not in (["?"], ["*"]):
            choices[-1] += found
    if len(choices) == 1 or not all(choices):
        return choices[0] if len(choices) == 1 else []
    return [frozenset().union(*(min(choice, key=_commonness) for choice in choices))]


def _commonness(choice: frozenset[str]) -> float:
    """A guess at how many texts have one of these keys: long words are the rare ones."""
    return sum(3.0 ** -len(option) for option in choice)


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
