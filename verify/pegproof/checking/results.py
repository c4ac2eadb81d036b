"""What `check` finds, as plain data."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pegproof.errors import Location
from pegproof.language.loader import afford_judging
from pegproof.model.chance import Draw
from pegproof.model.position import Outcome, Position, Trace
from pegproof.model.rules import Invariant, RuleSet
from pegproof.proof.winnable.results import Winnable
from pegproof.scenarios.run import ScenarioResult
from pegproof.status import Status

Method: TypeAlias = Literal["scenario", "property", "solver", "winnable"]
Verdict: TypeAlias = Literal["proved", "violated", "bounded", "tested", "unknown", "waived"]
METHODS: tuple[Method, ...] = ("scenario", "property", "solver", "winnable")


@dataclass(frozen=True)
class ProvedLemmas:
    """What the method `solver` hands on to `winnable`, which would otherwise prove them again."""

    ids: frozenset[str]


@dataclass(frozen=True)
class Evidence:
    """What one method made of one invariant.

    `position` is where it would break, though no game was found to get there. `bound` is the number of
    rolls within which it cannot.
    """

    invariant: str
    verdict: Verdict
    trace: Trace | None = None
    reason: str = ""
    position: Position | None = None
    bound: int | None = None


@dataclass(frozen=True)
class InvariantResult:
    """`culprits` are the ids of the rules that did it; `methods` has each method's own verdict."""

    invariant: Invariant
    verdict: Verdict
    trace: Trace | None = None
    culprits: tuple[str, ...] = ()
    reason: str = ""
    position: Position | None = None
    bound: int | None = None
    methods: tuple[tuple[Method, Verdict], ...] = ()

    @property
    def id(self) -> str:
        return self.invariant.id

    @property
    def restated(self) -> bool:
        return self.invariant.restated


@dataclass(frozen=True)
class RuleWarning:
    """`subject` is the rule, invariant or counter that it is about."""

    code: str
    subject: str
    message: str
    where: Location | None = None
    trace: Trace | None = None


@dataclass(frozen=True)
class Showing:
    """One of a user's rules at work: after `trace`, `roll` goes otherwise than it would without the rule.

    If it `replaces` a rule, that is the other's sentence, and the comparison is with that rule. The outcomes
    are `gained` by the rule, `lost` by it, or `kept`. With no `trace`, `reason` says why.
    """

    rule: str
    replaces: str = ""
    trace: Trace | None = None
    roll: Draw | None = None
    gained: tuple[Outcome, ...] = ()
    lost: tuple[Outcome, ...] = ()
    kept: tuple[Outcome, ...] = ()
    reason: str = "no game was found in which it makes a difference"


@dataclass(frozen=True)
class Reach:
    """How far the property tests got."""

    games: int
    late_positions: int
    rolls: int
    games_won: int


@dataclass(frozen=True)
class Unbroken:
    """What the property tests' whole games hand on to their late positions."""

    invariants: tuple[Invariant, ...]
    reach: Reach


@dataclass(frozen=True)
class CheckReport:
    """`unfinished` has each method that was cut short, with the reason.

    `winnable` is None if it was not asked for.
    """

    rules: RuleSet
    players: tuple[int, ...]
    methods: tuple[Method, ...]
    invariants: tuple[InvariantResult, ...]
    scenarios: tuple[ScenarioResult, ...]
    warnings: tuple[RuleWarning, ...]
    reach: Reach | None
    unfinished: tuple[tuple[Method, str], ...]
    winnable: Winnable | None = None
    showings: tuple[Showing, ...] = ()

    def invariant(self, invariant_id: str) -> InvariantResult:
        return {result.id: result for result in self.invariants}[invariant_id]

    @property
    def violations(self) -> tuple[InvariantResult, ...]:
        return tuple(result for result in self.invariants if result.verdict == "violated")

    @property
    def trap(self) -> Winnable | None:
        return self.winnable if self.winnable and self.winnable.verdict == "violated" else None

    @property
    def checked_anything(self) -> bool:
        return bool(self.invariants or self.scenarios or self.winnable)

    @property
    def status(self) -> Status:
        if self.violations or self.trap or any(result.result == "failed" for result in self.scenarios):
            return "finding"
        in_doubt = any(result.verdict in ("bounded", "unknown") for result in self.invariants)
        in_doubt = in_doubt or bool(self.winnable and self.winnable.undecided)
        return "undecided" if in_doubt or self.unfinished or not self.checked_anything else "holds"


def to_check(rules: RuleSet) -> list[Invariant]:
    """Raises an InputError if they are too large to judge."""
    afford_judging(rules)
    return [
        invariant
        for invariant in rules.conditions
        if invariant.role in ("invariant", "safeguard") and not invariant.waived
    ]
