"""The built-in reader. This is the only way in to `patterns`, so the rest knows nothing of them."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

from pegproof.claims.claim import Assertion
from pegproof.documents import Document
from pegproof.model.rules import Part, RuleSet
from pegproof.model.words import Words
from pegproof.readers.patterns.box_sense import misread, misreads_bonus
from pegproof.readers.patterns.editions import identify, sectioned
from pegproof.readers.patterns.lexicon import load_lexicon
from pegproof.readers.patterns.marked_spaces import own_places, with_marked_spaces
from pegproof.readers.patterns.patterns import tokens
from pegproof.readers.patterns.reader import read, read_alone
from pegproof.readers.protocol import BUILT_IN, Identity, ReadDocument, ReadSentence
from pegproof.workers import Control


class PatternReader:
    """Reads English with no download and no network. Its other methods serve whichever reader is in use."""

    name = BUILT_IN

    def __init__(self) -> None:
        self._lexicon = load_lexicon()

    def read(self, document: Document, control: Control) -> ReadDocument:
        return read(document, self._lexicon, identify(document).titles)

    def compare(self, document: Document, rules: RuleSet, control: Control) -> ReadDocument:
        """The same, but knowing the spaces that a user's own rules mark."""
        found = self.read(document, control)
        if not (places := own_places(rules)):
            return found
        known = with_marked_spaces(
            document, found.sentences, places, lambda probes: self.read(probes, control).sentences
        )
        return replace(found, sentences=known)

    def with_editions(
        self, document: Document, sentences: Sequence[ReadSentence], chosen: Part | None
    ) -> tuple[tuple[ReadSentence, ...], Identity]:
        """Each reading with the edition that its heading names, and what the whole text describes."""
        return sectioned(sentences, identify(document, chosen), chosen)

    def claims_in(self, text: str) -> list[Assertion]:
        """What one sentence claims, with nothing round it."""
        return read_alone(text, self._lexicon)

    def subjects(self, text: str) -> set[str]:
        """The things of the game that a sentence speaks of, under the same names for all synonyms."""
        vocabulary = self._lexicon.vocabulary
        return {word for word in vocabulary.concepts(text).words if vocabulary.is_about_the_game([word])}

    def concepts(self, text: str, habits: frozenset[str] = frozenset()) -> tuple[str, ...]:
        """Its words, with one name for all the synonyms of each thing: "pawn" and "token" are both PEG."""
        return self._lexicon.vocabulary.concepts(text, habits).words

    def topics(self, text: str, concepts: tuple[str, ...]) -> list[str]:
        """The broad matters that it touches on, such as entering or capturing."""
        return self._lexicon.topics_of(text, concepts)

    def habits_of(self, sentences: Iterable[str]) -> frozenset[str]:
        """The habits of speech that these sentences show, for `concepts`."""
        vocabulary = self._lexicon.vocabulary
        return vocabulary.prevailing(map(vocabulary.concepts, sentences))

    def misreads(self, text: str, words: Words, habits: frozenset[str]) -> bool:
        """Whether it takes in Trouble's sense a name that this box has for another place."""
        return misread(text, words, self._lexicon.vocabulary, habits)

    def misreads_bonus(self, text: str, rules: RuleSet) -> bool:
        """Whether it may take for another roll what these rules give as a number to play."""
        return misreads_bonus(text, rules)

    def habits(self, remarks: Container[str]) -> list[str]:
        """The habits of speech, such as calling the goal "home", that a reading's remarks are about."""
        return [habit for habit, remark in self._lexicon.vocabulary.habits.items() if remark in remarks]

    def normalised(self, text: str) -> str:
        """The text in one spelling, with a space after each word."""
        return tokens(text)[1:]
