"""What a proof that every game can be won would take for granted: rolls end, counters keep their range,
and the deck can deal the cards.
"""

from pathlib import Path

import pytest

import pegproof
from pegproof.proof.endless import decide_rolls_end
from pegproof.proof.prover import Prover
from pegproof.proof.winnable.portfolio import decide
from pegproof.report.check import check_text
from pegproof.report.html.reports import check_html

CASES = Path(__file__).parents[1] / "cases" / "rules"
SMALL = Path(__file__).with_name("rules") / "small.yaml"
ACES = CASES / "deck-three-aces.yaml"
ANY_CARD = "restate: {winnable: {says: With any card., reason: So., any_card: true}}"
SEVEN = "  seven: {says: A 7 stays., move: {for: peg in mine, uses: 7, when: peg.at == START, to: START}}\n"


def bonus(when, copies="[7]"):
    gift = f"{{after: move, for: 'n in {copies}', when: '{when}', number: 7}}"
    return f"add:\n{SEVEN}  more: {{says: So., give: {gift}}}"


def winnable(name):
    return decide(Prover(pegproof.load(name))).winnable


@pytest.mark.slow
@pytest.mark.parametrize("method", ["solver", "winnable"])
def test_a_roll_that_never_ends_is_a_finding_with_its_game(command, method):
    ran = command("check", CASES / "endless.yaml", "--method", method, "--json")
    found = ran.json["invariants"][-1]
    assert (ran.status, found["id"], found["verdict"]) == (1, "rolls end", "violated")
    assert [roll["roll"] for roll in found["trace"]["rolls"]] == [1, 2, 3, 4, 5, 1, 2, 3, 4, 1]
    assert [rule["id"] for rule in found["culprits"]] == ["regive"]
    assert (ran.json["winnable"] or {}).get("verdict") != "proved"


@pytest.mark.slow
@pytest.mark.parametrize("copies", ["[7]", "[1, 2]"], ids=["repeats", "piles-up"])
def test_an_endless_roll_that_every_method_meets_is_still_a_finding(house_rule, tmp_path, copies):
    name = house_rule(bonus("moved or count == 7", copies), SMALL)
    report = pegproof.check(name)
    assert (report.status, [roll.roll for roll in report.invariant("rolls end").trace.rolls]) == (
        "finding",
        [6],
    )
    assert "can go on like this for ever" in check_text(report)
    assert "can go on like this for ever" in check_html(report)
    saved = [
        path for path in pegproof.save_violations(report, tmp_path / "saved") if "rolls-end" in path.name
    ]
    assert pegproof.check_scenarios(name, saved).status == "finding"
    house_rule(bonus("moved", copies), SMALL)
    assert pegproof.check_scenarios(name, saved).status == "holds"


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        bonus("any(s.to == HOME for s in steps)"),
        bonus("any(s.frm == HOME for s in steps)"),
        bonus("count == 8") + "\n  eight: {says: So., give: {after: roll, number: 8}}"
        "\n  idle: {says: So., move: {uses: 8, pass: true}}",
        bonus("fuel > 0")
        + "\ncounters: {fuel: {per: turn, after: move, max: 3, start: 3, next: 'max(fuel - 1, 0)'}}",
    ],
    ids=["bump", "entry", "another-number", "counter"],
)
def test_a_bonus_that_uses_something_up_is_proved_to_end(house_rule, rules):
    assert decide_rolls_end(Prover(pegproof.load(house_rule(rules, SMALL)))).proof is not None


@pytest.mark.slow
def test_two_bonuses_that_feed_each_other_are_not_proved_to_end(house_rule):
    rules = bonus("count == 8 or moved") + (
        "\n  eight: {says: So., give: {after: move, when: count == 7, number: 8}}"
        "\n  idle: {says: So., move: {uses: 8, pass: true}}"
    )
    found = decide_rolls_end(Prover(pegproof.load(house_rule(rules, SMALL))))
    assert (found.proof, len(found.trace.rolls)) == (None, 1)


