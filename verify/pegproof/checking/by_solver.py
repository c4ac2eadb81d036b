"""The two methods that use the solver."""

from __future__ import annotations

from collections.abc import Iterator

from pegproof.checking.results import (
    Evidence,
    InvariantResult,
    Method,
    ProvedLemmas,
    RuleWarning,
    Verdict,
    to_check,
)
from pegproof.checking.warnings import find_warnings
from pegproof.language.loader import afford_judging
from pegproof.model.expressions import TRUE
from pegproof.model.rules import ROLLS_END, ROLLS_END_SAYS, Invariant, RuleSet
from pegproof.proof.endless import RollsEnd, decide_rolls_end
from pegproof.proof.prover import Answer, Prover
from pegproof.proof.winnable.portfolio import decide
from pegproof.proof.winnable.results import Winnable
from pegproof.workers import Progress


def check_winnable(prover: Prover, seed: int) -> Iterator[Winnable | InvariantResult | Progress]:
    afford_judging(prover.game.rules)
    yield Progress("winnable: looking for a rank, or a trap")
    rolls_end = decide_rolls_end(prover)
    yield from _unless_rolls_end(prover.game.rules, rolls_end, "winnable")
    yield decide(prover, seed, rolls_end).winnable


def check_by_solver(
    prover: Prover, *, shortest: bool = True
) -> Iterator[Evidence | InvariantResult | RuleWarning | ProvedLemmas | Progress]:
    """Proofs come first and games next, so that a time-out leaves as little undecided as it can."""
    unproved, in_doubt = [], []
    invariants = to_check(prover.game.rules)
    yield Progress("solver: proving the lemmas")
    hasty = prover.hastily()
    yield ProvedLemmas(frozenset(lemma.id for lemma in hasty.standing))
    for invariant in invariants:
        yield Progress(f"solver: proving {invariant.id}")
        if hasty.attempt(invariant).proved:
            yield Evidence(invariant.id, "proved")
        else:
            unproved.append(invariant)
    for invariant in unproved:
        position = hasty.failing_position(hasty.attempt(invariant))
        yield _undecided(invariant, Answer("undecided", position=position), hasty.slow)
    yield Progress("solver: proving that every roll ends")
    yield from _unless_rolls_end(prover.game.rules, decide_rolls_end(prover), "solver")
    for invariant in unproved:
        yield Progress(f"solver: looking for a game that breaks {invariant.id}")
        answer = prover.breaks(invariant)
        if answer.verdict != "never":
            in_doubt.append((invariant, answer))
        yield _evidence(prover, invariant, answer)
    for invariant, answer in in_doubt:
        if shortest or answer.trace is None:
            yield Progress(f"solver: trying every short game against {invariant.id}")
            yield _evidence(prover, invariant, prover.unrolled(invariant, answer))
    yield Progress("solver: looking for rules and excuses that do nothing")
    yield from find_warnings(prover)


def _unless_rolls_end(rules: RuleSet, found: RollsEnd, method: Method) -> Iterator[InvariantResult]:
    """Like a safeguard, this is reported only when it is in doubt."""
    if found.proof is not None:
        return
    gifts = rules.gifts("move")
    claim = Invariant(ROLLS_END, ROLLS_END_SAYS, "roll", TRUE, TRUE, gifts[0].where, "safeguard")
    if found.trace:
        culprits = tuple(gift.id for gift in gifts if gift.id in found.trace.rolls[-1].outcome.rules)
        yield InvariantResult(claim, "violated", found.trace, culprits, methods=((method, "violated"),))
    else:
        reason = (
            f"nothing was found that the numbers given by {', '.join(gift.id for gift in gifts)} use up, "
            "nor a roll that never ends; a rank of your own, with a part that they lower, may prove it"
        )
        yield InvariantResult(
            claim, "unknown", reason=reason, position=found.position, methods=((method, "unknown"),)
        )


def _evidence(prover: Prover, invariant: Invariant, answer: Answer) -> Evidence:
    if answer.trace:
        return Evidence(invariant.id, "violated", answer.trace)
    if answer.verdict == "undecided":
        return _undecided(invariant, answer, prover.induction.slow)
    if answer.visited:
        how = f"by visiting every position that a game can reach, {answer.visited:,} in all"
    else:
        lemmas = "; ".join(lemma.says for lemma in prover.found_lemmas)
        how = lemmas and f"with lemmas that were found and proved: {lemmas}"
    return Evidence(invariant.id, "proved", reason=how)


def _undecided(invariant: Invariant, answer: Answer, slow: list[Invariant]) -> Evidence:
    if answer.position:
        reason = "the proof fails at a position that no game was found to reach; a lemma may rule it out"
    else:
        reason = "the solver gave up on the proof; a lemma may help it, or a formula about fewer pegs at once"
    if others := ", ".join(lemma.id for lemma in slow if lemma.id != invariant.id):
        reason += f"; too slow to prove, and so not assumed: {others}"
    verdict: Verdict = "bounded" if answer.safe_for else "unknown"
    return Evidence(invariant.id, verdict, reason=reason, position=answer.position, bound=answer.safe_for)
