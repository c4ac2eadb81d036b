"""For each rule that moves a peg or stops one, the clearest example from some seeded random games."""

from __future__ import annotations

import random
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice

from pegproof.engine.game import Game
from pegproof.engine.machine import State
from pegproof.model.board import HOME
from pegproof.model.chance import Draw
from pegproof.model.position import Position, Step
from pegproof.report.html.board import Drawing
from pegproof.report.html.geometry import Point, corners
from pegproof.search.walks import wander

_POSITIONS = 1200
_LONGEST_GAME = 400
_ROLLS_AT_EACH = 6
_CLEAR_LENGTH = 3  # spaces: a shorter arrow is hard to see


@dataclass(frozen=True)
class PlayedMove:
    """A position that a game reached, and a move on that roll: a legal one, or one that the rule forbids."""

    position: Position
    roll: Draw
    steps: tuple[Step, ...]
    legal: bool


def find_examples(game: Game, drawing: Drawing, marked: Collection[str]) -> dict[str, PlayedMove]:
    """By the id of the rule. A rule that gives another roll has one only if it is among the `marked`."""
    machine, chance = game.machine, random.Random(0)
    forbidding = {rule.id for rule in game.rules.of_kind("forbid")}
    rewarding = {rule.id for rule in game.rules.of_kind("again") if rule.id in marked}
    best: dict[str, tuple[float, PlayedMove]] = {}
    for state in islice(_played(game, chance), _POSITIONS):
        position = machine.unpack(state)
        # A picture shows neither counters nor the numbers left, so no example may depend on them.
        if position.counters or position.winners or position.turn is None:
            continue
        rolls = machine.rolls(state)
        for roll in chance.sample(rolls, min(len(rolls), _ROLLS_AT_EACH)):
            shown: list[tuple[str, PlayedMove]] = []
            for row in machine.roll(state, roll):
                example = PlayedMove(position, roll, machine.steps(row), legal=True)
                acted = machine.outcome(row).rules if rewarding else ()
                alone = [rule for rule in acted[-1:] if rule in rewarding and len(acted) == 2]
                shown += [(rule, example) for rule in {step.rule for step in example.steps}.union(alone)]
            # A peg that has another way to play the roll would be shown as if it could not move.
            free = {(step.colour, step.frm) for _, example in shown for step in example.steps[:1]}
            for row, rule in machine.vetoed():
                steps = machine.steps(row)
                if rule in forbidding and len(steps) == 1 and (steps[0].colour, steps[0].frm) not in free:
                    shown.append((rule, PlayedMove(position, roll, steps, legal=False)))
            for rule, example in shown:
                least = best[rule][0] if rule in best else float("inf")
                if example.steps and (cost := _cost(example, drawing, least)) < least:
                    best[rule] = cost, example
    return {rule: example for rule, (_, example) in best.items()}


def _played(game: Game, chance: random.Random) -> Iterator[State]:
    opening = game.machine.pack(game.opening(game.rules.seatings()[0]))
    while True:
        yield opening
        yield from (state for _, state in islice(wander(game.machine, opening, chance), _LONGEST_GAME))


def point(drawing: Drawing, colour: str, place: int) -> Point:
    """Where a place is drawn. One past the end of Finish lies straight on from it."""
    beyond, seat = place - drawing.board.last, drawing.seats[colour]
    if beyond <= 0:
        return drawing.point(colour, place)
    *_, before, last = seat.entry, *seat.finish
    return last + (last - before) / abs(last - before) * min(beyond, 2)


def _cost(example: PlayedMove, drawing: Drawing, least: float) -> float:
    """Low for a small picture of a plain forward move, with few arrows and idle pegs. Stops past `least`."""
    steps, board = example.steps, drawing.board
    ends = [(point(drawing, s.colour, s.frm), point(drawing, s.colour, s.to)) for s in steps]
    low, high = corners(tuple(end for pair in ends for end in pair))
    cost = max(_CLEAR_LENGTH, (high - low).real, 1.3 * (high - low).imag) + 4 * len(steps)
    cost += sum(2 * max(0, _CLEAR_LENGTH - abs(end - start)) for start, end in ends)
    cost += sum(3 * max(0, step.to - board.last - 1) for step in steps)
    cost += sum(5 for step in steps if step.frm == HOME or HOME < step.to < step.frm)
    if cost >= least:
        return cost
    pegs = ((colour, place) for colour, places in example.position.pegs for place in places if place != HOME)
    middle, reach = (low + high) / 2, abs(high - low) / 2 + 2
    cost += sum(abs(drawing.point(colour, place) - middle) < reach for colour, place in pegs)
    # Marked spaces and Finish have rules of their own, which would distract from this one.
    marked = {place for spaces in drawing.rules.spaces for place in spaces.places}
    cost += sum(place in marked or place > board.last_track for s in steps for place in (s.frm, s.to))
    return cost + 0.5 * (example.position.turn != example.position.colours[0])
