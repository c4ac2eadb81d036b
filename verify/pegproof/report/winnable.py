"""Whether every game can still be won, as text and as JSON."""

from __future__ import annotations

from typing import Any

from pegproof.model.rules import WINNABLE_SAYS, RuleSet
from pegproof.proof.winnable.results import Winnable
from pegproof.report.board import board_lines
from pegproof.report.heading import culprit_lines, culprits_json
from pegproof.report.style import counted, styled, wrapped
from pegproof.report.trace import length_text, trace_json, trace_lines


def winnable_summary(result: Winnable) -> str:
    """What was shown, in a phrase. Only a proof says that every game can be won."""
    any_card = ", were any card free to come next" if result.restated else ""
    match result.verdict:
        case "proved":
            ending = "" if result.ends else " (but not that play after the win can end)"
            how = (
                f"the rank {result.rank}" if result.rank else "visiting every position that a game can reach"
            )
            return f"every game {'could' if any_card else 'can'} still be won{any_card}{ending}, by {how}"
        case "violated":
            return f"a game can reach a trap, from which nobody can win{any_card}"
        case "tested":
            tried = counted(result.positions, "position")
            return f"not proved, as {result.reason}; a win was found from each of {tried}"
        case "unknown":
            return f"not decided: {result.reason}"
    return f"given up: {result.reason}"


def trap_lines(result: Winnable, rules: RuleSet) -> list[str]:
    trace = result.trace
    assert trace
    return [
        styled("✗ winnable", "red"),
        wrapped(WINNABLE_SAYS, "  "),
        "",
        f"  Trapped in {length_text(trace)}:",
        *(f"    {line}" for line in trace_lines(trace, rules)),
        "",
        *(f"    {line}".rstrip() for line in board_lines(trace.end, rules)),
        "",
        "  Nobody can win from here. Whatever is rolled and chosen:",
        *(wrapped(each, "      ", "    - ") for each in result.stuck),
        *culprit_lines(result.culprits, rules),
    ]


def winnable_json(result: Winnable, rules: RuleSet) -> dict[str, Any]:
    optional = {
        "rank": result.rank,
        "stuck": list(result.stuck),
        "culprits": culprits_json(result.culprits, rules),
        "reason": result.reason,
        "positions": result.positions,
        "position": result.position and str(result.position),
    }
    return {
        "verdict": result.verdict,
        "restated": result.restated,
        "trace": result.trace and trace_json(result.trace),
        **({"ends": result.ends} if result.verdict == "proved" else {}),
        **{name: value for name, value in optional.items() if value},
    }
