"""The short cuts of a proof must say what the long way says, and hide no fault."""

import pytest

import pegproof
from pegproof.solver.induction import Induction
from pegproof.solver.state import placing
from pegproof.solver.terms import Terms
from pegproof.solver.theory import Theory
from pegproof.solver.updates import Update

SMALL = "board: {colours: [red, blue], track: 12, last_track: 11, pegs: 2}\n"


def attempt(house_rule, claim, more=""):
    rules = pegproof.load_rules(
        house_rule(f"{SMALL}{more}invariants:\n  mine:\n    says: Mine.\n    position: {claim}")
    )
    return Induction(Theory(rules)).attempt(next(each for each in rules.conditions if each.id == "mine"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "spares"), [("classic+warp", True), ("ludo+pairs-go-home", True), ("classic+swap", False)]
)
def test_cases_on_who_goes_home_mean_the_same_as_substituting(name, spares):
    theory = Theory(pegproof.load_rules(name))
    terms, claim = theory.terms, next(c for c in theory.rules.invariants if c.id == "one-peg-per-space")
    parts = terms.conjuncts(theory.encoding.of_position(claim.holds, theory.with_any_turn))
    spared = 0
    for case in theory.cases:
        after = case.ending.scene.board
        update = Update(theory, after, set(parts))
        for part in parts[::7]:
            plain, known = terms.substitute(part, placing(theory.with_any_turn, after)), [part]
            assert (
                theory.backend.solve([terms.no(terms.equal(update(part), plain)), *known]).status == "unsat"
            )
            spared += update(part) is True and plain is not part
    assert bool(spared) == spares


def test_a_number_in_place_of_a_variable_makes_true_only_what_is():
    terms = Terms()
    x, y = terms.variable("x"), terms.variable("y")
    apart = terms.implies(terms.between(0, x, 5), terms.no(terms.equal(x, y)))
    assert terms.with_constant(apart, y, 9) is True
    assert terms.with_constant(apart, y, 5) is terms.substitute(apart, {y: 5})


@pytest.mark.parametrize(
    ("claim", "status"),
    [
        ("not any(q.won for q in players)", "failed"),
        ("all(any(p.in_home for p in q.rivals) for q in players if q.won)", "failed"),
        ("all(p.at >= LAST_TRACK for q in players if q.won for p in q.pegs)", "proved"),
    ],
)
def test_a_claim_about_winners_is_proved_only_if_naming_one_keeps_it(house_rule, claim, status):
    assert attempt(house_rule, claim).status == status


def test_a_claim_about_winners_fails_if_a_later_move_breaks_it(house_rule):
    drags = (
        "remove: [winner-ends-game]\nadd:\n  drag:\n    says: A 3 sends rivals Home.\n"
        "    effect: {after: move, for: peg in roller.rivals, when: roll == 3, to: HOME}\n"
    )
    claim = "all(p.at >= LAST_TRACK for q in players if q.won for p in q.pegs)"
    assert attempt(house_rule, claim, drags).status == "failed"
