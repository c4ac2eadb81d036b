"""Lexicographic ranking functions as formulas, for the proof that a game can still be won.

The parts of a rank go in. Formulas come out that say when a part is negative, and when a plan of moves lowers
the rank. With the rank (empty Finish slots, spaces to go), a peg that moves on 3 spaces takes (4, 50) to (4,
47). A rank that is never negative cannot fall for ever. docs/proofs.md has the whole argument.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeAlias

from pegproof.model.expressions import Expr, Fold
from pegproof.solver.expressions import Scene
from pegproof.solver.state import SymbolicState, placing
from pegproof.solver.terms import Term, Value, uses
from pegproof.solver.theory import Theory
from pegproof.solver.waiting import Turn, Waiting

_Test: TypeAlias = Callable[[Value, Value], Value]


@dataclass(frozen=True)
class Change:
    """What a plan leads to."""

    after: SymbolicState
    stays: Callable[[int], Value | None] = lambda peg: None  # by peg: when it is not moved, if simple


@dataclass(frozen=True)
class _Least:
    """A part of the rank that is a `min`. A variable stands for it, so no query has to work it out."""

    variable: Value  # its value before a plan
    exactly: Value  # the `min` written out
    numbers: list[tuple[Value, Value]]  # each with the guard under which it counts


class Descent:
    """A rank is a list of numbers about a position, compared from the first.

    After those that are given comes one more, which is 1 in the middle of a roll. Every query about the rank
    must have the `definitions`.
    """

    def __init__(self, theory: Theory, parts: Sequence[Expr]) -> None:
        self._theory, self._terms, state = theory, theory.terms, theory.state
        self._general = theory.with_any_turn
        self._now = placing(self._general, state)
        self._parts = [self._part(number, part) for number, part in enumerate(parts)]
        self._parts.append([self._terms.choose(state.pending, 1, 0)])
        self._leasts = [part for part in self._parts if isinstance(part, _Least)]
        self.waiting = Waiting(theory)
        self.definitions = [fact for part in self._leasts for fact in self._defining(part)]

    def negative(self, *, whole: bool) -> list[Value]:
        """That a part is below zero; or unless `whole`, a piece of one, which is easier to rule out."""
        terms, doubts = self._terms, list[Value]()
        for part in self._parts:
            if isinstance(part, _Least):
                doubts += [terms.both(counts, terms.less(number, 0)) for counts, number in part.numbers]
                doubts.append(terms.no(terms.any(counts for counts, _ in part.numbers)))
            else:
                doubts += [terms.less(number, 0) for number in ([terms.sum(part)] if whole else part)]
        return [terms.substitute(doubt, self._now) for doubt in doubts]

    def example(self, state: SymbolicState) -> dict[Value, Value]:
        """The value of every variable at a real position in which the first seat has the turn."""
        values = placing(self._general, state)
        return values | {part.variable: self._terms.substitute(part.exactly, values) for part in self._leasts}

    def helps(self, change: Change, example: dict[Value, Value], *, whole: bool) -> list[Value] | None:
        """Conditions under which the change helps as it does in the example; None if it does not.

        It helps if it lowers the rank, makes the game's first winner, or ends the game. Unless `whole`, a sum
        counts as lower only if none of its summands is higher, which makes for far easier queries.
        """
        terms, after = self._terms, change.after
        wins = terms.both(terms.no(terms.any(self._theory.state.winners)), terms.any(after.winners))
        ends = terms.no(terms.any(after.turn))
        parts = [[terms.sum(part)] if whole and isinstance(part, list) else part for part in self._parts]
        lower = self._lower(parts, Change(after) if whole else change, example)
        return next((way for way in (lower, [wins], [ends]) if self._all_hold(way, example)), None)

    def lowered_by(self, after: SymbolicState, movers: Sequence[int]) -> Value:
        """A condition for the rank to be lower, in pieces that are each about the movers and one peg more."""
        terms, values, pegs = self._terms, placing(self._general, after), self._general.pegs
        bystanders = uses(*pegs) & ~uses(*(pegs[index] for index in movers))
        fell: Value = False
        no_higher = []
        for part in self._parts:
            pieces = part if isinstance(part, list) else [part.exactly]
            olds = {piece: terms.substitute(piece, self._now) for piece in pieces}
            no_higher += [terms.either(fell, self._compared(s, olds[s], values, terms.at_most)) for s in olds]
            falls = (self._compared(s, olds[s], values, terms.less) for s in olds if not uses(s) & bystanders)
            fell = terms.either(fell, *falls)
        return terms.both(*no_higher, fell)

    def waits(self, after: SymbolicState, loose: Collection[str]) -> list[Value]:
        """That the turn passes, the rank is no higher, and nothing else has changed but `loose` counters."""
        no_higher = (
            test for part in self._parts for test in self._all(part, Change(after), self._terms.at_most)
        )
        return [*self.waiting.only_waits(after, loose), *no_higher]

    def turns(self, loose: Collection[str]) -> list[Turn]:
        return self.waiting.turns(loose, [part.variable for part in self._leasts])

    def _part(self, index: int, part: Expr) -> list[Value] | _Least:
        evaluator, scene = self._theory.encoding.evaluator, Scene(self._general, self._general)
        number = evaluator.value(part, scene, {})
        if not isinstance(part, Fold) or part.operator != "min":
            return summands(number)
        bindings = evaluator.bindings(part.loops, scene, {})
        numbers = [(counts, evaluator.value(part.body, scene, bound)) for counts, bound in bindings]
        return _Least(self._terms.variable(f"least_{index}"), number, numbers)

    def _defining(self, part: _Least) -> list[Value]:
        terms = self._terms
        below = (terms.both(counts, terms.less(number, part.variable)) for counts, number in part.numbers)
        facts = [*map(terms.no, below), *self._all(part, Change(self._general), terms.at_most)]
        return [terms.substitute(fact, self._now) for fact in facts]

    def _lower(
        self, parts: list[list[Value] | _Least], change: Change, example: dict[Value, Value]
    ) -> list[Value]:
        """That nothing rises, up to and in the first part in which something falls in the example."""
        terms, ties = self._terms, list[Value]()
        for part in parts:
            if uses(*(part if isinstance(part, list) else [part.exactly])) & uses(*self._general.turn):
                usual = self._usual_turn(change.after, example)
                ties += [
                    terms.equal(a, b) for a, b in zip(usual, change.after.turn, strict=True) if a is not b
                ]
                change = replace(change, after=replace(change.after, turn=usual))
            for falls in self._all(part, change, terms.less):
                if terms.substitute(falls, example) is True:
                    rest = self._all(part, change, terms.at_most) if isinstance(part, list) else []
                    return [*ties, falls, *rest]
            ties += self._all(part, change, terms.equal if isinstance(part, list) else terms.at_most)
        return [False]

    def _all(self, part: list[Value] | _Least, change: Change, test: _Test) -> list[Value]:
        """`test` of each summand's new value and its old; or of some new number and the old least."""
        terms, values = self._terms, placing(self._general, change.after)
        if isinstance(part, list):
            return [
                self._compared(summand, terms.substitute(summand, self._now), values, test)
                for summand in part
            ]
        passes = []
        for counts, number in part.numbers:
            read = [index for index, peg in enumerate(self._general.pegs) if uses(peg) & uses(counts, number)]
            stays = change.stays(read[0]) if len(read) == 1 else None
            new = values
            if stays is not None:
                new = placing(self._general, change.after.with_pegs(self._general.pegs))
            passing = terms.both(
                terms.substitute(counts, new), self._compared(number, part.variable, new, test)
            )
            passes.append(passing if stays is None else terms.both(stays, passing))
        return [terms.any(passes)]

    def _usual_turn(self, after: SymbolicState, example: dict[Value, Value]) -> tuple[Value, ...]:
        """A simple form of the turn after a change, if one is right in the example."""
        usual = (self.waiting.next_turn, self._theory.state.turn)
        right = (
            turn for turn in usual if self._all_hold([*map(self._terms.equal, turn, after.turn)], example)
        )
        return next(right, after.turn)

    def _all_hold(self, conditions: list[Value], example: dict[Value, Value]) -> bool:
        return all(self._terms.substitute(condition, example) is True for condition in conditions)

    def _compared(self, summand: Value, old: Value, values: dict[Value, Value], test: _Test) -> Value:
        """`test` of a summand's new value and its old one.

        A summand about one peg is tested for each place that the peg may go to, since most of those tests
        fold to constants.
        """
        terms = self._terms
        pegs = [peg for peg in self._general.pegs if uses(peg) & uses(summand)]
        if len(pegs) != 1:
            return test(terms.substitute(summand, values), old)

        variables = {value: values[value] for value in self._general.values() if uses(value)}

        @cache
        def at(place: Value) -> Value:
            if type(place) is Term and place.name == "ite":
                return terms.choose(place.arguments[0], at(place.arguments[1]), at(place.arguments[2]))
            return test(terms.substitute(summand, {**variables, pegs[0]: place}), old)

        return at(values[pegs[0]])


def summands(number: Value) -> list[Value]:
    """The terms of a sum. A constant stays with its term, since `5 - x` can be positive where `-x` is not."""
    if (
        type(number) is Term
        and number.name == "+"
        and all(type(operand) is Term for operand in number.arguments)
    ):
        return [summand for operand in number.arguments for summand in summands(operand)]
    return [number]
