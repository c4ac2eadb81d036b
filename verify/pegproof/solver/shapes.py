"""Telling when two queries are the same but for the names of their variables, so that one answer serves both.

`peg_0_0 < peg_1_2` has the shape of `peg_0_0 < peg_3_1`, but not of `peg_1_2 < peg_0_0`: the variables must
keep their order. Each term's shape is worked out once, from those of its arguments.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from pegproof.solver.terms import Term, Value, bottom_up, uses


class Shapes:
    """Gives each shape a number. The formulas may come from several tables of terms."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[Hashable, ...], int] = {}
        self._of_term: dict[Value, int] = {}
        self._ranks = _Ranks()

    def of(self, formulas: Sequence[Term]) -> int:
        for term in bottom_up(formulas, self._of_term):
            operator = term.name if term.arguments else term.is_truth
            self._of_term[term] = self._number(operator, term.arguments, term.uses)
        return self._number("and", formulas, uses(*formulas))

    def _number(self, operator: Hashable, arguments: Sequence[Value], variables: int) -> int:
        """A shape is an operator, and for each argument its shape and which of the variables it has."""
        shape = [operator]
        for argument in arguments:
            if type(argument) is Term:
                shape += self._of_term[argument], self._ranks[argument.uses, variables]
            else:
                shape += None, argument
        return self._numbers.setdefault(tuple(shape), len(self._numbers))


class _Ranks(dict[tuple[int, int], int]):
    """By a set of bits and a set that holds it: the first with the gaps in the second closed up."""

    def __missing__(self, key: tuple[int, int]) -> int:
        (some, every), found = key, 0
        while some:
            lowest = some & -some
            found |= 1 << (every & (lowest - 1)).bit_count()
            some ^= lowest
        self[key] = found
        return found
