"""`no-dead-game` may rest on the pigeonhole principle, and on no more room than that gives."""

import pytest

import pegproof
from pegproof.solver.induction import Induction
from pegproof.solver.theory import Theory

KEEP_APART = """
    add:
      keep-apart:
        says: A peg with another close ahead cannot move.
        forbid: on_track(step.frm) and any(p.on_track and 0 < seen(p) - step.frm <= {gap} for p in pegs)
"""


@pytest.mark.slow
@pytest.mark.parametrize(("gap", "status"), [(2, "proved"), (3, "failed")])
def test_sixteen_pegs_on_48_spaces_leave_one_of_them_two_clear_spaces_but_not_three(house_rule, gap, status):
    body = KEEP_APART.format(gap=gap) + "    board: {track: 48, last_track: 47}\n"
    rules = pegproof.load(house_rule(body)).rules
    [invariant] = [each for each in rules.invariants if each.id == "no-dead-game"]
    attempt = Induction(Theory(rules)).attempt(invariant)
    assert attempt.status == status
    assert any("room" in each.about for each in attempt.obligations) == (status == "proved")
