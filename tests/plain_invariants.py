"""The 13 invariants read straight from their sentences, over a whole roll. No formula is used.

A roll is the list of its moves, as the interpreter plays them. The interpreter only says what happened.
"""

from dataclasses import dataclass, field

from pegproof.interpreter import stages
from pegproof.model.board import HOME, START
from pegproof.model.fields import PLACE, SEATED, TURN, WON
from pegproof.model.position import PENDING


def whole_rolls(rules, state, draw, chance=None, so_far=()):
    """Each way of playing the roll to its end; with `chance`, in random order."""
    moves = stages.moves(rules, state, draw)
    for move in chance.sample(moves, len(moves)) if chance else moves:
        if move.board.get(PENDING, (False,))[0]:
            yield from whole_rolls(rules, move.board, draw, chance, (*so_far, move))
        else:
            yield (*so_far, move)


@dataclass
class Peg:
    """A peg keeps its identity until it goes Home. `steps` leave out those that are excused."""

    owner: int
    began: int
    at: int
    steps: list = field(default_factory=list)


def pegs_moved(moves, excused):
    pegs_each, current, found = moves[0].rules.board.pegs, {}, []
    for move in moves:
        for step in move.steps:
            if step.peg not in current or step.frm == current[step.peg].at == HOME:
                current[step.peg] = Peg(step.peg // pegs_each, step.frm, step.frm)
                found.append(current[step.peg])
            current[step.peg].at = step.to
            if not excused(step):
                current[step.peg].steps.append((step, move))
    return [peg for peg in found if peg.steps]


def broken_by_roll(moves, *, count=None, excused=lambda step: False):
    """Of the invariants about a roll. With `count`, the one move is taken for a roll of that number."""
    first, last = moves[0], moves[-1]
    board, roller = first.rules.board, first.roller
    roll, track, finish = board.chance.value(first.draw), board.track_places, board.finish_places
    pegs = pegs_moved(moves, excused)
    steps = [(peg, step, move) for peg in pegs for step, move in peg.steps]

    def is_opponent_sent_home(peg, step, move):
        start = stages.Moment(move.rules, move.moves, move.before, move.before, roller)
        played = [seat for seat in move.players if start.holds("plays_for", seat)]
        return step.to == HOME and peg.owner not in (roller, *played)

    def loses_ground(peg, step, move):
        if step.frm in finish:
            began = first.before[PLACE.name][step.peg]
            return began not in finish or step.frm - step.to > move.count
        return step.frm not in track or step.to <= step.frm

    def advances(peg):
        return [step.to - step.frm for step, _ in peg.steps if HOME not in (step.frm, step.to)]

    def space(owner, place):
        if place in board.shared_places:
            return place
        return (place + owner * board.gap) % board.track if place in track else None

    def is_landed_on(peg, step, move):
        here = space(peg.owner, step.frm)
        return here is not None and any(
            other.owner != peg.owner and during is move and space(other.owner, landing.to) == here
            for other, landing, during in steps
        )

    movers = {id(peg) for peg, step, move in steps if not is_opponent_sent_home(peg, step, move)}
    entered = [peg for peg, step, _ in steps if step.frm == HOME]
    from_finish = [(peg, step) for peg, step, _ in steps if step.frm in finish]
    stopped = any(move.holds("stop") for move in moves if not move.lapses)
    truths = {
        "no-double-circuit": not any(
            loses_ground(peg, step, move)
            for peg, step, move in steps
            if step.frm != HOME and step.to in track
        ),
        "one-peg-per-roll": len(movers) <= 1,
        "exact-count": all(sum(advances(peg)) == (count or roll) for peg in pegs if advances(peg)),
        "entry-uses-roll": all(peg.at == START for peg in entered),
        "bump-needs-landing": all(is_landed_on(*taken) for taken in steps if taken[1].to == HOME),
        "finish-is-protected": all(peg.owner == roller for peg, _ in from_finish),
        "finish-is-final": all(step.to in finish and step.to >= step.frm for _, step in from_finish),
        "entry-needs-six": roll == 6 or not entered,
        "extra-pop-needs-six": roll == 6
        or stopped
        or not last.board[TURN.name][roller]
        or not any(move.holds("again") for move in moves if not move.lapses),
    }
    return {name for name, holds in truths.items() if not holds}


def broken_by_position(rules, state):
    board = rules.board
    seats = [seat for seat, seated in enumerate(state[SEATED.name]) if seated]
    pegs = [(peg // board.pegs, at) for peg, at in enumerate(state[PLACE.name]) if peg // board.pegs in seats]
    spaces = [(at + seat * board.gap) % board.track for seat, at in pegs if at in board.track_places]
    spaces += [(seat, at) for seat, at in pegs if at in board.finish_places]
    truths = {
        "one-peg-per-space": len(set(spaces)) == len(spaces),
        "pegs-stay-on-board": all(at == HOME or at in board.places for _, at in pegs),
        "no-dead-game": not any(state[TURN.name]) or any(can_move(rules, state, seat) for seat in seats),
        "winner-has-all-pegs-in-finish": all(
            at in board.finish_places for seat, at in pegs if state[WON.name][seat]
        ),
    }
    return {name for name, holds in truths.items() if not holds}


def can_move(rules, state, seat):
    """Whether the player is unfinished and, beginning a fresh turn, has a roll that moves a peg."""
    turn = tuple(other == seat for other in range(len(rules.board.colours)))
    fresh = {**state, **rules.fields.fresh("turn", "roll"), TURN.name: turn}
    return not stages.Moment(rules, None, state, state).holds("done", seat) and any(
        step.frm != step.to
        for draw in rules.board.rolls
        for moves in whole_rolls(rules, fresh, draw)
        for move in moves
        for step in move.steps
    )
