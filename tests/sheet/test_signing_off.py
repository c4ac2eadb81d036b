"""The rules shown beside a sentence that was not checked, and the editor's word on it."""

import json
from functools import cache
from pathlib import Path

import pytest

import pegproof
from pegproof.readers.assistant.rule_list import statements
from pegproof.readers.built_in import PatternReader
from pegproof.report.html.sheet import sheet_html
from pegproof.sheet.related_rules import RuleIndex

BROKEN = Path(__file__).with_name("broken-rules.tsv")  # model-labelled, and used in tuning
ADVICE = "Good players keep their pegs spread out."
UNREAD = "A capture is worth ten bonus spaces."
ONE_TRY = "Having no peg in play, a player enjoys umpteen tries at a 6."
UR = str(Path(__file__).parents[2] / "examples" / "ur" / "ur.yaml")


@cache
def index(edition):
    return RuleIndex(pegproof.load(edition).rules)


def read(text):
    return PatternReader().read(pegproof.parse_document(text.encode(), "a.txt"), None).sentences[0]


@pytest.mark.slow
@pytest.mark.parametrize("in_classic", [True, False])
def test_the_broken_rule_is_mostly_among_the_three_shown(in_classic):
    rows = [line.split("\t") for line in BROKEN.read_text(encoding="utf-8").splitlines()[1:]]
    found = [
        not set(broken.split()).isdisjoint(rule.id for rule in index(edition).search(text))
        for edition, broken, text in rows
        if (edition == "classic") == in_classic
    ]
    assert sum(found) >= 0.85 * len(found) > 30


def test_a_sentence_with_nothing_in_common_gets_no_rule():
    assert index("classic").search("Ψψψψ") == []


@pytest.mark.slow
def test_an_inherited_note_that_no_longer_holds_is_neither_shown_nor_asked_for(check):
    def offered(rules):
        report = check(f"The track has 28 spaces. {ONE_TRY}", rules)
        beside, absent = report.sentences[1].related, [omission.rule for omission in report.omissions]
        return ["one-pop-to-enter" in [rule.id for rule in shown] for shown in (beside, absent)]

    assert offered("classic") == [True, True]
    assert offered("classic+enter-on-one") == [False, False]


def test_the_page_tells_one_mistake_once(check):
    report = check("You need a 5 to bring a peg out.")
    assert [judgement.verdict for judgement in report.wrong[0].judgements] == ["contradicted"] * 2
    assert sheet_html([report]).count("<dt>Read as</dt>") == 1


@pytest.mark.parametrize(
    ("rules", "fact", "says"),
    [
        ("classic", "players", "for 2 to 4 players"),
        ("madn", "pegs", "1 of them out of"),
        ("parcheesi", "safe", "has 12 spaces"),
        ("sorry", "short_slides", 'has 4 spaces called "short slides"'),
        (UR, "dice", "0 (×1), 1 (×4), 2 (×6)"),
    ],
)
def test_the_set_up_is_shown_as_sentences(rules, fact, says):
    assert says in statements(pegproof.load(rules).rules)[f"board.{fact}"].says


@pytest.mark.parametrize(
    ("text", "listed"),
    [
        ("Returns are accepted for thirty days.", False),
        ("Replacement pegs are sold online.", False),
        ("My kids love the sound of the bubble.", False),
        ("My kids love that a captured peg is gone for good.", True),
        ("Replacement pegs are sold online, as everyone needs five.", True),
        ("We used to think that the youngest begins, and so it is.", True),
    ],
)
def test_chat_is_not_listed_unless_it_may_hold_a_rule(text, listed):
    assert bool(read(text).remainder) == listed


@pytest.mark.slow
def test_the_command_shows_the_rules_and_records_each_answer(command, tmp_path):
    sheet, note, page = tmp_path / "a.txt", tmp_path / "note.md", tmp_path / "a.html"
    sheet.write_text(f"The track has 28 spaces.\n{UNREAD}\n{ADVICE}\n", encoding="utf-8")
    given = ("sheet", str(sheet), "--rules", "classic", "--jobs", "1")
    first = command(*given, "--html", str(page))
    assert first.status == 3 and "Landing on an opponent sends it Home." in first.out
    assert "Landing on an opponent sends it Home." in page.read_text(encoding="utf-8").split("The text")[0]

    marked = command(*given, "--reject", "2", "--dismiss", "3", "--json", "--note", str(note))
    sentences = json.loads(marked.out)["sentences"]
    assert marked.status == 1
    assert [made["verdict"] for made in sentences] == ["supported", "rejected", "not-checked"]
    assert [len(made["related"]) for made in sentences] == [0, 3, 0]
    assert "Marked wrong by the editor. pegproof has not shown that." in note.read_text(encoding="utf-8")
    assert command(*given).status == 1
    assert command(*given, "--vouch", "2").status == 0
    assert command(*given, "--reject", "1").status == 1
