"""The true value of what a numerical claim is about, in each setting that its sentence leaves open.

For "an opponent three spaces ahead, within a turn", the chance is 1/6 with a last peg. It is higher with
others in Home, since a 6 then brings one out and leaves a second try.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from statistics import fmean, stdev

from pegproof.claims import facts
from pegproof.claims.composition import ClaimTerm
from pegproof.claims.figures import Span
from pegproof.claims.meaning import Meanings
from pegproof.engine.bulk.player import STYLES, prepare
from pegproof.engine.game import Game
from pegproof.errors import InputError
from pegproof.model.board import HOME
from pegproof.model.position import Position
from pegproof.probability.question import OddsQuestion
from pegproof.probability.results import Sample, Solution
from pegproof.simulation.run import seat

# In standard errors: a sample confirms a figure only well inside its rounding, and refutes one only far off.
_NEAR, _FAR = 3, 5
_MOST_POSITIONS, _MOST_AMONG_MANY, _SAMPLED_OUTCOMES = 20_000, 1_000, 30_000
_FEWEST_GAMES, _SAMPLED_ROLLS, _COST_OF_SEVERAL_MOVES = 30, 60_000, 10
_ANYTHING = (0.0, float("inf"))


@dataclass(frozen=True)
class Measurement:
    """The true value lies in `near` and, beyond reasonable doubt, in `far`. Unless `sampled`, it is proved.

    One that is only an `allowance` keeps a figure from being called wrong, but need not bear it out.
    """

    setting: str
    value: float
    near: Span
    far: Span
    sampled: bool = False
    fraction: Fraction | None = None
    allowance: bool = False


def measurements(game: Game, meanings: Meanings, term: ClaimTerm) -> list[Measurement]:
    """`term` is without its figure. There are none if the game has no such setting."""
    if term.part.measures in ("pops", "turns", "turns-each"):
        return list(_lengths(game, term))
    event, chase = meanings.of([term]), term.part.setting == "chase"
    if term.part.measures == "next-pop":
        weights, found = game.rules.board.chance.weights, []
        for setting, position in _chases(game, int(term.arguments[0])) if chase else _all_in_home(game)[:1]:
            ways = sum(weight for roll, weight in weights.items() if game.ways_where(event, position, roll))
            chance = Fraction(ways, sum(weights.values()))
            span = float(chance), float(chance)
            found.append(Measurement(setting * chase, span[0], span, span, fraction=chance))
        return list(dict.fromkeys(found))
    turns = int(term.arguments[-1]) if len(term.arguments) > chase else 1
    starts = dict(reversed(_chases(game, int(term.arguments[0])))) if chase else dict(_all_in_home(game))
    return [
        found
        for setting, position in starts.items()
        if turns
        for question in [OddsQuestion(game.rules, position, position.turn or "", turns=turns).of_move(event)]
        for found in _chances(question, setting, skill_matters=chase)
    ]


def _chances(question: OddsQuestion, setting: str, *, skill_matters: bool) -> Iterator[Measurement]:
    from pegproof.probability.solving import answer  # few sheets need numpy

    fewest = len(question.position.colours) == question.rules.setup.players[0]
    match answer(question, _MOST_POSITIONS if fewest else _MOST_AMONG_MANY, _SAMPLED_OUTCOMES):
        case Solution(best, random):
            alike = best.low <= random.high and random.low <= best.high
            styles = {"": best} if alike else {" at best": best, " at random": random}
            for style, bounds in styles.items():
                span = (bounds.low, bounds.high) if bounds.fraction is None else (bounds.value, bounds.value)
                yield Measurement(setting + style, bounds.value, span, span, fraction=bounds.fraction)
        case Sample() as sample:
            far = _ANYTHING if skill_matters else sample.within(_FAR)
            yield Measurement(setting, sample.value, sample.within(_NEAR), far, sampled=True)


def _all_in_home(game: Game) -> list[tuple[str, Position]]:
    return [
        (f"with {len(seats)} players", game.position("; ".join(f"{c}: H" for c in seats), strict=False))
        for seats in game.rules.setup.seats
    ]


def _chases(game: Game, distance: int) -> list[tuple[str, Position]]:
    """Every way for a lone peg to stand that far behind a lone opponent that is on no Start or marked space.

    Those with no marked space between the two are taken alone, if there are any.
    """
    rules, board = game.rules, game.rules.board
    marked = facts.places("marked", rules)
    chaser, chased, *rest = rules.seatings()[0]
    # The other pegs of a last peg share the last slot, or fill the deepest ones, whichever the rules allow.
    finished = (board.last,) * (board.pegs - 1), tuple(board.finish_places[::-1][: board.pegs - 1])
    others = [("with the other pegs in Home", ()), *(("with a last peg", places) for places in finished)]
    targets = set(range(distance, board.last_track + 1)) - marked - facts.places("any-start", rules)
    plain = {end for end in targets if marked.isdisjoint(range(end - distance + 1, end))}
    found: dict[tuple[str, int], Position] = {}
    for end in sorted(plain or targets):
        there = board.view(chased, chaser, end)
        for setting, places in others:
            pegs = {
                chaser: (end - distance, *places),
                chased: (there, *places),
                **dict.fromkeys(rest, (HOME,)),
            }
            text = "; ".join(
                f"{colour}: {' '.join(map(board.place_name, own))}" for colour, own in pegs.items()
            )
            try:
                position = game.position(text)
            except InputError:  # the rules allow no such position
                continue
            if there != HOME and position.turn == chaser and not position.winners:
                found.setdefault((setting, end), position)
    return [(setting, position) for (setting, _), position in found.items()]


def _lengths(game: Game, term: ClaimTerm) -> Iterator[Measurement]:
    """People do not play at random, so the other styles of `simulate` are allowed for."""
    rules, player = game.rules, prepare(game.rules, False)
    budget = _SAMPLED_ROLLS // (_COST_OF_SEVERAL_MOVES if rules.numbers else 1)
    for players in (count for count in rules.setup.players if term.arguments in ((), (str(count),))):
        for style in STYLES:
            fixture, lengths, rolls = seat(game, players=players, style=style), list[float](), 0
            while len(lengths) < _FEWEST_GAMES or (style == "random" and rolls < budget):
                counts = fixture.played_by(player, range(len(lengths), len(lengths) + 1)).counts
                if counts["unfinished", 0]:  # then a game has no average length
                    yield Measurement(f"with {players} players", float("inf"), _ANYTHING, _ANYTHING, True)
                    return
                rolls += counts["rolls", 0]
                length = counts["rolls" if term.part.measures == "pops" else "turns", 0]
                lengths.append(length / players if term.part.measures == "turns-each" else length)
            mean, error = fmean(lengths), stdev(lengths) / len(lengths) ** 0.5
            near, far = ((mean - errors * error, mean + errors * error) for errors in (_NEAR, _FAR))
            found = Measurement(f"with {players} players who move at random", mean, near, far, sampled=True)
            yield replace(found, allowance=style != "random")
