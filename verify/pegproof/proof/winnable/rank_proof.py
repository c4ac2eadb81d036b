"""Counterexample-guided synthesis (CEGIS) of a proof that a rank can always be lowered.

Goes in: a rank, such as the spaces that the pegs have left to go. Comes out: the solver's obligations, or
None. The solver offers a position that no plan covers, `PlanSynthesiser` adds a plan that works there, and
so on until no position is left. For example, the first plan may be "advance on a 1"; the solver then offers
a position with every peg in Home, which yields "enter on a 6".
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from pegproof.model.board import HOME
from pegproof.model.position import Position
from pegproof.model.rules import Rank
from pegproof.proof.prover import Prover
from pegproof.proof.winnable.plan_synthesis import PlanSynthesiser
from pegproof.solver.backend import QUICK
from pegproof.solver.descent import Descent
from pegproof.solver.influence import refute
from pegproof.solver.plans import Plans, placed
from pegproof.solver.state import SymbolicState, at_start, decode
from pegproof.solver.terms import Model, Terms, Value, uses, variables_in
from pegproof.solver.theory import Obligation, seating
from pegproof.solver.waiting import Turn


@dataclass(frozen=True)
class Allowance:
    """How much `effort` one try may take, and the most moves in a plan.

    A `whole` one may lower a sum by raising some summands, which makes for hard queries. A `plain` one
    fails at a position that a game can be steered to: few players, few pegs out.
    """

    effort: int
    longest: int
    whole: bool = False
    plain: bool = False


@dataclass(frozen=True)
class RankProof:
    """A proof. It `ends` if it goes on past the first winner to the end of the game."""

    obligations: tuple[Obligation, ...]
    ends: bool


class _GivenUp(Exception):
    pass


class RankProver:
    """The search for a proof by one rank. If it fails, `doubt` may be a position at which it did."""

    def __init__(self, prover: Prover, plans: Plans, rank: Rank) -> None:
        self._theory = theory = prover.theory
        self._terms, self._descent = theory.terms, Descent(theory, rank.parts)
        # Each plan fixes its own rolls, so facts about the dice are left out.
        in_play = [fact for fact in theory.in_play if not uses(fact) & uses(*theory.faces)]
        self._facts = [*prover.induction.known, *in_play]
        self._synthesiser = PlanSynthesiser(prover, plans, rank, self._descent, self._facts)
        self._ends, self._allowance, self._limit = True, Allowance(0, 1), 0
        self._wishes: list[Value] = []
        self.doubt: Position | None = None

    def prove(self, allowance: Allowance, doubts: Sequence[Position] = ()) -> RankProof | None:
        """A further try keeps the plans that earlier tries found. `doubts` are where other ranks failed."""
        synthesiser = self._synthesiser
        for doubt in doubts:
            if not doubt.pending and synthesiser.is_hopeless(doubt, allowance.longest):
                self.doubt = doubt
                return None
        self._allowance, self._limit = allowance, self._theory.backend.spent + allowance.effort
        self._wishes = self._plainness() if allowance.plain else []
        with suppress(_GivenUp):
            proof = self._never_negative()
            while True:
                helps_or_waits = self._each_helps_or_waits()
                assumed = synthesiser.leeway
                some = [*self._someone_helps()] if synthesiser.waiting else []
                if synthesiser.leeway == assumed:
                    return RankProof((*proof, *synthesiser.obligations, helps_or_waits, *some), self._ends)
        return None

    def _plainness(self) -> list[Value]:
        theory, terms, state = self._theory, self._terms, self._theory.state
        wishes = [
            terms.no(terms.any(state.winners)),
            *(
                seating(theory.rules, terms, state, seats)
                for seats in theory.rules.seatings(theory.players)[:12]
            ),
            *(terms.equal(peg, HOME) for peg in state.pegs),
            *at_start(theory.rules, terms, state),
        ]
        return [wish for wish in wishes if not isinstance(wish, int)]

    def _never_negative(self) -> list[Obligation]:
        for whole in (False, True):
            doubts = [
                (uses(negative), negative)
                for negative in self._descent.negative(whole=whole)
                if negative is not False
            ]
            replies = list(refute(self._theory, self._facts, doubts, effort=QUICK))
            if all(reply.status == "unsat" for reply, _ in replies):
                return [Obligation("the rank is never negative", query) for _, query in replies]
        raise _GivenUp

    def _each_helps_or_waits(self) -> Obligation:
        terms, synthesiser, state = self._terms, self._synthesiser, self._theory.state
        facts = _Facts(self._theory.state, [*self._facts, *self._theory.in_order()])
        while True:
            query = (*map(terms.no, (*synthesiser.helping, *synthesiser.waiting)), synthesiser.covers(state))
            query += (*self._descent.definitions, *self._undecided(), *facts.used)
            if (model := self._solve(query, facts)) is None:
                return Obligation("the player to move can lower the rank, or wait", query)
            self._learn([placed(self._theory, state, model)], facts, model, may_wait=True)

    def _someone_helps(self) -> Iterator[Obligation]:
        """Each case is tried with the first player alone, before the others are brought in."""
        theory, terms, synthesiser = self._theory, self._terms, self._synthesiser
        turns = self._descent.turns(synthesiser.loose)
        counters = uses(*(value for row in theory.state.memory.values() for value in row))
        known = [
            terms.implies(turn.playing, terms.substitute(fact, turn.values))
            for seat, turn in enumerate(turns)
            for fact in self._facts
            if not seat or uses(fact) & counters
        ]
        facts = _Facts(theory.state, [*known, *theory.in_order()])
        for about, case in self._descent.waiting.cases().items():
            asked: Sequence[Turn] = turns[:1]
            while True:
                helpless = terms.both(terms.no(terms.any(synthesiser.helping)), *self._descent.definitions)
                all_helpless = (
                    terms.implies(turn.playing, terms.substitute(helpless, turn.values)) for turn in asked
                )
                query = (case, *all_helpless, *self._undecided(), *facts.used)
                if (model := self._solve(query, facts)) is None:
                    yield Obligation(f"some player can lower the rank, {about}", query)
                    break
                states = [placed(theory, t.state, model) for t in asked if terms.substitute(t.playing, model)]
                if asked is turns:
                    self._learn(states, facts, model)
                elif not synthesiser.learn(states) and not facts.add_broken(terms, model):
                    asked = turns

    def _undecided(self) -> list[Value]:
        return [] if self._ends else [self._terms.no(won) for won in self._theory.state.winners]

    def _solve(self, query: Sequence[Value], facts: _Facts) -> dict[Value, Value] | None:
        """A value for every variable; None if there is no model."""
        backend = self._theory.backend
        if (left := self._limit - backend.spent) <= 0:
            raise _GivenUp
        reply = backend.solve(query, effort=left, wishes=self._wishes, as_differences=False)
        if reply.status == "unknown":
            raise _GivenUp
        return facts.completed(reply.model) if reply.status == "sat" else None

    def _learn(
        self, states: list[SymbolicState], facts: _Facts, model: dict[Value, Value], *, may_wait: bool = False
    ) -> None:
        """One move that works even at an impossible position is worth having. Longer plans are not."""
        synthesiser = self._synthesiser
        if synthesiser.learn(states, may_wait=may_wait) or facts.add_broken(self._terms, model):
            return
        if synthesiser.learn(states, self._allowance.longest, may_wait=may_wait, whole=self._allowance.whole):
            return
        position = decode(self._theory.rules, states[0], {})
        if not position.winners:
            self.doubt = position
            raise _GivenUp
        self._ends = False


class _Facts:
    """Lazy constraints: the many facts that relate two colours are left out until a model breaks one."""

    def __init__(self, state: SymbolicState, facts: list[Value]) -> None:
        seats = [uses(*state.of_seat(seat)) for seat in range(len(state.seated))]
        self.used: list[Value] = []
        self._unused: list[Value] = []
        for fact in dict.fromkeys(facts):
            (self.used if sum(bool(uses(fact) & seat) for seat in seats) < 2 else self._unused).append(fact)
        self._variables = variables_in([*facts, *state.values()])

    def completed(self, model: Model) -> dict[Value, Value]:
        return {term: model.get(term, False if term.is_truth else 0) for term in (*self._variables, *model)}

    def add_broken(self, terms: Terms, model: dict[Value, Value]) -> bool:
        """Whether the model broke an unused fact. If so, all are added: the rest would soon be needed."""
        broken = any(terms.substitute(fact, model) is False for fact in self._unused)
        if broken:
            self.used, self._unused = self.used + self._unused, []
        return broken
