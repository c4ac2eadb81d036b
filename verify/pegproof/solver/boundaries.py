"""Boundary-value analysis: the solver finds test positions at the edges of a rule set's comparisons.

A rule set goes in. Positions with a roll come out: first one that puts each rule to work, then three for each
comparison. For `to <= LAST`, the peg would land on LAST, one past it and one short of it. As in MC/DC
coverage, a position counts only if that comparison alone decides what the move does.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from pegproof.model.board import HOME
from pegproof.model.rules import RuleSet
from pegproof.solver.backend import QUICK
from pegproof.solver.state import at_start
from pegproof.solver.terms import Term, Value, subterms, uses
from pegproof.solver.theory import Theory, Witness
from pegproof.solver.transition import Way

# Counted in formula terms rather than in seconds, so that every machine finds the same positions.
_EFFORT = 250_000


def boundary_positions(rules: RuleSet, players: int | None = None) -> Iterator[Witness]:
    """The first colour rolls in each. They keep the rule set's invariants, but no game need reach them."""
    return _Boundaries(Theory(rules, players)).witnesses()


class _Boundaries:
    def __init__(self, theory: Theory) -> None:
        self._theory, self._terms = theory, theory.terms
        self._spent = 0
        self._ways = [way for way in theory.ways if way.offered is not False]
        invariants = (
            theory.encoding.of_position(invariant.holds, theory.state)
            for invariant in theory.rules.of_any_position(lemmas=True)
        )
        self._plausible = self._terms.both(
            *theory.seating, *theory.in_play, *invariants, self._terms.no(theory.state.pending)
        )
        self._narrowings: dict[int, dict[Value, Value]] = {}

    def witnesses(self) -> Iterator[Witness]:
        state = self._theory.state
        colours = [uses(*state.of_seat(seat)) for seat in range(len(state.seated))]
        for wanted in self._rules_at_work():
            yield from self._solve(wanted, (colours[0], sum(colours[:2]), sum(colours)))
        for way, comparison in self._comparisons():
            if self._spent > _EFFORT:
                return
            left, right = comparison.arguments
            decisive = self._decides(way, comparison)
            few = colours[0] | (comparison.uses & sum(colours))
            more = few | sum(pegs for pegs in colours if pegs & few)
            for offset in (0, 1, -1) if decisive is not False else ():
                edge = self._terms.equal(left, self._terms.add(right, offset))
                yield from self._solve(self._terms.both(edge, decisive), (few, more))

    def _rules_at_work(self) -> list[Value]:
        """For each way of playing: that it is legal, and that each rule strikes it out or adds to it."""
        terms, wanted = self._terms, []
        for way in self._ways:
            ending = self._theory.transition.ending(way)
            after = ending.scene.board
            events = [(step.rule, step.guard) for step in ending.scene.steps] + list(ending.holds.items())
            events += [("(won)", terms.any(after.winners)), ("(over)", terms.no(terms.any(after.turn)))]
            wanted.append(way.legal)
            for given, causes in ((way.offered, way.vetoes), (way.legal, events)):
                for rule in dict.fromkeys(rule for rule, _ in causes):
                    wanted.append(terms.both(given, terms.any(when for by, when in causes if by == rule)))
        return [formula for formula in dict.fromkeys(wanted) if formula is not False]

    def _results(self, way: Way) -> tuple[Value, ...]:
        return (way.legal, *self._theory.transition.ending(way).scene.board.values())

    def _comparisons(self) -> list[tuple[Way, Term]]:
        """The comparisons in each way of playing, those with the fewest variables first."""
        found: list[tuple[Way, Term]] = []
        for way in self._ways:
            # The pass, which comes last, repeats the comparisons of every move.
            skipped = set() if way.rule else {term for _, term in found}
            terms = (term for term in subterms(self._results(way)) if term.name in ("=", "<="))
            found += [(way, term) for term in terms if self._is_representative(term) and term not in skipped]
        return sorted(found, key=lambda pair: (pair[1].uses.bit_count(), pair[1].height))

    def _is_representative(self, comparison: Term) -> bool:
        """A colour's pegs are alike, so a comparison of its first few stands for the same of any others."""
        state = self._theory.state
        about = comparison.uses | uses(state.pegs[0])
        pairs = (pair for seat in range(len(state.seated)) for pair in pairwise(state.of_seat(seat)))
        return all(about & uses(earlier) for earlier, later in pairs if about & uses(later))

    def _decides(self, way: Way, comparison: Term) -> Value:
        """A formula that says: flipping this comparison alone would change the way's result."""
        terms, results = self._terms, self._results(way)
        changed: list[dict[Value, Value]] = [{comparison: True}, {comparison: False}]
        yes, no = ([terms.substitute(value, known) for value in results] for known in changed)
        self._spent += len(changed[0])
        differs = terms.any(terms.no(terms.equal(a, b)) for a, b in zip(yes, no, strict=True) if a is not b)
        return terms.both(terms.either(yes[0], no[0]), differs)

    def _solve(self, wanted: Value, free_pegs: tuple[int, ...]) -> Iterator[Witness]:
        """One plain position, if there is any. With all but the free pegs in Home, that is much faster."""
        theory, terms, state = self._theory, self._terms, self._theory.state
        for free in dict.fromkeys(free_pegs):
            home: dict[Value, Value] = {peg: HOME for peg in state.pegs if not uses(peg) & free}
            known = self._narrowings.setdefault(free, dict(home))
            formulas = [terms.substitute(formula, known) for formula in (wanted, self._plausible)]
            self._spent += len(subterms(formulas))
            answer = theory.backend.solve(formulas, effort=QUICK, wishes=self._wishes(free))
            if answer.status == "sat":
                model = {**answer.model, **{peg: HOME for peg in home if isinstance(peg, Term)}}
                yield theory.witness_in(model)
                return

    def _wishes(self, free: int) -> list[Value]:
        terms, state = self._terms, self._theory.state
        wishes = [terms.no(terms.any(state.winners))]
        wishes += at_start(self._theory.rules, terms, state)
        home = [terms.equal(peg, HOME) for peg in state.pegs[:0:-1] if uses(peg) & free]
        own = home[len(home) - len(state.of_seat(0)) + 1 :]
        wishes += [terms.all(own), *home]
        return [wish for wish in wishes if isinstance(wish, Term)]
