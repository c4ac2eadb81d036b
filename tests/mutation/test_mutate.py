import threading

import pytest

import pegproof

FIVE = """
    add:
      five: {says: A 5 pops again., again: roll == 5}
    waive: {extra-pop-needs-six: A 5 does too.}
"""


@pytest.fixture
def small(tmp_path):
    """An edition whose proofs are quick."""
    path = tmp_path / "small.yaml"
    path.write_text(
        "format: 1\nedition: small\nextends: classic\nboard: {colours: [red, blue], track: 14, pegs: 2}\n"
    )
    return path


def fates(report):
    return {each.slip.after: each.fate for each in report.results}


@pytest.mark.slow
def test_no_slip_in_classic_survives(command):
    ran = command("mutate", "classic", "--json")
    assert (ran.status, ran.json["survived"], ran.json["undecided"]) == (0, [], [])
    assert ran.json["mutants"] == ran.json["caught"] + ran.json["equivalent"] >= 40


@pytest.mark.slow
def test_without_scenarios_the_invariants_catch_only_some(small):
    report = pegproof.mutate(small, only=["six-pops-again"], use_scenarios=False)
    assert fates(report) == {
        "": "survived",
        "again: roll == 7": "survived",
        "again: roll >= 6": "equivalent",
        "again: roll == 5": "caught",
        "again: roll != 6": "caught",
        "again: roll <= 6": "caught",
    }
    assert {each.detail for each in report.that("caught")} == {"extra-pop-needs-six"}


@pytest.mark.slow
def test_saved_scenarios_pass_and_catch_the_survivors(house_rule, command, tmp_path):
    arguments, folder = ("mutate", house_rule(FIVE), "--only", "house", "--jobs", 1), tmp_path / "kept"
    before = command(*arguments, "--save", folder, "--json")
    # The edition's scenarios only change under these slips, so they catch none.
    assert (before.status, before.json["caught"]) == (1, 0)
    assert before.json["survived"][0]["file"].endswith("house.yaml")
    assert sorted(map(str, folder.iterdir())) == sorted(before.json["saved"])
    assert command("test", arguments[1], folder).status == 0
    after = command(*arguments, "--scenarios", folder, "--json")
    assert (after.status, after.json["caught"]) == (0, len(before.json["survived"]))


@pytest.mark.slow
def test_slips_in_a_counter_are_caught_by_the_scenarios_offered(house_rule, small, tmp_path):
    body = """
        counters:
          pops: {per: turn, max: 9, next: pops + 1}
        add:
          enough: {says: Three pops at most., stop: pops == 2}
    """
    options = {"only": ["pops"]}
    report = pegproof.mutate(house_rule(body, small), use_scenarios=False, **options)
    assert fates(report)["next: pops + 2"] == "survived"
    pegproof.save_catches(report, tmp_path / "kept")
    assert not pegproof.mutate(house_rule(body, small), scenarios=[tmp_path / "kept"], **options).that(
        "survived"
    )


@pytest.mark.slow
def test_what_fails_anyway_catches_nothing(house_rule, small, tmp_path):
    rules = house_rule("add: {five: {says: A 5 pops again., again: roll == 5}}", small)
    (tmp_path / "house.scenarios.yaml").write_text(
        "format: 1\nrules: small.yaml+house.yaml\nscenarios:\n"
        "  - {name: Wrong, position: 'red: 1; blue: H', roll: 1, outcomes: 'red: 9'}\n"
    )
    report = pegproof.mutate(rules, only=["five"])
    assert fates(report)["again: roll == 4"] == "survived"
    assert report.left_out == ("Wrong", "extra-pop-needs-six")
    assert not report.that("caught")


def test_a_run_that_is_cut_short_decides_nothing():
    stop = threading.Event()
    stop.set()
    report = pegproof.mutate("classic", only=["bump"], control=pegproof.Control(cancel=stop))
    assert {(each.fate, each.detail) for each in report.results} == {("undecided", "cancelled")}


def test_a_time_out_exits_as_undecided(command):
    ran = command("mutate", "classic", "--only", "bump", "--timeout", 0.001)
    assert ran.status == 3
    assert "timed out" in ran.out


def test_bad_input(command):
    assert "did you mean 'bump'" in command("mutate", "classic", "--only", "bumb").err
    assert command("mutate", "classic", "--scenarios", "missing.yaml").status == 2
    assert command("mutate", "classic", "--scenarios", "scenarios", "--no-scenarios").status == 2
