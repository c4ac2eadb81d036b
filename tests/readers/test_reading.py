"""Which claims a sentence is read as making. Nothing here is decided."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pegproof
from pegproof.claims.catalogue import load_catalogue
from pegproof.claims.reading import Reading
from pegproof.errors import InputError
from pegproof.readers.patterns.lexicon import load_lexicon
from pegproof.readers.patterns.patterns import Pattern, tokens
from pegproof.readers.patterns.reader import read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A six earns another throw.", ["again-on 6"]),
        ("A 5 doesn’t earn another throw.", ["not again-on 5"]),
        ("Only a 6 gets a pawn out of base.", ["enter-only-on 6", "enter-on 6"]),
        ("A token can't come out unless you throw a six.", ["enter-only-on 6", "enter-on 6"]),
        ("A man enters on a one or a 6.", ["enter-on 1", "enter-on 6"]),
        ("The track has twenty-eight holes.", ["track-length 28"]),
        ("Everyone takes 5 pieces, and the oldest starts.", ["pegs-each 5", "oldest-starts"]),
        ("Overtaking an opponent is forbidden.", ["not pass-opponent"]),
        ("You need not capture.", ["not must-bump"]),
        ("A 6 gives another pop [Start is safe, page 3].", ["again-on 6"]),
        ("Can I split a roll? No.", ["not split-roll"]),
        ("## Is Start safe?\n\nYes, always.", ["start-is-safe"]),
        ("Who goes first? The youngest.", ["youngest-starts"]),
        ("What if I pop a 5? You go again.", ["again-on 5"]),
        ("You pop a 6 and bring a peg out. You then move it six spaces.", ["not entry-uses-roll"]),
        ("## Mistakes\n\n- Splitting a roll between pegs.", ["split-roll as mistake"]),
        ("Common mix-ups:\n\n- Moving a peg backwards.", ["backwards as mistake"]),
        ("It is a myth that Start is safe.", ["start-is-safe as mistake"]),
        ("In newer versions, an XX space gives another pop.", ["xx-pops-again in warp-edition"]),
        ("Some families let a peg enter on a 1.", ["enter-on 1 as house-rule"]),
        ("## Start is safe", []),
        ("Is Start safe?", []),
        ("Try to bump the leader when you can.", []),
        ("## Inside Finish\n\nPegs cannot jump each other.", []),
        ("Your peg can be sent back even when it's one space from Finish.", []),
        ("You pop again only if the 6 brought a new peg out.", ["again-only-after-entering"]),
        ("If your roll takes you past a rival, there is no capture.", ["not passing-bumps"]),
        ("Is bumping mandatory when I have another move? Yes.", ["must-bump"]),
        ("It took me six turns to get out of Home last night.", []),
    ],
)
def test_readings(keys, text, expected):
    assert keys(text) == expected


def test_swapped_words_are_pointed_out_once_and_not_held_against_the_text(check):
    report = check("""
        You need a 6 to move a pawn out of start. Landing on a rival sends it back to start.
        You need an exact roll to get home. The first to bring all four pawns home wins.
    """)
    assert [each.verdict for each in report.sentences] == ["supported"] * 4
    assert len(report.remarks) == 2


def test_start_as_the_waiting_area_is_doubted_in_a_text_that_uses_the_printed_names(check):
    report = check("A 6 moves a peg from Home to Start. Landing on a rival sends it back to Start.")
    assert [each.verdict for each in report.sentences] == ["supported", "doubted"]
    assert not report.remarks


@pytest.mark.parametrize("text", ["You need a 1 or a 6 to leave Home.", "Only a 1 or a 6 gives another pop."])
def test_a_list_of_rolls_is_wrong_if_one_of_them_does_not_work(check, text):
    (sentence,) = check(text).sentences
    assert sentence.judgements[0].reading.statement.values == (1, 6)
    assert sentence.judgements[0].verdict == "contradicted"
    assert "a 1 or a 6" not in sentence.replacement


@pytest.mark.slow
def test_a_list_of_rolls_is_right_if_each_of_them_works(check):
    (sentence,) = check("You need a 1 or a 6 to leave Home.", "classic+enter-on-one").sentences
    assert sentence.verdict == "supported"


_SMALL_DIE = """
format: 1
edition: small-die
extends: classic
board: {colours: [red, green, blue], track: 12, finish: 2, pegs: 2, die: 4}
replace:
  enter:
    says: A 4 enters.
    move: {for: peg in mine, when: peg.in_home and roll == DIE, to: START, jump: true}
  six-pops-again: {says: A 4 pops again., again: roll == DIE}
"""


def test_claims_that_name_no_number_do_not_take_a_six_for_granted(judge, tmp_path):
    path = tmp_path / "small-die.yaml"
    path.write_text(_SMALL_DIE, encoding="utf-8")
    keys = ["entry-bumps", "own-start-blocks", "not bump-removes", "not again-after-bump", "one-try"]
    verdicts = {key: judge(str(path)).verdict(Reading.from_key(key)).verdict for key in keys}
    assert verdicts == dict.fromkeys(keys, "supported")


def test_patterns():
    text = tokens("She wasn't carrying 2-4 pegs, then stopped.")
    assert text == " she was not carrying 2 to 4 pegs COMMA then stopped "
    assert Pattern("carry~ N to N peg~").search(text)
    assert Pattern("^ she .... stop~ $").search(text)
    assert not Pattern("she ... stop~").search(text)
    assert not Pattern("/not carry~").search(text)
    for malformed in ("(she", "she -$"):
        with pytest.raises(InputError, match="malformed"):
            Pattern(malformed).search(text)


_WORDS = "a 6 not if unless only peg home start finish land on own can must roll again , ; ? . 9999"


@pytest.mark.slow
@given(st.lists(st.sampled_from(_WORDS.split()) | st.text(max_size=5), max_size=40))
def test_any_text_is_read_or_refused(words):
    try:
        document = pegproof.parse_document(" ".join(words).encode("utf-8", "replace"), "sheet.txt")
    except InputError:
        return
    lexicon = load_lexicon()
    found = read(document, lexicon).sentences
    assert [each.sentence for each in found] == list(document.sentences)
    for reading in (reading for each in found for reading in each.readings):
        assert load_catalogue().statement(reading.statement.key) == reading.statement
