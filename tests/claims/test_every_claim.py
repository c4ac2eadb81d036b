"""Every claim, with each number and its denial, under each edition.

claims.tsv was worked out from the editions' descriptions, not from the engine. A cell is `yes`, `no`, or the
numbers with which the claim is true. `open`: the source does not say. `absent`: what the claim is about is
not on the board, so its denial is false too. `rough`: it can be refuted elsewhere, but not decided here.
`-`: the claim is not written for such a game, or the rules do not say.
"""

import csv
from itertools import product
from pathlib import Path

import pytest

from pegproof.claims.catalogue import load_catalogue
from pegproof.claims.claim import Assertion
from pegproof.claims.reading import Reading, known_editions

with Path(__file__).with_name("claims.tsv").open(encoding="utf-8") as file:
    TABLE = {row.pop("claim"): row for row in csv.DictReader(file, delimiter="\t")}
ROLLS = [(number,) for number in range(1, 7)]
NUMBERS = {
    "nothing": [()],
    "roll": ROLLS,
    "rolls": [*ROLLS, (1, 6)],
    "count": ROLLS,
    "range": list(product((1, 2, 3), (3, 4, 6))),
}
VERDICTS = {
    "yes": ("supported", "contradicted"),
    "no": ("contradicted", "supported"),
    "open": ("open", "open"),
    "absent": ("contradicted", "contradicted"),
    "-": ("not-checked", "not-checked"),
    "rough": ("not-checked", "not-checked"),
}
# Nothing is supported on a premise that cannot occur, such as a 6 that enters a peg where none does.
_NO_SIX = {
    *(f"not {name}" for name in ("again-after-entering", "sixes-send-home", "idle-six-pops-again")),
    *(f"not sixes-end-turn {length}" for length in range(1, 7)),
    "again-only-after-entering",
}
# These claims are not written for cards, several dice or shortcuts, where a lap or a turn has no plain count.
_ONE_LAP, _ONE_POP = {"laps 1", "not laps 1"}, {"pops-each-turn 1", "not pops-each-turn 1"}
_ONE_OR_SIX = {"not enter-only-on 1 6"}
UNDECIDED = {
    "classic": _ONE_OR_SIX,
    "madn": _ONE_OR_SIX,
    "ludo": _ONE_OR_SIX,
    # A peg on the track can always move.
    "ludo-online": {*_ONE_OR_SIX, "not again-when-stuck"},
    "warp-edition": {*_ONE_OR_SIX, "not again-on 1"},
    "parcheesi": {*_NO_SIX, *_ONE_POP, "not six-is-a-choice"},
    "sorry": {*_NO_SIX, *_ONE_LAP, *_ONE_POP, "not enter-on 6", "not again-on 6", "not moves-on 6"},
    "aggravation": _ONE_LAP,
}


def numbers_in(cell):
    return [tuple(map(int, each.split("-"))) for each in cell.split(",") if each[0].isdigit()]


def test_the_table_has_every_claim():
    assert TABLE.keys() == load_catalogue().claims.keys()
    assert TABLE["warp"].keys() == {each.id for each in known_editions()}


@pytest.mark.slow
@pytest.mark.parametrize("edition", TABLE["warp"])
def test_every_claim(judge, edition):
    expected, found = {}, {}
    for name, row in TABLE.items():
        claim, cell = load_catalogue().claims[name], row[edition]
        for values in {*NUMBERS[claim.takes], *numbers_in(",".join(row.values()))}:
            truth = cell if cell in VERDICTS else "yes" if values in numbers_in(cell) else "no"
            for affirms, verdict in zip((True, False), VERDICTS[truth], strict=True):
                statement = Assertion(claim, values, affirms)
                undecided = statement.key in UNDECIDED.get(edition, ())
                expected[statement.key] = "not-checked" if undecided else verdict
                found[statement.key] = judge(edition).verdict(Reading(statement)).verdict
    wrong = {key: verdict for key, verdict in found.items() if verdict != expected[key]}
    assert not wrong, str(wrong)
