"""`pegproof sheet`, with real workers, and the editor's decisions."""

import io
import json
from datetime import date
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import pegproof
from pegproof.claims.reading import Reading
from pegproof.errors import InputError
from pegproof.sheet.editor_decisions import assign, format_decisions, parse_decisions, with_decision

DRAFT = "# Draft\n\nEach player has five pegs. The die has six sides.\n\nThe youngest starts.\n"


@pytest.fixture
def draft(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("draft.md").write_text(DRAFT, encoding="utf-8")
    return Path("draft.md")


def verdicts(ran):
    return [each["verdict"] for each in ran.json["sentences"]]


@pytest.mark.slow
def test_json_has_every_sentence_and_one_object_a_file(command, draft):
    Path("chat.txt").write_text("What a game!", encoding="utf-8")
    ran = command("sheet", draft, "chat.txt", "--rules", "classic", "--json")
    first, second = map(json.loads, ran.out.splitlines())
    assert ran.status == 1
    assert (first["schema"], first["rules"], second["status"]) == (1, "classic", "undecided")
    assert [(each["line"], each["verdict"], len(each["claims"])) for each in first["sentences"]] == [
        (1, "not-checked", 0),
        (3, "contradicted", 1),
        (3, "supported", 1),
        (5, "contradicted", 1),
    ]
    assert "bump" in [rule["id"] for rule in first["additions"]]
    assert sorted(path.name for path in Path().iterdir()) == ["chat.txt", "draft.md"]


@pytest.mark.slow
def test_standard_input(command, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("A 6 gives another pop.".encode("utf-16"))))
    ran = command("sheet", "-", "--rules", "classic")
    assert ran.status == 0
    assert "Read as    A 6 gives another pop." in ran.out


def test_a_time_out_leaves_claims_undecided(command, draft):
    ran = command("sheet", draft, "--rules", "classic", "--timeout", "0.001", "--json")
    assert (ran.status, set(verdicts(ran))) == (3, {"not-checked"})


@pytest.mark.slow
def test_the_note_is_dated_keeps_text_as_text_and_overwrites_nothing(command, draft):
    odd = "Each player has five pegs.\n\nThe track has 32 spaces <b>*x*</b> www.example.com."
    Path("odd.txt").write_text(odd, encoding="utf-8")
    assert command("sheet", "odd.txt", "--rules", "classic", "--note", "note.md").status == 1
    note = Path("note.md").read_text(encoding="utf-8")
    assert all(
        part in note for part in (date.today().isoformat(), "4658", "Each player has four pegs", "built-in")
    )
    assert "&lt;b&gt;*x*&lt;/b&gt;" in MarkdownIt().render(note)
    assert command("sheet", draft, "--note", "note.md").status == 2
    assert command("sheet", draft, "--note", draft, "--force").status == 2
    assert (Path("note.md").read_text(encoding="utf-8"), draft.read_text(encoding="utf-8")) == (note, DRAFT)


@pytest.mark.slow
def test_decisions_survive_edits_elsewhere(command, draft):
    check = ("sheet", draft, "--rules", "classic", "--json")
    ran = command(*check, "--dismiss", "5", "--change", "3.1=not pegs-each 5", "--confirm", "3.2")
    assert (ran.status, verdicts(ran)[1:]) == (0, ["supported", "supported", "not-checked"])
    draft.write_text("New opening.\n\n" + DRAFT.replace("has five", "has\nfive").replace("six", "6"), "utf-8")
    ran = command(*check)
    assert [each["decision"] for each in ran.json["sentences"]] == [None, None, "change", None, "dismiss"]
    assert ran.json["stale_decisions"] == ["The die has six sides."]
    assert command(*check, "--forget", "8").status == 1


