"""Many checked drafts: one table, worst first, as text and as JSON."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pegproof.report.heading import caveat_lines
from pegproof.report.sheet import sheet_text
from pegproof.report.sheet_json import sheet_json
from pegproof.report.sheet_phrases import cited
from pegproof.report.style import Style, counted, listed, styled, wrapped
from pegproof.sheet.site import Article, SiteReport, Unreadable
from pegproof.status import Status

HEADS = ("File", "Edition", "Wrong", "Doubted", "Unchecked")
SIGNS: dict[Status, str] = {"finding": "✗", "undecided": "?", "holds": "✓"}
_STYLES: dict[Status, Style] = {"finding": "red", "undecided": "yellow", "holds": "green"}


@dataclass(frozen=True)
class Row:
    """`remark` says why it does not pass, where its counts do not."""

    article: Article
    edition: str
    remark: str


def rows(site: SiteReport) -> list[Row]:
    return [
        Row(article, article.report.rules.name + " (a guess)" * article.guessed, _remark(article))
        for article in site.worst_first
    ]


def _remark(article: Article) -> str:
    report = article.report
    if report.warning:
        return "describes other rules"
    if not report.recognised:
        return "no rule recognised"
    if report.departures:
        return "no printed edition fits"
    return f"{counted(len(report.undecided), 'claim')} undecided" if report.undecided else ""


def site_headline(site: SiteReport) -> str:
    """'6 drafts: 2 to correct, 1 undecided and 3 with no mistake found'."""
    statuses = Counter(article.status for article in site.articles)
    parts = {
        "to correct": statuses["finding"],
        "not read": len(site.unreadable),
        "undecided": statuses["undecided"],
        "with no mistake found": statuses["holds"],
    }
    told = listed(f"{count:,} {words}" for words, count in parts.items() if count)
    return f"{counted(sum(parts.values()), 'draft')}: {told}"


def guess_advice(site: SiteReport) -> str:
    if not any(article.guessed for article in site.articles):
        return ""
    return (
        "A guess is the edition that fits best, which may excuse a mistake, so it never passes. "
        "Name the edition in the draft's front matter, as `edition: classic`."
    )


def why_unreadable(file: Unreadable) -> str:
    """Without the file's own name, which stands beside it."""
    problem = file.error.problems[0]
    if problem.where is None:
        return problem.message
    if problem.where.file != file.name:
        return f"{problem.where.file_line}: {problem.message}"
    return f"line {problem.where.line}: {problem.message}" if problem.where.line else problem.message


def site_text(site: SiteReport, *, whole: bool = False, everything: bool = False) -> str:
    """The table, and then each article's mistakes and doubts, or with `whole` its full report."""
    headline = styled(wrapped(f"{site_headline(site)}."), "bold")
    lines = [headline, "", *_table(site), ""]
    if advice := guess_advice(site):
        lines.append(wrapped(f"{advice} Or pass --rules, and for one file --remember."))
    lines += caveat_lines(*(article.report.rules for article in site.articles))
    for article in site.worst_first:
        if whole or everything:
            lines += ["", sheet_text(article.report, everything=everything)]
        else:
            lines += _faults(article)
    if not (whole or everything):
        lines += ["", "For the whole report on a draft, name that file; or add --html FILE for them all."]
    return "\n".join(lines).replace("\n\n\n", "\n\n")


def _table(site: SiteReport) -> Iterator[str]:
    table = rows(site)
    files = [*(article.name for article in site.articles), *(file.name for file in site.unreadable)]
    names = max(map(len, [HEADS[0], *files]))
    editions = max(map(len, [HEADS[1], *(row.edition for row in table)]))
    yield styled(f"  {HEADS[0]:<{names}}  {HEADS[1]:<{editions}}  {'  '.join(HEADS[2:])}", "bold")
    for file in site.unreadable:
        yield f"{styled('!', 'red')} {file.name:<{names}}  not read: {why_unreadable(file)}"
    for row in table:
        status = row.article.status
        counts = "  ".join(f"{n:>{len(head)}}" for n, head in zip(row.article.counts, HEADS[2:], strict=True))
        cells = f"{row.article.name:<{names}}  {row.edition:<{editions}}  {counts}  {row.remark}"
        yield f"{styled(SIGNS[status], _STYLES[status])} {cells}".rstrip()


def _faults(article: Article) -> Iterator[str]:
    faults = [c for c in article.report.sentences if c.wrong or c.rejected or c.doubted]
    if faults:
        yield from ("", styled(article.name, "bold"))
    for checked in faults:
        mark = styled("!", "yellow") if checked.doubted else styled("✗", "red")
        yield f"  {mark} " + wrapped(f"{checked.where}: {checked.sentence.text}", " " * 4).lstrip()
        if checked.wrong and checked.replacement:
            yield wrapped(checked.replacement, " " * 6, "      Write: ")
        else:
            yield from (wrapped(cited(r), " " * 6, "      The rule: ") for r in checked.rules_in_question)


def site_json(site: SiteReport) -> list[dict[str, Any]]:
    """One object for each file."""
    checked = [
        {**sheet_json(article.report), "status": article.status, "rules_from": article.rules_from}
        for article in site.articles
    ]
    unreadable = [
        {"schema": 1, "file": file.name, "status": "unreadable", "error": why_unreadable(file)}
        for file in site.unreadable
    ]
    return [*checked, *unreadable]
