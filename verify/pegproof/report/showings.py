"""What `check` shows of a user's rules at work, in words, as text and as JSON."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pegproof.checking.results import Showing
from pegproof.model.board import HOME, START
from pegproof.model.position import Outcome
from pegproof.model.rules import RuleSet
from pegproof.report.board import board_lines
from pegproof.report.style import counted, styled, wrapped
from pegproof.report.trace import ending_text, roll_text, trace_json, trace_lines

_MOST_ROLLS, _MOST_OUTCOMES = 8, 3


@dataclass(frozen=True)
class ShowingWords:
    """`cases` are headings, each with its outcomes as phrases."""

    moment: str
    cases: tuple[tuple[str, tuple[str, ...]], ...]
    places: tuple[str, ...]


def showing_words(showing: Showing, rules: RuleSet) -> ShowingWords:
    assert showing.trace
    assert showing.roll is not None
    roller = showing.trace.end.turn or ""

    def told(outcomes: Sequence[Outcome]) -> tuple[str, ...]:
        more = [f"and {len(outcomes) - _MOST_OUTCOMES} more"] if len(outcomes) > _MOST_OUTCOMES else []
        return (*(ending_text(outcome, roller, rules) for outcome in outcomes[:_MOST_OUTCOMES]), *more)

    cases = (
        ("Only with this rule", showing.gained),
        (f"Only {'with the rule that it replaces' if showing.replaces else 'without it'}", showing.lost),
        ("Either way", showing.kept),
    )
    return ShowingWords(
        f"Now {roller} {roll_text(showing.roll, rules)}.",
        tuple((heading, told(outcomes)) for heading, outcomes in cases if outcomes),
        _places(showing, roller, rules),
    )


def _places(showing: Showing, roller: str, rules: RuleSet) -> tuple[str, ...]:
    """Each colour counts from its own Start, and a rule that mixes up two counts is the commonest slip."""
    board, lines = rules.board, []
    for outcome in (*showing.gained[:_MOST_OUTCOMES], *showing.lost[:_MOST_OUTCOMES]):
        for step in outcome.steps:
            seen = board.view(roller, step.colour, step.frm)
            if seen not in (HOME, step.frm):
                own, theirs = (
                    f"{colour}'s {'Start' if place == START else board.place_name(place)}"
                    for colour, place in ((step.colour, step.frm), (roller, seen))
                )
                lines.append(f"The {step.colour} peg stands on {own}, which is {theirs}.")
    return tuple(dict.fromkeys(lines))


def showing_lines(showing: Showing, rules: RuleSet) -> list[str]:
    rule, trace = rules.rule(showing.rule), showing.trace
    lines = [
        f"{styled(f'What {rule.id} does', 'bold')}  {styled(rule.where.file_line, 'dim')}",
        wrapped(f"It says: {rule.says}", "  "),
        *([wrapped(f"It replaces: {showing.replaces}", "  ")] if showing.replaces else []),
    ]
    if trace is None:
        return [*lines, styled(wrapped(f"Not shown: {showing.reason}.", "  "), "yellow")]
    words, told = showing_words(showing, rules), trace_lines(trace, rules)
    if len(trace.rolls) > _MOST_ROLLS:
        told[1 : -_MOST_ROLLS // 2 - 1] = [styled("  …", "dim")]
    lines += ["", f"  After {counted(len(trace.rolls), 'roll')}:" if trace.rolls else "  At the opening:"]
    lines += [f"    {line}".rstrip() for line in (*told, "", *board_lines(trace.end, rules, key=False))]
    lines += ["", wrapped(" ".join((*words.places, words.moment)), "  ")]
    for heading, outcomes in words.cases:
        lines += [f"  {heading}:", *(wrapped(outcome, "      ", "    - ") for outcome in outcomes)]
    return lines


def showing_json(showing: Showing, rules: RuleSet) -> dict[str, Any]:
    rule = rules.rule(showing.rule)
    return {
        "rule": rule.id,
        "says": rule.says,
        "file": rule.where.file,
        "line": rule.where.line,
        "replaces": showing.replaces or None,
        "trace": showing.trace and trace_json(showing.trace),
        "position": showing.trace and str(showing.trace.end),
        "roll": showing.roll,
        "gained": [str(outcome.position) for outcome in showing.gained],
        "lost": [str(outcome.position) for outcome in showing.lost],
        "kept": [str(outcome.position) for outcome in showing.kept],
        "reason": None if showing.trace else showing.reason,
    }
