"""`show` prints an inherited note only if the rules bear it out."""

import pytest

import pegproof
from pegproof.checking.notes import standings
from pegproof.language.library import built_in_parts

EDITIONS = [part.id for part in built_in_parts() if part.kind == "edition"]
UNRULY = """
setup: {players: [2, 3], opening: [0], first: youngest}
spaces: {lucky: {at: [3], mark: XX}}
remove: [bump, own-peg-blocks]
add:
  stuck: {says: A 2 that is not played gives another pop., again: roll == 2 and not moved}
  idle: {says: An idle 6 ends the turn., stop: roll == 6 and not moved}
  no-ones: {says: A 1 is not played., forbid: roll == 1}
  out-first: {says: Entering is a duty., must: any(s.frm == HOME for s in steps)}
  clamp:
    says: A high roll stops on the last slot.
    move: {for: peg in mine, when: peg.at < LAST < peg.at + roll, to: LAST}
  trample:
    says: Passing bumps.
    effect: {after: landing, for: peg in step.owner.rivals, when: passes(peg), to: HOME}
"""


@pytest.mark.slow
@pytest.mark.parametrize("edition", EDITIONS)
def test_every_note_of_a_built_in_edition_says_what_it_asserts_and_holds(edition):
    game = pegproof.load(edition)
    found = dict(standings(game))
    assert {found.get(note.id) for note in game.rules.notes} | {*found.values()} <= {"holds"}


@pytest.mark.slow
def test_each_note_that_a_house_rule_makes_false_is_found(house_rule):
    found = dict(standings(pegproof.load(house_rule(UNRULY))))
    assert [name for name, standing in found.items() if standing != "fails"] == [
        *("play-goes-left", "pop-then-move", "no-move-no-change", "roll-is-not-split", "no-warp-spaces"),
        *("finish-is-private", "pass-in-finish", "stop-at-winner"),
    ]


@pytest.mark.slow
def test_show_leaves_out_what_a_variant_makes_false(command):
    out = command("show", "classic+red-one").out
    assert "With no legal move, nothing moves" not in out + command("show", "warp-edition").out
    assert "do not bear them out: no-move-no-change, roll-is-not-split" in " ".join(out.split())
    assert "Your own peg on Start blocks entry." in out


def test_a_note_that_time_ran_out_on_is_not_printed(command):
    shown = command("show", "classic+safe-start", "--json", "--timeout", 1e-9).json
    assert set(shown["doubtful"].values()) == {"undecided"}
    assert "note" not in {each["kind"] for each in shown["statements"]}


def test_an_inherited_note_that_asserts_nothing_is_marked(command, tmp_path):
    base = tmp_path / "base.yaml"
    base.write_text(
        "format: 1\nedition: base\nextends: classic\nnotes: {odd: {says: Odd.}}", encoding="utf-8"
    )
    for rules, standing in ((base, None), (f"{base}+safe-start", "unchecked")):
        assert command("show", rules, "--json", "--timeout", 1e-9).json["doubtful"].get("odd") == standing


def test_a_slip_in_what_a_note_asserts_is_located(house_rule):
    game = pegproof.load(house_rule("remove: []\nnotes: {odd: {says: Odd., holds: {roll: rol == 1}}}"))
    game.draft.notes = {"odd": game.draft.notes["odd"]}
    with pytest.raises(pegproof.InputError, match=r"house.yaml:4:\d+: unknown name 'rol'"):
        list(standings(game))


@pytest.mark.parametrize("edition", EDITIONS)
def test_show_has_every_rule_and_says_what_chance_is(command, edition):
    rules, out = pegproof.load_rules(edition), " ".join(command("show", edition).out.split())
    assert [rule.id for rule in rules.rules if rule.says not in out] == []
    chance = {"parcheesi": "2 dice, each of 6 sides", "sorry": "The deck has 45 cards: 1 (×5), 2 (×4)"}
    assert chance.get(edition, "The die has 6 sides") in out
