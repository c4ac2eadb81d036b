"""The results of `check`, `diff`, `show` and `simulate` as pages."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pegproof.checking.notes import Sheet
from pegproof.checking.results import CheckReport
from pegproof.diffing.results import DiffReport
from pegproof.report import rule_sheet
from pegproof.report.check import winnable_summary
from pegproof.report.diff_summary import shown_moves, summary_of
from pegproof.report.diff_words import DiffWords
from pegproof.report.heading import opening, title
from pegproof.report.html.page import page
from pegproof.report.listing import standing
from pegproof.report.scenarios import summary
from pegproof.report.showings import showing_words
from pegproof.report.simulation import histogram, percent, remarks, sections, setting
from pegproof.simulation.results import Simulation


def report_html(result: CheckReport | DiffReport | Sheet | Sequence[Simulation]) -> str:
    match result:
        case CheckReport():
            return check_html(result)
        case DiffReport():
            return diff_html(result)
        case Sheet():
            return show_html(result)
    return simulation_html(result)


def check_html(report: CheckReport) -> str:
    return page("check.html", f"Check of {report.rules.name}", [report.rules], **check_context(report))


def check_context(report: CheckReport) -> dict[str, object]:
    return {
        "report": report,
        "showing_words": showing_words,
        "scenario_summary": summary(report.scenarios),
        "winnable_summary": report.winnable and winnable_summary(report.winnable).rstrip("."),
    }


def diff_html(report: DiffReport) -> str:
    context = diff_context(report)
    first, second = DiffWords.by_title(report).names.values()
    return page("diff.html", f"{second} compared with {first}", [report.first, report.second], **context)


def diff_context(report: DiffReport) -> dict[str, object]:
    words = DiffWords.by_title(report)
    return {"words": words, "opening": opening, "summary": summary_of(words), "shown": shown_moves(words)}


def show_html(sheet: Sheet) -> str:
    rules = sheet.rules
    return page("show.html", title(rules), [rules], **show_context(sheet))


def show_context(sheet: Sheet) -> dict[str, object]:
    rules = sheet.rules

    return {
        "rules": rules,
        "opening": opening(rules),
        "sections": {"In general": rules.notes, **rule_sheet.sections(rules)},
        "chance": rule_sheet.chance_text(rules.board),
        "named_places": rule_sheet.named_places(rules.board),
        "standing": standing,
        "cautions": rule_sheet.notes_cautions(sheet),
    }


def simulation_html(results: Sequence[Simulation]) -> str:
    names, bars = [result.rules.name for result in results], histogram(results)
    tallest = max((max(bar.fractions) for bar in bars), default=1)
    step = 5 if tallest <= 0.3 else 10 if tallest <= 0.6 else 20
    return page(
        "simulation.html",
        "Simulated games of " + " and ".join(names),
        [result.rules for result in results],
        names=names,
        setting=setting(results),
        remarks=remarks(results),
        sections=sections(results),
        bars=bars,
        bar_rows=[(bar.label, *map(percent, bar.fractions)) for bar in bars],
        ticks=range(0, step * math.ceil(100 * tallest / step) + 1, step),
        percent=percent,
    )
