"""Which edition a text describes, and which edition each of its sections is about, whoever read it.

`identify` goes by the title, a product number or the text's own account. `sectioned` gives each reading
under a heading such as "Ludo" that edition.
"""

from __future__ import annotations

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import cache

from pegproof.claims.catalogue import load_catalogue
from pegproof.claims.reading import ANY_EDITION, UNSOURCED, Reading, is_named, known_editions
from pegproof.documents import Document, Sentence
from pegproof.language.library import unsourced_editions
from pegproof.model.rules import Part
from pegproof.readers.patterns.lexicon import load_lexicon
from pegproof.readers.patterns.patterns import tokens
from pegproof.readers.protocol import Identity, Mention, ReadSentence

_PRODUCT = re.compile(
    r"\b([A-Z][0-9]{4})\b"
    r"|(?i:\b(?:product|item|model|hasbro|bradley)\b(?: number| no\.?| code)?[ :#]{1,3})"
    r"((?!19[0-9]{2}\b|20[0-9]{2}\b)[0-9]{4,6})\b"
)
_TITLE_WORDS = 12
_OPENING = 3  # sentences
_Named = tuple[str, str, str]
_unsourced = cache(unsourced_editions)


def unmeant(sentences: Sequence[Sentence], chosen: Part | None) -> tuple[Part, ...]:
    """The editions that loose words cannot mean here: in a text on Ludo, "the original" is no Trouble."""
    editions = {part.id: part for part in known_editions()}
    game = editions[load_catalogue().writing.usual[0]].game
    usual = tuple(part for part in editions.values() if part.game == game)
    if any(game in said.text or said.text.lower() == part.id for said in sentences for part in usual):
        return ()
    others = [part for part in editions.values() if part.game != game and chosen in (None, part)]
    opening = tokens(" ".join(sentence.text for sentence in (sentences if chosen else sentences[:2])))
    return usual if any(tokens(part.game) in opening for part in others) else ()


def identify(document: Document, own: Part | None = None) -> Identity:
    """`own` is an edition to know besides those that are built in."""
    names = EditionNames(own, unmeant(document.sentences, own))
    cue = names.vocabulary.cue
    found: list[Mention] = []
    passing: list[Mention] = []
    game_named = False
    names_no_game = not any(names.names_a_game(sentence.text) for sentence in document.sentences)
    for index, sentence in enumerate(document.sentences):
        aside = any(cue("elsewhere-heading", heading) for heading in sentence.headings[-1:])
        short = len(sentence.text.split()) <= _TITLE_WORDS
        title = index < 2 and short and not sentence.text.endswith((".", "?"))
        for part in () if aside else re.split(r";|,(?= not )|\((?=not )", sentence.text):
            if names.rules_out(part):
                continue
            describes = title or cue("describes", part)
            if describes:
                found += [
                    Mention(name, sentence, edition, game) for name, edition, game in names.within(part)
                ]
            else:
                passing += [
                    Mention(name, sentence, edition, game, in_passing=True)
                    for name, edition, game in names.in_passing(part)
                ]
            if not game_named and (describes or (index < _OPENING and cue("introduces", part))):
                found += [Mention(name, sentence) for name in names.everyday_titles(part)]
            elif names_no_game and sentence.kind != "heading":
                # The first word has a capital anyway: "Frustration sets in."
                later = part.strip().partition(" ")[2]
                passing += [Mention(name, sentence, in_passing=True) for name in names.everyday_titles(later)]
        game_named = game_named or names.names_a_game(sentence.text)
    # A product or a board in passing counts only where the text does not otherwise say what it describes.
    if not any(mention.edition for mention in found):
        found += [mention for mention in passing if mention.edition] or passing
    return Identity(tuple(found))


