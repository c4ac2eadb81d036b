"""Small rule sets that are easy to get wrong: twins, long chains of effects, and other players' pegs."""

import re
from pathlib import Path

import pytest

import pegproof
from pegproof.model import size
from pegproof.proof.prover import Prover

CASES = Path(__file__).parents[1] / "cases" / "rules"
SOURCE = Path(pegproof.__file__).parent


def verdict(name, invariant, **options):
    report = pegproof.check(f"classic+{CASES / name}.yaml", players=2, **options)
    return next(each for each in report.invariants if each.id == invariant)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "invariant"), [("twin-could", "any-waiting-peg-may-enter"), ("twin-can", "six-frees-any-peg")]
)
def test_what_is_true_of_each_twin_is_proved_and_never_violated(name, invariant):
    found = verdict(name, invariant, methods=["solver", "property"])
    assert found.methods == (("solver", "proved"), ("property", "tested"))


@pytest.mark.slow
def test_what_is_false_of_twins_is_found_by_property_tests():
    found = verdict("twin-never", "some-peg-is-stuck", methods=["property"])
    assert (found.verdict, found.trace.rolls) == ("violated", ())


@pytest.mark.slow
def test_ladders_that_cannot_chain_are_not_charged_as_if_they_could():
    game = pegproof.load(f"classic+{CASES / 'five-ladders.yaml'}")
    assert {e.id for each in size.followers(game.rules).values() for e in each} == {"bump"}
    (outcome,) = game.outcomes("red: 1; blue: 1", 1)
    assert str(outcome.position) == "red: H H H 15; blue: H H H H; turn: blue"
    report = pegproof.check(game, players=2, methods=["solver"])
    assert {each.verdict for each in report.invariants} == {"proved"}


@pytest.mark.slow
def test_a_long_shorthand_inside_an_effect_is_played_and_checked():
    game = pegproof.load(CASES / "danish-too-big.yaml")
    (outcome,) = game.outcomes("red: 2; yellow: H", 2)
    assert outcome.position.places("red")[-1] == 11
    prover, named = Prover(game, 2), {each.id: each for each in game.rules.invariants}
    assert [prover.breaks(named[each]).verdict for each in ("exact-count", "pegs-stay-on-board")] == [
        "yes",
        "never",
    ]


def test_moves_of_another_colours_pegs_are_explained():
    found = pegproof.explain_moves("classic+partners", "red: F1 F2 F3 F4; green: H; blue: 3 5; yellow: H", 2)
    assert [(each.colour, each.place) for choice in found.choices for each in choice.arrivals] == [
        ("blue", 7)
    ]
    stuck = {(each.colour, each.place): [o.rule.id for o in each.obstacles] for each in found.stuck}
    assert stuck == {("blue", pegproof.HOME): ["enter"], ("blue", 3): ["own-peg-blocks"]}


@pytest.mark.parametrize(
    ("variant", "blue", "roll", "outcomes"),
    [
        ("must-enter", "3", 6, ["H H 0 3"]),
        ("clear-start", "0 9", 2, ["H H 2 9"]),
        ("red-one", "3", 1, ["H H 0 3"]),
    ],
)
def test_a_variant_binds_a_player_who_moves_their_partners_pegs(variant, blue, roll, outcomes):
    position = f"red: F1 F2 F3 F4; green: H; blue: {blue}; yellow: H; turn: red"
    found = pegproof.load(f"classic+partners+{variant}").outcomes(position, roll)
    assert [re.search("blue: (.*?);", str(each.position))[1] for each in found] == outcomes


def test_a_move_that_pushes_an_opponent_is_explained(house_rule):
    push = "add: {push: {says: A., move: {for: peg in roller.rivals, when: peg.on_track, to: peg.at + 1}}}"
    found = pegproof.explain_moves(house_rule(push), "red: H; blue: 3 4", 2)
    assert [(each.colour, each.place) for choice in found.choices for each in choice.arrivals] == [
        ("blue", 5)
    ]
    assert [(each.place, each.obstacles[0].rule.id) for each in found.stuck if each.colour == "blue"] == [
        (3, "own-peg-blocks")
    ]


def test_nothing_outside_the_engine_reads_a_machines_layout():
    outside = [path for path in SOURCE.rglob("*.py") if "engine" not in path.relative_to(SOURCE).parts]
    assert len(outside) > 100
    assert [
        path.name for path in outside if re.search(r"machine\w*(\[\w+\])?\.layout\b", path.read_text("utf-8"))
    ] == []
