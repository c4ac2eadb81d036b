"""Rule sets that share no game: the rules that set them apart, each shown on its own board."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from operator import attrgetter
from typing import TypeAlias

from pegproof.diffing.counterparts import counterpart, like_rolls
from pegproof.diffing.declarations import spelt_out
from pegproof.diffing.results import Cause, Counterpart, Example, Side
from pegproof.engine.game import Game
from pegproof.errors import InputError
from pegproof.model.board import HOME, Board
from pegproof.model.chance import Draw
from pegproof.model.position import Outcome, Position
from pegproof.model.rules import Condition, Move
from pegproof.search.blame import game_without
from pegproof.search.shrinking import shrink_in_one_pass
from pegproof.search.walks import random_walk

_Played: TypeAlias = tuple[Position, Draw, list[Outcome]]
# The search is bounded by the outcomes that it looks at, since one roll can have hundreds.
_MOST_OUTCOMES = 12_000
_LONGEST_GAME = 1_500
_POSITIONS_A_RULE = 5


def unlike_rules(first: Game, second: Game) -> list[Cause]:
    """The rules that only one writes, or that the two write differently. An id alone is no difference."""
    games = first, second
    written = [{rule.id: spelt_out(game.draft, rule.id) for rule in game.rules.rules} for game in games]
    own = [
        {rule.id: rule for rule in game.rules.rules if ours[rule.id] not in theirs.values()}
        for game, ours, theirs in zip(games, written, written[::-1], strict=True)
    ]
    return [Cause(name, own[0].get(name), own[1].get(name)) for name in own[0] | own[1]]


def examples(
    game: Game, other: Game, side: Side, causes: list[Cause], seed: int
) -> Iterator[tuple[str, Example]]:
    """For each rule of `game`'s, by its id, a roll that it decides and that `other` does not play alike."""
    waiting = [
        _Trials(game, other, side, cause, *made)
        for cause in causes
        if getattr(cause, side) and (made := _altered(game, other, cause))
    ]
    for position, roll, outcomes in _rolls(game, seed):
        for trials in waiting:
            trials.meet(position, roll, outcomes)
        yield from (found for trials in waiting if trials.enough for found in trials.best())
        if not (waiting := [trials for trials in waiting if not trials.enough]):
            return
    yield from (found for trials in waiting for found in trials.best())


class _Trials:
    """Rolls that one rule decides, each tried in the other game too.

    The other game may do the same by a rule of another name, or by part of one. Only playing it can tell.
    """

    def __init__(
        self, game: Game, other: Game, side: Side, cause: Cause, altered: Game, swapped: bool
    ) -> None:
        self._game, self._other, self._altered = game, other, altered
        self._side, self._cause, self._swapped = side, cause, swapped
        self._met = 0
        self._tried: set[tuple[Position, Draw]] = set()
        self._examples: list[Example] = []
        self._seen_alike = False

    @property
    def enough(self) -> bool:
        return self._met >= _POSITIONS_A_RULE

    def meet(self, position: Position, roll: Draw, outcomes: list[Outcome]) -> None:
        """If the rule decides this roll, tries it, and every common roll, at the plainest position."""
        game = self._game
        if _seen(outcomes) == _seen(self._altered.outcomes(position, roll)):
            return
        self._met += 1
        plain = _plainest(game, self._altered, position, roll)
        common = (draw for draw in game.rules.board.rolls if like_rolls(game, self._other, draw))
        for draw in (roll, *common):
            if (plain, draw) not in self._tried:
                self._tried.add((plain, draw))
                self._try(plain, draw)

    def best(self) -> Iterator[tuple[str, Example]]:
        """At most one. If the other game was seen to do the same, a difference must be this rule's alone."""
        if found := [example for example in self._examples if example.exclusive or not self._seen_alike]:
            best = max(found, key=lambda shown: (shown.exclusive, bool(shown.counterpart), _moves(shown)))
            yield self._cause.id, replace(best, exclusive=best.exclusive and not self._seen_alike)

    def _try(self, position: Position, roll: Draw) -> None:
        with_it, without = (tuple(game.outcomes(position, roll)) for game in (self._game, self._altered))
        if _seen(with_it) == _seen(without) or _strays(without, self._game.rules.board):
            return
        example = Example(self._side, position, roll, with_it, without, self._swapped)
        rolls = like_rolls(self._game, self._other, roll)
        if not rolls or not (like := counterpart(self._game, self._other, position, with_it + without)):
            self._examples.append(example)
            return
        translation, there = like
        # Of a rule that moves pegs, who rolls next is beside the point; and the other way round.
        moves_pegs = {way.position.pegs for way in with_it} != {way.position.pegs for way in without}
        aspect = attrgetter("pegs") if moves_pegs else attrgetter("turn", "winners")
        carried = {way: translation.position(way.position) for way in with_it + without}
        # An outcome on a shared place that the other board lacks stands for itself, so matches nothing.
        ruled, unruled = (
            {aspect(carried[way]) if carried[way] else way.position for way in ways}
            for ways in (with_it, without)
        )
        gained, lost = ruled - unruled, unruled - ruled
        possible_without = {outcome for outcome in unruled if not isinstance(outcome, Position)}
        rule = getattr(self._cause, self._side)
        prohibits = isinstance(rule, Condition) and rule.kind in ("forbid", "must")
        alike, unlike = False, []
        for draw in rolls:
            played = Counterpart(there, draw, tuple(self._other.outcomes(there, draw)))
            theirs = {aspect(outcome.position) for outcome in played.outcomes}
            if lost & theirs or not gained <= theirs:
                exclusive = theirs == possible_without or (prohibits and bool(lost & theirs))
                unlike.append(replace(example, counterpart=played, exclusive=exclusive))
            else:
                alike |= bool(gained) or theirs == ruled
        self._examples += unlike
        self._seen_alike |= alike and not any(example.exclusive for example in unlike)


