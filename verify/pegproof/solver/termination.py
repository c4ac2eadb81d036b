"""Proving that every roll ends, by a lexicographic ranking function that is built greedily.

Each move of a roll uses up a number, so a roll can go on for ever only if some `give` after a move fires
for ever. A measure is *stable* if no move in the middle of a roll raises it or takes it below zero. A gift
that always lowers a stable measure fires only so often, and the next round may assume that it has stopped.

Goes in: the measures to try. Comes out: a proof, or the failed attempt on a gift that is left.
For example, a bonus for a bump lowers "opposing pegs out of Home", which nothing in the same roll raises.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pegproof.model.expressions import Expr
from pegproof.solver.attempts import Attempt
from pegproof.solver.descent import summands
from pegproof.solver.induction import Induction
from pegproof.solver.plans import placed
from pegproof.solver.state import placing
from pegproof.solver.terms import Value, uses
from pegproof.solver.theory import MoveCase, Obligation


def prove_rolls_end(induction: Induction, measures: Sequence[Expr]) -> Attempt:
    return _Termination(induction, measures).prove()


class _Termination:
    def __init__(self, induction: Induction, measures: Sequence[Expr]) -> None:
        self._induction, self._theory, self._terms = induction, induction.theory, induction.theory.terms
        self._measures = measures
        self._stopped: list[str] = []

    def prove(self) -> Attempt:
        gifts, proof = [gift.id for gift in self._theory.rules.gifts("move")], list[Obligation]()
        while gifts:
            left = len(gifts)
            for stable in self._more_and_more_stable(proof):
                for gift in list(gifts):
                    if (attempt := self._midway(partial(self._lowers, gift, stable))).proved:
                        proof += attempt.obligations
                        self._stopped.append(gift)
                        gifts.remove(gift)
                if not gifts:
                    break
            if len(gifts) == left:
                return attempt
        return Attempt("proved", tuple(proof))

    def _more_and_more_stable(self, proof: list[Obligation]) -> Iterator[list[Value]]:
        """The summands of the measures that are stable, one measure more each time. Adds to `proof`."""
        stable: list[Value] = []
        yield stable
        for measure in self._measures:
            parts = summands(self._theory.encoding.of_position(measure, self._theory.state))
            if (attempt := self._midway(partial(self._is_stable, parts))).proved:
                proof += attempt.obligations
                yield (stable := stable + parts)

    def _midway(self, claim: Callable[[MoveCase], Sequence[Value]]) -> Attempt:
        """Prove a claim of each move that is neither a roll's first nor its last."""
        terms = self._terms

        def is_midway(case: MoveCase) -> Value:
            stopped = (terms.no(case.ending.holds[gift]) for gift in self._stopped)
            return terms.both(self._theory.state.pending, case.ending.scene.board.pending, *stopped)

        return self._induction.every_case(lambda case: terms.all(claim(case)), where=is_midway)

    def _is_stable(self, parts: list[Value], case: MoveCase) -> list[Value]:
        terms = self._terms
        return [
            terms.either(terms.equal(new, old), terms.both(terms.at_most(0, new), terms.less(new, old)))
            for old, new in self._changes(parts, case)
        ]

    def _lowers(self, gift: str, parts: list[Value], case: MoveCase) -> list[Value]:
        falls = self._terms.any(self._terms.less(new, old) for old, new in self._changes(parts, case))
        return [self._terms.implies(case.ending.holds[gift], falls)]

    def _changes(self, parts: list[Value], case: MoveCase) -> list[tuple[Value, Value]]:
        """Each part before and after. The roll goes on, so the turn stays, and much folds away."""
        board = case.ending.scene.board
        after = placing(
            self._theory.state,
            placed(self._theory, board, {board.pending: True} if uses(board.pending) else {}),
        )
        return [(part, self._terms.substitute(part, after)) for part in parts]
