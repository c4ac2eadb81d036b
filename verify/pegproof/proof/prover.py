"""Can this happen in a real game? Never, by proof; yes, by a replayed game; or undecided."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Literal

from pegproof.engine.game import Game
from pegproof.errors import InternalError
from pegproof.model.expressions import Expr, looks_ahead, negation
from pegproof.model.position import Position, Trace
from pegproof.model.rules import Invariant, Scope
from pegproof.search.goals import Goal, condition_goal, showing
from pegproof.search.samples import Samples, can_be_dealt, redealt
from pegproof.search.steering import WIDTHS, steer
from pegproof.solver.backend import QUICK, Backend
from pegproof.solver.induction import Attempt, Induction
from pegproof.solver.theory import Theory
from pegproof.solver.unrolling import Unrolling

# Unrolling costs up to four times as much for each further roll.
_GROWTH, _DEEPEST = 4, 12
_SHORTEST_EFFORT, _BOUNDED_EFFORT = 20 * QUICK, 5 * QUICK
_DOUBTS, _VARIETIES = 4, 3


@dataclass(frozen=True)
class Answer:
    """With `yes`, the trace's last roll or last position shows it.

    When `undecided`, `position` is one that the solver could not rule out and no game was found to reach,
    and `safe_for` the number of rolls within which it cannot happen, if that was established.
    """

    verdict: Literal["never", "yes", "undecided"]
    trace: Trace | None = None
    position: Position | None = None
    safe_for: int | None = None


class Prover:
    """Keeps what it has proved about one rule set, so later questions are quick. It serves one thread."""

    def __init__(
        self, game: Game, players: int | None = None, seed: int = 0, *, backend: Backend | None = None
    ) -> None:
        self.game, self._seed = game, seed
        self.theory = Theory(game.rules, players, backend=backend)
        self.induction, self._bare = Induction(self.theory), Induction(self.theory, bare=True)
        self._plainly_never: dict[Expr, bool] = {}

    @cached_property
    def samples(self) -> Samples:
        return Samples(self.game, self.theory.players, self._seed)

    def plainly_never(self, condition: Expr) -> bool:
        """Whether no roll makes it true from any position at all. That is quicker than proving the lemmas."""
        if condition not in self._plainly_never:
            denied = negation(self.game.rules.of_a_move(condition))
            self._plainly_never[condition] = self._bare.prove(denied, "roll").proved
        return self._plainly_never[condition]

    def occurs(self, condition: Expr, scope: Scope = "roll") -> Answer:
        """Whether some game has a roll, or a position, of which the condition is true."""
        if scope == "roll" and self.plainly_never(condition):
            return Answer("never")
        goal = condition_goal(self.game.machine, condition, scope)
        if trace := self.samples.find(goal, self.samples.early):
            return self._shown(Answer("yes", trace), condition, scope)
        denied = negation(self.game.rules.of_a_move(condition) if scope == "roll" else condition)
        return self._shown(self._searched(self.induction.prove(denied, scope), goal), condition, scope)

    def breaks(self, invariant: Invariant) -> Answer:
        """Whether some game breaks one of the rule set's own conditions."""
        broken, scope = negation(invariant.holds), invariant.scope
        goal = condition_goal(self.game.machine, broken, scope)
        answer = self.settle(self.induction.attempt(invariant), goal)
        if answer.verdict == "undecided" and scope == "position" and looks_ahead(broken):
            answer = Answer("never") if self.induction.by_step(invariant.holds).proved else answer
        return self._shown(self._dealt(answer, broken, scope), broken, scope)

    def _dealt(self, answer: Answer, condition: Expr, scope: Scope) -> Answer:
        if answer.trace is None:
            return answer
        trace = redealt(self.game, answer.trace, lambda machine: condition_goal(machine, condition, scope))
        return Answer("yes", trace) if trace else Answer("undecided", position=answer.trace.positions[-2])

    def unrolled(self, invariant: Invariant, answer: Answer) -> Answer:
        """What `breaks` said, with every effort at a shortest game, or failing a game, at a bound."""
        broken = negation(invariant.holds)
        return self._shown(self._unrolled(answer, broken, invariant.scope), broken, invariant.scope)

    def settle(self, attempt: Attempt, goal: Goal) -> Answer:
        """If an attempt to prove that `goal` is never met has failed, look for a game that meets it."""
        trace = None if attempt.proved else self.samples.find(goal, self.samples.early)
        return Answer("yes", trace) if trace else self._searched(attempt, goal)

    def _searched(self, attempt: Attempt, goal: Goal) -> Answer:
        if attempt.proved:
            return Answer("never")
        tried: list[Position] = []
        for doubt in islice(attempt.doubts(), _DOUBTS):
            for variety in range(_VARIETIES):
                witness = self.theory.witness(doubt.formulas, state=doubt.state, variety=variety)
                if witness is None or witness.position in tried:
                    continue
                tried.append(witness.position)
                self._confirm(witness.position, goal, doubt.about)
                if trace := steer(self.game, witness.position, goal, widths=WIDTHS[:1]):
                    return Answer("yes", trace)
        trace = next(
            filter(
                None, (steer(self.game, target, goal, widths=WIDTHS[1:]) for target in tried[:_VARIETIES])
            ),
            None,
        )
        trace = trace or self.samples.find(goal, (state for state, _ in self.samples.played))
        if trace and len(trace.rolls) > 1:
            again = steer(self.game, trace.positions[-2], goal, widths=WIDTHS[:1])
            trace = again if again and len(again.rolls) < len(trace.rolls) else trace
        return Answer("yes", trace) if trace else Answer("undecided", position=tried[0] if tried else None)

    def _confirm(self, position: Position, goal: Goal, about: str) -> None:
        if goal(self.game.machine.pack(position)) is None:
            raise InternalError(
                f"under {self.game.name} the engine and the solver disagree at '{position}', {about}"
            )

    @cached_property
    def _unrolling(self) -> Unrolling:
        return Unrolling(self.theory)

    def _unrolled(self, answer: Answer, condition: Expr, scope: Scope) -> Answer:
        """Try every length in turn, up to that of the game in hand. A length in moves would not do."""
        known = len(answer.trace.rolls) if answer.trace else None
        if self.game.rules.numbers or (known is not None and known > _DEEPEST):
            return answer
        effort, cost = _BOUNDED_EFFORT if known is None else _SHORTEST_EFFORT, 0
        for length in range(_DEEPEST + 1 if known is None else known):
            if known is not None and _GROWTH * cost > effort:
                return answer
            spent = self.theory.backend.spent
            game = self._unrolling.game_of(length, condition, scope, effort)
            cost = self.theory.backend.spent - spent
            if game.status == "unknown":
                return answer
            if game.start is not None:
                shortest = replace(self.game.replay(game.start, game.rolls), shortest=True)
                return Answer("yes", shortest) if can_be_dealt(self.game, shortest) else answer
            if known is None and length:
                answer = replace(answer, safe_for=length)
        return replace(answer, trace=answer.trace and replace(answer.trace, shortest=True))

    def _shown(self, answer: Answer, condition: Expr, scope: Scope) -> Answer:
        return (
            replace(answer, trace=showing(self.game, answer.trace, condition, scope))
            if answer.trace
            else answer
        )