class EditionNames:
    """Finds what some words name: each as a name, with the id of its edition or the name of its game."""

    def __init__(self, own: Part | None, without: Container[Part]) -> None:
        self._all = list(dict.fromkeys([*known_editions(), *filter(None, [own])]))
        self.editions = [part for part in self._all if part not in without]
        self.vocabulary = load_lexicon().vocabulary
        # A user's own edition is the source for the box that it is named after.
        self._own_names = tokens(
            " ".join([own.title, own.game, *own.products]) if own and not own.built_in else ""
        )
        boxes = [
            box for box in _unsourced() if not any(tokens(name) in self._own_names for name in box.names)
        ]
        self.everyday = [box for box in boxes if self.vocabulary.cue("everyday-name", box.names[0])]
        self._unsourced = [box for box in boxes if box not in self.everyday]

    def rules_out(self, text: str) -> bool:
        """Whether it names editions only to compare them, or to set them aside."""
        return self.vocabulary.cue("rules-out", text)

    def within(self, text: str) -> list[_Named]:
        words, named = tokens(text), self._by_concept(text)
        found = self._products(text)
        found += [
            (box.title, "", "") for box in self._unsourced if any(tokens(n) in words for n in box.names)
        ]
        known = [
            part for part in self.editions if part.id in named or (part.title and tokens(part.title) in words)
        ]
        found += [(part.title or part.id, part.id, "") for part in known]
        themed = None if known else self.vocabulary.cues["themed"].search(words)
        if themed and themed[0] not in self._own_names:
            found.append((f"a themed or special board (“{themed[0].strip()}”)", "", ""))
        games = dict.fromkeys(part.game for part in self.editions if part.game and tokens(part.game) in words)
        return found + [(game, "", game) for game in games]

    def names_a_game(self, text: str) -> bool:
        return any(edition.game and tokens(edition.game) in tokens(text) for edition in self._all)

    def everyday_titles(self, text: str) -> list[str]:
        """Boxes with no source whose names, such as Frustration, also turn up in texts on other games.

        Such a name counts if it has its capital, and no known game is named before it.
        """
        found = []
        for box in self.everyday:
            name = box.names[0]
            spelt = re.search(rf"\b(?:{re.escape(name)}|{re.escape(name.upper())})\b", text)
            if spelt and not self.names_a_game(text[: spelt.start()]):
                onward = text[spelt.start() :]
                found += [box.title] if self.vocabulary.cue("everyday-name", onward) else []
        return found

    def in_passing(self, text: str) -> list[_Named]:
        """Product numbers, and the boards with no source, unless they are spoken of as another board."""
        found = self._products(text)
        for box in self._unsourced:
            spelt = "|".join(re.escape(name).replace("\\ ", "[ -]?") for name in box.names)
            # Only capitals, or a noun after it, tell the name from "power up the popper".
            if re.search(
                rf"\b(?:{spelt}|(?i:(?:{spelt}) (?:space|spot|board)))", text
            ) and not self._by_concept(text):
                found.append((box.title, "", ""))
        return found

    def _by_concept(self, text: str) -> set[str]:
        concepts = self.vocabulary.concepts(text).words
        named = {edition for concept, edition in self.vocabulary.editions.items() if concept in concepts}
        return named - {UNSOURCED}

    def _products(self, text: str) -> list[_Named]:
        known = {number: edition for edition in self._all for number in edition.products}
        found = [
            (f"{edition.title} ({number})", edition.id, "")
            for number, edition in known.items()
            if tokens(number) in tokens(text)
        ]
        titles = {name: box.title for box in self._unsourced for name in box.names}
        numbers = ["".join(groups) for groups in _PRODUCT.findall(text)]
        others = [number for number in numbers if number not in known and number.lstrip("0") not in known]
        return found + [(titles.get(number, f"product {number}"), "", "") for number in others]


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
    strangers = unmeant([read.sentence for read in sentences], chosen)
    headings = _Headings(chosen, EditionNames(None, strangers))
    # Of another game, "the original rules" are simply its rules, and "the newer board" has no source here.
    meant = {part.id: UNSOURCED if part.caveat else "" for part in strangers}
    texts = dict.fromkeys(heading for read in sentences for heading in read.sentence.headings)
    sections = {text: found for text in texts if (found := headings.section(text))}
    alone = len({section.named for section in sections.values()}) == 1
    opening = [read.sentence.text for read in sentences[:2]]
    parts = set(sections)
    for text in identity.titles & parts:
        encloses = all(text in read.sentence.headings for read in sentences if read.readings)
        if encloses or (alone and text in opening):
            sections[text] = replace(sections[text], edition="")
            parts.remove(text)
    found_sentences = []
    for read in sentences:
        section = next(
            (sections[text] for text in reversed(read.sentence.headings) if text in sections), None
        )
        said = (replace(own, edition=meant.get(own.edition, own.edition)) for own in read.readings)
        readings = (_within(reading, section, read.sentence.text) for reading in said)
        found_sentences.append(replace(read, readings=tuple(dict.fromkeys(readings))))
    mentions = tuple(mention for mention in identity.mentions if mention.sentence.text not in parts)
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
        games = [part for part in self._editions if self._core(part.game) in pieces]
        for part in self._editions:
            spelt = {self._core(name) for name in (part.id, part.title, f"{part.id} {part.game}")}
            if spelt & pieces and part not in games:
                return _Section(part.id, part.id, outright=True)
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
