"""Writing scenario files."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import yaml

from pegproof import limits
from pegproof.language import schema
from pegproof.model.chance import Draw
from pegproof.model.position import Position, Trace
from pegproof.model.rules import RuleSet


def rules_reference(rules: RuleSet, folder: Path) -> str:
    """The name of a rule set as a scenario file in `folder` must write it."""

    def reference(part_key: str) -> str:
        if not Path(part_key).is_absolute():
            return part_key.removeprefix("text:")
        try:
            return Path(os.path.relpath(part_key, folder.resolve())).as_posix()
        except ValueError:  # on another drive
            return part_key

    return "+".join(reference(part.key) for part in (rules.edition, *rules.additions))


def scenario_text(
    rules_name: str,
    name: str,
    trace: Trace,
    keeps: Sequence[str] = (),
    outcomes: Iterable[Position] | None = None,
    *,
    winnable: bool = False,
) -> str:
    """A scenario file that plays a trace. `keeps`, `outcomes` and `winnable` are expected of its last roll.

    Given any, that roll need not go as it did in the trace, so mending the rules makes the file pass.
    """
    expected = _expected(keeps, outcomes) + (["winnable: true"] if winnable else [])
    lines = ["rolls:"] if trace.rolls else expected
    for number, roll in enumerate(trace.rolls, 1):
        rest = expected if expected and number == len(trace.rolls) else [f"then: {_quoted(roll.position)}"]
        lines += [f"  - roll: {_written(roll.roll)}", *(f"    {line}" for line in rest)]
    return _file_text(rules_name, name, trace.start, lines)


def single_roll_text(
    rules_name: str, name: str, position: Position, roll: Draw, outcomes: Iterable[Position]
) -> str:
    """A scenario file that expects exactly these outcomes of one roll."""
    return _file_text(rules_name, name, position, [f"roll: {_written(roll)}", *_expected((), outcomes)])


def _expected(keeps: Sequence[str], outcomes: Iterable[Position] | None) -> list[str]:
    lines = [f"keeps: [{', '.join(map(_quoted, keeps))}]"] if keeps else []
    if outcomes is not None:
        listed = [f"  - {_quoted(outcome)}" for outcome in outcomes]
        lines += ["outcomes:", *listed] if listed else ["outcomes: []"]
    return lines


def _file_text(rules_name: str, name: str, start: Position, lines: list[str]) -> str:
    head = [f"format: {schema.FORMAT}", f"rules: {_quoted(rules_name)}", "scenarios:"]
    body = [f"position: {_quoted(start)}", *lines]
    return "\n".join([*head, f"  - name: {_quoted(name)}", *(f"    {line}" for line in body), ""])


def _quoted(value: object) -> str:
    text = str(value)
    if re.fullmatch(r"[a-z][a-z0-9+./-]*", text):
        return text
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=limits.YAML_BYTES).strip()


def _written(roll: Draw) -> str:
    return str(list(roll) if isinstance(roll, tuple) else roll)
