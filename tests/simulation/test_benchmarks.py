"""The benchmarks judge rightly, and their baselines solve the problems that they claim to."""

import sys
from importlib import import_module
from pathlib import Path

import pytest

import pegproof

ROOT = Path(__file__).parents[2]


@pytest.fixture
def benchmarks(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    return lambda name: import_module(f"benchmarks.{name}")


@pytest.mark.parametrize(
    ("figure", "ours", "theirs", "megabytes", "cut_off", "verdict"),
    [
        ("time", 3, 1, 10, False, "met"),
        ("time", 5, 1, 10, False, "missed"),
        ("time", 1, 1, 500, False, "missed: memory"),
        ("speed", 1, 3, 10, False, "missed"),
        ("speed", 1, 3, 10, True, "undecided"),
        ("rolls", 5, 1, 10, False, "met"),
    ],
)
def test_verdicts(benchmarks, figure, ours, theirs, megabytes, cut_off, verdict):
    row = benchmarks("rows").Row("name", "title", None, None, figure, target=4)
    assert benchmarks("table").Result(row, ours, theirs, megabytes, cut_off).line().endswith(f"| {verdict} |")


def test_a_wrong_answer_is_not_timed(benchmarks):
    measure = benchmarks("measure")
    with pytest.raises(measure.WrongAnswer, match="exited with 4"):
        measure.run(measure.Command((sys.executable, "-c", "raise SystemExit(4)")))
    with pytest.raises(measure.WrongAnswer, match="unknown"):
        measure.run(measure.Command((sys.executable, "-c", "print('unknown')"), right="proved".__eq__))


@pytest.mark.slow
def test_memory_takes_in_child_processes(benchmarks):
    measure = benchmarks("measure")
    child = "import time; held = b'x' * 100_000_000; time.sleep(1)"
    parent = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}])"
    assert measure.run(measure.Command((sys.executable, "-c", parent)), watch_memory=True).megabytes > 100


def test_the_scaled_boards_are_what_they_say():
    long, six = (
        pegproof.load(ROOT / "benchmarks" / "boards" / name).rules.board
        for name in ("long-track.yaml", "six-colours.yaml")
    )
    assert (long.track, len(six.colours), six.pegs) == (280, 6, 6)


def test_unrolling_finds_the_shortest_dead_game_that_the_engine_does(benchmarks):
    small = "format: 1\nedition: small\nextends: classic+red-one\nboard: {track: 12, pegs: 1, finish: 1}"
    game = pegproof.load("small.yaml", texts={"small.yaml": small})
    can_move = game.condition("any(could(q, n, moved) for q in players for n in rolls)", "position")
    frontier = {game.opening(["red", "blue"])}
    rolls = 0
    while all(game.holds(can_move, position) for position in frontier):
        rolls += 1
        after = (way.position for each in frontier for roll in range(1, 7) for way in game.ways(each, roll))
        frontier = {position for position in after if position.turn}
    unrolling = benchmarks("baselines.unrolling")
    assert unrolling.shortest_dead_game(unrolling.Rules(track=12, pegs=1)) == rolls
