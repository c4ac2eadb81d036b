"""Adding an edition in a real browser: by clicking, and from its printed sheet."""

import pytest
from playwright.sync_api import expect

import pegproof
from page_driving import button, check, downloaded, expect_verdict, file
from pegproof.language import added
from pegproof.web.server import create_app
from shield_edition import ASSUMED, RULES, SHEET, reply


@pytest.mark.slow
def test_safe_spaces_and_springs_with_no_yaml(page, assert_accessible):
    page.get_by_role("link", name="Add an edition").click()
    page.get_by_label("Name", exact=True).fill("Shield and Spring")
    page.get_by_label("Citation").fill("the lid of the box")
    for name, does, space in (("shield", "keeps a peg safe", 11), ("spring", "moves a peg on", 2)):
        button(page, "Add a kind of space").click()
        page.get_by_label("Called", exact=True).last.fill(name)
        page.locator("#edition-markings select").last.select_option(label=does)
        expect(page.locator("#edition-board [aria-pressed=true]")).to_have_count(0)
        page.get_by_role("button", name=f"Mark space {space}", exact=True).click()
        expect(page.locator("#edition-board [aria-pressed=true]")).to_have_count(4)
    expect(page.locator("#edition-board .marked")).to_have_count(8)
    assert_accessible(page)
    button(page, "Check it and use it").click()
    expect(page.locator("#proof-result")).to_contain_text("can still be won")
    _, text = downloaded(page, button(page, "Download shield-and-spring.yaml").click)
    assert "excuse:" in text and "at: [4, 11, 18, 25]" in text

    game = pegproof.load("shield-and-spring")
    assert [str(game.outcomes("red: 1; blue: 18", roll)[0].position)[:12] for roll in (1, 3)] == [
        "red: H H H 5",
        "red: H H H 1",
    ]
    page.get_by_role("link", name="Check a draft").click()
    right = (
        "A peg on a shield space cannot be bumped. If you land on a spring space, move ahead three spaces."
    )
    check(page, right, "No mistake found")
    button(page, "Edit the text").click()
    page.get_by_label("Your draft").fill(right.replace("three", "two"))
    button(page, "Check again").click()
    expect_verdict(page, "1 sentence to correct")


@pytest.mark.slow
def test_from_the_printed_sheet(page, assert_accessible):
    def answer(text):
        page.get_by_label("Paste all that it answers").fill(text)
        button(page, "Check what it wrote").click()

    page.get_by_role("link", name="Add an edition").click()
    page.get_by_label("What the box is called").fill("Shield")
    page.locator("#printed-file").set_input_files(file("sheet.md", SHEET))
    expect(page.get_by_label("The sheet’s words")).to_have_value(SHEET)
    button(page, "Ask an assistant").click()
    answer(reply(RULES.replace("seen", "<b>")))
    expect(page.locator("#printed-result")).to_contain_text("<b>(p)")
    assert "What is wrong with it" in page.get_by_label("Give this to the assistant").input_value()
    answer(reply())
    page.get_by_label("once round the track").fill("28")
    page.get_by_label("Where are the shield spaces").fill("4 after each Start")
    button(page, "Go on with these answers").click()
    answer(reply())
    expect(page.locator("#printed-result")).to_contain_text("Whoever sneezes must sing.")
    expect(page.locator("#caveats")).to_contain_text("not been compared with the box")
    expect(page.get_by_label("My box agrees")).to_have_count(len(ASSUMED) + 2)
    assert_accessible(page)
    for agrees in page.get_by_label("My box agrees").all():
        agrees.check()
    button(page, "Save my answers").click()
    expect(page.locator("#printed-box")).to_contain_text("You have confirmed every new rule")
    expect(page.locator("#caveats")).to_be_empty()
    assert "shield, as in the box" in downloaded(page, button(page, "Scenarios shield.yaml").click)[1]
    assert pegproof.load_rules("shield").caveats == ()


@pytest.mark.slow
def test_an_edition_that_was_added_elsewhere_is_offered(page):
    added.add("shield.yaml", RULES)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator("#picker-edition")).to_contain_text("Shield Trouble")


def test_a_page_that_others_can_reach_shares_no_file(jobs):
    added.add("shield.yaml", RULES)
    client = create_app(jobs, "0.0.0.0").test_client()
    assert client.post("/api/shared", json={}).json["files"] == {}
    assert client.post("/api/keep", json={"removed": ["shield.yaml"]}).status_code == 400
    assert list(added.added_paths()) == ["shield.yaml"]
