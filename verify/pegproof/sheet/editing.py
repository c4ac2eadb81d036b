"""A draft that is edited as text: changing it, and relating what it became to the file that it came from."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import accumulate, groupby, takewhile
from pathlib import PurePath

from pegproof.documents import Document, Sentence
from pegproof.documents.extract import APART
from pegproof.documents.formats import parse
from pegproof.documents.writing.corrections import Correction, corrections_between
from pegproof.documents.writing.edits import edits
from pegproof.documents.writing.text import spliced
from pegproof.errors import InputError
from pegproof.sheet.results import SheetReport

_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[<>|~]|^#")


def editable(document: Document) -> tuple[str, str]:
    """Its name and text. The prose of a web page, a Word file or a PDF goes on as Markdown."""
    converted = document.format not in ("text", "markdown")
    return f"{PurePath(document.name).stem}.md" if converted else document.name, document.text


def with_sentence(document: Document, index: int, words: str) -> tuple[str, str]:
    """Its name and text, with `words` in place of one sentence. Links and emphasis are kept."""
    name, text = editable(document)
    data = text.encode("utf-8-sig")
    parsed = parse(data, name)
    change = {checked_index(parsed.document, index): " ".join(words.split())}
    return name, spliced(data, parsed, edits(parsed, change), ()).decode("utf-8-sig")


def with_paragraph(document: Document, words: str) -> tuple[str, str]:
    """Its name and text, with `words` as the last paragraph of the main text."""
    name, text = editable(document)
    words = " ".join(words.split())
    escaped = words if document.format == "text" else _MARKDOWN_SIGNS.sub(r"\\\g<0>", words)
    main, mark, apart = text.partition(f"\n{APART}")
    return name, f"{main.rstrip()}\n\n{escaped}\n{mark}{apart}"


def checked_index(document: Document, index: int) -> int:
    if index not in range(len(document.sentences)):
        raise InputError("that sentence is no longer in the draft; check it again")
    return index


def with_places(document: Document, original: Document, places: Sequence[str]) -> Document:
    """Each sentence with the page or heading that it has in the file. A new one goes by what it follows."""
    if not places or len(places) != len(original.sentences):
        return document
    old, new = ([sentence.text for sentence in version.sentences] for version in (original, document))
    found = [
        places[max(0, min(first + number, end - 1))]
        for _, first, end, start, stop in SequenceMatcher(None, old, new).get_opcodes()
        for number in range(stop - start)
    ]
    sentences = (
        replace(sentence, place=place) for sentence, place in zip(document.sentences, found, strict=True)
    )
    return replace(document, sentences=tuple(sentences))


def corrections_made(original: Document, edited: Document, accepted: Sequence[str]) -> Sequence[Correction]:
    """What was changed. Each `accepted` wording took the place of one sentence, though it may be several."""
    # A wording that the file already had may stand there still, as sentences of its own.
    had = _plain(" ".join(sentence.text for sentence in original.sentences))
    new = [words for words in accepted if _plain(words) not in had]
    return corrections_between(original, _joined(edited, new))


def _joined(document: Document, wordings: Sequence[str]) -> Document:
    """With each run of sentences that was put in as one of `wordings` taken for one sentence."""
    wanted, joined = {_plain(wording) for wording in wordings}, list[Sentence]()
    for _, group in groupby(document.sentences, lambda sentence: (sentence.block, sentence.cell)):
        rest = list(group)
        while rest:
            runs = accumulate((sentence.text for sentence in rest), lambda run, text: f"{run} {text}")
            begun = takewhile(lambda run: any(words.startswith(_plain(run)) for words in wanted), runs)
            whole = [(count, run) for count, run in enumerate(begun, 1) if _plain(run) in wanted]
            count, text = whole[-1] if whole else (1, rest[0].text)
            joined.append(replace(rest[0], text=text, end=rest[count - 1].end))
            del rest[:count]
    return replace(document, sentences=tuple(joined))


def as_written(first: SheetReport, now: SheetReport, written: Mapping[str, str]) -> SheetReport:
    """The first report, with the editor's own sentences as corrections, if supported or vouched for."""
    settled = (checked for checked in now.sentences if checked.verdict in ("supported", "vouched"))
    sound = " ".join(checked.sentence.text for checked in settled)
    own = {old: new for old, new in written.items() if new and _plain(new) in _plain(sound)}
    sentences = (
        replace(checked, replacement=own.get(checked.sentence.text, checked.replacement))
        for checked in first.sentences
    )
    return replace(first, sentences=tuple(sentences))


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text))
