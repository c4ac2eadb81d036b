"""`odds`: the question is checked here, and answered in a worker."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pegproof import limits, workers
from pegproof.engine.game import Game, load
from pegproof.errors import InputError
from pegproof.language.loader import parse_condition
from pegproof.model.position import Position
from pegproof.probability.question import OddsQuestion
from pegproof.probability.results import BestMove, Odds, Sample, Solution
from pegproof.simulation.run import check_count
from pegproof.workers import Control, Progress, Stopped


def odds(
    rules: str | os.PathLike[str] | Game,
    position: Position | str | None = None,
    *,
    that: str | None = None,
    within: int | None = None,
    players: int | None = None,
    games: int | None = None,
    seed: int = 0,
    use_numba: bool = True,
    control: Control | None = None,
) -> Odds:
    """The chance that the player who has the turn wins, or `that` a condition comes true.

    By default it is from the opening, with the fewest players. `within` counts that player's turns.
    `games` are sampled only if there are too many positions.
    """
    game = load(rules)
    start = _start(game, position, players)
    if within is not None:
        check_count(within, "the number of turns", limits.NUMBER)
    if games is not None:
        check_count(games, "the number of games", limits.SIMULATED_GAMES)
    question = OddsQuestion(game.rules, start, start.turn or "", turns=within)
    if that is not None:
        question = question.of_position(parse_condition(game.draft, that, "event"))
    found = Odds(game.rules, start, that, within)
    task = partial(_answers, question, seed=seed, games=games, use_numba=use_numba)
    for _, value in workers.run([task], control or Control()):
        match value:
            case Solution():
                found = replace(found, solution=value, moves=tuple(_best_moves(game, start, value)))
            case Sample():
                found = replace(found, sample=value)
            case Stopped(reason) | str(reason):
                found = replace(found, reason="; ".join(filter(None, [found.reason, reason])))
    return found


def _answers(question: OddsQuestion, **options: Any) -> Iterator[Solution | str | Sample | Progress]:
    from pegproof.probability.solving import answers  # only the worker needs numpy

    return answers(question, **options)


def _start(game: Game, position: Position | str | None, players: int | None) -> Position:
    if position is None:
        return game.opening(game.rules.default_seats(game.rules.player_counts(players)[0]))
    if isinstance(position, Position) and position.pending:
        raise InputError(f"'{position}' is in the middle of a roll")
    start = game.position(str(position))
    if players not in (None, len(start.colours)):
        raise InputError(f"the position seats {len(start.colours)} players, not {players}")
    if start.turn is None:
        raise InputError(f"at '{start}' the game is over, so nobody has a chance of anything")
    return start


def _best_moves(game: Game, start: Position, solution: Solution) -> Iterator[BestMove]:
    for roll in game.rules.board.rolls:
        outcomes = {outcome.position: outcome for outcome in game.outcomes(start, roll)}
        best = next(prospect for prospect in solution.prospects if prospect.roll == roll)
        yield BestMove(roll, outcomes[best.position], best.best, len(outcomes))
