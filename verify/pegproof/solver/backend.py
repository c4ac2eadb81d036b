"""The one place that talks to Z3: formulas go in, and `sat` with a model, `unsat` or `unknown` comes out.

Wishes are soft constraints, granted greedily. For `x <= 5` with the wishes `x == 9` and `x == 0`, the first
cannot hold and is dropped, and the model has `x == 0`.
"""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import z3

from pegproof.errors import InternalError
from pegproof.solver.smtlib import Query
from pegproof.solver.terms import Model, Value, evaluate, subterms

# Effort is counted in Z3's resource units, not in seconds, so that a busy machine reaches the same
# verdicts as a quiet one. A core gets through about ten million a second.
QUICK, THOROUGH = 2_000_000, 200_000_000
# What it costs to write and read one character of a query.
_CHARACTER = 3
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
        self._parser = z3.ParserContext(self._context)
        self._solver = z3.SimpleSolver(self._context)
        self._solver.set(**_OPTIONS, logic="QF_LIA")
        self._declared: set[str] = set()
        self._refuted: set[bytes] = set()
        self._effort = self._written = 0
        self._limit: int | None = None

    @property
    def spent(self) -> int:
        """The effort of all queries so far, with that of writing and reading them."""
        return int(self._solver.statistics().get_key_value("rlimit count")) + _CHARACTER * self._written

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
        wishes = list(wishes)
        query = Query(formulas, also_about=[term for term in subterms(wishes) if not term.arguments])
        self._written += len(query.assertion)
        digest = hashlib.sha256(query.assertion.encode()).digest()  # the texts would fill the memory
        if digest in self._refuted:
            return Reply("unsat")
        if self._limit is not None and (effort := min(effort, self._limit - self.spent)) <= 0:
            return Reply("unknown")
        declarations = [line for line in query.declarations if line not in self._declared]
        self._declared.update(declarations)
        self._solver.push()
        try:
            self._assert("".join(declarations) + query.assertion)
            reply = self._check_in_stages(query, effort, as_differences and effort > QUICK)
            if reply.status == "unsat":
                self._refuted.add(digest)
            return self._grant_wishes(query, reply, wishes) if reply.status == "sat" else reply
        except z3.Z3Exception as error:
            raise InternalError(f"Z3 refused a query: {error}") from None
        finally:
            self._solver.pop(self._solver.num_scopes())

    def _check_in_stages(self, query: Query, effort: int, staged: bool) -> Reply:
        """If `staged`, a quick try is followed by the difference tactic, and then by a longer try."""
        reply = self._check(query, QUICK if staged else effort)
        if staged and reply.status == "unknown":
            solver = self._difference_tactic.solver()
            solver.set(rlimit=effort // 2)
            solver.add(self._solver.assertions())
            reply = _reply(solver, query)
        return self._check(query, effort // 2) if staged and reply.status == "unknown" else reply

    @cached_property
    def _difference_tactic(self) -> Any:
        """Slow to start, but rewrites towards difference logic (`a - b <= 3`), where Z3 is stronger."""
        tidy, blast, smt = (z3.Tactic(name, self._context) for name in ("simplify", "blast-term-ite", "smt"))
        tidy = z3.With(tidy, ctx=self._context, **_TIDY)
        return z3.Then(tidy, blast, tidy, z3.With(smt, ctx=self._context, **_OPTIONS), ctx=self._context)

    def _grant_wishes(self, query: Query, reply: Reply, wishes: list[Value]) -> Reply:
        granted = ""
        for wish in wishes:
            if evaluate(wish, reply.model):
                granted += query.also(wish)
                continue
            self._assert(granted)
            self._solver.push()
            self._assert(query.also(wish))
            better = self._check(query, QUICK)
            self._solver.pop()
            reply, granted = (better, query.also(wish)) if better.status == "sat" else (reply, "")
        return reply

    def _assert(self, text: str) -> None:
        context, parsed = self._context.ref(), self._parser.from_string(text)
        for index in range(len(parsed)):
            z3.Z3_solver_assert(
                context, self._solver.solver, z3.Z3_ast_vector_get(context, parsed.vector, index)
            )

    def _check(self, query: Query, effort: int) -> Reply:
        if effort != self._effort:
            self._solver.set(rlimit=effort)
            self._effort = effort
        return _reply(self._solver, query)


def _reply(solver: Any, query: Query) -> Reply:
    """A variable that Z3's model leaves out may have any value."""
    status = z3.Z3_solver_check(solver.ctx.ref(), solver.solver)
    if status != z3.Z3_L_TRUE:
        return Reply("unsat" if status == z3.Z3_L_FALSE else "unknown")
    words = dict(
        re.findall(r"\(define-fun (\w+) \(\) \w+\s+(true|false|\d+|\(- \d+\))\)", solver.model().sexpr())
    )
    unset = {True: "false", False: "0"}
    return Reply(
        "sat", {term: _value(words.get(name, unset[term.is_truth])) for term, name in query.names.items()}
    )


def _value(word: str) -> int:
    if word in ("true", "false"):
        return word == "true"
    return -int(word[3:-1]) if word.startswith("(") else int(word)
