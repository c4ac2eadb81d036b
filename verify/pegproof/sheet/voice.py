"""A draft's own words for pegs, rolls and places, so that a correction sounds like the rest of it."""

from __future__ import annotations

import re
from collections.abc import Container

from pegproof.claims.catalogue import Writing

_OWNED = r"\b(?:each|your|its|their|own|a|free|last|\w+'s) $"
# "Sends it Home" has no preposition, and other names for the place need one.
_SENT = r"\b(?:sends?|sent|go|goes|going)\b(?:(?!\b(?:from|of|in|to)\b)[^.;,])*$"


class Voice:
    """`habits` are those that the built-in reader found in the text, such as calling the goal "home"."""

    def __init__(self, text: str, writing: Writing, habits: Container[str] = ()) -> None:
        self._text = text
        self._words: dict[str, str] = {}
        for printed, *others in writing.voices:
            self._words |= zip(printed, max([printed, *others], key=self._uses), strict=True)
        swapped = {
            place: name
            for habit, names in writing.habits.items()
            if habit in habits
            for place, name in names.items()
        }
        self._places = dict(swapped)
        for place, names in writing.places.items():
            counts = {name: self._uses((name.removeprefix("the "),)) for name in names}
            # "Home" in "home column" is no use of that name.
            counts[place] = (
                0
                if place in swapped
                else counts[place]
                - sum(
                    self._uses((other.removeprefix("the "),))
                    for each in writing.places.values()
                    for other in each
                    if f" {place.lower()} " in other
                )
            )
            if counts[best := max(names, key=counts.__getitem__)] > 0:
                self._places[place] = best

    def _uses(self, forms: tuple[str, ...]) -> int:
        return len(re.findall(rf"(?i)\b(?:{'|'.join(map(re.escape, forms))})\b(?!-o-)", self._text))

    def __call__(self, sentence: str) -> str:
        return re.sub(r"[A-Za-z]+", self._word, sentence)

    def _word(self, found: re.Match[str]) -> str:
        word, before = found[0], found.string[: found.start()]
        new = self._places.get(word) or self._words.get(word.lower(), word)
        if new.lower() == word.lower():
            return word
        if word not in self._places:
            return new.capitalize() if word.istitle() else new
        if re.search(_OWNED, before, re.IGNORECASE):
            return new.removeprefix("the ")
        return f"back to {new}" if word == "Home" and re.search(_SENT, before) else new
