"""Sharing games out among workers, and putting their tallies together."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from pegproof import limits, workers
from pegproof.engine.bulk.player import STYLES, Fixture, Tally, play_batches
from pegproof.engine.game import Game, load
from pegproof.errors import InputError, suggestion
from pegproof.model.position import Position
from pegproof.model.rules import Condition, Gift, Move, Rule, RuleSet
from pegproof.proof.winnable.stopped_games import outlook
from pegproof.simulation.results import CappedGame, Firing, Lengths, Simulation
from pegproof.workers import Control, Stopped

MAX_ROLLS = 10_000
# Enough that no core waits long for the last of them.
_TASKS_A_CORE = 24


def simulate(
    rules: str | os.PathLike[str] | Game,
    games: int,
    *,
    players: int | None = None,
    seed: int = 0,
    style: str = "random",
    styles: Mapping[str, str] | None = None,
    max_rolls: int = MAX_ROLLS,
    use_numba: bool = True,
    control: Control | None = None,
) -> Simulation:
    """Play games from the opening. Colours play in `style`, unless `styles` gives them another.

    A game that has not ended after `max_rolls` is unfinished. Neither `use_numba` nor the number of
    jobs changes the result.
    """
    fixture = seat(load(rules), players=players, seed=seed, style=style, styles=styles, max_rolls=max_rolls)
    return play_fixtures([fixture], games, use_numba=use_numba, control=control)[0]


def seat(
    game: Game,
    *,
    players: int | None = None,
    seed: int = 0,
    style: str = "random",
    styles: Mapping[str, str] | None = None,
    max_rolls: int = MAX_ROLLS,
) -> Fixture:
    check_count(max_rolls, "the cap on a game's rolls", limits.SIMULATED_ROLLS)
    opening = game.opening(None if players is None else game.rules.default_seats(players))
    styles = styles or {}
    for name in (style, *styles.values()):
        if name not in STYLES:
            raise InputError(
                f"unknown style {name!r}{suggestion(name, STYLES, 'they are ' + ', '.join(STYLES))}"
            )
    for colour in styles:
        if colour not in opening.colours:
            raise InputError(
                f"{colour!r} is not seated; under {game.name} they are {', '.join(opening.colours)}"
            )
    seats = tuple(styles.get(colour, style) for colour in game.rules.board.colours)
    return Fixture(game.rules, opening, seats, seed, max_rolls)


def check_count(number: int, what: str, limit: int) -> None:
    if isinstance(number, bool) or not isinstance(number, int) or not 1 <= number <= limit:
        raise InputError(f"{what} is a whole number from 1 to {limit:,}, not {number!r}")


def play_fixtures(
    fixtures: Sequence[Fixture], games: int, *, use_numba: bool = True, control: Control | None = None
) -> list[Simulation]:
    """Play that many games of each fixture."""
    check_count(games, "the number of games", limits.SIMULATED_GAMES)
    control = control or Control()
    size = -(-games // (control.cores * _TASKS_A_CORE))
    shares = [range(start, min(start + size, games)) for start in range(0, games, size)]
    tasks = [
        partial(play_batches, fixture, share, games // control.cores if use_numba else None)
        for share in shares
        for fixture in fixtures
    ]
    tallies = [Tally(0, Counter()) for fixture in fixtures]
    stopped: dict[int, str] = {}
    for task, value in workers.run(tasks, control):
        if isinstance(value, Stopped):
            stopped.setdefault(task % len(fixtures), value.reason)
        else:
            tallies[task % len(fixtures)] += value
            control.report(f"{sum(tally.games for tally in tallies):,} of {games * len(fixtures):,} games")
    return [
        summary(fixture, tally, games, stopped.get(index) if tally.games < games else None, control)
        for index, (fixture, tally) in enumerate(zip(fixtures, tallies, strict=True))
    ]


def summary(fixture: Fixture, tally: Tally, asked: int, stopped: str | None, control: Control) -> Simulation:
    rules, counts = fixture.rules, tally.counts
    seats = {colour: rules.board.colours.index(colour) for colour in fixture.opening.colours}
    lengths = tuple(sorted((rolls, games) for (name, rolls), games in counts.items() if name == "lengths"))
    return Simulation(
        rules=rules,
        styles={colour: fixture.styles[index] for colour, index in seats.items()},
        seed=fixture.seed,
        max_rolls=fixture.max_rolls,
        asked=asked,
        games=tally.games,
        stopped=stopped,
        lacked_numba=tally.lacked_numba,
        rolls=counts["rolls", 0],
        turns=counts["turns", 0],
        spaces=counts["spaces", 0],
        bumps=counts["bumps", 0],
        faces=tuple(counts["faces", index] for index in range(len(rules.board.rolls))),
        starts={colour: counts["starts", index] for colour, index in seats.items()},
        wins={colour: counts["seat_wins", index] for colour, index in seats.items()},
        wins_by_order=tuple(counts["order_wins", index] for index in range(len(seats))),
        no_winner=counts["no_winner", 0],
        unfinished=counts["unfinished", 0],
        first_unfinished=tally.stuck and _stuck(rules, tally.stuck[1], control),
        lengths=Lengths(lengths) if lengths else None,
        firings=tuple(_firing(rule, index, tally) for index, rule in enumerate(rules.rules)),
    )


def _firing(rule: Rule, index: int, tally: Tally) -> Firing:
    kind = (
        rule.kind if isinstance(rule, Condition) else {Move: "move", Gift: "give"}.get(type(rule), "effect")
    )
    return Firing(rule.id, kind, tally.counts["struck" if kind in ("forbid", "must") else "used", index])


def _stuck(rules: RuleSet, position: Position, control: Control) -> CappedGame:
    found = outlook(rules, position, control)
    return CappedGame(position, found.endless, found.winnable, found.stuck)
