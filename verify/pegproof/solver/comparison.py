"""Equivalence checking of two rule sets, by a one-step simulation check.

Two theories over the same position and roll go in. Gaps come out: positions where the first has an outcome
that the second lacks. If only the first lets a peg enter on a 1, a gap has a peg in Home and a roll of 1.
With no gap in either direction, the two have the same outcomes. No game need reach a gap.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from pegproof.model.position import lasts_a_roll
from pegproof.solver.backend import QUICK, THOROUGH
from pegproof.solver.state import SymbolicState
from pegproof.solver.terms import Terms, Value, subterms
from pegproof.solver.theory import Theory, Witness
from pegproof.solver.transition import Way

# Asking Z3 for a plain position takes some fifty queries, which is too many of a formula larger than this.
_SMALL = 6_000


@dataclass(frozen=True)
class Gap:
    """Formulas that Z3 could not refute, and where they hold, unless it gave up."""

    formulas: tuple[Value, ...]
    witness: Witness | None

    @property
    def is_small(self) -> bool:
        return len(subterms(self.formulas)) < _SMALL


class Comparison:
    """Whether `other` can follow each way in which `own` plays a roll. No gap means that it is proved.

    The theories share their terms and have the same counters. `facts` are true of every roll in question,
    and treat a colour's pegs alike; they are dear, so they are asked for only when needed.
    """

    def __init__(self, own: Theory, other: Theory, facts: Callable[[], Sequence[Value]]) -> None:
        self._own, self._facts, self._terms = own, facts, own.terms
        self._replies = [
            (way, other.transition.ending(way).scene.board)
            for way in other.transition.candidates
            if way.legal is not False
        ]
        # One mover stands for its whole colour only if neither side tells pegs apart. The replies never do.
        numbered = own.numbered_seats | other.numbered_seats
        per_colour = own.rules.board.pegs
        self._ways = [
            (way, own.transition.ending(way).scene.board)
            for way in own.transition.candidates
            if way.legal is not False and way.is_representative(per_colour, numbered)
        ]

    def unmatched(self) -> Iterator[Gap]:
        """Where `own` may have an outcome that `other` lacks."""

        def doubts(way: Way, after: SymbolicState) -> Iterator[Value]:
            yield self._terms.no(self._same_move(way, after, ()))
            yield self._terms.no(self._some_move(after, ()))

        return self._gaps(doubts)

    def is_plain(self) -> bool:
        """Whether it is proved quickly, and with no facts, that `other` has every outcome of `own`."""
        terms = self._terms
        doubts = (terms.both(w.legal, terms.no(self._same_move(w, after, ()))) for w, after in self._ways)
        return all(map(self._is_quickly_refuted, doubts))

    def drifts(self, counter: str, together: Sequence[str]) -> Iterator[Gap]:
        """Where `other` may follow to the same outcome, but not with the counters `together` all equal.

        Only doubts in which `counter` differs are raised, so ask about each of them.
        """
        terms = self._terms

        def doubts(way: Way, after: SymbolicState) -> Iterator[Value]:
            apart = [
                (terms.both(reply.legal, terms.no(_same_counters(terms, after, other, [counter]))), other)
                for reply, other in self._replies
            ]
            yield terms.both(
                terms.no(self._same_move(way, after, together)),
                terms.any(terms.both(guard, _same_standing(terms, after, other)) for guard, other in apart),
            )
            yield terms.both(
                terms.no(self._some_move(after, together)),
                terms.any(terms.both(guard, _same_outcome(terms, after, other)) for guard, other in apart),
            )

        return self._gaps(doubts)

    def _gaps(self, doubts: Callable[[Way, SymbolicState], Iterator[Value]]) -> Iterator[Gap]:
        """`doubts` gives a loose form, which is usually enough and far smaller, and then the exact one."""
        own, terms = self._own, self._terms
        for way, after in self._ways:
            forms = (terms.both(way.legal, doubt) for doubt in doubts(way, after))
            loose = next(forms)
            if self._is_quickly_refuted(loose):
                continue
            facts = self._facts()
            if own.backend.solve((loose, *facts), effort=THOROUGH // 4).status == "unsat":
                continue
            formulas = (loose, next(forms), *facts)
            answer = own.backend.solve(formulas)
            if answer.status == "sat":
                yield Gap(formulas, own.witness_in(answer.model))
            elif answer.status == "unknown":
                yield Gap(formulas, None)

    def _is_quickly_refuted(self, doubt: Value) -> bool:
        own = self._own
        return own.backend.solve((doubt, own.can_be_rolled(own.faces)), effort=QUICK).status == "unsat"

    def _same_move(self, way: Way, after: SymbolicState, counters: Sequence[str]) -> Value:
        """Given that `way` is legal: the other moves the same peg, and every peg ends where it does here."""
        terms = self._terms
        return terms.any(
            terms.both(
                reply.legal is way.legal or reply.legal,
                _same_standing(terms, after, other),
                _same_counters(terms, after, other, counters),
                _all_equal(terms, zip(after.pegs, other.pegs, strict=True)),
            )
            for reply, other in self._replies
            if reply.mover == way.mover
        )

    def _some_move(self, after: SymbolicState, counters: Sequence[str]) -> Value:
        """That some legal move of the other rule set, with any peg, has the outcome `after`."""
        terms = self._terms
        return terms.any(
            terms.both(
                reply.legal, _same_outcome(terms, after, other), _same_counters(terms, after, other, counters)
            )
            for reply, other in self._replies
        )


def _all_equal(terms: Terms, pairs: Iterable[tuple[Value, Value]]) -> Value:
    return terms.all(terms.equal(a, b) for a, b in pairs if a is not b)


def _same_standing(terms: Terms, a: SymbolicState, b: SymbolicState) -> Value:
    """The turn, the winners, and what is left of the roll, so that moves which match make rolls that do."""
    of_roll = _same_counters(terms, a, b, [name for name in a.memory if lasts_a_roll(name)])
    return terms.both(
        _all_equal(terms, zip((*a.turn, *a.winners), (*b.turn, *b.winners), strict=True)), of_roll
    )


def _same_counters(terms: Terms, a: SymbolicState, b: SymbolicState, names: Sequence[str]) -> Value:
    return _all_equal(
        terms, (pair for name in names for pair in zip(a.memory[name], b.memory[name], strict=True))
    )


def _same_outcome(terms: Terms, a: SymbolicState, b: SymbolicState) -> Value:
    """Pegs that remember something are told apart by it, so each must then end where its namesake does."""
    if any(len(row) == len(a.pegs) for row in a.memory.values()):
        return terms.both(_same_standing(terms, a, b), _all_equal(terms, zip(a.pegs, b.pegs, strict=True)))
    colours = (_same_places(terms, a.of_seat(seat), b.of_seat(seat)) for seat in range(len(a.seated)))
    return terms.both(_same_standing(terms, a, b), terms.all(colours))


def _same_places(terms: Terms, some: Sequence[Value], others: Sequence[Value]) -> Value:
    """As multisets: each place is taken as often on one side as on the other."""
    left, right = [], list(others)
    for place in some:
        if place in right:
            right.remove(place)
        else:
            left.append(place)

    def at_least(count: int, place: Value, among: list[Value]) -> Value:
        return terms.at_least(count, [terms.equal(place, other) for other in among])

    return terms.all(
        terms.implies(at_least(count, place, left), at_least(count, place, right))
        for place in left
        for count in range(1, len(left) + 1)
    )
