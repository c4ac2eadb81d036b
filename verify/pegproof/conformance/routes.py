"""Legal games from the engine's own opening to a position, or to one with the same pegs and a few more."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pegproof.conformance.positions import Arranger, Colours, HiddenCounters, pegs_out
from pegproof.engine.game import Game
from pegproof.model.position import Position
from pegproof.search.routing import Route, Router


class Approach(NamedTuple):
    """A game that leads to a target, if one was found, and how many positions were searched from."""

    route: Route | None
    searched: int


class Routes(Arranger):
    """A target that was made and not played to has arbitrary counters: `any_memory` lets the game choose."""

    def __init__(self, game: Game, seatings: Sequence[Colours]) -> None:
        super().__init__(game, seatings)
        self._router, self._hidden_counters = Router(game), HiddenCounters(game.rules)

    @property
    def searched(self) -> int:
        return self._router.searched

    def strays(self, position: Position) -> int:
        """How many pegs stand where no roll leaves a lone peg, so that a game may never get there."""
        out = (place for places in pegs_out(position).values() for place in places)
        return sum(not self._router.can_rest_on(place) for place in out)

    def exactly(
        self,
        start: Position,
        target: Position,
        widths: Sequence[int],
        accept: Callable[[Position], bool] = bool,
    ) -> Route | None:
        """To the target's pegs and turn, with whatever the counters that outlast a turn are by then."""
        forgotten = self._hidden_counters.forgotten
        wanted = forgotten(target)

        def arrived(position: Position) -> bool:
            return position.pegs == wanted.pegs and forgotten(position) == wanted and accept(position)

        return self._router.search(start, target, arrived, widths, any_counters=bool(self._hidden_counters))

    def roughly(
        self,
        start: Position,
        target: Position,
        widths: Sequence[int],
        accept: Callable[[Position], bool] = bool,
        *,
        any_memory: bool = False,
    ) -> Route | None:
        """To a position with the target's turn, counters and pegs, and perhaps other pegs too.

        A player must move if they can, so some positions can be had only with a spare peg to waste rolls on.
        """
        loose = any_memory and bool(self._hidden_counters)
        wanted = [(colour, Counter(places)) for colour, places in pegs_out(target).items() if places]

        def rest(position: Position) -> object:
            return position.winners, (
                self._hidden_counters.forgotten(position) if loose else position
            ).counters

        def arrived(position: Position) -> bool:
            return (
                position.turn == target.turn
                and rest(position) == rest(target)
                and all(places <= Counter(position.places(colour)) for colour, places in wanted)
                and accept(position)
            )

        aims = [target, *self._with_spares(target)]
        found = (
            self._router.search(start, aim, arrived, [width], any_counters=loose)
            for width in widths
            for aim in aims
        )
        return next((route for route in found if route is not None), None)

    def approach(self, start: Position, target: Position) -> Approach:
        """A quick try at `roughly`."""
        before = self.searched
        route = self.roughly(start, target, [2, 8], any_memory=not target.counters)
        return Approach(route, self.searched - before)

    def _with_spares(self, target: Position) -> Iterator[Position]:
        board, pegs = self.board, pegs_out(target)
        for spare in (board.last_track * 3 // 10, board.last_track * 4 // 7):
            spared = {
                colour: [*places, spare] if 0 < len(places) < board.pegs else places
                for colour, places in pegs.items()
            }
            if spared != pegs and (position := self.position(spared, target.turn or "", pegs)):
                yield replace(target, pegs=position.pegs)
