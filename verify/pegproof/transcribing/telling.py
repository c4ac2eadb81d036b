"""What came of a transcript, and what is to be compared with the box, as text."""

from __future__ import annotations

from collections.abc import Sequence

from pegproof.checking.results import CheckReport
from pegproof.model.rules import RuleSet
from pegproof.report.board import board_lines
from pegproof.report.style import counted, listed, styled, wrapped
from pegproof.transcribing.confirming import BoxCheck
from pegproof.transcribing.transcript import ListedSentence, Transcript


def check_summary(report: CheckReport) -> str:
    doubts = [result.id for result in report.invariants if result.verdict not in ("proved", "waived")]
    if report.winnable and report.winnable.undecided:
        doubts.append(
            f"whether every game can still be won ({report.winnable.reason or 'no proof was found'})"
        )
    waived = [result.id for result in report.invariants if result.verdict == "waived"]
    waived += ["winnable"] if report.rules.winnable_waivers else []
    if report.status == "holds":
        told = "It passes the check: no basic law of such games is broken."
    else:
        told = f"The check found no fault, but left undecided: {listed(doubts) or 'what it had no time for'}."
    warnings = [f"Warning: {warning.message}." for warning in report.warnings]
    return " ".join([told, *[f"It gives up {listed(waived)}."] * bool(waived), *warnings])


def listing_groups(found: Transcript) -> dict[str, list[ListedSentence]]:
    """Under headings, the most worrying first."""
    groups: dict[str, list[ListedSentence]] = {}
    for sentence in found.listed:
        if sentence.disagrees:
            heading = "These seem to disagree with the new rules"
        elif sentence.cited_by:
            heading = "The rule file quotes these, but they were not shown to be true of it"
        elif not sentence.checked.like_a_rule:
            heading = "These look less like rules, and nothing in the rule file quotes them"
        else:
            heading = "Nothing in the rule file quotes these. If one is a rule, it may be missing"
        groups.setdefault(heading, []).append(sentence)
    return groups


def listing_note(sentence: ListedSentence) -> str:
    reasons = [rule.says for rule in sentence.checked.rules_in_question] if sentence.disagrees else []
    return f"The rule: {' '.join(reasons)}" if reasons else ", ".join(sentence.cited_by)


def transcript_text(found: Transcript) -> str:
    """Of one that was accepted."""
    assert found.check
    lines = [wrapped(check_summary(found.check))]
    if found.supported or found.listed:
        lines.append(
            wrapped(
                f"{counted(found.supported, 'sentence')} of the sheet proved true of the new rules. "
                f"The other {len(found.listed)} are listed, for you to read over."
            )
        )
    for heading, sentences in listing_groups(found).items():
        lines += ["", styled(f"{heading}:", "bold")]
        for sentence in sentences:
            note = listing_note(sentence) and styled(f" ({listing_note(sentence)})", "dim")
            lines.append(
                wrapped(sentence.checked.sentence.text + note, "    ", f"  {sentence.checked.where}: ")
            )
    return "\n".join(lines)


def box_check_text(check: BoxCheck, rules: RuleSet, *, board: bool = True) -> str:
    drawing: Sequence[str] = board_lines(check.position, rules, key=False) if check.position and board else []
    lines = [wrapped(check.says, "  ", styled(f"{check.id}: ", "bold"))]
    lines += [f"    {line}".rstrip() for line in drawing]
    return "\n".join([*lines, *(wrapped(line, "    ", "  ") for line in check.lines)])