def test_a_draft_under_a_new_name_is_pointed_to_its_decisions(command, draft):
    Path("draft.md.pegproof.yaml").write_text(
        "format: 1\ndecisions:\n  - {sentence: The youngest starts., decision: dismiss}\n", encoding="utf-8"
    )
    Path("other.md.pegproof.yaml").write_text("not: [a decisions file", encoding="utf-8")
    ran = command("sheet", draft.rename("final.md"), "--rules", "classic", "--timeout", "0.001")
    assert "draft.md.pegproof.yaml has 1 decision about this text, not used here" in ran.err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--dismiss", "3"), "draft.md:3: say which sentence: 3.1 or 3.2"),
        (("--dismiss", "2"), "draft.md:2: no sentence begins on this line"),
        (("--confirm", "1"), "draft.md:1: there is no reading to confirm"),
        (("--change", "5"), "--change takes LINE=CLAIM"),
        (("--change", "5=youngest"), "did you mean 'youngest-starts'"),
        (("--change", "5=enter-on"), "enter-on takes one number"),
        (("--change", "5=warp in mars"), "there is no edition 'mars'"),
        (("--decisions", "none.yaml"), "none.yaml: cannot read it"),
        (("--reader", "m", "--prompt"), "--reader asks the model itself"),
        (("--prompt", "--json"), "--prompt only prints the request"),
        (("--readings", "draft.md"), "draft.md:1: this holds no reply"),
        (("missing.md",), "missing.md: cannot read it"),
    ],
)
def test_bad_input(command, draft, arguments, message):
    ran = command("sheet", draft, *arguments)
    assert ran.status == 2
    assert message in ran.err
    assert not Path("draft.md.pegproof.yaml").exists()


def test_a_decision_tells_apart_sentences_with_the_same_words():
    document = pegproof.parse_document(b"Is Start safe? No.\n\nMay I pass? No.", "faq.txt")
    decisions = with_decision((), document, 3, "change", [Reading.from_key("must-move")])
    saved = parse_decisions(format_decisions(decisions), "saved.yaml")
    assert assign(saved, document) == [None, None, None, decisions[0]]


def test_decisions_of_format_1_load():
    decisions = pegproof.read_decisions(Path(__file__).with_name("format-1.pegproof.yaml"))
    assert [(each.action, [reading.key for reading in each.readings]) for each in decisions] == [
        ("dismiss", []),
        ("confirm", ["split-roll as mistake"]),
        ("change", ["not enter-on 1", "warp in warp-edition"]),
    ]


def test_a_bad_decisions_file_is_located():
    with pytest.raises(InputError, match=r"d\.yaml:3:5: a decision to change has the `claims`"):
        parse_decisions("format: 1\ndecisions:\n  - sentence: Hello.\n    decision: change\n", "d.yaml")


DOUBTFUL = "A 6 gives another pop.\n\nWith Grandma on the sofa, each player has five pegs.\n"


@pytest.mark.slow
def test_a_doubt_holds_up_exit_0_in_every_report_and_is_never_corrected(command, draft):
    draft.write_text(DOUBTFUL, encoding="utf-8")
    written = ("--note", "note.md", "--html", "page.html", "--fix", "out.md")
    ran = command("sheet", draft, "--rules", "classic", "--no-strict", *written)
    assert (ran.status, "line 3: doubted" in ran.out) == (3, True)
    assert all("doubted" in Path(name).read_text(encoding="utf-8") for name in ("note.md", "page.html"))
    assert Path("out.md").read_text(encoding="utf-8") == DOUBTFUL


@pytest.mark.slow
def test_vouching_settles_a_doubt_but_not_a_finding(command, draft):
    draft.write_text(DOUBTFUL, encoding="utf-8")
    check = ("sheet", draft, "--rules", "classic", "--json")
    ran = command(*check, "--vouch", "3")
    assert (ran.status, verdicts(ran)) == (0, ["supported", "vouched"])
    assert command(*check).status == 0
    assert command(*check, "--confirm", "3").status == 1
    ran = command(*check, "--vouch", "3")
    assert (ran.status, verdicts(ran)) == (1, ["supported", "contradicted"])


@pytest.mark.slow
def test_an_unchecked_rule_passes_only_without_strict(command, draft):
    draft.write_text("A 6 gives another pop. You must sing when you bump a peg.", encoding="utf-8")
    check = ("sheet", draft, "--rules", "classic")
    assert (command(*check).status, command(*check, "--no-strict").status) == (3, 0)
