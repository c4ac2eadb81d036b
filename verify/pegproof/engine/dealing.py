"""An engine that deals from the deck, where the ordinary one lets any card come next."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pegproof.engine.machine import Machine, State
from pegproof.model.chance import Draw
from pegproof.model.position import Position
from pegproof.model.rules import RuleSet


class DealingMachine(Machine):
    """Its states end with the copies of each card that are left, so any search of it finds only real deals.

    A position does not say what is left: `unpack` drops that, and `pack` takes the deck to be full.
    """

    def __init__(self, rules: RuleSet) -> None:
        super().__init__(rules)
        self._chance, self._length = rules.board.chance, self.layout.state
        self._left_after_roll = self._chance.full_deck

    def pack(self, position: Position, left: tuple[int, ...] | None = None) -> State:
        return State(self.layout.pack(position) + (left or self._chance.full_deck))

    def unpack(self, state: State) -> Position:
        return super().unpack(self._split(state)[0])

    def memory(self, state: State) -> tuple[int, ...]:
        return super().memory(self._split(state)[0])

    def load(self, state: State) -> None:
        super().load(self._split(state)[0])

    def rolls(self, state: State) -> Sequence[Draw]:
        if self.is_pending(state):
            return super().rolls(state)
        return [
            card for card, copies in zip(self._chance.draws, self._split(state)[1], strict=True) if copies
        ]

    def roll(self, state: State, roll: Draw) -> list[int]:
        left = self._split(state)[1]
        self._left_after_roll = left if self.is_pending(state) else self._chance.drawn_from(left, roll)
        return super().roll(state, roll)

    def state(self, row: int) -> State:
        packed: Any = super().state(row)
        return State(packed + self._left_after_roll)

    def _split(self, state: State) -> tuple[State, tuple[int, ...]]:
        packed: Any = state
        return State(packed[: self._length]), packed[self._length :]
