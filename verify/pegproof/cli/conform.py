"""`pegproof conform`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from pegproof import files
from pegproof.cli import options
from pegproof.cli.terminal import FINDING, HOLDS, INTERRUPTED, UNDECIDED, interruptible
from pegproof.conformance.results import Conformance
from pegproof.conformance.run import FAIR_ROLLS, REPLY_SECONDS, conform, conform_games, learn_rules
from pegproof.report.conformance import conformance_json, conformance_text
from pegproof.workers import stop_early

_STATUS = {"agrees": HOLDS, "differs": FINDING, "undecided": UNDECIDED}


@click.command("conform")
@options.rules
@click.argument("adapter", nargs=-1, metavar="[-- COMMAND...]")
@click.option(
    "--games", type=click.Path(path_type=Path), metavar="FILE", help="Check these recorded games instead."
)
@click.option(
    "--learn",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write the variant that the engine plays, and report only what is left.",
)
@click.option("--any-opening", is_flag=True, help="Begin each game wherever the engine does.")
@click.option(
    "--rolls",
    type=click.IntRange(0),
    default=FAIR_ROLLS,
    metavar="N",
    help=f"Rolls with fair dice, on top of the positions and steered games; {FAIR_ROLLS:,} by default.",
)
@click.option("--first-fault", is_flag=True, help="Stop at the first mismatch.")
@click.option(
    "--reply-timeout",
    type=click.FloatRange(0, min_open=True),
    default=REPLY_SECONDS,
    metavar="SECONDS",
    help=f"How long the adapter may take over one reply; {REPLY_SECONDS:g} by default.",
)
@options.shared(*options.SEARCH, options.as_json, options.force)
def command(
    rules: str,
    adapter: tuple[str, ...],
    games: Path | None,
    learn: Path | None,
    any_opening: bool,
    rolls: int,
    first_fault: bool,
    reply_timeout: float,
    shared: options.Shared,
) -> int:
    """Test your own engine against RULES.

    COMMAND starts an adapter round the engine. It reads one JSON request a line (opening, set, roll or
    choose) and answers each with one line; docs/conform.md has the protocol.
    """
    if bool(adapter) == bool(games):
        raise click.UsageError("give either the adapter's command, after --, or --games FILE")
    if games and shared.players:
        raise click.UsageError("--players is for an adapter; every recorded game is checked")
    if learn and games and files.is_same(learn, str(games)):
        raise click.UsageError("--learn would replace the recorded games; choose another name")
    if learn and not shared.force:
        files.refuse_existing(learn)
    with shared.controlled() as timed, interruptible() as interrupted:
        control = replace(timed, cancel=interrupted)
        if games and not learn:
            stop_early()  # recorded games need no worker
            report = conform_games(
                rules, games, any_opening=any_opening, first_fault=first_fault, control=control
            )
        else:
            run: Callable[..., Conformance] = (
                partial(learn_rules, games=games, file=learn) if learn else conform
            )
            report = run(
                rules,
                adapter or None,
                players=shared.players,
                any_opening=any_opening,
                rolls=rolls,
                first_fault=first_fault,
                seed=shared.seed,
                reply_timeout=reply_timeout,
                control=control,
            )
    if report.learnt:
        files.write_file(report.learnt.file, report.learnt.text, overwrite=shared.force)
    if interrupted.is_set() and not (report.faults or report.doubts):
        raise KeyboardInterrupt
    shared.report(lambda: conformance_text(report), lambda: conformance_json(report))
    return INTERRUPTED if interrupted.is_set() else _STATUS[report.verdict]
