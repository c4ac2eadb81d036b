"""From a question to its exact answer, or else to a sampled one."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from pegproof import limits
from pegproof.probability import sampling
from pegproof.probability.graph import START, explore
from pegproof.probability.iteration import PRECISION, Iteration
from pegproof.probability.process import Process
from pegproof.probability.question import OddsQuestion
from pegproof.probability.results import Bounds, Prospect, Sample, Solution
from pegproof.workers import Progress

_COST_OF_SEVERAL_MOVES = 4  # of an outcome, where a roll can be more than one move
_SLOW = "the bounds close in too slowly"


def answers(
    question: OddsQuestion,
    *,
    most: int = limits.ODDS_POSITIONS,
    seed: int = 0,
    games: int | None = None,
    outcomes: int = sampling.OUTCOMES,
    use_numba: bool = False,
) -> Iterator[Solution | str | Sample | Progress]:
    """A solution; or why there is none, and then a sample, unless no `outcomes` are to be spent on one."""
    process = Process(question, use_numba=use_numba)
    yield (found := (yield from _solved(question, process, most)))
    if isinstance(found, str) and outcomes:
        outcomes //= _COST_OF_SEVERAL_MOVES if question.rules.numbers else 1
        yield (yield from sampling.sample(process, seed, games, outcomes))


def answer(question: OddsQuestion, most: int, outcomes: int, seed: int = 0) -> Solution | Sample | None:
    """The same, for a caller that is itself in a worker."""
    *_, last = answers(question, most=most, outcomes=outcomes, seed=seed)
    return last if isinstance(last, Solution | Sample) else None


def _solved(question: OddsQuestion, process: Process, most: int) -> Generator[Progress, None, Solution | str]:
    graph = yield from explore(process, most)
    if graph is None:
        return f"there are too many positions; the limit is {most:,}"
    yield Progress(f"solving {graph.size - START:,} positions")

    def solve(by_choice: bool) -> tuple[Iteration, Bounds | None]:
        iteration = Iteration(graph, by_choice=by_choice)
        if not iteration.converge():
            return iteration, None
        fraction = iteration.fraction()
        return iteration, Bounds(*iteration.bounds(START), fraction)

    with ThreadPoolExecutor() as threads:  # numpy lets them run side by side
        (best, best_bounds), (random, random_bounds) = threads.map(solve, (True, False))
    if best_bounds is None or random_bounds is None:
        return _SLOW
    prospects = tuple(_prospects(question, process, best, random))
    return Solution(best_bounds, random_bounds, prospects, graph.size - START)


def _prospects(
    question: OddsQuestion, process: Process, best: Iteration, random: Iteration
) -> Iterator[Prospect]:
    rolls = question.rules.board.rolls
    counts, after = process.following(np.repeat(process.start, len(rolls), axis=0), np.arange(len(rolls)))
    chances = [[Bounds(*it.bounds(node)).value for node in it.first_outcomes] for it in (best, random)]
    sign = 1 if process.maximizing(process.start)[0] else -1
    for roll, end, count in zip(rolls, counts.cumsum(), counts, strict=True):
        worth = {index: sign * chances[0][index] for index in range(end - count, end)}
        as_good = [index for index in worth if worth[index] >= max(worth.values()) - PRECISION / 2]
        chosen = max(as_good, key=lambda index: sign * best.soonness[index])
        for index in sorted(worth, key=lambda index: (index != chosen, -worth[index])):
            yield Prospect(roll, process.position(after[index]), chances[0][index], chances[1][index])
