"""`mutate`: would the scenarios and invariants notice a slip in the rules?"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial

from pegproof import workers
from pegproof.engine.game import Game, load
from pegproof.engine.rolls import RollTooLong
from pegproof.errors import InputError, suggestion
from pegproof.mutation.results import MutantResult, MutationReport
from pegproof.mutation.slips import Mutant, mutants
from pegproof.mutation.trial import Trial
from pegproof.scenarios.files import OwnRules, Scenario
from pegproof.scenarios.run import Paths, failure, find_scenarios, run_scenarios
from pegproof.workers import Control, Progress, Stopped

_Numbered = Sequence[tuple[int, Mutant]]


@dataclass(frozen=True)
class _News:
    """A mutant's result so far; None if it is no rule set at all."""

    number: int
    result: MutantResult | None
    left_out: frozenset[str] = frozenset()


def mutate(
    rules: str | os.PathLike[str] | Game,
    *,
    only: Sequence[str] = (),
    scenarios: Paths = (),
    use_scenarios: bool = True,
    players: int | None = None,
    seed: int = 0,
    control: Control | None = None,
) -> MutationReport:
    """Make each slip in turn, in all the rules or `only` in the rules and files with these ids.

    `scenarios` are files and folders to run besides those that apply anyway.
    """
    game, control = load(rules), control or Control()
    counts = game.rules.player_counts(players)
    chosen = _chosen(mutants(game.draft), [only] if isinstance(only, str) else only)
    paths = [scenarios] if isinstance(scenarios, str | os.PathLike) else scenarios
    if paths and not use_scenarios:
        raise InputError("scenarios were both given and turned off")
    found = find_scenarios(game, paths) if use_scenarios else []
    baseline = list(zip(found, run_scenarios(game, found), strict=True))
    passing = [scenario for scenario, ran in baseline if ran.result != "failed"]
    left_out = {ran.name for _, ran in baseline if ran.result == "failed"}

    results = {number: MutantResult(mutant.slip, "undecided") for number, mutant in enumerate(chosen)}
    stages = partial(_by_scenarios, game, passing), partial(_by_solver, game, players, seed)
    for name, stage in zip(("scenarios", "solver"), stages, strict=True):
        waiting = [
            (n, chosen[n])
            for n, result in results.items()
            if result.fate == "undecided" and not result.detail
        ]
        for done, news in enumerate(_shared_out(stage, waiting, control), 1):
            control.report(f"{name}: {done} of {len(waiting)} mutants")
            left_out |= news.left_out
            if news.result:
                results[news.number] = news.result
            else:
                del results[news.number]
    return MutationReport(game.rules, counts, len(passing), tuple(results.values()), tuple(sorted(left_out)))


def _chosen(every: list[Mutant], only: Sequence[str]) -> list[Mutant]:
    known = {name for mutant in every for name in (mutant.slip.subject, mutant.slip.part)}
    for name in only:
        if name not in known:
            hint = suggestion(name, known, "give the id of a rule, a variant or an edition")
            raise InputError(f"there is nothing called {name!r} to make slips in{hint}")
    return [mutant for mutant in every if not only or mutant.slip.subject in only or mutant.slip.part in only]


def _shared_out(
    stage: Callable[[_Numbered], Iterable[_News | Progress]], waiting: _Numbered, control: Control
) -> Iterator[_News]:
    """Each core takes every nth mutant, so that it proves what it needs of the rules themselves just once."""
    shares = [share for core in range(control.cores) if (share := waiting[core :: control.cores])]
    heard = set()
    for index, news in workers.run([partial(stage, share) for share in shares], control):
        if isinstance(news, Stopped):
            for number, mutant in shares[index]:
                if number not in heard:
                    yield _News(number, MutantResult(mutant.slip, "undecided", detail=news.reason))
        else:
            heard.add(news.number)
            yield news


def _by_scenarios(game: Game, scenarios: Sequence[Scenario], share: _Numbered) -> Iterator[_News]:
    for number, mutant in share:
        try:
            slipped = Game(mutant.made_in(game.draft))
        except InputError:
            yield _News(number, None)
        else:
            yield _News(number, _first_to_notice(mutant, slipped, scenarios))


def _first_to_notice(mutant: Mutant, slipped: Game, scenarios: Sequence[Scenario]) -> MutantResult:
    rules = slipped.rules
    try:
        for seats in rules.seatings():
            slipped.opening(seats)
    except InputError as error:
        return MutantResult(mutant.slip, "caught", "opening", str(error))
    at_home = cache(lambda own: slipped if own.is_(rules) or not own.within(rules) else _slipped(mutant, own))
    for scenario in scenarios:
        # A scenario that still holds under the rule set that it names has only changed, and fails no one.
        home = at_home(scenario.rules)
        if home and failure(home, scenario) and failure(slipped, scenario):
            return MutantResult(mutant.slip, "caught", "scenario", scenario.name)
    return MutantResult(mutant.slip, "undecided")


def _slipped(mutant: Mutant, own: OwnRules) -> Game | None:
    try:
        return Game(mutant.made_in(own.draft)) if mutant.touches(own.draft) else None
    except InputError:
        return None


def _by_solver(game: Game, players: int | None, seed: int, share: _Numbered) -> Iterator[_News]:
    trial = Trial(game, players, seed)
    for number, mutant in share:
        try:
            result = trial.judge(mutant.slip, Game(mutant.made_in(game.draft)))
        except RollTooLong as error:
            result = MutantResult(mutant.slip, "undecided", detail=error.problems[0].message)
        yield _News(number, result, frozenset(trial.left_out))
