"""Interval iteration for simple stochastic games, with deflating (Kelmendi and others, 2018).

Goes in: a graph. Comes out: for each node, bounds on the chance of the event. The Bellman update raises one
vector from 0 and lowers another from 1, and the true values lie between them throughout. For example, where
a player needs a 1 and has for ever to get it, the lower bound runs 1/6, 11/36, 91/216, and so on to 1.

Where play can go on for ever, 1 is a fixed point whatever the truth. So an end component is deflated to the
best that a player who wants the event can get by leaving it, which is 0 if they cannot.
"""

from __future__ import annotations

from fractions import Fraction
from math import lcm
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pegproof import limits
from pegproof.engine.bulk.batch import Integers, Truths
from pegproof.probability.end_components import NONE, end_components
from pegproof.probability.graph import ENDS, START, ChanceGraph
from pegproof.probability.process import HAPPENED, MISSED

Chances: TypeAlias = NDArray[np.float64]
PRECISION = 1e-7
_SWEEPS_AT_ONCE = 8
# The lower bounds have settled when they rise by less than this share of the precision that is wanted.
_SETTLED = 0.01
_FINEST, _MOST_VALUES, _LARGEST_DENOMINATOR = 1e-13, 1_000, 1_000_000


class _Update:
    """The Bellman update of the nodes at which one side chooses, or at which it picks at random.

    Rolls are sorted by their number of outcomes, so that all the first outcomes can be fetched at once,
    then all the second ones, and so on: the jagged diagonal form of a sparse matrix.
    """

    def __init__(self, graph: ChanceGraph, rows: Integers, join: np.ufunc) -> None:
        self.nodes, self._join = ENDS + rows, join
        counts, firsts = (table[rows].T.ravel() for table in (graph.counts, _by_roll(graph, graph.firsts)))
        order = np.argsort(-counts, kind="stable")
        self._unsort = np.empty_like(order)
        self._unsort[order] = np.arange(len(order))
        firsts, longer = firsts[order], len(counts) - np.cumsum(np.bincount(counts))
        self._diagonals = [graph.targets[firsts[:length] + nth] for nth, length in enumerate(longer[:-1])]
        self.ways = np.ascontiguousarray(graph.weights[rows].T)
        self.out_of = self.ways.sum(axis=0) * (counts.reshape(self.ways.shape) if join is np.add else 1)
        self.shares: Chances = self.ways / self.out_of

    def __call__(self, values: NDArray[Any], shares: NDArray[Any]) -> NDArray[Any]:
        picked = values.take(self._diagonals[0], mode="wrap")
        for targets in self._diagonals[1:]:
            head = picked[: len(targets)]
            self._join(head, values.take(targets, mode="wrap"), out=head)
        by_roll = picked.take(self._unsort, mode="wrap").reshape(shares.shape)
        updated: NDArray[Any] = np.einsum("rn,rn->n", by_roll, shares)
        return updated


class Iteration:
    """Under best play if `by_choice`, and otherwise under random play.

    `soonness` grows with how early the event comes after each outcome of the first node. Among outcomes of
    equal value, it tells those that get on with it from those that could put it off for ever.
    """

    def __init__(self, graph: ChanceGraph, *, by_choice: bool) -> None:
        self._graph, self._by_choice = graph, by_choice
        sides = (graph.maximizing, np.maximum), (~graph.maximizing, np.minimum)
        self._updates = [
            _Update(graph, np.flatnonzero(rows), join if by_choice else np.add)
            for rows, join in sides
            if rows.any()
        ]
        self.lower: Chances = np.zeros(graph.size)
        self.upper: Chances = np.ones(graph.size)
        self.lower[HAPPENED], self.upper[MISSED] = 1, 0
        self.first_outcomes = graph.targets[: graph.counts[0].sum()]
        self.soonness: Chances = np.zeros(len(self.first_outcomes))
        self._sweeps, self._may_stall = 0, True

    def converge(self, precision: float = PRECISION) -> bool:
        """Whether the bounds came that close everywhere, within the limit on sweeps."""
        most = min(limits.ODDS_SWEEPS, limits.ODDS_UPDATES // len(self._graph.targets))
        while (self.upper - self.lower).max() > precision / 2:
            if self._sweeps >= most:
                return False
            before = self.lower.copy()
            for _ in range(_SWEEPS_AT_ONCE):
                self._sweep()
            if self._may_stall and (self.lower - before).max() < _SETTLED * precision:
                self._deflate()
        return True

    def bounds(self, node: int) -> tuple[float, float]:
        """An update enlarges no error, so those of rounding only add up."""
        terms = self._graph.counts.shape[1] + int(self._graph.counts.max()) + 2
        rounding = 2 * self._sweeps * terms * float(np.finfo(np.float64).eps) * (node >= ENDS)
        return max(0, float(self.lower[node]) - rounding), min(1, float(self.upper[node]) + rounding)

    def _sweep(self) -> None:
        for update in self._updates:
            self.lower[update.nodes] = update(self.lower, update.shares)
            self.upper[update.nodes] = update(self.upper, update.shares)
        self.soonness += self.lower[self.first_outcomes]
        self._sweeps += 1

    def _deflate(self) -> None:
        """Those against the event stay in a component by outcomes that are best by the lower bounds."""
        graph = self._graph
        wants: Truths = graph.maximizing[graph.sources - ENDS]
        values = self.lower[graph.targets]
        least = np.repeat(np.minimum.reduceat(values, graph.firsts), graph.counts.ravel())
        allowed = wants | (values == least) | (not self._by_choice)
        components = end_components(graph, allowed, by_choice=self._by_choice)
        members = np.flatnonzero(components != NONE)
        if not len(members):
            self._may_stall = self._can_last_within(np.ones(graph.size, np.bool_))
            return
        own = components[graph.sources]
        exits = wants & (own != NONE) & (own != components[graph.targets])
        best_exit = np.zeros(graph.size)
        np.maximum.at(best_exit, own[exits], self.upper[graph.targets[exits]])
        self.upper[members] = np.minimum(self.upper[members], best_exit[components[members]])

    def _can_last_within(self, nodes: Truths) -> bool:
        allowed = nodes[self._graph.sources] & nodes[self._graph.targets]
        return bool((end_components(self._graph, allowed, by_choice=self._by_choice) != NONE).any())

    def fraction(self) -> Fraction | None:
        """The first node's value, if all values are small fractions: they are guessed, and then checked.

        No fixed point of the update lies below the true values. If play cannot last for ever among the nodes
        where it is positive, none lies above them either.
        """
        if len(np.unique(self.lower.round(5))) > _MOST_VALUES or not self.converge(_FINEST):
            return None
        values, which = np.unique(self.lower.round(14), return_inverse=True)
        guesses = [Fraction(value).limit_denominator(_LARGEST_DENOMINATOR) for value in values.tolist()]
        if any(abs(guess - value) > _FINEST for guess, value in zip(guesses, values.tolist(), strict=True)):
            return None
        scale = lcm(*(guess.denominator for guess in guesses))
        whole = np.array([int(guess * scale) for guess in guesses], object)[which]
        for update in self._updates:
            common = lcm(*np.unique(update.out_of).tolist())
            shares = update.ways.astype(object) * (common // update.out_of.astype(object))
            if (update(whole, shares) != common * whole[update.nodes]).any():
                return None
        return None if self._can_last_within(whole > 0) else guesses[which[START]]


def _by_roll(graph: ChanceGraph, flat: Integers) -> Integers:
    return flat.reshape(graph.counts.shape)
