"""What a position's counters hold, and which rolls would go otherwise without them."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from pegproof.engine.game import Game
from pegproof.engine.machine import State
from pegproof.model.chance import Draw
from pegproof.model.position import Position
from pegproof.model.rules import Counter


class HeldCounter(NamedTuple):
    """A counter as one colour holds it, or with no `colour`, as they all do."""

    counter: Counter
    colour: str | None = None


class CounterProbe:
    """`spent` is the number of moves that it has looked at."""

    def __init__(self, game: Game) -> None:
        self._machine, self.spent = game.machine, 0
        self._cells = {cell.label: cell for cell in game.rules.fields.cells}

    def moves(self, state: State, roll: Draw) -> dict[State, tuple[str, ...]]:
        """The state after each, with the rules behind it."""
        rows = self._machine.roll(state, roll)
        self.spent += len(rows)
        return {self._machine.state(row): self._machine.story(row)[1] for row in rows}

    def values(self, position: Position) -> frozenset[tuple[str, bool, int]]:
        """Each counter that has left its start: its name, whether it is another player's, and its value."""
        cells = ((self._cells[label], value) for label, value in position.counters)
        return frozenset((cell.field.name, cell.colour not in (None, position.turn), n) for cell, n in cells)

    def held(self, position: Position, count: HeldCounter) -> tuple[int, ...]:
        """Its values that have left the start. A `peg` counter can have several."""
        return tuple(sorted(n for label, n in position.counters if self._is_of(label, count, position)))

    def decisions(
        self, position: Position, counts: Iterable[HeldCounter], rolls: Iterable[Draw]
    ) -> Iterator[tuple[Draw, HeldCounter, Hashable]]:
        """Rolls that would go otherwise with a count at an end of its range, and the rules concerned."""
        others = [
            (count, self._machine.pack(other))
            for count in counts
            for value in dict.fromkeys((count.counter.start, count.counter.low, count.counter.high))
            if (other := self._with_value(position, count, value)) != position
        ]
        if not others:
            return
        actual = self._machine.pack(position)
        for roll in rolls:
            real = self._first_moves(actual, roll)
            for count, state in others:
                imagined = self._first_moves(state, roll)
                if differing := real.keys() ^ imagined.keys():
                    rules = real | imagined
                    yield roll, count, frozenset((move in real, rules[move]) for move in differing)

    def _is_of(self, label: str, count: HeldCounter, position: Position) -> bool:
        cell = self._cells[label]
        colours = (count.colour,) if count.colour else (None, *position.colours)
        return cell.field.name == count.counter.name and cell.colour in colours

    def _with_value(self, position: Position, count: HeldCounter, value: int) -> Position:
        labels = [label for label in self._cells if self._is_of(label, count, position)]
        kept = [pair for pair in position.counters if pair[0] not in labels]
        changed = [(label, value) for label in labels if value != count.counter.start]
        return replace(position, counters=tuple(sorted(kept + changed)))

    def _first_moves(self, state: State, roll: Draw) -> dict[Hashable, tuple[str, ...]]:
        """What a player sees after each, with the rules behind it."""
        return {self._machine.seen(after): rules for after, rules in self.moves(state, roll).items()}
