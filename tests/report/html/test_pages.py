"""`--html` on `show`, `sheet`, `check` and `diff`."""

from pathlib import Path

import pytest
from bs4 import BeautifulSoup

import pegproof

SCRIPT = "<script>alert(1)</script>"
HOUSE = f"""
caveat: Beware {SCRIPT}
spaces:
  odd: {{at: [2], mark: "<i"}}
add:
  five:
    says: A 5 gives {SCRIPT}
    again: roll == 5
waive:
  exact-count: Waived for {SCRIPT}
excuse:
  entry-needs-six: {{reason: Excused for {SCRIPT}, when: roll == 2}}
"""
COMMANDS = {
    "show": ("show", "RULES"),
    "sheet": ("sheet", "draft.txt", "--rules", "RULES"),
    "check": ("check", "RULES", "--players", "2", "--method", "property"),
    "diff": ("diff", "classic", "RULES", "--players", "2"),
}


@pytest.fixture
def written(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("draft.txt").write_text(f"Each player has five pegs.\n\nSee {SCRIPT} too.\n")

    def run(*arguments, status):
        ran = command(*arguments, "--html", "page.html")
        assert ran.status == status, ran.err
        return BeautifulSoup(Path("page.html").read_text("utf-8"), "html.parser")

    return run


def words(node):
    return " ".join(node.get_text().split())


@pytest.mark.slow
@pytest.mark.parametrize("name", COMMANDS)
def test_a_page_repeats_the_provisos_and_keeps_text_as_text(written, house_rule, name):
    arguments = [house_rule(HOUSE) if each == "RULES" else each for each in COMMANDS[name]]
    page = written(*arguments, status=int(name != "show"))
    for lead in ("Beware", "Waived for", "Excused for", "A 5 gives"):
        assert f"{lead} {SCRIPT}" in words(page.body)
    assert len(page.select("script")) == 1
    assert not page.select("i, [src], [href]:not([href^='#'], [href^='data:'])")
    assert all(" has " in board["aria-label"] for board in page.select("svg"))


@pytest.mark.parametrize("name", COMMANDS)
def test_a_file_that_exists_is_refused_before_any_work(command, tmp_path, name):
    (page := tmp_path / "page.html").write_text("mine")
    ran = command(*COMMANDS[name], "--html", page)
    assert (ran.status, "pass --force" in ran.err, page.read_text()) == (2, True, "mine")


def test_force_replaces_a_page_but_never_the_sheet(written, command):
    Path("page.html").write_text("old")
    page = written("show", "ludo", "--force", status=0)
    assert all(rule.says in words(page) for rule in pegproof.load_rules("ludo").rules)
    assert command("sheet", "draft.txt", "--html", "draft.txt", "--force").status == 2
    assert command("sheet", "draft.txt", "--html", "both", "--note", "both").status == 2
    assert command("check", "classic", "--html", "new.html", "--with-each").status == 2


@pytest.mark.slow
def test_several_sheets_share_a_page_and_each_example_is_drawn_once(written):
    Path("second.txt").write_text(
        "Two of your own pegs can share a space. Two of your own pegs can share a space."
    )
    page = written("sheet", "draft.txt", "second.txt", "--rules", "classic", status=1)
    assert [words(each) for each in page.select(".verdict")] == [
        "✗ 2 drafts: 2 to correct",
        "✗ 2 sentences to correct",
        "✗ 1 sentence to correct",
    ]
    assert SCRIPT in page.select(".marked-text")[1].text
    assert len(page.select(".game")) == 1
    assert all(len(page.select(link["href"])) == 1 for link in page.select("a"))


@pytest.mark.slow
def test_a_violation_has_a_board_for_every_roll(written):
    page = written("check", "classic+lap-again", "--players", "2", "--method", "property", status=1)
    game = page.select_one(".card.bad .game")
    assert len(game.select(".frame")) == len(game.select(".rolls li")) > 6
    assert "go-round" in words(game.select(".rolls li")[-1])
    assert "proved" not in [words(each)[2:] for each in page.select(".badge")]


def test_work_cut_short_is_undecided(written):
    page = written("check", "ludo", "--timeout", "0.01", status=3)
    assert words(page.select_one(".verdict")).startswith("? Undecided")
    assert "timed out" in words(page)


@pytest.mark.slow
def test_other_boards_are_compared_by_their_settings(written):
    page = written("diff", "classic", "madn", status=1)
    rows = [[words(cell) for cell in row.select("td")] for row in page.select("tr")]
    assert ["Spaces on the track", "28", "40"] in rows
