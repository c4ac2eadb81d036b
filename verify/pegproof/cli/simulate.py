"""`pegproof simulate`."""

from __future__ import annotations

from importlib.util import find_spec

import click

from pegproof.cli import options
from pegproof.cli.terminal import HOLDS, UNDECIDED, complain
from pegproof.engine.bulk.player import STYLES
from pegproof.engine.game import load
from pegproof.report.simulation import simulation_json, simulation_text
from pegproof.simulation.run import MAX_ROLLS, play_fixtures, seat

_SLOWER = "so the games run in plain Python: the same results, far more slowly."


@click.command("simulate")
@options.rules
@click.argument("second", metavar="[RULES]", required=False)
@click.option("--games", type=int, default=1000, show_default=True, metavar="N", help="How many to play.")
@click.option(
    "--style",
    "styles",
    multiple=True,
    metavar="[COLOUR=]STYLE",
    help=f"How everyone plays, or one colour: {', '.join(STYLES)}. May be repeated.",
)
@click.option(
    "--max-rolls",
    type=int,
    default=MAX_ROLLS,
    show_default=True,
    metavar="N",
    help="Count a game as unfinished after this many rolls.",
)
@options.shared(*options.SEARCH, *options.OUTPUT)
def command(
    rules: str,
    second: str | None,
    games: int,
    styles: tuple[str, ...],
    max_rolls: int,
    shared: options.Shared,
) -> int:
    """Play many games, to see how long and how fair they are. Two rule sets are shown side by side.

    Every colour is seated unless --players says otherwise. By default each player picks at random
    among the distinct outcomes of a roll. One seed gives one result, for any --jobs.
    """
    by_colour = {
        colour.strip(): name.strip()
        for colour, _, name in (given.lower().rpartition("=") for given in styles)
    }
    style = by_colour.pop("", "random")
    shared.check_html()
    with shared.controlled() as control:
        fixtures = [
            seat(
                load(name),
                players=shared.players,
                seed=shared.seed,
                style=style,
                styles=by_colour,
                max_rolls=max_rolls,
            )
            for name in ([rules] if second is None else [rules, second])
        ]
        has_numba = find_spec("numba") is not None
        if not has_numba:
            complain(f"numba is not installed, {_SLOWER} The extra `fast` installs it.")
        results = play_fixtures(fixtures, games, use_numba=has_numba, control=control)
    if any(result.lacked_numba for result in results):
        complain(f"numba could not be loaded, {_SLOWER}")
    shared.report(lambda: simulation_text(results), lambda: simulation_json(results), page_of=results)
    return UNDECIDED if any(result.stopped for result in results) else HOLDS
