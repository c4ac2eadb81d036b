"""SAT sweeping: a quick proof that two rule sets which are written nearly alike play every roll alike.

Their formulas are walked side by side, and Z3 is asked only about the smallest pieces that differ. If one has
`doubles == 2` where the other has `doubles >= 2`, that is one small query, however much is built on it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import zip_longest

from pegproof.solver.backend import QUICK, Reply
from pegproof.solver.terms import Term, Value, uses
from pegproof.solver.theory import Theory
from pegproof.solver.transition import Way

_EFFORT = 20 * QUICK
# The walk is recursive, so a deeper formula is asked about whole.
_DEEPEST = 100
_ALIKE = Reply("unsat")


def unlike(first: Theory, second: Theory, facts: Sequence[Value]) -> Reply:
    """`unsat` if, where the facts hold, each move has a twin with the very same result.

    With `sat`, the model has the pegs that matter where the last two pieces differ; the rule sets may yet be
    equal. The theories share their terms and their state.
    """
    sweep, numbered = _Sweep(first, facts), first.numbered_seats | second.numbered_seats
    ours, theirs = (_by_kind(theory, numbered) for theory in (first, second))

    def replies(one: Way | None, other: Way | None) -> Iterator[Reply]:
        yield sweep.differing(one.legal if one else False, other.legal if other else False)
        if one and other:
            ends = first.transition.ending(one).scene.board, second.transition.ending(other).scene.board
            where_legal = _Sweep(first, [*first.terms.conjuncts(one.legal), *facts])
            yield from map(where_legal.differing, *(end.values() for end in ends))

    twins = (pair for kind in ours | theirs for pair in zip_longest(ours.get(kind, ()), theirs.get(kind, ())))
    with first.backend.within(_EFFORT):
        return next((reply for pair in twins for reply in replies(*pair) if reply != _ALIKE), _ALIKE)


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
        self.differing = cache(self._differing)

    def _differing(self, a: Value, b: Value) -> Reply:
        if a == b or self._have_equal_parts(a, b):
            return _ALIKE
        theory, terms = self._theory, self._theory.terms
        doubt = terms.no(terms.equal(a, b))
        elsewhere = self._pegs & ~uses(doubt)
        query = (doubt, *(fact for fact in self._facts if not uses(fact) & elsewhere))
        return theory.backend.solve(query, effort=QUICK)

    def _have_equal_parts(self, a: Value, b: Value) -> bool:
        if type(a) is not Term or type(b) is not Term or a.name != b.name or a.height > _DEEPEST:
            return False
        ours, theirs = a.arguments, b.arguments
        if a.name in ("and", "or"):
            shared = {*ours} & {*theirs}
            ours, theirs = (tuple(part for part in own if part not in shared) for own in (ours, theirs))
        return len(ours) == len(theirs) and all(
            reply == _ALIKE for reply in map(self.differing, ours, theirs)
        )
