"""Formula slicing: dropping the conjuncts of a plan's formula that follow from the rest.

A plan and known facts go in. A smaller formula comes out, with a proof for each piece dropped. Most pieces
are about bystanders, the pegs that the plan does not choose to move: for example, that bumping one cannot
raise the rank. Each is about few pegs, so proving it once costs less than carrying it in every query.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pegproof.solver.backend import QUICK
from pegproof.solver.plans import Plan, placed
from pegproof.solver.terms import Term, Value, uses
from pegproof.solver.theory import Obligation, Theory

# A query about so many pegs has all the facts about them.
_FEW = 3


class Pruner:
    """`facts` are true of every position of a game. `obligations` show that nothing needed was left out.

    Wherever the plan is legal, it leads to `after`.
    """

    def __init__(self, theory: Theory, facts: Sequence[Value], plan: Plan) -> None:
        self._theory, self._terms, state = theory, theory.terms, theory.state
        self._pegs = uses(*state.pegs)
        self._bystanders = self._pegs & ~uses(*plan.movers(state))
        self._facts = [(uses(fact), fact) for fact in facts]
        self._of_one_seat = [(uses(fact), fact) for fact in theory.about_one_colour(facts)]
        self._legal = self._terms.conjuncts(plan.legal)
        self.obligations: list[Obligation] = []
        own = [part for part in self._legal if not uses(part) & self._bystanders]
        chained = (test for place in plan.after.pegs for test in _conditions(place) if self._width(test) > 2)
        never = [test for test in dict.fromkeys(chained) if self._follows(self._terms.no(test), own)]
        self.after = placed(theory, plan.after, dict.fromkeys(never, False)) if never else plan.after

    def pruned(self, conditions: Sequence[Value]) -> Value:
        """A formula which implies that the plan is legal and meets the conditions."""
        split = (part for condition in conditions for part in self._terms.conjuncts(condition))
        parts = dict.fromkeys([*self._legal, *split])
        own = [part for part in parts if not uses(part) & self._bystanders]
        others = [part for part in parts if uses(part) & self._bystanders]
        wide = [part for part in others if self._width(part) > _FEW]
        if len(wide) > 1 and self._follows(self._terms.all(wide), own):
            others = [part for part in others if self._width(part) <= _FEW]
        return self._terms.both(*own, *(part for part in others if not self._follows(part, own)))

    def stays(self, index: int) -> Value | None:
        """A condition under which a bystander is not moved. None for a peg that the plan chooses to move."""
        peg = self._theory.state.pegs[index]

        def is_unmoved(place: Value) -> Value:
            if type(place) is Term and place.name == "ite":
                return self._terms.choose(place.arguments[0], *map(is_unmoved, place.arguments[1:]))
            return place is peg

        return is_unmoved(self.after.pegs[index]) if uses(peg) & self._bystanders else None

    def _width(self, formula: Value) -> int:
        return (uses(formula) & self._pegs).bit_count()

    def _follows(self, part: Value, premises: list[Value]) -> bool:
        facts = self._facts if self._width(part) <= _FEW else self._of_one_seat
        elsewhere = self._pegs & ~uses(part)
        query = (
            self._terms.no(part),
            *[premise for premise in premises if not uses(premise) & elsewhere],
            *[fact for variables, fact in facts if not variables & elsewhere],
        )
        if self._theory.backend.solve(query, effort=QUICK // 4).status != "unsat":
            return False
        self.obligations.append(Obligation("a plan does what it should to bystanders", query))
        return True


def _conditions(place: Value) -> Iterator[Value]:
    """The conditions of a chain of `ite`s, each of which sends the peg to another place."""
    while type(place) is Term and place.name == "ite":
        yield place.arguments[0]
        place = place.arguments[2]
