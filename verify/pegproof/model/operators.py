"""What each word of the model's expressions is like. Whatever analyses an expression asks here."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

FactName: TypeAlias = Literal["true", "false", "roll", "count", "roller", "again", "over", "clash", "lapses"]
AttributeName: TypeAlias = Literal[
    "at", "owner", "peg", "frm", "to", "jump", "routed", "done", "won", "has_turn", "home_peg", "played",
]  # fmt: skip
Operator: TypeAlias = Literal[
    "+", "-", "*", "//", "%", "==", "<", "<=", "not", "and", "or", "if", "view", "distance", "crosses",
    "before", "can", "could",
]  # fmt: skip
Reads: TypeAlias = Literal["operands", "roll", "roller", "before", "board", "move", "next roll"]


@dataclass(frozen=True)
class Traits:
    """What an analysis needs to know of one word."""

    reads: Reads  # what its value depends on, besides its operands
    loops: bool = False  # whether working it out takes a loop
    meaning: Callable[..., int] | None = None  # its value for constant operands, if that is constant


def _pure(meaning: Callable[..., int] | None = None) -> Traits:
    return Traits("operands", meaning=meaning)


TRAITS: Mapping[FactName | AttributeName | Operator, Traits] = {
    "true": _pure(),
    "false": _pure(),
    "roll": Traits("roll"),
    "count": Traits("move"),
    "roller": Traits("roller"),
    "again": Traits("move"),
    "clash": Traits("move"),
    "lapses": Traits("move"),
    "over": Traits("board"),
    "at": Traits("board"),
    "owner": _pure(),
    "peg": _pure(),
    "frm": _pure(),
    "to": _pure(),
    "jump": _pure(),
    "routed": _pure(),
    "done": Traits("board", loops=True),
    "won": Traits("board"),
    "has_turn": Traits("board"),
    "home_peg": Traits("board", loops=True),
    "played": Traits("before", loops=True),
    "+": _pure(operator.add),
    "-": _pure(operator.sub),
    "*": _pure(operator.mul),
    "//": _pure(operator.floordiv),
    "%": _pure(operator.mod),
    "==": _pure(operator.eq),
    "<": _pure(operator.lt),
    "<=": _pure(operator.le),
    "not": _pure(operator.not_),
    "and": _pure(),
    "or": _pure(),
    "if": _pure(),
    "view": _pure(),
    "distance": _pure(),
    "crosses": _pure(),
    "before": Traits("before"),
    "can": Traits("move", loops=True),
    "could": Traits("next roll", loops=True),
}
