"""SAT sweeping: a quick proof that two rule sets which are written nearly alike play every roll alike.

Their formulas are walked side by side, and Z3 is asked only about the smallest pieces that differ. If one has
`doubles == 2` where the other has `doubles >= 2`, that is one small query, however much is built on it.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest

from pegproof.solver.backend import QUICK
from pegproof.solver.terms import Term, Value, is_truth, uses
from pegproof.solver.theory import Theory
from pegproof.solver.transition import Way

_EFFORT = 20 * QUICK
# The walk is recursive, so a deeper formula is asked about whole.
_DEEPEST = 100


def play_alike(first: Theory, second: Theory, facts: Sequence[Value]) -> bool:
    """Whether it is proved that, where the facts hold, each move has a twin with the very same result.

    The theories share their terms. False says nothing.
    """
    if first.state != second.state:
        return False
    sweep, numbered = _Sweep(first, facts), first.numbered_seats | second.numbered_seats
    ours, theirs = (_by_kind(theory, numbered) for theory in (first, second))

    def are_twins(one: Way | None, other: Way | None) -> bool:
        if one is None or other is None:
            return sweep.same(one.legal if one else False, other.legal if other else False)
        ends = first.transition.ending(one).scene.board, second.transition.ending(other).scene.board
        values = zip(ends[0].values(), ends[1].values(), strict=True)
        return sweep.same(one.legal, other.legal) and all(
            sweep.same(a, b) or sweep.is_proved_equal(a, b, one.legal) for a, b in values
        )

    with first.backend.within(_EFFORT):
        return all(
            are_twins(*pair)
            for kind in ours | theirs
            for pair in zip_longest(ours.get(kind, ()), theirs.get(kind, ()))
        )


def _by_kind(theory: Theory, numbered: set[int]) -> dict[object, list[Way]]:
    """The representative ways, by their rule and their pegs."""
    found: dict[object, list[Way]] = {}
    for way in theory.transition.candidates:
        if way.is_representative(theory.rules.board.pegs, numbered):
            found.setdefault((str(way), way.pegs), []).append(way)
    return found


class _Sweep:
    def __init__(self, theory: Theory, facts: Sequence[Value]) -> None:
        self._theory, self._facts = theory, facts
        self._pegs = uses(*theory.state.pegs)
        self.same = cache(self._same)

    def _same(self, a: Value, b: Value) -> bool:
        if a == b:
            return True
        if type(a) is Term and type(b) is Term and a.name == b.name and a.height < _DEEPEST:
            ours, theirs = a.arguments, b.arguments
            if a.name in ("and", "or"):
                ours, theirs = (
                    tuple(x for x in own if x not in other) for own, other in ((ours, theirs), (theirs, ours))
                )
            if len(ours) == len(theirs) and all(map(self.same, ours, theirs)):
                return True
        return self.is_proved_equal(a, b)

    def is_proved_equal(self, a: Value, b: Value, given: Value = True) -> bool:
        theory, terms = self._theory, self._theory.terms
        if is_truth(a) != is_truth(b):
            return False
        doubt = terms.both(given, terms.no(terms.equal(a, b)))
        elsewhere = self._pegs & ~uses(doubt)
        query = (doubt, *(fact for fact in self._facts if not uses(fact) & elsewhere))
        return theory.backend.solve(query, effort=QUICK).status == "unsat"
