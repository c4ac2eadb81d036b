"""A die with weights, in each back end."""

from pathlib import Path

import pytest

import pegproof
from pegproof import InputError
from pegproof.proof.prover import Prover

UR = Path(__file__).parents[2] / "examples" / "ur"
SHORT_UR = f"{UR / 'ur.yaml'}+{UR / 'three-pieces.yaml'}"


def test_the_weights_of_several_dice_multiply(with_variant):
    chance = with_variant("board: {faces: {3: 4, 0: 2}, dice: 2}").rules.board.chance
    assert chance.weights == {(0, 0): 1, (0, 3): 4, (3, 3): 4}


def test_even_faces_are_the_plain_die(with_variant):
    assert (
        with_variant("board: {faces: {1: 2, 2: 2}}").rules.board
        == with_variant("board: {die: 2}").rules.board
    )


@pytest.mark.parametrize(
    ("board", "told"),
    [
        ("{die: 2, dice: 4}", "faces: {0: 1"),
        ("{deck: {0: 1, 1: 2}}", "has `faces`"),
        ("{faces: {0: 1}}", "needs a number above 0"),
        ("{faces: {}}", "needs a number above 0"),
        ("{faces: {1: 0, 2: 1}}", "from 1 to 100,000"),
        ("{faces: {21: 1, 2: 1}}", "a number from 0 to 20"),
        ("{faces: {1: 1}, die: 6}", "not both"),
        ("{faces: {1: 1}, deck: {1: 1}}", "not both"),
        ("{faces: {1: 999, 2: 1}, dice: 2}", "the limit is 100,000"),
    ],
)
def test_bad_dice_say_why(with_variant, board, told):
    with pytest.raises(InputError, match=told):
        with_variant(f"board: {board}")


def test_a_throw_of_0_on_a_plain_die_points_to_faces():
    with pytest.raises(InputError, match=r"not 0; .*`faces"):
        pegproof.load("classic").outcomes("red: 3; blue: H", 0)


def test_the_solver_throws_the_faces_and_no_others(with_variant):
    game = with_variant("board: {faces: {0: 1, 2: 3, 6: 1}}")
    prover = Prover(game, 2)
    verdicts = [prover.occurs(game.condition(f"roll == {roll}")).verdict for roll in (0, 1, 2, 3)]
    assert verdicts == ["yes", "never", "yes", "never"]


@pytest.mark.slow
def test_simulated_throws_come_by_their_weights():
    result = pegproof.simulate(SHORT_UR, games=150)
    shares = [16 * count / sum(result.faces) for count in result.faces]
    assert shares == pytest.approx([1, 4, 6, 4, 1], abs=0.3)


@pytest.mark.slow
def test_ur_passes_its_scenarios_and_is_proved():
    assert {result.result for result in pegproof.check_scenarios(UR / "ur.yaml").scenarios} == {"passed"}
    report = pegproof.check(SHORT_UR, methods=["solver", "winnable"])
    assert {result.verdict for result in (*report.invariants, report.winnable)} == {"proved"}
    assert report.warnings == ()
