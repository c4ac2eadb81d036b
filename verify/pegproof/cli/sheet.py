"""`pegproof sheet`."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

import click

from pegproof import files, limits
from pegproof.claims.catalogue import load_catalogue
from pegproof.cli import options, sheet_edits
from pegproof.cli.terminal import FINDING, HOLDS, UNDECIDED, complain, emit, emit_json
from pegproof.documents import Document, parse_document, read_sheet
from pegproof.engine.game import load
from pegproof.errors import InputError, Location, Problem
from pegproof.readers.assistant.reader import PastedReader
from pegproof.readers.assistant.server import ModelReader
from pegproof.readers.protocol import Reader
from pegproof.report.sheet import claims_text, sheet_text
from pegproof.report.sheet_json import sheet_json
from pegproof.report.sheet_note import correction_note
from pegproof.sheet.editor_decisions import Action
from pegproof.sheet.results import SheetReport
from pegproof.sheet.review import check_sheets

_FILE = click.Path(path_type=Path)


@dataclass(frozen=True)
class _Options:
    """The command's options; its help says what each is for."""

    rules: str | None
    everything: bool
    note: Path | None
    strict: bool
    model: str | None
    afresh: bool
    prompt: bool
    readings: tuple[Path, ...]
    confirm: tuple[str, ...]
    change: tuple[str, ...]
    dismiss: tuple[str, ...]
    vouch: tuple[str, ...]
    forget: tuple[str, ...]
    decisions: Path | None
    fix: Path | None
    write: tuple[str, ...]
    keep: tuple[str, ...]
    shared: options.Shared

    @property
    def edits(self) -> list[sheet_edits.Edit]:
        lines: dict[Action | None, Sequence[str]] = {
            None: self.forget,
            "confirm": self.confirm,
            "change": self.change,
            "dismiss": self.dismiss,
            "vouch": self.vouch,
        }
        return [(action, line) for action in lines for line in lines[action]]


@click.command()
@click.argument("sheets", metavar="FILE...", nargs=-1)
@click.option("--rules", metavar="RULES", help="The edition to check against. Without it, rank the editions.")
@click.option("--all", "everything", is_flag=True, help="Show every sentence, chat and headings too.")
@click.option("--note", type=_FILE, metavar="FILE", help="Also write a dated correction note, in Markdown.")
@click.option("--strict/--no-strict", default=True, help="Exit 3 while a likely rule is unchecked (default).")
@click.option("--reader", "model", metavar="MODEL", help="Send the text to a language model, to read.")
@click.option("--afresh", is_flag=True, help="With --reader, ask again about sentences already read.")
@click.option("--prompt", is_flag=True, help="Print the request to paste into an assistant, and stop.")
@click.option("--readings", type=_FILE, multiple=True, metavar="FILE", help="The assistant's reply.")
@click.option("--confirm", multiple=True, metavar="LINE", help="Record that a sentence was read rightly.")
@click.option("--change", multiple=True, metavar="LINE=CLAIM", help="Record what a sentence really claims.")
@click.option("--dismiss", multiple=True, metavar="LINE", help="Record that a sentence claims nothing.")
@click.option("--vouch", multiple=True, metavar="LINE", help="Record that you checked a sentence yourself.")
@click.option("--forget", multiple=True, metavar="LINE", help="Take back the decision about a sentence.")
@click.option("--decisions", type=_FILE, metavar="FILE", help="Where they are kept; by default, beside FILE.")
@click.option("--claims", is_flag=True, help="List the claims that --change takes, and stop.")
@click.option(
    "--fix", type=_FILE, metavar="FILE", help="Also write the sheet, in its own format, with the corrections."
)
@click.option(
    "--write", multiple=True, metavar="LINE=WORDS", help="With --fix, use your own words. None deletes it."
)
@click.option("--keep", multiple=True, metavar="LINE", help="With --fix, leave this sentence as it is.")
@options.shared(*options.OUTPUT, options.seed, options.jobs, options.timeout)
def command(sheets: tuple[str, ...], claims: bool, **given: Any) -> int:
    """Check a rule sheet's prose against an edition.

    FILE is text, Markdown, HTML, Word (.docx) or PDF; - is standard input. LINE is a sentence's line as
    the report gives it: 12, or 12.2 for the second sentence on that line.

    Only --reader sends anything anywhere: to the server that OPENAI_BASE_URL and OPENAI_API_KEY name.
    """
    if claims:
        emit(claims_text(load_catalogue().claims.values()))
        return HOLDS
    if not sheets and (sys.stdin is None or sys.stdin.isatty()):
        raise click.UsageError("name a FILE, or - for standard input")
    return _run(sheets or ("-",), _Options(**given))


