"""Runs of rolls within one turn, found by playing them, since only the rules say which rolls go on.

Under ludo, `lucky_draws` is the 6, and before the third in a row the counter `sixes` is 2.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pegproof.engine.game import Game
from pegproof.model.chance import Draw
from pegproof.model.expressions import Expr
from pegproof.model.position import Position, Trace
from pegproof.search.goals import showing

LONGEST_RUN = 12
_PLACES_TRIED, _WIDTH = 5, 20
Counters = tuple[tuple[str, int], ...]


def lucky_draws(game: Game) -> list[Draw]:
    """The draws that give another roll by themselves, wherever a peg stands."""
    board, opening = game.rules.board, game.opening(game.rules.seatings()[0])
    at = range(1, board.last_track + 1)[:_PLACES_TRIED]
    (colour, own), *others = opening.pegs
    positions = [replace(opening, pegs=((colour, tuple(sorted((*own[:-1], x)))), *others)) for x in at]
    machine = game.machine
    return [
        draw
        for draw in board.rolls
        if all(machine.story(row)[2] for p in positions for row in machine.roll(machine.pack(p), draw))
    ]


def counters_in_run(game: Game, draw: Draw) -> list[Counters]:
    """The turn's counters before each roll, when this draw keeps coming and for as long as the turn lasts."""
    position, found = game.opening(game.rules.seatings()[0]), []
    of_turn = [counter for counter in game.rules.counters if counter.per == "turn"]
    for _ in range(LONGEST_RUN):
        values = dict(position.counters)
        found.append(tuple((counter.name, values.get(counter.name, counter.start)) for counter in of_turn))
        outcome = game.outcomes(position, draw)[0]
        if not outcome.again:
            break
        position = outcome.position
    return found


def run_showing(game: Game, draws: Sequence[Draw], length: int, condition: Expr) -> Trace | None:
    """A game that opens with so many of one draw in a row, the last of which meets the condition."""
    opening = game.opening(game.rules.seatings()[0])
    for draw in draws:
        paths: dict[Position, tuple[tuple[Draw, Position], ...]] = {opening: ()}
        for _ in range(length - 1):
            paths = {
                outcome.position: (*path, (draw, outcome.position))
                for position, path in list(paths.items())[:_WIDTH]
                for outcome in game.outcomes(position, draw)
                if outcome.again
            }
        for position, path in paths.items():
            for way in game.ways_where(condition, position, draw, "roll"):
                return showing(game, game.replay(opening, (*path, (draw, way.position))), condition, "roll")
    return None


def is_one_of(game: Game, draws: Iterable[Draw]) -> str:
    """The condition, in the rule language, that the roll is one of these."""
    faces = (game.rules.board.chance.faces(draw) for draw in draws)
    each = (" and ".join(f"die({n}) == {face}" for n, face in enumerate(shown, 1)) for shown in faces)
    return "(" + (" or ".join(each) or "false") + ")"
