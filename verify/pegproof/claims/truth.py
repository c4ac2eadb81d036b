"""Whether an assertion is true of a rule set. An `Assertion` goes in, and a `Finding` comes out.

A claim about play becomes a reachability query: does a real game have a roll of some kind? For "a 6 always
gives another pop", that is a 6 that gives none. A played game answers yes, and only a proof answers never.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, takewhile

from pegproof.claims.claim import Assertion, WorkedCase, lowered, of_set_up, unforeseen
from pegproof.claims.reading import Basis
from pegproof.engine.game import Game
from pegproof.engine.machine import State
from pegproof.errors import InputError
from pegproof.language.loader import parse_condition
from pegproof.language.tree import Scalar
from pegproof.model.chance import Draw
from pegproof.model.expressions import TRUE, Expr, conjunction, negation
from pegproof.model.position import Trace
from pegproof.proof.prover import Answer, Prover
from pegproof.search.tour import Tour
from pegproof.solver.backend import Backend

Shorthands = Mapping[str, tuple[Scalar, Scalar]]
_Roll = tuple[State, Draw]
_LONGEST_STREAK = 50
# The rolls to look at before trying a proof, which costs about as much as they do.
_FIRST_LOOK = 200
_UNSAID = "the rules do not say"
_NEITHER = "there is neither a proof nor a game that settles it"


@dataclass(frozen=True)
class Finding:
    """`holds` is None if it was not decided, and `why` then says why.

    `possible` is set when these rules have what the claim needs, though that does not confirm it.
    A claim that `applies` only to another kind of game is not so much undecided as not asked.
    """

    holds: bool | None
    basis: Basis = ""
    trace: Trace | None = None
    why: str = ""
    possible: bool = False
    applies: bool = True


class Decider:
    """Decides statements under one rule set, and asks the solver nothing twice."""

    def __init__(self, game: Game, shorthands: Shorthands, seed: int, backend: Backend | None = None) -> None:
        self.game, self._backend = game, backend
        marked = sorted({place for spaces in game.rules.spaces for place in spaces.places})
        where = game.rules.rules[0].where
        built_in = {
            "marked(x)": f"x in {marked}" if marked else "false",
            "runs_clockwise": "true" if game.rules.board.direction == "clockwise" else "false",
        }
        self._shorthands = dict(shorthands) | {
            head.partition("(")[0]: (Scalar(head, where), Scalar(body, where))
            for head, body in built_in.items()
        }
        self._seed = seed
        self._parsed: dict[Scalar, Expr] = {}
        self._answers: dict[Expr, Answer] = {}
        self._sightings: dict[Expr, bool] = {}
        self._toured: dict[Expr, _Roll | None] = {}

    @cached_property
    def _tour(self) -> Tour:
        return Tour(self.game)

    @cached_property
    def _prover(self) -> Prover:
        return Prover(self.game, seed=self._seed, backend=self._backend)

    def decide(self, statement: Assertion, *, in_passing: bool = False) -> Finding:
        """`in_passing` takes it from other rules that the premise occurs."""
        statement = statement.meant
        claim = statement.claim
        if not claim.case and (trait := unforeseen(claim, self.game.rules)):
            return Finding(None, why=f"the claim is not written for a game with {trait}", applies=False)
        if claim.is_own:
            try:
                return self._case(claim.case) if claim.case else self._by_rolls(statement, in_passing)
            except InputError as error:
                return Finding(None, why=f"the reader stated it badly: {error.problems[0].message}")
        if claim.presumes and not (premise := self.decide(Assertion(claim.presumes), in_passing=True)).holds:
            return replace(premise, why=premise.why or lowered(claim.presumes.denies).rstrip("."))
        if claim.setup:
            true = of_set_up(statement, self.game.rules)
            return Finding(None, why=_UNSAID, applies=False) if true is None else Finding(true, "set-up")
        if claim.force is None:
            return Finding(None, why=_UNSAID)
        return self._by_rolls(statement, in_passing)

    def _case(self, case: WorkedCase) -> Finding:
        position, result = self.game.position(case.position), self.game.position(case.result, strict=False)
        if result.colours != position.colours:
            raise InputError("the position and the result seat different colours")
        reached = [outcome.position for outcome in self.game.outcomes(position, case.roll)]
        why = f"the roll leads to {' or '.join(f'[{after}]' for after in reached) or 'nothing'}"
        return Finding(
            any(after.pegs == result.pegs for after in reached) == case.possible, "position", why=why
        )

    def _by_rolls(self, statement: Assertion, in_passing: bool) -> Finding:
        claim = statement.claim
        given, sought, wanted = self._question(statement)
        universal = claim.force in ("always", "must")
        if not claim.streak and self._seen(sought):
            return _occurs(statement, wanted)
        answer = self._ask(sought)
        if answer.verdict == "undecided":
            return Finding(None, why=_NEITHER)
        if answer.trace is not None:
            return self._witnessed(statement, answer.trace, wanted)
        if wanted:
            return Finding(False, "proved")
        premise = "yes" if in_passing or self._seen(given) else self._ask(given).verdict
        if premise == "yes":
            return Finding(True, "proved")
        # A reader's premise that never occurs is more likely its own slip than the text's.
        if premise == "never" and universal and statement.affirms and not claim.is_own:
            return Finding(False, "proved", why="what it describes never happens")
        return Finding(
            None, why=_NEITHER if premise == "undecided" else "what it is about never happens here"
        )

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
        if claim.force is None or (claim.presumes and not self.decide(Assertion(claim.presumes)).holds):
            return None
        _, sought, wanted = self._question(statement)
        if not wanted and (trace := self._ask(sought).trace):
            return trace
        source = claim.example or claim.given
        return self._ask(self._parse(statement, source)).trace if source else None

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
        filled = replace(source, text=statement.fill(source.text))
        if filled not in self._parsed:
            self._parsed[filled] = parse_condition(self.game.draft, filled, "roll", self._shorthands)
        return self._parsed[filled]

    def _seen(self, condition: Expr) -> bool:
        """Whether the tour has such a roll or, where that was cut short, a few random games have."""
        if condition not in self._sightings:
            self._sightings[condition] = self._on_tour(condition) is not None or (
                self._tour.cut_short
                and not self._prover.plainly_never(condition)
                and next(self._matching(condition, self._prover.samples.played), None) is not None
            )
        return self._sightings[condition]

    def _on_tour(self, condition: Expr) -> _Roll | None:
        if condition not in self._toured:
            rolls = iter(self._tour.played)
            found = next(self._matching(condition, islice(rolls, _FIRST_LOOK)), None)
            if found is None and not self._prover.plainly_never(condition):
                found = next(self._matching(condition, rolls), None)
            self._toured[condition] = found
        return self._toured[condition]

    def _matching(self, condition: Expr, rolls: Iterable[_Roll]) -> Iterator[_Roll]:
        machine = self.game.machine
        test = machine.predicate(self.game.rules.of_a_move(condition))
        return (roll for roll in rolls if any(map(test, machine.roll(*roll))))

    def _ask(self, condition: Expr) -> Answer:
        if condition not in self._answers:
            found = self._on_tour(condition)
            self._answers[condition] = (
                Answer("yes", self._tour.trace(*found, condition))
                if found
                else self._prover.occurs(condition)
            )
        return self._answers[condition]


def _occurs(statement: Assertion, wanted: bool, trace: Trace | None = None) -> Finding:
    if statement.claim.rough:
        why = "these rules allow something of the kind, but its details cannot be checked"
        return Finding(None, why=why, possible=statement.affirms)
    return Finding(wanted, "played", trace)
