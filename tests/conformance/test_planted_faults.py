"""Faults planted in an engine written by hand are caught, whether or not it can be set to a position."""

import psutil
import pytest

import pegproof
from handmade_engine import Handmade
from pegproof.conformance.protocol import Offered
from pegproof.conformance.symptoms import diagnose

BOTH_KINDS = pytest.mark.parametrize("settable", [True, False], ids=["set", "no-set"])
FROM_BUG_REPORTS = {
    "overshoot-keeps-turn": ("extra-pop", "six-pops-again"),
    "laps": ("forbidden-move", "exact-finish"),
    "finish-early": ("wrong-place", "advance"),
    "finish-late": ("wrong-place", "advance"),
    "frozen-in-finish": ("missing-move", "advance-in-finish"),
    "shared-slot": ("forbidden-move", "own-peg-blocks"),
    "bumps-finish": ("extra-effect", "bump"),
    "no-wrap": ("missing-effect", "bump"),
    "entry-no-bump": ("missing-effect", "bump"),
    "entry-stacks": ("forbidden-move", "own-peg-blocks"),
    "extra-tries": ("extra-pop", "six-pops-again"),
    "empty-seat": ("wrong-player",),
    "winner-pops": ("plays-on", "winner-ends-game"),
    "third-six": ("missing-move", "enter"),
    "first-round": ("unknown-move", "enter"),
}
RARE = {
    "yellow-spares-green-on-27": ("missing-effect", "bump"),
    "green-stuck-on-19": ("missing-move", "advance"),
    "blue-stacks-on-27": ("forbidden-move", "own-peg-blocks"),
    "no-leap-over-two": ("missing-move", "advance"),
    "yellow-wins-for-red": ("wrong-winner", "all-in-finish"),
    "backwards-without-red": ("wrong-player",),
    "safe-start": ("missing-effect", "bump"),
    "fifth-six": ("missing-pop", "six-pops-again"),
}


def pegs_out(position):
    return sum(place != pegproof.HOME for _, places in position.pegs for place in places)


@pytest.mark.slow
@BOTH_KINDS
def test_a_correct_engine_passes_with_every_rule_exercised(classic, settable):
    report = pegproof.conform(classic, Handmade("random-first", settable=settable))
    assert (report.verdict, report.faults, report.doubts) == ("agrees", (), ())
    assert report.effort.exercised == tuple(rule.id for rule in classic.rules.rules)
    assert len(report.effort.seatings) == 11
    assert (report.effort.positions > 10_000) is settable


@pytest.mark.slow
@BOTH_KINDS
@pytest.mark.parametrize(
    ("fault", "symptom"), {**FROM_BUG_REPORTS, **RARE}.items(), ids=[*FROM_BUG_REPORTS, *RARE]
)
def test_each_fault_is_caught_with_its_rule_and_a_legal_game(classic, fault, symptom, settable):
    report = pegproof.conform(classic, Handmade(fault, settable=settable), first_fault=True)
    assert report.verdict == "differs"
    assert symptom in [(each.kind, *each.rules) for found in report.faults for each in found.symptoms]
    for found in report.faults:
        rolls = [(each.roll, each.position) for each in found.trace.rolls]
        assert classic.replay(found.trace.start, rolls).end == found.position


@pytest.mark.slow
def test_distinct_faults_are_told_once_each_and_shrunk(classic):
    report = pegproof.conform(classic, Handmade("finish-early", "entry-no-bump", "entry-stacks"), rolls=0)
    found = {each.symptoms[0].kind: each for each in report.faults}
    assert len(report.faults) == 3
    assert {kind: pegs_out(each.position) for kind, each in found.items()} == {
        "wrong-place": 1,
        "missing-effect": 1,
        "forbidden-move": 1,
    }
    assert str(found["forbidden-move"].position) == "red: H H H 0; blue: H H H H; turn: red"
    assert all(each.times > 1 for each in report.faults)
    assert report.plays is None


@pytest.mark.slow
def test_hidden_state_is_called_that_and_its_variant_is_named(classic):
    report = pegproof.conform(classic, Handmade("third-six"), rolls=0)
    (fault,) = report.faults
    assert ([each.roll for each in fault.trace.rolls], fault.roll) == ([6, 6], 6)
    assert (fault.shows, fault.variants) == ("in-play", ("three-sixes",))
    assert report.plays == "classic+three-sixes"


@pytest.mark.slow
def test_a_variant_is_not_named_when_a_second_run_does_not_bear_it_out(classic):
    """The variant explains every mismatch, but under it the other colours would lose their third 6 too."""

    class OnlyRed(Handmade):
        def punished(self):
            return self.turn == "red" and super().punished()

    report = pegproof.conform(classic, OnlyRed("third-six"), rolls=0)
    assert (report.verdict, report.plays) == ("differs", None)


def test_a_fault_in_set_alone_is_called_that(classic):
    class Forgetful(Handmade):
        def __call__(self, request):
            if request["op"] == "set":
                request = {**request, "turn": next(iter(request["pegs"]))}
            return super().__call__(request)

    report = pegproof.conform(classic, Forgetful(), first_fault=True)
    assert {each.shows for each in report.faults} == {"when-set"}


def test_a_move_too_many_is_not_blamed_on_the_move_that_was_made_rightly(classic):
    before = classic.position("red: 22; blue: H")
    offered = [Offered(classic.position(f"red: {to}; blue: H; turn: blue"), False) for to in ("25", "F1")]
    assert [symptom.kind for symptom in diagnose(classic, before, 3, offered)] == ["unknown-move"]
    assert [symptom.kind for symptom in diagnose(classic, before, 3, offered[1:])] == ["wrong-place"]


@pytest.mark.slow
def test_a_fault_that_comes_before_the_solver_is_heard_leaves_no_worker():
    before = set(psutil.Process().children())
    report = pegproof.conform("classic", Handmade("extra-tries"), first_fault=True)
    assert report.verdict == "differs"
    assert set(psutil.Process().children()) <= before
