"""Text, Markdown and HTML come back byte for byte, outside the corrected sentences."""

import re

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from pegproof import Correction, InputError, corrections_between, fix_document, parse_document

LOOKS = {
    "a.txt": ["{}"],
    "a.md": ["{}", "{}", "**{}**", "*{}*", "_{}_", "[{}](http://a.b/c)", "[**{}**](d 'e')", "`{}`"],
    "a.html": ["{}", "{}", "<b>{}</b>", '<a href="?a&amp;b">{}</a>', "<i><b>{}</b></i>"],
}
BLOCKS = {
    "a.txt": ["{}\n\n", "- {}\n\n"],
    "a.md": ["{}\n\n", "- {}\n\n", "> {}\n\n", "| A | B |\n|-|-|\n| Six | {} |\n\n"],
    "a.html": ["<p>{}</p>\n", "<ul>\n <li>{}\n</ul>\n", "<table><tr><td>Six<td>{}</table><!-- x -->\n"],
}
ENCODINGS = [("", "utf-8"), ("", "cp1252"), ("", "utf-16-le")]
ENCODINGS += [("\ufeff", each) for each in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-be")]
words = st.lists(
    st.sampled_from(["peg", "6", "the", "café", "can’t", "Home,", "pop"]), min_size=1, max_size=3
)
new_words = st.lists(
    st.sampled_from(["peg", "6", "the", "café", "pop", "Home,", "2*3", "<b>", "[x]", "R&D;", "(it)"]),
    max_size=6,
)


def texts(data, name):
    return [each.text for each in parse_document(data, name).sentences]


@st.composite
def sheets(draw, name):
    """The source in parts, each with whether it is a sentence."""
    parts = [("<h1>Rules</h1>\n" if name == "a.html" else "Rules\n=====\n\n", False)]
    for block in draw(st.lists(st.sampled_from(BLOCKS[name]), min_size=1, max_size=3)):
        opening, closing = block.split("{}")
        wraps = [" ", " ", "  "] + ([] if "|" in block else ["\n> " if "> " in block else "\n  "])
        for number in range(draw(st.integers(1, 3))):
            phrases = draw(st.lists(st.tuples(st.sampled_from(LOOKS[name]), words), min_size=1, max_size=3))
            first, last = (draw(st.sampled_from(LOOKS[name])) for _ in range(2))
            body = "".join(f" {look.format(' '.join(phrase))}" for look, phrase in phrases)
            sentence = f"{first.format('Move it')}{body} a{draw(st.sampled_from(wraps))}{last.format('lot.')}"
            parts += [(" " if number else opening, False), (sentence, True)]
        parts.append((closing, False))
    return parts


@pytest.mark.slow
@pytest.mark.fuzz
@pytest.mark.parametrize("name", LOOKS)
@seed(5)
@given(st.data(), st.sampled_from(ENCODINGS), st.sampled_from(["\n", "\r\n", "\r"]))
def test_only_the_corrected_sentences_differ(mend, name, data, saved_as, newline):
    def encoded(text):
        return text.replace("\n", newline).encode(saved_as[1])

    parts = [(saved_as[0], False), *data.draw(sheets(name)), ("Olé, that is all.\n", False)]
    original = b"".join(encoded(text) for text, _ in parts)
    expected = texts(original, name)
    indices = iter([index for index, text in enumerate(expected) if text.startswith("Move")])
    corrections, pattern = [], b""
    for text, is_sentence in parts:
        index = next(indices) if is_sentence else None
        if is_sentence and data.draw(st.booleans()):
            middle = data.draw(new_words.filter(lambda new: name != "a.txt" or "<b>" not in new))
            expected[index] = " ".join([data.draw(st.sampled_from(["Move", "Then"])), *middle, "lot."])
            corrections.append((index, expected[index]))
            pattern += b".+?"
        else:
            pattern += re.escape(encoded(text))
    mended = mend(original, name, *corrections)
    assert re.fullmatch(pattern, mended, re.S)
    assert texts(mended, name) == expected
    gone = data.draw(
        st.sets(st.sampled_from([i for i, text in enumerate(expected) if text.endswith("lot.")]))
    )
    shorter = mend(mended, name, *((index, "") for index in gone))
    assert texts(shorter, name) == [text for index, text in enumerate(expected) if index not in gone]


@pytest.mark.parametrize(
    ("name", "source", "corrections", "expected"),
    [
        (
            "a.md",
            "Pop a **1** to [enter](u).\r\n",
            [(0, "Pop a 6 to enter.")],
            "Pop a **6** to [enter](u).\r\n",
        ),
        ("a.md", "It has [32 holes](u) now.", [(0, "It has 28.")], "It has [28](u)."),
        ("a.md", "Pop **not ever** twice.", [(0, "Pop ever twice.")], "Pop **ever** twice."),
        ("a.md", "Pop *never* twice.", [(0, "Pop twice.")], "Pop twice."),
        ("a.md", "Pop `a big six` now.", [(0, "Pop big now.")], "Pop `big` now."),
        ("a.md", "You [can](u) pop.", [(0, "You can never pop.")], "You [can](u) never pop."),
        ("a.md", "Pop ![a](b) twice[^1].", [(0, "Pop once.")], "Pop ![a](b) once[^1]."),
        ("a.md", "See <http://a.b> now.", [(0, "See Home now.")], "See Home now."),
        ("a.md", "**Pop once. Move** twice.", [(1, "")], "**Pop once.**"),
        ("a.md", "**Pop once. Move.** Go.", [(0, "")], "**Move.** Go."),
        ("a.md", "Six wins.", [(0, "6. That wins.")], "6\\. That wins."),
        ("a.md", "1. One.\r\n2. **Two.**\r\n3. Go.\r\n", [(1, "")], "1. One.\r\n3. Go.\r\n"),
        ("a.md", "One.\n\nTwo. Three.\n\nGo.\n", [(1, ""), (2, "")], "One.\n\nGo.\n"),
        ("a.txt", "It’s “five”… Go.", [(0, 'It\'s "six"...')], "It’s “six”… Go."),
        ("a.txt", "\x1b[1mPop 1.\x1b[0m\r\r\nGo.", [(0, "Roll 6.")], "\x1b[1mRoll 6.\x1b[0m\r\r\nGo."),
        ("a.txt", "Pop 1.", [(0, "Pop → 6.")], "Pop → 6."),
        (
            "a.html",
            "<p>It&rsquo;s&nbsp;<b>5</b>.",
            [(0, "It's 4 < 5 →.")],
            "<p>It&rsquo;s 4 &lt;&nbsp;<b>5</b> &#8594;.",
        ),
        (
            "a.html",
            "<ul>\n <li>One.</li>\n <li><i>Two.</i></li>\n</ul>",
            [(1, "")],
            "<ul>\n <li>One.</li>\n</ul>",
        ),
        (
            "a.html",
            "<p id=x>One.</p><table><tr><td>Two.</td></tr></table>",
            [(0, ""), (1, "")],
            "<p id=x></p><table><tr><td></td></tr></table>",
        ),
    ],
)
def test_markup_stays_with_its_words(mend, name, source, corrections, expected):
    assert mend(source.encode(), name, *corrections).decode() == expected


def test_a_page_keeps_its_declared_encoding(mend):
    page = '<meta charset="koi8-r"><p>Фишка needs a 1.</p>'
    assert texts(page.encode("koi8-r"), "a.html") == ["Фишка needs a 1."]
    mended = mend(page.encode("koi8-r"), "a.html", (0, "Фишка needs a 6."))
    assert mended == page.replace("a 1", "a 6").encode("koi8-r")


def test_words_that_the_encoding_lacks_are_refused(mend):
    with pytest.raises(InputError, match=r"a\.txt: its encoding, cp1252, has no '→'"):
        mend("It’s a 1.".encode("cp1252"), "a.txt", (0, "It's → 6."))


def test_the_report_must_be_about_these_bytes(check):
    with pytest.raises(InputError, match="about another text"):
        fix_document(b"Goodbye.", check("Hello."))
    with pytest.raises(InputError, match="no sentence 1"):
        fix_document(b"Hello.", check("Hello."), [Correction(1, "Go.")])


DRAFTS = {
    "a.md": "# Rules\r\n\r\nPop a 1. Move *on*.\r\n\r\n- Bump a peg.\r\n- Sing.\r\n\r\n"
    "|A|B|\r\n|-|-|\r\n|Six|Go.|\r\n",
    "a.html": "<h1>Rules</h1><p>Pop a 1. Move <i>on</i>.<ul><li>Bump a peg.<li>Sing.</li></ul>"
    "<table><tr><th>A<th>B<tr><td>Six<td>Go.</table>",
}
EDITED = (
    "Read on.\n\n# Rules\n\nFirst wait. Pop a 6. Move on.\n\n- Bump a peg.\n"
    "- Dance with joy. Bow.\n- Count.\n\n"
    "|A|B|\n|-|-|\n|Six|Stop.|\n\n## The end\n\nThat is all."
)


@pytest.mark.parametrize("name", [*DRAFTS, "a.docx"])
def test_what_the_editor_typed_is_carried_back(mend, make_docx, name):
    cells = "<w:tr>" + "<w:tc><w:p><w:r><w:rPr>{0}</w:rPr><w:t>{{}}</w:t></w:r></w:p></w:tc>" * 2 + "</w:tr>"
    table = f"<w:tbl>{cells.format('<w:b/>').format('A', 'B')}{cells.format('').format('Six', 'Go.')}</w:tbl>"
    items = [(words, "List Bullet") for words in ("Bump a peg.", "Sing.")]
    word = ("Rules", "Heading 1"), ("Pop a 1. Move on.",), *items, table
    data = DRAFTS[name].encode() if name in DRAFTS else make_docx(*word)
    edited = parse_document(EDITED.encode(), "a.md")
    mended = mend(data, name, *corrections_between(parse_document(data, name), edited))
    found = parse_document(mended, name)
    assert [(s.text, s.kind, s.row) for s in found.sentences] == [
        (s.text, s.kind, s.row) for s in edited.sentences
    ]
