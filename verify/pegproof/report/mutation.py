"""Mutants and their fates, as text and as JSON."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pegproof.mutation.catches import by_catch, catch_text
from pegproof.mutation.results import Fate, MutantResult, MutationReport
from pegproof.report.diff import difference_json
from pegproof.report.heading import caveat_lines, rules_json
from pegproof.report.style import Style, counted, listed, styled, wrapped
from pegproof.report.trace import ending_text

_LABELS: dict[Fate, tuple[str, Style]] = {
    "caught": ("✓ caught", "green"),
    "equivalent": ("= equivalent", "dim"),
    "undecided": ("? undecided", "yellow"),
    "survived": ("✗ survived", "red"),
}


def report_text(report: MutationReport, saved: Sequence[Path] = (), *, verbose: bool = False) -> str:
    """Survivors come last, next to the count. `verbose` adds the caught and the equivalent."""
    blocks = [caveat_lines(report.rules)]
    for fate in ("caught", "equivalent", "undecided") if verbose else ("undecided",):
        blocks += [list(_mutant_lines(result, report)) for result in report.results if result.fate == fate]
    for catch, survivors in by_catch(report).items():
        lines = [line for result in survivors for line in _mutant_lines(result, report)]
        scenario = catch_text(catch, report.rules, Path()).partition("scenarios:\n")[2].splitlines()
        head = f"  This scenario would catch {'it' if len(survivors) == 1 else f'these {len(survivors)}'}:"
        blocks.append([*lines, head, *(f"  {line}" for line in scenario)])
    if report.left_out:
        blocks.append(
            [wrapped(f"Left out, since they fail with no slip: {'; '.join(report.left_out)}.", "  ", "")]
        )
    if saved:
        blocks.append([f"Saved {counted(len(saved), 'scenario')} in {saved[0].parent}."])
    return "\n\n".join("\n".join(block) for block in [*blocks, _summary_lines(report)] if block)


def _mutant_lines(result: MutantResult, report: MutationReport) -> Iterator[str]:
    slip, difference = result.slip, result.difference
    where = styled(slip.where.file_line, "dim")
    yield f"{styled(*_LABELS[result.fate])}  {slip.subject}: {slip.kind}  {where}"
    yield wrapped(slip.before, "      ", "    - ")
    if slip.after:
        yield wrapped(slip.after, "      ", "    + ")
    if result.detail:
        yield wrapped(
            f"by the {result.caught_by}: {result.detail}" if result.caught_by else result.detail, "    "
        )
    if difference:
        roller, new = difference.position.turn or "", difference.only_second
        told = ending_text((new or difference.only_first)[0], roller, report.rules)
        yield f"    In the scenario below, this {'becomes possible' if new else 'is lost'}: {told}"


def _summary_lines(report: MutationReport) -> list[str]:
    fates = [result.fate for result in report.results]
    counts = [f"{fates.count(fate):,} {fate}" for fate in _LABELS if fate in fates or fate == "survived"]
    catchers = [result.caught_by for result in report.that("caught")]
    by = [f"{catchers.count('scenario'):,} by {counted(report.scenarios, 'scenario')}"] * bool(
        report.scenarios
    )
    by.append(f"{catchers.count('invariant'):,} by invariants")
    by += [f"{catchers.count('opening'):,} because no game can begin"] * ("opening" in catchers)
    proved = f" The equivalent are proved to change no game of {listed(report.players, 'or')} players."
    return [
        styled(f"{report.rules.name}: {counted(len(fates), 'mutant')}: {', '.join(counts)}", "bold"),
        styled(wrapped(f"Caught: {listed(by)}.{proved if 'equivalent' in fates else ''}"), "dim"),
    ]


def report_json(report: MutationReport) -> dict[str, Any]:
    return {
        **rules_json(report.rules),
        "players": list(report.players),
        "mutants": len(report.results),
        "caught": len(report.that("caught")),
        "equivalent": len(report.that("equivalent")),
        "survived": [_mutant_json(result, report) for result in report.that("survived")],
        "undecided": [_mutant_json(result, report) for result in report.that("undecided")],
        "settled": [_mutant_json(r, report) for r in report.results if r.fate in ("caught", "equivalent")],
        "scenarios": report.scenarios,
        "left_out": list(report.left_out),
    }


def _mutant_json(result: MutantResult, report: MutationReport) -> dict[str, Any]:
    slip = result.slip
    optional = {
        "caught_by": result.caught_by,
        "detail": result.detail,
        "difference": result.difference and difference_json(result.difference),
        "scenario": result.catch and catch_text(result.catch, report.rules, Path()),
    }
    return {
        "fate": result.fate,
        "subject": slip.subject,
        "kind": slip.kind,
        "file": slip.where.file,
        "line": slip.where.line,
        "before": slip.before,
        "after": slip.after,
        **{name: value for name, value in optional.items() if value},
    }
