"""The positions and rolls worth trying in sweeps of the whole board.

The sweeps know no rule. They put pegs where the engine says that a roll would take another, because that
is where rules have something to say.
"""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, combinations_with_replacement, islice, permutations
from math import prod
from typing import Any, NamedTuple

from pegproof import workers
from pegproof.conformance.landings import Landings
from pegproof.conformance.positions import Arranger, Colours
from pegproof.engine.game import Game
from pegproof.model.board import HOME, START
from pegproof.model.chance import Draw
from pegproof.model.position import Position

# Enough for all of each sweep on the built-in boards. Larger ones are sampled.
_SWEEP, _CROWDS, _HUDDLES = 4_500, 2_500, 1_400


class Case(NamedTuple):
    position: Position
    roll: Draw


class Sweeps(Arranger):
    def __init__(
        self,
        game: Game,
        seatings: Sequence[Colours],
        seed: int,
        control: workers.Control,
        *,
        size: int = _SWEEP,
    ) -> None:
        super().__init__(game, seatings)
        self._chance, self._size = random.Random(seed), size
        self._colours = [colour for colour in self.board.colours if self.seatings_with([colour])]
        self.reach = Landings(self, self._chance, control)
        self._stacks = len(set(self.reach.packed)) < len(self.reach.packed)

    def _product(self, *ranges: Sequence[Any]) -> Iterator[list[Any]]:
        """Every combination, or an even sample if there are too many."""
        total, size = prod(map(len, ranges)), self._size
        for index in range(total) if total <= size else sorted(self._chance.sample(range(total), size)):
            yield [
                values[index // prod(map(len, ranges[n + 1 :])) % len(values)]
                for n, values in enumerate(ranges)
            ]

    def _cases(self, pegs: Mapping[str, Sequence[int]], turn: str, rolls: Iterable[Draw]) -> Iterator[Case]:
        seatings = self.seatings_with((turn, *pegs))
        if seatings and (position := self.position(pegs, turn, self._chance.choice(seatings))):
            yield from (Case(position, roll) for roll in rolls)

    def turns(self) -> Iterator[Case]:
        """Each player of each seating, with each roll: waiting, moving, stuck, and about to finish."""
        board, reach = self.board, self.reach
        packed = reach.packed
        free = {board.last} if self._stacks else set(reach.finish) - set(packed)
        players = [(seated, turn) for seated in self.seatings for turn in seated]
        for (seated, turn), roll, stage in self._product(players, board.rolls, range(4)):
            arriving = (frm for frm in sorted(reach.late - set(packed)) if reach.ends(frm, roll) & free)
            last_peg = max(arriving, default=START)
            own = ([], [START + 1], [board.last], [*packed, last_peg])[stage]
            if position := self.position({turn: own}, turn, seated):
                yield Case(position, roll)

    def lone_pegs(self) -> Iterator[Case]:
        for turn, place in self._product(self._colours, self.reach.places):
            yield from self._cases({turn: [place]}, turn, self.board.rolls)

    def meetings(self) -> Iterator[Case]:
        """A peg of each colour, on each place, with a peg of each colour wherever each roll would take it."""
        reach = self.reach
        pairs = [*permutations(self._colours, 2), *zip(self._colours, self._colours, strict=True)]
        for (turn, other), frm, roll in self._product(pairs, (HOME, *reach.places), self.board.rolls):
            own = [] if frm == HOME else [frm]
            for to in reach.landings(frm, roll):
                if other != turn:
                    for place in reach.in_the_way(turn, to, other):
                        yield from self._cases({turn: own, other: [place]}, turn, [roll])
                elif to in reach.places:
                    yield from self._cases({turn: [*own, to]}, turn, [roll])

    def endings(self) -> Iterator[Case]:
        """Every way for a colour's pegs to stand in Finish, or within one roll of it."""
        board, late = self.board, sorted(self.reach.late, reverse=True)
        arranged = combinations_with_replacement if self._stacks else combinations
        every = (own for count in range(board.pegs, 1, -1) for own in arranged(late, count))
        for own, roll in self._product(list(islice(every, 20 * _SWEEP)), board.rolls):
            yield from self._cases({(turn := self._chance.choice(self._colours)): own}, turn, [roll])

    def crowds(self) -> Iterator[Case]:
        """Full boards at random. Each tries many pairs of pegs at once."""
        board, chance = self.board, self._chance
        track = [board.places_at(space) for space in range(board.track)]
        for number in range(_CROWDS // 2):
            seated = self.seatings[-1] if number % 2 else chance.choice(self.seatings)
            spaces = iter(chance.sample(track, min(board.track, len(seated) * board.pegs)))
            pegs = {}
            for colour in seated:
                out = chance.choice([board.pegs, chance.randint(0, board.pegs)])
                arrived = min(out, board.finish, board.pegs - 1, chance.choice([0, 0, 1, out]))
                pegs[colour] = [space[colour] for space in islice(spaces, out - arrived) if colour in space]
                pegs[colour] += chance.sample(self.reach.finish, arrived)
            for turn in chance.sample(seated, min(2, len(seated))):
                if position := self.position(pegs, turn, seated):
                    yield Case(position, chance.choice(board.rolls))

    def huddles(self) -> Iterator[Case]:
        """A few pegs within a roll or so of each other, where one move of a roll can bear on the next."""
        board, chance, reach = self.board, self._chance, self.reach
        for _ in range(_HUDDLES):
            seated = chance.choice(self.seatings)
            turn, rival = chance.sample(seated, 2)
            roll, first = chance.choice(board.rolls), chance.randrange(len(reach.places))
            near = reach.places[first : first + max(3, board.chance.value(roll) + 2)]
            pegs: dict[str, list[int]] = {turn: [], rival: []}
            for colour in [turn, *chance.choices([turn, rival], [2, 1], k=chance.randint(2, board.pegs + 2))]:
                # Half of the pegs join another of their colour, where the rules let them.
                again, spot = pegs[colour][-1:], chance.choice(near)
                fresh = [spot] if colour == turn else reach.in_the_way(turn, spot, colour)[:1]
                for place in [*(again if chance.random() < 0.5 else ()), *fresh]:
                    if self.position({**pegs, colour: [*pegs[colour], place]}, turn, seated):
                        pegs[colour].append(place)
                        break
            if position := self.position(pegs, turn, seated):
                yield Case(position, roll)
