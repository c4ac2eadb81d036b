"""Cone-of-influence reduction: a claim about two pegs is first tried with only the facts about those two.

Leaving facts out is sound, and makes queries so small that most are repeats. A model of a smaller query
counts only if, with the other pegs in Home, it satisfies every fact.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from pegproof.solver.backend import QUICK, THOROUGH, Reply
from pegproof.solver.terms import Value, evaluate_each, uses
from pegproof.solver.theory import Theory

Formulas: TypeAlias = tuple[Value, ...]
_FEW_PEGS = 4


def refute(
    theory: Theory, facts: Sequence[Value], doubts: Iterable[tuple[int, Value]], *, effort: int = THOROUGH
) -> Iterator[tuple[Reply, Formulas]]:
    """Try to show that the facts rule out every doubt. Each query that counts comes out with its answer.

    A doubt is a negated claim, with the variables that matter to it. Those about the same pegs go together.
    """
    groups: dict[int, list[Value]] = {}
    for variables, doubt in doubts:
        groups.setdefault(variables & theory.peg_variables, []).append(doubt)
    cones, solve = _Cones(theory, facts if groups else ()), theory.backend.solve
    for pegs, group in groups.items():
        whole = (theory.terms.any(group), *facts)
        for query in cones.weaker_queries(group, pegs):
            reply = solve(query, effort=min(effort, QUICK))
            if reply.status == "unsat":
                yield reply, query
                break
            model = theory.with_others_home(reply.model)
            if reply.status == "sat" and all(evaluate_each(whole, model)):
                yield Reply("sat", model), whole
                break
        else:
            yield from ((solve(case, effort=effort), case) for case in theory.by_seating(whole))


class _Cones:
    """The facts, by the pegs and the winners that they speak of."""

    def __init__(self, theory: Theory, facts: Sequence[Value]) -> None:
        self._theory, self._count, self._winners = theory, len(facts), uses(*theory.state.winners)
        self._facts: dict[int, list[Value]] = {}
        for fact in facts:
            self._facts.setdefault(uses(fact) & (theory.peg_variables | self._winners), []).append(fact)

    def weaker_queries(self, doubts: list[Value], pegs: int) -> Iterator[Formulas]:
        """Queries that each follow from the whole one, the smallest first."""
        theory, terms = self._theory, self._theory.terms
        if pegs.bit_count() > _FEW_PEGS:
            # "Another pop, though not on a 6" reads every peg to see if the game is over, and need not.
            parts = (terms.conjuncts(doubt) for doubt in doubts)
            rough = terms.any(
                terms.all(p for p in some if not uses(p) & theory.peg_variables) for some in parts
            )
            if rough is not True:
                yield (rough, *self._about(rough, 0))
        doubt = terms.any(doubts)
        facts = self._about(doubt, pegs)
        if pegs.bit_count() > 2 * theory.rules.board.pegs:
            few = theory.about_one_colour(facts)
            if len(few) < len(facts):
                yield (doubt, *few)
        if len(facts) < self._count:
            yield (doubt, *facts)

    def _about(self, doubt: Value, pegs: int) -> list[Value]:
        others = ~(pegs | uses(doubt) & self._winners)
        return [fact for subject, facts in self._facts.items() if not subject & others for fact in facts]
