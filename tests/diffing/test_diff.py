import threading

import pytest
from bs4 import BeautifulSoup

import pegproof
from pegproof.diffing import contrast
from pegproof.diffing.diff import diff_lines
from pegproof.diffing.results import Example
from pegproof.report.diff import report_text
from pegproof.report.diff_words import DiffWords
from pegproof.report.html.reports import diff_html
from replaying import assert_real, visible

SIXES = """
    counters:
      {name}: {{per: turn, start: {start}, min: 0, max: 3, next: {next}}}
    add:
      void: {{says: Not played., forbid: {third}}}
      halt: {{says: The turn ends., stop: {third}}}
"""


def causes(report):
    return {cause.id for each in report.differences for cause in each.causes}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("first", "second", "relation", "rules"),
    [
        ("classic", "classic+must-enter", "allows-less", {"must-enter"}),
        ("classic+must-capture", "classic", "allows-more", {"must-capture"}),
        ("classic+must-enter", "classic+must-capture", "incomparable", {"must-enter", "must-capture"}),
        ("classic", "classic+three-sixes", "incomparable", {"third-six-not-played", "third-six-ends-turn"}),
        ("classic", "classic+play-on", "incomparable", {"winner-ends-game"}),
        (
            "classic+warp",
            "classic+double-trouble+loose-finish",
            "incomparable",
            {"warp", "xx-pops-again", "overshoot"},
        ),
        ("classic+three-tries", "classic+three-tries+clear-start", "allows-less", {"clear-start"}),
    ],
)
def test_differences_are_real_few_and_name_their_rules(first, second, relation, rules):
    report = pegproof.diff(first, second)
    assert (report.relation, causes(report), report.undecided) == (relation, rules, ())
    assert len(report.differences) <= 2 * len(rules)
    for difference in report.differences:
        assert_real(first, second, difference)
    if "play-on" in second:
        assert " won, and play goes on)" in diff_html(report)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("first", "second", "players"),
    [
        ("warp-edition", "classic+loose-finish+red-one+double-trouble+warp", None),
        ("ludo", "ludo+three-sixes", None),
        ("classic+red-one", "classic+red-one+enter-on-one", None),
        ("classic", "classic+play-on", 2),
    ],
)
def test_equal(first, second, players):
    report = pegproof.diff(first, second, players=players)
    assert (report.relation, report.differences, report.undecided) == ("equal", (), ())


@pytest.mark.slow
def test_a_counter_under_another_name_is_proved_to_keep_step(house_rule):
    renamed = SIXES.format(name="run", start=0, next="run + 1", third="roll > 5 and run == 2")
    assert pegproof.diff("classic+three-sixes", house_rule(renamed)).relation == "equal"


@pytest.mark.slow
def test_counters_of_one_name_are_not_assumed_equal(house_rule):
    faster = house_rule(
        SIXES.format(name="sixes", start=0, next="sixes + 2", third="roll == 6 and sixes == 2")
    )
    report = pegproof.diff("classic+three-sixes", faster, players=2)
    assert report.relation == "incomparable"
    assert_real("classic+three-sixes", faster, report.differences[0])
    assert len(report.differences[0].trace.rolls) == 1


@pytest.mark.slow
def test_a_change_of_counter_alone_is_laid_to_the_rule_that_reads_it(tmp_path, command):
    for name, step in (("one", 1), ("two", 2)):
        (tmp_path / f"{name}.yaml").write_text(
            f"format: 1\nvariant: {name}\ncounters: {{n: {{per: turn, max: 2, next: n + {step}}}}}\n"
            "add: {halt: {says: Stop., stop: n == 2}}\n"
        )
    ran = command("diff", f"classic+{tmp_path}/one.yaml", f"classic+{tmp_path}/two.yaml")
    assert "In both, but not to the same effect: Stop." in ran.out
    assert f"It reads the counter n  {tmp_path}/two.yaml:3" in ran.out


@pytest.mark.slow
def test_outcomes_are_compared_without_telling_pegs_apart(house_rule):
    relay = """
        add:
          relay:
            says: A peg takes the place of the one that moves, which takes the first one's place too.
            move:
              for: a in mine, b in mine
              when: a.on_track and b.on_track and a.at < b.at < a.at + roll
              steps:
                - {peg: b, to: a.at + roll}
                - {peg: a, to: before(b.at)}
    """
    assert pegproof.diff("classic", house_rule(relay), players=2).relation == "equal"


@pytest.mark.slow
def test_a_renamed_rule_is_not_blamed(house_rule):
    body = """
        remove: [six-pops-again]
        add:
          once-more: {says: A 6 pops again., again: roll == 6}
          five: {says: So does a 5., again: roll == 5}
    """
    assert causes(pegproof.diff("classic", house_rule(body))) == {"five"}


