"""Property-based testing of the invariants with Hypothesis. The solver takes no part.

Goes in: a game and a seed. Comes out: evidence on each invariant, from whole games and from late positions.
For example, a failure at a generated position is shrunk, and counts only once a game is steered there.
"""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, replace

import hypothesis
import platformdirs
from hypothesis import strategies as st
from hypothesis.configuration import set_hypothesis_home_dir

from pegproof.checking import strategies
from pegproof.checking.results import Evidence, Reach, Unbroken, to_check
from pegproof.engine.game import Game
from pegproof.engine.machine import State
from pegproof.model.board import HOME
from pegproof.model.chance import Draw
from pegproof.model.expressions import negation
from pegproof.model.position import Position
from pegproof.model.rules import Invariant
from pegproof.search.goals import Rolls, condition_goal, replayed, showing
from pegproof.search.samples import redealt
from pegproof.search.steering import WIDTHS, steer
from pegproof.workers import Pause, Progress

_GAMES, _GAME_ROLLS = 16, 500
_LATE_POSITIONS, _LATE_ROLLS = 100, 8
# Shrinking stops after this many rolls of further play; steering then shortens the game anyway.
_SHRINKING_ROLLS = 3000


@dataclass(frozen=True)
class _Failure:
    start: State
    rolls: Rolls


class _Broken(Exception):
    """Tells Hypothesis to shrink."""


def check_by_property(
    game: Game, players: int | None, seed: int, after_games: Unbroken | None = None
) -> Iterator[Evidence | Reach | Progress | Pause]:
    """It pauses after the whole games, so that a proof which waits for a core can start."""
    # Hypothesis keeps an index of the loaded modules' constants, by default in the current folder.
    set_hypothesis_home_dir(platformdirs.user_cache_path("pegproof", appauthor=False) / "hypothesis")
    tester = _Tester(game, seed, after_games or Unbroken(tuple(to_check(game.rules)), Reach(0, 0, 0, 0)))
    if after_games is None:
        yield Progress("property tests: whole games")
        whole = tester.explore(strategies.openings(game, players), _GAMES, _GAME_ROLLS, late=False)
        yield from (_evidence(game, invariant, failure) for invariant, failure in whole)
        yield Pause(Unbroken(tuple(tester.unbroken), tester.reach))
        return
    yield Progress("property tests: late positions")
    late = tester.explore(strategies.positions(game, players), _LATE_POSITIONS, _LATE_ROLLS, late=True)
    yield from (_evidence(game, invariant, failure) for invariant, failure in late)
    yield from (Evidence(invariant.id, "tested") for invariant in tester.unbroken)
    yield tester.reach