def _moves(example: Example) -> bool:
    """Whether there is a move to draw."""
    return any(outcome.steps for outcome in example.outcomes + example.otherwise)


def _strays(outcomes: Sequence[Outcome], board: Board) -> bool:
    """Whether a peg ends where no drawing or name has a place for it, as on counting forwards from Home."""
    ends = {step.to for outcome in outcomes for step in outcome.steps}
    return any(end < board.first_track and end not in (HOME, *board.shared_places) for end in ends)


def _altered(game: Game, other: Game, cause: Cause) -> tuple[Game, bool] | None:
    """The game with the other's form of the rule, if it has one that fits; or else without the rule."""
    draft, theirs = game.draft, other.draft
    # A move that was written for other dice would mean something else here.
    rolled = [(played.rules.board.chance, bool(played.rules.numbers)) for played in (game, other)]
    if cause.first and cause.second and (rolled[0] == rolled[1] or not isinstance(cause.first, Move)):
        rules = draft.rules | {cause.id: theirs.rules[cause.id]}
        for shorthands in (draft.shorthands, theirs.shorthands | draft.shorthands):
            with suppress(InputError):
                swapped = Game(replace(draft, rules=rules, shorthands=shorthands))
                # It may read a shorthand or a counter that has another meaning here.
                if spelt_out(swapped.draft, cause.id) == spelt_out(theirs, cause.id):
                    return swapped, True
    lesser = game_without(game, cause.id)
    return (lesser, False) if lesser else None


def _rolls(game: Game, seed: int) -> Iterator[_Played]:
    """Games of the fewest players and of the most, in turn."""
    chance, left, seats = random.Random(seed), _MOST_OUTCOMES, game.rules.setup.seats

    def moves(position: Position) -> list[tuple[_Played, Position]]:
        roll = chance.choice(game.rules.board.rolls)
        outcomes = game.outcomes(position, roll)
        return [((position, roll, outcomes), outcome.position) for outcome in outcomes]

    for colours in cycle((seats[0], seats[-1])):
        for played, _ in islice(random_walk(game.opening(colours), moves, chance), _LONGEST_GAME):
            yield played
            if (left := left - len(played[2])) <= 0:
                return


def _seen(outcomes: Sequence[Outcome]) -> set[Position]:
    return {replace(outcome.position, counters=()) for outcome in outcomes}


def _plainest(game: Game, altered: Game, position: Position, roll: Draw) -> Position:
    """Leaves out each player and counter, and sends Home each peg, that the difference does not need.

    If there is a move to draw, one is kept.
    """

    moves = any(way.steps for played in (game, altered) for way in played.outcomes(position, roll))

    def legal(plainer: Position) -> Position | None:
        with suppress(InputError):
            return game.position(str(plainer))
        return None

    def reset(name: str, here: Position) -> Position | None:
        return legal(replace(here, counters=tuple(pair for pair in here.counters if pair[0] != name)))

    def unseated(colour: str, here: Position) -> Position | None:
        return legal(replace(here, pegs=tuple(seat for seat in here.pegs if seat[0] != colour)))

    def sent_home(colour: str, place: int, here: Position) -> Position | None:
        rest = list(here.places(colour))
        rest[rest.index(place)] = HOME
        return legal(replace(here, pegs=tuple((dict(here.pegs) | {colour: tuple(sorted(rest))}).items())))

    def differs(here: Position) -> bool:
        with suppress(InputError):
            ours, others = game.outcomes(here, roll), altered.outcomes(here, roll)
            return _seen(ours) != _seen(others) and any(way.steps for way in ours + others) >= moves
        return False

    edits = [partial(reset, name) for name, _ in position.counters]
    edits += [partial(unseated, colour) for colour in position.colours]
    position = shrink_in_one_pass(position, edits, differs)
    edits = [partial(sent_home, colour, place) for colour, places in position.pegs for place in places]
    return shrink_in_one_pass(position, edits, differs)
