"""Running the generated code, one move at a time. `Game` is the same thing in positions and whole rolls."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Any, NewType, TypeAlias

from pegproof.engine.expressions import Writer
from pegproof.engine.generate import generate
from pegproof.engine.layout import CAUSE, FRM, GAIT, JUMP, NO_RULE, NOBODY, PEG, STEP_WIDTH, TO, Layout
from pegproof.errors import InternalError
from pegproof.model.chance import Draw
from pegproof.model.expressions import Attribute, Expr, Variable
from pegproof.model.position import PENDING, Outcome, Position, Step, face_field
from pegproof.model.rules import Invariant, RuleSet

# A position, packed. It is hashable, and only its machine knows what is where.
State = NewType("State", object)
Predicate: TypeAlias = Callable[..., bool]
_KEPT_CELLS = 2_000_000


def copy_in_list(m: list[int], to: int, frm: int, count: int) -> None:
    m[to : to + count] = m[frm : frm + count]


class Machine:
    """One array and the code that works on it, so it serves one thread.

    `roll` plays one move, which under most rules is the whole roll. It returns rows, which stand for the
    ways of doing so until the next `roll` or `holds`.
    """

    def __init__(self, rules: RuleSet) -> None:
        self.rules, board = rules, rules.board
        self.layout = at = Layout(rules)
        self.source = generate(rules, at)
        self._module: dict[str, Any] = {"copy": copy_in_list}
        exec(compile(self.source, "<generated engine>", "exec"), self._module)
        self._expand = self._module["expand"]
        self._m = [0] * at.size
        # Which of two twins moved can show in which peg later leaves Home.
        self._m[at.twins] = any(
            isinstance(p.peg, Attribute) and p.peg.name == "home_peg" for p in rules.placements
        )
        self._roll = 0
        self._values = {draw: board.chance.value(draw) for draw in board.rolls}
        self._faces, self._pending = at.fields.get(face_field(0)), at.fields.get(PENDING)
        self._spans = [(first, first + board.pegs) for first in range(0, at.turn, board.pegs)]
        self._predicates: dict[tuple[Expr, Variable | None], Predicate] = {}
        self._by_identity: dict[int, tuple[Expr, Predicate]] = {}
        self._kept: dict[tuple[State, Draw], tuple[list[int], list[int], int]] = {}
        self._room = _KEPT_CELLS

    def pack(self, position: Position) -> State:
        return State(self.layout.pack(position))

    def unpack(self, state: State) -> Position:
        packed: Any = state
        return self.layout.unpack(packed)

    def turn(self, state: State) -> int | None:
        """The seat whose turn it is; None once the game is over."""
        packed: Any = state
        return None if packed[self.layout.turn] == NOBODY else int(packed[self.layout.turn])

    def pegs(self, state: State) -> list[tuple[int, ...]]:
        """The places of each seat's pegs."""
        packed: Any = state
        return [packed[first:end] for first, end in self._spans]

    def standing(self, state: State) -> Hashable:
        """Pegs, turn and seats: what is `seen`, without the winners."""
        packed: Any = state
        return tuple(packed[: self.layout.winners])

    def seen(self, state: State) -> Hashable:
        """Pegs, turn, seats and winners, in a form that every machine for this board shares."""
        packed: Any = state
        return tuple(packed[: self.layout.memory])

    def memory(self, state: State) -> tuple[int, ...]:
        """Everything else, in an order that is the same for all of this machine's states."""
        packed: Any = state
        return tuple(packed[self.layout.memory :])

    def is_pending(self, state: State) -> bool:
        """Whether it is in the middle of a roll."""
        packed: Any = state
        return self._pending is not None and bool(packed[self._pending])

    def rolls(self, state: State) -> Sequence[Draw]:
        """What can be played next: any roll, or in the middle of one, that one."""
        if self._faces is None or not self.is_pending(state):
            return self.rules.board.rolls
        packed: Any = state
        return [self.rules.board.chance.showing(packed[self._faces : self._faces + self.rules.board.dice])]

    def load(self, state: State) -> None:
        """Make it row 0, with no roll played."""
        packed: Any = state
        self._m[: self.layout.state] = packed

    def roll(self, state: State, roll: Draw) -> list[int]:
        """A row for each way of making the next move; none if the game is over."""
        m, at = self._m, self.layout
        self.load(state)
        self._roll = self._values[roll]
        if m[at.turn] == NOBODY:
            m[at.end] = at.row
            return []
        if self._faces is not None:
            if self.is_pending(state) and roll not in self.rolls(state):
                raise InternalError(f"{roll} was played in the middle of another roll")
            m[self._faces : self._faces + self.rules.board.dice] = self.rules.board.chance.faces(roll)
        rows = range(at.row, self._expand(m, 0, self._roll), at.row)
        return [row for row in rows if m[row + at.veto] == NO_RULE]

    def roll_again(self, state: State, roll: Draw) -> list[int]:
        """As `roll`, for rolls that are looked at many times: their rows are kept, while there is room."""
        if (kept := self._kept.get((state, roll))) is not None:
            rows, cells, self._roll = kept
            self._m[: len(cells)] = cells
            return rows
        rows = self.roll(state, roll)
        if (end := self._m[self.layout.end]) <= self._room:
            self._kept[state, roll] = rows, self._m[:end], self._roll
            self._room -= end
        return rows

    def vetoed(self) -> list[tuple[int, str]]:
        """The last move's candidates that a `forbid` or `must` struck out, each with that rule's id."""
        m, at = self._m, self.layout
        vetoes = ((row, m[row + at.veto]) for row in range(at.row, m[at.end], at.row))
        return [(row, self.rules.rules[veto].id) for row, veto in vetoes if veto != NO_RULE]

    def state(self, row: int) -> State:
        m, at = self._m, self.layout
        state = m[row : row + at.state]
        if len(at.of_pegs) == 1:
            for first, end in self._spans:
                state[first:end] = sorted(state[first:end])
        else:
            for first, end in self._spans:
                pegs = sorted(zip(*[state[slot + first : slot + end] for slot in at.of_pegs], strict=True))
                for slot, values in zip(at.of_pegs, zip(*pegs, strict=True), strict=True):
                    state[slot + first : slot + end] = values
        return State(tuple(state))

    def successors(self, state: State, roll: Draw) -> list[State]:
        return list(dict.fromkeys(map(self.state, self.roll(state, roll))))

    def following(self, state: State) -> list[tuple[Draw, State]]:
        """Every next state, with its roll."""
        return [(roll, after) for roll in self.rolls(state) for after in self.successors(state, roll)]

    def steps(self, row: int) -> tuple[Step, ...]:
        m, board, rules = self._m, self.rules.board, self.rules.rules
        return tuple(
            Step(
                board.colours[m[s + PEG] // board.pegs],
                m[s + FRM],
                m[s + TO],
                m[s + GAIT] == JUMP,
                rules[m[s + CAUSE]].id,
            )
            for s in range(row + self.layout.steps, m[row + self.layout.pushed], STEP_WIDTH)
        )

    def offered_by(self, row: int) -> str | None:
        """The id of the `move` rule behind a row; None for the pass."""
        index = self._m[row + self.layout.rule]
        return None if index == NO_RULE else self.rules.rules[index].id

    def story(self, row: int) -> tuple[tuple[Step, ...], tuple[str, ...], bool]:
        """A row's steps, the ids of the rules behind it, and whether the roller pops again."""
        m, at, steps = self._m, self.layout, self.steps(row)
        noted = m[row + at.notes : row + at.notes + m[row + at.noted]]
        names = [*filter(None, [self.offered_by(row)]), *(step.rule for step in steps)]
        names += [self.rules.rules[index].id for index in noted]
        return steps, tuple(dict.fromkeys(names)), self.again(row)

    def again(self, row: int) -> bool:
        return bool(self._m[row + self.layout.kept] or self._m[row + self.layout.again])

    def outcome(self, row: int) -> Outcome:
        return Outcome(self.unpack(self.state(row)), *self.story(row))

    def predicate(self, condition: Expr, given: Variable | None = None) -> Predicate:
        """A test of the outcome in a row; row 0 is the position itself. `given` is a second argument."""
        if (condition, given) not in self._predicates:
            writer = Writer(self.layout)
            extra = f", {writer.value(given)}" if given else ""
            out = writer.function(f"test(r{extra})")
            out.add("a, b, roll = 0, r, machine._roll", f"return {writer.value(condition)}")
            module = {**self._module, "m": self._m, "machine": self}
            # The engine's own functions go on seeing its own helpers, whose names these may repeat.
            exec(compile(writer.source(), "<generated condition>", "exec"), module)
            self._predicates[condition, given] = module["test"]
        return self._predicates[condition, given]

    def holds(self, condition: Expr, state: State) -> bool:
        """Whether a condition on a position is true of `state`."""
        # Hashing a condition walks the whole of it, which costs more than testing it.
        if id(condition) not in self._by_identity:
            self._by_identity[id(condition)] = condition, self.predicate(condition)
        self.load(state)
        return self._by_identity[id(condition)][1](0)

    def broken_by(self, state: State) -> Invariant | None:
        """The first invariant or range by which this is no possible position."""
        self.load(state)
        return next((rule for rule, holds in self._of_any_position if not holds(0)), None)

    @cached_property
    def _of_any_position(self) -> list[tuple[Invariant, Predicate]]:
        return [(rule, self.predicate(rule.holds)) for rule in self.rules.of_any_position()]

    def finished(self, state: State) -> tuple[list[int], list[int], bool]:
        """By the board alone: the seats that are done, those that could have won, and whether it is over."""
        self.load(state)
        m, code = self._m, self._module
        seats = code["SEATED"][m[self.layout.seats]]
        done = winning = [seat for seat in seats if code["done"](m, 0, 0, seat) != NO_RULE]
        if self.rules.of_kind("wins"):
            winning = [seat for seat in seats if code["wins"](m, 0, 0, seat) != NO_RULE]
        return done, winning, done == seats or code["ended"](m, 0, 0) != NO_RULE


class DealingMachine(Machine):
    """A machine that deals from the deck, where the ordinary one lets any card come next.

    Its states end with the copies of each card that are left, so a search finds only real deals. A position
    does not say what is left: `unpack` drops that, and `pack` takes the deck to be full.
    """

    def __init__(self, rules: RuleSet) -> None:
        super().__init__(rules)
        self._chance, self._length = rules.board.chance, self.layout.state
        self._left_after_roll = self._chance.full_deck

    def pack(self, position: Position, left: tuple[int, ...] | None = None) -> State:
        return State(self.layout.pack(position) + (left or self._chance.full_deck))

    def unpack(self, state: State) -> Position:
        return super().unpack(self._split(state)[0])

    def memory(self, state: State) -> tuple[int, ...]:
        return super().memory(self._split(state)[0])

    def load(self, state: State) -> None:
        super().load(self._split(state)[0])

    def rolls(self, state: State) -> Sequence[Draw]:
        if self.is_pending(state):
            return super().rolls(state)
        return [
            card for card, copies in zip(self._chance.draws, self._split(state)[1], strict=True) if copies
        ]

    def roll(self, state: State, roll: Draw) -> list[int]:
        left = self._split(state)[1]
        self._left_after_roll = left if self.is_pending(state) else self._chance.drawn_from(left, roll)
        return super().roll(state, roll)

    def roll_again(self, state: State, roll: Draw) -> list[int]:
        return self.roll(state, roll)

    def state(self, row: int) -> State:
        packed: Any = super().state(row)
        return State(packed + self._left_after_roll)

    def _split(self, state: State) -> tuple[State, tuple[int, ...]]:
        packed: Any = state
        return State(packed[: self._length]), packed[self._length :]
