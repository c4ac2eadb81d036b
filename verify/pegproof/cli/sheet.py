"""`pegproof sheet`."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

import click

from pegproof import files, limits
from pegproof.claims.catalogue import load_catalogue
from pegproof.claims.judgement_cache import prepare_workers
from pegproof.cli import options, sheet_edits, sheet_folder
from pegproof.cli.terminal import BAD_INPUT, EXITS, HOLDS, complain, emit, emit_json
from pegproof.documents import parse_document, read_sheet
from pegproof.engine.game import load
from pegproof.errors import InputError, Location
from pegproof.readers.assistant.reader import PastedReader
from pegproof.readers.assistant.server import ModelReader
from pegproof.readers.protocol import Reader
from pegproof.report.sheet import claims_text, sheet_text
from pegproof.report.sheet_json import sheet_json
from pegproof.report.sheet_note import correction_note
from pegproof.report.site import site_json, site_text
from pegproof.sheet.editor_decisions import Action, decisions_path, read_stored_rules
from pegproof.sheet.results import SheetReport
from pegproof.sheet.site import Editions, SiteDraft, SiteReport, check_drafts, opened
from pegproof.workers import stop_early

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
    reject: tuple[str, ...]
    forget: tuple[str, ...]
    decisions: Path | None
    remember: bool
    fix: Path | None
    write: tuple[str, ...]
    keep: tuple[str, ...]
    no_unchecked_comments: bool
    shared: options.Shared

    @property
    def edits(self) -> list[sheet_edits.Edit]:
        lines: dict[Action | None, Sequence[str]] = {
            None: self.forget,
            "confirm": self.confirm,
            "change": self.change,
            "dismiss": self.dismiss,
            "vouch": self.vouch,
            "reject": self.reject,
        }
        return [(action, line) for action in lines for line in lines[action]]


@click.command()
@click.argument("sheets", metavar="FILE...", nargs=-1)
@click.option("--rules", metavar="RULES", help="The edition; by default the draft's own, or the best fit.")
@click.option("--remember", is_flag=True, help="Record --rules as this sheet's edition.")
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
@click.option("--reject", multiple=True, metavar="LINE", help="Record that you found a sentence wrong.")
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
@click.option(
    "--no-unchecked-comments", is_flag=True, help="With --fix, leave out the 'not checked' comments."
)
@options.shared(*options.OUTPUT, options.seed, options.jobs, options.timeout)
def command(sheets: tuple[str, ...], claims: bool, **given: Any) -> int:
    """Check a rule sheet's prose against an edition.

    FILE is text, Markdown, HTML, Word (.docx), .odt, .rtf or PDF; - is standard input. A folder stands
    for every draft under it, and --fix then takes a folder. LINE is a sentence's line as the report
    gives it: 12, or 12.2 for the second sentence on that line.

    Only --reader sends anything anywhere: to the server that OPENAI_BASE_URL and OPENAI_API_KEY name.
    """
    if claims:
        emit(claims_text(load_catalogue().claims.values()))
        return HOLDS
    if not sheets and (sys.stdin is None or sys.stdin.isatty()):
        raise click.UsageError("name a FILE, or - for standard input")
    return _run(sheets or ("-",), _Options(**given))


def _run(sheets: Sequence[str], asked: _Options) -> int:
    names = sheet_folder.expanded(sheets)
    many = len(sheets) > 1 or sheet_folder.is_folder(sheets[0])
    _check_usage(sheets, names, many, asked)
    game = None if asked.rules is None else load(asked.rules)
    if game and not asked.prompt:
        click.get_current_context().call_on_close(stop_early)
        prepare_workers(game, asked.shared.seed, asked.shared.jobs)
    read = read_sheet if many else cache(read_sheet)  # standard input can be read only once
    reader = _reader(asked.model, asked.readings, asked.prompt, asked.afresh)
    editions, own_words = Editions(game), dict[int, str]()

    def open_draft(name: str) -> SiteDraft:
        document = parse_document(read(name), name)
        if asked.fix and not many:
            sheet_edits.check_fix_name(asked.fix, document)
            own_words.update(sheet_edits.chosen_words(document, asked.write, asked.keep))
        if game and name in sheets:
            draft = SiteDraft(document, (), game, "asked")
        else:
            path = asked.decisions or decisions_path(name)
            draft = editions.draft(document, (), read_stored_rules(path), path)
        remember = game if asked.remember or asked.edits else None
        shown = draft.game.rules if draft.game else None
        decisions = sheet_edits.decisions_for(
            document, asked.decisions, asked.edits, reader, remember, shown=shown
        )
        return replace(draft, decisions=decisions)

    drafts, unreadable = opened(names, open_draft) if many else ([open_draft(names[0])], [])
    for file in unreadable:
        complain(str(file.error))
    pasted = reader if isinstance(reader, PastedReader) else None
    if pasted and asked.prompt:
        _print_request(_requests(pasted, drafts))
        return HOLDS
    with asked.shared.controlled() as control:
        articles = check_drafts(
            drafts, control=control, seed=asked.shared.seed, reader=reader, strict=asked.strict
        )
    site, reports = SiteReport(articles, tuple(unreadable)), [article.report for article in articles]
    if asked.note and reports:
        files.write_file(asked.note, correction_note(reports, date.today()), overwrite=asked.shared.force)
    if many:
        _write_table(site, asked, whole=not any(map(sheet_folder.is_folder, sheets)))
    else:
        _write_report(reports[0], asked)
    written = True
    if asked.fix and many:
        written = sheet_folder.write_copies(
            site, sheets[0], asked.fix, force=asked.shared.force, unchecked=not asked.no_unchecked_comments
        )
    elif asked.fix:
        sheet_edits.write_fixed(
            asked.fix,
            read(sheets[0]),
            reports[0],
            own_words,
            asked.shared.force,
            not asked.no_unchecked_comments,
        )
    if pasted and _requests(pasted, drafts):
        complain("There is more to ask the assistant. Add --prompt for that, then its reply with --readings.")
    return BAD_INPUT if unreadable or not written else EXITS[site.status if many else reports[0].status]


def _check_usage(sheets: Sequence[str], names: Sequence[str], many: bool, asked: _Options) -> None:
    """Refuse options that do not go together, and outputs that would lose a file, before any work."""
    named = (asked.note, ".md"), (asked.shared.html, ".html"), (asked.fix, "")
    outputs = [(path, suffix) for path, suffix in named if path]
    if asked.remember and asked.rules is None:
        raise click.UsageError("--remember goes with --rules")
    if (asked.edits or asked.decisions or asked.remember or asked.write or asked.keep) and many:
        raise click.UsageError("decisions belong to one sheet, so name one FILE")
    if asked.prompt and (asked.edits or asked.remember or outputs or asked.shared.as_json):
        raise click.UsageError("--prompt only prints the request; ask for the rest with its reply")
    if (asked.fix and len(sheets) > 1) or (
        (asked.write or asked.keep or asked.no_unchecked_comments) and not asked.fix
    ):
        raise click.UsageError(
            "--fix mends one FILE or folder, and --write, --keep and --no-unchecked-comments go with it"
        )
    if len({path.resolve() for path, _ in outputs}) < len(outputs):
        raise click.UsageError("--note, --html and --fix need a file each")
    for path, suffix in outputs:
        if any(files.is_same(path, source) for source in (*names, *map(str, asked.readings))):
            raise InputError("this is a sheet being checked; write to another file", Location(str(path)))
        if many and path is asked.fix:
            sheet_folder.check_copies(sheets[0], path, names, asked.shared.force)
        else:
            files.check_output(path, asked.shared.force, suffix)


def _write_report(report: SheetReport, asked: _Options) -> None:
    if asked.shared.as_json:
        emit_json(sheet_json(report))
    else:
        emit(sheet_text(report, everything=asked.everything))
    if asked.shared.html:
        from pegproof.report.html.sheet import sheet_html

        files.write_file(asked.shared.html, sheet_html([report]), overwrite=asked.shared.force)


def _write_table(site: SiteReport, asked: _Options, *, whole: bool) -> None:
    if asked.shared.as_json:
        for line in site_json(site):
            emit_json(line)
    else:
        emit(site_text(site, whole=whole, everything=asked.everything))
    if asked.shared.html:
        from pegproof.report.html.site import site_html

        files.write_file(asked.shared.html, site_html(site), overwrite=asked.shared.force)


def _requests(reader: PastedReader, drafts: Sequence[SiteDraft]) -> list[str]:
    """One for each edition whose drafts have sentences unanswered, since a request holds one rule set."""
    requests = (
        reader.prompt(*(draft.document for draft in drafts if draft.game == game), rules=game)
        for game in dict.fromkeys(draft.game for draft in drafts)
    )
    return list(filter(None, requests))


def _print_request(requests: Sequence[str]) -> None:
    if not requests:
        complain("There is nothing left to ask. Run this again without --prompt for the report.")
        return
    emit(requests[0])
    if len(requests) > 1:
        complain("This is for one edition's drafts. Add its reply with --readings for the next request.")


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
