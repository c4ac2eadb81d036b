"""A reviewed record of what a command may find, so that CI fails only on a departure from it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pegproof import files
from pegproof.errors import InputError, Location
from pegproof.language import schema
from pegproof.language.schema import ListOf, OneOf, Text, Whole, format_key, key
from pegproof.scenarios.writing import yaml_text

# Version 2 of a record of `check` does not say that winnability is undecided or restated.
# Version 1 has no counters, constants, safeguards or traps either.
VERSION = 3


@dataclass(frozen=True)
class Line:
    """`since` is the first version of the record that has it. What is `built_in` is in pegproof's words.

    A finding or a doubt is always since 1: no record, however old, lets one pass that it does not list.
    """

    text: str
    since: int = 1
    built_in: bool = False


@dataclass(frozen=True, kw_only=True)
class Expectations:
    format: int = format_key()
    command: str = key(OneOf("check", "diff"), "The command whose results these are.")
    version: int = key(Whole(1, VERSION), "Which kinds of line it was written with.", 1)
    accepted: tuple[str, ...] = key(ListOf(Text()), "One line for each finding, warning and excuse.")


@dataclass(frozen=True)
class Departures:
    """`new` was found but is not in the record; `gone` is in the record but was not found.

    `unrecorded` is what the record is too old to vouch for. That is no departure.
    """

    new: tuple[str, ...]
    gone: tuple[str, ...]
    unrecorded: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.new or self.gone)


def read_record(path: str | os.PathLike[str], command: str) -> Expectations:
    if not os.path.lexists(path):
        raise InputError("there is no such record; add --accept to write it", Location(str(path)))
    record = schema.read_file(Path(path), Expectations)
    if record.command != command:
        raise InputError(f"this is a record of `{record.command}`, not of `{command}`", Location(str(path)))
    return record


def compare(record: Expectations, found: Iterable[str | Line], *, complete: bool = True) -> Departures:
    """A run that is not `complete` cannot show that anything is gone."""
    lines = _tidy(found)
    new = [text for text in lines if text not in record.accepted]
    gone = [text for text in record.accepted if text not in lines]
    if record.version < VERSION:
        # What has moved word for word into another built-in file is the same as it was.
        moved = {_unsigned(text) for text in new if lines[text].built_in} & set(map(_unsigned, gone))
        new = [text for text in new if not (lines[text].built_in and _unsigned(text) in moved)]
        gone = [text for text in gone if _unsigned(text) not in moved]
    unrecorded = [text for text in new if lines[text].since > record.version]
    if record.version < VERSION:
        # An earlier pegproof worded its built-in files in its own way, which is no change to these rules.
        heads = {_head(text) for text in gone}
        reworded = [text for text in new if lines[text].built_in and _head(text) in heads | {None}]
        unrecorded = sorted({*unrecorded, *reworded})
        own = {_name(text) for text, line in lines.items() if not line.built_in}
        excused = set(map(_head, reworded)) | ({None} if reworded else set())
        gone = [text for text in gone if _head(text) not in excused or _name(text) in own]
    departed = tuple(text for text in new if text not in unrecorded)
    return Departures(departed, tuple(gone if complete else ()), tuple(unrecorded))


def _unsigned(text: str) -> str:
    """A line without the id of the file that it comes from."""
    return re.sub(r" by [^,]+", "", text, count=1)


def _name(text: str) -> str:
    return re.split(r",|\(| is | at ", text)[0]


def _head(text: str) -> str | None:
    """What a line is about, less its conditions. None for a definition, which only serves other lines."""
    return None if text.startswith(("shorthand:", "spaces:")) else text.partition(",")[0]


def write_record(path: str | os.PathLike[str], command: str, found: Iterable[str | Line]) -> None:
    """An existing file is replaced only if it is such a record."""
    if os.path.lexists(path):
        read_record(path, command)
    head = f"# What `pegproof {command}` may find. Review each line; --accept writes this file again.\n"
    version = {"version": VERSION} if command == "check" else {}
    text = head + yaml_text({"command": command, **version, "accepted": list(_tidy(found))})
    files.write_file(Path(path), text, overwrite=True)


def _tidy(lines: Iterable[str | Line]) -> dict[str, Line]:
    given = (Line(line) if isinstance(line, str) else line for line in lines)
    return dict(sorted({" ".join(line.text.split()): line for line in given}.items()))
