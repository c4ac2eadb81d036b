"""Scenario files: what they may say, and reading them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import Literal
from unicodedata import normalize

from pegproof import files, limits
from pegproof.engine.game import Game
from pegproof.errors import InputError, Location, Problem
from pegproof.language import geometry, schema
from pegproof.language.compose import Draft, compose
from pegproof.language.declarations import RULE_FILE
from pegproof.language.library import built_in_paths, looks_like_rules
from pegproof.language.schema import (
    FORMAT,
    LOCATED_ID,
    Flag,
    Json,
    ListOf,
    Located,
    Record,
    Rolled,
    Text,
    format_key,
    key,
)
from pegproof.language.tree import Scalar, report
from pegproof.model.chance import Draw
from pegproof.model.rules import RuleSet

_OUTCOME = Located("an outcome")
_OUTCOMES = ListOf(_OUTCOME)


@dataclass(frozen=True, kw_only=True)
class _Expectations:
    outcomes: tuple[Scalar, ...] | None = key(_OUTCOMES, "Exactly these outcomes, and no others.", None)
    allowed: tuple[Scalar, ...] = key(_OUTCOMES, "At least these outcomes.", ())
    ruled_out: tuple[Scalar, ...] = key(_OUTCOMES, "None of these outcomes.", ())
    keeps: tuple[Scalar, ...] = key(ListOf(LOCATED_ID), "Invariants that every way of playing keeps.", ())
    winnable: bool = key(Flag(), "After every way of playing, the game can still be won.", False)
    where: Location

    @property
    def expects(self) -> bool:
        return self.outcomes is not None or bool(
            self.allowed or self.ruled_out or self.keeps or self.winnable
        )


@dataclass(frozen=True, kw_only=True)
class RollText(_Expectations):
    roll: Draw = key(Rolled(), "The number popped, the dice, or the card.")
    then: Scalar | None = key(_OUTCOME, "An allowed outcome, from which play goes on.", None)


@dataclass(frozen=True, kw_only=True)
class _ScenarioText(_Expectations):
    name: str = key(Text("a name"), "What it shows, in a few words.")
    position: Scalar = key(Located("a position"), "Where play begins, such as 'red: 3 F2; blue: 0'.")
    roll: Draw | None = key(Rolled(), "The number popped, the dice, or the card.", None)
    rolls: tuple[RollText, ...] = key(ListOf(Record(RollText)), "Several rolls in a row.", ())


@dataclass(frozen=True, kw_only=True)
class _ScenarioFile:
    format: int = format_key()
    rules: Scalar = key(Located("a rule set"), "The rule set, such as classic+warp. Paths start from here.")
    scenarios: tuple[_ScenarioText, ...] = key(ListOf(Record(_ScenarioText)), "The scenarios.")


SCENARIO_FILE = Record(_ScenarioFile)


class OwnRules:
    """The rule set that a file names. It is read, and then built, only when something asks."""

    def __init__(self, name: Scalar, folder: Path) -> None:
        self.name, self._folder, self.where = name.text, folder, name.where

    @cached_property
    def draft(self) -> Draft:
        return compose(self.name, folder=self._folder, where=self.where)

    @cached_property
    def game(self) -> Game:
        return Game(self.draft)

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(source.part.key for source in self.draft.sources)

    def is_(self, rules: RuleSet) -> bool:
        return self.keys == {part.key for part in rules.parts}

    def within(self, rules: RuleSet) -> bool:
        """Whether `rules` is this rule set, or adds to it on the same board."""
        keys = {part.key for part in rules.parts} | {key for key, _ in rules.dropped}
        # Most built-in files are about other rules, and their names show it without anything being read.
        if any(name in built_in_paths() for name in set(self.name.split("+")) - keys):
            return False
        return self.keys <= keys and geometry.build_board(self.draft) == rules.board


@dataclass(frozen=True)
class Scenario:
    """With no `rolls`, the position itself must keep the invariants in `keeps`, and be `winnable`."""

    name: str
    rules: OwnRules
    position: Scalar
    rolls: tuple[RollText, ...]
    keeps: tuple[Scalar, ...]
    path: Path
    where: Location
    winnable: bool = False

    def players(self, rules: RuleSet) -> int:
        return len(
            set(re.findall(r"(\w+)\s*:", normalize("NFC", self.position.text).lower()))
            & set(rules.board.colours)
        )


def files_in(folder: Path) -> list[Path]:
    """The YAML files under a folder, less rule files and whatever is hidden."""
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in (".yaml", ".yml")
        and path.is_file()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and not looks_like_rules(files.read_text(path, limits.YAML_BYTES))
    ]


def read_files(paths: Iterable[str | os.PathLike[str]], problems: list[Problem]) -> list[Scenario]:
    """Every scenario that can be read in these files and folders."""
    found: list[Scenario] = []
    named: dict[tuple[str, Path], OwnRules] = {}
    groups = (files_in(path) if files.is_folder(path) else [path] for path in map(Path, paths))
    for path in dict.fromkeys(file for group in groups for file in group):
        try:
            content = files.read_text(path, limits.YAML_BYTES)
            if looks_like_rules(content):
                message = "this is a rule file, not a scenario file; join it to the rule set with +"
                raise InputError(message, Location(str(path)))
            found += _read(content, path, named, problems)
        except InputError as error:
            problems += error.problems
    return found


def read_scenarios(content: str, path: str | Path) -> list[Scenario]:
    """The scenarios in a text, as if it stood in the file `path`."""
    problems: list[Problem] = []
    found = _read(content, Path(path), {}, problems)
    schema.raise_any(problems)
    return found


def _shown(path: Path) -> str:
    root = files.data_folder("scenarios")
    return path.relative_to(root.parent).as_posix() if path.is_relative_to(root) else str(path)


def _read(
    content: str, path: Path, named: dict[tuple[str, Path], OwnRules], problems: list[Problem]
) -> list[Scenario]:
    own: list[Problem] = []
    text: _ScenarioFile | None = schema.read_document(content, _shown(path), SCENARIO_FILE, own)
    # After a misspelt key a scenario may seem to expect nothing, which would be the same slip told twice.
    readable = not own
    problems += own
    if text is None:
        return []
    rules = named.setdefault((text.rules.text, path.parent), OwnRules(text.rules, path.parent))
    lines: dict[str, int] = {}
    for scenario in text.scenarios:
        if scenario.name in lines:
            report(
                problems,
                Problem(f"the scenario on line {lines[scenario.name]} has this name too", scenario.where),
            )
        lines.setdefault(scenario.name, scenario.where.line)
        if fault := _fault(scenario, readable):
            report(problems, Problem(fault, scenario.where))
    return [_scenario(scenario, rules, path) for scenario in text.scenarios]


def _fault(text: _ScenarioText, readable: bool) -> str | None:
    if text.rolls and text.roll is not None:
        return "give `roll` or `rolls`, not both"
    if text.rolls and text.expects:
        return "with `rolls`, put what is expected under the roll that it belongs to"
    if not readable:
        return None
    if not text.rolls and text.roll is None and (text.outcomes is not None or text.allowed or text.ruled_out):
        return "missing 'roll'"
    if not text.expects and not any(roll.expects or roll.then for roll in text.rolls):
        return "this scenario expects nothing; give `outcomes`, `allowed`, `ruled_out` or `keeps`"
    return None


def _scenario(text: _ScenarioText, rules: OwnRules, path: Path) -> Scenario:
    if text.roll is None:
        return Scenario(
            text.name, rules, text.position, text.rolls, text.keeps, path, text.where, text.winnable
        )
    only = RollText(
        roll=text.roll, **{field.name: getattr(text, field.name) for field in fields(_Expectations)}
    )
    return Scenario(text.name, rules, text.position, (only,), (), path, text.where)


_SCHEMA_FILES = {"rules": ("rule", RULE_FILE), "scenarios": ("scenario", SCENARIO_FILE)}


def json_schema(kind: Literal["rules", "scenarios"]) -> Json:
    """The JSON Schema of a kind of file. It covers keys and shapes, but not expressions or positions."""
    if kind not in _SCHEMA_FILES:
        raise InputError(f"expected 'rules' or 'scenarios', found {kind!r}")
    word, record = _SCHEMA_FILES[kind]
    return {
        # The draft that editors support best.
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"pegproof {word} file, format {FORMAT}",
        **record.json_schema(),
    }
