"""How `moves` and traces tell dice, cards, and rolls of several moves."""

import pytest

import pegproof
from pegproof.report.style import for_terminal
from pegproof.report.trace import outcome_text, trace_json, trace_lines

SORRY = pegproof.load("sorry")
THROW = ("moves", "parcheesi", "green: 1 10; blue: 36", "--roll", "2,1")


@pytest.mark.parametrize(
    ("position", "roll", "told"),
    [
        ("red: 2; yellow: H", 4, "2 back to 58"),
        ("red: 0; yellow: H", 10, "0 back to B"),
        ("red: 16; yellow: H", 4, "16 back to 12, 12 slides to 15"),
        ("red: 2; yellow: 10", 11, "2 → 40, changing places with yellow 10 → 32"),
        ("red: H; yellow: 10", "sorry", "enters on 40, yellow 10 goes back to Start"),
    ],
)
def test_a_move_is_told_as_what_it_is(position, roll, told):
    assert told in [outcome_text(each, "red", SORRY.rules) for each in SORRY.outcomes(position, roll)]


@pytest.mark.parametrize(
    ("rules", "roll", "told"),
    [("sorry", "sorry", "draws the sorry card"), ("parcheesi", (4, 6), "throws 4,6")],
)
def test_a_trace_names_dice_and_cards(rules, roll, told):
    game = pegproof.load(rules)
    trace = game.replay(game.opening(), [(roll, game.outcomes(game.opening(), roll)[0].position)])
    assert f"{told}   nothing moves" in for_terminal(trace_lines(trace, game.rules)[1], colour=False)
    assert trace_json(trace)["rolls"][0]["roll"] == roll


@pytest.mark.slow
def test_a_throw_is_shown_one_move_at_a_time(command):
    first = command(*THROW).out
    assert "green throws 1,2 and has 4 first moves" in first
    assert "1.  1 → 2, blue 36 goes back to the nest; 2 and 20 still to play" in first
    assert "The whole roll has 7 outcomes" in first
    assert "turn:" not in first
    second = command(*THROW, "--play", "1").out
    assert "with 2 and 20 to play, green has 4 moves" in second
    assert "From here the roll has 4 outcomes" in second
    assert "green: H H 10 24; blue: H H H H; turn: blue" in command(*THROW, "--play", "1,1,1").out
    assert command(*THROW, "--all").out.count("; turn: blue") == 7


def test_json_has_whole_rolls_and_no_position_in_the_middle_of_one(command):
    game = pegproof.load("parcheesi")
    whole = {str(each.position) for each in game.outcomes(THROW[2], (1, 2))}
    first, second = command(*THROW, "--json").json, command(*THROW, "--play", "1", "--json").json
    assert (first["roll"], second["position"]) == ([1, 2], first["position"])
    assert {each["position"] for each in first["outcomes"]} == whole
    assert {each["position"] for each in second["outcomes"]} == {each for each in whole if "36" not in each}
    assert {each["steps"][0]["to"] for each in second["outcomes"]} == {"2"}
    assert [each["left"] for each in second["played"]] == [[2, 20]]
    assert not any("position" in each for each in first["next_moves"] + second["played"])


@pytest.mark.parametrize(
    ("play", "told"),
    [
        ("5", "to begin with, the moves are numbered 1 to 4"),
        ("1,0", "after 1, the moves are numbered 1 to 4"),
        ("1,1,1,1", "after 1,1,1, there is no move left"),
        ("first", "such as 2,1"),
    ],
)
def test_a_move_that_is_not_there_is_refused(command, play, told):
    ran = command(*THROW, "--play", play)
    assert (ran.status, ran.out) == (2, "")
    assert told in ran.err


def test_a_shared_place_is_no_distance_from_finish(command):
    asked = ("moves", "aggravation", "blue: 4; yellow: 5", "--roll", "2", "--play", "2")
    assert "off the track; could be bumped by yellow with 1, 2, 3, 4, 5 or 6" in command(*asked).out
    assert command(*asked, "--json").json["outcomes"][0]["arrivals"][0]["to_finish"] is None


def test_the_list_says_which_edition_a_variant_is_for(command):
    assert "House rules for parcheesi\n  free-five" in command("list").out
