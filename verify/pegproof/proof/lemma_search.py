"""Counterexample-guided search for lemmas, once a proof has failed.

Goes in: the position at which it failed. A guess is taken up if it is false there and true throughout some
sample games. Houdini then proves the guesses together, and one that fails gives the next position. Comes out:
an induction that knows the lemmas that were proved, or None. No guess is assumed until it is proved.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import cache, cached_property
from itertools import tee

from pegproof.engine.game import Game
from pegproof.engine.machine import State
from pegproof.model.expressions import TRUE
from pegproof.model.position import Position
from pegproof.model.rules import Invariant
from pegproof.proof.lemma_guesses import guesses
from pegproof.search.samples import Samples
from pegproof.solver.backend import QUICK
from pegproof.solver.induction import Induction

_ROUNDS, _EFFORT = 12, 100 * QUICK


class LemmaSearch:
    def __init__(self, game: Game, samples: Samples) -> None:
        self._game, self._samples = game, samples
        self._survives = cache(self._holds_in_samples)

    def strengthened(
        self,
        induction: Induction,
        is_enough: Callable[[Induction], bool],
        doubt: Callable[[Induction], Position | None],
        together_with: Sequence[Invariant] = (),
    ) -> Induction | None:
        """`doubt` says where an induction falls short. Lemmas may rest on conditions `together_with` them."""
        wanted, tried, trial = list(together_with), list(together_with), induction
        with induction.theory.backend.within(_EFFORT):
            for _ in range(_ROUNDS):
                # The others may have failed only for want of the first.
                failed = next((lemma for lemma in trial.dropped if lemma in wanted), None)
                position = trial.failing_position(trial.attempt(failed)) if failed else doubt(trial)
                if lemma := position and self._ruling_out(position, induction, tried):
                    wanted.append(lemma)
                    tried.append(lemma)
                elif failed and failed not in together_with:
                    wanted.remove(failed)
                else:
                    return None
                if is_enough(trial := induction.with_lemmas(wanted)):
                    return trial
        return None

    def _ruling_out(
        self, position: Position, induction: Induction, tried: list[Invariant]
    ) -> Invariant | None:
        """The rule set's own conditions that were not proved come before any guess."""
        machine, state = self._game.machine, self._game.machine.pack(position)
        own = [lemma for lemma in self._game.rules.of_any_position() if lemma in induction.dropped]
        for lemmas in (own, copy(self._guesses)):
            for lemma in lemmas:
                if not machine.holds(lemma.holds, state) and lemma not in tried and self._survives(lemma):
                    return lemma
        return None

    def _holds_in_samples(self, lemma: Invariant) -> bool:
        return all(self._game.machine.holds(lemma.holds, state) for state in self._states)

    @cached_property
    def _states(self) -> list[State]:
        return list(dict.fromkeys([*self._samples.early, *(state for state, _ in self._samples.played)]))

    @cached_property
    def _guesses(self) -> Iterator[Invariant]:
        """Read only through copies, so that each guess is made once, and only when it is needed."""
        where, reached = self._game.rules.rules[0].where, [*map(self._game.machine.unpack, self._states)]
        made = guesses(self._game, reached)
        lemmas = (Invariant(text, text, "position", holds, TRUE, where, "lemma") for text, holds in made)
        return tee(lemmas)[0]
