"""Whether an assertion is true of a rule set. An `Assertion` goes in, and a `Finding` comes out.

A claim about play becomes a reachability query: does a real game have a roll of some kind? For "a 6 always
gives another pop", that is a 6 that gives none. A played game answers yes, and only a proof answers never.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import takewhile
from typing import TYPE_CHECKING

from pegproof.claims.catalogue import ClaimCatalogue
from pegproof.claims.claim import Assertion, lowered, of_set_up, unforeseen
from pegproof.claims.composition import Composition
from pegproof.claims.facts import EQUIPMENT, lacking
from pegproof.claims.finding import NEITHER, NEVER_HAPPENS, ROUGH, UNSAID, VACUOUS, Finding
from pegproof.claims.forces import Forces
from pegproof.claims.meaning import Meanings
from pegproof.claims.sightings import Sightings
from pegproof.engine.game import Game
from pegproof.language.tree import Scalar
from pegproof.model.expressions import TRUE, Expr, conjunction, negation
from pegproof.model.position import Trace
from pegproof.solver.backend import Backend

if TYPE_CHECKING:
    from pegproof.claims.numerical import Numerical

_LONGEST_STREAK = 50


class Decider:
    """Decides statements under one rule set, and asks the solver nothing twice."""

    def __init__(
        self, game: Game, catalogue: ClaimCatalogue, seed: int, backend: Backend | None = None
    ) -> None:
        self.game, self._catalogue = game, catalogue
        self._meanings = Meanings(game, catalogue.grammar, catalogue.shorthands)
        self._sightings = Sightings(game, seed, backend)
        self._forces = Forces(game, catalogue.grammar, self._meanings, self._sightings)

    @cached_property
    def numerical(self) -> Numerical:
        from pegproof.claims.numerical import Numerical  # few sheets give a figure

        return Numerical(self.game, self._meanings)

    def prepare(self) -> Iterator[object]:
        yield from self._sightings.prepare()
        for exception in self._catalogue.grammar.exceptions:
            yield self._meanings.condition(exception.means)

    def rehearse(self, statement: Assertion) -> Finding | None:
        """Decide it as far as play can, so that it is quick when asked. That changes no later answer."""
        with self._sightings.until_a_proof():
            return self.decide(statement)
        return None

    def decide(self, statement: Assertion, *, in_passing: bool = False) -> Finding:
        """`in_passing` takes it from other rules that the premise occurs."""
        statement = statement.meant
        claim = statement.claim
        if claim.needs and not EQUIPMENT[claim.needs](self.game.rules):
            return Finding(False, "set-up", why=f"the game is not played with {claim.needs}")
        if claim.presumes and not (premise := self.decide(Assertion(claim.presumes), in_passing=True)).holds:
            return replace(premise, why=premise.why or lowered(claim.presumes.denies).rstrip("."))
        if trait := unforeseen(claim, self.game.rules):
            return Finding(None, why=f"the claim is not written for a game with {trait}", applies=False)
        if (composed := self._catalogue.spelt_out(statement)).claim.composition:
            if (term := composed.claim.composition.results[0][0]).part.measures:
                if why := lacking(term, self.game.rules):
                    return Finding(False, "set-up", why=why)
                return self.numerical.decide(term, composed.affirms)
            finding = self._forces.decide(composed.claim.composition, composed.affirms)
            return Finding(None, why=ROUGH) if claim.rough and finding.holds == statement.affirms else finding
        if claim.setup:
            true = of_set_up(statement, self.game.rules)
            return Finding(None, why=UNSAID, applies=False) if true is None else Finding(true, "set-up")
        if claim.force is None:
            return Finding(None, why=UNSAID)
        return self._by_rolls(statement, in_passing)

    def _by_rolls(self, statement: Assertion, in_passing: bool) -> Finding:
        claim = statement.claim
        given, sought, wanted = self._question(statement)
        universal = claim.force in ("always", "must")
        if not claim.streak and self._sightings.seen(sought):
            return _occurs(statement, wanted)
        answer = self._sightings.ask(sought)
        if answer.verdict == "undecided":
            return Finding(None, why=NEITHER)
        if answer.trace is not None:
            return self._witnessed(statement, answer.trace, wanted)
        if wanted:
            return Finding(False, "proved")
        premise = "yes" if in_passing or self._sightings.seen(given) else self._sightings.ask(given).verdict
        if premise == "yes":
            return Finding(True, "proved")
        if premise == "never" and universal and statement.affirms:
            return Finding(False, "proved", why=NEVER_HAPPENS)
        return Finding(None, why=NEITHER if premise == "undecided" else VACUOUS)

    def _question(self, statement: Assertion) -> tuple[Expr, Expr, bool]:
        """Its premise; the kind of roll that settles it; and whether it is true if such a roll occurs."""
        claim = statement.claim
        given, condition = self._parse(statement, claim.given), self._parse(statement, claim.condition)
        opposed = claim.force == "must" or (claim.force == "always" and statement.affirms)
        wanted = (
            statement.affirms if claim.force == "can" else not statement.affirms and claim.force != "always"
        )
        return given, conjunction(given, negation(condition) if opposed else condition), wanted

    def example(self, statement: Assertion) -> Trace | None:
        """A short game whose last roll refutes a false statement, or else is the case that it is about."""
        statement = statement.meant
        claim = statement.claim
        if (composed := self._catalogue.spelt_out(statement)).claim.composition:
            instead = self._parse(statement, claim.example) if claim.example else None
            return self._forces.example(composed.claim.composition, composed.affirms, instead)
        if claim.force is None or (claim.presumes and not self.decide(Assertion(claim.presumes)).holds):
            return None
        _, sought, wanted = self._question(statement)
        if not wanted and (trace := self._sightings.ask(sought).trace):
            return trace
        source = claim.example or claim.given
        return self._sightings.ask(self._parse(statement, source)).trace if source else None

    def glimpses(self, made: Composition) -> bool:
        """Whether sample games show the result in the circumstances. It is quick, and proves no absence."""
        return self._forces.glimpses(made)

    def at_work(self, statement: Assertion) -> tuple[str, ...]:
        """The rules that act in a short game that shows a composed claim's result, if one is to hand."""
        made = statement.claim.composition
        trace = self._forces.showing(made) if made else None
        return trace.rolls[-1].outcome.rules if trace else ()

    def _witnessed(self, statement: Assertion, trace: Trace, wanted: bool) -> Finding:
        if statement.claim.streak and (length := self._streak(trace)) != statement.values[0]:
            return Finding(not wanted, "played", trace, f"the number is {length}")
        return _occurs(statement, wanted, trace)

    def _streak(self, trace: Trace) -> int:
        """How many pops like the last one its turn holds in a row, if the roller goes on popping the same."""
        last, top = trace.rolls[-1], self.game.rules.board.die
        earlier = takewhile(
            lambda roll: (
                roll.roller == last.roller and roll.outcome.again and (roll.roll == top) == (last.roll == top)
            ),
            reversed(trace.rolls[:-1]),
        )
        length, outcome = 1 + len(list(earlier)), last.outcome
        while outcome.again and length < _LONGEST_STREAK:
            length, outcome = length + 1, self.game.outcomes(outcome.position, last.roll)[0]
        return length

    def _parse(self, statement: Assertion, source: Scalar | None) -> Expr:
        if source is None:
            return TRUE
        return self._meanings.condition(replace(source, text=statement.fill(source.text)))


def _occurs(statement: Assertion, wanted: bool, trace: Trace | None = None) -> Finding:
    if statement.claim.rough:
        return Finding(None, why=ROUGH, possible=statement.affirms)
    return Finding(wanted, "played", trace)
