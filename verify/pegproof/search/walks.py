"""Random walks.

Goes in: a start, a way to list moves, and a seeded generator. Comes out: one move after another, as
they are asked for. For example, `random_walk(opening, machine.following, Random(0))` is a random game.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from pegproof.engine.machine import Machine, State
from pegproof.model.chance import Draw

_Node = TypeVar("_Node")
_Label = TypeVar("_Label")
# How often a spiteful walk picks the worst move. If it always did, the game might never advance.
_SPITE = 0.95


def random_walk(
    node: _Node, moves: Callable[[_Node], Sequence[tuple[_Label, _Node]]], chance: random.Random
) -> Iterator[tuple[_Label, _Node]]:
    """Picks evenly among the `moves` of each node, until a node has none."""
    while options := moves(node):
        label, node = chance.choice(options)
        yield label, node


def after_a_random_roll(machine: Machine, chance: random.Random, state: State) -> list[tuple[Draw, State]]:
    """The moves for a walk that rolls first and then picks, so that every roll is equally likely."""
    roll = chance.choice(machine.rolls(state))
    return [(roll, after) for after in machine.successors(state, roll)]


def wander(
    machine: Machine, state: State, chance: random.Random, *, spiteful: bool = False
) -> Iterator[tuple[Draw, State]]:
    """A walk to the end of the game. A `spiteful` one is biased: it avoids Finish and sets pegs back."""
    last_track = machine.rules.board.last_track

    def progress(state: State) -> tuple[int, int]:
        places = [max(place, -1) for own in machine.pegs(state) for place in own]
        return sum(place > last_track for place in places), sum(places)

    while machine.turn(state) is not None:
        move = chance.choice(after_a_random_roll(machine, chance, state))
        if spiteful and chance.random() < _SPITE:
            worst, now = (
                min(machine.following(state), key=lambda option: progress(option[1])),
                progress(state),
            )
            move = worst if progress(worst[1]) < now or progress(move[1])[0] > now[0] else move
        yield move
        state = move[1]
