"""HTML, Word and PDF."""

import io
import subprocess
import sys

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from pypdf import PdfWriter

from pegproof.documents import parse_document


def outline(data, name):
    """Also checks that the extracted text gives the same again."""
    document = parse_document(data, name)
    again = [parse_document(document.text.encode(), other) for other in ("again.md", "again.txt", "-")]
    found = [[(s.text, s.kind, s.headings, s.start, s.end) for s in d.sentences] for d in (document, *again)]
    assert found[1:] == found[:1] * 3
    return [entry[:3] for entry in found[0]]


def texts(data, name):
    return [entry[0] for entry in outline(data, name)]


PAGE = b"""<!doctype html>
<html><head><title>No.</title><style>p { content: "No." }
</style><script>if (a < b) write("<p>No.")</script></head>
<body><nav><a href="/">No.</a></nav><!-- No.
--><h1>Trouble</h1>
<p
  class="lead">Pop <b>once</b>, on a 2*3 [board]. Then
move &amp; <del>no </del>wait.

It&rsquo;s o<i>ver</i>.
<h2>Mix-ups</h2>
<ul><li>Sharing a roll
<li><p>Going back.</ul>
<pre>No.
No.</pre><table><tr><th>Myth<th>Fact
<tr><td>Start is safe<td>It is not.</table>
"""


@pytest.mark.parametrize("name", ["page.html", "-", "page.txt"])
def test_a_page(name):
    inner = ("Trouble", "Mix-ups")
    assert outline(PAGE, name) == [
        ("Trouble", "heading", ()),
        ("Pop once, on a 2*3 [board].", "prose", ("Trouble",)),
        ("Then move & wait.", "prose", ("Trouble",)),
        ("It's over.", "prose", ("Trouble",)),
        ("Mix-ups", "heading", ("Trouble",)),
        ("Sharing a roll", "item", inner),
        ("Going back.", "item", inner),
        ("Myth", "heading", inner),
        ("Fact", "heading", inner),
        ("Start is safe", "item", (*inner, "Myth")),
        ("It is not.", "item", (*inner, "Fact")),
    ]
    assert [s.line for s in parse_document(PAGE, name).sentences] == [5, 7, 7, 10, 11, 12, 13, 15, 15, 16, 16]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<p>Pop once.<br>Move once<br><br>Bump.</p>", ["Pop once.", "Move once", "Bump."]),
        ("<table><tr><td><h2>Rules</h2><p>Pop.</p></td></tr></table>", ["Rules", "Pop."]),
        ("<table>Loose.<tr><td>Cell.</td></tr></table>", ["Loose.", "Cell."]),
        ("<p>A &# b &#x; c &#12a < d.</p><p>Next.</p>", ["A &# b &#x; c &#12a < d.", "Next."]),
        ("<p># Not a heading.</p><p>&lt;b&gt;Text&lt;/b&gt;.</p>", ["# Not a heading.", "<b>Text</b>."]),
        ("<p>Pop." * 300, ["Pop."] * 300),
    ],
    ids=["breaks", "frame", "stray text", "stray signs", "markup as text", "unclosed"],
)
def test_awkward_pages(source, expected):
    assert texts(source.encode(), "-") == expected


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def test_a_word_file(make_docx):
    def cells(*words, look=""):
        return "<w:tr>" + "".join(f"<w:tc><w:p>{run(word, look)}</w:p></w:tc>" for word in words) + "</w:tr>"

    data = make_docx(
        ("Trouble", "Title"),
        ("Turns", "Heading 1"),
        ("Pop once. Then move.", "List Number"),
        f"<w:p>{run('Enter on a ')}<w:del>{run('1')}</w:del><w:ins>{run('6')}</w:ins>"
        f"{run(' no', '<w:vanish/>')}<w:hyperlink>{run(' only.')}</w:hyperlink></w:p>",
        f"<w:p>{run('Mix-ups', '<w:b/>')}</w:p>",
        f"<w:tbl>{cells('Myth', look='<w:b/>')}{cells('Start is safe.')}</w:tbl>",
        ("Ending", "Heading 1"),
        f"<w:p><w:r><w:pict><w:txbxContent><w:p>{run('Boxed.')}</w:p></w:txbxContent></w:pict></w:r></w:p>",
    )
    turns = ("Trouble", "Turns")
    assert outline(data, "sheet.docx") == [
        ("Trouble", "heading", ()),
        ("Turns", "heading", ("Trouble",)),
        ("Pop once.", "item", turns),
        ("Then move.", "item", turns),
        ("Enter on a 6 only.", "prose", turns),
        ("Mix-ups", "heading", turns),
        ("Myth", "heading", (*turns, "Mix-ups")),
        ("Start is safe.", "item", (*turns, "Mix-ups", "Myth")),
        ("Ending", "heading", ("Trouble",)),
        ("Boxed.", "prose", ("Trouble", "Ending")),
    ]
    assert parse_document(data, "-").format == "docx"


