"""Writing YAML, and scenario files in particular."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import yaml

from pegproof import limits
from pegproof.language import schema
from pegproof.model.chance import Draw
from pegproof.model.position import Position, Trace
from pegproof.model.rules import RuleSet

_PLAIN = re.compile(r"[a-z][a-z0-9+./-]*")


class _Dumper(yaml.SafeDumper):
    """The style of the built-in files: indented lists, and double quotes round all but simple names."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: object) -> bool:
        return True

    def text(self, text: str) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if _PLAIN.fullmatch(text) else '"')

    def one_line_list(self, items: tuple[object, ...]) -> yaml.Node:
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=True)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(tuple, _Dumper.one_line_list)


def yaml_text(keys: Mapping[str, object]) -> str:
    """A file of the current format with these keys, in order. No line is wrapped."""
    content = {"format": schema.FORMAT, **keys}
    return yaml.dump(content, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=limits.YAML_BYTES)


def rules_reference(rules: RuleSet, folder: Path) -> str:
    """The name of a rule set as a scenario file in `folder` must write it."""

    def reference(part_key: str) -> str:
        if not Path(part_key).is_absolute():
            return part_key.removeprefix("text:")
        try:
            return Path(os.path.relpath(part_key, folder.resolve())).as_posix()
        except ValueError:  # on another drive
            return part_key

    added = [part.key for part in rules.additions]
    # What one of these takes out may have been named beside it, and must be there to be taken out.
    taken_out = [key for key, by in rules.dropped if by in added]
    return "+".join(map(reference, (rules.edition.key, *taken_out, *added)))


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
    expected = _expected(keeps, outcomes) | ({"winnable": True} if winnable else {})
    rolls: list[dict[str, object]] = [{"roll": roll.roll, "then": str(roll.position)} for roll in trace.rolls]
    if rolls and expected:
        rolls[-1] = {"roll": trace.rolls[-1].roll, **expected}
    return _file_text(rules_name, name, trace.start, {"rolls": rolls} if rolls else expected)


def single_roll_text(
    rules_name: str, name: str, position: Position, roll: Draw, outcomes: Iterable[Position]
) -> str:
    """A scenario file that expects exactly these outcomes of one roll."""
    return _file_text(rules_name, name, position, {"roll": roll, **_expected((), outcomes)})


def _expected(keeps: Sequence[str], outcomes: Iterable[Position] | None) -> dict[str, object]:
    expected: dict[str, object] = {"keeps": tuple(keeps)} if keeps else {}
    if outcomes is not None:
        expected["outcomes"] = [str(outcome) for outcome in outcomes]
    return expected


def _file_text(rules_name: str, name: str, start: Position, keys: Mapping[str, object]) -> str:
    return yaml_text({"rules": rules_name, "scenarios": [{"name": name, "position": str(start), **keys}]})
