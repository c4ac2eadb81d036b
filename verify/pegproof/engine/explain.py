"""One roll explained: each move, what it risks, and which rule stops the other pegs."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from pegproof.engine.game import Game, load
from pegproof.engine.obstacles import Refusal, Stuck, chosen, refused_moves, stuck_pegs
from pegproof.engine.rolls import play_out
from pegproof.errors import InputError
from pegproof.model.board import HOME, START
from pegproof.model.chance import Draw
from pegproof.model.position import Outcome, Position
from pegproof.model.rules import RuleSet


@dataclass(frozen=True)
class Threat:
    """The rolls with which an opponent, beginning a turn, could send a peg Home."""

    colour: str
    rolls: tuple[Draw, ...]


@dataclass(frozen=True)
class Arrival:
    """Where a moved peg ends, and how many spaces it is from Finish and from its last slot."""

    place: int
    to_finish: int
    to_last: int
    threats: tuple[Threat, ...]
    colour: str = ""


@dataclass(frozen=True)
class Choice:
    outcome: Outcome
    arrivals: tuple[Arrival, ...]


@dataclass(frozen=True)
class Explanation:
    """What can be done with a roll. `next_moves`, `played` and `start` are for a roll of several moves."""

    rules: RuleSet
    position: Position  # while the roll goes on, where `played` led
    roll: Draw
    choices: tuple[Choice, ...]  # whole rolls, with `played`; a pass is one, and a finished game has none
    stuck: tuple[Stuck, ...]  # pegs that have no next move
    next_moves: tuple[Choice, ...] = ()  # ways to begin or go on; with arrivals if they end the roll
    played: tuple[Outcome, ...] = ()  # the moves already made
    start: Position | None = None  # the position before `played`
    refused: tuple[Refusal, ...] = ()  # next moves that a rule strikes out, of pegs that are not stuck


def explain_moves(
    rules: str | os.PathLike[str] | Game, position: Position | str, roll: Draw, *, play: Sequence[int] = ()
) -> Explanation:
    """What the player whose turn it is may do with a roll, and why not something else.

    `play` makes some of the roll's moves first, each by its number, from 1, among those then possible.
    """
    game = load(rules)
    start = here = game.position(position) if isinstance(position, str) else position
    roll, played = game.rules.board.chance.checked(roll), list[Outcome]()
    for number in play:
        over = bool(played) and not here.pending
        moves = [] if over else game.next_moves(here, roll)
        if type(number) is not int or not 1 <= number <= len(moves):
            when = f"after {','.join(map(str, play[: len(played)]))}" if played else "to begin with"
            offered = f"the moves are numbered 1 to {len(moves)}" if moves else "there is no move left"
            raise InputError(f"cannot play move {number!r}: {when}, {offered}")
        played.append(moves[number - 1])
        here = played[-1].position
    if played and not here.pending:
        whole = _joined(played)
        last = Choice(whole, _arrivals(game, whole, start.turn or ""))
        return Explanation(game.rules, start, roll, (last,), (), (), tuple(played), start)
    outcomes = game.outcomes(here, roll)
    if here.turn is None:
        return Explanation(game.rules, here, roll, (), ())
    moves = game.next_moves(here, roll) if game.rules.numbers else outcomes
    choices = tuple(Choice(move, _arrivals(game, move, here.turn)) for move in moves)
    stuck, refused = stuck_pegs(game, here, roll), refused_moves(game, here, roll)
    if not game.rules.numbers:
        return Explanation(game.rules, here, roll, choices, stuck, refused=refused)
    rolls = tuple(Choice(_joined([*played, outcome]), ()) for outcome in outcomes)
    return Explanation(
        game.rules, here, roll, rolls, stuck, choices, tuple(played), start if played else None, refused
    )


def _joined(moves: Sequence[Outcome]) -> Outcome:
    steps = tuple(step for move in moves for step in move.steps)
    return replace(
        moves[-1], steps=steps, rules=tuple(dict.fromkeys(r for move in moves for r in move.rules))
    )


def _arrivals(game: Game, outcome: Outcome, roller: str) -> tuple[Arrival, ...]:
    """Of the roller's pegs, and those of any colour that the move itself takes, once the roll is over."""
    if outcome.position.pending:
        return ()
    colours = dict.fromkeys([roller, *(colour for colour, _ in chosen(game.rules, outcome.steps))])
    bumped = cache(partial(_bumped, game, outcome.position))
    return tuple(_arrival(game, outcome.position, c, at, bumped) for c in colours for at in _ends(outcome, c))


def _ends(outcome: Outcome, colour: str) -> list[int]:
    places: list[int] = []
    for step in outcome.steps:
        if step.colour == colour:
            if step.frm in places:
                places.remove(step.frm)
            places.append(step.to)
    return [place for place in dict.fromkeys(places) if place != HOME]


def _arrival(
    game: Game, after: Position, colour: str, place: int, bumped: Callable[[str, Draw], set[tuple[str, int]]]
) -> Arrival:
    """A shared place is no number of spaces from anywhere, so it counts as Start does."""
    board = game.rules.board
    threats = []
    for opponent in _still_playing(game, after):
        rolls = tuple(
            roll for roll in board.rolls if opponent != colour and (colour, place) in bumped(opponent, roll)
        )
        if rolls:
            threats.append(Threat(opponent, rolls))
    at = START if place in board.shared_places else place
    return Arrival(place, max(0, board.last_track + 1 - at), board.last - at, tuple(threats), colour)


def _still_playing(game: Game, position: Position) -> list[str]:
    if position.turn is None:
        return []
    done, _, _ = game.machine.finished(game.machine.pack(position))
    return [colour for colour in position.colours if game.rules.board.colours.index(colour) not in done]


def fresh_turn(rules: RuleSet, position: Position, colour: str) -> Position:
    values = {**rules.fields.values_of(replace(position, turn=colour)), **rules.fields.fresh("turn", "roll")}
    return rules.fields.position_of(values)


def _bumped(game: Game, after: Position, opponent: str, roll: Draw) -> set[tuple[str, int]]:
    """The pegs that some way of playing the roll sends Home."""
    machine = game.machine
    ways = play_out(machine, machine.pack(fresh_turn(game.rules, after, opponent)), roll)
    return {(step.colour, step.frm) for way in ways for step in way.steps if step.to == HOME}
