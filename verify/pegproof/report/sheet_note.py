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
    decision_text,
    example_text,
    headline,
    other_related,
    perhaps_text,
    ranking_text,
    reader_text,
    source_text,
    undecided_text,
    unread_text,
)
from pegproof.report.style import counted, for_terminal
from pegproof.sheet.results import CheckedSentence, SheetReport

_CHANGED = "Changed by the editor. pegproof had not shown it to be wrong."
_BASES = {
    "proved": "proved for every game",
    "set-up": "read from the set-up",
    "played": "shown in a played game",
    "computed": "worked out exactly",
    "sampled": "measured in random games",
}


def correction_note(reports: Sequence[SheetReport], day: date) -> str:
    return "\n\n".join(block for report in reports for block in _blocks(report, report, day)) + "\n"


def revision_note(first: SheetReport, now: SheetReport, day: date) -> str:
    """The mistakes of a draft as it `first` was, and what is proved, vouched for and left in it `now`."""
    return "\n\n".join(_blocks(first, now, day)) + "\n"


def _blocks(first: SheetReport, now: SheetReport, day: date) -> Iterator[str]:
    rules, name = first.rules, PurePath(first.document.name).name
    yield f"# Correction note: {_plain('standard input' if name == '-' else name)}"
    yield _plain(
        f"Checked on {day.isoformat()} with pegproof, against {rules.name}. Source: {source_text(rules)}."
    )
    yield _plain(reader_text(first))
    revised = first.document.text != now.document.text
    found = f"{headline(first)}."
    lines = [now.warning, ranking_text(first) if first.ranking else ""]
    lines += [f"As first checked: {found}", f"As it stands now: {headline(now)}."] if revised else [found]
    yield from (f"**{_plain(line)}**" for line in (*lines, *rules.caveats, undecided_text(now)) if line)
    yield from _corrections(first, now)
    yield from _proved(now)
    if now.vouched:
        yield "## Vouched for"
        yield "The editor checked these. pegproof did not."
        yield _sentences(now.vouched)
    yield from _left(now, revised=revised)
    if now.remarks:
        yield "## Wording"
        yield "\n".join(f"- {_plain(remark)}" for remark in now.remarks)
    if undecided := [checked for checked in now.sentences if checked.verdict == "open"]:
        yield "## Open questions"
        yield "The source does not settle these, so the text is not wrong."
        yield _sentences(undecided)
    if now.recognised and now.omissions:
        yield "## Rules left out"
        points = [*map(cited, now.left_out)]
        points += [f"Perhaps: {perhaps_text(omission, now)}" for omission in now.perhaps_omitted]
        yield "\n".join(f"- {_plain(point)}" for point in points)


def _corrections(first: SheetReport, now: SheetReport) -> Iterator[str]:
    yield "## Corrections"
    standing = {checked.sentence.text for checked in now.sentences}
    # A doubt, or a sentence that the editor reworded unasked, belongs here once its words are gone.
    mended = [
        checked
        for checked in first.sentences
        if checked.wrong
        or checked.rejected
        or ((checked.doubted or checked.replacement) and checked.sentence.text not in standing)
    ]
    if not (mended or first.recognised):
        yield (
            "Nothing was checked."
            if first.undecided
            else "No rule was recognised in the text, so nothing was checked."
        )
    elif not mended:
        yield (
            "No sentence was shown to be wrong."
            if first.doubted or first.warning
            else "None of the sentences that were checked needs correcting."
        )
    for checked in mended:
        yield from _finding(checked, first, "" if checked.wrong or checked.rejected else _CHANGED)


def _proved(report: SheetReport) -> Iterator[str]:
    supported = [checked for checked in report.sentences if checked.verdict == "supported"]
    yield "## What was proved"
    yield "Each of these was read whole, and agrees with the rules." if supported else "Nothing was."
    points = []
    for checked in supported:
        bases = dict.fromkeys(_BASES[made.basis] for made in checked.judgements if made.basis in _BASES)
        points.append(_sentences([checked]) + (f" ({'; '.join(bases)})" if bases else ""))
    yield from ["\n".join(points)] if points else []


def _left(report: SheetReport, *, revised: bool) -> Iterator[str]:
    mistakes, unchecked = (*report.wrong, *report.rejected), report.unchecked_rules
    yield "## What is left"
    if mistakes:
        yield f"{counted(len(mistakes), 'sentence')} to correct{':' if revised else ', as above.'}"
        yield from [_sentences(mistakes)] if revised else []
    if report.doubted:
        yield "Doubted: these may be wrong, but that was not shown. Compare each with the rule."
    for checked in report.doubted:
        yield from _finding(checked, report)
    if unchecked:
        yield f"{counted(len(unchecked), 'likely rule')} not checked:"
        yield _sentences(unchecked)
    if report.status == "holds" and not unchecked:
        yield "No likely rule is wrong, doubted or unchecked."
    if plain := report.count("not-checked") - len(unchecked):
        yield f"No rule was seen in {counted(plain, 'other sentence')}, such as headings and chat."


def _finding(checked: CheckedSentence, report: SheetReport, remark: str = "") -> Iterator[str]:
    yield f"### {_plain(checked.sentence.where_capitalised)}"
    yield f"> {_plain(checked.sentence.text)}"
    points = []
    for judgement in (judgement for judgement in checked.judgements if judgement.verdict in WRONG_OR_DOUBTED):
        points += [("Read as", judgement.reading.text), ("Why", judgement.reason)]
        points += [("The rule", cited(rule)) for rule in judgement.cites]
        points.append(("Example", example_text(judgement, report.rules)))
    if checked.doubt:
        points.append(("Opinion", checked.doubt.text))
        points += [("The rule", cited(checked.doubt.rule))] if checked.doubt.rule else []
    points.append(("Not read", unread_text(checked)))
    points += [("Compare", cited(rule)) for rule in other_related(checked)]
    points.append(("Editor", decision_text(checked) if checked.rejected else remark))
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
