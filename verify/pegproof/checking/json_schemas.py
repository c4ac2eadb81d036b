"""JSON Schemas of the files that users write, from the definitions that read them."""

from __future__ import annotations

from typing import Literal

from pegproof.errors import InputError
from pegproof.language.declarations import RULE_FILE
from pegproof.language.schema import FORMAT, Json
from pegproof.scenarios.files import SCENARIO_FILE

_FILES = {"rules": ("rule", RULE_FILE), "scenarios": ("scenario", SCENARIO_FILE)}


def json_schema(kind: Literal["rules", "scenarios"]) -> Json:
    """It covers keys and the shapes of values. Only pegproof itself checks expressions and positions."""
    if kind not in _FILES:
        raise InputError(f"expected 'rules' or 'scenarios', found {kind!r}")
    word, record = _FILES[kind]
    return {
        # The draft that editors support best.
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"pegproof {word} file, format {FORMAT}",
        **record.json_schema(),
    }
