"""The results of `check` and of `check --with-each`, as text and as JSON."""

from __future__ import annotations

import shlex
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pegproof.checking.combinations import Combination, CombinationFault, CombinationsReport
from pegproof.checking.results import CheckReport, InvariantResult, RuleWarning, Verdict
from pegproof.model.expressions import Fold, walk
from pegproof.model.rules import WINNABLE_SAYS, Invariant, RuleSet
from pegproof.proof.winnable.results import Winnable
from pegproof.report import scenarios
from pegproof.report.board import board_lines
from pegproof.report.heading import caveat_lines, culprit_lines, culprits_json, rules_json
from pegproof.report.showings import showing_json, showing_lines
from pegproof.report.style import Style, counted, listed, styled, wrapped
from pegproof.report.trace import length_text, trace_json, trace_lines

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
    sections += [showing_lines(showing, rules) for showing in report.showings]
    sections.append(_changed_lines(report))
    sections.append([line for result in report.invariants for line in _invariant_lines(result)])
    sections += [_winnable_lines(report.winnable)] if report.winnable else []
    sections.append([faults] if (faults := faults_text(report)) else [])
    sections.append([line for warning in report.warnings for line in warning_lines(warning)])
    sections += [_method_lines(report), _keeping_lines(report, saved)]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def faults_text(report: CheckReport) -> str:
    """The violations, any trap, and the scenarios that failed."""
    failed = (ran for ran in report.scenarios if ran.result == "failed")
    sections = [_violation_lines(result, report) for result in report.violations]
    sections += [trap_lines(report.trap, report.rules)] if report.trap else []
    sections.append([line for scenario in failed for line in scenarios.result_lines(scenario)])
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _changed_lines(report: CheckReport) -> list[str]:
    """Built-in variants change many on purpose, which would bury those that a user's files change."""
    changed = [ran for ran in report.scenarios if ran.result == "changed" and not ran.inherited]
    lines = [line for scenario in changed for line in scenarios.result_lines(scenario, detail=False)]
    lines.append(styled("These are no failures. `pegproof test --verbose` shows each change.", "dim"))
    if others := sum(ran.inherited for ran in report.scenarios):
        lines.append(styled(f"The built-in rules alone change {others} more.", "dim"))
    return [styled("Scenarios that now come out differently", "bold"), *lines] if changed else []


def _invariant_lines(result: InvariantResult) -> list[str]:
    mark, style = _MARKS[result.verdict]
    indent = " " * 14
    lines = [
        f"{styled(f'{mark} {result.verdict:<8}', style)}  {result.id}{', as restated' * result.restated}"
    ]
    for departure in result.invariant.departures:
        restated = f" Now: {result.invariant.says}" if departure.kind == "restatement" else ""
        lines.append(
            styled(
                wrapped(f"{departure.kind} by {departure.part}: {departure.reason}{restated}", indent), "dim"
            )
        )
    if result.verdict in ("bounded", "unknown"):
        safe = f"no game of up to {counted(result.bound, 'roll')} breaks it; " if result.bound else ""
        lines.append(wrapped(safe + result.reason, indent))
        lines += [f"{indent}  {result.position}"] if result.position else []
    elif result.verdict == "proved" and result.reason:
        lines.append(styled(wrapped(result.reason, indent), "dim"))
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
            dict(result.methods)[method] for result in report.invariants if method in dict(result.methods)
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
    broken = [result.invariant for result in report.violations if result.invariant.role == "invariant"]
    excuses = [
        f"If it is meant, say so: excuse: {{{invariant.id}: {{reason: …, {_excuse_keys(invariant)}: …}}}}"
        for invariant in broken[:1]
    ]
    return [*excuses, f"Keep it as a test: {command}"] if report.violations or report.trap else []


def _excuse_keys(invariant: Invariant) -> str:
    """To excuse a step does nothing for an invariant that looks at none."""
    loops = (loop for node in walk(invariant.holds) if isinstance(node, Fold) for loop in node.loops)
    return (
        "step or when"
        if invariant.scope == "roll" and any(loop.over == "steps" for loop in loops)
        else "when"
    )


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
        *(wrapped(cause, "      ", "    - ") for cause in result.stuck),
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


