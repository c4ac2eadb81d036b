"""`check`: four methods, each in a process of its own, and one verdict for each invariant."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias, TypeVar

from pegproof import workers
from pegproof.checking.results import (
    METHODS,
    CheckReport,
    Evidence,
    InvariantResult,
    Method,
    ProvedLemmas,
    Reach,
    RuleWarning,
    Showing,
    Unbroken,
)
from pegproof.checking.showings import find_showings, users_rules
from pegproof.engine.game import Game, load
from pegproof.engine.rolls import RollTooLong
from pegproof.errors import InputError, InternalError
from pegproof.model.rules import Invariant, Rule, RuleSet
from pegproof.proof.winnable.results import Winnable
from pegproof.scenarios.files import Scenario
from pegproof.scenarios.run import Paths, ScenarioResult, find_scenarios, run_scenarios
from pegproof.search.blame import rules_behind_violation
from pegproof.workers import Control, Dependent, Pause, Planned, Progress, Stopped

_T = TypeVar("_T")
Found: TypeAlias = (
    Evidence | InvariantResult | RuleWarning | Reach | ScenarioResult | Winnable | ProvedLemmas | RollTooLong
)
# The long ones start first, so that the cores finish together.
_SIDE_BY_SIDE: tuple[Method, ...] = ("solver", "winnable", "property", "scenario")


def check(
    rules: str | os.PathLike[str] | Game,
    *,
    players: int | None = None,
    methods: Sequence[Method] = METHODS,
    scenarios: Paths = (),
    seed: int = 0,
    control: Control | None = None,
    showings: bool = True,
) -> CheckReport:
    """Check a rule set's invariants, and that it can always be won, for every seating or that of `players`.

    `scenarios` are files and folders to run besides those that apply anyway. With those, `showings` looks for
    a game that shows each of a user's rules.
    """
    game = load(rules)
    asked = [methods] if isinstance(methods, str) else list(methods)
    if not asked or set(asked) - set(METHODS):
        raise InputError(f"the methods are {', '.join(METHODS)}; got {asked}")
    game.rules.player_counts(players)
    control = control or Control()
    # If the run may be cut short, those that are sure to end soon come first, so no hard proof starves them.
    soonest_first = control.timeout or control.cancel or control.cores == 1
    order = [method for method in (METHODS if soonest_first else _SIDE_BY_SIDE) if method in asked]
    paths = [scenarios] if isinstance(scenarios, str | os.PathLike) else list(scenarios)
    to_show = users_rules(game.rules) if showings and "scenario" in order else []

    def after_lemmas(task: Callable[..., Iterable[Any]]) -> Planned[Any]:
        return Dependent(order.index("solver"), ProvedLemmas, task) if "solver" in order else task

    def tasks() -> Iterator[Planned[Any]]:
        for method in order:
            # They are read in this process, so that a faulty file is told at once.
            to_play = find_scenarios(game, paths) if method == "scenario" else []
            task = partial(
                until_a_roll_is_too_long, partial(_by_method, method, game, players, seed, to_play)
            )
            yield after_lemmas(task) if method == "winnable" else task
        if to_show:
            # Last, so that it takes no time from a verdict. It waits, or it would overtake `winnable`.
            yield after_lemmas(partial(_showings, game, players, seed, to_show))

    heard = list(workers.run(tasks(), control))
    found = [(order[index], value) for index, value in heard if index < len(order)]
    shown = [value for _, value in heard if isinstance(value, Showing)]
    for index, value in heard:
        if index == len(order) and isinstance(value, Stopped):
            shown += [Showing(rule.id, reason=value.reason) for rule in to_show[len(shown) :]]
    return replace(gather(game.rules, players, order, found), showings=tuple(shown))


def until_a_roll_is_too_long(
    method: Callable[..., Iterable[_T]], *arguments: object
) -> Iterator[_T | RollTooLong]:
    """That ends one method, but another may show that the roll never ends, which is a finding."""
    try:
        yield from method(*arguments)
    except RollTooLong as error:
        yield error


def _showings(
    game: Game, players: int | None, seed: int, rules: list[Rule], _: object = None
) -> Iterator[Showing]:
    return find_showings(game, players, seed, rules)


def _by_method(
    method: Method,
    game: Game,
    players: int | None,
    seed: int,
    scenarios: Sequence[Scenario],
    handed_on: ProvedLemmas | Unbroken | None = None,
) -> Iterator[Found | Progress | Pause]:
    """Runs in a worker, and imports only what its method needs."""
    if method in ("solver", "winnable"):
        from pegproof.checking.by_solver import check_by_solver, check_winnable
        from pegproof.proof.prover import Prover

        proved = handed_on.ids if isinstance(handed_on, ProvedLemmas) else ()
        prover = Prover(game, players, seed, proved=proved)
        yield from check_by_solver(prover) if method == "solver" else check_winnable(prover, seed)
    elif method == "property":
        # Hypothesis begins by collecting garbage, and a proof that went before leaves much.
        gc.freeze()
        try:
            from pegproof.checking.by_property import check_by_property

            after_games = handed_on if isinstance(handed_on, Unbroken) else None
            yield from check_by_property(game, players, seed, after_games)
        finally:
            gc.unfreeze()
    else:
        yield from run_scenarios(game, scenarios)


def gather(
    rules: RuleSet,
    players: int | None,
    methods: Sequence[Method],
    found: Iterable[tuple[Method, Found | Stopped]],
) -> CheckReport:
    """A report from what the methods yielded. Later evidence from a method replaces its earlier."""
    found = list(found)
    stopped = {method: value.reason for method, value in found if isinstance(value, Stopped)}
    rolls_end = [value for _, value in found if isinstance(value, InvariantResult)][:1]
    for method, value in found:
        if isinstance(value, RollTooLong):
            if not (rolls_end and rolls_end[0].trace):
                raise value
            stopped[method] = "stopped by a roll that never ends"
    evidence = {(method, value.invariant): value for method, value in found if isinstance(value, Evidence)}
    judging: list[Method] = [method for method in ("solver", "property") if method in methods]
    results = []
    for invariant in rules.conditions if judging else ():
        if invariant.role in ("invariant", "safeguard"):
            missing = {
                method: Evidence(invariant.id, "unknown", reason=stopped.get(method, ""))
                for method in judging
            }
            by_method = {method: evidence.get((method, invariant.id), missing[method]) for method in judging}
            result = _verdict(rules, invariant, by_method)
            cut_short = by_method[judging[0]] is missing[judging[0]] and result.verdict != "violated"
            if invariant.role == "invariant" or not (cut_short or result.verdict in ("proved", "tested")):
                results.append(result)
    unheard = Winnable("unknown", stopped.get("winnable", "")) if "winnable" in methods else None
    return CheckReport(
        rules,
        rules.player_counts(players),
        tuple(method for method in METHODS if method in methods),
        (*results, *rolls_end),
        tuple(value for _, value in found if isinstance(value, ScenarioResult)),
        tuple(value for _, value in found if isinstance(value, RuleWarning)),
        next((value for _, value in found if isinstance(value, Reach)), None),
        tuple((method, stopped[method]) for method in METHODS if method in stopped),
        next((value for _, value in found if isinstance(value, Winnable)), unheard),
    )


def _verdict(rules: RuleSet, invariant: Invariant, by_method: dict[Method, Evidence]) -> InvariantResult:
    """The first method's verdict stands, unless another has a game that breaks the invariant."""
    if invariant.waived:
        reasons = [departure.reason for departure in invariant.departures if departure.kind == "waiver"]
        return InvariantResult(invariant, "waived", reason=" ".join(reasons))
    first, methods = (
        next(iter(by_method.values())),
        tuple((m, found.verdict) for m, found in by_method.items()),
    )
    traces = [found.trace for found in by_method.values() if found.trace]
    if not traces:
        return InvariantResult(
            invariant, first.verdict, None, (), first.reason, first.position, first.bound, methods
        )
    trace = min(traces, key=lambda game: len(game.rolls))
    ruled_out = first.bound or (len(first.trace.rolls) - 1 if first.trace and first.trace.shortest else -1)
    if first.verdict == "proved" or len(trace.rolls) <= ruled_out:
        raise InternalError(
            f"the solver ruled out a game that breaks {invariant.id}, ending at '{trace.end}'"
        )
    culprits = rules_behind_violation(rules, invariant, trace)
    return InvariantResult(invariant, "violated", trace, culprits, methods=methods)
