"""A position of one game set up on the board of another, to see what the other really does there."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

from pegproof.engine.game import Game
from pegproof.errors import InputError
from pegproof.model.board import HOME, START
from pegproof.model.chance import Draw
from pegproof.model.position import Outcome, Position
from pegproof.model.rules import RuleSet


@dataclass(frozen=True)
class Translation:
    """Carries positions from the board of `source` to that of `target`.

    Places are taken as `roller` counts them. Those up to `pivot` keep their distance from Start, and the
    rest move by `shift`, which keeps their distance from Finish or from its last slot.
    """

    source: RuleSet
    target: RuleSet
    colours: dict[str, str]
    roller: str
    pivot: int
    shift: int

    def position(self, position: Position) -> Position | None:
        """Without its counters. None if some peg would have no place of the same kind."""
        pegs, size = {}, self.target.board.pegs
        for colour, places in position.pegs:
            moved = [self._place(colour, place) for place in places if place != HOME]
            out = sorted(place for place in moved if place is not None)
            if None in moved or len(out) > size or (len(out) < size) != (HOME in places):
                return None
            pegs[self.colours[colour]] = (*[HOME] * (size - len(out)), *out)
        seated = tuple((colour, pegs[colour]) for colour in self.target.board.colours if colour in pegs)
        winners = tuple(self.colours[colour] for colour in position.winners)
        turn = position.turn and self.colours[position.turn]
        return Position(
            seated, turn, winners, (), self.target.board.last_track, self.target.board.place_names
        )

    def keeps_lengths(self, outcomes: Iterable[Outcome]) -> bool:
        """Whether no step that the roller's pegs take would be stretched or shrunk."""
        steps = (step for outcome in outcomes for step in outcome.steps if step.colour == self.roller)
        return not self.shift or all(
            (step.frm > self.pivot) == (step.to > self.pivot)
            for step in steps
            if HOME not in (step.frm, step.to)
        )

    def _place(self, colour: str, place: int) -> int | None:
        source, target = self.source.board, self.target.board
        if place in source.shared_places:
            name = source.place_name(place)
            return target.parse_place(name) if name in target.shared else None
        seen = source.view(self.roller, colour, place)
        if seen == HOME:
            moved = place + self.shift
        else:
            seen_there = seen + self.shift * (seen > self.pivot)
            if self._kind(self.source, seen) != self._kind(self.target, seen_there):
                return None
            moved = target.view(self.colours[colour], self.colours[self.roller], seen_there)
        return moved if self._kind(self.source, place) == self._kind(self.target, moved) else None

    def _kind(self, rules: RuleSet, place: int) -> tuple[bool, ...]:
        """All that a rule is likely to ask of a place. Marks count only if the target has any."""
        board = rules.board
        return (
            place == START,
            place < START,
            place in board.track_places,
            place in board.finish_places,
            place == board.last,
            bool(self.target.spaces and rules.marks({place})),
        )


def counterpart(
    game: Game, other: Game, position: Position, outcomes: Sequence[Outcome]
) -> tuple[Translation, Position] | None:
    """A possible position of `other` that is like this one, with room for these outcomes.

    No room is needed for an outcome on a shared place that the other board lacks.
    """
    # Nothing says which counter of the other game, if any, keeps the same fact.
    if position.counters and other.rules.counters:
        return None
    ours, theirs = game.rules.board, other.rules.board
    lacking = {place for place in ours.shared_places if ours.place_name(place) not in theirs.shared}
    outcomes = [o for o in outcomes if not any(lacking & {*places} for _, places in o.position.pegs)]
    for translation in _translations(game.rules, other.rules, position, outcomes):
        there = translation.position(position)
        if (
            there
            and translation.keeps_lengths(outcomes)
            and all(translation.position(o.position) for o in outcomes)
        ):
            with suppress(InputError):
                return translation, other.position(str(there))
    return None


def like_rolls(game: Game, other: Game, roll: Draw) -> list[Draw]:
    """The same roll; or, if the two throw different numbers of dice, each throw with the same total."""
    ours, theirs = game.rules.board.chance, other.rules.board.chance
    if ours.dice == theirs.dice or isinstance(roll, str):
        return [roll] if roll in theirs.draws else []
    return [draw for draw in theirs.draws if theirs.value(draw) == ours.value(roll)]


def _translations(
    source: RuleSet, target: RuleSet, position: Position, outcomes: Sequence[Outcome]
) -> Iterator[Translation]:
    ours, theirs, roller = source.board, target.board, position.turn
    if roller is None or len(position.colours) not in target.setup.players:
        return
    if len(ours.colours) == len(theirs.colours):
        colours = dict(zip(ours.colours, theirs.colours, strict=True))
    else:
        colours = dict(zip(position.colours, target.default_seats(len(position.colours)), strict=True))
    positions = (position, *(outcome.position for outcome in outcomes))
    used = {ours.view(roller, c, place) for at in positions for c, places in at.pegs for place in places}
    shifts = dict.fromkeys((theirs.last_track - ours.last_track, theirs.last - ours.last))
    for shift, pivot in product(shifts, sorted({START, *used} - {HOME}, reverse=True)):
        # A shorter track must not fold one place onto another.
        if all(place + shift > pivot for place in used if place > pivot):
            yield Translation(source, target, colours, roller, pivot, shift)
