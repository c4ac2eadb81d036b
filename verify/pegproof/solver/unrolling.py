"""Bounded model checking: games of an exact length from the opening.

A length and a condition go in. The transition is unrolled that many times, and a game that ends with the
condition true comes out, or `unsat`. If "a peg is bumped" is `unsat` for lengths up to 3 and `sat` for 4,
that game is a shortest one.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from pegproof.model.chance import Draw
from pegproof.model.expressions import Expr
from pegproof.model.position import Position
from pegproof.model.rules import Scope
from pegproof.solver.state import SymbolicState, decode, opening_state, placing
from pegproof.solver.terms import Model, Value, evaluate, is_truth, uses
from pegproof.solver.theory import Theory, seating
from pegproof.solver.transition import Way


@dataclass(frozen=True)
class Unrolled:
    """When `sat`, a game for the engine to replay."""

    status: Literal["sat", "unsat", "unknown"]
    start: Position | None = None
    rolls: tuple[tuple[Draw, Position], ...] = ()


@dataclass(frozen=True)
class _Level:
    """One roll. `values` puts this roll's position in the place of the theory's free one."""

    values: dict[Value, Value]
    faces: tuple[Value, ...]
    chosen: list[Value]
    legal: Value
    after: SymbolicState


class Unrolling:
    """The board is turned after each roll, so that every roller is the theory's first colour.

    It serves rules under which a roll is one move.
    """

    def __init__(self, theory: Theory) -> None:
        self._theory, self._terms = theory, theory.terms
        self._ways = [way for way in theory.transition.candidates if way.legal is not False]
        self._opening = opening_state(theory.rules, theory.terms)
        self._levels: list[_Level] = []
        self._links: list[Value] = []

    def game_of(self, length: int, condition: Expr, scope: Scope, effort: int) -> Unrolled:
        """A game of just so many rolls, whose last roll or last position makes the condition true."""
        theory, terms, rules = self._theory, self._terms, self._theory.rules
        while len(self._levels) < length:
            self._extend()
        levels = self._levels[:length]
        if scope == "position":
            reached = theory.encoding.of_position(condition, levels[-1].after if levels else self._opening)
        elif levels:
            scenes = (theory.transition.ending(way).scene for way in self._ways)
            holds = (
                terms.substitute(theory.encoding.of_scene(condition, scene), levels[-1].values)
                for scene in scenes
            )
            reached = terms.any(terms.both(*pair) for pair in zip(levels[-1].chosen, holds, strict=True))
        else:
            return Unrolled("unsat")
        formulas = [
            reached,
            *theory.head_count,
            *(level.legal for level in levels),
            *self._links[: max(0, length - 1)],
        ]
        seats = [
            seating(rules, terms, self._opening, colours) for colours in rules.seatings(theory.players)[:1]
        ]
        answer = theory.backend.solve(formulas, effort=effort, wishes=seats, as_differences=False)
        if answer.status != "sat":
            return Unrolled(answer.status)
        return Unrolled("sat", decode(rules, self._opening, answer.model), self._rolls(levels, answer.model))

    def _rolls(self, levels: list[_Level], model: Model) -> tuple[tuple[Draw, Position], ...]:
        rolls, turned = [], 0
        for level in levels:
            roll = self._theory.rules.board.chance.showing([evaluate(face, model) for face in level.faces])
            rolls.append((roll, decode(self._theory.rules, level.after.turned(-turned), model)))
            turned += sum(seat for seat, turn in enumerate(level.after.turn) if evaluate(turn, model))
        return tuple(rolls)

    def _extend(self) -> None:
        theory, terms, number = self._theory, self._terms, len(self._levels)
        state = self._next_state(self._levels[-1].after, number) if self._levels else self._opening
        faces = tuple(terms.variable(f"roll_{number}_{n}") for n in range(len(theory.faces)))
        values = placing(theory.state, state) | dict(zip(theory.faces, faces, strict=True))
        guards = [terms.substitute(self._guard(way), values) for way in self._ways]
        picks = [
            guard is not False and terms.variable(f"way_{number}_{n}", truth=True)
            for n, guard in enumerate(guards)
        ]
        chosen = [terms.both(pick, *map(terms.no, picks[:n])) for n, pick in enumerate(picks)]
        legal = terms.both(
            theory.can_be_rolled(faces),
            terms.any(picks),
            *map(terms.implies, picks, guards),
        )
        merged = list(state.values())
        for way, picked in zip(self._ways, chosen, strict=True):
            after = theory.transition.ending(way).scene.board.values() if picked is not False else ()
            for slot, (old, new) in enumerate(zip(theory.state.values(), after, strict=False)):
                if new is not old:
                    merged[slot] = terms.choose(picked, terms.substitute(new, values), merged[slot])
        self._levels.append(_Level(values, faces, chosen, legal, state.with_values(merged)))

    def _guard(self, way: Way) -> Value:
        """Of a colour's pegs that stand on one place and remember the same, only the first need be tried."""
        theory, terms, mover = self._theory, self._terms, way.mover
        per_colour = theory.rules.board.pegs
        if mover is None or mover // per_colour in theory.numbered_seats:
            return way.legal
        rows = [theory.state.rows[field.name] for field in theory.rules.fields.of_pegs]
        twins = (
            terms.all(terms.equal(row[other], row[mover]) for row in rows)
            for other in range(mover - mover % per_colour, mover)
        )
        return terms.both(way.legal, *map(terms.no, twins))

    def _next_state(self, after: SymbolicState, number: int) -> SymbolicState:
        terms = self._terms
        merged = list(after.values())
        for seat, has_turn in list(enumerate(after.turn))[1:]:
            merged = [
                terms.choose(has_turn, *pair)
                for pair in zip(after.turned(seat).values(), merged, strict=True)
            ]
        named = [
            terms.variable(f"state_{number}_{slot}", truth=is_truth(value)) if uses(value) else value
            for slot, value in enumerate(merged)
        ]
        self._links.append(terms.both(terms.any(after.turn), *map(terms.equal, named, merged)))
        state = after.with_values(named)
        return replace(state, seated=(True, *state.seated[1:]), turn=self._theory.state.turn)
