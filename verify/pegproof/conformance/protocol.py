"""The requests that an adapter is sent, and what its replies must look like."""

from __future__ import annotations

import json
import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from pegproof.conformance.results import Request
from pegproof.errors import InputError
from pegproof.model.board import HOME, Board
from pegproof.model.chance import Draw
from pegproof.model.position import Position
from pegproof.workers import Control

Message: TypeAlias = dict[str, Any]
# An adapter in this process: it takes a request and returns the reply.
Adapter: TypeAlias = Callable[[Message], Mapping[str, Any]]
# Positions by their pegs and turn, since one roll can have hundreds.
ByBoard: TypeAlias = dict[tuple[object, str | None], list[Position]]
_T = TypeVar("_T")
_WIRE_HOME = -1
_LONGEST_QUOTE = 300
_PLAIN = frozenset({int, str})
# `isinstance` is slow to see that a dict is a mapping.
_OBJECT = (dict, Mapping)


class AdapterError(InputError):
    """The adapter crashed, hung or broke the protocol."""


class BrokenReply(Exception):
    """What the adapter did instead of answering, to follow the words 'the adapter'."""


class OutOfTime(TimeoutError):
    """The whole run's time is up, or it was cancelled."""


def in_time(control: Control) -> bool:
    """True, or it raises."""
    if reason := control.stop_reason():
        raise OutOfTime(reason)
    return True


class Channel(Protocol):
    def ask(self, request: Message) -> object: ...

    def last_words(self) -> str:
        """Whatever else the adapter said that may explain a failure."""

    def on_one_core(self) -> AbstractContextManager[None]:
        """For a long exchange, during which no other work is started."""


class InProcess:
    def __init__(self, adapter: Adapter) -> None:
        self._adapter, self._traceback = adapter, ""

    def ask(self, request: Message) -> object:
        try:
            return self._adapter(request)
        except Exception as error:
            self._traceback = traceback.format_exc().rstrip()
            raise BrokenReply(f"raised {type(error).__name__}") from error

    def last_words(self) -> str:
        return self._traceback

    def on_one_core(self) -> AbstractContextManager[None]:
        return nullcontext()


class Offered(NamedTuple):
    """A position as the engine gave it, which need not be a possible one. It never has counters."""

    position: Position
    tells_winner: bool

    def fits(self, right: Position) -> bool:
        mine = self.position
        return (mine.pegs, mine.turn) == (right.pegs, right.turn) and self.has_winner_of(right)

    def among(self, rights: ByBoard) -> list[Position]:
        """Those that it fits."""
        alike = rights.get((self.position.pegs, self.position.turn), ())
        return [right for right in alike if self.has_winner_of(right)]

    def has_winner_of(self, right: Position) -> bool:
        """Where several win together, naming one of them will do."""
        named = self.position.winners
        return (
            not self.tells_winner or named == right.winners or (len(named) == 1 and named[0] in right.winners)
        )


def by_board(positions: Iterable[Position]) -> ByBoard:
    found: ByBoard = {}
    for position in dict.fromkeys(positions):
        found.setdefault((position.pegs, position.turn), []).append(position)
    return found


def on_the_wire(position: Position) -> Message:
    written: dict[int, int | str] = {HOME: _WIRE_HOME, **dict(position.place_names)}
    pegs = {colour: [*map(written.get, places, places)] for colour, places in position.pegs}
    return {"pegs": pegs, "turn": position.turn}


def roll_on_the_wire(roll: Draw) -> int | str | list[int]:
    return list(roll) if isinstance(roll, tuple) else roll


def request_on_the_wire(request: Request, board: Board) -> Message:
    if request.roll is not None:
        return {"colour": request.colour, "roll": roll_on_the_wire(request.roll)}
    written: dict[int | None, int | str] = {HOME: _WIRE_HOME}
    written.update(board.place_names)
    frm, to = (written.get(place, place) for place in (request.frm, request.to))
    return {"colour": request.colour, "from": frm, "to": to}


def quoted(reply: object) -> str:
    text = reply if isinstance(reply, str) else json.dumps(reply, default=repr, skipkeys=True)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


