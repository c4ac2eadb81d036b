"""What a move risks and gains: being sent Home before the next turn, and winning."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pegproof import workers
from pegproof.engine.game import Game
from pegproof.model.position import Position
from pegproof.probability.question import OddsQuestion
from pegproof.probability.results import Sample, Solution
from pegproof.workers import Control

# Small, since someone is waiting for each of several moves.
_POSITIONS_FOR_A_WIN, _POSITIONS_FOR_A_BUMP, _SAMPLED_OUTCOMES = 30_000, 3_000, 15_000
_SENT_HOME = "any(s.to == HOME and s.peg in mine for s in steps)"


@dataclass(frozen=True)
class MoveOdds:
    """`bumped` is about any of the mover's pegs. `wins` is None unless it is exact."""

    bumped: Solution | Sample | None = None
    wins: Solution | None = None


def move_odds(game: Game, mover: str, after: Sequence[Position], control: Control) -> list[MoveOdds]:
    """For each position that a roll of `mover` can lead to. What time runs out on is left out."""
    found = [MoveOdds() for _ in after]
    tasks = [partial(_weighed, game, mover, position) for position in after]
    for index, value in workers.run(tasks, control):
        found[index] = value if isinstance(value, MoveOdds) else found[index]
    return found


def _weighed(game: Game, mover: str, position: Position) -> Iterator[MoveOdds]:
    from pegproof.probability.solving import answer  # only the worker needs numpy

    winning = OddsQuestion(game.rules, position, mover)
    # A mover who still has the turn plays it out first.
    until = replace(winning, turns=int(position.turn == mover), until_next_turn=True, wanted=False)
    bumped = answer(until.of_move(game.condition(_SENT_HOME)), _POSITIONS_FOR_A_BUMP, _SAMPLED_OUTCOMES)
    yield MoveOdds(bumped)
    if not position.winners and isinstance(wins := answer(winning, _POSITIONS_FOR_A_WIN, 0), Solution):
        yield MoveOdds(bumped, wins)
