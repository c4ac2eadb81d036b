"""Readings in the words of the box that they are about."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from pegproof.claims.reading import is_named, known_editions
from pegproof.language.loader import load_rules
from pegproof.model.rules import RuleSet
from pegproof.model.words import TROUBLES_WORDS, Words
from pegproof.readers.built_in import PatternReader
from pegproof.readers.protocol import ReadSentence


def worded(sentences: Sequence[ReadSentence], rules: RuleSet, *, by_patterns: bool) -> Iterator[ReadSentence]:
    """The patterns know Trouble's words, so a sentence is left unread where they mistook the box's."""
    reader = PatternReader()
    habits = cache(lambda: reader.habits_of(read.sentence.text for read in sentences))
    for read in sentences:
        readings = tuple(replace(made, words=_words(made.edition, rules)) for made in read.readings)
        boxes = {reading.words for reading in readings} - {TROUBLES_WORDS}
        said = (read.sentence.text, read.sentence.lead_in, *read.sentence.row[:1])
        by_hand = read.confirmed or not by_patterns
        if not by_hand and (
            any(reader.misreads(text, words, habits()) for words in boxes for text in said)
            or (readings and any(reader.misreads_bonus(text, rules) for text in said))
        ):
            yield ReadSentence(read.sentence, remainder=read.sentence.text)
        else:
            yield replace(read, readings=readings)


def _words(edition: str, chosen: RuleSet) -> Words:
    known = edition and not is_named(chosen.edition, edition) and _built_in_words(edition)
    return known or chosen.words


@cache
def _built_in_words(edition: str) -> Words | None:
    return load_rules(edition).words if any(part.id == edition for part in known_editions()) else None
