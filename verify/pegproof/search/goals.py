"""Goals, which say what a search is looking for, and the replay of the rolls that it finds."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from pegproof.engine.game import Game
from pegproof.engine.machine import Machine, State
from pegproof.engine.rolls import whole_successors
from pegproof.errors import InternalError
from pegproof.model.chance import Draw
from pegproof.model.expressions import Expr
from pegproof.model.position import Trace
from pegproof.model.rules import Scope

# Pairs of a roll and the state that it led to. A roll of several moves has one pair for each move.
Rolls: TypeAlias = tuple[tuple[Draw, State], ...]
# Given a state, the last roll that meets the goal (or no roll, if the state itself does); or None.
Goal: TypeAlias = Callable[[State], Rolls | None]


def roll_goal(machine: Machine, wanted: Callable[[int], bool], *, vetoed: bool = False) -> Goal:
    """A roll with a way whose row `wanted` accepts; with `vetoed`, a struck-out candidate instead."""

    def goal(state: State) -> Rolls | None:
        for roll in machine.rolls(state):
            rows = machine.roll(state, roll)
            for row in [row for row, _ in machine.vetoed()] if vetoed and rows else rows:
                if wanted(row):
                    return ((roll, machine.state(rows[0] if vetoed else row)),)
        return None

    return goal


def condition_goal(machine: Machine, condition: Expr, scope: Scope) -> Goal:
    if scope == "roll":
        return roll_goal(machine, machine.predicate(machine.rules.of_a_move(condition)))

    def goal(state: State) -> Rolls | None:
        if machine.holds(condition, state):
            return ()
        return next(((step,) for step in machine.following(state) if machine.holds(condition, step[1])), None)

    return goal


def replayed(game: Game, start: State, rolls: Rolls) -> Trace:
    """Replays the game from its opening. If it stops in the middle of a roll, that roll is played out."""
    machine = game.machine
    if rolls and machine.is_pending(rolls[-1][1]):
        rolls = (*rolls, (rolls[-1][0], whole_successors(machine, rolls[-1][1], rolls[-1][0])[0]))
    whole = [(roll, machine.unpack(state)) for roll, state in rolls if not machine.is_pending(state)]
    return game.replay(machine.unpack(start), whole)


def showing(game: Game, trace: Trace, condition: Expr, scope: Scope) -> Trace:
    """The trace with its last roll told in a way that makes the condition true, as the engine confirms."""
    if scope == "position" and game.holds(condition, trace.end):
        return trace
    if trace.rolls:
        last = trace.rolls[-1]
        for way in game.ways_where(condition, trace.positions[-2], last.roll, scope):
            if way.position == last.position:
                return replace(trace, rolls=(*trace.rolls[:-1], replace(last, outcome=way)))
    raise InternalError(f"under {game.name} the engine does not see what the solver found at '{trace.end}'")
