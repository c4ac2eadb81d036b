"""What is asked: whose chance, of what, from where, and by when."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pegproof.errors import Location
from pegproof.model.expressions import (
    ROLLER,
    Apply,
    Attribute,
    Constant,
    Count,
    Expr,
    disjunction,
    rebuilt,
)
from pegproof.model.position import Position
from pegproof.model.rules import Counter, RuleSet

_HAPPENED = "(happened)"


@dataclass(frozen=True)
class OddsQuestion:
    """`event` is a condition on the position after each roll; without one, it is that the subject wins.

    Play stops once the subject has ended so many `turns`, or with `until_next_turn`, when the one after
    those would begin. The subject plays for a `wanted` event and the others against it, or else the reverse.
    """

    rules: RuleSet
    position: Position
    subject: str
    event: Expr | None = None
    turns: int | None = None
    until_next_turn: bool = False
    wanted: bool = True

    @property
    def seat(self) -> int:
        return self.rules.board.colours.index(self.subject)

    def of_position(self, condition: Expr) -> OddsQuestion:
        """With this event, in which `roller`, `mine` and `others` are about the subject."""
        return replace(self, event=self._about_subject(condition))

    def of_move(self, condition: Expr) -> OddsQuestion:
        """With the event that some move is like this. A counter remembers it, so that positions show it."""
        happened = Apply("==", (Count(_HAPPENED), Constant(1)))
        following = Apply(
            "if", (disjunction(happened, self._about_subject(condition)), Constant(1), Constant(0))
        )
        counter = Counter(_HAPPENED, "game", 0, 1, 0, following, Location("condition"), after="move")
        rules = replace(self.rules, counters=(*self.rules.counters, counter))
        return replace(self, rules=rules, event=happened)

    def _about_subject(self, expr: Expr) -> Expr:
        if expr == ROLLER:
            return Constant(self.seat)
        if isinstance(expr, Attribute) and expr.name == "played":
            return Apply("==", (self._about_subject(expr.subject), Constant(self.seat)))
        if isinstance(expr, Apply) and expr.operator == "could":  # inside it, there is a roller of its own
            *given, inner = expr.operands
            return Apply("could", (*map(self._about_subject, given), inner))
        return rebuilt(expr, self._about_subject)
