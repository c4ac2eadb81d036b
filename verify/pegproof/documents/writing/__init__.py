"""Giving a sheet back in its own format, with its corrections."""

from pegproof.documents.writing.corrections import Correction, corrections_between, offered_corrections
from pegproof.documents.writing.fix import fix_document

__all__ = ["Correction", "corrections_between", "fix_document", "offered_corrections"]
