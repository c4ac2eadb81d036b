"""Everything that the engine is put through: positions that it is set to, and whole games."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import cycle, islice, repeat

from pegproof.conformance.cases import Case
from pegproof.conformance.dice import CuriousDie
from pegproof.conformance.planning import SEARCH, SWEEPS, SweepName, TrialPlan
from pegproof.conformance.positions import Colours
from pegproof.conformance.referee import Referee
from pegproof.conformance.results import Symptom
from pegproof.conformance.routes import Routes
from pegproof.model.chance import Draw
from pegproof.model.position import Position
from pegproof.search.routing import Route

# An engine that turns down this many positions of a seating, and takes none, is asked for no more.
_REFUSALS = 5
_LONGEST_GAME, _CURIOUS_GAME, _CURIOUS_ENDING, _GLANCE = 2_000, 250, 40, 4
# By whether the engine can be set: rolls with the curious die, and the search for each kind of target.
_CURIOUS_ROLLS = {True: 1_500, False: 5_000}
_COUNTER_ROLLS = 20_000
_SEARCH = {True: SEARCH, False: 4_500}


class Trials:
    """Each stage is a generator that pauses after each position or game, so the caller may stop early."""

    def __init__(self, referee: Referee, plan: TrialPlan, routes: Routes, seed: int) -> None:
        self._referee, self._plan, self._routes = referee, plan, routes
        self._board = routes.board
        self._seatings = list(referee.openings)
        self._chance = random.Random(seed)
        self._die = CuriousDie(self._board, plan.reach(), self._chance)
        self._history: list[tuple[Draw, Position]] = []
        self._is_curious = True
        self._can_be_set: dict[Colours, bool] = {}

    def run(self, fair_rolls: int) -> Iterator[str]:
        """Yields what it is doing."""
        yield from ("openings" for _ in self._runs_of_one_number())
        yield from ("set positions" for _ in self._set_positions())
        yield from (
            "steered games" for _ in self._steered_games(settable=not self._referee.counts["refused"])
        )
        self._is_curious = False  # the die's work is done
        yield from ("games with fair dice" for _ in self._fair_games(fair_rolls))
        yield from ("counters" for _ in self._counter_trials())

    def _steered_games(self, *, settable: bool) -> Iterator[None]:
        """What the sweeps would have shown, an engine that refuses `set` is led to by play."""
        yield from self._curious_games(_CURIOUS_ROLLS[settable])
        yield from self._visits(self._plan.edges().targets, _SEARCH[settable], _GLANCE)
        if not settable:
            yield from self._visits(self._wins(), _SEARCH[settable], 0)
            yield from self._visits(self._untried("endings"), _SEARCH[settable], _CURIOUS_ENDING)
            yield from self._visits(self._untried("lone pegs", "meetings"), _SEARCH[settable], 0)

    def _runs_of_one_number(self) -> Iterator[None]:
        """Hidden state usually counts something, and here it shows in the fewest rolls."""
        for colours in self._some_seatings():
            for face in reversed(self._board.rolls):
                if self._open(colours):
                    self._play(3 * len(colours) + 2, repeat(face).__next__)
                yield

    def _set_positions(self) -> Iterator[None]:
        tried = set[Case]()
        for swept in map(self._plan.sweep, SWEEPS):
            yield from self._set_each([case for case in swept if case not in tried], ())
            tried.update(swept)
        edges = self._plan.edges().turned
        # Now and then, see that play can go on from there.
        played_on = set(edges[::4])
        yield from self._set_each(
            [case for case in edges if case in played_on or case not in tried], played_on
        )

    def _set_each(self, cases: Sequence[Case], played_on: Container[Case]) -> Iterator[None]:
        referee, can_be_set = self._referee, self._can_be_set
        by_seating: dict[Colours, list[Case]] = {colours: [] for colours in self._seatings}
        for case in cases:
            by_seating[case.position.colours].append(case)
        for colours, seated in by_seating.items():
            for number, case in enumerate(seated if can_be_set.get(colours, True) else ()):
                if referee.set(case.position):
                    can_be_set[colours], self._history = True, []
                    if case not in played_on:
                        referee.roll(case.roll)
                    elif self._roll(case.roll):
                        self._play(2, self._curious_roll)
                elif number >= _REFUSALS and colours not in can_be_set:
                    can_be_set[colours] = False
                    break
                yield

    def _curious_games(self, rolls: int) -> Iterator[None]:
        """Every other game has a full table, where pegs meet most."""
        seatings = (
            seating for pair in zip(cycle(self._seatings[-1:]), cycle(self._seatings)) for seating in pair
        )
        return self._games(seatings, rolls, _CURIOUS_GAME, self._curious_roll)

    def _fair_games(self, rolls: int) -> Iterator[None]:
        tickets = list(Counter(self._board.chance.weights).elements())
        return self._games(
            cycle(self._seatings[::-1]), rolls, _LONGEST_GAME, lambda: self._chance.choice(tickets)
        )

    def _games(
        self, seatings: Iterator[Colours], rolls: int, longest: int, die: Callable[[], Draw]
    ) -> Iterator[None]:
        while rolls > 0:
            rolls -= self._play(longest, die) if self._open(next(seatings)) else longest
            yield

    def _counter_trials(self) -> Iterator[None]:
        """`set` spares the game up to the turn, unless that has counters to raise or a fault to show."""
        referee, rolls, shown = self._referee, _COUNTER_ROLLS, set[Symptom]()

        def play(route: Route, last: Draw) -> None:
            self._history = []
            if all(self._roll(*step) for step in route):
                referee.roll(last)

        for trial in self._plan.counter_trials():
            if rolls < 0:
                return
            turn = trial.lead[-1][1] if trial.lead else trial.opening
            is_set = not referee.hidden_counters and referee.set(turn)
            if is_set:
                play(trial.rolls, trial.roll)
            symptoms = set(referee.last.symptoms if is_set and referee.last else ())
            if (not is_set or symptoms - shown) and referee.open_at(trial.opening):
                play(trial.lead + trial.rolls, trial.roll)
                rolls, shown = rolls - len(trial.lead), shown | symptoms
            rolls -= len(trial.rolls) + 1
            yield

    def _untried(self, *sweeps: SweepName) -> Iterator[Case]:
        cases = [case for name in sweeps for case in self._plan.sweep(name)]
        return (case for case in self._chance.sample(cases, len(cases)) if self._die.is_new(*case))

    def _wins(self) -> list[Case]:
        """For each colour and roll, one at a full table, where any colour could be named, and one more."""
        game, turns = self._referee.game, self._plan.sweep("turns")
        cases = self._chance.sample(turns, len(turns))
        wins = (case for case in cases if any(way.position.winners for way in game.ways(*case)))
        full = self._seatings[-1]
        kinds = {(case.position.turn, case.roll, case.position.colours == full): case for case in wins}
        return sorted(kinds.values(), key=lambda case: case.position.colours != full)

    def _visits(self, targets: Iterable[Case], search: int, rolls_there: int) -> Iterator[None]:
        """Play to each target, roll there, and look round."""
        known = self._plan.approaches()
        for case in targets:
            if search < 0:
                return
            target = case.position
            if target.colours in self._seatings and self._open(target.colours):
                start = self._referee.here
                route, searched = known.get((start, target)) or self._routes.approach(start, target)
                search -= searched
                if route is not None and all(self._roll(*step) for step in route) and self._roll(case.roll):
                    self._play(rolls_there, self._curious_roll)
            yield

    def _some_seatings(self) -> list[Colours]:
        return list(dict.fromkeys([*islice(self._seatings, 12), self._seatings[-1]]))

    def _open(self, colours: Colours) -> bool:
        self._history = []
        return self._referee.open(colours)

    def _curious_roll(self) -> Draw:
        return self._die.roll(self._referee.here, self._history)

    def _play(self, rolls: int, die: Callable[[], Draw]) -> int:
        """Play until the game ends, or the engine leaves the rules behind. Returns the number of rolls."""
        return next((number for number in range(1, rolls + 1) if not self._roll(die())), rolls)

    def _roll(self, roll: Draw, to: Position | None = None) -> bool:
        """Whether play can go on."""
        if self._is_curious:
            self._die.note(self._referee.here, roll, self._history)
        shared = [position for position in self._referee.roll(roll) if to in (None, position)]
        if not shared:
            return False
        position = self._chance.choice(shared)
        self._referee.choose(position)
        self._history.append((roll, position))
        return position.turn is not None
