"""Text, Markdown and HTML with corrections spliced in. Everything else stays byte for byte."""

from __future__ import annotations

import codecs
import html
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from pegproof.documents.extract import MARKUP
from pegproof.documents.formats import COLOUR_CODE, Parsed
from pegproof.documents.markup import MarkupPair
from pegproof.documents.wrapping import BULLET
from pegproof.documents.writing.corrections import Correction
from pegproof.documents.writing.edits import Edit, places
from pegproof.errors import InputError, Location

# No text that was read holds a NUL. Until the end, one stands where a paragraph was deleted.
_EMPTIED = "\0"
_BULLET = BULLET.pattern.replace(r"(?: |\Z)", "").replace("(?= [A-Z])", "")
_END = r"(?:\r{0,2}\n|\r(?!\r?\n))"
_BARE_LINE = re.compile(
    rf"(?<![^\r\n])(?:[ \t>#]|{_BULLET}[ \t]|\[[ xX]\] )*+\0[\0 \t#]*+"
    rf"(?:{_END}(?:(?:===+|---+){_END})?|\Z)(?P<blank>[ \t]*{_END})?"
)
_AFTER_BLANK_LINE = re.compile(rf"(?:\A|{_END}[ \t]*{_END})\Z")
_SPACING = {
    "text": re.compile(r".+", re.S),
    "markdown": re.compile(
        r"[-\xad\\]?\n[\s>]*|\A(?:\s|&nbsp;|<br ?/?>)+|(?:\s|&nbsp;|<br ?/?>)+\Z|\A\xad\Z"
    ),
    "html": re.compile(r"(?:\A|(?<=>))(?:\s|&nbsp;|&#160;|&shy;|\xad|<br ?/?>)+(?=<|\Z)", re.I),
}
_OPENS_BLOCK = re.compile(r"\A(\d{1,9}(?=[.)](?: |\Z))|(?=[-+=](?:[-= ]|\Z)))")
_KEPT_EMPTY = re.compile(r"<(?!(?:p|li|h[1-6]|[uo]l|blockquote)\b)", re.I)


@dataclass
class _Piece:
    """Some of the mended text. Markup knows its `pair`, and whether it `opens` it."""

    text: str
    pair: MarkupPair | None = None
    opens: bool = False


def spliced(data: bytes, parsed: Parsed, edits: Sequence[Edit], additions: Sequence[Correction]) -> bytes:
    document = parsed.document
    saved, source = SavedText(data, document.encoding, document.name), parsed.source
    splice = _Splice(source, document.format, parsed.markup.pairs)
    for edit in edits:
        splice.apply(edit)
    for addition in additions:
        words = splice.escaped(addition.words, opening=True)
        offset, text = _new_paragraph(source, parsed, addition, words)
        splice.inserted[offset] += text.replace("\n", saved.newline)
    text = "".join(piece.text for piece in splice.tidied(splice.pieces(saved)))
    text = _BARE_LINE.sub(_without_line, text).replace(_EMPTIED, "")
    return saved.encode(
        text,
        entities=document.format == "html" or (document.format == "markdown" and saved.encoding != "ascii"),
    )


def _without_line(line: re.Match[str]) -> str:
    """One blank line is enough between the paragraphs on either side."""
    before = line.string[max(0, line.start() - 40) : line.start()]
    return "" if _AFTER_BLANK_LINE.search(before) else line["blank"] or ""


