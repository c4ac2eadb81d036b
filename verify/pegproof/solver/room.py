"""The pigeonhole principle for the track, which a solver could find only by trying every order of pegs.

With at most 16 pegs on a track of 40 spaces, 24 or more are empty, so some peg has 2 empty spaces straight
ahead. A proof that a move is always possible may assume such a peg.
"""

from __future__ import annotations

from collections.abc import Sequence

from pegproof.model.expressions import Expr
from pegproof.solver.backend import QUICK
from pegproof.solver.state import SymbolicState
from pegproof.solver.terms import Value
from pegproof.solver.theory import Obligation, Theory


def on_track(theory: Theory, place: Value) -> Value:
    return theory.terms.between(theory.rules.board.first_track, place, theory.rules.board.last_track)


def _room(theory: Theory) -> int:
    return (theory.rules.board.track - 1) // len(theory.state.pegs)


def with_room(theory: Theory, state: SymbolicState) -> list[Value]:
    """For each peg of the first seat, that it is on the track with its share of the empty spaces ahead.

    If any peg is on the track, this is true of some peg of some seat, whatever the rules: the gaps between
    the pegs add up to the empty spaces, so not every gap is below the mean.
    """
    terms, view = theory.terms, theory.encoding.evaluator.view
    room = _room(theory)
    others = [
        (on_track(theory, peg), view(0, owner, peg))
        for owner in range(len(state.seated))
        for peg in state.of_seat(owner)
    ]

    def is_clear(peg: Value) -> Value:
        return terms.all(
            terms.no(terms.both(there, terms.less(peg, seen), terms.at_most(seen, terms.add(peg, room))))
            for there, seen in (others if room else ())
        )

    return [terms.both(on_track(theory, peg), is_clear(peg)) for peg in state.of_seat(0)]


def shown_by_room(theory: Theory, condition: Expr, facts: Sequence[Value]) -> list[Obligation] | None:
    """A proof of a condition that looks ahead, for positions with a peg on the track; or None.

    The board is turned so that the first colour has the peg with room. Anyone may then have the turn, and the
    `facts` must allow for that. One roll of that colour is tried at a time, of those that fit in the room.
    """
    terms, state, encoding, chance = (
        theory.terms,
        theory.with_any_turn,
        theory.encoding,
        theory.rules.board.chance,
    )
    plain = [
        *theory.about_one_peg([*theory.seating, *facts]),
        terms.any(state.turn),
        terms.no(terms.at_least(2, state.turn)),
    ]
    plain += map(terms.implies, state.turn, state.seated)
    rolls = sorted(
        {sum(faces) for faces in map(chance.faces, chance.draws) if 0 < min(faces) <= _room(theory)}
    )
    found = []
    for number, case in enumerate(with_room(theory, state)):
        if number and 0 not in encoding.evaluator.seats_chosen_from:
            break
        for roll in rolls:
            query = (terms.no(encoding.foreseeing({(0, roll)}, condition, state)), case, *plain)
            if theory.backend.solve(query, effort=5 * QUICK, as_differences=False).status == "unsat":
                found.append(Obligation("with room ahead of a peg", query))
                rolls = [roll]
                break
        else:
            return None
    return found
