"""Which rule sets `screen.py` can judge, and their rules in its terms: a peg, and the board as it stands."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import product
from math import prod
from typing import NamedTuple

from pegproof.engine.simplify import of_the_roll
from pegproof.model.board import HOME, Board
from pegproof.model.expressions import (
    FALSE,
    PEG,
    ROLLER,
    STEP,
    TRUE,
    Apply,
    Attribute,
    Constant,
    Expr,
    Fact,
    Fold,
    Loop,
    Variable,
    children,
    conjunction,
    conjuncts,
    disjunction,
    free_variables,
    negation,
    rebuilt,
    traits,
    walk,
)
from pegproof.model.rules import Condition, Effect, Move, Placement, Rule, RuleSet
from pegproof.model.size import Expansion

BITS = 62
# The screen asks every `forbid` about every peg, which costs more than it saves when they are long.
_FORBID_TERMS = 300
# All that it understands. A rule set with anything else takes the long way.
_WORDS = {
    "true", "false", "roll", "roller", "at", "owner", "peg", "frm", "to", "jump", "done", "won",
    "+", "-", "*", "//", "%", "==", "<", "<=", "not", "and", "or", "if", "view", "distance", "before",
}  # fmt: skip
_KINDS = ("forbid", "must", "again", "stop", "done", "wins", "over")


def can_screen(rules: RuleSet) -> bool:
    terms = Expansion(rules, steps=1).of
    board, forbids = rules.board, rules.of_kind("forbid")
    return (
        board == Board(board.colours, board.track, board.last_track, board.finish, board.pegs, board.die)
        and all(field.of != "peg" and field.lasts != "roll" for field in rules.fields.memory)
        and all(map(_is_understood, rules.rules))
        and all(map(_one_step_of_own_peg, rules.moves))
        and sum(prod(map(len, _numbers(move))) for move in rules.moves) * board.pegs <= BITS
        and sum(terms(forbid.holds) for forbid in forbids if not _is_rare(forbid, rules)) <= _FORBID_TERMS
        and TRUE not in (*triggers(rules), *(of_the_roll(effect.when) for effect in rules.effects("move")))
        and not any(_sees_effects(duty.holds) for duty in rules.of_kind("must"))
    )


class Trigger(NamedTuple):
    """A test of a peg can hold only if a peg that it looks for is `in_view`, or if `unseen` holds of it."""

    in_view: Fold
    unseen: Expr


def obstacle(test: Expr) -> Trigger | None:
    """A cheap test that comes before a search for pegs in the way, such as a block; None if it has none."""
    if not (isinstance(test, Fold) and test.operator == "any"):
        return None
    parts = [
        part
        for condition in (*(loop.condition for loop in test.loops), test.body)
        for part in conjuncts(condition)
    ]
    meeting = conjunction(*(part for part in parts if PEG in walk(part)))
    views = [n for n in dict.fromkeys(walk(meeting)) if isinstance(n, Apply) and n.operator == "view"]
    seen = disjunction(*(negation(Apply("==", (view, Constant(HOME)))) for view in views))
    kind = conjunction(*(part for part in parts if PEG not in walk(part)), seen)
    in_view = Fold("any", tuple(replace(loop, condition=TRUE) for loop in test.loops), kind)
    unseen = _substituted(meeting, dict.fromkeys(views, Constant(HOME)))
    is_apart = not free_variables(in_view) and set(free_variables(unseen)) <= {PEG}
    return Trigger(in_view, unseen) if views and is_apart and needs_only_place(unseen) else None


def _is_rare(forbid: Condition, rules: RuleSet) -> bool:
    tests = (of_step(forbid.holds, move) for move in unrolled(rules))
    return all(PEG not in walk(test) or obstacle(test) for test in tests)


def triggers(rules: RuleSet) -> list[Expr]:
    """For each effect of a landing but a plain bump, a test without which it does nothing."""
    effects = (effect for effect in rules.effects("landing") if not _only_sends_rivals_home(effect))
    return [conjunction(*filter(_is_foreseeable, conjuncts(effect.when))) for effect in effects]


def _is_foreseeable(test: Expr) -> bool:
    """Whether it reads only the roll and the step's own places, and so no board that the move has changed."""
    plain = _substituted(test, {Attribute(STEP, name): Constant(0) for name in ("frm", "to", "jump")})
    return not free_variables(plain) and needs_only_place(plain) and _has_known_words([test])


def _is_understood(rule: Rule) -> bool:
    """Of the rules that the screen reads for itself, every word must be one that it knows."""
    match rule:
        case Move(loops=loops, when=when, placements=(Placement(_, to, _, None),), uses=()):
            read = [when, to, *(loop.condition for loop in loops)]
        case Condition(kind=kind, holds=holds) if kind in _KINDS:
            read = [holds] if kind in ("forbid", "must") else []
        case _:
            return isinstance(rule, Effect)
    return _has_known_words(read)


