import pytest

import pegproof
from pegproof.checking.warnings import find_warnings
from pegproof.proof.prover import Prover

CASES = {
    "rule-never-fires odd": "add: {odd: {says: Odd., again: roll == 7}}",
    "rule-never-fires never": "add: {never: {says: Odd., forbid: step.to == 40}}",
    "rule-never-fires duty": "add: {duty: {says: Odd., must: roll == 9}}",
    "rule-overridden odd": "add: {odd: {says: Odd., again: roll == 2}, halt: {says: Halt., stop: roll < 3}}",
    "rule-overridden twice": "add: {twice: {says: Odd., forbid: step.to > LAST + 1}}",
    "premise-never-occurs idle": "invariants: {idle: {says: Idle., when: roll > DIE, roll: moved}}",
    "premise-never-occurs empty": """
        invariants: {empty: {says: Idle., roll: all(s.jump for s in steps if s.frm > LAST)}}
    """,
    "needless-excuse exact-count by house": "excuse: {exact-count: {reason: None., when: roll == 2}}",
    "needless-waiver no-dead-game by house": "waive: {no-dead-game: No reason.}",
    "needless-restatement exact-count by house": """
        restate: {exact-count: {reason: No., says: So., roll: roll > 0}}
    """,
    "counter-out-of-range range of sixes": "counters: {sixes: {per: turn, max: 2, next: sixes + 1}}",
    "lemma-not-proved wrong": "lemmas: {wrong: {says: None is out., position: all(p.in_home for p in pegs)}}",
    "turn-never-passes ": "add: {odd: {says: Odd., again: roll > 0}}",
    "no-win-seen ": "add: {odd: {says: Odd., forbid: step.to == LAST}}",
}


def warnings(name, players=None):
    return {
        f"{each.code} {each.subject}": each for each in find_warnings(Prover(pegproof.load(name), players))
    }


@pytest.mark.slow
@pytest.mark.parametrize("expected", CASES)
def test_a_slip_gets_its_warning(house_rule, expected):
    found = warnings(house_rule(CASES[expected]))
    assert expected in found, list(found)


@pytest.mark.slow
def test_a_game_that_provably_has_no_winner(house_rule):
    body = "replace: {all-in-finish: {says: Odd., done: all(p.at == LAST for p in player.pegs)}}"
    assert "nobody-can-win " in warnings(house_rule(body))


@pytest.mark.slow
def test_a_turn_that_sticks_in_one_position_comes_with_a_game(house_rule):
    body = """
        add:
          wall: {says: Odd., forbid: step.to > 9 or step.frm == HOME and any(p.on_track for p in mine)}
          insist: {says: A peg on 9 keeps the turn., again: any(p.at == 9 for p in mine)}
    """
    trace = warnings(house_rule(body))["turn-never-passes "].trace
    assert 9 in trace.end.places(trace.end.turn)


@pytest.mark.slow
def test_the_roller_can_never_enter_on_a_red_one():
    message = warnings("classic+enter-on-one+red-one")["rule-overridden enter-on-one"].message
    assert message == "the roller can never use enter-on-one: one-is-not-played always overrides it"


@pytest.mark.slow
def test_a_warning_about_one_number_of_players_says_so(house_rule):
    found = warnings(house_rule("add: {odd: {says: Odd., again: sum(true for q in players) == 4}}"), 2)
    assert found["rule-never-fires odd"].message == "with 2 players, odd can never fire"


@pytest.mark.slow
def test_a_forbid_that_only_undoes_after_move_effects_is_at_work(house_rule):
    body = """
        add:
          gentle:
            says: Entering on a red 1 never bumps.
            forbid: step.owner != roller and any(seen(p) == step.to for p in step.owner.rivals)
    """
    assert warnings(house_rule(body, "classic+red-one"), 2) == {}


@pytest.mark.slow
def test_only_the_rules_that_always_override_are_named(house_rule):
    body = """
        add:
          odd: {says: Odd., again: roll == 2}
          halt: {says: Halt., stop: roll < 3}
          rest: {says: Rest., stop: roll == 2 and not moved}
          wait: {says: Wait., stop: roll == 2}
    """
    message = warnings(house_rule(body), 2)["rule-overridden odd"].message
    assert message.endswith("odd never takes effect: halt or wait always overrides it")
