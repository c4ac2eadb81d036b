"""The page loses nothing: across tabs, restarts of the browser, and versions of the page."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from page_driving import button, check, downloaded, expect_verdict, file

RELEASED = json.loads(Path(__file__).with_name("format-1.storage.json").read_text("utf-8"))
TWO_WRONG = "Each player has five pegs.\r\n\r\nThe die has 8 sides.\r\n"


def opened(context, address):
    page = context.new_page()
    page.goto(address)
    page.locator("#draft-view").wait_for()
    return page


def go(page, view):
    page.get_by_role("link", name=view).click()


def add_edition(page, title):
    go(page, "Add an edition")
    page.get_by_label("Name", exact=True).fill(title)
    page.get_by_label("Citation").fill("a leaflet")
    page.route("**/api/start/check", lambda route: route.abort())
    button(page, "Check it and use it").click()
    expect(page.locator("#announcer")).to_contain_text(f"Now using {title.lower()}.yaml")
    go(page, "Check a draft")


def open_and_dismiss(page, name):
    page.locator("#draft-file").set_input_files(file(name, TWO_WRONG))
    expect_verdict(page, "2 sentences to correct")
    button(page, "It states no rule").click()
    expect_verdict(page, "1 sentence to correct")


@pytest.mark.slow
def test_an_older_tab_leaves_the_work_of_a_newer_alone(page, address, assert_accessible):
    page.get_by_label("Your draft").fill("The work of tab A.")
    newer = opened(page.context, address)
    add_edition(newer, "Travel")
    open_and_dismiss(newer, "b.txt")
    newer.close()

    go(page, "Try a move")
    go(page, "Check a draft")
    page.reload()
    expect(page.get_by_label("Your draft")).to_have_value("The work of tab A.")
    button(page, "Recent drafts").click()
    assert_accessible(page)
    button(page, "Open b.txt").click()
    expect_verdict(page, "1 sentence to correct")
    expect(page.locator("#picker-edition")).to_have_value("travel.yaml")


@pytest.mark.slow
def test_two_tabs_on_one_draft_follow_each_other_or_keep_both_versions(page, address):
    page.get_by_label("Your draft").fill("First.")
    other = opened(page.context, address)
    other.get_by_label("Your draft").fill("Second.")
    expect(page.get_by_label("Your draft")).to_have_value("Second.")

    # A tab that the browser has put to sleep hears nothing.
    page.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation())")
    page.reload()
    page.locator("#draft-view").wait_for()
    other.get_by_label("Your draft").fill("Third.")
    page.wait_for_function("() => JSON.stringify(localStorage).includes('Third.')")
    page.get_by_label("Your draft").fill("Fourth.")
    button(page, "Recent drafts").click()
    expect(page.locator("#recent .start")).to_have_text(["Fourth.", "Third."])


@pytest.mark.slow
def test_a_restart_of_the_browser_loses_nothing(chromium, launching, address, tmp_path):
    def start():
        context = chromium.browser_type.launch_persistent_context(tmp_path, **launching)
        context.set_default_timeout(180_000)
        return context

    with start() as context:
        page = opened(context, address)
        add_edition(page, "Travel")
        open_and_dismiss(page, "mine.txt")
        page.get_by_label("Write instead").fill("The die has six sides.")
    with start() as context:
        page = opened(context, address)
        expect_verdict(page, "1 sentence to correct")
        expect(page.locator("#picker-edition")).to_have_value("travel.yaml")
        expect(page.get_by_label("Write instead")).to_have_value("The die has six sides.")
        button(page, "Use this sentence").click()
        expect(page.locator("#draft-marked")).to_contain_text("six sides")
        assert downloaded(page, button(page, "Corrected mine.txt").click) == (
            "mine-corrected.txt",
            TWO_WRONG.replace("8", "six"),
        )
        button(page, "Undo").click()
        expect_verdict(page, "1 sentence to correct")
        button(page, "Undo").click()
        expect_verdict(page, "2 sentences to correct")


@pytest.mark.slow
def test_a_file_opened_again_or_under_another_name_keeps_its_decisions(page):
    open_and_dismiss(page, "one.txt")
    button(page, "Delete the sentence").click()
    expect(page.locator("#draft-marked")).not_to_contain_text("8 sides")
    for name, text in (("one.txt", TWO_WRONG), ("two.txt", f"{TWO_WRONG}\r\nHave fun.\r\n")):
        page.locator("#draft-file").set_input_files(file(name, text))
        expect(page.locator("#draft-marked")).to_contain_text(text.split()[-1])
        expect_verdict(page, "1 sentence to correct")
        expect(page.locator("#draft-notice")).to_contain_text("Your decisions about one.txt apply")
    assert downloaded(page, button(page, "My decisions").click)[0] == "two.txt.pegproof.yaml"
    button(page, "Recent drafts").click()
    page.on("dialog", lambda dialog: dialog.accept())
    button(page, "Delete two.txt").click()
    expect(page.locator("#recent li strong")).to_have_text(["one.txt", "one.txt"])


@pytest.mark.slow
def test_an_edition_that_another_is_based_on_is_not_removed(page):
    add_edition(page, "Base")
    page.locator("#base-edition").select_option("base.yaml", force=True)
    add_edition(page, "Top")
    go(page, "Add an edition")
    page.on("dialog", lambda dialog: dialog.accept())
    button(page, "Remove base.yaml").click()
    expect(page.locator("#files-problem")).to_contain_text("First remove top.yaml")
    button(page, "Remove top.yaml").click()
    expect(page.locator("#files-list code")).to_have_text(["base.yaml"])
    expect(page.locator("#picker .dropped")).to_have_text("top.yaml is no longer here.")


@pytest.mark.slow
def test_what_the_first_version_stored_is_taken_over(tab, address):
    """The browser has one tab's work, and this tab has its own, with another file of the same name."""
    ((name, text),) = RELEASED["files"].items()
    own = RELEASED | {"text": "My own.", "original": "", "files": {name: text.replace("box", "lid")}}
    tab.goto(f"{address}static/icon.svg")
    store = "([kind, old]) => window[kind].setItem('pegproof/1', JSON.stringify(old))"
    tab.evaluate(store, ["localStorage", RELEASED])
    tab.evaluate(store, ["sessionStorage", own | {"history": RELEASED["history"][:2]}])
    tab.goto(address)
    expect(tab.get_by_label("Your draft")).to_have_value("My own.")
    expect(tab.locator("#picker-edition")).to_have_value("travel-board-2.yaml")

    page = opened(tab.context, address)
    expect_verdict(page, "1 sentence to correct")
    expect(page.locator("#draft-text")).to_have_value(RELEASED["text"])
    expect(page.get_by_label("Write instead")).to_have_value("Half a thought")
    assert "five pegs" in downloaded(page, button(page, "Correction note").click)[1]
    with_its_edition = RELEASED["decisions"].replace("\ndecisions:", f'\nrules: "{name}"\ndecisions:')
    assert downloaded(page, button(page, "My decisions").click)[1] == with_its_edition
    expect(page.locator("#board-position")).to_have_value(RELEASED["positions"][name])
    button(page, "Undo").click()
    expect_verdict(page, "2 sentences to correct")
    button(page, "Recent drafts").click()
    expect(page.locator("#recent li")).to_have_count(3)
    expect(page.locator("#recent li", has_text="older.txt")).to_contain_text("has decisions")
    button(page, "Close").click()
    go(page, "Add an edition")
    assert downloaded(page, button(page, f"Download {name}").click) == (name, text)


