"""Every invariant can fail, and no verdict says more than was shown."""

import textwrap

import pytest

import pegproof
from pegproof.checking.by_solver import check_by_solver
from pegproof.checking.check import gather
from pegproof.checking.results import Evidence, ProvedLemmas
from pegproof.proof.prover import Prover


def move(when, to):
    return f'add: {{odd: {{says: Odd., move: {{for: peg in mine, when: "{when}", to: "{to}"}}}}}}'


def after_move(pegs, when, to):
    effect = f'{{after: move, for: peg in {pegs}, when: "{when}", to: "{to}"}}'
    return f"add: {{odd: {{says: Odd., effect: {effect}}}}}"


BREAKERS = {
    "no-double-circuit": move("peg.on_track and peg.at >= roll", "peg.at - roll"),
    "one-peg-per-roll": after_move("mine", "peg.at == START and roll == 5 and moved", "5"),
    "exact-count": move("peg.on_track", "peg.at + 2 * roll"),
    "entry-uses-roll": move("peg.in_home and roll == 6", "1"),
    "one-peg-per-space": "remove: [bump]",
    "pegs-stay-on-board": move("peg.at == START", "peg.at - 1"),
    "bump-needs-landing": after_move("roller.rivals", "roll == 2", "HOME"),
    "finish-is-protected": after_move("roller.rivals", "peg.in_finish and peg.at < LAST", "LAST"),
    "finish-is-final": move("peg.in_finish and roll == 1", "peg.at - 1"),
    "entry-needs-six": move("peg.in_home and roll == 5", "START"),
    "extra-pop-needs-six": "add: {odd: {says: Odd., again: roll == 4}}",
    "no-dead-game": "add: {odd: {says: Odd., forbid: step.to > 9}}",
    "winner-has-all-pegs-in-finish": """
        replace: {all-in-finish: {says: Odd., done: any(p.in_finish for p in player.pegs)}}
    """,
}
# Pegs only ever stand on multiples of 6, so the odd rule never fires; but induction alone cannot see that.
OFF_THE_SIXES = """
    add:
      only-sixes: {says: Only a 6 is played., forbid: roll != 6}
      odd:
        says: From 1 a peg goes back.
        move: {for: peg in mine, when: peg.at == 1, to: START}
    waive: {no-dead-game: Nobody gets in., exact-count: Not of interest here.}
"""
# The two counters always agree, which is beyond the lemmas that are guessed.
UNREACHABLE = """
    counters:
      fives: {per: game, max: 20, next: "min(fives + (1 if roll == 5 else 0), 20)"}
      again_fives: {per: game, max: 20, next: "min(again_fives + (1 if roll == 5 else 0), 20)"}
    add:
      odd:
        says: From 1 a peg goes back.
        move: {for: peg in mine, when: peg.at == 1 and fives == 7 and again_fives == 8, to: START}
    waive: {no-dead-game: Not of interest here., exact-count: Not of interest here.}
"""
LEMMA = """
    lemmas:
      agree: {says: The counters agree., position: fives == again_fives}
"""
LATE = """
    counters:
      rolled: {per: game, max: LIMIT, next: "min(rolled + 1, LIMIT)"}
    add:
      late: {says: In the end every roll gives another., again: rolled == LIMIT}
"""


def judged(name, invariant_id):
    game = pegproof.load(name)
    prover = Prover(game, 2)
    invariant = next(each for each in game.rules.conditions if each.id == invariant_id)
    return prover.breaks(invariant)


def test_every_invariant_has_a_breaker():
    assert list(BREAKERS) == [each.id for each in pegproof.load("classic").rules.invariants]


@pytest.mark.slow
@pytest.mark.parametrize("invariant", BREAKERS)
def test_each_invariant_can_fail(house_rule, invariant):
    game = pegproof.load(house_rule(BREAKERS[invariant]))
    found = (each for each in check_by_solver(Prover(game, 2)) if isinstance(each, Evidence))
    evidence = next(each for each in found if each.invariant == invariant and each.verdict != "unknown")
    assert (
        gather(game.rules, 2, ["solver"], [("solver", evidence)]).invariant(invariant).verdict == "violated"
    )


