"""`conform --learn` writes the rules that an engine plays, and none that only a bug would explain."""

import pytest

import pegproof
from optional_engine import Engine, recorded, tiny_engine
from pegproof.report.conformance import conformance_text

TWO = ["red", "blue"]


def changes(report):
    return [change.partition(": ")[0] for change in report.learnt.changes]


@pytest.fixture
def games(tmp_path):
    def record(engine, rolls=500):
        (path := tmp_path / "games.jsonl").write_text("".join(recorded(engine, rolls, seated=TWO)), "utf-8")
        return path

    return record


@pytest.mark.slow
def test_variants_are_learnt_and_a_bug_is_left(tiny):
    engine = tiny_engine("must-enter", "three-sixes", bug="blue-never-bumps")
    report = pegproof.learn_rules(tiny, engine, rolls=0)
    assert changes(report) == ["with must-enter", "with three-sixes"]
    assert [(fault.symptoms[0].kind, fault.position.turn) for fault in report.faults] == [
        ("missing-effect", "blue")
    ]


@pytest.mark.slow
def test_the_board_and_the_opening_are_learnt(tiny):
    engine = tiny_engine("head-start", track=12, last_track=11, finish=3)
    report = pegproof.learn_rules(tiny, engine, rolls=0)
    assert (report.verdict, report.rules.board.track, report.rules.board.finish) == ("agrees", 12, 3)
    assert report.rules.setup.opening == (pegproof.HOME, 0)


@pytest.mark.slow
def test_only_the_numbers_that_differ_are_told(tiny):
    report = pegproof.learn_rules(tiny, tiny_engine(finish=3), rolls=0)
    assert report.learnt.changes == ("the board has finish: 3",)


@pytest.mark.slow
def test_a_peg_that_runs_off_the_end_is_no_longer_finish(tiny):
    report = pegproof.learn_rules(tiny, tiny_engine(bug="runs-off"), rolls=0)
    assert (report.verdict, changes(report)) == ("differs", [])


@pytest.mark.slow
def test_nor_is_it_when_a_duty_holds_other_pegs_back(tiny):
    report = pegproof.learn_rules(tiny, tiny_engine("clear-start", "must-enter", bug="runs-off"), rolls=0)
    assert [change for change in report.learnt.changes if "board" in change] == []


@pytest.mark.slow
def test_a_rule_that_one_colour_plays_is_a_bug(tiny):
    engine = tiny_engine()
    engine.has = lambda option: option == "enter-on-one" and engine.turn == "red"
    report = pegproof.learn_rules(tiny, engine, rolls=0)
    assert (report.verdict, changes(report)) == ("differs", [])


@pytest.mark.slow
def test_marks_are_moved_and_an_included_variant_is_taken_out(command, games, tmp_path):
    edition, file = tmp_path / "mine.yaml", tmp_path / "learnt.yaml"
    edition.write_text("format: 1\nedition: mine\nextends: classic+double-trouble+must-enter\n", "utf-8")
    engine = Engine("classic", "double-trouble", xx=5)
    record = games(engine)
    ran = command("conform", edition, "--games", record, "--learn", file)
    assert ran.status == 0
    assert "without must-enter" in ran.out and "xx is at 5, 12, 19, 26" in ran.out
    assert pegproof.conform_games(f"{edition}+{file}", record).verdict == "agrees"


@pytest.mark.slow
def test_plain_conform_points_to_learning_only_for_other_rules(tiny, games):
    other = pegproof.conform_games(tiny, games(tiny_engine("enter-on-one"), 200))
    assert other.verdict == "differs" and "--learn FILE" in conformance_text(other)
    faulty = pegproof.conform_games(tiny, games(tiny_engine(bug="entry-ends-turn"), 200))
    assert faulty.verdict == "differs" and "--learn" not in conformance_text(faulty)


@pytest.mark.slow
def test_with_an_adapter_it_does_so_beside_a_bug(tiny):
    report = pegproof.conform(tiny, tiny_engine("must-enter", bug="blue-never-bumps"), rolls=0)
    assert report.plays is None and "--learn FILE" in conformance_text(report)
    assert [change.partition(": ")[0] for change in report.looks_like] == ["with must-enter"]


def test_a_file_is_replaced_only_with_force(command, games, tmp_path):
    (file := tmp_path / "mine.yaml").write_text("precious", "utf-8")
    arguments = ("conform", "classic", "--games", games(Engine("classic"), 30), "--learn", file)
    ran = command(*arguments)
    assert (ran.status, file.read_text("utf-8")) == (2, "precious") and "--force" in ran.err
    ran = command(*arguments, "--force", "--json")
    assert (ran.status, ran.json["learnt"]) == (0, {"file": str(file), "changes": []})
    assert pegproof.load(f"classic+{file}").rules.rules == pegproof.load("classic").rules.rules


def test_not_even_force_replaces_the_rules_or_the_record(command, games, house_rule, tmp_path):
    rules, record = house_rule("include: [must-enter]"), games(Engine("classic"), 30)
    for file in (tmp_path / "house.yaml", record):
        before = file.read_bytes()
        ran = command("conform", rules, "--games", record, "--learn", file, "--force")
        assert (ran.status, file.read_bytes()) == (2, before)


def test_nothing_is_written_when_time_runs_out(command, games, tmp_path):
    record, file = games(Engine("classic", "must-enter"), 30), tmp_path / "learnt.yaml"
    ran = command("conform", "classic", "--games", record, "--learn", file, "--timeout", "0.000001")
    assert (ran.status, file.exists()) == (3, False) and "nothing was learnt" in ran.out
