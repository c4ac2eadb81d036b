"""Plain text and Markdown."""

import io
import sys
import textwrap

import pytest

from pegproof.documents import parse_document, read_document

COPIED = """\
Family games
A guide to Trouble
This is the café favourite in which four pegs race round a track, and it's over in half an hour or so.
Getting out
- Press the dome once. To bring a peg from Home to Start you need a 6. Then press the "Pop-O-Matic" again.
- Any other number moves a peg that is already on the track, e.g. four spaces for a 4, if it can move.
Things people get wrong
- Sharing one number between two of your pegs.
Is Start safe?
No. Sheet No. 4658 lets an opponent land on you there, and you go back to Home like anyone else would.
"""
MARKED = """\
# A guide to Trouble

## Getting out

Press the dome once, and then read off the number that is showing on the top face of the die.
A peg that is waiting to join the race goes from Home to Start only when that number is a 6.

1. Count the spaces, whether they're empty or not, and stop when you have counted to 6. Then wait.
2. Let the **next player** have a [turn](https://example.org/a.b) at the "Pop-O-Matic" in the café.

## Finishing

The first to finish wins.
"""


def read(text, name="sheet.txt"):
    return parse_document(text.encode(), name)


def texts(text, name="sheet.txt"):
    return [sentence.text for sentence in read(text, name).sentences]


def outline(document):
    return [(sentence.text, sentence.kind, sentence.headings) for sentence in document.sentences]


def test_text_copied_from_a_page():
    found = [(s.line, s.kind, s.block, s.text[:14], s.headings) for s in read(COPIED).sentences]
    assert found == [
        (1, "heading", 0, "Family games", ()),
        (2, "heading", 1, "A guide to Tro", ()),
        (3, "prose", 2, "This is the ca", ("A guide to Trouble",)),
        (4, "heading", 3, "Getting out", ()),
        (5, "item", 4, "Press the dome", ("Getting out",)),
        (5, "item", 4, "To bring a peg", ("Getting out",)),
        (5, "item", 4, "Then press the", ("Getting out",)),
        (6, "item", 5, "Any other numb", ("Getting out",)),
        (7, "heading", 6, "Things people ", ()),
        (8, "item", 7, "Sharing one nu", ("Things people get wrong",)),
        (9, "prose", 8, "Is Start safe?", ("Things people get wrong",)),
        (10, "prose", 9, "No.", ("Things people get wrong",)),
        (10, "prose", 9, "Sheet No. 4658", ("Things people get wrong",)),
    ]


def test_markdown_has_nested_headings_and_flowing_paragraphs():
    sentences = read(MARKED, "sheet.md").sentences
    assert [(s.line, s.kind, s.block, len(s.headings)) for s in sentences] == [
        (1, "heading", 0, 0),
        (3, "heading", 1, 1),
        (5, "prose", 2, 2),
        (6, "prose", 2, 2),
        (8, "item", 3, 2),
        (8, "item", 3, 2),
        (9, "item", 4, 2),
        (11, "heading", 5, 1),
        (13, "prose", 6, 2),
    ]
    assert sentences[-1].headings == ("A guide to Trouble", "Finishing")


