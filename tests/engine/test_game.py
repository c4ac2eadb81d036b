import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import pegproof
from pegproof import InputError, InternalError

CLASSIC = pegproof.load("classic")


def play(game, seed):
    dice, positions = random.Random(seed), [game.opening(game.rules.default_seats(2))]
    while positions[-1].turn and len(positions) < 3000:
        roll = dice.choice(game.rules.board.chance.draws)
        positions.append(dice.choice(game.outcomes(positions[-1], roll)).position)
    return positions


def test_an_outcome_has_its_position_and_the_rules_that_produced_it():
    game = pegproof.load("classic+warp")
    (outcome,) = game.outcomes(game.position("red: H H H 2; blue: H H H 6; turn: red"), roll=4)
    assert str(outcome.position) == "red: H H H 20; blue: H H H H; turn: blue"
    assert outcome.rules == ("advance", "warp", "bump")
    steps = [(step.colour, step.frm, step.to, step.jump) for step in outcome.steps]
    assert steps == [("red", 2, 6, False), ("red", 6, 20, True), ("blue", 6, pegproof.HOME, False)]


def test_ways_that_meet_are_one_outcome_with_the_rules_of_them_all():
    game = pegproof.load("classic+split-roll")
    assert len(game.ways("red: 1 2; blue: H", 2)) == 3
    found = {str(each.position)[:12]: each.rules for each in game.outcomes("red: 1 2; blue: H", 2)}
    assert found == {"red: H H 2 3": ("advance", "split"), "red: H H 1 4": ("advance",)}


def test_a_pass_is_one_outcome_and_a_finished_game_has_none():
    (outcome,) = CLASSIC.outcomes("red: H; blue: H", 1)
    assert (outcome.steps, outcome.rules, outcome.position.turn) == ((), (), "blue")
    assert CLASSIC.outcomes("red: F1 F2 F3 F4; blue: H", 6) == []


@pytest.mark.parametrize("roll", [0, 7, -1, True, 2.0, "3", None])
def test_a_bad_roll_is_refused(roll):
    with pytest.raises(InputError, match="a roll is a whole number from 1 to 6"):
        CLASSIC.outcomes(CLASSIC.opening(), roll)


def test_a_position_of_another_board_is_refused():
    with pytest.raises(InputError, match="another board"):
        CLASSIC.outcomes(pegproof.load("madn").opening(), 1)


def test_openings():
    opening = pegproof.load("madn").opening(["yellow", "green"], "yellow")
    assert str(opening) == "green: H H H 0; yellow: H H H 0; turn: yellow"
    assert CLASSIC.opening().colours == ("red", "green", "blue", "yellow")
    assert pegproof.load("ludo").rules.setup.seats[:2] == (("red", "yellow"), ("red", "green", "yellow"))
    with pytest.raises(InputError, match="'green' is not seated"):
        CLASSIC.opening(["red", "blue"], "green")


def test_replay_accepts_only_a_legal_game_from_an_opening():
    start, entered = CLASSIC.position("red: H; blue: H"), CLASSIC.position("red: 0; blue: H")
    assert CLASSIC.replay(start, [(6, entered)]).positions == (start, entered)
    with pytest.raises(InternalError, match="cannot go from"):
        CLASSIC.replay(start, [(5, entered)])
    with pytest.raises(InternalError, match="not an opening"):
        CLASSIC.replay(entered, [])


@pytest.mark.parametrize("name", [part.id for part in pegproof.catalogue().editions])
def test_a_whole_game_ends_with_a_winner_and_every_position_reads_back(name):
    game = pegproof.load(name)
    positions = play(game, 1)
    assert positions[-1].winner
    assert all(game.position(str(position)) == position for position in positions)


def test_threads_and_copies_play_the_same_games():
    expected = [play(CLASSIC, seed) for seed in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda seed: play(CLASSIC, seed), range(4))) == expected
    assert play(pickle.loads(pickle.dumps(CLASSIC)), 0) == expected[0]


@pytest.mark.parametrize("room", [0, 3_000, 2_000_000])
def test_a_roll_that_is_looked_at_again_is_as_it_was(monkeypatch, room):
    monkeypatch.setattr("pegproof.engine.machine._KEPT_CELLS", room)
    game = pegproof.load("classic+warp")
    machine, test = (
        game.machine,
        game.machine.predicate(game.condition("roll > 2 and can(not moved or again)")),
    )
    rolls = [(machine.pack(position), roll) for position in play(game, 1)[-40:] for roll in (1, 4, 6)]

    def seen(play_it):
        return [
            ([(machine.outcome(row), test(row)) for row in play_it(*each)], machine.vetoed())
            for each in rolls
        ]

    assert seen(machine.roll_again) == seen(machine.roll_again) == seen(machine.roll)


@pytest.mark.parametrize(
    "over",
    [
        "any(q.done or all(p.at == 5 for p in q.pegs if p.on_track) for q in players)",
        "any(not q.done and p.at == 5 for q in players for p in q.pegs)",
    ],
)
def test_a_game_can_be_over_with_nobody_done(house_rule, over):
    game = pegproof.load(house_rule(f'add: {{early: {{says: Early., over: "{over}"}}}}'))
    (outcome,) = game.outcomes(game.position("red: H H H 3; blue: H H H 9", strict=False), 2)
    assert outcome.position.turn is None
