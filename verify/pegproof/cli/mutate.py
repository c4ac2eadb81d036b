"""`pegproof mutate`."""

from __future__ import annotations

from pathlib import Path

import click

from pegproof.cli import options
from pegproof.cli.terminal import FINDING, HOLDS, UNDECIDED
from pegproof.mutation.catches import save_catches
from pegproof.mutation.mutate import mutate
from pegproof.report.mutation import report_json, report_text


@click.command("mutate")
@options.rules
@click.option("--only", multiple=True, metavar="ID", help="Only this rule, variant or edition; repeatable.")
@click.option("--scenarios", multiple=True, metavar="PATH", help="Also run this file or folder; repeatable.")
@click.option("--no-scenarios", is_flag=True, help="See what the invariants catch alone.")
@click.option(
    "--save", type=click.Path(path_type=Path), metavar="DIR", help="Write scenarios that catch the survivors."
)
@click.option("-v", "--verbose", is_flag=True, help="Also list the caught and the equivalent.")
@options.shared(*options.SEARCH, options.as_json)
def command(
    rules: str,
    only: tuple[str, ...],
    scenarios: tuple[str, ...],
    no_scenarios: bool,
    save: Path | None,
    verbose: bool,
    shared: options.Shared,
) -> int:
    """Make small slips in RULES, and report those that no scenario or invariant notices.

    Exits with 0 if none survives, 1 if one does, and 3 if one is undecided.
    """
    with shared.controlled() as control:
        report = mutate(
            rules,
            only=only,
            scenarios=scenarios,
            use_scenarios=not no_scenarios,
            players=shared.players,
            seed=shared.seed,
            control=control,
        )
    saved = save_catches(report, save) if save else []
    shared.report(
        lambda: report_text(report, saved, verbose=verbose),
        lambda: {**report_json(report), "saved": list(map(str, saved))},
    )
    if report.that("survived"):
        return FINDING
    return UNDECIDED if report.that("undecided") or not report.results else HOLDS
