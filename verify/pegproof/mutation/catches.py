"""The scenario that would catch a survivor."""

from __future__ import annotations

import os
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from pegproof import files
from pegproof.diffing.results import Difference
from pegproof.engine.game import Game
from pegproof.errors import InternalError
from pegproof.model.chance import draw_name
from pegproof.model.position import Roll
from pegproof.model.rules import RuleSet
from pegproof.mutation.results import Catch, MutantResult, MutationReport
from pegproof.scenarios.files import read_scenarios
from pegproof.scenarios.run import failure
from pegproof.scenarios.writing import rules_reference, scenario_text, single_roll_text


def find_catch(game: Game, mutant: Game, difference: Difference) -> Catch:
    """It is played under both before it is offered. One roll will not do if a counter went astray earlier."""
    outcomes, trace = game.outcomes(difference.position, difference.roll), difference.trace
    last = Roll(difference.position.turn or "", difference.roll, outcomes[0])
    played = replace(trace, rolls=(*trace.rolls, last), shortest=False)
    for whole_game in (False, True):
        catch = Catch(played, tuple(outcome.position for outcome in outcomes), whole_game)
        (scenario,) = read_scenarios(_text(catch, game.name, "trial"), "trial")
        scenario.rules.draft = game.draft
        if failure(game, scenario) is None and failure(mutant, scenario) is not None:
            return catch
    raise InternalError(f"no scenario tells {game.name} from its mutant at '{difference.position}'")


def by_catch(report: MutationReport) -> dict[Catch, list[MutantResult]]:
    """The survivors, with those that were offered the same scenario taken together."""
    groups: dict[Catch, list[MutantResult]] = {}
    firsts: dict[str, Catch] = {}
    for result in report.results:
        if result.catch:
            groups.setdefault(firsts.setdefault(_text(result.catch, "", ""), result.catch), []).append(result)
    return groups


def catch_text(catch: Catch, rules: RuleSet, folder: Path) -> str:
    """A whole scenario file, for this folder."""
    position = str(catch.trace.positions[-2]).replace(":", "")
    return _text(
        catch, rules_reference(rules, folder), f"A {draw_name(catch.trace.rolls[-1].roll)} at {position}"
    )


def save_catches(report: MutationReport, folder: str | os.PathLike[str]) -> list[Path]:
    """Write a scenario for each survivor. A file is named for its content, so none is ever replaced."""
    saved = []
    for catch, (first, *_) in by_catch(report).items():
        text = catch_text(catch, report.rules, Path(folder))
        saved.append(Path(folder) / f"{first.slip.subject}-{sha256(text.encode()).hexdigest()[:8]}.yaml")
        if not os.path.lexists(saved[-1]):
            files.write_file(saved[-1], text)
    return saved


def _text(catch: Catch, rules_name: str, name: str) -> str:
    trace = catch.trace
    if catch.whole_game:
        return scenario_text(rules_name, name, trace, outcomes=catch.outcomes)
    return single_roll_text(rules_name, name, trace.positions[-2], trace.rolls[-1].roll, catch.outcomes)
