"""Following a game that was played elsewhere, with the counters that its positions do not show.

It works on packed states, since learning follows the same games under a hundred rule sets.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from pegproof.conformance.positions import GUESSES, HiddenCounters
from pegproof.conformance.protocol import Offered
from pegproof.engine.game import Game
from pegproof.engine.machine import State
from pegproof.engine.rolls import whole_successors
from pegproof.model.board import HOME
from pegproof.model.chance import Draw
from pegproof.model.position import Position


@dataclass(frozen=True)
class EngineAnswer:
    """What an engine made of a roll. Play went on from `then`. A record has only that outcome, not `all`."""

    roll: Draw
    then: Offered | None
    all: tuple[Offered, ...] | None = None
    # By the number of pegs: the standings of `then` and of `all`, which every rule set packs alike.
    packed: dict[int, tuple[Hashable, frozenset[Hashable]]] = field(default_factory=dict, compare=False)

    @property
    def offers(self) -> tuple[Offered, ...]:
        """The outcomes that the engine is known to allow."""
        return self.all or ((self.then,) if self.then else ())


class JudgedRoll(NamedTuple):
    """`before` has the counters that the roll was judged with, and the rules allow what comes `after`."""

    before: State
    after: Sequence[State]
    standings: frozenset[Hashable]
    right: bool


class Follower:
    """Keeps every state that the game may be in, since two ways to one board can count differently.

    A wrong roll leaves the counters unknown, and one fault must not look like many. So the rest of that
    turn is not judged if the rules count within a turn, and longer-lived counters may then hold anything.
    """

    def __init__(self, game: Game) -> None:
        self._machine, self._board, self._hidden = game.machine, game.rules.board, HiddenCounters(game.rules)
        self._counts_in_turn = any(counter.field.lasts == "turn" for counter in game.rules.counters)
        self._places = {HOME, *self._board.places}
        self._possible: list[State] = []
        self._turn: str | None = None
        self._counters_known = self._winners_known = True

    @property
    def follows(self) -> bool:
        """Whether it knows where the game stands."""
        return bool(self._possible)

    def begin(self, position: Position, *, opening: bool) -> None:
        """At the beginning of a turn. Only at an `opening` are the longer-lived counters known."""
        machine, on_board = self._machine, all(self._places.issuperset(own) for _, own in position.pegs)
        self._turn, self._counters_known, self._possible = position.turn, opening, []
        if on_board and self._has_every_peg(position) and position.turn in position.colours:
            _, winning, _ = machine.finished(state := machine.pack(position))
            if winning or position.winners:
                winners = tuple(self._board.colours[seat] for seat in winning[:1])
                state = machine.pack(replace(position, winners=winners))
            self._possible, self._winners_known = [state], len(winning) < 2

    def judge(self, answer: EngineAnswer) -> JudgedRoll | None:
        """Follow one roll. None if it cannot be judged."""
        machine, hidden = self._machine, self._hidden
        tried = list(self._tried(self._possible, answer))
        fitting = [judged for judged in tried if judged.right]
        if tried and not fitting and hidden and not self._counters_known:
            before = machine.unpack(tried[0].before)
            fitting = [j for j in self._tried(map(machine.pack, hidden.guesses(before)), answer) if j.right]
            if not fitting and not hidden.is_small(before.colours):
                tried = []
        if answer.then:
            self._go_on(answer, answer.then.position, fitting or tried)
        return next(iter(fitting or tried), None)

    def _tried(self, states: Iterable[State], answer: EngineAnswer) -> Iterable[JudgedRoll]:
        machine = self._machine
        for before in states:
            after = whole_successors(machine, before, answer.roll)
            standings = frozenset(map(machine.standing, after))
            right = (
                self._chosen(after, answer) if answer.all is None else standings == self._packed(answer)[1]
            )
            yield JudgedRoll(before, after, standings, bool(right))

    def _chosen(self, after: Iterable[State], answer: EngineAnswer) -> list[State]:
        """Those that the game may have gone on from."""
        machine, then, standing = self._machine, answer.then, self._packed(answer)[0]
        alike = [state for state in after if machine.standing(state) == standing]
        if then and then.tells_winner and self._winners_known:
            return [state for state in alike if then.has_winner_of(machine.unpack(state))]
        return alike

    def _go_on(self, answer: EngineAnswer, then: Position, tried: Sequence[JudgedRoll]) -> None:
        if following := dict.fromkeys(state for j in tried for state in self._chosen(j.after, answer)):
            self._possible, self._turn = list(islice(following, GUESSES)), then.turn
            self._counters_known &= len(following) <= GUESSES
        elif self._counts_in_turn and then.turn == self._turn:
            self._possible = []
        else:
            lasting = (
                self._hidden.kept(self._machine.unpack(tried[0].before)) if tried and self._hidden else ()
            )
            self.begin(replace(then, counters=lasting), opening=False)

    def _packed(self, answer: EngineAnswer) -> tuple[Hashable, frozenset[Hashable]]:
        if (pegs := self._board.pegs) not in answer.packed:
            then = self._standing(answer.then.position) if answer.then else None
            answer.packed[pegs] = (
                then,
                frozenset(self._standing(offer.position) for offer in answer.all or ()),
            )
        return answer.packed[pegs]

    def _standing(self, position: Position) -> Hashable:
        return self._machine.standing(self._machine.pack(position)) if self._has_every_peg(position) else None

    def _has_every_peg(self, position: Position) -> bool:
        return all(len(own) == self._board.pegs for _, own in position.pegs)
