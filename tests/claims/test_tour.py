"""The batch of games that most claims are refuted by."""

import pegproof
from pegproof.claims.catalogue import load_catalogue
from pegproof.claims.truth import Decider
from pegproof.search.tour import Tour


def test_it_reaches_a_win_before_its_limit():
    game = pegproof.load("classic")
    tour, machine = Tour(game), game.machine
    ends = [
        after for each in tour.played for after in machine.successors(*each) if machine.turn(after) is None
    ]
    assert ends
    assert not tour.cut_short


def test_an_example_is_a_short_game_that_ends_in_the_case():
    catalogue = load_catalogue()
    decider = Decider(pegproof.load("classic"), catalogue, 0)
    trace = decider.example(catalogue.statement("start-is-safe"))
    bumps = [step for step in trace.rolls[-1].outcome.steps if step.rule == "bump"]
    assert [step.frm for step in bumps] == [0]
    assert len(trace.rolls) < 12