@pytest.mark.slow
def test_true_but_not_inductive_is_bounded_and_never_violated(command, house_rule):
    ran = command("check", house_rule(UNREACHABLE), "--players", 2, "--method", "solver", "--json")
    found = {each["id"]: each for each in ran.json["invariants"]}
    circuit = found["no-double-circuit"]
    assert (ran.status, circuit["verdict"], "trace" in circuit) == (3, "bounded", False)
    assert circuit["bound"] >= 5
    assert "fives: 7" in circuit["position"]
    assert (found["no-dead-game"]["verdict"], found["no-dead-game"]["reason"]) == (
        "waived",
        "Not of interest here.",
    )


@pytest.mark.slow
def test_a_bound_is_as_deep_as_the_games_that_were_tried(house_rule, monkeypatch):
    monkeypatch.setattr("pegproof.proof.prover._DEEPEST", 3)
    prover = Prover(pegproof.load(house_rule(UNREACHABLE)), 2)
    found = (each for each in check_by_solver(prover) if isinstance(each, Evidence))
    last = next(each for each in found if each.bound)
    assert (last.invariant, last.verdict, last.bound, last.trace) == ("no-double-circuit", "bounded", 3, None)


def test_a_lemma_turns_it_into_a_proof(house_rule):
    assert judged(house_rule(UNREACHABLE + LEMMA), "no-double-circuit").verdict == "never"


@pytest.mark.slow
def test_a_lemma_that_is_needed_is_found_and_proved(house_rule):
    game = pegproof.load(house_rule(OFF_THE_SIXES))
    prover = Prover(game, 2)
    circuit = next(each for each in game.rules.conditions if each.id == "no-double-circuit")
    assert not prover.induction.attempt(circuit).proved
    assert prover.breaks(circuit).verdict == "never"
    assert [lemma.says for lemma in prover.found_lemmas if "p1.at not in [1, 2, 3, 4, 5, 7" in lemma.says]


@pytest.mark.slow
@pytest.mark.slow
def test_a_peg_that_an_effect_brings_out_and_another_carries_on_is_seen_to_leave_start(house_rule):
    body = """
        add:
          let-in:
            says: Odd.
            effect: {after: move, each: q in others, when: roll == 2, peg: q.home_peg, to: START}
          carry: {says: Odd., effect: {after: landing, when: step.to == START, peg: step.peg, to: 6}}
    """
    assert judged(house_rule(body), "exact-count").verdict == "yes"


@pytest.mark.slow
def test_a_false_lemma_is_never_assumed(house_rule):
    lemma = "\nlemmas: {stuck: {says: No peg is ever out., position: all(p.in_home for p in pegs)}}"
    assert judged(house_rule(BREAKERS["no-double-circuit"] + lemma), "no-double-circuit").verdict == "yes"


@pytest.mark.slow
def test_a_false_lemma_that_helps_one_invariant_is_never_assumed(house_rule):
    lemma = (
        "\nlemmas: {stuck: {says: None is out., helps: no-dead-game, position: all(p.in_home for p in pegs)}}"
    )
    assert judged(house_rule(BREAKERS["no-dead-game"] + lemma), "no-dead-game").verdict == "yes"


def test_a_waived_invariant_is_never_assumed(house_rule):
    body = """
        remove: [own-peg-blocks]
        waive: {one-peg-per-space: Pegs may share.}
        invariants:
          alone:
            says: A peg that leaves a space leaves it empty.
            roll: not any(p.at == s.frm for s in landings if s.frm != HOME for p in mine)
    """
    assert judged(house_rule(body), "alone").verdict == "yes"


@pytest.mark.slow
def test_an_unproved_range_is_never_assumed(house_rule):
    body = """
        counters: {rolled: {per: game, max: 3, next: rolled + 1}}
        add: {late: {says: Late., again: rolled > 3}}
    """
    assert judged(house_rule(body), "extra-pop-needs-six").verdict == "yes"


@pytest.mark.slow
@pytest.mark.parametrize("limit", [40, 3000])
def test_false_only_after_many_rolls_is_never_proved(house_rule, limit):
    answer = judged(house_rule(LATE.replace("LIMIT", str(limit))), "extra-pop-needs-six")
    assert answer.verdict != "never"
    assert limit > 100 or len(answer.trace.rolls) == limit + 1


@pytest.mark.slow
def test_false_only_with_four_players_is_proved_for_two_alone(house_rule):
    name = house_rule("add: {odd: {says: Odd., again: sum(true for q in players) == 4}}")
    verdicts = [
        pegproof.check(name, players=n, methods=["solver"]).invariant("extra-pop-needs-six")
        for n in (2, None)
    ]
    assert [each.verdict for each in verdicts] == ["proved", "violated"]
    assert len(verdicts[1].trace.start.colours) == 4


