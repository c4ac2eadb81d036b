"""An engine's answers, kept in terms that hold under any rule set, and how well a rule set fits them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from pegproof.conformance.following import EngineAnswer, Follower, JudgedRoll
from pegproof.conformance.results import Symptom
from pegproof.engine.game import Game
from pegproof.errors import InputError
from pegproof.model.position import Position

_EACH_SYMPTOM, _LONGEST_TURN = 30, 50


@dataclass
class RecordedTurn:
    """One player's rolls in a row. It comes `after` an opening, the turn before it, or an unknown game.

    It was `sought` if it is kept because some rules got it wrong, so is no fair sample.
    """

    start: Position
    after: Literal["opening", "last", "unknown"]
    answers: list[EngineAnswer] = field(default_factory=list)
    sought: bool = False

    def alone(self) -> RecordedTurn:
        return replace(self, after="unknown") if self.after == "last" else self


class CandidateFit(NamedTuple):
    """How a rule set plays a turn: a hash of its outcomes, and the first roll that is `wrong`, if one is."""

    outcomes: int
    wrong: int | None

    @property
    def right(self) -> bool:
        return self.wrong is None


def fits(game: Game, turns: Iterable[RecordedTurn]) -> Iterator[CandidateFit]:
    for judged in _judged(game, turns):
        wrong = next((number for number, roll in enumerate(judged) if not (roll and roll.right)), None)
        yield CandidateFit(hash(tuple(roll and roll.standings for roll in judged)), wrong)


def _judged(game: Game, turns: Iterable[RecordedTurn]) -> Iterator[list[JudgedRoll | None]]:
    follower = Follower(game)
    for turn in turns:
        if turn.after != "last" or not follower.follows:
            follower.begin(turn.start, opening=turn.after == "opening")
        try:
            yield [follower.judge(answer) for answer in turn.answers]
        except InputError:  # under these rules the roll never ends
            yield [None] * len(turn.answers)


def wrong_by_kind(game: Game, turns: Sequence[RecordedTurn]) -> list[list[RecordedTurn]]:
    """The turns that are wrong even taken alone, by whether boards or moves are extra or missing.

    That is rougher than a diagnosis, and much cheaper.
    """
    kinds = defaultdict[Hashable, list[RecordedTurn]](list)
    for turn, judged in zip(turns, _judged(game, (turn.alone() for turn in turns)), strict=True):
        for number, (roll, answer) in enumerate(zip(judged, turn.answers, strict=True)):
            if not (roll and roll.right):
                allowed = [game.machine.unpack(state) for state in roll.after] if roll else []
                kinds[min(number, 2), _difference(allowed, answer, turn.start.turn or "")].append(turn)
                break
    return list(kinds.values())


def _difference(allowed: Sequence[Position], answer: EngineAnswer, roller: str) -> Hashable:
    sides = [offer.position for offer in answer.offers], allowed
    boards = [{position.pegs for position in side} for side in sides]
    moves = [{dict(position.pegs).get(roller) for position in side} for side in sides]
    ends = [any(position.turn is None for position in side) for side in sides]
    return boards[0] <= boards[1], boards[0] >= boards[1], moves[0] <= moves[1], moves[0] >= moves[1], *ends


def in_turns(start: Position, answers: Sequence[EngineAnswer], *, opening: bool) -> list[RecordedTurn]:
    """A stretch of play, divided where the turn passes. Winners are left out, since `set` names none."""
    turns = [RecordedTurn(replace(start, winners=(), counters=()), "opening" if opening else "unknown")]
    for answer in answers:
        turns[-1].answers.append(_without_winners(answer))
        if answer.then and answer.then.position.turn != turns[-1].start.turn:
            turns.append(RecordedTurn(replace(answer.then.position, winners=(), counters=()), "last"))
    return [turn for turn in turns if turn.answers]


def _without_winners(answer: EngineAnswer) -> EngineAnswer:
    then = answer.then._replace(tells_winner=False) if answer.then else None
    every = None if answer.all is None else tuple(offer._replace(tells_winner=False) for offer in answer.all)
    return EngineAnswer(answer.roll, then, every)


class TurnSample:
    """Of a long record, the first few turns that show each symptom."""

    def __init__(self) -> None:
        self.turns: list[RecordedTurn] = []
        self._taken = Counter[Symptom]()
        self._turn: RecordedTurn | None = None

    def begin(self, start: Position, *, opening: bool) -> None:
        self._turn = RecordedTurn(start, "opening" if opening else "unknown", sought=True)

    def follow(self, before: Position, answer: EngineAnswer) -> None:
        if self._turn is None or before.turn != self._turn.start.turn:
            self._turn = RecordedTurn(before, "unknown", sought=True)
        if len(self._turn.answers) < _LONGEST_TURN:
            self._turn.answers.append(_without_winners(answer))

    def keep(self, symptom: Symptom) -> None:
        """The turn that is being followed."""
        if self._turn and self._taken[symptom] < _EACH_SYMPTOM and self._turn not in self.turns[-1:]:
            self._taken[symptom] += 1
            self.turns.append(self._turn)
