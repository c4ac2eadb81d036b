"""The synthesis step of counterexample-guided synthesis: from one position to a plan for many.

Goes in: a position that no plan covers. The engine finds moves that lower the rank there, and they are
played again symbolically. Comes out: a formula for all positions in which the same moves work. For example,
"roll a 1 and advance the peg on 5" becomes "roll a 1 and advance a peg whose next space is free".
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice

from pegproof.engine.machine import State
from pegproof.errors import InternalError
from pegproof.model.chance import Draw
from pegproof.model.expressions import Constant
from pegproof.model.position import Position
from pegproof.model.rules import Rank
from pegproof.proof.prover import Prover
from pegproof.search.exhaustive import CameFrom, breadth_first, path_to
from pegproof.solver.descent import Change, Descent
from pegproof.solver.plans import Plan, Plans
from pegproof.solver.pruning import Pruner
from pegproof.solver.state import SymbolicState, decode
from pegproof.solver.terms import Value
from pegproof.solver.theory import MoveCase, Obligation

# A plan is looked for among so many states, of which so many are tried as formulas.
_NEARBY, _TRIES = 500, 16
_SAMPLES = 40


class PlanSynthesiser:
    """A game can lower the rank where a formula of `helping` holds, and wait where one of `waiting` does.

    Waiting may change the `loose` counters. `obligations` are what the formulas rest on.
    """

    def __init__(
        self, prover: Prover, plans: Plans, rank: Rank, descent: Descent, facts: list[Value]
    ) -> None:
        self._theory, self._terms, self._machine = prover.theory, prover.theory.terms, prover.game.machine
        self._plans, self._rank, self._descent = plans, rank, descent
        self._facts = facts
        self.helping: list[Value] = []
        self.waiting: list[Value] = []
        self.obligations: list[Obligation] = []
        self.loose: frozenset[str] = frozenset()
        # The rolls in the middle of which a plan may stop, and the numbers that it may leave to play.
        self._begun: dict[Draw, None] = {}
        self._left: set[int] = set()
        self._induction, self._played_out = prover.induction, 0
        gifts = (gift.number for gift in prover.game.rules.gifts("move"))
        self._bonuses = {number.value for number in gifts if isinstance(number, Constant)}
        self._rolls = self._mildest_first([s for s, _ in islice(prover.samples.played, 0, 7 * _SAMPLES, 7)])

    @property
    def leeway(self) -> int:
        """Counts the kinds of unfinished roll in which a plan may end. Each new one must be covered too."""
        return len(self._begun) + len(self._left)

    def covers(self, state: SymbolicState) -> Value:
        """The formula for the states that need a plan: between rolls, or where some plan may end."""
        return self._plans.within(state, self._begun, self._left)

    def learn(
        self, states: list[SymbolicState], longest: int = 1, *, may_wait: bool = False, whole: bool = False
    ) -> bool:
        """Add a plan of up to so many moves that works in one of these states, if one is found.

        With `whole`, it may lower a sum by raising some of its summands.
        """
        if states[0].pending and self._add_playing_out():
            return True
        starts = {self._packed(state): state for state in states}
        for start, moves, helps in islice(self._promising(list(starts), longest, may_wait), _TRIES):
            example = self._descent.example(starts[start])
            real = self._followed(starts[start], moves)
            if (
                self._add_helping(real, example, whole)
                if helps
                else self._add_waiting(real, starts[start], example)
            ):
                return True
        return False

    def is_hopeless(self, position: Position, longest: int) -> bool:
        """Whether the engine finds no plan of up to so many moves there, not even one that waits."""
        return not any(self._promising([self._machine.pack(position)], longest, may_wait=True))

    def _add_playing_out(self) -> bool:
        """Tries to prove that every move in the middle of a roll helps. Such states then need no plans."""
        if self._played_out == self.leeway:
            return False
        self._played_out = self.leeway
        terms, state = self._terms, self._theory.state
        midway = terms.both(state.pending, self._plans.within(state, self._begun, self._left | self._bonuses))

        def helps(case: MoveCase) -> Value:
            after = case.ending.scene.board
            goes_on = self._plans.within(after, self._begun, self._left | self._bonuses)
            parts = terms.conjuncts(terms.both(goes_on, self._descent.lowered_by(after, case.way.pegs)))
            return terms.all(terms.implies(midway, part) for part in parts)

        attempt = self._induction.every_case(helps)
        if attempt.proved:
            self._left |= self._bonuses
            self.helping.append(midway)
            self.obligations += attempt.obligations
        return attempt.proved

    def _add_waiting(self, real: Plan, start: SymbolicState, example: dict[Value, Value]) -> bool:
        lasting = self._theory.rules.fields.fresh("game")
        loose = self.loose | {name for name in lasting if real.after.memory[name] != start.memory[name]}
        if not all(
            self._terms.substitute(condition, example) for condition in self._descent.waits(real.after, loose)
        ):
            return False
        plan, self.loose = self._plans.anywhere(real), loose
        self.waiting.append(self._terms.both(plan.legal, *self._descent.waits(plan.after, loose)))
        return True

    def _add_helping(self, real: Plan, example: dict[Value, Value], whole: bool) -> bool:
        descent, end = self._descent, decode(self._theory.rules, real.after, {})
        by_summands = descent.helps(Change(real.after), example, whole=False) is not None
        if not by_summands and not whole:
            return False
        plan = self._plans.anywhere(real)
        pruner = Pruner(self._theory, self._facts, plan)
        change = Change(pruner.after, pruner.stays)
        conditions = descent.helps(change, example, whole=False) or descent.helps(change, example, whole=True)
        if conditions is None:
            # What the pruner leaves out cannot happen in a game, but the solver's position may be no game's.
            return False
        if end.pending:
            self._begun |= dict.fromkeys(self._machine.rolls(self._machine.pack(end)))
            self._left |= set(end.left)
        self.helping += self._plans.renumbered(pruner.pruned([*conditions, self.covers(pruner.after)]), plan)
        self.obligations += pruner.obligations
        return True

    def _packed(self, state: SymbolicState) -> State:
        return self._machine.pack(decode(self._theory.rules, state, {}))

    def _followed(self, start: SymbolicState, moves: list[tuple[Draw, State]]) -> Plan:
        """The engine's moves as the solver's choices, made from `start`."""
        plans, real = self._plans, Plan(start)
        for roll, state in moves:
            choices = plans.choices(real.after.turn.index(True), None if real.after.pending else roll)
            found = next((p for p in plans.extended(real, choices) if self._packed(p.after) == state), None)
            if found is None:
                rules, position = self._theory.rules.name, self._machine.unpack(state)
                raise InternalError(
                    f"under {rules} the engine and the solver disagree on a move to '{position}'"
                )
            real = found
        return real

    def _height(self, state: State) -> tuple[int, ...]:
        machine = self._machine
        if machine.turn(state) is None:
            return (0,)
        parts = (machine.holds(part, state) for part in self._rank.parts)
        return (1, not machine.unpack(state).winners, *parts, machine.is_pending(state))

    def _mildest_first(self, states: list[State]) -> list[Draw]:
        """The simplest plans come from rolls that seldom force the rank up or fail, and that end the turn."""
        machine = self._machine
        heights = {state: self._height(state) for state in states if not machine.is_pending(state)}

        def harm(roll: Draw) -> tuple[int, int, int]:
            raises = keeps = idles = 0
            for state, old in heights.items():
                whole = (
                    row for row in machine.roll(state, roll) if not machine.is_pending(machine.state(row))
                )
                keeps += any(machine.story(row)[2] for row in whole)
                new = min(map(self._height, machine.successors(state, roll)), default=old)
                raises, idles = raises + (new > old), idles + (new == old)
            return raises, idles, keeps

        return sorted(machine.rules.board.rolls, key=harm)

    def _promising(
        self, starts: list[State], longest: int, may_wait: bool
    ) -> Iterator[tuple[State, list[tuple[Draw, State]], bool]]:
        """Shortest first: a start, moves from there, and whether they help or else seem only to wait."""
        machine = self._machine
        came_from: CameFrom[State] = {}
        heights = {start: self._height(start) for start in starts}

        def successors(state: State) -> Iterable[tuple[Draw, State]]:
            within_reach = len(came_from) < _NEARBY and len(path_to(state, came_from)[1]) < longest
            return self._moves(state) if within_reach else ()

        for state in islice(breadth_first(starts, successors, came_from), len(starts), None):
            start, moves = path_to(state, came_from)
            helps = self._height(state) < heights[start]
            idle = machine.pegs(state) == machine.pegs(start) and machine.turn(state) != machine.turn(start)
            if helps or (may_wait and idle):
                yield start, moves, helps

    def _moves(self, state: State) -> Iterator[tuple[Draw, State]]:
        """Last come those that stop in the middle of a further roll, all of which must then be covered."""
        machine, later = self._machine, []
        for roll in machine.rolls(state) if machine.is_pending(state) else self._rolls:
            for after in machine.successors(state, roll):
                if self._begun and roll not in self._begun and machine.is_pending(after):
                    later.append((roll, after))
                else:
                    yield roll, after
        yield from later