class _Splice:
    def __init__(self, source: str, kind: str, pairs: Sequence[MarkupPair]) -> None:
        self._source, self._format, self._pairs = source, kind, pairs
        self._deleted = bytearray(len(source))
        self._touched: set[MarkupPair] = set()
        self.inserted: dict[int, str] = defaultdict(str)

    def apply(self, edit: Edit) -> None:
        near = [pair for pair in self._pairs if pair.start <= edit.end and edit.start <= pair.end]
        self._touched.update(near)
        marks = {at for pair in near for span in (pair[:2], pair[2:4]) for at in range(*span)}
        shown = {at for span in edit.shown for at in range(*span)}
        # Between the words, spaces go with them. Pictures, comments and the like stay.
        for is_gap, group in groupby(
            range(edit.start, edit.end), lambda at: at not in shown and at not in marks
        ):
            offsets = list(group)
            gap = self._source[offsets[0] : offsets[-1] + 1] if is_gap else ""
            shown.update(
                offsets[0] + at
                for space in _SPACING[self._format].finditer(gap)
                for at in range(*space.span())
            )
        for at in shown:
            self._deleted[at] = True
        place = self._place(edit, near, marks)
        code = any(pair.role == "code" and pair.inner_start <= place <= pair.inner_end for pair in near)
        opening = not self._source[self._source.rfind("\n", 0, place) + 1 : place].strip(
            " \t>-*+.)0123456789"
        )
        self.inserted[place] += (
            _EMPTIED if edit.empties else self.escaped(edit.words, opening=opening, code=code)
        )

    def _place(self, edit: Edit, near: Sequence[MarkupPair], marks: set[int]) -> int:
        """New words take the look of most of the old, unless a link would be left with none."""
        if not edit.shown or not edit.words:
            place, closing = (
                edit.start,
                {pair.inner_end: pair.end for pair in self._pairs if pair.role != "block"},
            )
            # Words that are only added after a link or an emphasis do not extend it.
            while (
                edit.start == edit.end and closing.get(place, place) > place and not edit.words[0].isalnum()
            ):
                place = closing[place]
            return place
        for pair in near:
            inner = [start for start, _ in edit.shown if pair.inner_start <= start < pair.inner_end]
            if (
                inner
                and pair.role == "link"
                and all(self._deleted[at] or at in marks for at in range(*pair[1:3]))
            ):
                return inner[0]
        if edit.start < edit.shown[0][0] or edit.shown[-1][1] < edit.end:
            # A space goes too, so the words join their neighbour, and no mark may come between them.
            return edit.start if edit.start < edit.shown[0][0] else edit.end
        looks: dict[tuple[MarkupPair, ...], list[int]] = defaultdict(list)
        for start, _ in edit.shown:
            looks[tuple(pair for pair in near if pair.inner_start <= start < pair.inner_end)].append(start)
        return max(looks.values(), key=len)[0]

    def escaped(self, words: str, *, opening: bool, code: bool = False) -> str:
        if self._format == "html":
            return html.escape(words, quote=False)
        if self._format == "text" or code:
            return words
        words = MARKUP.sub(r"\\\g<0>", words).replace("]", r"\]")
        return _OPENS_BLOCK.sub(r"\1\\", words) if opening else words

    def pieces(self, saved: SavedText) -> Iterator[_Piece]:
        marks = {pair.start: (pair, pair.inner_start) for pair in self._touched}
        marks |= {pair.inner_end: (pair, pair.end) for pair in self._touched}
        stretches = (at for run in re.finditer(b"\1+", self._deleted) for at in run.span())
        cuts = sorted(
            {0, len(self._source), *stretches, *self.inserted, *marks, *(end for _, end in marks.values())}
        )
        for start, end in zip(cuts, [*cuts[1:], None], strict=True):
            text = saved.between(start, end)
            deleted = end is not None and self._deleted[start]
            yield _Piece(
                ("".join(COLOUR_CODE.findall(text)) if deleted else "") + self.inserted.get(start, "")
            )
            if start in marks:
                pair = marks[start][0]
                changed = pair.role == "fixed" and (
                    any(self._deleted[pair.start : pair.end])
                    or any(pair.start < at < pair.end for at in self.inserted)
                )
                yield _Piece("") if changed else _Piece(text, pair, start == pair.start)
            elif not deleted:
                yield _Piece(text)

    def tidied(self, pieces: Iterator[_Piece]) -> list[_Piece]:
        """Without the pairs that are left empty, and with Markdown's marks against their words again."""
        kept = [_Piece("")]
        for piece in pieces:
            if piece.pair is None:
                kept[-1].text += piece.text
            elif (
                not piece.opens
                and len(kept) > 1
                and kept[-2].pair == piece.pair
                and self._is_spent(*kept[-2:])
            ):
                inside = kept.pop().text
                kept.pop()
                kept[-1].text += _EMPTIED if piece.pair.role == "block" else inside
            else:
                kept += [piece, _Piece("")]
        if self._format == "markdown":
            _hug(kept)
        return kept

    def _is_spent(self, opening: _Piece, inside: _Piece) -> bool:
        assert opening.pair
        if inside.text.strip(_EMPTIED + " \t\r\n") or not any(
            self._deleted[opening.pair.start : opening.pair.end]
        ):
            return False
        anchor = re.search(r"\s(?:id|name)\s*=", opening.text, re.I)
        return not anchor and not (opening.pair.role == "block" and _KEPT_EMPTY.match(opening.text))


