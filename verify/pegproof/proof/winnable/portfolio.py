"""Can every game still be won? Proved by a rank, refuted by a game into a trap, or undecided."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from pegproof.engine.machine import Machine
from pegproof.language.ranks import ranks_to_try
from pegproof.model.expressions import looks_ahead, negation
from pegproof.model.position import Position, Trace
from pegproof.model.rules import Invariant, Rank, RuleSet
from pegproof.proof.endless import RollsEnd, decide_rolls_end
from pegproof.proof.prover import Prover
from pegproof.proof.winnable.model_checking import by_visiting_every_position
from pegproof.proof.winnable.rank_proof import Allowance, RankProver
from pegproof.proof.winnable.results import Winnable
from pegproof.proof.winnable.trap_search import TrapSearch
from pegproof.proof.winnable.traps import NO_DRAW, Trap
from pegproof.search.goals import Goal
from pegproof.search.samples import redealt
from pegproof.solver.backend import QUICK
from pegproof.solver.plans import Plans
from pegproof.solver.theory import Obligation

_BRIEFLY, _PATIENTLY = Allowance(20 * QUICK, 4), Allowance(40 * QUICK, 4)
_AT_LENGTH, _PLAINLY = Allowance(6 * QUICK, 16, whole=True), Allowance(2 * QUICK, 4, plain=True)
_AT_LAST = Allowance(60 * QUICK, 4)
_FRESH_STARTS, _SEATINGS = 3, 3
_NO_RANK = "no rank was shown to work (one of your own may, under `ranks`)"


@dataclass(frozen=True)
class WinnableProof:
    """`obligations` are the solver's part in the verdict, beyond what the rule set's invariants need."""

    winnable: Winnable
    obligations: tuple[Obligation, ...] = ()


def decide(prover: Prover, seed: int = 0, rolls_end: RollsEnd | None = None) -> WinnableProof:
    """The effort is bounded, and the same on any machine."""
    rules = prover.game.rules
    if rules.winnable_waivers:
        return WinnableProof(Winnable("waived", " ".join(made.reason for made in rules.winnable_waivers)))
    rolls_end = rolls_end or decide_rolls_end(prover)
    if rolls_end.trace:
        return WinnableProof(Winnable("unknown", "a roll can go on for ever"))
    portfolio = _Portfolio(prover, seed)
    found = next(filter(None, portfolio.attempts()))
    if found.winnable.verdict == "proved":
        if gap := _gap_in_proof(prover, found.winnable, rolls_end):
            return WinnableProof(Winnable("unknown", gap))
        if rolls_end.visited or not all(prover.induction.attempt(c).proved for c in _ranges(rules)):
            # A rank is named only if the solver's obligations are the whole proof.
            found = portfolio.by_visiting() or found
        found = replace(found, obligations=(*found.obligations, *(rolls_end.proof or ())))
    return replace(found, winnable=replace(found.winnable, restated=rules.winnable_with_any_card))


def _ranges(rules: RuleSet) -> list[Invariant]:
    return [condition for condition in rules.conditions if condition.role == "range"]


def _gap_in_proof(prover: Prover, proved: Winnable, rolls_end: RollsEnd) -> str | None:
    """What a way to win takes for granted, if it has not been shown."""
    rules = prover.game.rules
    if rolls_end.proof is None:
        return "it is not proved that every roll ends"
    for condition in _ranges(rules):
        if not prover.proves(condition):
            visited = prover.by_visiting(negation(condition.holds), "position")
            if not visited or visited.trace:
                return f"the {condition.id} is not proved"
    if rules.winnable_as_dealt and proved.rank:
        return (
            "every game could still be won were any card free to come next, but that is not shown for "
            "the deck as it is dealt; to claim only the former, restate `winnable` with `any_card: true`"
        )
    return None


class _Portfolio:
    """Takes turns between trying to prove and trying to refute, with ever more effort."""

    def __init__(self, prover: Prover, seed: int) -> None:
        self._prover, self._traps, self._plans = prover, TrapSearch(prover, seed), Plans(prover.theory)
        self._never_drawn = prover.with_new_lemmas(lambda induction: induction.prove(NO_DRAW, "position"))
        self._rank_provers: dict[Rank, RankProver] = {}
        self._followed: set[Position] = set()

    def attempts(self) -> Iterator[WinnableProof | None]:
        """The likeliest and cheapest first. The last is never None."""
        prover, traps = self._prover, self._traps
        if prover.game.rules.winnable_as_dealt:
            yield self.by_visiting(on_any_board=True)
        ranks = ranks_to_try(prover.game.rules) if self._never_drawn.proved and self._plans.exact else []
        own = len(prover.game.rules.ranks)
        yield from (self._by_rank(rank, replace(_PATIENTLY, whole=True)) for rank in ranks[:own])
        yield from (self._by_rank(rank, _BRIEFLY) for rank in ranks[own : own + 1])
        yield self._trapped(traps.in_games())
        # An invariant that asks what could be played is likely to break where a game is stuck.
        ahead = (c for c in prover.game.rules.invariants if c.scope == "position" and looks_ahead(c.holds))
        yield from (self._trapped(traps.after(prover.breaks(invariant).trace)) for invariant in ahead)
        yield from (self._by_rank(rank, _BRIEFLY) for rank in ranks[own + 1 : own + 2])
        yield self.by_visiting()
        yield from self._patiently(ranks[own : own + 2])
        yield from (self._by_rank(rank, _BRIEFLY) for rank in ranks[own + 2 : own + 3])
        yield from self._patiently(ranks[own + 2 : own + 3])
        yield from (self._by_rank(rank, _BRIEFLY) for rank in ranks[own + 3 :])
        yield from self._following_doubts()
        yield from (proof for rank in ranks for proof in self._with_new_lemmas(rank))
        yield from (self._by_rank(rank, _AT_LENGTH) for rank in ranks)
        yield from self._following_doubts()
        draw = None if self._never_drawn.proved else prover.occurs(negation(NO_DRAW), "position")
        yield self._trapped(traps.after(draw.trace if draw else None))
        yield self.by_visiting(on_any_board=True)
        yield from self._patiently(ranks[own : own + 2], _AT_LAST)
        yield from self._following_doubts()
        yield WinnableProof(self._undecided(draw.position if draw else None))

    def by_visiting(self, *, on_any_board: bool = False) -> WinnableProof | None:
        as_dealt = self._prover.game.rules.winnable_as_dealt
        graph = self._prover.graph(as_dealt=as_dealt, on_any_board=on_any_board)
        return WinnableProof(by_visiting_every_position(graph)) if graph else None

    def _with_new_lemmas(self, rank: Rank) -> Iterator[WinnableProof | None]:
        """Begins again with a rank, for as long as lemmas show that no game reaches where it fails."""
        for _ in range(_FRESH_STARTS):
            doubt = self._rank_provers[rank].doubt
            if doubt is None or not self._prover.rules_out(doubt):
                return
            del self._rank_provers[rank]
            yield self._by_rank(rank, _BRIEFLY)

    def _patiently(
        self, ranks: list[Rank], allowance: Allowance = _PATIENTLY
    ) -> Iterator[WinnableProof | None]:
        """Tries again the ranks that ran out of effort with no position against them."""
        return (self._by_rank(rank, allowance) for rank in ranks if not self._rank_provers[rank].doubt)

    def _following_doubts(self) -> Iterator[WinnableProof | None]:
        """Where a rank fails, there may be a trap that random games are unlikely to fall into."""
        for rank, rank_prover in self._rank_provers.items():
            if (first := rank_prover.doubt) and first not in self._followed:
                yield self._by_rank(rank, _PLAINLY)
                # The plainer position is easier to reach, but may lack what makes the first a trap.
                for doubt in (rank_prover.doubt, first, *self._all_alike(first)):
                    if doubt not in self._followed and self._prover.allows(doubt):
                        self._followed.add(doubt)
                        yield self._trapped(self._traps.towards(doubt))

    def _all_alike(self, position: Position) -> Iterator[Position]:
        """Where the player to move is stuck, a whole game may be once the others stand as they do."""
        game, mover = self._prover.game, position.turn or position.colours[0]
        fewest = min(game.rules.player_counts(self._prover.theory.players))
        for seats in islice((seats for seats in game.rules.seatings(fewest) if mover in seats), _SEATINGS):
            yield replace(game.opening(seats, mover), pegs=tuple((c, position.places(mover)) for c in seats))

    def _by_rank(self, rank: Rank, allowance: Allowance) -> WinnableProof | None:
        if rank not in self._rank_provers:
            self._rank_provers[rank] = RankProver(self._prover, self._plans, rank)
        others = (other.doubt for name, other in self._rank_provers.items() if name != rank)
        doubts = [doubt for doubt in dict.fromkeys(others) if doubt and self._prover.allows(doubt)]
        proof = self._rank_provers[rank].prove(allowance, () if allowance.plain else doubts)
        if proof is None:
            return None
        winnable = Winnable("proved", rank.says, rank.id, proof.ends)
        return WinnableProof(winnable, (*proof.obligations, *self._never_drawn.obligations))

    def _trapped(self, found: tuple[Trap, Trace] | None) -> WinnableProof | None:
        if found is None:
            return None
        trap, game = found[0], self._prover.game

        def entering(machine: Machine) -> Goal:
            """A trap is closed whatever card comes, so it does not matter what is left of the deck."""
            return lambda state: self._traps.enters(trap, game.machine.pack(machine.unpack(state)))

        trace = redealt(game, found[1], entering) or (found[1] if game.rules.winnable_with_any_card else None)
        if trace is None:
            self._traps.unreached.append(found[1].end)
            return None
        culprits = self._traps.culprits(trace)
        return WinnableProof(
            Winnable("violated", trace=trace, stuck=trap.stuck, culprits=culprits), trap.proof
        )

    def _undecided(self, drawn: Position | None) -> Winnable:
        traps = self._traps
        if traps.doubts:
            reason = (
                "a game reaches a position from which no win was found, though it was not shown to be a trap"
            )
            return Winnable("unknown", reason, position=traps.doubts[0])
        if doubt := next(iter(traps.unreached), drawn):
            reason = (
                "no win was found from a position that no game was found to reach; a lemma may rule it out"
            )
            return Winnable("unknown", reason, position=doubt)
        may_draw = not self._never_drawn.proved
        reason = "a game may be able to end without a winner" if may_draw else _NO_RANK
        doubt = next(
            (rank_prover.doubt for rank_prover in self._rank_provers.values() if rank_prover.doubt), None
        )
        return Winnable("tested", reason, positions=len(traps.won_from), position=doubt)
