"""An attempt at a proof, as a series of queries that stops at the first which is not refuted.

A claim is split into parts that are each about a peg or two, and each part is asked of each kind of move.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain, groupby
from operator import attrgetter
from typing import Literal, TypeAlias

from pegproof.model.expressions import Expr
from pegproof.solver.backend import QUICK, Reply
from pegproof.solver.influence import refute
from pegproof.solver.state import SymbolicState, opening_state, placing
from pegproof.solver.terms import Model, Value, uses
from pegproof.solver.theory import MoveCase, Obligation, Theory
from pegproof.solver.updates import Update

# The parts of a claim, each with the variables that matter to it.
_Parts: TypeAlias = Iterable[tuple[int, Value]]
_Queries: TypeAlias = Iterator[tuple[Reply, Obligation]]


@dataclass(frozen=True)
class Attempt:
    """The result of trying a proof. `failed` means that the claim does not follow, not that it is false."""

    status: Literal["proved", "failed", "unknown"]
    obligations: tuple[Obligation, ...]  # the whole proof; otherwise the last was not refuted
    untried: _Queries | None = None  # the queries after that one
    model: Model = field(default_factory=dict)  # what satisfied it, if it `failed`

    @property
    def proved(self) -> bool:
        return self.status == "proved"

    def doubts(self) -> Iterator[Obligation]:
        """Obligations that Z3 has satisfied, one for each case, found as they are asked for."""
        first = self.obligations[-1:] if self.status == "failed" else ()
        later = (obligation for answer, obligation in self.untried or () if answer.status == "sat")
        for _, same_case in groupby(chain(first, later), attrgetter("about")):
            yield next(same_case)


class QueryMaker:
    """Its methods give each query with Z3's reply, and ask only as they are read."""

    def __init__(self, theory: Theory) -> None:
        self._theory, self._terms, self._encoding = theory, theory.terms, theory.encoding

    def split(self, claim: Value) -> _Parts:
        return [(uses(part), part) for part in self._terms.conjuncts(claim)]

    def inductive(self, condition: Expr, facts: list[Value]) -> _Queries:
        """The condition is split before the roll is applied, so each part is still about a peg or two."""
        theory, terms = self._theory, self._terms
        parts = terms.conjuncts(self._encoding.of_position(condition, theory.with_any_turn))
        opening = opening_state(theory.rules, terms)
        placed = [terms.equal(a, b) for a, b in zip(theory.state.values(), opening.values(), strict=True)]
        at_first = terms.substitute(terms.all(parts), placing(theory.with_any_turn, opening))
        yield from self.refuting(
            "at the opening", [], [(0, terms.implies(terms.both(*theory.seating, *placed), at_first))]
        )
        in_two_steps = self._winners_apart(parts, facts)
        yield from (
            ((Reply("unsat"), obligation) for obligation in in_two_steps)
            if in_two_steps is not None
            else self._kept(parts, facts, attrgetter("ending.scene.board"))
        )

    def _winners_apart(self, parts: list[Value], facts: list[Value]) -> tuple[Obligation, ...] | None:
        """A proof in two steps, since who wins depends on every peg: the pegs move, and a winner is named.

        The second step is the same for all moves, so it is shown once, for any board. Either it makes the
        parts true by itself; or it keeps them, and so must each move while the winners stay as they were.
        """
        theory, terms, state = self._theory, self._terms, self._theory.state
        if not uses(*parts) & uses(*state.winners):
            return None
        named = dict(zip(state.winners, self._encoding.turns.winners(state, 0), strict=True))
        claims = [
            (uses(part), terms.substitute(part, named))
            for part in representatives(theory, parts, (), theory.numbered_seats)
        ]
        seats = [fact for fact in theory.seating if not uses(fact) & uses(*state.pegs)]
        if (alone := attempt_of(self.refuting("once a winner is named", seats, claims))).proved:
            return alone.obligations
        naming = self.refuting("once a winner is named", [*seats, *parts], claims)
        moving = self._kept(
            parts, facts, lambda case: replace(case.ending.scene.board, winners=state.winners)
        )
        both = attempt_of(chain(naming, moving))
        return both.obligations if both.proved else None

    def _kept(
        self, parts: list[Value], facts: list[Value], after: Callable[[MoveCase], SymbolicState]
    ) -> _Queries:
        """That the parts hold of the state `after` each move."""
        theory, known = self._theory, set(facts)

        @cache
        def needed(movers: tuple[int, ...], numbered: frozenset[int]) -> list[Value]:
            return representatives(theory, parts, movers, numbered)

        def claim(case: MoveCase) -> _Parts:
            updated = Update(theory, after(case), known)
            return ((uses(part), updated(part)) for part in needed(case.way.pegs, case.numbered))

        return self.cases(claim, facts, theory.cases)

    def cases(
        self, claim: Callable[[MoveCase], _Parts], facts: list[Value], cases: list[MoveCase]
    ) -> _Queries:
        """That the claim holds in each case."""
        theory, settled = self._theory, {True, *facts}
        for case in cases:
            mover = uses(*(theory.state.pegs[index] for index in case.way.pegs))
            parts = [(variables | mover, part) for variables, part in claim(case) if part not in settled]
            if not parts:
                continue
            about, known = f"after {case.way}", [*facts, *theory.in_play]
            # The guard of the pass takes every other move to work out, and is seldom needed.
            if not case.way.rule:
                with theory.backend.within(QUICK):
                    unguarded = attempt_of(self.refuting(about, known, parts))
                if unguarded.proved:
                    yield from ((Reply("unsat"), obligation) for obligation in unguarded.obligations)
                    continue
            guards = [part for guard in case.guards for part in self._terms.conjuncts(guard)]
            yield from self.refuting(about, [*guards, *known], parts)

    def refuting(self, about: str, facts: list[Value], parts: _Parts) -> _Queries:
        """That the facts imply each part."""
        settled: set[Value] = {True, *facts}
        doubts = [(variables, self._terms.no(part)) for variables, part in parts if part not in settled]
        for answer, query in refute(self._theory, facts, doubts):
            yield answer, Obligation(about, query)


