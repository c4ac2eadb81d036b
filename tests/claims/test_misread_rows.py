"""The rows of misread.tsv about the other games get their expected verdicts, once they are read rightly."""

import csv
from pathlib import Path

import pytest

import pegproof

with (Path(__file__).parents[1] / "cases/sheets/misread.tsv").open(encoding="utf-8") as file:
    ROWS = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
GAMES = ("parcheesi", "sorry", "aggravation", "ludo-online")
VERDICTS = ("supported", "contradicted")
# In the order of the rows.
READINGS = {
    "ludo-online": [
        "can captures-on star-space",
        "can captures-on safe-space",
        "always undoes-turn when roll 6 and in-a-row 3",
        "strictly always captures when lands-on opponent",
    ],
    "aggravation": [
        "can captures-on star-space",
        "never captures-on star-space",
        "only from centre-hole when roll 6",
        "only from centre-hole when roll 1",
    ],
    "parcheesi": [
        "clockwise",
        "counterclockwise",
        "enter-only-on 6",
        "enter-only-on 5",
        "can enters when die-shows 5 6",
        "can passes pair",
        "can shares-with own; never passes pair",
        "can captures-on safe-space",
        "never second-number",
        "always bonus 10 when captures",
        "always another-roll when doubles",
        "highest-starts",
    ],
    "sorry": [
        "only enters when card 1 2 5",
        "always forward 4 when card 4",
        "always forward 8 when card 8",
        "can split 3 when card 7",
        "deck-size 52",
        "hand-of-cards",
        "only carried when lands-on own-slide-space",
        "only enters when card 1 2 5",
        "bump-home",
        "always another-roll when card 2",
        "dice 1",
    ],
}


@pytest.mark.slow
@pytest.mark.parametrize("edition", GAMES)
def test_a_right_reading_gets_the_expected_verdict(judge, edition):
    rows = [row for row in ROWS if row["edition"] == edition and row["expected"].startswith(VERDICTS)]
    found = {}
    for row, keys in zip(rows, READINGS[edition], strict=True):
        readings = map(pegproof.Reading.from_key, keys.split("; "))
        found[row["sentence"]] = {judge(edition).verdict(reading).verdict for reading in readings}
    assert found == {row["sentence"]: {row["expected"].split()[0]} for row in rows}
