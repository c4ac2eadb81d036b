"""Sentences about the spaces that a user's own edition marks, for which the lexicon has no words.

"A peg on a shield space cannot be bumped" would be read as if it were about any space. It is either matched
whole against a few wordings, or left unread.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from string import Template

from pegproof.claims.facts import place_word
from pegproof.claims.reading import Reading
from pegproof.documents import Document
from pegproof.language.marks import marks_file
from pegproof.model.rules import RuleSet
from pegproof.model.words import NUMBER_WORDS
from pegproof.readers.protocol import PROBE, ReadSentence


def with_marked_spaces(
    document: Document,
    found: Sequence[ReadSentence],
    places: Sequence[str],
    read: Callable[[Document], Sequence[ReadSentence]],
) -> tuple[ReadSentence, ...]:
    """`places` are the spaces as claims name them."""
    named = {
        index: place
        for index, sentence in enumerate(document.sentences)
        for place in places
        if re.search(
            rf"\b{_words(place)}s?\b", _plain(" ".join((sentence.lead_in, *sentence.row, sentence.text)))
        )
        if found[index].readings or sentence.kind != "heading"
    }
    claims = {index: _claim(document.sentences[index].text, place) for index, place in named.items()}
    probes = (
        replace(old, text=PROBE) if claims.get(at) else old for at, old in enumerate(document.sentences)
    )
    settings = read(replace(document, sentences=tuple(probes))) if any(claims.values()) else found
    sentences = list(found)
    for index, claim in claims.items():
        sentence, setting = document.sentences[index], settings[index]
        if claim and len(setting.readings) == 1 and not setting.remainder:
            reading = replace(setting.readings[0], statement=Reading.from_key(claim).statement)
            sentences[index] = ReadSentence(sentence, (reading,))
        else:
            sentences[index] = ReadSentence(sentence, remainder=sentence.text)
    return tuple(sentences)


def own_places(rules: RuleSet) -> list[str]:
    """The sets that a user's file declares."""
    own = {part.id for part in rules.parts if not part.built_in}
    return [place_word(spaces.name) for spaces in rules.spaces if spaces.part in own]


def _words(place: str) -> str:
    return re.escape(place.removesuffix("-space").replace("-", " "))


def _plain(text: str) -> str:
    words = re.findall(r"[\w']+|\?", text.lower())
    return " ".join(str(NUMBER_WORDS.index(word)) if word in NUMBER_WORDS else word for word in words)


def _claim(text: str, place: str) -> str:
    words = {"words": _words(place)}
    for name, pattern in marks_file()["words"].items():
        words[name] = f"(?:{Template(pattern).substitute(words)})"
    for wording in marks_file()["wordings"]:
        if found := re.fullmatch(Template(wording["says"]).substitute(words), _plain(text)):
            return Template(wording["claim"]).substitute(found.groupdict(), place=place)
    return ""
