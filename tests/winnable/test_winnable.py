"""`check`'s answer to whether every game can still be won, on full boards."""

import json
from functools import cache
from pathlib import Path

import pytest

import pegproof
from pegproof.language.library import built_in_parts
from pegproof.proof.prover import Prover
from pegproof.proof.winnable.portfolio import decide
from pegproof.report.check import check_text
from pegproof.report.html.reports import check_html

RULES = Path(__file__).with_name("rules")
TRAP = f"classic+{Path(__file__).parents[1] / 'cases/rules/trap.yaml'}"
BACKWARDS = RULES / "backwards.yaml"
# One for each way in which the proof can go. `make fuzz` takes every built-in rule set.
PROVED = ["madn", "ludo", "ludo-online", "classic+warp+three-tries", "classic+capture-bonus"]
BUILT_IN = [
    part.id if part.kind == "edition" else f"{part.variant_of or 'classic'}+{part.id}"
    for part in built_in_parts()
    if part.kind != "mixup" and part.id not in ("red-one", "capture-first")
]


@cache
def verdict(name, players=None):
    return decide(Prover(pegproof.load(name), players)).winnable


def replay(name, trace):
    game = pegproof.load(name)
    position = game.position(trace["start"])
    assert position == game.opening(position.colours, position.turn)
    for roll in trace["rolls"]:
        outcomes = {str(each.position): each.position for each in game.outcomes(position, roll["roll"])}
        position = outcomes[roll["position"]]
    return position


@pytest.fixture(scope="module")
def trapped():
    return pegproof.check(TRAP, players=2, methods=["winnable"])


@pytest.mark.slow
@pytest.mark.parametrize("name", PROVED)
def test_a_sound_game_is_proved_to_the_end(name):
    assert (verdict(name).verdict, verdict(name).ends) == ("proved", True)


@pytest.mark.slow
@pytest.mark.fuzz
def test_every_built_in_rule_set_is_proved(request):
    for name in BUILT_IN if request.config.getoption("--hypothesis-profile") == "long" else ["classic"]:
        assert verdict(name).verdict == "proved", name


@pytest.mark.slow
def test_a_trap_is_a_finding_with_a_game_that_replays(command):
    ran = command("check", TRAP, "--players", 2, "--method", "winnable", "--json")
    found = ran.json["winnable"]
    assert (ran.status, found["verdict"], ran.json["invariants"]) == (1, "violated", [])
    assert dict(replay(TRAP, found["trace"]).counters) == {"lives.red": 0, "lives.blue": 0}
    assert [each["id"] for each in found["culprits"]] == ["barred"]
    assert found["stuck"] == [
        "lives.red stays at 0",
        "lives.blue stays at 0",
        "red never has a peg on F1",
        "blue never has a peg on F1",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "players", "stuck", "culprit"),
    [
        (f"classic+{RULES / 'worn-out.yaml'}", 2, "bumps stays at 12 or more", "last-slot-closes"),
        (f"classic+{RULES / 'stay-put.yaml'}", 2, "red keeps a peg on F1", "no-passing-in-finish"),
        (f"classic+{RULES / 'crowd.yaml'}", 3, "green keeps a peg on F", "finish-closes"),
        ("classic+red-one", 2, "no peg ever moves again", "one-is-not-played"),
    ],
    ids=["counter", "finish", "three-players", "red-one"],
)
def test_traps_of_other_kinds(name, players, stuck, culprit):
    found = verdict(name, players)
    assert (found.verdict, found.culprits) == ("violated", (culprit,))
    assert any(each.startswith(stuck) for each in found.stuck)


@pytest.mark.slow
def test_a_trap_that_needs_three_players_is_none_for_two():
    assert verdict(f"classic+{RULES / 'crowd.yaml'}", 2).verdict == "proved"


@pytest.mark.slow
def test_a_game_that_is_merely_unlikely_to_be_won_is_no_trap():
    assert verdict(f"classic+{RULES / 'long-shot.yaml'}").verdict == "proved"


@pytest.mark.slow
def test_a_game_that_ends_without_a_winner_is_a_trap(house_rule):
    name = house_rule("add: {sudden-end: {says: It ends., over: 'any(p.at == 9 for p in pegs)'}}")
    found = verdict(name, 2)
    assert (found.verdict, found.trace.end.turn, found.culprits) == ("violated", None, ("sudden-end",))


@pytest.mark.slow
def test_play_that_may_not_end_after_the_win_is_not_said_to(house_rule):
    rule = "add: {freeze: {says: Nobody moves after a win., forbid: any(q.won for q in players)}}"
    found = verdict(house_rule(rule, "classic+play-on"), 3)
    assert (found.verdict, found.ends) == ("proved", False)


@pytest.mark.slow
def test_without_a_rank_it_is_only_tested_which_is_undecided(command):
    ran = command("check", BACKWARDS, "--method", "winnable")
    assert (ran.status, "✓" in ran.out) == (3, False)
    assert "? tested    winnable: not proved" in ran.out


def test_a_rule_file_may_give_its_own_rank():
    assert verdict(f"{BACKWARDS}+{RULES / 'way-back.yaml'}").rank == "way-back"


