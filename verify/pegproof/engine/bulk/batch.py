"""The outcomes of many rolls at once, with states as the rows of an array."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pegproof import limits
from pegproof.engine.bulk.machine_code import compiler, is_stored
from pegproof.engine.bulk.program import Program, assemble_outcomes
from pegproof.engine.machine import Machine, State
from pegproof.engine.rolls import turn_keeping
from pegproof.model.expressions import Expr
from pegproof.model.position import Position
from pegproof.model.rules import RuleSet

Integers: TypeAlias = NDArray[np.int64]
Truths: TypeAlias = NDArray[np.bool_]
# Seconds of play in Python, after which it is worth loading machine code that is stored, or compiling it.
_WORTH_LOADING, _WORTH_COMPILING = 0.05, 2.5


class Outcomes(NamedTuple):
    """`counts` has the number of distinct outcomes of each roll. The others have a row for each outcome."""

    counts: Integers
    states: Integers
    again: Truths


class Batch:
    """It plays in Python, and goes over to numba once that pays. The results are the same."""

    def __init__(self, rules: RuleSet, *, use_numba: bool) -> None:
        self._machine, self._use_numba, self._seconds = Machine(rules), use_numba, 0.0
        self._layout = self._machine.layout

    def row(self, position: Position) -> Integers:
        return np.array(self._machine.pack(position), np.int64)

    def position(self, row: Integers) -> Position:
        return self._machine.unpack(State(tuple(row.tolist())))

    def turn(self, states: Integers) -> Integers:
        """Each state's seat to roll, which is negative once the game is over."""
        return states[:, self._layout.turn]

    def winners(self, states: Integers) -> Integers:
        """Bit sets of seats."""
        return states[:, self._layout.winners]

    def pegs(self, states: Integers, seat: int) -> Integers:
        pegs = self._layout.board.pegs
        return states[:, seat * pegs : (seat + 1) * pegs]

    def holds(self, condition: Expr, states: Integers) -> Truths:
        truths = (self._machine.holds(condition, State(state)) for state in states.tolist())
        return np.fromiter(truths, np.bool_, len(states))

    def outcomes(self, states: Integers, draws: Integers) -> Outcomes:
        """Of the whole roll `draws[i]`, an index among the board's rolls, at `states[i]`."""
        pays = self._use_numba and self._seconds > _WORTH_LOADING and self._seconds > self._worth_numba
        return self._natively(states, draws) if pays and self._native else self._in_python(states, draws)

    @cached_property
    def _program(self) -> Program:
        return assemble_outcomes(self._machine.rules)

    @cached_property
    def _worth_numba(self) -> float:
        return _WORTH_LOADING if is_stored(self._program.source) else _WORTH_COMPILING

    @cached_property
    def _native(self) -> Callable[[Integers, Integers, int], int] | None:
        if (compile_entry := compiler()) is None:
            return None
        m, t = np.zeros(self._program.size, np.int64), np.zeros(self._program.slots["lengths"].stop, np.int64)
        self._program.fill(t)
        play = compile_entry(self._program.source, "list_outcomes", m, t, m, m, 0, 0, 0)
        return lambda asked, found, first: int(
            play(m, t, asked.reshape(-1), found.reshape(-1), first, len(asked), len(found))
        )

    def _natively(self, states: Integers, draws: Integers) -> Outcomes:
        assert self._native
        asked, parts, first = np.ascontiguousarray(np.column_stack([states, draws])), [], 0
        while first < len(asked):
            found = np.empty((2 * len(asked) + limits.POSITIONS_IN_ROLL, asked.shape[1]), np.int64)
            stop = self._native(asked, found, first)
            if stop == first:  # the roll is past a limit, which Python will name
                return self._in_python(states, draws)
            parts.append(found[: asked[first:stop, -1].sum()])
            first = stop
        found = np.concatenate(parts)
        return Outcomes(asked[:, -1].copy(), found[:, :-1], found[:, -1] != 0)

    def _in_python(self, states: Integers, draws: Integers) -> Outcomes:
        machine, rolls, began = self._machine, self._layout.board.rolls, time.monotonic()
        counts, after, again = list[int](), list[Any](), list[bool]()
        for state, draw in zip(states.tolist(), draws.tolist(), strict=True):
            found = turn_keeping(machine, State(state), rolls[draw])
            counts.append(len(found))
            after += found
            again += found.values()
        self._seconds += time.monotonic() - began
        return Outcomes(np.array(counts, np.int64), np.array(after, np.int64), np.array(again, np.bool_))
