"""The sheet for players, in a real browser."""

import io
from pathlib import Path

import pypdf
import pytest

import pegproof


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["classic", "sorry", "parcheesi"])
def test_a_card_prints_on_one_page(tab, edition):
    tab.set_content(pegproof.publish(edition, card=True).data.decode())
    for paper in ("A4", "Letter"):
        assert len(pypdf.PdfReader(io.BytesIO(tab.pdf(format=paper))).pages) == 1


@pytest.mark.slow
def test_a_sheet_is_accessible_and_fits_a_phone(tab, tmp_path, assert_accessible):
    (tmp_path / "sheet.html").write_bytes(pegproof.publish("sorry").data)
    tab.goto((tmp_path / "sheet.html").as_uri())
    assert_accessible(tab)


@pytest.mark.slow
def test_the_page_downloads_what_the_command_writes(page):
    page.get_by_text("See the rules").first.click()
    page.get_by_label("Format").select_option("md")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the card").click()
    assert download.value.suggested_filename == "classic-card.md"
    assert Path(download.value.path()).read_bytes() == pegproof.publish("classic", "md", card=True).data
