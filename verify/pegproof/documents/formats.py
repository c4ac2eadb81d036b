"""Telling what kind of file a sheet is, and handing it to the reader for that kind."""

from __future__ import annotations

import re
import sys
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path, PurePath

from pegproof import files, limits
from pegproof.documents import layout, outline, refusals
from pegproof.documents.document import Document, Format
from pegproof.documents.extract import APART, Extract
from pegproof.documents.front_matter import front_matter, without_front_matter
from pegproof.documents.markup import Markup
from pegproof.documents.passage import Passage
from pegproof.documents.wrapping import TextLine
from pegproof.errors import InputError, Location

_STANDARD_INPUT = "-"
_MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".mkd")
_HTML_SUFFIXES = (".html", ".htm", ".xhtml")
_BINARY_SUFFIXES = {".pdf": "PDF", ".docx": "Word file", ".docm": "Word file", ".odt": "LibreOffice file"}
# Its first part, which is never compressed, is named `mimetype` and says this.
_OPEN_DOCUMENT = b"mimetypeapplication/vnd.oasis.opendocument.text"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*", b"RIFF")
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_PDF = re.compile(rb"(?:\A|[\r\n]|\xef\xbb\xbf)%PDF-\d")
_PAGE = re.compile(
    r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)*+<(?:!doctype html|html|head|body)\b", re.I | re.S
)
_FRAGMENT = re.compile(r"<(?:p|h[1-6]|li|div|table|ul|ol|article|section|main)(?: [^<>]{0,500})?>", re.I)
_MARKDOWN_BLOCK = re.compile(
    rf"^{APART}$|"
    r"^(?: {0,3}#{1,6}[^\S\n]+\w|```|~~~\w*$|\|? ?:?-{3,}+:? ?\|)",
    re.M,
)
_MARKDOWN_INLINE = re.compile(
    r"^#{1,6} |^> \w|\*\*\S|\w\]\([^\s()]{1,500}\)|\\[\\`*_\[<>|~&#]|\s[*_`]\w[\w ]{0,80}[*_`]\W", re.M
)


@dataclass(frozen=True)
class Parsed:
    """A document, with what it takes to find its words in the file again.

    `passages` has one entry for each sentence. Their offsets are those of `document.text`, which `extract`
    leads back to the source where the two differ. `markup` is the source's. Word and PDF have no `source`.
    """

    document: Document
    passages: tuple[Passage, ...]
    markup: Markup
    extract: Extract | None = None
    source: str = ""


def read_document(path: str | Path) -> Document:
    """The sheet in a file, or on standard input if `path` is "-"."""
    return parse_document(read_sheet(path), str(path))


