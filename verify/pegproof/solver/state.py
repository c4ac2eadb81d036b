"""Positions whose parts are formulas, and the way to and from real ones."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from pegproof.model.board import HOME
from pegproof.model.fields import SEEN, Field, turned
from pegproof.model.position import PENDING, Position
from pegproof.model.rules import RuleSet
from pegproof.solver.terms import Model, Terms, Value, evaluate, uses

# By the name of a field: its value, or one for each seat, or one for each peg.
Rows: TypeAlias = Mapping[str, tuple[Value, ...]]


@dataclass(frozen=True, slots=True)
class SymbolicState:
    """The fields that players see, and then the rest. When the game is over, no seat has the turn."""

    pegs: tuple[Value, ...]
    seated: tuple[Value, ...]
    turn: tuple[Value, ...]
    winners: tuple[Value, ...]
    memory: Rows

    @staticmethod
    def of(rows: Rows) -> SymbolicState:
        memory = dict(rows)
        pegs, seated, turn, winners = (memory.pop(field.name) for field in SEEN)
        return SymbolicState(pegs, seated, turn, winners, memory)

    @property
    def rows(self) -> Rows:
        seen = zip(SEEN, (self.pegs, self.seated, self.turn, self.winners), strict=True)
        return {**{field.name: row for field, row in seen}, **self.memory}

    @property
    def pending(self) -> Value:
        """Whether it is in the middle of a roll."""
        return self.memory.get(PENDING, (False,))[0]

    def with_pegs(self, pegs: tuple[Value, ...]) -> SymbolicState:
        return SymbolicState(pegs, self.seated, self.turn, self.winners, self.memory)

    def with_memory(self, rows: Rows) -> SymbolicState:
        return replace(self, memory={**self.memory, **rows})

    def of_seat(self, seat: int) -> tuple[Value, ...]:
        per_colour = len(self.pegs) // len(self.seated)
        return self.pegs[seat * per_colour : (seat + 1) * per_colour]

    def values(self) -> tuple[Value, ...]:
        return tuple(value for row in self.rows.values() for value in row)

    def with_values(self, values: list[Value]) -> SymbolicState:
        rest = iter(values)
        return self.of({name: tuple(next(rest) for _ in row) for name, row in self.rows.items()})

    def turned(self, first: int) -> SymbolicState:
        """The same position, with the board turned so that seat `first` comes first."""
        return self.of(turned(self.rows, first, len(self.seated)))


def any_state(rules: RuleSet, terms: Terms) -> SymbolicState:
    """A position in which everything is free, except that the first colour is seated and has the turn.

    Rules cannot tell colours apart, so that loses nothing. Names come from numbers, never from a rule file.
    """
    seats, pegs, fields = range(len(rules.board.colours)), range(rules.board.pegs), rules.fields

    def free(number: int, field: Field) -> tuple[Value, ...]:
        name = f"{'flag' if field.is_truth else 'counter'}_{number}"
        return tuple(terms.variable(f"{name}_{n}", truth=field.is_truth) for n in range(fields.width(field)))

    return SymbolicState(
        tuple(terms.variable(f"peg_{seat}_{peg}") for seat in seats for peg in pegs),
        tuple(seat == 0 or terms.variable(f"seated_{seat}", truth=True) for seat in seats),
        tuple(seat == 0 for seat in seats),
        tuple(terms.variable(f"won_{seat}", truth=True) for seat in seats),
        {field.name: free(number, field) for number, field in enumerate(fields.memory)},
    )


def opening_state(rules: RuleSet, terms: Terms) -> SymbolicState:
    """The opening, for any seating."""
    free = any_state(rules, terms)
    pegs = tuple(terms.choose(seated, place, HOME) for seated in free.seated for place in rules.setup.opening)
    memory = rules.fields.fresh("game", "turn", "roll")
    return replace(free, pegs=pegs, winners=(False,) * len(free.seated), memory=memory)


def at_start(rules: RuleSet, terms: Terms, state: SymbolicState) -> list[Value]:
    """That no roll is in progress; and for each counter, that it has its opening value."""
    fresh = rules.fields.fresh("game", "turn")
    same = (
        terms.equal(*pair) for name in fresh for pair in zip(state.memory[name], fresh[name], strict=True)
    )
    return [terms.no(state.pending), *same]


def encode(rules: RuleSet, position: Position) -> SymbolicState:
    return SymbolicState.of(rules.fields.values_of(position))


def decode(rules: RuleSet, state: SymbolicState, model: Model) -> Position:
    values = {name: tuple(evaluate(value, model) for value in row) for name, row in state.rows.items()}
    return rules.fields.position_of(values)


def placing(general: SymbolicState, state: SymbolicState) -> dict[Value, Value]:
    """The substitution that makes a formula about `general` one about `state`."""
    return {old: new for old, new in zip(general.values(), state.values(), strict=True) if uses(old)}
