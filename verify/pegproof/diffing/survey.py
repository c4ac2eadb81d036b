"""The questions that settle a comparison, asked in rounds so that workers can share them."""

from __future__ import annotations

import pickle
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import product
from typing import TYPE_CHECKING, TypeAlias

from pegproof import workers
from pegproof.diffing.results import SIDES, Difference, Side, Undecided
from pegproof.engine.game import Game
from pegproof.workers import Control, Progress, Stopped

if TYPE_CHECKING:
    from pegproof.diffing.inquiry import Inquiry


@dataclass(frozen=True)
class _Proved:
    """That `side` has no outcome of its own; or, for None, that no other rule makes a difference."""

    side: Side | None


_News: TypeAlias = Iterator[Difference | Undecided | _Proved | Progress]
_Question: TypeAlias = partial[_News]


class Survey:
    """A round depends only on the answers to those before it, and so not on the number of workers.

    `open` has what is not proved yet: of each side, and under None of the rules that were not named.
    """

    def __init__(self, first: Game, second: Game, players: int | None, seed: int) -> None:
        self._case = pickle.dumps((first, second, players, seed))
        self._found: list[tuple[int, Difference]] = []
        self.open: dict[Side | None, Undecided] = {side: Undecided(side, "") for side in (*SIDES, None)}
        self.stopped = ""

    @property
    def differences(self) -> tuple[Difference, ...]:
        """The plainest examples that between them show each rule's part on each side."""
        kept: list[Difference] = []
        in_order = (difference for _, difference in sorted(self._found, key=lambda found: found[0]))
        for difference in sorted(in_order, key=lambda d: (len(d.causes), len(d.trace.rolls), -len(d.sides))):
            if not _shown([difference]) <= _shown(kept):
                kept.append(difference)
        return tuple(sorted(kept, key=lambda difference: len(difference.trace.rolls)))

    def run(self, control: Control) -> None:
        for index, news in workers.run_in_rounds(self._rounds(), control):
            if isinstance(news, Difference):
                self._found.append((index, news))
            elif isinstance(news, _Proved):
                del self.open[news.side]
            elif isinstance(news, Stopped):
                self.stopped = news.reason
            else:
                self.open[news.side] = news

    def alike(self, control: Control) -> bool:
        """Whether it is proved that every roll goes alike, from positions that both can reach."""
        heard = [news for _, news in workers.run([partial(_alike, self._case)], control)]
        self.stopped = next((news.reason for news in heard if isinstance(news, Stopped)), "")
        return True in heard

    def _rounds(self) -> Iterator[list[_Question]]:
        yield [partial(_nearest, self._case), partial(_get_ready, self._case)]
        # A proof can take minutes, so what is quick is found out for both sides first.
        if not self.stopped and (sides := self._open_sides()):
            yield [partial(_glance, self._case, side) for side in sides]
        asked = set()
        while not self.stopped and (new := [q for q in self._questions() if (q.func, q.args) not in asked]):
            asked |= {(task.func, task.args) for task in new}
            yield new

    def _open_sides(self) -> list[Side]:
        shown = {side for _, difference in self._found for side in difference.sides}
        return [side for side in SIDES if side in self.open and side not in shown]

    def _questions(self) -> Iterator[_Question]:
        shown = _shown(difference for _, difference in self._found)
        sides, rules = {side for side, _ in shown}, tuple(sorted({rule for _, rule in shown}))
        if self._found and None in self.open:
            yield partial(_beyond, self._case, rules)
        yield from (partial(_only, self._case, side) for side in self._open_sides())
        for side, rule in product(SIDES, rules):
            if side in sides and (side, rule) not in shown:
                yield partial(_by, self._case, rule, side)


def _shown(differences: Iterable[Difference]) -> set[tuple[Side, str]]:
    return {
        (side, cause.id)
        for difference in differences
        for side in difference.sides
        for cause in difference.causes
    }


@lru_cache(maxsize=1)
def _inquiry(case: bytes) -> Inquiry:
    """A worker keeps its formulas and proofs from one question to the next. Only workers load the solver."""
    from pegproof.diffing.inquiry import Inquiry, Theories

    first, second, players, seed = pickle.loads(case)
    return Inquiry(first, second, Theories(players), seed)


def _alike(case: bytes) -> Iterator[bool]:
    yield _inquiry(case).alike()


def _nearest(case: bytes) -> _News:
    yield Progress("playing the first rolls")
    yield from _inquiry(case).lockstep.nearest()


def _get_ready(case: bytes) -> _News:
    _inquiry(case)
    yield from ()


def _glance(case: bytes, side: Side) -> _News:
    yield Progress("comparing the rules, and playing a few games")
    if found := _inquiry(case).glance(side):
        yield found


def _only(case: bytes, side: Side) -> _News:
    inquiry = _inquiry(case)
    yield Progress(f"looking for what only {inquiry.lockstep.games[SIDES.index(side)].name} allows")
    yield inquiry.only(side) or _Proved(side)


def _beyond(case: bytes, rules: tuple[str, ...]) -> _News:
    yield Progress("looking for other rules that make a difference")
    yield _inquiry(case).beyond(rules) or _Proved(None)


def _by(case: bytes, rule: str, side: Side) -> _News:
    yield Progress(f"looking at what else {rule} does")
    if isinstance(answer := _inquiry(case).by(rule, side), Difference):
        yield answer
