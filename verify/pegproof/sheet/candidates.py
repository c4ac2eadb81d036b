"""Words that might put a wrong sentence right, the smallest change first. None has been checked yet.

For "A pawn leaves Home on a 1 or a 6." the first is "A pawn leaves Home on a 6." The last is the rule itself,
in the draft's `Voice`: its own words for pegs, rolls and places.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Mapping, Sequence

from pegproof.claims.catalogue import Writing
from pegproof.claims.claim import lowered
from pegproof.claims.reading import Judgement
from pegproof.model.words import NUMBER_WORDS, TROUBLES_WORDS, Words
from pegproof.sheet.losses import clause_count, label_of
from pegproof.sheet.results import CheckedSentence

_MOST_EDITS = 4
_ANSWERS = {"yes": "no", "no": "yes"}
_DIRECTIONS = {
    "left": "right",
    "right": "left",
    "clockwise": "counterclockwise",
    "counterclockwise": "clockwise",
    "counter-clockwise": "clockwise",
    "anticlockwise": "clockwise",
    "anti-clockwise": "clockwise",
    "highest": "lowest",
    "lowest": "highest",
}
_DENIALS = {
    "cannot": "can",
    "can't": "can",
    "can not": "can",
    "can": "cannot",
    "may not": "may",
    "may": "may not",
    "is not": "is",
    "isn't": "is",
    "is": "is not",
    "are not": "are",
    "aren't": "are",
    "are": "are not",
    "don't need": "need",
    "do not need": "need",
}
# Beside these, adding "not" denies something else: "cannot always", "nobody is not", "some are not".
_QUALIFIER = re.compile(
    r"(?i)\b(?:always|also|even|still|never|just|too|either|neither|nor|sometimes|unless|without|\w+ly"
    r"|no|not|none|nobody|nothing|nowhere|some|certain|few|all|every\w*|both|\w+n't)\b"
)
_OWNED = r"\b(?:each|your|its|their|own|a|free|last|\w+'s) $"
# "Sends it Home" has no preposition, and other names for the place need one.
_SENT = r"\b(?:sends?|sent|go|goes|going)\b(?:(?!\b(?:from|of|in|to)\b)[^.;,])*$"


def candidates(checked: CheckedSentence, faults: Sequence[Judgement], voice: Voice) -> list[str]:
    """The sentence with a word changed for each fault, and then the true rule in its place."""
    text = checked.sentence.text
    if text.rstrip(".!").lower() in _ANSWERS:
        return [_swapped(text, _ANSWERS)]
    edited = [text]
    for fault in faults:
        # The change that mends one fault may have mended this one too, so the texts so far stay in.
        changed = [new for old in edited for new in _edits(old, fault, checked)]
        edited = list(dict.fromkeys([*changed, *edited]))
    return [*[new for new in edited if new != text][:_MOST_EDITS], *_restated(text, faults, voice)]


def _edits(text: str, fault: Judgement, checked: CheckedSentence) -> Iterator[str]:
    yield from _renumbered(text, fault)
    # A clause with no claim of its own may repeat the false one in other words.
    claims = {judgement.reading.statement.claim.id for judgement in checked.judgements}
    if fault.truth is None or clause_count(text) > len(claims):
        return
    statement = fault.reading.statement
    if _occurrences(text, _DIRECTIONS) == 1 and not statement.values:
        yield _swapped(text, _DIRECTIONS)
    elif _occurrences(text, _DENIALS) == 1 and fault.truth == statement.denial:
        rest = _swapped(text, dict.fromkeys(_DENIALS, ""))
        if not _QUALIFIER.search(rest):
            yield _swapped(text, _DENIALS)


def _renumbered(text: str, fault: Judgement) -> Iterator[str]:
    """The sentence with a wrong number dropped from a list, or changed to a right one."""
    claim, old = fault.reading.statement.claim, fault.reading.statement.values
    new = fault.truth.values if fault.truth else ()
    if claim.takes == "range" and len(new) == len(old):
        yield _swapped(text, _spellings(dict(zip(old, new, strict=True))))
        return
    for number in (value for value in old if value not in new):
        spelt = _any_of(_spellings({number: number}))
        yield from _without_item(text, spelt)
        for other in new:
            if claim.takes in ("roll", "rolls"):
                fits = not _occurrences(text, _spellings({other: other}))
            else:  # "One dice" would need more than its number changed.
                fits = 1 not in (number, other) or not re.search(f"{spelt} ", text, re.IGNORECASE)
            if fits:
                yield _swapped(text, _spellings({number: other}))


def _without_item(text: str, spelt: str) -> Iterator[str]:
    """A list without one of its items: "1, 2 or 6" becomes "2 or 6", "1 or 6" or "1 or 2"."""
    item, joined = f"(?:an? )?{spelt}", ",? (?P<word>or|and) "
    other = r"(?P<other>(?:an? )?\w+)"
    shortenings = (
        (rf"{item}, (?=an? \d)", ""),
        (rf"{spelt}, (?=\d)", ""),
        (rf"(?<=\d), {item}{joined}", r" \g<word> "),
        (rf"(?<=\d), {other}{joined}{item}", r" \g<word> \g<other>"),
        (f"{item}{joined}", ""),
        (f"{joined}{item}", ""),
    )
    for listed, rest in shortenings:
        shorter, found = re.subn(listed, rest, text, count=1, flags=re.IGNORECASE)
        if found:
            yield shorter[:1].upper() + shorter[1:] if text[:1].isupper() else shorter


def _restated(text: str, faults: Sequence[Judgement], voice: Voice) -> list[str]:
    """For a sentence of one clause: the rule that answers every fault, in the draft's own words."""
    truths = {fault.replacement for fault in faults}
    label = label_of(text)
    body = text.removeprefix(label)
    if len(truths) != 1 or "" in truths or clause_count(text) > 1 or (body[:1].islower() and not label):
        return []
    words = voice(truths.pop())
    words = lowered(words) if body[:1].islower() else words
    return [label + (words if text.endswith((".", "!")) else words.rstrip("."))]


