"""A question as a stochastic game: chance draws a roll, and then whoever has the turn picks an outcome.

A node is a row of numbers: the engine's state, the subject's turns that are left, and what is left of a deck.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from pegproof import limits
from pegproof.engine.bulk.batch import Batch, Integers, Truths
from pegproof.model.position import Position
from pegproof.probability.question import OddsQuestion

# What `judged` says of a node. The first two are also the numbers of a graph's two ends, and their values.
MISSED, HAPPENED, GOES_ON = range(3)


class Process:
    def __init__(self, question: OddsQuestion, *, use_numba: bool) -> None:
        self._question, self._batch = question, Batch(question.rules, use_numba=use_numba)
        chance, state = question.rules.board.chance, self._batch.row(question.position)
        self._weights = np.array([chance.weights[draw] for draw in chance.draws], np.int64)
        self._turns, self._dealt = len(state), bool(chance.deck)
        self.start: Integers = np.array([[*state, question.turns or 0, *chance.full_deck]], np.int64)

    def position(self, node: Integers) -> Position:
        return self._batch.position(node[: self._turns])

    def parts(self, nodes: Integers) -> list[Integers]:
        """Where each colour's pegs stand, and what is left of a deck."""
        pegs = [self._batch.pegs(nodes, seat) for seat in range(len(self._question.rules.board.colours))]
        return [*pegs, *[self.weights(nodes)] * self._dealt]

    def weights(self, nodes: Integers) -> Integers:
        """For each node, the number of ways in which each roll can come."""
        return nodes[:, self._turns + 1 :] if self._dealt else np.tile(self._weights, (len(nodes), 1))

    def maximizing(self, nodes: Integers) -> Truths:
        """Whether the player to roll wants the event."""
        found: Truths = (self._batch.turn(nodes) == self._question.seat) == self._question.wanted
        return found

    def following(self, nodes: Integers, draws: Integers) -> tuple[Integers, Integers]:
        """The number of outcomes of each node's draw, and their nodes."""
        counts, states, again = self._batch.outcomes(nodes[:, : self._turns], draws)
        rest = np.repeat(nodes[:, self._turns :], counts, axis=0)
        if self._question.turns is not None:
            rest[:, 0] -= np.repeat(self._batch.turn(nodes) == self._question.seat, counts) & ~again
        if self._dealt:
            deck = rest[:, 1:]
            deck[np.arange(len(deck)), np.repeat(draws, counts)] -= 1
            deck[~deck.any(axis=1)] = self._weights
        return counts, np.hstack([states, rest])

    def judged(self, nodes: Integers) -> Integers:
        """Of nodes just after a roll."""
        question, turn = self._question, self._batch.turn(nodes)
        ended = turn < 0
        if question.turns is not None:
            ended |= (nodes[:, self._turns] == 0) & ((turn == question.seat) | (not question.until_next_turn))
        if question.event is None:
            winners = self._batch.winners(nodes)
            happened, ended = (winners >> question.seat & 1) != 0, ended | (winners != 0)
        else:
            happened = self._batch.holds(question.event, nodes[:, : self._turns])
        return np.where(happened, HAPPENED, np.where(ended, MISSED, GOES_ON))

    def random_games(self, games: int, chance: np.random.Generator) -> Iterator[tuple[Integers, Integers]]:
        """Side by side, roll by roll: every outcome on offer, and how those that were picked are judged."""
        nodes = np.repeat(self.start, games, axis=0)
        for _ in range(limits.ODDS_ROLLS):
            tickets = self.weights(nodes).cumsum(axis=1)
            counts, offered = self.following(nodes, (tickets <= chance.integers(tickets[:, -1:])).sum(axis=1))
            nodes = offered[counts.cumsum() - counts + chance.integers(counts)]
            yield offered, (judged := self.judged(nodes))
            if not len(nodes := nodes[judged == GOES_ON]):
                return