@pytest.mark.slow
def test_an_opening_that_breaks_an_invariant_is_a_game_of_no_rolls(house_rule):
    result = pegproof.check(house_rule("setup: {opening: [0, 0]}"), methods=["solver"]).invariant(
        "one-peg-per-space"
    )
    assert (result.verdict, result.trace.rolls, result.trace.shortest) == ("violated", (), True)


@pytest.mark.slow
def test_two_effects_that_place_one_peg_are_a_finding(house_rule):
    body = textwrap.dedent("""
        add:
          left: {says: Left., effect: {after: landing, when: step.to == 2, peg: step.peg, to: 4}}
          right: {says: Right., effect: {after: landing, when: step.to == 2, peg: step.peg, to: 5}}
    """)
    result = pegproof.check(house_rule(body), players=2, methods=["solver"]).invariant("one-place-per-peg")
    assert (result.verdict, result.culprits) == ("violated", ("left", "right"))


def test_a_proof_that_a_game_contradicts_is_a_fault(house_rule):
    game = pegproof.load("classic+enter-and-move")
    trace = judged("classic+enter-and-move", "entry-uses-roll").trace
    found = [
        ("solver", Evidence("entry-uses-roll", "proved")),
        ("property", Evidence("entry-uses-roll", "violated", trace)),
    ]
    with pytest.raises(pegproof.InternalError, match="the solver ruled out"):
        gather(game.rules, None, ["solver", "property"], found)


@pytest.mark.slow
def test_what_holds_only_in_play_is_not_assumed_once_the_game_is_over(house_rule):
    body = """
        invariants:
          none-done: {says: True., when: not over, position: not any(q.done for q in players)}
          all-can-move:
            says: False at every win.
            position: all(any(could(q, r, moved) for r in rolls) for q in players)
          nobody-wins: {says: False at every win., position: not any(q.done for q in players)}
        waive: {nobody-wins: It is false.}
    """
    verdicts = [
        judged(house_rule(body), each).verdict for each in ("none-done", "all-can-move", "nobody-wins")
    ]
    assert verdicts == ["never", "yes", "yes"]


@pytest.mark.slow
def test_a_peg_that_is_bumped_and_enters_again_is_the_same_peg_to_both_compilers(house_rule):
    body = "invariants: {stays: {says: Odd., roll: all(s.peg.in_home for s in steps if s.to == HOME)}}"
    game = pegproof.load(house_rule(body, "classic+red-one"))
    trace = Prover(game).breaks(game.rules.invariants[-1]).trace
    assert trace.rolls[-1].roll == 1


@pytest.mark.slow
def test_a_lemma_that_helps_one_invariant_may_need_its_own_induction(house_rule):
    body = """
        counters:
          x: {per: game, max: 9, next: y}
          y: {per: game, max: 9, next: y}
        invariants: {x-zero: {says: True., position: x == 0}}
        lemmas: {y-zero: {says: True., helps: x-zero, position: y == 0}}
    """
    assert judged(house_rule(body), "x-zero").verdict == "never"


def test_a_lemma_that_looks_ahead_must_say_what_it_helps(house_rule):
    body = "lemmas: {ahead: {says: Odd., position: 'any(could(q, 6, moved) for q in players)'}}"
    with pytest.raises(pegproof.InputError, match="must say which invariant it `helps`"):
        pegproof.load(house_rule(body))


@pytest.mark.slow
def test_a_wide_maximum_is_no_deeper_than_a_narrow_one(house_rule):
    body = """
        board: {pegs: 2}
        invariants:
          wide:
            says: True.
            position: max(x + n for x in track_spaces for n in rolls for p in pegs if p.at == x) < 99
    """
    assert judged(house_rule(body), "wide").verdict == "never"


def test_only_the_lemmas_that_were_proved_are_handed_on(house_rule):
    game = pegproof.load(house_rule(BREAKERS["one-peg-per-space"]))
    handed = next(each for each in check_by_solver(Prover(game, 2)) if isinstance(each, ProvedLemmas))
    assert "pegs-stay-on-board" in handed.ids
    assert "one-peg-per-space" not in handed.ids
    alone, helped = Prover(game, 2), Prover(game, 2, proved=handed.ids)
    assert helped.induction.standing == alone.induction.standing
    assert [each.id for each in helped.induction.dropped] == [each.id for each in alone.induction.dropped]
    assert helped.theory.backend.spent < alone.theory.backend.spent
