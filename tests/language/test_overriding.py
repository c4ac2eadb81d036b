"""Giving anew, or removing, what a file inherits."""

from pathlib import Path

import pytest

import pegproof
from pegproof import InputError
from pegproof.scenarios.writing import rules_reference

CASES = Path(__file__).parents[1] / "cases" / "rules"


def after(game, position, roll):
    return {outcome.position for outcome in game.outcomes(position, roll)}


def test_spaces_given_anew_move_the_rule_and_the_marks():
    game = pegproof.load(f"ludo-online+{CASES / 'move-safe-spaces.yaml'}")
    assert (game.rules.marks([7]), game.rules.marks([8])) == ("S", "")
    assert after(game, "red: 31; yellow: 7", 2) == {game.position("red: 33; yellow: 7; turn: yellow")}
    assert after(game, "red: 32; yellow: 8", 2) == {game.position("red: 34; yellow: H")}


def test_a_variant_that_is_removed_goes_whole(with_variant):
    options = ["safe-squares", "pairs-are-safe", "capture-again", "finish-again", "play-on"]
    texts = {
        "app": f"format: 1\nedition: app\nextends: ludo+{'+'.join(options)}",
        "mine": f"format: 1\nvariant: mine\nremove: [{', '.join(options)}]",
    }
    bare, ludo = pegproof.load("app+mine", texts=texts), pegproof.load("ludo")
    assert with_variant(f"remove: [{', '.join(options)}]", "ludo-online").draft.rules == ludo.draft.rules
    for table in ("rules", "notes", "spaces", "restatements", "excuses", "invariants"):
        assert getattr(bare.draft, table) == getattr(ludo.draft, table)


@pytest.mark.slow
def test_the_scenarios_of_a_removed_variant_show_as_changed():
    report = pegproof.check_scenarios(f"ludo-online+{CASES / 'drop-variant.yaml'}")
    own = [result.rules for result in report.scenarios if result.result != "passed" and not result.inherited]
    assert set(own) == {("winner-ends-game",)}
    assert any(result.inherited for result in report.scenarios)


def test_a_rule_comes_before_the_variant_of_the_same_name(with_variant):
    marks = [with_variant(f"remove: [{word}]", "warp-edition").rules.marks([6]) for word in ("warp", "+warp")]
    assert marks == ["W", ""]


def test_a_variant_named_beside_its_remover_is_removed_and_can_be_named_again(with_variant):
    rules = with_variant("remove: [three-sixes]", "classic+three-sixes").rules
    assert rules.counters == ()
    assert rules_reference(rules, Path()) == "classic+three-sixes+mine.yaml"


def test_a_later_layer_can_put_a_removed_variant_back():
    texts = {"mine": "format: 1\nedition: mine\nextends: ludo\nremove: [three-sixes]"}
    counted = [bool(pegproof.load(name, texts=texts).rules.counters) for name in ("mine", "mine+three-sixes")]
    assert counted == [False, True]


def test_a_shorthand_and_a_counter_can_be_given_anew(with_variant):
    game = with_variant("define: {'far_end(x)': x + 1}", "warp-edition")
    assert after(game, "red: 4; blue: H", 2) == {game.position("red: 7; blue: H; turn: blue")}
    game = with_variant("remove: [sixes]\ncounters: {sixes: {per: turn, max: 2, next: 0}}", "ludo")
    assert after(game, "red: H; yellow: H", 6) == {game.position("red: 0; yellow: H")}


def test_spaces_shorthands_and_counters_can_be_removed(with_variant):
    body = "remove: [sixes, third-six-not-played, third-six-ends-turn, held_up]"
    game = with_variant(body, "ludo")
    assert (game.rules.counters, "held_up" in game.draft.shorthands) == ((), False)
    texts = {
        "base": "format: 1\nedition: base\nextends: classic\nspaces: {stars: {at: 3}}",
        "plain": "format: 1\nvariant: plain\nremove: [stars]",
    }
    assert pegproof.load("base+plain", texts=texts).rules.spaces == ()


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("remove: [safe]", "mine removes 'safe' at mine.yaml:3"),
        ("remove: [sixes]", "mine removes 'sixes' at mine.yaml:3"),
        ("remove: [safe-square]", "did you mean 'safe-squares'"),
        ("remove: [walls]", "these rules include no variant of that name"),
        ("remove: [seen]", "the invariants rest on 'seen'"),
        ("define: {'counts_as_move(s)': false}", "already declared"),
        ("define: {safe: 1}", "the name 'safe' is already declared"),
    ],
)
def test_what_cannot_be_overridden_says_why(with_variant, body, told):
    with pytest.raises(InputError, match=told):
        with_variant(body, "ludo-online")


def test_two_variants_cannot_both_give_a_name_anew():
    texts = {name: f"format: 1\nvariant: {name}\nspaces: {{safe: {{at: 3}}}}" for name in "ab"}
    with pytest.raises(InputError, match="'safe' is already declared at a:3"):
        pegproof.load("ludo-online+a+b", texts=texts)


def test_a_built_in_variant_never_takes_over_a_users_name():
    texts = {"mine": "format: 1\nedition: mine\nextends: classic\ndefine: {captures: false}"}
    with pytest.raises(InputError, match="'captures' is already declared at mine:4"):
        pegproof.load("mine+capture-again", texts=texts)


@pytest.mark.parametrize("name", ["both+", "safe+pairs-go-home", "pairs+safe-squares"])
def test_safe_squares_spare_a_pair_whichever_option_came_first(name):
    bases = {"both": "safe-squares+pairs-go-home", "safe": "safe-squares", "pairs": "pairs-go-home"}
    texts = {key: f"format: 1\nedition: {key}\nextends: ludo+{base}" for key, base in bases.items()}
    game = pegproof.load(name.rstrip("+"), texts=texts)
    assert game.outcomes("red: 32; yellow: 8 8", 2)[0].position.places("yellow")[-2:] == (8, 8)
    assert set(game.outcomes("red: 33; yellow: 9 9", 2)[0].position.places("yellow")) == {pegproof.HOME}
