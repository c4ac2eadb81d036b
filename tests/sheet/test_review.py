"""Whole sheets: verdicts, explanations, editions and what `show` writes."""

import pytest

import pegproof
from pegproof.checking.notes import Sheet
from pegproof.claims.catalogue import load_catalogue
from pegproof.readers.built_in import PatternReader
from pegproof.report.html.sheet import MarkedSheet
from pegproof.report.rule_sheet import sheet_text
from pegproof.report.sheet_phrases import headline, ranking_text
from pegproof.report.style import for_terminal
from pegproof.sheet.review import record_decision

EDITIONS = list(load_catalogue().writing.usual)
VARIED = [
    f"classic+{name}" for name in sorted({v for claim in load_catalogue().claims.values() for v in claim.see})
]


def shown(rules):
    return for_terminal(sheet_text(Sheet(pegproof.load_rules(rules))), colour=False)


def test_a_wrong_sentence_gets_its_source_a_position_and_a_replacement(check):
    (sentence,) = check("A peg on its own Start cannot be captured.").sentences
    (judgement,) = sentence.judgements
    assert (sentence.verdict, judgement.belongs_to.id) == ("contradicted", "safe-start")
    assert [rule.id for rule in judgement.cites] == ["bump"]
    assert any(step.frm == 0 and step.to == pegproof.HOME for step in judgement.trace.rolls[-1].outcome.steps)
    assert check(sentence.replacement).sentences[0].verdict == "supported"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "rules", "verdict"),
    [
        ("An XX space gives another pop.", "classic", "other-edition"),
        ("On later boards, an XX space gives another pop.", "classic", "supported"),
        ("On later boards, you may split a roll.", "classic", "not-checked"),
        ("Three sixes in a row end your turn.", "classic", "contradicted"),
        ("In Ludo, three sixes in a row end your turn.", "classic", "supported"),
        ("You need an exact count to enter Finish.", "classic+loose-finish", "contradicted"),
        ("Pegs may jump each other in Finish.", "classic", "open"),
        ("## Mistakes\n\n- Rolling again after a six.", "classic", "contradicted"),
        ("## Mistakes\n\n- You cannot split a roll.", "classic", "not-checked"),
        ("## Mistakes\n\n- Splitting a roll.", "classic+split-roll", "contradicted"),
        ("## House rules\n\nA peg may enter on a 1.", "classic", "not-checked"),
        ("A 6 gives another pop, and you may steal a card.", "classic", "not-checked"),
    ],
)
def test_verdict_of_the_last_sentence(check, text, rules, verdict):
    assert check(text, rules).sentences[-1].verdict == verdict


@pytest.mark.slow
def test_a_users_own_variant_changes_the_verdict_and_is_cited(check, house_rule):
    rules = house_rule("""
        add:
          five: {says: A 5 gives another pop., cite: kitchen table, again: roll == 5}
    """)
    right, wrong = check("Pop a five and you go again. Only a 6 earns an extra roll.", rules).sentences
    assert (right.verdict, wrong.verdict) == ("supported", "contradicted")
    assert "five" in [rule.id for rule in wrong.rules_in_question]


def test_what_is_left_out_comes_most_important_first(check):
    report = check("We love this game. A six gives another pop.")
    assert [rule.id for rule in report.left_out][:4] == ["all-in-finish", "enter", "advance", "bump"]
    assert "six-pops-again" not in {rule.id for rule in report.left_out}


def test_a_rule_that_an_unread_sentence_may_state_is_not_called_absent(check):
    report = check("A six gives another pop. You must sing when you bump a rival's peg.")
    assert [each.label for each in report.unread] == ["1.2"]
    assert {"enter", "all-in-finish"} <= {rule.id for rule in report.left_out}
    assert "bump" not in {rule.id for rule in report.left_out}
    assert {each.rule.id: each.unless for each in report.perhaps_omitted}["bump"] == (1,)


@pytest.mark.slow
def test_the_headline_leads_with_what_was_not_read_and_strict_does_not_pass_it(check):
    text = "A six gives another pop. You must sing when you bump a peg."
    report = check(text)
    assert (report.status, check(text, strict=False).status) == ("undecided", "holds")
    assert headline(report) == "1 of 2 likely rules not checked. Undecided"
    assert headline(check(text, strict=False)).endswith("not checked. No mistake found in the rest")
    assert MarkedSheet(report).verdict.tone == "unsure"
    house = "Some families let a peg enter on a 1."
    text = f"A six gives another pop.\n\n{house}"
    assert check(text).status == "undecided"
    settled = record_decision((), pegproof.parse_document(text.encode(), "sheet.md"), 1, "confirm")
    whole = check(text, decisions=settled)
    assert (whole.status, headline(whole), MarkedSheet(whole).verdict.tone) == (
        "holds",
        "No mistake found",
        "good",
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("heading", "sentence", "rules", "verdict"),
    [
        ("Ludo", "The track has 28 spaces.", "classic", "contradicted"),
        ("Ludo", "The track has 52 spaces.", "classic", "supported"),
        ("Rules for Ludo", "The track has 28 spaces.", "classic", "contradicted"),
        ("Ludo: the big cousin\n\n### The board", "The track has 28 spaces.", "classic", "contradicted"),
        ("Ludo", "In the classic game, the track has 28 spaces.", "classic", "supported"),
        ("Mensch ärgere Dich nicht", "The track has 28 spaces.", "classic", "contradicted"),
        ("Warp edition", "There are no Warp spaces.", "classic", "contradicted"),
        ("Newer boards", "You may split a roll.", "classic", "not-checked"),
        ("Classic", "The track has 52 spaces.", "ludo", "contradicted"),
        ("Trouble", "The track has 52 spaces.", "ludo", "contradicted"),
        ("Trouble", "There are no Warp spaces.", "warp-edition", "other-edition"),
        ("Parcheesi", "The track has 28 spaces.", "classic", "contradicted"),
        ("Cousins", "In Parcheesi, the track has 28 spaces.", "classic", "contradicted"),
        ("Ludo", "The track has 52 spaces.", "ludo-online", "supported"),
        ("Power Up edition", "The track has 28 spaces.", "classic", "not-checked"),
        ("How Ludo differs", "The track has 28 spaces.", "classic", "not-checked"),
    ],
)
def test_a_heading_says_which_edition_its_sentences_are_about(check, heading, sentence, rules, verdict):
    report = check(f"# Race games\n\nEach player has four pegs.\n\n## {heading}\n\n{sentence}", rules)
    assert (report.sentences[-1].verdict, report.warning) == (verdict, "")


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["ludo", None])
@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("## Original rules\n\nThe track has 28 spaces.", "contradicted"),
        ("In the classic game, the track has 52 spaces.", "supported"),
        ("On newer boards, the track has 28 spaces.", "not-checked"),
        ("In classic Trouble, the track has 28 spaces.", "supported"),
    ],
)
def test_in_a_text_on_ludo_the_original_is_ludo(check, text, verdict, rules):
    report = check(f"# Ludo\n\nThe track has 52 spaces. Two pegs on a space form a block.\n\n{text}", rules)
    assert (report.sentences[-1].verdict, report.warning) == (verdict, "")


