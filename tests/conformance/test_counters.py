"""`set` sends no counters. That neither hides a fault nor makes one."""

from dataclasses import replace
from pathlib import Path

import pytest

import pegproof
from mirror_engine import Mirror, small
from pegproof.conformance.protocol import on_the_wire
from pegproof.report.conformance import conformance_text

BEGUN = (Path(__file__).parents[1] / "cases" / "rules" / "begun.yaml").read_text("utf-8")
FIRST_ROUND = """
counters:
  rolls_made: {per: game, max: %d, next: "min(rolls_made + 1, %d)"}
add:
  opening-one: {says: A 1 on the very first roll gives another pop., again: roll == 1 and rolls_made == 0}
"""


@pytest.mark.slow
def test_a_rare_fault_is_blamed_though_another_spoils_every_game():
    game = pegproof.load("classic+begun.yaml", texts={"begun.yaml": BEGUN})
    f2 = game.rules.board.parse_place("F2")

    class Faulty(Mirror):
        def __call__(self, request):
            reply = super().__call__(request)
            if request["op"] == "roll":
                turn, own = self.here.turn, self.here.places(self.here.turn)
                other = next(colour for colour in self.here.colours if colour != turn)
                if f"begun.{turn}" not in dict(self.here.counters) and max(own) == pegproof.HOME:
                    for each in reply["outcomes"]:
                        each["turn"] = other if each["turn"] == turn else turn
                elif (turn, own[-2:], request["roll"]) == ("blue", (pegproof.HOME, f2), 2):
                    reply["outcomes"] = [on_the_wire(replace(self.here, turn=other))]
            return reply

    report = pegproof.conform(game, Faulty(game), players=2, rolls=0)
    assert report.doubts == ()
    assert {each.symptoms[0].kind for each in report.faults} == {"missing-pop", "extra-pop", "missing-move"}
    (rare,) = (each for each in report.faults if each.symptoms[0].kind == "missing-move")
    assert (
        game.replay(rare.trace.start, [(r.roll, r.position) for r in rare.trace.rolls]).end == rare.position
    )


@pytest.mark.slow
@pytest.mark.parametrize("most", [1, 500], ids=["few-values", "many-values"])
def test_a_right_engine_may_hold_any_counters_after_set(most):
    game = small(more=FIRST_ROUND % (most, most))

    class MidGame(Mirror):
        def __call__(self, request):
            reply = super().__call__(request)
            if request["op"] == "set":
                self.here = replace(self.here, counters=(("rolls_made", 1),))
            return reply

    report = pegproof.conform(game, MidGame(game), rolls=0)
    assert (report.verdict, report.effort.not_exercised) == ("agrees", ())


@pytest.mark.slow
def test_a_mismatch_that_untried_counters_might_explain_says_so():
    game = small(more=FIRST_ROUND % (500, 500))

    class SkipsAfterSet(Mirror):
        def __call__(self, request):
            reply = super().__call__(request)
            if request["op"] == "roll" and self.last == "set" and request["roll"] == 6:
                reply["outcomes"] = [{**each, "turn": each["turn"] and "red"} for each in reply["outcomes"]]
            self.last = request["op"]
            return reply

    report = pegproof.conform(game, SkipsAfterSet(game), rolls=0, first_fault=True)
    assert (report.verdict, [each.doubt for each in report.doubts]) == ("undecided", ["counters"])
    assert "over 100 combinations" in " ".join(conformance_text(report).split())


@pytest.mark.slow
def test_a_wrong_use_of_a_counter_still_shows_in_play():
    game = small(more=FIRST_ROUND % (1, 1))
    (fault,) = pegproof.conform(game, Mirror(small()), first_fault=True).faults
    assert (fault.symptoms[0].rules, fault.roll, fault.trace.rolls) == (("opening-one",), 1, ())
