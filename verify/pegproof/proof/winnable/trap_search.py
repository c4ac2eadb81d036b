"""Refuting `winnable`: finding a real game into a trap, and a short one if possible.

Goes in: nothing but the rules, or a position at which a proof failed. Comes out: a trap with a game into it,
or None. For example, a random walk is cut off with no winner, its last state is shown to lie in a trap, and
beam search then finds a shorter way in.
"""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle, islice, product

from pegproof.engine.machine import State
from pegproof.engine.rolls import whole_successors
from pegproof.errors import InternalError
from pegproof.model.chance import Draw
from pegproof.model.position import Position, Trace
from pegproof.proof.prover import Prover
from pegproof.proof.winnable.traps import Trap, trap_or_win
from pegproof.search.blame import rules_behind_trap
from pegproof.search.goals import Rolls, replayed
from pegproof.search.steering import beam_search, steer
from pegproof.search.walks import wander
from pegproof.search.wins import BRIEF
from pegproof.solver.state import encode

# In moves: all the random games together, and the longest of them.
_PLAYED, _LONGEST_GAME = 16_000, 2_000
_GAMES, _DOUBTS, _WIDTH = 60, 2, 150


class TrapSearch:
    """`won_from` are the positions from which a win was found, and `doubts` those from which none was.

    `unreached` are the solver's positions from which none was, and to which no game was found either.
    """

    def __init__(self, prover: Prover, seed: int) -> None:
        self._prover, self._game, self._machine = prover, prover.game, prover.game.machine
        self._chance = random.Random(seed)
        self.won_from: set[State] = set()
        self.doubts: list[Position] = []
        self.unreached: list[Position] = []

    def in_games(self) -> tuple[Trap, Trace] | None:
        """Play at random, in every seating. A game that is won shows that all its positions could be."""
        machine, board, played = self._machine, self._game.rules.board, 0
        openings = self._prover.samples.openings
        for start, spiteful in islice(cycle(product(openings, (False, True))), max(_GAMES, len(openings))):
            longest = min(2 * len(machine.unpack(start).colours) * board.pegs * board.last, _LONGEST_GAME)
            moves = self._whole_rolls(wander(machine, start, self._chance, spiteful=spiteful), longest)
            end = moves[-1][1]
            found = trap_or_win(machine, self._prover.induction, end)
            if isinstance(found, Trap):
                found = found if found.proof else self._earlier(found, [state for _, state in moves])
                return found, self._shortened(found, self._entering(found, start, moves))
            if found:
                self.won_from.update(state for _, state in moves if not machine.is_pending(state))
            else:
                self.doubts.append(machine.unpack(end))
            played += len(moves) * (max(len(board.rolls) // 2, 1) if spiteful else 1)
            if len(self.doubts) == _DOUBTS or played > _PLAYED:
                break
        return None

    def after(self, trace: Trace | None) -> tuple[Trap, Trace] | None:
        """If a game that was found for another purpose ends in a trap."""
        if trace is None:
            return None
        found = trap_or_win(self._machine, self._prover.induction, self._machine.pack(trace.end))
        self.doubts += [] if found else [trace.end]
        return (found, trace) if isinstance(found, Trap) else None

    def towards(self, position: Position) -> tuple[Trap, Trace] | None:
        """If a position that the solver offers is in a trap, look for a game there."""
        machine, state = self._machine, self._machine.pack(position)
        found = trap_or_win(machine, self._prover.induction, state)
        if isinstance(found, Trap) and (trace := self._steered(found, position)):
            return found, self._shortened(found, trace)
        self.unreached += [] if found is True else [position]
        return None

    def culprits(self, trace: Trace) -> tuple[str, ...]:
        at_work = self._at_work(trace.end) | set(trace.rolls[-1].outcome.rules if trace.rolls else ())
        return rules_behind_trap(self._game.rules, trace.end, at_work)

    def _earlier(self, frozen: Trap, states: list[State]) -> Trap:
        """A game that ends up in a small trap was often lost long before, for a reason that says more."""
        length = next(n for n, state in enumerate(states) if frozen.contains(state))
        found = (trap_or_win(self._machine, self._prover.induction, states[length * n // 4]) for n in (2, 3))
        return next((trap for trap in found if isinstance(trap, Trap)), frozen)

    def _at_work(self, position: Position) -> set[str]:
        machine, start, names = self._machine, self._machine.pack(position), set[str]()
        for state in dict.fromkeys(
            [start, *(s for _, s in islice(wander(machine, start, self._chance), BRIEF))]
        ):
            for roll in machine.rolls(state):
                names.update(name for row in machine.roll(state, roll) for name in machine.story(row)[1])
                names.update(name for _, name in machine.vetoed())
        return names

    def _whole_rolls(self, moves: Iterator[tuple[Draw, State]], count: int) -> list[tuple[Draw, State]]:
        found = list(islice(moves, count))
        roll, state = found[-1]
        if self._machine.is_pending(state):
            found.append((roll, whole_successors(self._machine, state, roll)[0]))
        return found

    def enters(self, trap: Trap, state: State) -> Rolls | None:
        return () if not self._machine.is_pending(state) and trap.contains(state) else None

    def _entering(self, trap: Trap, start: State, moves: Sequence[tuple[Draw, State]]) -> Trace:
        """The game as far as the first roll that ends in the trap."""
        states = [start, *(state for _, state in moves)]
        length = next(n for n, state in enumerate(states) if self.enters(trap, state) is not None)
        return replayed(self._game, start, tuple(moves[:length]))

    def _steered(self, trap: Trap, target: Position) -> Trace | None:
        return steer(self._game, target, lambda state: self.enters(trap, state)) or self._by_bounds(
            trap, target
        )

    def _by_bounds(self, trap: Trap, like: Position) -> Trace | None:
        """A search that heads for the trap's bounds, and for no position in particular."""
        machine, rules = self._machine, self._game.rules

        def shortfall(state: State) -> float:
            known = encode(rules, machine.unpack(state))
            gaps = ((b, b.number - b.gauge.reading(b.gauge.own(known))) for b in trap.bounds)
            return sum(max(0, -gap if bound.upper else gap) for bound, gap in gaps) + noise[state]

        noise: dict[State, float] = defaultdict(lambda: self._chance.random() / 2)
        starts = [machine.pack(self._game.opening(like.colours, first)) for first in like.colours]
        if trap.bounds and (
            found := beam_search(starts, machine.following, shortfall, lambda s: self.enters(trap, s), _WIDTH)
        ):
            return replayed(self._game, found[0], tuple(found[1]))
        return None

    def _shortened(self, trap: Trap, trace: Trace) -> Trace:
        others = (
            steer(self._game, trace.end, lambda s: self.enters(trap, s)),
            self._by_bounds(trap, trace.end),
        )
        best = min(filter(None, (trace, *others)), key=lambda game: len(game.rolls))
        if not trap.contains(self._machine.pack(best.end)):
            raise InternalError(
                f"under {self._game.name} a game that was to end in a trap ends at '{best.end}'"
            )
        return best
