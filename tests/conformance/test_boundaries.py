import pytest

import pegproof
from pegproof.solver.boundaries import boundary_positions


@pytest.mark.slow
def test_an_edge_that_no_sweep_has_is_found_from_both_sides(house_rule):
    game = pegproof.load(
        house_rule("""
        add:
          odd-corner:
            says: No landing when the roller's places add up to 101.
            forbid: sum(p.at for p in mine) == 101
        """)
    )
    found = list(boundary_positions(game.rules, 2))
    assert {100, 101, 102} <= {sum(each.position.places("red")) for each in found}
    assert all(game.position(str(each.position)) == each.position for each in found)


@pytest.mark.slow
def test_each_rule_of_classic_is_put_to_work(classic):
    at_work = set()
    for each in boundary_positions(classic.rules):
        at_work.update(*(outcome.rules for outcome in classic.outcomes(each.position, each.roll)))
        at_work.update(rule for _, rule in classic.machine.vetoed())
    assert at_work == {rule.id for rule in classic.rules.rules}
