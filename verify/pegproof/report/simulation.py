"""Simulations as tables with one column for each rule set, as text and as JSON."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pegproof.report.heading import caveat_lines, rules_json
from pegproof.report.style import counted, listed, styled, wrapped
from pegproof.simulation.results import CONFIDENCE, CappedGame, Lengths, Share, Simulation, bins

_ABSENT = "-"
_BAR_WIDTH = 24
_ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}


@dataclass(frozen=True)
class Section:
    """Each row is a label, then a cell for each rule set."""

    title: str
    rows: list[tuple[str, ...]]


@dataclass(frozen=True)
class Bar:
    """One range of lengths, with the share of each rule set's finished games that falls in it."""

    start: int
    label: str
    fractions: tuple[float, ...]


def percent(fraction: float) -> str:
    return f"{100 * fraction:.1f} %"


def _share(share: Share) -> str:
    if not share.total:
        return _ABSENT
    low, high = share.interval
    return f"{percent(share.fraction)} ({100 * low:.1f} to {100 * high:.1f})"


def _rate(times: int, per: int) -> str:
    if not per:
        return _ABSENT
    return "never" if not times else f"{times / per:,.2f}" if 100 * times >= per else "under 0.01"


def _mean(lengths: Lengths) -> str:
    return f"{lengths.mean:,.1f}" + ("" if lengths.margin is None else f" ± {lengths.margin:.1f}")


def sections(results: Sequence[Simulation]) -> list[Section]:
    def row(label: str, cell: Callable[[Simulation], str]) -> tuple[str, ...]:
        return (label, *map(cell, results))

    def length(label: str, cell: Callable[[Lengths], str]) -> tuple[str, ...]:
        return row(label, lambda result: cell(result.lengths) if result.lengths else _ABSENT)

    def keyed(columns: list[dict[str, str]]) -> list[tuple[str, ...]]:
        labels = dict.fromkeys(label for column in columns for label in column)
        return [(label, *(column.get(label, _ABSENT) for column in columns)) for label in labels]

    games = [
        row("played", lambda result: f"{result.games:,}"),
        row("rolls in all", lambda result: f"{result.rolls:,}"),
        row(
            f"not over after {counted(results[0].max_rolls, 'roll')}", lambda result: f"{result.unfinished:,}"
        ),
    ]
    if any(result.no_winner for result in results):
        games.append(row("over with no winner", lambda result: f"{result.no_winner:,}"))
    lengths = [
        length("mean", _mean),
        length("standard deviation", lambda lengths: f"{lengths.deviation:,.1f}"),
        length("median", lambda lengths: f"{lengths.percentile(50):,}"),
        length("middle 90 %", lambda lengths: f"{lengths.percentile(5):,} to {lengths.percentile(95):,}"),
        length("shortest and longest", lambda lengths: f"{lengths.shortest:,} and {lengths.longest:,}"),
    ]
    play = [
        row("bumps a game", lambda result: _rate(result.bumps, result.games)),
        row("turns a game", lambda result: _rate(result.turns, result.games)),
        row("spaces a turn", lambda result: _rate(result.spaces, result.turns)),
    ]
    return [
        Section("Games", games),
        Section("Rolls in a finished game", lengths),
        Section("Wins by seat", keyed([_by_seat(result) for result in results])),
        Section("Wins by order of play", keyed([_by_order(result) for result in results])),
        Section("Play", play),
        Section("Times a game that each rule fires", keyed([_by_rule(result) for result in results])),
    ]


def _by_seat(result: Simulation) -> dict[str, str]:
    return {colour: _share(result.of_finished(wins)) for colour, wins in result.wins.items()}


def _by_order(result: Simulation) -> dict[str, str]:
    return {
        _ORDINALS.get(order, f"{order}th"): _share(result.of_finished(wins))
        for order, wins in enumerate(result.wins_by_order, 1)
    }


def _by_rule(result: Simulation) -> dict[str, str]:
    return {f"{firing.rule} ({firing.kind})": _rate(firing.times, result.games) for firing in result.firings}


def histogram(results: Sequence[Simulation]) -> list[Bar]:
    return [
        Bar(
            rolls.start,
            f"{rolls[0]:,} to {rolls[-1]:,}" if len(rolls) > 1 else f"{rolls[0]:,}",
            tuple(
                result.lengths.within(rolls) / result.lengths.games if result.lengths else 0
                for result in results
            ),
        )
        for rolls in bins([result.lengths for result in results if result.lengths])
    ]


def setting(results: Sequence[Simulation]) -> str:
    """Who played, and how."""
    tables = dict.fromkeys(_players(result) for result in results)
    confidence = f"Intervals are at {CONFIDENCE * 100:g} % confidence."
    return f"{'; then '.join(tables)}. Seed {results[0].seed}. {confidence}"


def _players(result: Simulation) -> str:
    styles = set(result.styles.values())
    if len(styles) == 1:
        return f"{counted(len(result.styles), 'player')} ({listed(result.styles)}), style {styles.pop()}"
    seats = listed(f"{colour} {style}" for colour, style in result.styles.items())
    return f"{counted(len(result.styles), 'player')} with styles {seats}"