@pytest.mark.slow
def test_a_difference_that_no_game_reaches_is_unknown_until_a_lemma_rules_it_out(
    house_rule, tmp_path, command
):
    base = tmp_path / "even.yaml"
    base.write_text(
        "format: 1\nedition: even\nextends: classic\nboard: {track: 28, pegs: 2, finish: 2}\n"
        "add: {odd: {says: Odd rolls are lost., forbid: roll % 2 == 1}}\n"
    )
    rule = "add: {three: {says: Space 3 is barred., forbid: step.to == 3}}\n"
    ran = command("diff", base, house_rule(rule, base), "--json")
    assert (ran.status, ran.json["relation"], ran.json["differences"]) == (3, "unknown", [])
    assert ran.json["undecided"][0]["position"]
    record, page = tmp_path / "record.yaml", tmp_path / "page.html"
    for more in (["--accept"], ["--html", page]):
        ran = command("diff", base, house_rule(rule, base), "--expect", record, *more)
        assert ran.status == 3 and "The comparison is undecided" in ran.out
    assert "No departure" in ran.out
    assert "unsure" in BeautifulSoup(page.read_text(), "html.parser").select_one(".verdict")["class"]
    lemma = "lemmas: {even: {says: Places are even., position: all(p.at % 2 == 0 for p in pegs)}}\n"
    assert command("diff", base, house_rule(rule + lemma, base)).status == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("second", "rules", "phrases"),
    [
        (
            "madn",
            {"clear-start", "must-enter"},
            ["1 peg of each colour begins on Start", "must move if it can"],
        ),
        (
            "ludo",
            {"own-peg-blocks", "block", "third-six-not-played", "third-six-ends-turn", "all-in-finish"},
            ["are a block", "The third 6 in a row", "every token at home"],
        ),
    ],
)
def test_on_different_boards_each_rule_is_shown_on_its_own(second, rules, phrases):
    report = pegproof.diff("classic", second)
    assert {each.cause.id for each in report.contrasts} == rules
    for unlike in report.contrasts:
        having = [side for side in ("first", "second") if getattr(unlike.cause, side)]
        assert [example.side for example in unlike.examples] == having
        for example in unlike.examples:
            game = pegproof.load(report.rules(example.side).name)
            assert tuple(game.outcomes(str(example.position), example.roll)) == example.outcomes
            assert example.swapped == (len(having) == 2)
            assert {visible(o.position) for o in example.outcomes} != {
                visible(o.position) for o in example.otherwise
            }
    for told in (report_text(report), diff_html(report)):
        assert [phrase for phrase in phrases if phrase not in told] == []
    page = BeautifulSoup(diff_html(report), "html.parser")
    close_ups, openings = len(report.contrasts), 2
    examples = sum(len(each.examples) for each in report.contrasts)
    assert len(page.select("figure svg")) == close_ups + examples + openings
    for folded in page.select("details"):
        folded.decompose()
    assert ".yaml" not in page.body.get_text()


def test_a_renamed_rule_is_no_contrast_and_an_idle_one_has_no_example(house_rule, monkeypatch):
    monkeypatch.setattr(contrast, "_MOST_OUTCOMES", 200)
    body = """
        board: {track: 32}
        remove: [six-pops-again]
        add:
          once-more: {says: A 6 pops again., again: roll == 6}
          idle: {says: A 7 pops again., again: roll == 7}
    """
    classic, house = pegproof.load("classic"), pegproof.load(house_rule(body))
    causes = contrast.unlike_rules(classic, house)
    assert [each.id for each in causes] == ["idle"]
    assert list(contrast.examples(house, classic, "second", causes, 0)) == []


def test_of_a_throw_with_many_outcomes_those_that_differ_are_shown():
    game, freer = pegproof.load("parcheesi"), pegproof.load("parcheesi+free-five")
    position = game.position("green: 10 20 30; blue: H")
    outcomes = [tuple(each.outcomes(position, (3, 5))) for each in (game, freer)]
    words = DiffWords.by_name(pegproof.DiffReport(game.rules, freer.rules, "different-board", (), ()))
    cases = words.cases(Example("first", position, (3, 5), *outcomes, swapped=False))
    assert [(case.label, len(case.outcomes)) for case in cases] == [
        ("In parcheesi, only the 4 outcomes that both have", 0),
        ("Without this rule, besides the 4 outcomes that both have", 9),
    ]


def test_examples_that_time_ran_out_on_are_said_to_be_missing(command):
    ran = command("diff", "classic", "madn", "--timeout", 1e-9)
    assert (ran.status, ran.out.count("The search for an example was cut short.")) == (1, 1)
    assert "Only in" not in ran.out


