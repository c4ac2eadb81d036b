"""`odds`, against known values, a plain iteration, and Storm."""

import itertools
import random
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import pegproof
from outside_tools import need
from pegproof.engine.bulk import batch
from pegproof.language.loader import parse_condition
from pegproof.probability.process import Process
from pegproof.probability.question import OddsQuestion
from pegproof.probability.results import Sample, Solution
from pegproof.probability.solving import answer
from small_boards import small_games

UR = Path(__file__).parents[2] / "examples" / "ur" / "ur.yaml"
OUT = "any(not p.in_home for p in mine)"
LAST_PEGS = "red: 27 F2 F3 F4; blue: 27 F2 F3 F4"
TINY = "board: {colours: [red, blue], track: 4, finish: 1, pegs: 1}\n"
MAY_PASS = "add: {rest: {says: A player may pass., move: {pass: true}}}\n"


def asked(game, position=None, that=None, within=None):
    start = position or game.opening(game.rules.seatings()[0])
    start = game.position(start) if isinstance(start, str) else start
    question = OddsQuestion(game.rules, start, start.turn, turns=within)
    return question.of_position(parse_condition(game.draft, that, "event")) if that else question


def solved(game, *arguments, **options):
    return answer(asked(game, *arguments, **options), 100_000, 0)


def chosen(solution, roll):
    return str(next(prospect.position for prospect in solution.prospects if prospect.roll == roll))


@pytest.mark.slow
def test_out_within_three_turns(command):
    found = command("odds", "classic", "--that", OUT, "--within", 3, "--json").json
    assert (found["exact"], found["interval"]) == (True, None)
    assert found["fractions"] == {"best": "91/216", "random": "91/216"}
    assert found["best"] == found["random"] == 91 / 216
    assert [move["best"] for move in found["moves"]] == pytest.approx([11 / 36] * 5 + [1])


def test_three_tries_are_one_turn():
    assert solved(pegproof.load("classic+three-tries"), that=OUT, within=1).best.fraction == Fraction(91, 216)


@pytest.mark.parametrize(
    ("pieces", "chance"), [(1, 0.530050), pytest.param(2, 0.518573, marks=pytest.mark.slow)]
)
def test_the_first_player_at_ur(pieces, chance, house_rule):
    best = solved(pegproof.load(house_rule(f"board: {{pegs: {pieces}}}", UR))).best
    assert best.high - best.low < 1e-7
    assert (round(best.value, 6), best.fraction) == (chance, None)


def test_a_race_with_extra_rolls_has_a_fraction():
    """Each needs a 1, and a 6 gives another try: a turn wins one time in five."""
    assert solved(pegproof.load("classic"), LAST_PEGS).best.fraction == Fraction(5, 9)


def test_the_condition_is_not_judged_before_the_first_roll():
    found = solved(pegproof.load("classic"), "red: 3 F2 F3 F4; blue: H", "any(p.at == 3 for p in mine)", 1)
    assert found.best.fraction == 0


def test_mine_stays_the_subjects_when_another_rolls():
    game, home = pegproof.load("classic"), "any(p.in_home for p in mine)"
    assert solved(game, "red: 27 F2 F3 F4; blue: 11 F2 F3 F4", home, 2).best.fraction == Fraction(4, 5) / 6


def test_an_event_that_can_never_come_is_not_left_at_one(house_rule):
    stuck = pegproof.load(house_rule(TINY + "add: {wall: {says: No peg finishes., forbid: step.to == LAST}}"))
    assert (solved(stuck).best.high, solved(stuck).random.high) == pytest.approx((0, 0), abs=1e-9)


def test_a_player_who_may_pass_for_ever_gains_nothing_by_it(house_rule):
    game = pegproof.load(house_rule(TINY + MAY_PASS))
    never = solved(game, that="any(p.on_track for q in others for p in q.pegs)")
    assert never.best.high < 1e-7 < never.random.low
    surely = solved(game, "red: H; blue: H", "any(p.at == 2 for p in mine)")
    assert 0 < surely.best.low <= surely.best.high < 1


