"""Sample games: positions that real games reach, to try against a goal before any dearer search.

Goes in: a game and a seed. Comes out: states, with a game from the opening to each. For example,
"a peg is bumped" is met within the first random game, so the solver is never asked.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count, islice

from pegproof.engine.game import Game
from pegproof.engine.machine import Machine, State
from pegproof.model.chance import Draw
from pegproof.model.position import Trace
from pegproof.search.exhaustive import CameFrom, breadth_first, path_to
from pegproof.search.goals import Goal, replayed
from pegproof.search.steering import steer
from pegproof.search.walks import after_a_random_roll, random_walk

_EARLY, _GAMES, _LONGEST_GAME, _SPRINT_FINISH = 150, 7, 600, 16


class LazyRolls:
    """States, each with a roll there. They are played only as far as they are read, and only once."""

    def __init__(self, unplayed: Iterator[tuple[State, Draw]]) -> None:
        self._unplayed = unplayed
        self.so_far: list[tuple[State, Draw]] = []

    def __iter__(self) -> Iterator[tuple[State, Draw]]:
        for index in count():
            if index == len(self.so_far):
                self.so_far += islice(self._unplayed, 1)
            if index == len(self.so_far):
                return
            yield self.so_far[index]


class Samples:
    """`early` are the openings and what follows first, in order of depth. `played` come from whole games."""

    def __init__(self, game: Game, players: int | None, seed: int) -> None:
        self._game, self._seed = game, seed
        pack = game.machine.pack
        self.openings = [pack(game.opening(seats)) for seats in game.rules.seatings(players)]
        self._came_from: CameFrom[State] = dict.fromkeys(self.openings)
        self.early = [*self.openings, *self._nearest()]
        self.played = LazyRolls(self._games())

    def find(self, goal: Goal, states: Iterable[State]) -> Trace | None:
        for state in states:
            if (last := goal(state)) is not None:
                start, rolls = path_to(state, self._came_from)
                return replayed(self._game, start, (*rolls, *last))
        return None

    def _nearest(self) -> list[State]:
        def successors(state: State) -> list[tuple[Draw, State]]:
            enough = len(self._came_from) >= len(self.openings) + _EARLY
            return [] if enough else self._game.machine.following(state)

        return list(breadth_first(self.openings[:1], successors, self._came_from))[1:]

    def _games(self) -> Iterator[tuple[State, Draw]]:
        """On a long track no random game gets to Finish, so one starts from near the end of a sprint."""
        chance = random.Random(self._seed)
        yield from self._play(self.openings[-1], chance, _LONGEST_GAME // 2)
        sprint = list(self._sprint(self.openings[0]))
        yield from reversed(sprint)
        for state, _ in sprint[-_SPRINT_FINISH:][::4]:
            yield from self._play(state, chance, _SPRINT_FINISH * 2)
        for number in range(_GAMES):
            yield from self._play(self.openings[-(number % 2)], chance, _LONGEST_GAME)

    def _play(self, state: State, chance: random.Random, longest: int) -> Iterator[tuple[State, Draw]]:
        machine = self._game.machine
        walk = random_walk(state, partial(after_a_random_roll, machine, chance), chance)
        for roll, after in islice(walk, longest):
            yield state, roll
            self._came_from.setdefault(after, (roll, state))
            state = after
        if machine.turn(state) is None:
            yield state, machine.rolls(state)[0]

    def _sprint(self, state: State) -> Iterator[tuple[State, Draw]]:
        """A game with dice chosen so that the first player gets on as fast as can be, and no other."""
        machine, board = self._game.machine, self._game.rules.board
        first, stride = machine.turn(state) or 0, board.chance.highest

        def lead(option: tuple[Draw, State]) -> int:
            places = [sum(max(place, -stride) for place in pegs) for pegs in machine.pegs(option[1])]
            return 2 * places[first] - sum(places)

        seen = {state}
        for _ in range(board.pegs * (board.last + stride)):
            options = [(roll, after) for roll, after in machine.following(state) if after not in seen]
            roll, after = max(options, key=lead, default=(machine.rolls(state)[-1], state))
            yield state, roll
            if not options:
                return
            seen.add(after)
            self._came_from.setdefault(after, (roll, state))
            state = after


def can_be_dealt(game: Game, trace: Trace) -> bool:
    """Searches let any card come next, but a finding needs cards that the deck can deal. Dice always can."""
    chance = game.rules.board.chance
    return not chance.deck or chance.left_after(roll.roll for roll in trace.rolls) is not None


def redealt(game: Game, trace: Trace, goal_on: Callable[[Machine], Goal]) -> Trace | None:
    """The game itself if the deck can deal it. Otherwise one that meets the same goal, if one is found."""
    if can_be_dealt(game, trace):
        return trace
    dealt = game.as_dealt()
    goal, samples = goal_on(dealt.machine), Samples(dealt, len(trace.start.colours), seed=0)
    return (
        samples.find(goal, samples.early)
        or steer(dealt, trace.positions[-2], goal)
        or samples.find(goal, (state for state, _ in samples.played))
    )
