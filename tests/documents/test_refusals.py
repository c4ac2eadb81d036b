"""Files that cannot be read, and files past a limit."""

import io
import zipfile

import pytest
from pypdf import PdfWriter

from pegproof import limits
from pegproof.documents import parse_document, read_document
from pegproof.errors import InputError

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(64)


def refusal(data, name):
    with pytest.raises(InputError) as caught:
        parse_document(data, name)
    assert caught.value.problems[0].where.file == name
    return str(caught.value)


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in members.items():
            archive.writestr(path, content)
    return file.getvalue()


CASES = {
    "old.doc": (lambda: OLD_OFFICE, "old Word .doc"),
    "locked.docx": (lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "is encrypted"),
    "cut.rtf": (lambda: b"{\\rtf1 Pop.", "Rich Text file is damaged"),
    "deep.rtf": (lambda: b"{\\rtf1" + b"{" * 500, "the nesting is past the limit"),
    "long.rtf": (lambda: b"{\\rtf1 " + b"a" * limits.HTML_CHARACTERS + b"}", "characters of text and markup"),
    "cut.odt": (
        lambda: b"PK\3\4" + bytes(26) + b"mimetypeapplication/vnd.oasis.opendocument.text",
        "damaged",
    ),
    "photo.png": (lambda: b"\x89PNG\r\n\x1a\n\0\0", "picture and has no text"),
    "program": (lambda: b"\x7fELF\2\1\1\0\0\0", "not a text file"),
    "noise.txt": (lambda: bytes(range(1, 100)), "not a text file"),
    "empty.pdf": (lambda: b"", "not a PDF"),
    "text.docx": (lambda: b"Pop.", "not a Word file"),
    "cut.pdf": (lambda: b"%PDF-1.4\n1 0 obj", "PDF is damaged"),
    "cut.docx": (lambda: b"PK\3\4abc", "Word file is damaged"),
    "open.odt": (lambda: zipped({"content.xml": ""}), "not a Word file"),
    "big.txt": (lambda: b"a" * (limits.DOCUMENT_BYTES + 1), "limit of 20,000,000 bytes"),
    "long.txt": (lambda: b"a" * (limits.DOCUMENT_CHARACTERS + 1), "limit of 300,000 characters"),
    "tall.md": (lambda: b"a\n" * (limits.DOCUMENT_LINES + 1), "limit of 12,000 lines"),
    "endless.txt": (lambda: b"Pop.\n\n" + b"and on " * 500, "endless.txt:3: this sentence is past the limit"),
    "deep.md": (lambda: b"Pop.\n\n" + b">" * 500 + b" Pop.", "deep.md:3: the nesting is past the limit"),
    "deep.html": (lambda: b"\n" + b"<div>" * 500, "deep.html:2: the nesting is past the limit"),
    "busy.html": (lambda: b"<br>" * (limits.HTML_TAGS + 1), "tags and entities"),
    "wide.html": (lambda: b"<p " + b"a" * limits.HTML_CHARACTERS + b">", "characters of HTML"),
    "cells.md": (lambda: b"|a|\n|-|\n" + b"|" * limits.MARKDOWN_CELLS, "table cells"),
    "bomb.docx": (lambda: zipped({"word/a": bytes(limits.DOCUMENT_UNZIPPED_BYTES + 1)}), "the unzipped file"),
    "nodes.docx": (lambda: zipped({"word/a.xml": "<" * (limits.WORD_NODES + 1)}), "tags and attributes"),
    "parts.docx": (lambda: zipped({f"word/{n}": "" for n in range(limits.WORD_PARTS + 1)}), "2,000 parts"),
}


@pytest.mark.parametrize("name", CASES)
def test_the_message_names_the_cause(name):
    make, cause = CASES[name]
    assert cause in refusal(make(), name)


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"none\.md: cannot read it"):
        read_document(tmp_path / "none.md")


def test_a_scan_has_no_text(make_pdf):
    scan = b"q 612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID \x80 EI Q"
    assert "this PDF has no text" in refusal(make_pdf(scan, scan), "scan.pdf")


def test_a_pdf_with_a_password(make_pdf):
    writer, file = PdfWriter(clone_from=io.BytesIO(make_pdf([(10, "Pop.")]))), io.BytesIO()
    writer.encrypt("secret")
    writer.write(file)
    assert "this PDF is encrypted" in refusal(file.getvalue(), "locked.pdf")


def test_a_damaged_page_is_not_passed_over(make_pdf):
    data = bytearray(make_pdf([(10, "Pop once.")], [(10, "Move once.")]))
    data[data.rindex(b"\nendstream") - 20] ^= 0xFF
    assert "this PDF is damaged" in refusal(bytes(data), "sheet.pdf")


def test_pdf_limits(make_pdf):
    assert "limit of 200 pages" in refusal(make_pdf(*[b""] * 201), "many.pdf")
    assert "drawing instructions" in refusal(make_pdf(b" " * limits.PDF_CONTENT_BYTES), "bomb.pdf")
    assert "drawing instructions" in refusal(make_pdf(b"/X Do " * 1000, form=b" " * 10_000), "forms.pdf")
    assert "pieces of text" in refusal(make_pdf(b"(a) Tj " * 20_001), "crowded.pdf")
    assert "the nesting" in refusal(make_pdf(b"/X Do", form=b"/X Do"), "circle.pdf")


def test_deep_nesting_in_a_word_file(make_docx):
    assert "the nesting" in refusal(make_docx("<w:sdt>" * 150 + "</w:sdt>" * 150), "deep.docx")
