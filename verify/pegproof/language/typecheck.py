"""Checking expressions against the whitelist and the types, and turning them into the model's."""

from __future__ import annotations

import ast
import re
from dataclasses import replace
from typing import Any, Literal

from pegproof import limits
from pegproof.errors import InputError, Problem, suggestion
from pegproof.language import vocabulary as words
from pegproof.language.loops import Loops
from pegproof.language.names import Namespaces
from pegproof.language.operators import Operators
from pegproof.language.syntax import parse_expression, parse_loops
from pegproof.language.tree import Scalar, report
from pegproof.language.walker import BAD, TYPE_NAMES, Argument, Typed, Walker
from pegproof.language.walker import NameScope as NameScope
from pegproof.model.expressions import (
    FALSE,
    PEG,
    PLAYER,
    TRUE,
    Apply,
    Attribute,
    Constant,
    Count,
    Expr,
    Fact,
    Fold,
    Loop,
    Type,
    negation,
)


class Checker:
    """Problems are added to `problems`; what comes back after one is only good for finding more."""

    def __init__(self, dialect: words.Dialect, names: Namespaces, problems: list[Problem]) -> None:
        self.problems, self.dialect, self._namespaces, self._names = problems, dialect, names, names.of
        self._constants, self._attributes = words.constants(dialect.board), words.attributes(dialect)
        self._later_constants = words.later_constants(dialect.board)
        self._walker = walker = Walker(self._meaning, problems)
        self._loops = Loops(walker, dialect, names)
        self._operators = Operators(walker, self._loops)
        self._complain, self._allowed, self._expect = walker.complain, walker.allowed, walker.expect
        self._in_use = True

    def expression(self, source: Scalar, wanted: Type | None, scope: NameScope) -> Expr:
        self._walker.begin()
        try:
            syntax = parse_expression(source)
            expr = self._expect(syntax.root, wanted, replace(scope, syntax=syntax))
            self._walker.finish(expr, source.where)
        except InputError as error:
            self._walker.give_up(error)
            return FALSE
        return expr

    def loops(self, source: Scalar | None, scope: NameScope) -> tuple[tuple[Loop, ...], NameScope]:
        """The loops of a `for:` key, and the scope inside them."""
        if source is None:
            return (), scope
        found: list[Loop] = []
        self._walker.begin()
        try:
            for syntax in parse_loops(source):
                assert isinstance(syntax.root, ast.GeneratorExp)
                loops, scope = self._loops.of(syntax.root, replace(scope, syntax=syntax))
                found += loops
            self._walker.finish(Fold("any", tuple(found), TRUE), source.where)
        except InputError as error:
            self._walker.give_up(error)
            names = re.findall(r"\b\w+", source.text[: limits.EXPRESSION_CHARACTERS])
            unknown = {name: BAD for name in ("peg", *names) if name not in self._namespaces.of_users.taken}
            scope = replace(scope, names={**unknown, **scope.names})
        return tuple(found), scope

    def shorthand(self, name: str) -> None:
        """Check what can be checked of a shorthand without a use of it."""
        signature, body = self._namespaces.of_users.shorthands[name]
        names = dict.fromkeys(_parameters(signature), BAD)
        if len(names) < len(_parameters(signature)):
            report(self.problems, Problem("two parameters have the same name", signature.where))
        self._in_use = False
        self.expression(body, None, NameScope(words.ANYWHERE, names, calls=(name,)))
        self._in_use = True

    def _meaning(self, node: ast.expr, scope: NameScope) -> Typed:
        match node:
            case ast.Constant(bool(value)):
                return (TRUE if value else FALSE), "truth"
            case ast.Constant(int(value)):
                if value > limits.NUMBER:
                    return self._complain(f"larger than the limit of {limits.NUMBER:,}", node, scope)
                return Constant(value), "number"
            case ast.Name(name):
                return self._name(name, node, scope)
            case ast.Attribute():
                return self._attribute(node, scope)
            case ast.Call(ast.Name(name), arguments, []):
                return self._call(name, arguments, node, scope)
        return self._operators.meaning(node, scope)

    def _name(self, name: str, node: ast.expr, scope: NameScope) -> Typed:
        if name in scope.names:
            value = scope.names[name]
            if isinstance(value, Argument):
                return self._walker.check(value.node, replace(value.scope, context=scope.context))
            return value
        names = self._names(scope)
        if name in names.known and not names.is_declared(name) and not self._allowed(name, node, scope):
            return BAD
        if name in names.later and name in self._later_constants:
            return Constant(self._later_constants[name]), "number"
        if name in names.later and name == "count":
            return Fact("count" if self.dialect.numbers else "roll"), "number"
        if name in names.later and name == "each_move":
            return (TRUE if scope.each_move or not self.dialect.numbers else FALSE), "truth"
        if name in self._constants:
            return Constant(self._constants[name]), "number"
        if name in words.VALUES:
            return words.VALUES[name]
        if name == "moved":
            loop = self._loops.steps(scope, landings=False)
            ends = Attribute(loop.variable, "frm"), Attribute(loop.variable, "to")
            return Fold("any", (loop,), negation(Apply("==", ends))), "truth"
        if names.counters.get(name) == "player":
            return self._complain(f"each player has a {name!r}; write {_whose(name, scope)}", node, scope)
        if names.counters.get(name) == "peg":
            return self._complain(f"each peg has a {name!r}; write peg.{name}", node, scope)
        if name in names.counters:
            return (Count(name), "number") if self._allowed("counters", node, scope, name) else BAD
        if name in names.shorthands:
            return self._expand(name, [], node, scope)
        if name in (*words.COLLECTIONS, *words.LATER_COLLECTIONS, *names.number_sets):
            return self._complain(f"{name!r} is a collection; use it after `in`", node, scope)
        if name in names.known:
            return self._complain(f"{name!r} is a function; write {name}(…)", node, scope)
        return self._complain(f"unknown name {name!r}{self._nearest(name, scope)}", node, scope)

    def _nearest(self, name: str, scope: NameScope) -> str:
        if advice := self._names(scope).removed.get(name):
            return advice
        if name in self.dialect.board.colours:
            return "; rules treat all colours alike, so use `roller` or `for q in players`"
        hidden = (words.ANYWHERE.allows - scope.context.allows) | {"COLORS"}
        return suggestion(name, sorted({*scope.names, *self._names(scope).known} - hidden))

    def _attribute(self, node: ast.Attribute, scope: NameScope) -> Typed:
        (subject, kind), name = self._walker.check(node.value, scope), node.attr
        if kind is None:
            return BAD
        known = self._attributes.get(kind, {})
        if name in known:
            make, result = known[name]
            return (make(subject), result) if self._allowed(name, node, scope) else BAD
        if kind == "player" and name == "home_peg":
            if "home_peg" in scope.context.allows and self._walker.depth == 1:
                return Attribute(subject, "home_peg"), "peg"
            return self._complain("'home_peg' can only be the `peg:` of an effect", node, scope)
        counters = [counter for counter, per in self._namespaces.of_users.counters.items() if per == kind]
        if name in counters:
            return (Count(name, subject), "number") if self._allowed("counters", node, scope, name) else BAD
        if kind == "player" and name in ("pegs", "rivals"):
            return self._complain(f"{name!r} is a collection; use it after `in`", node, scope)
        names = [*known, *(("pegs", "rivals", "home_peg") if kind == "player" else ()), *counters]
        hint = suggestion(name, names, "it has " + ", ".join(names) if names else "")
        return self._complain(f"{TYPE_NAMES[kind]} has no {name!r}{hint}", node, scope)

    def _call(self, name: str, arguments: list[ast.expr], node: ast.Call, scope: NameScope) -> Typed:
        names = self._names(scope)
        functions = words.FUNCTIONS | {
            n: function for n, function in words.LATER_FUNCTIONS.items() if n in names.later
        }
        if name in names.shorthands:
            return self._expand(name, arguments, node, scope)
        if name in words.FOLDS:
            return self._fold(name, arguments, node, scope)
        if name == "earlier" and name in names.later:
            return self._earlier(arguments, node, scope) if self._allowed(name, node.func, scope) else BAD
        if name not in functions and name not in words.SPECIAL_FORMS:
            known = [*functions, *words.SPECIAL_FORMS, *words.FOLDS, *names.shorthands]
            hint = "; count with sum(true for …)" if name == "len" else suggestion(name, known)
            return self._complain(f"unknown function {name!r}{hint}", node.func, scope)
        wanted = words.SPECIAL_FORMS.get(name) or len(functions[name][0])
        if len(arguments) != wanted:
            return self._complain(_takes(name, wanted, arguments), node, scope)
        if not self._allowed(name, node.func, scope):
            return BAD
        if name in functions:
            types, result = functions[name]
            values = [
                self._expect(argument, kind, scope) for argument, kind in zip(arguments, types, strict=True)
            ]
            return words.call(name, values, self.dialect), result
        if name == "before":
            inner, kind = self._walker.check(arguments[0], scope)
            return Apply("before", (inner,)), kind
        if name == "can":
            return Apply("can", (self._expect(arguments[0], "truth", scope),)), "truth"
        ahead = replace(scope, context=words.AHEAD, unseen=())
        player, roll = (
            self._expect(arguments[0], "player", scope),
            self._expect(arguments[1], "number", scope),
        )
        return Apply("could", (player, roll, self._expect(arguments[2], "truth", ahead))), "truth"

    def _earlier(self, arguments: list[ast.expr], node: ast.expr, scope: NameScope) -> Typed:
        usage = "write earlier(x), or earlier(p, x) for a peg or a player, which x calls `peg` or `player`"
        if len(arguments) not in (1, 2):
            return self._complain(usage, node, scope)
        per: Literal["game", "player", "peg"] = "game"
        subject, history = None, scope.history
        inner = replace(scope, context=words.EARLIER, names={}, unseen=history.unseen if history else ())
        if len(arguments) == 2:
            subject, kind = self._walker.check(arguments[0], scope)
            if kind != "peg" and kind != "player":
                return self._complain(usage, arguments[0], scope) if kind else BAD
            per, inner = kind, inner.bind(kind, (PEG if kind == "peg" else PLAYER, kind))
        condition = self._expect(arguments[-1], "truth", inner)
        return (history.record(per, subject, condition, scope.locate(node)) if history else FALSE), "truth"

    def _expand(self, name: str, arguments: list[ast.expr], node: ast.expr, scope: NameScope) -> Typed:
        signature, body = self._names(scope).shorthands[name]
        parameters = _parameters(signature)
        if name in scope.calls:
            circle = " uses ".join((*scope.calls[scope.calls.index(name) :], name))
            return self._complain(f"circular definition: {circle}", node, scope)
        if len(arguments) != len(parameters):
            return self._complain(_takes(name, len(parameters), arguments), node, scope)
        names = {word: scope.names[word] for word in words.SUBJECTS if word in scope.names}
        names |= {
            word: Argument(argument, scope) for word, argument in zip(parameters, arguments, strict=True)
        }
        syntax = parse_expression(body)
        used_at = scope.used_at or (scope.locate(node) if self._in_use else None)
        inner = replace(scope, names=names, syntax=syntax, calls=(*scope.calls, name), used_at=used_at)
        return self._walker.check(syntax.root, inner)

    def _fold(self, name: Any, arguments: list[ast.expr], node: ast.expr, scope: NameScope) -> Typed:
        if name in ("min", "max") and len(arguments) == 2:
            a, b = (self._expect(argument, "number", scope) for argument in arguments)
            return Apply("if", (Apply("<", (a, b) if name == "min" else (b, a)), a, b)), "number"
        if len(arguments) != 1 or not isinstance(arguments[0], ast.GeneratorExp):
            return self._complain(f"write {name}(… for x in collection)", node, scope)
        loops, inner = self._loops.of(arguments[0], scope)
        if name in ("any", "all"):
            return Fold(name, tuple(loops), self._expect(arguments[0].elt, "truth", inner)), "truth"
        body, kind = self._walker.check(arguments[0].elt, inner)
        if name == "sum" and kind == "truth":
            body = Apply("if", (body, Constant(1), Constant(0)))
        elif kind not in ("number", None):
            self._complain(f"expected a number, found {TYPE_NAMES[kind]}", arguments[0].elt, scope)
        return Fold(name, tuple(loops), body), "number"


def _whose(counter: str, scope: NameScope) -> str:
    """The players whose counter could be meant here. Where there is a `player`, it is that one."""
    allows = scope.context.allows
    if "player" in allows and not scope.calls:
        return f"player.{counter}"
    bound = [name for name, value in scope.names.items() if isinstance(value, tuple) and value[1] == "player"]
    owners = dict.fromkeys((*bound, *(name for name in ("player", "roller") if name in allows)))
    choices = [f"{owner}.{counter}" for owner in (*owners, *(["step.owner"] if "step" in allows else []))]
    return " or ".join(choices) or f"q.{counter}, with `for q in players`"


def _takes(name: str, wanted: int, arguments: list[ast.expr]) -> str:
    return f"{name} takes {wanted} argument{'' if wanted == 1 else 's'}, not {len(arguments)}"


def _parameters(signature: Scalar) -> list[str]:
    return re.findall(r"\w+", signature.text)[1:]
