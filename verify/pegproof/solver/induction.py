"""Inductive invariants: a condition is proved if every opening has it and every move keeps it.

A condition goes in, and an `Attempt` comes out. For "no two pegs share a space", the solver is asked for a
position that has the property and a legal move that loses it. `unsat` is the proof. `sat` is only a
counterexample to induction: no game need reach that position.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property

from pegproof.model.expressions import Expr, looks_ahead
from pegproof.model.position import Position
from pegproof.model.rules import Invariant, Scope
from pegproof.solver.attempts import Attempt, QueryMaker, attempt_of
from pegproof.solver.backend import THOROUGH
from pegproof.solver.room import on_track, shown_by_room
from pegproof.solver.state import SymbolicState
from pegproof.solver.terms import Value, constant
from pegproof.solver.theory import MoveCase, Theory
from pegproof.solver.transition import Way

_EFFORT_FOR_A_LEMMA, _EFFORT_COLOUR_BY_COLOUR = 2 * THOROUGH, THOROUGH // 4


class Induction:
    """Proves conditions from those already proved.

    It starts from `lemmas`, by default all the rule set's conditions on positions, and from those `given`,
    which must have been proved. Each lemma may take so much `effort`, but for those `proved` elsewhere.
    """

    def __init__(
        self,
        theory: Theory,
        lemmas: Sequence[Invariant] | None = None,
        *,
        given: Sequence[Invariant] = (),
        effort: int = _EFFORT_FOR_A_LEMMA,
        proved: Collection[str] = (),
    ) -> None:
        self._lemmas = theory.rules.of_any_position(lemmas=True) if lemmas is None else tuple(lemmas)
        self._given, self._effort, self._proved = given, effort, proved
        self._dropped_before: list[Invariant] = []
        self.theory, self._terms, self._encoding = theory, theory.terms, theory.encoding
        self._attempts = dict.fromkeys(proved, Attempt("proved", ()))
        self._helped: set[str] = set()
        self._queries = QueryMaker(theory)
        self._assumptions: dict[tuple[Expr, tuple[Value, ...]], list[Value]] = {}

    def with_lemmas(self, lemmas: Sequence[Invariant]) -> Induction:
        """Another, which knows what this one does, and as many of `lemmas` as can be proved together."""
        stronger = Induction(self.theory, lemmas, given=self.standing)
        stronger._dropped_before = [lemma for lemma in self.dropped if lemma not in lemmas]
        stronger._attempts = {name: made for name, made in self._attempts.items() if made.status != "failed"}
        stronger._assumptions = self._assumptions
        return stronger

    @cached_property
    def _houdini(self) -> tuple[list[Invariant], list[Invariant]]:
        """Houdini: the largest subset of the lemmas that is inductive, and the rest.

        All are assumed before a move and proved after it. Any that fails, or uses up its effort, is dropped,
        and the rest are tried again. If A needs B and B fails, the first round drops B and the second A.
        A waived condition is never assumed.
        """
        assumed, dropped = list(self._lemmas), list[Invariant]()
        while True:
            facts = [*self.theory.seating, *self._assuming([c.holds for c in (*self._given, *assumed)])]
            for claim in (claim for claim in assumed if claim.id not in self._proved):
                with self.theory.backend.within(self._effort):
                    self._attempts[claim.id] = attempt_of(self._queries.inductive(claim.holds, facts))
            if not (failed := [claim for claim in assumed if not self._attempts[claim.id].proved]):
                return [*self._given, *assumed], dropped
            assumed = [claim for claim in assumed if self._attempts[claim.id].proved]
            dropped += failed

    @property
    def standing(self) -> list[Invariant]:
        """The conditions that every proof may assume."""
        return self._houdini[0]

    @property
    def dropped(self) -> list[Invariant]:
        """The lemmas that were not proved, those that failed first coming first."""
        return [*self._houdini[1], *self._dropped_before]

    @property
    def slow(self) -> list[Invariant]:
        """The lemmas that used up their effort."""
        attempts = ((lemma, self._attempts.get(lemma.id)) for lemma in self.dropped)
        return [lemma for lemma, attempt in attempts if attempt and attempt.status == "unknown"]

    @cached_property
    def known(self) -> list[Value]:
        """What has been proved of every position, as it reads when the first colour has the turn."""
        return [*self.theory.seating, *self._assuming([claim.holds for claim in self.standing])]

    def failing_position(self, attempt: Attempt) -> Position | None:
        """A plain position at which the attempt fails; None if it was proved, or the solver gave up."""
        last = attempt.obligations[-1] if attempt.status == "failed" else None
        witness = last and self.theory.witness(last.formulas, state=last.state)
        return witness.position if witness else None

    def attempt(self, invariant: Invariant) -> Attempt:
        """Prove one of the rule set's own conditions, after the lemmas that lead up to it."""
        conditions, _ = self.theory.rules.conditions, self.known
        earlier = conditions[: conditions.index(invariant)] if invariant.helps else conditions
        steps = [lemma for lemma in earlier if lemma.helps == (invariant.helps or invariant.id)]
        first = self._attempts.get(invariant.id)
        if first is None or (steps and not first.proved and invariant.id not in self._helped):
            self._helped.add(invariant.id)
            lemmas = [lemma.holds for lemma in steps if self.attempt(lemma).proved]
            self._attempts[invariant.id] = self.prove(invariant.holds, invariant.scope, lemmas)
        return self._attempts[invariant.id]

    def prove(self, condition: Expr, scope: Scope, lemmas: Sequence[Expr] = ()) -> Attempt:
        """Prove any condition from what is known, and from `lemmas`, which must have been proved."""
        if scope == "roll":
            return self.every_case(lambda case: self._encoding.of_scene(condition, case.ending.scene), lemmas)
        implied = self.implied(condition, lemmas, by_room=looks_ahead(condition))
        return implied if implied.proved or looks_ahead(condition) else self.by_step(condition, lemmas)

    def by_step(self, condition: Expr, lemmas: Sequence[Expr] = ()) -> Attempt:
        """Prove a condition on positions by its own induction, on top of what is known."""
        return attempt_of(
            self._queries.inductive(condition, [*self.known, *self._assuming([*lemmas, condition])])
        )

    def every_case(
        self,
        claim: Callable[[MoveCase], Value],
        lemmas: Sequence[Expr] = (),
        *,
        where: Callable[[MoveCase], Value] = lambda case: True,
    ) -> Attempt:
        """Prove a formula about each legal way of playing a roll, `where` another holds.

        Both must treat a colour's pegs alike.
        """
        facts = [*self.known, *self._assuming(lemmas)]
        premises = ((case, where(case)) for case in self.theory.cases)
        cases = [
            replace(case, conditions=(*case.conditions, holds))
            for case, holds in premises
            if holds is not False
        ]
        return attempt_of(self._queries.cases(lambda case: self._queries.split(claim(case)), facts, cases))

    def every_candidate(self, claim: Callable[[Way], Value]) -> Attempt:
        """The same about each candidate that is offered, legal or not."""
        theory, numbered = self.theory, frozenset(self.theory.numbered_seats)
        cases = [
            MoveCase(way, (), theory.transition.ending(way), numbered, must_be_legal=False)
            for way in theory.ways
        ]
        return attempt_of(
            self._queries.cases(lambda case: self._queries.split(claim(case.way)), self.known, cases)
        )

    def implied(self, condition: Expr, lemmas: Sequence[Expr] = (), *, by_room: bool = False) -> Attempt:
        """Prove a condition on positions without a step, as a consequence of what is known."""
        theory, terms, standing = self.theory, self._terms, self._encoding.evaluator.standing
        ended = replace(theory.state, turn=(False,) * len(theory.state.turn))
        done = (
            terms.implies(seated, standing("done", ended, seat)) for seat, seated in enumerate(ended.seated)
        )
        is_over = terms.either(standing("over", ended), terms.all(done))

        # What is known may speak of the turn, so it reads differently once the game is over.
        general = [*theory.seating, *theory.in_order()]
        proved = [*(claim.holds for claim in self.standing), *lemmas]
        in_play, at_end = ([*general, *self._assuming(proved, state)] for state in (theory.state, ended))

        def follows(
            about: str, state: SymbolicState, facts: list[Value], claim: Value | None = None
        ) -> Attempt:
            claim = self._encoding.of_position(condition, state) if claim is None else claim
            queries = self._queries.refuting(about, facts, self._queries.split(claim))
            return attempt_of((answer, replace(obligation, state=state)) for answer, obligation in queries)

        turns: set[tuple[int, int]] = set()

        def by_refinement(facts: list[Value]) -> Attempt | None:
            """Abstraction refinement: each `could` is unknown until a counterexample depends on it."""
            while True:
                claim = self._encoding.foreseeing(turns, condition, theory.state)
                if (attempt := follows("in play", theory.state, facts, claim)).status != "failed":
                    return attempt
                known = theory.state.with_values([constant(v, attempt.model) for v in theory.state.values()])
                if not (more := self._encoding.turns_behind(condition, known) - turns):
                    return None
                turns.update(more)

        same_claim = not looks_ahead(condition) and self._assuming([condition]) == self._assuming(
            [condition], ended
        )
        if same_claim and in_play == at_end:
            return follows("whoever has the turn", theory.state, in_play)
        in_play += theory.in_play
        roomy = by_room and shown_by_room(theory, condition, self._assuming(proved, theory.with_any_turn))
        in_play += [terms.no(on_track(theory, peg)) for peg in theory.state.pegs if roomy]
        playing = None
        if looks_ahead(condition):
            # The facts that relate two colours are most of the work, and are seldom needed.
            with theory.backend.within(_EFFORT_COLOUR_BY_COLOUR):
                playing = by_refinement(theory.about_one_colour(in_play))
            if not (playing and playing.proved):
                playing = by_refinement(in_play)
        playing = playing or follows("in play", theory.state, in_play)
        if not playing.proved:
            return playing
        over = follows("once the game is over", ended, [*at_end, is_over])
        return replace(over, obligations=(*(roomy or ()), *playing.obligations, *over.obligations))

    def _assuming(self, conditions: Sequence[Expr], state: SymbolicState | None = None) -> list[Value]:
        """The conditions as small facts about the theory's own state, or about it with another turn."""
        state, facts = state or self.theory.state, []
        for condition in conditions:
            if (condition, state.turn) not in self._assumptions:
                self._assumptions[condition, state.turn] = self._terms.conjuncts(
                    self._encoding.of_position(condition, state)
                )
            facts += self._assumptions[condition, state.turn]
        return facts
