"""Games that lead to the rolls on which a counter decides something. No `set` can give a counter a value.

For "a 3 that bumps pops again, twice a turn at most", they have a third such 3 in one turn. They also have it
after each kind of roll that keeps the turn, such as a 6, since an engine may lose count on any of them.

The search is Go-Explore: states are filed by their counters and the roll that made them, and each file takes
its turn to have a state played on from. So a rare value gets as much of the effort as a common one.
"""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from pegproof import limits
from pegproof.engine.game import Game
from pegproof.engine.machine import State
from pegproof.model.chance import Draw
from pegproof.model.position import Position
from pegproof.model.rules import Counter
from pegproof.search.routing import Route

# The search starts from so many games of so many rolls, and looks at so many moves in all.
_GAMES, _GAME_ROLLS, _MOVES = 4, 80, 40_000
_ROLLS = 6  # how many are tried at one position


class CounterTrial(NamedTuple):
    """From the opening, `lead` gets to the beginning of a turn. In that turn, `roll` comes after `rolls`."""

    opening: Position
    lead: Route
    rolls: Route
    roll: Draw


@dataclass(frozen=True, eq=False)
class _Node:
    """`this_turn` has the kind of each roll that the roller has made in this turn."""

    state: State
    came_from: tuple[_Node, Draw] | None = None
    this_turn: tuple[Hashable, ...] = ()


def counter_trials(game: Game, opening: Position, seed: int) -> list[CounterTrial]:
    """First comes one for each way in which a counter decides, and then those after other kinds of roll."""
    counters = [counter for counter in game.rules.counters if counter.field.lasts != "roll"]
    return _Search(game, opening, counters, random.Random(seed)).trials() if counters else []


class _Search:
    def __init__(self, game: Game, opening: Position, counters: list[Counter], chance: random.Random) -> None:
        self._machine, self._board, self._chance = game.machine, game.rules.board, chance
        self._opening, self._counters = opening, counters
        self._cells = {cell.label: cell for cell in game.rules.fields.cells}
        self._beyond_turn = any(counter.field.lasts == "game" for counter in counters)
        self._files = defaultdict[Hashable, list[_Node]](list)
        self._filed = set[State]()
        self._spent = 0

    def trials(self) -> list[CounterTrial]:
        for _ in range(_GAMES):
            for node in islice(self._crowding_game(), _GAME_ROLLS):
                self._file(node)
        first: dict[Hashable, tuple[_Node, Draw]] = {}
        after: dict[Hashable, tuple[_Node, Draw]] = {}
        for node in self._taking_turns():
            for roll, decision in self._decisions(self._machine.unpack(node.state)):
                first.setdefault(decision, (node, roll))
                for earlier in node.this_turn:
                    after.setdefault((earlier, decision), (node, roll))
            for following in self._following(node):
                if following.this_turn or self._beyond_turn:
                    self._file(following)
        return [self._trial(*found) for found in dict.fromkeys([*first.values(), *after.values()])]

    def _crowding_game(self) -> Iterator[_Node]:
        """Much can happen in one turn where many pegs are on the track."""
        node, track = _Node(self._machine.pack(self._opening)), self._board.track_places

        def crowd(option: _Node) -> float:
            out = sum(place in track for own in self._machine.pegs(option.state) for place in own)
            return out + 1.5 * self._chance.random()

        while options := list(self._following(node)):
            yield (node := max(options, key=crowd))

    def _file(self, node: _Node) -> None:
        if node.state not in self._filed:
            self._filed.add(node.state)
            self._files[self._values(self._machine.unpack(node.state)), node.this_turn[-1:]].append(node)

    def _taking_turns(self) -> Iterator[_Node]:
        self._spent = 0
        while files := [nodes for nodes in self._files.values() if nodes]:
            for nodes in files:
                if self._spent > _MOVES:
                    return
                yield nodes.pop(self._chance.randrange(len(nodes)))

    def _following(self, node: _Node) -> Iterator[_Node]:
        """After whole rolls that do not end the game."""
        machine = self._machine
        values = self._values(machine.unpack(node.state))
        for roll in self._some_rolls():
            moves = list(self._moves(node.state, roll).items())
            for state, rules in self._chance.sample(moves, 1) if machine.rules.numbers else moves:
                end = self._played_out(state, roll)
                if end is not None and machine.turn(end) == machine.turn(node.state):
                    yield _Node(end, (node, roll), (*node.this_turn, (values, roll, rules)))
                elif end is not None and machine.turn(end) is not None:
                    yield _Node(end, (node, roll))

    def _some_rolls(self) -> list[Draw]:
        return self._chance.sample(self._board.rolls, min(_ROLLS, len(self._board.rolls)))

    def _played_out(self, state: State, roll: Draw) -> State | None:
        """By random moves, since a crowded board has too many ways of playing a roll of several."""
        for _ in range(limits.MOVES_IN_ROLL):
            if not self._machine.is_pending(state):
                return state
            state = self._chance.choice(list(self._moves(state, roll)))
        return None

    def _moves(self, state: State, roll: Draw) -> dict[State, tuple[str, ...]]:
        """The state after each, with the rules behind it."""
        rows = self._machine.roll(state, roll)
        self._spent += len(rows)
        return {self._machine.state(row): self._machine.story(row)[1] for row in rows}

    def _values(self, position: Position) -> frozenset[tuple[str, bool, int]]:
        """Each counter that has left its start: its name, whether it is another player's, and its value."""
        cells = ((self._cells[label], value) for label, value in position.counters)
        return frozenset((cell.field.name, cell.colour not in (None, position.turn), n) for cell, n in cells)

    def _decisions(self, position: Position) -> Iterator[tuple[Draw, Hashable]]:
        """Rolls that would go otherwise with a counter at an end of its range, and the rules concerned."""
        values = self._values(position)
        others = [
            (counter.name, self._machine.pack(other))
            for counter in (self._counters if values else ())
            for value in dict.fromkeys((counter.start, counter.low, counter.high))
            if (other := self._with_value(position, counter, value)) != position
        ]
        for roll in self._some_rolls() if others else ():
            real = self._first_moves(self._machine.pack(position), roll)
            for name, state in others:
                imagined = self._first_moves(state, roll)
                if differing := real.keys() ^ imagined.keys():
                    rules = frozenset((move in real, (real | imagined)[move]) for move in differing)
                    yield roll, (frozenset(value for value in values if value[0] == name), roll, rules)

    def _with_value(self, position: Position, counter: Counter, value: int) -> Position:
        labels = [
            label
            for label, cell in self._cells.items()
            if cell.field.name == counter.name and cell.colour in (None, *position.colours)
        ]
        kept = [pair for pair in position.counters if pair[0] not in labels]
        changed = [(label, value) for label in labels if value != counter.start]
        return replace(position, counters=tuple(sorted(kept + changed)))

    def _first_moves(self, state: State, roll: Draw) -> dict[Hashable, tuple[str, ...]]:
        """What a player sees after each, with the rules behind it."""
        return {self._machine.seen(after): rules for after, rules in self._moves(state, roll).items()}

    def _trial(self, node: _Node, roll: Draw) -> CounterTrial:
        in_turn, route = len(node.this_turn), list[tuple[Draw, Position]]()
        while node.came_from:
            route.insert(0, (node.came_from[1], self._machine.unpack(node.state)))
            node = node.came_from[0]
        turn = len(route) - in_turn
        return CounterTrial(self._opening, tuple(route[:turn]), tuple(route[turn:]), roll)