@pytest.mark.slow
def test_what_the_second_version_stored_opens_whole(tab, address):
    stored = json.loads(Path(__file__).with_name("format-2.storage.json").read_text("utf-8"))
    tab.goto(f"{address}static/icon.svg")
    tab.evaluate(
        "stored => { for (const kind in stored) Object.assign(window[kind], stored[kind]); }", stored
    )
    tab.goto(address)
    expect_verdict(tab, "1 of 3 likely rules not checked. 1 sentence to correct")
    expect(tab.locator("#picker-edition")).to_have_value("madn")
    expect(tab.get_by_label("Write instead")).to_have_value("Half a thought")
    expect(tab.locator("#draft-findings")).to_contain_text("The reading was confirmed.")
    assert "five pegs" in downloaded(tab, button(tab, "Correction note").click)[1]
    button(tab, "Use this sentence").click()
    expect(tab.locator("#draft-marked")).to_contain_text("Half a thought")
    for _ in range(3):
        button(tab, "Undo").click()
    expect_verdict(tab, "2 sentences to correct")


@pytest.mark.slow
def test_a_full_store_is_reported_and_the_work_goes_on(page):
    page.evaluate("""() => {
        for (let size = 1 << 22, n = 0; size; n++) {
            try { localStorage.setItem(n, "x".repeat(size)); } catch { size >>= 1; }
        }
    }""")
    check(page, "Each player has five pegs.", "1 sentence to correct")
    expect(page.locator("#unsaved")).to_be_visible()
