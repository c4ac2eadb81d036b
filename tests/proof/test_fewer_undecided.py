"""What the prover decides with no help: by lemmas and ranks that it finds, and by visiting small games."""

import runpy
from itertools import islice
from pathlib import Path

import pytest

import pegproof
from pegproof.proof.prover import Prover
from pegproof.proof.winnable.portfolio import decide
from small_boards import small_games

CASES = Path(__file__).parents[1] / "cases" / "rules"
AUDIT = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "undecided.py"))["audit"]


@pytest.mark.slow
def test_a_rule_that_remembers_idle_pops_is_proved_winnable():
    assert decide(Prover(pegproof.load(f"classic+{CASES / 'mercy.yaml'}"))).winnable.verdict == "proved"


@pytest.mark.slow
def test_parchis_is_decided_with_no_lemma_added():
    report = pegproof.check(CASES / "parchis.yaml", players=2, methods=["solver"])
    assert {each.verdict for each in report.invariants} <= {"proved", "violated", "waived"}


@pytest.mark.slow
def test_a_slow_lemma_is_named_and_costs_no_other_proof():
    game = pegproof.load(CASES / "parchis-with-lemma.yaml")
    hasty = Prover(game, 2).hastily()
    unproved = [
        each.id for each in game.rules.invariants if not each.waived and not hasty.attempt(each).proved
    ]
    assert unproved == ["one-peg-per-space"]
    assert [each.id for each in hasty.slow] == unproved
    assert "one-is-later" in [each.id for each in hasty.standing]


@pytest.mark.slow
def test_no_verdict_on_a_small_game_is_wrong_whether_or_not_it_is_visited():
    audits = [AUDIT(*found) for found in islice(small_games(0, most=2_000), 6)]
    assert [graded for as_asked, _ in audits for graded in as_asked if graded.grade != "right"] == []
    assert [graded for _, by_proof in audits for graded in by_proof if graded.grade == "wrong"] == []
