"""The cases that `conform` sets an engine to, with their right outcomes, for test suites in any language."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pegproof.conformance.cases import Case
from pegproof.conformance.planning import SWEEPS, planning
from pegproof.conformance.protocol import Message, in_time, on_the_wire, roll_on_the_wire
from pegproof.conformance.routes import Routes
from pegproof.engine.game import Game, load
from pegproof.engine.probing import attempts
from pegproof.model.chance import Draw
from pegproof.model.position import Position, Trace
from pegproof.workers import Control


@dataclass(frozen=True)
class Vector:
    """`rules` offer, add to or strike out a move. Counters come with the `game` that made them."""

    position: Position
    roll: Draw
    outcomes: tuple[Position, ...]
    rules: tuple[str, ...]
    game: Trace | None = None

    def json(self) -> Message:
        line = {"schema": 1, **_position(self.position), "roll": roll_on_the_wire(self.roll)}
        line["outcomes"] = [_position(outcome) for outcome in self.outcomes]
        line |= {"rules": list(self.rules), "position": str(self.position)}
        if self.game:
            rolls = [
                {"roll": roll_on_the_wire(played.roll), **_position(played.position)}
                for played in self.game.rolls
            ]
            line |= {
                "counters": dict(self.position.counters),
                "game": {**_position(self.game.start), "rolls": rolls},
            }
        return line


def export_vectors(
    rules: str | os.PathLike[str] | Game,
    *,
    players: int | None = None,
    seed: int = 0,
    control: Control | None = None,
) -> list[Vector]:
    """The solver's cases first, then the sweeps. Raises `TimeoutError` if the work is stopped."""
    game, control = load(rules), control or Control()
    seatings = game.rules.seatings(players)
    with planning(game, players, seatings, seed, control) as plan:
        swept, edges = [case for name in SWEEPS for case in plan.sweep(name)], plan.edges()
    vectors = []
    for case, trace in (
        *_with_counters(game, edges.solved, seatings),
        *((case, None) for case in dict.fromkeys([*edges.turned, *swept])),
    ):
        in_time(control)
        ways, struck = attempts(game, *case)
        at_work = {rule for way in ways for rule in way.rules} | {candidate.rule for candidate in struck}
        ordered = tuple(rule.id for rule in game.rules.rules if rule.id in at_work)
        outcomes = tuple(dict.fromkeys(way.position for way in ways))
        vectors.append(Vector(*case, outcomes, ordered, trace))
    return vectors


def _with_counters(
    game: Game, edges: Sequence[Case], seatings: Sequence[tuple[str, ...]]
) -> Iterator[tuple[Case, Trace]]:
    """An engine's counters cannot be set, so each of these needs a game that leads to it."""
    routes = Routes(game, seatings)
    for target in dict.fromkeys(case.position for case in edges if case.position.counters):
        start = game.opening(target.colours)
        if route := routes.approach(start, target).route:
            trace = game.replay(start, route)
            yield from ((Case(trace.end, roll), trace) for roll in game.rules.board.rolls)


def _position(position: Position) -> Message:
    winners = position.winners
    return {**on_the_wire(position), "winner": list(winners) if len(winners) > 1 else position.winner}
