"""The slips that a hand could make in one expression, as edits of its text."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from pegproof.language.syntax import Syntax

_COMPARISONS = {
    "<": ("<=", ">"),
    "<=": ("<", ">="),
    ">": (">=", "<"),
    ">=": (">", "<="),
    "==": ("!=", "<=", ">="),
    "!=": ("==",),
    "in": ("not in",),
    "not in": ("in",),
}
_OPPOSITES = {"any": "all", "all": "any", "min": "max", "max": "min"}
_NEIGHBOURS = {
    "in_home": ("on_track",),
    "on_track": ("in_home", "in_finish"),
    "in_finish": ("on_track",),
    "frm": ("to",),
    "to": ("frm",),
    "pegs": ("rivals",),
    "rivals": ("pegs",),
    "mine": ("pegs",),
    "others": ("players",),
    "players": ("others",),
    "steps": ("landings",),
    "landings": ("steps",),
    "began": ("at",),
    "count": ("roll",),
    "dice": ("left",),
    "left": ("dice",),
    "HOME": ("START",),
    "LAST": ("LAST_TRACK",),
    "LAST_TRACK": ("LAST",),
}


@dataclass(frozen=True)
class ExpressionEdit:
    """Characters `start` to `end` become `text`. It need not make sense; the type checker is the judge."""

    kind: str
    start: int
    end: int
    text: str


def edits(syntax: Syntax, *, is_number: bool, is_truth: bool) -> Iterator[ExpressionEdit]:
    """The flags say what the whole expression is, where its key tells."""
    editor, root = _Editor(syntax), syntax.root
    if is_number:
        yield from editor.off_by_one(root)
    if is_truth and not isinstance(root, ast.Compare | ast.UnaryOp):
        yield editor.edit("negated condition", root, f"not {editor.operand(root)}")
    for node in ast.walk(root):
        # The parser's own wrapping of a `for:` begins before the text.
        if not isinstance(node, ast.expr) or node.col_offset >= syntax.shift:
            yield from editor.within(node)


class _Editor:
    def __init__(self, syntax: Syntax) -> None:
        self._text, self._shift = syntax.source.text, syntax.shift

    def span(self, node: ast.expr) -> tuple[int, int]:
        return node.col_offset - self._shift, (node.end_col_offset or 0) - self._shift

    def source(self, node: ast.expr) -> str:
        return self._text[slice(*self.span(node))]

    def operand(self, node: ast.expr) -> str:
        return f"({self.source(node)})" if isinstance(node, ast.BoolOp | ast.IfExp) else self.source(node)

    def edit(self, kind: str, node: ast.expr, text: str) -> ExpressionEdit:
        return ExpressionEdit(kind, *self.span(node), text)

    def within(self, node: ast.AST) -> Iterator[ExpressionEdit]:
        match node:
            case ast.Constant(int(number)):
                yield from (self.edit("off by one", node, str(number + by)) for by in (-1, 1))
            case ast.Compare(left, _, others):
                for before, after in zip([left, *others], others, strict=False):
                    start, end, sign = self._between(before, after)
                    yield from (
                        ExpressionEdit("changed comparison", start, end, s)
                        for s in _COMPARISONS.get(sign, ())
                    )
                    yield from self.off_by_one(after)
            case ast.BinOp(left, ast.Add() | ast.Sub(), right):
                start, end, sign = self._between(left, right)
                yield ExpressionEdit("changed sign", start, end, "-" if sign == "+" else "+")
            case ast.BoolOp():
                yield from self._connective(node)
            case ast.UnaryOp(ast.Not(), operand):
                yield self.edit("negated condition", node, self.operand(operand))
            case ast.IfExp(_, then, otherwise):
                yield from (self.edit("dropped condition", node, self.source(e)) for e in (then, otherwise))
            case ast.comprehension(_, _, tests):
                yield from (self.edit("dropped condition", test, "true") for test in tests)
            case ast.Call(ast.Name("before"), [inner]):
                yield self.edit("dropped `before`", node, self.operand(inner))
            case ast.Name(word) if word in _OPPOSITES:
                yield self.edit("opposite word", node, _OPPOSITES[word])
            case ast.Name(word) | ast.Attribute(_, word):
                end = self.span(node)[1]
                yield from (
                    ExpressionEdit("wrong word", end - len(word), end, new)
                    for new in _NEIGHBOURS.get(word, ())
                )

    def off_by_one(self, node: ast.expr) -> Iterator[ExpressionEdit]:
        """A number that is written out has its own slips, and Home has no neighbours."""
        last = node.right if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub) else node
        if not isinstance(last, ast.Constant) and self.source(node) != "HOME":
            yield from (self.edit("off by one", node, f"{self.operand(node)} {by} 1") for by in "-+")

    def _connective(self, node: ast.BoolOp) -> Iterator[ExpressionEdit]:
        word, other = (" and ", " or ") if isinstance(node.op, ast.And) else (" or ", " and ")
        operands = [self.operand(value) for value in node.values]
        yield self.edit("opposite word", node, other.join(operands))
        for index in range(len(operands)):
            yield self.edit("dropped condition", node, word.join(operands[:index] + operands[index + 1 :]))

    def _between(self, left: ast.expr, right: ast.expr) -> tuple[int, int, str]:
        """The operator that stands between two operands, among spaces and brackets."""
        start = self.span(left)[1]
        gap = re.sub(r"[()\s]", " ", self._text[start : self.span(right)[0]])
        return start + len(gap) - len(gap.lstrip()), start + len(gap.rstrip()), " ".join(gap.split())
