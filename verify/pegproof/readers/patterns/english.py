"""Tells English from other languages, by how many of a text's words the built-in reader knows."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable
from itertools import groupby

from pegproof.documents import Sentence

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


def is_foreign(text: str, known: Container[str]) -> bool:
    """Whether it has none of the commonest English words, and few known ones. A few words prove nothing."""
    words = _WORD.findall(text.casefold())
    if sum(map(len, words)) < _FEWEST_LETTERS or len(_ENGLISH.findall(text)) > len(words) // 8:
        return False
    stems = [(word, word[:-1], word[:-2], word[:-3], word[:-3] + "e") for word in words]
    english = sum(
        forms[0] in known or (forms[0].endswith(("s", "ed", "ing")) and any(each in known for each in forms))
        for forms in stems
    )
    return english < _KNOWN_SHARE * len(words)


def foreign_blocks(sentences: Iterable[Sentence], known: Container[str]) -> set[int]:
    """The paragraphs in another language. A heading or a short line is too often a name, so none counts."""
    blocks = groupby((each for each in sentences if each.kind != "heading"), lambda each: each.block)
    texts = {block: " ".join(each.text for each in group) for block, group in blocks}
    return {block for block, text in texts.items() if len(text) > _SHORT_LINE and is_foreign(text, known)}
