"""Opening a PDF. PDFium reads and annotates it, once pypdf has shown it to be sound and within the limits."""

from __future__ import annotations

import io
import logging
import re
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import pypdfium2
from pypdf import PdfReader
from pypdf.errors import LimitReachedError
from pypdf.generic import StreamObject

from pegproof import limits
from pegproof.documents import refusals
from pegproof.errors import InputError, Location

# Without a handler, pypdf's remarks on faults that it has mended would reach the terminal.
logging.getLogger("pypdf").addHandler(logging.NullHandler())

_KIND = "PDF"
_DRAWN = re.compile(rb"(/[^\s/]{1,127})\s+Do\b")
# PDFium must not be called from two threads at once, even for different files.
_ONE_AT_A_TIME = threading.Lock()


@contextmanager
def opened(data: bytes, name: str) -> Iterator[Any]:
    try:
        _check(data, name)
    except InputError:
        raise
    except LimitReachedError:
        raise InputError("this PDF unpacks to far more than a sheet needs", Location(name)) from None
    except Exception:  # pypdf meets a damaged file with almost any exception
        raise refusals.damaged(_KIND, name) from None
    try:
        with _ONE_AT_A_TIME, closing(pypdfium2.PdfDocument(data)) as document:
            refusals.check(len(document), limits.DOCUMENT_PAGES, "pages", name)
            yield document
    except pypdfium2.PdfiumError:
        raise refusals.damaged(_KIND, name) from None


def _check(data: bytes, name: str) -> None:
    """PDFium has no limits to set, and passes over a damaged page in silence."""
    reader = PdfReader(io.BytesIO(data))
    if reader.is_encrypted and not reader.decrypt(""):
        raise refusals.encrypted(_KIND, name)
    # First the count that the file declares, since counting its pages means reading them all.
    if isinstance(declared := _resolved(reader.root_object.get("/Pages")).get("/Count"), int):
        refusals.check(declared, limits.DOCUMENT_PAGES, "pages", name)
    refusals.check(len(reader.pages), limits.DOCUMENT_PAGES, "pages", name)
    work = 0
    for page in reader.pages:
        work = _weigh(page.get("/Contents"), page.get("/Resources"), work, 0, name)


def _weigh(contents: Any, resources: Any, work: int, depth: int, name: str) -> int:
    """`work` plus the bytes that reading these contents means, counting a form each time it is drawn."""
    refusals.check_depth(depth, name)
    contents = _resolved(contents)
    forms = _resolved(_resolved(resources).get("/XObject"))
    strings = 0
    for stream in map(_resolved, contents if isinstance(contents, list) else [contents]):
        if not hasattr(stream, "get_data"):
            continue
        data = stream.get_data()
        # Setting up to read a stream costs about as much as reading this many bytes.
        work += len(data) + 200
        refusals.check(work, limits.PDF_CONTENT_BYTES, "bytes of drawing instructions", name)
        strings += data.count(b"(") + data.count(b"<")
        refusals.check(strings, limits.PDF_PAGE_STRINGS, "pieces of text", name, of="a page")
        if stream.get("/Filter") in ("/FlateDecode", ["/FlateDecode"]):
            # Both libraries would return the part before the damage, and say nothing. The base class
            # gives the bytes still packed.
            zlib.decompressobj().decompress(StreamObject.get_data(stream), len(data) + 1)
        for drawn in _DRAWN.finditer(data):
            form = _resolved(forms.get(drawn[1].decode("latin-1")))
            if form.get("/Subtype") == "/Form":
                work = _weigh(form, form.get("/Resources", resources), work, depth + 1, name)
    return work


def _resolved(reference: Any) -> Any:
    found = reference.get_object() if hasattr(reference, "get_object") else reference
    return found if isinstance(found, dict | list) else {}
