"""The chance of an event under random play, from games played side by side."""

from __future__ import annotations

import hashlib
from collections.abc import Generator

import numpy as np

from pegproof.probability.process import GOES_ON, HAPPENED, Process
from pegproof.probability.results import Sample
from pegproof.workers import Progress

OUTCOMES = 200_000  # Python looks at this many in a few seconds
_TRIAL_GAMES, _FEWEST_GAMES, _GAMES_AT_ONCE = 10, 50, 20_000


def sample(
    process: Process, seed: int, games: int | None = None, outcomes: int = OUTCOMES
) -> Generator[Progress, None, Sample]:
    """Without `games`, as many as have about that many `outcomes`, going by a few that are not counted."""
    chance = np.random.default_rng(int.from_bytes(hashlib.sha256(str(seed).encode()).digest()))
    if games is None:
        games = max(_FEWEST_GAMES, outcomes * _TRIAL_GAMES // _play(process, chance, _TRIAL_GAMES)[2])
    happened = unfinished = 0
    for played in range(0, games, _GAMES_AT_ONCE):
        yield Progress(f"too many positions; sampling {played:,} of {games:,} games")
        hits, left, _ = _play(process, chance, min(_GAMES_AT_ONCE, games - played))
        happened, unfinished = happened + hits, unfinished + left
    return Sample(games, happened, unfinished)


def _play(process: Process, chance: np.random.Generator, games: int) -> tuple[int, int, int]:
    """In how many the event happened, how many were still going at the limit, and the outcomes looked at."""
    happened = outcomes = 0
    for offered, judged in process.random_games(games, chance):
        happened, outcomes = happened + int((judged == HAPPENED).sum()), outcomes + len(offered)
    return happened, int((judged == GOES_ON).sum()), outcomes
