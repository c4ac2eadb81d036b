"""Several drafts at once on the page: one table, from which each is opened."""

from __future__ import annotations

from base64 import b64decode
from datetime import date

from pegproof import files, limits
from pegproof.documents import parse_document, refusals
from pegproof.documents.folders import is_draft
from pegproof.errors import InputError
from pegproof.report.html.site import site_context, site_html
from pegproof.report.sheet_note import correction_note
from pegproof.sheet.editor_decisions import decisions_path, parse_decisions, parse_stored_rules
from pegproof.sheet.site import Editions, SiteDraft, SiteReport, check_drafts, opened
from pegproof.web.jobs import Result, Work
from pegproof.web.messages import Asked, download, render
from pegproof.workers import Control


def drafts_among(asked: Asked) -> Result:
    """Which of a folder's `names` are drafts, so that its pictures need not be sent."""
    return {"names": [name for name in asked.words("names") if is_draft(name)]}


def checking(asked: Asked) -> Work:
    """`drafts` maps names to files in Base64, and so does `beside`, for their files of decisions.

    What the browser keeps for a draft is in `decisions` and `editions`, and comes before such a file.
    `rules` serve the drafts that have no edition.
    """
    uploads, beside = asked.table("drafts"), asked.table("beside")
    decided, chosen = asked.table("decisions"), asked.table("editions")
    refusals.check(len(uploads), limits.DRAFTS, "drafts", "the files chosen", of="their number")
    if not uploads:
        raise InputError("there is no draft among these files")
    editions = Editions(asked.game() if asked.get("rules", "") else None, asked.files)

    def open_draft(name: str) -> SiteDraft:
        document, path = parse_document(_decoded(uploads[name]), name), decisions_path(name).as_posix()
        text = decided.get(name) or (files.decode(_decoded(beside[path]), path) if path in beside else "")
        stored = chosen.get(name) or (text and parse_stored_rules(text, path))
        return editions.draft(document, parse_decisions(text, path) if text else (), stored)

    def work(control: Control) -> Result:
        drafts, unreadable = opened(sorted(uploads), open_draft)
        site = SiteReport(check_drafts(drafts, control=control), tuple(unreadable))
        made = {"report": download("drafts-report.html", site_html(site))}
        if reports := [article.report for article in site.worst_first]:
            made["note"] = download("drafts-note.md", correction_note(reports, date.today()))
        return {"html": render("drafts.html", opens=True, made=made, **site_context(site)), "downloads": made}

    return work


def _decoded(text: str) -> bytes:
    try:
        return b64decode(text, validate=True)
    except ValueError:
        raise InputError("the request must have each file in Base64") from None