class Engine:
    """The engine under test, in terms of positions. After one failure, every request fails the same way."""

    def __init__(self, channel: Channel, board: Board) -> None:
        self._channel, self._board, self._reader = channel, board, PositionReader(board)
        self._here: Position | None = None
        self._seated: Sequence[str] = ()
        self._offered: list[Offered] = []
        self.takes_attempts = False
        self.failure: AdapterError | None = None

    def opening(self, colours: Sequence[str]) -> Offered | None:
        self._here, self._seated = None, colours
        request = {"op": "opening", "colours": list(colours)}
        start = self._ask(request, self._opened)
        self._here = start.position if start else None
        return start

    def set(self, position: Position) -> bool:
        self._here, self._seated = None, position.colours
        accepted = self._ask({"op": "set", **on_the_wire(position)}, _ok)
        self._here = position
        return accepted

    def roll(self, roll: Draw) -> list[Offered]:
        self._offered = self._ask({"op": "roll", "roll": roll_on_the_wire(roll)}, self._outcomes)
        return self._offered

    def choose(self, index: int) -> None:
        self._ask({"op": "choose", "index": index}, _must_be_ok)
        self._here = self._offered[index].position

    def attempt(self, request: Request) -> tuple[bool, Position]:
        """Whether the engine does as a player asks, and the position that it is then in."""
        asked = {"op": "attempt", **request_on_the_wire(request, self._board)}
        accepted, self._here = self._ask(asked, lambda reply: (_ok(reply), self._position(reply).position))
        return accepted, self._here

    def _opened(self, reply: Mapping[str, Any]) -> Offered | None:
        if not _ok(reply):
            return None
        if not isinstance(declared := reply.get("attempts", False), bool):
            raise BrokenReply('must give "attempts" as true or false')
        self.takes_attempts = declared
        return self._position(reply)

    def _ask(self, request: Message, read: Callable[[Mapping[str, Any]], _T]) -> _T:
        if self.failure:
            raise self.failure
        replied = []
        try:
            reply = self._channel.ask(dict(request))
            replied.append(reply)
            if not isinstance(reply, _OBJECT):
                raise BrokenReply("must reply with a JSON object")
            return read(reply)
        except BrokenReply as broken:
            lines = [f"the adapter {broken}", f"  request:  {json.dumps(request)}"]
            lines += [f"  position: {self._here}"] if self._here else []
            lines += [f"  reply:    {quoted(line)}" for line in replied]
            lines += [f"  {line}" for line in self._channel.last_words().splitlines()]
            self.failure = AdapterError("\n".join(lines))
            raise self.failure from broken.__cause__

    def _outcomes(self, reply: Mapping[str, Any]) -> list[Offered]:
        outcomes = reply.get("outcomes")
        if not isinstance(outcomes, list | tuple) or not all(
            isinstance(outcome, _OBJECT) for outcome in outcomes
        ):
            raise BrokenReply('must reply to "roll" with "outcomes", a list of objects')
        return [self._position(outcome) for outcome in outcomes]

    def _position(self, given: Mapping[str, Any]) -> Offered:
        return self._reader.position(given, self._seated)


class PositionReader:
    """Reads positions as the protocol writes them, and raises `BrokenReply`."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._named = {name: place for place, name in board.place_names}
        self._meant: dict[object, int] = dict([(_WIRE_HOME, HOME), *self._named.items()])
        # Most colours stand in every outcome as they did before the roll.
        self._read_before = lru_cache(8192)(lambda *places: self._read_places(places))

    def position(self, given: Mapping[str, Any], seats: Sequence[str]) -> Offered:
        """A peg too few or off the board is the engine's fault, not the protocol's, so it passes."""
        pegs = given.get("pegs")
        if not isinstance(pegs, _OBJECT) or "turn" not in given:
            raise BrokenReply('must give a position as "pegs", an object, and "turn", a colour or null')
        turn, winner = given["turn"], given.get("winner")
        winners = winner if isinstance(winner, list | tuple) else () if winner is None else (winner,)
        colours = self._board.colours
        for colour in (*pegs, *winners) if turn is None else (*pegs, *winners, turn):
            if colour not in colours:
                raise BrokenReply(
                    f"named the colour {quoted(repr(colour))}; these rules have {', '.join(colours)}"
                )
        found = [(colour, self._places(pegs[colour])) for colour in colours if colour in pegs]
        # Some engines keep every colour, with the pegs of an empty seat in Home.
        seated = tuple([seat for seat in found if seat[0] in seats or set(seat[1]) - {HOME}])
        ordered = tuple(colour for colour in colours if colour in winners) if winners else ()
        position = Position(seated, turn, ordered, (), self._board.last_track, self._board.place_names)
        return Offered(position, "winner" in given)

    def _places(self, given: object) -> tuple[int, ...]:
        if type(given) is list and _PLAIN.issuperset(map(type, given)):
            return self._read_before(*given)
        return self._read_places(given)

    def _read_places(self, given: object) -> tuple[int, ...]:
        named = self._named
        if not isinstance(given, list | tuple) or not all(
            place in named if isinstance(place, str) else _is_number(place) for place in given
        ):
            names = "".join(f' and "{name}" for that place' for name in named)
            raise BrokenReply(
                f"must give a colour's pegs as a list of whole numbers, with -1 for Home{names}"
            )
        meant = self._meant
        return tuple(sorted(meant[at] if at in meant else int(at) for at in given))


def _is_number(value: object) -> bool:
    return (type(value) is int or (type(value) is float and value.is_integer())) and abs(value) < -HOME


def _ok(reply: Mapping[str, Any]) -> bool:
    if not isinstance(ok := reply.get("ok"), bool):
        raise BrokenReply('must reply to this with "ok": true or false')
    return ok


def _must_be_ok(reply: Mapping[str, Any]) -> None:
    if not _ok(reply):
        raise BrokenReply("refused to choose one of its own outcomes")
