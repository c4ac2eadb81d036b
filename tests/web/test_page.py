"""The editors' page in Chromium."""

import re

import pytest
from playwright.sync_api import expect

import pegproof
from page_driving import button, check, downloaded, expect_verdict, file, paste, reply_to, tab_to

SCRIPT = "<script>window.ran = 1</script><img src=x onerror='window.ran = 1'>"


@pytest.mark.slow
def test_a_draft_is_corrected_from_its_findings(page, draft, assert_accessible, tmp_path):
    assert_accessible(page)
    page.get_by_label("Your draft").click()
    paste(page, draft)
    button(page, "Check the draft").click()
    expect_verdict(page, "3 sentences to correct")
    assert page.locator(".marked-text").text_content() == draft
    page.get_by_role("link", name="Two of your own pegs").click()
    expect(page.locator(".finding:focus blockquote")).to_have_text("Two of your own pegs can share a space.")
    page.locator(".finding:focus summary").click()
    assert_accessible(page)

    page.get_by_label("Write instead").first.fill("Everyone has four pegs.")
    button(page, "Use this sentence").click()
    expect_verdict(page, "2 sentences to correct")
    button(page, "Use this sentence").click()
    expect_verdict(page, "1 sentence to correct")
    button(page, "Use this sentence").click()
    expect(page.locator("textarea:invalid:focus")).to_have_value(re.compile("Double Trouble"))
    button(page, "Delete the sentence").click()
    expect_verdict(page, "No mistake found")

    _, note = downloaded(page, button(page, "Correction note").click)
    assert re.findall(r"### Line (\d+)", note) == ["3", "6", "7"]
    assert "**It should read:** Everyone has four pegs." in note
    name, text = downloaded(page, button(page, "Corrected text").click)
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert text.startswith("# How to play\n\nOur family loves this game. Everyone has four pegs.\n")
    assert pegproof.check_sheet(tmp_path / name, "classic").status == "holds"
    assert "No mistake found" in downloaded(page, button(page, "Report").click)[1]
    button(page, "Undo").click()
    expect_verdict(page, "1 sentence to correct")


@pytest.mark.slow
def test_the_same_by_keyboard_alone(page, draft):
    tab_to(page, page.get_by_label("Your draft"))
    paste(page, draft)
    tab_to(page, button(page, "Check the draft"))
    page.keyboard.press("Enter")
    for left in (3, 2, 1):
        expect_verdict(page, f"{left} sentence")
        expect(page.locator("#verdict" if left == 3 else ".finding").first).to_be_focused()
        tab_to(page, page.locator(".rewritten .main").first)
        page.keyboard.press("Enter")
    expect_verdict(page, "No mistake found")
    expect(page.locator("#finished")).to_be_focused()
    tab_to(page, button(page, "Correction note"))
    name, note = downloaded(page, lambda: page.keyboard.press("Enter"))
    assert (name, note.count("### Line")) == ("How to play-note.md", 3)


@pytest.mark.slow
def test_readings_are_settled_and_a_reload_loses_nothing(page, draft, assert_accessible):
    page.locator("#picker summary").click()
    page.locator("#picker").get_by_label("double-trouble").check()
    check(page, draft, "2 sentences to correct")
    button(page, "It says something else").click()
    page.get_by_label("Find what it is about").fill("home start")
    page.locator("#reading-claim").select_option(label="A [number] can bring a peg from Home to Start.")
    page.get_by_label("Number", exact=True).fill("6")
    assert_accessible(page)
    page.get_by_label("Number", exact=True).press("Enter")
    expect_verdict(page, "1 sentence to correct")
    expect(page.locator(".finding", has_text="The reading was changed.")).to_have_count(1)
    expect(page.locator(".finding:focus")).to_contain_text("can share a space")
    page.get_by_label("Write instead").fill("Half a thought")
    button(page, "Edit the text").click()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type("More to come")

    page.reload()
    expect(page.get_by_label("Your draft").first).to_have_value(draft + "More to come")
    expect(page.locator("#picker summary")).to_have_text("Variants: double-trouble")
    expect(page.get_by_label("Write instead")).to_have_value("Half a thought")
    expect(button(page, "Use this sentence")).to_be_disabled()
    button(page, "Check again").click()
    expect_verdict(page, "1 sentence to correct")
    button(page, "It states no rule").click()
    expect_verdict(page, "No mistake found")
    page.locator("#draft-marked").get_by_text("can share a space").click()
    page.locator(".finding:focus").get_by_role("button", name="Take back my decision").click()
    expect_verdict(page, "1 sentence to correct")


