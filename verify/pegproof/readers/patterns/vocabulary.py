"""The words that the built-in reader knows.

Ordered rewrites from rules/claims turn a sentence's words into concepts, as "pawn" and "token" into PEG.
A text with too few known words is taken not to be English.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from typing import TypeAlias

from pegproof.documents import Sentence
from pegproof.readers.patterns.pattern_index import PatternIndex
from pegproof.readers.patterns.patterns import (
    Alternative,
    Pattern,
    all_matches,
    marked,
    marked_tokens,
    numbers,
    spaced,
    tokens,
)

NOT_ENGLISH = (
    "This text does not seem to be in English, the only language that the built-in reader knows, so none of "
    "it was checked. A language model reads any language: use --reader, or --prompt and --readings."
)
PARTLY_ENGLISH = (
    "Some sentences do not seem to be in English, and were not checked. "
    "A language model reads any language: use --reader, or --prompt and --readings."
)
# Short words are left out, since many are words of other languages too: "in", "die", "a", "on".
_WORD = re.compile(r"[^\W\d_]{4,}")
_ENGLISH = re.compile(
    r"(?i)\b(?:the|and|you|your|of|if|it|or|with|are|its|my|this|that|by|for|from|can|not|when|each|have)\b"
)
_FEWEST_LETTERS = 20
_SHORT_LINE = 60
_KNOWN_SHARE = 0.3
_Matches: TypeAlias = list[re.Match[str]]


@dataclass(frozen=True)
class Rewrite:
    """Whatever the pattern matches, or the part of it between `<` and `>`, becomes these concepts.

    One with a `habit` runs only in a text that shows that habit somewhere, such as calling the goal "home".
    """

    pattern: Pattern
    concepts: tuple[str, ...]
    habit: str = ""

    def apply(self, matches: _Matches) -> str:
        """The text in which these were found, rewritten."""
        text = matches[0].string
        for match in reversed(matches):
            found = iter(numbers(match))
            words = [
                f"{word[:-1]}{next(found, 0)}" if word in ("N", "DN") else word for word in self.concepts
            ]
            start, end = marked(match)
            text = text[:start] + spaced(words)[1:] + text[end:]
        return text

    def trace(self, matches: _Matches, origins: list[range]) -> list[tuple[str, range]]:
        """Move the origins of a text's tokens as `apply` moves the tokens. Gives those lost in a gap."""
        words, lost = matches[0].string.split(), []
        for part in map(marked_tokens, reversed(matches)):
            lost += [(words[at], origins[at]) for at in part if not self.pattern.names(words[at])]
            whole = range(origins[part[0]].start, origins[part[-1]].stop) if part else range(0)
            origins[part.start : part.stop] = [whole] * len(self.concepts)
        return lost


class Rewrites:
    """Rewrites that run in order, each on what the last one left."""

    def __init__(self, rewrites: Iterable[Rewrite]) -> None:
        self.all = tuple(rewrites)

    @cached_property
    def _alternatives(self) -> list[Alternative]:
        return [choice for rewrite in self.all for choice in rewrite.pattern.alternatives]

    @cached_property
    def _owners(self) -> list[int]:
        return [number for number, rewrite in enumerate(self.all) for _ in rewrite.pattern.alternatives]

    @cached_property
    def _index(self) -> PatternIndex:
        return PatternIndex([choice.needed for choice in self._alternatives])

    def run(self, text: str, apply: Callable[[Rewrite, _Matches], str] = Rewrite.apply) -> str:
        start = 0
        while True:
            for owner, numbered in groupby(self._index.candidates(text, start), self._owners.__getitem__):
                matches = all_matches([self._alternatives[number] for number in numbered], text)
                if matches and (changed := apply(self.all[owner], matches)) != text:
                    text, start = changed, bisect_right(self._owners, owner)
                    break
            else:
                return text


