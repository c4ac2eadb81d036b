"""Games that lead to the rolls on which a counter decides something. No `set` can give a counter a value.

For "a 3 that bumps pops again, twice a turn at most", they have a third such 3 in one turn. They also have it
after each kind of roll that keeps the turn, such as a 6, since an engine may lose count on any of them.

The search is Go-Explore: states are filed by their counters and the roll that made them, and each file takes
its turn to have a state played on from. So a rare value gets as much of the effort as a common one.

A counter that outlasts the turn may be read long after the roll that updated it. So, as in Chow's W-method,
each kind of update that the search meets is followed by play to a roll that tells whether it was made.
"""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from pegproof import limits
from pegproof.conformance.counter_probe import CounterProbe, HeldCounter
from pegproof.engine.game import Game
from pegproof.engine.machine import State
from pegproof.model.chance import Draw
from pegproof.model.position import Position
from pegproof.model.rules import Counter
from pegproof.search.routing import Route

# The search starts from so many games of so many rolls, and looks at so many moves in all.
_GAMES, _QUIET_GAMES, _GAME_ROLLS, _MOVES = 4, 8, 80, 40_000
# An update is followed up to so many times for so many rolls, and so many moves are looked at for them all.
_TRIES, _FOLLOWED_ROLLS, _FOLLOWING_MOVES = 4, 50, 80_000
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
    position: Position
    came_from: tuple[_Node, Draw] | None = None
    rules: tuple[str, ...] = ()  # those behind the last roll
    depth: int = 0
    this_turn: tuple[Hashable, ...] = ()


class _Update(NamedTuple):
    """What a kind of roll does to a count, by whether its owner is the roller and whether their pegs move."""

    name: str
    before: tuple[int, ...]
    after: tuple[int, ...]
    roll: Draw
    rules: tuple[str, ...]
    is_rollers: bool
    is_moved: bool


def counter_trials(game: Game, opening: Position, seed: int) -> list[CounterTrial]:
    """First comes one for each way in which a counter decides, and then those after other kinds of roll."""
    counters = [counter for counter in game.rules.counters if counter.field.lasts != "roll"]
    return _Search(game, opening, counters, random.Random(seed)).trials() if counters else []


