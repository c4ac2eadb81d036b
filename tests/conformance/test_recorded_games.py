"""`conform --games`: a record is checked line by line, with no adapter."""

import json
import random
import tracemalloc

import pytest

import pegproof
from mirror_engine import small
from optional_engine import Engine, recorded, tiny_engine
from pegproof import limits
from pegproof.report.conformance import conformance_text

TWO = ["red", "blue"]


def line(red=(), blue=(), turn="red", **more):
    pegs = {"red": [*red, -1, -1, -1, -1][:4], "blue": [*blue, -1, -1, -1, -1][:4]}
    return json.dumps({"pegs": pegs, "turn": turn, **more}) + "\n"


GAME = [line(roll=6), line([0], roll=3), line([3], turn="blue")]


@pytest.fixture
def saved(tmp_path):
    def save(lines, encoding="utf-8", newline="\n"):
        (path := tmp_path / "games.jsonl").write_text("".join(lines), encoding, newline=newline)
        return path

    return save


def test_the_games_of_a_right_engine_agree(classic, saved):
    report = pegproof.conform_games(classic, saved(recorded(Engine("classic"), 600)))
    assert (report.verdict, report.effort.rolls, report.effort.not_exercised) == ("agrees", 600, ())


def test_a_fault_names_its_line_and_draws_the_position(command, saved):
    path = saved([*GAME, "\n", line(roll=6), line([0], roll=6), line([0, 0])])
    ran = command("conform", "classic", "--games", path, "--first-fault")
    assert ran.status == 1
    for part in (f"{path}:6", "[R0]", "line 7       red: H H 0 0", "own-peg-blocks", "classic: 1 fault"):
        assert part in ran.out
    (fault,) = command("conform", "classic", "--games", path, "--first-fault", "--json").json["faults"]
    assert (fault["kind"], fault["line"], fault["outcome_line"]) == ("forbidden-move", 6, 7)


@pytest.mark.parametrize(
    ("last", "kind"),
    [
        (line([3]), "extra-pop"),
        (line([0], turn="blue"), "needless-pass"),
        (line([4], turn="blue"), "wrong-place"),
        (line([3], turn=None), "ends-early"),
    ],
)
def test_a_wrong_outcome_is_named(classic, saved, last, kind):
    (fault,) = pegproof.conform_games(classic, saved([*GAME[:2], last]), first_fault=True).faults
    assert (fault.symptoms[0].kind, fault.lines) == (kind, (2, 3))


def test_counters_are_followed_though_no_line_has_them(saved):
    path = saved([line(roll=6), line([0], roll=6), line([6], roll=6), line([12])])
    (fault,) = pegproof.conform_games("classic+three-sixes", path, first_fault=True).faults
    assert fault.lines == (3, 4)


@pytest.mark.parametrize("rest", [[line([9])], [line([9], roll=1), line([10], turn="blue")]])
def test_a_game_must_begin_at_the_opening_unless_any_will_do(classic, saved, rest):
    path = saved([*GAME, *rest])
    (fault,) = pegproof.conform_games(classic, path, first_fault=True).faults
    assert (fault.symptoms[0].kind, fault.lines) == ("opening", (4,))
    assert pegproof.conform_games(classic, path, any_opening=True).verdict == "agrees"


