"""Ordinary mistakes get a clear answer, and cost nothing."""

import subprocess
import sys

import pytest

SCENARIOS = """\
format: 1
rules: {}
scenarios:
  - {{name: A 5 moves five., position: "red: 1; blue: H", roll: 5, outcomes: "red: 6"}}
"""


def test_scenarios_copied_from_another_rule_are_not_skipped_in_silence(command, house_rule, tmp_path):
    (tmp_path / "house.scenarios.yaml").write_text(SCENARIOS.format("classic+warp"), encoding="utf-8")
    ran = command("test", house_rule(""))
    assert ran.status == 2
    assert "house.scenarios.yaml:2:8: these scenarios stand beside" in ran.err


def test_scenarios_beside_a_rule_may_end_in_yml(command, house_rule, tmp_path):
    (tmp_path / "house.scenarios.yml").write_text(SCENARIOS.format("classic+house.yaml"), encoding="utf-8")
    assert "A 5 moves five." in [
        each["name"] for each in command("test", house_rule(""), "--json").json["scenarios"]
    ]


def test_scenarios_that_cannot_be_seated_do_not_apply(command, house_rule):
    results = command("test", house_rule("setup: {players: [4]}"), "--json").json["scenarios"]
    assert results == command("test", "classic", "--players", 4, "--json").json["scenarios"]
    assert {each["result"] for each in results} == {"passed"}


def test_scenarios_cut_short_are_undecided(command):
    ran = command("test", "classic", "--timeout", 1e-9)
    assert (ran.status, "the rest were not run" in ran.out) == (3, True)


def test_a_scenario_file_in_the_place_of_the_rules_is_recognised(command, tmp_path):
    (tmp_path / "mine.yaml").write_text(SCENARIOS.format("classic"), encoding="utf-8")
    assert "this is a scenario file; name the rules first" in command("test", tmp_path / "mine.yaml").err


def test_text_is_not_cut_at_a_number_sign(command, house_rule):
    ran = command("show", house_rule("add:\n  odd:\n    says: Odd.\n    cite: Rule #1\n    again: roll == 2"))
    assert (ran.status, "house.yaml:6:11: YAML reads a #" in ran.err) == (2, True)


@pytest.mark.slow
def test_a_path_may_begin_at_the_home_folder(command, house_rule, tmp_path, monkeypatch):
    house_rule("")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    assert command("show", "classic+~/house.yaml").status == 0


@pytest.mark.parametrize("words", [["show"], ["check"], ["diff", "classic"], ["simulate", "--games", "1"]])
def test_a_report_never_replaces_a_rule_file(command, house_rule, tmp_path, words):
    ran = command(*words, house_rule(""), "--html", tmp_path / "house.yaml", "--force")
    assert (ran.status, (tmp_path / "house.yaml").read_text(encoding="utf-8")[:9]) == (2, "format: 1")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("words", ["list >&-", "list --json >&-", "sheet - <&-", "sheet <&-"])
def test_a_closed_stream_is_bad_usage(words):
    done = subprocess.run(
        f'"{sys.executable}" -m pegproof {words}', shell=True, capture_output=True, text=True
    )
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)


@pytest.mark.slow
def test_a_sheet_cut_short_says_so_and_lists_no_stated_rule_as_left_out(command, tmp_path):
    (tmp_path / "a.md").write_text("Everyone has four pegs. A 6 earns another pop.\n", encoding="utf-8")
    arguments = ("sheet", tmp_path / "a.md", "--rules", "classic", "--timeout", 1e-9)
    ran = command(*arguments, "--note", tmp_path / "note.md")
    assert (ran.status, "2 claims could not be decided: timed out" in ran.out) == (3, True)
    assert "timed out" in (tmp_path / "note.md").read_text(encoding="utf-8")
    assert "six-pops-again" not in [rule["id"] for rule in command(*arguments, "--json").json["additions"]]
