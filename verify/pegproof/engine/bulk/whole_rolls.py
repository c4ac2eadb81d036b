"""The part of the play loop that picks among the outcomes of a whole roll, when that is several moves.

Like `loop.py`, this is never called as it stands. Every state that the roll can pass through becomes a node
in `m`, past the engine's frames: the state with its pegs in order, the node before it, the row that led from
there, its slot in the table of hashes in `t` that keeps each state to one node, and whether it kept the turn.
"""

from typing import TYPE_CHECKING

from pegproof.engine.layout import NO_RULE

if TYPE_CHECKING:
    from pegproof.engine.bulk.loop import (
        CHOICES,
        KEPT,
        PEGS,
        ROW,
        STATE,
        STRUCK,
        STYLES,
        TURN,
        UNIFORM,
        USED,
        VETO,
        WORD,
        below,
        complete,
        copy,
        keep,
        keep_best,
        offer,
    )

    # PEG_FIELDS fields belong to each peg, at the offsets that `t` has from PEG_FIELD on.
    PENDING = PEG_FIELDS = PEG_FIELD = NODES = MOST_NODES = HASHES = HASH_SLOTS = PATH = MOST_MOVES = 0
    # The ONCE_RULES rules from ONCE on in `t` give or take a roll. They count once, whatever the moves.
    ONCE_RULES = ONCE = USED_BEFORE = 0


def precedes(m: list[int], t: list[int], one: int, other: int) -> bool:
    for field in range(PEG_FIELDS):
        slot = t[PEG_FIELD + field]
        if m[one + slot] != m[other + slot]:
            return m[one + slot] < m[other + slot]
    return False


def put_in_order(m: list[int], t: list[int], node: int) -> None:
    for peg in range(1, TURN):
        at = node + peg
        while (at - node) % PEGS != 0 and precedes(m, t, at, at - 1):
            for field in range(PEG_FIELDS):
                slot = at + t[PEG_FIELD + field]
                m[slot], m[slot - 1] = m[slot - 1], m[slot]
            at -= 1


def is_new(m: list[int], t: list[int], node: int) -> bool:
    """Whether no earlier node has this state. If so it is entered in the table, and its slot noted."""
    mixed = 0
    for slot in range(STATE):
        mixed = (mixed * 31337 + m[node + slot]) & WORD
    entry = (mixed ^ mixed >> 15) % HASH_SLOTS
    while t[HASHES + entry] != 0:
        slot = 0
        while slot < STATE and m[t[HASHES + entry] + slot] == m[node + slot]:
            slot += 1
        if slot == STATE:
            return False
        entry = (entry + 1) % HASH_SLOTS
    t[HASHES + entry], m[node + STATE + 2] = node, entry
    return True


def explore(m: list[int], t: list[int], roll: int) -> int:
    """Put the nodes at which the roll ends among the choices, and count them. None is a roll too large."""
    width, count = STATE + 4, 0
    node, end, full = NODES, NODES + width, NODES + width * MOST_NODES
    copy(m, NODES, 0, STATE)
    while node < end < full:
        if node == NODES or (PENDING != 0 and m[node + PENDING] != 0):
            copy(m, 0, node, STATE)
            for row in range(ROW, offer(m, 0, roll), ROW):
                if m[row + VETO] == NO_RULE and end < full:
                    complete(m, 0, row, roll)
                    copy(m, end, row, STATE)
                    put_in_order(m, t, end)
                    m[end + STATE], m[end + STATE + 1], m[end + STATE + 3] = node, row, m[row + KEPT]
                    end += width * is_new(m, t, end)
        else:
            t[CHOICES + count] = node
            count += 1
        node += width
    for visited in range(NODES + width, end, width):
        t[HASHES + m[visited + STATE + 2]] = 0
    copy(m, 0, NODES, STATE)
    return count if end < full else 0


def play_whole_roll(m: list[int], t: list[int], roll: int) -> bool:
    """Pick an outcome, and tally the moves that lead to it. False if the roll is past the limits."""
    count, style = explore(m, t, roll), t[STYLES + m[TURN]]
    if count == 0:
        return False
    if style != UNIFORM:
        count = keep_best(m, t, count, style)
    node, moves = t[CHOICES + below(t, count)], 0
    while node != NODES:
        if moves == MOST_MOVES:
            return False
        t[PATH + moves] = node
        node, moves = m[node + STATE], moves + 1
    for index in range(ONCE_RULES):
        t[USED_BEFORE + index] = t[USED + t[ONCE + index]]
    while moves > 0:
        moves -= 1
        node = t[PATH + moves]
        for row in range(ROW, offer(m, 0, roll), ROW):
            t[STRUCK + m[row + VETO]] += 1
        complete(m, 0, m[node + STATE + 1], roll)
        keep(m, t, m[node + STATE + 1], moves == 0)
        copy(m, 0, node, STATE)
    for index in range(ONCE_RULES):
        t[USED + t[ONCE + index]] = min(t[USED + t[ONCE + index]], t[USED_BEFORE + index] + 1)
    return True
