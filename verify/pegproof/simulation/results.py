"""What a simulation found, and how far chance could have moved each figure."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, count
from statistics import NormalDist

from pegproof.model.position import Position
from pegproof.model.rules import RuleSet

CONFIDENCE = 0.95
Z_95 = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
_MOST_BINS = 16


@dataclass(frozen=True)
class Share:
    """`count` games out of `total`."""

    count: int
    total: int

    @property
    def fraction(self) -> float:
        return self.count / self.total if self.total else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return self.within(Z_95)

    def within(self, z: float) -> tuple[float, float]:
        """Wilson's interval at `z` standard errors. It stays sound for few games, and near 0 or 1."""
        spread = z * math.sqrt(self.count * (1 - self.fraction) + z**2 / 4)
        low, high = ((self.count + z**2 / 2 + side) / (self.total + z**2) for side in (-spread, spread))
        return 0.0 if self.count == 0 else low, 1.0 if self.count == self.total else high


@dataclass(frozen=True)
class Lengths:
    """The finished games, of which there is at least one: (rolls, games) in ascending order."""

    counts: tuple[tuple[int, int], ...]

    @property
    def games(self) -> int:
        return sum(games for _, games in self.counts)

    @property
    def mean(self) -> float:
        return sum(rolls * games for rolls, games in self.counts) / self.games

    @property
    def deviation(self) -> float:
        """The sample's standard deviation; 0 for one game."""
        mean = self.mean
        return math.sqrt(
            sum((rolls - mean) ** 2 * games for rolls, games in self.counts) / max(1, self.games - 1)
        )

    @property
    def margin(self) -> float | None:
        """Half the width of the mean's interval. The normal approximation needs some thirty games."""
        return Z_95 * self.deviation / math.sqrt(self.games) if self.games >= 30 else None

    @property
    def shortest(self) -> int:
        return self.counts[0][0]

    @property
    def longest(self) -> int:
        return self.counts[-1][0]

    def percentile(self, percent: int) -> int:
        """The fewest rolls within which that share of the games had ended."""
        needed, ended = percent * self.games, accumulate(games for _, games in self.counts)
        return next(
            rolls for (rolls, _), games in zip(self.counts, ended, strict=True) if 100 * games >= needed
        )

    def within(self, rolls: range) -> int:
        return sum(games for length, games in self.counts if length in rolls)


def bins(samples: Sequence[Lengths]) -> list[range]:
    """Ranges of a round width that cover all the samples. The last takes in the long tail."""
    if not samples:
        return []
    low, high = min(sample.shortest for sample in samples), max(sample.percentile(99) for sample in samples)
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(width for width in widths if high // width - low // width < _MOST_BINS)
    found = [range(start, start + width) for start in range(low - low % width, high + 1, width)]
    end = max(sample.longest for sample in samples) + 1
    return [*found, range(found[-1].stop, end)] if end > found[-1].stop else found


@dataclass(frozen=True)
class Firing:
    """How often a rule did what rules of its kind do; docs/simulate.md says what counts for each."""

    rule: str
    kind: str
    times: int


@dataclass(frozen=True)
class CappedGame:
    """Where a game stood at the cap on its rolls."""

    position: Position
    endless: bool  # true only if it was shown that no play from there ends
    winnable: bool | None = None  # true if a win was found, false in a trap, otherwise None
    stuck: tuple[str, ...] = ()  # in a trap, why


@dataclass(frozen=True)
class Simulation:
    """Wins and lengths are those of the finished games; all other counts take in the unfinished too."""

    rules: RuleSet
    styles: dict[str, str]
    seed: int
    max_rolls: int
    asked: int
    games: int
    stopped: str | None  # why fewer `games` were played than were `asked` for
    lacked_numba: bool  # whether numba would have saved time, but could not be loaded
    rolls: int
    turns: int
    spaces: int
    bumps: int
    faces: tuple[int, ...]
    starts: dict[str, int]
    wins: dict[str, int]
    wins_by_order: tuple[int, ...]
    no_winner: int
    unfinished: int
    first_unfinished: CappedGame | None
    lengths: Lengths | None
    firings: tuple[Firing, ...]

    def of_finished(self, games: int) -> Share:
        return Share(games, self.games - self.unfinished)
