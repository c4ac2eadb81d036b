"""A worker's part of a simulation: running the program on a range of games, and reading its tallies."""

from __future__ import annotations

import functools
import hashlib
import time
from array import array
from collections import Counter
from collections.abc import Callable, Iterator, MutableSequence, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pegproof.engine.bulk import loop
from pegproof.engine.bulk.machine_code import compiler, is_stored
from pegproof.engine.bulk.program import Program, assemble
from pegproof.engine.layout import Layout
from pegproof.engine.machine import copy_in_list
from pegproof.model.position import Position
from pegproof.model.rules import RuleSet
from pegproof.workers import Progress

STYLES = {"random": loop.UNIFORM, "bumper": loop.BUMPER, "runner": loop.RUNNER, "pack": loop.PACK}
# Games in hand are lost at a time-out, so tallies are sent about this often.
_BATCH_SECONDS = 0.2
# About how long numba takes to load stored machine code, and to compile it; and how long Python is timed.
_LOADING_SECONDS, _COMPILING_SECONDS, _TIMING_SECONDS = 0.7, 8.0, 0.03
_ROLLS_TIMED = 1_000


@dataclass(frozen=True)
class Tally:
    """What some games add up to."""

    games: int
    counts: Counter[tuple[str, int]]  # by name and index: a seat, a draw, a rule or a length
    stuck: tuple[int, Position] | None = None  # the first unfinished game's number and position
    lacked_numba: bool = False  # whether numba would have saved time, but could not be loaded

    def __add__(self, other: Tally) -> Tally:
        counts = self.counts.copy()
        counts.update(other.counts)
        stuck = min(filter(None, (self.stuck, other.stuck)), key=lambda game: game[0], default=None)
        return Tally(self.games + other.games, counts, stuck, self.lacked_numba or other.lacked_numba)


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
            return Tally(len(numbers), counts)
        fields, stuck = program.rules.fields, layout.unpack(tuple(t[slot] for slot in slots["stuck_state"]))
        in_order = fields.position_of(fields.values_of(stuck))
        return Tally(len(numbers), counts, (t[slots["stuck_game"].start], in_order))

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


@functools.cache
def _numba_pays(fixture: Fixture, games: int) -> bool:
    """Whether Python would take longer over so many games than numba takes to get ready."""
    short = replace(fixture, max_rolls=min(fixture.max_rolls, _ROLLS_TIMED))
    player, played, began = prepare(fixture.rules, False), Tally(0, Counter()), time.process_time()
    while (seconds := time.process_time() - began) < _TIMING_SECONDS:
        played += short.played_by(player, range(played.games, played.games + 1))
    # A game that the timing cut short may go on to the cap.
    rolls = played.counts["rolls", 0]
    left = played.counts["unfinished", 0] * (fixture.max_rolls - short.max_rolls)
    needed = seconds * (1 + left / max(rolls, 1)) * games / played.games
    if _LOADING_SECONDS < needed <= _COMPILING_SECONDS:
        return is_stored(assemble(fixture.rules, compiled=True).source)
    return needed > _COMPILING_SECONDS


def play_batches(fixture: Fixture, numbers: range, games_each: int | None) -> Iterator[Tally | Progress]:
    """numba is used if that pays over the `games_each` that a worker will play in all; with None, never."""
    if not prepare.cache_info().currsize:
        yield Progress(f"compiling {fixture.rules.name}")
    use_numba = games_each is not None and _numba_pays(fixture, games_each)
    player, size = prepare(fixture.rules, use_numba), 1
    while numbers:
        began = time.monotonic()
        tally = fixture.played_by(player, numbers[:size])
        seconds, numbers = time.monotonic() - began, numbers[size:]
        size = max(1, int(size * _BATCH_SECONDS / max(seconds, _BATCH_SECONDS / 16)))
        yield replace(tally, lacked_numba=use_numba and not player.compiled)
