"""`pegproof conform`."""

from __future__ import annotations

from dataclasses import replace

import click

from pegproof.cli import options
from pegproof.cli.terminal import FINDING, HOLDS, INTERRUPTED, UNDECIDED, interruptible
from pegproof.conformance.run import FAIR_ROLLS, REPLY_SECONDS, conform
from pegproof.report.conformance import conformance_json, conformance_text

_STATUS = {"agrees": HOLDS, "differs": FINDING, "undecided": UNDECIDED}


@click.command("conform")
@options.rules
@click.argument("adapter", nargs=-1, required=True, metavar="-- COMMAND...")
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
@options.shared(*options.SEARCH, options.as_json)
def command(
    rules: str,
    adapter: tuple[str, ...],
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
    with shared.controlled() as control, interruptible() as interrupted:
        report = conform(
            rules,
            adapter,
            players=shared.players,
            any_opening=any_opening,
            rolls=rolls,
            first_fault=first_fault,
            seed=shared.seed,
            reply_timeout=reply_timeout,
            control=replace(control, cancel=interrupted),
        )
    if interrupted.is_set() and not (report.faults or report.doubts):
        raise KeyboardInterrupt
    shared.report(lambda: conformance_text(report), lambda: conformance_json(report))
    return INTERRUPTED if interrupted.is_set() else _STATUS[report.verdict]
