"""Loop-invariant code motion, and the test for what is invariant.

An expression goes in, and one that means the same comes out. "A peg stands where the step lands" translates
each peg into the mover's count; rewritten, it translates the landing once for each player, outside the loop
over pegs.
"""

from __future__ import annotations

from collections.abc import Container, Mapping
from dataclasses import replace
from typing import TypeAlias

from pegproof.model.board import HOME
from pegproof.model.expressions import (
    STEP,
    Apply,
    Attribute,
    Constant,
    Expr,
    Fold,
    Loop,
    Variable,
    conjunction,
    conjuncts,
    free_variables,
    negation,
    rebuilt,
    traits,
    walk,
)
from pegproof.model.rules import Condition, Effect, Rule

_Owners: TypeAlias = Mapping[Expr, Expr]
_FIXED = ("operands", "roll", "roller", "before")
_LANDED_ON = Attribute(STEP, "to")


def about_landing(rule: Rule) -> Rule:
    """The rule, simplified if it is one that is asked about each landing: those take most of the time."""
    if isinstance(rule, Condition) and rule.kind == "forbid":
        return replace(rule, holds=_simplified(rule.holds, {}))
    if isinstance(rule, Effect) and rule.after == "landing":
        loops, owners = _loops(rule.loops, {})
        return replace(rule, loops=loops, when=_simplified(rule.when, owners))
    return rule


def _simplified(expr: Expr, owners: _Owners) -> Expr:
    match expr:
        case Attribute(subject, "owner") if subject in owners:
            return owners[subject]
        case Apply("==", (Apply("view", (viewer, owner, place)), landed)) if landed == _LANDED_ON:
            # Translate the landing once for each player, instead of each peg. A landing is never Home.
            there = _simplified(Apply("view", (owner, viewer, landed)), owners)
            return conjunction(
                Apply("==", (_simplified(place, owners), there)),
                negation(Apply("==", (there, Constant(HOME)))),
            )
        case Fold(operator, loops, body):
            loops, owners = _loops(loops, owners)
            return Fold(operator, loops, _simplified(body, owners))
    return rebuilt(expr, lambda part: _simplified(part, owners))


def _loops(loops: tuple[Loop, ...], owners: _Owners) -> tuple[tuple[Loop, ...], _Owners]:
    """A loop over a player's pegs knows their owner."""
    simplified = []
    for loop in loops:
        owners = {peg: owner for peg, owner in owners.items() if peg != loop.variable}
        if not isinstance(loop.over, tuple | str) and fixed(loop.over, set(walk(loop.over))):
            owners = {**owners, loop.variable: loop.over}
        simplified.append(replace(loop, condition=_simplified(loop.condition, owners)))
    return tuple(simplified), owners


def tested_early(loops: tuple[Loop, ...]) -> list[Loop]:
    """The same loops, with each part of a condition in the outermost one that knows its variables."""
    tests: list[list[Expr]] = [[] for _ in loops]
    for depth, loop in enumerate(loops):
        for test in conjuncts(loop.condition):
            needed = free_variables(test)
            tests[max((n for n in range(depth + 1) if loops[n].variable in needed), default=0)].append(test)
    return [replace(loop, condition=conjunction(*own)) for loop, own in zip(loops, tests, strict=True)]


def place_sought(loop: Loop, test: Expr) -> Expr | None:
    """The place on which a loop's peg must stand for the test to hold, if it plainly names one."""
    stands = Attribute(loop.variable, "at")
    for part in conjuncts(test):
        if isinstance(part, Apply) and part.operator == "==" and stands in part.operands:
            left, right = part.operands
            place = right if left == stands else left
            if loop.variable not in free_variables(place):
                return place
    return None


def of_the_roll(condition: Expr) -> Expr:
    """The part of a condition that is settled before any peg moves."""
    return conjunction(*(part for part in conjuncts(condition) if fixed(part, ())))


def needs_one_done(condition: Expr) -> bool:
    """Whether it is plainly false unless some seated player is done."""
    match condition:
        case Fold("any", (Loop(player, "players", test), *_), body):
            return Attribute(player, "done") in (*conjuncts(test), *conjuncts(body))
    return False


def fixed(expr: Expr, variables: Container[Expr]) -> bool:
    """Whether it is the same on every board, given these variables."""
    return all(
        node in variables
        if isinstance(node, Variable)
        else traits(node).reads in _FIXED and not traits(node).loops
        for node in walk(expr)
    )
