"""A scenario file as pytest's tests: one for each scenario, under the rule set that the file names."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from pegproof.errors import InputError
from pegproof.report.style import for_terminal
from pegproof.scenarios.files import Scenario
from pegproof.scenarios.run import load_scenarios, run_scenarios


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            scenarios = load_scenarios([self.path])
        except InputError as error:
            raise self.CollectError(_plain(str(error))) from None
        for scenario in scenarios:
            yield ScenarioTest.from_parent(
                self, name=_plain(" ".join(scenario.name.split())), scenario=scenario
            )


class ScenarioTest(pytest.Item):
    def __init__(self, *, scenario: Scenario, **options: Any) -> None:
        super().__init__(**options)
        self._scenario = scenario

    def runtest(self) -> None:
        if failure := self._failure():
            pytest.fail(_plain(failure), pytrace=False)

    def _failure(self) -> str | None:
        try:
            (result,) = run_scenarios(self._scenario.rules.game, [self._scenario])
        except InputError as error:
            return str(error)
        return None if result.result == "passed" else f"{result.where.file_line}: {result.detail}"

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._scenario.where.line - 1, f"scenario: {self.name}"


def _plain(text: str) -> str:
    return for_terminal(text, colour=False)
