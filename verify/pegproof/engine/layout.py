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
        colours, places, counters = self.board.colours, dict(position.pegs), dict(position.counters)
        return (
            *(place for colour in colours for place in places.get(colour, (HOME,) * self.board.pegs)),
            NOBODY if position.turn is None else colours.index(position.turn),
            sum(1 << colours.index(colour) for colour in places),
            sum(1 << colours.index(colour) for colour in position.winners),
            *(counters.get(cell.label, cell.field.start) for cell in self._cells),
        )

    def unpack(self, state: Packed) -> Position:
        colours, per_colour = self.board.colours, self.board.pegs
        counters = zip(self._cells, state[self.memory :], strict=True)
        return Position(
            tuple(
                (colour, state[seat * per_colour : (seat + 1) * per_colour])
                for seat, colour in enumerate(colours)
                if state[self.seats] >> seat & 1
            ),
            None if state[self.turn] == NOBODY else colours[state[self.turn]],
            tuple(colour for seat, colour in enumerate(colours) if state[self.winners] >> seat & 1),
            tuple(sorted((cell.label, int(value)) for cell, value in counters if value != cell.field.start)),
            self.board.last_track,
            self.board.place_names,
        )

    def starting_values(self, row: str, *lifetimes: Lifetime) -> list[str]:
        """Source that puts the fields which last so long back to their start."""
        cells = enumerate(self._cells, self.memory)
        return [f"m[{row} + {slot}] = {c.field.start:d}" for slot, c in cells if c.field.lasts in lifetimes]
