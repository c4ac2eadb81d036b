"""Verdicts on the built-in rule sets."""

import re
from pathlib import Path

import pytest

import pegproof
from pegproof.language.library import built_in_parts

SOUND = [
    part.id if part.kind == "edition" else f"{part.variant_of or 'classic'}+{part.id}"
    for part in built_in_parts()
    if part.kind != "mixup" and part.id != "red-one"
]
# Nobody lands on a block, so off the safe spaces no peg is ever left beside an opponent.
NEVER_BESIDE = ("ludo-online+blocks", "ludo+safe-squares", "ludo+starts-are-safe")
MIXUPS = [
    ("enter-and-move", "entry-uses-roll", 1, "enter", []),
    ("split-roll", "one-peg-per-roll", 4, "split", ["exact-count"]),
    ("bounce-finish", "finish-is-final", 7, "bounce", ["exact-count"]),
    ("lap-again", "no-double-circuit", 8, "go-round", ["exact-count"]),
]


def replay(name, trace):
    """Plays a trace from JSON through the public API alone."""
    game = pegproof.load(name)
    position = game.position(trace["start"])
    assert position == game.opening(position.colours, position.turn)
    for roll in trace["rolls"]:
        position = {str(each.position): each.position for each in game.outcomes(position, roll["roll"])}[
            roll["position"]
        ]
    return position


@pytest.mark.slow
def test_classic_is_proved_by_all_methods(command):
    ran = command("check", "classic", "--json")
    report = ran.json
    assert ran.status == 0
    assert (report["schema"], report["players"], report["warnings"]) == (1, [2, 3, 4], [])
    assert len(report["invariants"]) == 13
    for each in report["invariants"]:
        assert (each["verdict"], each["restated"]) == ("proved", False)
        assert each["methods"] == {"solver": "proved", "property": "tested"}
    assert {each["result"] for each in report["scenarios"]} == {"passed"}
    assert (report["winnable"]["verdict"], report["winnable"]["ends"]) == ("proved", True)
    assert report["reach"]["games_won"] > 0


@pytest.mark.slow
@pytest.mark.parametrize("name", SOUND)
def test_every_edition_and_variant_is_proved_with_no_needless_excuse(name):
    report = pegproof.check(name, methods=["solver", "scenario"])
    assert {each.verdict for each in report.invariants} == {"proved"}
    idle = [("premise-never-occurs", "one-peg-per-space")] if name in NEVER_BESIDE else []
    assert (report.status, [(each.code, each.subject) for each in report.warnings]) == ("holds", idle)


@pytest.mark.slow
@pytest.mark.parametrize(("mixup", "invariant", "rolls", "rule", "also"), MIXUPS)
def test_a_mixup_is_violated_by_a_shortest_game(command, mixup, invariant, rolls, rule, also):
    ran = command("check", f"classic+{mixup}", "--method", "solver", "--json")
    violated = {each["id"]: each for each in ran.json["invariants"] if each["verdict"] != "proved"}
    found = violated[invariant]
    assert (ran.status, set(violated)) == (1, {invariant, *also})
    assert (found["verdict"], len(found["trace"]["rolls"]), found["trace"]["shortest"]) == (
        "violated",
        rolls,
        True,
    )
    assert [(each["id"], each["file"]) for each in found["culprits"]] == [
        (rule, f"rules/mixups/{mixup}.yaml")
    ]
    replay(f"classic+{mixup}", found["trace"])


