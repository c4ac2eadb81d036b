"""The one place that talks to Z3: formulas go in, and `sat` with a model, `unsat` or `unknown` comes out.

Wishes are soft constraints, granted greedily. For `x <= 5` with the wishes `x == 9` and `x == 0`, the first
cannot hold and is dropped, and the model has `x == 0`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import z3

from pegproof.errors import InternalError
from pegproof.solver.shapes import Shapes
from pegproof.solver.terms import Model, Term, Value, evaluate, variables_in
from pegproof.solver.translation import Z3Terms

# Effort is counted in Z3's resource units, not in seconds, so that a busy machine reaches the same
# verdicts as a quiet one. A core gets through about ten million a second.
QUICK, THOROUGH = 2_000_000, 200_000_000
# What it costs, in the same units, to look up one formula of a query, and to translate one term.
_FORMULA, _TERM = 50, 100
# Given to each solver, since `set-option` would change them for every user of Z3 in the process.
_OPTIONS = {"arith.solver": 2, "relevancy": 0}
_TIDY = {"arith_lhs": True, "eq2ineq": True, "som": True, "push_ite_arith": True}


@dataclass(frozen=True)
class Reply:
    status: Literal["sat", "unsat", "unknown"]
    model: Model = field(default_factory=dict)


class Backend:
    """One Z3 context, which serves one thread."""

    def __init__(self) -> None:
        self._context = z3.Context()
        self._solver = z3.SimpleSolver(self._context)
        self._solver.set(**_OPTIONS, logic="QF_LIA")
        self._translation, self._shapes = Z3Terms(self._context), Shapes()
        # The answers so far, by the shape of the query.
        self._refuted: set[int] = set()
        self._satisfied: dict[int, tuple[int, ...]] = {}
        self._effort = self._formulas = 0
        self._limit: int | None = None

    @property
    def spent(self) -> int:
        """The effort of all queries so far, with that of handing them to Z3."""
        handing = _FORMULA * self._formulas + _TERM * len(self._translation)
        return int(self._solver.statistics().get_key_value("rlimit count")) + handing

    @contextmanager
    def within(self, effort: int) -> Iterator[None]:
        """A budget for all the queries inside. Once it is spent, any new one is `unknown`."""
        outer, own = self._limit, self.spent + effort
        self._limit = own if outer is None else min(outer, own)
        try:
            yield
        finally:
            self._limit = outer

    def solve(
        self,
        formulas: Sequence[Value],
        *,
        effort: int = THOROUGH,
        wishes: Iterable[Value] = (),
        as_differences: bool = True,
    ) -> Reply:
        """Whether the formulas can all hold. A model also grants each wish, in order, that it still can."""
        if any(formula is False for formula in formulas):
            return Reply("unsat")
        asked = [formula for formula in formulas if type(formula) is Term]
        wished = [wish for wish in wishes if type(wish) is Term]
        self._formulas += 1 + len(asked)
        shape = self._shapes.of(asked)
        if shape in self._refuted:
            return Reply("unsat")
        variables = variables_in([*asked, *wished])
        if shape in self._satisfied and not wished:
            return Reply("sat", dict(zip(variables, self._satisfied[shape], strict=True)))
        if self._limit is not None and (effort := min(effort, self._limit - self.spent)) <= 0:
            return Reply("unknown")
        self._solver.push()
        try:
            self._assert(asked)
            reply = self._check_in_stages(variables, effort, as_differences and effort > QUICK)
            if reply.status == "unsat":
                self._refuted.add(shape)
            elif reply.status == "sat" and not wished:
                self._satisfied[shape] = tuple(reply.model.values())
            return self._grant_wishes(variables, reply, wished) if reply.status == "sat" else reply
        except z3.Z3Exception as error:
            raise InternalError(f"Z3 refused a query: {error}") from None
        finally:
            self._solver.pop(self._solver.num_scopes())

    def _check_in_stages(self, variables: list[Term], effort: int, staged: bool) -> Reply:
        """If `staged`, a quick try is followed by the difference tactic, and then by a longer try."""
        reply = self._check(variables, QUICK if staged else effort)
        if staged and reply.status == "unknown":
            solver = self._difference_tactic.solver()
            solver.set(rlimit=effort // 2)
            solver.add(self._solver.assertions())
            reply = _reply(solver, variables)
        return self._check(variables, effort // 2) if staged and reply.status == "unknown" else reply

    @cached_property
    def _difference_tactic(self) -> Any:
        """Slow to start, but rewrites towards difference logic (`a - b <= 3`), where Z3 is stronger."""
        tidy, blast, smt = (z3.Tactic(name, self._context) for name in ("simplify", "blast-term-ite", "smt"))
        tidy = z3.With(tidy, ctx=self._context, **_TIDY)
        return z3.Then(tidy, blast, tidy, z3.With(smt, ctx=self._context, **_OPTIONS), ctx=self._context)

    def _grant_wishes(self, variables: list[Term], reply: Reply, wishes: list[Term]) -> Reply:
        granted: list[Term] = []
        for wish in wishes:
            if evaluate(wish, reply.model):
                granted.append(wish)
                continue
            self._assert(granted)
            self._solver.push()
            self._assert([wish])
            better = self._check(variables, QUICK)
            self._solver.pop()
            reply, granted = (better, [wish]) if better.status == "sat" else (reply, [])
        return reply

    def _assert(self, formulas: Sequence[Term]) -> None:
        z3.Z3_solver_assert(self._context.ref(), self._solver.solver, self._translation.conjunction(formulas))

    def _check(self, variables: list[Term], effort: int) -> Reply:
        if effort != self._effort:
            self._solver.set(rlimit=effort)
            self._effort = effort
        return _reply(self._solver, variables)


def _reply(solver: Any, variables: list[Term]) -> Reply:
    """A variable that Z3's model leaves out may have any value."""
    status = z3.Z3_solver_check(solver.ctx.ref(), solver.solver)
    if status != z3.Z3_L_TRUE:
        return Reply("unsat" if status == z3.Z3_L_FALSE else "unknown")
    words = dict(
        re.findall(r"\(define-fun (\w+) \(\) \w+\s+(true|false|\d+|\(- \d+\))\)", solver.model().sexpr())
    )
    unset = {True: "false", False: "0"}
    return Reply("sat", {term: _value(words.get(term.name, unset[term.is_truth])) for term in variables})


def _value(word: str) -> int:
    if word in ("true", "false"):
        return word == "true"
    return -int(word[3:-1]) if word.startswith("(") else int(word)
