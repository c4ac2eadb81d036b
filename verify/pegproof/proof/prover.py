"""Can this happen in a real game? Never, by proof; yes, by a replayed game; or undecided."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import islice
from typing import Literal

from pegproof.engine.game import Game
from pegproof.errors import InternalError
from pegproof.model.expressions import Expr, looks_ahead, negation
from pegproof.model.position import Position, Trace
from pegproof.model.rules import Invariant, Scope
from pegproof.proof.lemma_search import LemmaSearch
from pegproof.search.goals import Goal, condition_goal, showing
from pegproof.search.samples import Samples, can_be_dealt, redealt
from pegproof.search.state_graph import StateGraph, is_small
from pegproof.search.steering import WIDTHS, steer
from pegproof.solver.attempts import Attempt
from pegproof.solver.backend import QUICK, Backend
from pegproof.solver.induction import Induction
from pegproof.solver.theory import Theory
from pegproof.solver.unrolling import Unrolling

# Unrolling costs up to four times as much for each further roll.
_GROWTH, _DEEPEST = 4, 12
_SHORTEST_EFFORT, _BOUNDED_EFFORT = 20 * QUICK, 5 * QUICK
_STEP_EFFORT = 20 * QUICK
_DOUBTS, _VARIETIES = 4, 3
# Several times what any lemma of a built-in edition takes.
_HASTY_EFFORT = 20 * QUICK


@dataclass(frozen=True)
class Answer:
    """With `yes`, the trace's last roll or last position shows it.

    When `undecided`, `position` is one that the solver could not rule out and no game was found to reach,
    and `safe_for` the number of rolls within which it cannot happen, if that was established.
    A `never` that rests on the engine, and not on the solver, says how many positions were `visited`.
    """

    verdict: Literal["never", "yes", "undecided"]
    trace: Trace | None = None
    position: Position | None = None
    safe_for: int | None = None
    visited: int = 0


class Prover:
    """Keeps what it has proved about one rule set, so later questions are quick. It serves one thread.

    Without `visiting`, nothing is decided by visiting every position, so that tests can reach the proofs.
    `proved` has the ids of lemmas that another prover has proved, for the same rules and players.
    """

    def __init__(
        self,
        game: Game,
        players: int | None = None,
        seed: int = 0,
        *,
        backend: Backend | None = None,
        visiting: bool = True,
        proved: Collection[str] = (),
    ) -> None:
        self.game, self._seed, self._visiting = game, seed, visiting
        self.theory = Theory(game.rules, players, backend=backend)
        self.induction, self._bare = Induction(self.theory, proved=proved), Induction(self.theory, ())
        self._plainly_never: dict[Expr, bool] = {}
        self.graphs: dict[bool, StateGraph | None] = {}

    @cached_property
    def samples(self) -> Samples:
        return Samples(self.game, self.theory.players, self._seed)

    def graph(self, *, as_dealt: bool = False, on_any_board: bool = False) -> StateGraph | None:
        """Every position, if there are few enough. A large board is not tried unless that is asked for."""
        players = self.theory.players
        is_worth_trying = self._visiting and (on_any_board or is_small(self.game.rules, players))
        if is_worth_trying and as_dealt not in self.graphs:
            self.graphs[as_dealt] = StateGraph.of(self.game.as_dealt() if as_dealt else self.game, players)
        return self.graphs.get(as_dealt)

    def hastily(self) -> Induction:
        """An induction that soon sets a slow lemma aside. If none is slow, it serves from now on."""
        hasty = Induction(self.theory, effort=_HASTY_EFFORT)
        if not hasty.slow:
            self.induction = hasty
        return hasty

    @cached_property
    def _lemma_search(self) -> LemmaSearch:
        return LemmaSearch(self.game, self.samples)

    @property
    def found_lemmas(self) -> list[Invariant]:
        """Those that have been guessed and then proved. Any later proof may assume them."""
        declared = {condition.id for condition in self.game.rules.conditions}
        return [lemma for lemma in self.induction.standing if lemma.id not in declared]

    def proves(self, invariant: Invariant) -> bool:
        """Whether induction proves one of the rule set's own conditions, if need be with new lemmas."""
        itself = [invariant] if invariant in self.induction.dropped else []
        return self.with_new_lemmas(lambda induction: induction.attempt(invariant), *itself).proved

    def with_new_lemmas(self, prove: Callable[[Induction], Attempt], *together_with: Invariant) -> Attempt:
        """Try a proof. If it fails, look for lemmas that mend it, which may rest on `together_with`."""
        attempt = cache(prove)
        if attempt(self.induction).status == "failed":
            self._learns(
                lambda trial: attempt(trial).proved,
                lambda trial: trial.failing_position(attempt(trial)),
                *together_with,
            )
        return attempt(self.induction)

    def rules_out(self, position: Position) -> bool:
        """Whether lemmas, if need be new ones, show that no game reaches it."""
        return not self.allows(position) or self._learns(
            lambda trial: not self.allows(position, trial), lambda _: position
        )

    def allows(self, position: Position, induction: Induction | None = None) -> bool:
        """Whether every lemma that has been proved is true of it."""
        machine, state = self.game.machine, self.game.machine.pack(position)
        return all(machine.holds(lemma.holds, state) for lemma in (induction or self.induction).standing)

    def _learns(
        self,
        is_enough: Callable[[Induction], bool],
        doubt: Callable[[Induction], Position | None],
        *together_with: Invariant,
    ) -> bool:
        stronger = self._lemma_search.strengthened(self.induction, is_enough, doubt, together_with)
        self.induction = stronger or self.induction
        return stronger is not None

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
        attempt = self.induction.prove(denied, scope)
        answer = self._searched(attempt, goal, lambda: self.by_visiting(condition, scope))
        return self._shown(answer, condition, scope)

    def breaks(self, invariant: Invariant) -> Answer:
        """Whether some game breaks one of the rule set's own conditions."""
        broken, scope = negation(invariant.holds), invariant.scope
        goal = condition_goal(self.game.machine, broken, scope)
        attempt = self.induction.attempt(invariant)

        def otherwise() -> Answer | None:
            return self.by_visiting(broken, scope) or (Answer("never") if self.proves(invariant) else None)

        answer = self._early(attempt, goal) or self._searched(attempt, goal, otherwise)
        # A look ahead from after every move is a vast formula, and hopeless if the plain one was too hard.
        may_help = scope == "position" and looks_ahead(broken) and attempt.status == "failed"
        if answer.verdict == "undecided" and may_help:
            with self.theory.backend.within(_STEP_EFFORT):
                answer = Answer("never") if self.induction.by_step(invariant.holds).proved else answer
        return self._shown(self._dealt(answer, broken, scope), broken, scope)

    def _dealt(self, answer: Answer, condition: Expr, scope: Scope) -> Answer:
        if answer.trace is None:
            return answer
        trace = redealt(self.game, answer.trace, lambda machine: condition_goal(machine, condition, scope))
        if trace:
            return Answer("yes", trace)
        visited = self.by_visiting(condition, scope, as_dealt=True)
        return visited or Answer("undecided", position=answer.trace.positions[-2])

    def by_visiting(self, condition: Expr, scope: Scope, *, as_dealt: bool = False) -> Answer | None:
        """Whether the condition occurs; None if there are too many positions."""
        graph = self.graph(as_dealt=as_dealt)
        return _read_off(graph, graph.showing(condition, scope)) if graph else None

    def unrolled(self, invariant: Invariant, answer: Answer) -> Answer:
        """What `breaks` said, with every effort at a shortest game, or failing a game, at a bound."""
        broken = negation(invariant.holds)
        return self._shown(self._unrolled(answer, broken, invariant.scope), broken, invariant.scope)

    def settle(self, attempt: Attempt, goal: Goal) -> Answer:
        """If an attempt to prove that `goal` is never met has failed, look for a game that meets it."""

        def by_visiting() -> Answer | None:
            graph = self.graph()
            return _read_off(graph, graph.meeting(goal)) if graph else None

        return self._early(attempt, goal) or self._searched(attempt, goal, by_visiting)

    def _early(self, attempt: Attempt, goal: Goal) -> Answer | None:
        trace = None if attempt.proved else self.samples.find(goal, self.samples.early)
        return Answer("yes", trace) if trace else None

    def _searched(self, attempt: Attempt, goal: Goal, otherwise: Callable[[], Answer | None]) -> Answer:
        """The first search finds most games. The rest are dear, so `otherwise` is tried before them."""
        if attempt.proved:
            return Answer("never")
        tried: list[Position] = []
        searches = self._searches(attempt, goal, tried)
        trace = next(searches) if attempt.status == "failed" else None
        if trace is None and (answer := otherwise()):
            return answer
        trace = trace or next(filter(None, searches), None)
        return Answer("yes", trace) if trace else Answer("undecided", position=tried[0] if tried else None)

    def _searches(self, attempt: Attempt, goal: Goal, tried: list[Position]) -> Iterator[Trace | None]:
        """What each search for a game finds. The positions that they head for are added to `tried`."""
        for doubt in islice(attempt.doubts(), _DOUBTS):
            for variety in range(_VARIETIES):
                witness = self.theory.witness(doubt.formulas, state=doubt.state, variety=variety)
                if witness is None or witness.position in tried:
                    continue
                tried.append(witness.position)
                self._confirm(witness.position, goal, doubt.about)
                yield steer(self.game, witness.position, goal, widths=WIDTHS[:1])
        wider = (steer(self.game, target, goal, widths=WIDTHS[1:]) for target in tried[:_VARIETIES])
        trace = next(filter(None, wider), None)
        trace = trace or self.samples.find(goal, (state for state, _ in self.samples.played))
        if trace and len(trace.rolls) > 1:
            again = steer(self.game, trace.positions[-2], goal, widths=WIDTHS[:1])
            trace = again if again and len(again.rolls) < len(trace.rolls) else trace
        yield trace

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


def _read_off(graph: StateGraph, trace: Trace | None) -> Answer:
    return Answer("yes", trace) if trace else Answer("never", visited=len(graph.states))