def test_a_pdf(make_pdf):
    first = [(8, "Sheet 4658"), None, (20, "Trouble"), None, (14, "Turns")]
    first += [(10, "A peg that’s landed on by an opponent goes back"), (10, "Home. Pop once, and then move")]
    second = [(8, "Sheet 4658"), None, (10, "one peg."), None, (10, "• Count every space."), (10, "• Bump.")]
    data = make_pdf([*first, None, (8, "1")], [*second, None, (8, "Page 2 of 3")], b"")
    turns = ("Trouble", "Turns")
    assert outline(data, "sheet.pdf") == [
        ("Sheet 4658", "prose", ()),
        ("Trouble", "heading", ()),
        ("Turns", "heading", ("Trouble",)),
        ("A peg that's landed on by an opponent goes back Home.", "prose", turns),
        ("Pop once, and then move one peg.", "prose", turns),
        ("Count every space.", "item", turns),
        ("Bump.", "item", turns),
        ("(Page 3 has no text to read.)", "prose", turns),
    ]


def test_text_in_a_pdf_form_is_read_once(make_pdf):
    assert texts(make_pdf(b"/X Do", form=b"BT /F 10 Tf (Pop once.) Tj ET"), "-") == ["Pop once."]


def test_a_pdf_that_only_forbids_editing_is_read(make_pdf):
    writer, file = PdfWriter(clone_from=io.BytesIO(make_pdf([(10, "Pop once.")]))), io.BytesIO()
    writer.encrypt("", "owner")
    writer.write(file)
    assert texts(file.getvalue(), "sheet.pdf") == ["Pop once."]


