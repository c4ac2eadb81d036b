"""A position set up by clicking, and what a roll allows in it."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from pegproof.engine.explain import explain_moves, fresh_turn
from pegproof.engine.game import Game
from pegproof.errors import InputError
from pegproof.model.board import HOME, START
from pegproof.model.chance import Draw, draw_name
from pegproof.model.position import Position
from pegproof.report.refusals import refusal_text, subject, why
from pegproof.web.jobs import Result
from pegproof.web.messages import Asked, render


def explored(asked: Asked) -> Result:
    """Change `position` as asked, by `seats`, `turn` or a click on `place`, and explain `roll` there.

    A position that no game could have is still drawn, with the reason, so that it can be mended.
    With `adapt`, the position may be one that other rules left behind. The middle of a roll cannot be
    written down, so `played` has the number of each of its moves that was chosen.
    """
    game, text = asked.game(), asked.get("position", "")
    rules, roll = game.rules, _roll(game, asked)
    if asked.get("adapt", False) or not text.strip():
        position = _adapted(game, text)
    else:
        position = game.position(text, strict=False)
    here, played = _partway(game, position, roll, asked.words("played"))
    if asked.fields.keys() & {"seats", "turn", "place"} and played:
        here, played = fresh_turn(rules, here, here.turn or ""), []
    try:
        here, colour = _changed(game, here, asked)
    except InputError as error:
        # Nobody wrote the position that a click makes, so there is nothing to point into.
        raise InputError(error.problems[0].message) from None
    try:
        found, refusal = explain_moves(game, here if played else str(here), roll), ""
    except InputError as error:
        found, refusal = None, error.problems[0].message
    context = {"rules": rules, "position": here, "colour": colour, "roll": roll}
    phrases = {"subject": subject, "why": why, "refusal_text": refusal_text}
    return {
        "position": str(position if played else here),
        "played": played,
        "colour": colour,
        "roll": roll if isinstance(roll, int) else draw_name(roll),
        "table": render("table.html", liftable=_liftable(game, here, colour), **context),
        "moves": render("moves.html", found=found, refusal=refusal, **phrases, **context),
    }


def _partway(game: Game, position: Position, roll: Draw, played: list[str]) -> tuple[Position, list[str]]:
    """Where these moves lead, if that is still within the roll; or else back at its beginning."""
    here = position
    for number in played:
        moves = {str(index): move.position for index, move in enumerate(game.next_moves(here, roll))}
        if number not in moves or not moves[number].pending:
            return position, []
        here = moves[number]
    return here, played


def _adapted(game: Game, text: str) -> Position:
    """Every peg that these rules have a place for, with each further field that they can read."""
    with suppress(InputError):
        return game.position(text, strict=False)
    rules = game.rules
    fields = {name.strip(): value for name, _, value in (field.partition(":") for field in text.split(";"))}
    pegs = {colour: _places(game, fields.pop(colour)) for colour in rules.board.colours if colour in fields}
    if len(pegs) not in rules.setup.players:
        pegs = {colour: pegs.get(colour, rules.setup.opening) for colour in _nearest_seats(game, pegs)}
    position = game.opening(list(pegs))
    kept = [f"{colour}: {' '.join(map(rules.board.place_name, places))}" for colour, places in pegs.items()]
    # The winner comes before the turn, which may not make sense without it.
    for field in ["", *(f"{name}:{value}" for name, value in reversed(fields.items()))]:
        with suppress(InputError):
            position = game.position(";".join(filter(None, [*kept, field])), strict=False)
            kept.append(field)
    return position


def _places(game: Game, text: str) -> tuple[int, ...]:
    board = game.rules.board
    known = {board.place_name(place): place for place in board.places}
    return tuple(known[name] for name in text.split() if name in known)[: board.pegs] or (HOME,)


def _nearest_seats(game: Game, pegs: Mapping[str, tuple[int, ...]]) -> list[str]:
    """The fewest colours that can play and take in those seated, with the pegs that are out kept first."""
    setup, colours = game.rules.setup, game.rules.board.colours
    if not pegs:
        return list(setup.seats[0])
    count = next((count for count in setup.players if count >= len(pegs)), setup.players[-1])
    wanted = sorted(colours, key=lambda colour: (colour not in pegs, {*pegs.get(colour, ())} <= {HOME}))
    return [colour for colour in colours if colour in wanted[:count]]


def _liftable(game: Game, position: Position, colour: str) -> list[tuple[str, int]]:
    """The pegs of other colours that a click sends Home: those that `colour` could not stand beside."""
    board = game.rules.board

    def may_share(owner: str, place: int) -> bool:
        own = board.view(colour, owner, place)
        pair = {owner: board.place_name(place), colour: board.place_name(own)}
        try:
            game.position("; ".join(f"{seated}: {pair.get(seated, 'H')}" for seated in position.colours))
        except InputError:
            return False
        return own != HOME

    others = ((owner, place) for owner, places in position.pegs if owner != colour for place in places)
    return [peg for peg in dict.fromkeys(others) if peg[1] in board.places and not may_share(*peg)]


def _changed(game: Game, position: Position, asked: Asked) -> tuple[Position, str]:
    if "seats" in asked.fields:
        position = _seated(game, position, asked.words("seats"))
    if (turn := asked.get("turn", "")) and turn != position.turn:
        begun = (
            fresh_turn(game.rules, position, turn)
            if turn in position.colours
            else replace(position, turn=turn)
        )
        position = game.position(str(begun), strict=False)
    colour = asked.get("colour", "")
    colour = colour if colour in position.colours else position.turn or position.colours[0]
    if "place" in asked.fields:
        position = _clicked(game, position, colour, asked.get("place", START), asked.get("stack", False))
    return position, colour


def _roll(game: Game, asked: Asked) -> Draw:
    """The roll asked for, as a number or in writing. One that these rules lack gives way to their last."""
    rolls, wanted = game.rules.board.rolls, str(asked.fields.get("roll"))
    return next((roll for roll in rolls if draw_name(roll) == wanted), rolls[-1])


def _seated(game: Game, position: Position, seats: list[str]) -> Position:
    rules = game.rules
    rules.player_counts(len(seats))
    pegs = tuple((colour, dict(position.pegs).get(colour, rules.setup.opening)) for colour in seats)
    return _settled(game, replace(position, pegs=pegs, counters=()))


def _clicked(game: Game, position: Position, colour: str, place: int, stack: bool) -> Position:
    """A peg on the place goes Home. If there is none, or to stack them, one comes from Home."""
    if place not in game.rules.board.places:
        raise InputError(f"{colour} has no place {place}")
    places = list(position.places(colour))
    frm, to = (place, HOME) if place in places and not stack else (HOME, place)
    if frm not in places:
        raise InputError(f"{colour} has no peg left in Home; click one of its pegs to send it back first")
    places[places.index(frm)] = to
    pegs = dict(position.pegs) | {colour: tuple(places)}
    return _settled(game, replace(position, pegs=tuple(pegs.items())))


def _settled(game: Game, position: Position) -> Position:
    """Have the engine say anew who has won and whose turn it is, keeping what still makes sense."""
    for kept in (replace(position, winners=()), replace(position, winners=(), turn=None), position):
        with suppress(InputError):
            return game.position(str(kept), strict=False)
    return game.position(str(replace(position, turn=None)), strict=False)
