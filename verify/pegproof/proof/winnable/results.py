"""Whether every game can still be won, as plain data."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from pegproof.model.position import Position, Trace


@dataclass(frozen=True)
class Winnable:
    """`proved` has the id of the `rank`, or else how many `positions` were visited, with the deck as dealt.
    It `ends` if the game can always be played to its end as well. It is `restated` if it speaks of a game in
    which any card is free to come next.

    `violated` has the `trace` of a game into a trap, what is `stuck` there, and the ids of the `culprits`.
    `tested` found a win from each of so many `positions`. An undecided one may have a `position` in doubt.
    """

    verdict: Literal["proved", "violated", "tested", "unknown", "waived"]
    reason: str = ""
    rank: str = ""
    ends: bool = False
    trace: Trace | None = None
    stuck: tuple[str, ...] = ()
    culprits: tuple[str, ...] = ()
    positions: int = 0
    position: Position | None = None
    restated: bool = False

    @property
    def undecided(self) -> bool:
        return self.verdict in ("tested", "unknown")
