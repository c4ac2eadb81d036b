"""Searches let any card come next. A finding needs a game whose cards the deck can deal."""

from __future__ import annotations

from collections.abc import Callable

from pegproof.engine.game import Game
from pegproof.engine.machine import Machine
from pegproof.model.position import Trace
from pegproof.search.goals import Goal
from pegproof.search.samples import Samples
from pegproof.search.steering import steer


def can_be_dealt(game: Game, trace: Trace) -> bool:
    """Always true with dice."""
    chance = game.rules.board.chance
    return not chance.deck or chance.left_after(roll.roll for roll in trace.rolls) is not None


def redealt(game: Game, trace: Trace, goal_on: Callable[[Machine], Goal]) -> Trace | None:
    """The game itself if the deck can deal it. Otherwise one that meets the same goal, if one is found."""
    if can_be_dealt(game, trace):
        return trace
    dealt = game.as_dealt()
    goal, samples = goal_on(dealt.machine), Samples(dealt, len(trace.start.colours), seed=0)
    return (
        samples.find(goal, samples.early)
        or steer(dealt, trace.positions[-2], goal)
        or samples.find(goal, (state for state, _ in samples.played))
    )
