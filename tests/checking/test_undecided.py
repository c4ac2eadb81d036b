"""What was not decided is never green, wherever it is told."""

import json
import threading
from pathlib import Path

import pytest

import pegproof
from pegproof.checking.combinations import Combination, CombinationFault, CombinationsReport
from pegproof.report.html.reports import check_html
from pegproof.testing import assert_passes_check

CASES = Path(__file__).parents[1] / "cases" / "rules"
WINNABLE = ("--method", "winnable")


def test_a_time_out_of_winnable_alone_is_undecided_everywhere(command):
    ran = command("check", "classic+red-one", *WINNABLE, "--timeout", 0.001, "--json")
    assert (ran.status, ran.json["status"], ran.json["winnable"]["verdict"]) == (3, "undecided", "unknown")
    options = {"methods": ["winnable"], "control": pegproof.Control(timeout=0.001)}
    assert '<p class="verdict unsure">? Undecided' in check_html(pegproof.check("classic+red-one", **options))
    with pytest.raises(AssertionError, match="does not pass check"):
        assert_passes_check("classic+red-one", **options)


def test_a_worker_past_its_memory_leaves_it_unknown_with_the_reason(monkeypatch):
    monkeypatch.setattr(pegproof.limits, "WORKER_BYTES", 1_000_000)
    monkeypatch.setattr("pegproof.workers.child._UNMEASURED_SECONDS", 0)
    report = pegproof.check("classic+red-one", methods=["winnable"])
    assert (report.status, report.winnable.verdict) == ("undecided", "unknown")
    assert report.winnable.reason == "a worker process passed the limit of 1 MB of memory"


@pytest.mark.slow
def test_a_doubt_departs_from_a_record_until_it_is_accepted(command, tmp_path):
    record = tmp_path / "record.yaml"
    expect = (*WINNABLE, "--expect", record)
    assert command("check", CASES / "late-ok.yaml", *expect, "--accept").status == 0
    ran = command("check", CASES / "late-trap.yaml", *expect, "--json")
    assert (ran.status, ran.json["status"]) == (1, "undecided")
    assert ran.json["departures"] == {"new": ["unknown: winnable"], "gone": []}


@pytest.mark.slow
@pytest.mark.parametrize("version", [1, 2])
def test_an_older_record_departs_too_and_says_why(command, tmp_path, version):
    record, rules = tmp_path / "record.yaml", Path(__file__).parents[1] / "winnable/rules/backwards.yaml"
    arguments = ("check", rules, *WINNABLE, "--expect", record)
    command(*arguments, "--accept")
    assert command(*arguments).status == 0
    lines = [json.loads(line[4:]) for line in record.read_text().splitlines() if line.startswith("  - ")]
    lines.remove("tested: winnable")
    record.write_text(json.dumps({"format": 1, "command": "check", "version": version, "accepted": lines}))
    ran = command(*arguments)
    told = " ".join(ran.out.split())
    assert ran.status == 1
    assert "left out undecided winnability" in told and "with --accept" in told


@pytest.mark.parametrize("side", ["new", "inherited"])
def test_a_combination_whose_winnability_is_not_proved_is_undecided(side):
    pair = Combination("swap", **{side: (CombinationFault("not-proved", "winnable"),)})
    assert CombinationsReport(pegproof.load_rules("classic"), (), (pair,)).status == "undecided"


@pytest.mark.slow
def test_a_proof_that_takes_for_ever_does_not_starve_the_scenarios():
    """The run is cancelled as soon as the solver starts."""
    cancel = threading.Event()
    control = pegproof.Control(jobs=1, cancel=cancel, progress=lambda text: "solver" in text and cancel.set())
    report = pegproof.check(
        CASES / "parchis.yaml",
        players=2,
        methods=["solver", "scenario"],
        scenarios=[CASES / "starved.scenarios.yaml"],
        control=control,
    )
    assert (report.status, report.unfinished) == ("finding", (("solver", "cancelled"),))
    assert [scenario.result for scenario in report.scenarios] == ["failed"]
