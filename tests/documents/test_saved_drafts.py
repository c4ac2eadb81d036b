"""Drafts as blogs, Google Docs and Word save them."""

import io
import subprocess
import sys
from pathlib import Path

import docx
import pytest
from pypdf import PdfReader, PdfWriter, Transformation

from outside_tools import need
from pegproof import Correction, InputError, corrections_between, parse_document

CASES = Path(__file__).parents[1] / "cases" / "sheets"
SAMPLE_PDFS = sorted(path.name for path in Path(__file__).with_name("files").glob("*.pdf"))


def texts(source, name="a.html"):
    data = source.encode() if isinstance(source, str) else source
    return [sentence.text for sentence in parse_document(data, name).sentences]


@pytest.fixture
def fixed(command, tmp_path):
    """What `--fix` writes for a case."""

    def run(name):
        command(
            "sheet", str(CASES / name), "--rules", "classic", "--jobs", "1", "--fix", str(tmp_path / name)
        )
        return (tmp_path / name).read_bytes()

    return run


@pytest.mark.slow
def test_a_wordpress_post_keeps_its_paragraphs_and_shortcodes(fixed):
    data = (CASES / "wordpress-classic.html").read_bytes()
    assert texts(data)[3:] == [
        "The board",
        "A peg leaves Home on a 1 or a 6",
        "If you pop a 6, you pop again",
        "Play passes to the right",
    ]
    expected = data.replace(b"five", b"four").replace(b"1 or a ", b"").replace(b"right", b"left")
    assert fixed("wordpress-classic.html") == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<b>Go</b> on.\n\npop once\n\n<p>Move\n\nonce.</p>", ["Go on.", "pop once", "Move once."]),
        ("<blockquote>Pop once\n\nMove once</blockquote>", ["Pop once", "Move once"]),
        ("<i>Pop</i> once\nMove once", ["Pop once", "Move once"]),
        ("<html><body>Pop\n\nonce.", ["Pop once."]),
        ('<p>Take [mark c="x"]five[/mark] pegs [sic].[gallery ids="1,2"]</p>', ["Take five pegs [sic]."]),
        ("<p>Pop once[caption]A die[/caption]Move once</p>", ["Pop once", "A die", "Move once"]),
    ],
)
def test_line_ends_and_shortcodes_of_a_post(source, expected):
    assert texts(source) == expected


@pytest.mark.slow
def test_a_google_doc_is_read_and_corrected_without_what_is_struck_out_or_a_comment(fixed):
    data = (CASES / "google-docs.html").read_bytes()
    assert [text for text in texts(data) if "track" in text or "[" in text] == ["The track has 28 spaces."]
    expected = data.replace(b"five", b"four").replace(b"1 or a ", b"").replace(b"the right", b"the left")
    assert fixed("google-docs.html") == expected


@pytest.mark.parametrize(
    ("style", "attributes", "is_read"),
    [
        ("", "hidden", False),
        ("", "HIDDEN=''", False),
        ("", 'style="color: red; DISPLAY: none"', False),
        ("", "style='text-decoration: underline line-through'", False),
        ("", "style='mso-element:comment-list'", False),
        ("/* } */ .a, span.b { text-decoration-line: line-through }", 'class="c b"', False),
        ("#a { visibility: hidden }", "id=a", False),
        ("", 'title="hidden" aria-hidden="true"', True),
        ("", 'hidden="until-found"', True),
        ("div.a, .b .a { display: none }", "class=a", True),
        ("@media print { .a { display: none } }", "class=a", True),
        (".a { display: none } .a.open { display: block }", "class=a", True),
        (".a { display: none }", 'class=a style="display: inline"', True),
    ],
)
def test_hidden_text_is_not_read(style, attributes, is_read):
    page = f"<style>{style}</style><p>Pop <span {attributes}>not <b>even</b> </span>once.</p>"
    assert texts(page) == ["Pop not even once." if is_read else "Pop once."]
    if not style:
        assert texts(page.partition("<p>")[2].removesuffix("</p>"), "a.md") == texts(page)


def test_a_file_in_two_encodings_is_refused():
    with pytest.raises(InputError, match=r"a\.txt:2: this file mixes UTF-8 with Windows-1252"):
        parse_document((CASES / "one-bad-byte.txt").read_bytes(), "a.txt")


@pytest.mark.parametrize(
    ("encoding", "named"),
    [("utf-8", ""), ("utf-8-sig", ""), ("cp1252", "Windows-1252"), ("utf-16", "UTF-16")],
)
def test_an_encoding_is_named_unless_it_is_utf_8(encoding, named):
    document = parse_document("You don’t pop again in the café.".encode(encoding), "a.txt")
    assert document.remarks == ((f"The file is not UTF-8, and was read as {named}.",) if named else ())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_the_copy_of_a_private_draft_is_private_and_its_encoding_is_told(command, tmp_path):
    draft, copy = tmp_path / "a.txt", tmp_path / "b.txt"
    draft.write_bytes("That’s all.".encode("cp1252"))
    draft.chmod(0o600)
    ran = command("sheet", str(draft), "--rules", "classic", "--fix", str(copy))
    assert copy.stat().st_mode & 0o777 == 0o600
    assert "read as Windows-1252" in " ".join(ran.out.split())


