"""The editions that a model wrote from their sheets alone, in benchmarks/printed-sheets."""

from pathlib import Path

import pytest

import pegproof
from pegproof.transcribing.confirming import box_checks
from pegproof.workers import Control

FOLDER = Path(__file__).parents[2] / "benchmarks" / "printed-sheets"
NAMES = sorted(path.name.split(".")[0] for path in FOLDER.glob("*.reference.yaml"))


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_it_plays_as_its_reference_does(name):
    assert pegproof.diff(FOLDER / f"{name}.yaml", FOLDER / f"{name}.reference.yaml").relation == "equal"


def told(name):
    checks = box_checks(pegproof.load(FOLDER / f"{name}.yaml"), Control())
    return {check.id: " ".join([check.says, *check.lines]) for check in checks}


@pytest.mark.slow
def test_the_moves_to_confirm_are_in_the_boxs_words_and_on_its_board():
    bunnies = told("bedtime-bunnies")
    assert "tosses 5. Allowed: 27 → F4" in bunnies["advance"] and "F5" not in str(bunnies)
    assert "a bunny turns into" in bunnies["exact-finish"]


@pytest.mark.slow
def test_a_replaced_move_is_shown_being_made():
    picnic = told("picnic-parade")
    assert "Allowed: 0 → " in picnic["advance"] and "Allowed: F" in picnic["advance-in-finish"]