@pytest.mark.slow
def test_undo_takes_back_one_step_and_redo_brings_it_again(page):
    area = page.locator("#draft-text")
    check(page, "Each player has five pegs.", "1 sentence to correct")
    button(page, "Use this sentence").click()
    expect_verdict(page, "No mistake found")
    mended = area.input_value()
    button(page, "Edit the text").click()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.insert_text(" Have fun.")
    for name, text in [
        ("Undo", mended),
        ("Undo", "Each player has five pegs."),
        ("Redo", mended),
        ("Redo", f"{mended} Have fun."),
    ]:
        button(page, name).click()
        expect(area).to_have_value(text)


@pytest.mark.slow
def test_the_edition_that_was_found_is_the_one_checked_against_next(page):
    page.get_by_label("Your draft").fill("The track has 40 spaces.")
    button(page, "Which edition is it?").click()
    expect(page.locator("#picker-edition")).to_have_value("madn")
    expect_verdict(page, "No mistake found")
    with page.expect_request("**/api/start/sheet") as sent:
        button(page, "Check again").click()
    assert (sent.value.post_data_json["rules"], sent.value.post_data_json["rank"]) == ("madn", False)


@pytest.mark.slow
def test_an_assistant_reads_by_copy_and_paste(page, assert_accessible):
    claims = {"Jeder hat fünf Figuren.": "pegs-each 5", "Die Bahn hat 28 Felder.": "track-length 28"}
    page.get_by_label("Your draft").fill(" ".join(claims))
    page.get_by_label("Read by").select_option("paste")
    button(page, "Check the draft").click()
    button(page, "Copy the request").click()
    expect(page.locator("#assistant-copied")).to_have_text("Copied.")
    page.get_by_label("Paste its whole reply").fill("Sorry, I cannot.")
    button(page, "Check with this reply").click()
    expect(page.locator("#assistant-problem")).to_contain_text("holds no reply")
    assert_accessible(page)
    reply = reply_to(page.evaluate("navigator.clipboard.readText()"), claims)
    page.get_by_label("Paste its whole reply").fill(reply)
    button(page, "Check with this reply").click()
    expect_verdict(page, "1 sentence to correct")
    page.get_by_label("Read by").select_option("")
    expect(page.locator("#draft-stale")).to_be_visible()


@pytest.mark.slow
def test_findings_come_back_when_the_server_has_forgotten_them(page):
    check(page, "Each player has five pegs.", "1 sentence to correct")
    page.route("**/api/jobs/*", lambda route: route.fulfill(status=404, json={"error": "gone"}), times=1)
    page.reload()
    expect_verdict(page, "1 sentence to correct")


@pytest.mark.slow
def test_a_dropped_file_is_checked_and_a_bad_one_costs_nothing(page):
    def drop(name, text):
        make = """([name, text]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], name));
            return transfer;
        }"""
        page.dispatch_event("body", "drop", {"dataTransfer": page.evaluate_handle(make, [name, text])})

    drop("rules.html", "<h1>Rules</h1><p>Each player has <b>five</b> pegs.</p>")
    expect_verdict(page, "1 sentence to correct")
    drop("scan.pdf", "not one")
    expect(page.locator("#draft-problem")).to_contain_text("scan.pdf: this is not a PDF")
    assert downloaded(page, button(page, "Corrected text").click) == (
        "rules.md",
        "# Rules\n\nEach player has five pegs.\n",
    )


@pytest.mark.slow
def test_a_position_is_set_up_by_mouse_and_by_keys(page, assert_accessible):
    page.get_by_role("link", name="Try a move").click()
    written, moves = page.get_by_label("In writing"), page.locator("#board-moves")
    page.get_by_role("button", name="red on 3", exact=True).click()
    expect(written).to_have_value("red: H H H 3; blue: H H H H; turn: red")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(written).to_have_value("red: H H 3 5; blue: H H H H; turn: red")
    page.get_by_role("radio", name="2").check()
    expect(moves).to_contain_text(pegproof.load_rules("classic").rule("own-peg-blocks").says)
    assert_accessible(page)
    button(moves, "Play this").click()
    expect(written).to_have_value("red: H H 3 7; blue: H H H H; turn: blue")
    page.reload()
    expect(page.locator("#moves-heading")).to_have_text("Blue pops 2 and has no move")
    page.locator("[data-colour=red][data-place='7']").click()
    expect(written).to_have_value("red: H H H 3; blue: H H H H; turn: blue")
    written.fill("red: 99; blue: H")
    written.press("Enter")
    expect(page.locator("#board-problem")).to_contain_text("'99' is no place")


