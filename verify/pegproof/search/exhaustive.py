"""Breadth-first search, which every search for a shortest game or for a whole graph uses.

Goes in: the starts, and a function from a node to its successors, each with its roll. Comes out: every
node that can be reached, nearest first. For example, where a 1 or a 2 takes n to n + roll, a search from 0
yields 0, 1, 2, 3, and `path_to(3, came_from)` is then `(0, [(1, 1), (2, 3)])`.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeAlias, TypeVar

from pegproof.model.chance import Draw

Node = TypeVar("Node", bound=Hashable)
Successors: TypeAlias = Callable[[Node], Iterable[tuple[Draw, Node]]]
# For each node found, the roll and the node that first led to it; None for a start.
CameFrom: TypeAlias = dict[Node, tuple[Draw, Node] | None]


def breadth_first(
    starts: Iterable[Node], successors: Successors[Node], came_from: CameFrom[Node] | None = None
) -> Iterator[Node]:
    """Yields a node as soon as it is found, so a caller that stops early pays for no more.

    It adds what it finds to `came_from`, and never enters a node that is there already.
    """
    came_from = {} if came_from is None else came_from
    waiting = deque(dict.fromkeys(starts))
    came_from.update(dict.fromkeys(waiting))
    yield from waiting
    while waiting:
        node = waiting.popleft()
        for roll, after in successors(node):
            if after not in came_from:
                came_from[after] = roll, node
                waiting.append(after)
                yield after


def path_to(node: Node, came_from: CameFrom[Node]) -> tuple[Node, list[tuple[Draw, Node]]]:
    """Where a search began, and its rolls from there to `node`."""
    rolls = []
    while link := came_from[node]:
        rolls.append((link[0], node))
        node = link[1]
    return node, rolls[::-1]