SAVED = {
    "mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1252": lambda text: text.replace("'", "’").encode("cp1252"),
    "curly": lambda text: text.replace(' "', " “").replace('" ', "” ").encode(),
    "non-breaking": lambda text: text.replace(" ", "\xa0").encode(),
    "ligatures": lambda text: text.replace("fi", "ﬁ").replace("ff", "ﬀ").encode(),
    "soft hyphens": lambda text: text.replace("number", "num\xadber").encode(),
    "decomposed": lambda text: text.replace("é", "e\u0301").encode(),
    "coloured": lambda text: f"\x1b[32m{text}\x1b[0m".encode(),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", ["sheet.txt", "sheet.md", "-"])
@pytest.mark.parametrize("text", [COPIED, MARKED], ids=["copied", "marked"])
def test_however_it_was_saved(text, name, saved):
    assert outline(parse_document(SAVED[saved](text), name)) == outline(read(text))


@pytest.mark.slow
@pytest.mark.parametrize("indent", ["", "   "])
@pytest.mark.parametrize("name", ["sheet.txt", "sheet.md"])
@pytest.mark.parametrize("text", [COPIED, MARKED], ids=["copied", "marked"])
def test_hard_wraps_at_every_width(text, name, indent):
    for width in range(36, 111):
        lines = [
            textwrap.fill(line, width, subsequent_indent=indent if line[:1] in "-12" else "")
            for line in text.splitlines()
        ]
        assert outline(read("\n".join(lines), name)) == outline(read(text)), width


def test_a_title_on_top_hides_no_heading():
    assert [entry[:2] for entry in outline(read("# Notes\n\n" + COPIED))[1:]] == [
        entry[:2] for entry in outline(read(COPIED))
    ]


@pytest.mark.parametrize(
    "expected",
    [
        "Roll a 6.|Then move.",
        "roll a 6.|then move.",
        "Use a low number, e.g. 2, i.e. Two.|Stop.",
        "This is No. 4658 (see Fig. 2).|It has 3.5 stars.",
        "Must it be a 6?|No.|6 is only one way.",
        'Shout "Trouble!" and go on.|Sorry! is a cousin.',
        'He said "Pop."|(She did.)|Really?!|Yes...|Good.',
        "Sold in the U.S. by Hasbro Inc. since then.|Pegs, dice, etc.|Nothing else.",
        "It goes to player B.|Then J. Smith pops.",
        "Now for the double X.|Landing there helps.",
        "Pegs go Home.[1]|See example.org for more.",
    ],
)
def test_splitting(expected):
    assert texts(expected.replace("|", " ")) == expected.split("|")


@pytest.mark.parametrize("name", ["sheet.txt", "sheet.md"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Each player has six pegs", ["Each player has six pegs"]),
        ("1) Pop\n2) Move\n• Bump\n(a) Wait", ["Pop", "Move", "Bump", "Wait"]),
        ("- [x] Pop once.", ["Pop once."]),
        ("How many pegs?\n\n4.", ["How many pegs?", "4."]),
        ("Nothing happens on a\n1. Then pass.", ["Nothing happens on a 1.", "Then pass."]),
        ("An oppo-\nnent is an opponent.", ["An opponent is an opponent."]),
        ("Press the Pop-O-\nMatic.", ["Press the Pop-O-Matic."]),
        ("Move clock\xad\nwise.", ["Move clockwise."]),
        ("Pop once.Then move.", ["Pop once.", "Then move."]),
        ("Pop once.\nMove once.\n-----\nBump.", ["Pop once.", "Move once.", "Bump."]),
        ("A peg that is landed on by another peg goes back\nHome at once.", None),
        ("sixes pop again\npegs go clockwise", ["sixes pop again", "pegs go clockwise"]),
        ("Is it safe? not at all.", ["Is it safe?", "not at all."]),
        ("", []),
    ],
)
def test_awkward_lines(text, expected, name):
    found = read(text, name).sentences
    assert [s.text for s in found] == ([text.replace("\n", " ")] if expected is None else expected)
    assert all(s.kind != "heading" for s in found)


def test_one_wrapped_paragraph_among_long_lines():
    long_line = "Pegs wait in Home. " * 9
    assert texts(f"{long_line}\n\nA peg that is landed on by another goes back\nHome at once.")[9:] == [
        "A peg that is landed on by another goes back Home at once."
    ]


def test_terse_rules_are_not_headings():
    text = "Read on.\nRules\nRoll a six to get out\nLand on a peg to bump it\nPlayers: 2 to 4\nHave fun."
    assert [s.kind for s in read(text).sentences] == ["prose", "heading", *["prose"] * 4]


def test_numbered_headings():
    text = (
        "1. Setup\n   Fill Home.\n2. Common mistakes\n- Going back\n3. Turns\nDo this.\n1. Pop\n2. Move\nEnd."
    )
    found = read(text).sentences
    assert [s.text for s in found if s.kind == "heading"] == ["Setup", "Common mistakes", "Turns"]


def test_footnote_marks_are_not_words():
    assert texts("> [!NOTE]\n> Pop[^1].\n\n[^1]: Only once.", "sheet.md") == ["Pop.", "Only once."]


def test_tables():
    document = read("| Myth | Fact |\n| --- | --- |\n| Start is safe. | It is not \\| never. Sorry. |\n")
    assert outline(document) == [
        ("Myth", "heading", ()),
        ("Fact", "heading", ()),
        ("Start is safe.", "item", ("Myth",)),
        ("It is not | never.", "item", ("Fact",)),
        ("Sorry.", "item", ("Fact",)),
    ]
    assert [s.block for s in document.sentences] == [0, 0, 1, 1, 1]
    assert texts("Six\tPop again.\n1.\tMove.") == ["Six", "Pop again.", "Move."]


def test_what_is_not_prose_in_markdown():
    text = (
        "---\ntitle: No.\n---\nOne ~~no~~ ![no](a.png)<!-- no -->.\n\n```\nNo.\n```\n\n    No.\n\n"
        "<script>\nNo.\n</script>\n\n<div>\n<p>Two &amp; `three`</p><p>Four.</p>\n</div>\n\n[no]: http://no\n"
    )
    assert texts(text, "sheet.md") == ["One .", "Two & three", "Four."]


def test_indented_text_is_prose_unless_the_file_is_markdown():
    assert texts("# Rules\n\n    Pop once.\n") == ["Rules", "Pop once."]


@pytest.mark.parametrize(
    ("source", "spliced"),
    [
        ("- **Pop** once. Move.", "- X. Move."),
        ("Pop *once.* Move.", "X. Move."),
        ("**Pop once. Move.**", "**X. Move.**"),
        ("[Pop](a.b/Move.) `once`. Move.", "X. Move."),
        ("[Pop once.](a.b) Move.", "X. Move."),
        ("> Pop it\n> once &amp; \\*all\\*. Move.", "> X. Move."),
        ("1. 1 pop each. Move.", "1. X. Move."),
        ("Pop the ﬁrst time… Move.", "X. Move."),
    ],
)
def test_a_replacement_can_be_spliced_in(source, spliced):
    document = read(source, "sheet.md")
    first = document.sentences[0]
    assert document.text[: first.start] + "X." + document.text[first.end :] == spliced


def test_a_file_and_standard_input(tmp_path, monkeypatch):
    path = tmp_path / "règles du jeu.md"
    path.write_text(MARKED, encoding="utf-8")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(MARKED.encode())))
    from_file, piped = read_document(path), read_document("-")
    assert (from_file.name, piped.name, piped.format, piped.text) == (str(path), "-", "markdown", MARKED)
    assert piped.sentences == from_file.sentences