def test_a_record_of_different_boards_holds_the_board_alone():
    games = pegproof.load("classic"), pegproof.load("madn")
    assert diff_lines(*games, pegproof.diff(*games, control=pegproof.Control(timeout=1e-9))) == [
        "relation: different-board",
        "setting: track is 28, then 40",
        "setting: last_track is 27, then 39",
    ]


@pytest.mark.slow
def test_the_direction_is_told_but_neither_weighed_nor_recorded(house_rule):
    games = pegproof.load("classic"), pegproof.load(house_rule("board: {direction: counterclockwise}"))
    report = pegproof.diff(*games, players=2)
    assert "Direction: clockwise (classic); counterclockwise" in report_text(report)
    assert diff_lines(*games, report) == ["relation: equal"]


def test_different_boards(command):
    ran = command("diff", "classic", "madn", "--json")
    assert (ran.status, ran.json["relation"], ran.json["differences"]) == (1, "different-board", [])
    assert {"name": "track", "first": "28", "second": "40"} in ran.json["settings"]
    assert [(each["id"], each["first"], len(each["examples"])) for each in ran.json["contrasts"]] == [
        ("clear-start", None, 1),
        ("must-enter", None, 1),
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setup", "players", "relation", "compared"),
    [
        ("opening: [0]", None, "incomparable", ()),
        ("players: [4]", None, "allows-less", (4,)),
        ("players: [4]", 4, "equal", (4,)),
        ("first: youngest", None, "equal", (2, 3, 4)),
    ],
)
def test_different_set_ups(house_rule, setup, players, relation, compared):
    report = pegproof.diff("classic", house_rule(f"setup:\n  {setup}\n"), players=players)
    assert (report.relation, report.players) == (relation, compared)
    assert len(report.settings) == (players is None)


@pytest.mark.slow
@pytest.mark.parametrize(("more", "same_moves"), [("", True), ("remove: [must-enter]", False)])
def test_moves_are_compared_even_if_openings_differ(house_rule, more, same_moves):
    report = pegproof.diff("madn", house_rule(f"setup: {{opening: []}}\n{more}", "madn"))
    assert (report.relation, report.same_moves) == ("incomparable", same_moves)
    assert [each.cause.id for each in report.contrasts] == ([] if same_moves else ["must-enter"])


@pytest.mark.slow
def test_the_findings_do_not_depend_on_the_number_of_workers():
    games = pegproof.load("classic+must-enter"), pegproof.load("classic+must-capture")
    one, two = (pegproof.diff(*games, players=2, control=pegproof.Control(jobs=jobs)) for jobs in (1, 2))
    assert (one.relation, diff_lines(*games, one)) == ("incomparable", diff_lines(*games, two))


@pytest.mark.slow
def test_a_run_that_is_cut_short_proves_nothing():
    stop = threading.Event()
    stop.set()
    report = pegproof.diff("classic", "classic", control=pegproof.Control(cancel=stop))
    assert (report.relation, report.unfinished) == ("unknown", True)
    assert {each.reason for each in report.undecided} == {"cancelled"}


@pytest.mark.slow
def test_text_and_json(command):
    text = command("diff", "classic", "classic+must-enter")
    assert text.status == 1
    assert "rules/variants/must-enter.yaml:" in text.out
    assert text.out.count("[y]") == 2
    (difference,) = command("diff", "classic", "classic+must-enter", "--json").json["differences"]
    assert difference["position"] == difference["trace"]["rolls"][-1]["position"]
    assert (difference["roll"], difference["only_second"]) == (6, [])
    assert difference["only_first"] == ["red: H H H 12; blue: H H H H; turn: red"]


def test_bad_input(command):
    assert command("diff", "classic", "clasic").status == 2
    assert "not for 5 players" in command("diff", "classic", "classic", "--players", 5).err


@pytest.mark.slow
def test_a_record_accepts_a_difference_until_its_rule_changes(house_rule, command, tmp_path):
    def run(says, number, *more):
        rules = house_rule(f"add: {{extra: {{says: {says}, again: roll == {number}}}}}")
        return command("diff", "classic", rules, "--expect", tmp_path / "record.yaml", *more)

    assert run("One more.", 5, "--accept").status == 0
    assert run("Reworded.", 5).status == 0
    departed = run("One more.", 4)
    assert departed.status == 1
    assert "again roll == 4" in departed.out


@pytest.mark.slow
def test_a_counter_is_recorded_as_in_the_first_records():
    games = pegproof.load("classic"), pegproof.load("classic+three-tries")
    assert diff_lines(*games, pegproof.diff(*games, players=2))[-1].endswith(
        "; tries: per turn, min 0, max 2, start 0, next tries + 1 if missed else 0"
    )
