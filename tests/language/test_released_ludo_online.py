"""`ludo-online` was once a single file. It plays as that did, and what was built on it means the same."""

import shutil
from pathlib import Path

import pytest

import pegproof
from pegproof import InputError

FOLDER = Path(__file__).parents[1] / "fixtures" / "released-ludo-online"
RELEASED = str(FOLDER / "ludo-online.yaml")


def meaning(rules):
    return (
        rules.board,
        rules.spaces,
        {condition.id: condition.holds for condition in rules.conditions},
        {statement.id for statement in (*rules.rules, *rules.notes)},
        [counter.name for counter in rules.counters],
        [question.id for question in rules.questions],
    )


@pytest.mark.slow
@pytest.mark.parametrize("added", ["", "+third-six-home", "+partners"])
def test_it_is_equal_to_the_released_file(added):
    assert pegproof.diff(RELEASED + added, "ludo-online" + added).relation == "equal"


@pytest.mark.parametrize(
    "body",
    [
        "about: Nothing.",
        "board: {track: 56, last_track: 54}",
        "remove: [capture-rolls-again, centre-rolls-again, no-blocks, landing-on-a-pair, bump]",
        "restate: {extra-pop-needs-six: {says: Only a 6., reason: Strict., when: again, roll: roll == 6}}",
        "excuse: {safe-is-safe: {reason: Lucky., when: captures and reaches_centre and sixes == 1}}",
    ],
)
def test_a_variant_means_what_it_did(body):
    """It even has the id of a variant that the edition now includes."""
    texts = {
        "released.yaml": Path(RELEASED).read_text("utf-8"),
        "mine.yaml": f"format: 1\nvariant: capture-again\n{body}",
    }
    then, now = (
        pegproof.load_rules(f"{name}+mine.yaml", texts=texts) for name in ("released.yaml", "ludo-online")
    )
    assert meaning(now) == meaning(then)


def test_safe_squares_are_refused_on_another_board():
    texts = {"long": "format: 1\nedition: long\nextends: ludo\nboard: {track: 56}"}
    with pytest.raises(InputError, match="safe-squares needs a board with track: 52"):
        pegproof.load("long+safe-squares", texts=texts)


@pytest.mark.slow
def test_a_released_record_still_holds_and_still_guards(command, tmp_path):
    house = Path(shutil.copy(FOLDER / "house.yaml", tmp_path))
    arguments = "check", f"ludo-online+{house}", "--players", 2, "--method", "solver", "--jobs", 1
    ran = command(*arguments, "--expect", FOLDER / "house.expected.yaml")
    assert (ran.status, "--accept" in ran.out) == (0, False)
    house.write_text(house.read_text("utf-8").replace("roll == 6 or", "roll == 6 or captures or"), "utf-8")
    ran = command(*arguments, "--expect", FOLDER / "house.expected.yaml")
    assert ran.status == 1
    assert "gone  violated: extra-pop-needs-six" in ran.out
