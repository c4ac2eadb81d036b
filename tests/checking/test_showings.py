"""`check` shows each of a user's rules at work."""

from pathlib import Path

import pytest

import pegproof
from pegproof import testing
from pegproof.checking.showings import find_showings, users_rules

GUARD = f"classic+{Path(__file__).parents[1] / 'cases/rules/guard.yaml'}"


def shown(body, edition="classic"):
    game = pegproof.load(f"{edition}+mine", texts={"mine": f"format: 1\nvariant: mine\n{body}"})
    (showing,) = find_showings(game, None, 0, users_rules(game.rules))
    if showing.trace:
        played = {outcome.position for outcome in game.outcomes(showing.trace.end, showing.roll)}
        assert played == {outcome.position for outcome in (*showing.gained, *showing.kept)}
    return showing


@pytest.mark.slow
def test_a_rule_that_protects_the_wrong_start_is_made_plain(command, tmp_path):
    arguments = "check", GUARD, "--method", "scenario"
    ran = command(*arguments, "--html", tmp_path / "guard.html")
    page = (tmp_path / "guard.html").read_text("utf-8").replace("&#39;", "'")
    assert ran.status == 0
    for told in (ran.out, page):
        assert "A peg on its own Start cannot be bumped." in told
        assert "The red peg stands on red's 14, which is blue's Start." in told
        assert "enters on 0, red 14 goes Home" in told
        assert "Entering bumps an opponent off Start" in told
    (showing,) = command(*arguments, "--json").json["showings"]
    assert (showing["roll"], showing["lost"]) == (6, ["red: H H H H; blue: H H H 0; turn: blue"])


def test_a_replaced_rule_is_set_against_the_one_before():
    showing = shown("replace: {six-pops-again: {says: A 5 too., again: roll >= 5}}")
    assert (showing.replaces, showing.roll, showing.trace.rolls) == ("A 6 gives another pop.", 5, ())
    assert [outcome.again for outcome in (*showing.gained, *showing.lost)] == [True, False]


@pytest.mark.slow
def test_a_rule_that_random_games_miss_gets_a_game():
    rare = "step.to == 9 and all(any(p.at == n for p in mine) for n in [1, 2, 3, 4])"
    showing = shown(f"add: {{rare: {{says: Rare., forbid: '{rare}'}}}}")
    assert showing.trace.end.places(showing.trace.end.turn) == (1, 2, 3, 4)


@pytest.mark.slow
def test_a_rule_that_changes_nothing_is_not_shown():
    showing = shown("add: {idle: {says: Idle., forbid: step.to > LAST + 1}}")
    assert (showing.trace, showing.reason) == (None, "no game was found in which it makes a difference")


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["parcheesi", "sorry"])
def test_rules_are_shown_with_several_dice_and_with_cards(edition):
    showing = shown("add: {ban: {says: Ban., forbid: step.to == 9}}", edition)
    assert all(any(step.to == 9 for step in outcome.steps) for outcome in showing.lost)
    assert showing.lost


@pytest.mark.slow
def test_built_in_rules_are_not_shown():
    assert pegproof.check("classic+warp", methods=["scenario"]).showings == ()


def test_a_made_test_can_be_bounded():
    with pytest.raises(AssertionError, match="Not shown: timed out after 1e-09 s"):
        testing.make_check_test(GUARD, timeout=1e-9, jobs=1)()
