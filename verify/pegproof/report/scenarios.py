"""Scenario results as text and as JSON."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pegproof.report.heading import caveat_lines, rules_json
from pegproof.report.style import counted, listed, styled
from pegproof.scenarios.run import ScenarioReport, ScenarioResult


def summary(results: Sequence[ScenarioResult]) -> str:
    """'41 scenarios: 38 passed, 3 changed'."""
    kinds = [result.result for result in results]
    parts = [f"{kinds.count(kind):,} {kind}" for kind in ("passed", "changed", "failed") if kind in kinds]
    return f"{counted(len(results), 'scenario')}: {', '.join(parts)}" if results else "no scenarios"


def result_lines(result: ScenarioResult, *, detail: bool = True) -> list[str]:
    if result.result == "passed":
        return [f"{styled('✓ passed ', 'green')}  {result.name}"]
    label = styled("✗ failed ", "red") if result.result == "failed" else styled("~ changed", "yellow")
    cause = styled(f"  (by {listed(result.rules)})", "dim") if result.rules else ""
    lines = [f"{label}  {result.name}{cause}"]
    if detail:
        first, *rest = result.detail.split("\n")
        lines += [f"    {result.where.file_line}: {first}", *(f"      {line}" for line in rest)]
    return lines


def scenario_json(result: ScenarioResult) -> dict[str, Any]:
    return {
        "name": result.name,
        "result": result.result,
        "detail": result.detail,
        "rules": list(result.rules),
        "file": result.where.file,
        "line": result.where.line,
    }


def report_text(report: ScenarioReport, *, verbose: bool = False) -> str:
    """Failures come last, next to the count. `verbose` adds passes, and what each change is."""
    lines = caveat_lines(report.rules)
    for kind in ("passed", "changed", "failed") if verbose else ("changed", "failed"):
        for result in report.scenarios:
            if result.result == kind:
                lines += result_lines(result, detail=verbose or kind == "failed")
    ending = "" if report.scenarios else " apply, so nothing was tested"
    ending = f"; {report.unfinished}, and the rest were not run" if report.unfinished else ending
    total = styled(f"{report.rules.name}: {summary(report.scenarios)}{ending}", "bold")
    return "\n".join([*lines, "", total] if lines else [total])


def report_json(report: ScenarioReport) -> dict[str, Any]:
    scenarios = [scenario_json(result) for result in report.scenarios]
    return {**rules_json(report.rules), "scenarios": scenarios, "unfinished": report.unfinished or None}
