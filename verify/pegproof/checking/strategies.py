"""Hypothesis strategies for positions and games.

One draw for each roll would be slow, so a whole game is drawn as one byte string, a byte for each move.
Those rolls are not a fair die; `simulate` has one.

Hypothesis mixes into its draws the constants that it finds in whatever modules are loaded: numbers from 100
up, and up to 50 bytes. No draw here admits one, so that a seed always gives the same examples.
"""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import replace

from hypothesis import strategies as st

from pegproof.engine.game import Game
from pegproof.engine.machine import Machine, State
from pegproof.errors import InputError
from pegproof.model.board import HOME
from pegproof.model.chance import Draw
from pegproof.model.position import Position, Trace
from pegproof.search.goals import replayed

_PADDING = 51
# An example may draw 8 KB in all, and a test may want several games.
_DRAWN_ROLLS = 1_000


def _bytes(least: int, most: int) -> st.SearchStrategy[bytes]:
    return st.binary(min_size=least + _PADDING, max_size=most + _PADDING).map(lambda data: data[:-_PADDING])


def openings(game: Game, players: int | None = None) -> st.SearchStrategy[Position]:
    """Every seating, with every first player."""
    by_count = [st.sampled_from(game.rules.seatings(count)) for count in game.rules.player_counts(players)]
    seatings = st.one_of(by_count)
    return seatings.flatmap(
        lambda seats: st.sampled_from(seats).map(lambda first: game.opening(seats, first))
    )


def positions(game: Game, players: int | None = None) -> st.SearchStrategy[Position]:
    """Positions in play, many of them late. They keep the invariants, but no game need reach them."""
    rules, machine = game.rules, game.machine
    board, size = rules.board, len(rules.board.colours) * rules.board.pegs
    places = board.places

    def place(kind: int, number: int) -> int:
        late = places[-1 - number % min(len(places), board.finish + board.chance.highest)]
        return (HOME, late, places[number * 257 % len(places)], late)[kind % 4]

    def possible(position: Position) -> bool:
        state = machine.pack(position)
        done, winning, over = machine.finished(state)
        return not (done or winning or over) and machine.broken_by(state) is None

    def fill(opening: Position, data: bytes) -> Position:
        chance = random.Random(data[2 * size :])
        counts = [chance.choice([c.low, c.high, chance.randint(c.low, c.high)]) for c in rules.counters]
        counts = counts if any(data[2 * size :]) else [counter.start for counter in rules.counters]
        named = zip(rules.counters, counts, strict=True)
        counters = tuple((c.name, count) for c, count in named if c.field.of == "game" and count != c.start)
        pegs = {colour: [HOME] * board.pegs for colour in opening.colours}
        found = opening
        for index in range(len(pegs) * board.pegs):
            colour, peg = opening.colours[index % len(pegs)], index // len(pegs)
            pegs[colour][peg] = place(data[index], data[size + index] + 256 * (data[index] // 4))
            tried = replace(opening, pegs=tuple((c, tuple(sorted(at))) for c, at in pegs.items()))
            if pegs[colour][peg] != HOME and possible(tried):
                found = tried
            else:
                pegs[colour][peg] = HOME
        return counted if possible(counted := replace(found, counters=counters)) else found

    return st.builds(fill, openings(game, players), _bytes(2 * size + 2, 2 * size + 2))


def scripts(longest: int) -> st.SearchStrategy[bytes]:
    """Byte strings for `follow`: mostly of full length, but able to shrink to a short one.

    What is too long to draw follows from the bytes that were drawn.
    """
    drawn = min(longest, _DRAWN_ROLLS)

    def completed(script: bytes) -> bytes:
        return script + random.Random(script).randbytes(longest - drawn if len(script) == drawn else 0)

    full_length = st.sampled_from([False, True, True, True])
    return full_length.flatmap(lambda full: _bytes(drawn if full else 0, drawn)).map(completed)


def follow(machine: Machine, state: State, script: bytes) -> Iterator[tuple[Draw, list[int], State]]:
    """Play until the script or the game ends. Yields each move's roll, its rows, and the state chosen."""
    for byte in script:
        rolls = machine.rolls(state)
        choice, face = divmod(byte, len(rolls))
        if not (rows := machine.roll(state, rolls[face])):
            return
        state = machine.state(rows[choice % len(rows)])
        yield rolls[face], rows, state


def games(game: Game, players: int | None = None, *, longest: int = 500) -> st.SearchStrategy[Trace]:
    """Legal games from an opening, of up to `longest` rolls."""
    if longest < 0:
        raise InputError(f"a game cannot have {longest} rolls")

    def play(opening: Position, script: bytes) -> Trace:
        start = game.machine.pack(opening)
        return replayed(
            game, start, tuple((roll, state) for roll, _, state in follow(game.machine, start, script))
        )

    return st.builds(play, openings(game, players), scripts(longest))
