"""Sentences that invite a false tick, a false alarm or a harmful correction. They are model-labelled."""

import pytest

import pegproof
from pegproof.language.library import unsourced_editions

DECIDED = [
    # "Can" and "cannot" are kept.
    ("ludo-online", "Tokens can be captured on the star squares.", "contradicted"),
    ("ludo-online", "Tokens cannot be captured on the star squares.", "supported"),
    ("ludo-online", "Tokens can be captured on the safe squares.", "contradicted"),
    ("ludo-online", "Tokens cannot be captured on the safe squares.", "supported"),
    ("aggravation", "Marbles can be captured on the star holes.", "supported"),
    ("aggravation", "Marbles cannot be captured on the star holes.", "contradicted"),
    # The direction is the board's own.
    ("parcheesi", "Pawns move clockwise around the board.", "contradicted"),
    ("parcheesi", "Pawns travel counterclockwise around the board.", "supported"),
    ("classic", "Pawns move clockwise around the board.", "supported"),
    ("classic", "Pawns travel counterclockwise around the board.", "contradicted"),
    ("parcheesi", "Play passes to the left.", "open"),
    # An added condition or clause is not passed over.
    ("classic", "You need a 6 to leave Home, and it has to be your first pop of the game.", "not-checked"),
    ("classic", "Landing on an opponent sends it Home, and you go with it.", "not-checked"),
    ("classic", "Landing on an opponent sends it Home, and your peg goes too.", "not-checked"),
    ("ludo-online", "Landing on an opponent always sends it back, on any square.", "not-checked"),
    ("warp-edition", "The only way to leave Home is to pop a 6.", "not-checked"),
    ("classic", "The only way to leave Home is to pop a 6.", "supported"),
    # A pair is not a peg, and the path to the goal is not the goal.
    ("ludo", "You cannot jump over an opponent's pair.", "not-checked"),
    ("ludo", "You cannot pass an opponent's double.", "not-checked"),
    ("ludo", "You cannot jump over an opponent's block.", "not-checked"),
    ("ludo", "You can jump over an opponent's blockade.", "not-checked"),
    ("sorry", "The first player to get all four pawns into the Safety Zone wins.", "not-checked"),
    ("parcheesi", "The first to get all four pawns onto the home path wins.", "not-checked"),
    # A heading denies its items, or says that the text is on another game.
    ("classic", "## What is not allowed\n\n- Share a pop between two pegs.", "not-checked"),
    ("classic", "## Illegal moves\n\n- Move a peg backwards.", "not-checked"),
    ("classic", "# Mensch ärgere Dich nicht\n\nThe track has 28 spaces.", "not-checked"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "text", "verdict"), DECIDED)
def test_the_verdict_on_the_last_sentence(check, rules, text, verdict):
    last = check(text, rules).sentences[-1]
    assert (last.verdict, last.like_a_rule) == (verdict, True)


@pytest.mark.parametrize(
    ("rules", "text", "claims"),
    [
        ("parcheesi", "Turn the board so that each player has their nest on their right side.", []),
        ("classic", "Each player sits with their Home on their right.", []),
        (
            "classic",
            "The dome keeps the die from rolling under the sofa, "
            "and it has been driving parents up the wall since 1965.",
            [],
        ),
        ("classic", "To knock an opponent off the track, you must land on exactly the same space.", []),
        ("classic", "Play passes to the left, skipping anyone who was just bumped.", ["play-goes-left"]),
    ],
)
def test_a_word_in_another_sense_makes_no_claim(check, rules, text, claims):
    (sentence,) = check(text, rules).sentences
    assert sentence.verdict == "not-checked"
    assert [judgement.reading.key for judgement in sentence.judgements] == claims


@pytest.mark.parametrize(
    ("rules", "text", "expected"),
    [
        ("ludo-online", "Tokens can be captured on the star squares.", "A token on a star is safe."),
        ("parcheesi", "Pawns move clockwise.", "Pawns move counterclockwise."),
    ],
)
def test_the_correction_is_true_of_the_game_in_hand(check, rules, text, expected):
    assert check(text, rules).sentences[0].replacement == expected


@pytest.mark.slow
@pytest.mark.parametrize("box", unsourced_editions(), ids=lambda box: box.names[-1])
@pytest.mark.parametrize("opening", ["# {}", "# How to play {}", "These rules describe {}."])
def test_a_text_about_a_box_with_no_source_gets_no_verdict_and_no_correction(check, box, opening):
    text = f"{opening.format(box.names[-1])}\n\nEach player has three pawns. A 6 gives another pop."
    report = check(text)
    assert box.title in report.warning
    assert ({sentence.verdict for sentence in report.sentences}, report.status) == (
        {"not-checked"},
        "undecided",
    )
    assert pegproof.fix_document(text.encode(), report).decode() == text


@pytest.mark.parametrize(
    ("rules", "opening", "verdict"),
    [
        ("sorry", "# Sorry! with Fire and Ice\n\n", "not-checked"),
        ("classic", "# Trouble\n\nA 6 gives another pop.\n\n## Kimble\n\n", "not-checked"),
        ("classic", "Frustration is a board game for four. ", "not-checked"),
        ("classic", "We bought Trouble Grab & Go for the car. ", "doubted"),
        ("classic", "We bought Kimble last week. ", "doubted"),
        ("classic", "# Trouble without the Headache\n\n", "contradicted"),
        ("classic", "Frustration sets in quickly. ", "contradicted"),
        ("classic", "We love Trouble. In Britain we knew it as Frustration. ", "contradicted"),
    ],
)
def test_a_box_with_no_source_is_told_from_a_word_that_is_spelt_alike(check, rules, opening, verdict):
    report = check(f"{opening}Each player has three pawns.", rules)
    assert report.sentences[-1].verdict == verdict
    assert bool(pegproof.offered_corrections(report)) == (verdict == "contradicted")
