"""`pegproof sheet` on a folder or on several files: the table, and `--fix` into a folder."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from pegproof import files
from pegproof.cli.terminal import complain
from pegproof.documents import read_sheet
from pegproof.documents.folders import drafts_under
from pegproof.errors import InputError, Location
from pegproof.report.style import counted
from pegproof.sheet.fixing import fix_document, offered_corrections
from pegproof.sheet.site import SiteReport


def expanded(sheets: Sequence[str]) -> list[str]:
    """The names, with each folder's drafts in place of it."""
    found = (name for sheet in sheets for name in (drafts_under(sheet) if is_folder(sheet) else [sheet]))
    return list(dict.fromkeys(found))


def is_folder(sheet: str) -> bool:
    return sheet != "-" and files.is_folder(sheet)


def check_copies(folder: str, target: Path, names: Sequence[str], force: bool) -> None:
    """Refuse, before any work, a folder of copies that would lose a file or be taken for drafts."""
    if os.path.lexists(target) and not files.is_folder(target):
        raise InputError(
            "this is a file; with a folder of drafts, --fix takes a folder", Location(str(target))
        )
    if target.resolve().is_relative_to(Path(folder).resolve()):
        raise InputError(
            "this is in the folder being checked; write the copies outside it", Location(str(target))
        )
    drafts = {os.path.realpath(name) for name in names}
    for copy in (_copy(name, folder, target) for name in names):
        if os.path.realpath(copy) in drafts:
            raise InputError("this is a sheet being checked; write to another folder", Location(str(copy)))
        files.check_output(copy, force)


def write_copies(site: SiteReport, folder: str, target: Path, *, force: bool, unchecked: bool) -> bool:
    """A copy of each draft whose edition is known, with its corrections. False if one could not be made."""
    written = corrections = still_wrong = 0
    stated = [article for article in site.articles if not article.guessed]
    for article in stated:
        try:
            fixed = fix_document(read_sheet(article.name), article.report, mark_unchecked=unchecked)
            files.write_file(
                _copy(article.name, folder, target), fixed, overwrite=force, copy_of=article.name
            )
        except InputError as error:
            complain(str(error))
            continue
        made = len(offered_corrections(article.report))
        written, corrections = written + 1, corrections + made
        still_wrong += article.counts[0] - made
    told = [f"Wrote {counted(written, 'file')} under {target}, with {counted(corrections, 'correction')}."]
    told += [f"Still wrong in them: {counted(still_wrong, 'sentence')}."] if still_wrong else []
    if guessed := len(site.articles) - len(stated):
        told.append(f"Not copied, since the edition is only a guess: {counted(guessed, 'draft')}.")
    complain(" ".join(told))
    return written == len(stated)


def _copy(name: str, folder: str, target: Path) -> Path:
    return target / Path(name).relative_to(folder)
