"""`pegproof sheet --fix`: its options, and what it says of the file that it wrote."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path, PurePath

import click

from pegproof import files
from pegproof.cli.terminal import complain
from pegproof.documents import Document
from pegproof.documents.writing.corrections import Correction
from pegproof.errors import InputError, Location
from pegproof.report.style import counted
from pegproof.sheet.fixing import fix_document, offered_corrections
from pegproof.sheet.results import SheetReport

fix = click.option(
    "--fix",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Also write the sheet, in its own format, with the corrections.",
)
write = click.option(
    "--write", multiple=True, metavar="LINE=WORDS", help="With --fix, use your own words. None deletes it."
)
keep = click.option("--keep", multiple=True, metavar="LINE", help="With --fix, leave this sentence as it is.")

_SUFFIXES = {"text": ".txt", "markdown": ".md", "html": ".html", "docx": ".docx", "pdf": ".pdf"}
_WORD_SUFFIXES = (".docx", ".docm", ".dotx", ".dotm")


def check_name(path: Path, document: Document) -> None:
    if str(path) == "-":
        raise InputError("the report goes to standard output; give --fix the name of a file", Location("-"))
    own = PurePath(document.name).suffix.lower()
    if path.suffix.lower() != own:
        # Word will not open one flavour of its files under the suffix of another.
        flavour = document.format == "docx" and own in _WORD_SUFFIXES
        files.check_suffix(path, own if flavour else _SUFFIXES[document.format])


def chosen_words(
    document: Document, written: Sequence[str], kept: Sequence[str], index_of: Callable[[Document, str], int]
) -> dict[int, str]:
    """The editor's own words for some sentences. To keep a sentence is to choose the words that it has."""
    chosen: dict[int, str] = {}
    if not all("=" in each for each in written):
        raise click.UsageError("--write takes LINE=WORDS, such as '12=You need a 6.', or '12=' to delete")
    for label, given, words in [*(each.partition("=") for each in written), *((k, "", "") for k in kept)]:
        index = index_of(document, label.strip())
        if index in chosen:
            raise click.UsageError(f"--write and --keep name {label.strip()} twice")
        chosen[index] = words.strip() if given else document.sentences[index].text
    return chosen


def write_fixed(path: Path, data: bytes, report: SheetReport, chosen: Mapping[int, str], force: bool) -> None:
    words = {each.index: each.words for each in offered_corrections(report)} | dict(chosen)
    words = {index: text for index, text in words.items() if text != report.sentences[index].sentence.text}
    corrections = [Correction(index, text) for index, text in words.items()]
    original = None if report.document.name == "-" else report.document.name
    files.write_file(path, fix_document(data, report, corrections), overwrite=force, copy_of=original)
    how = {"docx": " as tracked changes", "pdf": " as notes"}.get(report.document.format, "")
    left = [each.where for index, each in enumerate(report.sentences) if each.wrong and index not in words]
    told = [f"Wrote {path}, with {counted(len(words), 'correction')}{how if words else ''}."]
    told += [f"Still wrong: {'; '.join(left)}."] if left else []
    doubts = [
        checked.where for at, checked in enumerate(report.sentences) if checked.doubted and at not in words
    ]
    told += [f"Doubted, and left as written: {'; '.join(doubts)}."] if doubts else []
    told += ["Your own words have not been checked."] if any(map(words.get, chosen)) else []
    complain(" ".join(told))
