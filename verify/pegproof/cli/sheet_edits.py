"""The editor's part in `pegproof sheet`: recording decisions, and writing the sheet with its corrections."""

from __future__ import annotations

import contextlib
import os
import re
import shlex
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path, PurePath

import click

from pegproof import files
from pegproof.cli.terminal import complain
from pegproof.documents import Document, refusals
from pegproof.engine.game import Game
from pegproof.errors import InputError, Location
from pegproof.language.library import is_path
from pegproof.model.rules import RuleSet
from pegproof.readers.protocol import Reader
from pegproof.report.style import counted
from pegproof.sheet import editor_decisions as decided
from pegproof.sheet.fixing import chosen_corrections, fix_document
from pegproof.sheet.results import SheetReport
from pegproof.sheet.review import record_decision
from pegproof.sheet.sentence_verdicts import labels

Edit = tuple[decided.Action | None, str]
_MOST_NEIGHBOURS = 50
_SUFFIXES = {"text": ".txt", "markdown": ".md", "html": ".html", "docx": ".docx", "pdf": ".pdf"}
_WORD_SUFFIXES = (".docx", ".docm", ".dotx", ".dotm")


def decisions_for(
    document: Document,
    named: Path | None,
    edits: Sequence[Edit],
    reader: Reader | None,
    remember: Game | None = None,
    *,
    shown: RuleSet | None = None,
) -> tuple[decided.Decision, ...]:
    """The sheet's decisions, saved anew if there are `edits`, or rules to `remember` as its edition."""
    saves = bool(edits or remember)
    if named is None and document.name == "-":
        if saves:
            raise click.UsageError("standard input has no file beside it; say where with --decisions FILE")
        return ()
    path = named or decided.decisions_path(document.name)
    kept = decided.read_decisions(path) if (named and not saves) or path.exists() else ()
    if named is None and not path.exists():
        _point_to_others(document, path)
    for action, edit in edits:
        label, _, claims = edit.partition("=")
        if bool(claims.strip()) != (action == "change"):
            wanted = "LINE=CLAIM, such as '12=not enter-on 1'" if action == "change" else "a LINE alone"
            raise click.UsageError(f"--{action or 'forget'} takes {wanted}")
        index = _sentence_index(document, label.strip())
        kept = record_decision(
            kept, document, index, action, filter(str.strip, claims.split(",")), reader, shown
        )
    if saves:
        rules = _seen_from(path.parent, remember.name) if remember else decided.read_stored_rules(path)
        files.write_file(path, decided.format_decisions(kept, rules), overwrite=True)
        complain(f"Decisions saved in {path}")
    return kept


def _seen_from(folder: Path, rules: str) -> str:
    parts = [part.strip() for part in rules.split("+")]
    return "+".join(
        Path(os.path.relpath(part, folder)).as_posix() if is_path(part) else part for part in parts
    )


def _point_to_others(document: Document, own: Path) -> None:
    """A draft that was saved under a new name has left its decisions behind."""
    best, most = None, 0
    for path in islice(sorted(own.parent.glob(decided.decisions_path("*").name)), _MOST_NEIGHBOURS):
        with contextlib.suppress(InputError):
            count = len(set(decided.assign(decided.read_decisions(path), document)) - {None})
            best, most = (path, count) if count > most else (best, most)
    if best:
        complain(
            f"{best} has {counted(most, 'decision')} about this text, not used here. "
            f"Copy that file to {own}, or pass --decisions {shlex.quote(str(best))}"
        )


def _sentence_index(document: Document, label: str) -> int:
    known = labels(document.sentences)
    if label in known:
        return known.index(label)
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})?", label):
        raise click.UsageError(f"a LINE is a number such as 12 or 12.2, not {label[:40]!r}")
    line = label.partition(".")[0]
    there = [other for other in known if other.partition(".")[0] == line]
    message = f"say which sentence: {' or '.join(there[:9])}" if there else "no sentence begins on this line"
    raise InputError(message, Location(document.name, int(line)))


def check_fix_name(path: Path, document: Document) -> None:
    if str(path) == "-":
        raise InputError("the report goes to standard output; give --fix the name of a file", Location("-"))
    refusals.check_writable(document.format, document.name)
    own = PurePath(document.name).suffix.lower()
    if path.suffix.lower() != own:
        # Word will not open one flavour of its files under the suffix of another.
        flavour = document.format == "docx" and own in _WORD_SUFFIXES
        files.check_suffix(path, own if flavour else _SUFFIXES[document.format])


def chosen_words(document: Document, written: Sequence[str], kept: Sequence[str]) -> dict[int, str]:
    """The editor's own words for some sentences. To keep a sentence is to choose the words that it has."""
    chosen: dict[int, str] = {}
    if not all("=" in option for option in written):
        raise click.UsageError("--write takes LINE=WORDS, such as '12=You need a 6.', or '12=' to delete")
    for label, given, words in [*(option.partition("=") for option in written), *((k, "", "") for k in kept)]:
        index = _sentence_index(document, label.strip())
        if index in chosen:
            raise click.UsageError(f"--write and --keep name {label.strip()} twice")
        chosen[index] = words.strip() if given else document.sentences[index].text
    return chosen


def write_fixed(
    path: Path, data: bytes, report: SheetReport, chosen: Mapping[int, str], force: bool, mark_unchecked: bool
) -> None:
    corrections = chosen_corrections(report, chosen)
    words = {correction.index: correction.words for correction in corrections}
    original = None if report.document.name == "-" else report.document.name
    fixed = fix_document(data, report, corrections, mark_unchecked=mark_unchecked)
    files.write_file(path, fixed, overwrite=force, copy_of=original)
    how = {"docx": " as tracked changes", "pdf": " as notes"}.get(report.document.format, "")
    left = [
        checked.where
        for index, checked in enumerate(report.sentences)
        if (checked.wrong or checked.rejected) and index not in words
    ]
    told = [f"Wrote {path}, with {counted(len(words), 'correction')}{how if words else ''}."]
    told += [f"Still wrong: {'; '.join(left)}."] if left else []
    doubts = [
        checked.where for at, checked in enumerate(report.sentences) if checked.doubted and at not in words
    ]
    told += [f"Doubted, and left as written: {'; '.join(doubts)}."] if doubts else []
    told += ["Your own words have not been checked."] if any(map(words.get, chosen)) else []
    complain(" ".join(told))
