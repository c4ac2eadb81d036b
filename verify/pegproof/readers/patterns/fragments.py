"""Completes a table cell from its headers, and a list item from its lead-in."""

from __future__ import annotations

import re
from collections.abc import Callable

from pegproof.documents import Sentence
from pegproof.readers.patterns.vocabulary import Vocabulary

_NUMBERS = re.compile(r"(?i)(?:an? )?\d+(?:(?:\W|or|to|and|an?)+\d+)*")


def lead_of(sentence: Sentence, vocabulary: Vocabulary, states_a_rule: Callable[[str], bool]) -> str:
    """The words to read before it. A header or lead-in that is a rule by itself lends it nothing."""
    parts = [_lead_in(sentence.lead_in, vocabulary), _headers(sentence, vocabulary)]
    return " ".join(part for part in parts if part and not states_a_rule(part))


def _lead_in(text: str, vocabulary: Vocabulary) -> str:
    if not vocabulary.cue("unfinished", text):
        return ""
    return text.rstrip(" :.…-–—") + ("," if vocabulary.cue("condition", text) else "")


def _headers(sentence: Sentence, vocabulary: Vocabulary) -> str:
    if not sentence.cell:
        return ""
    row = sentence.row[0].rstrip(" :")
    corner, column = ("".join(sentence.columns[at : at + 1]) for at in (0, sentence.cell))
    if _NUMBERS.fullmatch(row):
        rolls = vocabulary.cue("roll-column", corner)
        if rolls and vocabulary.cue("names-a-roll", sentence.text):
            return ""
        # Otherwise it counts something, as under "Players", or only numbers the rows.
        row = (
            f"If you pop a {row}" if rolls else f"{row} {corner}" if _of_the_game(corner, vocabulary) else ""
        )
    if _of_the_game(column, vocabulary) and not vocabulary.cue("plain-column", column):
        row = f"{row}, {column}" if row else column
    return row and row + ("," if vocabulary.cue("condition", row) else ":")


def _of_the_game(text: str, vocabulary: Vocabulary) -> bool:
    return vocabulary.is_about_the_game(vocabulary.concepts(text).words)