def test_plain_text_loads_no_format_library():
    program = (
        "import sys; from pegproof.documents import parse_document; parse_document(b'Pop.', '-');"
        "print({'markdown_it', 'bs4', 'docx', 'pypdf', 'pypdfium2'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


def test_a_table_and_a_nested_list_keep_their_context(make_docx):
    def row(*words):
        return "<w:tr>" + "".join(f"<w:tc><w:p>{run(word)}</w:p></w:tc>" for word in words) + "</w:tr>"

    items = ("On a 6:", "List Bullet"), ("pop again.", "List Bullet 2")
    word = make_docx(f"<w:tbl>{row('Roll', 'Result')}{row('5', 'Wait.')}</w:tbl>", *items)
    page = b"<table><tr><td>Roll<td>Result<tr><td>5<td><p>Wait.</table>"
    page += b"<ul><li>On a 6:<ul><li>pop again.</ul></ul>"
    for data in (word, page):
        *_, cell, _, item = parse_document(data, "-").sentences
        assert (cell.row, cell.columns, item.lead_in) == (("5", "Wait."), ("Roll", "Result"), "On a 6:")


def test_all_of_a_word_file_is_read_and_placed(sample):
    assert [(s.text, s.place) for s in parse_document(sample("libreoffice.docx"), "-").sentences] == [
        ("Club night handout", "in the header"),
        ("Setting up", "heading “Setting up”"),
        ("Each player has five pegs.", "under “Setting up”, list item 1"),
        ("The track has 32 spaces.", "under “Setting up”, list item 2"),
        ("Find a table.", "under “Setting up”, list item 3"),
        ("Playing", "heading “Playing”"),
        ("A 6 gives another pop.", "under “Playing”, paragraph 1"),
        ("A 1 brings a peg out of Home.", "under “Playing”, paragraph 1"),
        ("You must sing when you bump a peg.", "under “Playing”, paragraph 1"),
        ("Enjoy the evening.", "under “Playing”, paragraph 2"),
        ("Pegs move counterclockwise.", "under “Playing”, paragraph 3"),
        ("The game is for 2 to 6 players.", "in the notes"),
        ("Play passes to the right.", "in the footer"),
    ]
    assert outline(sample("libreoffice.docx"), "-")[-1][2] == ()


def test_equations_and_deleted_marks_and_rows(make_docx):
    def maths(tag, *parts):
        return f"<m:{tag}>{''.join(p if '<' in p else f'<m:r><m:t>{p}</m:t></m:r>' for p in parts)}</m:{tag}>"

    chance = maths("oMath", maths("f", maths("num", "1"), maths("den", "n+2")))
    data = make_docx(
        f"<w:p>{run('You need a ')}{maths('oMath', '6')}{run(', a chance of ')}{chance}{run('.')}</w:p>",
        f"<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('Start is ')}</w:p><w:p>{run('Not safe.')}</w:p>",
        f"<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc><w:p>{run('No.')}</w:p></w:tc></w:tr></w:tbl>",
        "<w:altChunk/>",
    )
    expected = ["You need a 6, a chance of 1/(n+2).", "Start is Not safe."]
    assert texts(data, "-") == [*expected, "(A file embedded here was not read.)"]


def test_text_that_a_style_hides_is_not_read():
    document, file = docx.Document(), io.BytesIO()
    document.styles.add_style("Secret", WD_STYLE_TYPE.PARAGRAPH).font.hidden = True
    document.styles.add_style("Aside", WD_STYLE_TYPE.PARAGRAPH).base_style = document.styles["Secret"]
    document.add_paragraph("No.", "Aside").add_run("Yes.").font.hidden = False
    document.save(file)
    assert texts(file.getvalue(), "-") == ["Yes."]


def test_numbered_headings_are_not_running_heads(sample):
    found = parse_document(sample("steps.pdf"), "-").sentences
    assert [(s.text, s.place) for s in found if s.kind == "heading"] == [
        (f"Step {n}", f"page {n}") for n in "123"
    ]


def test_a_running_foot_comes_once_and_last(sample):
    found = outline(sample("footer.pdf"), "-")
    assert found[0][0].startswith("Trouble Rules")
    assert [entry for entry in found if "Monthly" in entry[0]] == found[-1:]
    assert found[-1][2] == ()


def test_footnote_marks_in_a_pdf_are_not_words(sample):
    assert "The track has 32 spaces." in texts(sample("libreoffice.pdf"), "-")


def test_a_pdf_with_aes_and_no_password_is_read(sample):
    assert texts(sample("aes.pdf"), "-") == ["A 6 gives another pop."]


@pytest.mark.parametrize("declared", ["iso-8859-1", "utf-8", "utf-16", "nonsense"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_wrong_declaration_does_not_garble_a_page(declared, encoding):
    page = f'<meta charset="{declared}"><p>It’s the café game.</p>'
    assert texts(page.encode(encoding), "a.html") == ["It's the café game."]


def test_raised_text_stays_on_its_line(make_pdf):
    page = (
        b"BT /F 10 Tf 72 700 Td (The 1) Tj ET BT /F 7 Tf 97.6 705 Td (st) Tj ET "
        b"BT /F 10 Tf 103 700 Td ( peg wins.) Tj ET BT /F 7 Tf 151 705 Td (12) Tj ET "
        b"BT /F 10 Tf 159 700 Td ( Stop.) Tj ET"
    )
    assert texts(make_pdf(page), "-") == ["The 1st peg wins.", "Stop."]


def test_a_number_above_a_running_foot_is_no_page_number(make_pdf):
    pages = ([(10, f"Count {n}."), None, (10, f"{n + 2}"), None, (8, f"Our guide {n}/2")] for n in (1, 2))
    assert " ".join(texts(make_pdf(*pages), "-")) == "Count 1. 3 Count 2. 4 Our guide 1/2"
