"""What its surroundings add to a sentence: a stance, and the words that complete a fragment.

Under the heading "Mistakes", a rule is given as a mistake. In a table's row "6", under "Roll", the cell
"Pop again" is read after "If you pop a 6,".
"""

from __future__ import annotations

import re
from collections.abc import Callable, Container
from dataclasses import replace

from pegproof.claims.reading import ANY_EDITION, Reading
from pegproof.documents import Sentence
from pegproof.readers.patterns.vocabulary import Concepts, Vocabulary

_MARKS = ("MYTH", "HOUSE", "TRULY", "ELSEWHERE")
_HEADINGS = {
    "mistakes": "MYTH",
    "house": "HOUSE",
    "advice": "ADVICE",
    "elsewhere": "ELSEWHERE",
    "unread": "UNREAD",
}
_NUMBERS = re.compile(r"(?i)(?:an? )?\d+(?:(?:\W|or|to|and|an?)+\d+)*")


class Stances:
    """`titles` are headings that say what the whole text describes, and so set no part of it aside."""

    def __init__(
        self, vocabulary: Vocabulary, concepts: Callable[[str], Concepts], titles: Container[str]
    ) -> None:
        self._vocabulary, self._of, self._titles = vocabulary, concepts, titles
        self.marks = frozenset({*_MARKS, *vocabulary.editions})
        self._headings: dict[str, str] = {}

    def heading_mark(self, heading: str) -> str:
        if heading not in self._headings:
            cue = self._vocabulary.cue
            kinds = [mark for kind, mark in _HEADINGS.items() if cue(f"{kind}-heading", heading)]
            named = [word for word in self._of(heading).words if word in self.marks]
            self._headings[heading] = "" if heading in self._titles else next(iter(kinds + named), "")
        return self._headings[heading]

    def scoped(self, reading: Reading, marks: tuple[str, ...], text: str, scope: str, opens: bool) -> Reading:
        """With the stance and edition that its own `marks` give it, or else the `scope` that it stands in."""
        words = self._of(text).words
        if "FORGET" in words and "MYTH" in (*marks, scope):
            return replace(reading, stance="unsure")
        if "MYTH" in marks:
            sure = reading.stance == "stated" and reading.statement.affirms and "NOT" not in words
            return replace(reading, stance="mistake" if sure else "listed")
        if "HOUSE" in marks:
            return replace(reading, stance="house")
        if named := [mark for mark in marks if mark != "TRULY"]:
            return replace(reading, edition=self._vocabulary.editions.get(named[0], ANY_EDITION))
        if self._vocabulary.cue("disowns", text):
            return replace(reading, stance="unsure")
        if "ADVICE" in words and reading.statement.claim.force == "must" and reading.statement.affirms:
            return replace(reading, stance="unsure")
        if "TRULY" in marks:
            return reading
        if others := [word for word in words if word in self.marks]:
            return self._under(reading, others[0], text, opens=False)
        return self._under(reading, scope, text, opens)

    def _under(self, reading: Reading, scope: str, text: str, opens: bool) -> Reading:
        """A reading under a heading, or after a remark, that says whose rules follow."""
        match scope:
            case "" | "TRULY":
                return reading
            case "ADVICE":
                return (
                    replace(reading, stance="unsure") if reading.statement.claim.force == "must" else reading
                )
            case "HOUSE":
                return replace(reading, stance="house" if opens else "unsure")
            case "MYTH":
                # Such a section holds corrections as well as mistakes, and a true rule there may be either.
                if self._vocabulary.cue("names-a-deed", text):
                    return replace(reading, stance="mistake" if reading.stance == "stated" else "listed")
                if not opens:
                    return replace(reading, stance="unsure")
                return replace(
                    reading, stance="listed" if self._vocabulary.cue("correction", text) else "mistake"
                )
        edition = self._vocabulary.editions.get(scope, ANY_EDITION)
        return replace(reading, stance="carried" if reading.stance == "stated" else "unsure", edition=edition)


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