@pytest.mark.slow
@pytest.mark.parametrize("name", ["bound-control.docx", "simple-field.docx"])
def test_words_that_word_would_write_again_get_a_comment_and_no_change(fixed, mend, name):
    data = (CASES / name).read_bytes()
    index, sentence = next(
        found for found in enumerate(parse_document(data, name).sentences) if found[1].pinned
    )
    for copy, said in ((fixed(name), "not yet corrected"), (mend(data, name, (index, "Go.")), "Write: Go.")):
        assert sentence.text in texts(copy, name)
        assert any(said in comment.text for comment in docx.Document(io.BytesIO(copy)).comments)


@pytest.mark.parametrize("gap", [" ", "\n\n"])
@pytest.mark.parametrize(
    "words",
    [
        "Sixes count. Move one peg.",
        "Pop once. Sixes count.",
        "Wait. Sixes count twice.",
        "Sixes count. Sing.",
    ],
)
def test_a_sentence_that_became_two_keeps_both_halves(gap, words):
    old, new = (
        parse_document(gap.join(["Pop once.", middle, "Move one peg."]).encode(), "a.md")
        for middle in ("Sixes count twice or so.", words)
    )
    assert corrections_between(old, new) == (Correction(1, words),)


PLAIN_PDF = [
    "This is a game for the whole family, and it is quickly learnt.",
    "Each player has five pegs.",
    "Play passes to the left.",
    "The track has 32 spaces.",
]


@pytest.mark.parametrize("name", ["rotated.pdf", "cropped.pdf", "xref-stream.pdf"])
def test_a_pdf_reads_as_it_is_shown_and_its_copy_is_sound(mend, name):
    data = (CASES / name).read_bytes()
    mended = mend(data, name, (1, "Each player has four pegs."))
    assert texts(data, name) == texts(mended, name) == PLAIN_PDF
    (note,) = PdfReader(io.BytesIO(mended), strict=True).pages[0].annotations
    assert note.get_object()["/AP"]["/N"].get_data().count(b" re") == 2, "one box for each of its lines"


@pytest.mark.parametrize(("angle", "shift"), [(90, (792, 0)), (180, (612, 792)), (270, (0, 612))])
def test_a_page_may_be_drawn_at_any_quarter_turn(angle, shift):
    writer, file = PdfWriter(clone_from=CASES / "xref-stream.pdf"), io.BytesIO()
    page = writer.pages[0]
    page.add_transformation(Transformation().rotate(angle).translate(*shift))
    page.mediabox.upper_right = (612, 792) if angle == 180 else (792, 612)
    page.rotation = angle
    writer.write(file)
    assert texts(file.getvalue(), "a.pdf") == PLAIN_PDF


@pytest.mark.parametrize("name", ["null-picture.docx", "bookmark-link.docx"])
def test_a_link_to_no_part_is_no_damage(mend, name):
    assert texts(mend((CASES / name).read_bytes(), name, (0, "Go.")), name)[0] == "Go."


@pytest.mark.parametrize("name", ["rotated.pdf", "cropped.pdf", "xref-stream.pdf", "made.pdf", *SAMPLE_PDFS])
def test_qpdf_finds_nothing_wrong_with_a_corrected_pdf(mend, make_pdf, sample, tmp_path, name):
    need(program="qpdf")
    if name == "made.pdf":
        data = make_pdf([(10, "Pop a 6.")], [(10, "Go round.")])
    else:
        data = sample(name) if name in SAMPLE_PDFS else (CASES / name).read_bytes()
    changes = (0, "Café (one) \\ two."), Correction(0, "And more.", adds=True)
    once = mend(data, name, *changes)
    for number, copy in enumerate([once, mend(once, name, *changes), mend(data, name)]):
        (path := tmp_path / f"{number}.pdf").write_bytes(copy)
        checked = subprocess.run(["qpdf", "--check", path], capture_output=True, text=True)
        assert (checked.returncode, checked.stderr) == (0, "")


@pytest.mark.parametrize("name", ["saved.odt", "saved.rtf"])
def test_what_libreoffice_saves_is_read_as_it_is_shown(sample, mend, name):
    """Each also has a struck-out word, a hidden word and a reviewer's comment."""
    sentences = parse_document(sample(name), "-").sentences
    assert [sentence.text for sentence in sentences] == [
        *("Setting up", "Each player has five pegs.", 'It\'s "fun" at the café.'),
        *("You win when:", "all your pegs are in Finish", "Roll", "Effect", "6", "Pop again."),
        *("The track has 32 spaces.", "Play passes to the left."),
    ]
    assert (sentences[1].place, sentences[4].kind) == ("under “Setting up”, paragraph 1", "item")
    assert sentences[8].row == ("6", "Pop again.")
    with pytest.raises(InputError, match="read but not written"):
        mend(sample(name), name, (0, "Go."))


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (r"Pop a {\deleted 5}{\revised 6}.", ["Pop a 6."]),
        (r"Pop a \strike 5\strike0 6.", ["Pop a 6."]),
        (r"Pop.{\*\footnote\pard A 6 enters.} Move.", ["Pop.", "Move.", "A 6 enters."]),
        (r'See {\field{\*\fldinst{HYPERLINK "a"}}{\fldrslt {the rules}}}. Pop.', ["See the rules.", "Pop."]),
        (r"Pop.{\pict\bin3 }}}} Move.", ["Pop.", "Move."]),
        ("Caf\\'e9 \\u-10180?\\u-8270? here.\\\nPop.", ["Café 🎲 here.", "Pop."]),
    ],
)
def test_rich_text_as_other_programs_write_it(body, expected):
    assert texts(rf"{{\rtf1\ansi {body}}}", "a.rtf") == expected
