"""The plugin as an installed entry point, in projects of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

import pegproof
from pegproof import strategies, testing

SCENARIOS = """\
format: 1
rules: classic+house.yaml
scenarios:
  - name: a 1 enters
    position: "red: H; blue: H"
    roll: 1
    outcomes: ["red: 0; turn: blue"]
  - name: a 2 enters
    position: "red: H; blue: H"
    roll: 2
    outcomes: ["red: 0; turn: blue"]
"""
HOUSE = """\
format: 1
variant: house
add:
  one-enters:
    says: A 1 enters.
    move: {for: peg in mine, when: peg.in_home and roll == 1, to: START}
"""
CLASSIC = pegproof.load("classic")


def run_pytest(folder, files):
    for name, content in files.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[1]), "PYTEST_ADDOPTS": ""}
    command = [sys.executable, "-m", "pytest", "-v", "-p", "no:cacheprovider"]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8").stdout


@pytest.mark.slow
def test_each_scenario_is_a_test_however_its_file_was_saved(tmp_path):
    saved = {
        "plain.yaml": SCENARIOS,
        "marked.yml": SCENARIOS.replace("\n", "\r\n").encode("utf-8-sig"),
        "wide é.yaml": SCENARIOS.encode("utf-16"),
    }
    out = run_pytest(tmp_path, {"house.yaml": HOUSE, **saved})
    assert "plain.yaml::a 1 enters PASSED" in out and "3 failed, 3 passed" in out
    assert "plain.yaml:8: a 2 at 'red: H H H H; blue: H H H H; turn: red'" in out
    assert "Traceback" not in out and "pytest_scenarios.py" not in out


@pytest.mark.slow
def test_a_bad_scenario_file_is_an_error_with_its_line(tmp_path):
    out = run_pytest(
        tmp_path, {"house.yaml": HOUSE, "house.scenarios.yaml": SCENARIOS.replace("rules:", "rule:")}
    )
    assert "house.scenarios.yaml:2:1" in out and "1 error" in out


@pytest.mark.slow
def test_a_project_that_does_not_use_it_loads_nothing_more(tmp_path):
    test = """
import sys
def test_modules():
    own = {m.removeprefix("pegproof.") for m in sys.modules if m.startswith("pegproof.")}
    assert own == {"pytest_plugin"}
    assert not {"z3", "yaml", "click"} & set(sys.modules)
"""
    out = run_pytest(tmp_path, {"test_it.py": test, "ci.yaml": "rules:\n  - a\nscenarios: []\n"})
    assert "collected 1 item" in out and "1 passed" in out


@pytest.mark.slow
def test_one_line_makes_a_test(tmp_path):
    test = """
from handmade_engine import Handmade
from pegproof.testing import make_check_test, make_conform_test

test_rules = make_check_test("classic", methods=["scenario"])
test_engine = make_conform_test("classic", Handmade("head-start"), first_fault=True)
"""
    out = run_pytest(tmp_path, {"test_it.py": test})
    assert "test_rules PASSED" in out and "test_engine FAILED" in out
    assert "The engine begins from another opening." in out


@pytest.mark.slow
def test_a_violation_fails_with_the_report():
    with pytest.raises(AssertionError, match=r"(?s)does not pass check.*entry-uses-roll"):
        testing.assert_passes_check("classic+enter-and-move", methods=["solver"], players=2)


def test_an_engine_that_was_not_tested_fails():
    with pytest.raises(AssertionError, match="was not shown to follow classic"):
        testing.assert_conforms(CLASSIC, lambda request: {"ok": False})


@pytest.mark.slow
@given(
    strategies.positions("classic", players=3) | strategies.openings("classic", 3), strategies.rolls(CLASSIC)
)
def test_positions_are_possible_and_in_play(position, roll):
    assert CLASSIC.position(str(position)) == position and len(position.colours) == 3
    assert CLASSIC.outcomes(position, roll)


@pytest.mark.slow
@given(st.data())
def test_games_are_legal(data):
    trace = data.draw(strategies.games(CLASSIC, longest=30))
    assert len(trace.rolls) <= 30
    assert CLASSIC.replay(trace.start, [(each.roll, each.position) for each in trace.rolls]).end == trace.end


@pytest.mark.parametrize("rules", ["parcheesi", "sorry", "aggravation", "classic+partners+third-six-home"])
def test_strategies_give_whole_rolls_of_the_wider_family(rules):
    game = pegproof.load(rules)
    for position, roll in drawn(st.tuples(strategies.positions(game), strategies.rolls(game)), 10):
        assert game.position(str(position)) == position
        assert game.outcomes(position, roll)
    traces = drawn(strategies.games(game, longest=40), 5)
    assert any(roll.outcome.steps for trace in traces for roll in trace.rolls)
    for position in (position for trace in traces for position in trace.positions):
        assert game.position(str(position)) == position


@pytest.mark.slow
def test_dice_and_cards_in_the_plugin_and_in_one_line_tests(tmp_path):
    case = 'format: 1\nrules: %s\nscenarios:\n  - {name: Mine, position: "%s", roll: %s, outcomes: "%s"}\n'
    files = {
        "dice.yaml": case % ("parcheesi", "green: H; blue: H", "[5, 3]", "green: 0"),
        "card.yaml": case % ("sorry", "red: H; yellow: 29", "sorry", "red: B; yellow: H"),
        "test_it.py": "from pegproof import testing\n"
        "test_it = testing.make_check_test('sorry', methods=['scenario'])",
    }
    out = run_pytest(tmp_path, files)
    assert "card.yaml::Mine PASSED" in out and "1 failed, 2 passed" in out
    assert "dice.yaml:4: a 3,5 at 'green: H H H H;" in out


def drawn(strategy, examples):
    found = []

    @seed(7)
    @settings(max_examples=examples, derandomize=False)
    @given(strategy)
    def note(example):
        found.append(example)

    note()
    return found


@pytest.mark.slow
@pytest.mark.parametrize("longest", [0, 1, 9_000])
def test_games_can_be_as_long_as_asked_and_no_longer(longest):
    endless = "format: 1\nvariant: endless\nremove: [all-in-finish]\n"
    game = pegproof.load("classic+endless.yaml", texts={"endless.yaml": endless})
    assert max(len(each.rolls) for each in drawn(strategies.games(game, 2, longest=longest), 5)) == longest


@pytest.mark.slow
def test_a_seed_draws_the_same_examples_whatever_has_been_imported(tmp_path, monkeypatch):
    wide = "format: 1\nvariant: wide\ncounters: {n: {per: game, max: 5000, next: n}}\n"
    game = pegproof.load("classic+wide.yaml", texts={"wide.yaml": wide})
    both = st.tuples(strategies.games(game, longest=12), strategies.positions(game))
    before = drawn(both, 100)
    constants = [*range(100, 200), *(bytes(range(n)) for n in range(1, 80))]
    (tmp_path / "many_constants.py").write_text(f"VALUES = {constants}\n", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    __import__("many_constants")
    assert drawn(both, 100) == before
