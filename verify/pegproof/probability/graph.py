"""Every node that play can reach, by breadth-first search, as arrays.

Goes in: a process. Comes out: its graph, or None if that is too large. For example, with one peg each that
needs a 1 to finish, there are the two ends, the start, and a node for each player to roll.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Generator
from dataclasses import dataclass
from functools import cached_property
from itertools import count

import numpy as np

from pegproof import limits
from pegproof.engine.bulk.batch import Integers, Truths
from pegproof.probability.census import Census, keys
from pegproof.probability.process import GOES_ON, MISSED, Process
from pegproof.workers import Progress

ENDS = START = 2  # the nodes MISSED and HAPPENED come first
_OUTCOMES_AT_ONCE = 20_000
_OUTCOMES_BEFORE_SCOUTING = 3_000


@dataclass(frozen=True)
class ChanceGraph:
    """Row i of the first three is about node `ENDS + i`, and has a column for each roll.

    `targets` are the nodes of all outcomes, in that order. A roll that cannot come has one, MISSED.
    """

    maximizing: Truths
    weights: Integers
    counts: Integers
    targets: Integers

    @property
    def size(self) -> int:
        return ENDS + len(self.maximizing)

    @cached_property
    def firsts(self) -> Integers:
        """For each roll of each node, the index of its first outcome."""
        firsts: Integers = np.cumsum(self.counts) - self.counts.ravel()
        return firsts

    @cached_property
    def sources(self) -> Integers:
        """For each outcome, the node that it is an outcome of."""
        return np.repeat(np.arange(ENDS, self.size), self.counts.sum(axis=1))


def explore(process: Process, most: int) -> Generator[Progress, None, ChanceGraph | None]:
    """It gives up past `most` nodes, or once the `Census` shows that there will be more."""
    # Each node is known by the index of the first outcome that led to it, until all have their numbers.
    known, indices, census = dict[bytes, int](), count(), Census(process, most)
    waiting, size, outcomes, at_once = deque([process.start]), ENDS + 1, 0, 16
    parts: list[tuple[Truths, Integers, Integers, Integers, Integers]] = []
    while waiting:
        nodes = _next_few(waiting, at_once)
        weights = process.weights(nodes)
        which, draws = np.nonzero(weights)
        counts = np.zeros_like(weights)
        counts[which, draws], after = process.following(nodes[which], draws)
        first_met = np.fromiter(map(known.setdefault, keys(after), indices), np.int64, len(after))
        new = np.flatnonzero(first_met == np.arange(outcomes, outcomes + len(after)))
        numbers = np.zeros(len(after), np.int64)
        numbers[new] = process.judged(after[new])
        going = np.flatnonzero(numbers == GOES_ON)
        numbers[going] = np.arange(size, size + len(going))
        parts.append((process.maximizing(nodes), weights, counts, first_met, numbers))
        waiting += [after[going]] if len(going) else []
        census.add(after[going])
        if outcomes <= _OUTCOMES_BEFORE_SCOUTING < outcomes + len(after):
            census.scout()
        size, outcomes = size + len(going), outcomes + len(after)
        if size - ENDS > most or outcomes > limits.ODDS_OUTCOMES or census.too_many:
            return None
        at_once = min(2 * at_once, 1 + _OUTCOMES_AT_ONCE * len(nodes) // len(after))
        yield Progress(f"{size - ENDS:,} positions")
    known.clear()
    maximizing, weights, counts, first_met, numbers = map(np.concatenate, zip(*parts, strict=True))
    parts.clear()
    targets = np.full(np.maximum(counts, 1).sum(), MISSED)
    targets[np.repeat(counts.ravel() > 0, np.maximum(counts, 1).ravel())] = numbers[first_met]
    return ChanceGraph(maximizing, weights, np.maximum(counts, 1), targets)


def _next_few(waiting: deque[Integers], most: int) -> Integers:
    taken = [waiting.popleft()]
    while waiting and sum(map(len, taken)) < most:
        taken.append(waiting.popleft())
    nodes = np.concatenate(taken)
    waiting.extendleft([nodes[most:]] if len(nodes) > most else [])
    return nodes[:most]
