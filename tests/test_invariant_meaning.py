"""An invariant's formula means its sentence: each is held to the plain reading of `plain_invariants`.

Where a roll is several moves, the formulas judge the roll so far after each, and so does this comparison.
`solver/test_agreement.py` holds the engine and the solver to the interpreter that evaluates them here.
"""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

import pegproof
from generated_rules import rule_set
from pegproof.interpreter.expressions import value
from pegproof.language.library import common_file
from pegproof.model.board import HOME
from pegproof.model.expressions import negation
from pegproof.proof.prover import Prover
from plain_invariants import broken_by_position, broken_by_roll, whole_rolls

REENTER = Path(__file__).parent / "cases" / "rules" / "reenter.yaml"
COMMON = [name.text for name, _ in common_file().invariants]
WHOLE_ROLL = ["one-peg-per-roll", "exact-count", "entry-uses-roll"]


def move(when, **placing):
    return {"move": {"for": "peg in mine", "when": when, **placing}}


def with_number(when, **placing):
    return {"move": {"for": "n in left, peg in mine", "uses": "n", "when": when, **placing}}


def after_landing(when, **placing):
    return {"effect": {"after": "landing", "when": when, "peg": "step.peg", **placing}}


NUMBERS = {
    "dice": {"give": {"after": "roll", "for": "n in dice", "number": "n"}},
    "play": with_number("peg.on_track", to="peg.at + n"),
    "come-in": with_number("peg.in_home and n == 2", to="START", jump=True),
}
NEED_NUMBERS = {
    "whole-roll": with_number("peg.on_track", to="peg.at + roll"),
    "retreat": with_number("peg.on_track", back="n"),
    "resign": with_number("not peg.in_home and n == 1", to="HOME"),
    "push": {
        "move": {
            "for": "n in left, peg in roller.rivals",
            "uses": "n",
            "when": "peg.on_track",
            "to": "peg.at + 1",
        }
    },
}
HOUSE_RULES = {
    "easy-entry": move("peg.in_home and roll == 2", to="START", jump=True),
    "to-centre": move("peg.at == 2", to="C"),
    "from-centre": move("peg.at == C", to="roll", jump=True),
    "backwards": move("not peg.in_home and peg.at != C and roll < 4", back="roll"),
    "round-again": move("peg.in_finish and roll == 3", to="START", jump=True),
    "overshoot": move("peg.in_finish and roll == 2", to="peg.at + 1"),
    "pit": after_landing("step.to == 1", to="HOME"),
    "ladder": after_landing("step.to == 3", to="5", jump=True),
    "chute": after_landing("step.to == LAST_TRACK + 1", to="LAST_TRACK - 1", jump=True),
    "head-start": after_landing("step.frm == HOME and roll == 3", to="3"),
    "refill": {
        "effect": {
            "after": "move",
            "each": "q in players",
            "when": "roll < 4",
            "peg": "q.home_peg",
            "to": "START",
        }
    },
    "nudge": {
        "effect": {"after": "move", "for": "peg in roller.rivals", "when": "peg.in_finish", "to": "LAST"}
    },
    "helping": {"plays_for": "any(p.at == 2 for p in roller.pegs) and player != roller"},
    "lucky": {"again": "any(s.to == 2 for s in steps)"},
    "unlucky": {"stop": "any(s.to == 4 for s in steps)"},
    "early-win": {"done": "any(p.at == LAST for p in player.pegs)"},
    "frozen": {"forbid": "any(p.at == 4 for p in pegs)"},
}


def house_game(seed, excuse):
    """A small board with a centre and a place behind Start, and a few of the rules above."""
    chance = random.Random(seed)
    rules = dict(chance.sample(sorted(HOUSE_RULES.items()), 4))
    rules["easy-entry"] = HOUSE_RULES["easy-entry"]
    board = {"colours": ["red", "blue"], "track": 8, "finish": 2, "pegs": chance.choice([1, 2])}
    board |= {"behind_start": ["B"], "shared": ["C"]}
    if seed % 3:
        rules |= NUMBERS | dict(chance.sample(sorted(NEED_NUMBERS.items()), chance.randrange(3)))
        board |= {"die": 2, "dice": 3} if seed % 3 == 1 else {"die": 3, "dice": 2}
    return edition_with(
        rules,
        board=board,
        remove=chance.sample(["own-peg-blocks", "bump", "exact-finish"], chance.randrange(2)),
        excuse={name: {"reason": "A test.", **excuse} for name in WHOLE_ROLL if excuse},
    )


