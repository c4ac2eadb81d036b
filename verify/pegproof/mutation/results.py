"""What `mutate` finds, as plain data."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pegproof.diffing.results import Difference
from pegproof.errors import Location
from pegproof.model.position import Position, Trace
from pegproof.model.rules import RuleSet

Fate: TypeAlias = Literal["caught", "equivalent", "survived", "undecided"]


@dataclass(frozen=True)
class Slip:
    """A change to the rule, shorthand, counter or spaces called `subject`, in the file whose id is `part`.

    `after` is empty if the whole of `before` is dropped.
    """

    subject: str
    part: str
    kind: str
    where: Location
    before: str
    after: str


@dataclass(frozen=True)
class Catch:
    """A scenario that passes as the rules are and fails with a slip: the `outcomes` of a game's last roll.

    Unless it needs the `whole_game`, it is that roll alone.
    """

    trace: Trace
    outcomes: tuple[Position, ...]
    whole_game: bool


@dataclass(frozen=True)
class MutantResult:
    """`detail` is the scenario or invariant that it was `caught_by`, or why it is undecided.

    A survivor has a `difference` between the rules as they are and the mutant, and a `catch`.
    """

    slip: Slip
    fate: Fate
    caught_by: Literal["scenario", "invariant", "opening"] | None = None
    detail: str = ""
    difference: Difference | None = None
    catch: Catch | None = None


@dataclass(frozen=True)
class MutationReport:
    """`left_out` are scenarios and invariants that caught nothing because they fail without any slip."""

    rules: RuleSet
    players: tuple[int, ...]
    scenarios: int
    results: tuple[MutantResult, ...]
    left_out: tuple[str, ...]

    def that(self, fate: Fate) -> tuple[MutantResult, ...]:
        return tuple(result for result in self.results if result.fate == fate)
