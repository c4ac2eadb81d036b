"""On a board small enough to play every game, `diff` must agree with doing just that."""

import random
from dataclasses import replace

import pytest

import pegproof
from pegproof.diffing.inquiry import Inquiry, Theories
from pegproof.diffing.results import SIDES, Difference
from pegproof.mutation.slips import mutants

SMALL = """
format: 1
edition: small
extends: {base}
board: {{colours: [red, blue], track: 4, finish: 2, pegs: 2}}
"""


def sides_that_differ(first, second):
    waiting = [(first.opening(), second.opening())]
    seen, sides = set(waiting), set()
    while waiting and len(sides) < 2:
        pair = waiting.pop()
        for roll in first.rules.board.rolls:
            a, b = (
                {replace(each.position, counters=()): each.position for each in game.outcomes(position, roll)}
                for game, position in zip((first, second), pair, strict=True)
            )
            sides |= {side for side, own in zip(SIDES, (a.keys() - b, b.keys() - a), strict=True) if own}
            new = {(a[key], b[key]) for key in a.keys() & b} - seen
            seen |= new
            waiting += new
    return sides


@pytest.mark.slow
@pytest.mark.parametrize("base", ["classic+three-sixes+must-capture", "classic+red-one+loose-finish"])
def test_every_answer_is_right(base):
    game = pegproof.load("small.yaml", texts={"small.yaml": SMALL.format(base=base)})
    theories, answers = Theories(None), []
    for mutant in random.Random(0).sample(mutants(game.draft), 15):
        try:
            other = pegproof.Game(mutant.made_in(game.draft))
            other.opening()
        except pegproof.InputError:
            continue
        inquiry, truth = Inquiry(game, other, theories, 0, lean=True), sides_that_differ(game, other)
        for side in SIDES:
            answers.append(answer := inquiry.only(side))
            if answer is None or isinstance(answer, Difference):
                assert (answer is not None) == (side in truth), mutant.slip
    shown = sum(isinstance(each, Difference) for each in answers)
    assert min(shown, answers.count(None)) > 0
    assert shown + answers.count(None) >= 0.9 * len(answers)
