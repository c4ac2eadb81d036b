"""A leaflet as a Word document, in Word's own styles so that an editor can restyle it."""

from __future__ import annotations

import io
import re

import docx
from docx.document import Document
from docx.enum.section import WD_SECTION
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor
from docx.text.paragraph import Paragraph

from pegproof.publishing.leaflet import Item, Leaflet
from pegproof.publishing.pictures import Picture

_INK, _ACCENT, _SOFT = RGBColor(0x23, 0x26, 0x2D), RGBColor(0x1D, 0x35, 0x57), RGBColor(0x55, 0x52, 0x4C)
_PIXELS_A_MM = 10
_TEXT_MM, _DIAGRAM_MM = 120, 46
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def as_word(leaflet: Leaflet) -> bytes:
    document = docx.Document()
    _set_up(document, leaflet)
    _paragraph(document, leaflet.title, "Title")
    for text in leaflet.about:
        _paragraph(document, text, "Subtitle")
    if leaflet.card:
        columns = document.add_section(WD_SECTION.CONTINUOUS)._sectPr.find(qn("w:cols"))
        columns.set(qn("w:num"), "2")
    for section in leaflet.sections:
        _paragraph(document, section.heading, f"Heading {section.level}")
        for item in section.items:
            _item(document, item, "Normal" if section.topic in ("aim", "source") else "List Bullet")
        if section.topic == "setup" and leaflet.board:
            centred = document.add_paragraph()
            centred.alignment = WD_ALIGN_PARAGRAPH.CENTER
            size, longest = leaflet.board.size, 62 if leaflet.card else 95
            _picture(centred, leaflet.board, longest * min(1, size.real / size.imag))
    data = io.BytesIO()
    document.save(data)
    return data.getvalue()


def _set_up(document: Document, leaflet: Leaflet) -> None:
    properties, page = document.core_properties, document.sections[0]
    properties.title, properties.author, properties.comments = _text(leaflet.title)[:255], "", ""
    page.left_margin = page.right_margin = Mm(15 if leaflet.card else 22)
    page.top_margin = page.bottom_margin = Mm(13 if leaflet.card else 18)
    size = 11 if not leaflet.card else 8 if leaflet.dense else 10
    for name, scale, colour, before in (
        ("Normal", 1, _INK, 0),
        ("List Bullet", 1, _INK, 0),
        ("Title", 2.5, _ACCENT, 0),
        ("Subtitle", 1, _SOFT, 0),
        ("Heading 1", 1.35, _ACCENT, 1.1),
        ("Heading 2", 1.1, _ACCENT, 0.8),
    ):
        style = document.styles[name]
        style.font.name, style.font.size, style.font.color.rgb = "Calibri", Pt(round(size * scale)), colour
        style.paragraph_format.space_before, style.paragraph_format.space_after = Pt(size * before), Pt(3)
        style.paragraph_format.line_spacing = 1


def _text(text: str) -> str:
    return _NOT_IN_XML.sub("", text)


def _paragraph(document: Document, text: str, style: str) -> None:
    document.add_paragraph(_text(text), style)


def _item(document: Document, item: Item, style: str) -> None:
    if item.picture is None:
        _paragraph(document, item.text, style)
        return
    table = document.add_table(1, 2)
    table.autofit = False
    row = table.rows[0]
    row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
    for column, cell, width in zip(table.columns, row.cells, (_TEXT_MM, _DIAGRAM_MM + 4), strict=True):
        column.width = cell.width = Mm(width)
        cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.TOP
    words, picture = (cell.paragraphs[0] for cell in row.cells)
    words.text, words.style = _text(item.text), document.styles[style]
    _picture(picture, item.picture, _DIAGRAM_MM)


def _picture(paragraph: Paragraph, picture: Picture, millimetres: float) -> None:
    image = io.BytesIO(picture.png(round(millimetres * _PIXELS_A_MM)))
    shape = paragraph.add_run().add_picture(image, width=Mm(millimetres))
    shape._inline.docPr.set("descr", _text(picture.alternative))
