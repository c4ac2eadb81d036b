"""A cache of judgements. What it lacks is judged in child processes, under a time limit."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pegproof import workers
from pegproof.claims.catalogue import ClaimCatalogue, load_catalogue
from pegproof.claims.reading import WRONG, Judgement, Reading
from pegproof.engine.game import Game
from pegproof.model.rules import RuleSet

if TYPE_CHECKING:
    from pegproof.claims.judge import Judge

_CLAIMS_A_WORKER = 10
_CLAIMS_A_VARIANT = 5  # how many take as long as loading a variant and judging under it
_prepared: dict[tuple[RuleSet, int], Judge] = {}  # in a worker


class Memory:
    """Judgements already made. Pass one to several checks, and an edited sheet costs only its new claims."""

    def __init__(self) -> None:
        self._known: dict[RuleSet, dict[tuple[Reading, bool], Judgement]] = {}
        self.true_rules: dict[RuleSet, RuleSet] = {}  # each without the inherited notes that fail under it

    def judge(
        self,
        games: Sequence[Game],
        readings: Iterable[Reading],
        control: workers.Control,
        seed: int,
        *,
        explain: bool,
        meanwhile: Callable[[], object] | None = None,
    ) -> list[dict[Reading, Judgement]]:
        """For each game, the judgement of each reading. Those that time ran out on are undecided."""
        wanted = list(dict.fromkeys(readings))
        tables = [self._known.setdefault(game.rules, {}) for game in games]
        missing = [[reading for reading in wanted if (reading, explain) not in table] for table in tables]
        # Each worker proves the rule set's lemmas for itself, so a few claims are not worth sharing out.
        shares = [
            (index, share)
            for index, left in enumerate(missing)
            for count in [min(max(1, control.cores // len(games)), math.ceil(len(left) / _CLAIMS_A_WORKER))]
            for share in _dealt(left, count)
        ]
        catalogue = load_catalogue()

        def tasks() -> Iterator[workers.Task[Judgement]]:
            yield from (partial(_judge_all, games[i], share, catalogue, seed, explain) for i, share in shares)
            if meanwhile and shares:
                meanwhile()

        stopped = {}
        for task, result in workers.run(tasks(), control):
            if isinstance(result, workers.Stopped):
                stopped[shares[task][0]] = f"It could not be decided: {result.reason}."
            elif isinstance(result, Judgement):
                for explained in {explain, explain or result.verdict not in WRONG}:
                    tables[shares[task][0]][result.reading, explained] = result
        return [
            {
                reading: table.get((reading, explain))
                or Judgement(reading, "not-checked", stopped[index], games[index].name, undecided=True)
                for reading in wanted
            }
            for index, table in enumerate(tables)
        ]


def _dealt(readings: Sequence[Reading], count: int) -> list[list[Reading]]:
    """Even shares. Readings about the same variant or rule stay together, since they share much work."""
    kinds: dict[object, list[Reading]] = {}
    for reading in readings:
        claim = reading.statement.claim
        kinds.setdefault(claim.see[:1] or claim.about[:1] or reading, []).append(reading)
    shares: list[list[Reading]] = [[] for _ in range(count)]
    loads = [0] * count
    for kind in sorted(kinds.values(), key=_work, reverse=True):
        lightest = loads.index(min(loads))
        shares[lightest] += kind
        loads[lightest] += _work(kind)
    return list(filter(None, shares))


def _work(readings: Sequence[Reading]) -> int:
    """A guess, in claims about play. One about the set-up is only looked up."""
    claims = [reading.statement.claim for reading in readings]
    variants = {claim.see[0] for claim in claims if claim.see}
    return sum(not claim.setup for claim in claims) + _CLAIMS_A_VARIANT * len(variants)


def prepare_workers(game: Game, seed: int, jobs: int | None) -> None:
    """For a command that is about to read a sheet: its workers get ready meanwhile, if a core is free."""
    if workers.Control(jobs=jobs).cores > 1:
        workers.start_early("pegproof.claims.judge")
        workers.prepare(partial(_prepare, game, load_catalogue(), seed))


def _prepare(game: Game, catalogue: ClaimCatalogue, seed: int) -> Iterator[object]:
    _prepared[game.rules, seed] = judge = _new_judge(game, catalogue, seed)
    return judge.prepare()


def _new_judge(game: Game, catalogue: ClaimCatalogue, seed: int) -> Judge:
    from pegproof.claims.judge import Judge  # only a worker needs the solver

    return Judge(game, catalogue, seed)


def _judge_all(
    game: Game, readings: Sequence[Reading], catalogue: ClaimCatalogue, seed: int, explain: bool
) -> Iterator[Judgement | workers.Progress]:
    """The task that a worker runs. Without `explain`, a wrong reading gets its verdict and no more."""
    judge = _prepared.pop((game.rules, seed), None) or _new_judge(game, catalogue, seed)
    for number, reading in enumerate(readings, 1):
        yield workers.Progress(f"{game.name}: claim {number} of {len(readings)}")
        judgement = judge.verdict(reading)
        yield judge.explained(judgement) if explain and judgement.verdict in WRONG else judgement
