"""A slip in each game of the wider family is shown by a game that the engine plays again."""

import pytest

import pegproof
from pegproof.diffing.inquiry import Inquiry, Theories
from replaying import assert_real

SLIPS = {
    "parcheesi": """
        add:
          slip:
            says: Two pegs share a bonus.
            move:
              for: a in mine, b in mine
              uses: 20
              when: a != b and in_play(a) and in_play(b)
              steps: [{peg: a, to: a.at + 10}, {peg: b, to: b.at + 10}]
    """,
    "sorry": """
        replace:
          slide:
            says: A slide runs one too far.
            effect:
              after: landing
              when: starts_slide(step.to)
              peg: step.peg
              to: slide_end(step.to) + 1
              jump: true
    """,
    "aggravation": """
        add:
          slip:
            says: A peg hops on from the last star.
            move: {for: peg in mine, when: peg.at == 75, to: 4 + roll, over: 5 <= space < 4 + roll}
    """,
    "ludo-online": """
        add:
          slip:
            says: One safe space is not.
            effect: {after: landing, for: peg in step.owner.rivals, when: seen(peg) == step.to == 8, to: HOME}
    """,
}


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["parcheesi", "aggravation", "ludo-online"])
def test_a_slip_is_met_in_play_before_any_proof_is_tried(edition, house_rule):
    slipped = house_rule(SLIPS[edition], edition)
    found = Inquiry(pegproof.load(edition), pegproof.load(slipped), Theories(2), 0).glance("second")
    assert [cause.id for cause in found.causes] == ["slip"]
    assert_real(edition, slipped, found)


@pytest.mark.slow
def test_a_long_slide_is_shown_by_the_shortest_game(house_rule):
    slipped = house_rule(SLIPS["sorry"], "sorry")
    (found,) = pegproof.diff("sorry", slipped, players=2).differences
    assert [[each.position.places("red")[-1] for each in found.only(side)] for side in found.sides] == [
        [15],
        [16],
    ]
    assert_real("sorry", slipped, found)
