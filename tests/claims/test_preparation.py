"""How far a worker gets with its preparation depends on the clock, so it must change no answer."""

import pytest

from pegproof import load
from pegproof.claims.catalogue import load_catalogue
from pegproof.claims.claim import Assertion
from pegproof.claims.judge import Judge
from pegproof.claims.reading import WRONG, Reading
from pegproof.solver.backend import Backend


def judged(judge):
    claims = [claim for claim in load_catalogue().claims.values() if claim.accepts(())]
    verdicts = [judge.verdict(Reading(Assertion(claim))) for claim in claims]
    return [judge.explained(each) if each.verdict in WRONG else each for each in verdicts]


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["classic", "madn"])
def test_a_preparation_asks_the_solver_nothing_and_changes_no_judgement(rules, monkeypatch):
    prepared, fresh = (Judge(load(rules), load_catalogue(), 0) for _ in range(2))
    with monkeypatch.context() as patched:
        patched.setattr(Backend, "solve", lambda *_, **__: pytest.fail("the solver was asked"))
        assert len(list(prepared.prepare())) > len(load_catalogue().claims)
    assert judged(prepared) == judged(fresh)