def test_a_roll_that_cannot_be_judged_is_never_green(saved):
    game = small(more='counters: {made: {per: game, max: 500, next: "min(made + 1, 500)"}}')
    lines = [
        json.dumps({"pegs": {"red": [-1, at], "blue": [-1, -1]}, "turn": "red", "roll": roll}) + "\n"
        for at, roll in [(1, 6), (7, 1), (7, None)]
    ]
    report = pegproof.conform_games(game, saved(lines), any_opening=True)
    assert (report.verdict, report.effort.rolls, report.effort.unjudged_rolls) == ("undecided", 1, 1)
    assert "1 more could not be judged" in conformance_text(report)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"pegs": \n', "this is not JSON"),
        ("[1]\n", "this is no object"),
        ("[" * 50_000 + "\n", "this is not JSON"),
        ('{"turn": "red"}\n', 'must give a position as "pegs"'),
        (line(turn="pink"), "named the colour 'pink'"),
        (line(["far"]), "a list of whole numbers"),
        (line(roll=7), "not 7"),
        (line(turn=None, roll=1), "the game is over"),
        (line(roll=1), "the record ends before this roll's outcome"),
        (line(note="x" * limits.RECORD_LINE_CHARACTERS), "past the limit"),
    ],
    ids=range(10),
)
def test_a_bad_line_gets_its_number_and_cause(command, saved, bad, cause):
    path = saved([*GAME, bad])
    ran = command("conform", "classic", "--games", path)
    assert (ran.status, ran.out) == (2, "")
    assert f"{path}:4" in ran.err and cause in ran.err


def test_a_bad_line_does_not_lose_the_faults_before_it(classic, saved):
    report = pegproof.conform_games(classic, saved([*GAME[:2], line([3]), "oops\n"]))
    assert report.verdict == "differs" and ":4" in report.stopped


@pytest.mark.parametrize("lines", [[], ["\n"], [line()], [text.replace("roll", "die") for text in GAME]])
def test_a_file_with_no_roll_is_never_green(command, saved, lines):
    ran = command("conform", "classic", "--games", saved(lines))
    assert ran.status == 2 and "nothing to check" in ran.err


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-le", "\n"), ("cp1252", "\r")],
)
def test_a_record_is_read_however_it_was_saved(classic, saved, encoding, newline):
    lines = [text.replace('"turn"', '"by": "Zoë", "turn"') for text in GAME]
    report = pegproof.conform_games(classic, saved(lines, encoding, newline))
    assert (report.verdict, report.effort.rolls) == ("agrees", 2)


@pytest.mark.parametrize(
    "arguments", [[], ["--games", "a", "--", "b"], ["--games", "a", "--players", "2"], ["--games", "no-such"]]
)
def test_bad_arguments_are_refused(command, arguments):
    assert command("conform", "classic", *arguments).status == 2


@pytest.mark.slow
def test_any_impossible_line_is_a_fault_and_no_crash(tiny, saved):
    lines, chance = list(recorded(tiny_engine(), 40, seated=TWO)), random.Random(0)
    damages = [
        lambda given: given["pegs"]["red"].append(3),
        lambda given: given["pegs"]["blue"].clear(),
        lambda given: given["pegs"].pop("red"),
        lambda given: given["pegs"].clear(),
        lambda given: given["pegs"].update(green=[1, 2]),
        lambda given: given["pegs"].update(red=[-7, 99]),
        lambda given: given["pegs"].update(red=[4, 4]),
        lambda given: given.update(turn="yellow"),
        lambda given: given.update(winner=["red", "green"]),
    ]
    every_game = []
    for damage in damages:
        for number in (0, chance.randrange(1, len(lines))):
            damage(given := json.loads(lines[number]))
            game = [*lines[:number], json.dumps(given) + "\n", *lines[number + 1 :]]
            report = pegproof.conform_games(tiny, saved(game), first_fault=True)
            assert report.faults[0].lines[-1] == number + 1
            every_game += game
    report = pegproof.conform_games(tiny, saved(every_game))
    assert (report.stopped, report.looks_like) == (None, ())
    assert conformance_text(report).count("games.jsonl:") == len(report.faults)


@pytest.mark.slow
def test_memory_does_not_grow_with_the_record(classic, saved):
    def peak(games):
        path = saved(GAME * games)
        tracemalloc.start()
        try:
            assert pegproof.conform_games(classic, path).effort.rolls == 2 * games
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    # The peak levels off under a megabyte, sooner or later as earlier tests have left Python's free lists.
    short = peak(1_000)
    assert peak(9_000) < short + 1_000_000