def test_of_equally_good_moves_the_one_that_gets_on_is_shown(house_rule):
    alone = TINY + MAY_PASS + "replace: {all-in-finish: {says: Nobody wins., done: false}}"
    found = solved(pegproof.load(house_rule(alone)), that=OUT)
    assert (found.best.value, chosen(found, 6)) == (pytest.approx(1), "red: 0; blue: H; turn: red")


def test_a_deck_is_dealt(house_rule):
    cards = pegproof.load(house_rule(TINY.replace("pegs: 1", "pegs: 1, deck: {1: 3, 6: 1}")))
    # Red draws the first and the third card. Were each drawn from a full deck, it would be 7/16.
    assert solved(cards, that=OUT, within=2).best.fraction == Fraction(1, 2)


@pytest.mark.slow
def test_too_many_positions_are_sampled(command):
    arguments = "odds", "classic", "--players", 4, "--that", OUT, "--within", 3, "--games", 4000
    found = command(*arguments, "--json").json
    assert (found["exact"], found["best"], found["games"]) == (False, None, 4000)
    assert found["interval"][0] < 91 / 216 < found["interval"][1] < found["interval"][0] + 0.04
    assert "Not exact: there are too many positions" in command(*arguments).out


def test_a_small_question_spends_little_on_scouting(monkeypatch):
    played, following = [], Process.following

    def counted(process, nodes, draws):
        played.append(len(draws))
        return following(process, nodes, draws)

    monkeypatch.setattr(Process, "following", counted)
    solution = solved(pegproof.load("classic"), "red: H F2 F3 F4; blue: H F2 F3 F4")
    assert 6 * solution.positions < sum(played) < 7 * solution.positions


def test_games_that_do_not_end_widen_the_interval():
    assert Sample(100, 10, 50).interval == pytest.approx((0.055, 0.691), abs=0.001)


@pytest.mark.slow
def test_running_out_of_time_gives_no_figure(command):
    ran = command("odds", "parcheesi", "--timeout", 0.05, "--json")
    assert (ran.status, ran.json["random"], ran.json["exact"]) == (3, None, False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--that", "roll == 6"], "condition on a position"),
        (["--within", 0], "the number of turns"),
        (["--players", 5], "not for 5 players"),
        ([LAST_PEGS, "--players", 3], "seats 2 players"),
        (["red: F1 F2 F3 F4; blue: H"], "the game is over"),
    ],
)
def test_a_bad_question_is_refused(command, arguments, message):
    ran = command("odds", "classic", *arguments)
    assert (ran.status, message in ran.err) == (2, True)


def plain_graph(game, start, happened, within):
    """For each node, its rolls: the chance of each, and its outcomes. An end is True or False."""
    chance = game.rules.board.chance
    full = tuple(card for card, copies in chance.deck for _ in range(copies))
    graph, waiting = {}, [(start, within, full, "first")]
    while waiting:
        if (node := waiting.pop()) in graph:
            continue
        position, turns, deck, _ = node
        weights = {card: deck.count(card) for card in deck} or chance.weights
        graph[node] = []
        for roll, weight in weights.items():
            rest, outcomes = (*deck[: deck.index(roll)], *deck[deck.index(roll) + 1 :]) if deck else (), []
            for outcome in game.outcomes(position, roll):
                after = outcome.position
                left = turns and turns - (position.turn == start.turn and not outcome.again)
                ends = happened(after) or after.turn is None or left == 0
                outcomes.append(happened(after) if ends else (after, left, rest or full, ""))
            graph[node].append((weight / sum(weights.values()), outcomes))
            waiting += [outcome for outcome in outcomes if not isinstance(outcome, bool)]
    return graph


def plain_value(graph, subject, *, best):
    number = {node: index for index, node in enumerate([False, True, *graph])}
    rows = [
        (
            (max if node[0].turn == subject else min) if best else lambda some: sum(some) / len(some),
            [(chance, [number[outcome] for outcome in outcomes]) for chance, outcomes in rolls],
        )
        for node, rolls in graph.items()
    ]
    values, rise = [0.0, 1.0] + [0.0] * len(rows), 1
    while rise > 1e-12:
        before = list(values)
        for index, (pick, rolls) in reversed(list(enumerate(rows, 2))):
            values[index] = sum(chance * pick([values[at] for at in outcomes]) for chance, outcomes in rolls)
        rise = max(new - old for new, old in zip(values, before, strict=True))
    return values[2]


