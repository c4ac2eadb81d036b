"""What `odds` finds, as plain data."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from pegproof.model.chance import Draw
from pegproof.model.position import Outcome, Position
from pegproof.model.rules import RuleSet
from pegproof.simulation.results import Z_95, Share
from pegproof.status import Status


@dataclass(frozen=True)
class Bounds:
    """A chance is proved to lie between these. If there is a `fraction`, it is proved to be that."""

    low: float
    high: float
    fraction: Fraction | None = None

    @property
    def value(self) -> float:
        return (self.low + self.high) / 2 if self.fraction is None else float(self.fraction)


@dataclass(frozen=True)
class Sample:
    """Random games, in some of which the event `happened`. In `unfinished` ones it still might have."""

    games: int
    happened: int
    unfinished: int = 0

    @property
    def value(self) -> float:
        return self.happened / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return self.within(Z_95)

    def within(self, z: float) -> tuple[float, float]:
        """At `z` standard errors, whichever way the unfinished games would have gone."""
        fewest, most = Share(self.happened, self.games), Share(self.happened + self.unfinished, self.games)
        return fewest.within(z)[0], most.within(z)[1]


@dataclass(frozen=True)
class Prospect:
    """The chances once the first roll has led to `position`."""

    roll: Draw
    position: Position
    best: float
    random: float


@dataclass(frozen=True)
class Solution:
    """`prospects` has every outcome of every first roll; within a roll, the one to choose comes first."""

    best: Bounds
    random: Bounds
    prospects: tuple[Prospect, ...]
    positions: int


@dataclass(frozen=True)
class BestMove:
    """What to do with a roll, and the chance that best play then gives."""

    roll: Draw
    outcome: Outcome
    best: float
    choices: int


@dataclass(frozen=True)
class Odds:
    """It has a `solution` if it is exact. Otherwise `reason` says why not, and there may be a `sample`."""

    rules: RuleSet
    position: Position
    that: str | None
    within: int | None
    solution: Solution | None = None
    moves: tuple[BestMove, ...] = ()
    sample: Sample | None = None
    reason: str = ""

    @property
    def exact(self) -> bool:
        return self.solution is not None

    @property
    def best(self) -> float | None:
        return self.solution.best.value if self.solution else None

    @property
    def random(self) -> float | None:
        return self.solution.random.value if self.solution else self.sample.value if self.sample else None

    @property
    def interval(self) -> tuple[float, float] | None:
        return self.sample.interval if self.sample else None

    @property
    def status(self) -> Status:
        return "holds" if self.solution or self.sample else "undecided"
