"""Waiting, in the proof that a game can be won: passing the turn on with the board unchanged.

A player who cannot lower the rank may roll a number that moves nothing. It is then enough that some player,
once round the table, can lower it.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace

from pegproof.solver.room import on_track, with_room
from pegproof.solver.state import SymbolicState, placing
from pegproof.solver.terms import Value
from pegproof.solver.theory import Theory


@dataclass(frozen=True)
class Turn:
    """One seat's turn, once all before it have waited."""

    playing: Value  # whether it is seated and not done
    state: SymbolicState  # turned so that this seat comes first
    values: dict[Value, Value]  # makes a formula about the theory's state one about this


class Waiting:
    """`next_turn` says of each seat whether it is the first after the roller's that is still playing."""

    def __init__(self, theory: Theory) -> None:
        self._theory, terms, state = theory, theory.terms, theory.state
        self._fresh = state.with_memory(theory.rules.fields.fresh("turn", "roll"))
        self._playing = playing = [
            seat == 0 or terms.both(seated, terms.no(theory.encoding.evaluator.standing("done", state, seat)))
            for seat, seated in enumerate(state.seated)
        ]
        earlier = [playing[1:], *(playing[1:seat] for seat in range(1, len(playing)))]
        self.next_turn = tuple(
            terms.both(own, *map(terms.no, rest)) for own, rest in zip(playing, earlier, strict=True)
        )

    def only_waits(self, after: SymbolicState, loose: Collection[str]) -> list[Value]:
        """That the next player has a fresh turn, and that nothing else has changed but `loose` counters."""
        wanted = replace(self._fresh, turn=self.next_turn).rows
        return [
            old is new or self._theory.terms.equal(old, new)
            for name, row in after.rows.items()
            if name not in loose
            for old, new in zip(wanted[name], row, strict=True)
        ]

    def turns(self, loose: Collection[str], derived: Collection[Value]) -> list[Turn]:
        """Once round the table. Each seat has its own values of `loose` counters and `derived` variables."""
        terms, fresh, found = self._theory.terms, self._fresh, []
        for seat, playing in enumerate(self._playing):
            changed = {
                name: tuple(terms.variable(f"waited_{seat}_{index}_{n}") for n in range(len(row)))
                for index, (name, row) in enumerate(fresh.memory.items())
                if seat and name in loose
            }
            state = replace(fresh.with_memory(changed).turned(seat), turn=fresh.turn)
            own = {variable: terms.variable(f"derived_{seat}_{n}") for n, variable in enumerate(derived)}
            found.append(Turn(playing, state, placing(self._theory.state, state) | own))
        return found

    def cases(self) -> dict[str, Value]:
        """As the turn goes round an unchanging board, one of these holds at some player's turn."""
        theory, terms, state = self._theory, self._theory.terms, self._theory.state
        out = [terms.any(on_track(theory, p) for p in state.of_seat(s)) for s in range(len(state.seated))]
        stranded = (terms.both(is_out, terms.no(on)) for is_out, on in zip(out, self._playing, strict=True))
        return {
            "with the track empty": terms.no(terms.any(out)),
            "with room ahead of a peg": terms.any(with_room(theory, state)),
            "with a finished player on the track": terms.any(stranded),
        }
