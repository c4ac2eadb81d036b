"""Formulas as standard SMT-LIB 2."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import attrgetter

from pegproof.solver.terms import Term, Value, subterms

_DEEPEST = 24


class Query:
    """The text that declares and asserts some formulas.

    Variables are numbered in order of appearance unless `named`. So two queries that differ only in
    which pegs they are about have the same text, and one answer serves both.
    """

    def __init__(
        self, formulas: Sequence[Value], *, named: bool = False, also_about: Sequence[Term] = ()
    ) -> None:
        terms = subterms(formulas)
        variables = dict.fromkeys(term for term in (*terms, *also_about) if not term.arguments)
        self.names = {
            term: term.name if named else f"{'b' if term.is_truth else 'x'}{index}"
            for index, term in enumerate(variables)
        }
        self.declarations = [
            f"(declare-const {name} {'Bool' if term.is_truth else 'Int'})\n"
            for term, name in self.names.items()
        ]
        self.assertion = f"(assert {_written(formulas, terms, self.names)})\n"
        self._terms = terms

    @property
    def text(self) -> str:
        return "".join(self.declarations) + self.assertion

    @property
    def logic(self) -> str:
        """The standard's linear arithmetic has no division, and multiplies nothing but a variable."""
        beyond = (
            term.name in ("div", "mod") or (term.name == "*" and term.height > 1) for term in self._terms
        )
        return "QF_NIA" if any(beyond) else "QF_LIA"

    def also(self, formula: Value) -> str:
        """A further assertion about the same variables."""
        return f"(assert {_written([formula], subterms([formula]), self.names)})\n"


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