class _Tester:
    def __init__(self, game: Game, seed: int, so_far: Unbroken) -> None:
        self._machine, self._seed, self.unbroken = game.machine, seed, list(so_far.invariants)
        self._tests = {invariant.id: game.machine.predicate(invariant.holds) for invariant in self.unbroken}
        self.started = {False: so_far.reach.games, True: so_far.reach.late_positions}
        self.rolls, self.won = so_far.reach.rolls, so_far.reach.games_won
        self._sound: set[State] = set()  # Hypothesis varies its examples, so many begin alike

    @property
    def reach(self) -> Reach:
        return Reach(self.started[False], self.started[True], self.rolls, self.won)

    def explore(
        self, starts: st.SearchStrategy[Position], examples: int, longest: int, *, late: bool
    ) -> Iterator[tuple[Invariant, _Failure]]:
        """Each invariant that fails, shrunk. The search begins again without it, until none does."""
        while found := self._search(starts, examples, longest, late):
            self.unbroken.remove(found[0])
            yield found

    def _search(
        self, starts: st.SearchStrategy[Position], examples: int, longest: int, late: bool
    ) -> tuple[Invariant, _Failure] | None:
        failures: dict[tuple[Position, bytes], tuple[Invariant, _Failure]] = {}
        first_failed_at = 0

        @hypothesis.seed(self._seed)
        @hypothesis.settings(
            max_examples=examples,
            database=None,
            deadline=None,
            derandomize=False,
            phases=(hypothesis.Phase.generate, hypothesis.Phase.shrink),
            suppress_health_check=list(hypothesis.HealthCheck),
            verbosity=hypothesis.Verbosity.quiet,
        )
        @hypothesis.given(starts, strategies.scripts(longest))
        def keeps_invariants(start: Position, script: bytes) -> None:
            nonlocal first_failed_at
            if (start, script) not in failures:
                if failures and self.rolls - first_failed_at > _SHRINKING_ROLLS:
                    return
                wanted = [invariant for invariant, _ in failures.values()][:1] or self.unbroken
                self.started[late] += 1
                if not (found := self._play(self._machine.pack(start), script, wanted, late)):
                    return
                first_failed_at = first_failed_at if failures else self.rolls
                failures[start, script] = found
            raise _Broken

        with contextlib.suppress(_Broken):
            keeps_invariants()
        return min(failures.values(), key=lambda found: len(found[1].rolls), default=None)

    def _play(
        self, start: State, script: bytes, wanted: list[Invariant], late: bool
    ) -> tuple[Invariant, _Failure] | None:
        machine = self._machine
        of_rolls, of_positions = (
            [(invariant, self._tests[invariant.id]) for invariant in wanted if invariant.scope == scope]
            for scope in ("roll", "position")
        )

        def broken_in(state: State) -> Invariant | None:
            if state in self._sound:
                return None
            machine.load(state)
            broken = next((invariant for invariant, holds in of_positions if not holds(0)), None)
            if broken is None and wanted is self.unbroken:
                self._sound.add(state)
            return broken

        def broken_by(rows: list[int]) -> tuple[Invariant, State] | None:
            return next(
                (
                    (invariant, machine.state(row))
                    for row in rows
                    for invariant, holds in of_rolls
                    if not holds(row)
                ),
                None,
            )

        if invariant := broken_in(start):
            return invariant, _Failure(start, ())
        for roll in machine.rules.board.rolls if late else ():
            self.rolls += 1
            if found := broken_by(machine.roll(start, roll)):
                return found[0], _Failure(start, ((roll, found[1]),))
        played: list[tuple[Draw, State]] = []
        for roll, rows, state in strategies.follow(machine, start, script):
            self.rolls += 1
            if found := broken_by(rows):
                return found[0], _Failure(start, (*played, (roll, found[1])))
            played.append((roll, state))
            if invariant := broken_in(state):
                return invariant, _Failure(start, tuple(played))
            self.won += not late and machine.turn(state) is None
        return None


def _evidence(game: Game, invariant: Invariant, failure: _Failure) -> Evidence:
    """A failure is a violation only with a game from the opening, which a late position lacks."""
    broken, unpack = negation(invariant.holds), game.machine.unpack
    states = [failure.start, *(state for _, state in failure.rolls)]
    target = unpack(states[-2] if invariant.scope == "roll" else states[-1])
    start = unpack(failure.start)
    traces = (
        [replayed(game, failure.start, failure.rolls)]
        if start == game.opening(start.colours, start.turn)
        else []
    )
    goal = condition_goal(game.machine, broken, invariant.scope)
    traces += filter(None, [steer(game, target, goal) or steer(game, start, goal)])
    # Shrinking seldom gets rid of the pegs that play no part, so try also with the roller's foremost alone.
    home = (HOME,) * game.rules.board.pegs
    alone = tuple((c, (*home[1:], at[-1]) if c == target.turn else home) for c, at in target.pegs)
    traces += filter(None, [steer(game, replace(target, pegs=alone), goal, widths=WIDTHS[:1])])
    shortest = min(traces, key=lambda trace: len(trace.rolls), default=None)
    if shortest:
        shortest = redealt(game, shortest, lambda machine: condition_goal(machine, broken, invariant.scope))
    if shortest is None:
        reason = "it fails from a generated position, but no game was found that reaches it"
        return Evidence(invariant.id, "unknown", reason=reason, position=target)
    return Evidence(invariant.id, "violated", showing(game, shortest, broken, invariant.scope))