def _has_known_words(read: Iterable[Expr]) -> bool:
    nodes = [node for expr in read for node in walk(expr)]
    words = {node.name for node in nodes if isinstance(node, Fact | Attribute)}
    return words | {node.operator for node in nodes if isinstance(node, Apply)} <= _WORDS


def _one_step_of_own_peg(move: Move) -> bool:
    pegs = [placement.peg for placement in move.placements]
    overs = [loop.over for loop in move.loops]
    return overs == [ROLLER, *_numbers(move)] and pegs == [move.loops[0].variable]


def _numbers(move: Move) -> list[tuple[int, ...]]:
    return [loop.over for loop in move.loops if isinstance(loop.over, tuple)]


def unrolled(rules: RuleSet) -> Iterator[Move]:
    """The moves, with one copy for each value of a loop over numbers."""
    for move in rules.moves:
        (placement,), inner = move.placements, move.loops[1:]
        when = conjunction(*(loop.condition for loop in inner), *conjuncts(move.when))
        for values in product(*_numbers(move)):
            meanings: dict[Expr, Expr] = {a.variable: Constant(n) for a, n in zip(inner, values, strict=True)}
            step = replace(placement, to=_substituted(placement.to, meanings))
            yield replace(move, loops=move.loops[:1], when=_substituted(when, meanings), placements=(step,))


def _only_sends_rivals_home(effect: Effect) -> bool:
    rivals = [
        loop.variable
        for loop in effect.loops
        if negation(Apply("==", (loop.variable, _owner_of(STEP)))) in conjuncts(loop.condition)
    ]
    of_rival = any(loop.variable == effect.placement.peg and loop.over in rivals for loop in effect.loops)
    return of_rival and not effect.placement.can_land


def _sees_effects(expr: Expr, *, before: bool = False) -> bool:
    """Whether it may read the board after the move, or a step of anyone but the roller."""
    match expr:
        case Attribute() if traits(expr).reads == "board" and not before:
            return True
        case Apply("before"):
            before = True
        case Fold(operator, loops, body):
            for loop in loops:
                needed = conjuncts(loop.condition) + (conjuncts(body) if operator == "any" else ())
                if loop.over == "steps" and Apply("==", (_owner_of(loop.variable), ROLLER)) not in needed:
                    return True
    return any(_sees_effects(child, before=before) for child in children(expr))


def _owner_of(step: Variable) -> Expr:
    return Attribute(Attribute(step, "peg"), "owner")


def _substituted(expr: Expr, meanings: Mapping[Expr, Expr]) -> Expr:
    return meanings[expr] if expr in meanings else rebuilt(expr, lambda part: _substituted(part, meanings))


def about_peg(expr: Expr, move: Move) -> Expr:
    """An expression of the move, about `PEG`. Moves that say the same then share their code."""
    return _substituted(expr, {move.loops[0].variable: PEG})


def of_step(expr: Expr, move: Move, step: Variable = STEP) -> Expr:
    """An expression about the move's one step, in terms of the board before it."""
    if isinstance(expr, Fold):
        for index, loop in enumerate(expr.loops):
            if loop.over == "steps":
                return of_step(of_step(_run_once(expr, index), move, loop.variable), move, step)
    (placement,) = move.placements
    fields = {
        step: Constant(0),  # all that is left to ask of it is whether it is itself
        _owner_of(step): ROLLER,
        Apply("==", (_owner_of(step), ROLLER)): TRUE,
        Attribute(step, "peg"): PEG,
        Attribute(step, "frm"): Attribute(PEG, "at"),
        Attribute(step, "to"): about_peg(placement.to, move),
        Attribute(step, "jump"): TRUE if placement.jump else FALSE,
    }
    return fields[expr] if expr in fields else rebuilt(expr, lambda part: of_step(part, move, step))


def _run_once(fold: Fold, index: int) -> Expr:
    """The fold, with a single pass through the loop at `index`."""
    loop = fold.loops[index]
    if fold.operator == "any" and len(fold.loops) == 1:
        return conjunction(loop.condition, fold.body)
    once = replace(loop, variable=replace(loop.variable, type="number"), over=(0,))
    return replace(fold, loops=(*fold.loops[:index], once, *fold.loops[index + 1 :]))


def of_some_peg(test: Expr) -> Expr | None:
    """If the test asks whether any of the roller's pegs stands somewhere, that question about `PEG`."""
    match test:
        case Apply("before", (earlier,)):  # the screen sees no other board
            return of_some_peg(earlier)
        case Fold("any", (Loop(peg, over, condition),), body) if over == ROLLER and not free_variables(test):
            asked = _substituted(conjunction(condition, body), {peg: PEG})
            return asked if needs_only_place(asked) else None
    return None


def needs_only_place(test: Expr) -> bool:
    return all(
        node == Attribute(PEG, "at")
        or (traits(node).reads in ("operands", "roll") and not isinstance(node, Attribute))
        for node in walk(test)
    ) and not any(
        isinstance(n, Fold) and not all(isinstance(e.over, tuple) for e in n.loops) for n in walk(test)
    )
