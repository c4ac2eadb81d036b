"""Explicit-state model checking: every state that a game reaches, where there are few enough.

Goes in: a game. Comes out: its whole graph, or None if it has too many states. What is true of each state
of the graph is true of every game. For example, if no move in it sends a peg backwards, none ever does.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from graphlib import CycleError, TopologicalSorter
from itertools import islice
from math import comb

from pegproof import limits
from pegproof.engine.game import Game
from pegproof.engine.machine import State
from pegproof.model.chance import Draw
from pegproof.model.expressions import Expr
from pegproof.model.position import Trace
from pegproof.model.rules import RuleSet, Scope
from pegproof.search.exhaustive import CameFrom, Node, Successors, breadth_first, path_to
from pegproof.search.goals import Goal, Rolls, condition_goal, replayed

# Games reach only some of the ways to place the pegs, but seldom under one in so many.
_SPARSEST = 200


def is_small(rules: RuleSet, players: int | None) -> bool:
    """Whether a visit is worth starting. One that meets the limit has cost seconds for nothing."""
    board = rules.board
    of_a_colour = comb(len(board.places) + board.pegs, board.pegs)
    return bool(of_a_colour ** max(rules.player_counts(players)) <= _SPARSEST * limits.VISITED_STATES)


def visit_all(starts: Iterable[Node], successors: Successors[Node]) -> CameFrom[Node] | None:
    """Every node that can be reached, nearest first; None if there are more than the limit."""
    came_from: CameFrom[Node] = {}
    beyond = islice(breadth_first(starts, successors, came_from), limits.VISITED_STATES, None)
    return None if list(islice(beyond, 1)) else came_from


class StateGraph:
    """`states` has those in the middle of a roll too, and the nearest to an opening come first."""

    def __init__(
        self, game: Game, came_from: CameFrom[State], earlier: dict[State, list[tuple[Draw, State]]]
    ) -> None:
        self.game, self._came_from, self._earlier = game, came_from, earlier
        self.states = came_from.keys()

    @staticmethod
    def of(game: Game, players: int | None) -> StateGraph | None:
        """From every seating and first player. Give it `game.as_dealt()` to keep track of a deck."""
        machine, earlier = game.machine, defaultdict[State, list[tuple[Draw, State]]](list)

        def successors(state: State) -> list[tuple[Draw, State]]:
            following = machine.following(state)
            for roll, after in following:
                earlier[after].append((roll, state))
            return following

        openings = (game.opening(seats, first) for seats in game.rules.seatings(players) for first in seats)
        came_from = visit_all(map(machine.pack, openings), successors)
        return None if came_from is None else StateGraph(game, came_from, earlier)

    def game_to(self, state: State, then: Rolls = ()) -> Trace:
        start, rolls = path_to(state, self._came_from)
        return replayed(self.game, start, (*rolls, *then))

    def meeting(self, goal: Goal) -> Trace | None:
        """A game that meets the goal. None proves that there is none."""
        met = ((state, last) for state in self.states if (last := goal(state)) is not None)
        return next((self.game_to(state, last) for state, last in met), None)

    def showing(self, condition: Expr, scope: Scope) -> Trace | None:
        """A game with a roll, or a position, of which the condition is true."""
        machine = self.game.machine
        if scope == "roll":
            return self.meeting(condition_goal(machine, condition, scope))
        return self.meeting(lambda state: () if machine.holds(condition, state) else None)

    def leading_to(self, wanted: Callable[[State], object]) -> set[State]:
        """The wanted states, and all from which some rolls and choices reach one."""
        return set(breadth_first(filter(wanted, self.states), lambda state: self._earlier.get(state, ())))

    def every_roll_ends(self) -> bool:
        """Whether no moves in the middle of a roll come back to where they began."""
        midway = filter(self.game.machine.is_pending, self.states)
        try:
            TopologicalSorter({s: [before for _, before in self._earlier[s]] for s in midway}).prepare()
        except CycleError:
            return False
        return True
