"""One seed gives one result, however the games are run."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest

import pegproof
from pegproof.engine.bulk.player import interpreted, prepare
from pegproof.engine.bulk.program import assemble
from pegproof.engine.bulk.screening import can_screen
from pegproof.language.library import built_in_parts
from pegproof.simulation.run import seat, summary
from pegproof.workers import Control

BUILT_IN = [
    part.id if part.kind == "edition" else f"{part.variant_of or 'classic'}+{part.id}"
    for part in built_in_parts()
]
# Each is one rule added to `classic`, and whether the short cut may still be taken.
AWKWARD = {
    "stand still": ("move: {for: peg in mine, when: roll == 2 and peg.on_track, to: peg.at}", True),
    "go Home": ("move: {for: peg in mine, when: roll == 2 and peg.at == 9, to: HOME}", True),
    "leave the board": ("move: {for: peg in mine, when: roll == 2 and peg.at == 0, to: -3}", True),
    "move twice over": ("move: {for: peg in mine, when: peg.at > 20, to: peg.at + roll}", True),
    "no jumps": ("forbid: step.jump and any(p.at == 3 for p in mine)", True),
    "two step loops": (
        "must: any(s == t and t.to > 20 for s in steps if s.owner == roller"
        " for t in steps if t.owner == roller)",
        True,
    ),
    "duty on a step": ("must: any(s.frm > 9 for s in steps if s.owner == roller)", True),
    "duty by another peg": (
        "must: before(any(p.at > roll for p in mine if p.at < 9)) and any(s.frm > 9 and s.owner == roller"
        " for s in steps)",
        True,
    ),
    "wait for a fellow": ("forbid: step.to > 12 and any(p.at == roll for p in mine)", True),
    "duty on the board": ("must: any(p.at == 5 for p in mine)", False),
    "duty on all steps": ("must: all(s.owner == roller for s in steps)", False),
    "move a rival": ("move: {for: peg in roller.rivals, when: peg.at == roll, to: 0}", False),
    "bump your own": (
        "effect: {after: landing, for: peg in step.owner.pegs, when: peg.at == step.to + 1, to: HOME}",
        False,
    ),
    "a choice of counts": (
        'move: {for: "peg in mine, n in [7, 8]", when: peg.on_track and peg.at % 2 == n - 7, to: peg.at + n}',
        True,
    ),
    "hop": (
        "effect: {after: landing, when: step.to % 3 == 1, peg: step.peg, to: step.to + 2, jump: true}",
        True,
    ),
    "hop back to the start": (
        "effect: {after: landing, when: roll == 2, peg: step.peg, to: step.frm, jump: true}",
        True,
    ),
    "hop by the board": ("effect: {after: landing, when: step.peg.at == 4, peg: step.peg, to: 6}", False),
    "all to one place": (
        "effect: {after: move, for: peg in mine, when: roll == 2 and peg.on_track, to: HOME}",
        True,
    ),
    "rivals in the way": ("forbid: any(p.at > 3 and passes(p) for p in step.owner.rivals)", True),
    "rivals out of sight": (
        "forbid: any(p.at == 29 and seen(p) < step.to for p in step.owner.rivals)",
        True,
    ),
}


def assert_sources_agree(game, games):
    table = seat(
        game,
        players=game.rules.setup.players[-2:][0],
        styles={game.rules.board.colours[0]: "pack"},
        max_rolls=400,
    )
    players = (interpreted(assemble(game.rules, compiled=compiled)) for compiled in (False, True))
    plain, eager = (table.played_by(each, range(games)) for each in players)
    assert plain.stuck == eager.stuck
    plain, eager = (summary(table, replace(t, stuck=None), games, None, Control()) for t in (plain, eager))
    assert plain == eager


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT_IN)
def test_the_source_for_numba_plays_the_same_games(name):
    assert_sources_agree(game := pegproof.load(name), 1 if game.rules.numbers else 3)


@pytest.mark.parametrize(("rule", "screened"), AWKWARD.values(), ids=AWKWARD)
def test_the_short_cut_is_taken_only_where_it_changes_nothing(rule, screened):
    text = f"format: 1\nvariant: odd\nadd:\n  odd:\n    says: Odd.\n    {rule}\n"
    game = pegproof.load("classic+odd.yaml", texts={"odd.yaml": text})
    assert can_screen(game.rules) == screened
    assert_sources_agree(game, 6)


@pytest.mark.slow
def test_jobs_change_nothing(play):
    alone = play("classic+red-one", 13, max_rolls=300, seed=5)
    assert 0 < alone.unfinished < 13
    for jobs in (1, 3):
        options = {"max_rolls": 300, "seed": 5, "use_numba": False, "control": Control(jobs=jobs)}
        assert pegproof.simulate("classic+red-one", 13, **options) == alone


@pytest.mark.slow
@pytest.mark.numba
def test_numba_changes_nothing_and_its_work_is_kept(play, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    options = {"styles": {"blue": "bumper"}, "seed": -7, "max_rolls": 500}
    few = pegproof.simulate("madn", 20, control=Control(jobs=1), **options)
    assert few == play("madn", 20, **options) and not list(tmp_path.rglob("*.nbc"))
    stamps = []
    for _ in range(2):
        assert pegproof.simulate("madn", 100_000, control=Control(jobs=1), **options).games == 100_000
        stamps.append({path: path.stat().st_mtime_ns for path in tmp_path.rglob("*.nbc")})
    assert stamps[0] == stamps[1]
    assert stamps[0] or sys.platform != "linux"
    fixture = seat(pegproof.load("madn"), **options)
    native = prepare(fixture.rules, True)
    assert native.compiled
    assert summary(fixture, fixture.played_by(native, range(200)), 200, None, Control()) == play(
        "madn", 200, **options
    )


@pytest.mark.slow
@pytest.mark.numba
def test_a_damaged_or_unwritable_cache_is_survived(tmp_path):
    script = """
import os, pathlib
from array import array
from pegproof.engine.bulk.native import compile_entry

def works():
    m = array("q", [0])
    compile_entry("def play(m, cap): m[0] = cap", "play", m, 0)(m, 7)
    assert m[0] == 7

works()
for index in pathlib.Path().rglob("*.nbi"):
    index.write_bytes(index.read_bytes()[:30])
works()
pathlib.Path("file").touch()
os.environ["XDG_CACHE_HOME"] = os.path.abspath("file")
works()
"""
    environment = {**os.environ, "XDG_CACHE_HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True)
