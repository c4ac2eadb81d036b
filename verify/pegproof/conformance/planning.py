"""What a run tries: the sweeps, the solver's cases, and games that lead to those and that try the counters.

A worker makes them part by part, while the engine is tried on the parts before.
"""

from __future__ import annotations

import random
import weakref
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from typing import Any, Literal, TypeAlias, get_args

from pegproof import workers
from pegproof.conformance.cases import Case, Sweeps
from pegproof.conformance.counting import CounterTrial, counter_trials
from pegproof.conformance.landings import Landings
from pegproof.conformance.positions import Colours
from pegproof.conformance.protocol import OutOfTime
from pegproof.conformance.routes import Approach, Routes
from pegproof.engine.game import Game
from pegproof.model.position import Position

# How many positions may be searched from, for games to the targets.
SEARCH = 1_200
SweepName: TypeAlias = Literal["turns", "lone pegs", "meetings", "endings", "crowds"]
SWEEPS: tuple[SweepName, ...] = get_args(SweepName)
_Part: TypeAlias = tuple[str, object]

# A test suite often puts several engines to one game. This has the parts of the last plan for each.
_MADE = weakref.WeakKeyDictionary[Game, dict[object, dict[str, Any]]]()


@dataclass(frozen=True)
class Edges:
    """In those `solved`, the first colour rolls. Those `turned` have every colour do so.

    `targets` are to be reached by play. Those with counters come first, since `set` cannot give them.
    """

    solved: tuple[Case, ...]
    turned: tuple[Case, ...]
    targets: tuple[Case, ...]


class TrialPlan:
    """Asking for a part waits until it is made."""

    def __init__(self, made: dict[str, Any], coming: Iterator[tuple[int, _Part | workers.Stopped]]) -> None:
        self._made, self._coming = made, coming
        if "counter trials" not in made:  # the last part
            self._hear()

    def reach(self) -> Landings:
        reach: Landings = self._part("reach")
        return reach

    def sweep(self, name: SweepName) -> tuple[Case, ...]:
        return tuple(self._part(name))

    def edges(self) -> Edges:
        edges: Edges = self._part("edges")
        return edges

    def approaches(self) -> dict[tuple[Position, Position], Approach]:
        """Games to the first few targets, by opening and target."""
        return dict(self._part("approaches"))

    def counter_trials(self) -> list[CounterTrial]:
        return list(self._part("counter trials"))

    def _part(self, name: str) -> Any:
        while name not in self._made:
            self._hear()
        return self._made[name]

    def _hear(self) -> None:
        if isinstance(part := next(self._coming)[1], workers.Stopped):
            raise OutOfTime(f"the positions to try were not all made: {part.reason}")
        self._made.setdefault(*part)


@contextmanager
def planning(
    game: Game,
    players: int | None,
    seatings: Sequence[Colours],
    seed: int,
    control: workers.Control,
    openings: Mapping[Colours, Position] | None = None,
) -> Iterator[TrialPlan]:
    """Games are sought only from `openings`."""
    key = (players, tuple(seatings), seed)
    made = _MADE.get(game, {}).get(key, {})
    _MADE[game] = {key: made}
    task = partial(_parts, game, players, seatings, seed, dict(openings or {}), SWEEPS[-1] in made)
    with closing(workers.run([task], control)) as coming:
        yield TrialPlan(made, coming)


def _parts(
    game: Game,
    players: int | None,
    seatings: Sequence[Colours],
    seed: int,
    openings: Mapping[Colours, Position],
    has_sweeps: bool,
) -> Iterator[_Part]:
    """The first comes at once, so that the caller can start the worker without waiting for it."""
    yield "begun", None
    if not has_sweeps:
        sweeps = Sweeps(game, seatings, seed, workers.Control())
        yield "reach", sweeps.reach
        crowds = chain(sweeps.crowds(), sweeps.huddles())
        made = (sweeps.turns(), sweeps.lone_pegs(), sweeps.meetings(), sweeps.endings(), crowds)
        yield from ((name, tuple(dict.fromkeys(cases))) for name, cases in zip(SWEEPS, made, strict=True))
    routes = Routes(game, seatings)
    yield "edges", (edges := _edges(game, players, routes, random.Random(seed)))
    approaches = {}
    for target, _ in edges.targets:
        if routes.searched <= SEARCH and (start := openings.get(target.colours)):
            approaches[start, target] = routes.approach(start, target)
    yield "approaches", approaches
    fullest = openings.get(seatings[-1])
    yield "counter trials", counter_trials(game, fullest, seed) if fullest else []


def _edges(game: Game, players: int | None, routes: Routes, chance: random.Random) -> Edges:
    from pegproof.solver.boundaries import boundary_positions

    found = boundary_positions(game.rules, players)
    solved = tuple(dict.fromkeys(Case(boundary.position, boundary.roll) for boundary in found))
    turned = tuple(dict.fromkeys(case for edge in solved for case in _for_each_colour(edge, routes, chance)))
    targets = (
        *(edge for edge in solved if edge.position.counters),
        *(_for_any_colour(edge, routes, chance) for edge in chance.sample(solved, len(solved))),
    )
    return Edges(solved, turned, targets)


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
