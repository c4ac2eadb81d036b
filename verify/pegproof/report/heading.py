"""What every report says about its rule set."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pegproof.model.position import Position
from pegproof.model.rules import RuleSet, Statement
from pegproof.report.style import listed, styled, wrapped


def caveat_lines(*rule_sets: RuleSet, but: Sequence[str] = ()) -> list[str]:
    caveats = dict.fromkeys(caveat for rules in rule_sets for caveat in rules.caveats)
    return [styled(wrapped(caveat, "      ", "Note: "), "yellow") for caveat in caveats if caveat not in but]


def rules_json(rules: RuleSet) -> dict[str, Any]:
    """The first keys of a command's JSON."""
    return {"schema": 1, "rules": rules.name, "caveats": list(rules.caveats)}


def culprit_lines(ids: Sequence[str], rules: RuleSet) -> list[str]:
    """The rules that are behind a finding."""
    return [
        line
        for rule in map(rules.rule, ids)
        for line in ("", f"  Done by {styled(rule.id, 'bold')}, {origin(rule)}", wrapped(rule.says, "    "))
    ]


def culprits_json(ids: Sequence[str], rules: RuleSet) -> list[dict[str, Any]]:
    return [
        {"id": rule.id, "file": rule.where.file, "line": rule.where.line} for rule in map(rules.rule, ids)
    ]


def origin(rule: Statement) -> str:
    """'rules/mixups/lap-again.yaml:7'."""
    return rule.where.file_line


def title(rules: RuleSet) -> str:
    added = [part.title for part in rules.additions]
    return rules.edition.title + (f", with {listed(added)}" if added else "")


def opening(rules: RuleSet) -> Position:
    """Every seat taken, and nobody to move yet."""
    pegs = tuple((colour, rules.setup.opening) for colour in rules.default_seats(rules.setup.players[-1]))
    return Position(pegs, None, (), (), rules.board.last_track, rules.board.place_names)
