"""What `earlier` compiles to: history variables, which invariants read and no rule does.

Each use of `earlier` is a counter that lasts for a roll, and is 1 once a move has made its condition true.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from pegproof.errors import Location
from pegproof.language.tree import Scalar
from pegproof.model.board import HOME
from pegproof.model.expressions import (
    PEG,
    PLAYER,
    TRUE,
    Apply,
    Attribute,
    Constant,
    Count,
    Expr,
    Fold,
    Loop,
    Variable,
    conjunction,
    disjunction,
    negation,
)
from pegproof.model.position import BEGAN, PENDING
from pegproof.model.rules import Counter, Invariant


@dataclass
class History:
    """That of one invariant. It records only moves that are `seen`, without the steps that are `unseen`."""

    invariant: str
    seen: Expr
    unseen: tuple[Scalar, ...]
    counters: list[Counter] = field(default_factory=list)

    def record(
        self, per: Literal["game", "player", "peg"], subject: Expr | None, condition: Expr, where: Location
    ) -> Expr:
        """Whether `condition`, which reads PEG or PLAYER, was true of `subject` in an earlier move."""
        name = f"(earlier {len(self.counters) + 1} of {self.invariant})"
        recorded = _is_set(name, {"player": PLAYER, "peg": PEG}.get(per))
        following = Apply(
            "if", (disjunction(recorded, conjunction(self.seen, condition)), Constant(1), Constant(0))
        )
        self.counters.append(Counter(name, per, 0, 1, 0, following, where, "roll", "move"))
        return _is_set(name, subject)


def history_lemmas(counters: list[Counter]) -> Iterator[Invariant]:
    """Guesses that tie the history to the board, without which induction may assume any history at all."""
    owner = Variable(0, "player")
    players = (Loop(owner, "players", TRUE),)
    pegs = (*players, Loop(PEG, owner, TRUE))
    rolling = Attribute(owner, "has_turn")
    began_in_home = Apply("==", (Count(BEGAN, PEG), Constant(HOME)))

    def lemma(name: str, says: str, loops: tuple[Loop, ...], holds: Expr) -> Invariant:
        holds = Fold("all", loops, holds) if loops else holds
        return Invariant(name, says, "position", holds, TRUE, counters[0].where, "lemma")

    for counter in counters:
        subject, loops = {"player": (owner, players), "peg": (PEG, pegs)}.get(counter.per, (None, ()))
        name, unset = counter.name, negation(_is_set(counter.name, subject))
        yield lemma(f"never {name}", f"{name} is never set.", loops, unset)
        if counter.per == "peg":
            says = f"{name} is set only for pegs of the roller that began the roll in Home."
            yield lemma(
                f"entered {name}", says, pegs, disjunction(unset, conjunction(rolling, began_in_home))
            )
    if counters:
        waiting = conjunction(Count(PENDING), rolling, Apply("==", (Attribute(PEG, "at"), Constant(HOME))))
        says = "In the middle of a roll, the roller's pegs in Home were there when it began."
        yield lemma("in Home all roll", says, pegs, disjunction(negation(waiting), began_in_home))


def _is_set(name: str, subject: Expr | None) -> Expr:
    return conjunction(Count(PENDING), Apply("==", (Count(name, subject), Constant(1))))
