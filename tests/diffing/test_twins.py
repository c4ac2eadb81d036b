"""The quick proof that two rule sets, written nearly alike, are equal."""

import pytest

import pegproof
from pegproof.diffing.inquiry import Inquiry, Theories
from pegproof.engine.game import Game
from pegproof.mutation.slips import mutants
from pegproof.proof.prover import Prover


def inquiry_into(name, slipped):
    game = pegproof.load(name)
    mutant = next(each for each in mutants(game.draft) if slipped in each.slip.after)
    return game, Inquiry(game, Game(mutant.made_in(game.draft)), Theories(None), 0)


@pytest.mark.slow
def test_twins_are_equal_on_every_position_of_a_small_board(house_rule):
    board = "board: {colours: [red, blue], track: 4, last_track: 3, pegs: 2, finish: 2}"
    game, theories, verdicts = pegproof.load(house_rule(board, "classic+three-sixes")), Theories(None), []
    for mutant in mutants(game.draft):
        try:
            inquiry = Inquiry(game, Game(mutant.made_in(game.draft)), theories, 0)
            verdicts.append(inquiry.are_twins())
            if verdicts[-1]:
                assert not inquiry.lockstep.first_among(inquiry.lockstep.every_pair, bool), mutant.slip.after
        except pegproof.InputError:
            continue
    assert verdicts.count(True) >= 5 and verdicts.count(False) >= 50


@pytest.mark.slow
def test_a_guessed_lemma_shows_that_no_peg_walks_from_the_head_of_a_slide():
    game, inquiry = inquiry_into("sorry", "is_slide(s): starts_slide(s.frm) and s.to == slide_end(s.frm)")
    assert not inquiry.are_twins()
    assert inquiry.are_twins(Prover(game))


@pytest.mark.slow
def test_random_games_find_a_difference_late_in_a_roll_of_several_moves():
    _, inquiry = inquiry_into("parcheesi", "p.began == step.peg.at")
    assert not inquiry.are_twins()
    found = inquiry.lockstep.wander(bool, 0, 15_000)
    assert [cause.id for cause in found.causes] == ["blockade-stays-apart"]