def check_json(report: CheckReport) -> dict[str, Any]:
    return {
        **rules_json(report.rules),
        "status": report.status,
        "players": list(report.players),
        "methods": list(report.methods),
        "invariants": [_invariant_json(result, report.rules) for result in report.invariants],
        "winnable": report.winnable and winnable_json(report.winnable, report.rules),
        "scenarios": [scenarios.scenario_json(scenario) for scenario in report.scenarios],
        "showings": [showing_json(showing, report.rules) for showing in report.showings],
        "warnings": [_warning_json(warning) for warning in report.warnings],
        "reach": asdict(report.reach) if report.reach else None,
        "unfinished": dict(report.unfinished),
    }


def _invariant_json(result: InvariantResult, rules: RuleSet) -> dict[str, Any]:
    optional = {
        "trace": result.trace and trace_json(result.trace),
        "culprits": culprits_json(result.culprits, rules),
        "reason": result.reason,
        "position": result.position and str(result.position),
        "bound": result.bound,
    }
    return {
        "id": result.id,
        "verdict": result.verdict,
        "restated": result.restated,
        "says": result.invariant.says,
        "methods": dict(result.methods),
        "departures": [
            {"kind": d.kind, "by": d.part, "reason": d.reason} for d in result.invariant.departures
        ],
        **{name: value for name, value in optional.items() if value},
    }


def _warning_json(warning: RuleWarning) -> dict[str, Any]:
    where = {"file": warning.where.file, "line": warning.where.line} if warning.where else {}
    trace = {"trace": trace_json(warning.trace)} if warning.trace else {}
    return {"code": warning.code, "message": warning.message, "subject": warning.subject, **where, **trace}


def combinations_text(report: CombinationsReport) -> str:
    name = report.rules.name
    width = max([len("with"), *(len(combination.variant) for combination in report.combinations)]) + 2
    own = "not checked" if report.own is None else ", ".join(map(str, report.own)) or "no faults"
    lines = [styled(f"{name}, with each built-in variant", "bold"), *caveat_lines(report.rules)]
    lines += [wrapped(f"Alone: {own}.", "  ", ""), "", styled(f"  {'with':<{width}}faults", "dim")]
    for combination in report.combinations:
        mark, rows = _combination_rows(combination)
        for index, (label, text) in enumerate(rows):
            first = f"{mark} {combination.variant:<{width}}" if index == 0 else " " * (width + 2)
            lines.append(wrapped(text, " " * (width + 17), f"{first}{label:<15}") or f"{first}{label}")
    broken = [
        combination.variant
        for combination in report.combinations
        if any(f.kind == "violated" for f in combination.new)
    ]
    return "\n".join([*lines, "", f"To see a game: pegproof check {name}+{broken[0]}"] if broken else lines)


def _combination_rows(combination: Combination) -> tuple[str, list[tuple[str, str]]]:
    if combination.refused:
        return styled("–", "yellow"), [("refused", combination.refused)]
    if combination.unfinished:
        return styled("?", "yellow"), [("not checked", combination.unfinished)]
    rows = [("new", str(fault)) for fault in combination.new] + [
        ("variant's own", str(f)) for f in combination.inherited
    ]
    if any(fault.kind == "violated" for fault in combination.new):
        return styled("✗", "red"), rows
    return (styled("!", "yellow"), rows) if rows else (styled("✓", "green"), [("none new", "")])


def combinations_json(report: CombinationsReport) -> dict[str, Any]:
    return {
        **rules_json(report.rules),
        "status": report.status,
        "own": None if report.own is None else _faults_json(report.own),
        "combinations": [
            {
                "variant": combination.variant,
                "new": _faults_json(combination.new),
                "inherited": _faults_json(combination.inherited),
                "refused": combination.refused or None,
                "unfinished": combination.unfinished or None,
                "check": combination.report and check_json(combination.report),
            }
            for combination in report.combinations
        ],
    }


def _faults_json(faults: Iterable[CombinationFault]) -> list[dict[str, str]]:
    return [{"kind": fault.kind, "subject": fault.subject} for fault in faults]