def test_the_first_of_several_sections_is_no_title(check):
    report = check("## Ludo\n\nThe track has 28 spaces.\n\n## Classic\n\nThe track has 28 spaces.")
    assert [each.verdict for each in report.sentences[1::2]] == ["contradicted", "supported"]
    assert not report.warning


@pytest.mark.parametrize(
    ("opening", "warned"),
    [
        ("We love this game.", ""),
        ("# Trouble\n\nThese rules are for Hasbro 4658, not the A5064 set.", ""),
        ("These rules cover Trouble A5064.", "Power Up"),
        ("We love this game. It is quick. The board has Power Up spaces.", "Power Up"),
        ("We love this game. It is quick. Power up the popper!", ""),
        ("# Star Wars Trouble", "star wars"),
        ("This guide describes item F1234.", "product F1234"),
        ("# How to play Ludo", "Ludo"),
    ],
)
def test_a_text_about_other_rules_never_passes(check, opening, warned):
    report = check(f"{opening}\n\nA six gives another pop.", strict=False)
    assert warned in report.warning
    assert report.status == ("undecided" if warned else "holds")


def test_a_text_with_no_rule_is_undecided(check):
    assert check("We love this game.").status == "undecided"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "best", "status", "answer"),
    [
        ("A six gives another pop.", "classic", "holds", "It fits classic."),
        ("The track has 40 spaces.", "madn", "holds", "It fits madn."),
        ("The track has 68 spaces.", "parcheesi", "holds", "It fits parcheesi."),
        ("# Sorry!\n\nThe track has 60 spaces.", "sorry", "holds", "It fits sorry."),
        ("The game is played with two dice. A six gives another pop.", "classic", "finding", "None fits."),
        ("Each player has nine pegs.", "classic", "finding", "None fits."),
        ("# Trouble\n\nThe track has 40 spaces.", "classic", "finding", "None fits."),
        ("You can split a roll between two pegs.", "classic", "finding", "None fits."),
        ("You may enter on a 1. Each player has nine pegs.", "classic", "finding", "None fits."),
        (
            "A six gives another pop. We love it. It has Power Up spaces.",
            "classic",
            "undecided",
            "None fits:",
        ),
        (
            "The track has 28 spaces. You may enter on a 1.",
            "classic+enter-on-one",
            "finding",
            "No printed edition fits. It would fit classic+enter-on-one, which departs from classic. "
            "enter-on-one (line 1.2): ",
        ),
    ],
)
def test_ranking(check, text, best, status, answer):
    report = check(text, None)
    assert (report.ranking[0].rules, report.rules.name, report.status) == (best, best, status)
    assert ranking_text(report).startswith(answer)
    assert report.fits != answer.startswith("None")
    assert {fit.rules for fit in report.ranking} >= {"classic", "warp-edition", "madn", "ludo"}


@pytest.mark.slow
@pytest.mark.parametrize("rules", EDITIONS)
def test_an_editions_own_sheet_passes_and_leaves_nothing_out(check, rules):
    report = check(shown(rules), rules, strict=False)
    assert (report.status, report.left_out) == ("holds", ())


@pytest.mark.slow
@pytest.mark.parametrize("rules", VARIED)
def test_a_variants_own_sheet_passes(check, rules):
    assert check(shown(rules), rules, strict=False).status == "holds"


@pytest.mark.slow
@pytest.mark.parametrize("rules", EDITIONS + VARIED)
def test_a_sheet_fails_against_each_edition_that_differs(judge, rules):
    readings = [
        reading
        for read in PatternReader()
        .read(pegproof.parse_document(shown(rules).encode(), "s.md"), pegproof.Control())
        .sentences
        for reading in read.readings
    ]
    # A variant that only takes a side on a recorded question does not contradict its edition.
    sides = [f"classic+{question.variant}" for question in pegproof.load_rules("classic").questions]
    for edition in EDITIONS:
        differs = edition != ("classic" if rules in sides else rules)
        assert any(judge(edition).verdict(each).verdict == "contradicted" for each in readings) == differs, (
            edition
        )
