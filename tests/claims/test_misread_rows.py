"""Sentences that the patterns misread get their verdicts, once they are read rightly."""

import csv
from pathlib import Path

import pytest

import pegproof

with Path(__file__).with_name("read-rightly.tsv").open(encoding="utf-8") as file:
    ROWS = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.slow
@pytest.mark.parametrize("edition", dict.fromkeys(row["edition"] for row in ROWS))
def test_a_right_reading_gets_the_expected_verdict(judge, edition):
    rows, found = [row for row in ROWS if row["edition"] == edition], {}
    for row in rows:
        readings = map(pegproof.Reading.from_key, row["reading"].split("; "))
        found[row["sentence"]] = {judge(edition).verdict(reading).verdict for reading in readings}
    assert found == {row["sentence"]: {row["expected"]} for row in rows}
