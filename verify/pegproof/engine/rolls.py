"""A whole roll, played out move by move until nothing is pending."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from pegproof import limits
from pegproof.engine.machine import Machine, State
from pegproof.errors import InputError
from pegproof.model.chance import Draw, draw_name
from pegproof.model.position import Position, Step

# Given the rows of one move and the states that they lead to, which of them are of interest.
Marks: TypeAlias = Callable[[list[int], list[State]], Sequence[bool]]


class RollTooLong(InputError):
    """A roll passes a limit. `check` finds out whether it is one that never ends."""


class Played(NamedTuple):
    """One way through a roll so far. It is `marked` if one of its moves is."""

    state: State
    steps: tuple[Step, ...] = ()
    rules: tuple[str, ...] = ()
    again: bool = False
    marked: bool = False


def play_out(machine: Machine, state: State, roll: Draw, marks: Marks | None = None) -> Iterator[Played]:
    """The ways of playing a whole roll, by breadth-first search over its moves.

    Ways that meet in the middle of the roll go on as one, with the rules of all: after a 3 with one peg and a
    5 with another, in either order, a bonus is searched only once.
    """
    level, visited = [Played(state)], 0
    for _ in range(limits.MOVES_IN_ROLL):
        following: dict[tuple[State, bool], Played] = {}
        for here in level:
            rows = machine.roll(here.state, roll)
            states, stories = [machine.state(row) for row in rows], [machine.story(row) for row in rows]
            marked = marks(rows, states) if marks else [False] * len(rows)
            for after, (steps, rules, again), mark in zip(states, stories, marked, strict=True):
                way = Played(
                    after, here.steps + steps, _joined(here.rules, rules), again, here.marked or mark
                )
                if not machine.is_pending(after):
                    yield way
                elif (first := following.setdefault((after, way.marked), way)) is not way:
                    following[after, way.marked] = first._replace(rules=_joined(first.rules, way.rules))
        level, visited = list(following.values()), visited + len(following)
        if not level:
            return
        if visited > limits.POSITIONS_IN_ROLL:
            break
    raise _too_long(machine, state, roll)


def whole_successors(machine: Machine, state: State, roll: Draw) -> list[State]:
    """The distinct states after the whole roll: those of `play_out`, with no record of the moves."""
    if not machine.rules.numbers:
        return machine.successors(state, roll)
    level, visited, ends = [state], 0, dict[State, None]()
    for _ in range(limits.MOVES_IN_ROLL):
        reached = dict.fromkeys(machine.state(row) for here in level for row in machine.roll(here, roll))
        ends |= {after: None for after in reached if not machine.is_pending(after)}
        level = [after for after in reached if after not in ends]
        if not level:
            return list(ends)
        if (visited := visited + len(level)) > limits.POSITIONS_IN_ROLL:
            break
    raise _too_long(machine, state, roll)


def turn_keeping(machine: Machine, state: State, roll: Draw) -> dict[State, bool]:
    """The distinct states after the whole roll, each with whether the roller pops again."""
    found: dict[State, bool] = {}
    if machine.rules.numbers:
        for way in play_out(machine, state, roll):
            found.setdefault(way.state, way.again)
    else:
        for row in machine.roll(state, roll):
            found.setdefault(machine.state(row), machine.again(row))
    return found


def endless_way(machine: Machine, state: State, roll: Draw) -> Played | None:
    """Lasso search: moves of this roll whose last few can be repeated for ever, if depth-first search finds
    any.
    """
    # Rules see only whether a number is left, so they cannot tell apart counts of at least this.
    plenty = max((len(move.uses) for move in machine.rules.moves), default=0) + 1
    seen: set[State] = set()

    def search(here: Played, path: list[Position]) -> Played | None:
        rows = machine.roll(here.state, roll)
        for after, (steps, rules, _) in [(machine.state(row), machine.story(row)) for row in rows]:
            if not machine.is_pending(after):
                continue
            way, longer = (
                Played(after, here.steps + steps, _joined(here.rules, rules)),
                [*path, machine.unpack(after)],
            )
            if any(_is_loop(longer[first:], plenty) for first in range(len(path))):
                return way
            if (
                after not in seen
                and len(longer) < limits.MOVES_IN_ROLL
                and len(seen) < limits.POSITIONS_IN_ROLL
            ):
                seen.add(after)
                if found := search(way, longer):
                    return found
        return None

    return search(Played(state), [])


def _is_loop(path: list[Position], plenty: int) -> bool:
    """Whether it ends as it began, but for more copies of numbers of which it always had plenty."""
    first, last = path[0], path[-1]
    if first.pegs != last.pegs or first.with_none_left() != last.with_none_left():
        return False
    had, has = Counter(first.left), Counter(last.left)
    return had <= has and all(
        position.left.count(number) >= plenty for number in has - had for position in path
    )


def _too_long(machine: Machine, state: State, roll: Draw) -> RollTooLong:
    gifts = machine.rules.gifts("move") or machine.rules.gifts("roll")
    return RollTooLong(
        f"at '{machine.unpack(state)}', a roll of {draw_name(roll)} passes the limit of "
        f"{limits.MOVES_IN_ROLL} moves or {limits.POSITIONS_IN_ROLL:,} positions; "
        f"numbers are given by {', '.join(g.id for g in gifts)}",
        gifts[0].where,
    )


def _joined(rules: tuple[str, ...], more: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(rules + more)) if rules else more
