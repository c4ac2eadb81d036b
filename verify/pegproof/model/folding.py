"""Constant folding: what can be told of an expression without a position.

With `roll` known to be 6, `roll == 6 and peg.at == HOME` folds to `peg.at == HOME`.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import prod

from pegproof.model.chance import Chance
from pegproof.model.expressions import (
    FALSE,
    TRUE,
    Apply,
    Constant,
    Count,
    Expr,
    Fact,
    Fold,
    Loop,
    conjunction,
    disjunction,
    rebuilt,
    traits,
)
from pegproof.model.position import face_field

_MOST_CASES = 2_000


def folded(expr: Expr, known: Mapping[Expr, Expr]) -> Expr:
    """`expr` with these values put in, and worked out as far as that goes."""
    if not isinstance(expr, Apply | Fold) and expr in known:
        return known[expr]
    if traits(expr).reads == "next roll":
        return expr
    match expr := rebuilt(expr, lambda part: folded(part, known)):
        case Apply("and", operands):
            return FALSE if FALSE in operands else conjunction(*operands)
        case Apply("or", operands):
            return TRUE if TRUE in operands else disjunction(*operands)
        case Apply("if", (test, then, otherwise)) if test in (TRUE, FALSE):
            return then if test == TRUE else otherwise
        case Apply(_, operands) if meaning := traits(expr).meaning:
            values = [
                operand.value if isinstance(operand, Constant) else operand == TRUE for operand in operands
            ]
            if all(isinstance(operand, Constant) or operand in (TRUE, FALSE) for operand in operands):
                value = meaning(*values)
                return (TRUE if value else FALSE) if isinstance(value, bool) else Constant(value)
        case Fold("any", (Loop(name, tuple(members), test),), Apply("==", (Constant(value), member))):
            if member == name and test == TRUE:
                return TRUE if value in members else FALSE
    return expr


def values_where(condition: Expr, subject: Expr) -> set[int] | None:
    """A set that holds every value of `subject` of which the condition can be true; None if none is known."""
    match condition:
        case Apply("==", (one, Constant(value))) | Apply("==", (Constant(value), one)) if one == subject:
            return {value}
        case Fold("any", (Loop(name, tuple(members)),), Apply("==", sides)) if sides == (subject, name):
            return set(members)
        case Apply("and" | "or" as joint, operands):
            parts = [values_where(operand, subject) for operand in operands]
            known = [part for part in parts if part is not None]
            if joint == "and" and known:
                return set.intersection(*known)
            if len(known) == len(parts):
                return set.union(*known)
    return None


def possible_values(expr: Expr, loops: Sequence[Loop], chance: Chance) -> set[int] | None:
    """All that a number can be, if it depends only on the roll and on loops over numbers."""
    numeric = {loop.variable: loop.over for loop in loops if isinstance(loop.over, tuple)}
    if prod(map(len, numeric.values())) * len(chance.draws) > _MOST_CASES:
        return None
    found: set[int] = set()
    for draw, members in product(chance.draws, product(*numeric.values())):
        known: dict[Expr, Expr] = {name: Constant(n) for name, n in zip(numeric, members, strict=True)}
        known |= {Count(face_field(index)): Constant(n) for index, n in enumerate(chance.faces(draw))}
        for value in _branches(folded(expr, {**known, Fact("roll"): Constant(chance.value(draw))})):
            if not isinstance(value, Constant):
                return None
            found.add(value.value)
    return found


def _branches(expr: Expr) -> Iterator[Expr]:
    if isinstance(expr, Apply) and expr.operator == "if":
        yield from (*_branches(expr.operands[1]), *_branches(expr.operands[2]))
    else:
        yield expr
