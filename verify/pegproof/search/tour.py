"""Novelty search: short games that between them show most things that can happen under a rule set.

Goes in: a game. Comes out: states, each with a roll, shortest game first. The search is breadth-first, but
keeps a state only if it has a feature that no earlier one had. For example, the first state with an opponent
three spaces ahead is kept, and the next is not. So a few hundred states reach from the opening to a win.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import cache, partial
from itertools import islice

from pegproof.engine.game import Game
from pegproof.engine.machine import State
from pegproof.model.board import HOME, START, Board
from pegproof.model.chance import Draw
from pegproof.model.expressions import Expr
from pegproof.model.position import Trace
from pegproof.search.exhaustive import CameFrom, breadth_first, path_to
from pegproof.search.goals import replayed, showing
from pegproof.search.samples import LazyRolls

_MOST_ROLLS = 6000


class Tour:
    def __init__(self, game: Game) -> None:
        self._game, self._machine, self._board = game, game.machine, game.rules.board
        self._opening = self._machine.pack(game.opening(game.rules.seatings()[0]))
        self._first = self._machine.turn(self._opening)
        self._between = cache(partial(_features_between, self._board))
        self._came_from: CameFrom[State] = {}
        self.played = LazyRolls(islice(self._search(), _MOST_ROLLS))  # shortest game first

    @property
    def cut_short(self) -> bool:
        return len(self.played.so_far) == _MOST_ROLLS

    def trace(self, state: State, roll: Draw, condition: Expr) -> Trace:
        """The game to one of those rolls, played so that the condition is true of it."""
        machine = self._machine
        test = machine.predicate(self._game.rules.of_a_move(condition))
        after = machine.state(next(filter(test, machine.roll(state, roll))))
        start, rolls = path_to(state, self._came_from)
        return showing(self._game, replayed(self._game, start, (*rolls, (roll, after))), condition, "roll")

    def _search(self) -> Iterator[tuple[State, Draw]]:
        met, known = {self._opening}, set(self._features(self._opening))

        def novel_successors(state: State) -> Iterator[tuple[Draw, State]]:
            machine = self._machine
            following = [
                (roll, machine.state(row))
                for roll in machine.rolls(state)
                for row in machine.roll_again(state, roll)
            ]
            for roll, after in following:
                if after not in met and not known.issuperset(features := set(self._features(after))):
                    known.update(features)
                    yield roll, after
                met.add(after)

        for state in breadth_first([self._opening], novel_successors, self._came_from):
            yield from ((state, roll) for roll in self._machine.rolls(state))

    def _features(self, state: State) -> Iterator[Hashable]:
        """How far the first player has got, and how the mover's pegs stand to those in their reach."""
        board, turn, seats = self._board, self._machine.turn(state), self._machine.pegs(state)
        if turn is None:
            return
        first, *others = seats[self._first :]
        finished = tuple(place for place in first if place > board.last_track)
        waiting = any(START in pegs for pegs in others) and not finished
        # Pegs that are as deep as they can go let the rest in, and so lead to a win.
        packed = len(finished) if all(place > board.last - len(finished) for place in finished) else -1
        yield turn, self._machine.memory(state)
        yield turn, finished
        yield from ((turn, packed, waiting, place) for place in first)
        for seat, pegs in enumerate(seats):
            yield from self._between(turn, seats[turn], seat, pegs)


def _features_between(
    board: Board, turn: int, movers: tuple[int, ...], seat: int, pegs: tuple[int, ...]
) -> list[Hashable]:
    found: list[Hashable] = []
    for other in set(pegs) - {HOME}:
        seen = board.view(board.colours[turn], board.colours[seat], other)
        kind = turn, seat, other == START, other > board.last_track, pegs.count(other)
        found.append((kind, seen == START, movers.count(HOME)))
        found += [(kind, seen - own) for own in movers if 0 < seen - own <= board.chance.highest]
    return found
