"""What is offered in place of a wrong sentence."""

import random
import re
from pathlib import Path

import pytest

import pegproof
from pegproof.claims.catalogue import load_catalogue
from pegproof.sheet.candidates import Voice

CASES = Path(__file__).parents[1] / "cases" / "sheets"
DELETE = None


def offered(report):
    return [correction.words for correction in pegproof.offered_corrections(report)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Each player gets five pawns.", "Each player gets four pawns."),
        ("The game is for 3 to 6 players.", "The game is for 2 to 4 players."),
        ("A pawn leaves Home on a 1 or a 6.", "A pawn leaves Home on a 6."),
        ("A 1 or a 6 earns another pop.", "A 6 earns another pop."),
        ("The game is played with two dice.", "The game is played with 1 die."),
        ("Play passes to the right.", "Play passes to the left."),
        (
            "Roll well! The youngest player goes first.",
            "Everyone rolls once, and the highest number goes first.",
        ),
        ("Pawns wait in base. Any number brings a pawn out.", "It takes a 6 to bring a pawn out of base."),
        ("Important: A token on its own Start is safe.", "Important: A token on its own Start is not safe."),
        ("Nobody is allowed to bump you on your Start.", "A peg on its own Start can be bumped."),
        ("You don't need an exact number to finish.", "You need an exact number to finish."),
        (
            "Sixes earn another pop, and you may split a roll between two pegs.",
            "Sixes earn another pop, and you may not split a roll between two pegs.",
        ),
        ("A lucky 4 is what launches a peg onto Start.", "A lucky 6 is what launches a peg onto Start."),
        ("The [track](u) has 32 spaces.", "The track has 28 spaces."),
        ("Can I split a roll? Yes.", "No."),
        ("Landing on an XX space gives another pop.", DELETE),
        ("If you land on a Double Trouble space, pop again.", DELETE),
        ("A 6 gives another pop. A 5 gives another pop.", DELETE),
        ("In Ludo, the track has 28 spaces.", "In Ludo, the track has 52 spaces."),
    ],
)
def test_the_last_sentence_is_put_right(check, text, expected):
    report = check(text)
    last = report.sentences[-1]
    assert last.wrong
    assert (last.replacement, last.delete) == (expected or "", expected is DELETE)
    mended = check(pegproof.fix_document(text.encode(), report).decode())
    assert not mended.wrong
    assert expected is DELETE or mended.sentences[-1].verdict == "supported"


def test_a_correction_keeps_its_subject(check):
    report = check("A marble on a star hole is safe.", "aggravation")
    assert offered(report) == ["A marble on a star hole is not safe."]


UNTOUCHED = {
    "a true rule": "A six earns another pop, and bumping an opponent earns another pop.",
    "a true number": "You get three tries to pop a 6 when all your pegs are in Home.",
    "a remark": "Sadly, the youngest player goes first.",
    "a remark in a deletion": "Luckily, landing on an XX space gives another pop.",
    "a list in brackets": "One pawn per player (red, yellow, and blue).",
    "a link": "The [youngest player](u) goes first.",
    "a link's number": "The track has [32](u) spaces.",
    "a link written as HTML": 'The track has <a href="u">32 spaces</a>.',
    "a link in a deletion": "Landing on an [XX space](u) gives another pop.",
    "a footnote in a deletion": "Landing on an XX space gives another pop.[^1]",
    "an answer's own words": "Can I split a roll? Yes, you can.",
    "all that a heading has": "## Mistakes\n\n- Rolling again after a six.",
    "all that a lead-in has": "Remember:\n\n- Landing on an XX space gives another pop.",
    "what a remark leans on": "Landing on an XX space gives another pop. Lucky you!",
    "what a lead-in leans on": "This board has a few special spaces. They are these:",
    "what a mistake leans on": (
        "Your own Start space is a refuge. While a peg rests there, nobody can knock it off."
    ),
    "a number that is repeated": "Each player has five pegs. Line up all five by your elbow on the board.",
    "an unrelated rule": 'A few spaces carry orders like "Go Back 2" or "Swap Pegs with a Rival."',
    "half of another edition": (
        "Pop a 1 and you stay put, but each other player may move a peg from Home to Start."
    ),
    "a false example": (
        "With two pegs out, you are free to share the number between them, "
        "so a 5 could be played as a 2 and a 3."
    ),
    "a false second half": (
        "You don't need an exact number to get into Finish; any roll that is big enough will do."
    ),
    "three rules": (CASES / "fix-drops.md").read_text(encoding="utf-8"),
    "a link in a remark": (CASES / "fix-link.md").read_text(encoding="utf-8"),
}


@pytest.mark.slow
@pytest.mark.parametrize("text", UNTOUCHED.values(), ids=UNTOUCHED)
def test_a_fault_is_shown_and_nothing_changes_where_something_would_be_lost(check, text):
    report = check(text)
    assert report.wrong or report.doubted
    assert offered(report) == []


