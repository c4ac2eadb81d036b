"""The stages of a move, numbered as in docs/language.md."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Literal

from pegproof.interpreter.expressions import Assignment, Moment, Taken, bindings, value
from pegproof.model.board import HOME
from pegproof.model.chance import Draw
from pegproof.model.expressions import PEG, PLAYER, SPACE, STEP, Expr
from pegproof.model.fields import PLACE, TURN, WON, Values
from pegproof.model.position import BEGAN, EARNED, PENDING, STOPPED, Position, face_field, left_field
from pegproof.model.rules import Effect, Move, Placement, RuleSet


def outcomes(rules: RuleSet, position: Position, draw: Draw) -> set[Position]:
    """The positions after the whole roll."""
    ends = {
        rules.fields.position_of(end.board) for end in moves(rules, rules.fields.values_of(position), draw)
    }
    return {last for end in ends for last in (outcomes(rules, end, draw) if end.pending else [end])}


def holds(rules: RuleSet, condition: Expr, state: Values) -> bool:
    """Whether a condition on a position is true of it."""
    return bool(value(condition, Moment(rules, partial(moves, rules), state, state), {}))


def moves(rules: RuleSet, state: Values, draw: Draw) -> list[Moment]:
    """The end of each legal way of making the next move. Its `board` is the next state."""
    if not any(state[TURN.name]):
        return []
    roller, roll = state[TURN.name].index(True), rules.board.chance.value(draw)
    start = _drawn(Moment(rules, partial(moves, rules), state, state, roller, draw, count=roll))
    legal = [end for move in rules.moves for end in _candidates(move, start)]
    for duty in rules.of_kind("must"):  # Stage 3
        legal = [end for end in legal if value(duty.holds, end, {})] or legal
    if legal:  # Stage 4
        return [_ended(_after_move(end), passed=False) for end in legal]
    if _flag(start.before, PENDING):
        return [_ended(replace(start, lapses=True), passed=True)]
    return [_ended(_after_move(start), passed=True)]


def _flag(state: Values, name: str) -> bool:
    return name in state and bool(state[name][0])


def _drawn(now: Moment) -> Moment:
    """Stage 0: a new roll is written down, with where each peg began, and gives its numbers."""
    if _flag(now.before, PENDING):
        return now
    faces = {face_field(n): (face,) for n, face in enumerate(now.rules.board.chance.faces(now.draw))}
    fresh = {**now.rules.fields.fresh("roll"), **faces, BEGAN: now.before[PLACE.name]}
    state = {name: fresh.get(name, row) for name, row in now.before.items()}
    state = _given(replace(now, before=state, board=state), "roll")
    return replace(now, before=state, board=state)


def _given(now: Moment, after: Literal["roll", "move"]) -> dict[str, tuple[int, ...]]:
    state = dict(now.board)
    for gift in now.rules.gifts(after):
        for bound in bindings(gift.loops, now, {}):
            if value(gift.when, now, bound):
                name = left_field(value(gift.number, now, bound))
                state[name] = (state[name][0] + 1,)
    return state


def _candidates(move: Move, start: Moment) -> Iterator[Moment]:
    """Stage 1: each that the rule offers, unless stage 2 strikes it out."""
    for bound in bindings(move.loops, start, {}):
        uses = [value(number, start, bound) for number in move.uses]
        needed = {left_field(number): times for number, times in Counter(uses).items()}
        left = {name: (start.before.get(name, (0,))[0] - times,) for name, times in needed.items()}
        playable = min(left.values()) >= (0,) if uses else not _flag(start.before, PENDING)
        if not playable or not value(move.when, start, bound):
            continue
        now: Moment | None = replace(
            start, board={**start.board, **left}, count=sum(uses) if uses else start.count
        )
        for batch in move.batches:
            now = now and _take(
                now, [s for placement in batch for s in _step(placement, move.id, now, bound, frozenset())]
            )
        if now:
            yield now


def _step(
    placement: Placement, rule: str, now: Moment, bound: Assignment, causes: frozenset[str]
) -> list[Taken]:
    """None, if there is no such peg or it only stays in Home."""
    peg, to, places = value(placement.peg, now, bound), value(placement.to, now, bound), now.board[PLACE.name]
    if peg is None or places[peg] == to == HOME:
        return []
    crossed = None
    if placement.over is not None:
        per_colour = now.rules.board.pegs
        seen = {
            other: now.view(peg // per_colour, other // per_colour, at)
            for other, at in enumerate(places)
            if other != peg
        }
        crossed = frozenset(
            other
            for other, at in seen.items()
            if at != HOME and value(placement.over, now, {**bound, SPACE: at})
        )
    return [Taken(peg, places[peg], to, placement.jump, rule, crossed, causes)]


def _steps_of(effect: Effect, now: Moment, bound: Assignment, causes: frozenset[str]) -> list[Taken]:
    wanted = [inner for inner in bindings(effect.loops, now, bound) if value(effect.when, now, inner)]
    return [step for inner in wanted for step in _step(effect.placement, effect.id, now, inner, causes)]


def _take(now: Moment, batch: list[Taken]) -> Moment | None:
    """Stage 2: steps that happen at once, and all that follows from them. None if a landing is forbidden."""
    if not batch:
        return now
    landings = [step for step in batch if step.to != HOME]
    if any(value(rule.holds, now, {STEP: step}) for rule in now.rules.of_kind("forbid") for step in landings):
        return None
    # Where steps disagree about a peg, that is a clash, and the lowest place wins.
    sent = [
        {step.to for step in batch if step.peg == peg} or {at} for peg, at in enumerate(now.board[PLACE.name])
    ]
    board = {**now.board, PLACE.name: tuple(map(min, sent))}
    now = replace(now, board=board, steps=(*now.steps, *batch), clash=now.clash or max(map(len, sent)) > 1)
    effects = [(effect, step) for step in landings for effect in now.rules.effects("landing")]
    following = [
        _steps_of(e, now, {STEP: step}, step.causes | {e.id})
        for e, step in effects
        if e.id not in step.causes
    ]
    return _take(now, [step for steps in following for step in steps])


def _clockwise(now: Moment, first: int) -> list[int]:
    return sorted(now.players, key=lambda seat: (seat - first) % len(now.rules.board.colours))


def _after_move(now: Moment) -> Moment:
    """Stage 5. A forbidden landing undoes that one part."""
    for effect in now.rules.effects("move"):
        for seat in _clockwise(now, now.roller) if effect.each else [now.roller]:
            bound = {effect.each.variable: seat} if effect.each else {}
            if not effect.each or value(effect.each.condition, now, bound):
                now = _take(now, _steps_of(effect, now, bound, frozenset())) or now
    return now


def _ended(now: Moment, *, passed: bool) -> Moment:
    """Stage 6."""
    rules, state = now.rules, dict(now.board) if passed else _given(now, "move")
    earns, stops = (not now.lapses and now.holds(kind) for kind in ("again", "stop"))
    earned, stopped = earns or _flag(now.before, EARNED), stops or _flag(now.before, STOPPED)
    playing = [] if now.holds("over") else [seat for seat in now.players if not now.holds("done", seat)]
    pending = not passed and now.roller in playing and any(state[left_field(n)][0] > 0 for n in rules.numbers)
    keeps_turn = pending or (earned and not stopped and now.roller in playing)

    state |= _counted(now, pending)
    state |= (
        {PENDING: (True,), EARNED: (earned,), STOPPED: (stopped,)} if pending else rules.fields.fresh("roll")
    )
    state |= {} if keeps_turn else rules.fields.fresh("turn")

    seats = range(len(rules.board.colours))
    if not any(state[WON.name]):
        first_done = [seat for seat in _clockwise(now, now.roller) if now.holds("done", seat)][:1]
        winners = (
            [seat for seat in now.players if now.holds("wins", seat)] if rules.of_kind("wins") else first_done
        )
        state[WON.name] = tuple(seat in winners for seat in seats)
    following = (
        [now.roller] if keeps_turn else [s for s in _clockwise(now, now.roller + 1) if s in playing][:1]
    )
    state[TURN.name] = tuple(seat in following for seat in seats)
    return replace(now, board=state, again=earns and not stopped and now.roller in playing)


def _counted(now: Moment, pending: bool) -> Values:
    """Every counter reads the others as they were. A peg that is in Home, or has been, remembers nothing."""
    found = {}
    for counter in now.rules.counters:
        row = list(now.before[counter.name])
        if not (now.lapses if counter.after == "move" else pending):
            pegs = [peg for seat in now.players for peg in now.pegs_of(seat)]
            for index in {"player": now.players, "peg": pegs}.get(counter.per, [0]):
                row[index] = value(counter.next, now, {PLAYER: index, PEG: index})
        for peg, place in enumerate(now.board[PLACE.name]) if counter.per == "peg" else ():
            if place == HOME or any(step.peg == peg and step.to == HOME for step in now.steps):
                row[peg] = counter.start
        found[counter.name] = tuple(row)
    return found
