"""What `diff` finds, as plain data."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pegproof.model.chance import Draw
from pegproof.model.position import Outcome, Position, Trace
from pegproof.model.rules import Counter, Rule, RuleSet

Relation: TypeAlias = Literal[
    "equal", "allows-more", "allows-less", "incomparable", "different-board", "unknown"
]
Side: TypeAlias = Literal["first", "second"]
SIDES: tuple[Side, Side] = ("first", "second")


@dataclass(frozen=True)
class Cause:
    """A rule behind a difference, as each side has it or None, and the counters it reads that differ."""

    id: str
    first: Rule | None
    second: Rule | None
    counters: tuple[Counter, ...] = ()


@dataclass(frozen=True)
class Difference:
    """One roll that the two play differently, after a game that both allow.

    `trace` is that game under the first rule set and `second_trace` under the second, each with its own
    counters. `shared` are the outcomes that both allow.
    """

    trace: Trace
    second_trace: Trace
    roll: Draw
    only_first: tuple[Outcome, ...]
    only_second: tuple[Outcome, ...]
    shared: tuple[Outcome, ...]
    causes: tuple[Cause, ...]

    @property
    def position(self) -> Position:
        return self.trace.end

    @property
    def sides(self) -> tuple[Side, ...]:
        """Those that have an outcome of their own."""
        return tuple(side for side in SIDES if self.only(side))

    def only(self, side: Side) -> tuple[Outcome, ...]:
        return self.only_first if side == "first" else self.only_second


@dataclass(frozen=True)
class Counterpart:
    """The like position and roll on the other side's own board, and what that side does there."""

    position: Position
    roll: Draw
    outcomes: tuple[Outcome, ...]


@dataclass(frozen=True)
class Example:
    """A roll on the board of `side`, with its outcomes there and as they would be without one rule.

    If `swapped`, they are as they would be with the other side's form of that rule. The other side plays the
    `counterpart` differently; there is none if no like position or roll was found. If `exclusive`, it plays
    that as this side would without the rule, or does what the rule forbids, and was never seen to follow it.
    """

    side: Side
    position: Position
    roll: Draw
    outcomes: tuple[Outcome, ...]
    otherwise: tuple[Outcome, ...]
    swapped: bool
    counterpart: Counterpart | None = None
    exclusive: bool = False


@dataclass(frozen=True)
class Contrast:
    """A rule that only one side writes, or that they write differently, where no game is common to both.

    Without `examples`, nothing shows that it makes the two play differently.
    """

    cause: Cause
    examples: tuple[Example, ...] = ()

    @property
    def only_in(self) -> Side | None:
        """The side that a position shows to be alone in having the rule."""
        if self.cause.first and self.cause.second:
            return None
        return next((example.side for example in self.examples if example.exclusive), None)


@dataclass(frozen=True)
class Setting:
    """A value of the board or the set-up that differs. `sides` allow games by it that the other does not."""

    name: str
    first: str
    second: str
    sides: tuple[Side, ...]


@dataclass(frozen=True)
class Undecided:
    """Whether `side` has an outcome of its own; or, if that is None, whether other rules make a difference.

    `position` and `roll` are what the solver could not rule out, and no game was found to reach.
    """

    side: Side | None
    reason: str
    position: Position | None = None
    roll: Draw | None = None


@dataclass(frozen=True)
class DiffReport:
    """`relation` is that of the second to the first. `players` are the numbers whose games were compared.

    With nothing `undecided`, it is proved that no rule but the causes shown makes a difference. Where the
    openings differ, `same_moves` says that the two are proved to play alike from any common position.
    Otherwise two that share no game have `contrasts`, whose examples may have been `cut_short`.
    """

    first: RuleSet
    second: RuleSet
    relation: Relation
    players: tuple[int, ...]
    settings: tuple[Setting, ...]
    differences: tuple[Difference, ...] = ()
    undecided: tuple[Undecided, ...] = ()
    unfinished: bool = False
    same_moves: bool = False
    contrasts: tuple[Contrast, ...] = ()
    cut_short: bool = False

    @property
    def sides(self) -> tuple[Side, ...]:
        """Those shown to allow something that the other does not."""
        shown = [found.sides for found in self.settings] + [found.sides for found in self.differences]
        return tuple(side for side in SIDES if any(side in sides for sides in shown))

    def rules(self, side: Side) -> RuleSet:
        return self.first if side == "first" else self.second