def attempt_of(queries: _Queries) -> Attempt:
    obligations = []
    for answer, obligation in queries:
        obligations.append(obligation)
        if answer.status != "unsat":
            status: Literal["failed", "unknown"] = "failed" if answer.status == "sat" else "unknown"
            return Attempt(status, tuple(obligations), queries, answer.model)
    return Attempt("proved", tuple(obligations))


def representatives(
    theory: Theory, claims: Iterable[Value], movers: Container[int], numbered: Container[int]
) -> list[Value]:
    """Symmetry reduction: each claim with its pegs renumbered as low as can be, and repeats left out.

    Rules cannot tell a colour's pegs apart. So if red's first peg moves, a proof that it does not then share
    a space with blue's first peg serves for blue's other pegs too. The `movers`, and the pegs of `numbered`
    seats, which rules can tell apart, keep their numbers.
    """
    rules, state = theory.rules, theory.state
    rows = [state.rows[field.name] for field in rules.fields.of_pegs]
    variables = [uses(*values) for values in zip(*rows, strict=True)]
    groups = [
        [peg for peg in range(seat * rules.board.pegs, (seat + 1) * rules.board.pegs) if peg not in movers]
        for seat in range(len(state.seated))
        if seat not in numbered
    ]

    def renumbered(claim: Value) -> Value:
        new_numbers = (
            pair
            for group in groups
            for pair in zip((peg for peg in group if uses(claim) & variables[peg]), group, strict=False)
        )
        return theory.terms.substitute(
            claim, {row[old]: row[new] for old, new in new_numbers for row in rows}
        )

    return list(dict.fromkeys(map(renumbered, claims)))
