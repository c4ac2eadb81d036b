"""Keeping violations as scenarios."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from pegproof import files, limits
from pegproof.checking.results import CheckReport
from pegproof.model.rules import ROLLS_END, WINNABLE, WINNABLE_SAYS
from pegproof.scenarios.writing import rules_reference, scenario_text


def save_violations(report: CheckReport, folder: str | os.PathLike[str]) -> list[Path]:
    """Write each violation and trap as a scenario that fails until it is mended. No file is replaced."""
    rules, saved = report.rules, []
    stem = "+".join(part.id for part in (rules.edition, *rules.additions))[:150]
    for name, text in _scenarios(report, rules_reference(rules, Path(folder))):
        path, copies = Path(folder) / f"{stem}.{name}.yaml", 1
        while os.path.lexists(path) and not _holds(path, text):
            copies += 1
            path = Path(folder) / f"{stem}.{name}-{copies}.yaml"
        if not os.path.lexists(path):
            files.write_file(path, text)
        saved.append(path)
    return saved


def _scenarios(report: CheckReport, rules_name: str) -> Iterator[tuple[str, str]]:
    for result in report.violations:
        assert result.trace
        keeps = [] if result.id == ROLLS_END else [result.id]  # no scenario passes with an endless roll
        text = scenario_text(rules_name, result.invariant.says, result.trace, keeps, winnable=not keeps)
        yield result.id.replace(" ", "-"), text
    if report.winnable and report.winnable.trace:
        yield WINNABLE, scenario_text(rules_name, WINNABLE_SAYS, report.winnable.trace, winnable=True)


def _holds(path: Path, text: str) -> bool:
    data = text.encode()
    return (
        path.is_file()
        and path.stat().st_size == len(data)
        and files.read_bytes(path, limits.YAML_BYTES) == data
    )
