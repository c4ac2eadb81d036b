"""A folder of drafts, each against its own edition."""

import json
import re
from pathlib import Path

import pytest

import pegproof
from pegproof.sheet.site import Editions

FOUR, FIVE = "Each player has four pegs.\n", "Each player has five pegs.\n"
FORTY = "The track has 40 spaces.\n"


def front(edition):
    return f"---\ntitle: {{{{ page }}}}\nedition: {edition}\n---\n"


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(drafts):
        for name, text in drafts.items():
            Path("site", name).parent.mkdir(parents=True, exist_ok=True)
            Path("site", name).write_text(text, encoding="utf-8")

    return write


@pytest.fixture
def sheet(command):
    return lambda *arguments: command("sheet", *arguments, "--jobs", "1")


def by_file(ran):
    return {Path(line["file"]).name: line for line in map(json.loads, ran.out.splitlines())}


@pytest.mark.slow
def test_one_table_comes_first_and_an_unreadable_file_stops_nothing(site, sheet):
    site(
        {
            "a-right.md": front("'madn'  # the German box") + FORTY,
            "b-one.md": front("classic") + FIVE,
            "deep/<i>two.md": front("classic") + FIVE + FORTY,
            "broken.pdf": "no PDF",
            "typo.md": front("clasic") + FOUR,
            ".git/notes.md": FIVE,
            "logo.png": "",
        }
    )
    ran = sheet("site", "--html", "all.html", "--fix", "mended")
    assert ran.status == 2
    lines = ran.out.splitlines()
    assert lines[0] == "5 drafts: 2 to correct, 2 not read and 1 with no mistake found."
    assert lines[2].split() == ["File", "Edition", "Wrong", "Doubted", "Unchecked"]
    assert "not read: this is not a PDF" in lines[3]
    assert "not read: line 3: the front matter names rules that cannot be used" in lines[4]
    assert [line.split() for line in lines[5:8]] == [
        ["✗", "site/deep/<i>two.md", "classic", "2", "0", "0"],
        ["✗", "site/b-one.md", "classic", "1", "0", "0"],
        ["✓", "site/a-right.md", "madn", "0", "0", "0"],
    ]
    page = Path("all.html").read_text(encoding="utf-8")
    links = re.findall(r'<a href="#(article-\d)">([^<]+)</a>', page)
    assert links == re.findall(r'id="(article-\d)">(\S+)', page)
    assert links[0][1] == "site/deep/&lt;i&gt;two.md"
    mended = Path("mended/deep/<i>two.md").read_text(encoding="utf-8")
    assert mended == front("classic") + FOUR + FORTY.replace("40", "28")


@pytest.mark.slow
def test_a_guess_neither_passes_nor_is_rewritten(site, sheet):
    site({"a.md": FOUR})
    ran = sheet("site", "--fix", "mended", "--html", "all.html")
    assert ran.status == 3
    assert "(a guess)" in ran.out
    assert not Path("mended").exists()
    assert "verdict good" not in Path("all.html").read_text(encoding="utf-8")
    assert sheet("site", "--rules", "classic").status == 0


@pytest.mark.slow
def test_where_an_edition_comes_from(site, sheet):
    own = "format: 1\nedition: own\ntitle: Own\nsource: a sheet\nextends: madn\n"
    site({"own.yaml": own, "in/front.md": front("../own.yaml") + FORTY, "in/kept.txt": FORTY, "no.txt": FOUR})
    assert sheet("site/in/kept.txt", "--rules", "site/own.yaml", "--remember").status == 0
    assert sheet("site/in/kept.txt", "--vouch", "1").status == 0
    assert 'rules: "../own.yaml"' in Path("site/in/kept.txt.pegproof.yaml").read_text(encoding="utf-8")
    ran = sheet("site", "--rules", "classic", "--json")
    assert ran.status == 0
    sources = {name: line["rules_from"] for name, line in by_file(ran).items()}
    assert sources == {"front.md": "front-matter", "kept.txt": "decisions", "no.txt": "asked"}
    assert sheet("site/in/front.md", "--rules", "classic").status == 1, "a named file obeys --rules"
    report = pegproof.check_folder("site/in", control=pegproof.Control(jobs=1))
    assert (report.status, len(report.articles)) == ("holds", 2)


@pytest.fixture(scope="module")
def editions():
    return Editions()


@pytest.mark.parametrize("name", ["a.md", "a.txt", "a.html"])
@pytest.mark.parametrize(
    "block",
    [
        "--- \r\nedition: madn\r\n--- \r\n",
        "\ufeff\n---\n# the German box\n\ntitle: x\nEdition : madn\n...\n",
        '---\nrules: true\ntags:\n- a\n  - b\n"edition": "madn"\n---\n',
        "---\n" + "key: value\n" * 150 + "rules: madn\n---\n",
        "+++\ntitle = 'x'\n[params]\nedition = 'madn' # German\n+++\n",
    ],
    ids=["spaces", "comment", "quoted", "long", "toml"],
)
def test_front_matter_names_the_edition_however_it_is_typed_and_is_no_prose(editions, name, block):
    document = pegproof.parse_document((block + FORTY).encode(), name)
    assert editions.draft(document, (), "").game.rules.name == "madn"
    assert [(found.text, found.line) for found in document.sentences] == [
        (FORTY.strip(), block.count("\n") + 1)
    ]


@pytest.mark.parametrize("block", [f"---\n\nSetup: {FIVE}\n---\n", f"---\nTitle: Trouble\n\n{FIVE}\n---\n"])
def test_prose_between_two_lines_is_no_front_matter(block):
    document = pegproof.parse_document(block.encode(), "a.md")
    assert not document.front_matter
    assert "five pegs" in document.sentences[-1].text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["site", "--fix", "site/mended"], "in the folder being checked"),
        (["site", "--fix", "site", "--force"], "in the folder being checked"),
        (["site/site", "--fix", "site"], "already exists"),
        (["site", "--fix", ".", "--force"], "a sheet being checked"),
        (["site/site", "--fix", "site/a.md", "--force"], "a sheet being checked|takes a folder"),
        (["site", "--note", "site/a.md", "--force"], "a sheet being checked"),
        (["site", "--vouch", "1"], "name one FILE"),
        (["site/a.md", "--remember"], "goes with --rules"),
        (["site/empty"], "no draft under this folder"),
    ],
)
def test_what_would_lose_a_file_is_refused_before_any_work(site, sheet, arguments, message):
    site({"a.md": FIVE, "site/a.md": FIVE, "empty/logo.png": ""})
    ran = sheet(*arguments)
    assert ran.status == 2
    assert re.search(message, ran.err)
    assert Path("site/a.md").read_text(encoding="utf-8") == FIVE
