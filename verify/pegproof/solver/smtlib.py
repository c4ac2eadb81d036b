"""Formulas as standard SMT-LIB 2."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import attrgetter

from pegproof.solver.terms import Term, Value, subterms

_DEEPEST = 24


class Query:
    """The text that declares and asserts some formulas, complete in itself."""

    def __init__(self, formulas: Sequence[Value]) -> None:
        self._terms = subterms(formulas)
        names = {term: term.name for term in self._terms if not term.arguments}
        self.text = f"{''.join(map(_declaration, names))}(assert {_written(formulas, self._terms, names)})\n"

    @property
    def logic(self) -> str:
        """The standard's linear arithmetic has no division, and multiplies nothing but a variable."""
        beyond = (
            term.name in ("div", "mod") or (term.name == "*" and term.height > 1) for term in self._terms
        )
        return "QF_NIA" if any(beyond) else "QF_LIA"


def _declaration(variable: Term) -> str:
    return f"(declare-const {variable.name} {'Bool' if variable.is_truth else 'Int'})\n"


class _Texts(dict[Value, str]):
    """How each term is written. Constants are not kept, since `True` and 1 would be one key."""

    def __missing__(self, value: Value) -> str:
        if type(value) is bool:
            return "true" if value else "false"
        assert isinstance(value, int)
        return str(value) if value >= 0 else f"(- {-value})"


def _written(formulas: Sequence[Value], terms: Mapping[Term, int], names: Mapping[Term, str]) -> str:
    """The conjunction of the formulas. A shared or deep term is bound by `let`, so is written only once."""
    text = _Texts(names.items())
    of = text.__getitem__
    lets = []
    compound = sorted(filter(attrgetter("arguments"), terms), key=attrgetter("height"))
    for height, level in groupby(compound, attrgetter("height")):
        bindings: list[str] = []
        for term in level:
            text[term] = f"({term.name} {' '.join(map(of, term.arguments))})"
            if terms[term] > 1 or height % _DEEPEST == 0:
                name = f"t{height}_{len(bindings)}"
                bindings.append(f"({name} {text[term]})")
                text[term] = name
        if bindings:
            lets.append(f"\n (let ({' '.join(bindings)})")
    body = "\n  ".join(map(of, formulas))
    return "".join(lets) + f"\n (and true true\n  {body})" + ")" * len(lets)
