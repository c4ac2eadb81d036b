"""The loop that lists the outcomes of many rolls. Like `loop.py`, this is never called as it stands."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pegproof.engine.bulk.loop import CHOICES, DICE, FACE, SHOWN, STATE
    from pegproof.engine.bulk.whole_rolls import explore


def list_outcomes(
    m: list[int], t: list[int], asked: list[int], found: list[int], first: int, stop: int, room: int
) -> int:
    """Play rows `first` to `stop` - 1 of `asked`, and return the number of the first that was not played.

    A row of `asked` is a state and the index of a draw, which gives way to its number of outcomes. `found`
    has `room` for so many rows, each a state and whether the roll kept the turn.
    """
    width, used = STATE + 1, 0
    for index in range(first, stop):
        for slot in range(STATE):
            m[slot] = asked[index * width + slot]
        drawn, roll = asked[index * width + STATE], 0
        for die in range(DICE):
            roll += t[SHOWN + drawn * DICE + die]
            if FACE != 0:
                m[FACE + die] = t[SHOWN + drawn * DICE + die]
        count = explore(m, t, roll)
        if count == 0 or used + count > room:
            return index
        asked[index * width + STATE] = count
        for choice in range(count):
            node = t[CHOICES + choice]
            for slot in range(STATE):
                found[used * width + slot] = m[node + slot]
            found[used * width + STATE] = m[node + STATE + 3]
            used += 1
    return stop
