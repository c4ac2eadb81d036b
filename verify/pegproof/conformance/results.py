"""What `conform` found."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pegproof.model.chance import Draw
from pegproof.model.position import Outcome, Position, Trace
from pegproof.model.rules import RuleSet

Kind: TypeAlias = Literal[
    "opening", "no-outcome", "wrong-place", "forbidden-move", "unknown-move", "missing-move", "needless-pass",
    "missing-effect", "extra-effect", "plays-on", "ends-early", "extra-pop", "missing-pop", "wrong-player",
    "wrong-winner", "missing-number", "unfinished-roll", "takes-illegal-move", "takes-wrong-count",
    "takes-second-roll", "takes-unrolled", "takes-out-of-turn", "takes-after-end", "refuses-legal",
    "refusal-changes", "other-move",
]  # fmt: skip


@dataclass(frozen=True)
class Symptom:
    """One way in which the engine's outcomes are wrong, and the ids of the rules that it goes against."""

    kind: Kind
    rules: tuple[str, ...] = ()


@dataclass(frozen=True)
class Request:
    """What a player asks of the engine: to make this `roll`, or to move their peg from `frm` to `to`."""

    colour: str
    roll: Draw | None = None
    frm: int | None = None
    to: int | None = None


@dataclass(frozen=True)
class Fault:
    """The smallest example found of a fault that showed `times` times.

    `trace` is a legal game that ends in `position`. Without one, the position may be one that no game
    reaches, and the engine is not blamed. `shows` is "in-play" if the engine is right when it is set to the
    position, so has hidden state; "when-set" if it is right when it plays there; and "once" if it did not
    do the same again. `variants` are the built-in rules whose presence or absence explains it.
    For a wrong opening, `position` is the right one and `roll` is None; `cause` says why no game can
    begin there, if none can. `doubt` says why a mismatch with no `trace` is not blamed on the engine.

    A fault in a record has, in place of a `trace`, the `lines` of the position and of its outcome. One that
    shows when a player asks for something has those `requests`, and no `roll`.
    """

    symptoms: tuple[Symptom, ...]
    position: Position
    roll: Draw | None
    expected: tuple[Outcome, ...]
    missing: tuple[Position, ...]
    extra: tuple[Position, ...]
    trace: Trace | None
    times: int
    shows: Literal["always", "in-play", "when-set", "once"] = "always"
    variants: tuple[str, ...] = ()
    cause: str = ""
    doubt: Literal["no-game", "counters"] | None = None
    lines: tuple[int, ...] = ()
    requests: tuple[Request, ...] = ()


@dataclass(frozen=True)
class Effort:
    """`positions` counts the rolls compared straight after a `set`, and `rolls` all the others.

    `unjudged_rolls` are those of a record whose counters are not known, as after a fault.
    `forbidden_requests` are those that the engine should have refused.
    """

    positions: int
    refused_positions: int
    games: int
    rolls: int
    seatings: tuple[tuple[str, ...], ...]
    refused_seatings: tuple[tuple[str, ...], ...]
    exercised: tuple[str, ...]
    not_exercised: tuple[str, ...]
    unjudged_rolls: int = 0
    forbidden_requests: int = 0


@dataclass(frozen=True)
class Learnt:
    """The variant that an engine plays: the `text` of its `file`, and what it changes, in words."""

    file: str
    text: str
    changes: tuple[str, ...]


@dataclass(frozen=True)
class Conformance:
    """`doubts` are mismatches in positions to which no game was found. `stopped` says why a run ended early.

    `plays` names another rule set against which a whole second run found no mismatch. `looks_like` has
    the changes to the rules that would explain some of the mismatches. `record` is the file of games, if
    one was checked. With `learnt`, `rules` include that variant.
    """

    rules: RuleSet
    faults: tuple[Fault, ...]
    doubts: tuple[Fault, ...]
    effort: Effort
    seed: int
    plays: str | None = None
    stopped: str | None = None
    record: str | None = None
    looks_like: tuple[str, ...] = ()
    learnt: Learnt | None = None

    @property
    def verdict(self) -> Literal["agrees", "differs", "undecided"]:
        """`agrees` is the result of testing, and no proof."""
        if self.faults:
            return "differs"
        unsure = self.doubts or self.stopped or self.effort.unjudged_rolls
        return "undecided" if unsure or not self.effort.exercised else "agrees"
