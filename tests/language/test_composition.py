from itertools import combinations, permutations

import pytest

import pegproof
from pegproof import InputError

CATALOGUE = pegproof.catalogue()
VARIANTS = [part.id for part in (*CATALOGUE.variants, *CATALOGUE.mixups) if not part.variant_of]


def variant(name, body):
    return f"format: 1\nvariant: {name}\n{body}\n"


def edition(name, base):
    return f"format: 1\nedition: {name}\nextends: {base}\n"


@pytest.mark.slow
def test_any_order_of_variants_gives_one_result(meaning):
    orders = permutations(["must-enter", "warp", "three-sixes", "clear-start"])
    first, *rest = [meaning(pegproof.load("+".join(["classic", *order]))) for order in orders]
    assert all(each == first for each in rest)


@pytest.mark.slow
def test_every_pair_of_built_in_variants_loads_and_plays():
    for pair in combinations(VARIANTS, 2):
        game = pegproof.load("+".join(["classic", *pair]))
        assert game.outcomes(game.opening(), 6), pair


def test_an_edition_has_the_engine_of_its_parts():
    parts = pegproof.load("classic+red-one+warp+loose-finish+double-trouble")
    assert pegproof.load("warp-edition").machine.source == parts.machine.source


@pytest.mark.parametrize(
    ("name", "same"),
    [
        ("warp-edition+warp", "warp-edition"),
        ("ludo+three-sixes", "ludo"),
        ("classic+warp+warp", "classic+warp"),
        ("Classic + WARP", "classic+warp"),
    ],
)
def test_a_variant_that_is_already_included_changes_nothing(name, same, meaning):
    assert meaning(pegproof.load(name)) == meaning(pegproof.load(same))


@pytest.mark.parametrize(
    ("first", "second", "told"),
    [
        ("replace: {bump: {says: A., again: moved}}", None, "a and b both replace 'bump'"),
        ("restate: {exact-count: {says: A., reason: B., roll: true}}", None, "a and b both restate"),
        ("board: {pegs: 2}", "board: {pegs: 3}", "a and b both set 'pegs'"),
        ("add: {extra: {says: A., again: moved}}", None, "the rule 'extra' is already declared"),
        ("counters: {n: {per: turn, max: 1, next: 0}}", None, "the counter 'n' is already declared"),
        ("define: {n: 1}", "spaces: {n: {at: 1}}", "the name 'n' is already declared"),
        ("remove: [bump]", "replace: {bump: {says: A., again: moved}}", "b replaces 'bump', which a removes"),
    ],
)
def test_a_clash_names_both_files_in_either_order(first, second, told):
    texts = {"a.yaml": variant("a", first), "b.yaml": variant("b", second or first)}
    messages = set()
    for name in ("classic+a.yaml+b.yaml", "classic+b.yaml+a.yaml"):
        with pytest.raises(InputError, match=told) as caught:
            pegproof.load(name, texts=texts)
        messages.add(str(caught.value))
    (message,) = messages
    assert "a.yaml:3" in message
    assert "b.yaml:3" in message


def test_variants_that_agree_do_not_clash():
    body = "board: {pegs: 2}\nremove: [bump]"
    game = pegproof.load("classic+a+b", texts={"a": variant("a", body), "b": variant("b", body)})
    assert game.rules.board.pegs == 2
    assert "bump" not in [rule.id for rule in game.rules.rules]


def test_a_variant_may_replace_what_its_edition_replaced(with_variant):
    game = with_variant("replace: {all-in-finish: {says: Mine., done: false}}", "ludo")
    assert game.rules.rule("all-in-finish").says == "Mine."


def test_a_circle_of_editions_is_named():
    texts = {"a": edition("a", "b"), "b": edition("b", "c+warp"), "c": edition("c", "a")}
    with pytest.raises(InputError, match="in a circle: a extends b extends c extends a"):
        pegproof.load("a", texts=texts)


@pytest.mark.parametrize("name", ["madn+warp", "ludo+warp", "madn+double-trouble", "ludo+double-trouble"])
def test_spaces_of_the_classic_board_are_refused_on_others(name):
    with pytest.raises(InputError, match=r"needs a board with track: 28, and this one has (40|52)"):
        pegproof.load(name)


def test_a_new_track_brings_its_own_last_space_and_new_colours_their_own_seats(with_variant):
    assert with_variant("board: {track: 40}", "ludo").rules.board.last_track == 39
    rules = with_variant("board: {colors: [ann, ben, cy], track: 21}").rules
    assert rules.setup.seats == (("ann", "ben"), ("ann", "ben", "cy"))


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("clasic", "did you mean 'classic'"),
        ("classic+wrap+red-won", "(?s)did you mean 'warp'.*did you mean 'red-one'"),
        ("warp", "'warp' is a variant; name an edition first"),
        ("classic+ludo", "'ludo' is an edition"),
        ("classic+", "a part of the rule set's name is empty"),
        ("classic+nowhere.yaml", "there is no rule file 'nowhere.yaml'"),
        ("A5064", "(?s)no source for the rules of Trouble A5064.*pegproof new edition"),
        ("classic+power-up", "no source"),
    ],
)
def test_a_bad_name_says_what_to_do(name, told):
    with pytest.raises(InputError, match=told):
        pegproof.load(name)


def test_a_file_named_without_its_suffix_is_pointed_out(tmp_path):
    (tmp_path / "mine.yaml").write_text(variant("mine", ""))
    with pytest.raises(InputError, match=r"for the file, write mine\.yaml"):
        pegproof.load("classic+mine", folder=tmp_path)


def test_paths_start_from_the_file_that_has_them_and_may_hold_a_plus(tmp_path):
    folder = tmp_path / "c++ règles"
    folder.mkdir()
    (folder / "small.yaml").write_text(variant("small", "board: {pegs: 2}"))
    (folder / "mine.yaml").write_text(edition("mine", "classic+small.yaml"))
    rules = pegproof.load(f"{folder / 'mine.yaml'}+warp").rules
    assert [part.id for part in rules.parts] == ["classic", "small", "mine", "warp"]


def test_given_texts_no_path_is_opened(tmp_path):
    (tmp_path / "real.yaml").write_text(variant("real", ""))
    with pytest.raises(InputError, match="there is no rule file"):
        pegproof.load("mine", texts={"mine": edition("mine", f"classic+{tmp_path / 'real.yaml'}")})
