"""Positions that real games reach, to try before any search."""

from __future__ import annotations

import random
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import count, islice

from pegproof.engine.game import Game
from pegproof.engine.machine import State
from pegproof.model.chance import Draw
from pegproof.model.position import Trace
from pegproof.search.goals import Goal, path_to, replayed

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
        self._came_from: dict[State, tuple[Draw, State] | None] = dict.fromkeys(self.openings)
        self.early = [*self.openings, *self._nearest()]
        self._played = LazyRolls(self._games())

    @property
    def played(self) -> Iterator[tuple[State, Draw]]:
        return iter(self._played)

    def find(self, goal: Goal, states: Iterable[State]) -> Trace | None:
        for state in states:
            if (last := goal(state)) is not None:
                start, rolls = path_to(state, self._came_from)
                return replayed(self._game, start, (*rolls, *last))
        return None

    def _nearest(self) -> list[State]:
        found: list[State] = []
        waiting = deque(self.openings[:1])
        while waiting and len(found) < _EARLY:
            state = waiting.popleft()
            for roll in self._game.machine.rolls(state):
                new = [s for s in self._game.machine.successors(state, roll) if s not in self._came_from]
                self._came_from |= dict.fromkeys(new, (roll, state))
                found += new
                waiting += new
        return found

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
        for _ in range(longest):
            roll = chance.choice(self._game.machine.rolls(state))
            yield state, roll
            if not (following := self._game.machine.successors(state, roll)):
                return
            after = chance.choice(following)
            self._came_from.setdefault(after, (roll, state))
            state = after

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
