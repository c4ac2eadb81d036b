"""A correct engine is never blamed, and one that was not tested never passes."""

import signal
import threading

import pytest

import pegproof
from handmade_engine import Handmade
from mirror_engine import Mirror, small
from pegproof.report.conformance import conformance_text
from pegproof.workers import Control


@pytest.mark.slow
def test_counters_are_fresh_after_set_and_show_in_play():
    game = small("classic+three-sixes+three-tries")
    report = pegproof.conform(game, Mirror(game), rolls=0)
    assert (report.verdict, report.effort.not_exercised) == ("agrees", ())


@pytest.mark.slow
def test_a_mismatch_that_no_game_reaches_is_undecided():
    game = small(more="add: {no-three: {says: Nobody lands on 3., forbid: step.to == 3}}")

    class Sloppy(Mirror):
        def __call__(self, request):
            if request["op"] == "roll" and 3 in self.here.places(self.here.turn) and request["roll"] == 1:
                return {"outcomes": []}
            return super().__call__(request)

    report = pegproof.conform(game, Sloppy(game), first_fault=True)
    assert (report.verdict, report.faults, len(report.doubts)) == ("undecided", (), 1)
    assert "No game was found that reaches this position" in conformance_text(report)


@pytest.mark.slow
def test_another_opening_is_a_fault_unless_any_will_do():
    game = small()
    engine = Mirror(small(opening=0))
    (fault,) = pegproof.conform(game, engine, first_fault=True).faults
    assert (fault.symptoms[0].kind, str(fault.extra[0])) == ("opening", "red: H 0; blue: H 0; turn: red")
    assert pegproof.conform(game, engine, any_opening=True, rolls=0).verdict == "agrees"


def test_an_engine_that_seats_nobody_is_undecided(classic):
    report = pegproof.conform(classic, lambda request: {"ok": False})
    assert (report.verdict, report.effort.exercised) == ("undecided", ())
    assert "nothing was tested" in conformance_text(report)


def test_a_run_that_is_cut_short_is_undecided(classic):
    report = pegproof.conform(classic, Handmade(), control=Control(timeout=0.05))
    assert report.verdict == "undecided"
    assert "timed out after 0.05 s" in report.stopped


def test_a_crash_does_not_lose_the_faults_found_before_it(classic):
    engine, asked = Handmade("entry-stacks"), iter(range(300))

    def tiring(request):
        return engine(request) if next(asked) >= 0 else None

    report = pegproof.conform(classic, tiring)
    assert report.verdict == "differs"
    assert "the adapter raised StopIteration" in report.stopped


@pytest.mark.parametrize(
    "arguments", [{"adapter": "node a.js"}, {"adapter": []}, {"rolls": -1}, {"players": 5}]
)
def test_bad_arguments_are_refused(classic, arguments):
    with pytest.raises(pegproof.InputError):
        pegproof.conform(classic, **{"adapter": Handmade(), **arguments})


@pytest.mark.slow
def test_a_run_that_is_stopped_still_blames_what_it_found_after_set():
    game, cancel = small(), threading.Event()

    class Stuck(Mirror):
        def __call__(self, request):
            self.was_set = {"set": True, "opening": False}.get(request["op"], getattr(self, "was_set", False))
            if request["op"] == "roll" and self.was_set and self.here.places(self.here.turn)[-1] == 5:
                cancel.set()
                return {"outcomes": []}
            return super().__call__(request)

    report = pegproof.conform(game, Stuck(game), control=Control(cancel=cancel))
    (fault,) = report.faults
    assert (report.stopped, fault.trace.end) == ("cancelled", fault.position)


def test_an_interrupt_reports_the_faults_so_far(command, classic, monkeypatch):
    engine, asked = Handmade("entry-stacks"), iter(range(10**6))

    def interrupting(request):
        if next(asked) == 300:
            signal.raise_signal(signal.SIGINT)
        return engine(request)

    monkeypatch.setattr(
        "pegproof.cli.conform.conform",
        lambda *_, **options: pegproof.conform(classic, interrupting, **options),
    )
    ran = command("conform", "classic", "--", "engine")
    assert ran.status == 130 and ran.out.endswith("classic: 1 fault\n") and "Stopped early" in ran.out
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


@pytest.mark.slow
def test_refused_seatings_are_in_the_last_line():
    game = small(colours="red, green, blue, yellow")
    engine = Mirror(game)
    report = pegproof.conform(
        game, lambda r: {"ok": False} if "green" in r.get("colours", ()) else engine(r), rolls=0
    )
    assert (
        conformance_text(report)
        .splitlines()[-1]
        .count("; the engine refused 3 seatings that the rules allow")
    )


@pytest.mark.parametrize("any_opening", [False, True])
def test_an_empty_seat_that_starts_is_called_that(classic, any_opening):
    engine = Handmade()

    def red_starts(request):
        return engine(request) | ({"turn": "red"} if request["op"] == "opening" else {})

    text = conformance_text(pegproof.conform(classic, red_starts, any_opening=any_opening, first_fault=True))
    assert "The engine gives the first turn to an empty seat." in text and "--any-opening" not in text


def test_an_empty_seat_that_plays_is_called_that(classic):
    report = pegproof.conform(classic, Handmade("empty-seat"), first_fault=True)
    assert "The engine passes the turn to an empty seat." in conformance_text(report)
