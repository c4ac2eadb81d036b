"""Past a limit there is a refusal that names it. Up to a limit, the rules load and the engine runs."""

import pickle

import pytest

import pegproof
from pegproof import InputError, limits

COLOURS = "red, green, blue, yellow, pink, cyan, black, white"


def again(expression):
    return f"add:\n  mine:\n    says: A rule.\n    again: {expression}\n"


def many(section, count, entry):
    return f"{section}:\n" + "".join(f"  {entry.replace('#', str(n))}\n" for n in range(count))


def nested(template, depth, core="roll"):
    for level in range(depth):
        core = template.replace("#", str(level)).replace("@", core)
    return core


def doubling(levels):
    return "define:\n  d0: roll\n" + "".join(f"  d{n + 1}: d{n} + d{n}\n" for n in range(levels))


def loops(count, over, between=" for "):
    return between.join(f"x{n} in {over}" for n in range(count))


def move(over, extra="to: peg.at + 1"):
    return f'add:\n  mine:\n    says: A rule.\n    move: {{for: "peg in mine, {over}", {extra}}}\n'


CHAIN = "e#: {says: A., effect: {after: landing, peg: step.peg, to: step.to + 1}}"
ALIASES = "a0: &a0 [x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 6)}]\n" for n in range(12)
)
PAST = {
    "bytes": ("#" * limits.YAML_BYTES, "limit of 1,000,000 bytes"),
    "YAML depth": ("about: " + "[" * 100_000, "limit of 30 levels"),
    "YAML values": ("products: [" + "a," * limits.YAML_NODES + "]", "limit of 100,000 values"),
    "aliases": (ALIASES, "limit of 100,000 values, with aliases written out"),
    "characters": (again("moved" + " or moved" * 500), "limit of 4,000 characters"),
    "brackets": (again("(" * 1000 + "moved" + ")" * 1000), "limit of 60 levels"),
    "not": (again("not " * 990 + "moved"), "limit of 60 levels"),
    "minus": (again("0 < " + "-" * 3900 + "roll"), "limit of 60 levels"),
    "attributes": (again("roller" + ".a" * 1900), "limit of 60 levels"),
    "a long sum": (again("0 < 1" + "+1" * 1900), "limit of 60 levels"),
    "doubling shorthands": (doubling(25), "limit of (5,000|100,000) terms"),
    "abs of abs": (again(nested("abs(@)", 25) + " > 0"), "limit of 5,000 terms"),
    "min of min": (again(nested("min(@, 3)", 25) + " > 0"), "limit of 5,000 terms"),
    "chained comparisons": (again(nested("0 < (1 if @ else 0) < 2", 19, "moved")), "limit of 5,000 terms"),
    "terms in all": (
        doubling(9) + many("add", 150, "r#: {says: A., again: d9 > 0}"),
        "the rule set passes the limit of 100,000 terms",
    ),
    "repeated terms in all": (
        many("add", 150, f"r#: {{says: A., again: {nested('abs(@)', 6)} > 0}}"),
        "the rule set passes the limit of 100,000 terms",
    ),
    "a number": (again("roll < 10001"), "limit of 10,000"),
    "a product": (again("roll < 10000 * 10000"), "limit of ±10,000"),
    "colours": (f"board: {{colours: [{COLOURS}, grey], track: 90}}", "from 2 to 8 colours"),
    "pegs": ("board: {pegs: 9}", "from 1 to 8"),
    "track": ("board: {track: 1004}", "from 2 to 1,000"),
    "finish": ("board: {finish: 21}", "from 1 to 20"),
    "die": ("board: {die: 21}", "from 1 to 20"),
    "rules": (many("add", 185, "r#: {says: A., again: moved}"), "limit of 200 rules"),
    "shorthands": (many("define", 20_000, "d#: 1"), "limit of 200"),
    "counters": (many("counters", 201, "c#: {per: player, max: 1, next: 0}"), "limit of 200"),
    "loops in a fold": (again(f"any(true for {loops(25, '[1]')})"), "limit of 8 loops"),
    "loops in a move": (move(loops(25, "[1]", ", ")), "limit of 8 loops"),
    "loops in one part": (move(loops(8, "[1]")), "limit of 8 loops"),
    "candidates": (move(loops(2, "track_spaces", ", ")), "the limit is 2,000"),
    "chains": (many("add", 150, CHAIN), "limit of 2,000 steps"),
    "candidates times steps": (
        move("a in track_spaces, b in rolls") + many("", 4, CHAIN)[2:],
        "the limit is 200,000 steps in all",
    ),
    "expansion": (again(f"any(true for {loops(8, 'track_spaces')})"), "limit of 20,000,000 terms"),
    "unknown keys": (many("board", 40_000, "k#: 1"), "too many problems"),
    "unknown names": (many("add", 100, "r#: {says: A., again: " + "x or " * 700 + "x}"), "too many problems"),
}
WITHIN = {
    "nested not": again("not " * 56 + "roll == 6"),
    "nested folds": again(nested("any(@ for x# in [1])", 55, "roll == 6")),
    "nested conditions": again(nested("any(true for x# in [1] if @)", 55, "roll == 6")),
    "nested choices": again(nested("(@ if roll > 0 else false)", 55, "roll == 6")),
    "nested views": again(nested("view(roller, roller, @)", 55) + " == 6"),
    "many minimums": again(" and ".join(["min(roll, 6) == 6"] * 100)),
    "loops within loops": again(nested(f"any(@ for {loops(8, '[1]')})", 10, "roll == 6")),
    "loops in a move": move(loops(7, "[1]", ", "), "when: peg.in_finish, to: peg.at + 1"),
    "loops in effects": many(
        "add",
        1,
        f"a: {{says: A., effect: {{after: landing, for: '{loops(8, '[1]')}', "
        "peg: step.peg, to: step.to}}\n  "
        f"b: {{says: B., effect: {{after: move, each: q in others, for: '{loops(8, '[1]')}', "
        "peg: q.home_peg, to: HOME}}",
    ),
    "the most colours": f"board: {{colours: [{COLOURS}], track: 1000, finish: 20}}",
    "every size at once": f"board: {{colours: [{COLOURS}], track: 1000, finish: 20, pegs: 8, die: 20}}",
    "the most pegs": "board: {pegs: 8, finish: 8}",
    "the largest die": "board: {die: 20}",
    "the smallest board": "board: {colours: [a, b], track: 2, finish: 1, pegs: 1}",
    "many rules": many("add", 150, "r#: {says: A., again: roll == 6}"),
    "many counters": many("counters", 200, "c#: {per: player, max: 1, next: 0}"),
    "many candidates": move("a in track_spaces", "when: peg.in_finish, to: a"),
    "a long chain": many("add", 4, CHAIN.replace("+ 1", "+ 0")),
}


