"""Each question about two rule sets, put to the solver and then to the engines."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain, islice

from pegproof.diffing.alignment import Alignment, likely_links
from pegproof.diffing.lockstep import Lockstep, Pair, Wanted
from pegproof.diffing.results import Difference, Side, Undecided
from pegproof.engine.game import Game
from pegproof.errors import InternalError
from pegproof.model.chance import Draw
from pegproof.model.rules import RuleSet
from pegproof.proof.prover import Prover
from pegproof.search.steering import WIDTHS
from pegproof.solver.backend import Backend
from pegproof.solver.comparison import Comparison, Gap
from pegproof.solver.induction import Induction
from pegproof.solver.state import decode
from pegproof.solver.sweeping import unlike
from pegproof.solver.terms import Terms, Value
from pegproof.solver.theory import Theory

_GAPS, _VARIETIES, _LEMMAS, _FEW_OUTCOMES = 4, 3, 8, 15_000
_UNREACHED = "the solver offers a position, but no game that both allow was found to reach it"


class Theories:
    """Theories that speak of the same pegs, and what is proved of each. Inquiries can share them."""

    def __init__(self, players: int | None) -> None:
        self.players = players
        terms, backend = Terms(), Backend()
        self.terms = terms
        self.of = cache(lambda rules: Theory(rules, players, terms=terms, backend=backend))
        self.known = cache(lambda theory: Induction(theory).known)


class Inquiry:
    """An answer is a replayed difference, None if it is proved that there is none, or undecided.

    With `lean`, proofs rest on the invariants of the first rule set alone. That is enough to show that
    the two are equal, and spares proving those of the second. Without `visiting`, nothing is decided by
    visiting every position, so that tests can reach the proofs; `visited` says whether anything was.
    """

    def __init__(
        self,
        first: Game,
        second: Game,
        theories: Theories,
        seed: int,
        *,
        lean: bool = False,
        visiting: bool = True,
    ) -> None:
        self._theories, self._seed, self._lean = theories, seed, lean
        self._visiting, self.visited = visiting, False
        self._first, self._second = first.rules, second.rules
        others = second.rules.player_counts(theories.players)
        seatings = [seats for seats in first.rules.seatings(theories.players) if len(seats) in others]
        self.lockstep = Lockstep(first, second, seatings)

    def glance(self, side: Side) -> Difference | None:
        """What `only` would find, if a few random games meet it. None proves nothing."""
        likely = Alignment(self._first, self._second, likely_links(self._first, self._second))
        own = self._both_ways(likely.first, likely.second, likely)[side == "second"]
        return self._played([own], lambda fork: side in fork.sides)

    def only(self, side: Side) -> Difference | Undecided | None:
        """An outcome that this side allows and the other does not."""
        own = self._both_ways(self._alignment.first, self._alignment.second)[side == "second"]
        return self._settle([own], lambda fork: side in fork.sides, side)

    def beyond(self, rules: Collection[str]) -> Difference | Undecided | None:
        """A difference that putting these rules back would not remove."""
        if set(self._alignment.changes) <= set(rules):
            return None
        comparisons = self._both_ways(self._alignment.first, self._alignment.undoing(rules))
        return self._play_or_settle(comparisons, lambda fork: not set(fork.rules) <= set(rules))

    def by(self, rule: str, side: Side) -> Difference | Undecided | None:
        """An outcome that this side has to itself because of one rule."""
        comparisons = self._both_ways(self._alignment.undoing([rule]), self._alignment.second)
        own = comparisons[side == "second"]
        return self._play_or_settle([own], lambda fork: side in fork.sides and rule in fork.rules)

    def are_twins(self, prover: Prover | None = None) -> bool:
        """Whether a quick proof shows them equal, as it often can after a small edit. False says nothing.

        With the first rule set's `prover`, lemmas are looked for that rule out where the proof fails.
        """
        one, other, theories = self._first, self._second, self._theories
        if (one.board, one.setup, one.fields.memory) != (other.board, other.setup, other.fields.memory):
            return False
        first, second = theories.of(one), theories.of(other)
        for _ in range(_LEMMAS):
            lemmas = prover.found_lemmas if prover else []
            found = first.terms.all(first.encoding.of_position(lemma.holds, first.state) for lemma in lemmas)
            reply = unlike(
                first, second, [*theories.known(first), *first.terms.conjuncts(found), *first.in_play]
            )
            if reply.status != "sat" or not prover:
                return reply.status == "unsat"
            position = decode(one, first.state, first.with_others_home(reply.model))
            if not (prover.allows(position) and prover.rules_out(position)):
                break
        return False

    def alike(self) -> bool:
        """Whether it is proved that every roll goes alike, from positions that both can reach."""
        comparisons = self._both_ways(self._alignment.first, self._alignment.second)
        return not any(any(comparison.unmatched()) for comparison in comparisons)

    @cached_property
    def _alignment(self) -> Alignment:
        """Counters are assumed equal together. Any that then drifts is dropped, and the rest retried."""
        links = likely_links(self._first, self._second)
        while True:
            alignment = Alignment(self._first, self._second, links)
            comparisons = self._both_ways(alignment.first, alignment.second, alignment) if links else ()
            together = list(links.values())
            kept = {
                theirs: ours
                for theirs, ours in links.items()
                if not any(any(comparison.drifts(ours, together)) for comparison in comparisons)
            }
            if kept == links:
                return alignment
            links = kept

    def _both_ways(
        self, one: RuleSet, other: RuleSet, alignment: Alignment | None = None
    ) -> tuple[Comparison, Comparison]:
        """Of two mixtures of the aligned rule sets, in positions that both of those can reach."""
        theories, aligned = self._theories, alignment or self._alignment

        def facts() -> list[Value]:
            first, second = theories.of(aligned.first), theories.of(aligned.second)
            also = second.seating if self._lean else theories.known(second)
            return list(dict.fromkeys([*theories.known(first), *also, *first.in_play, *second.in_play]))

        a, b = theories.of(one), theories.of(other)
        return Comparison(a, b, facts), Comparison(b, a, facts)

    def _played(self, comparisons: Sequence[Comparison], wanted: Wanted) -> Difference | None:
        """A few random games cost less than proving the invariants, and more than a proof that needs none."""
        if all(comparison.is_plain() for comparison in comparisons):
            return None
        found = self.lockstep.wander(wanted, self._seed, _FEW_OUTCOMES)
        return found and self._shortened(found, wanted)

    def _play_or_settle(
        self, comparisons: Sequence[Comparison], wanted: Wanted
    ) -> Difference | Undecided | None:
        return self._played(comparisons, wanted) or self._settle(comparisons, wanted, None)

    def _settle(
        self, comparisons: Sequence[Comparison], wanted: Wanted, side: Side | None
    ) -> Difference | Undecided | None:
        lockstep, doubt, found = self.lockstep, None, None
        targets, forking = list[Pair](), list[Pair]()
        for gap in islice(chain.from_iterable(comparison.unmatched() for comparison in comparisons), _GAPS):
            doubt = doubt or Undecided(side, "the solver gave up")
            for target, roll in self._targets(gap, wanted, side):
                if not targets:
                    machine = lockstep.games[side == "second"].machine
                    doubt = Undecided(side, _UNREACHED, machine.unpack(target[side == "second"][0]), roll)
                if target not in targets:
                    targets.append(target)
                    if any(map(wanted, lockstep.forks(target))):
                        forking.append(target)
                        found = lockstep.steer(target, wanted, WIDTHS[0])
                    elif len(targets) - len(forking) <= _VARIETIES:
                        # The solver sees single moves, so a fork may yet lie on the way to its position.
                        found = lockstep.steer(target, wanted, WIDTHS[0], _FEW_OUTCOMES)
                    if found:
                        return found
            if self._visiting and (pairs := lockstep.every_pair):
                self.visited = True
                return lockstep.first_among(pairs, wanted)
        if doubt is None:
            return None
        wider = (lockstep.steer(target, wanted, WIDTHS[-1]) for target in forking[:_VARIETIES])
        found = next(filter(None, wider), None) or lockstep.wander(wanted, self._seed)
        return self._shortened(found, wanted) if found else doubt

    def _shortened(self, found: Difference, wanted: Wanted) -> Difference:
        lockstep = self.lockstep
        end = lockstep.pair(found.trace.end, found.second_trace.end)
        again = (
            lockstep.steer(target, wanted, WIDTHS[0], _FEW_OUTCOMES)
            for target in (lockstep.simplified(end, wanted), end)
        )
        return min([found, *filter(None, again)], key=lambda difference: len(difference.trace.rolls))

    def _targets(self, gap: Gap, wanted: Wanted, side: Side | None) -> Iterator[tuple[Pair, Draw]]:
        """Positions to head for, each with its roll, the plainest first."""
        if gap.witness is None:
            return
        lockstep, alignment, roll = self.lockstep, self._alignment, gap.witness.roll
        rough = lockstep.pair(*alignment.split(gap.witness.position))
        # The solver compares move by move and peg by peg, so it can see a gap where whole rolls have none.
        exact = len(alignment.first.fields.of_pegs) == 1
        if (
            exact
            and side
            and not any(fork.roll == roll and side in fork.sides for fork in lockstep.forks(rough))
        ):
            raise InternalError(
                f"comparing {self._first.name} with {self._second.name}, the engine and the solver "
                f"disagree about a {roll} at '{gap.witness.position}'"
            )
        for variety in range(_VARIETIES if gap.is_small else 0):
            if witness := self._theories.of(alignment.first).witness(gap.formulas, variety=variety):
                yield lockstep.pair(*alignment.split(witness.position)), witness.roll
        yield lockstep.simplified(rough, lambda fork: fork.roll == roll and wanted(fork)), roll
