"""The page's boards, its questions about the box, and several drafts at once, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from page_driving import button, downloaded, expect_verdict, file

pytestmark = pytest.mark.slow


def set_up(page, edition, position, roll=None):
    page.get_by_role("link", name="Try a move").click()
    with page.expect_response("**/api/moves"):
        page.locator("#picker-edition").select_option(edition)
    expect(page.locator("#board-view")).to_have_attribute("aria-busy", "false")
    with page.expect_response("**/api/moves"):
        page.get_by_label("In writing").fill(position)
        page.get_by_label("In writing").press("Enter")
    expect(page.locator("#board-view")).to_have_attribute("aria-busy", "false")
    if roll:
        page.locator(f'[name=roll][value="{roll}"]').check()


def test_each_refusal_has_its_rule_in_the_players_words(page):
    moves = page.locator("#board-moves")
    set_up(page, "parcheesi", "green: 10 30; blue: 0", "3,4")
    expect(moves.locator(".refused")).to_contain_text(re.compile(r"30 → 34: blue's pawn.*safe space", re.S))
    assert not re.search(r"invariant|simulate|\bpop|\bpeg", page.locator("main").inner_text())
    set_up(page, "sorry", "red: 5 15 F6; yellow: H", 10)
    expect(moves.locator(".refused")).to_contain_text(re.compile(r"5 → 15: your own.*own colour", re.S))
    page.locator('[name=roll][value="7"]').check()
    expect(moves.locator("article", has_text="The pawn in Start")).to_contain_text("A 1 or a 2 brings")
    assert not re.search(r"invariant|simulate|\bpop|\bpeg", page.locator("main").inner_text())
    set_up(page, "aggravation", "blue: 3; yellow: H", 2)
    expect(page.locator("#moves-heading")).to_contain_text("Blue rolls 2")
    assert not re.search(r"invariant|simulate|\bpop|\bpeg", page.locator("main").inner_text())


def test_pegs_outlast_a_variant_that_needs_more_players(page):
    page.get_by_role("link", name="Try a move").click()
    written = page.get_by_label("In writing")
    page.get_by_role("button", name="red on 3", exact=True).click()
    expect(written).to_have_value("red: H H H 3; blue: H H H H; turn: red")
    page.locator("#picker summary").click()
    page.locator("#picker [value=partners]").check()
    expect(written).to_have_value(re.compile(r"red: H H H 3; green: .*yellow"))
    page.locator("#picker [value=partners]").uncheck()
    expect(page.locator("#picker summary")).to_have_text("Add variants")
    button(page, "Undo").click()
    expect(written).to_have_value("red: H H H 3; blue: H H H H; turn: red")


@pytest.mark.parametrize(
    ("rules", "expected"),
    [("ludo-online", "red: H H 8 9; yellow: H H H 34"), ("ludo", "red: H H H 9; yellow: H H H H")],
)
def test_a_click_lifts_another_colour_only_where_the_two_cannot_share_a_space(page, rules, expected):
    set_up(page, rules, "red: 8 9; yellow: H; turn: yellow")
    page.locator("#colour-yellow").check()
    page.get_by_role("button", name="yellow on 34", exact=True).click(force=True)
    expect(page.get_by_label("In writing")).to_have_value(re.compile(expected))


def test_a_large_board_can_be_read_and_tapped_on_a_phone(page, assert_accessible):
    page.set_viewport_size({"width": 390, "height": 800})
    set_up(page, "aggravation", "blue: 3; yellow: H", 2)
    expect(page.locator("#moves-heading")).to_contain_text("Blue rolls 2")
    for board in (page.locator("#board-table svg"), page.locator("#board-moves svg").first):
        assert 13 * board.evaluate("board => board.getScreenCTM().a") >= 10, "the size of a space's number"
    target = page.get_by_role("button", name="blue on 33", exact=True)
    assert target.bounding_box()["width"] >= 32
    target.click()
    expect(target).to_have_attribute("aria-pressed", "true")
    expect(target).to_be_in_viewport()
    assert_accessible(page)


def test_the_board_stays_when_the_server_stops(tab, own_server):
    process, address = own_server
    tab.goto(f"{address}#board")
    space = tab.get_by_role("button", name="red on 3", exact=True)
    space.wait_for()
    process.terminate()
    process.wait()
    space.click()
    expect(tab.locator("#board-problem")).to_contain_text("pegproof is not answering")
    expect(space).to_be_visible()


def test_a_comparison_of_boards_is_short_and_can_be_copied(page):
    page.locator("#picker-edition").select_option("madn")
    page.get_by_role("link", name="See the rules").click()
    button(page, "Show the differences").click()
    button(page, "Copy these sentences").click()
    expect(button(page, "Copied")).to_be_visible()
    assert "must do so." in page.evaluate("navigator.clipboard.readText()")
    for section in page.locator(".difference").all():
        expect(section.locator("svg:visible")).to_have_count(1)
        assert section.locator("svg:visible .arrow").count()
        assert section.bounding_box()["height"] < 700


def test_questions_about_the_box_lead_to_an_edition_or_to_adding_one(page, assert_accessible):
    dialog = page.locator("#which")
    button(page, "Which edition do I have?").click()
    dialog.get_by_role("button", name="Trouble", exact=True).click()
    button(dialog, "warp").click()
    expect(dialog).to_contain_text("a red 1 on the die")
    assert_accessible(page)
    button(dialog, "Use this edition").click()
    expect(page.locator("#picker-edition")).to_have_value("warp-edition")
    button(page, "Which edition do I have?").click()
    button(dialog, "None of these").click()
    button(dialog, "Add my edition").click()
    expect(page.get_by_label("Name", exact=True)).to_be_focused()


def test_several_drafts_give_one_table_from_which_each_is_opened(page, assert_accessible):
    page.get_by_role("link", name="Check many").click()
    drafts = [
        file("a.md", "Each player has four pegs."),
        file("b.md", "---\nedition: madn\n---\nThe track has 28 spaces."),
        file("c.pdf", "no PDF"),
    ]
    page.locator("#site-files").set_input_files(drafts)
    rows = page.locator("#site-result tbody tr")
    expect(rows).to_contain_text(["c.pdf", "b.md", "(a guess)"])
    assert_accessible(page)
    assert 'href="#article-2"' in downloaded(page, button(page, "Download the report").click)[1]
    button(rows, "b.md").click()
    expect_verdict(page, "1 sentence to correct")
    expect(page.locator("#picker-edition")).to_have_value("madn")
    page.get_by_role("link", name="Check many").click()
    button(rows, "a.md").click()
    expect(page.locator("#draft-notice")).to_contain_text("only a guess")
    page.get_by_role("link", name="Check many").click()
    with page.expect_response("**/api/start/site"):
        page.locator("#site-files").set_input_files(drafts[:1])
    expect(rows).to_contain_text(["(a guess)"])


def test_each_move_shows_its_chances(page):
    set_up(page, "madn", "red: 21 F2 F3 F4; blue: 2 F2 F3 F4", 3)
    chances = page.locator("#board-moves .odds")
    expect(chances).to_contain_text("Chance that a peg is sent Home before red’s next turn: 16.7 %.")
    expect(chances).to_contain_text(re.compile(r"Chance of winning: \d\d\.\d %\."))
