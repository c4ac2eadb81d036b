"""Where a roll is several moves, a mismatch is still put down to the right rule."""

import pytest

import pegproof
from mirror_engine import Mirror, small
from pegproof.conformance.protocol import Engine, InProcess
from pegproof.conformance.referee import Referee
from pegproof.conformance.results import Symptom
from pegproof.workers import Control


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "kind", "position", "roll"),
    [
        ("bump-gives-twenty", "missing-number", "green: 35; blue: 2", (1, 2)),
        ("blockade", "forbidden-move", "green: 35; blue: 2 2", (2, 4)),
        ("enter-on-both", "missing-move", "green: 8; blue: H", (1, 4)),
        ("safe-spaces", "forbidden-move", "green: 40; blue: 7", (1, 2)),
    ],
)
def test_the_rule_that_an_engine_lacks_is_named(rule, kind, position, roll):
    game, text = pegproof.load("parcheesi"), f"format: 1\nvariant: lack\nremove: [{rule}]"
    engine = Mirror(pegproof.load("parcheesi+lack.yaml", texts={"lack.yaml": text}))
    referee = Referee(game, Engine(InProcess(engine), game.rules.board), Control(), any_opening=False)
    assert referee.set(game.position(position))
    referee.roll(roll)
    assert list(referee.last.symptoms) == [Symptom(kind, (rule,))]


@pytest.mark.slow
def test_a_missing_bonus_comes_with_a_legal_game():
    bonus = """
remove: [pop-then-move, roll-is-not-split]
add:
  earn: {says: A bump earns 2., give: {after: move, when: any(s.to == HOME for s in steps), number: 2}}
  spend: {says: It moves a peg., move: {for: peg in mine, uses: 2, when: peg.on_track, to: peg.at + 2}}
"""
    game = small(more=bonus)
    (fault,) = pegproof.conform(game, Mirror(small()), first_fault=True).faults
    assert set(fault.symptoms[0].rules) <= {"earn", "spend"} and fault.symptoms[0].rules
    rolls = [(each.roll, each.position) for each in fault.trace.rolls]
    assert game.replay(fault.trace.start, rolls).end == fault.position


def test_a_win_together_also_exercises_the_rule_by_which_players_finish():
    (won,) = pegproof.load("classic+partners").outcomes(
        "red: 27 F2 F3 F4; green: H; blue: F1 F2 F3 F4; yellow: H; turn: red", 1
    )
    assert {"all-in-finish", "partners-win"} <= set(won.rules)