@pytest.mark.slow
@pytest.mark.parametrize(("body", "told"), PAST.values(), ids=PAST)
def test_past_a_limit_it_is_refused(body, told, with_variant):
    with pytest.raises(InputError, match=told) as caught:
        with_variant(body)
    assert caught.value.problems[0].where.file == "mine.yaml"
    assert len(caught.value.problems) <= limits.PROBLEMS + 1


@pytest.mark.parametrize("body", WITHIN.values(), ids=WITHIN)
def test_up_to_a_limit_it_plays(body, with_variant):
    game = pickle.loads(pickle.dumps(with_variant(body)))
    start = game.opening()
    (entered,) = game.outcomes(start, 6)
    assert entered.again
    assert entered.position.places(start.turn)[-1] == 0
    for invariant in game.rules.conditions:
        assert game.ways_where(invariant.holds, start, 1), invariant.id
    assert game.machine.layout.size < 10_000_000


def test_a_refusal_points_at_the_rule_that_is_too_large(with_variant):
    with pytest.raises(InputError, match="with every loop written out, mine passes") as caught:
        with_variant(PAST["expansion"][0])
    assert caught.value.problems[0].where.line == 4


def test_an_invariant_that_is_too_large_stops_only_the_commands_that_judge_it(with_variant):
    game = with_variant(
        f"invariants:\n  huge:\n    says: A.\n    roll: any(true for {loops(8, 'track_spaces')})"
    )
    assert len(game.outcomes(game.opening(), 6)) == 1
    with pytest.raises(InputError, match="huge passes the limit") as caught:
        pegproof.check(game, methods=["solver"])
    assert caught.value.problems[0].where.line == 4


def test_a_roll_that_never_ends_is_refused_by_the_rule_that_feeds_it(with_variant):
    game = with_variant(
        """
        add:
          more: {says: A., give: {after: move, number: 1}}
          stay: {says: B., move: {uses: 1, pass: true}}
        """
    )
    with pytest.raises(InputError, match=r"limit of 60 moves.*given by more"):
        game.outcomes(game.opening(), 6)


def test_too_many_files_are_refused():
    with pytest.raises(InputError, match="at most 50 parts"):
        pegproof.load("classic" + "+warp" * limits.FILES_IN_RULE_SET)
    texts = {f"e{n}": f"format: 1\nedition: e{n}\nextends: e{n + 1}\n" for n in range(1000)}
    with pytest.raises(InputError, match="at most 50 parts"):
        pegproof.load("e0", texts=texts)


def test_a_large_file_on_disk_is_refused(tmp_path):
    (tmp_path / "big.yaml").write_bytes(b"#" * (limits.YAML_BYTES + 1))
    with pytest.raises(InputError, match="limit of 1,000,000 bytes"):
        pegproof.load(tmp_path / "big.yaml")


def test_a_long_position_is_refused():
    with pytest.raises(InputError, match="limit of 2,000 characters"):
        pegproof.load("classic").position("red: H; blue: H" + " " * limits.POSITION_CHARACTERS)
