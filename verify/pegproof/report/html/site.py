"""Many checked drafts as a page: one table, worst first, with a link to each article's report."""

from __future__ import annotations

from pegproof.report.html.page import page
from pegproof.report.html.sheet import Look, MarkedSheet
from pegproof.report.site import HEADS, SIGNS, guess_advice, rows, site_headline, why_unreadable
from pegproof.report.style import counted
from pegproof.sheet.site import SiteReport

_TONES = {"finding": "bad", "undecided": "unsure", "holds": "good"}


class _GuessedSheet(MarkedSheet):
    @property
    def verdict(self) -> Look:
        look = super().verdict
        return Look("unsure", "?", f"{look.word}, if the guess is right") if look.tone == "good" else look


def site_context(site: SiteReport) -> dict[str, object]:
    """What `site_table.html` needs."""
    return {
        "site": site,
        "heads": HEADS,
        "rows": rows(site),
        "signs": SIGNS,
        "tones": _TONES,
        "site_headline": site_headline(site),
        "guess_advice": guess_advice(site),
        "why_unreadable": why_unreadable,
    }


def site_html(site: SiteReport) -> str:
    articles = site.worst_first
    sheets = [
        (_GuessedSheet if article.guessed else MarkedSheet)(article.report, number)
        for number, article in enumerate(articles, 1)
    ]
    title = f"Check of {counted(len(articles) + len(site.unreadable), 'draft')}"
    rule_sets = list({article.report.rules.name: article.report.rules for article in articles}.values())
    return page("site.html", title, rule_sets, sheets=sheets, **site_context(site))
