"""`pegproof odds`."""

from __future__ import annotations

import click

from pegproof.cli import options
from pegproof.cli.terminal import EXITS
from pegproof.probability.odds import odds
from pegproof.report.odds import odds_json, odds_text


@click.command("odds")
@options.rules
@click.argument("position", required=False)
@click.option("--that", metavar="CONDITION", help="The event, about a position; by default, winning.")
@click.option("--within", type=int, metavar="N", help="Stop at the end of the subject's Nth turn.")
@click.option("--games", type=int, metavar="N", help="How many to sample, if there are too many positions.")
@options.shared(options.players, options.seed, options.timeout, options.as_json)
def command(
    rules: str,
    position: str | None,
    that: str | None,
    within: int | None,
    games: int | None,
    shared: options.Shared,
) -> int:
    """Give the chance of winning, or of an event, under best play and under random play.

    The subject is the player who has the turn at POSITION, which is by default the opening for the
    fewest players. In CONDITION, roller, mine and others are the subject, their pegs and the other
    players: --that "any(not p.in_home for p in mine)" --within 3
    """
    with shared.controlled() as control:
        found = odds(
            rules,
            position,
            that=that,
            within=within,
            players=shared.players,
            games=games,
            seed=shared.seed,
            control=control,
        )
    shared.report(lambda: odds_text(found), lambda: odds_json(found))
    return EXITS[found.status]
