"""A sheet as its sentences, each with its place in the text."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

Format = Literal["text", "markdown", "html", "docx", "pdf", "odt", "rtf"]
Kind = Literal["heading", "item", "prose"]


@dataclass(frozen=True)
class Sentence:
    """One sentence or heading.

    `text` has no markup, bullet or hard wrap, and has straight quotes and ordinary spaces. `line` is where
    it begins, from 1: in the source for text, Markdown and HTML, and in `Document.text` for Word and PDF.
    A replacement belongs at `Document.text[start:end]`. `block` numbers the paragraph, list item or table
    row, from 0. `headings` are those that enclose it, outermost first; a table's column heading is one.

    In a table, `row` has the text of every cell in its row, `cell` is the index of its own, and `columns`
    has the head of each column, or is empty. `lead_in` is the unfinished sentence that a list item or row
    completes, such as "You win when:". A heading is `guessed` if only its being short and unpunctuated
    made it one, so it may be a rule. `place` says where to look in a Word file or a PDF, which have no lines.
    `pinned` are the words that a correction must leave alone: those of each link, and of each field in Word.
    """

    text: str
    line: int
    start: int
    end: int
    kind: Kind
    block: int
    headings: tuple[str, ...]
    row: tuple[str, ...] = ()
    cell: int = 0
    columns: tuple[str, ...] = ()
    lead_in: str = ""
    guessed: bool = False
    place: str = ""
    pinned: tuple[str, ...] = ()

    @property
    def where(self) -> str:
        """Such as `line 12`, `page 2` or `under “Turns”, paragraph 3`."""
        return self.place or f"line {self.line}"

    @property
    def where_capitalised(self) -> str:
        return self.where[0].upper() + self.where[1:]


@dataclass(frozen=True)
class Document:
    """`text` is editable: the source of text and Markdown, and the others' prose written as Markdown.

    `encoding` is Python's name for the one that its bytes were read in. Word and PDF have none.
    `front_matter` is the block of settings at the top of its source, from the first line on.
    """

    name: str
    format: Format
    text: str
    sentences: tuple[Sentence, ...]
    encoding: str = ""
    front_matter: str = ""

    @property
    def remarks(self) -> tuple[str, ...]:
        """What the editor should know of how the file was read."""
        if self.encoding in ("", "ascii", "utf-8", "utf-8-sig"):
            return ()
        return (f"The file is not UTF-8, and was read as {encoding_name(self.encoding)}.",)


def with_words(document: Document, words: Mapping[int, str]) -> Document:
    """The draft with other words for some sentences, also where others have them as their context."""
    sentences, renamed = [], {}
    for index, old in enumerate(document.sentences):
        if index in words:
            renamed[old.text] = words[index]
        row = list(old.row)
        for at in (at for at in words if row and document.sentences[at].block == old.block):
            changed = document.sentences[at]
            row[changed.cell] = row[changed.cell].replace(changed.text, words[at])
        headings = tuple(renamed.get(heading, heading) for heading in old.headings)
        lead_in = renamed.get(old.lead_in, old.lead_in)
        if text := words.get(index, old.text):
            sentences.append(replace(old, text=text, row=tuple(row), headings=headings, lead_in=lead_in))
    return replace(document, sentences=tuple(sentences))


def encoding_name(codec: str) -> str:
    """As editors' programs spell it."""
    return codec.upper().replace("CP125", "Windows-125")
