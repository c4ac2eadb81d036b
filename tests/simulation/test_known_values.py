"""The figures agree with what arithmetic says of small games."""

import math

import pytest

import pegproof
from pegproof.simulation.results import Lengths, Share, bins


def edition(text):
    return {
        "rules": "test.yaml",
        "files": {"test.yaml": "format: 1\nedition: test\nextends: classic\n" + text},
    }


# Whoever first pops a 6 enters, and is done.
FIRST_SIX = edition("""
board: {pegs: 1, finish: 1}
replace:
  all-in-finish: {says: A peg out wins., done: not any(p.in_home for p in player.pegs)}
""")
# On the first pop one outcome wins, and the other ends the game with no winner, in three ways.
TWO_OUTCOMES = """
board: {pegs: 2}
setup: {opening: [0, 1]}
remove: [enter, advance, advance-in-finish]
add:
  far: {says: To 9., move: {for: peg in mine, when: peg.at == 0, to: 9}}
  near: {says: To 5., move: {for: peg in mine, when: peg.at == 0, to: 5}}
  also-near: {says: To 5 as well., move: {for: peg in mine, when: peg.at == 0, to: %s}}
%s
replace:
  all-in-finish: {says: On 9 wins., done: any(p.at == 9 for p in player.pegs)}
  winner-ends-game: {says: One move ends it., over: any(p.at > 1 for p in pegs)}
"""
SLIDE = (
    "  slide: {says: From 6 back to 5., effect: {after: move, for: peg in mine, when: peg.at == 6, to: 5}}"
)


def assert_chance(count, total, chance):
    assert abs(count - total * chance) < 4 * math.sqrt(total * chance * (1 - chance))


@pytest.mark.slow
def test_a_lone_entered_peg_averages_4_2_spaces_a_turn(play):
    lone = edition("board: {track: 1000, pegs: 1}\nsetup: {opening: [0]}\nremove: [bump]")
    result = play(**lone, games=400, players=2, max_rolls=150)
    assert (result.unfinished, result.rolls, result.lengths) == (400, 60_000, None)
    assert result.spaces / result.turns == pytest.approx(4.2, abs=0.05)
    assert not result.first_unfinished.endless


@pytest.mark.slow
def test_four_player_classic_takes_about_250_rolls_of_a_fair_die(play):
    result = play("classic", 300)
    assert result.lengths.mean == pytest.approx(250, abs=12)
    assert sum(result.faces) == result.rolls == round(300 * result.lengths.mean)
    # Chi-squared with 5 degrees of freedom passes 20.5 once in a thousand.
    assert sum((count - result.rolls / 6) ** 2 / (result.rolls / 6) for count in result.faces) < 20.5
    fired = {each.rule: each.times for each in result.firings}
    assert fired["six-pops-again"] == result.faces[5]
    assert fired["bump"] == result.bumps == pytest.approx(11.7 * 300, rel=0.1)
    assert fired["all-in-finish"] == fired["winner-ends-game"] == sum(result.wins.values()) == 300


@pytest.mark.slow
def test_seats_are_even_and_order_of_play_is_not(play):
    result = play(**FIRST_SIX, games=8000, players=3)
    assert list(result.wins) == ["red", "green", "blue"]
    for colour in result.wins:
        assert_chance(result.starts[colour], 8000, 1 / 3)
        assert_chance(result.wins[colour], 8000, 1 / 3)
    for wins, weight in zip(result.wins_by_order, (36, 30, 25), strict=True):
        assert_chance(wins, 8000, weight / 91)
    assert result.lengths.mean == pytest.approx(6, abs=0.25)
    assert result.lengths.deviation == pytest.approx(math.sqrt(30), abs=0.35)
    assert (result.lengths.shortest, result.lengths.percentile(50)) == (1, 4)


def test_a_game_that_ends_on_the_last_roll_allowed_is_finished(play):
    result = play(**FIRST_SIX, games=600, max_rolls=1)
    assert result.wins_by_order == (result.faces[5], 0, 0, 0)
    assert result.unfinished == 600 - result.faces[5]


@pytest.mark.parametrize("second_way", [(5, ""), (6, SLIDE)], ids=["at once", "after an effect"])
def test_random_play_is_uniform_over_outcomes_and_not_over_moves(play, second_way):
    result = play(**edition(TWO_OUTCOMES % second_way), games=2000)
    assert_chance(result.no_winner, 2000, 1 / 2)
    assert result.no_winner + sum(result.wins.values()) == 2000


@pytest.mark.parametrize(("style", "wins"), [("runner", 50), ("pack", 0)])
def test_a_runner_goes_far_and_a_pack_stays_close(play, style, wins):
    assert sum(play(**edition(TWO_OUTCOMES % (5, "")), games=50, style=style).wins.values()) == wins


@pytest.mark.slow
def test_a_bumper_plays_as_if_capture_were_a_duty(play):
    styled, bound = play("classic", 20, style="bumper"), play("classic+must-capture", 20)
    assert (styled.lengths, styled.bumps) == (bound.lengths, bound.bumps)
    assert styled.lengths != play("classic", 20).lengths


def test_a_frozen_game_is_shown_to_be_endless(play):
    frozen = edition("setup: {opening: [27, F2, F3, F4]}")
    frozen["rules"] += "+red-one"
    result = play(**frozen, games=3, players=2, max_rolls=50)
    assert (result.unfinished, result.wins) == (3, {"red": 0, "blue": 0})
    assert result.first_unfinished.endless
    assert str(result.first_unfinished.position).startswith("red: 27 F2 F3 F4; blue: 27 F2 F3 F4")


def test_seeds_differ(play):
    assert len({play("classic", 3, seed=seed).faces for seed in (0, 1, -1, 2**64, 2**64 + 1)}) == 5


def test_wilson_intervals():
    assert Share(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Share(0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)
    assert Share(0, 0).interval == (0, 1)


@pytest.mark.parametrize("counts", [((7, 1),), ((1, 5), (2, 5)), ((95, 1), (250, 500), (9_999, 1))])
def test_bins_hold_every_game_once(counts):
    lengths = Lengths(counts)
    assert sum(map(lengths.within, bins([lengths]))) == lengths.games
    assert len(bins([lengths])) <= 17


@pytest.mark.parametrize("games", [0, -1, 1.5, True, 10**10])
def test_the_number_of_games_is_checked(games):
    with pytest.raises(pegproof.InputError, match="the number of games is a whole number"):
        pegproof.simulate("classic", games)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "games", "mean"),
    [("ludo-online", 60, 175), ("parcheesi", 15, 83), ("sorry", 40, 176), ("aggravation", 60, 199)],
)
def test_two_player_games_of_the_wider_family_are_as_long_as_another_engine_found(play, rules, games, mean):
    """Each mean is of 100 games, with a standard error of 3 %."""
    lengths = play(rules, games, players=2).lengths
    assert lengths.games == games
    assert abs(lengths.mean - mean) < 2.5 * math.hypot(0.03 * mean, lengths.deviation / math.sqrt(games))


@pytest.mark.slow
def test_doubles_give_one_throw_however_many_moves_they_make(play):
    result = play("parcheesi", 2, players=2)
    extra = result.rolls - result.turns  # and the winning throw of each game may be doubles
    assert {each.rule: each.times for each in result.firings}["doubles-throw-again"] in range(
        extra, extra + 3
    )


def test_a_pass_that_a_rule_offers_is_counted(play):
    result = play("sorry", 10, players=2)
    assert 0 < {each.rule: each.times for each in result.firings}["decline-eleven"] < result.faces[8]
