"""The dialog in which an editor says what a sentence claims: the parts on offer, and how a choice reads."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from functools import lru_cache

from pegproof.claims.catalogue import load_catalogue
from pegproof.claims.figures import FIGURES
from pegproof.claims.parts import PartArgument, parts_for
from pegproof.claims.reading import Reading
from pegproof.engine.game import Game
from pegproof.readers.built_in import PatternReader
from pegproof.web.jobs import Result
from pegproof.web.messages import Asked

_BLANKS = {
    "N": "[number]",
    "M": "[number]",
    "Nth": "[number]th",
    "PLACE": "[place]",
    "PLACEs": "[places]",
    "PEGS": "[pegs]",
    "CARD": "[card]",
    "COLOUR": "[colour]",
    "CHANCE": "[chance]",
    "AMOUNT": "[amount]",
}
_NUMBER, _NUMBERS = PartArgument("N", several=False, choices=()), PartArgument("N", several=True, choices=())
_ARGUMENTS = {"nothing": (), "range": (_NUMBER, _NUMBER), "rolls": (_NUMBERS,)}
_LONGEST_SEARCH = 200


@dataclass(frozen=True)
class _Choice:
    """`kind` is `result`, `circumstance` or `fact`; or `named`, for a whole claim about play."""

    id: str
    kind: str
    says: str
    arguments: tuple[PartArgument, ...]

    @property
    def is_a_subject(self) -> bool:
        """Whole claims and chances mention many subjects, so that they fit a search says little."""
        return self.kind != "named" and not any(blank.type in FIGURES for blank in self.arguments)


@dataclass(frozen=True)
class _Subject:
    """What a text is about, for searching: its words in one spelling, their concepts, and its topics."""

    words: str
    concepts: frozenset[str]
    topics: frozenset[str]

    @classmethod
    def of(cls, text: str) -> _Subject:
        reader = PatternReader()
        concepts = reader.concepts(text)
        return cls(reader.normalised(text), frozenset(concepts), frozenset(reader.topics(text, concepts)))

    def closeness(self, search: _Subject) -> int:
        """The search's own words count for most, then their synonyms, then its topic."""
        return (
            4 * all(f" {word}" in f" {self.words}" for word in search.words.split())
            + 2 * (bool(search.concepts) and search.concepts <= self.concepts)
            + (bool(search.topics) and search.topics <= self.topics)
        )


def parts(asked: Asked) -> Result:
    """Every part, and the places in that list of those `found` by the `search`, the best first.

    A search that fits a circumstance best, such as "doubles", finds every result. `when` is then its place.
    """
    choices, search = _offered(asked.game()), asked.get("search", "")[:_LONGEST_SEARCH].strip()
    # Whole claims are too many to read through, so they come up only in a search.
    scores = [int(choice.kind != "named") for choice in choices]
    if search:
        wanted = _Subject.of(search)
        scores = [subject.closeness(wanted) for subject in _subjects(asked.game())]
    found = sorted((at for at, score in enumerate(scores) if score), key=lambda at: -scores[at])
    best = [at for at in found if search and scores[at] == scores[found[0]] and choices[at].is_a_subject]
    when = best[0] if best and all(choices[at].kind == "circumstance" for at in best) else None
    if when is not None:
        found += [at for at, choice in enumerate(choices) if choice.kind == "result" and not scores[at]]
    return {"parts": [asdict(choice) for choice in choices], "found": found, "when": when}


def read_as(asked: Asked) -> Result:
    """The words of each of `claims`, as the findings would have them."""
    words = asked.game().rules.words
    return {"texts": [replace(Reading.from_key(key), words=words).text for key in asked.words("claims")]}


@lru_cache(maxsize=8)
def _offered(game: Game) -> tuple[_Choice, ...]:
    """Each choice in the box's words, with everyday names for its blanks."""
    say = game.rules.words.say
    return tuple(
        replace(
            choice,
            says=say(re.sub(r"\w+", lambda word: _BLANKS.get(word[0], word[0]), choice.says)),
            arguments=tuple(
                replace(argument, choices=tuple((key, say(words)) for key, words in argument.choices))
                for argument in choice.arguments
            ),
        )
        for choice in _choices(game)
    )


@lru_cache(maxsize=8)
def _subjects(game: Game) -> tuple[_Subject, ...]:
    """A search looks in Trouble's words, the box's words and the id."""
    return tuple(
        _Subject.of(f"{choice.says}; {game.rules.words.say(choice.says)}; {choice.id.replace('-', ' ')}")
        for choice in _choices(game)
    )


def _choices(game: Game) -> Iterator[_Choice]:
    for part in parts_for(game.rules):
        if part.kind != "force" and all(
            made.choices or made.type in ("N", *FIGURES) for made in part.arguments
        ):
            yield _Choice(part.id, part.kind, part.wording, part.arguments)
    for claim in load_catalogue().claims.values():
        kind = "fact" if claim.setup else "named"
        yield _Choice(claim.id, kind, claim.blank(True), _ARGUMENTS.get(claim.takes, (_NUMBER,)))
