"""The JSON keys and the types that docs/sheets.md lists are the real ones."""

import re
from collections import defaultdict
from dataclasses import fields
from pathlib import Path

import pytest

from pegproof import ReadDocument, Reading, ReadSentence, SheetReport
from pegproof.claims.reading import Judgement
from pegproof.report.sheet_json import sheet_json
from pegproof.sheet.results import CheckedSentence, Fit, Omission

MANUAL = (Path(__file__).parents[2] / "docs" / "sheets.md").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_documented_keys_are_the_real_ones(check):
    documented = defaultdict(set)
    for kind, keys in re.findall(r"(?m)^\| ([a-z]+) \| (`[^|]*) \|", MANUAL):
        documented[kind].update(re.findall(r"`(\w+)`", keys))
    sheet = sheet_json(check("# Trouble\n\nEach player has five pegs.", None))
    sentence = sheet["sentences"][1]
    real = {
        "sheet": sheet,
        "sentence": sentence,
        "claim": sentence["claims"][0],
        "rule": sheet["additions"][0],
        "mention": sheet["describes"][0],
        "fit": sheet["ranking"][0],
    }
    assert documented == {kind: set(value) for kind, value in real.items()}


@pytest.mark.parametrize(
    "kind", [SheetReport, CheckedSentence, Judgement, Omission, Fit, Reading, ReadSentence, ReadDocument]
)
def test_a_type_has_its_documented_attributes(kind):
    (row,) = re.findall(rf"(?m)^\| `{kind.__name__}` \| (`.*) \|$", MANUAL)
    assert set(re.findall(r"`(\w+)`", row)) <= {*dir(kind), *(field.name for field in fields(kind))}
