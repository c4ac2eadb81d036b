"""A tick covers the whole sentence, and what the built-in reader could not read is listed."""

import csv
from pathlib import Path

import pytest

import pegproof
from pegproof.readers.patterns import vocabulary
from pegproof.readers.patterns.lexicon import load_lexicon
from pegproof.readers.patterns.reader import read

CASES = Path(__file__).parents[1] / "cases" / "sheets"


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def reading(text):
    return read(pegproof.parse_document(text.encode(), "sheet.md"), load_lexicon())


def keys_of(sentence):
    return [each.key for each in sentence.readings if not each.gist]


@pytest.mark.parametrize(
    ("text", "remainder"),
    [
        ("A 6 gives you another pop.", ""),
        ("A 6 gives the next player another pop.", "next player"),
        ("Pop a 6 and go again, unless you are in the lead.", None),
        ("A 6 gives another pop, which the loser takes.", "loser"),
        ("Land on an opponent and they go back Home.", ""),
        ("If an opponent lands on you, you go back Home.", ""),
        ("If an opponent lands on you, they go back Home.", "they"),
        ("Landing on an opponent sends it Home if you wish.", "if you wish"),
        ("The second player to get all four pegs into Finish wins.", "second"),
        ("You need a 6 to leave Home, and a 3 on Sundays.", "3 on sundays"),
        ("The player to the left of the highest roller goes first.", "to the left"),
        ("If you cannot move, the next player's turn ends.", "next player"),
        ("The highest number goes first on each turn.", "each turn"),
        ("You may jump over an opponent and take it.", "take it"),
        ("Each player has four pegs of each colour.", "each colour"),
    ],
)
def test_the_remainder_is_the_words_that_no_claim_accounts_for(text, remainder):
    (sentence,) = reading(text).sentences
    assert sentence.remainder == (text if remainder is None else remainder)


@pytest.mark.parametrize(
    "text",
    [
        "Everybody gets a colour and four pawns in every colour.",
        "Choose a colour and put its pegs in the finish area.",
        "When a player lands on a rival, the player's peg goes back to Home.",
        "Land on an opponent and the capturing piece goes back to base.",
        "If you land on a rival peg, it returns to your base.",
        "Land on a rival and it goes back Home for you.",
        "A peg makes one lap after it can enter Finish.",
        "After the game starts, every player picks a colour.",
        "It takes two 6s in a row to get another pop.",
        "The extra pop for a 6 must be played with the peg that you moved.",
        "Your own peg on Start stops opponents from bringing a peg out.",
        "Put your pegs in the Home of the player across from you.",
        "The aim is to be the first to get any of your pegs into Finish.",
        "The rule makes you enter a peg on a 6.",
        "There is one die each.",
        "A 6 gives one extra pop per turn.",
        "If you have no legal move, your turn ends with a move.",
    ],
)
def test_a_small_change_of_who_where_or_when_is_not_ticked(check, text):
    assert check(text).sentences[0].verdict != "supported"


@pytest.mark.parametrize(
    "text",
    [
        "The aim is to be the first to race your pegs around the board and into your home base.",
        "Players move their four pawns around the track to the finish line.",
        "Everyone takes four pegs of one color (red, green, yellow or blue).",
        "Inside the box are 16 pegs (4 per player).",
        "Watch out for other players, who can send you back Home.",
        "If the die shows a 4, move your peg four spaces.",
        "Press the bubble to roll the die.",
    ],
)
def test_plain_true_sentences_are_ticked(check, text):
    assert check(text).sentences[0].verdict == "supported"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "doubted"),
    [
        ("If you are lucky enough to stop on a safe square, take a breath and plan what to do next.", True),
        ("A pawn that lands on a slide rides it to the far end, whatever stands in the way.", True),
        ("Children like to draw the cards, though they often lose them.", True),
        ("The board has a ring of 32 holes, and it folds away when you are done.", True),
        ("Trouble has no safe squares, slides or cards to draw.", False),
        ("The classic track is free of Double Trouble spots.", False),
        ("Glue the board to a sheet of card.", False),
    ],
)
def test_to_speak_of_a_thing_claims_that_it_exists(check, text, doubted):
    assert (check(text).sentences[0].verdict == "doubted") == doubted
    assert not check(text).wrong


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("In Aggravation, the track has 84 spaces.", "track-length 84 in aggravation"),
        ("In Kimble, each player has five pegs.", "pegs-each 5 in unsourced"),
        ("If your board has XX spaces, landing on one gives another pop.", "xx-pops-again in warp-edition"),
        ("For a shorter game, each player takes two pegs.", "pegs-each 2 as house-rule"),
        ("To speed things up, a 1 brings a peg out.", "enter-on 1 as house-rule"),
        ("We play that a 1 brings a peg out.", "enter-on 1 as house-rule"),
        ("People often think that a peg on Start is safe.", "start-is-safe as mistake"),
        ("No rule says that you have to bump an opponent.", "not must-bump"),
        ("An exact count is unnecessary in Finish.", "not exact-finish"),
    ],
)
def test_words_that_disown_or_deny_a_rule_are_heeded(keys, text, key):
    """They are rare, but without them a true sentence is flagged or a false one ticked."""
    assert keys(text) == [key]


