"""Can a roll go on for ever? Never, by proof; yes, by a game that gets to such a roll; or undecided."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from pegproof.engine.game import Game
from pegproof.engine.machine import State
from pegproof.engine.rolls import endless_way
from pegproof.language.ranks import measures_to_try
from pegproof.model.chance import Draw
from pegproof.model.position import Outcome, Position, Roll, Trace, lasts_a_roll
from pegproof.proof.prover import Prover
from pegproof.search.goals import Rolls, replayed
from pegproof.search.samples import Samples, can_be_dealt
from pegproof.search.steering import steer
from pegproof.search.walks import random_walk
from pegproof.solver.attempts import Attempt
from pegproof.solver.termination import prove_rolls_end
from pegproof.solver.theory import Obligation

_DOUBTS, _VARIETIES, _RANDOM_MOVES = 3, 2, 400


@dataclass(frozen=True)
class RollsEnd:
    """The last roll of a `trace` stops in the middle, where its moves begin to repeat.

    With neither a `proof` nor a trace, `position` may be one at which the proof fails. A proof that
    `visited` every position has no obligations.
    """

    proof: tuple[Obligation, ...] | None = None
    trace: Trace | None = None
    position: Position | None = None
    visited: bool = False


def decide_rolls_end(prover: Prover) -> RollsEnd:
    attempt = prove_rolls_end(prover.induction, measures_to_try(prover.game.rules))
    if attempt.proved:
        return RollsEnd(proof=attempt.obligations)
    doubts = list(dict.fromkeys(_doubts(prover, attempt)))
    game = prover.game.as_dealt() if prover.game.rules.board.deck else prover.game
    trace = _endless_game(game, prover.theory.players, doubts)
    if trace:
        return RollsEnd(trace=trace)
    if (graph := prover.graph()) and graph.every_roll_ends():
        return RollsEnd(proof=(), visited=True)
    return RollsEnd(position=next(iter(doubts), None))


def _doubts(prover: Prover, attempt: Attempt) -> Iterator[Position]:
    """The solver's positions are in the middle of a roll. These are the same, but before one."""
    for doubt in islice(attempt.doubts(), _DOUBTS):
        for variety in range(_VARIETIES):
            if witness := prover.theory.witness(doubt.formulas, variety=variety):
                lasting = tuple(pair for pair in witness.position.counters if not lasts_a_roll(pair[0]))
                yield replace(witness.position, counters=lasting)


def _endless_game(game: Game, players: int | None, doubts: list[Position]) -> Trace | None:
    """Every search here tests each state before it goes on, so the rolls before the last do end."""
    machine = game.machine

    @cache
    def goal(state: State) -> Rolls | None:
        rolls = () if machine.is_pending(state) else machine.rolls(state)
        return () if any(endless_way(machine, state, roll) for roll in rolls) else None

    def random_game(start: State) -> Trace | None:
        moves: list[tuple[Draw, State]] = []
        for move in islice(random_walk(start, machine.following, random.Random(0)), _RANDOM_MOVES - 1):
            moves.append(move)
            if goal(move[1]) is not None:
                return replayed(game, start, tuple(moves))
        return None

    samples = Samples(game, players, seed=0)
    trace = (
        samples.find(goal, samples.early)
        or next(filter(None, (steer(game, doubt, goal) for doubt in doubts)), None)
        or random_game(samples.openings[0])
    )
    if trace is None or trace.end.turn is None:
        return None
    for roll in game.rules.board.rolls:
        if way := endless_way(machine, machine.pack(trace.end), roll):
            last = Roll(trace.end.turn, roll, Outcome(machine.unpack(way.state), way.steps, way.rules, False))
            if can_be_dealt(game, endless := replace(trace, rolls=(*trace.rolls, last))):
                return endless
    return None
