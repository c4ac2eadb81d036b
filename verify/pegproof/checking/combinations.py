"""A rule set with each built-in variant in turn."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pegproof import workers
from pegproof.checking.check import gather, until_a_roll_is_too_long
from pegproof.checking.results import CheckReport, Method
from pegproof.engine.game import Game, load
from pegproof.errors import InputError
from pegproof.language.library import built_in_parts
from pegproof.model.rules import WINNABLE, RuleSet
from pegproof.status import Status
from pegproof.workers import Control, Progress, Stopped

EACH_BY: tuple[Method, ...] = ("solver", "winnable")


@dataclass(frozen=True)
class _Asked:
    players: int | None
    methods: tuple[Method, ...]
    seed: int


@dataclass(frozen=True)
class CombinationFault:
    """`kind` is an invariant's verdict, a warning's code, or for `winnable`, violated or not-proved."""

    kind: str
    subject: str

    def __str__(self) -> str:
        return f"{self.subject} {self.kind}".strip()


@dataclass(frozen=True)
class Combination:
    """`new` are the faults that neither side has alone, and `inherited` those that the variant has.

    With no `report`, `refused` says why the two do not load together, or `unfinished` what cut it short.
    """

    variant: str
    report: CheckReport | None = None
    new: tuple[CombinationFault, ...] = ()
    inherited: tuple[CombinationFault, ...] = ()
    refused: str = ""
    unfinished: str = ""


@dataclass(frozen=True)
class CombinationsReport:
    """`own` are the faults of the rule set alone; None if it was not checked in time."""

    rules: RuleSet
    own: tuple[CombinationFault, ...] | None
    combinations: tuple[Combination, ...]

    @property
    def status(self) -> Status:
        """A violation that a variant has without these rules is not their finding. A doubt may hide one."""
        new = [*(self.own or ()), *(fault for pair in self.combinations for fault in pair.new)]
        if any(fault.kind == "violated" for fault in new):
            return "finding"
        faults = [*new, *(fault for pair in self.combinations for fault in pair.inherited)]
        in_doubt = any(fault.kind in ("bounded", "unknown", "not-proved") for fault in faults)
        unfinished = self.own is None or any(pair.unfinished for pair in self.combinations)
        return "undecided" if in_doubt or unfinished else "holds"


def check_with_each(
    rules: str | os.PathLike[str],
    *,
    players: int | None = None,
    methods: Sequence[Method] = EACH_BY,
    seed: int = 0,
    control: Control | None = None,
) -> CombinationsReport:
    """Check the rule set alone, and with each built-in variant that it lacks, by the solver."""
    game, control = load(rules), control or Control()
    game.rules.player_counts(players)
    if not methods or set(methods) - set(EACH_BY):
        raise InputError(f"the methods for combinations are {' and '.join(EACH_BY)}; got {list(methods)}")
    asked = _Asked(players, tuple(method for method in EACH_BY if method in methods), seed)
    included = {part.key for part in game.rules.parts}
    variants = [part.id for part in built_in_parts() if part.kind == "variant" and part.key not in included]
    tasks = [partial(_check_one, game, variant, asked) for variant in ("", *variants)]
    found: dict[int, Combination] = {}
    for index, value in workers.run(tasks, control):
        found[index] = (
            Combination(("", *variants)[index], unfinished=value.reason)
            if isinstance(value, Stopped)
            else value
        )
        control.report(f"checked {len(found)} of {len(tasks)} rule sets")
    own = None if found[0].unfinished else found[0].new
    return CombinationsReport(game.rules, own, tuple(_less(found[n], own) for n in range(1, len(tasks))))


def _less(combination: Combination, own: tuple[CombinationFault, ...] | None) -> Combination:
    if own is None and combination.new:
        return Combination(combination.variant, unfinished="the rule set alone was not checked")
    new = tuple(fault for fault in combination.new if fault not in (own or ()))
    return Combination(
        combination.variant,
        combination.report,
        new,
        combination.inherited,
        combination.refused,
        combination.unfinished,
    )


def _check_one(game: Game, variant: str, asked: _Asked) -> Iterator[Combination]:
    try:
        together = load(f"{game.name}+{variant}") if variant else game
    except InputError as error:
        yield Combination(variant, refused="; ".join(problem.message for problem in error.problems))
        return
    report = _by_solver(together, asked)
    faults = _faults(report)
    alone = _alone(game.rules, variant, report, asked) if faults and variant else ()
    new = tuple(fault for fault in faults if fault not in alone)
    yield Combination(variant, report, new, tuple(fault for fault in faults if fault in alone))


def _alone(
    rules: RuleSet, variant: str, together: CheckReport, asked: _Asked
) -> tuple[CombinationFault, ...]:
    """The variant's faults on the nearest built-in edition under these rules."""
    editions = [part.id for part in rules.parts if part.kind == "edition" and part.key == part.id]
    if not editions:
        return ()
    if rules.parts[-1].key == editions[-1]:
        return _faults(together)
    try:
        return _faults(_by_solver(load(f"{editions[-1]}+{variant}"), asked))
    except InputError:
        return ()


def _by_solver(game: Game, asked: _Asked) -> CheckReport:
    from pegproof.checking.by_solver import check_by_solver, check_winnable
    from pegproof.proof.prover import Prover

    prover = Prover(game, asked.players, asked.seed)
    solver, winnable = (
        partial(check_by_solver, prover, shortest=False),
        partial(check_winnable, prover, asked.seed),
    )
    found = [
        (method, value)
        for method in asked.methods
        for value in until_a_roll_is_too_long(solver if method == "solver" else winnable)
        if not isinstance(value, Progress)
    ]
    return gather(game.rules, asked.players, asked.methods, found)


def _faults(report: CheckReport) -> tuple[CombinationFault, ...]:
    verdicts = [
        CombinationFault(result.verdict, result.id)
        for result in report.invariants
        if result.verdict not in ("proved", "waived")
    ]
    if report.winnable and report.winnable.verdict not in ("proved", "waived"):
        verdicts.append(CombinationFault("violated" if report.trap else "not-proved", WINNABLE))
    return (*verdicts, *(CombinationFault(warning.code, warning.subject) for warning in report.warnings))