def _run(sheets: Sequence[str], asked: _Options) -> int:
    _check_usage(sheets, asked)
    game = None if asked.rules is None else load(asked.rules)
    read = cache(read_sheet)  # standard input can be read only once
    documents = _documents(sheets, read)
    if asked.fix:
        sheet_edits.check_fix_name(asked.fix, documents[0])
    own_words = sheet_edits.chosen_words(documents[0], asked.write, asked.keep)
    reader = _reader(asked.model, asked.readings, asked.prompt, asked.afresh)
    pasted = reader if isinstance(reader, PastedReader) else None
    if pasted and asked.prompt and (request := pasted.prompt(*documents)):
        emit(request)
        return HOLDS
    work = [
        (document, sheet_edits.decisions_for(document, asked.decisions, asked.edits, reader))
        for document in documents
    ]
    with asked.shared.controlled() as control:
        reports = check_sheets(
            work, game, control=control, seed=asked.shared.seed, reader=reader, strict=asked.strict
        )
    # Once all is read, the check may have wanted its corrections worded.
    request = pasted.prompt() if pasted else ""
    if asked.prompt:
        if request:
            emit(request)
        else:
            complain("There is nothing left to ask. Run this again without --prompt for the report.")
        return HOLDS
    _write_reports(reports, asked)
    if asked.fix:
        sheet_edits.write_fixed(asked.fix, read(sheets[0]), reports[0], own_words, asked.shared.force)
    if request:
        complain("There is more to ask the assistant. Add --prompt for that, then its reply with --readings.")
    statuses = {report.status for report in reports}
    return FINDING if "finding" in statuses else UNDECIDED if "undecided" in statuses else HOLDS


def _check_usage(sheets: Sequence[str], asked: _Options) -> None:
    """Refuse options that do not go together, and outputs that would lose a file, before any work."""
    named = (asked.note, ".md"), (asked.shared.html, ".html"), (asked.fix, "")
    outputs = [(path, suffix) for path, suffix in named if path]
    if (asked.edits or asked.decisions) and len(sheets) > 1:
        raise click.UsageError("decisions belong to one sheet, so name one FILE")
    if asked.prompt and (asked.edits or outputs or asked.shared.as_json):
        raise click.UsageError("--prompt only prints the request; ask for the rest with its reply")
    if (asked.fix and len(sheets) > 1) or ((asked.write or asked.keep) and not asked.fix):
        raise click.UsageError("--fix mends one FILE, and --write and --keep go with it")
    if len({path.resolve() for path, _ in outputs}) < len(outputs):
        raise click.UsageError("--note, --html and --fix need a file each")
    for path, suffix in outputs:
        if any(files.is_same(path, source) for source in (*sheets, *map(str, asked.readings))):
            raise InputError("this is a sheet being checked; write to another file", Location(str(path)))
        files.check_output(path, asked.shared.force, suffix)


def _write_reports(reports: Sequence[SheetReport], asked: _Options) -> None:
    if asked.note:
        files.write_file(asked.note, correction_note(reports, date.today()), overwrite=asked.shared.force)
    if asked.shared.as_json:
        for report in reports:
            emit_json(sheet_json(report))
    else:
        emit("\n\n".join(sheet_text(report, everything=asked.everything) for report in reports))
    if asked.shared.html:
        from pegproof.report.html.sheet import sheet_html

        files.write_file(asked.shared.html, sheet_html(reports), overwrite=asked.shared.force)


def _documents(sheets: Sequence[str], read: Callable[[str], bytes]) -> list[Document]:
    """Every sheet, or an error that names each one that cannot be read."""
    found: list[Document] = []
    problems: list[Problem] = []
    for name in sheets:
        try:
            found.append(parse_document(read(name), name))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(problems)
    return found


def _reader(model: str | None, replies: Sequence[Path], prompt: bool, afresh: bool) -> Reader | None:
    if model is not None and (replies or prompt):
        raise click.UsageError(
            "--reader asks the model itself; --prompt and --readings are for doing so by hand"
        )
    if afresh and model is None:
        raise click.UsageError("--afresh goes with --reader")
    if model is not None:
        return ModelReader(model, afresh=afresh)
    texts = {str(path): files.read_text(path, limits.REPLY_BYTES) for path in replies}
    return PastedReader(texts) if replies or prompt else None
