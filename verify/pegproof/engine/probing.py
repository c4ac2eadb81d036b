"""What a tester asks of the engine besides outcomes."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple, TypeAlias

from pegproof.engine.game import Game
from pegproof.engine.machine import State
from pegproof.model.chance import Draw
from pegproof.model.position import Outcome, Position, Step

_Steps: TypeAlias = tuple[Step, ...]


class StruckOut(NamedTuple):
    """A candidate's steps, as far as it got, and the id of the `forbid` or `must` that ruled it out."""

    steps: tuple[Step, ...]
    rule: str


def attempts(game: Game, position: Position, roll: Draw) -> tuple[list[Outcome], list[StruckOut]]:
    """Every way of playing the roll, and every candidate for its first move that was struck out.

    A rule that strikes out a later move is listed once more, without steps.
    """
    machine, struck, later = game.machine, list[list[StruckOut]](), dict[str, None]()

    def note(rows: list[int], _: list[State]) -> list[bool]:
        if struck:
            later.update((rule, None) for _, rule in machine.vetoed())
        else:
            struck.append([StruckOut(machine.steps(row), rule) for row, rule in machine.vetoed()])
        return [True] * len(rows)

    ways = game.marked_ways(position, roll, note)
    return ways, struck[0] + [StruckOut((), rule) for rule in later]


def steps_tried(game: Game, position: Position, roll: Draw) -> tuple[list[_Steps], list[_Steps]]:
    """Of `attempts`, only the steps."""
    machine = game.machine
    if game.rules.numbers:
        ways, struck = attempts(game, position, roll)
        return [way.steps for way in ways], [candidate.steps for candidate in struck]
    rows = machine.roll(machine.pack(position), roll)
    return [*map(machine.steps, rows)], [machine.steps(row) for row, _ in machine.vetoed()]


def halfway(game: Game, position: Position, roll: Draw) -> list[Position]:
    """The positions in the middle of the roll."""
    machine, pending = game.machine, dict[State, None]()

    def note(rows: list[int], states: list[State]) -> list[bool]:
        pending.update(dict.fromkeys(filter(machine.is_pending, states)))
        return [False] * len(rows)

    game.marked_ways(position, roll, note)
    return [machine.unpack(state) for state in pending]


def turn_beginning(game: Game, position: Position) -> Position | None:
    """The position with a finished colour as its winner; None if the invariants let no turn begin there."""
    machine, colours = game.machine, game.rules.board.colours
    state = machine.pack(position)
    done, winning, over = machine.finished(state)
    if over or machine.turn(state) in done:
        return None
    if winning:
        position = replace(position, winners=(colours[winning[0]],))
        state = machine.pack(position)
    return position if machine.broken_by(state) is None else None