@pytest.mark.slow
def test_a_roll_that_is_not_shown_to_end_leaves_the_check_undecided(house_rule):
    """It never ends only when the counter is 1, which it never is. Only a small board can be visited."""
    rules = bonus("count == 7 and stuck == 1") + "\ncounters: {stuck: {per: game, max: 1, next: stuck}}"
    report = pegproof.check(house_rule(rules), players=2, methods=["winnable"])
    assert (report.invariant("rolls end").verdict, report.winnable.verdict) == ("unknown", "unknown")
    assert report.status == "undecided"
    assert winnable(house_rule(rules, SMALL)).verdict == "proved"


@pytest.mark.slow
def test_winnable_is_not_proved_while_a_counter_leaves_its_range(house_rule):
    found = winnable(house_rule("counters: {rolled: {per: game, max: 2, next: rolled + 1}}", SMALL))
    assert (found.verdict, found.reason) == ("unknown", "the range of rolled is not proved")


@pytest.mark.slow
def test_a_deck_that_can_deal_no_win_is_a_trap(command, tmp_path):
    ran = command("check", ACES, "--method", "winnable", "--save", tmp_path, "--json")
    assert (ran.status, ran.json["winnable"]["verdict"], ran.json["winnable"]["trace"]["rolls"]) == (
        1,
        "violated",
        [],
    )
    assert command("test", ACES, *ran.json["saved"]).status == 1


@pytest.mark.parametrize(("aces", "verdict"), [(1, "violated"), (2, "proved"), (3, "proved")])
def test_a_small_deck_is_decided_as_it_is_dealt(house_rule, aces, verdict):
    """Two 1s can end one deal, and a third begin the next."""
    found = winnable(house_rule(f"board: {{deck: {{1: {aces}, 2: 2, 3: 2}}}}", ACES))
    assert (found.verdict, found.restated, found.rank) == (verdict, False, "")


@pytest.mark.slow
def test_a_restatement_is_proved_and_says_so(command, house_rule):
    arguments = ("check", house_rule(ANY_CARD, ACES), "--method", "winnable")
    found = command(*arguments, "--json")
    assert (found.status, found.json["winnable"]["verdict"], found.json["winnable"]["restated"]) == (
        0,
        "proved",
        True,
    )
    assert "could still be won, were any card free to come next" in " ".join(command(*arguments).out.split())


def test_a_deck_too_large_to_visit_is_undecided(house_rule, monkeypatch):
    monkeypatch.setattr(pegproof.limits, "VISITED_STATES", 10)
    found = winnable(ACES)
    assert (found.verdict, "any_card: true" in found.reason) == ("unknown", True)


@pytest.mark.parametrize(
    ("restatement", "message"),
    [
        ("winnable: {says: So., reason: So., position: 'true'}", "only with `any_card: true`"),
        ("exact-count: {says: So., reason: So., any_card: true}", "restates only 'winnable'"),
    ],
)
def test_any_card_restates_winnable_and_nothing_else(house_rule, restatement, message):
    with pytest.raises(pegproof.InputError, match=message):
        pegproof.load(house_rule(f"restate: {{{restatement}}}"))


@pytest.mark.slow
@pytest.mark.parametrize("method", ["solver", "property"])
@pytest.mark.parametrize(("aces", "rolls"), [(1, None), (2, 7), (3, 3)])
def test_a_violation_needs_cards_that_the_deck_can_deal(house_rule, method, aces, rolls):
    body = f"""
        board: {{deck: {{1: {aces}, 2: 2, 3: 2}}}}
        invariants: {{stays-home: {{says: So., position: all(p.in_home for p in pegs)}}}}
    """
    found = pegproof.check(house_rule(body, ACES), methods=[method]).invariant("stays-home")
    assert (found.trace and len(found.trace.rolls)) == rolls
    if found.trace:
        first_deal = [roll.roll for roll in found.trace.rolls][: aces + 4]
        assert first_deal.count(1) <= aces and max(first_deal.count(2), first_deal.count(3)) <= 2
    else:
        assert found.verdict == {"solver": "proved", "property": "unknown"}[method]