def test_a_games_ancestry_does_not_make_its_rules_another_games(check):
    report = check("The game is derived from Pachisi. Each player has five pegs.")
    assert [each.verdict for each in report.sentences] == ["not-checked", "contradicted"]


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "verdict"), [("classic", "supported"), ("ludo", "contradicted")])
def test_the_home_column_wins_only_where_it_is_the_end(check, rules, verdict):
    (sentence,) = check("The first to get all four pegs into the home column wins.", rules).sentences
    assert sentence.verdict == verdict
    shown = " ".join(judgement.replacement for judgement in sentence.judgements)
    assert ("every token at home wins" in shown) == (verdict == "contradicted")


def test_a_single_pawn_is_a_count(keys):
    assert "pegs-each 1" in keys("Each player picks a colour and puts their pawn in its base.")


def test_no_idle_word_could_change_a_rule():
    lexicon = load_lexicon()
    telling = "NOT ONLY OR RIVAL OWN OTHERS NEXT_PLAYER HOME all last next first other half more"
    assert lexicon.ledger.idle.isdisjoint({*telling.split(), *lexicon.vocabulary.qualifiers})
    assert not any(word[-1].isdigit() for word in lexicon.ledger.idle)


@pytest.mark.parametrize(
    ("text", "listed"),
    [
        ("A peg that reaches the middle is crowned.", True),
        ("Try to keep two pegs together.", True),
        ("A 6 gives another pop. This does not apply on Sundays.", True),
        ("We bought ours for a birthday.", False),
    ],
)
def test_an_unread_sentence_about_the_game_is_listed(text, listed):
    assert bool(reading(text).sentences[-1].remainder) == listed


@pytest.mark.parametrize(
    ("text", "expected", "whole"),
    [
        ("| Roll | Effect |\n|-|-|\n| 1 or 6 | Pop again |", ["again-on 1", "again-on 6"], True),
        ("| Players | Pegs each |\n|-|-|\n| 2 | 8 |", [], False),
        ("| Rule | Allowed? |\n|-|-|\n| Splitting a roll | No |", ["not split-roll"], True),
        ("| Event | Result |\n|-|-|\n| Landing on an opponent | It goes Home |", ["bump-home"], True),
        ("| Myth | Fact |\n|-|-|\n| Start is safe. | A 6 gives another pop. |", ["again-on 6"], True),
        ("You may not:\n\n- split a roll between two pegs", ["not split-roll"], True),
        ("Each player gets:\n\n- five pegs", ["pegs-each 5"], True),
        ("When you pop a 5:\n\n- Pop again.", ["again-on 5"], True),
        ("If you are losing:\n\n- A 6 gives another pop.", ["again-on 6"], False),
        ("Here are the basics:\n\n- A 6 gives another pop.", ["again-on 6"], True),
    ],
)
def test_cells_are_read_with_their_headers_and_items_with_their_lead_in(text, expected, whole):
    last = reading(text).sentences[-1]
    assert (keys_of(last), not last.remainder) == (expected, whole)


