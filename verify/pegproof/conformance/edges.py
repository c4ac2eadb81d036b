"""The solver's cases, and games that lead to them. A worker finds both, while the sweeps are tried."""

from __future__ import annotations

import random
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice

from pegproof import workers
from pegproof.conformance.cases import Case
from pegproof.conformance.positions import Colours
from pegproof.conformance.protocol import OutOfTime
from pegproof.conformance.routes import Approach, Routes
from pegproof.engine.game import Game
from pegproof.model.position import Position

# How many positions may be searched from, for games to the targets.
SEARCH = 1_200


@dataclass(frozen=True)
class Edges:
    """In those `solved`, the first colour rolls. Those `turned` have every colour do so.

    `targets` are to be reached by play. Those with counters come first, since `set` cannot give them.
    """

    solved: tuple[Case, ...]
    turned: tuple[Case, ...]
    targets: tuple[Case, ...]
    approaches: Mapping[tuple[Position, Position], Approach]  # by opening and target, for the first few


# A test suite often puts several engines to one game.
_FOUND = weakref.WeakKeyDictionary[Game, dict[object, Edges]]()


@contextmanager
def finding_edges(
    game: Game,
    players: int | None,
    seatings: Sequence[Colours],
    seed: int,
    control: workers.Control,
    openings: Mapping[Colours, Position] | None = None,
) -> Iterator[Callable[[], Edges]]:
    """Starts the work, and gives a function that waits for it. Games are sought only from `openings`."""
    known, key = _FOUND.setdefault(game, {}), (players, tuple(seatings), seed)
    if key in known:
        yield lambda: known[key]
        return
    task = partial(_find, game, players, seatings, seed, dict(openings or {}))
    with closing(workers.run([task], control)) as heard:

        def hear() -> Edges | None:
            if isinstance(result := next(heard)[1], workers.Stopped):
                raise OutOfTime(f"the solver did not finish making positions: {result.reason}")
            return result

        @cache
        def wait() -> Edges:
            edges = hear()
            assert edges
            heard.close()
            return known.setdefault(key, edges)

        hear()
        yield wait


def _find(
    game: Game,
    players: int | None,
    seatings: Sequence[Colours],
    seed: int,
    openings: Mapping[Colours, Position],
) -> Iterator[Edges | None]:
    """None comes first, so that the caller can get on with other work."""
    yield None
    from pegproof.solver.boundaries import boundary_positions

    routes, chance = Routes(game, seatings), random.Random(seed)
    found = boundary_positions(game.rules, players)
    solved = tuple(dict.fromkeys(Case(boundary.position, boundary.roll) for boundary in found))
    turned = tuple(dict.fromkeys(case for edge in solved for case in _for_each_colour(edge, routes, chance)))
    targets = (
        *(edge for edge in solved if edge.position.counters),
        *(_for_any_colour(edge, routes, chance) for edge in chance.sample(solved, len(solved))),
    )
    approaches = {}
    for target, _ in targets:
        if routes.searched <= SEARCH and (start := openings.get(target.colours)):
            approaches[start, target] = routes.approach(start, target)
    yield Edges(solved, turned, targets, approaches)


def _for_each_colour(edge: Case, routes: Routes, chance: random.Random) -> Iterator[Case]:
    """With its own roll, and with each of the other rolls for some colour."""
    options = (routes.turned(edge.position, roller, chance) for roller in routes.board.colours)
    turned = [position for positions in options for position in islice(positions, 1)]
    yield from (Case(position, edge.roll) for position in turned)
    yield from (Case(chance.choice(turned), roll) for roll in routes.board.rolls if turned)


def _for_any_colour(edge: Case, routes: Routes, chance: random.Random) -> Case:
    rollers = chance.sample(routes.board.colours, len(routes.board.colours))
    turned = (position for roller in rollers for position in routes.turned(edge.position, roller))
    return Case(next(turned, edge.position), edge.roll)
