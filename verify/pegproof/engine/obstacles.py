"""Why a peg cannot move: the rule that stops it, the pegs in its way, and the rolls that would move it."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal, NamedTuple, TypeAlias

from pegproof.engine.game import Game
from pegproof.model.board import HOME
from pegproof.model.chance import Draw
from pegproof.model.expressions import PLAYER, Apply, Attribute, Fold, Variable, conjunction, conjuncts
from pegproof.model.fields import PLACE
from pegproof.model.position import Position, Step
from pegproof.model.rules import Condition, Move, Rule, RuleSet

# A colour, and a place where it has pegs.
Pegs: TypeAlias = tuple[str, int]
# The type checker numbers variables from 2, and never gets this far.
_ASKED = Variable(10**9, "peg")


@dataclass(frozen=True)
class Obstacle:
    """A rule that forbids a move, puts a duty first, or comes nearest to offering a move."""

    kind: Literal["forbidden", "duty", "not-offered"]
    rule: Rule
    steps: tuple[Step, ...] = ()  # a move that it struck out
    blockers: tuple[Pegs, ...] = ()  # were these in Home, it would not forbid that move


@dataclass(frozen=True)
class Stuck:
    """Pegs of one colour, on one place, that cannot move."""

    place: int
    pegs: int  # how many
    obstacles: tuple[Obstacle, ...]  # empty if no rule is about such a peg
    colour: str = ""
    needs: tuple[Draw, ...] = ()  # the rolls that would move it at once; empty in the middle of a roll
    offered: tuple[Draw, ...] = ()  # likewise, with those that a rule then strikes out


@dataclass(frozen=True)
class Refusal:
    """A move that a rule struck out, of a peg that has another move."""

    colour: str
    place: int
    obstacle: Obstacle


class _Attempt(NamedTuple):
    """A candidate move."""

    steps: tuple[Step, ...]
    takes: list[Pegs]  # the pegs that its `move` rule moves
    veto: str | None  # the rule that struck it out


def chosen(rules: RuleSet, steps: tuple[Step, ...]) -> list[Pegs]:
    """The pegs that a `move` rule took, and where from."""
    offers = {move.id for move in rules.moves}
    return [(step.colour, step.frm) for step in steps if step.rule in offers]


def stuck_pegs(game: Game, position: Position, roll: Draw) -> tuple[Stuck, ...]:
    """Of the colours that the roller plays, and of any other whose pegs they could choose to move."""
    rules, attempts = game.rules, _attempts(game, position, roll)
    leading, free = {attempt.takes[0][0] for attempt in attempts if attempt.takes}, _free(attempts)
    played, found = game.machine.predicate(Attribute(PLAYER, "played"), given=PLAYER), []
    for colour in sorted(position.colours, key=lambda colour: colour != position.turn):
        seat, places = rules.board.colours.index(colour), position.places(colour)
        for place in dict.fromkeys(place for place in places if (colour, place) not in free):
            against = [attempt for attempt in attempts if (colour, place) in attempt.takes]
            peg = seat * rules.board.pegs + places.index(place)
            obstacles = _vetoes(rules, against) or [Obstacle("not-offered", m) for m in _nearest(game, peg)]
            if played(0, seat) or (colour in leading and obstacles):
                found.append(Stuck(place, places.count(place), tuple(obstacles), colour))
    # What follows plays other rolls, so it comes after all that reads this one from the machine.
    others = (
        [] if position.pending else [(r, a) for r in rules.board.rolls for a in _attempts(game, position, r)]
    )
    return tuple(_completed(game, position, roll, stuck, others) for stuck in found)


def refused_moves(game: Game, position: Position, roll: Draw) -> tuple[Refusal, ...]:
    """Those that `stuck_pegs` does not account for. A peg that is refused the same step twice has one."""
    rules, attempts = game.rules, _attempts(game, position, roll)
    free, found = _free(attempts), dict[object, Refusal]()
    allowed = {attempt.steps for attempt in attempts if attempt.veto is None}
    for attempt in attempts:
        if attempt.veto and attempt.takes and {*attempt.takes} <= free and attempt.steps not in allowed:
            (obstacle,) = _vetoes(rules, [attempt])
            found.setdefault((attempt.steps[0], attempt.veto), Refusal(*attempt.takes[0], obstacle))
    return tuple(
        replace(refusal, obstacle=replace(refusal.obstacle, blockers=blockers))
        for refusal in found.values()
        for blockers in [_blockers(game, position, roll, refusal.obstacle)]
    )


def _completed(
    game: Game, position: Position, roll: Draw, stuck: Stuck, others: list[tuple[Draw, _Attempt]]
) -> Stuck:
    own = [(other, attempt) for other, attempt in others if (stuck.colour, stuck.place) in attempt.takes]
    offers = {attempt.steps[0].rule for _, attempt in own}
    apt = [obstacle for obstacle in stuck.obstacles if obstacle.steps or obstacle.rule.id in offers]
    if position.pending:
        apt = list(stuck.obstacles)
    elif not apt:
        # The nearest rules are about this roll but never this peg, so those that do move it say more.
        apt = [Obstacle("not-offered", move) for move in game.rules.moves if move.id in offers]
    return replace(
        stuck,
        obstacles=tuple(
            replace(obstacle, blockers=_blockers(game, position, roll, obstacle)) for obstacle in apt
        ),
        needs=tuple(dict.fromkeys(other for other, attempt in own if attempt.veto is None)),
        offered=tuple(dict.fromkeys(other for other, _ in own)),
    )


def _attempts(game: Game, position: Position, roll: Draw) -> list[_Attempt]:
    rows: list[tuple[int, str | None]] = [(row, None) for row in game.rows(position, roll)]
    told = ((game.machine.steps(row), veto) for row, veto in (*rows, *game.machine.vetoed()))
    return [_Attempt(steps, chosen(game.rules, steps), veto) for steps, veto in told]


def _free(attempts: list[_Attempt]) -> set[Pegs]:
    return {pegs for attempt in attempts if attempt.veto is None for pegs in attempt.takes}


def _vetoes(rules: RuleSet, attempts: list[_Attempt]) -> list[Obstacle]:
    found: dict[str, Obstacle] = {}
    for attempt in attempts:
        rule = rules.rule(attempt.veto or "")
        duty = isinstance(rule, Condition) and rule.kind == "must"
        found.setdefault(rule.id, Obstacle("duty" if duty else "forbidden", rule, attempt.steps))
    return list(found.values())


def _blockers(game: Game, position: Position, roll: Draw, obstacle: Obstacle) -> tuple[Pegs, ...]:
    """A minimal set of pegs that, sent Home, would stop the rule forbidding the move.

    Rules do not say which pegs they object to, so this tries each peg alone, and then starts from all of them
    and puts back each that is not needed (deletion-based minimisation).
    """
    first, moving = obstacle.steps[:1], chosen(game.rules, obstacle.steps)

    def cleared(gone: Collection[Pegs]) -> bool:
        again = _attempts(game, _sent_home(game.rules, position, gone), roll)
        same = [
            attempt
            for attempt in again
            if attempt.steps[:1] == first and attempt.takes[: len(moving)] == moving
        ]
        return any(attempt.veto != obstacle.rule.id for attempt in same)

    standing = ((colour, place) for colour, places in position.pegs for place in places if place != HOME)
    gone = [pegs for pegs in dict.fromkeys(standing) if pegs not in moving]
    if obstacle.kind != "forbidden" or cleared(()):
        return ()
    if alone := next((pegs for pegs in gone if cleared([pegs])), None):
        return (alone,)
    if not cleared(gone):
        return ()
    for pegs in list(gone):
        fewer = [other for other in gone if other != pegs]
        gone = fewer if cleared(fewer) else gone
    return tuple(gone)


def _sent_home(rules: RuleSet, position: Position, gone: Collection[Pegs]) -> Position:
    values, board = rules.fields.values_of(position), rules.board
    pegs = ((board.colours[peg // board.pegs], place) for peg, place in enumerate(values[PLACE.name]))
    places = tuple(HOME if peg in gone else peg[1] for peg in pegs)
    return rules.fields.position_of({**values, PLACE.name: places})


def _nearest(game: Game, peg: int) -> list[Move]:
    """The move rules most of whose leading conditions this peg meets, in the roll last played."""

    def met(move: Move) -> int:
        conditions = (Apply("==", (move.placements[0].peg, _ASKED)), *conjuncts(move.when))
        leading = (conjunction(*conditions[:count]) for count in range(2, len(conditions) + 1))
        tests = (game.machine.predicate(Fold("any", move.loops, prefix), given=_ASKED) for prefix in leading)
        return len(list(takewhile(lambda test: test(0, peg), tests)))

    scores = [(met(move), move) for move in game.rules.moves if move.placements]
    best = max((score for score, _ in scores), default=0)
    return [move for score, move in scores if score == best > 0]