@dataclass(frozen=True)
class Vocabulary:
    rewrites: Rewrites
    qualifiers: frozenset[str]
    things: frozenset[str]
    habits: Mapping[str, str]  # each with the remark that a report makes about it, if any
    editions: Mapping[str, str]  # from a concept to the id of the edition that it names
    cues: Mapping[str, Pattern]  # over plain words: the kinds of heading, answer and the like
    slips: Mapping[str, str]  # from a mistyped word to the word

    def cue(self, name: str, sentence: str) -> bool:
        return self.cues[name].search(tokens(sentence)) is not None

    def is_about_the_game(self, words: Iterable[str]) -> bool:
        return any(word in self.things or re.fullmatch("D[0-9]+", word) for word in words)

    def prevailing(self, sentences: Iterable[Concepts]) -> frozenset[str]:
        """The habits of a whole text: those that earn a remark, unless the usual ones are as common."""
        shown = Counter(habit for concepts in sentences for habit in concepts.habits)
        usual = {habit for habit in shown if not self.habits[habit]}
        unusual = {habit for habit in shown if shown[habit] > sum(shown[other] for other in usual)} - usual
        return frozenset(unusual or usual)

    @cached_property
    def concepts(self) -> Callable[..., Concepts]:
        """Of a sentence, in a text with these habits. Corrections read the same sentences many times."""
        return lru_cache(maxsize=1024)(self._concepts)

    def _concepts(self, sentence: str, habits: frozenset[str] = frozenset()) -> Concepts:
        plain = tuple(self.slips.get(word, word) for word in tokens(sentence).split())
        origins = [range(at, at + 1) for at in range(len(plain))]
        lost: list[tuple[str, range]] = []
        shown: set[str] = set()
        doubtful: set[str] = set()

        def apply(rewrite: Rewrite, matches: _Matches) -> str:
            text = matches[0].string
            if rewrite.habit and rewrite.habit not in habits | shown:
                doubtful.add(rewrite.habit)
                return text
            if (changed := rewrite.apply(matches)) == text:
                return text
            lost.extend(rewrite.trace(matches, origins))
            if not (found := self.habits.keys() & rewrite.concepts):
                return changed
            shown.update(found)
            origins[:] = [at for word, at in zip(changed.split(), origins, strict=True) if word not in found]
            return spaced([word for word in changed.split() if word not in found])

        words = tuple(self.rewrites.run(spaced(plain), apply).split())
        return Concepts(words, plain, tuple(origins), tuple(lost), frozenset(shown), frozenset(doubtful))


@dataclass(frozen=True)
class Concepts:
    """A sentence after every rewrite, the habits that it showed, and those that would change its reading.

    `origins` says which of the `plain` tokens each word came from. `lost` are those that a rewrite passed
    over in a gap and dropped, with their origins.
    """

    words: tuple[str, ...]
    plain: tuple[str, ...]
    origins: tuple[range, ...]
    lost: tuple[tuple[str, range], ...]
    habits: frozenset[str]
    doubtful: frozenset[str]

    def says_the_same(self, other: Concepts) -> bool:
        return self.words == other.words and {word for word, _ in self.lost} <= {
            word for word, _ in other.lost
        }


def mistypings(word: str) -> set[str]:
    """The word with two neighbouring letters swapped, or with an inner letter doubled or dropped."""
    inner = range(1, len(word) - 1)
    swapped = {word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in inner}
    doubled = {word[: i + 1] + word[i:] for i in inner}
    # A short word less a letter is too often another word.
    dropped = {word[:i] + word[i + 1 :] for i in inner if len(word) > 5}
    return (swapped | doubled | dropped) - {word}


def is_foreign(text: str, known: Container[str]) -> bool:
    """Whether it has none of the commonest English words, and few known ones. A few words prove nothing."""
    words = _WORD.findall(text.casefold())
    if sum(map(len, words)) < _FEWEST_LETTERS or len(_ENGLISH.findall(text)) > len(words) // 8:
        return False
    stems = [(word, word[:-1], word[:-2], word[:-3], word[:-3] + "e") for word in words]
    english = sum(
        forms[0] in known or (forms[0].endswith(("s", "ed", "ing")) and any(form in known for form in forms))
        for forms in stems
    )
    return english < _KNOWN_SHARE * len(words)


def foreign_blocks(sentences: Iterable[Sentence], known: Container[str]) -> set[int]:
    """The paragraphs in another language. A heading or a short line is too often a name, so none counts."""
    blocks = groupby(
        (concepts for concepts in sentences if concepts.kind != "heading"), lambda sentence: sentence.block
    )
    texts = {block: " ".join(sentence.text for sentence in group) for block, group in blocks}
    return {block for block, text in texts.items() if len(text) > _SHORT_LINE and is_foreign(text, known)}
