"""Where a new paragraph goes in text, Markdown or HTML, and how it is written there."""

from __future__ import annotations

import re

from pegproof.documents.formats import Parsed
from pegproof.documents.writing.corrections import Correction
from pegproof.documents.writing.edits import places

_ITEM = re.compile(r"[ \t>]*(?:[-*+•]|\d{1,3}[.)])[ \t]+")
_REST_OF_BLOCK = re.compile(r".*(?:\n(?:={3,}|-{3,}|\|?[ :]*-+[ :]*\|[-|: ]*)[ \t]*$)?", re.M)
_CLOSING_TAGS = re.compile(r"(?:</(?:a|b|i|u|em|strong|span|font|code|small)\s*>)*", re.I)
_OPENING_TAGS = re.compile(r"(?:<(?!body|html|main|article|section|div|t[dh]\b)[a-z][^<>]*>\s*)*\Z", re.I)


def added(source: str, parsed: Parsed, addition: Correction, words: str) -> tuple[int, str]:
    """An offset in the source, and the text to put there. `words` are the addition's, already escaped."""
    sentences, index = parsed.document.sentences, addition.index
    while 0 <= index < len(sentences) - 1 and (
        sentences[index + 1].block == sentences[index].block
        or (sentences[index].row and sentences[index + 1].row)
    ):
        index += 1
    if parsed.document.format == "html":
        return _in_page(source, parsed, index, addition, words)
    sign = {"heading": "## " * (parsed.document.format == "markdown"), "item": "- ", "prose": ""}[
        addition.kind
    ]
    if index < 0:
        return source.rfind("\n", 0, sentences[0].start) + 1 if sentences else 0, f"{sign}{words}\n\n"
    rest = _REST_OF_BLOCK.match(source, sentences[index].end)
    assert rest
    first = next(each for each in sentences if each.block == sentences[index].block)
    bullet = _ITEM.match(source, source.rfind("\n", 0, first.start) + 1)
    if addition.kind == "item" and bullet:
        return rest.end(), f"\n{bullet[0]}{words}"
    runs_on = source[rest.end() + 1 : rest.end() + 2] not in ("", "\n")
    return rest.end(), f"\n\n{sign}{words}" + "\n" * runs_on


def _in_page(source: str, parsed: Parsed, index: int, addition: Correction, words: str) -> tuple[int, str]:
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
