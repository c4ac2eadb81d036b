"""The rules and counters of a draft, type-checked into the model's."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from pegproof import limits
from pegproof.errors import Location
from pegproof.language import vocabulary as words
from pegproof.language.compose import Draft, Entry
from pegproof.language.declarations import (
    CounterText,
    EffectText,
    GiftText,
    MoveText,
    PlacementText,
    RangeText,
    RuleText,
)
from pegproof.language.names import Namespaces
from pegproof.language.tree import Scalar
from pegproof.language.typecheck import Checker, NameScope
from pegproof.model.board import HOME, Board
from pegproof.model.expressions import (
    FALSE,
    PEG,
    SPACE,
    TRUE,
    Apply,
    Attribute,
    Constant,
    Expr,
    Loop,
    conjunction,
    disjunction,
    traits,
    walk,
)
from pegproof.model.folding import possible_values
from pegproof.model.rules import Condition, ConditionKind, Counter, Effect, Gift, Move, Placement, Rule

_Head = tuple[str, str, str, str, Location]
_CONTEXTS: dict[ConditionKind, words.Context] = {
    "forbid": words.LANDING,
    "must": words.AFTER_MOVE,
    "again": words.AFTER_MOVE,
    "stop": words.AFTER_MOVE,
    "done": words.DONE,
    "wins": words.WINS,
    "over": words.OVER,
    "plays_for": words.PLAYS_FOR,
}


def dialect_of(draft: Draft, board: Board, names: Namespaces) -> words.Dialect:
    """Which features the rules use. This checks the gifts quietly; their faults are reported later."""
    texts = [entry.value for entry in draft.rules.values()]
    actions = [action for text in texts if (action := text.move or text.effect)]
    placements = [*actions, *(p for text in texts if text.move for p in text.move.steps + text.move.together)]
    dialect = words.Dialect(
        board, (), any(step.back or step.over for step in placements), any(text.plays_for for text in texts)
    )
    numbers: set[int] = set()
    for entry in (entry for entry in draft.rules.values() if entry.value.give):
        quiet = replace(draft, problems=[])
        gift = RuleBuilder(quiet, Checker(dialect, names, quiet.problems)).rule(entry)
        assert isinstance(gift, Gift)
        numbers |= possible_values(gift.number, gift.loops, board.chance) or set()
    return replace(dialect, numbers=tuple(sorted(numbers))[: limits.NUMBERS_TO_PLAY])


def statement_fields(entry: Entry[Any]) -> _Head:
    return entry.name.text, entry.value.says, entry.value.cite, entry.part, entry.name.where


class RuleBuilder:
    def __init__(self, draft: Draft, checker: Checker) -> None:
        self._complain, self._problems = draft.complain, draft.problems
        self._checker, self._expression, self._board = checker, checker.expression, checker.dialect.board

    def counter(self, entry: Entry[CounterText]) -> Counter:
        text, name, where = entry.value, entry.name.text, entry.name.where
        earlier = len(self._problems)
        low, high, start = map(self._bound, (text.min, text.max, text.start))
        if not low <= start <= high and len(self._problems) == earlier:
            first, least, most = (getattr(bound, "text", bound) for bound in (text.start, text.min, text.max))
            self._complain(f"it starts at {first}, outside {least} to {most}", where)
        scope = NameScope(words.AFTER_MOVE.plus("player") if text.per == "player" else words.AFTER_MOVE)
        following = self._expression(
            text.next, "number", scope.bind("peg", (PEG, "peg")) if text.per == "peg" else scope
        )
        if self._checker.dialect.numbers and text.after == "roll" and _reads_one_move(following):
            message = f"a roll can be several moves here, and {name} reads only one; give it `after: move`"
            self._complain(message, text.next.where)
        if text.lasts == "turn" and text.per == "game":
            self._complain("a counter of the game that lasts a turn is `per: turn`", where)
        return Counter(name, text.per, low, high, start, following, where, text.lasts, text.after)

    def _bound(self, written: int | Scalar) -> int:
        if isinstance(written, int):
            return written
        earlier = len(self._problems)
        value = self._expression(written, "number", NameScope(words.ANYWHERE))
        if isinstance(value, Constant) and (value.value == HOME or abs(value.value) <= limits.NUMBER):
            return value.value
        if len(self._problems) == earlier:
            wanted = f"HOME, or a constant from {-limits.NUMBER:,} to {limits.NUMBER:,} such as LAST + 1"
            self._complain(f"expected {wanted}", written.where)
        return 0

    def rule(self, entry: Entry[RuleText]) -> Rule:
        text, head = entry.value, statement_fields(entry)
        if text.move:
            return self._move(head, text.move)
        if text.effect:
            return self._effect(head, text.effect, text.rank)
        if text.give:
            return self._gift(head, text.give)
        kind = next(kind for kind in _CONTEXTS if getattr(text, kind))
        return Condition(
            *head, kind, self._expression(getattr(text, kind), "truth", NameScope(_CONTEXTS[kind])), text.rank
        )

    def _move(self, head: _Head, move: MoveText) -> Move:
        loops, when, scope = self._range(move, NameScope(words.MOVE))
        several = move.steps or move.together
        if several and (move.peg or move.jump or move.over):
            key = "steps" if move.steps else "together"
            self._complain(f"with `{key}:`, give `peg` and `jump` in each step", move.where)
        if not (several or move.to or move.back or move.pass_):
            self._complain("`steps` is empty", move.where)
        if move.uses and not self._checker.dialect.numbers:
            self._complain("no rule gives a number to use; add one with `give:`", move.uses[0].where)
        placements = tuple(
            self._placement(step, scope) for step in ([move] if move.to or move.back else several)
        )
        uses = tuple(self._expression(number, "number", scope) for number in move.uses)
        return Move(*head, loops, when, placements, bool(move.together), uses)

    def _effect(self, head: _Head, effect: EffectText, rank: int) -> Effect:
        scope = NameScope(words.LANDING if effect.after == "landing" else words.AFTER_MOVE)
        in_turn, scope = self._checker.loops(effect.each, scope)
        if (
            effect.each
            and in_turn
            and (effect.after != "move" or len(in_turn) > 1 or in_turn[0].over != "players")
        ):
            self._complain("`each` takes players, in an effect after the move; use `for`", effect.each.where)
        loops, when, scope = self._range(effect, scope)
        return Effect(
            *head,
            effect.after,
            in_turn[0] if in_turn else None,
            loops,
            when,
            self._placement(effect, scope),
            rank,
        )

    def _gift(self, head: _Head, gift: GiftText) -> Gift:
        earlier = len(self._problems)
        loops, when, scope = self._range(
            gift, NameScope(words.DRAWN if gift.after == "roll" else words.AFTER_MOVE)
        )
        number = self._expression(gift.number, "number", scope)
        values = possible_values(number, loops, self._board.chance)
        if len(self._problems) == earlier and (
            not values or not values <= set(self._checker.dialect.numbers)
        ):
            message = "a number to play may depend only on the dice, on `if` and on loops over numbers"
            self._complain(
                f"{message}, and there can be up to {limits.NUMBERS_TO_PLAY} of them", gift.number.where
            )
        return Gift(*head, gift.after, loops, when, number)

    def _range(self, text: RangeText, scope: NameScope) -> tuple[tuple[Loop, ...], Expr, NameScope]:
        loops, scope = self._checker.loops(text.for_, scope)
        if text.for_ and any(loop.over == "steps" for loop in loops):
            self._complain(
                "`for` cannot run over steps; use an effect with `after: landing`", text.for_.where
            )
        if text.for_ and len(loops) > limits.LOOPS:
            self._complain(f"more than the limit of {limits.LOOPS} loops", text.for_.where)
        return loops, (self._expression(text.when, "truth", scope) if text.when else TRUE), scope

    def _placement(self, text: PlacementText, scope: NameScope) -> Placement:
        peg: Expr = FALSE
        if text.peg or "peg" in scope.names:
            context = scope.context.plus("home_peg") if isinstance(text, EffectText) else scope.context
            peg = self._expression(
                text.peg or Scalar("peg", text.where), "peg", replace(scope, context=context)
            )
        else:
            self._complain("say which peg moves: `for: peg in mine`, or `peg: …`", text.where)
        if text.over and (text.jump or text.back):
            self._complain(
                "`over` says what is passed, so it goes with neither `jump` nor `back`", text.over.where
            )
        if text.back:
            if isinstance(peg, Attribute) and peg.name == "home_peg":
                self._complain("a peg in Home cannot walk back", text.back.where)
            to, behind = _backwards(
                Attribute(peg, "at"), self._expression(text.back, "number", scope), self._board
            )
            return Placement(peg, to, text.jump, None if text.jump else behind, back=True)
        over = (
            self._expression(text.over, "truth", scope.bind("space", (SPACE, "number")))
            if text.over
            else None
        )
        return Placement(
            peg, self._expression(text.to, "number", scope) if text.to else FALSE, text.jump, over
        )


def _backwards(frm: Expr, spaces: Expr, board: Board) -> tuple[Expr, Expr]:
    """Where a backward walk ends, and whether it passes SPACE.

    It goes round behind Start. One that ends on a space that the peg's way leaves out is off the board.
    """
    straight = Apply("-", (frm, spaces))
    wrapped, last = Apply("+", (straight, Constant(board.track))), Constant(board.last_track)
    passed = disjunction(
        conjunction(Apply("<", (straight, SPACE)), Apply("<", (SPACE, frm))),
        conjunction(Apply("<", (wrapped, SPACE)), Apply("<=", (SPACE, last))),
    )
    return Apply("if", (Apply("<=", (wrapped, last)), wrapped, straight)), passed


def _reads_one_move(expr: Expr) -> bool:
    return any(
        traits(node).reads == "move" or (isinstance(node, Apply) and node.operator == "before")
        for node in walk(expr)
    )
