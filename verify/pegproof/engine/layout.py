"""Where the generated code keeps things in its one flat array of integers.

The array holds three frames: the move in hand, and one each for `could` and `can`. A frame is a run of
rows: the position before the move, a row for each candidate, one for the pass, and a spare; then the
proposals from which the candidates are made. A row begins with a state (pegs, turn, seats, winners, and
the cells of the other fields), and goes on with what happened to bring that state about.
"""

from __future__ import annotations

from typing import TypeAlias

from pegproof import limits
from pegproof.model import size
from pegproof.model.board import HOME
from pegproof.model.fields import Lifetime
from pegproof.model.position import Position
from pegproof.model.rules import RuleSet

Packed: TypeAlias = tuple[int, ...]

# The fields of a step. ANCESTORS has a bit for each effect that led to it, and CROSSED one for each peg
# that it passes over if its GAIT is ROUTED.
PEG, FRM, TO, GAIT, CAUSE, ANCESTORS, CROSSED = range(7)
STEP_WIDTH = 7
WALK, JUMP, ROUTED = range(3)
NOBODY = -1
# The value of a row's `rule` for the pass, and of its `veto` when nothing forbids it.
NO_RULE = -1


class Layout:
    """Offsets within a row. Seats and winners are bit sets; rules are indices into `RuleSet.rules`."""

    def __init__(self, rules: RuleSet) -> None:
        self.board = board = rules.board
        colours = len(board.colours)
        self.turn = colours * board.pegs
        self.seats, self.winners = self.turn + 1, self.turn + 2
        self.memory, self._cells = self.winners + 1, rules.fields.cells
        # Where each field of memory begins.
        self.fields: dict[str, int] = {}
        for slot, cell in enumerate(self._cells, self.memory):
            self.fields.setdefault(cell.field.name, slot)
        self.of_pegs = [0, *(self.fields[field.name] for field in rules.fields.memory if field.of == "peg")]
        self.state = self.memory + len(self._cells)
        self._seat_of = {colour: seat for seat, colour in enumerate(board.colours)}
        self._colours = [
            (colour, 1 << seat, slice(seat * board.pegs, (seat + 1) * board.pegs))
            for colour, seat in self._seat_of.items()
        ]
        self._slots = {cell.label: slot for slot, cell in enumerate(self._cells, self.memory)}
        self._blank = (*[HOME] * self.turn, NOBODY, 0, 0, *(cell.field.start for cell in self._cells))
        # Steps before `applied` are on the board; those from there to `pushed` are about to be.
        self.rule, self.veto, self.again, self.clash, self.mark, self.applied, self.pushed, self.noted = (
            range(self.state, self.state + 8)
        )
        # In a frame's first row: the offset just past its last candidate, and whether twins are offered too.
        self.end, self.twins = self.rule, self.veto
        # Of a roll of several moves: what this one counts, and whether the whole roll has kept the turn.
        self.count, self.kept = (
            (self.noted + 1, self.noted + 2) if rules.numbers else (self.noted, self.again)
        )
        self.notes = max(self.noted, self.kept) + 1
        self.steps = self.notes + (len(rules.rules) + 1) * colours
        self.row = self.steps + STEP_WIDTH * size.most_steps(rules, limits.STEPS)
        candidates = size.most_candidates(rules)
        self.spare = self.row * (candidates + 2)
        # A proposal is a move rule and a value for each of its loops.
        self.proposals = self.spare + self.row
        self.proposal = 1 + max((len(move.loops) for move in rules.moves), default=0)
        self.frame = self.proposals + self.proposal * (candidates + 1)
        self.size = 3 * self.frame

    def pack(self, position: Position) -> Packed:
        state, seat_of, per_colour = [*self._blank], self._seat_of, self.board.pegs
        for colour, places in position.pegs:
            state[seat_of[colour] * per_colour : (seat_of[colour] + 1) * per_colour] = places
            state[self.seats] |= 1 << seat_of[colour]
        if position.turn is not None:
            state[self.turn] = seat_of[position.turn]
        for colour in position.winners:
            state[self.winners] |= 1 << seat_of[colour]
        for label, value in position.counters:
            if label in self._slots:
                state[self._slots[label]] = value
        return tuple(state)

    def unpack(self, state: Packed) -> Position:
        colours, seats, winners = self.board.colours, state[self.seats], state[self.winners]
        counters = zip(self._cells, state[self.memory :], strict=True)
        is_fresh = state[self.memory :] == self._blank[self.memory :]
        return Position(
            tuple([(colour, state[pegs]) for colour, bit, pegs in self._colours if seats & bit]),
            None if state[self.turn] == NOBODY else colours[state[self.turn]],
            tuple([colour for colour, bit, _ in self._colours if winners & bit]) if winners else (),
            () if is_fresh else tuple(sorted((c.label, int(n)) for c, n in counters if n != c.field.start)),
            self.board.last_track,
            self.board.place_names,
        )

    def starting_values(self, row: str, *lifetimes: Lifetime) -> list[str]:
        """Source that puts the fields which last so long back to their start."""
        cells = enumerate(self._cells, self.memory)
        return [f"m[{row} + {slot}] = {c.field.start:d}" for slot, c in cells if c.field.lasts in lifetimes]
