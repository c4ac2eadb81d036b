"""A text file just as it was saved: its encoding, its mark, its line endings and its colour codes."""

from __future__ import annotations

import codecs
import re
from bisect import bisect_left

from pegproof.documents.formats import COLOUR_CODE
from pegproof.errors import InputError, Location

_UNREAD = re.compile(rf"\r{{1,2}}(?=\n)|{COLOUR_CODE.pattern}")


class SavedText:
    """Offsets are those of the text as it was read, with plain newlines."""

    def __init__(self, data: bytes, encoding: str, name: str) -> None:
        self._name = name
        # Python's "utf-16" and "utf-32" read either byte order, but write the machine's own.
        self._mark = "\ufeff" if encoding in ("utf-16", "utf-32") else ""
        order = "-le" if data.startswith(codecs.BOM_LE) else "-be"
        self.encoding = encoding + order if self._mark else encoding
        self._text = data.decode(encoding)
        if self.encode(self._text) != data:
            raise InputError(
                f"it cannot be written back unchanged as {encoding}; save it as UTF-8", Location(name)
            )
        ending = re.search(r"\r*\n|\r", self._text)
        self.newline = ending[0] if ending else "\n"
        self._offsets, self._skipped = list[int](), [0]
        for unread in _UNREAD.finditer(self._text):
            self._offsets.append(unread.start() - self._skipped[-1])
            self._skipped.append(self._skipped[-1] + len(unread[0]))

    def between(self, start: int, end: int | None = None) -> str:
        """What was not read goes with the character after it."""
        return self._text[self._offset(start) : None if end is None else self._offset(end)]

    def encode(self, text: str, *, entities: bool = False) -> bytes:
        """With `entities`, a character that the encoding lacks is written as a reference to its number."""
        encoding = "utf-8" if self.encoding == "ascii" and not entities else self.encoding
        try:
            return (self._mark + text).encode(encoding, "xmlcharrefreplace" if entities else "strict")
        except UnicodeEncodeError as error:
            message = f"its encoding, {encoding}, has no {error.object[error.start]!r}; save it as UTF-8"
            raise InputError(message, Location(self._name)) from None

    def _offset(self, offset: int) -> int:
        return offset + self._skipped[bisect_left(self._offsets, offset)]
