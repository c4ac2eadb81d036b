"""A sentence with its wrong chance or length changed for the right one, which a reader could not know."""

from __future__ import annotations

import re
from dataclasses import replace

from pegproof.claims.claim import Assertion
from pegproof.claims.figures import StatedFigure
from pegproof.model.words import NUMBER_WORDS
from pegproof.readers.protocol import ReadSentence
from pegproof.sheet.losses import faults_of
from pegproof.sheet.results import CheckedSentence

_BETWEEN = {"fraction": r"\s?/\s?|[ -](?:chance )?(?:in|out of)[ -]", "amount": r"\s?[-–]\s?| to | and "}


def refigured(checked: CheckedSentence) -> ReadSentence | None:
    """Only the figure changes, so the new sentence needs no reading. It must stand there just once."""
    text, readings = checked.sentence.text, [judgement.reading for judgement in checked.judgements]
    for fault in faults_of(checked):
        old, new = _figure(fault.reading.statement), fault.truth and _figure(fault.truth)
        if not (old and new and fault.truth) or old.qualifier != new.qualifier:
            return None
        numbers = (f"(?P<n{index}>{_spellings(number)})" for index, number in enumerate(old.numbers))
        pattern = f"(?P<between>{_BETWEEN.get(old.form)})".join(numbers)
        sign = r"(?P<sign>\s?%| per ?cent)" if old.form == "percent" else ""
        found = list(re.finditer(rf"(?i)(?P<article>\ban? )?(?<![\w.,/]){pattern}{sign}(?!\w|[.,]\d)", text))
        if len(found) != 1 or (old.form == "amount" and len(new.numbers) < len(old.numbers)):
            return None
        text = text[: found[0].start()] + _written(new, old, found[0]) + text[found[0].end() :]
        readings[readings.index(fault.reading)] = replace(fault.reading, statement=fault.truth)
    return ReadSentence(replace(checked.sentence, text=text), tuple(readings))


def _figure(statement: Assertion) -> StatedFigure | None:
    made = statement.claim.composition
    term = made.results[0][0] if made and statement.affirms else None
    return StatedFigure.of(term.figure) if term and term.part.measures and not term.part.figure else None


def _spellings(number: str) -> str:
    if not number.isdecimal():
        return number.replace(".", "[.,]")
    return "|".join([number, f"{int(number):,}", *NUMBER_WORDS[int(number) : int(number) + 1]])


def _written(new: StatedFigure, old: StatedFigure, found: re.Match[str]) -> str:
    """In the manner of the old one."""
    same = new.form == old.form and len(new.numbers) == len(old.numbers)
    numbers, parts = new.numbers, found.groupdict()
    if found["n0"].isalpha() and same and all(int(number) < len(NUMBER_WORDS) for number in numbers):
        numbers = tuple(NUMBER_WORDS[int(number)] for number in numbers)
    if "." in old.numbers[0] and "," in found["n0"]:
        numbers = (numbers[0].replace(".", ","),)
    words = (parts.get("between") or " to ").join(numbers)
    words += (parts.get("sign") or " %") * (new.form == "percent")
    if found["article"]:
        words = ("an " if re.match(r"8|1[18]\b|eight|eleven", words) else "a ") + words
    return words.capitalize() if found[0][0].isupper() else words
