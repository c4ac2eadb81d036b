"""Beam search: reaching a far position by a real game, choosing the dice.

Goes in: a target position and a goal. Comes out: a legal game that meets the goal, or None, which proves
nothing. At each depth only the few states that `Heuristic` puts nearest to the target are kept. For example,
the solver offers a position with two pegs in Finish; it can unroll ten rolls, but this finds the game of 30.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from heapq import heappop, heappush, nsmallest
from itertools import pairwise
from typing import TypeAlias, TypeVar

from pegproof.engine.game import Game
from pegproof.engine.machine import Machine, State
from pegproof.engine.rolls import play_out
from pegproof.model.board import HOME
from pegproof.model.chance import Draw
from pegproof.model.position import Position, Trace
from pegproof.search.exhaustive import CameFrom, Node, Successors, path_to
from pegproof.search.goals import Goal, replayed

_End = TypeVar("_End")
# For each place, where a lone peg can come from in one roll, and whether that roll ends the turn.
Arrivals: TypeAlias = dict[int, set[tuple[int, bool]]]
WIDTHS = (8, 60)
# In rolls: what it is guessed to cost to have a peg bumped, and a turn that a player cannot waste.
_BUMP, _SHORTFALL = 6, 2
# Counters further apart than this, as when one of them holds Home, are simply different.
_FAR = 50
_PATIENCE, _LONGEST_GAME = 12, 2_000


def steer(game: Game, target: Position, goal: Goal, *, widths: Sequence[int] = WIDTHS) -> Trace | None:
    """A game that heads for `target`, and ends as soon as `goal` is met, there or on the way."""
    machine = game.machine
    starts = [machine.pack(game.opening(target.colours, first)) for first in target.colours]
    distance = Heuristic(machine, machine.pack(target)).distance
    for width in widths:
        if found := beam_search(starts, machine.following, distance, goal, width):
            start, rolls, last = found
            return replayed(game, start, (*rolls, *last))
    return None


def beam_search(
    starts: Sequence[Node],
    successors: Successors[Node],
    distance: Callable[[Node], float],
    goal: Callable[[Node], _End | None],
    width: int,
) -> tuple[Node, list[tuple[Draw, Node]], _End] | None:
    """The start, the rolls, and what `goal` made of the last node. Gives up once it gets no nearer."""
    came_from: CameFrom[Node] = dict.fromkeys(starts)
    beam, nearest, stalled = list(starts), float("inf"), 0
    whole_way = min(map(distance, starts))
    for depth in range(_LONGEST_GAME):
        too_slow = depth > 2 * _PATIENCE and (whole_way - nearest) / depth < whole_way / _LONGEST_GAME
        if not beam or stalled == _PATIENCE or too_slow:
            break
        for node in beam:
            if (end := goal(node)) is not None:
                return *path_to(node, came_from), end
        links = {
            after: (roll, node)
            for node in reversed(beam)
            for roll, after in successors(node)
            if after not in came_from
        }
        beam = nsmallest(width, links, key=distance)
        came_from |= {node: links[node] for node in beam}
        stalled = 0 if beam and distance(beam[0]) < nearest else stalled + 1
        nearest = min([nearest, *map(distance, beam[:1])])
    return None


class Heuristic:
    """Estimates how many rolls lie between a state and a target, as if each peg were alone on the board.

    For example, a peg eight spaces short of its place counts two rolls. It may overestimate.
    """

    def __init__(self, machine: Machine, target: State, arrivals: Arrivals | None = None) -> None:
        """Pass `arrivals` in to share them: they take as long to work out as a short search does."""
        self._machine, self._target, self._board = machine, machine.unpack(target), machine.rules.board
        self._pegs, self._turn, self._memory = (
            machine.pegs(target),
            machine.turn(target),
            machine.memory(target),
        )
        self._seats = [self._board.colours.index(colour) for colour in self._target.colours]
        self.arrivals = arrivals or lone_peg_arrivals(machine, self._target)
        middle = self._board.last_track // 2
        # The fewest spaces on which a turn can be wasted.
        self._pace = min(
            (middle - frm for frm, ends_turn in self.arrivals[middle] if ends_turn and 0 <= frm < middle),
            default=1,
        )
        self._routes, self._colour = cache(self._routes_to), cache(self._colour_cost)
        self._can_rest = {seat: self._passes(seat) for seat in self._seats}

    def distance(self, state: State, *, any_memory: bool = False) -> float:
        machine, pegs = self._machine, self._machine.pegs(state)
        costs = [self._colour(seat, pegs[seat]) for seat in self._seats]
        total = sum(rolls for rolls, _, _ in costs)
        # Turns go round, so while one colour needs turns, the others must have some to waste.
        rounds = max(turns for _, turns, _ in costs)
        total += sum(_SHORTFALL * (rounds - 1 - spare) for _, _, spare in costs if spare < rounds - 1)
        total += sum(spare < rounds for _, _, spare in costs) / 2
        if self._memory and not any_memory and not machine.is_pending(state):
            total += (
                sum(min(abs(a - b), _FAR) for a, b in zip(machine.memory(state), self._memory, strict=True))
                / 2
            )
        if (turn := machine.turn(state)) != self._turn:
            total += 1000 if turn is None else 0.4
        return total

    def _colour_cost(self, seat: int, places: tuple[int, ...]) -> tuple[float, int, float]:
        """The rolls that one colour needs, the turns that they end, and the most turns it could use up."""
        board, wanted = self._board, self._pegs[seat]
        rolls, turns, spare = 0.0, 0, 0.0
        for place, goal in zip(places, wanted, strict=False):
            routes, ahead = self._routes(goal), max(0, goal) - max(0, place)
            if place in routes:
                cost = routes[place]
            elif ahead > 0:
                cost = (ahead // board.chance.highest + 2, 1)
            else:
                cost, ahead = (_BUMP + routes.get(HOME, (0, 0))[0], 1), board.track
            rolls, turns, spare = (
                rolls + cost[0] + abs(ahead) / board.last / 10,
                turns + cost[1],
                spare + max(0, ahead),
            )
        resting = not any(place in board.track_places for place in places) or self._can_rest[seat]
        return rolls, turns, float("inf") if resting else spare // self._pace

    def _routes_to(self, goal: int) -> dict[int, tuple[int, int]]:
        """Dijkstra's algorithm: from each place, the fewest rolls to `goal`, and how many end a turn."""
        best: dict[int, tuple[int, int]] = {}
        waiting = [(0, 0, goal)]
        while waiting:
            rolls, turns, place = heappop(waiting)
            if place not in best:
                best[place] = rolls, turns
                for frm, ends_turn in self.arrivals[place]:
                    heappush(waiting, (rolls + 1, turns + ends_turn, frm))
        return best

    def _passes(self, seat: int) -> bool:
        """Whether this seat, once its pegs are in place, has a roll that changes nothing but the turn."""
        machine = self._machine
        following = machine.following(machine.pack(replace(self._target, turn=self._board.colours[seat])))
        return any(
            machine.pegs(after) == self._pegs and machine.turn(after) != seat for _, after in following
        )


def lone_peg_arrivals(machine: Machine, like: Position, *, whole_rolls: bool = False) -> Arrivals:
    """Tries every roll on one peg at every place, with the seats of `like` and all other pegs in Home.

    Where a roll is several moves, only the first counts, unless `whole_rolls` is set.
    """
    board, colour = machine.rules.board, like.colours[0]
    arrivals: Arrivals = defaultdict(set)
    for place in (HOME, *board.places):
        pegs = tuple((c, (*(HOME,) * (board.pegs - 1), place if c == colour else HOME)) for c in like.colours)
        counters = like.counters if whole_rolls else ()
        state = machine.pack(replace(like, pegs=pegs, turn=colour, winners=(), counters=counters))
        for roll in board.rolls:
            if whole_rolls:
                ways = [(way.steps, way.again) for way in play_out(machine, state, roll)]
            else:
                ways = [(steps, again) for steps, _, again in map(machine.story, machine.roll(state, roll))]
            for steps, again in ways:
                own = [step for step in steps if step.colour == colour]
                one_peg = not whole_rolls or all(a.to == b.frm for a, b in pairwise(own))
                if own and own[0].frm == place and one_peg:
                    arrivals[own[-1].to].add((place, not again))
    return arrivals
