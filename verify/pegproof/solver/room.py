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


def with_room(theory: Theory, state: SymbolicState, seat: int) -> list[Value]:
    """For each of the seat's pegs, that it is on the track with its share of the empty spaces straight ahead.

    If any peg is on the track, this is true of some peg of some seat, whatever the rules: the gaps between
    the pegs add up to the empty spaces, so not every gap is below the mean.
    """
    terms, view = theory.terms, theory.encoding.evaluator.view
    room = (theory.rules.board.track - 1) // len(state.pegs)
    others = [
        (on_track(theory, peg), view(seat, owner, peg))
        for owner in range(len(state.seated))
        for peg in state.of_seat(owner)
    ]

    def is_clear(peg: Value) -> Value:
        return terms.all(
            terms.no(terms.both(there, terms.less(peg, seen), terms.at_most(seen, terms.add(peg, room))))
            for there, seen in (others if room else ())
        )

    return [terms.both(on_track(theory, peg), is_clear(peg)) for peg in state.of_seat(seat)]


def has_room(theory: Theory, state: SymbolicState, seat: int) -> Value:
    return theory.terms.any(with_room(theory, state, seat))


def shown_by_room(theory: Theory, condition: Expr, facts: Sequence[Value]) -> list[Obligation] | None:
    """A proof of a condition that looks ahead, for positions with a peg on the track; or None.

    It takes each peg in turn for the one with room, and tries one roll of its owner at a time.
    """
    state, encoding, found = theory.state, theory.encoding, []
    plain, rolls = theory.about_one_peg(facts), [n for n in theory.rules.board.chance.values if n > 0]
    for seat, colour in enumerate(theory.rules.board.colours):
        for number, case in enumerate(with_room(theory, state, seat)):
            if number and seat not in encoding.evaluator.seats_chosen_from:
                break
            for roll in rolls:
                query = (theory.terms.no(encoding.foreseeing({(seat, roll)}, condition, state)), case, *plain)
                if theory.backend.solve(query, effort=5 * QUICK, as_differences=False).status == "unsat":
                    found.append(Obligation(f"with room ahead of a {colour} peg", query))
                    rolls = [roll]
                    break
            else:
                return None
    return found
