import json
from itertools import permutations

import pytest

import pegproof
from handmade_engine import COLOURS, Handmade


def view(position):
    return json.dumps([{colour: sorted(at) for colour, at in position["pegs"].items()}, position["turn"]])


def passes(engine, vector):
    """What a suite in another language would do with one line."""
    start = vector.get("game", vector)
    engine({"op": "set", "pegs": start["pegs"], "turn": start["turn"]})
    for played in start.get("rolls", ()):
        offered = [view(each) for each in engine({"op": "roll", "roll": played["roll"]})["outcomes"]]
        engine({"op": "choose", "index": offered.index(view(played))})
    offered = engine({"op": "roll", "roll": vector["roll"]})["outcomes"]
    return set(map(view, offered)) == set(map(view, vector["outcomes"]))


@pytest.fixture(scope="module")
def classic():
    return [each.json() for each in pegproof.export_vectors("classic")]


@pytest.mark.slow
def test_a_correct_engine_passes_every_vector_and_a_faulty_one_does_not(classic):
    assert all(passes(Handmade(), each) for each in classic)
    assert not all(passes(Handmade("yellow-spares-green-on-27"), each) for each in classic)


def test_they_put_every_rule_to_work_in_every_seating_for_every_roller(classic):
    assert {rule for each in classic for rule in each["rules"]} == {
        r.id for r in pegproof.load("classic").rules.rules
    }
    assert len({(tuple(each["pegs"]), each["turn"], each["roll"]) for each in classic}) == 28 * 6


def test_every_colour_bumps_every_other_on_every_space(classic):
    bumps = {
        (vector["turn"], colour, place)
        for vector in classic
        for outcome in vector["outcomes"]
        for colour, places in vector["pegs"].items()
        for place in set(places) - set(outcome["pegs"][colour])
        if colour != vector["turn"]
    }
    assert bumps == {(*pair, place) for pair in permutations(COLOURS, 2) for place in range(28)}


@pytest.mark.slow
def test_counters_come_with_the_game_that_made_them(command):
    ran = command("export", "classic+three-sixes", "--format", "vectors", "--players", 2)
    vectors = [json.loads(line) for line in ran.out.splitlines()]
    assert {each["counters"]["sixes"] for each in vectors if "game" in each} == {1, 2}
    assert all(passes(Handmade("third-six"), each) for each in vectors)
    assert not all(passes(Handmade(), each) for each in vectors)
