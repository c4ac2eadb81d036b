"""Opening a Word file of any flavour with python-docx, and saving it in that flavour again."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

import docx
from docx.opc.oxml import serialize_part_xml
from docx.opc.part import XmlPart
from docx.oxml import parse_xml

from pegproof import limits
from pegproof.documents import refusals
from pegproof.errors import InputError, Location

Element = Any  # lxml has no type information
_KIND = "Word file"
_STRICT, _USUAL = b"http://purl.oclc.org/ooxml/", b"http://schemas.openxmlformats.org/"
_DOCUMENT = b"application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"
# python-docx knows only the names on the right. The others mean the same, for what is read and written here.
_NAMES = {
    _STRICT + b"wordprocessingml/main": _USUAL + b"wordprocessingml/2006/main",
    _STRICT + b"officeDocument/relationships": _USUAL + b"officeDocument/2006/relationships",
    _STRICT + b"officeDocument/math": _USUAL + b"officeDocument/2006/math",
    b"application/vnd.ms-word.document.macroEnabled.main+xml": _DOCUMENT,
    b"application/vnd.ms-word.template.macroEnabledTemplate.main+xml": _DOCUMENT,
    _DOCUMENT.replace(b".document.", b".template."): _DOCUMENT,
}
# A link to a bookmark, or a lost picture. python-docx would look for a part of that name.
_NO_PART = re.compile(rb'<Relationship(?![^<>]*TargetMode=)(?=[^<>]*\sTarget="(?:#|(?:\.\./)?NULL"))')


class WordPackage:
    """`whole` keeps the pictures and other media, which only saving needs."""

    def __init__(self, data: bytes, name: str, *, whole: bool = False) -> None:
        self._own_names: dict[bytes, bytes] = {}
        self._loose: dict[Any, Element] = {}
        try:
            self.document = docx.Document(self._copy(data, name, whole))
            self.body: Element = self.document.element.body
            self.styles: Element = self.document.styles.element
            self._roots = {
                key: (link.reltype.rpartition("/")[2], self._root(link.target_part))
                for key, link in self.document.part.rels.items()
                if link.reltype.endswith(("/header", "/footer", "/footnotes", "/endnotes", "/settings"))
            }
        except InputError:
            raise
        except Exception:  # zipfile, zlib, lxml and python-docx each fail in their own way
            raise refusals.damaged(_KIND, name) from None
        if self.body is None:
            raise refusals.damaged(_KIND, name)

    @property
    def roots(self) -> list[Element]:
        return [self.body, *(root for _, root in self._roots.values())]

    def parts(self, *kinds: str) -> Iterator[tuple[str, Element]]:
        """The relationship id and the root of each header, or footer, and so on."""
        return ((key, root) for key, (kind, root) in self._roots.items() if kind in kinds)

    def save(self) -> bytes:
        saved, result = io.BytesIO(), io.BytesIO()
        self.document.save(saved)
        # python-docx holds these parts as bytes, so it has saved them without their changes.
        loose = {part.partname.membername: serialize_part_xml(root) for part, root in self._loose.items()}
        with zipfile.ZipFile(saved) as archive, zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED) as target:
            for path in archive.namelist():
                content = loose.get(path) or archive.read(path)
                for usual, own in self._own_names.items() if _is_xml(path) else ():
                    content = content.replace(b'="' + usual, b'="' + own)
                target.writestr(path, content)
        return result.getvalue()

    def _root(self, part: Any) -> Element:
        if isinstance(part, XmlPart):
            return part.element
        return self._loose.setdefault(part, parse_xml(part.blob))

    def _copy(self, data: bytes, name: str, whole: bool) -> io.BytesIO:
        """A copy whose size is known to be within the limits, whatever the archive claims of itself."""
        refusals.check(data.count(b"PK\1\2"), limits.WORD_PARTS, "parts", name)
        copy, nodes = io.BytesIO(), 0
        with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as target:
            members = {member.filename: member for member in archive.infolist()}
            if not any(path.startswith("word/") for path in members):
                message = "this is a zip archive but not a Word file; save the sheet as .docx, PDF or text"
                raise InputError(message, Location(name))
            size = sum(member.file_size for member in members.values())
            refusals.check(size, limits.DOCUMENT_UNZIPPED_BYTES, "bytes", name, of="the unzipped file")
            for path, member in members.items():
                if member.flag_bits & 1:
                    raise refusals.encrypted(_KIND, name)
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise refusals.damaged(_KIND, name)
                content = b""
                if whole or _is_xml(path):
                    with archive.open(member) as part:
                        content = part.read(member.file_size + 1)
                if _is_xml(path):
                    nodes += content.count(b"<") + content.count(b"=")
                    refusals.check(nodes, limits.WORD_NODES, "tags and attributes", name)
                    content = self._with_usual_names(content)
                if path.endswith(".rels"):
                    content = _NO_PART.sub(rb'\g<0> TargetMode="External"', content)
                target.writestr(path, content)
        copy.seek(0)
        return copy

    def _with_usual_names(self, content: bytes) -> bytes:
        for own, usual in _NAMES.items():
            if b'="' + own in content:
                self._own_names[usual] = own
                content = content.replace(b'="' + own, b'="' + usual)
        return content


def _is_xml(path: str) -> bool:
    return path.lower().endswith((".xml", ".rels"))
