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
LUCKY = """
format: 1
variant: lucky
define: {{event: roll == 3 and any(s.to == HOME for s in steps)}}
counters:
  lucky: {{per: {per}, max: 3, next: "{forgetting}{own} + 1 if {whose}event and {own} < {most} else {own}"}}
add:
  lucky-three: {{says: A 3 that bumps gives another pop., again: event and {rollers} < {most}}}
"""
CONSOLATION = """
format: 1
variant: consolation
counters:
  consoled:
    per: player
    max: 1
    next: >-
      1 if player != roller and {earning} and any(s.to == HOME and s.owner == player for s in steps)
      else (0 if player == roller and {ending} else player.consoled)
add:
  consolation:
    says: A player who was bumped may enter on a 5 in their next turn.
    move:
      for: peg in mine
      when: roll == 5 and peg.in_home and roller.consoled == 1
      to: START
      jump: true
"""
NO_ENTRY = "not any(s.frm == HOME for s in landings)"


def consolation(earning="True", ending="roll != 6"):
    text = CONSOLATION.format(earning=earning, ending=ending)
    return pegproof.load("classic+consolation.yaml", texts={"consolation.yaml": text})


def lucky(per, most=2, forgetting=""):
    names = {"own": "player.lucky", "rollers": "roller.lucky", "whose": "player == roller and "}
    names = names if per == "player" else {"own": "lucky", "rollers": "lucky", "whose": ""}
    text = LUCKY.format(per=per, most=most, forgetting=forgetting, **names)
    return pegproof.load("classic+lucky.yaml", texts={"lucky.yaml": text})


class Unsettable(Mirror):
    def __call__(self, request):
        return {"ok": False} if request["op"] == "set" else super().__call__(request)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("per", "slip", "engine", "kind"),
    [
        ("turn", {"most": 1}, Mirror, "missing-pop"),
        ("turn", {"most": 3}, Mirror, "extra-pop"),
        ("turn", {"forgetting": "0 if roll == 6 else "}, Mirror, "extra-pop"),
        ("turn", {"forgetting": "0 if roll == 6 else "}, Unsettable, "extra-pop"),
        ("player", {"most": 3}, Mirror, "extra-pop"),
    ],
    ids=["too-few", "too-many", "loses-count", "loses-count-no-set", "too-many-in-a-game"],
)
def test_a_miscount_of_a_rare_event_is_caught_with_a_game(per, slip, engine, kind):
    game = lucky(per)
    report = pegproof.conform(game, engine(lucky(per, **slip)), players=4, rolls=0, first_fault=True)
    (fault,) = report.faults
    assert (fault.symptoms[0].kind, fault.roll, report.doubts) == (kind, 3, ())
    rolls = [(each.roll, each.position) for each in fault.trace.rolls]
    assert game.replay(fault.trace.start, rolls).end == fault.position


@pytest.mark.slow
def test_an_engine_that_counts_a_rare_event_rightly_agrees():
    assert pegproof.conform(lucky("turn"), Mirror(lucky("turn")), players=4, rolls=0).verdict == "agrees"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("slip", "kind"),
    [
        ({"earning": f"(roll != 5 or {NO_ENTRY})"}, "missing-move"),
        ({"ending": "roll != 6 and roll != 3"}, "unknown-move"),
    ],
    ids=["one-way-of-earning", "one-way-of-losing"],
)
def test_one_wrong_update_of_a_lasting_counter_is_caught_and_blamed_on_its_rule(slip, kind, seed):
    report = pegproof.conform(consolation(), Mirror(consolation(**slip)), seed=seed, first_fault=True)
    (fault,) = report.faults
    assert (fault.symptoms[0].kind, fault.symptoms[0].rules, fault.roll) == (kind, ("consolation",), 5)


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
