"""`list`, `moves`, `test`, `new` and `schema`, as a user runs them."""

import json
import re
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

import pegproof
from pegproof import files
from pegproof.language.library import built_in_paths

TESTS = Path(__file__).parents[1]


@pytest.fixture
def cli(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(*arguments, status=0):
        ran = command(*arguments)
        assert ran.status == status
        return ran.json if "--json" in arguments else ran.out + ran.err

    return call


def test_list_tells_editions_printed_variants_and_house_rules_apart(cli):
    sections = {text.split("\n")[0]: text for text in cli("list").split("\n\n")}
    assert "(product 4658)" in sections["Editions"]
    assert "Board: 28 track spaces" in sections["Editions"]
    printed = re.findall(r"(?m)^  (\S+)", sections["Variants printed in warp-edition"])
    assert printed == ["double-trouble", "loose-finish", "red-one", "warp"]
    assert "safe-start" in sections["House rules"]
    assert "A5064" in sections["Editions left out for want of a source"]
    data = cli("list", "--json")
    assert [part["id"] for kind in ("editions", "variants", "mixups") for part in data[kind]] == [
        *built_in_paths()
    ]


def test_moves_tells_the_move_its_risk_and_what_stops_the_rest(cli):
    arguments = ["moves", "classic", "red: 3 7; green: 2; blue: 19", "--roll", "4"]
    text = cli(*arguments)
    assert "7 → 11; green is next" in text
    assert "17 spaces to Finish; could be bumped by green with 2, by blue with 6" in text
    assert "the peg on 3: your own peg is on 7" in text
    data = cli(*arguments, "--json")
    (outcome,) = data["outcomes"]
    assert outcome["position"] == "red: H H 3 11; green: H H H 2; blue: H H H 19; turn: green"
    assert outcome["arrivals"][0]["threats"] == {"green": [2], "blue": [6]}
    assert [(each["place"], each["pegs"]) for each in data["stuck"]] == [("H", 2), ("3", 1)]


def test_moves_on_a_pass_a_finished_game_and_bad_input(cli):
    text = cli("moves", "warp-edition", "red: 2; blue: H", "--roll", "1")
    assert "reconstructed" in text
    assert "red pops 1 and has no move\n      blue enters on 0; blue is next" in text
    assert "The game is over; red won." in cli("moves", "classic", "red: F1 F2 F3 F4; blue: H", "--roll", "1")
    assert "from 1 to 6" in cli("moves", "classic", "red: H; blue: H", "--roll", "7", status=2)


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments",
    [["list"], ["show", "ludo"], ["moves", "ludo", "red: 1; blue: 1", "--roll", "6"], ["test", "ludo"]],
)
def test_they_load_nothing_heavy(arguments):
    program = (
        "import sys; from pegproof.cli import run; status = run(sys.argv[1:]); "
        "heavy = {'z3', 'hypothesis', 'rich', 'numba', 'flask', 'chardet'}; "
        "sys.exit(status or ' '.join(heavy & set(sys.modules)) or 0)"
    )
    done = subprocess.run([sys.executable, "-X", "utf8", "-c", program, *arguments], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_the_exit_status_of_test(cli, tmp_path):
    assert "~ changed  This board has no Warp spaces  (by warp)" in cli("test", "classic+warp")
    assert "nothing was tested" in cli("test", "classic", str(tmp_path), status=3)
    assert "cannot read it" in cli("test", "classic", "nowhere.yaml", status=2)
    cli("new", "variant", "mine")
    data = cli("test", "classic", "mine.scenarios.yaml", "--json", status=1)
    assert [each["result"] for each in data["scenarios"]] == ["failed", "passed"]


@pytest.mark.parametrize(("kind", "rules"), [("variant", "classic+{}"), ("edition", "{}")])
@pytest.mark.parametrize("name", ["mine", "010", "house/Ma règle.yaml"])
def test_new_files_pass_as_they_are(kind, rules, name, cli):
    made = cli("new", kind, name, "--json")
    assert made["rules"] == rules.format(Path(name).with_suffix(".yaml"))
    results = cli("test", made["rules"], "--json")["scenarios"]
    assert {each["result"] for each in results if each["file"] == made["files"][1]} == {"passed"}


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["variant", "edition"])
def test_new_files_pass_check(kind, cli):
    data = cli("check", cli("new", kind, "mine", "--json")["rules"], "--players", "2", "--json")
    assert {each["verdict"] for each in data["invariants"]} == {"proved"}
    assert data["warnings"] == []


@pytest.mark.parametrize(("kind", "rule"), [("variant", "six-pops-again"), ("edition", "bump-pops-again")])
def test_the_examples_in_their_comments_load_too(kind, rule, cli):
    rules = cli("new", kind, "mine", "--json")["rules"]
    path = Path("mine.yaml")
    head, body = path.read_text("utf-8").split("format: 1")
    path.write_text(head + "format: 1" + re.sub(r"(?m)^# (?=[a-z]+:|  )", "", body), "utf-8")
    assert pegproof.load(rules).rules.rule(rule).part == "mine"


@pytest.mark.parametrize("existing", ["mine.yaml", "mine.scenarios.yaml"])
def test_new_never_replaces_a_file_or_leaves_half_a_pair(existing, cli, tmp_path):
    (tmp_path / existing).write_text("mine")
    assert f"{existing}: it already exists" in cli("new", "edition", "mine", status=2)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(existing, "mine")]


@pytest.mark.parametrize("name", ["warp", "", ".", "a+b", 'a"b', "a\nb", "x" * 81, "規則"])
def test_new_refuses_a_name_that_cannot_be_an_id(name, cli, tmp_path):
    assert "name" in cli("new", "variant", name, status=2)
    assert not list(tmp_path.iterdir())


def validator(cli, kind):
    schema = json.loads(cli("schema", kind))
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


@pytest.mark.slow
def test_every_shipped_file_fits_its_schema(cli):
    cli("new", "variant", "a")
    cli("new", "edition", "b")
    others = [*Path().glob("*.yaml"), *(TESTS / "fixtures" / "format-1").glob("*.yaml")]
    shipped = {
        "rules": [*built_in_paths().values(), *(p for p in others if ".scenarios" not in p.name)],
        "scenarios": [
            *files.data_folder("scenarios").rglob("*.yaml"),
            *(p for p in others if ".scenarios" in p.name),
        ],
    }
    for kind, paths in shipped.items():
        check = validator(cli, kind)
        assert [path for path in paths if not check.is_valid(yaml.safe_load(path.read_text("utf-8")))] == []


def test_bad_files_do_not(cli):
    rules, scenarios = validator(cli, "rules"), validator(cli, "scenarios")
    names = (
        "unknown-key no-format newer-format no-kind two-kinds bad-id not-a-number no-sentence two-rule-kinds"
    )
    for name in [*names.split(), "not-a-flag", "waive-without-reason"]:
        assert not rules.is_valid(
            yaml.safe_load((TESTS / "language" / "bad" / f"{name}.yaml").read_text("utf-8"))
        ), name
    sound = {"name": "A", "position": "red: H; blue: H", "roll": 1, "allowed": "nothing moves"}
    for change, valid in [
        ({}, True),
        ({"roll": 0}, True),
        ({"roll": -1}, False),
        ({"outcome": "x"}, False),
        ({"allowed": [{"red": 1}]}, False),
    ]:
        assert scenarios.is_valid({"format": 1, "rules": "classic", "scenarios": [sound | change]}) == valid
