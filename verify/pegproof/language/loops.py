"""Collections, and the loops that run over them."""

from __future__ import annotations

import ast
from dataclasses import replace
from itertools import count

from pegproof import limits
from pegproof.errors import suggestion
from pegproof.language import vocabulary as words
from pegproof.language.names import Namespaces
from pegproof.language.syntax import parse_expression
from pegproof.language.walker import BAD, Argument, NameScope, Typed, Walker
from pegproof.model.board import HOME
from pegproof.model.expressions import (
    FALSE,
    ROLLER,
    TRUE,
    Apply,
    Attribute,
    Constant,
    Count,
    Expr,
    Loop,
    Type,
    Variable,
    conjunction,
    disjunction,
    negation,
)
from pegproof.model.position import left_field


class Loops:
    def __init__(self, walker: Walker, dialect: words.Dialect, names: Namespaces) -> None:
        self._walker, self._dialect, self._names = walker, dialect, names.of
        self._numbers = count(2)

    def of(self, node: ast.GeneratorExp, scope: NameScope) -> tuple[list[Loop], NameScope]:
        """The loops of a generator expression, and the scope inside them."""
        walker = self._walker
        found: list[Loop] = []
        for part in node.generators:
            loops, member = self.collection(part.iter, scope)
            if not isinstance(part.target, ast.Name) or part.is_async:
                walker.complain("expected one name after `for`", part.target, scope)
                continue
            name = part.target.id
            if name in self._names(scope).taken and name not in words.SUBJECTS:
                walker.complain(f"{name!r} already has a meaning; choose another name", part.target, scope)
            scope = scope.bind(name, member)
            tests = [walker.expect(test, "truth", scope) for test in part.ifs]
            if loops:
                found += [*loops[:-1], replace(loops[-1], condition=conjunction(loops[-1].condition, *tests))]
        if len(found) > limits.LOOPS:
            walker.complain(f"more than the limit of {limits.LOOPS} loops", node.generators[-1].iter, scope)
        return found, scope

    def collection(self, node: ast.expr, scope: NameScope) -> tuple[list[Loop], Typed]:
        """The loops that run over a collection, and their innermost variable."""
        if isinstance(node, ast.Name) and isinstance(given := scope.names.get(node.id), Argument):
            return self.collection(given.node, replace(given.scope, context=scope.context))
        later = self._names(scope).later
        if isinstance(node, ast.Name) and node.id in words.LATER_COLLECTIONS and node.id in later:
            return self._of_roll(node.id) if self._walker.allowed(node.id, node, scope) else ([], BAD)
        loops = self._members(node, scope)
        return loops, ((loops[-1].variable, loops[-1].variable.type) if loops else BAD)

    def steps(self, scope: NameScope, *, landings: bool) -> Loop:
        step = self._fresh("step")
        tests = [negation(Apply("==", (Attribute(step, "to"), Constant(HOME))))] if landings else []
        for excuse in scope.unseen:
            syntax = parse_expression(excuse)
            # The engine can look only one roll ahead, so inside `could` an excuse may not use `could`.
            context = words.ROLL if "could" in scope.context.allows else words.AHEAD
            inner = NameScope(context.plus("step"), {"step": (step, "step")}, syntax=syntax)
            tests.append(negation(self._walker.expect(syntax.root, "truth", inner)))
        return Loop(step, "steps", conjunction(*tests))

    def _of_roll(self, name: str) -> tuple[list[Loop], Typed]:
        """Each of the `dice`; or each different number that is `left`."""
        board, number = self._dialect.board, self._fresh("number")
        if name == "dice":
            return [Loop(number, tuple(range(1, board.dice + 1)), TRUE)], (
                words.face(number, board),
                "number",
            )
        left = (
            conjunction(Apply("==", (number, Constant(n))), Apply("<", (Constant(0), Count(left_field(n)))))
            for n in self._dialect.numbers
        )
        return [Loop(number, self._dialect.numbers, disjunction(*left))], (number, "number")

    def _members(self, node: ast.expr, scope: NameScope) -> list[Loop]:
        walker, number_sets = self._walker, self._names(scope).number_sets
        match node:
            case ast.Name(name) if scope.names.get(name) == BAD:
                return []
            case ast.Name(name) if name in number_sets:
                return [Loop(self._fresh("number"), number_sets[name], TRUE)]
            case ast.Name(name) if name in words.COLLECTIONS:
                return self._named_members(name, scope) if walker.allowed(name, node, scope) else []
            case ast.Attribute(owner, "pegs"):
                return [self._pegs(walker.expect(owner, "player", scope))]
            case ast.Attribute(owner, "rivals"):
                players = self._players(walker.expect(owner, "player", scope))
                return [players, self._pegs(players.variable)]
            case ast.List(items) | ast.Tuple(items):
                return self._listed(items, node, scope)
        known = [*words.COLLECTIONS, *number_sets]
        word = node.id if isinstance(node, ast.Name) else ""
        hint = suggestion(word, known, "use q.pegs, q.rivals, " + ", ".join(known))
        hint = self._names(scope).removed.get(word, hint)
        walker.complain(f"expected a collection{hint}", node, scope)
        return []

    def _listed(self, items: list[ast.expr], node: ast.expr, scope: NameScope) -> list[Loop]:
        values = [self._walker.expect(item, "number", scope) for item in items]
        numbers = tuple(value.value for value in values if isinstance(value, Constant))
        if numbers and len(numbers) == len(values):
            return [Loop(self._fresh("number"), numbers, TRUE)]
        if FALSE not in values:
            self._walker.complain("a list holds one or more constant numbers", node, scope)
        return []

    def _named_members(self, name: str, scope: NameScope) -> list[Loop]:
        if name == "mine" and self._dialect.plays_for:
            played = self._fresh("player")
            return [Loop(played, "players", Attribute(played, "played")), self._pegs(played)]
        if name == "mine":
            return [self._pegs(ROLLER)]
        if name in ("steps", "landings"):
            return [self.steps(scope, landings=name == "landings")]
        players = self._players(ROLLER if name == "others" else None)
        return [players, self._pegs(players.variable)] if name == "pegs" else [players]

    def _fresh(self, kind: Type) -> Variable:
        return Variable(next(self._numbers), kind)

    def _pegs(self, owner: Expr) -> Loop:
        return Loop(self._fresh("peg"), owner, TRUE)

    def _players(self, apart_from: Expr | None) -> Loop:
        player = self._fresh("player")
        return Loop(player, "players", negation(Apply("==", (player, apart_from))) if apart_from else TRUE)
