"""The limits that every format shares, and how a refusal is worded."""

from __future__ import annotations

import re

from pegproof import limits
from pegproof.errors import InputError, Location

# How an accented letter, a curly quote or a dash of UTF-8 looks in Windows-1252.
_GARBLED = re.compile("â€.|[ÂÃ][\xa0-\xbf]|Ã[Ÿ„–œ]|ï»¿")


def check(amount: int, limit: int, unit: str, name: str, line: int = 0, *, of: str = "the sheet") -> None:
    if amount > limit:
        raise InputError(f"{of} is past the limit of {limit:,} {unit}", Location(name, line))


def check_length(characters: int, lines: int, name: str) -> None:
    check(characters, limits.DOCUMENT_CHARACTERS, "characters", name)
    check(lines, limits.DOCUMENT_LINES, "lines", name)


def check_depth(depth: int, name: str, line: int = 0) -> None:
    check(depth, limits.DOCUMENT_DEPTH, "levels", name, line, of="the nesting")


def check_legible(text: str, encoding: str, name: str) -> None:
    """A file that was saved partly in each of two encodings is garbled in either."""
    if encoding == "cp1252" and (found := _GARBLED.search(text)):
        message = (
            f"this file mixes UTF-8 with Windows-1252, and as Windows-1252 has {found[0]!r} here; "
            "save it as UTF-8, and retype what is garbled"
        )
        raise InputError(message, Location(name, text.count("\n", 0, found.start()) + 1))


def check_writable(kind: str, name: str) -> None:
    if kind in ("odt", "rtf"):
        message = f"an .{kind} file is read but not written; save it as .docx to get tracked changes"
        raise InputError(message, Location(name))


def damaged(kind: str, name: str) -> InputError:
    return InputError(f"this {kind} is damaged and cannot be read; save a fresh copy", Location(name))


def encrypted(kind: str, name: str) -> InputError:
    return InputError(f"this {kind} is encrypted; save a copy without protection", Location(name))
