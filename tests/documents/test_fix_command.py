"""`sheet --fix`, and the names that it and the other outputs refuse."""

import io
import sys

import pytest

DRAFT = b"Each player has **five** pegs.\r\n\r\nThe track has 32 spaces.\r\n\r\n"
DRAFT += b"The game is for 2 to 6 players. Enjoy!\r\n"


@pytest.fixture
def folder(tmp_path, monkeypatch, sample):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.md").write_bytes(DRAFT)
    (tmp_path / "a.docx").write_bytes(sample("libreoffice.docx"))
    (tmp_path / "link.md").hardlink_to(tmp_path / "a.md")
    return tmp_path


@pytest.mark.slow
def test_the_editor_accepts_rewords_keeps_and_deletes(command, folder, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(DRAFT)))
    choices = ["--keep", "3", "--write", "5.2=", "--write", "1=Each player has four pegs."]
    ran = command("sheet", "-", "--rules", "classic", "--fix", "b.md", *choices)
    assert ran.status == 1
    assert "3 corrections. Still wrong: line 3. Your own words" in " ".join(ran.err.split())
    expected = DRAFT.replace(b"five", b"four").replace(b"to 6", b"to 4").replace(b" Enjoy!", b"")
    assert (folder / "b.md").read_bytes() == expected


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("a.md --fix a.md --force", "a sheet being checked"),
        ("a.md --fix link.md --force", "a sheet being checked"),
        ("a.md --fix b.docx", "promises a Word document, but the file will be Markdown"),
        ("a.docx --fix b.txt", "end the name in .docx"),
        ("a.docx --fix b.docm", "end the name in .docx"),
        ("a.docx --fix a.md", "already exists"),
        ("a.md --note n.DOCX", "end the name in .md"),
        ("a.md --html n.pdf", "end the name in .html"),
        ("a.md --fix b.md --note b.md", "a file each"),
        ("a.md a.docx --fix b.md", "one FILE"),
        ("a.md --keep 1", "go with it"),
        ("a.md --fix -", "name of a file"),
        ("a.md --fix b.md --write 1", "LINE=WORDS"),
        ("a.md --fix b.md --write 1=Go. --keep 1", "twice"),
    ],
)
def test_refusals_write_nothing(command, folder, arguments, cause):
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    ran = command("sheet", *arguments.split())
    assert ran.status == 2 and cause in " ".join(ran.err.split())
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == before
