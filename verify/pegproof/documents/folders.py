"""The drafts under a folder."""

from __future__ import annotations

import os
from pathlib import Path, PurePath

from pegproof import limits
from pegproof.documents import refusals
from pegproof.errors import InputError, Location

# The last few cannot be read. They are named as such, so that nobody takes them for checked.
_SUFFIXES = (
    *(".txt", ".md", ".mdx", ".markdown", ".mdown", ".mkd", ".html", ".htm", ".xhtml"),
    *(".docx", ".docm", ".odt", ".rtf", ".pdf", ".doc", ".pages"),
)
# Hidden files, the lock files of Word, and a site builder's libraries.
_NOT_DRAFTS = (".", "~$", "node_modules")


def is_draft(name: str) -> bool:
    """By its path within a folder."""
    path = PurePath(name)
    return path.suffix.lower() in _SUFFIXES and not any(part.startswith(_NOT_DRAFTS) for part in path.parts)


def drafts_under(folder: str | os.PathLike[str]) -> list[str]:
    """Their paths, in order. A folder that cannot be listed is among them, and reading it says why."""
    found: list[str] = []
    seen: set[str] = set()
    walk = os.walk(folder, onerror=lambda error: found.append(str(error.filename)), followlinks=True)
    for parent, folders, names in walk:
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith(_NOT_DRAFTS))
        paths = (Path(parent, name) for name in names if is_draft(name))
        found.extend(str(path) for path in paths if not path.is_fifo())
        refusals.check(len(found), limits.DRAFTS, "drafts", os.fspath(folder), of="the folder")
    if not found:
        message = "there is no draft under this folder: no text, Markdown, HTML, Word, .odt, .rtf or PDF file"
        raise InputError(message, Location(os.fspath(folder)))
    return sorted(found)
