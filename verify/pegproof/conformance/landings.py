"""Where each roll can take a peg, as the rules' own engine tells it."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

from pegproof.conformance.positions import Arranger, Colours
from pegproof.conformance.protocol import in_time
from pegproof.engine.probing import steps_tried
from pegproof.model.board import HOME, START
from pegproof.model.chance import Draw
from pegproof.model.position import Position, Step
from pegproof.workers import Control

# Enough to try every place and roll against a rival on every space of the built-in boards.
_PROBES = 5_000


class Landings:
    """Rules treat all colours alike, so one colour's peg is tried: alone, and then among rivals.

    `places` are all on which a peg can stand but Home. From those that are `late`, a roll can end in Finish.
    `packed` has all of a colour's pegs but one as deep in Finish as they go.
    """

    def __init__(self, arranger: Arranger, chance: random.Random, control: Control) -> None:
        self._board = board = arranger.board
        self._starts = {colour: board.space(colour, START) or 0 for colour in board.colours}
        self._landings = defaultdict[tuple[int, Draw], dict[int, None]](dict)
        self._ends = defaultdict[tuple[int, Draw], set[int]](set)
        self.places, self.finish = list(board.places), list(board.finish_places)
        self.packed = self._packed(arranger, arranger.seatings[0])
        for frm, position in self._probes(arranger, arranger.seatings[0], chance):
            for roll in board.rolls if in_time(control) else ():
                ways, struck = steps_tried(arranger.game, position, roll)
                for steps in struck:
                    self._note(frm, roll, position, steps)
                for steps in ways:
                    self._ends[frm, roll].update(self._note(frm, roll, position, steps)[-1:])
        # An engine may bring a peg out on the wrong roll, so every roll is tried against where pegs enter.
        entries = {to: None for roll in board.rolls for to in self._landings[HOME, roll]}
        self._landings.update({(HOME, roll): entries for roll in board.rolls})
        self.late = {frm for (frm, _), ends in self._ends.items() if ends.intersection(self.finish)}
        self.late = (self.late | set(self.finish)) - {HOME}
        self._on = defaultdict[tuple[str, int], list[int]](list)
        for colour in board.colours:
            for place in self.places:
                self._on[colour, self.round_to(colour, place)].append(place)

    def landings(self, frm: int, roll: Draw) -> Sequence[int]:
        """Every place that the peg lands on, or would if no rule struck the move out."""
        return list(self._landings.get((frm, roll), ()))

    def ends(self, frm: int, roll: Draw) -> set[int]:
        """Where the legal moves leave it."""
        return self._ends.get((frm, roll), set())

    def round_to(self, colour: str, place: int) -> int:
        """The track space of a place, or the one that it would be if the peg went on round the board."""
        if place in self._board.shared_places:
            return place
        return (self._starts[colour] + place) % self._board.track

    def in_the_way(self, colour: str, place: int, rival: str) -> list[int]:
        """The rival's places that are on this one's space, or that an engine might take to be."""
        same_slot = [place] if place in self.finish else []
        return list(dict.fromkeys([*self._on[rival, self.round_to(colour, place)], *same_slot]))

    def _packed(self, arranger: Arranger, seated: Colours) -> list[int]:
        stacked = [self._board.last] * (self._board.pegs - 1)
        can_stack = arranger.position({seated[0]: stacked}, seated[0], seated)
        return stacked if can_stack else self.finish[::-1][: len(stacked)]

    def _probes(
        self, arranger: Arranger, seated: Colours, chance: random.Random
    ) -> Iterator[tuple[int, Position]]:
        """Some moves are offered only when they capture, so the rival's pegs stand on each space in turn."""
        board, (mover, rival) = self._board, seated[:2]
        track = [*board.shared_places, *board.track_places]
        count = -(-len(track) // board.pegs)
        groups = [track[first::count] for first in range(count)]
        most = max(1, _PROBES // (len(self.places) * len(board.rolls)))
        for frm in (HOME, *self.places):
            own = [frm] if frm != HOME else []
            for group in [(), *(groups if count <= most else chance.sample(groups, most))]:
                theirs = [place for place in group if place != board.view(rival, mover, frm)]
                if position := arranger.position({mover: own, rival: theirs}, mover, seated):
                    yield frm, position

    def _note(self, frm: int, roll: Draw, position: Position, steps: Sequence[Step]) -> list[int]:
        """Follows the peg on `frm` through a candidate's steps, and gives the places that it lands on."""
        path = [frm]
        for step in steps:
            if (step.colour, step.frm) == (position.turn, path[-1]) and step.to != HOME:
                path.append(step.to)
        self._landings[frm, roll].update(dict.fromkeys(path[1:]))
        return path[1:]