def edition_with(rules, **keys):
    added = {name: {"says": "Something.", **rule} for name, rule in rules.items()}
    made = {"format": 1, "edition": "house", "extends": "classic", "add": added, **keys}
    return pegproof.load("house.yaml", texts={"house.yaml": json.dumps(made)})


def invariant_of(game, name):
    return next(invariant for invariant in game.rules.invariants if invariant.id == name)


def story_of(moves):
    return [[(step.frm, step.to) for step in one.steps] for one in moves]


def so_far(moves, **reading):
    return set().union(*(broken_by_roll(moves[:end], **reading) for end in range(1, len(moves) + 1)))


def move_by_move(moves):
    alone = set().union(*(broken_by_roll([one], count=one.count) for one in moves))
    return (so_far(moves) - {*WHOLE_ROLL}) | (alone & {*WHOLE_ROLL})


def but_for_ladders(moves):
    unseen = so_far(moves, excused=lambda step: (step.frm, step.to) == (3, 5))
    return (so_far(moves) - {*WHOLE_ROLL}) | (unseen & {*WHOLE_ROLL})


def compare(game, plain_reading, seed, rolls):
    """Judges each roll of a random game both ways. Returns how often each invariant was broken."""
    rules, chance, broken = game.rules, random.Random(seed), Counter()
    of_rolls, of_positions = (
        [invariant for invariant in rules.invariants if invariant.id in COMMON and invariant.scope == scope]
        for scope in ("roll", "position")
    )
    state = opening = rules.fields.values_of(game.opening())
    for _ in range(rolls):
        moves = next(whole_rolls(rules, state, chance.choice(rules.board.rolls), chance), None)
        # Sending one peg to two places at once is a fault of its own, and has no plain reading.
        if not moves or any(one.clash for one in moves):
            state = opening
            continue
        by_formula = {i.id for i in of_rolls if not all(value(i.holds, one, {}) for one in moves)}
        assert by_formula == plain_reading(moves), (seed, moves[0].draw, story_of(moves))
        broken.update(by_formula)
        state = moves[-1].board
        position = rules.fields.position_of(state)
        by_formula = {i.id for i in of_positions if not game.holds(i.holds, position)}
        assert by_formula == broken_by_position(rules, state), (seed, position)
        broken.update(by_formula)
        state = opening if by_formula & {"pegs-stay-on-board", "no-dead-game"} else state
    return broken


@pytest.mark.slow
@pytest.mark.parametrize(
    ("excuse", "plain_reading", "seeds", "must_break"),
    [
        ({}, so_far, range(24), COMMON),
        ({"per": "move"}, move_by_move, range(24, 32), WHOLE_ROLL),
        ({"step": "step.frm == 3 and step.to == 5"}, but_for_ladders, range(1, 9), WHOLE_ROLL),
    ],
    ids=["no-excuse", "per-move", "step"],
)
def test_formulas_agree_with_the_plain_reading_on_house_rules(excuse, plain_reading, seeds, must_break):
    broken = sum((compare(house_game(seed, excuse), plain_reading, seed, 25) for seed in seeds), Counter())
    assert set(broken) >= set(must_break)


@pytest.mark.slow
def test_formulas_agree_with_the_plain_reading_on_generated_rules():
    broken = sum((compare(rule_set(seed, family=True), so_far, seed, 15) for seed in range(8)), Counter())
    assert len(broken) > len(COMMON) // 2


@pytest.mark.slow
def test_a_peg_that_enters_again_and_walks_on_breaks_entry_uses_roll():
    report = pegproof.check(REENTER, methods=["solver"])
    [found] = [result for result in report.invariants if result.id == "entry-uses-roll"]
    assert (found.verdict, len(found.trace.rolls)) == ("violated", 1)


def test_without_the_pit_the_same_entry_is_proved():
    text = "format: 1\nvariant: no-pit\nremove: [pit]"
    texts = {"reenter.yaml": REENTER.read_text(encoding="utf-8"), "no-pit.yaml": text}
    game = pegproof.load("reenter.yaml+no-pit.yaml", texts=texts)
    assert Prover(game).induction.attempt(invariant_of(game, "entry-uses-roll")).proved


def test_only_its_excuse_lets_aggravation_go_round_again_through_the_centre():
    game = pegproof.load("aggravation")
    invariant, position = invariant_of(game, "no-double-circuit"), game.position("blue: C; yellow: H")
    [excuse] = invariant.departures
    unexcused = {str(way.position) for way in game.ways_where(negation(excuse.without), position, 1)}
    assert "blue: H H H 5; yellow: H H H H; turn: yellow" in unexcused
    assert game.ways_where(negation(invariant.holds), position, 1) == []


