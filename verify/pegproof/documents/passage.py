"""Cleaned text that remembers where each of its characters stood in the source."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

SOFT_HYPHEN = "\xad"
_UNUSUAL = re.compile(r"[^ -~]")
_RUN = re.compile(r"([!-~]++(?: [!-~]++)*+)|\s+|.")
_PLAIN = {**dict.fromkeys("‘’‚‛ʼ´′", "'"), **dict.fromkeys("“”„‟″", '"'), **dict.fromkeys("‐‑", "-")}


@dataclass
class Passage:
    characters: list[str] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.characters)

    def __str__(self) -> str:
        return "".join(self.characters)

    def copy_from(self, text: str, start: int) -> Passage:
        """Append text that stands in the source just as it is, from `start` on."""
        for run in _RUN.finditer(text):
            first, last = start + run.start(), start + run.end()
            if run[1]:
                self.extend(Passage(list(run[1]), list(range(first, last)), list(range(first + 1, last + 1))))
            else:
                self.add(run[0], first, last)
        return self

    def add(self, text: str, start: int, end: int) -> None:
        """Append text that the source spells in some way between `start` and `end`."""
        for character in clean(text):
            if character != " " or (self.characters and self.characters[-1] != " "):
                self.characters.append(character)
                self.starts.append(start)
                self.ends.append(end)

    def extend(self, other: Passage) -> None:
        self.characters += other.characters
        self.starts += other.starts
        self.ends += other.ends

    def add_space(self) -> None:
        if self.ends:
            self.add(" ", self.ends[-1], self.ends[-1])

    def drop_last(self) -> None:
        del self.characters[-1], self.starts[-1], self.ends[-1]

    def cut(self, first: int, last: int | None = None) -> Passage:
        """A part, without the spaces at its ends."""
        last = len(self) if last is None else last
        while first < last and self.characters[first] == " ":
            first += 1
        while first < last and self.characters[last - 1] == " ":
            last -= 1
        return Passage(self.characters[first:last], self.starts[first:last], self.ends[first:last])


def joined(passages: Iterable[Passage]) -> Passage:
    whole = Passage()
    for passage in passages:
        whole.add_space()
        whole.extend(passage)
    return whole.cut(0)


def has_words(text: Iterable[str]) -> bool:
    return any(map(str.isalnum, text))


def clean(text: str) -> str:
    """Text without typography: quotes straight, spaces ordinary, ligatures undone, nothing invisible."""
    return _UNUSUAL.sub(lambda match: _plain(match[0]), text)


def _plain(character: str) -> str:
    if character.isspace():
        return " "
    if unicodedata.category(character) in ("Cc", "Cf", "Cs"):
        return ""
    if character == "…" or "\ufb00" <= character <= "\ufb06" or "\uff01" <= character <= "\uff5e":
        return unicodedata.normalize("NFKC", character)
    return _PLAIN.get(character, character)
