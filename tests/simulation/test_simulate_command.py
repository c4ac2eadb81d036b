"""`pegproof simulate`, as a user runs it."""

import sys

import pytest
from bs4 import BeautifulSoup


@pytest.fixture
def simulate(command, tmp_path, monkeypatch, without_numba):
    monkeypatch.chdir(tmp_path)

    def call(line, status=0):
        ran = command("simulate", "--jobs", "1", *line.split())
        assert ran.status == status
        return ran

    return call


def test_json_has_the_promised_keys(simulate):
    said = simulate("classic --games 10 --players 2 --json").json
    assert (said["schema"], said["games"], said["unfinished"]) == (1, 10, 0)
    assert list(said["wins"]) == ["red", "blue"]
    assert sum(said["wins"].values()) == sum(each["games"] for each in said["length"]["histogram"]) == 10
    assert said["rolls"] == sum(said["faces"]) == round(10 * said["length"]["mean"])


@pytest.mark.slow
def test_two_rule_sets_are_each_played_as_if_alone(simulate):
    both = simulate("classic ludo --games 3 --json").json
    alone = simulate("ludo --games 3 --json").json
    assert (both["rules"], both["second"]["rules"]) == ("classic", "ludo")
    assert both["second"]["fired"] == alone["fired"] != both["fired"]


@pytest.mark.slow
def test_text_stands_side_by_side_and_repeats_caveats(simulate):
    out = simulate("classic warp-edition --games 30 --style runner --style RED=bumper --players 2").out
    assert "red bumper and blue runner" in out
    assert "Note: " in out
    assert next(line for line in out.splitlines() if "others-enter" in line).split()[2] == "-"


def test_no_finished_game_gives_no_figures_of_finished_games(simulate, tmp_path):
    out = simulate("classic --games 2 --max-rolls 5 --html none.html").out
    assert "leave out 2 unfinished games" in out
    assert "never end" not in out
    assert next(line for line in out.splitlines() if "mean" in line).split() == ["mean", "-"]
    assert "<figure" not in (tmp_path / "none.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_it_says_when_numba_is_missing_or_broken(simulate, monkeypatch):
    assert "numba could not be loaded" in simulate("classic --games 1000000 --timeout 4", 3).err
    assert "numba" not in simulate("classic --games 1").err
    monkeypatch.setitem(sys.modules, "numba", None)
    assert "numba is not installed" in simulate("classic --games 1").err


@pytest.mark.slow
def test_a_time_out_is_undecided(simulate):
    said = simulate("classic --games 1000000000 --timeout 1 --json", status=3).json
    assert said["stopped"] == "timed out after 1 s"
    assert sum(said["wins"].values()) == said["games"] < said["asked"]
    assert "Undecided: only 0 of 1,000 games" in simulate("classic --timeout 0.000001", status=3).out


@pytest.mark.slow
def test_the_page_has_a_chart_and_keeps_text_as_text(simulate, tmp_path):
    (tmp_path / "a&b.yaml").write_text("format: 1\nvariant: mine\ncaveat: <i>Careful</i>\n")
    simulate("classic classic+a&b.yaml --games 5 --html out.html")
    page = BeautifulSoup((tmp_path / "out.html").read_text(encoding="utf-8"), "html.parser")
    assert "<i>Careful</i>" in page.text
    assert len(page.select("figure > svg rect")) == 2 * len(page.select("details tbody tr")) > 0
    assert "already exists" in simulate("classic --games 1 --html out.html", status=2).err
    simulate("classic --games 1 --html out.html --force")
    assert "Careful" not in (tmp_path / "out.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("classic --games 0", "the number of games is a whole number from 1"),
        ("classic --max-rolls 1000001", "from 1 to 1,000,000, not 1000001"),
        ("classic --players 5", "not for 5 players"),
        ("classic --style bumber", "did you mean 'bumper'?"),
        ("classic --players 2 --style green=pack", "'green' is not seated"),
        ("classic clasic", "did you mean 'classic'?"),
    ],
)
def test_bad_input_is_named(simulate, line, message):
    assert message in simulate(line, status=2).err
