import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

import pegproof
from pegproof import InputError, files
from pegproof.language.library import built_in_paths
from pegproof.scenarios.files import read_scenarios
from pegproof.scenarios.run import failure, find_scenarios, load_scenarios, run_scenarios
from pegproof.scenarios.writing import rules_reference, scenario_text, single_roll_text

CLASSIC = pegproof.load("classic")
BUILT_IN = sorted(files.data_folder("scenarios").rglob("*.yaml"))


def text_of(body, rules="classic", position="red: 3 9; blue: H"):
    head = f'format: 1\nrules: {rules}\nscenarios:\n  - name: Mine\n    position: "{position}"\n'
    return head + textwrap.indent(textwrap.dedent(body).strip(), "    ") + "\n"


def run(text, under="classic"):
    (result,) = run_scenarios(pegproof.load(under), read_scenarios(text, "mine.yaml"))
    return result


@pytest.mark.parametrize("path", BUILT_IN, ids=lambda path: path.stem)
def test_each_built_in_file_passes_under_its_own_rules(path):
    scenarios = load_scenarios([path])
    results = run_scenarios(scenarios[0].rules.game, scenarios)
    assert [(each.name, each.detail) for each in results if each.result != "passed"] == []


@pytest.mark.slow
def test_each_built_in_rule_file_has_scenarios_that_need_it():
    about = {}
    for scenario in load_scenarios(BUILT_IN):
        about.setdefault(scenario.rules.name.split("+", 1)[-1], []).append(scenario)
    bases = {
        part.id: pegproof.load(part.variant_of) for part in pegproof.catalogue().variants if part.variant_of
    }
    for name in built_in_paths().keys() - {"classic"}:
        assert any(failure(bases.get(name, CLASSIC), scenario) for scenario in about[name]), name


@pytest.mark.slow
@pytest.mark.parametrize("rule", [rule.id for rule in CLASSIC.rules.rules])
def test_dropping_any_rule_of_classic_is_noticed(rule):
    game = pegproof.load("classic+a", texts={"a": f"format: 1\nvariant: a\nremove: [{rule}]"})
    blamed = {each.rules for each in pegproof.check_scenarios(game).scenarios if each.result == "changed"}
    assert blamed == {(rule,)}


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ('outcomes: ["red: 5 9; turn: blue", "red: 3 11; blue: H H H H; turn: blue"]', None),
        ('outcomes: ["red: 5 9", "red: 3 11"]', None),
        ('outcomes: "red: 5 9"', "did not expect 'red: H H 3 11; blue: H H H H; turn: blue'"),
        ('outcomes: ["red: 5 9", "red: 3 11", "red: 4 10"]', "expected 'red: 4 10', which is not allowed"),
        ("outcomes: []", "did not expect"),
        ('allowed: "red: 5 9"', None),
        ('allowed: "red: 5"', "expected 'red: 5'"),
        ('allowed: "red: 5 9; turn: red"', "the rules allow 'red: H H 5 9; blue: H H H H; turn: blue' or"),
        ('allowed: "red: 5 9; winner: red"', "not allowed"),
        ('allowed: "red: 5 9; blue: 0"', "not allowed"),
        ("allowed: Nothing moves.", "not allowed"),
        ('ruled_out: [nothing moves, "red: 9 9", "red: 3 F7", "red: 5 9; turn: red"]', None),
        ('ruled_out: "red: 5 9"', "ruled out 'red: H H 5 9; blue: H H H H; turn: blue', but it is allowed"),
        ("keeps: [exact-count, one-peg-per-space]", None),
    ],
)
def test_each_expectation_can_pass_and_fail(body, told):
    result = run(text_of(f"roll: 2\n{body}"))
    assert result.result == ("failed" if told else "passed")
    assert (told or "") in result.detail


@pytest.mark.parametrize(
    ("body", "result"),
    [
        ('allowed: "red: 3 15; turn: red; sixes: 1"', "passed"),
        ('allowed: "red: 3 15; turn: red"', "failed"),
        ('allowed: "red: 3 15"', "passed"),
        ('allowed: "red: 3 15; sixes: 0"', "failed"),
        ('ruled_out: "red: 3 15; turn: red"', "failed"),
        ('ruled_out: "red: 3 15; turn: red; sixes: 0"', "passed"),
    ],
)
def test_the_counters_of_its_own_rules_are_compared(body, result):
    assert run(text_of(f"roll: 6\n{body}", "classic+three-sixes"), "classic+three-sixes").result == result


def test_other_counters_are_not():
    assert run(text_of('roll: 6\nallowed: "red: 3 15; turn: red"'), "classic+three-sixes").result == "passed"


