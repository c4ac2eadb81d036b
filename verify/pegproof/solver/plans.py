"""Symbolic execution of a plan: a few chosen rolls, each played in a chosen way, from any position.

The choices go in. The condition under which they are legal comes out, with the state after them. "Roll a 6
and enter, then roll a 2 and move that peg" is legal where the peg is in Home and nothing forbids either step.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from pegproof.model.chance import Draw
from pegproof.model.position import PENDING, face_field, left_field
from pegproof.solver.state import SymbolicState, placing
from pegproof.solver.terms import Value
from pegproof.solver.theory import Theory
from pegproof.solver.transition import Transition, Way


@dataclass(frozen=True)
class PlannedMove:
    """One choice of a plan."""

    seat: int  # counted from the seat that has the turn when the plan begins
    roll: Draw | None  # None for the roll in progress
    way: Way


@dataclass(frozen=True)
class Plan:
    """Wherever `legal` holds, these choices take a game from where the plan begins to `after`."""

    after: SymbolicState
    legal: Value = True
    choices: tuple[PlannedMove, ...] = ()

    def movers(self, start: SymbolicState) -> list[Value]:
        """Where the pegs stand at the start that it chooses to move."""
        return [start.turned(choice.seat).pegs[index] for choice in self.choices for index in choice.way.pegs]


def placed(theory: Theory, state: SymbolicState, values: dict[Value, Value]) -> SymbolicState:
    return state.with_values([theory.terms.substitute(value, values) for value in state.values()])


class Plans:
    def __init__(self, theory: Theory) -> None:
        self._theory, self._terms = theory, theory.terms
        self._transitions: dict[Draw | None, Transition] = {}

    @property
    def exact(self) -> bool:
        """Whether a plan's formula shows what can happen, and not only what must.

        It does not if `home_peg` can choose between pegs that differ only in their counters: the formulas
        allow every such choice, and the engine makes just one.
        """
        return not self._theory.numbered_seats or len(self._theory.rules.fields.of_pegs) == 1

    def choices(self, seat: int, roll: Draw | None) -> list[PlannedMove]:
        return [PlannedMove(seat, roll, way) for way in self._transition(roll).candidates]

    def extended(self, plan: Plan, choices: list[PlannedMove]) -> Iterator[Plan]:
        """The plan with each of one seat's choices next, but for those that plainly cannot be made."""
        terms, now, seat = self._terms, plan.after, choices[0].seat
        values = placing(self._theory.state, now.turned(seat))
        for choice in choices:
            legal = terms.both(
                plan.legal,
                now.turn[seat],
                now.pending if choice.roll is None else terms.no(now.pending),
                terms.substitute(choice.way.legal, values),
            )
            if legal is not False:
                after = self._transition(choice.roll).ending(choice.way).scene.board
                yield Plan(placed(self._theory, after, values).turned(-seat), legal, (*plan.choices, choice))

    def anywhere(self, example: Plan) -> Plan:
        """Generalise a plan that was made from a real position to the same choices from any position."""
        plan = Plan(self._theory.state)
        for choice in example.choices:
            plan = next(self.extended(plan, [choice]))
        return plan

    def within(self, state: SymbolicState, rolls: Collection[Draw], numbers: Collection[int]) -> Value:
        """That no roll is in progress but one of `rolls`, with none but `numbers` left to play."""
        terms, rules, memory = self._terms, self._theory.rules, state.memory
        if state.pending is False:
            return True
        shown = (
            terms.all(terms.equal(memory[face_field(n)][0], face) for n, face in enumerate(faces))
            for faces in map(rules.board.chance.faces, rolls)
        )
        left = ((number, memory[left_field(number)][0]) for number in rules.numbers)
        counts = (terms.at_most(0, n) if number in numbers else terms.equal(n, 0) for number, n in left)
        return terms.implies(state.pending, terms.both(terms.any(shown), *counts))

    def renumbered(self, formula: Value, plan: Plan) -> list[Value]:
        """A formula about a plan, with each of its colour's pegs in the place of the first that it moves.

        Rules cannot tell pegs apart, so what follows from one of these follows from each.
        """
        state, rules = self._theory.state, self._theory.rules
        if not (movers := plan.movers(state)):
            return [formula]
        mover = state.pegs.index(movers[0])
        first, rows = mover - mover % rules.board.pegs, [state.rows[f.name] for f in rules.fields.of_pegs]
        return [
            self._terms.substitute(
                formula, {row[a]: row[b] for row in rows for a, b in ((mover, other), (other, mover))}
            )
            for other in range(first, first + rules.board.pegs)
        ]

    def _transition(self, roll: Draw | None) -> Transition:
        """With the roll known, the rules for all other rolls fold away."""
        if roll not in self._transitions:
            theory, state = self._theory, self._theory.state
            if PENDING in state.memory:
                state = state.with_memory({PENDING: (roll is None,)})
            faces = theory.faces if roll is None else theory.rules.board.chance.faces(roll)
            self._transitions[roll] = Transition(theory.encoding, state, faces)
        return self._transitions[roll]
