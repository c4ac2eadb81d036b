"""A worker's part of a simulation: running the program on a range of games, and reading its tallies."""

from __future__ import annotations

import functools
import hashlib
import time
from array import array
from collections import Counter
from collections.abc import Callable, Iterator, MutableSequence, Sequence
from dataclasses import dataclass
from typing import Any

from pegproof.engine.bulk import loop
from pegproof.engine.bulk.machine_code import compiler
from pegproof.engine.bulk.program import Program, assemble
from pegproof.engine.layout import Layout
from pegproof.engine.machine import copy_in_list
from pegproof.model.position import Position
from pegproof.model.rules import RuleSet
from pegproof.workers import Progress

STYLES = {"random": loop.UNIFORM, "bumper": loop.BUMPER, "runner": loop.RUNNER, "pack": loop.PACK}
# Games in hand are lost at a time-out, so tallies are sent about this often.
_BATCH_SECONDS = 0.2


@dataclass(frozen=True)
class Tally:
    """What some games add up to."""

    games: int
    counts: Counter[tuple[str, int]]  # by name and index: a seat, a draw, a rule or a length
    stuck: tuple[int, Position] | None = None  # the first unfinished game's number and position
    compiled: bool = False  # whether numba ran them

    def __add__(self, other: Tally) -> Tally:
        counts = self.counts.copy()
        counts.update(other.counts)
        stuck = min(filter(None, (self.stuck, other.stuck)), key=lambda game: game[0], default=None)
        return Tally(self.games + other.games, counts, stuck, self.compiled or other.compiled)


@dataclass(frozen=True)
class Player:
    """A program that is ready to run."""

    program: Program
    play: Callable[..., object]
    compiled: bool

    def games(self, opening: Position, styles: Sequence[str], key: int, numbers: range, cap: int) -> Tally:
        """`styles` has one for each seat, and `key` is 64 bits of seed."""
        program, slots = self.program, self.program.slots
        layout = Layout(program.rules)
        m, t = self._zeros(program.size), self._zeros(slots["lengths"].start + cap + 1)
        for slot, value in enumerate(layout.pack(opening), layout.size):
            m[slot] = value
        program.fill(t)
        for slot, style in zip(slots["styles"], styles, strict=True):
            t[slot] = STYLES[style]
        self.play(m, t, *divmod(key, 1 << 32), numbers.start, numbers.stop, cap)
        spans = {name: span for name, span in slots.items() if span.start >= slots["rolls"].start}
        spans["lengths"] = range(slots["lengths"].start, len(t))
        counts = Counter({(name, n - span.start): t[n] for name, span in spans.items() for n in span if t[n]})
        if not counts["unfinished", 0]:
            return Tally(len(numbers), counts, None, self.compiled)
        fields, stuck = program.rules.fields, layout.unpack(tuple(t[slot] for slot in slots["stuck_state"]))
        in_order = fields.position_of(fields.values_of(stuck))
        return Tally(len(numbers), counts, (t[slots["stuck_game"].start], in_order), self.compiled)

    def _zeros(self, count: int) -> MutableSequence[int]:
        return array("q", bytes(8 * count)) if self.compiled else [0] * count


def interpreted(program: Program) -> Player:
    names: dict[str, Any] = {"copy": copy_in_list, "count_bits": int.bit_count}
    exec(compile(program.source, "<generated play loop>", "exec"), names)
    return Player(program, names["play"], compiled=False)


@functools.cache
def prepare(rules: RuleSet, use_numba: bool) -> Player:
    if use_numba and (compile_entry := compiler()):
        program, empty = assemble(rules, compiled=True), array("q")
        return Player(program, compile_entry(program.source, "play", empty, empty, *[0] * 5), compiled=True)
    return interpreted(assemble(rules, compiled=False))


@dataclass(frozen=True)
class Fixture:
    """All that decides how a numbered game goes. `styles` has one for each colour of the board."""

    rules: RuleSet
    opening: Position
    styles: tuple[str, ...]
    seed: int
    max_rolls: int

    def played_by(self, player: Player, numbers: range) -> Tally:
        key = int.from_bytes(hashlib.sha256(str(self.seed).encode()).digest()[:8])
        return player.games(self.opening, self.styles, key, numbers, self.max_rolls)


def play_batches(fixture: Fixture, numbers: range, use_numba: bool) -> Iterator[Tally | Progress]:
    if not prepare.cache_info().currsize:
        yield Progress(f"compiling {fixture.rules.name}")
    player, size = prepare(fixture.rules, use_numba), 1
    while numbers:
        began = time.monotonic()
        tally = fixture.played_by(player, numbers[:size])
        seconds, numbers = time.monotonic() - began, numbers[size:]
        size = max(1, int(size * _BATCH_SECONDS / max(seconds, _BATCH_SECONDS / 16)))
        yield tally
