"""Explicit-state model checking of a small game. With a deck, each state holds what is left of it.

Goes in: a game. Comes out: whether every game can still be won, or None if it has too many
states. A forward search builds the whole graph, and a backward one from the wins marks what can be won.
For example, if a peg enters on three 1s in a row and the deck holds one, no state is marked.
"""

from __future__ import annotations

from collections import defaultdict
from itertools import islice

from pegproof import limits
from pegproof.engine.game import Game
from pegproof.engine.machine import State
from pegproof.model.chance import Draw
from pegproof.proof.winnable.results import Winnable
from pegproof.proof.winnable.traps import positions_in_words
from pegproof.search.exhaustive import CameFrom, breadth_first, path_to
from pegproof.search.goals import replayed


def by_visiting_every_position(game: Game, players: int | None) -> Winnable | None:
    dealt = game.as_dealt() if game.rules.winnable_as_dealt else game
    machine = dealt.machine
    openings = (game.opening(seats, first) for seats in game.rules.seatings(players) for first in seats)
    came_from: CameFrom[State] = {}
    earlier = defaultdict[State, list[tuple[Draw, State]]](list)

    def successors(state: State) -> list[tuple[Draw, State]]:
        following = machine.following(state)
        for roll, after in following:
            earlier[after].append((roll, state))
        return following

    search = breadth_first(map(machine.pack, openings), successors, came_from)
    states = list(islice(search, limits.VISITED_STATES + 1))
    if len(states) > limits.VISITED_STATES:
        return None

    can_win = set(
        breadth_first((state for state in states if machine.unpack(state).winners), earlier.__getitem__)
    )
    lost = next((state for state in states if state not in can_win and not machine.is_pending(state)), None)
    if lost is None:
        can_end = set(
            breadth_first((state for state in states if machine.turn(state) is None), earlier.__getitem__)
        )
        return Winnable("proved", ends=len(can_end) == len(states), positions=len(states))
    positions = list(dict.fromkeys(map(machine.unpack, breadth_first([lost], machine.following))))
    start, rolls = path_to(lost, came_from)
    deals = ["no order in which the deck can be dealt leads to a win"] if game.rules.winnable_as_dealt else []
    stuck = (*deals, *positions_in_words(game.rules, positions))
    return Winnable("violated", trace=replayed(dealt, start, tuple(rolls)), stuck=stuck)
