"""Which edition a text says that it describes, by its title, its product number or its own account."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cache

from pegproof.claims.catalogue import load_catalogue
from pegproof.documents import Document, Sentence
from pegproof.language.library import built_in_parts, unsourced_editions
from pegproof.model.rules import Part, RuleSet
from pegproof.readers.patterns.lexicon import load_lexicon
from pegproof.readers.patterns.patterns import tokens
from pegproof.readers.protocol import UNSOURCED

_PRODUCT = re.compile(
    r"\b([A-Z][0-9]{4})\b"
    r"|(?i:\b(?:product|item|model|hasbro|bradley)\b(?: number| no\.?| code)?[ :#]{1,3})"
    r"((?!19[0-9]{2}\b|20[0-9]{2}\b)[0-9]{4,6})\b"
)
_TITLE_WORDS = 12
_OPENING = 3  # sentences
_Named = tuple[str, str, str]
_unsourced = cache(unsourced_editions)


@dataclass(frozen=True)
class Mention:
    """`edition` is the id of a known edition; `game` a name that several editions may share.

    One `in_passing` is in neither a title nor a sentence that says what the text describes.
    """

    name: str
    sentence: Sentence
    edition: str = ""
    game: str = ""
    in_passing: bool = False


@dataclass(frozen=True)
class Identity:
    mentions: tuple[Mention, ...] = ()

    @property
    def unknown(self) -> Mention | None:
        return next((each for each in self.mentions if not each.edition and not each.game), None)

    @property
    def titles(self) -> frozenset[str]:
        return frozenset(each.sentence.text for each in self.mentions)

    def other_than(self, edition: Part) -> Mention | None:
        """The mention that rules this edition out, if the text names others and not this one."""
        editions = [each for each in self.mentions if each.edition]
        games = [each for each in self.mentions if each.game]
        if any(is_named(edition, each.edition) for each in editions):
            return None
        if editions:
            return editions[0]
        return None if any(each.game == edition.game for each in games) else next(iter(games), None)

    def warning(self, rules: RuleSet) -> str:
        if mention := self.unknown:
            return (
                f"{mention.sentence.where_capitalised} says that this text describes {mention.name}. "
                "pegproof has no source for those rules, so it gives no verdict and no correction."
            )
        mention = self.other_than(rules.edition)
        # An edition of the user's own may well be a text's subject under the name of the one it extends.
        own = rules.edition.key != rules.edition.id
        if mention is None or (
            own and any(not self.other_than(p) for p in rules.parts if p.kind == "edition")
        ):
            return ""
        where = mention.sentence.where_capitalised
        return f"{where} says that this text describes {mention.name}, not {rules.name}."


@cache
def known_editions() -> tuple[Part, ...]:
    return tuple(
        sorted((part for part in built_in_parts() if part.kind == "edition"), key=lambda part: part.id)
    )


def is_named(edition: Part, name: str) -> bool:
    """Whether an edition's id may mean this one: "Ludo" is any edition of that game."""
    return name in (edition.id, edition.game.lower())


def unmeant(sentences: Sequence[Sentence], chosen: Part | None) -> tuple[Part, ...]:
    """The editions that loose words cannot mean here: in a text on Ludo, "the original" is no Trouble."""
    editions = {each.id: each for each in known_editions()}
    game = editions[load_catalogue().writing.usual[0]].game
    usual = tuple(each for each in editions.values() if each.game == game)
    if any(game in it.text or it.text.lower() == each.id for it in sentences for each in usual):
        return ()
    others = [each for each in editions.values() if each.game != game and chosen in (None, each)]
    opening = tokens(" ".join(each.text for each in (sentences if chosen else sentences[:2])))
    return usual if any(tokens(each.game) in opening for each in others) else ()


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
    if not any(each.edition for each in found):
        found += [each for each in passing if each.edition] or passing
    return Identity(tuple(found))


class EditionNames:
    """Finds what some words name: each as a name, with the id of its edition or the name of its game."""

    def __init__(self, own: Part | None, without: Container[Part]) -> None:
        self._all = list(dict.fromkeys([*known_editions(), *filter(None, [own])]))
        self.editions = [each for each in self._all if each not in without]
        self.vocabulary = load_lexicon().vocabulary
        self.everyday = [box for box in _unsourced() if self.vocabulary.cue("everyday-name", box.names[0])]
        self._unsourced = [box for box in _unsourced() if box not in self.everyday]

    def rules_out(self, text: str) -> bool:
        """Whether it names editions only to compare them, or to set them aside."""
        return self.vocabulary.cue("rules-out", text)

    def within(self, text: str) -> list[_Named]:
        words, named = tokens(text), self._by_concept(text)
        found = self._products(text)
        found += [
            (each.title, "", "") for each in self._unsourced if any(tokens(n) in words for n in each.names)
        ]
        known = [
            each for each in self.editions if each.id in named or (each.title and tokens(each.title) in words)
        ]
        found += [(each.title or each.id, each.id, "") for each in known]
        if not known and (themed := self.vocabulary.cues["themed"].search(words)):
            found.append((f"a themed or special board (“{themed[0].strip()}”)", "", ""))
        games = dict.fromkeys(each.game for each in self.editions if each.game and tokens(each.game) in words)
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
        for each in self._unsourced:
            spelt = "|".join(re.escape(name).replace("\\ ", "[ -]?") for name in each.names)
            # Only capitals, or a noun after it, tell the name from "power up the popper".
            if re.search(
                rf"\b(?:{spelt}|(?i:(?:{spelt}) (?:space|spot|board)))", text
            ) and not self._by_concept(text):
                found.append((each.title, "", ""))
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
        titles = {name: each.title for each in self._unsourced for name in each.names}
        numbers = ["".join(groups) for groups in _PRODUCT.findall(text)]
        others = [number for number in numbers if number not in known and number.lstrip("0") not in known]
        return found + [(titles.get(number, f"product {number}"), "", "") for number in others]
