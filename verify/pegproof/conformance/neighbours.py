"""The guesses that are worth trying next: the ways in which one rule set can differ from another."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pegproof import limits
from pegproof.conformance.evidence import RecordedTurn
from pegproof.conformance.following import EngineAnswer
from pegproof.conformance.guesses import RuleChange
from pegproof.model.board import HOME, Board
from pegproof.model.position import Position
from pegproof.model.rules import RuleSet, Spaces


class _Roll(NamedTuple):
    before: Position
    answer: EngineAnswer
    outcomes: list[Position]


def other_opening(rules: RuleSet, openings: Iterable[Position], *, any_opening: bool) -> RuleChange | None:
    """The engine's opening, if it gives every colour the same one in every game."""
    seen = {places for position in openings for _, places in position.pegs}
    if any_opening:
        seen = {(HOME,) * len(own) if len(own) != rules.board.pegs else rules.setup.opening for own in seen}
    return (
        RuleChange("opening", numbers=min(seen))
        if len(seen) == 1 and rules.setup.opening not in seen
        else None
    )


def other_boards(board: Board, turns: Sequence[RecordedTurn]) -> Iterator[RuleChange]:
    """The furthest place that a peg got to is the last, and captures show how long the track is."""
    rolls = [roll for turn in turns for roll in _rolls(turn)]
    furthest = max(places_reached(turns), default=board.last)
    ends = [furthest] if _stops_at(furthest, board, rolls) else []
    lengths = range(len(board.colours), min(limits.TRACK, 2 * max(furthest, board.last)), len(board.colours))
    votes = Counter(
        track
        for seats_apart, places_apart in _captures(board, rolls)
        for track in lengths
        if (places_apart - seats_apart * track // len(board.colours)) % track == 0
    )
    # A track that fits every capture also has its divisors fit some, and the longest is then the one.
    likeliest = max(votes, key=lambda track: (votes[track], track), default=board.track)
    numbers = {
        (track, last_track, last - last_track)
        for track in {likeliest, board.track}
        for last_track in {track - 1, track - 2, track - board.track + board.last_track}
        # On the same track, only a peg that is seen to stop shows that Finish ends elsewhere.
        for last in {*ends, board.last if track == board.track else last_track + board.finish}
        if 0 < last - last_track <= limits.FINISH
    }
    for found in sorted(numbers - {(board.track, board.last_track, board.finish)}):
        yield RuleChange("board", numbers=found)


def places_reached(turns: Sequence[RecordedTurn]) -> set[int]:
    outcomes = (after for turn in turns for roll in _rolls(turn) for after in roll.outcomes)
    return {at for after in outcomes for _, own in after.pegs for at in own}


def _rolls(turn: RecordedTurn) -> Iterator[_Roll]:
    before = turn.start
    for answer in turn.answers:
        yield _Roll(before, answer, [offer.position for offer in answer.offers])
        before = answer.then.position if answer.then else before


def _stops_at(furthest: int, board: Board, rolls: Sequence[_Roll]) -> bool:
    """Whether a peg that can move was kept from going further, and the new places on the way lead on.

    A peg that runs off the end is stranded wherever it comes down.
    """
    movable, held, stood_on = set[int](), set[int](), set[int]()
    for before, answer, outcomes in rolls:
        own = Counter(dict(before.pegs).get(before.turn or "", ()))
        moved = {at for after in outcomes for at in own - Counter(dict(after.pegs).get(before.turn or ""))}
        movable |= moved
        stood_on |= own.keys()
        # In a record, a peg that stays may only not have been chosen.
        tried = own if answer.all is not None else moved or own
        held.update(at for at in tried if at + board.chance.value(answer.roll) > furthest)
    on_the_way = stood_on.intersection(range(board.last + 1, furthest))
    return not movable.isdisjoint(held) and (not on_the_way or not movable.isdisjoint(on_the_way))


def _captures(board: Board, rolls: Iterable[_Roll]) -> Iterator[tuple[int, int]]:
    """How many seats after the roller the other colour sits, and how much higher the roller counts."""
    for before, after in ((roll.before, after) for roll in rolls for after in roll.outcomes):
        was, now = (
            Counter((colour, at) for colour, own in position.pegs for at in own if at != HOME)
            for position in (before, after)
        )
        arrived = [at for colour, at in now - was if colour == before.turn]
        for colour, at in was - now:
            if colour != before.turn and before.turn and len(arrived) == 1:
                yield board.colours.index(colour) - board.colours.index(before.turn), arrived[0] - at


def markable(board: Board, spaces: Spaces) -> list[RuleChange]:
    """The places that can join or leave a set together.

    Marks that are the same from every colour's side stay so. A slip on one place is thus never a mark.
    """
    sides = [tuple(range(first, board.last_track + 1, board.gap)) for first in range(board.gap)]
    even = all(set(side) <= set(spaces.places) or set(side).isdisjoint(spaces.places) for side in sides)
    groups = sides if even else [(place,) for place in range(board.last_track + 1)]
    return [RuleChange("spaces", spaces.name, group) for group in groups]
