"""The markup that comes in pairs, which a correction must keep whole."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

# A fixed pair, such as an autolink, means something only round the very words that it has.
Role = Literal["emphasis", "link", "code", "fixed", "block"]


class MarkupPair(NamedTuple):
    """It opens at `start:inner_start` of the source, and closes at `inner_end:end`."""

    start: int
    inner_start: int
    inner_end: int
    end: int
    role: Role


@dataclass
class Markup:
    """`wider_starts` and `wider_ends` take a word's edge out over the pair that lies within its sentence.

    `pinned` are the stretches of the source that are a link's words, or in Word a field's. Of those,
    Word writes the `generated` ones afresh, so that no change to them would hold.
    """

    pairs: list[MarkupPair] = field(default_factory=list)
    pinned: list[tuple[int, int]] = field(default_factory=list)
    generated: list[tuple[int, int]] = field(default_factory=list)
    wider_starts: dict[int, int] = field(default_factory=dict)
    wider_ends: dict[int, int] = field(default_factory=dict)
