import pytest

import pegproof
from pegproof.proof.prover import Prover
from pegproof.search.steering import steer
from pegproof.solver.expressions import Evaluator


@pytest.fixture(scope="module")
def prover():
    return Prover(pegproof.load("classic"))


def test_what_cannot_happen_is_proved_so(prover):
    assert prover.occurs(prover.game.condition("roll == 3 and again")).verdict == "never"


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        "over",
        "roll == 6 and not moved",
        "any(s.to == HOME and s.frm == 27 for s in steps) and sum(p.in_finish for p in pegs) >= 5",
        "sum(p.on_track for p in pegs) == 16",
    ],
)
def test_what_can_happen_comes_with_a_game(prover, text):
    game = prover.game
    trace = prover.occurs(game.condition(text)).trace
    assert game.replay(trace.start, [(roll.roll, roll.position) for roll in trace.rolls]).end == trace.end
    assert trace.rolls[-1].outcome in game.ways_where(
        game.condition(text), trace.positions[-2], trace.rolls[-1].roll
    )


def test_steering_gives_up_on_a_position_that_no_game_reaches(prover):
    # Entering gives another pop, which must move the only peg, so the turn never passes with it on Start.
    target = prover.game.position("red: H; blue: 0; turn: red")
    state = prover.game.machine.pack(target)
    assert steer(prover.game, target, lambda here: () if here == state else None, widths=[8]) is None


@pytest.mark.slow
def test_steering_reaches_a_far_position_exactly():
    game = pegproof.load("madn")
    target = game.position("red: 12 33 F1 F4; green: 9 20 21 30; turn: green")
    state = game.machine.pack(target)
    assert steer(game, target, lambda here: () if here == state else None).end == target


def test_a_replay_refuses_an_illegal_roll_and_a_false_opening(prover):
    game = prover.game
    with pytest.raises(pegproof.InternalError, match="cannot go from"):
        game.replay(game.opening(["red", "blue"]), [(5, game.position("red: 0; blue: H"))])
    with pytest.raises(pegproof.InternalError, match="not an opening"):
        game.replay(game.position("red: 3; blue: H"), [])


def test_a_solver_that_disagrees_with_the_engine_is_a_fault_and_no_finding(monkeypatch):
    monkeypatch.setattr(Evaluator, "_same", lambda self, a, b: False)
    game = pegproof.load("classic")
    exact_count = next(each for each in game.rules.invariants if each.id == "exact-count")
    with pytest.raises(pegproof.InternalError, match="disagree"):
        Prover(game).breaks(exact_count)


def test_each_reading_of_the_sample_games_begins_at_the_start(prover):
    samples = prover.samples
    rolls = iter(samples.played)
    assert next(rolls) == next(iter(samples.played))
    assert next(rolls) == list(samples.played)[1]
