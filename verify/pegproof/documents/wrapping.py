"""Undoing hard wraps: which line breaks end a paragraph, and which only fit it to a width."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from pegproof.documents.passage import SOFT_HYPHEN, Passage, joined
from pegproof.documents.splitting import is_finished, is_title, opens_sentence, split

BULLET = re.compile(
    # U+F0A7 and U+F0B7 are Word's bullets, as they arrive when copied.
    r"(?:[•◦▪▫■□●○‣⁃∙·►▶➢➤✓✔☐\uf0a7\uf0b7] ?"
    r"|(?:[-*+–—→]|\(?\d{1,3}[.)]|\d{1,2}(?:\.\d{1,2}){1,3}\.?(?= [A-Z])|\(?(?:[a-z]|[ivx]{2,4})\)|[a-h]\.)"
    r"(?: |\Z))"
)
_CHECKBOX = re.compile(r"\[[ xX]\] ")
_NEVER_LAST = re.compile(
    r"(?:[,&]|\w-|\b(?:an?|the|of|and|or|your|their|its|into|onto|than|if|e\.g\.|i\.e\.))\Z"
)
_SELDOM_LAST = re.compile(r"\b(?:to|at|by|for|from|with|is|are|own|each|any|but|when|unless|that)\Z")
_HALF_WORD = re.compile(r"(\w+)-\Z")
_NAME = re.compile(r"(?<=[a-z] )[A-Z]\w+")
_LONGEST_WORD = 12
_NARROWEST_WRAP = 30
_FULL_IN_PRINT = 0.85
_WIDEST_WRAP = 200


@dataclass
class TextLine:
    """A line of running text. `raw` is as typed, and `attached` says that no blank line is above it."""

    body: Passage
    raw: str
    attached: bool
    marker: Passage = field(default_factory=Passage)
    in_item: bool = False
    bold: bool = False

    def __post_init__(self) -> None:
        self.text = str(self.body)
        self.finished = is_finished(self.text)
        self.title = is_title(self.text)
        self.lower_case = self.text.lstrip("(\"'")[:1].islower()
        self.indent = len(self.raw) - len(self.raw.lstrip())
        tail = self.text[-_LONGEST_WORD:]
        self.dangling = bool(
            _NEVER_LAST.search(tail)
            or (_SELDOM_LAST.search(tail) and not self.title)
            or self.raw.endswith(SOFT_HYPHEN)
        )


def without_bullet(line: TextLine) -> TextLine:
    if not line.marker and (bullet := BULLET.match(line.text)):
        line = replace(line, marker=line.body.cut(0, bullet.end()), body=line.body.cut(bullet.end()))
    if line.marker and (box := _CHECKBOX.match(line.text)):
        line = replace(line, body=line.body.cut(box.end()))
    return line


class Unwrapper:
    """Joins the lines of one document. `even` is false where full lines differ in length, as in print."""

    def __init__(self, lines: Sequence[TextLine], *, even: bool) -> None:
        self._width = _wrap_width(lines)
        self._even = even
        # With neither capitals nor full stops, only the line breaks end sentences.
        self._jotted = all(line.lower_case and not line.finished for line in lines)
        if not even:
            self._width = self._width or max((len(line.raw) for line in lines), default=0)
        self._names = {name for line in lines for name in _NAME.findall(line.text)}
        self._words = {word for line in lines for word in re.findall(r"\w+", line.text.lower())}

    def paragraphs(self, lines: Sequence[TextLine]) -> list[list[TextLine]]:
        # From the bottom up, since a line that could be a heading is one only if nothing continues it.
        found: list[list[TextLine]] = []
        for line in reversed(self._without_false_bullets(lines)):
            if found and self._continues(line, found[-1]):
                found[-1].append(line)
            else:
                found.append([line])
        return [paragraph[::-1] for paragraph in reversed(found)]

    def join(self, paragraph: Sequence[TextLine]) -> Passage:
        whole = paragraph[0].body.cut(0)
        for above, below in pairwise(paragraph):
            half = _HALF_WORD.search(above.text[-2 * _LONGEST_WORD :])
            # "oppo-nent" loses its hyphen and "Pop-O-Matic" keeps it; the rest of the sheet tells which.
            if half and (half[1] + _first_word(below)).lower() in self._words:
                whole.drop_last()
            elif not half and not above.raw.endswith(SOFT_HYPHEN):
                whole.add_space()
            whole.extend(below.body)
        return whole.cut(0)

    def _is_full(self, above: TextLine, below: TextLine) -> bool:
        needed = len(above.raw) + 1 + len(below.raw.lstrip().partition(" ")[0])
        return len(above.raw) <= self._width < needed if self._even else needed > self._width * _FULL_IN_PRINT

    def _without_false_bullets(self, lines: Sequence[TextLine]) -> list[TextLine]:
        """A wrap can put "6. Then move" or "- or not" at the start of a line."""
        kept: list[TextLine] = []
        last_sign, last_number = "", 0
        for line in lines:
            sign = str(line.marker).strip("().")
            in_turn = sign.isdecimal() and int(sign) in (1, last_number + 1)
            above = kept[-1] if kept and line.attached else None
            if above and (above.finished or above.text.endswith(":")):
                above = None
            wrapped = bool(above and not above.title and self._is_full(above, line))
            if not sign.isdecimal():
                false = sign in ("-", "–", "—") and sign != last_sign and wrapped and line.lower_case
            elif in_turn:
                false = above is not None and (above.text.endswith(" a") or (wrapped and not line.text))
            else:
                false = not line.text or wrapped or (above is not None and above.dangling)
            if false:
                line = replace(line, body=joined([line.marker, line.body]), marker=Passage(), in_item=False)
                line.lower_case = above is not None
            elif sign:
                last_sign, last_number = sign, int(sign) if sign.isdecimal() else last_number
            kept.append(line)
        return kept

    def _continues(self, above: TextLine, rest: Sequence[TextLine]) -> bool:
        """Whether the paragraph `rest`, last line first, began on the line above."""
        below = rest[-1]
        if not below.attached or below.marker:
            return False
        if not above.text or above.dangling:
            return True
        if below.lower_case:
            return not self._jotted
        named = _first_word(below) in self._names
        if above.marker and below.indent > above.indent and (named or not above.title):
            return True
        if (above.bold and above.title) or (len(rest) == 1 and below.title):
            return False
        if not above.finished:
            if not above.title and rest[0].finished and named:
                return True
            return self._is_full(above, below) and (above.text[-1] in ":;" or not opens_sentence(below.text))
        if len(rest) == 1 and below.text.endswith("?") and len(split(below.text)) == 1:
            return False
        return self._is_full(above, below) or (below.in_item and below.indent > 0)


def _first_word(line: TextLine) -> str:
    return re.split(r"\W", line.text, maxsplit=1)[0]


def _wrap_width(lines: Sequence[TextLine]) -> int:
    """The width at which the text was wrapped, judged by lines that break off in mid-sentence; else 0."""
    lengths = [len(line.raw) for line in lines]
    longest = max(_NARROWEST_WRAP, max(lengths, default=0))
    breaks = [
        (above, below)
        for above, below in pairwise(lines)
        if below.attached and not (above.finished or below.marker)
    ]
    broken = sorted(len(above.raw) for above, below in breaks if below.lower_case or above.dangling)
    if not broken and len(breaks) == 1:
        # In a short text the only wrap may fall before a capital.
        above, below = breaks[0]
        if below.finished and not above.title and len(above.raw) + _LONGEST_WORD > longest:
            broken = [len(above.raw)]
    if not broken:
        return 0
    usual = broken[len(broken) // 2]
    fitting = [length for length in lengths if length <= usual + _LONGEST_WORD]
    return max(fitting) if usual < _WIDEST_WRAP and len(fitting) > 0.8 * len(lengths) else 0
