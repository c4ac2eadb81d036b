"""Under a heading that names an edition, sentences are about that edition, whoever read them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pegproof.claims.catalogue import load_catalogue
from pegproof.model.rules import Part
from pegproof.readers.patterns.patterns import tokens
from pegproof.readers.protocol import ANY_EDITION, UNSOURCED, Reading, ReadSentence
from pegproof.sheet.identity import EditionNames, Identity, is_named, unmeant


@dataclass(frozen=True)
class _Section:
    """Readings said of no edition, or of the one `named`, are judged against `edition`: "" is the chosen."""

    named: str
    edition: str
    outright: bool = False


def sectioned(
    sentences: Sequence[ReadSentence], identity: Identity, chosen: Part | None
) -> tuple[tuple[ReadSentence, ...], Identity]:
    """The sentences with their editions, and the identity less the headings that only begin a section."""
    strangers = unmeant([each.sentence for each in sentences], chosen)
    headings = _Headings(chosen, EditionNames(None, strangers))
    # Of another game, "the original rules" are simply its rules, and "the newer board" has no source here.
    meant = {each.id: UNSOURCED if each.caveat else "" for each in strangers}
    texts = dict.fromkeys(heading for each in sentences for heading in each.sentence.headings)
    sections = {text: found for text in texts if (found := headings.section(text))}
    alone = len({each.named for each in sections.values()}) == 1
    opening = [each.sentence.text for each in sentences[:2]]
    parts = set(sections)
    for text in identity.titles & parts:
        encloses = all(text in each.sentence.headings for each in sentences if each.readings)
        if encloses or (alone and text in opening):
            sections[text] = replace(sections[text], edition="")
            parts.remove(text)
    found_sentences = []
    for each in sentences:
        section = next(
            (sections[text] for text in reversed(each.sentence.headings) if text in sections), None
        )
        said = (replace(it, edition=meant.get(it.edition, it.edition)) for it in each.readings)
        readings = (_within(reading, section, each.sentence.text) for reading in said)
        found_sentences.append(replace(each, readings=tuple(dict.fromkeys(readings))))
    mentions = tuple(each for each in identity.mentions if each.sentence.text not in parts)
    return tuple(found_sentences), Identity(mentions)


def _within(reading: Reading, section: _Section | None, sentence: str) -> Reading:
    if section and reading.edition == ANY_EDITION and reading.stance == "carried":
        reading = replace(reading, edition=section.named)
    if section and reading.stance != "house" and reading.edition in ("", section.named):
        stance = "stated" if reading.stance == "carried" else reading.stance
        outright = section.outright and bool(section.edition)
        reading = replace(reading, stance=stance, edition=section.edition, outright=outright)
    if reading.edition and tokens(reading.edition) in tokens(sentence):
        return replace(reading, outright=True)
    return reading


class _Headings:
    def __init__(self, chosen: Part | None, names: EditionNames) -> None:
        self._chosen, self._names = chosen, names
        self._editions = self._names.editions
        self._idle = load_catalogue().writing.heading_words

    def section(self, heading: str) -> _Section | None:
        if self._names.rules_out(heading):
            return None
        # "Classic" and "Sorry" are ordinary words, so they name an edition only where they stand alone.
        pieces = {self._core(piece) for piece in (heading, *re.split(r"[:()]| [-–—] ", heading))} - {()}
        games = [each for each in self._editions if self._core(each.game) in pieces]
        for each in self._editions:
            spelt = {self._core(name) for name in (each.id, each.title, f"{each.id} {each.game}")}
            if spelt & pieces and each not in games:
                return _Section(each.id, each.id, outright=True)
        if games:
            # With no edition chosen, the name of a game that has several could mean any of them.
            own = self._chosen.game == games[0].game if self._chosen else not is_named(games[-1], games[0].id)
            return _Section(games[0].id, "" if own else games[0].id, outright=True)
        boxes = {self._core(box.names[0]) for box in self._names.everyday}
        if boxes & pieces and not self._names.vocabulary.cue("names-a-space", heading):
            return _Section(UNSOURCED, UNSOURCED)
        named = {edition or UNSOURCED for _, edition, game in self._names.within(heading) if not game}
        if len(named) != 1:
            return None
        edition = named.pop()
        return _Section(edition, edition, outright=tokens(edition) in tokens(heading))

    def _core(self, name: str) -> tuple[str, ...]:
        return tuple(word for word in tokens(name).split() if word.islower() and word not in self._idle)