@pytest.mark.slow
@pytest.mark.parametrize(("mixup", "invariant"), [row[:2] for row in MIXUPS])
def test_hypothesis_alone_catches_a_mixup(command, tmp_path, monkeypatch, mixup, invariant):
    monkeypatch.chdir(tmp_path)
    ran = command("check", f"classic+{mixup}", "--method", "property", "--json")
    verdicts = {each["id"]: each for each in ran.json["invariants"]}
    assert (ran.status, verdicts[invariant]["verdict"]) == (1, "violated")
    assert {each["verdict"] for each in verdicts.values()} == {"violated", "tested"}
    assert not verdicts[invariant]["trace"]["shortest"]
    assert len(verdicts[invariant]["trace"]["rolls"]) < 20
    replay(f"classic+{mixup}", verdicts[invariant]["trace"])
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_the_dead_game_is_reached_from_the_opening(command):
    ran = command("check", "classic+red-one", "--players", 2, "--method", "solver", "--json")
    [found] = [each for each in ran.json["invariants"] if each["verdict"] != "proved"]
    assert (ran.status, found["id"], found["verdict"]) == (1, "no-dead-game", "violated")
    assert (found["culprits"][0]["id"], ran.json["warnings"]) == ("one-is-not-played", [])
    assert len(found["trace"]["rolls"]) <= 55
    end, game = replay("classic+red-one", found["trace"]), pegproof.load("classic+red-one")
    assert not any(outcome.steps for roll in range(1, 7) for outcome in game.outcomes(end, roll))


@pytest.mark.slow
def test_a_violation_is_told_roll_by_roll_and_saved_as_a_failing_scenario(command, tmp_path):
    arguments = ("check", "classic+enter-and-move", "--method", "solver", "--save", tmp_path)
    ran = command(*arguments)
    assert "Broken in 1 roll, the shortest possible" in ran.out
    assert "1  red  pops 6   enters on 6" in ran.out
    file, line = re.search(r"Done by enter, (.*):(\d+)", ran.out).groups()
    assert (Path(__file__).parents[2] / file).read_text(encoding="utf-8").splitlines()[
        int(line) - 1
    ] == "  enter:"
    [saved] = tmp_path.iterdir()
    assert command("test", "classic+enter-and-move", saved).status == 1
    saved.write_text("mine", encoding="utf-8")
    command(*arguments)
    assert (saved.read_text(encoding="utf-8"), len(list(tmp_path.iterdir()))) == ("mine", 2)


def test_scenarios_alone_give_no_verdict_on_invariants(command):
    ran = command("check", "classic", "--method", "scenario", "--json")
    assert (ran.status, ran.json["invariants"]) == (0, [])


@pytest.mark.slow
def test_a_reconstructed_edition_says_so(command):
    assert "reconstructed" in command("check", "warp-edition", "--method", "scenario").out


def test_a_number_of_players_that_is_not_allowed_is_refused(command):
    ran = command("check", "classic", "--players", 5)
    assert (ran.status, ran.err) == (2, "classic is not for 5 players; it seats 2, 3, 4\n")


@pytest.mark.slow
def test_combinations_keep_new_faults_apart(monkeypatch):
    from pegproof.checking import combinations

    chosen = [part for part in built_in_parts() if part.id in ("red-one", "play-on")]
    monkeypatch.setattr(combinations, "built_in_parts", lambda: chosen)
    report = pegproof.check_with_each("classic+enter-on-one", players=2)
    rows = {
        each.variant: ([*map(str, each.new)], [*map(str, each.inherited)]) for each in report.combinations
    }
    assert rows == {
        "play-on": ([], []),
        "red-one": (["enter-on-one rule-overridden"], ["no-dead-game violated", "winnable violated"]),
    }
    assert (report.own, report.status) == ((), "holds")


@pytest.mark.slow
def test_combinations_name_a_clash_and_fail_on_a_new_violation(command, house_rule, monkeypatch):
    from pegproof.checking import combinations

    chosen = [part for part in built_in_parts() if part.id in ("enter-on-one", "play-on")]
    monkeypatch.setattr(combinations, "built_in_parts", lambda: chosen)
    name = house_rule("""
        replace:
          winner-ends-game: {says: The same., over: any(q.done for q in players)}
        invariants:
          ones-stay-home: {says: No entry., when: roll == 1, roll: all(s.frm != HOME for s in steps)}
    """)
    ran = command("check", name, "--with-each", "--method", "solver", "--players", 2)
    assert ran.status == 1
    assert "✗ enter-on-one  new            ones-stay-home violated" in ran.out
    assert "house and play-on both replace 'winner-ends-game'" in ran.out
