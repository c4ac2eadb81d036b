"""A checked sheet as text for the terminal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pegproof.claims.claim import Claim
from pegproof.claims.reading import WRONG_OR_DOUBTED, SentenceVerdict
from pegproof.model.rules import RuleSet
from pegproof.report.heading import caveat_lines
from pegproof.report.sheet_phrases import (
    DELETE,
    QUOTED,
    against_text,
    cited,
    decision_text,
    example_text,
    headline,
    model_advice,
    other_related,
    perhaps_text,
    ranking_text,
    reader_text,
    source_text,
    summary_text,
    unread_text,
)
from pegproof.report.style import Style, counted, styled, wrapped
from pegproof.sheet.results import CheckedSentence, SheetReport

_MARKS: dict[SentenceVerdict, tuple[str, Style]] = {
    "supported": ("✓", "green"),
    "contradicted": ("✗", "red"),
    "other-edition": ("✗", "magenta"),
    "rejected": ("✗", "red"),
    "doubted": ("!", "yellow"),
    "vouched": ("*", "dim"),
    "open": ("~", "yellow"),
    "not-checked": ("?", "dim"),
}
_MOST_DECIDING = 3
_SIGNING_OFF = (
    "Sign off a sentence with --vouch LINE (right), --reject LINE (wrong) or --dismiss LINE (no rule)."
)


def sheet_text(report: SheetReport, *, everything: bool = False) -> str:
    """`everything` shows the headings and chat as well, so that the whole text is there."""
    rules = report.rules
    lines = [styled(wrapped(report.warning), "yellow"), ""] if report.warning else []
    lines += [*_ranking(report), styled(wrapped(f"{headline(report)}."), "bold")]
    lines.append(
        styled(f"{report.document.name}, checked against {rules.name}: {source_text(rules)}", "bold")
    )
    lines += [wrapped(reader_text(report)), *caveat_lines(rules)]
    lines += [wrapped(remark, "      ", "Note: ") for remark in report.remarks]
    unchecked = report.unchecked_rules
    for checked in report.sentences:
        if everything or checked.verdict != "not-checked" or (checked.decision and not checked.like_a_rule):
            lines += ["", *_sentence(checked, rules)]
    if unchecked and not everything:
        lines += ["", styled("These look like rules, but were not checked:", "bold")]
        lines += [line for checked in unchecked for line in ("", *_sentence(checked, rules))]
    if report.recognised and report.left_out:
        lines += ["", styled("Left out, the most important first, with a sentence for each:", "bold")]
        lines += [wrapped(cited(rule), "    ", "  - ") for rule in report.left_out]
    if report.recognised and report.perhaps_omitted:
        lines += ["", styled("Not found, but a sentence that was not checked may state it:", "bold")]
        lines += [
            wrapped(perhaps_text(omission, report), "    ", "  - ") for omission in report.perhaps_omitted
        ]
    if report.stale:
        lines += ["", styled("Decisions about sentences that are no longer there:", "bold")]
        lines += [wrapped(decision.sentence, "    ", "  - ") for decision in report.stale]
    lines += ["", wrapped(summary_text(report))]
    if report.unread or report.doubted:
        lines.append(wrapped(_SIGNING_OFF))
    if advice := model_advice(report):
        lines.append(wrapped(f"{advice} Pass --reader MODEL, or --prompt to ask one by copy and paste."))
    return "\n".join(lines)


def claims_text(claims: Iterable[Claim]) -> str:
    """The catalogue, for an editor who wants to change a reading."""
    rows = [(claim.usage, claim.blank(True)) for claim in claims]
    width = max(len(name) for name, _ in rows) + 2
    return "\n".join(wrapped(says, " " * width, name.ljust(width)) for name, says in rows)


def _ranking(report: SheetReport) -> list[str]:
    if not report.ranking:
        return []
    lines = [styled(wrapped(ranking_text(report)), "bold")]
    for place, fit in enumerate(report.ranking if report.recognised else (), 1):
        doubt = f", {counted(fit.undecided, 'claim')} undecided" if fit.undecided else ""
        doubt += "; the text names another" if fit.ruled_out else ""
        lines.append(f"  {place}. {fit.rules}: {fit.supported} supported, {against_text(fit)}{doubt}")
        # Sentences that are wrong everywhere decide nothing, so those that part this from the best go first.
        deciding = sorted(fit.against, key=lambda index: index in report.ranking[0].against)
        for checked in (report.sentences[index] for index in deciding[:_MOST_DECIDING]):
            lines.append(wrapped(checked.sentence.text, " " * 9, f"       {checked.where}: "))
        if len(deciding) > _MOST_DECIDING:
            lines.append(f"       and {len(deciding) - _MOST_DECIDING} more")
    caveats = dict.fromkeys(c for fit in report.ranking for c in fit.caveats if c not in report.rules.caveats)
    return [*lines, *(wrapped(caveat, "      ", "Note: ") for caveat in caveats if report.recognised), ""]


def _sentence(checked: CheckedSentence, rules: RuleSet) -> Iterator[str]:
    mark, style = _MARKS[checked.verdict]
    yield styled(f"{mark} {checked.where}: {checked.verdict}", style)
    quoted = wrapped(checked.sentence.text, "  ")
    yield styled(quoted, "bold") if checked.wrong else quoted
    for name, text in _details(checked, rules):
        if text:
            yield wrapped(text, " " * 15, f"    {name:<11}")


def _details(checked: CheckedSentence, rules: RuleSet) -> Iterator[tuple[str, str]]:
    for judgement in checked.judgements:
        yield "Read as", judgement.reading.text
        if judgement.verdict != "supported":
            yield "Why", judgement.reason
        if judgement.verdict in WRONG_OR_DOUBTED:
            yield from (("The rule", cited(rule)) for rule in judgement.cites)
            yield "Example", example_text(judgement, rules)
    if checked.doubt:
        yield "Opinion", checked.doubt.text
        yield "The rule", cited(checked.doubt.rule) if checked.doubt.rule else ""
    yield "Why", QUOTED if checked.quoted else ""
    yield "Not read", unread_text(checked)
    if checked.verdict != "vouched":
        yield from (("Compare", cited(rule)) for rule in other_related(checked))
    yield from (("Perhaps", f"{rules.words.say(near.text)} [{near.key}]") for near in checked.nearest[:1])
    yield "Editor", decision_text(checked)
    yield ("Mend", DELETE) if checked.delete else ("Write", checked.replacement)
