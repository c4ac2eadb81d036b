"""The pages that `--html` writes, in Chromium."""

import pytest
from playwright.sync_api import expect

VIOLATION = ("check", "classic+lap-again", "--players", "2", "--method", "property")


@pytest.fixture
def report(command, tab, tmp_path):
    def open_page(*arguments):
        path, fetched = tmp_path / "report.html", []
        command(*arguments, "--html", path)
        tab.on("request", lambda request: fetched.append(request.url))
        tab.goto(path.as_uri())
        assert fetched == [path.as_uri()]
        return tab

    return open_page


@pytest.mark.slow
@pytest.mark.parametrize("arguments", [("show", "classic"), VIOLATION])
def test_a_report_is_accessible(report, assert_accessible, arguments):
    assert_accessible(report(*arguments))


@pytest.mark.slow
def test_a_sheets_report_is_accessible(report, assert_accessible, draft, tmp_path):
    (tmp_path / "draft.md").write_text(draft)
    assert_accessible(report("sheet", tmp_path / "draft.md", "--rules", "classic"))


@pytest.mark.slow
def test_a_game_is_stepped_through_and_prints_its_last_board(report, assert_accessible):
    page = report("diff", "classic", "classic+must-enter", "--players", "2")
    page.get_by_text("The game that leads here").first.click()
    assert_accessible(page)
    game = page.locator(".game").first
    board = game.get_by_role("img")
    last = board.get_attribute("aria-label")
    game.get_by_role("slider").press("Home")
    expect(board).to_have_accessible_name("Board. Red has 4 in Home. Blue has 4 in Home. Red is next to pop.")
    expect(game.locator(".arrow:visible")).to_have_count(0)
    game.get_by_role("button", name="Next").click()
    expect(game.locator(".caption")).to_contain_text("red pops 6: enters on 0")
    expect(game.locator(".arrow:visible")).to_have_count(1)
    game.get_by_role("button", name="Back").click()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    expect(board).to_have_accessible_name(last)
    expect(game.locator(".controls")).to_be_hidden()
