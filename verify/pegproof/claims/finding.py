"""What deciding an assertion comes to."""

from __future__ import annotations

from dataclasses import dataclass

from pegproof.claims.reading import Basis
from pegproof.model.position import Trace

NEITHER = "there is neither a proof nor a game that settles it"
NEVER_HAPPENS = "what it describes never happens"
VACUOUS = "what it is about never happens here"
PARTLY_VACUOUS = "one of the things that it names never happens here"
UNSAID = "the rules do not say"
ROUGH = "these rules allow something of the kind, but its details cannot be checked"


@dataclass(frozen=True)
class Finding:
    """`holds` is None if it was not decided, and `why` then says why.

    `possible` is set when these rules have what the claim needs, though that does not confirm it.
    A claim that `applies` only to another kind of game is not so much undecided as not asked.
    """

    holds: bool | None
    basis: Basis = ""
    trace: Trace | None = None
    why: str = ""
    possible: bool = False
    applies: bool = True
