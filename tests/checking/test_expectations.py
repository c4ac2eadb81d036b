import shutil
from pathlib import Path

import pytest

import pegproof
from pegproof.checking.saving import declared_lines
from pegproof.scenarios.records import Expectations, Line, compare, read_record

CASES = Path(__file__).parents[1] / "cases" / "rules"
RELEASED = Path(__file__).with_name("format-1-records")
QUICK = ("--method", "solver", "--players", "2")
ENTERS_ON_FIVE = """
    add:
      five: {says: A 5 enters., move: {for: peg in mine, when: peg.in_home and roll == 5, to: START}}
"""


@pytest.mark.slow
def test_a_record_accepts_a_finding_until_something_changes(command, house_rule, tmp_path):
    record = tmp_path / "expected.yaml"
    arguments = ("check", house_rule(ENTERS_ON_FIVE), *QUICK, "--expect", record)
    missing = command(*arguments)
    assert (missing.status, "add --accept" in missing.err) == (2, True)
    assert command(*arguments, "--accept").status == 0
    assert '  - "violated: entry-needs-six"\n' in record.read_text(encoding="utf-8")
    assert command(*arguments).status == 0

    house_rule(ENTERS_ON_FIVE + "    excuse: {entry-needs-six: {reason: A 5 enters., when: roll == 5}}")
    ran = command(*arguments, "--json")
    assert ran.status == 1
    assert ran.json["departures"] == {
        "new": ["excuse: entry-needs-six by house, when roll == 5"],
        "gone": ["violated: entry-needs-six"],
    }


def test_a_run_cut_short_is_neither_accepted_nor_a_pass(command, tmp_path):
    record = tmp_path / "expected.yaml"
    arguments = ("check", "classic", "--timeout", 0.01, "--expect", record)
    assert (command(*arguments, "--accept").status, record.exists()) == (3, False)
    record.write_text("format: 1\ncommand: check\naccepted: []\n", encoding="utf-8")
    assert command(*arguments).status == 3


def test_accepting_never_replaces_another_kind_of_file(command, tmp_path):
    notes = tmp_path / "notes.yaml"
    notes.write_text("format: 1\nvariant: mine\n", encoding="utf-8")
    assert command("check", "classic", "--expect", notes, "--accept").status == 2
    assert notes.read_text(encoding="utf-8") == "format: 1\nvariant: mine\n"


@pytest.mark.slow
def test_widening_an_excuse_through_a_shorthand_is_a_departure(command, house_rule, tmp_path):
    body = "define: {lucky: high, high: roll > N}\nexcuse: {exact-count: {reason: Luck., when: lucky}}"
    arguments = ("--method", "scenario", "--expect", tmp_path / "expected.yaml")
    assert command("check", house_rule(body.replace("N", "4")), *arguments, "--accept").status == 0
    ran = command("check", house_rule(body.replace("N", "1")), *arguments, "--json")
    assert (ran.status, ran.json["departures"]["new"]) == (1, ["shorthand: high is roll > 1"])


def test_a_record_of_format_1_still_accepts_what_it_did(command):
    record = Path(__file__).with_name("format-1.expected.yaml")
    assert command("check", "classic+double-trouble", "--method", "scenario", "--expect", record).status == 0


@pytest.mark.slow
def test_a_changed_counter_or_safeguard_is_a_departure(command, tmp_path):
    options = ("--method", "scenario", "--expect", tmp_path / "expected.yaml")
    assert command("check", f"classic+{CASES / 'expect-before.yaml'}", *options, "--accept").status == 0
    ran = command("check", f"classic+{CASES / 'expect-after.yaml'}", *options, "--json")
    assert ran.status == 1
    assert ran.json["departures"]["new"] == [
        "counter: tries, max 2, next 1 if roll == 1 else 0, per turn",
        "safeguard: g by v, position true",
    ]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("at: [3]", "at: [3, 4]", "spaces: lucky at [3, 4]"),
        ("start: 0", "start: 1", "counter: b, max 1, next 1 if landed else 0, per game, start 1"),
        ("finish: 4", "finish: 5", "constant: LAST is 32"),
    ],
)
def test_all_that_an_excuse_depends_on_is_recorded(house_rule, old, new, line):
    body = """
        board: {finish: 4}
        spaces: {lucky: {at: [3]}}
        define: {landed: any(s.to in lucky or s.to == LAST for s in steps)}
        counters:
          a: {per: player, max: 1, next: b}
          b: {per: game, max: 1, start: 0, next: 1 if landed else 0}
        excuse: {exact-count: {reason: Luck., when: roller.a == 1}}
    """
    before, after = (
        set(declared_lines(pegproof.load(house_rule(each)))) for each in (body, body.replace(old, new))
    )
    assert [each.text for each in after - before] == [line]


@pytest.mark.slow
def test_an_old_record_passes_and_says_what_it_cannot_show(command, tmp_path):
    record = shutil.copy(RELEASED / "expect-before.yaml", tmp_path)
    arguments = (
        "check",
        f"classic+{CASES / 'expect-before.yaml'}",
        "--method",
        "scenario",
        "--expect",
        record,
    )
    ran = command(*arguments)
    assert ran.status == 0
    assert "cannot show" in ran.out and "counter: tries" in ran.out and "safeguard: g" in ran.out
    command(*arguments, "--accept")
    assert command(*arguments, "--json").json["unrecorded"] == []


@pytest.mark.parametrize("path", sorted(RELEASED.glob("built-in/*")), ids=lambda path: path.stem)
def test_old_records_of_the_built_in_files_still_pass(path):
    assert not compare(read_record(path, "check"), declared_lines(pegproof.load(path.stem)))


@pytest.mark.parametrize(
    ("version", "built_in", "departs"),
    [(1, True, False), (2, True, False), (1, False, True), (3, True, True)],
)
def test_only_pegproofs_own_rewording_since_an_old_record_is_let_through(version, built_in, departs):
    old = ("excuse: a by v, when lucky", "shorthand: lucky is roll == 6")
    now = [Line("excuse: a by v, when top", 1, built_in), Line("shorthand: top is roll == 5", 1, built_in)]
    record = Expectations(format=1, command="check", version=version, accepted=old)
    found = compare(record, now)
    assert (len(found.new), len(found.gone), len(found.unrecorded)) == ((2, 2, 0) if departs else (0, 0, 2))
    another = Line("excuse: a by w, when true", 1, True)
    assert another.text in compare(record, [*now, another]).new
