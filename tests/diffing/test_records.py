"""A record of `diff` holds the text of the rules that differ, so that of built-in rules must not drift."""

import json
from pathlib import Path

import pytest

import pegproof
from pegproof.diffing.diff import recorded

RELEASED = json.loads(Path(__file__).with_name("format-1-rules.json").read_text("utf-8"))


@pytest.mark.parametrize("name", RELEASED)
def test_built_in_rules_are_recorded_as_in_format_1(name):
    game = pegproof.load(name)
    assert {rule: recorded(game, rule) for rule in RELEASED[name]} == RELEASED[name]


def test_a_users_rule_is_recorded_as_written(house_rule):
    game = pegproof.load(house_rule("add: {odd: {says: Odd., forbid: step.peg in mine and roll == 2}}"))
    assert recorded(game, "odd") == "forbid step.peg in mine and roll == 2, rank 50"
