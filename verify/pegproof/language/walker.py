"""Walking a syntax tree within the limits, and saying where it is wrong."""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from pegproof import limits
from pegproof.errors import InputError, Location, Problem
from pegproof.language import vocabulary as words
from pegproof.language.history import History
from pegproof.language.syntax import Syntax, too_deep
from pegproof.language.tree import Scalar, report
from pegproof.language.vocabulary import Context
from pegproof.model.expressions import FALSE, Expr, Type, children

# A type of None marks something already complained of, so that one slip gives one message.
Typed: TypeAlias = tuple[Expr, Type | None]
BAD: Typed = (FALSE, None)
TYPE_NAMES = {
    "truth": "true or false",
    "number": "a number",
    "peg": "a peg",
    "player": "a player",
    "step": "a step",
}


@dataclass(frozen=True)
class Argument:
    """What a shorthand was given. It is checked anew wherever the shorthand uses it."""

    node: ast.expr
    scope: NameScope


@dataclass(frozen=True)
class NameScope:
    """What an expression can see."""

    context: Context
    names: Mapping[str, Typed | Argument] = field(default_factory=dict)
    unseen: tuple[Scalar, ...] = ()  # excuses that take a step out of `steps`, `landings` and `moved`
    syntax: Syntax | None = None
    calls: tuple[str, ...] = ()  # the shorthands being written out
    used_at: Location | None = None  # where the outermost of them stands
    each_move: bool = False  # the invariant is excused from taking a roll's moves together
    history: History | None = None  # otherwise, where `earlier` keeps what it asks about

    def bind(self, name: str, value: Typed) -> NameScope:
        return replace(self, names={**self.names, name: value})

    def locate(self, node: ast.expr) -> Location:
        assert self.syntax
        return self.syntax.locate(node)


class Walker:
    """`meaning` gives one node its meaning, and comes back here for the nodes under it."""

    def __init__(self, meaning: Callable[[ast.expr, NameScope], Typed], problems: list[Problem]) -> None:
        self._meaning, self.problems = meaning, problems
        # By id, since hashing walks the whole tree. Holding each expression keeps its id from being reused.
        self._measured: dict[int, tuple[Expr, int, int]] = {}
        self.depth = self._visited = self._total = 0

    def begin(self) -> None:
        """Start on a new expression."""
        self.depth = self._visited = 0
        self._measured.clear()

    def give_up(self, error: InputError) -> None:
        """Leave this expression for the next, unless the limit reached is one on the whole rule set."""
        if self._total > limits.RULE_SET_NODES or len(self.problems) >= limits.PROBLEMS:
            raise InputError([*self.problems, *error.problems])
        self.problems += error.problems

    def finish(self, expr: Expr, where: Location) -> None:
        """Count what an expression repeats towards the limit on the whole rule set."""
        self._total += max(0, self._measure(expr)[0] - self._visited)
        if self._total > limits.RULE_SET_NODES:
            raise _too_large("the rule set", limits.RULE_SET_NODES, where)

    def check(self, node: ast.expr, scope: NameScope) -> Typed:
        self._visited, self._total, self.depth = self._visited + 1, self._total + 1, self.depth + 1
        self._within_limits(self._visited, self.depth, node, scope)
        typed = self._meaning(node, scope)
        self.depth -= 1
        # Sugar such as `abs` repeats its argument, so the result can be far larger than the text.
        self._within_limits(*self._measure(typed[0]), node, scope)
        return typed

    def expect(self, node: ast.expr, wanted: Type | None, scope: NameScope) -> Expr:
        expr, found = self.check(node, scope)
        if wanted and found and found != wanted:
            hint = "; its place is `.at`" if (wanted, found) == ("number", "peg") else ""
            message = f"expected {TYPE_NAMES[wanted]}, found {TYPE_NAMES[found]}{hint}"
            return self.complain(message, node, scope)[0]
        return expr

    def complain(self, message: str, node: ast.expr, scope: NameScope) -> Typed:
        """A shorthand that is sound by itself is not at fault: the place that uses it is."""
        problem = Problem(message, scope.locate(node))
        if scope.used_at and problem not in self.problems:
            problem = Problem(f"{message}, inside {scope.calls[-1]!r} at {problem.where}", scope.used_at)
        report(self.problems, problem)
        return BAD

    def allowed(self, word: str, node: ast.expr, scope: NameScope, shown: str | None = None) -> bool:
        if word in words.ANYWHERE.allows and word not in scope.context.allows:
            self.complain(f"{shown or word!r} cannot be used in {scope.context.name}", node, scope)
            return False
        return True

    def _within_limits(self, size: int, depth: int, node: ast.expr, scope: NameScope) -> None:
        if depth > limits.EXPRESSION_DEPTH:
            raise too_deep(scope.used_at or scope.locate(node))
        if size > limits.EXPRESSION_NODES:
            raise _too_large("this", limits.EXPRESSION_NODES, scope.used_at or scope.locate(node))
        if self._total > limits.RULE_SET_NODES:
            raise _too_large("the rule set", limits.RULE_SET_NODES, scope.used_at or scope.locate(node))

    def _measure(self, expr: Expr) -> tuple[int, int]:
        if id(expr) not in self._measured:
            inner = [self._measure(child) for child in children(expr)]
            size, depth = sum(size for size, _ in inner), max((depth for _, depth in inner), default=0)
            self._measured[id(expr)] = (expr, size + 1, depth + 1)
        return self._measured[id(expr)][1:]


def _too_large(what: str, limit: int, where: Location) -> InputError:
    return InputError(f"with shorthands written out, {what} passes the limit of {limit:,} terms", where)
