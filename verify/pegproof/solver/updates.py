"""What a formula about a position says of the position after a move, by cases on who was sent Home.

Most pegs are bystanders, which either go Home or stay. "Pegs 1 and 5 are apart" is true if either goes Home,
and is known already if both stay, so it needs no query at all.
"""

from __future__ import annotations

from collections.abc import Container

from pegproof.solver.state import SymbolicState, placing
from pegproof.solver.terms import Term, Value, uses
from pegproof.solver.theory import Theory

# Cases multiply, so a formula is split only for so many pegs.
_MOST_PEGS = 3


class Update:
    """Turns a formula about any position into one about `after`, given that the `known` formulas hold."""

    def __init__(self, theory: Theory, after: SymbolicState, known: Container[Value]) -> None:
        self._terms, self._known = theory.terms, known
        self._values = placing(theory.with_any_turn, after)
        self._sent: dict[Value, dict[Value, Value]] = {}
        for peg in theory.state.pegs:
            if sent := self._places(self._values[peg], peg):
                self._sent[peg] = sent
        self._staying = self._values | {peg: peg for peg in self._sent}

    def __call__(self, formula: Value) -> Value:
        bystanders = [peg for peg in self._sent if uses(peg) & uses(formula)]
        if len(bystanders) > _MOST_PEGS:
            return self._terms.substitute(formula, self._values)
        return self._by_cases(formula, bystanders)

    def _places(self, place: Value, peg: Value) -> dict[Value, Value] | None:
        """If the peg stays unless it is sent to some fixed place: each place, by the test for it."""
        sent: dict[Value, Value] = {}
        while type(place) is Term and place.name == "ite" and not uses(place.arguments[1]):
            test, then, place = place.arguments
            sent.setdefault(test, then)
        return sent if place is peg else None

    def _by_cases(self, formula: Value, bystanders: list[Value]) -> Value:
        terms = self._terms
        if not bystanders or not uses(formula):
            updated = terms.substitute(formula, self._staying)
            return updated in self._known or updated
        peg, *others = bystanders
        found = self._by_cases(formula, others)
        at = {
            place: self._by_cases(terms.with_constant(formula, peg, place), others)
            for place in dict.fromkeys(self._sent[peg].values())
        }
        for test, place in reversed(self._sent[peg].items()):
            found = terms.choose(test, at[place], found)
        return found