def read_sheet(path: str | Path) -> bytes:
    if path != _STANDARD_INPUT and path != Path(_STANDARD_INPUT):
        return files.read_bytes(path, limits.DOCUMENT_BYTES)
    if sys.stdin is None:
        raise InputError("standard input is closed")
    try:
        return sys.stdin.buffer.read(limits.DOCUMENT_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read it: {files.reason(error)}", Location(_STANDARD_INPUT)) from None


def parse_document(data: bytes, name: str) -> Document:
    """The sheet in `data`, whose format is told by its content and the extension of `name`."""
    return parse(data, name).document


def parse(data: bytes, name: str) -> Parsed:
    files.check_size(data, name, limits.DOCUMENT_BYTES)
    if data.startswith(b"PK\3\4") and data.startswith(_OPEN_DOCUMENT, 30):
        from pegproof.documents import open_document

        return _placed(name, "odt", open_document.extract(data, name), Markup())
    if data.startswith(b"{\\rtf"):
        from pegproof.documents import rich_text

        return _placed(name, "rtf", rich_text.extract(data, name), Markup())
    if data.startswith(b"PK\3\4"):
        from pegproof.documents import word

        markup = Markup()
        return _placed(name, "docx", word.extract(data, name, markup), markup)
    if _PDF.search(data, 0, 1024):
        from pegproof.documents import pdf

        return _placed(name, "pdf", pdf.extract(data, name), Markup())
    suffix = PurePath(name).suffix.lower()
    _refuse_other_kinds(data, name, suffix)
    text, encoding = files.decode_with_encoding(data, name)
    text = COLOUR_CODE.sub("", text)
    refusals.check_legible(text, encoding, name)
    if len(re.findall(r"[\x01-\x08\x0e-\x19]", text[:2000])) > 3 + len(text[:2000]) // 50:
        raise InputError("this is not a text file: it is full of control characters", Location(name))
    parsed = _with_pinned(_from_text(text, name, suffix))
    document = replace(parsed.document, encoding=encoding, front_matter=front_matter(text))
    return replace(parsed, document=document, source=text)


def _from_text(text: str, name: str, suffix: str) -> Parsed:
    body = without_front_matter(text)
    if _is_html(text, suffix):
        from pegproof.documents import webpage

        markup, line_at = Markup(), outline.line_finder(text)
        page = webpage.extract(body, name, markup, fragment=not _PAGE.match(body, 0, 10_000))
        parsed = _parsed(name, "html", page.text, lambda offset: line_at(page.origin(offset).start))
        return replace(parsed, markup=markup, extract=page)
    refusals.check_length(len(text), text.count("\n"), name)
    marked = suffix in _MARKDOWN_SUFFIXES or _MARKDOWN_BLOCK.search(text) or _MARKDOWN_INLINE.search(text)
    kind: Format = "markdown" if marked or body != text else "text"
    return _parsed(name, kind, text, indented_code=suffix in _MARKDOWN_SUFFIXES)


def _with_pinned(parsed: Parsed) -> Parsed:
    """Each sentence with those of its words that the markup pins."""
    if not parsed.markup.pinned:
        return parsed
    is_pinned = bytearray(max(end for _, end in parsed.markup.pinned))
    for start, end in parsed.markup.pinned:
        is_pinned[start:end] = b"\1" * (end - start)

    def pinned_at(offset: int) -> bool:
        at = parsed.extract.origin(offset).start if parsed.extract else offset
        return 0 <= at < len(is_pinned) and bool(is_pinned[at])

    sentences = []
    for sentence, passage in zip(parsed.document.sentences, parsed.passages, strict=True):
        characters = zip(passage.characters, passage.starts, strict=True)
        shown = "".join(sign if sign == " " or pinned_at(start) else "\0" for sign, start in characters)
        words = (unicodedata.normalize("NFC", part.strip()) for part in shown.split("\0"))
        sentences.append(replace(sentence, pinned=tuple(filter(None, words))))
    return replace(parsed, document=replace(parsed.document, sentences=tuple(sentences)))


def _refuse_other_kinds(data: bytes, name: str, suffix: str) -> None:
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise refusals.encrypted("Word file", name)
        raise InputError(
            "this is an old Word .doc or another old Office file; save it as .docx", Location(name)
        )
    if data.startswith(_PICTURES) and b"\0" in data:
        raise InputError("this is a picture and has no text; run it through OCR", Location(name))
    if suffix in _BINARY_SUFFIXES:
        message = f"this is not a {_BINARY_SUFFIXES[suffix]}, or is a damaged one; save a fresh copy"
        raise InputError(message, Location(name))


def _is_html(text: str, suffix: str) -> bool:
    if _PAGE.match(text, 0, 10_000):
        return True
    if suffix in _HTML_SUFFIXES:
        return "<" in text
    marked = front_matter(text) or _MARKDOWN_BLOCK.search(text, 0, limits.DOCUMENT_CHARACTERS)
    if marked or suffix in _MARKDOWN_SUFFIXES:
        return False
    return bool(_FRAGMENT.search(text, 0, 10_000)) and (text.lstrip().startswith("<") or "</" in text)


def _placed(name: str, kind: Format, extract: Extract, markup: Markup) -> Parsed:
    parsed = _parsed(name, kind, extract.text)
    sentences = outline.placed(parsed.document.sentences, lambda offset: extract.origin(offset).region)
    document = replace(parsed.document, sentences=tuple(sentences))
    return _with_pinned(Parsed(document, parsed.passages, markup, extract))


def _parsed(
    name: str,
    kind: Format,
    text: str,
    line_at: Callable[[int], int] | None = None,
    *,
    indented_code: bool = False,
) -> Parsed:
    markup = Markup()
    parts: Iterable[TextLine | layout.Block]
    if kind == "text":
        parts = layout.plain_parts(text)
    else:
        from pegproof.documents import markdown

        parts = markdown.parts(text, name, markup, indented_code=indented_code)
    blocks = layout.with_headings(layout.blocks(parts))
    line_at = line_at or outline.line_finder(text)
    found = list(outline.sentences(blocks, name, line_at, markup, flowing=kind != "text"))
    document = Document(name, kind, text, tuple(sentence for sentence, _ in found))
    return Parsed(document, tuple(passage for _, passage in found), markup)
