"""Whether each rule and each number of a new edition comes from its sheet, or from what its owner said.

For example, `track: 32` needs a quotation that has the number 32 in it. With none, the owner is asked.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pegproof.documents import Document
from pegproof.model.rules import Rule, RuleSet
from pegproof.model.words import NUMBER_WORDS

_FEWEST_WORDS = 4
_OF_DISTANCE = re.compile(r"(?i)\b(after|before|past|beyond|behind|ahead|between|apart|from|next|count)")
_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {
    **{word: number for number, word in enumerate([*NUMBER_WORDS, *_TEENS.split()])},
    **{word: number for number, word in enumerate(_ORDINALS.split(), 1)},
    **{word: 10 * number for number, word in enumerate(_TENS.split(), 2)},
}


@dataclass(frozen=True)
class _BoardFact:
    """A quotation must have one of its `numbers`; or one of its `distances`, and speak of distance."""

    id: str
    asks: str
    numbers: frozenset[int] = frozenset()
    distances: frozenset[int] = frozenset()

    def is_in(self, quote: str) -> bool:
        wanted = self.numbers | self.distances if _OF_DISTANCE.search(quote) else self.numbers
        return not (self.numbers or self.distances) or not wanted.isdisjoint(_numbers(quote))


class Sources:
    def __init__(self, sheet: Document, quotes: Mapping[str, str], answers: Mapping[str, str]) -> None:
        self._quotes, self._answers = quotes, answers
        self._sentences = [_plain(sentence.text) for sentence in sheet.sentences]
        self._texts = [
            _plain(" ".join(said.text for said in sheet.sentences)),
            *map(_plain, answers.values()),
        ]

    def _is_quotation(self, quote: str, fewest_words: int = _FEWEST_WORDS) -> bool:
        words = _plain(quote)
        enough = len(words.split()) >= fewest_words or words in (*self._sentences, *self._texts)
        return bool(words.split()) and enough and any(words in text for text in self._texts)

    def _quote_of(self, rule: Rule) -> str:
        return next(filter(self._is_quotation, (rule.cite, self._quotes.get(rule.id, ""))), "")

    def uncited(self, rules: RuleSet) -> list[Rule]:
        return [rule for rule in rules.rules if not self._quote_of(rule)]

    def citing(self, rules: RuleSet, index: int) -> list[str]:
        """The ids of the rules and the facts of the board that quote this sentence."""
        quotes = {**self._quotes, **{rule.id: self._quote_of(rule) for rule in rules.rules}}
        sentence = self._sentences[index]
        # A word or two, such as a heading, turns up in quotations of other sentences.
        is_long = len(sentence.split()) >= _FEWEST_WORDS
        return [
            name
            for name, quote in quotes.items()
            if quote.strip() and (_plain(quote) in sentence or (is_long and sentence in _plain(quote)))
        ]

    def asks(self, rules: RuleSet) -> dict[str, str]:
        """A question for each fact of the board that has no source."""
        return {
            fact.id: rules.words.say(fact.asks)
            for fact in _facts(rules)
            for quote in [self._quotes.get(fact.id, "")]
            if fact.id not in self._answers
            if not (self._is_quotation(quote, 1) and fact.is_in(quote))
        }

    def against_answers(self, rules: RuleSet) -> Iterator[str]:
        for fact in _facts(rules):
            said = _numbers(self._answers.get(fact.id, ""))
            if len(said) == 1 and fact.numbers and said.isdisjoint(fact.numbers | fact.distances):
                yield f"`{fact.id}` does not fit the owner's answer: {self._answers[fact.id]}"


def _facts(rules: RuleSet) -> Iterator[_BoardFact]:
    board, colours = rules.board, len(rules.board.colours)
    # A sheet may give the track by the spaces from one Start to the next, or by those between them.
    lengths = frozenset([board.track]), frozenset([board.gap, board.gap - 1])
    yield _BoardFact("track", "How many spaces are there once round the track, Starts included?", *lengths)
    slots = frozenset([board.finish, board.finish - bool(rules.words.last)])
    yield _BoardFact("finish", "How many slots has one colour's Finish, the last included?", slots)
    yield _BoardFact("pegs", "How many pegs has each colour?", frozenset([board.pegs]))
    yield _BoardFact("colours", f"Which colours are there, in the order of play? Are there {colours}?")
    if board.deck:
        yield _BoardFact("deck", "How many of each card are there?", frozenset(dict(board.deck).values()))
    elif board.die != 6 or board.faces:
        yield _BoardFact("die", "Which numbers does the die show?", frozenset([board.die]))
    if board.dice > 1:
        yield _BoardFact("dice", "How many dice are there?")
    if board.last_track != board.track - 1:
        yield _BoardFact("last_track", "How many spaces after its Start does a peg turn into its Finish?")
    for spaces in rules.spaces:
        offsets = {place % board.gap for place in spaces.places}
        numbers = {*spaces.places, *offsets, *(board.gap - offset for offset in offsets)}
        asks = f"Where are the {spaces.name.replace('_', ' ')} spaces? Count on from a Start, which is 0."
        yield _BoardFact(spaces.name, asks, distances=frozenset(() if offsets == {0} else numbers))


def _plain(text: str) -> str:
    return " " + " ".join(re.findall(r"[^\W_]+", text.casefold())) + " "


def _numbers(text: str) -> set[int]:
    """In digits, or in English words: "twenty-eight" is 28."""
    found, tens = set[int](), 0
    for word in re.findall(r"[0-9]{1,9}|[a-z]+", text.lower()):
        value = int(word) if word.isdigit() else _VALUES.get(word)
        if value is not None:
            found = found - {tens} | {tens + value} if tens and value < 10 else found | {value}
        tens = value if value and word in _TENS.split() else 0
    return found
