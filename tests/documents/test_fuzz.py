"""Whatever the bytes: a sound document or a located error."""

import io
import zipfile
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from pegproof.documents import parse_document
from pegproof.errors import InputError

pytestmark = pytest.mark.fuzz
unhurried = settings(deadline=None, suppress_health_check=[HealthCheck.too_slow])

WORDS = "Pop|a 6|Home|the peg|e.g.|No.|.|. |?|!|:|,| | |\n|\n|\n\n|\t|    |\xa0|\xad|ﬁ|“|\r|\x0c|\u2028|• |²"
MARKDOWN = "# |- |1. |6.|> |*|**|_|~~|`|```|[|]|](a)|![|[a]: b|\\|&amp;|&#0;|---|===|<a@b.c>|[x] "
HTML = '<|>|</|<!--|-->|<![|<?|&|&#|&#10;|&#xD800;|<a b="|<br>|<br/>|<hr>|;base64,'
ELEMENTS = ["p", "li", "ul", "h2", "b", "s", "div", "table", "tr", "td", "th", "caption", "pre", "script"]
PIECES = [
    *f"{WORDS}|{MARKDOWN}|{HTML}".split("|"),
    *["|", "\n|-|-|\n", "<table><tr><td>"],
    *(f"<{end}{name}>" for name in ELEMENTS for end in ("", "/")),
]
prose = st.lists(
    st.sampled_from(PIECES) | st.sampled_from(WORDS.split("|")) | st.text(max_size=3), max_size=40
)
edits = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 8), st.binary(max_size=4)), max_size=4)


def check(data, name):
    try:
        document = parse_document(data, name)
    except InputError as error:
        assert [problem.where.file for problem in error.problems] == [name]
        return
    for sentence in document.sentences:
        assert sentence.text == " ".join(sentence.text.split()) != ""
        assert 0 <= sentence.start < sentence.end <= len(document.text)
        assert sentence.line >= 1
        if document.format != "html":
            assert sentence.line == document.text.count("\n", 0, sentence.start) + 1
    assert all(first.end <= second.start for first, second in pairwise(document.sentences))
    if document.format not in ("text", "markdown"):
        again = parse_document(document.text.encode(), "again.md")
        assert [(s.text, s.headings) for s in again.sentences] == [
            (s.text, s.headings) for s in document.sentences
        ]


def spoiled(data, changes):
    for place, removed, added in changes:
        at = int(place * len(data))
        data = data[:at] + added + data[at + removed :]
    return data


@pytest.mark.slow
@seed(1)
@unhurried
@given(
    st.sampled_from([b"", b"%PDF-1.7\n", b"PK\3\4", b"\xff\xfe"]), st.binary(), st.sampled_from(["-", "a.md"])
)
def test_any_bytes(start, data, name):
    check(start + data, name)


@pytest.mark.parametrize("name", ["-", "a.md", "a.html"])
@seed(2)
@unhurried
@given(prose)
def test_any_markup(name, pieces):
    check("".join(pieces).encode(), name)


@seed(3)
@unhurried
@given(edits, edits)
def test_a_spoiled_pdf(make_pdf, inside, outside):
    page = (
        b"BT /F 20 Tf 72 700 Td (Rules) Tj /F 10 Tf 0 -30 Td (Pop once and) Tj 0 -12 Td (move.) Tj ET /X Do"
    )
    check(spoiled(make_pdf(spoiled(page, inside)), outside), "a.pdf")


@pytest.fixture(scope="module")
def word_parts(make_docx):
    table = "<w:tbl><w:tr><w:tc><w:p><w:r><w:t>Six</w:t></w:r></w:p></w:tc></w:tr></w:tbl>"
    with zipfile.ZipFile(
        io.BytesIO(make_docx(("Rules", "Title"), ("WORDS", "List Bullet"), table))
    ) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


@seed(4)
@unhurried
@given(prose, edits, edits)
def test_a_spoiled_word_file(word_parts, pieces, inside, outside):
    words = "".join(pieces).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").encode()
    main = spoiled(word_parts["word/document.xml"].replace(b"WORDS", words), inside)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path, content in {**word_parts, "word/document.xml": main}.items():
            archive.writestr(path, content)
    check(spoiled(file.getvalue(), outside), "a.docx")
