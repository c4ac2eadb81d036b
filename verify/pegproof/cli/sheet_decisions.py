"""The editor's decisions on the command line: finding their file, and adding to it."""

from __future__ import annotations

import contextlib
import re
import shlex
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import click

from pegproof import files
from pegproof.cli.terminal import complain
from pegproof.documents import Document
from pegproof.errors import InputError, Location
from pegproof.readers.protocol import Reader
from pegproof.report.style import counted
from pegproof.sheet import editor_decisions as decided
from pegproof.sheet.review import settle
from pegproof.sheet.sentence_verdicts import labels

Edit = tuple[decided.Action | None, str]
_MOST_NEIGHBOURS = 50


def decisions_for(
    document: Document, named: Path | None, edits: Sequence[Edit], reader: Reader | None
) -> tuple[decided.Decision, ...]:
    if named is None and document.name == "-":
        if edits:
            raise click.UsageError("standard input has no file beside it; say where with --decisions FILE")
        return ()
    path = named or decided.decisions_path(document.name)
    kept = decided.read_decisions(path) if (named and not edits) or path.exists() else ()
    if named is None and not path.exists():
        _point_to_others(document, path)
    for action, edit in edits:
        label, _, claims = edit.partition("=")
        if bool(claims.strip()) != (action == "change"):
            wanted = "LINE=CLAIM, such as '12=not enter-on 1'" if action == "change" else "a LINE alone"
            raise click.UsageError(f"--{action or 'forget'} takes {wanted}")
        index = sentence_index(document, label.strip())
        kept = settle(kept, document, index, action, filter(str.strip, claims.split(",")), reader)
    if edits:
        files.write_file(path, decided.format_decisions(kept), overwrite=True)
        complain(f"Decisions saved in {path}")
    return kept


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


def sentence_index(document: Document, label: str) -> int:
    known = labels(document.sentences)
    if label in known:
        return known.index(label)
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})?", label):
        raise click.UsageError(f"a LINE is a number such as 12 or 12.2, not {label[:40]!r}")
    line = label.partition(".")[0]
    there = [each for each in known if each.partition(".")[0] == line]
    message = f"say which sentence: {' or '.join(there[:9])}" if there else "no sentence begins on this line"
    raise InputError(message, Location(document.name, int(line)))
