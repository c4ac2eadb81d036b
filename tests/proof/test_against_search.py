"""On boards small enough to search, the prover's answers are those of the search.

This covers what the agreement of the compilers does not: symmetry, the splitting of queries, the
dropping of hypotheses, and unrolling.
"""

import pytest
from hypothesis import assume, given, settings

import pegproof
from generated_rules import rule_sets
from pegproof.proof.prover import Prover

STATES = 600


def first_breaks(game, invariants):
    """The length of a shortest game that breaks each invariant, for as deep as the search went."""
    machine, found = game.machine, {}
    openings = [game.opening(seats, first) for seats in game.rules.seatings() for first in seats]
    level = seen = {machine.pack(opening) for opening in openings}
    depth = 0
    while level and len(seen) < STATES:
        following = set()
        for state in level:
            for each in invariants:
                if each.scope == "position" and not machine.holds(each.holds, state):
                    found.setdefault(each.id, depth)
            for roll in machine.rolls(state):
                for row in machine.roll(state, roll):
                    following.add(machine.state(row))
                    for each in invariants:
                        if each.scope == "roll" and not machine.predicate(each.holds)(row):
                            found.setdefault(each.id, depth + 1)
        level, depth = following - seen, depth + 1
        seen = seen | level
    return found


@pytest.mark.slow
@pytest.mark.fuzz
@settings(max_examples=settings().max_examples // 4)
@given(rule_sets())
def test_nothing_is_proved_that_a_search_breaks_and_shortest_games_are_shortest(game):
    try:
        prover = Prover(game)
    except pegproof.InputError:
        assume(False)
    invariants = [each for each in game.rules.conditions if each.id != "no-dead-game"]  # the slowest by far
    broken = first_breaks(game, invariants)
    for invariant in invariants:
        if invariant.id in broken:
            assert not prover.induction.attempt(invariant).proved
    for invariant in [each for each in invariants if broken.get(each.id, 9) <= 3][:3]:
        trace = prover.unrolled(invariant, prover.breaks(invariant)).trace
        if game.rules.numbers:  # the search counts moves, and such games are not unrolled
            assert trace and not trace.shortest
        else:
            assert (len(trace.rolls), trace.shortest) == (broken[invariant.id], True)