class _Search:
    def __init__(self, game: Game, opening: Position, counters: list[Counter], chance: random.Random) -> None:
        self._machine, self._board, self._chance = game.machine, game.rules.board, chance
        self._opening, self._probe = opening, CounterProbe(game)
        self._counts = [HeldCounter(counter) for counter in counters]
        self._lasting = [
            HeldCounter(counter, colour)
            for counter in counters
            if counter.field.lasts == "game"
            for colour in ((None,) if counter.field.of == "game" else opening.colours)
        ]
        self._files = defaultdict[Hashable, list[_Node]](list)
        self._filed = set[State]()
        self._updates: dict[_Update, tuple[_Node, HeldCounter]] = {}

    def trials(self) -> list[CounterTrial]:
        for liking in [self._crowd] * _GAMES + [self._quiet] * (_QUIET_GAMES if self._lasting else 0):
            for node in islice(self._game(liking), _GAME_ROLLS):
                self._file(node)
        first: dict[Hashable, tuple[_Node, Draw]] = {}
        after: dict[Hashable, tuple[_Node, Draw]] = {}
        for node in self._taking_turns():
            for roll, decision in self._decisions(node.position):
                first.setdefault(decision, (node, roll))
                for earlier in node.this_turn:
                    after.setdefault((earlier, decision), (node, roll))
            for following in self._following(node):
                if following.this_turn or self._lasting:
                    self._file(following)
                self._note_updates(following)
        found = [*first.values(), *after.values(), *self._after_updates()]
        return [self._trial(*each) for each in dict.fromkeys(found)]

    def _game(self, liking: Callable[[_Node], float]) -> Iterator[_Node]:
        node = _Node(self._machine.pack(self._opening), self._opening)
        while options := list(self._following(node)):
            for option in options:
                self._note_updates(option)
            yield (node := max(options, key=liking))

    def _crowd(self, node: _Node) -> float:
        """Much can happen in one turn where many pegs are on the track."""
        out = sum(
            place in self._board.track_places for own in self._machine.pegs(node.state) for place in own
        )
        return out + 1.5 * self._chance.random()

    def _quiet(self, node: _Node) -> float:
        """A count that changes only once must be kept at its start, to meet each way of changing it."""
        return self._chance.random() - len(node.position.counters)

    def _file(self, node: _Node) -> None:
        if node.state not in self._filed:
            self._filed.add(node.state)
            self._files[self._probe.values(node.position), node.this_turn[-1:]].append(node)

    def _taking_turns(self) -> Iterator[_Node]:
        self._probe.spent = 0
        while files := [nodes for nodes in self._files.values() if nodes]:
            for nodes in files:
                if self._probe.spent > _MOVES:
                    return
                yield nodes.pop(self._chance.randrange(len(nodes)))

    def _decisions(self, position: Position) -> Iterator[tuple[Draw, Hashable]]:
        if values := self._probe.values(position):
            for roll, count, rules in self._probe.decisions(position, self._counts, self._some_rolls()):
                own = frozenset(value for value in values if value[0] == count.counter.name)
                yield roll, (own, roll, rules)

    def _note_updates(self, node: _Node) -> None:
        """Those of its last roll. The shortest game to each kind is kept."""
        assert node.came_from
        before, roll, after = node.came_from[0].position, node.came_from[1], node.position
        for count in self._lasting:
            update = _Update(
                count.counter.name,
                self._probe.held(before, count),
                self._probe.held(after, count),
                roll,
                node.rules,
                count.colour == before.turn,
                count.colour is not None and before.places(count.colour) != after.places(count.colour),
            )
            if update not in self._updates or node.depth < self._updates[update][0].depth:
                self._updates[update] = node, count

    def _after_updates(self) -> Iterator[tuple[_Node, Draw]]:
        """Those that change a count come first, and those that leave it at its start last."""
        self._probe.spent, updates = 0, self._chance.sample(list(self._updates), len(self._updates))
        for update in sorted(updates, key=lambda update: (update.before == update.after, not update.before)):
            for _ in range(_TRIES if self._probe.spent < _FOLLOWING_MOVES else 0):
                if found := list(islice(self._readings(*self._updates[update]), 2 if update.after else 1)):
                    yield from found
                    break

    def _readings(self, node: _Node, count: HeldCounter) -> Iterator[tuple[_Node, Draw]]:
        """Play on to a roll that the count decides, and to another each time that it has changed.

        The second shows an engine that holds more than the rules do, such as two rights where they have one.
        """
        read, owner = None, count.colour or node.position.turn or ""

        def headway(option: _Node) -> float:
            """Some counts are read only at the end of the track."""
            out = (place for place in option.position.places(owner) if place in self._board.track_places)
            return max(out, default=0) + 3 * self._chance.random()

        for _ in range(_FOLLOWED_ROLLS):
            held = self._probe.held(node.position, count)
            decisions = self._probe.decisions(node.position, [count], self._some_rolls())
            if held != read and (decision := next(decisions, None)):
                yield node, decision[0]
                read = held
            if not (options := list(self._following(node))):
                return
            keeping = [option for option in options if self._probe.held(option.position, count) == held]
            changing = [option for option in options if option not in keeping]
            node = max((changing if held == read else keeping) or options, key=headway)

    def _following(self, node: _Node) -> Iterator[_Node]:
        """After whole rolls that do not end the game."""
        machine, values = self._machine, self._probe.values(node.position)
        for roll in self._some_rolls():
            moves = list(self._probe.moves(node.state, roll).items())
            for state, rules in self._chance.sample(moves, 1) if machine.rules.numbers else moves:
                end = self._played_out(state, roll)
                if end is not None and machine.turn(end) is not None:
                    keeps_turn = machine.turn(end) == machine.turn(node.state)
                    this_turn = (*node.this_turn, (values, roll, rules)) if keeps_turn else ()
                    yield _Node(end, machine.unpack(end), (node, roll), rules, node.depth + 1, this_turn)

    def _some_rolls(self) -> list[Draw]:
        return self._chance.sample(self._board.rolls, min(_ROLLS, len(self._board.rolls)))

    def _played_out(self, state: State, roll: Draw) -> State | None:
        """By random moves, since a crowded board has too many ways of playing a roll of several."""
        for _ in range(limits.MOVES_IN_ROLL):
            if not self._machine.is_pending(state):
                return state
            state = self._chance.choice(list(self._probe.moves(state, roll)))
        return None

    def _trial(self, node: _Node, roll: Draw) -> CounterTrial:
        in_turn, route = len(node.this_turn), list[tuple[Draw, Position]]()
        while node.came_from:
            route.insert(0, (node.came_from[1], node.position))
            node = node.came_from[0]
        turn = len(route) - in_turn
        return CounterTrial(self._opening, tuple(route[:turn]), tuple(route[turn:]), roll)
