"""On the page, in Chromium: signing a draft off with no model, and keeping the work."""

import io
import json
import re

import docx
import pytest
from playwright.sync_api import expect

from documents.conftest import build_docx
from page_driving import button, check, downloaded, expect_verdict, file, paste

pytestmark = pytest.mark.slow

SOUND = "The track has 28 spaces."
RIGHT = "Whoever you come down on trudges all the way back, which is how bumping goes."
WRONG = "A lowly one is just as good as a six for springing a pawn from the base."
ADVICE = "Good players keep their pegs spread out."
WORD = "The die has 8 sides. Good players keep their pegs spread out."


def card(page, words):
    return page.locator(".finding", has=page.locator("blockquote", has_text=words))


def saved(page, name):
    with page.expect_download() as waiting:
        button(page, name).click()
    return waiting.value.suggested_filename, waiting.value.path().read_bytes()


def open_word(page):
    upload = {"name": "a.docx", "mimeType": "", "buffer": build_docx((WORD, None))}
    page.locator("#draft-file").set_input_files(upload)
    expect_verdict(page, "1 sentence to correct")
    button(page, "Use this sentence").click()
    expect_verdict(page, "Undecided")


def test_right_wrong_and_no_rule_lead_to_a_clear_end(page, assert_accessible):
    chat = "# Our guide\n\nReturns are accepted for thirty days."
    check(page, "\n\n".join([chat, SOUND, RIGHT, WRONG, ADVICE]), "of 4 likely rules not checked")
    expect(card(page, RIGHT).locator(".related li")).to_have_count(3)
    expect(card(page, RIGHT).locator(".related")).to_contain_text("Landing on an opponent sends it Home.")
    expect(card(page, WRONG)).to_contain_text("A 6 brings a peg from Home")
    assert_accessible(page)

    button(card(page, WRONG), "Wrong").click()
    expect_verdict(page, "1 sentence to correct")
    expect(card(page, WRONG).get_by_role("textbox")).to_be_focused()
    page.reload()
    expect_verdict(page, "1 sentence to correct")
    card(page, WRONG).get_by_role("textbox").fill("You need a 6 to bring a pawn out.")
    button(card(page, WRONG), "Use this sentence").click()
    expect_verdict(page, "2 of 4 likely rules not checked")
    button(card(page, RIGHT), "Right").click()
    expect_verdict(page, "1 of 4 likely rules not checked")
    expect(page.locator("#finished")).to_have_count(0)
    button(card(page, ADVICE), "No rule").click()

    expect(page.locator("#finished")).to_be_focused()
    expect(page.locator("#verdict.good + p")).to_contain_text("2 supported, 1 vouched, 3 with no rule seen.")
    expect(page.locator("#stale")).to_have_count(0)
    assert_accessible(page)
    note = downloaded(page, button(page, "Correction note").click)[1]
    corrections, proved, vouched, left = note.split("\n## ")[1:5]
    assert WRONG in corrections and "Marked wrong" in corrections and "You need a 6" in corrections
    assert SOUND[:-1] in proved and "You need a 6" in proved and RIGHT not in proved
    assert RIGHT in vouched and "No likely rule is wrong, doubted or unchecked." in left


