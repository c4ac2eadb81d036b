"""Files of format 1 always load, and always mean what they meant."""

import hashlib
from pathlib import Path

import pytest
import yaml

import pegproof

FOLDER = Path(__file__).parents[1] / "fixtures" / "format-1"


@pytest.mark.slow
def test_the_scenarios_pass():
    report = pegproof.check_scenarios(FOLDER / "full.yaml")
    assert [(each.result, each.detail) for each in report.scenarios] == [("passed", "")] * 5


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "positions", "digest"),
    [("full.yaml", 9006, "40dcfe8fa23b"), ("full.yaml+slip.yaml", 9089, "33232b8124be")],
)
def test_every_two_player_game_goes_as_it_did(name, positions, digest):
    game = pegproof.load(name, folder=FOLDER)
    waiting = [game.opening(game.rules.default_seats(2))]
    seen, moves = set(waiting), []
    while waiting:
        here = waiting.pop()
        for roll in game.rules.board.rolls:
            following = {outcome.position for outcome in game.outcomes(here, roll)}
            moves += [f"{here} / {roll} / {there}" for there in following]
            waiting += following - seen
            seen |= following
    assert (len(seen), hashlib.sha256("\n".join(sorted(moves)).encode()).hexdigest()[:12]) == (
        positions,
        digest,
    )


def test_what_they_say_of_themselves_is_kept():
    rules = pegproof.load_rules(str(FOLDER / "full.yaml"))
    assert rules.parts[0].products == ("007", "B-2")
    assert rules.caveats == ("Nobody has ever sold this game.",)
    assert (rules.setup.first, rules.default_seats(2)) == ("youngest", ("amber", "plum"))
    assert [note.id for note in rules.notes] == ["one-out"]
    assert [(question.id, question.settled) for question in rules.questions] == [("stars", True)]
    assert {each.id: [d.kind for d in each.departures] for each in rules.invariants if each.departures} == {
        "again-on-top": ["excuse"],
        "entry-needs-six": ["excuse", "excuse"],
        "extra-pop-needs-six": ["restatement"],
        "one-peg-per-space": ["restatement"],
        "one-peg-per-roll": ["waiver"],
    }


def test_what_is_unconfirmed_stays_a_caveat():
    (caveat,) = pegproof.load_rules(f"classic+{FOLDER / 'transcribed.yaml'}").caveats
    assert "one-pops-again" in caveat


def keys_in(value, only_under=None):
    if isinstance(value, list):
        return {key for item in value for key in keys_in(item, only_under)}
    if not isinstance(value, dict):
        return set()
    return {*(value.get(only_under, ()) if only_under else value), *keys_in(list(value.values()), only_under)}


@pytest.mark.parametrize("kind", ["rules", "scenarios"])
def test_between_them_they_use_every_key(kind):
    paths = [path for path in FOLDER.glob("*.yaml") if (".scenarios" in path.name) == (kind == "scenarios")]
    used = keys_in([yaml.safe_load(path.read_text("utf-8")) for path in paths])
    assert keys_in(pegproof.json_schema(kind), "properties") - used == set()


def first_rolls(game, rolls):
    """A digest of every way of playing so many rolls from the opening."""
    positions, moves = {game.opening(game.rules.default_seats(2))}, []
    for _ in range(rolls):
        ways = [
            (here, draw, outcome.position)
            for here in positions
            for draw in game.rules.board.chance.draws
            for outcome in game.outcomes(here, draw)
        ]
        moves += [" / ".join(map(str, way)) for way in ways]
        positions = {there for *_, there in ways if there.turn}
    return len(moves), hashlib.sha256("\n".join(sorted(moves)).encode()).hexdigest()[:12]


@pytest.mark.parametrize(
    ("name", "expected"), [("cards.yaml", (21, "64a7eb45e920")), ("classic+dice.yaml", (250, "dcb332e77cae"))]
)
def test_games_of_dice_and_cards_begin_as_they_did(name, expected):
    assert first_rolls(pegproof.load(name, folder=FOLDER), 4) == expected


def test_what_is_inherited_can_be_overridden():
    rules = pegproof.load_rules("ludo-online+walls+overriding.yaml", folder=FOLDER)
    assert (rules.board.chance.weights, rules.spaces[0].places, rules.counters) == (
        {0: 1, 2: 3, 6: 2},
        (0, 2),
        (),
    )
    assert "entry-needs-six" in [invariant.id for invariant in rules.invariants if invariant.restated]


def test_ranks_and_notes_load():
    game = pegproof.load("classic+ranked.yaml+noted.yaml", folder=FOLDER)
    assert pegproof.check_scenarios(game, [FOLDER / "ranked.scenarios.yaml"]).status == "holds"


@pytest.mark.parametrize(("edition", "lucky"), [("classic", 1), ("madn", 2)])
def test_a_variant_adapts_to_its_edition(edition, lucky):
    game = pegproof.load(f"{edition}+fitted.yaml", folder=FOLDER)
    assert [roll for roll in range(1, 6) if game.outcomes("red: 3; blue: H", roll)[0].again] == [lucky]
    assert game.rules.board.direction == "counterclockwise"


def test_winnability_is_restated_for_any_card():
    assert pegproof.load("cards.yaml+any-card.yaml", folder=FOLDER).rules.winnable_with_any_card


def test_a_variant_brings_its_words_and_other_variants():
    rules = pegproof.load_rules("classic+boxed.yaml", folder=FOLDER)
    assert rules.words.say("Pegs begin in Home.") == "Men begin in the stable."
    assert [counter.name for counter in rules.counters] == ["sixes"]
