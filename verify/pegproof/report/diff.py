"""A comparison of two rule sets, as text and as JSON."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pegproof.diffing.results import SIDES, Cause, Contrast, Difference, DiffReport, Example, Side
from pegproof.model.chance import draw_name
from pegproof.model.position import Outcome
from pegproof.model.rules import Rule, RuleSet
from pegproof.report.board import board_lines
from pegproof.report.diff_summary import diff_summary
from pegproof.report.diff_words import DiffWords
from pegproof.report.heading import caveat_lines, opening
from pegproof.report.style import Style, counted, styled, wrapped
from pegproof.report.trace import ending_text, length_text, roll_text, trace_json, trace_lines

_MOST_OUTCOMES = 6
_WEIGHTLESS = {
    "first": "games with every first player count",
    "direction": "a board plays as its mirror image does",
}


def report_text(report: DiffReport, *, boards: bool = True) -> str:
    words, summary = DiffWords.by_name(report), diff_summary(report).splitlines()
    lines = [wrapped(sentence, "  " * sentence.startswith("- "), "") for sentence in summary]
    said = (*report.first.source_caveats, *report.second.source_caveats)
    lines += ["", *caveat_lines(report.first, report.second, but=said)]
    for setting in report.settings:
        label, first, second = words.setting(setting)
        weight = "" if setting.sides else f" (not compared: {_WEIGHTLESS[setting.name]})"
        told = f"{label}: {first} ({report.first.name}); {second} ({report.second.name}){weight}"
        lines.append(wrapped(told, "  ", ""))
    drawn = [(opening(rules), rules) for rules in map(report.rules, SIDES) if boards and not report.players]
    for position, rules in drawn:
        lines += ["", styled(f"The opening of {rules.name}", "bold"), "", *board_lines(position, rules)]
    for contrast in words.shown:
        lines += _section(words, [contrast.cause], _contrast_lines(contrast, words, boards))
    if words.unshown:
        lines += [
            "",
            styled("Written differently, with no difference shown", "bold"),
            f"  {words.why_unshown}",
        ]
    for cause in (contrast.cause for contrast in words.unshown):
        lines += [wrapped(f"{whose}: {rule.says}", "    ", "  ") for whose, rule in words.sentences(cause)]
        lines += [styled(f"    {line}", "dim") for line in words.sources(cause)]
    for difference in report.differences:
        lines += _section(words, difference.causes, _difference_lines(difference, report, boards))
    if boards and report.differences:
        position, marked = report.differences[0].position, words.marked
        lines += board_lines(position, marked)[len(board_lines(position, marked, key=False)) :]
    for doubt in report.undecided:
        lines += ["", styled(wrapped(words.undecided(doubt), "  ", "? "), "yellow")]
        if doubt.roll is not None and doubt.position:
            lines.append(f"  A {draw_name(doubt.roll)} at {doubt.position}")
    colour: Style = "green" if report.relation == "equal" else "red" if report.sides else "yellow"
    label = f"{report.relation}: "
    lines += ["", wrapped(words.summary, "", label).replace(label, styled(label, colour), 1)]
    return "\n".join(lines).replace("\n\n\n", "\n\n").strip("\n")


def _section(words: DiffWords, causes: Sequence[Cause], body: Iterable[str]) -> list[str]:
    said = [f"{whose}: {rule.says}" for cause in causes for whose, rule in words.sentences(cause)]
    sources = [styled(line, "dim") for cause in causes for line in words.sources(cause)]
    heading = [styled(wrapped(line, "  ", ""), "bold") for line in said]
    return ["", *heading, *(f"  {line}".rstrip() for line in (*sources, "", *body))]


def _contrast_lines(contrast: Contrast, words: DiffWords, boards: bool) -> list[str]:
    lines = []
    for example in contrast.examples:
        rules, roller = words.report.rules(example.side), example.position.turn or ""
        lines += ["", *board_lines(example.position, rules, key=False), ""] if boards else [""]
        lines.append(f"{roller.capitalize()} {roll_text(example.roll, rules)} at {example.position}")
        for case in words.cases(example):
            label = f"{case.label} ({case.setting})" if case.setting else case.label
            lines += wrapped(f"{label}{':' if case.outcomes else '.'}").split("\n")
            lines += _outcome_lines(case.outcomes, case.roller, case.rules)
        lines += filter(None, [words.untried(example)])
    return lines[1:]


def _difference_lines(difference: Difference, report: DiffReport, boards: bool) -> Iterator[str]:
    # The side with more counters tells more.
    trace, rules = max(
        ((difference.trace, report.first), (difference.second_trace, report.second)),
        key=lambda told: len(told[0].end.counters),
    )
    yield f"After {length_text(trace)}:" if trace.rolls else "At the opening:"
    yield from (f"  {line}" for line in trace_lines(trace, rules))
    yield ""
    roller = difference.position.turn or ""
    yield styled(f"Now {roller} {roll_text(difference.roll, rules)}.", "bold")
    for side in SIDES:
        yield from _side_lines(difference, side, report.rules(side), boards)


def _side_lines(difference: Difference, side: Side, rules: RuleSet, boards: bool) -> Iterator[str]:
    own, roller = difference.only(side), difference.position.turn or ""
    outcomes = own or difference.shared
    yield ""
    yield f"Only {rules.name} allows:" if own else f"{rules.name} allows only what both do:"
    yield from _outcome_lines(outcomes, roller, rules)
    if boards and outcomes:
        yield ""
        yield from (f"  {line}" for line in board_lines(outcomes[0].position, rules, key=False))


def _outcome_lines(outcomes: Sequence[Outcome], roller: str, rules: RuleSet) -> Iterator[str]:
    yield from (f"  {ending_text(outcome, roller, rules)}" for outcome in outcomes[:_MOST_OUTCOMES])
    if len(outcomes) > _MOST_OUTCOMES:
        yield f"  and {counted(len(outcomes) - _MOST_OUTCOMES, 'other')}"


def report_json(report: DiffReport) -> dict[str, Any]:
    return {
        "schema": 1,
        "first": report.first.name,
        "second": report.second.name,
        "caveats": list(dict.fromkeys(report.first.caveats + report.second.caveats)),
        "relation": report.relation,
        "summary": diff_summary(report),
        "players": list(report.players),
        "same_moves": report.same_moves,
        "settings": [{"name": s.name, "first": s.first, "second": s.second} for s in report.settings],
        "differences": [difference_json(difference) for difference in report.differences],
        "contrasts": [
            {
                **_cause_json(contrast.cause),
                "only_in": contrast.only_in,
                "examples": list(map(_example_json, contrast.examples)),
            }
            for contrast in report.contrasts
        ],
        "undecided": [
            {"side": u.side, "reason": u.reason, "position": u.position and str(u.position), "roll": u.roll}
            for u in report.undecided
        ],
    }


def difference_json(difference: Difference) -> dict[str, Any]:
    return {
        "position": str(difference.position),
        "second_position": str(difference.second_trace.end),
        "roll": difference.roll,
        "only_first": [str(outcome.position) for outcome in difference.only_first],
        "only_second": [str(outcome.position) for outcome in difference.only_second],
        "shared": [str(outcome.position) for outcome in difference.shared],
        "rules": list(map(_cause_json, difference.causes)),
        "trace": trace_json(difference.trace),
        "second_trace": trace_json(difference.second_trace),
    }


def _example_json(example: Example) -> dict[str, Any]:
    there = example.counterpart
    return {
        "side": example.side,
        "position": str(example.position),
        "roll": example.roll,
        "outcomes": [str(outcome.position) for outcome in example.outcomes],
        "otherwise": [str(outcome.position) for outcome in example.otherwise],
        "swapped": example.swapped,
        "counterpart": there
        and {
            "position": str(there.position),
            "roll": there.roll,
            "outcomes": [str(outcome.position) for outcome in there.outcomes],
        },
    }


def _cause_json(cause: Cause) -> dict[str, Any]:
    return {"id": cause.id, "first": _rule_json(cause.first), "second": _rule_json(cause.second)}


def _rule_json(rule: Rule | None) -> dict[str, Any] | None:
    return {"says": rule.says, "file": rule.where.file, "line": rule.where.line} if rule else None