@pytest.mark.slow
@pytest.mark.parametrize("numbers", ["2, 1 or 6", "1, 2 or 6", "1, 6 or 2", "1, 2, or 6"])
def test_a_wrong_number_is_dropped_from_a_list(check, numbers):
    report = check(f"A marble comes out only on a {numbers}.", "aggravation")
    assert offered(report) == ["A marble comes out only on a 1 or 6."]


def test_a_text_about_other_rules_is_not_corrected_to_these(check):
    report = check("# Ludo\n\nThese are the rules of Ludo.\n\nThe track has 52 spaces.")
    assert report.warning
    assert offered(report) == []


@pytest.mark.parametrize("ending", ["you don't", "you can’t", "it is Ann's"])
def test_a_word_with_an_apostrophe_can_end_a_sentence(check, ending):
    text = f"Play passes to the right, whether you like it or {ending}. Grandma always brought cookies."
    report = check(text)
    assert report.sentences[1].sentence.text == "Grandma always brought cookies."
    assert pegproof.fix_document(text.encode(), report).decode() == text


CLAUSES = [
    "each player has four pegs",
    "each player has five pegs",
    "the track has 32 spaces",
    "a 6 gives another pop",
    "a 5 gives another pop",
    "a peg leaves Home on a 1 or a 6",
    "play passes to the right",
    "the youngest player goes first",
    "you can split a roll between two pegs",
    "a peg on its own Start is safe",
    "landing on an XX space gives another pop",
    "landing on an opponent sends it Home",
]
REMARKS = ["Sadly, {}", "{}, as Grandma knew", "{} (what fun)", "Tip: {}", "Luckily {}"]
REMARK_WORDS = re.compile("Sadly|Grandma|fun|Tip|Luckily")
FORMATS = {
    "markdown": ("", "[{}](u{})", "{}\n\n"),
    "html": ("<html>", '<a href="u{1}">{0}</a>', "<p>{}</p>\n"),
}


def random_sentence(chance, link, number):
    text = chance.choice([", and ", "; "]).join(chance.sample(CLAUSES, chance.choice([1, 1, 1, 2, 3])))
    words = (chance.choice(REMARKS).format(text) if chance.random() < 0.25 else text).split()
    words[0] = words[0].capitalize()
    if chance.random() < 0.4:
        at = chance.randrange(len(words))
        words[at : at + 2] = [link.format(" ".join(words[at : at + 2]), number)]
    return " ".join(words) + "."


def claims(checked, verdict):
    return {judged.reading.statement for judged in checked.judgements if judged.verdict == verdict}


@pytest.mark.slow
@pytest.mark.parametrize("name", FORMATS)
def test_whatever_is_written_is_supported_and_keeps_every_true_claim_link_and_remark(check, name):
    chance, (opening, link, paragraph), changes = random.Random(20), FORMATS[name], 0
    for _ in range(12):
        sentences = [random_sentence(chance, link, number) for number in range(6)]
        source = opening + "".join(paragraph.format(" ".join(sentences[at : at + 2])) for at in (0, 2, 4))
        before = check(source)
        written = pegproof.fix_document(source.encode(), before).decode()
        links = re.compile(r"\[[^]]*\]\(u\d\)|<a .*?</a>")
        assert links.findall(written) == links.findall(source)
        assert REMARK_WORDS.findall(written) == REMARK_WORDS.findall(source)
        assert not any(claims(old, "supported") for old in before.sentences if old.delete)
        kept = [old for old in before.sentences if not old.delete]
        for old, new in zip(kept, check(written).sentences, strict=True):
            if new.sentence.text != old.sentence.text:
                changes += 1
                said = {it for made in claims(new, "supported") for it in load_catalogue().with_implied(made)}
                assert (new.verdict, claims(old, "supported") <= said) == ("supported", True), source
    assert changes >= 10


@pytest.mark.parametrize(
    ("draft", "habits", "expected"),
    [
        (
            "Press the Pop-O-Matic.",
            (),
            "A pop sends a peg Home, never from Home to its Finish or into Finish.",
        ),
        (
            "Throw, and leave the yard for the home column.",
            (),
            "A throw sends a peg back to the yard, never from the yard to its home column "
            "or into the home column.",
        ),
        (
            "Roll to get a marble from start to home.",
            ("HOME_AS_GOAL", "START_AS_BASE"),
            "A roll sends a marble back to start, never from start to its home or into home.",
        ),
    ],
)
def test_a_drafts_own_words(draft, habits, expected):
    voice = Voice(draft, load_catalogue().writing, habits)
    assert voice("A pop sends a peg Home, never from Home to its Finish or into Finish.") == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "text", "expected"),
    [
        (
            "classic+enter-on-one",
            "You need a 6 to leave Home.",
            "It takes a 1 or a 6 to bring a peg out of Home.",
        ),
        ("sorry", "The game is played with two dice.", "Cards are drawn, in place of rolling a die."),
    ],
)
def test_the_real_rule_of_other_games(check, rules, text, expected):
    assert check(text, rules).sentences[-1].replacement == expected
