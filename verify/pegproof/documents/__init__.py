"""Reading a sheet, in whatever form it comes, into sentences that know their place."""

from pegproof.documents.document import Document, Sentence
from pegproof.documents.formats import parse_document, read_document, read_sheet

__all__ = ["Document", "Sentence", "parse_document", "read_document", "read_sheet"]
