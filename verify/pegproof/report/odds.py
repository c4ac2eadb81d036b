"""Odds as text and as JSON."""

from __future__ import annotations

from typing import Any

from pegproof.model.chance import draw_name
from pegproof.model.rules import RuleSet
from pegproof.probability.results import Bounds, Odds, Solution
from pegproof.probability.risks import MoveOdds
from pegproof.report.heading import rules_json
from pegproof.report.style import counted, styled, wrapped
from pegproof.report.trace import outcome_text, verb

_FULL_DECK = "The deck is full at this position, and everyone knows which cards have gone since."


def odds_text(odds: Odds) -> str:
    event = f"that {odds.position.turn} wins" if odds.that is None else f"of `{odds.that}`"
    by_when = f" within {counted(odds.within, 'turn')}" if odds.within else ""
    whose = f", for {odds.position.turn}" if odds.that is not None else ""
    lines = [
        styled(wrapped(f"The chance {event}{by_when}{whose}, under {odds.rules.name}"), "bold"),
        styled(wrapped(f"from {odds.position}", "  "), "dim"),
        "",
        *_figures(odds),
    ]
    if any(move.outcome.steps for move in odds.moves):
        lines += ["", *_best_moves(odds)]
    notes = [styled(wrapped(note, "      ", "Note: "), "yellow") for note in _caveats(odds)]
    return "\n".join([*lines, *[""] * bool(notes), *notes])


def _caveats(odds: Odds) -> list[str]:
    return [*odds.rules.source_caveats, *[_FULL_DECK] * bool(odds.rules.board.deck)]


def _figures(odds: Odds) -> list[str]:
    if solution := odds.solution:
        return [
            f"  Best play    {_exactly(solution.best)}",
            f"  Random play  {_exactly(solution.random)}",
            "",
            f"Exact, from {counted(solution.positions, 'position')}.",
        ]
    if not (sample := odds.sample):
        return [styled(f"Undecided: {odds.reason}.", "yellow")]
    low, high = sample.interval
    unfinished = f", of which {sample.unfinished:,} did not end" if sample.unfinished else ""
    return [
        "  Best play    not known",
        f"  Random play  about {sample.value:.3f}, and from {low:.3f} to {high:.3f} with 95 % confidence",
        "",
        wrapped(f"Not exact: {odds.reason}. Sampled from {counted(sample.games, 'game')}{unfinished}."),
    ]


def _exactly(bounds: Bounds) -> str:
    return f"{bounds.value:.6f}" + ("" if bounds.fraction is None else f" = {bounds.fraction}")


def _best_moves(odds: Odds) -> list[str]:
    rows = [(verb(odds.rules).capitalize(), "Chance", "Best move")]
    for move in odds.moves:
        told = outcome_text(move.outcome, odds.position.turn or "", odds.rules)
        among = styled(f"  (of {move.choices})", "dim") if move.choices > 1 else ""
        rows.append((draw_name(move.roll), f"{move.best:.6f}", told + among))
    width = max(len(roll) for roll, _, _ in rows)
    return [f"  {roll:<{width}}  {chance:<8}  {told}" for roll, chance, told in rows]


def odds_json(odds: Odds) -> dict[str, Any]:
    solution, sample = odds.solution, odds.sample
    figures = {"best": solution.best, "random": solution.random} if solution else {}
    return rules_json(odds.rules) | {
        "caveats": _caveats(odds),
        "status": odds.status,
        "position": str(odds.position),
        "subject": odds.position.turn,
        "that": odds.that,
        "within": odds.within,
        "best": odds.best,
        "random": odds.random,
        "exact": odds.exact,
        "interval": odds.interval and list(odds.interval),
        "bounds": {name: [found.low, found.high] for name, found in figures.items()},
        "fractions": {
            name: str(found.fraction) for name, found in figures.items() if found.fraction is not None
        },
        "moves": [
            {"roll": move.roll, "position": str(move.outcome.position), "best": move.best}
            for move in odds.moves
        ],
        "positions": solution and solution.positions,
        "games": sample and sample.games,
        "unfinished": sample and sample.unfinished,
        "reason": odds.reason or None,
    }


def move_odds_text(odds: MoveOdds, mover: str, rules: RuleSet) -> str:
    risk, sentences = f"{rules.words.say('Chance that a peg is sent Home')} before {mover}’s next turn", []
    if isinstance(odds.bumped, Solution):
        sentences.append(f"{risk}: {_both_ways(odds.bumped, 'if the others try to')}.")
    elif odds.bumped:
        low, high = map(_percent, odds.bumped.interval)
        sentences.append(f"{risk}: between {low} and {high} if everyone moves at random (sampled).")
    if odds.wins:
        sentences.append(f"Chance of winning: {_both_ways(odds.wins, 'with best play')}.")
    return " ".join(sentences)


def _both_ways(solution: Solution, when_best: str) -> str:
    best, random = _percent(solution.best.value), _percent(solution.random.value)
    return best if best == random else f"{best} {when_best}, and {random} if everyone moves at random"


def _percent(chance: float) -> str:
    """Only what is certain is shown as 0 or 100."""
    if chance in (0, 1):
        return f"{100 * chance:.0f} %"
    return "under 0.1 %" if chance < 0.001 else "over 99.9 %" if chance > 0.999 else f"{100 * chance:.1f} %"
