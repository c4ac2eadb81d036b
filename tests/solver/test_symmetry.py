"""Proving a claim of a colour's first pegs alone must not hide a fault that needs several of them."""

import pytest

import pegproof
from pegproof.solver.attempts import representatives
from pegproof.solver.induction import Induction
from pegproof.solver.theory import Theory


def test_pegs_that_do_not_move_stand_for_one_another():
    theory = Theory(pegproof.load_rules("classic"))
    terms, red, green = theory.terms, theory.state.of_seat(0), theory.state.of_seat(1)
    claims = [terms.equal(own, other) for own in red for other in green]
    assert representatives(theory, claims, [0], ()) == [terms.equal(own, green[0]) for own in red[:2]]


@pytest.mark.slow
@pytest.mark.parametrize(
    "never",
    [
        "any(a.at == b.at + 1 == c.at + 2 for a in pegs for b in a.owner.pegs for c in b.owner.pegs)",
        "any(a.at == b.at + 1 == c.at + 2 for a in pegs for b in a.owner.pegs for c in a.owner.rivals)",
    ],
)
def test_a_claim_about_three_pegs_still_fails(house_rule, never):
    rules = pegproof.load_rules(
        house_rule(f"invariants:\n  apart:\n    says: Apart.\n    position: not {never}")
    )
    claim = next(condition for condition in rules.conditions if condition.id == "apart")
    assert Induction(Theory(rules, 2)).attempt(claim).status == "failed"
