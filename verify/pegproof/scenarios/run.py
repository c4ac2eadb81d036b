"""Finding the scenarios that apply to a rule set, and running them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import takewhile
from pathlib import Path
from typing import Literal, TypeAlias, TypeVar

from pegproof import files
from pegproof.engine.game import Game, load
from pegproof.errors import InputError, Location, Problem
from pegproof.language.added import scenarios_beside
from pegproof.language.schema import raise_any
from pegproof.language.tree import report
from pegproof.model.rules import Part, RuleSet
from pegproof.scenarios.files import Scenario, files_in, read_files
from pegproof.scenarios.play import Surprise, play
from pegproof.search.blame import ChangeBlame
from pegproof.status import Status
from pegproof.workers import Control

Paths: TypeAlias = Sequence[str | os.PathLike[str]]
_T = TypeVar("_T")


@dataclass(frozen=True)
class ScenarioResult:
    """`detail` has a line for each thing that was not as expected. `rules` are those behind a change.

    A change is `inherited` if the built-in parts of the rule set make it, without the user's files.
    """

    name: str
    result: Literal["passed", "failed", "changed"]
    detail: str
    rules: tuple[str, ...]
    where: Location
    inherited: bool = False


@dataclass(frozen=True)
class ScenarioReport:
    rules: RuleSet
    scenarios: tuple[ScenarioResult, ...]
    unfinished: str = ""

    @property
    def failed(self) -> tuple[ScenarioResult, ...]:
        return tuple(result for result in self.scenarios if result.result == "failed")

    @property
    def status(self) -> Status:
        if self.failed:
            return "finding"
        return "holds" if self.scenarios and not self.unfinished else "undecided"


def check_scenarios(
    rules: str | os.PathLike[str] | Game,
    paths: Paths = (),
    *,
    players: int | None = None,
    control: Control | None = None,
) -> ScenarioReport:
    """Run the scenarios in these files and folders, or without any, all that apply to the rule set."""
    game, control = load(rules), control or Control()
    paths = [paths] if isinstance(paths, str | os.PathLike) else paths
    scenarios = _gather(game, [], paths, {}) if paths else find_scenarios(game)
    if players is not None:
        scenarios = [
            scenario
            for scenario in scenarios
            if scenario.players(game.rules) in game.rules.player_counts(players)
        ]
    results = run_scenarios(game, takewhile(lambda _: not control.stop_reason(), scenarios))
    unfinished = control.stop_reason() if len(results) < len(scenarios) else None
    return ScenarioReport(game.rules, tuple(results), unfinished or "")


def load_scenarios(paths: Iterable[str | os.PathLike[str]]) -> list[Scenario]:
    """Every scenario in these files and folders, or an error with the problems of them all."""
    problems: list[Problem] = []
    scenarios = read_files(paths, problems)
    # Positions are read only in play. A file that has to be mended anyway gets those slips told now.
    faulty = {problem.where.file for problem in problems if problem.where}
    _run_all(
        lambda one: play(one.rules.game, one), [s for s in scenarios if s.where.file in faulty], problems
    )
    return scenarios


def _run_all(
    work: Callable[[Scenario], _T], scenarios: Iterable[Scenario], problems: list[Problem]
) -> list[_T]:
    results = []
    broken = set()
    for scenario in scenarios:
        if scenario.rules in broken:
            continue
        try:
            results.append(work(scenario))
        except InputError as error:
            # A fault outside the scenario is in its rule set, and would be found anew for each one.
            if not any(_is_in(problem, scenario) for problem in error.problems):
                broken.add(scenario.rules)
            for problem in error.problems:
                report(problems, problem)
    raise_any(problems)
    return results


def _is_in(problem: Problem, scenario: Scenario) -> bool:
    where = problem.where
    return where is not None and where.file == scenario.where.file and where != scenario.rules.where


def find_scenarios(game: Game, paths: Paths = ()) -> list[Scenario]:
    """The built-in scenarios that apply, those beside the user's rule files, and those in `paths`.

    A file in `paths` counts whatever rule set it names. Of a folder, only the files that apply do.
    """
    beside = {
        path: part
        for part in game.rules.parts
        if Path(part.key).is_absolute()
        for path in (scenarios_beside(Path(part.file)), scenarios_beside(Path(part.file)).with_suffix(".yml"))
        if path.is_file()
    }
    built_in = sorted(files.data_folder("scenarios").rglob("*.yaml"))
    return _gather(game, [*built_in, *beside], paths, beside)


def _gather(game: Game, found: list[Path], paths: Paths, beside: Mapping[Path, Part]) -> list[Scenario]:
    """A file that stands `beside` a part must name it."""
    folders = [Path(path) for path in paths if files.is_folder(path)]
    named = [Path(path) for path in paths if Path(path) not in folders]
    every = [*found, *(file for folder in folders for file in files_in(folder)), *named]
    once = {os.path.realpath(path): path for path in every}
    owners = {once[os.path.realpath(path)]: part for path, part in beside.items()}
    scenarios = load_scenarios(once.values())
    for scenario in scenarios:
        if (part := owners.get(scenario.path)) and part.key not in scenario.rules.keys:
            message = f"these scenarios stand beside {part.file}, but their rule set does not include it"
            raise InputError(message, scenario.rules.where)
    return [scenario for scenario in scenarios if scenario.path in named or _applies(scenario, game.rules)]


def _applies(scenario: Scenario, rules: RuleSet) -> bool:
    """Rules that seat fewer numbers of players have nothing to say about the others."""
    seatable = scenario.players(rules) in rules.setup.players
    return scenario.rules.within(rules) and (seatable or scenario.rules.is_(rules))


def run_scenarios(game: Game, scenarios: Iterable[Scenario]) -> list[ScenarioResult]:
    """Raises the problems of every scenario that makes no sense under the rule set that it names."""
    blame = ChangeBlame(game.rules)
    built_in = cache(partial(_built_in_part, game))
    return _run_all(lambda scenario: _result(game, scenario, blame, built_in), scenarios, [])


def _built_in_part(game: Game) -> Game | None:
    parts = [part for part in game.rules.parts if part.built_in]
    if len(parts) == len(game.rules.parts):
        return game
    edition = [part.key for part in parts if part.kind == "edition"][-1:]
    try:
        return load("+".join([*edition, *(part.key for part in parts if part.kind != "edition")]))
    except InputError:  # there is none, or it rests on a user's file
        return None


def failure(game: Game, scenario: Scenario) -> str | None:
    """Why the scenario fails under exactly this game, or None if it passes."""
    mismatch = _mismatch(game, scenario)
    return mismatch.detail if mismatch else None


def _mismatch(game: Game, scenario: Scenario) -> Surprise | None:
    try:
        return play(game, scenario)
    except InputError as error:
        return Surprise("\n".join(problem.message for problem in error.problems))


def _result(
    game: Game, scenario: Scenario, blame: ChangeBlame, built_in: Callable[[], Game | None]
) -> ScenarioResult:
    own = scenario.rules
    mismatch = play(game, scenario) if own.is_(game.rules) else _mismatch(game, scenario)
    if mismatch is None:
        return ScenarioResult(scenario.name, "passed", "", (), scenario.where)
    under_own_rules = mismatch if own.is_(game.rules) else play(own.game, scenario)
    if not own.within(game.rules):
        return ScenarioResult(scenario.name, "failed", mismatch.detail, (), scenario.where)
    if under_own_rules:
        under = "" if own.is_(game.rules) else f"even under {own.name}, "
        return ScenarioResult(scenario.name, "failed", under + under_own_rules.detail, (), scenario.where)
    rules = blame.rules_behind(own.game.rules, mismatch.position, mismatch.roll)
    base = built_in()
    inherited = base is game or (base is not None and failure(base, scenario) == mismatch.detail)
    return ScenarioResult(scenario.name, "changed", mismatch.detail, rules, scenario.where, inherited)