def _spellings(numbers: Mapping[int, int]) -> dict[str, str]:
    """Each new number is written as the old one was."""
    return {form(old): form(new) for old, new in numbers.items() for form in (_word, str)}


def _word(number: int) -> str:
    return NUMBER_WORDS[number] if number < len(NUMBER_WORDS) else str(number)


def _any_of(words: Mapping[str, str]) -> str:
    """Whole words only, and none that is part of a web address or of a citation such as [2]."""
    return rf"(?<![\w/\[#=.])(?:{'|'.join(sorted(words, key=len, reverse=True))})(?![\w/']|\.\w)"


def _occurrences(text: str, words: Mapping[str, str]) -> int:
    return len(re.findall(_any_of(words), text, re.IGNORECASE | re.ASCII))


def _swapped(text: str, words: Mapping[str, str]) -> str:
    def in_same_case(found: re.Match[str]) -> str:
        word = words[found[0].lower()]
        return word.capitalize() if found[0][0].isupper() else word

    return re.sub(_any_of(words), in_same_case, text, flags=re.IGNORECASE | re.ASCII)


class Voice:
    """`habits` are those that the built-in reader found in the text, such as calling the goal "home".

    It is given sentences in the `box`'s words. Unless those are Trouble's, it keeps their names for places.
    """

    def __init__(
        self, text: str, writing: Writing, habits: Container[str] = (), box: Words = TROUBLES_WORDS
    ) -> None:
        self._text = text
        self._words: dict[str, str] = {}
        for voices in writing.voices:
            printed = next((forms for forms in voices if forms[0] == box.say(voices[0][0])), voices[0])
            self._words |= zip(printed, max([printed, *voices], key=self._uses), strict=True)
        self._places = self._place_names(writing, habits) if box == TROUBLES_WORDS else {}

    def _place_names(self, writing: Writing, habits: Container[str]) -> dict[str, str]:
        swapped = {
            place: name
            for habit, names in writing.habits.items()
            if habit in habits
            for place, name in names.items()
        }
        places = dict(swapped)
        for place, names in writing.places.items():
            counts = {name: self._uses((name.removeprefix("the "),)) for name in names}
            # "Home" in "home column" is no use of that name.
            counts[place] = (
                0
                if place in swapped
                else counts[place]
                - sum(
                    self._uses((other.removeprefix("the "),))
                    for synonyms in writing.places.values()
                    for other in synonyms
                    if f" {place.lower()} " in other
                )
            )
            if counts[best := max(names, key=counts.__getitem__)] > 0:
                places[place] = best
        return places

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
