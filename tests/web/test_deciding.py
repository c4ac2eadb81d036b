"""On the page, in Chromium: doubts, vouching, and choices that must not hide a mistake."""

import io

import docx
import pypdf
import pytest
from playwright.sync_api import expect

from documents.conftest import build_docx, build_pdf
from page_driving import button, check, downloaded, expect_verdict, file

DOUBTED = "With grandma watching from the sofa, two of your own pegs can share a space in the evening rush."
PARTLY_READ = "A 6 gives you another pop, up to a maximum of three."
SOUND = "The track has 28 spaces."


def card(page, words):
    return page.locator(".finding", has=page.locator("blockquote", has_text=words))


def open_file(page, name, text):
    page.locator("#draft-file").set_input_files(file(name, text))
    expect(page.locator("#draft-name")).to_have_text(name)


@pytest.mark.slow
def test_a_doubted_sentence_stands_beside_its_rule_until_the_editor_vouches(page, assert_accessible):
    text = f"{SOUND}\n\n{DOUBTED}\n\n{PARTLY_READ}\n"
    check(page, text, "1 sentence doubted")
    expect(page.locator("h2:text('Doubted') + .finding")).to_contain_text(
        "cannot land on one of its own colour"
    )
    expect(card(page, "grandma").get_by_label("Reword it, if it is wrong")).to_have_value(DOUBTED)
    assert downloaded(page, button(page, "Corrected text").click)[1] == text
    assert_accessible(page)

    button(card(page, "grandma"), "I vouch").click()
    expect_verdict(page, "1 of 3 likely rules not checked")
    expect(page.locator(".finding:focus blockquote")).to_have_text(PARTLY_READ)
    expect(page.locator("#verdict.good")).to_have_count(0)
    button(page, "I vouch").click()
    expect_verdict(page, "the editor vouches for 2 sentences")
    page.reload()
    expect(page.locator("#verdict.good + p")).to_contain_text("1 supported, 2 vouched")
    assert downloaded(page, button(page, "My decisions").click)[1].count("decision: vouch") == 2

    page.locator("#vouched > summary").click()
    button(card(page, "grandma"), "Take back my decision").click()
    expect_verdict(page, "1 sentence doubted")
    expect(page.locator("#verdict.good")).to_have_count(0)
    page.get_by_label("Reword it, if it is wrong").fill("You cannot land on your own peg.")
    button(page, "Use this sentence").click()
    expect_verdict(page, "the editor vouches for 1 sentence")


@pytest.mark.slow
def test_a_wrong_sentence_with_no_correction_has_the_rule_and_a_box(page):
    wrong = "If you land on a Double Trouble space, pop again."
    check(page, wrong, "1 sentence to correct")
    expect(card(page, wrong)).to_contain_text("There are no XX spaces.")
    expect(page.get_by_label("Reword it to match the rule")).to_have_value(wrong)
    expect(button(page, "I vouch")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("in_the_dialog", [False, True])
def test_confirming_part_of_a_sentence_leaves_the_rest_unchecked(page, in_the_dialog):
    check(page, f"{SOUND} {PARTLY_READ}", "1 of 2 likely rules not checked")
    if in_the_dialog:
        button(card(page, PARTLY_READ), "It says something else").click()
        expect(page.locator("#reading-unread")).to_contain_text("up to a maximum of")
        page.locator("#reading-kept input").check()
        button(page, "Save the reading").click()
    else:
        button(page, "That part was read rightly").click()
    expect(card(page, PARTLY_READ)).to_contain_text("The words not read are still to be checked")
    expect(card(page, PARTLY_READ).locator("dt:text('Not read') + dd")).to_contain_text("up to a maximum of")
    expect_verdict(page, "1 of 2 likely rules not checked")
    expect(page.locator("#verdict.good")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("The track has 40 spaces. Each player has five pegs.", "2 sentences to correct"),
        (f"The track has 40 spaces. {DOUBTED}", "1 sentence to correct"),
    ],
)
def test_the_edition_stays_when_none_fits(page, text, verdict):
    page.get_by_label("Your draft").fill(text)
    button(page, "Which edition is it?").click()
    expect(page.locator(".ranking")).to_contain_text("The findings below are against classic.")
    expect_verdict(page, verdict)
    expect(card(page, "40 spaces")).to_contain_text("Write instead")
    expect(page.locator("#picker-edition")).to_have_value("classic")


@pytest.mark.slow
def test_a_draft_keeps_its_edition(page):
    edition, ludo = page.locator("#picker-edition"), "The track has 52 spaces.\n"

    def work_on_another():
        button(page, "New draft").click()
        edition.select_option("classic")
        check(page, "Each player has five pegs.", "1 sentence to correct")

    def expect_ludo():
        expect(edition).to_have_value("ludo")
        expect(page.locator("#draft-marked")).to_contain_text("52 spaces")
        expect_verdict(page, "No mistake found")

    edition.select_option("ludo")
    open_file(page, "ludo.txt", ludo)
    expect_ludo()
    for text in (ludo, f"{ludo}\nHave fun.\n"):
        work_on_another()
        open_file(page, "ludo.txt", text)
        expect_ludo()
        expect(page.locator("#draft-notice")).to_contain_text("checked against ludo, as before")

    page.get_by_role("link", name="Try a move").click()
    expect(page.locator("#board-view")).to_be_visible()
    edition.select_option("madn")
    page.get_by_role("link", name="Check a draft").click()
    expect_verdict(page, "1 sentence to correct")
    work_on_another()
    button(page, "Recent drafts").click()
    button(page, "Open ludo.txt").click()
    expect_ludo()


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["docx", "pdf"])
def test_a_correction_of_several_sentences_stays_on_its_own(page, kind):
    """Its end is like the next sentence, and its beginning follows one that changes too."""
    text = f"The die has 8 sides. Each player has five pegs. {SOUND}"
    several = "Count them first, please. Each player has four pegs. The track has spaces."
    data = build_docx((text, None)) if kind == "docx" else build_pdf([(11, text)])
    page.locator("#draft-file").set_input_files({"name": f"a.{kind}", "mimeType": "", "buffer": data})
    expect_verdict(page, "2 sentences to correct")
    button(page, "Use this sentence").click()
    expect_verdict(page, "1 sentence to correct")
    page.get_by_label("Write instead").fill(several)
    button(page, "Use this sentence").click()
    expect(page.locator("#draft-marked")).to_contain_text("Count them first")
    with page.expect_download() as waiting:
        button(page, f"Corrected a.{kind}").click()
    fixed = io.BytesIO(waiting.value.path().read_bytes())
    if kind == "pdf":
        notes = [
            str(note.get_object().get("/Contents", "")) for note in pypdf.PdfReader(fixed).pages[0]["/Annots"]
        ]
        die, pegs = filter(None, notes)
        assert "sides" in die and "Count them" not in die and several in pegs
    else:
        body = docx.Document(fixed).element
        assert "".join(body.xpath("//w:t/text()")) == f"The die has 6 sides. {several} {SOUND}"
        assert body.xpath("//w:del//w:delText/text()") == ["8", "five"]
