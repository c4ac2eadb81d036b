"""Telling early that there are too many positions.

The players' pegs, and the deck, change almost independently. So if 2,000 placements have been met for each
of two players, there are some four million positions, though only a few thousand have been seen.
"""

from __future__ import annotations

from math import prod

import numpy as np

from pegproof.engine.bulk.batch import Integers
from pegproof.probability.process import GOES_ON, Process

# Seldom do under one in so many of the combinations occur.
_SPARSEST = 2
_SCOUTS, _SCOUTED_OUTCOMES = 30, 30_000


class Census:
    def __init__(self, process: Process, most: int) -> None:
        self._process, self._most = process, most
        self._met = [set[bytes]() for _ in process.parts(process.start)]

    @property
    def combinations(self) -> int:
        return prod(map(len, self._met))

    @property
    def too_many(self) -> bool:
        return self.combinations > _SPARSEST * self._most

    def add(self, nodes: Integers) -> None:
        for met, part in zip(self._met, self._process.parts(nodes), strict=True):
            met.update(keys(part))

    def scout(self) -> None:
        """Random games meet placements far sooner than a search that stays near the start.

        They stop once a whole round of them has met nothing new.
        """
        chance, outcomes, before = np.random.default_rng(0), 0, -1
        while self.combinations > before:
            before = self.combinations
            for offered, _ in self._process.random_games(_SCOUTS, chance):
                self.add(offered[self._process.judged(offered) == GOES_ON])
                if (outcomes := outcomes + len(offered)) > _SCOUTED_OUTCOMES or self.too_many:
                    return


def keys(rows: Integers) -> list[bytes]:
    """Equal for equal rows."""
    found: list[bytes] = np.ascontiguousarray(rows, np.int32).view(f"V{4 * rows.shape[1]}").ravel().tolist()
    return found
