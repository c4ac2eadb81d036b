"""Maximal end components: sets of nodes that play need never leave, and within which it can go anywhere.

Goes in: a graph, and the outcomes that may be chosen. Comes out: each node's component, or NONE. For
example, two pegs that may each decline every move make one, since every roll has an outcome inside it.
"""

from __future__ import annotations

import numpy as np

from pegproof.engine.bulk.batch import Integers, Truths
from pegproof.probability.graph import ENDS, ChanceGraph

NONE = -1


def end_components(graph: ChanceGraph, allowed: Truths, *, by_choice: bool) -> Integers:
    """Without `by_choice`, outcomes come at random, so all those of a roll must stay inside."""
    components = np.zeros(graph.size, np.int64)
    components[:ENDS] = NONE
    while True:
        inside = _drop_leavers(graph, components, allowed, by_choice)
        if not inside.any():
            return components
        finer = np.where(components == NONE, NONE, _strongly_connected(graph, inside))
        if len(np.unique(finer)) == len(np.unique(components)):
            return finer
        components = finer


def _drop_leavers(graph: ChanceGraph, components: Integers, allowed: Truths, by_choice: bool) -> Truths:
    """Take out each node that some roll forces to leave its component. Returns the outcomes that stay."""
    join = np.logical_or if by_choice else np.logical_and
    while True:
        own = components[graph.sources]
        inside: Truths = allowed & (own != NONE) & (own == components[graph.targets])
        stays = join.reduceat(inside, graph.firsts).reshape(graph.counts.shape) | (graph.weights == 0)
        leaves = ~stays.all(axis=1) & (components[ENDS:] != NONE)
        if not leaves.any():
            return inside
        components[ENDS:][leaves] = NONE


def _strongly_connected(graph: ChanceGraph, edges: Truths) -> Integers:
    import rustworkx  # most graphs have no end component

    directed = rustworkx.PyDiGraph[None, None]()
    directed.extend_from_edge_list(
        list(zip(graph.sources[edges].tolist(), graph.targets[edges].tolist(), strict=True))
    )
    labels = np.zeros(graph.size, np.int64)
    for label, members in enumerate(rustworkx.strongly_connected_components(directed)):
        labels[members] = label
    return labels
