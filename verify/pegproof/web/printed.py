"""An edition that a model writes from its printed sheet, and the editor compares with their box."""

from __future__ import annotations

from pegproof.documents import Document, parse_document
from pegproof.errors import InputError
from pegproof.language.starter import rule_file_id
from pegproof.readers.assistant.server import ModelReader
from pegproof.transcribing import telling
from pegproof.transcribing.confirming import box_checks, confirmed, own_part
from pegproof.transcribing.request import edition_request
from pegproof.transcribing.transcript import transcribe
from pegproof.web.describing import edition_id
from pegproof.web.jobs import Result, Work
from pegproof.web.messages import Asked, file_name, render
from pegproof.workers import Control


def requested(asked: Asked) -> Result:
    return {"request": edition_request(*_sheet(asked), asked.table("answers"))}


def transcribing(asked: Asked) -> Work:
    """From a pasted `reply`; or without one, from the server's model, if the request names that."""
    (sheet, name), answers, reply = _sheet(asked), asked.table("answers"), asked.get("reply", "")
    model = asked.model if asked.model and asked.get("reader", "") == asked.model.name else None
    if not reply.strip() and not isinstance(model, ModelReader):
        raise InputError("paste the assistant's reply first")

    def work(control: Control) -> Result:
        source = model if isinstance(model, ModelReader) and not reply.strip() else reply
        found = transcribe(sheet, name, source, answers=answers, control=control)
        again = (
            edition_request(sheet, name, answers, found.proposal, found.problems) if found.problems else ""
        )
        return {
            "html": render("transcript.html", found=found, telling=telling),
            "file": {"name": f"{name}.yaml", "text": found.text} if found.text else None,
            "request": again,
        }

    return work


def comparing(asked: Asked) -> Work:
    """What is left to compare, and the file and its `scenarios` after the editor's `answers`, if any."""
    game, answers = asked.game(), asked.table("answers")
    name = own_part(game).file

    def work(control: Control) -> Result:
        checks, agrees = box_checks(game, control), {about: said == "yes" for about, said in answers.items()}
        text, scenarios = confirmed(game, asked.files[name], asked.get("scenarios", ""), checks, agrees)
        left = [check for check in checks if not agrees.get(check.id)]
        html = render("box.html", rules=game.rules, checks=left, agrees=agrees)
        return {
            "html": html,
            "file": {"name": name, "text": text, "scenarios": scenarios} if answers else None,
        }

    return work


def _sheet(asked: Asked) -> tuple[Document, str]:
    title, text = " ".join(asked.get("title", "").split()), asked.get("text", "")
    if not title or not text.strip():
        raise InputError("give the edition a name, and open or paste its sheet")
    name = file_name(asked.get("name", "") or "sheet.txt")
    return parse_document(text.encode("utf-8", "replace"), name), rule_file_id(edition_id(title))