@pytest.mark.parametrize(
    ("line", "expected"),
    [("Fives roll again", ["again-on 5"]), ("2-6 players", ["players-range 2 6"]), ("Moving backwards", [])],
)
def test_a_short_line_is_read_only_if_it_is_a_whole_rule(line, expected):
    first, _ = reading(f"{line}\n\nThanks for reading.").sentences
    assert keys_of(first) == expected


def test_the_seven_mistakes_in_tables(check):
    report = check((CASES / "tables.md").read_text(encoding="utf-8"))
    flagged = [each.sentence.line for each in report.sentences if each.verdict == "contradicted"]
    assert flagged == [5, 6, 7, 8, 12, 13, 17]
    assert not any(each.like_a_rule for each in report.sentences if each.verdict == "not-checked")


# No claim in the catalogue says what this says, so it can only be listed.
_NO_CLAIM = "If you forget"


@pytest.mark.slow
@pytest.mark.parametrize("case", rows(CASES / "misread.tsv"), ids=lambda case: case["sentence"][:40])
def test_sentences_that_are_easily_misread(check, case):
    before, text = case["text before it"], case["sentence"]
    gap = "\n" if text.startswith(" ") else "\n\n" if text.startswith("-") or before.startswith("#") else " "
    last = check((before + gap + text).strip(), case["edition"]).sentences[-1]
    if case["label"] == "right":
        assert last.verdict == "supported" or (last.verdict == "not-checked" and last.like_a_rule)
    elif text.startswith(_NO_CLAIM):
        assert (last.verdict, last.like_a_rule) == ("not-checked", True)
    elif text.startswith("Ties"):
        assert last.verdict == "open"
    else:
        assert last.doubted if last.remainder else last.wrong


@pytest.mark.parametrize(
    "text",
    [
        "If your peg is three spaces away from Finish, you need a 3 to enter.",
        "One must roll a six to bring one's pegs out.",
        "With a 6 you may enter the track with one piece.",
        "Player 1 brings a peg out and Player 2 waits.",
        "It can be played by anyone aged five and up.",
        "Pegs come out on one of the four entry points.",
        "Number one is getting out.",
        "Move one counter clockwise by the number that you threw.",
    ],
)
def test_a_number_that_is_not_a_roll_raises_no_alarm(check, text):
    assert check(text).sentences[0].verdict != "contradicted"


def test_a_claim_in_a_drafts_own_terms_is_read_as_that_claim():
    (sentence,) = reading("A pawn that comes out stops on Start; that uses the throw.").sentences
    assert (keys_of(sentence), sentence.remainder) == (["entry-uses-roll"], "")


@pytest.mark.parametrize(
    "text",
    [
        "Wer eine 6 würfelt, darf noch einmal würfeln. Die Figuren stehen am Start.",
        "Chaque joueur prend 4 pions. Un 6 permet de rejouer.",
        "每个玩家有四个棋子。掷出六点才能起飞，并且可以再掷一次。",
    ],
)
def test_another_language_is_pointed_out_and_listed_whole(text):
    found = reading(text)
    assert found.remarks == (vocabulary.NOT_ENGLISH,)
    assert all(each.remainder == each.sentence.text and not each.readings for each in found.sentences)


def test_a_foreign_paragraph_leaves_the_rest_checked():
    found = reading(
        "A 6 gives another pop, and landing on an opponent sends it Home.\n\n"
        "Wer eine Sechs würfelt, darf noch einmal würfeln und eine Figur einsetzen."
    )
    assert found.remarks == (vocabulary.PARTLY_ENGLISH,)
    assert [bool(each.remainder) for each in found.sentences] == [False, True]


def test_terse_english_is_english():
    assert not reading("Contents: plastic gameboard, sixteen pegs, rubber feet").remarks


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        "A capture earns a bonus move.",
        "Capture an opponent and you earn a bonus of twenty spaces.",
        "Getting a pawn home earns an extra move of ten spaces.",
    ],
)
def test_a_bonus_is_not_taken_for_another_roll_where_moves_earn_numbers(check, text):
    (sentence,) = check(text, "parcheesi").sentences
    assert (sentence.verdict, sentence.like_a_rule) == ("not-checked", True)
    assert {"bump-gives-twenty", "centre-gives-ten"} & {rule.id for rule in sentence.related}
