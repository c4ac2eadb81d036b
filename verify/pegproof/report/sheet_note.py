"""A dated correction note in Markdown, fit to publish beside the sheet."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import PurePath

from pegproof.claims.reading import WRONG_OR_DOUBTED
from pegproof.report.sheet_phrases import (
    DELETE,
    cited,
    example_text,
    headline,
    perhaps_text,
    ranking_text,
    reader_text,
    source_text,
    undecided_text,
    unread_text,
)
from pegproof.report.style import counted, for_terminal
from pegproof.sheet.results import CheckedSentence, SheetReport


def correction_note(reports: Sequence[SheetReport], day: date) -> str:
    return "\n\n".join(block for report in reports for block in _blocks(report, day)) + "\n"


def _blocks(report: SheetReport, day: date) -> Iterator[str]:
    rules, name = report.rules, PurePath(report.document.name).name
    yield f"# Correction note: {_plain('standard input' if name == '-' else name)}"
    yield _plain(
        f"Checked on {day.isoformat()} with pegproof, against {rules.name}. Source: {source_text(rules)}."
    )
    yield _plain(reader_text(report))
    ranking = ranking_text(report) if report.ranking else ""
    for line in (report.warning, ranking, f"{headline(report)}.", *rules.caveats, undecided_text(report)):
        if line:
            yield f"**{_plain(line)}**"
    yield "## Corrections"
    if not report.recognised:
        yield (
            "Nothing was checked."
            if report.undecided
            else "No rule was recognised in the text, so nothing was checked."
        )
    elif not report.wrong:
        yield (
            "No sentence was shown to be wrong."
            if report.doubted or report.warning
            else "None of the sentences that were checked needs correcting."
        )
    for checked in report.wrong:
        yield from _finding(checked, report)
    if report.doubted:
        yield "## Doubted"
        yield "These may be wrong, but that was not shown. Compare each with the rule."
    for sentence in report.doubted:
        yield from _finding(sentence, report)
    if report.vouched:
        yield "## Vouched for"
        yield "The editor checked these. pegproof did not."
        yield _sentences(report.vouched)
    if report.remarks:
        yield "## Wording"
        yield "\n".join(f"- {_plain(remark)}" for remark in report.remarks)
    if undecided := [checked for checked in report.sentences if checked.verdict == "open"]:
        yield "## Open questions"
        yield "The source does not settle these, so the text is not wrong."
        yield _sentences(undecided)
    if report.recognised and report.omissions:
        yield "## Rules left out"
        points = [*map(cited, report.left_out)]
        points += [f"Perhaps: {perhaps_text(omission, report)}" for omission in report.perhaps_omitted]
        yield "\n".join(f"- {_plain(point)}" for point in points)
    yield "## What was not checked"
    skipped, unchecked = report.count("not-checked"), report.unchecked_rules
    yield (
        f"Of {counted(len(report.sentences), 'sentence')}, headings included, {skipped} "
        f"{'was' if skipped == 1 else 'were'} not checked, and {len(unchecked)} of those "
        f"{'looks' if len(unchecked) == 1 else 'look'} like a rule."
    )
    if unchecked:
        yield _sentences(unchecked)


def _finding(checked: CheckedSentence, report: SheetReport) -> Iterator[str]:
    yield f"### {_plain(checked.sentence.where_capitalised)}"
    yield f"> {_plain(checked.sentence.text)}"
    points = []
    for judgement in (judgement for judgement in checked.judgements if judgement.verdict in WRONG_OR_DOUBTED):
        points += [("Read as", judgement.reading.text), ("Why", judgement.reason)]
        points += [("The rule", cited(rule)) for rule in judgement.cites]
        points.append(("Example", example_text(judgement, report.rules)))
    points.append(("Not read", unread_text(checked)))
    points.append(("Correction", DELETE) if checked.delete else ("It should read", checked.replacement))
    yield "\n".join(f"- **{name}:** {_plain(text)}" for name, text in points if text)


def _sentences(sentences: Sequence[CheckedSentence]) -> str:
    return "\n".join(
        f"- {_plain(checked.sentence.where_capitalised)}: {_plain(checked.sentence.text)}"
        for checked in sentences
    )


def _plain(text: str) -> str:
    """Text that Markdown shows as it stands: no markup, no HTML, no link."""
    visible = " ".join(for_terminal(text, colour=False).split())
    return re.sub(r"[\\`*_\[\]<>&#|~$@]|^[-+=]|(?<=\d)[.)](?= )|:(?=//)|(?<=www)\.", r"\\\g<0>", visible)