@pytest.mark.slow
@pytest.mark.parametrize("rank", ["0 - turns", "1", "sum(LAST - p.at for p in pegs if p.on_track)"])
def test_no_rank_of_its_own_proves_a_trapped_game(house_rule, rank):
    """The first falls for ever, so only its lower bound gives it away."""
    body = f"""
        counters: {{turns: {{per: game, max: 5, next: turns + 1}}}}
        ranks: {{mine: {{says: It falls., rank: ['{rank}']}}}}
        add: {{wall: {{says: Nobody enters., forbid: step.frm == HOME}}}}
        """
    assert verdict(house_rule(body), 2).verdict == "violated"


def test_a_slip_in_a_rank_is_bad_input(command, house_rule):
    ran = command("check", house_rule("ranks: {mine: {says: It falls., rank: [roll]}}"))
    assert ran.status == 2
    assert "house.yaml:3" in ran.err


@pytest.mark.slow
def test_a_trap_can_be_waived(command, house_rule):
    name = house_rule("waive: {winnable: Such games are drawn.}", TRAP)
    ran = command("check", name, "--method", "winnable", "--json")
    assert ran.status == 0
    assert ran.json["winnable"] == {
        "verdict": "waived",
        "restated": False,
        "trace": None,
        "reason": "Such games are drawn.",
    }
    assert "Waived by house: Such games are drawn." in command("show", name).out


@pytest.mark.slow
def test_names_of_a_rule_file_do_not_get_in_the_way(house_rule):
    body = """
        counters: {p: {per: game, max: 1, next: p}, traffic: {per: game, max: 1, next: traffic}}
        invariants: {winnable: {says: Mine., position: 'false'}}
        waive: {winnable: It is false.}
        """
    game = pegproof.load(house_rule(body))
    assert game.rules.invariants[-1].waived
    assert decide(Prover(game, 2)).winnable.verdict == "proved"


def test_a_time_out_leaves_it_unknown_and_the_check_undecided():
    report = pegproof.check("classic", methods=["winnable"], control=pegproof.Control(timeout=1e-6))
    assert (report.winnable.verdict, report.status) == ("unknown", "undecided")
    assert "not decided: timed out" in check_text(report)


@pytest.mark.slow
def test_a_saved_trap_fails_until_the_rules_are_mended(trapped, tmp_path):
    (saved,) = pegproof.save_violations(trapped, tmp_path)
    (result,) = pegproof.check_scenarios(TRAP, [saved]).scenarios
    assert (result.result, "no win was found" in result.detail) == ("failed", True)
    for mend in ("remove: [barred]", "waive: {winnable: It is a draw.}"):
        (tmp_path / "mend.yaml").write_text(f"format: 1\nvariant: mend\n{mend}\n")
        assert pegproof.check_scenarios(f"{TRAP}+{tmp_path / 'mend.yaml'}", [saved]).status == "holds"


@pytest.mark.slow
def test_the_html_report_shows_the_trap(trapped):
    page = check_html(trapped)
    assert "✗ A game can reach a trap" in page
    assert "<li>red never has a peg on F1</li>" in page


@pytest.mark.slow
def test_a_trap_departs_from_a_record_even_one_from_before_traps(command, house_rule, tmp_path):
    name, record = house_rule("add: {wall: {says: No., forbid: step.frm == HOME}}"), tmp_path / "record.yaml"
    check = ("check", name, "--players", 2, "--method", "winnable", "--expect", record, "--json")
    record.write_text(json.dumps({"format": 1, "command": "check", "version": 2, "accepted": []}))
    assert command(*check).status == 1
    record.write_text(json.dumps({"format": 1, "command": "check", "accepted": []}))
    assert command(*check).status == 1


@pytest.mark.slow
def test_simulate_says_when_a_game_is_in_a_trap(command):
    ran = command("simulate", TRAP, "--players", 2, "--games", 6, "--max-rolls", 1000)
    out = " ".join(ran.out.split())
    assert "It can never end: lives.red stays at 0" in out
    assert "more rolls" not in out


@pytest.mark.slow
def test_mutate_counts_a_trap_as_caught(house_rule):
    rule = "add: {wall: {says: A 0 is not played., forbid: roll == 0}}"
    name, control = house_rule(rule, RULES / "small.yaml"), pegproof.Control(jobs=1)
    report = pegproof.mutate(name, only="wall", use_scenarios=False, control=control)
    assert "winnable" in [each.detail for each in report.that("caught")]


@pytest.mark.slow
def test_no_rank_is_trusted_where_home_peg_chooses_between_memories(house_rule):
    body = """
        counters: {mark: {per: peg, max: 1, next: peg.mark}}
        add:
          lift:
            says: A 5 brings out an opposing peg.
            effect: {after: move, each: q in others, when: roll == 5, peg: q.home_peg, to: START}
        """
    found = verdict(house_rule(body, RULES / "small.yaml"))
    assert (found.verdict, found.rank) == ("proved", "") and found.positions


@pytest.mark.slow
def test_a_trap_is_found_where_no_rank_can_be_tried():
    """The bonus keeps plans from being exact, but the frozen game of `red-one` is still there."""
    report = pegproof.check("classic+capture-bonus+red-one", players=2, methods=["winnable"])
    assert report.winnable.verdict == "violated"
