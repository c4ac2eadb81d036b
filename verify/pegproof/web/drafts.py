"""A draft on the page: opening it, checking it, rewriting a sentence and settling a reading."""

from __future__ import annotations

from base64 import b64decode, b64encode
from collections.abc import Sequence
from datetime import date
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import PurePath

from pegproof import files, limits
from pegproof.claims.judgement_cache import Memory
from pegproof.documents import Document, parse_document
from pegproof.engine.game import Game
from pegproof.errors import InputError
from pegproof.readers.assistant.reader import PastedReader
from pegproof.readers.protocol import Reader
from pegproof.report.html.sheet import MarkedSheet, sheet_html
from pegproof.report.sheet_note import correction_note, revision_note
from pegproof.sheet import editing
from pegproof.sheet import editor_decisions as decisions
from pegproof.sheet.fixing import fix_document
from pegproof.sheet.review import check_sheet, record_decision
from pegproof.web.jobs import Result, Work
from pegproof.web.messages import Asked, download, file_name, render
from pegproof.workers import Control

_ACTIONS: dict[str, decisions.Action | None] = {
    "confirm": "confirm",
    "change": "change",
    "dismiss": "dismiss",
    "vouch": "vouch",
    "reject": "reject",
    "forget": None,
}


def opened(data: bytes, name: str) -> Result:
    """An uploaded sheet as text to work on, each sentence's place in the file, and a digest of the file."""
    document = parse_document(data, file_name(name))
    places = [sentence.place for sentence in document.sentences]
    name, text = editing.editable(document)
    return {
        "name": name,
        "text": text,
        "places": places if any(places) else [],
        "digest": sha256(data).hexdigest(),
    }


def opened_decisions(data: bytes, name: str) -> Result:
    name = file_name(name)
    files.check_size(data, name, limits.YAML_BYTES)
    text = files.decode(data, name)
    decisions.parse_decisions(text, name)
    return {"decisions": text}


def checking(asked: Asked) -> Work:
    """With `rank`, the draft is checked against the edition that fits it; or if none does, against `rules`.

    `original` is the draft before its corrections, and `written` has what each sentence became.
    """
    game = None if asked.get("rank", False) else asked.game()
    document, decided, written = _document(asked), _decisions(asked), asked.table("written")
    original = _document(asked, "original") if asked.get("original", "") else document
    document, original = (
        editing.with_places(version, original, asked.words("places")) for version in (document, original)
    )
    reader, upload = _reader(asked), asked.get("upload", "") and file_name(asked.get("upload", ""))

    def work(control: Control) -> Result:
        check = partial(check_sheet, decisions=decided, control=control, memory=_memory(game), reader=reader)
        report = ranked = check(document, game)
        found = ranked.fitting_edition
        if game is None and not found and asked.get("rules", ""):
            report = check(document, asked.game())
        wanted = ""
        if isinstance(reader, PastedReader):
            wanted = reader.prompt(document, rules=game or asked.load(report.rules.name))
        first = report
        if original.text != document.text:
            first = check(original, game or asked.load(report.rules.name))
        stem, today = PurePath(document.name).stem, date.today()
        made = {
            "report": download(f"{stem}-report.html", sheet_html([report])),
            "note": download(
                f"{stem}-note.md", revision_note(editing.as_written(first, report, written), report, today)
            ),
            "present-note": download(f"{stem}-present-note.md", correction_note([report], today)),
        }
        if decided:
            name = decisions.decisions_path(upload or document.name).name
            made["decisions"] = download(name, decisions.format_decisions(decided, game.name if game else ""))
        sheet = MarkedSheet(report)
        return {
            "findings": render(
                "findings.html",
                sheet=sheet,
                ranked=MarkedSheet(ranked),
                first=first,
                made=made,
                upload=upload,
                wanted=wanted,
            ),
            "marked": render("marked.html", sheet=sheet),
            "downloads": made,
            "prompt": wanted,
            "found": found,
        }

    return work


