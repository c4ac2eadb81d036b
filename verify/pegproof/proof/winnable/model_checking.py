"""Whether every game can still be won, read off the whole graph of a small game.

Goes in: the graph. With a deck, each state holds what is left of it. A backward search from the wins marks
what can be won. For example, if a peg enters on three 1s in a row and the deck holds one, no state is marked.
"""

from __future__ import annotations

from pegproof.proof.winnable.results import Winnable
from pegproof.proof.winnable.traps import positions_in_words
from pegproof.search.exhaustive import breadth_first
from pegproof.search.state_graph import StateGraph


def by_visiting_every_position(graph: StateGraph) -> Winnable:
    machine, rules, states = graph.game.machine, graph.game.rules, graph.states
    can_win = graph.leading_to(lambda state: machine.unpack(state).winners)
    lost = next((state for state in states if state not in can_win and not machine.is_pending(state)), None)
    if lost is None:
        can_end = graph.leading_to(lambda state: machine.turn(state) is None)
        return Winnable("proved", ends=len(can_end) == len(states), positions=len(states))
    positions = list(dict.fromkeys(map(machine.unpack, breadth_first([lost], machine.following))))
    deals = ["no order in which the deck can be dealt leads to a win"] if rules.winnable_as_dealt else []
    stuck = (*deals, *positions_in_words(rules, positions))
    return Winnable("violated", trace=graph.game_to(lost), stuck=stuck)
