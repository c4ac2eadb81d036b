"""Closure checks for traps: whether any move leads out of a set of positions given by bounds.

Bounds go in, such as "red has no peg in Finish" and "this counter is at most 0". A move that breaks one comes
out, or else the proof that they are an inductive invariant, so that no game which gets there is won.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pegproof.model.board import HOME
from pegproof.model.fields import Field
from pegproof.model.position import Position
from pegproof.solver.induction import Induction
from pegproof.solver.plans import placed
from pegproof.solver.state import SymbolicState, decode, encode
from pegproof.solver.terms import Model, Terms, Value
from pegproof.solver.theory import Obligation


@dataclass(frozen=True)
class Gauge:
    """A number to read off a position: a field's value, or how many of a seat's pegs have one in `span`.

    `seat` counts from the first colour, and is None for a field of the whole game.
    """

    field: Field
    seat: int | None
    span: range | None = None

    def own(self, state: SymbolicState) -> tuple[Value, ...]:
        row = state.rows[self.field.name]
        per_colour = len(row) // len(state.seated)
        return row if self.seat is None else row[self.seat * per_colour : (self.seat + 1) * per_colour]

    def reading(self, own: Sequence[Value]) -> int:
        """Its number, given its `own` values in a real position."""
        if self.span is not None:
            return sum(value in self.span for value in own)
        assert isinstance(own[0], int)
        return int(own[0])


@dataclass(frozen=True)
class Bound:
    """That a gauge reads at least `number`; or if it is an `upper` bound, at most."""

    gauge: Gauge
    upper: bool
    number: int

    def formula(self, terms: Terms, state: SymbolicState) -> Value:
        own, span, least = self.gauge.own(state), self.gauge.span, self.number + self.upper
        if span is not None:
            reaches = terms.at_least(least, [terms.between(span[0], value, span[-1]) for value in own])
        else:
            reaches = terms.at_most(
                least, terms.choose(own[0], 1, 0) if self.gauge.field.is_truth else own[0]
            )
        return terms.no(reaches) if self.upper else reaches


@dataclass(frozen=True)
class Escape:
    """A move out of a region. No game need reach it."""

    before: Position
    after: Position


class Regions:
    """A region is the positions of one seating that have no winner and keep some bounds."""

    def __init__(self, induction: Induction, colours: Sequence[str], effort: int) -> None:
        self._theory = theory = induction.theory
        self._terms, self._effort, board = theory.terms, effort, theory.rules.board
        self._seated = tuple(colour in colours for colour in board.colours)
        # For each roller and each way of moving: what is known, and the states before and after.
        self._moves: list[tuple[str, list[Value], SymbolicState, SymbolicState]] = []
        for seat in map(board.colours.index, colours):
            general, values = theory.state.turned(-seat), dict[Value, Value]()
            for other, seated in enumerate(self._seated):
                values |= {} if other == seat else {general.seated[other]: seated}
                values |= {} if seated else dict.fromkeys(general.of_seat(other), HOME)
            for case in theory.cases:
                facts = [*case.guards, *induction.known, *theory.in_play]
                self._moves.append(
                    (
                        f"{board.colours[seat]} cannot leave the trap by {case.way}",
                        [self._terms.substitute(fact, values) for fact in facts],
                        placed(theory, general, values),
                        placed(theory, case.ending.scene.board.turned(-seat), values),
                    )
                )

    def contains(self, bounds: Sequence[Bound], position: Position) -> bool:
        state = encode(self._theory.rules, position)
        return state.seated == self._seated and self._inside(bounds, state) is True

    def escape(self, bounds: Sequence[Bound]) -> Escape | list[Obligation] | None:
        """A way out; or the proof that there is none; or None if the solver gave up."""
        terms, proof = self._terms, []
        for index, (about, facts, before, after) in enumerate(self._moves):
            query = (terms.no(self._inside(bounds, after)), self._inside(bounds, before), *facts)
            reply = self._theory.backend.solve(query, effort=self._effort, as_differences=False)
            if reply.status != "unsat":
                # The same move is the likeliest to lead out of the next region too.
                self._moves.insert(0, self._moves.pop(index))
                return self._escape(before, after, reply.model) if reply.status == "sat" else None
            proof.append(Obligation(about, query))
        return proof

    def _escape(self, before: SymbolicState, after: SymbolicState, model: Model) -> Escape:
        return Escape(decode(self._theory.rules, before, model), decode(self._theory.rules, after, model))

    def _inside(self, bounds: Sequence[Bound], state: SymbolicState) -> Value:
        terms = self._terms
        return terms.both(
            terms.no(terms.any(state.winners)), *(bound.formula(terms, state) for bound in bounds)
        )