def test_a_winner_that_the_outcome_does_not_name_is_noticed():
    text = text_of(
        'roll: 1\nallowed: "red: F1 F2 F3 F4; turn: green"',
        "classic+play-on",
        "red: 27 F2 F3 F4; green: H; blue: H",
    )
    assert run(text, "classic+play-on").result == "failed"


def test_play_goes_on_from_then_or_from_the_only_outcome():
    rolls = 'rolls:\n  - {roll: 2%s}\n  - {roll: 1}\n  - {roll: 4, outcomes: "red: 5 13"}'
    assert run(text_of(rolls % ', then: "red: 5 9"')).result == "passed"
    assert "roll 3, a 4 at 'red: H H 3 11;" in run(text_of(rolls % ', then: "red: 3 11"')).detail
    assert "expected 'red: 3 12'" in run(text_of(rolls % ', then: "red: 3 12"')).detail
    assert "say with `then`" in run(text_of(rolls % "")).detail


@pytest.mark.parametrize(
    ("variants", "position", "roll", "blamed"),
    [
        ("warp+three-sixes+must-capture", "red: 2; blue: H", 4, ("warp",)),
        ("enter-and-move+warp", "red: H; blue: H", 6, ("enter", "warp")),
        ("safe-start+play-on", "red: 12; blue: 0", 2, ("safe-start",)),
        ("double-trouble+warp", "red: 1; blue: H", 2, ("xx-pops-again",)),
        ("play-on+warp", "red: 26 F2 F3 F4; green: H; blue: H", 2, ("winner-ends-game",)),
        ("must-capture+clear-start+warp", "red: 0 8; blue: 16", 2, ("clear-start", "must-capture")),
    ],
)
def test_a_change_names_the_rules_responsible_and_no_others(variants, position, roll, blamed):
    outcomes = [each.position for each in CLASSIC.outcomes(position, roll)]
    result = run(
        single_roll_text("classic", "Mine", CLASSIC.position(position), roll, outcomes), f"classic+{variants}"
    )
    assert (result.result, result.rules) == ("changed", blamed)


def test_what_fails_under_its_own_rules_is_no_mere_change():
    result = run(text_of('roll: 3\nallowed: "red: 7 9"'), "classic+warp")
    assert result.result == "failed"
    assert result.detail.startswith("even under classic,")


def test_under_rules_that_do_not_contain_its_own_it_passes_or_fails():
    warp = text_of('roll: 3\nallowed: "red: 9 20"', "classic+warp")
    assert run(warp, "classic").result == "failed"
    assert run(text_of('roll: 2\nallowed: "red: F1"', position="red: 26; blue: H"), "madn").result == "failed"
    assert run(text_of('roll: 2\nallowed: "red: 5 9"', "classic+warp"), "classic").result == "passed"
    assert run(text_of("roll: 2\nallowed: nothing moves", "madn", "red: 39 F2; blue: H")).result == "failed"


def test_only_scenarios_for_these_rules_on_this_board_are_found():
    def found(name):
        return {scenario.rules.name for scenario in find_scenarios(pegproof.load(name))}

    assert found("classic") == {"classic"}
    assert found("classic+must-capture+warp") == {
        "classic",
        "classic+warp",
        "classic+must-capture",
        "classic+warp+must-capture",
    }
    assert found("ludo+play-on") == {"ludo"}


def test_no_other_rule_set_is_built_while_everything_passes():
    scenarios = find_scenarios(CLASSIC)
    run_scenarios(CLASSIC, scenarios)
    assert not any("game" in vars(scenario.rules) for scenario in scenarios)


