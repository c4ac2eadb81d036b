"""Expression text to Python syntax trees. They are only ever inspected, never run."""

from __future__ import annotations

import ast
import re
import warnings
from dataclasses import dataclass
from functools import lru_cache

from pegproof import limits
from pegproof.errors import InputError, Location
from pegproof.language.tree import Scalar

# One for one, so that offsets stay true: line breaks, and what word processors make of a minus sign.
_PLAIN = str.maketrans("\n\t−–×", "  --*")
_LOOP_OPENER = "(0 for "
_HINTS = (
    (r"(?<![=!<>])=(?!=)", "write == to compare"),
    (r"&&", "write `and`"),
    (r"\|\|", "write `or`"),
    (r"!(?!=)", "write `not`"),
    (r"(?<![\w.])0[0-9]+", "a number with a leading zero is ambiguous; drop the zero"),
    (r"(?<=\.)from\b", "a step's origin is spelled `frm`"),
    (r"[\"']", "an expression has no text in it; drop the quotes"),
    (r"#", "a comment cannot stand inside an expression"),
    (r"[^ -~]", "this character has no meaning in an expression"),
)


@dataclass(frozen=True)
class Syntax:
    """`shift` is how many characters were put before the text to parse it."""

    root: ast.expr
    source: Scalar
    shift: int

    def locate(self, node: ast.expr) -> Location:
        width = (node.end_col_offset or node.col_offset + 1) - node.col_offset
        if isinstance(node, ast.Attribute):
            return self.source.locate(node.col_offset + width - len(node.attr) - self.shift, len(node.attr))
        return self.source.locate(max(0, node.col_offset - self.shift), width)


@lru_cache(maxsize=1024)
def parse_expression(source: Scalar) -> Syntax:
    return _parse(source, "(", source.text.translate(_PLAIN))


def parse_loops(source: Scalar) -> list[Syntax]:
    """`a in mine, n in rolls` as one generator expression for each part."""
    text, parts, depth, start = source.text.translate(_PLAIN), [], 0, 0
    for index, character in enumerate(text + ","):
        depth += (character in "([") - (character in ")]")
        if character == "," and (not depth or index == len(text)):
            parts.append(_parse(source, _LOOP_OPENER, " " * start + text[start:index]))
            start = index + 1
        if len(parts) > limits.LOOPS:
            raise InputError(f"more than the limit of {limits.LOOPS} loops", source.where)
    return parts


def _parse(source: Scalar, opener: str, text: str) -> Syntax:
    if len(source.text) > limits.EXPRESSION_CHARACTERS:
        message = f"the expression is longer than the limit of {limits.EXPRESSION_CHARACTERS:,} characters"
        raise InputError(message, source.where)
    for pattern, hint in _HINTS:
        if found := re.search(pattern, text):
            raise InputError(hint, source.locate(found.start(), len(found[0])))
    _check_brackets(source, text)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return Syntax(ast.parse(f"{opener}{text})", mode="eval").body, source, len(opener))
    except SyntaxError as error:
        if opener == _LOOP_OPENER:  # versions of Python blame different words of a loop
            wanted, offset = "`name in collection`", len(text) - len(text.lstrip())
        else:
            wanted, offset = "a whole expression", (error.offset or 1) - 1 - len(opener)
        offset = min(max(0, offset), len(text.rstrip()) - 1)
        raise InputError(f"cannot read this as {wanted}", source.locate(offset)) from None
    except (RecursionError, MemoryError):
        raise too_deep(source.where) from None


def _check_brackets(source: Scalar, text: str) -> None:
    opened: list[int] = []
    for bracket in re.finditer(r"[][()]", text):
        if bracket[0] in "([":
            opened.append(bracket.start())
        elif not opened:
            raise InputError("this bracket closes nothing", source.locate(bracket.start()))
        else:
            opened.pop()
        if len(opened) > limits.EXPRESSION_DEPTH:
            raise too_deep(source.locate(bracket.start()))
    if opened:
        raise InputError("this bracket is never closed", source.locate(opened[-1]))


def too_deep(where: Location) -> InputError:
    return InputError(f"nested deeper than the limit of {limits.EXPRESSION_DEPTH} levels", where)