def test_aggravation_still_has_room_for_one_peg_in_the_centre():
    with pytest.raises(pegproof.InputError, match="The centre holds at most one marble"):
        pegproof.load("aggravation").position("blue: C; yellow: C")


def after_move(when, to):
    return {"effect": {"after": "move", "for": "peg in mine", "when": when, "to": to}}


PIT_AND_BACK = {
    "pit": HOUSE_RULES["pit"],
    "back-in": after_move("peg.in_home and peg.began != HOME", "START"),
}


@pytest.mark.parametrize(
    ("rules", "position", "roll", "story", "invariant"),
    [
        (
            {**NUMBERS, "retreat": NEED_NUMBERS["retreat"]},
            "red: 2 5", (1, 1, 1), [[(2, 3)], [(3, 2)], [(5, 6)]], "one-peg-per-roll",
        ),
        (
            {**NUMBERS, "resign": NEED_NUMBERS["resign"]},
            "red: H 5", (1, 2, 2), [[(HOME, 0)], [(0, HOME)], [(5, 7)]], "entry-uses-roll",
        ),
        (
            {**NUMBERS, **PIT_AND_BACK},
            "red: 0 F2", (1, 2, 2), [[(0, 1), (1, HOME), (HOME, 0)], [(0, 2)], [(2, 4)]], "entry-uses-roll",
        ),
        (
            {**PIT_AND_BACK, "step": move("peg.at == 0", to="1"), "walk-on": after_move("peg.at == 0", "2")},
            "red: 0 F2", (1, 1, 1), [[(0, 1), (1, HOME), (HOME, 0), (0, 2)]], "exact-count",
        ),
        ({"lap": move("peg.in_finish", to="START")}, "red: H F1", (1, 1, 1), [[(8, 0)]], "no-double-circuit"),
        ({"chute": HOUSE_RULES["chute"]}, "red: H 5", (1, 1, 1), [[(5, 8), (8, 6)]], "no-double-circuit"),
    ],
    ids=["there-and-back", "resigns", "enters-again", "two-counts", "out-of-finish", "through-finish"],
)  # fmt: skip
def test_a_roll_that_hides_its_fault_is_seen_through(rules, position, roll, story, invariant):
    board = {"colours": ["red", "blue"], "track": 8, "finish": 2, "pegs": 2, "die": 2, "dice": 3}
    game = edition_with(rules, board=board)
    state = game.rules.fields.values_of(game.position(f"{position}; blue: H"))
    moves = next(way for way in whole_rolls(game.rules, state, roll) if story_of(way) == story)
    assert invariant in broken_by_roll(moves)
    assert not all(value(invariant_of(game, invariant).holds, one, {}) for one in moves)


def test_earlier_recalls_a_roll_for_a_users_own_invariant_and_leaves_no_trace():
    twice = "not any(earlier(s.peg, any(t.peg == peg for t in steps)) for s in steps)"
    once = {"once": {"says": "No peg moves twice.", "roll": twice}}
    game = edition_with(NUMBERS, board={"dice": 2}, remove=["advance"], invariants=once)
    broken = negation(invariant_of(game, "once").holds)
    ways = game.ways_where(broken, game.position("red: 2 9; blue: H"), (1, 3))
    assert {way.position.places("red")[2:] for way in ways} == {(6, 9), (2, 13)}
    assert {way.position.counters for way in ways} == {()}


@pytest.mark.parametrize(
    ("key", "text", "told"),
    [
        ("add", {"again": "earlier(moved)"}, "'earlier' cannot be used in a rule about the finished move"),
        (
            "invariants",
            {"position": "earlier(true)"},
            "'earlier' cannot be used in a condition on a position",
        ),
        ("invariants", {"roll": "earlier(again)"}, "'again' cannot be used in `earlier`"),
        ("invariants", {"roll": "earlier(3, moved)"}, "for a peg or a player"),
        ("invariants", {"roll": "all(earlier(s.jump) for s in steps)"}, "unknown name 's'"),
    ],
)
def test_earlier_is_refused_where_it_has_no_meaning(key, text, told):
    with pytest.raises(pegproof.InputError, match=told):
        edition_with(NUMBERS, **{key: {"mine": {"says": "Something.", **text}}})