@pytest.mark.slow
def test_files_beside_rule_files_and_in_folders(tmp_path):
    made = pegproof.new_files("variant", tmp_path / "mine")
    (tmp_path / "ludo.yml").write_text(text_of("roll: 1\nkeeps: exact-count", "ludo"))
    game = pegproof.load(made.rules)

    def files_found(*paths):
        return [each.path.name for each in find_scenarios(game, paths) if each.path.parent == tmp_path]

    assert files_found() == files_found(tmp_path) == ["mine.scenarios.yaml"] * 2
    assert files_found(tmp_path, tmp_path / "ludo.yml") == ["mine.scenarios.yaml"] * 2 + ["ludo.yml"]
    with pytest.raises(InputError, match="this is a rule file"):
        files_found(made.rule_file)


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("roll: 2", "4:5: this scenario expects nothing"),
        ("roll: 2\nallowed: []", "4:5: this scenario expects nothing"),
        ("rolls: [{roll: 2}, {roll: 3}]", "4:5: this scenario expects nothing"),
        ("allowed: nothing moves", "4:5: missing 'roll'"),
        ("roll: 2\nrolls: [{roll: 2, keeps: exact-count}]", "4:5: give `roll` or `rolls`, not both"),
        ("rolls: [{roll: 2}]\nkeeps: exact-count", "4:5: with `rolls`, put what is expected under the roll"),
        ("roll: 2\noutcome: nothing moves", "7:5: unknown key 'outcome'; did you mean 'outcomes'?"),
        ("roll: 7\nallowed: nothing moves", "4:5: the die has no 7"),
        ("roll: 2\nkeeps: exact-cuont", "7:12: there is no invariant 'exact-cuont'; did you mean"),
        ("keeps: exact-count", "6:12: 'exact-count' is about a roll"),
        ('roll: 2\nruled_out: "green: 2"', "7:16: this game does not seat green"),
        ('roll: 2\nruled_out: "red: 2; trun: red"', "7:16: 'trun' is no colour or counter"),
        ('roll: 2\nallowed: "nothing moves; red: 2"', "7:14: nothing moves, so leave out red"),
        ("roll: 2\nallowed:\n  - red: 5 9", "8:9: expected an outcome, found `key: value` lines; text that"),
    ],
)
@pytest.mark.parametrize("under", ["classic", "classic+warp"])
def test_a_slip_is_located(body, told, under):
    with pytest.raises(InputError) as caught:
        run(text_of(body), under)
    (problem,) = caught.value.problems
    assert str(problem).startswith(f"mine.yaml:{told}")


def test_every_slip_comes_in_one_run(tmp_path):
    first = text_of('roll: 2\nallowed: ["red: 99", "pink: 2"]', position="red: 3 3; blue: H")
    (tmp_path / "a.yaml").write_text(first + '  - {name: Mine, position: "red: H; blue: H", rol: 2}\n')
    (tmp_path / "b.yaml").write_text(text_of("roll: 010"))
    with pytest.raises(InputError) as caught:
        pegproof.check_scenarios("classic", [tmp_path])
    places = [(Path(problem.where.file).name, problem.where.line) for problem in caught.value.problems]
    assert places == [("a.yaml", n) for n in (5, 7, 7, 8, 8)] + [("b.yaml", 6)]


def test_an_unknown_rule_set_is_an_error_even_if_the_scenario_would_pass():
    with pytest.raises(InputError, match=r"mine\.yaml:2:8: unknown edition or variant 'clasic'"):
        run(text_of('roll: 2\nallowed: "red: 5 9"', "clasic"))


def trace_of(game, *rolls):
    start = here = game.opening(["red", "blue"])
    played = []
    for roll in rolls:
        here = game.outcomes(here, roll)[-1].position
        played.append((roll, here))
    return game.replay(start, played)


@pytest.mark.parametrize(
    "name", ["No", 'a: "b" #c\\', "“x”: {y}, 010 \x1b[31m \x85", "- " + "long " * 60 + "."]
)
def test_a_written_trace_passes_and_keeps_its_name(name):
    result = run(scenario_text("classic", name, trace_of(CLASSIC, 6, 6, 2, 3)))
    assert (result.result, result.name) == ("passed", " ".join(name.split()))


@pytest.mark.parametrize(
    "mend",
    [
        "replace: {enter: {says: A., move: {for: peg in mine, when: peg.in_home and roll == 6, to: START}}}",
        "excuse: {entry-uses-roll: {reason: Meant., when: roll == 6}}",
        "waive: {entry-uses-roll: Meant.}",
    ],
)
def test_a_saved_violation_fails_until_the_rule_is_mended_or_excused(mend, tmp_path):
    head, path = "format: 1\nedition: mine\nextends: classic+enter-and-move\n", tmp_path / "my rules.yaml"
    path.write_text(head)
    game, saved = pegproof.load(path), tmp_path / "saved" / "entry.yaml"
    text = scenario_text(
        rules_reference(game.rules, saved.parent), "Entry", trace_of(game, 2, 6), ["entry-uses-roll"]
    )
    assert 'rules: "../my rules.yaml"' in text
    files.write_file(saved, text)
    (before,) = pegproof.check_scenarios(path, [saved]).failed
    assert "breaks entry-uses-roll" in before.detail
    path.write_text(head + mend)
    assert [each.result for each in pegproof.check_scenarios(path, [saved]).scenarios] == ["passed"]


def test_an_opening_that_breaks_an_invariant_can_be_saved_too(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("format: 1\nedition: mine\nextends: classic\nsetup: {opening: [0, 0]}")
    trace = replace(trace_of(pegproof.load(path)), shortest=True)
    result = run(scenario_text(str(path), "Opening", trace, ["one-peg-per-space"]), path)
    assert result.result == "failed"
    assert result.detail.endswith("breaks one-peg-per-space")