@pytest.mark.parametrize(
    "rule", ["Each player has six pegs", "You need a 1 to start", "Start is safe", "Roll a 5 to leave Home"]
)
def test_a_short_line_can_be_a_rule(rule):
    found = read(f"What you need\n\n{rule}\n\nSixes roll again\n\nHave fun.").sentences
    kinds = [("heading", True), ("prose", False), ("heading", True), ("prose", False)]
    assert [(s.kind, s.guessed) for s in found] == kinds


@pytest.mark.parametrize(
    "text",
    ["| Roll | Result |\n|-|-|\n| 5 | Pop again |", "Roll\tResult\n5\tPop again"],
    ids=["bars", "tabs"],
)
def test_a_cell_knows_its_row_and_column(text):
    last = read(text).sentences[-1]
    assert (last.row, last.cell, last.columns) == (("5", "Pop again"), 1, ("Roll", "Result"))


def test_a_first_row_that_states_a_fact_heads_nothing():
    found = read("| Players | 2 to 6 |\n|-|-|\n| Dice | 2 |").sentences
    assert {(s.kind, s.columns) for s in found} == {("item", ())}


@pytest.mark.parametrize("name", ["sheet.txt", "sheet.md"])
def test_an_item_knows_its_lead_in(name):
    text = "You win when:\n\n- all are in.\n- On a 6:\n  - pop again.\n- you say so.\n\nThen stop.\n\n- Rest."
    win = "You win when:"
    assert [s.lead_in for s in read(text, name).sentences] == ["", win, win, "On a 6:", win, "", ""]
