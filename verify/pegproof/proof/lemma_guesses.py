"""Guesses at lemmas, made from a rule set's own counters, spaces and shorthands.

Goes in: a game, and positions that it reaches. Comes out: conditions in the rule language, the simplest
first. Most are false. For example, a counter `tired` of each peg gives "a peg in Home is not tired".
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import combinations, product

from pegproof.engine.game import Game
from pegproof.errors import InputError
from pegproof.model.expressions import Expr, looks_ahead
from pegproof.model.position import Position, lasts_a_roll
from pegproof.model.rules import Counter

# Of a counter with more values, only the ends are tried. Pairs are made of only so many features.
_VALUES, _FEATURES = 4, 9
# Loop variables may not hide a rule set's names, so these are unlikely ones.
_PEG, _OTHER, _PLAYER = "p1", "p2", "q1"
_OF_A_PEG, _OF_A_PLAYER = f"{_PEG} in pegs", f"{_PLAYER} in players"
_OF_TWO_PEGS = f"{_OF_A_PEG} for {_OTHER} in pegs if {_PEG} != {_OTHER}"
_ON_ONE_SPACE = f"({_PEG}.on_track and view({_PEG}.owner, {_OTHER}.owner, {_OTHER}.at) == {_PEG}.at)"


def guesses(game: Game, reached: Collection[Position]) -> Iterator[tuple[str, Expr]]:
    """Each with its text, which a rule file could have as a lemma."""
    for text in dict.fromkeys(_Guesser(game).texts(reached)):
        if condition := _parsed(game, text):
            yield text, condition


def _parsed(game: Game, text: str) -> Expr | None:
    """None unless it is a condition on a position, and reads nothing else."""
    with suppress(InputError):
        condition = game.condition(text, "position")
        return None if looks_ahead(condition) else condition
    return None


class _Guesser:
    """A feature is a truth about the game, a player or a peg. Most guesses say that two never go together."""

    def __init__(self, game: Game) -> None:
        self._game, self._rules = game, game.rules
        self._counters = [counter for counter in game.rules.counters if not lasts_a_roll(counter.name)]

    def texts(self, reached: Collection[Position]) -> Iterator[str]:
        yield from self._places_left_out(reached)
        of_game = self._counted("", "game", "turn")
        of_player = [*self._counted(f"{_PLAYER}.", "player"), *of_game]
        of_peg = [*self._counted(f"{_PEG}.", "peg"), *self._counted(f"{_PEG}.owner.", "player"), *of_game]
        standing = [
            f"{_PLAYER}.has_turn",
            f"{_PLAYER}.done",
            *(f"any({_PEG}.{part} for {_PEG} in {_PLAYER}.pegs)" for part in ("in_home", "on_track")),
            *self._shorthands(_OF_A_PLAYER, _PLAYER),
        ]
        placed = [
            *(f"{_PEG}.{part}" for part in ("in_home", "on_track", "in_finish")),
            *(f"({_PEG}.at in {spaces.name})" for spaces in self._rules.spaces),
            *self._shorthands(_OF_A_PEG, _PEG),
        ]
        yield from (f"all({one} for {_OF_A_PLAYER})" for one in _either_way(of_player))
        yield from (f"all({one} for {_OF_A_PEG})" for one in _either_way([*of_peg, *placed]))
        yield from self._of_two_pegs(placed)
        yield from (f"all({clause} for {_OF_A_PLAYER})" for clause in _clauses(of_player, standing))
        yield from (f"all({clause} for {_OF_A_PEG})" for clause in _clauses(of_peg, placed))

    def _places_left_out(self, reached: Collection[Position]) -> Iterator[str]:
        stood_on = {place for position in reached for _, places in position.pegs for place in places}
        if never := [place for place in self._rules.board.places if place not in stood_on]:
            yield f"all({_PEG}.at not in {never} for {_OF_A_PEG})"
        yield from (f"all({_PEG}.at != {place} for {_OF_A_PEG})" for place in never[: _FEATURES * _VALUES])

    def _of_two_pegs(self, placed: list[str]) -> Iterator[str]:
        """One of two related pegs has a feature; and a colour has at most one peg with a feature."""
        own = self._counted(f"{_PEG}.", "peg")
        related = [*self._shorthands(_OF_TWO_PEGS, _PEG, _OTHER), _ON_ONE_SPACE]
        for relation, one in product(related, _either_way(own)):
            yield f"all({one} or {one.replace(_PEG, _OTHER)} for {_OF_TWO_PEGS} and {relation})"
        for one in [*own, *placed][:_FEATURES]:
            other = one.replace(_PEG, _OTHER)
            yield f"all(not ({one} and {other}) for {_OF_TWO_PEGS} and {_PEG}.owner == {_OTHER}.owner)"

    def _counted(self, whose: str, *per: str) -> list[str]:
        return [
            f"{whose}{counter.name} == {value}"
            for counter in self._counters
            if counter.per in per
            for value in _values(counter)
        ]

    def _shorthands(self, loops: str, *variables: str) -> list[str]:
        """Those that are truths about these variables."""
        calls = (f"{name}({', '.join(variables)})" for name in self._game.draft.shorthands)
        return [call for call in calls if _parsed(self._game, f"all({call} for {loops})")]


def _values(counter: Counter) -> list[int]:
    """Of two values, one says it all."""
    every = range(counter.low, counter.high + 1)
    return [counter.high] if len(every) <= 2 else [*every] if len(every) <= _VALUES else [every[0], every[-1]]


def _either_way(features: list[str]) -> list[str]:
    negated = (one.replace(" == ", " != ") if " == " in one else f"not {one}" for one in features)
    return [text for pair in zip(negated, features, strict=True) for text in pair]


def _clauses(counted: list[str], others: list[str]) -> Iterator[str]:
    """Each has a counter in it, since what the board alone implies needs no lemma."""
    counted = counted[:_FEATURES]
    for one, other in (*product(counted, others[:_FEATURES]), *combinations(counted, 2)):
        yield from map(" or ".join, product(_either_way([one]), _either_way([other])))