def fixing(asked: Asked) -> Work:
    """The file `upload`, whose bytes are in `base64`, with what was changed since it gave `original`.

    `accepted` are the wordings that each took the place of one sentence, though they may be several.
    """
    game, name, reader = asked.game(), file_name(asked.get("upload", "")), _reader(asked)
    original, edited, decided = _document(asked, "original"), _document(asked), _decisions(asked)
    accepted, mark_unchecked = asked.words("accepted"), asked.get("mark_unchecked", True)
    try:
        data = b64decode(asked.get("base64", ""), validate=True)
    except ValueError:
        raise InputError("the request's 'base64' must be a file in Base64") from None

    def work(control: Control) -> Result:
        memory, path = _memory(game), PurePath(name)
        first = check_sheet(original, game, decisions=decided, control=control, memory=memory, reader=reader)
        made = editing.corrections_made(original, edited, accepted)
        fixed = fix_document(data, first, made, name=name, mark_unchecked=mark_unchecked)
        return {"name": f"{path.stem}-corrected{path.suffix}", "base64": b64encode(fixed).decode()}

    return work


def prompt(asked: Asked) -> Result:
    """What to ask an assistant about the sentences that `replies` have not answered."""
    return {"prompt": _pasted(asked.words("replies")).prompt(_document(asked), rules=_game_if_any(asked))}


def replied(asked: Asked) -> Result:
    """`replies` with one more, unless it leaves every sentence that was waiting unanswered."""
    document, earlier = _document(asked), asked.words("replies")
    replies, game = [*earlier, asked.get("reply", "")], _game_if_any(asked)
    try:
        now, before = _pasted(replies), _pasted(earlier)
    except InputError as error:
        raise InputError(error.problems[0].message) from None
    # A reply under other rules still gives readings.
    waiting = {rules: now.prompt(document, rules=rules) for rules in (game, None)}
    if waiting[game] and all(left == before.prompt(document, rules=rules) for rules, left in waiting.items()):
        raise InputError("this reply answers none of these sentences; copy the request and ask again")
    return {"replies": replies}


def rewritten(asked: Asked) -> Result:
    """The draft with `words` in place of the sentence at `index`, and with its links and emphasis kept."""
    name, text = editing.with_sentence(_document(asked), asked.get("index", -1), asked.get("words", ""))
    return {"name": name, "text": text}


def extended(asked: Asked) -> Result:
    """The draft with `words` as the last paragraph of its main text."""
    name, text = editing.with_paragraph(_document(asked), asked.get("words", ""))
    return {"name": name, "text": text}


def decided(asked: Asked) -> Result:
    """The decisions, with one more about the sentence at `index`."""
    document, kept, action = _document(asked), _decisions(asked), asked.get("action", "")
    if action not in _ACTIONS:
        raise InputError(f"the request's 'action' must be one of {', '.join(_ACTIONS)}")
    index = editing.checked_index(document, asked.get("index", -1))
    reader = _reader(asked)
    shown = game.rules if reader and (game := _game_if_any(asked)) else None
    kept = record_decision(kept, document, index, _ACTIONS[action], asked.words("claims"), reader, shown)
    return {"decisions": decisions.format_decisions(kept)}


@lru_cache(maxsize=8)
def _memory(game: Game | None) -> Memory:
    """One for each recent rule set, so that checking again costs only the new claims."""
    return Memory()


def _reader(asked: Asked) -> Reader | None:
    """The model reads only for a request that names it, so no text goes where the editor did not choose."""
    chosen = asked.get("reader", "")
    if chosen == "paste":
        return _pasted(asked.words("replies"))
    if chosen and (asked.model is None or chosen != asked.model.name):
        raise InputError(f"pegproof was not started with {chosen[:200]}; reload, and choose another reader")
    return asked.model if chosen else None


def _game_if_any(asked: Asked) -> Game | None:
    return asked.game() if asked.get("rules", "") else None


def _pasted(replies: Sequence[str]) -> PastedReader:
    return PastedReader({f"reply {number}": text for number, text in enumerate(replies, 1)})


def _document(asked: Asked, field: str = "text") -> Document:
    return parse_document(asked.get(field, "").encode("utf-8", "replace"), file_name(asked.get("name", "")))


def _decisions(asked: Asked) -> tuple[decisions.Decision, ...]:
    text = asked.get("decisions", "")
    return decisions.parse_decisions(text, "the decisions") if text else ()
