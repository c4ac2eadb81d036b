"""Explicit-state model checking of a small game. With a deck, each state holds what is left of it.

Goes in: a game. Comes out: whether every game can still be won, or None if it has too many
states. A forward search builds the whole graph, and a backward one from the wins marks what can be won.
For example, if a peg enters on three 1s in a row and the deck holds one, no state is marked.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable

from pegproof import limits
from pegproof.engine.game import Game
from pegproof.engine.machine import State
from pegproof.model.chance import Draw
from pegproof.proof.winnable.results import Winnable
from pegproof.proof.winnable.wording import of_all_in_words
from pegproof.search.goals import path_to, replayed


def by_visiting_every_position(game: Game, players: int | None) -> Winnable | None:
    dealt = game.as_dealt() if game.rules.winnable_as_dealt else game
    machine = dealt.machine
    openings = (game.opening(seats, first) for seats in game.rules.seatings(players) for first in seats)
    came_from: dict[State, tuple[Draw, State] | None] = dict.fromkeys(map(machine.pack, openings))
    states, earlier = list(came_from), defaultdict[State, list[State]](list)
    for state in states:  # breadth first: the list grows as it is read
        if len(states) > limits.VISITED_STATES:
            return None
        for roll, after in machine.following(state):
            earlier[after].append(state)
            if after not in came_from:
                came_from[after] = roll, state
                states.append(after)

    can_win = _closure((state for state in states if machine.unpack(state).winners), earlier.__getitem__)
    lost = next((state for state in states if state not in can_win and not machine.is_pending(state)), None)
    if lost is None:
        can_end = _closure((state for state in states if machine.turn(state) is None), earlier.__getitem__)
        return Winnable("proved", ends=len(can_end) == len(states), positions=len(states))
    trap = _closure([lost], lambda state: (after for _, after in machine.following(state)))
    positions = list(dict.fromkeys(map(machine.unpack, trap)))
    start, rolls = path_to(lost, came_from)
    deals = ["no order in which the deck can be dealt leads to a win"] if game.rules.winnable_as_dealt else []
    stuck = (*deals, *of_all_in_words(game.rules, positions))
    return Winnable("violated", trace=replayed(dealt, start, tuple(rolls)), stuck=stuck)


def _closure(starts: Iterable[State], neighbours: Callable[[State], Iterable[State]]) -> dict[State, None]:
    found = dict.fromkeys(starts)
    waiting = list(found)
    while waiting:
        new = [state for state in neighbours(waiting.pop()) if state not in found]
        found |= dict.fromkeys(new)
        waiting += new
    return found
