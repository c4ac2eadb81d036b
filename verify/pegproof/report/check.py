"""The results of `check` as text."""

from __future__ import annotations

import shlex
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pegproof.checking.results import CheckReport, InvariantResult, RuleWarning, Verdict
from pegproof.proof.winnable.results import Winnable
from pegproof.report import scenarios
from pegproof.report.board import board_lines
from pegproof.report.heading import caveat_lines, culprit_lines
from pegproof.report.style import Style, counted, listed, styled, wrapped
from pegproof.report.trace import length_text, trace_lines
from pegproof.report.winnable import trap_lines, winnable_summary

_MARKS: dict[Verdict, tuple[str, Style]] = {
    "proved": ("✓", "green"),
    "tested": ("✓", "cyan"),
    "violated": ("✗", "red"),
    "bounded": ("?", "yellow"),
    "unknown": ("?", "yellow"),
    "waived": ("–", "yellow"),
}


def check_text(report: CheckReport, saved: Sequence[Path] = ()) -> str:
    rules, board = report.rules, report.rules.board
    scope = f"{listed(report.players)} players, {board.track} spaces, {counted(board.pegs, 'peg')} each"
    sections = [[styled(f"{rules.name}: {scope}", "bold"), *caveat_lines(rules)]]
    sections.append([line for each in report.invariants for line in _invariant_lines(each)])
    sections += [_winnable_lines(report.winnable)] if report.winnable else []
    sections += [_violation_lines(each, report) for each in report.violations]
    sections += [trap_lines(report.trap, rules)] if report.trap else []
    sections.append(
        [
            line
            for each in report.scenarios
            if each.result == "failed"
            for line in scenarios.result_lines(each)
        ]
    )
    sections.append([line for each in report.warnings for line in warning_lines(each)])
    sections += [_method_lines(report), _keeping_lines(report, saved)]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _invariant_lines(result: InvariantResult) -> list[str]:
    mark, style = _MARKS[result.verdict]
    indent = " " * 14
    lines = [
        f"{styled(f'{mark} {result.verdict:<8}', style)}  {result.id}{', as restated' * result.restated}"
    ]
    for each in result.invariant.departures:
        restated = f" Now: {result.invariant.says}" if each.kind == "restatement" else ""
        lines.append(styled(wrapped(f"{each.kind} by {each.part}: {each.reason}{restated}", indent), "dim"))
    if result.verdict in ("bounded", "unknown"):
        safe = f"no game of up to {counted(result.bound, 'roll')} breaks it; " if result.bound else ""
        lines.append(wrapped(safe + result.reason, indent))
        lines += [f"{indent}  {result.position}"] if result.position else []
    return lines


def _winnable_lines(result: Winnable) -> list[str]:
    """Games that were won are no reason for a tick."""
    mark, style = _MARKS["unknown" if result.verdict == "tested" else result.verdict]
    indent = " " * 12
    text = wrapped(
        f"winnable{', as restated' * result.restated}: {winnable_summary(result)}", indent
    ).lstrip()
    lines = [f"{styled(f'{mark} {result.verdict:<8}', style)}  {text}"]
    return lines + ([f"{indent}  in doubt: {result.position}"] if result.position else [])


def _violation_lines(result: InvariantResult, report: CheckReport) -> list[str]:
    trace, rules = result.trace, report.rules
    assert trace
    finders = listed(_METHOD_NAMES[method] for method, verdict in result.methods if verdict == "violated")
    lines = [styled(f"✗ {result.id}", "red"), wrapped(result.invariant.says, "  "), ""]
    lines.append(f"  Broken in {length_text(trace)} (found by {finders}):")
    lines += [f"    {line}" for line in trace_lines(trace, rules)]
    if trace.end.pending:
        lines.append("  The last roll can go on like this for ever.")
    if result.invariant.scope == "position":
        lines += ["", *(f"    {line}".rstrip() for line in board_lines(trace.end, rules))]
    return [*lines, *culprit_lines(result.culprits, rules)]


def warning_lines(warning: RuleWarning) -> list[str]:
    where = [styled(f"            {warning.where.file_line}", "dim")] if warning.where else []
    text = wrapped(f"{warning.message} [{warning.code}]", " " * 12).lstrip()
    return [f"{styled('! warning', 'yellow')}   {text}", *where]


_METHOD_NAMES = {"property": "property tests", "solver": "the solver", "winnable": "the solver"}


def _method_lines(report: CheckReport) -> list[str]:
    lines, stopped = [], dict(report.unfinished)
    for method in report.methods:
        verdicts = Counter(
            dict(each.methods)[method] for each in report.invariants if method in dict(each.methods)
        )
        parts = [", ".join(f"{verdicts[verdict]} {verdict}" for verdict in _MARKS if verdicts[verdict])]
        if method == "scenario":
            parts = [scenarios.summary(report.scenarios).rpartition(": ")[2]] if method not in stopped else []
        elif method == "property" and (reach := report.reach):
            games = f"{counted(reach.games, 'game')} ({reach.games_won} to the end)"
            parts.append(
                f"{games} and {counted(reach.late_positions, 'late position')}, {reach.rolls:,} rolls"
            )
        elif method == "winnable" and report.winnable and method not in stopped:
            parts.append(report.winnable.verdict)
        elif method == "solver" and verdicts["proved"]:
            parts.append("proofs cover any seats, first player and length of game")
        parts += [styled(stopped[method], "yellow")] if method in stopped else []
        lines.append(f"{method:<10}{'; '.join(filter(None, parts))}")
    return lines


def _keeping_lines(report: CheckReport, saved: Sequence[Path]) -> list[str]:
    name = report.rules.name
    if saved:
        return [
            f"Saved. Replay it with: {shlex.join(['pegproof', 'test', name, str(path)])}" for path in saved
        ]
    players = ["--players", str(report.players[0])] if report.players != report.rules.setup.players else []
    command = shlex.join(["pegproof", "check", name, *players, "--save", "scenarios"])
    return [f"Keep it as a test: {command}"] if report.violations or report.trap else []