def _hug(pieces: list[_Piece]) -> None:
    """`** a**` is no emphasis, nor is `a**, b**`. Text and markup alternate in `pieces`."""
    marks = range(1, len(pieces), 2)
    for at in (*reversed(marks), *marks):
        before, mark, after = pieces[at - 1 : at + 2]
        assert mark.pair
        if mark.pair.role not in ("emphasis", "code"):
            continue
        if mark.opens and (loose := re.match(r"[\s\0,.;:!?]*(?:\s|\0)|[,.;:!?]+\Z", after.text)):
            before.text, after.text = before.text + loose[0], after.text[loose.end() :]
        elif not mark.opens:
            words = before.text.rstrip(_EMPTIED + " \t\r\n")
            before.text, after.text = words, before.text[len(words) :] + after.text


_ITEM = re.compile(r"[ \t>]*(?:[-*+•]|\d{1,3}[.)])[ \t]+")
_REST_OF_BLOCK = re.compile(r".*(?:\n(?:={3,}|-{3,}|\|?[ :]*-+[ :]*\|[-|: ]*)[ \t]*$)?", re.M)
_CLOSING_TAGS = re.compile(r"(?:</(?:a|b|i|u|em|strong|span|font|code|small)\s*>)*", re.I)
_OPENING_TAGS = re.compile(r"(?:<(?!body|html|main|article|section|div|t[dh]\b)[a-z][^<>]*>\s*)*\Z", re.I)


def _new_paragraph(source: str, parsed: Parsed, addition: Correction, words: str) -> tuple[int, str]:
    """An offset in the source, and the text to put there. `words` are the addition's, already escaped."""
    sentences, index = parsed.document.sentences, addition.index
    while 0 <= index < len(sentences) - 1 and (
        sentences[index + 1].block == sentences[index].block
        or (sentences[index].row and sentences[index + 1].row)
    ):
        index += 1
    if parsed.document.format == "html":
        return _new_html_paragraph(source, parsed, index, addition, words)
    sign = {"heading": "## " * (parsed.document.format == "markdown"), "item": "- ", "prose": ""}[
        addition.kind
    ]
    if index < 0:
        return source.rfind("\n", 0, sentences[0].start) + 1 if sentences else 0, f"{sign}{words}\n\n"
    rest = _REST_OF_BLOCK.match(source, sentences[index].end)
    assert rest
    first = next(sentence for sentence in sentences if sentence.block == sentences[index].block)
    bullet = _ITEM.match(source, source.rfind("\n", 0, first.start) + 1)
    if addition.kind == "item" and bullet:
        return rest.end(), f"\n{bullet[0]}{words}"
    runs_on = source[rest.end() + 1 : rest.end() + 2] not in ("", "\n")
    return rest.end(), f"\n\n{sign}{words}" + "\n" * runs_on


def _new_html_paragraph(
    source: str, parsed: Parsed, index: int, addition: Correction, words: str
) -> tuple[int, str]:
    element = {"heading": "<h2>{}</h2>", "item": "<ul><li>{}</li></ul>", "prose": "<p>{}</p>"}[addition.kind]
    if index < 0:
        first = places(parsed, 0)[0][0] if parsed.passages else len(source)
        tags = _OPENING_TAGS.search(source, max(0, first - 2000), first)
        return tags.start() if tags else first, element.format(words) + "\n"
    sentence, end = parsed.document.sentences[index], places(parsed, index)[-1][1]
    around = sorted(
        (pair.end, re.split(r"\W", source[pair.start + 1 : pair.inner_start])[0].lower())
        for pair in parsed.markup.pairs
        if pair.role == "block" and pair.inner_start < end <= pair.inner_end
    )
    if addition.kind == sentence.kind == "item" and not sentence.row:
        element, wanted = "<li>{}</li>", "li"
    else:
        wanted = "table" if sentence.row else "[uo]l" if sentence.kind == "item" else "p|h[1-6]"
    closing = _CLOSING_TAGS.match(source, end)
    assert closing
    place = next((end for end, name in around if re.fullmatch(wanted, name)), closing.end())
    return place, "\n" + element.format(words)


_UNREAD = re.compile(rf"\r{{1,2}}(?=\n)|{COLOUR_CODE.pattern}")


class SavedText:
    """A text file as it was saved: its encoding, byte-order mark, line endings and colour codes.

    Offsets are those of the text as it was read, with plain newlines.
    """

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