def generated(first_seed):
    """Small games, each with a position, an event and perhaps a number of turns."""
    for seed, game, (positions, _, _) in small_games(first_seed, most=600):
        chance = random.Random(seed)
        start = chance.choice(sorted((p for p in positions if p.turn and not p.winners), key=str))
        place, subject = chance.choice(game.rules.board.track_places), start.turn
        that, happened = chance.choice(
            [
                (None, lambda after, subject=subject: subject in after.winners),
                (
                    f"any(p.at == {place} for p in mine)",
                    lambda after, subject=subject, place=place: place in after.places(subject),
                ),
            ]
        )
        within = chance.choice([None, None, 2])
        graph = plain_graph(game, start, happened, within)
        if len(graph) < 1500:
            yield seed, graph, subject, solved(game, start, that, within)


@pytest.mark.slow
def test_generated_games_agree_with_a_plain_iteration():
    choosing = 0
    for seed, graph, subject, found in itertools.islice(generated(0), 70):
        assert isinstance(found, Solution), seed
        for bounds, best in ((found.best, True), (found.random, False)):
            assert bounds.low - 1e-8 <= plain_value(graph, subject, best=best) <= bounds.high + 1e-8, seed
            assert bounds.low <= bounds.value <= bounds.high <= bounds.low + 1e-7, seed
        choosing += len(choosers(graph, subject)) == 2
    assert choosing >= 10


def choosers(graph, subject):
    return {node[0].turn == subject for node in graph if any(len(some) > 1 for _, some in graph[node])}


def by_storm(graph, aim, path):
    """As a decision process in PRISM's language, with a state for each node and one for each of its rolls."""
    import stormpy

    rolls = [(node, index) for node in graph for index in range(len(graph[node]))]
    number = {name: index for index, name in enumerate([False, True, *graph, *rolls])}
    lines = ["mdp", "module game", f"s: [0..{len(number)}] init 2;", "[] s < 2 -> true;"]
    for node in graph:
        chances = (Fraction(chance).limit_denominator() for chance, _ in graph[node])
        drawn = (f"{chance}: (s'={number[node, index]})" for index, chance in enumerate(chances))
        lines.append(f"[] s = {number[node]} -> {' + '.join(drawn)};")
    for node, index in rolls:
        lines += [f"[] s = {number[node, index]} -> (s'={number[after]});" for after in graph[node][index][1]]
    path.write_text("\n".join([*lines, "endmodule"]), encoding="utf-8")
    program = stormpy.parse_prism_program(str(path))
    formulas = stormpy.parse_properties(f"P{aim}=? [F s = 1]", program)
    model = stormpy.build_model[stormpy.Rational](program, formulas)
    return float(stormpy.model_checking(model, formulas[0]).get_value(model.initial_states[0]))


@pytest.mark.slow
def test_where_one_player_chooses_storm_agrees(tmp_path):
    need(module="stormpy")
    one_sided = (case for case in generated(1000) if len(choosers(case[1], case[2])) == 1)
    aims = set()
    for seed, graph, subject, found in itertools.islice(one_sided, 15):
        aims.add(aim := "max" if True in choosers(graph, subject) else "min")
        assert by_storm(graph, aim, tmp_path / "game.prism") == pytest.approx(found.best.value, abs=1e-7), (
            seed
        )
    assert aims == {"max", "min"}


@pytest.mark.slow
@pytest.mark.numba
@pytest.mark.parametrize("rules", ["classic+warp", "classic+capture-bonus"])
def test_numba_lists_the_same_outcomes(rules, monkeypatch):
    monkeypatch.setattr(batch, "_WORTH_LOADING", -1)
    monkeypatch.setattr(batch, "_WORTH_COMPILING", -1)
    question = asked(pegproof.load(rules), within=40)
    plain, native = (Process(question, use_numba=use) for use in (False, True))
    monkeypatch.setattr(native._batch, "_in_python", None)
    games = (process.random_games(50, np.random.default_rng(0)) for process in (plain, native))
    assert all(np.array_equal(ours[0], theirs[0]) for ours, theirs in zip(*games, strict=True))
