"""The OpenSpiel adapter, and the command as its users run it. The manual's test runs the JavaScript one."""

import runpy
import sys
from pathlib import Path

import pytest

import handmade_engine
import pegproof
from outside_tools import need

ADAPTERS = Path(__file__).parents[2] / "examples" / "adapters"


@pytest.mark.slow
def test_open_spiel_follows_madn_with_every_number_of_players():
    need(module="pyspiel")
    adapter = runpy.run_path(str(ADAPTERS / "open_spiel_maedn.py"))["Adapter"]()
    report = pegproof.conform("madn", adapter, any_opening=True, rolls=0, seed=1)
    assert (report.verdict, report.effort.not_exercised) == ("agrees", ())
    assert {len(colours) for colours in report.effort.seatings} == {2, 3, 4}


def test_open_spiel_begins_from_another_opening(command):
    need(module="pyspiel")
    ran = command("conform", "madn", "--first-fault", "--", sys.executable, ADAPTERS / "open_spiel_maedn.py")
    assert ran.status == 1 and "--any-opening" in ran.out


@pytest.fixture
def stacking(command):
    adapter = (sys.executable, handmade_engine.__file__, "entry-stacks")
    return lambda *options: command("conform", "classic", "--first-fault", *options, "--", *adapter)


@pytest.mark.slow
def test_a_fault_is_shown_with_the_board_the_rule_and_its_citation(stacking):
    ran = stacking()
    assert ran.status == 1
    for part in ("[R0]", "engine only  red: H H 0 0", "own-peg-blocks", "(How to Play 6)", "not exercised"):
        assert part in ran.out


@pytest.mark.slow
def test_a_fault_as_json(stacking):
    (fault,) = stacking("--json").json["faults"]
    assert (fault["position"], fault["roll"]) == ("red: H H H 0; blue: H H H H; turn: red", 6)
    assert fault["only_engine"] == ["red: H H 0 0; blue: H H H H; turn: red"]
    assert (fault["rules"][0]["id"], len(fault["trace"]["rolls"])) == ("own-peg-blocks", 1)
