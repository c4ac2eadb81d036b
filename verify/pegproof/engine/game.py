"""A rule set that can be played."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any

from pegproof.engine.machine import DealingMachine, Machine, State
from pegproof.engine.notation import read_position
from pegproof.engine.rolls import Marks, play_out
from pegproof.errors import InputError, InternalError, Location
from pegproof.language.compose import Draft, compose
from pegproof.language.loader import build, parse_condition
from pegproof.model.chance import Draw, draw_name
from pegproof.model.expressions import Expr
from pegproof.model.position import Outcome, Position, Roll, Trace
from pegproof.model.rules import RuleSet, Scope


class Game:
    """Made by `pegproof.load`. It can be shared between threads and sent to other processes."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.rules: RuleSet = build(draft)
        self._machine_type = Machine
        self._local = threading.local()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in self.__dict__.items() if name != "_local"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, _local=threading.local())

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def machine(self) -> Machine:
        """This thread's engine, for code that needs speed more than comfort."""
        if not hasattr(self._local, "machine"):
            self._local.machine = self._machine_type(self.rules)
        machine: Machine = self._local.machine
        return machine

    def as_dealt(self) -> Game:
        """The same card game, with a machine that keeps track of the deck."""
        dealt = copy(self)
        dealt._machine_type = DealingMachine
        return dealt

    def position(self, text: str, *, strict: bool = True, where: Location | None = None) -> Position:
        """Read a position. Without `strict`, one that breaks an invariant is let through."""
        return read_position(self.machine, text, strict=strict, where=where)

    def opening(self, colours: Sequence[str] | None = None, first: str | None = None) -> Position:
        """A new game. By default every colour is seated, and the first of them starts."""
        rules = self.rules
        colours = rules.default_seats(rules.setup.players[-1]) if colours is None else colours
        pegs = " ".join(map(rules.board.place_name, rules.setup.opening))
        position = self.position("; ".join(f"{colour}: {pegs}" for colour in colours), strict=False)
        if position.turn is None or position.winners:
            raise InputError(f"under {rules.name} the game is over before it begins")
        if first is not None and first not in position.colours:
            raise InputError(f"{first!r} is not seated, so cannot start")
        return replace(position, turn=first or position.turn)

    def outcomes(self, position: Position | str, roll: Draw) -> list[Outcome]:
        """Each distinct position after the whole roll: a pass is one, and a finished game has none."""
        return _distinct(self.ways(position, roll))

    def ways(self, position: Position | str, roll: Draw) -> list[Outcome]:
        """Every way of playing the roll, though several may lead to one position."""
        return self.marked_ways(position, roll, None)

    def next_moves(self, position: Position | str, roll: Draw) -> list[Outcome]:
        """As `outcomes`, but one move at a time. Ask again with the same roll while it is `pending`."""
        machine, (state, roll) = self.machine, self._checked(position, roll)
        moves = _distinct([machine.outcome(row) for row in machine.roll(state, roll)])
        for index, move in enumerate(moves):
            rows = machine.roll(machine.pack(move.position), roll) if move.position.pending else []
            if rows and machine.offered_by(rows[0]) is None:
                end = machine.outcome(rows[0])
                moves[index] = Outcome(end.position, move.steps, move.rules + end.rules, end.again)
        return _distinct(moves)

    def rows(self, position: Position | str, roll: Draw) -> list[int]:
        """Check the arguments, and play the first move of the roll on this thread's machine."""
        return self.machine.roll(*self._checked(position, roll))

    def _checked(self, position: Position | str, roll: Draw) -> tuple[State, Draw]:
        board = self.rules.board
        if isinstance(position, str):
            position = self.position(position)
        roll = board.chance.checked(roll)
        fits = all(colour in board.colours and len(places) == board.pegs for colour, places in position.pegs)
        if not fits or position.last_track != board.last_track:
            raise InputError(f"'{position}' is a position on another board than that of {self.name}")
        state = self.machine.pack(position)
        if roll not in (rolls := self.machine.rolls(state)):
            raise InputError(f"'{position}' is in the middle of a roll of {draw_name(rolls[0])}")
        return state, roll

    def marked_ways(self, position: Position | str, roll: Draw, marks: Marks | None) -> list[Outcome]:
        """The ways that have a move which `marks` picks out. It sees each move as the machine plays it."""
        ways = dict.fromkeys(play_out(self.machine, *self._checked(position, roll), marks))
        wanted = [way for way in ways if way.marked or not marks]
        positions = {state: self.machine.unpack(state) for state in {way.state for way in wanted}}
        return [Outcome(positions[way.state], way.steps, way.rules, way.again) for way in wanted]

    def condition(self, text: str, about: Scope = "roll") -> Expr:
        """An expression of the rule language, in this rule set's vocabulary."""
        return parse_condition(self.draft, text, about)

    def holds(self, condition: Expr, position: Position) -> bool:
        return self.machine.holds(condition, self.machine.pack(position))

    def ways_where(
        self, condition: Expr, position: Position, roll: Draw, about: Scope = "roll"
    ) -> list[Outcome]:
        """The ways of playing the roll that have a move of which, or after which, the condition holds."""
        machine = self.machine
        if about == "position":
            return self.marked_ways(
                position, roll, lambda _, states: [machine.holds(condition, s) for s in states]
            )
        test = machine.predicate(self.rules.of_a_move(condition))
        return self.marked_ways(position, roll, lambda rows, _: [test(row) for row in rows])

    def replay(self, start: Position, rolls: Iterable[tuple[Draw, Position]]) -> Trace:
        """Play a game that pegproof itself found. If it is not legal, that is a fault in pegproof."""
        if start != self.opening(start.colours, start.turn):
            raise InternalError(f"a trace begins at '{start}', which is not an opening")
        played, here = [], start
        for roll, position in rolls:
            outcome = next(
                (option for option in self.outcomes(here, roll) if option.position == position), None
            )
            if outcome is None or here.turn is None:
                raise InternalError(
                    f"under {self.name} the engine cannot go from '{here}' to '{position}' "
                    f"on a {draw_name(roll)}"
                )
            played.append(Roll(here.turn, roll, outcome))
            here = position
        return Trace(start, tuple(played))


def _distinct(ways: list[Outcome]) -> list[Outcome]:
    """The first way to each position, with the rules of all."""
    found: dict[Position, Outcome] = {}
    for way in ways:
        if (first := found.setdefault(way.position, way)) is not way:
            found[way.position] = replace(first, rules=tuple(dict.fromkeys(first.rules + way.rules)))
    return list(found.values())


def load(
    rules: str | os.PathLike[str] | Game,
    *,
    folder: Path | None = None,
    texts: Mapping[str, str] | None = None,
) -> Game:
    """Load an edition and any variants, joined with `+`. Each part is a built-in id or a path.

    Paths start from `folder`. Given `texts`, a mapping from file names to their contents, those are
    the only files besides the built-in ones, and nothing else is opened.
    """
    if isinstance(rules, Game):
        return rules
    return Game(compose(os.fspath(rules), folder=folder, texts=texts))
