"""Formulas over integers and truths, with hash-consing and constant folding.

Hash-consing makes equal terms one object: `add(x, 1)` twice gives the same `Term`, so `is` compares formulas.
Constant folding works out what it can at once: `at_most(x, add(x, 1))` is `True`.

Building Z3 terms from Python costs more than solving them, so formulas are built here, and only those that a
query needs are translated.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby, pairwise
from typing import Any, TypeAlias, TypeGuard

_SHORT_SUM, _MOST_PARTS = 4, 150


class Term:
    """Made only by `Terms`, so equal terms are one object. `uses` has a bit for each variable in it."""

    __slots__ = ("arguments", "height", "is_truth", "name", "table", "uses")

    def __init__(
        self, table: Terms, name: str, arguments: tuple[Value, ...], is_truth: bool, uses: int = 0
    ) -> None:
        self.table, self.name, self.arguments, self.is_truth = table, name, arguments, is_truth
        height = 0
        for argument in arguments:
            if type(argument) is Term:
                uses |= argument.uses
                if argument.height >= height:
                    height = argument.height + 1
        self.uses: int = uses
        self.height: int = height

    def __bool__(self) -> bool:
        raise TypeError("a formula has no truth value of its own")


# A constant is a plain int or bool.
Value: TypeAlias = Term | int
Model: TypeAlias = Mapping[Term, int]


def uses(*values: Value) -> int:
    """The variables in these formulas, as a bit set."""
    found = 0
    for value in values:
        found |= value.uses if type(value) is Term else 0
    return found


def variables_in(values: Iterable[Value]) -> list[Term]:
    """In the order in which they were made."""
    terms = [value for value in values if type(value) is Term]
    return terms[0].table.variables(uses(*terms)) if terms else []


class Terms:
    """The table of shared terms, and the only way to make one."""

    def __init__(self) -> None:
        self._table: dict[tuple[Any, ...], Term] = {}
        self._variables: dict[str, Term] = {}
        self._conjuncts: dict[tuple[Value, bool], list[Value]] = {}
        self._compared: dict[tuple[str, Value, Value], Value] = {}
        self._with_constant: dict[tuple[Value, Value, Value], Value] = {}
        self._builders: dict[str, Callable[..., Value]] = {
            "not": self.no,
            "and": self.both,
            "or": self.either,
            "ite": self.choose,
            "=": self.equal,
            "<=": self.at_most,
            "+": self.add,
            "*": self.times,
            "div": partial(self.divide, "div"),
            "mod": partial(self.divide, "mod"),
        }

    @property
    def size(self) -> int:
        """How many terms have been made. None is ever forgotten."""
        return len(self._table)

    def variable(self, name: str, *, truth: bool = False) -> Term:
        if name not in self._variables:
            self._variables[name] = Term(self, name, (), truth, 1 << len(self._variables))
        return self._variables[name]

    def variables(self, bits: int) -> list[Term]:
        return [variable for variable in self._variables.values() if variable.uses & bits]

    def _make(self, name: str, is_truth: bool, *arguments: Value) -> Term:
        key = (name, *arguments)
        term = self._table.get(key)
        if term is None:
            term = self._table[key] = Term(self, name, arguments, is_truth)
        return term

    def no(self, value: Value) -> Value:
        if type(value) is not Term:
            return not value
        return value.arguments[0] if value.name == "not" else self._make("not", True, value)

    def all(self, values: Iterable[Value]) -> Value:
        """Lazy: it stops at the first constant that settles it. So does `any`."""
        return self._join("and", values, False)

    def any(self, values: Iterable[Value]) -> Value:
        return self._join("or", values, True)

    def both(self, *values: Value) -> Value:
        return self._join("and", values, False)

    def either(self, *values: Value) -> Value:
        return self._join("or", values, True)

    def _join(self, name: str, values: Iterable[Value], settles: bool) -> Value:
        kept: dict[Value, None] = {}
        for value in values:
            if type(value) is not Term:
                if value == settles:
                    return settles
            elif value.name == name and len(value.arguments) < 8:
                for argument in value.arguments:
                    kept[argument] = None
            else:
                kept[value] = None
        if len(kept) < 2:
            return next(iter(kept), not settles)
        if (made := self._table.get((name, *kept))) is not None:
            return made
        for value in kept:
            if type(value) is Term and value.name == "not" and value.arguments[0] in kept:
                return settles
        return self._make(name, True, *kept)

    def implies(self, premise: Value, conclusion: Value) -> Value:
        return self.either(self.no(premise), conclusion)

    def choose(self, condition: Value, then: Value, otherwise: Value) -> Value:
        if type(condition) is not Term:
            return then if condition else otherwise
        if then == otherwise:
            return then
        if then is True or otherwise is True:
            return self.either(condition, otherwise) if then is True else self.implies(condition, then)
        if is_truth(then):
            return self.either(self.both(condition, then), self.both(self.no(condition), otherwise))
        return self._make("ite", False, condition, then, otherwise)

    def equal(self, a: Value, b: Value) -> Value:
        if is_truth(a):
            return self.choose(a, b, self.no(b))
        if (found := self._compared.get(("=", a, b))) is None:
            found = self._compared["=", a, b] = self._equal(a, b)
        return found

    def at_most(self, a: Value, b: Value) -> Value:
        if (found := self._compared.get(("<=", a, b))) is None:
            found = self._compared["<=", a, b] = self._at_most(a, b)
        return found

    def _equal(self, a: Value, b: Value) -> Value:
        (x, m), (y, n) = _offset(a), _offset(b)
        if x is y:
            return m == n
        if x is None:
            return self.equal(b, a)
        if y is None and (split := self._by_cases(x, lambda value: self.equal(value, n - m))) is not None:
            return split
        if y is None and (truths := self._counted(x)):
            return self.both(self.at_least(n - m, truths), self.no(self.at_least(n - m + 1, truths)))
        return self._make("=", True, x, n - m) if y is None else self._make("=", True, a, b)

    def _at_most(self, a: Value, b: Value) -> Value:
        (x, m), (y, n) = _offset(a), _offset(b)
        if x is y:
            return m <= n
        if x is None:
            return self.no(self.at_most(b, m - 1))
        if y is None and (split := self._by_cases(x, lambda value: self.at_most(value, n - m))) is not None:
            return split
        if y is None and (truths := self._counted(x)):
            return self.no(self.at_least(n - m + 1, truths))
        return self._make("<=", True, x, n - m) if y is None else self._make("<=", True, a, b)

    def less(self, a: Value, b: Value) -> Value:
        return self.no(self.at_most(b, a))

    def _by_cases(self, term: Term, test: Callable[[Value], Value]) -> Value | None:
        """Push a test into an `ite` with a constant branch: `ite(c, 1, x) <= 3` becomes `c or x <= 3`."""
        if term.name != "ite" or min(map(_height, term.arguments[1:])) >= 0:
            return None
        condition, then, otherwise = term.arguments
        if any(type(side) is Term and side.name == "ite" for side in (then, otherwise)):
            return None
        return self.choose(condition, test(then), test(otherwise))

    def _counted(self, term: Term) -> list[Value]:
        """The truths that a long sum counts, if that is all it does.

        Z3 splits such a sum into every one of its cases, and does not count that work as effort.
        """
        is_long = term.name == "+" and len(term.arguments) > _SHORT_SUM
        is_count = is_long and all(map(_is_zero_or_one, term.arguments))
        return [self._is_one(part) for part in term.arguments] if is_count else []

    def _is_one(self, value: Value) -> Value:
        if type(value) is not Term:
            return value == 1
        return self.choose(value.arguments[0], *map(self._is_one, value.arguments[1:]))

    def sum(self, values: Iterable[Value]) -> Value:
        parts = [_offset(value) for value in values]
        terms, constant = [term for term, _ in parts if term is not None], sum(n for _, n in parts)
        if not terms:
            return constant
        total = terms[0] if len(terms) == 1 else self._make("+", False, *terms)
        return self._make("+", False, total, constant) if constant else total

    def add(self, *values: Value) -> Value:
        return self.sum(values)

    def times(self, a: Value, b: Value) -> Value:
        """One side is a constant."""
        factor, other = (b, a) if type(a) is Term else (a, b)
        assert isinstance(factor, int)
        if isinstance(other, int):
            return factor * other
        if other.name == "+":
            return self.sum(self.times(factor, part) for part in other.arguments)
        if other.name == "*":
            return self.times(self.times(factor, other.arguments[0]), other.arguments[1])
        return other if factor == 1 else self._make("*", False, factor, other) if factor else 0

    def divide(self, name: str, a: Value, b: Value) -> Value:
        """`div` or `mod` by a positive constant, where SMT-LIB and Python agree."""
        if isinstance(a, int) and isinstance(b, int):
            return a // b if name == "div" else a % b
        return self._make(name, False, a, b)

    def at_least(self, count: int, truths: Sequence[Value]) -> Value:
        """That `count` or more are true. A sequential counter, since a sum would leave difference logic."""
        if not 0 < count <= len(truths):
            return count <= 0
        reached: list[Value] = [True, *[False] * count]
        for truth in truths:
            reached[1:] = [
                self.either(now, self.both(truth, one_less)) for one_less, now in pairwise(reached)
            ]
        return reached[count]

    def between(self, low: int, value: Value, high: int) -> Value:
        return self.both(self.at_most(low, value), self.at_most(value, high))

    def among(self, value: Value, numbers: Sequence[int]) -> Value:
        """That it is one of these numbers, which ascend."""
        runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
        return self.any(self.between(run[0], value, run[-1]) for run in runs)

    def substitute(self, value: Value, known: dict[Value, Value]) -> Value:
        """`value` with the variables in `known` replaced. `known` also keeps the work, for the next call."""
        for term in bottom_up([value], known):
            if term.arguments:
                arguments = tuple(map(known.get, term.arguments, term.arguments))
                known[term] = term if arguments == term.arguments else self._builders[term.name](*arguments)
        return known.get(value, value)

    def with_constant(self, formula: Value, variable: Value, number: Value) -> Value:
        """The formula with a number in place of a variable.

        That can leave `x != 3 or x <= 5`, which is true but does not fold. So the 3 is tried for x.
        """
        if (key := (formula, variable, number)) not in self._with_constant:
            found = self.substitute(formula, {variable: number})
            equalities = (
                part.arguments for part in self.conjuncts(found, False) if _is_constant_of_variable(part)
            )
            is_true = any(self.substitute(found, {other: value}) is True for other, value in equalities)
            self._with_constant[key] = is_true or found
        return self._with_constant[key]

    def conjuncts(self, value: Value, holds: bool = True) -> list[Value]:
        """Small formulas that together say the same as `value`, or as its negation."""
        if (value, holds) not in self._conjuncts:
            self._conjuncts[value, holds] = self._split(value, holds)
        return list(self._conjuncts[value, holds])

    def _split(self, value: Value, holds: bool) -> list[Value]:
        if type(value) is not Term:
            return [] if value == holds else [False]
        if value.name == "not":
            return self.conjuncts(value.arguments[0], not holds)
        if value.name == ("and" if holds else "or"):
            return [part for argument in value.arguments for part in self.conjuncts(argument, holds)]
        if value.name in ("and", "or"):
            # `a or (b and c)` is split only where b and c are about different things.
            widest = max(value.arguments, key=lambda argument: uses(argument).bit_count())
            parts = self.conjuncts(widest, holds)
            if len(parts) <= _MOST_PARTS and len({uses(part) for part in parts}) > 1:
                rest = [
                    argument if holds else self.no(argument)
                    for argument in value.arguments
                    if argument is not widest
                ]
                return [self.either(*rest, part) for part in parts]
        return [value if holds else self.no(value)]


def is_truth(value: Value) -> bool:
    return value.is_truth if type(value) is Term else type(value) is bool


def _is_constant_of_variable(value: Value) -> TypeGuard[Term]:
    return type(value) is Term and value.name == "=" and value.height == 1 and not uses(value.arguments[1])


def _is_zero_or_one(value: Value) -> bool:
    if type(value) is not Term:
        return value in (0, 1)
    return value.name == "ite" and all(map(_is_zero_or_one, value.arguments[1:]))


def _height(value: Value) -> int:
    return value.height if type(value) is Term else -1


def _offset(value: Value) -> tuple[Term | None, int]:
    """A number as a term, if it has one, and a constant added to that."""
    if isinstance(value, int):
        return None, value
    if value.name == "+":
        first, *_, last = value.arguments
        if isinstance(first, Term) and isinstance(last, int):
            return first, last
    return value, 0


def subterms(values: Iterable[Value]) -> dict[Term, int]:
    """Every term within `values`, in order of first appearance, with how often it is an argument."""
    found: dict[Term, int] = {}
    waiting = list(values)[::-1]
    while waiting:
        value = waiting.pop()
        if type(value) is Term:
            if value in found:
                found[value] += 1
            else:
                found[value] = 1
                waiting += value.arguments[::-1]
    return found


def bottom_up(values: Iterable[Value], done: Container[Value] = ()) -> list[Term]:
    """The terms within `values`, each after its arguments. Those that are `done` are not looked into."""
    found = [value for value in dict.fromkeys(values) if type(value) is Term and value not in done]
    seen = set(found)
    for term in found:
        for argument in term.arguments:
            if type(argument) is Term and argument not in done and argument not in seen:
                seen.add(argument)
                found.append(argument)
    found.sort(key=operator.attrgetter("height"))
    return found


_MEANINGS: dict[str, Callable[..., int]] = {
    "not": operator.not_,
    "and": lambda *values: all(values),
    "or": lambda *values: any(values),
    "ite": lambda condition, then, otherwise: then if condition else otherwise,
    "=": operator.eq,
    "<=": operator.le,
    "+": lambda *values: sum(values),
    "*": operator.mul,
    "div": operator.floordiv,
    "mod": operator.mod,
}


def evaluate(value: Value, model: Model) -> int:
    """Its value in a model. A variable that the model does not have counts as 0, or false."""
    return next(evaluate_each([value], model))


def evaluate_each(values: Iterable[Value], model: Model) -> Iterator[int]:
    """Lazily, and with what they share worked out once."""
    known: dict[Value, int] = {}
    for value in values:
        for term in bottom_up([value], known):
            arguments = map(known.get, term.arguments, term.arguments)
            known[term] = _MEANINGS[term.name](*arguments) if term.arguments else model.get(term, 0)
        yield value if isinstance(value, int) else known[value]


def constant(value: Value, model: Model) -> int:
    """Its value in a model, as a constant of its own sort."""
    return bool(evaluate(value, model)) if is_truth(value) else evaluate(value, model)
