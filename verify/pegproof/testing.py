"""`check` and `conform` as tests. Anything undecided fails, since a pass must have shown something."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from pegproof.checking.check import check
from pegproof.checking.results import CheckReport
from pegproof.conformance.protocol import Adapter
from pegproof.conformance.results import Conformance
from pegproof.conformance.run import conform
from pegproof.engine.game import Game
from pegproof.report.check import check_text
from pegproof.report.conformance import conformance_text
from pegproof.report.style import for_terminal
from pegproof.workers import Control

__all__ = ["assert_conforms", "assert_passes_check", "make_check_test", "make_conform_test"]
# pytest leaves this module out of tracebacks.
__tracebackhide__ = True


def assert_passes_check(rules: str | os.PathLike[str] | Game, **options: Any) -> CheckReport:
    """Fail with `check`'s report unless everything holds.

    The options are those of `pegproof.check`, and `timeout` and `jobs` as for `Control`.
    """
    report = check(rules, **_with_control(options))
    if report.status != "holds":
        _fail(f"{report.rules.name} does not pass check", check_text(report))
    return report


def assert_conforms(
    rules: str | os.PathLike[str] | Game, adapter: Adapter | Sequence[str | os.PathLike[str]], **options: Any
) -> Conformance:
    """Fail with `conform`'s report unless the engine agrees.

    The options are those of `pegproof.conform`, and `timeout` and `jobs` as for `Control`.
    """
    report = conform(rules, adapter, **_with_control(options))
    if report.verdict != "agrees":
        how = "does not follow" if report.faults else "was not shown to follow"
        _fail(f"the engine {how} {report.rules.name}", conformance_text(report))
    return report


def make_check_test(rules: str | os.PathLike[str] | Game, **options: Any) -> Callable[[], None]:
    """A test function: `test_rules = make_check_test("classic+house.yaml")`."""

    def test() -> None:
        assert_passes_check(rules, **options)

    return test


def make_conform_test(
    rules: str | os.PathLike[str] | Game, adapter: Adapter | Sequence[str | os.PathLike[str]], **options: Any
) -> Callable[[], None]:
    """A test function: `test_engine = make_conform_test("classic", MyAdapter())`."""

    def test() -> None:
        assert_conforms(rules, adapter, **options)

    return test


def _with_control(options: dict[str, Any]) -> dict[str, Any]:
    """A `Control`'s clock starts when it is made, so it is made as the test runs, not as it is collected."""
    bounds = {name: value for name, value in options.items() if name in ("timeout", "jobs")}
    rest = {name: value for name, value in options.items() if name not in bounds}
    control = replace(options.get("control") or Control(), **bounds, began=time.monotonic())
    return {**rest, "control": control} if bounds else options


def _fail(headline: str, report: str) -> None:
    raise AssertionError(for_terminal(f"{headline}\n\n{report}", colour=False))
