"""What is kept of a check: violations as scenarios, and the lines of an `--expect` record.

Declarations go into a record as they were written, never as they were compiled.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any

from pegproof import files, limits
from pegproof.checking.results import CheckReport
from pegproof.engine.game import Game
from pegproof.language import vocabulary
from pegproof.language.compose import Draft, Entry
from pegproof.language.library import built_in_paths
from pegproof.model.rules import ROLLS_END, WINNABLE, WINNABLE_SAYS
from pegproof.scenarios.records import Line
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


_CONDITIONS = ("step", "when", "position", "roll")


def check_lines(game: Game, report: CheckReport) -> list[Line]:
    doubts = () if report.unfinished else ("bounded", "unknown")
    found = [
        f"{result.verdict}: {result.id}"
        for result in report.invariants
        if result.verdict in ("violated", *doubts)
    ]
    found += [f"failed scenario: {run.name}" for run in report.scenarios if run.result == "failed"]
    found += [f"warning: {warning.code} {warning.subject}" for warning in report.warnings]
    if report.trap:
        found.append("trap: a game can reach a position from which nobody can win")
    elif report.winnable and report.winnable.undecided and not report.unfinished:
        found.append(f"{report.winnable.verdict}: {WINNABLE}")
    return [*map(Line, found), *declared_lines(game)]


def declared_lines(game: Game) -> list[Line]:
    """Whatever adds to the common invariants or takes from them, with all that its conditions depend on."""
    draft = game.draft
    own_files = {part.file for part in game.rules.parts if part.key not in built_in_paths()}
    kinds: Mapping[str, Iterable[Entry[Any]]] = {
        "waiver": draft.waivers,
        "excuse": draft.excuses,
        "restatement": draft.restatements.values(),
        "invariant": draft.invariants.values(),
        "safeguard": draft.safeguards.values(),
    }
    lines, used = [], {1: list[str](), 2: list[str]()}
    for kind, entry in ((kind, entry) for kind, entries in kinds.items() for entry in entries if entry.part):
        since = 2 if kind == "safeguard" else 1
        if getattr(entry.value, "any_card", False):
            lines.append(Line(f"{kind}: {entry.name.text} by {entry.part}, any card", 3))
            continue
        parts = [f"{word} {part.text}" for word in _CONDITIONS if (part := getattr(entry.value, word, None))]
        text = ", ".join([f"{kind}: {entry.name.text} by {entry.part}", *parts])
        lines.append(Line(text, since, entry.name.where.file not in own_files))
        used[since] += [name for part in parts for name in _names(part)[1:]]
    constants, told = vocabulary.constants(game.rules.board), set[str]()
    for since, names in used.items():
        while names:
            if (name := names.pop()) in told:
                continue
            told.add(name)
            if name in constants and name not in ("HOME", "START"):
                lines.append(Line(f"constant: {name} is {constants[name]}", 2))
            for entry, text, body in _definitions(draft, name):
                first = 2 if name in draft.counters else since
                lines.append(Line(text, first, entry.name.where.file not in own_files))
                used[first] += _names(body)
    return lines


def _names(text: str) -> list[str]:
    return re.findall(r"\w+", text)


def _definitions(draft: Draft, name: str) -> Iterator[tuple[Entry[Any], str, str]]:
    """What declares the name, its line, and the text that it depends on in turn."""
    if spaces := draft.spaces.get(name):
        yield spaces, f"spaces: {name} at {list(spaces.value.at)}", ""
    if shorthand := draft.shorthands.get(name):
        yield shorthand, f"shorthand: {shorthand.name.text} is {shorthand.value.text}", shorthand.value.text
    if counter := draft.counters.get(name):
        # Keys at their defaults are left out, so that a key which the language gains changes no record.
        given = {
            field.name: str(getattr(value, "text", value))
            for field in fields(counter.value)
            if "shape" in field.metadata and (value := getattr(counter.value, field.name)) != field.default
        }
        text = ", ".join([f"counter: {name}", *(f"{key} {given[key]}" for key in sorted(given))])
        yield counter, text, " ".join(given.values())
