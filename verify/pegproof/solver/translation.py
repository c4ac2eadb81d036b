"""Formulas as Z3's own terms. Each is translated once, and serves every later query.

This calls Z3's C interface, since its Python classes cost more than most queries take to solve.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import z3

from pegproof.solver.terms import Term, Value, bottom_up

_OF_A_LIST = {"and": z3.Z3_mk_and, "or": z3.Z3_mk_or, "+": z3.Z3_mk_add, "*": z3.Z3_mk_mul}
_OF_A_FEW = {
    "not": z3.Z3_mk_not,
    "ite": z3.Z3_mk_ite,
    "=": z3.Z3_mk_eq,
    "<=": z3.Z3_mk_le,
    "div": z3.Z3_mk_div,
    "mod": z3.Z3_mk_mod,
}


class Z3Terms(dict[Value, Any]):
    """Z3's form of each term and number. Variables of one name are one, whatever table they come from."""

    def __init__(self, context: z3.Context) -> None:
        self._context = context
        self._alive = z3.AstVector(ctx=context)  # Z3 frees a term that nothing refers to

    def conjunction(self, formulas: Sequence[Term]) -> Any:
        """It is good only until the next call to Z3."""
        context, alive = self._context.ref(), self._alive.vector
        for term in bottom_up(formulas, self):
            if term.arguments:
                self[term] = self._applied(term.name, term.arguments)
                z3.Z3_ast_vector_push(context, alive, self[term])
            else:
                self._keep(term, (z3.Bool if term.is_truth else z3.Int)(term.name, self._context))
        return self._applied("and", formulas)

    def __missing__(self, number: int) -> Any:
        self._keep(number, z3.IntVal(number, self._context))
        return self[number]

    def _applied(self, operator: str, arguments: Sequence[Value]) -> Any:
        parts = [*map(self.__getitem__, arguments)]
        if operator in _OF_A_FEW:
            return _OF_A_FEW[operator](self._context.ctx, *parts)
        return _OF_A_LIST[operator](self._context.ctx, len(parts), (z3.Ast * len(parts))(*parts))

    def _keep(self, value: Value, made: Any) -> None:
        self._alive.push(made)
        self[value] = made.as_ast()
