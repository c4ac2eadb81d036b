"""Whatever is written: rules that play, or a located error."""

import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

import pegproof
from pegproof import InputError
from pegproof.language import vocabulary
from pegproof.language.library import built_in_paths
from pegproof.scenarios.files import read_scenarios
from pegproof.scenarios.run import run_scenarios

pytestmark = pytest.mark.fuzz
unhurried = settings(deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow])

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"
GAME = pegproof.load("classic+three-sixes+warp+play-on")
POSITION = GAME.position("red: 0 16 27 F2; green: 10; blue: 5 F1")
RULE_FILES = [path.read_text("utf-8") for path in (*built_in_paths().values(), FIXTURES / "base.yaml")]
SCENARIO_FILE = (FIXTURES / "full.scenarios.yaml").read_text("utf-8")
YAML = [*":-[]{},#&*!|>?\"'“”\t\n", ": ", "- ", "\n  ", "---\n", "&a ", "*a", "010", "~", "<<: ", "\\", "0"]
NAMES = [*sorted(vocabulary.reserved(GAME.rules.board)), "seen", "passes", "far_end", "sixes", "warp", "p"]
ATTRIBUTES = [*(n for names in vocabulary.attributes(GAME.rules.board).values() for n in names), "pegs"]


def tokens(text):
    return re.findall(r"\w+|\s+|.", text)


@st.composite
def edited(draw, texts, pieces):
    """A sound text with a few of its tokens dropped, or replaced by others of its own or by `pieces`."""
    parts = tokens(draw(st.sampled_from(texts)))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(parts) - 1))
        parts[at] = draw(st.sampled_from(parts) | st.sampled_from(pieces) | st.text(max_size=2))
    return "".join(parts)


def _compound(inner):
    operators = st.sampled_from(
        ["+", "-", "*", "//", "%", "/", "==", "!=", "<", ">=", "and", "or", "in", "is", ",", "if"]
    )
    return st.one_of(
        st.builds("({} {} {})".format, inner, operators, inner),
        st.builds("{}.{}".format, inner, st.sampled_from(ATTRIBUTES)),
        st.builds("{}({})".format, st.sampled_from(NAMES), st.lists(inner, max_size=3).map(", ".join)),
        st.builds("{}({} for p in {} if {})".format, st.sampled_from(vocabulary.FOLDS), inner, inner, inner),
        st.builds("({} if {} else {})".format, inner, inner, inner),
        st.builds(
            "{}{}{}".format, st.sampled_from(["not ", "-", "[", "*"]), inner, st.sampled_from(["", "]"])
        ),
    )


expressions = st.recursive(st.sampled_from(NAMES) | st.integers(0, 40).map(str), _compound, max_leaves=8)
SOUND = [
    "all(s.to > s.frm for s in steps if on_track(s.frm) and on_track(s.to))",
    "any(could(q, r, moved and sixes < 2) for q in players if not q.done for r in rolls)",
    "max(abs(p.at - 3) % 7 for p in roller.rivals) in [1, 2] or can(again) != before(over)",
    "any(passes(p) and far_end(seen(p)) in warp for step in landings for p in pegs)",
]


def assert_located(error):
    assert error.problems
    assert all(problem.where and problem.where.file for problem in error.problems)
    assert str(error)


@pytest.mark.slow
@seed(1)
@unhurried
@given(edited(RULE_FILES, YAML + NAMES))
def test_rule_files(text):
    name = "mine" if re.search("(?m)^edition", text) else "classic+mine"
    try:
        game = pegproof.load(name, texts={"mine": text})
        start = game.opening()
    except InputError as error:
        assert error.problems
        assert "mine" in str(error) or "edition" in str(error) or "rules/" in str(error)
        return
    for roll in game.rules.board.rolls:
        for outcome in game.outcomes(start, roll):
            assert outcome.position.colours == start.colours


@seed(2)
@unhurried
@given(expressions | edited(SOUND, NAMES + ATTRIBUTES) | st.text(max_size=20))
def test_expressions(text):
    try:
        condition, negated = GAME.condition(text), GAME.condition(f"not ({text})")
    except InputError as error:
        assert_located(error)
        return
    split = GAME.ways_where(condition, POSITION, 3) + GAME.ways_where(negated, POSITION, 3)
    assert sorted(split, key=str) == sorted(GAME.ways(POSITION, 3), key=str)


POSITIONS = [f"{POSITION}; sixes: 1", "red: F1 F2 F3 F4; blue: 3; yellow: H; turn: yellow; winner: red"]


@seed(3)
@unhurried
@given(
    edited(POSITIONS, [*";:,-\n", "F9", "28", "-1", "٣", "turn", "winner", "home"]) | st.text(), st.booleans()
)
def test_positions(text, strict):
    try:
        position = GAME.position(text, strict=strict)
    except InputError as error:
        assert_located(error)
        return
    assert GAME.position(str(position), strict=strict) == position
    assert bool(GAME.outcomes(position, 6)) == (position.turn is not None)


FULL = pegproof.load(FIXTURES / "full.yaml")


@pytest.mark.slow
@seed(4)
@unhurried
@given(edited([SCENARIO_FILE], YAML))
def test_scenario_files(text):
    try:
        scenarios = read_scenarios(text, FIXTURES / "edited.yaml")
        results = run_scenarios(FULL, scenarios)
    except InputError as error:
        assert_located(error)
        return
    assert [result.name for result in results] == [scenario.name for scenario in scenarios]
    assert all((result.result == "passed") == (not result.detail) for result in results)