def remarks(results: Sequence[Simulation]) -> list[str]:
    """What the figures do not say by themselves."""
    found = []
    for result in results:
        if result.stopped:
            found.append(
                f"Undecided: only {result.games:,} of {counted(result.asked, 'game')} of {result.rules.name} "
                f"were played ({result.stopped})."
            )
        if sum(result.wins.values()) > result.games - result.unfinished - result.no_winner:
            found.append(f"Players of {result.rules.name} can win together, and each of them counts the win.")
        if stuck := result.first_unfinished:
            found.append(
                f"Lengths and wins leave out {counted(result.unfinished, 'unfinished game')} of "
                f"{result.rules.name}. The first stood at '{stuck.position}'. {_outlook(stuck)}."
            )
    return found + _comparison(*results) if len(results) == 2 else found


def _outlook(stuck: CappedGame) -> str:
    if stuck.winnable is False:
        return f"It can never {'end' if stuck.endless else 'be won'}: {listed(stuck.stuck)}"
    if stuck.endless:
        return "It can never end"
    return "It may only need more rolls (--max-rolls)" if stuck.winnable else "No way to win it was found"


def _comparison(first: Simulation, second: Simulation) -> list[str]:
    one, other = first.lengths, second.lengths
    if not one or not other or one.margin is None or other.margin is None:
        return []
    gain, margin = other.mean - one.mean, math.hypot(one.margin, other.margin)
    if abs(gain) <= margin:
        return [
            f"The mean lengths differ by {abs(gain):,.1f} ± {margin:.1f} rolls, which chance can explain."
        ]
    return [
        f"A finished game of {second.rules.name} is {abs(gain):,.1f} ± {margin:.1f} rolls "
        f"({percent(abs(gain) / one.mean)}) {'longer' if gain > 0 else 'shorter'} "
        f"than one of {first.rules.name}."
    ]


def simulation_text(results: Sequence[Simulation]) -> str:
    names = [result.rules.name for result in results]
    tables = sections(results)
    if bars := histogram(results):
        tables.insert(2, Section("Share of finished games, by rolls", _drawn(bars)))
    rows = [("", *names), *(row for table in tables for row in table.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]

    def line(row: tuple[str, ...]) -> str:
        return "  " + "   ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()

    lines = [styled(" against ".join(names), "bold"), wrapped(setting(results))]
    lines += caveat_lines(*(result.rules for result in results))
    lines += ["", styled(line(rows[0]), "bold")] if len(results) > 1 else [""]
    for table in tables:
        lines += [styled(table.title, "bold"), *map(line, table.rows), ""]
    return "\n".join([*lines, *map(wrapped, remarks(results))]).rstrip()


def _drawn(bars: list[Bar]) -> list[tuple[str, ...]]:
    tallest = max(max(bar.fractions) for bar in bars)
    return [
        (
            bar.label,
            *(
                f"{percent(fraction):>7} {'█' * round(_BAR_WIDTH * fraction / tallest)}"
                for fraction in bar.fractions
            ),
        )
        for bar in bars
    ]


def simulation_json(results: Sequence[Simulation]) -> dict[str, Any]:
    """The first rule set's keys stand at the top, and another's under `second`."""
    ranges = bins([result.lengths for result in results if result.lengths])
    first, *others = (_result_json(result, ranges) for result in results)
    return {**first, "second": others[0]} if others else first


def _result_json(result: Simulation, ranges: list[range]) -> dict[str, Any]:
    def interval(wins: int) -> list[float]:
        return [round(end, 6) for end in result.of_finished(wins).interval]

    stuck = result.first_unfinished
    return {
        **rules_json(result.rules),
        "games": result.games,
        "rolls": result.rolls,
        "wins": result.wins,
        "unfinished": result.unfinished,
        "asked": result.asked,
        "stopped": result.stopped,
        "seed": result.seed,
        "styles": result.styles,
        "max_rolls": result.max_rolls,
        "confidence": CONFIDENCE,
        "win_intervals": {colour: interval(wins) for colour, wins in result.wins.items()},
        "wins_by_order": list(result.wins_by_order),
        "order_intervals": list(map(interval, result.wins_by_order)),
        "no_winner": result.no_winner,
        "first_unfinished": stuck
        and {
            "position": str(stuck.position),
            "endless": stuck.endless,
            "winnable": stuck.winnable,
            "stuck": list(stuck.stuck),
        },
        "length": result.lengths and _lengths_json(result.lengths, ranges),
        "turns": result.turns,
        "spaces": result.spaces,
        "bumps": result.bumps,
        "faces": list(result.faces),
        "draws": list(result.rules.board.rolls),
        "starts": result.starts,
        "fired": {firing.rule: firing.times for firing in result.firings},
    }


def _lengths_json(lengths: Lengths, ranges: list[range]) -> dict[str, Any]:
    return {
        "mean": round(lengths.mean, 4),
        "margin": lengths.margin and round(lengths.margin, 4),
        "deviation": round(lengths.deviation, 4),
        "shortest": lengths.shortest,
        "median": lengths.percentile(50),
        "longest": lengths.longest,
        "histogram": [
            {"from": rolls[0], "to": rolls[-1], "games": lengths.within(rolls)} for rolls in ranges
        ],
    }
