"""Why a peg cannot move, in a player's words."""

import pytest

import pegproof
from pegproof.report.refusals import refusal_text, subject, why


@pytest.mark.parametrize(
    ("rules", "position", "roll", "expected"),
    [
        ("classic", "red: 3 7 F2; blue: 19", 4, "the peg in Home: needs a 6"),
        ("classic", "red: 3 7 F2; blue: 19", 4, "the peg on 3: your own peg is on 7"),
        ("classic", "red: 3 7 F2; blue: 19", 4, "the peg on F2: too high for Finish; needs a 1 or 2"),
        ("classic", "red: F3 F4; blue: H", 2, "the peg on F3: too high for Finish"),
        ("classic", "red: F3 F4; blue: H", 2, "the peg on F4: already at the end of Finish"),
        ("classic", "red: 0; blue: H", 6, "the 3 pegs in Home: your own peg is on Start"),
        (
            "classic",
            "red: 0; blue: H",
            3,
            "the 3 pegs in Home: each needs a 6, and even then a rule would stop it",
        ),
        ("classic+enter-on-one", "red: H; blue: H", 3, "the 4 pegs in Home: each needs a 1 or 6"),
        ("classic+warp", "red: 2 20; blue: H", 4, "the peg on 2: your own peg is on the Warp's far end, 20"),
        ("classic+safe-start", "red: 12; blue: 0", 2, "the peg on 12: blue's peg is on 14"),
        (
            "classic+no-jump-finish",
            "red: 27 F1 F2; blue: H",
            3,
            "the peg on 27: the pegs on red F1 and red F2 are in the way",
        ),
        ("madn", "red: 5; blue: H", 6, "the peg on 5: another move comes first"),
        # The lone peg on red's 28 is passed too, but is not what stops the move.
        ("ludo", "red: 27; yellow: 2 4 4", 4, "the token on 27: 2 yellow tokens are in the way, on 30"),
        ("ludo", "red: 27; yellow: 2; sixes: 2", 6, "the token on 27: a rule forbids it"),
        (
            "parcheesi",
            "green: 30; blue: H",
            (3, 6),
            "the 3 pawns in the nest: each needs a 5, or 1 and 4, or 2 and 3",
        ),
        ("sorry", "red: 3; yellow: 9", 12, "the 3 pawns in Start: each needs a 1, 2 or “sorry”"),
        ("sorry", "red: 3; yellow: H", "sorry", "the pawn on 3: this draw does not move it"),
        ("aggravation", "blue: C; yellow: H", 4, "the marble on C: needs a 1"),
    ],
)
def test_what_a_player_is_told(rules, position, roll, expected):
    found = pegproof.explain_moves(rules, position, roll)
    assert expected in [f"{subject(each, found)}: {why(each, found)}" for each in found.stuck]


@pytest.mark.parametrize(
    ("rules", "position", "roll", "expected"),
    [
        ("parcheesi", "green: 10 30; blue: 0", (3, 4), {"30 → 34: blue's pawn is on 34": "safe-spaces"}),
        ("sorry", "red: 5 15 F6 F6; yellow: H", 10, {"5 → 15: your own pawn is on 15": "own-peg-blocks"}),
        ("sorry", "red: F3; yellow: H", 10, {"from F3 by 10: too high for Home": "exact-finish"}),
        ("classic", "red: 3 7; blue: H", 4, {}),
    ],
)
def test_a_peg_with_another_move_is_told_why_not_this_one(rules, position, roll, expected):
    found = pegproof.explain_moves(rules, position, roll)
    assert {refusal_text(move, found): move.obstacle.rule.id for move in found.refused} == expected


@pytest.mark.parametrize("card", [3, 4, 7, 10, 11, 12])
def test_no_rule_is_quoted_that_is_never_about_that_peg(card):
    found = pegproof.explain_moves("sorry", "red: 5 F6; yellow: 9", card)
    quoted = {subject(pegs, found): {stop.rule.id for stop in pegs.obstacles} for pegs in found.stuck}
    assert "enter" in quoted["the 2 pawns in Start"] <= {"enter", "sorry-card"}
    assert quoted["the pawn on F6"] == set()
    assert why(found.stuck[-1], found).endswith("no rule moves a pawn from there")
