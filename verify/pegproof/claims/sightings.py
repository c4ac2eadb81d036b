"""Does a real game have a move of some kind? A played game answers yes, and only a proof answers never."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import filterfalse, islice

from pegproof.engine.game import Game
from pegproof.engine.machine import Predicate, State
from pegproof.model.chance import Draw
from pegproof.model.expressions import Apply, Expr, conjunction, conjuncts, walk
from pegproof.model.position import Trace
from pegproof.proof.prover import Answer, Prover
from pegproof.search.tour import Tour
from pegproof.solver.backend import THOROUGH, Backend

_Roll = tuple[State, Draw]
# The rolls to look at before trying a proof, which costs about as much as they do.
_FIRST_LOOK = 400


class _ProofNeededError(Exception):
    pass


class Sightings:
    """Serves one rule set, and asks the solver nothing twice."""

    def __init__(self, game: Game, seed: int, backend: Backend | None) -> None:
        self._game, self._seed, self._backend = game, seed, backend
        self._may_prove = True
        self._answers: dict[Expr, Answer] = {}
        self._seen: dict[Expr, bool] = {}
        self._toured: dict[Expr, _Roll | None] = {}
        self._misses = defaultdict[Predicate, set[_Roll]](set)  # the rolls of which no way passes a test

    @cached_property
    def _tour(self) -> Tour:
        return Tour(self._game)

    @cached_property
    def _own_prover(self) -> Prover:
        return Prover(self._game, seed=self._seed, backend=self._backend)

    @property
    def _prover(self) -> Prover:
        if not self._may_prove:
            raise _ProofNeededError
        return self._own_prover

    @contextmanager
    def until_a_proof(self) -> Iterator[None]:
        """The block ends where it would ask the solver, whose models depend on what it was asked before."""
        self._may_prove = False
        try:
            with suppress(_ProofNeededError):
                yield
        finally:
            self._may_prove = True

    def prepare(self) -> Iterator[object]:
        """Play the tour, a roll at a time, and write the moves as formulas. It changes no answer."""
        yield from (self._game.machine.roll_again(*roll) for roll in self._tour.played)
        yield self._prover.theory.ways

    def seen(self, condition: Expr) -> bool:
        """Whether the tour has such a roll or, where that was cut short, a few random games have."""
        condition = _cheapest_first(condition)
        if condition not in self._seen:
            self._seen[condition] = self._on_tour(condition) is not None or (
                not self._prover.plainly_never(condition)
                and self._tour.cut_short
                and next(self._matching(condition, self._prover.samples.played), None) is not None
            )
        return self._seen[condition]

    def occurs(self, condition: Expr) -> bool | None:
        """None if that could not be decided. It is quicker than `ask`, since it builds no game."""
        return self.seen(condition) or {"yes": True, "never": False}.get(self.ask(condition).verdict)

    def ask(self, condition: Expr) -> Answer:
        condition = _cheapest_first(condition)
        if condition not in self._answers:
            trace = self.toured(condition)
            with self._prover.theory.backend.within(THOROUGH):
                self._answers[condition] = Answer("yes", trace) if trace else self._prover.occurs(condition)
        return self._answers[condition]

    def toured(self, condition: Expr) -> Trace | None:
        found = self._on_tour(condition := _cheapest_first(condition))
        return self._tour.trace(*found, condition) if found else None

    def _on_tour(self, condition: Expr) -> _Roll | None:
        if condition not in self._toured:
            rolls = iter(self._tour.played)
            found = next(self._matching(condition, islice(rolls, _FIRST_LOOK)), None)
            if found is None and not self._prover.plainly_never(condition):
                found = next(self._matching(condition, rolls), None)
            self._toured[condition] = found
        return self._toured[condition]

    def _matching(self, condition: Expr, rolls: Iterable[_Roll]) -> Iterator[_Roll]:
        machine = self._game.machine
        # Claims share most of their terms, so each term is compiled by itself, and its misses are kept.
        tests = [*map(machine.predicate, conjuncts(self._game.rules.of_a_move(condition)))]
        for misses in (self._misses[test] for test in tests):
            rolls = filterfalse(misses.__contains__, rolls) if misses else rolls
        for roll in rolls:
            rows = every = machine.roll_again(*roll)
            for test in tests:
                if not (passing := [*filter(test, rows)]):
                    if len(rows) == len(every):
                        self._misses[test].add(roll)
                    break
                rows = passing
            else:
                yield roll


def _cheapest_first(condition: Expr) -> Expr:
    """The same, with `can` last: it looks at every other legal move, and `and` stops at the first no."""

    def terms(part: Expr) -> list[Expr]:
        inner = conjuncts(part)
        return [part] if inner == (part,) else [term for child in inner for term in terms(child)]

    def is_dear(term: Expr) -> bool:
        return any(isinstance(node, Apply) and node.operator == "can" for node in walk(term))

    return conjunction(*sorted(terms(condition), key=is_dear))
