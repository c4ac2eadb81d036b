"""What becomes of a mutant that no scenario catches."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import chain

from pegproof.checking.results import to_check
from pegproof.diffing.inquiry import Inquiry, Theories
from pegproof.diffing.results import SIDES, Difference, Undecided
from pegproof.engine.game import Game
from pegproof.model.expressions import negation
from pegproof.model.rules import ROLLS_END, WINNABLE, Invariant
from pegproof.mutation.catches import find_catch
from pegproof.mutation.results import MutantResult, Slip
from pegproof.proof.endless import decide_rolls_end
from pegproof.proof.prover import Prover
from pegproof.proof.winnable.portfolio import decide
from pegproof.search.goals import condition_goal

# Mutants share formulas with the rules as they are. Past so many, those are built and proved afresh.
_KEPT_TERMS = 300_000


class Trial:
    """Keeps what is proved of the rules as they are. `left_out` are invariants that even they break."""

    def __init__(self, game: Game, players: int | None, seed: int) -> None:
        self._game, self._players, self._seed = game, players, seed
        self._theories = Theories(players)
        self._as_it_is = cache(self._verdict_without_slip)
        self.left_out: set[str] = set()

    def judge(self, slip: Slip, mutant: Game) -> MutantResult:
        """Cheapest first: sample games, then a proof of equality, then of the invariants and a win."""
        gc.collect()  # the last mutant's theories are full of cycles, and hold Z3's memory
        prover = Prover(mutant, self._players, self._seed)
        invariants = to_check(mutant.rules)
        for invariant in _broken_in_samples(prover, invariants):
            if self._as_it_is(invariant.id) != "yes":
                return MutantResult(slip, "caught", "invariant", invariant.id)
        inquiry = self._inquiry(mutant)
        if inquiry.are_twins():
            return MutantResult(slip, "equivalent")
        rolls_end = decide_rolls_end(prover)
        if rolls_end.trace and not self._has_an_endless_roll:
            return MutantResult(slip, "caught", "invariant", ROLLS_END)
        difference = self._difference(inquiry)
        if difference is None:
            return MutantResult(slip, "equivalent")
        doubts = []
        for invariant, verdict in self._in_doubt(prover, invariants):
            if verdict == "yes":
                return MutantResult(slip, "caught", "invariant", invariant.id)
            doubts += [invariant.id] if self._as_it_is(invariant.id) == "never" else []
        if decide(prover, self._seed, rolls_end).winnable.trace and not self._has_a_trap:
            return MutantResult(slip, "caught", "invariant", WINNABLE)
        if isinstance(difference, Undecided):
            return MutantResult(slip, "undecided", detail=f"whether it changes a game: {difference.reason}")
        if doubts:
            return MutantResult(slip, "undecided", detail=f"it changes a game, and may break {doubts[0]}")
        return MutantResult(
            slip, "survived", difference=difference, catch=find_catch(self._game, mutant, difference)
        )

    def _in_doubt(self, prover: Prover, invariants: list[Invariant]) -> Iterator[tuple[Invariant, str]]:
        for invariant in invariants:
            if not prover.induction.attempt(invariant).proved and self._as_it_is(invariant.id) != "yes":
                verdict = prover.breaks(invariant).verdict
                yield from [] if verdict == "never" else [(invariant, verdict)]

    def _inquiry(self, mutant: Game) -> Inquiry:
        if self._theories.terms.size > _KEPT_TERMS:
            self._theories = Theories(self._players)
            gc.collect()  # theories are full of cycles
        # Only a counter can make the mutant's own invariants say more than those of the rules as they are.
        return Inquiry(self._game, mutant, self._theories, self._seed, lean=not mutant.rules.counters)

    def _difference(self, inquiry: Inquiry) -> Difference | Undecided | None:
        if played := next(filter(None, chain(inquiry.lockstep.nearest(), map(inquiry.glance, SIDES))), None):
            return played
        if inquiry.are_twins(self._prover):
            return None
        doubt = None
        for answer in map(inquiry.only, SIDES):
            if isinstance(answer, Difference):
                return answer
            doubt = doubt or answer
        return doubt

    @cached_property
    def _prover(self) -> Prover:
        return Prover(self._game, self._players, self._seed)

    @cached_property
    def _has_an_endless_roll(self) -> bool:
        endless = decide_rolls_end(self._prover).trace is not None
        self.left_out |= {ROLLS_END} if endless else set()
        return endless

    @cached_property
    def _has_a_trap(self) -> bool:
        trapped = decide(self._prover, self._seed).winnable.trace is not None
        self.left_out |= {WINNABLE} if trapped else set()
        return trapped

    def _verdict_without_slip(self, name: str) -> str:
        verdict = self._prover.breaks(next(c for c in self._game.rules.conditions if c.id == name)).verdict
        self.left_out |= {name} if verdict == "yes" else set()
        return verdict


def _broken_in_samples(prover: Prover, invariants: list[Invariant]) -> Iterator[Invariant]:
    """All the invariants in one pass, since playing a roll costs far more than testing it."""
    machine, samples = prover.game.machine, prover.samples
    unbroken = [(invariant, machine.predicate(invariant.holds)) for invariant in invariants]
    for state, roll in chain(((s, roll) for s in samples.early for roll in machine.rolls(s)), samples.played):
        rows = {"roll": machine.roll(state, roll), "position": [0]}
        for invariant, test in [pair for pair in unbroken if not all(map(pair[1], rows[pair[0].scope]))]:
            unbroken.remove((invariant, test))
            if samples.find(condition_goal(machine, negation(invariant.holds), invariant.scope), [state]):
                yield invariant