@pytest.mark.slow
def test_the_board_outlasts_changes_of_rules_and_slips_of_the_hand(page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.locator("#picker summary").click()
    page.locator("#picker").get_by_label("three-sixes").check()
    page.get_by_role("link", name="Try a move").click()
    written, start = page.get_by_label("In writing"), "red: H H H 3; blue: H H H H; turn: red"
    written.fill(f"{start}; sixes: 1")
    written.press("Enter")
    expect(page.locator("#moves-heading")).to_have_text("Red pops 6 and has 2 moves")
    expect(page.locator("#moves-heading")).to_be_in_viewport()
    page.locator("#picker").get_by_label("three-sixes").uncheck()
    expect(written).to_have_value(start)
    button(page, "Play this").dblclick(delay=200)
    expect(written).to_have_value("red: H H 0 3; blue: H H H H; turn: red")
    button(page, "Undo").click()
    expect(written).to_have_value(start)
    page.get_by_role("button", name="red on 3", exact=True).focus()
    for _ in range(12):
        page.keyboard.press("ArrowRight")
        expect(page.locator(":focus")).to_be_in_viewport()

    page.locator("#picker [value=warp]").check()
    page.locator("#picker-edition").select_option("ludo")
    expect(page.locator("#picker .dropped")).to_contain_text("warp does not fit Ludo")
    expect(page.locator("#picker [value=warp]")).to_be_hidden()
    expect(page.locator(".problem:not(:empty)")).to_have_count(0)


@pytest.mark.slow
def test_an_edition_is_described_checked_and_used(page, assert_accessible):
    page.get_by_role("link", name="Add an edition").click()
    page.get_by_label("Name", exact=True).fill("Travel board")
    page.get_by_label("Citation").fill("the leaflet in the box")
    page.locator("#base summary").click()
    page.locator("#base").get_by_label("double-trouble").check()
    button(page, "Check it and use it").click()
    expect(page.locator("#proof-result .verdict")).to_contain_text(re.compile(r"found wrong: \d+ proved"))
    assert_accessible(page)
    name, text = downloaded(page, button(page, "Download travel-board.yaml").click)
    assert pegproof.load(name, texts={name: text}).rules.edition.source == "the leaflet in the box"

    page.get_by_role("link", name="Check a draft").click()
    check(page, "If you land on a Double Trouble space, pop again.", "No mistake found")
    page.get_by_role("link", name="See the rules").click()
    button(page, "Show the differences").click()
    expect(page.locator("#diff-result")).to_contain_text("Only in “Travel board”:")
    assert_accessible(page)


@pytest.mark.slow
def test_long_work_shows_progress_outlasts_a_reload_and_is_cancelled(page):
    page.locator("#picker summary").click()
    for variant in ("swap", "warp"):  # together they are slow to check
        page.locator(f"#picker [value={variant}]").check()
    page.get_by_role("link", name="See the rules").click()
    button(page, "Check these rules").click()
    progress = page.locator("#check-task .working span")
    expect(progress).not_to_have_text("Working…")
    page.reload()
    expect(progress).not_to_have_text(re.compile("^$|Working…"))
    with page.expect_response(lambda response: response.request.method == "DELETE") as cancelling:
        button(page.locator("#check-task"), "Cancel").click()
    expect(progress).to_be_hidden()
    while (state := page.request.get(cancelling.value.url).json()["state"]) == "running":
        pass
    assert state == "cancelled"


@pytest.mark.slow
def test_markup_in_a_sheet_a_rule_or_a_file_name_stays_text(page):
    rule = f'format: 1\nvariant: odd\ncaveat: "{SCRIPT}"\n'
    rule += f'add:\n  odd: {{says: "Odd {SCRIPT}", again: roll == 5}}\n'
    page.get_by_role("link", name="Add an edition").click()
    page.locator("#files-file").set_input_files(file("<script>.yaml", rule.replace("roll", "rol")))
    expect(page.locator("#files-problem")).to_contain_text("<script>.yaml:5:")
    page.locator("#files-file").set_input_files(file("<script>.yaml", rule))
    expect(page.locator("#files-list")).to_contain_text("<script>.yaml")
    button(page.locator("#proof-task"), "Cancel").click()
    expect(page.locator("#caveats")).to_have_text(SCRIPT)
    page.get_by_role("link", name="See the rules").click()
    expect(page.locator("#rules-sheet li", has_text=SCRIPT)).to_have_count(1)

    page.get_by_role("link", name="Check a draft").click()
    page.locator("#draft-file").set_input_files(
        file("<script>.txt", f"Each player has five pegs.\n\nSee {SCRIPT}")
    )
    expect_verdict(page, "1 sentence to correct")
    expect(page.locator("#draft-name")).to_have_text("<script>.txt")
    expect(page.locator("#draft-marked")).to_contain_text(SCRIPT)
    expect(page.locator("#omitted")).to_contain_text(SCRIPT)
    assert page.locator("main script, main img").count() == 0
    assert page.evaluate("window.ran") is None
    report = downloaded(page, button(page, "Report").click)[1]
    assert (report.count("<script>"), "Check of &lt;script&gt;.txt" in report) == (1, True)
