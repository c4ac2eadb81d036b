"""Rich Text (.rtf). striprtf decodes it, once it has been cut down to the text that a page shows.

Left to itself, striprtf reads hidden and deleted text, and passes over notes, text boxes and margins.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from striprtf.striprtf import rtf_to_text

from pegproof import limits
from pegproof.documents import refusals
from pegproof.documents.extract import LINE_BREAK, PAGE_NUMBER, Extract, Run, is_grid

_KIND = "Rich Text file"
_TOKEN = re.compile(r"\\([a-z]{1,32})(-?\d{1,10})? ?|\\'[0-9a-f]{2}|\\.|[{}]|[^\\{}]+", re.I | re.S)
_HIDING = ("v", "strike", "striked", "deleted")
_UNREAD = ("pict", "objdata", "fldinst", "listtext", "pntext", "shprslt", "annotation", "themedata")
_APART = re.compile(r"footnote|shptxt|(?:header|footer)[lrf]?")
# Signs that stand in the decoded text for what it would lose. They are Unicode noncharacters.
_CELL, _LINE, _ITEM, _HEADING, _END_OF_MAIN = map(chr, range(0xFDE0, 0xFDE5))


@dataclass(frozen=True)
class _Group:
    """What holds within a pair of braces."""

    hidden: frozenset[str] = frozenset()
    unread: bool = False
    apart: bool = False
    in_table: bool = False


def extract(data: bytes, name: str) -> Extract:
    try:
        text = rtf_to_text(_shown(data.decode("latin-1"), name))
        # A character past the first 65,536 comes as two halves.
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    except (UnicodeError, LookupError, OverflowError, TypeError):
        raise refusals.damaged(_KIND, name) from None
    made, (main, _, apart) = Extract(name), text.partition(_END_OF_MAIN)
    _write(made, main.split("\n"), "")
    others = [line for line in dict.fromkeys(apart.split("\n")) if line and not PAGE_NUMBER.fullmatch(line)]
    if others:
        made.set_apart()
        _write(made, others, "in a note, box or margin")
    return made


def _shown(source: str, name: str) -> str:
    """The same file without what is hidden, and with the text that stands apart moved to its end."""
    groups, length = [_Group()], 0
    streams: dict[bool, list[str]] = {False: [], True: []}
    for token, word, number in _tokens(source, name):
        group = groups[-1]
        if token == "{":
            groups.append(group)
            refusals.check_depth(len(groups), name)
        elif token == "}":
            groups.pop()
            if len(groups) == 1:
                return "".join([*streams[False], _sign(_END_OF_MAIN), *streams[True], "}"])
            streams[True] += [r"\par "] * (group.apart and not groups[-1].apart)
            if group.apart != groups[-1].apart or group.unread != groups[-1].unread:
                streams[groups[-1].apart] += ["}"] * (not groups[-1].unread)
                continue
        elif word:
            groups[-1] = _after(group, word, number)
        kept = _kept(token, word, number, group, groups[-1])
        streams[group.apart].append(kept)
        length += len(kept)
        refusals.check(length, limits.HTML_CHARACTERS, "characters of text and markup", name)
    raise refusals.damaged(_KIND, name)


def _tokens(source: str, name: str) -> Iterator[tuple[str, str, str]]:
    """Each token, with its word and number if it is a control word. Binary data is passed over."""
    at = count = 0
    while found := _TOKEN.match(source, at):
        word, number, count = found[1] or "", found[2] or "", count + 1
        refusals.check(count, limits.WORD_NODES, "pieces of markup", name)
        at = found.end() + (abs(int(number or 0)) if word == "bin" else 0)
        yield found[0], word, number


def _after(group: _Group, word: str, number: str) -> _Group:
    if word in _HIDING:
        return replace(group, hidden=group.hidden - {word} if number == "0" else group.hidden | {word})
    if word == "plain":
        return replace(group, hidden=frozenset())
    if word in ("intbl", "pard"):
        return replace(group, in_table=word == "intbl")
    if word in _UNREAD:
        return replace(group, unread=True)
    return replace(group, apart=True) if _APART.fullmatch(word) else group


def _kept(token: str, word: str, number: str, before: _Group, group: _Group) -> str:
    if group.unread or group.apart != before.apart or word in ("field", "bin"):
        return ""
    if word == "line" or (word == "par" and group.in_table):
        return _sign(_LINE)
    if word in ("cell", "nestcell"):
        return _sign(_CELL)
    if word == "ls" or (word == "outlinelevel" and number != "9"):
        return _sign(_ITEM if word == "ls" else _HEADING)
    is_text = word == "u" or not (word or token in ("{", "}", r"\*", "\\\n", "\\\r"))
    # A control word is closed with a space, since what followed it may be gone.
    return "" if group.hidden and is_text else f"\\{word}{number} " if word else token


def _sign(character: str) -> str:
    return rf"{{\uc0\u{ord(character)} }}"


def _write(made: Extract, lines: list[str], region: str) -> None:
    def runs(text: str) -> list[Run]:
        parts = text.replace(_ITEM, "").replace(_HEADING, "").split(_LINE)
        return [run for part in parts for run in (LINE_BREAK, Run(part, region=region))][1:]

    for is_table, run_of_lines in groupby(lines, lambda line: _CELL in line):
        if not is_table:
            for line in run_of_lines:
                made.paragraph(runs(line), level=int(_HEADING in line), item=int(_ITEM in line))
            continue
        rows = [[runs(cell) for cell in line.removesuffix(_CELL).split(_CELL)] for line in run_of_lines]
        cells = [cell for row in rows for cell in row]
        if is_grid(cells):
            made.table(rows, headed=False)
        else:
            for cell in cells:
                made.paragraph(cell)
