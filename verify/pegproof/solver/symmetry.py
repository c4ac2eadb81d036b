"""Symmetry reduction over the pegs that a move leaves alone.

Rules cannot tell a colour's pegs apart. So if red's first peg moves, a proof that it does not then share a
space with blue's first peg serves for blue's second, third and fourth as well.
"""

from __future__ import annotations

from collections.abc import Container, Iterable

from pegproof.solver.terms import Value, uses
from pegproof.solver.theory import Theory


def representatives(theory: Theory, claims: Iterable[Value], movers: Container[int]) -> list[Value]:
    """Each claim about the theory's state with its pegs renumbered as low as can be, and repeats left out.

    The `movers`, and the pegs of seats that rules can tell apart, keep their numbers.
    """
    rules, state = theory.rules, theory.state
    rows = [state.rows[field.name] for field in rules.fields.of_pegs]
    variables = [uses(*values) for values in zip(*rows, strict=True)]
    groups = [
        [peg for peg in range(seat * rules.board.pegs, (seat + 1) * rules.board.pegs) if peg not in movers]
        for seat in range(len(state.seated))
        if seat not in theory.numbered_seats
    ]

    def renumbered(claim: Value) -> Value:
        new_numbers = (
            pair
            for group in groups
            for pair in zip((peg for peg in group if uses(claim) & variables[peg]), group, strict=False)
        )
        return theory.terms.substitute(
            claim, {row[old]: row[new] for old, new in new_numbers for row in rows}
        )

    return list(dict.fromkeys(map(renumbered, claims)))
