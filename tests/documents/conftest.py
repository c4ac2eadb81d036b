import io
import zlib
from dataclasses import replace
from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from pegproof import Correction, fix_document, parse_document
from pegproof.sheet.results import CheckedSentence


def build_pdf(*pages, form=b""):
    """A page is raw drawing instructions, or a list of (size, text) lines in which None is a gap."""

    def stream(data, keys=b""):
        packed = zlib.compress(data)
        return b"<<%s/Filter/FlateDecode/Length %d>>stream\n%s\nendstream" % (keys, len(packed), packed)

    def drawn(lines):
        height, steps = 760, []
        for line in lines:
            height -= 1.2 * (line[0] if line else 10)
            if line:
                text = line[1].encode("cp1252").hex()
                steps.append(f"BT /F {line[0]} Tf 1 0 0 1 72 {height:.1f} Tm <{text}> Tj ET")
        return "\n".join(steps).encode()

    resources = b"/Resources<</Font<</F 3 0 R>>/XObject<</X 4 0 R>>>>"
    kids = b" ".join(b"%d 0 R" % (5 + 2 * number) for number in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%s]>>" % (len(pages), kids),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
        stream(form, b"/Subtype/Form/BBox[0 0 612 792]" + resources),
    ]
    for page in pages:
        keys = b"/Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents %d 0 R" % (len(objects) + 2)
        objects += [b"<<%s%s>>" % (keys, resources), stream(page if isinstance(page, bytes) else drawn(page))]
    data, table = b"%PDF-1.4\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, body in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    trailer = b"trailer<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n" % (len(objects) + 1, len(data))
    return data + table + trailer


def build_docx(*paragraphs):
    """A paragraph is (text, style), or raw XML."""
    document, file = docx.Document(), io.BytesIO()
    for paragraph in paragraphs:
        if isinstance(paragraph, str):
            for element in parse_xml(f"<w:body {nsdecls('w', 'm')}>{paragraph}</w:body>"):
                document.element.body.sectPr.addprevious(element)
        else:
            document.add_paragraph(*paragraph)
    document.save(file)
    return file.getvalue()


@pytest.fixture(scope="session")
def make_pdf():
    return build_pdf


@pytest.fixture(scope="session")
def make_docx():
    return build_docx


@pytest.fixture(scope="session")
def sample():
    return lambda name: (Path(__file__).with_name("files") / name).read_bytes()


@pytest.fixture(scope="session")
def mend(check):
    """Gives a file the corrections, with no sentence judged. A pair is an index and its words."""
    blank = check("")

    def run(data, name, *corrections):
        document = parse_document(data, name)
        sentences = tuple(CheckedSentence(each, "", "not-checked") for each in document.sentences)
        given = [each if isinstance(each, Correction) else Correction(*each) for each in corrections]
        return fix_document(data, replace(blank, document=document, sentences=sentences), given)

    return run
