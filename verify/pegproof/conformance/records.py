"""Reading a record of games: JSON Lines, each a position with the roll that was then made."""

from __future__ import annotations

import io
import json
import os
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pegproof import files, limits
from pegproof.conformance.following import EngineAnswer
from pegproof.conformance.protocol import BrokenReply, Offered, PositionReader
from pegproof.errors import InputError, Location
from pegproof.model.board import Board
from pegproof.model.chance import Draw


class RecordedOpening(NamedTuple):
    """A game's first line. The game may end there, with no roll."""

    line: int
    start: Offered


class RecordedRoll(NamedTuple):
    """The roll on `line`, whose outcome is on `next_line`."""

    line: int
    next_line: int
    before: Offered
    answer: EngineAnswer


class _Line(NamedTuple):
    number: int
    offered: Offered
    roll: Draw | None


def read_record(path: str | os.PathLike[str], board: Board) -> Iterator[RecordedOpening | RecordedRoll]:
    """One at a time, so a record may be of any length."""
    name, reader = os.fspath(path), PositionReader(board)
    last: _Line | None = None
    empty = True
    for number, text in _numbered_lines(name):
        line = _parsed(text, Location(name, number), reader, board)
        if last is None or last.roll is None:
            yield RecordedOpening(number, line.offered)
        else:
            yield RecordedRoll(last.number, number, last.offered, EngineAnswer(last.roll, line.offered))
            empty = False
        last = line
    if last is not None and last.roll is not None:
        message = 'the record ends before this roll\'s outcome; end each game with a line that has no "roll"'
        raise InputError(message, Location(name, last.number))
    if empty:
        raise InputError('there is nothing to check: no line has a "roll"', Location(name))


def _numbered_lines(name: str) -> Iterator[tuple[int, str]]:
    try:
        with Path(name).open("rb") as file:
            # All that is read is ASCII, so a stray byte can spoil only a key that is ignored, or its line.
            text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]), errors="replace")
            for number in count(1):
                if not (line := text.readline(limits.RECORD_LINE_CHARACTERS + 1)):
                    return
                if len(line) > limits.RECORD_LINE_CHARACTERS:
                    message = f"the line is past the limit of {limits.RECORD_LINE_CHARACTERS:,} characters"
                    raise InputError(message, Location(name, number))
                # Files that were joined have a byte order mark where each began.
                if line := line.strip().lstrip("\ufeff"):
                    yield number, line
    except OSError as error:
        raise InputError(f"cannot read it: {files.reason(error)}", Location(name)) from None


def _parsed(text: str, where: Location, reader: PositionReader, board: Board) -> _Line:
    try:
        given = json.loads(text)
    except (ValueError, RecursionError) as error:
        cause = error.msg if isinstance(error, json.JSONDecodeError) else "it is too large"
        raise InputError(f"this is not JSON ({cause}); a record has one object a line", where) from None
    if not isinstance(given, Mapping):
        raise InputError("a record has one JSON object a line, and this is no object", where)
    try:
        offered = reader.position(given, board.colours)
    except BrokenReply as broken:
        raise InputError(f"the line {broken}", where) from None
    roll = None if given.get("roll") is None else board.chance.checked(given["roll"], where)
    if roll is not None and offered.position.turn is None:
        raise InputError('the line has a "roll", but its "turn" is null, so the game is over', where)
    return _Line(where.line, offered, roll)
