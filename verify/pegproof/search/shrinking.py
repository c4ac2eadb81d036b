"""Delta debugging: making an example smaller while it still shows what it was found for.

Goes in: an example, and ways to make it smaller. Comes out: a small example, though not always the
smallest. For example, `minimal_subset((1, 2, 3), lambda kept: 2 in kept)` is `(2,)`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeVar

_T = TypeVar("_T")


def shrink_in_one_pass(
    example: _T, edits: Iterable[Callable[[_T], _T | None]], shows: Callable[[_T], bool]
) -> _T:
    """Tries each edit once, in order, on what the earlier ones left. One that cannot apply gives None."""
    for edit in edits:
        smaller = edit(example)
        if smaller is not None and shows(smaller):
            example = smaller
    return example


def minimal_subset(items: tuple[_T, ...], enough: Callable[[tuple[_T, ...]], bool]) -> tuple[_T, ...]:
    """Leaves out one item at a time, until none can be spared. At least one stays."""
    before = None
    while items != before:
        before = items
        for spare in before:
            fewer = tuple(item for item in items if item != spare)
            items = fewer if fewer and enough(fewer) else items
    return items


def leave_out_runs(length: Callable[[], int], left_out: Callable[[int, int], bool]) -> None:
    """Tries to cut ever shorter runs out of a sequence that the caller holds, whose `length` may fall.

    `left_out(at, count)` makes the cut if the rest still shows the fault, and says whether it did.
    """
    count = length()
    while count:
        at = 0
        while at + count <= length():
            at += 0 if left_out(at, count) else max(1, count // 2)
        count = count - 1 if count <= 4 else count // 2
