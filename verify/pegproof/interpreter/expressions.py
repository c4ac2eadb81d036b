"""The value of an expression."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias, assert_never

from pegproof.model.board import HOME
from pegproof.model.chance import Draw
from pegproof.model.expressions import (
    PLAYER,
    Apply,
    Attribute,
    Constant,
    Count,
    Expr,
    Fact,
    Fold,
    Loop,
    Variable,
)
from pegproof.model.fields import PLACE, SEATED, TURN, WON, Values
from pegproof.model.rules import ConditionKind, RuleSet

# A player is a seat number, and a peg is its index in a field that each peg has.
Assignment: TypeAlias = Mapping[Variable, Any]


@dataclass(frozen=True, eq=False)
class Taken:
    """A step."""

    peg: int
    frm: int
    to: int
    jump: bool
    rule: str
    crossed: frozenset[int] | None  # the pegs that it passes over, if it is routed
    causes: frozenset[str]  # the effects that led to it


@dataclass(frozen=True)
class Moment:
    """All that an expression can read: the state `before` the move, the `board` now, and the move so far.

    `moves(state, draw)` gives the end of each legal move, which `can` and `could` ask about.
    """

    rules: RuleSet
    moves: Callable[[Values, Draw], list[Moment]] = field(repr=False)
    before: Values
    board: Values
    roller: int = 0
    draw: Draw = 0
    count: int = 0
    steps: tuple[Taken, ...] = ()
    again: bool = False
    clash: bool = False
    lapses: bool = False

    @property
    def players(self) -> list[int]:
        return [seat for seat, seated in enumerate(self.before[SEATED.name]) if seated]

    def pegs_of(self, seat: int) -> range:
        return range(seat * self.rules.board.pegs, (seat + 1) * self.rules.board.pegs)

    def holds(self, kind: ConditionKind, seat: int = 0) -> bool:
        """Whether some rule of this kind is true here, of this player if it is about one."""
        return any(value(rule.holds, self, {PLAYER: seat}) for rule in self.rules.of_kind(kind))

    def view(self, viewer: int, owner: int, place: int) -> int:
        colours = self.rules.board.colours
        return self.rules.board.view(colours[viewer], colours[owner], place)


def value(expr: Expr, now: Moment, bound: Assignment) -> Any:
    match expr:
        case Constant(number):
            return number
        case Variable():
            return bound[expr]
        case Fact():
            return _fact(expr, now)
        case Attribute(subject):
            return _attribute(expr, value(subject, now, bound), now)
        case Count(name, owner):
            return now.before[name][0 if owner is None else value(owner, now, bound)]
        case Apply():
            return _apply(expr, now, bound)
        case Fold(operator, loops, body):
            values = [value(body, now, inner) for inner in bindings(loops, now, bound)]
            if operator == "min" or operator == "max":
                return (min if operator == "min" else max)(values, default=HOME)
            return any(values) if operator == "any" else all(values) if operator == "all" else sum(values)
    assert_never(expr)


def bindings(loops: Sequence[Loop], now: Moment, bound: Assignment) -> Iterator[Assignment]:
    if not loops:
        yield bound
        return
    over = loops[0].over
    members: Sequence[Any]
    if isinstance(over, str):
        members = now.players if over == "players" else now.steps
    else:
        members = over if isinstance(over, tuple) else now.pegs_of(value(over, now, bound))
    for member in members:
        inner = {**bound, loops[0].variable: member}
        if value(loops[0].condition, now, inner):
            yield from bindings(loops[1:], now, inner)


def _fact(fact: Fact, now: Moment) -> Any:
    match fact.name:
        case "true" | "false":
            return fact.name == "true"
        case "roll":
            return now.rules.board.chance.value(now.draw)
        case "over":
            return not any(now.board[TURN.name])
        case "count" | "roller" | "again" | "clash" | "lapses":
            return getattr(now, fact.name)
    assert_never(fact.name)


def _attribute(expr: Attribute, subject: Any, now: Moment) -> Any:
    match expr.name:
        case "at":
            return now.board[PLACE.name][subject]
        case "owner":
            return subject // now.rules.board.pegs
        case "peg" | "frm" | "to" | "jump":
            return getattr(subject, expr.name)
        case "routed":
            return subject.crossed is not None
        case "done":
            return now.holds("done", subject)
        case "won":
            return bool(now.board[WON.name][subject])
        case "has_turn":
            return bool(now.board[TURN.name][subject])
        case "home_peg":
            # Of those now in Home, the one that stood lowest before the move; None if there is none.
            waiting = [peg for peg in now.pegs_of(subject) if now.board[PLACE.name][peg] == HOME]
            return min(waiting, key=lambda peg: now.before[PLACE.name][peg], default=None)
        case "played":
            earlier = replace(now, board=now.before)
            return subject in (
                [seat for seat in now.players if earlier.holds("plays_for", seat)] or [now.roller]
            )
    assert_never(expr.name)


def _apply(expr: Apply, now: Moment, bound: Assignment) -> Any:
    *leading, last = expr.operands
    if expr.operator == "before":
        return value(last, replace(now, board=now.before), bound)
    if expr.operator == "can":
        return any(value(last, end, bound) for end in now.moves(now.before, now.draw))
    if expr.operator == "could":
        seat, roll = (value(operand, now, bound) for operand in leading)
        chance, turn = (
            now.rules.board.chance,
            tuple(other == seat for other in range(len(now.board[TURN.name]))),
        )
        fresh = {**now.board, **now.rules.fields.fresh("turn", "roll"), TURN.name: turn}
        draws = [draw for draw in chance.draws if chance.value(draw) == roll]
        return any(value(last, end, bound) for draw in draws for end in now.moves(fresh, draw))
    values = [value(operand, now, bound) for operand in expr.operands]
    a, b = values[0], values[-1]
    match expr.operator:
        case "+":
            return a + b
        case "-":
            return a - b
        case "*":
            return a * b
        case "//":
            return a // b
        case "%":
            return a % b
        case "==":
            return a == b
        case "<":
            return a < b
        case "<=":
            return a <= b
        case "not":
            return not a
        case "and":
            return all(values)
        case "or":
            return any(values)
        case "if":
            return values[1] if a else b
        case "view":
            return now.view(*values)
        case "distance":
            return (b - a) % len(now.rules.board.colours)
        case "crosses":
            return b in (a.crossed or ())
    assert_never(expr.operator)