@pytest.mark.parametrize("width", [1280, 390])
def test_the_next_open_sentence_takes_the_place_of_the_one_decided(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    sentences = [f"Good players keep their pegs spread out on day {day}." for day in "ABCDEFGH"]
    check(page, "\n\n".join(sentences), "8 of 8")
    for at, action in [(3, "No rule"), (4, "Right"), (5, "Delete the sentence")]:
        card(page, sentences[at]).get_by_role("textbox").focus()
        card(page, sentences[at]).evaluate("card => scrollBy(0, card.getBoundingClientRect().top - 40)")
        button(card(page, sentences[at]), action).click()
        expect(card(page, sentences[at + 1])).to_be_focused()
        assert card(page, sentences[at + 1]).bounding_box()["y"] == pytest.approx(40, abs=2)


def test_pasting_the_same_text_over_a_word_file_keeps_the_file_and_undo(page):
    open_word(page)
    for cut_first in (False, True):
        button(page, "Edit the text").click()
        text = page.get_by_label("Your draft").input_value()
        page.keyboard.press("ControlOrMeta+A")
        if cut_first:
            page.keyboard.press("Delete")
        paste(page, f"{text.strip()} Enjoy." if cut_first else text)
        button(page, "Check again").click()
        expect_verdict(page, "Undecided")
        expect(button(page, "Undo")).to_have_attribute("aria-disabled", "false")
        body = docx.Document(io.BytesIO(saved(page, "Corrected a.docx")[1])).element
        assert body.xpath("//w:del//w:delText/text()") == ["8"]

    button(page, "Edit the text").click()
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.press("Delete")
    paste(page, SOUND)
    expect(page.locator("#draft-notice")).to_contain_text("among the recent drafts")
    button(page, "Recent drafts").click()
    expect(page.locator("#recent-list li")).to_contain_text(["The track has 28 spaces.md", "The die has 6"])


def test_the_comments_on_unchecked_sentences_can_be_left_out(page):
    def comments():
        return " ".join(
            c.text for c in docx.Document(io.BytesIO(saved(page, "Corrected a.docx")[1])).comments
        )

    open_word(page)
    assert "was not checked" in comments()
    page.get_by_label("Put a comment on each sentence").uncheck()
    page.reload()
    expect_verdict(page, "Undecided")
    fewer = comments()
    assert "was not checked" not in fewer and "8 sides" in fewer


def test_a_claim_is_found_in_everyday_words_and_put_together(page, assert_accessible):
    check(page, ADVICE, "1 of 1")
    button(page, "Say what it claims").click()
    search, found = page.get_by_label("Find what it is about"), page.locator("#reading-claim")
    for words, part in [
        ("capture", "sends an opponent Home"),
        ("piece", "comes out"),
        ("roll again", "again"),
    ]:
        search.fill("zzz")
        expect(page.locator("#reading-none")).to_be_visible()
        search.fill(words)
        expect(found).to_contain_text(part)
    found.select_option(index=0)
    page.locator("#reading-force").select_option(label="always happens")
    button(page, "Add a “when").click()
    page.get_by_label("Number", exact=True).fill("5")
    expect(page.locator("#reading-chosen")).to_contain_text("When you pop a 5, you")
    assert_accessible(page)
    button(page, "It says more").click()
    expect(page.locator("#reading-kept input:checked")).to_have_value("always another-roll when roll 5")
    button(page, "Save the reading").click()
    expect_verdict(page, "1 sentence to correct")
    expect(page.locator(".finding:focus")).to_contain_text("When you pop a 5, you")


def test_a_search_for_a_circumstance_asks_what_happens_then(page):
    page.locator("#picker-edition").select_option("parcheesi")
    check(page, ADVICE, "1 of 1")
    button(page, "Say what it claims").click()
    page.get_by_label("Find what it is about").fill("doubles")
    expect(page.locator("#reading-hint")).to_have_text("What happens when you throw doubles?")
    page.locator("#reading-claim").select_option(label="you throw again")
    page.locator("#reading-force").select_option("never")
    button(page, "It says more").click()
    expect(page.locator("#reading-kept input:checked")).to_have_value("never another-roll when doubles")


def test_a_models_doubt_is_shown_as_its_opinion(page):
    page.get_by_label("Your draft").fill("Wer geschlagen wird, scheidet aus.")
    page.get_by_label("Read by").select_option("paste")
    button(page, "Check the draft").click()
    expect(page.locator("#assistant-request")).not_to_have_value("")
    (name,) = re.findall(r'"id": "(\w{8}-[\w-]+)"', page.locator("#assistant-request").input_value())
    answer = {"id": name, "claims": [], "rest": "all", "against": "bump", "why": "It only goes back."}
    page.get_by_label("Paste its whole reply").fill(json.dumps({"sentences": [answer]}))
    button(page, "Check with this reply").click()
    expect_verdict(page, "1 sentence doubted")
    shown = [page.locator(".finding").inner_text()]
    shown += [downloaded(page, button(page, name).click)[1] for name in ("Report", "Correction note")]
    for text in shown:
        opinion = text.partition("The model thinks")[2]
        assert "It only goes back." in opinion and "Landing on an opponent sends it Home." in opinion
    button(page, "Wrong").click()
    expect_verdict(page, "1 sentence to correct")


def test_pasted_drafts_are_named_by_their_first_words(page):
    check(page, f"# Grandma’s rules: a/b\n\n{SOUND}", "No mistake found")
    assert downloaded(page, button(page, "Corrected text").click)[0] == "Grandma’s rules a b.txt"
    button(page, "New draft").click()
    page.get_by_label("Your draft").fill("One two three four five six seven")
    button(page, "Recent drafts").click()
    names = ["One two three four five six.txt", "Grandma’s rules a b.txt"]
    expect(page.locator("#recent-list strong")).to_have_text(names)


def test_safari_is_warned_of_and_a_copy_brings_everything_back(page):
    open_word(page)
    expect(page.locator("#draft-risk")).to_be_hidden()
    page.add_init_script("Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })")
    page.reload()
    expect_verdict(page, "Undecided")
    button(page, "Right").click()
    expect_verdict(page, "vouches for 1")
    expect(page.locator("#draft-risk")).to_contain_text("seven days")
    name, copy = downloaded(page, button(page, "Download a copy").click)
    expect(page.locator("#draft-risk")).to_be_hidden()

    page.evaluate("localStorage.clear(), sessionStorage.clear(), void indexedDB.deleteDatabase('pegproof')")
    page.reload()
    page.locator("#draft-view").wait_for()
    expect(page.get_by_label("Your draft")).to_have_value("")
    for broken in (copy[:-9], json.dumps({**json.loads(copy), "drafts": {"a": {"text": 5}}})):
        page.locator("#draft-file").set_input_files(file(name, broken))
        expect(page.locator("#draft-problem")).to_contain_text("not a whole copy")
    for _ in range(2):
        page.locator("#draft-file").set_input_files(file(name, copy))
        expect(page.locator("#recent-list li:visible")).to_have_count(1)
        button(page, "Open a.docx").click()
        expect_verdict(page, "vouches for 1")
    assert docx.Document(io.BytesIO(saved(page, "Corrected a.docx")[1])).element.xpath("//w:del")
