"""A built-in variant plays as it says on every edition that accepts it, and is refused elsewhere."""

import pytest

import pegproof
from pegproof import InputError

CATALOGUE = pegproof.catalogue()
ADDITIONS = {part.id for part in (*CATALOGUE.variants, *CATALOGUE.mixups)}
TROUBLE_BOARD = {"warp", "double-trouble"}
ANYWHERE = {"no-jump-finish", "play-on", "safe-start"}
ABOUT_SIXES = {"idle-six-ends-turn", "third-six-home", "three-sixes"}
ONE_DIE = {"capture-again", "capture-first", "finish-again"}
EITHER_LUDO = {"walls", "pairs-bar-landing", "pairs-are-safe", "pairs-go-home", "safe-squares"}
GENERAL = ADDITIONS - {"free-five", "blocks", "starts-are-safe", "stop-at-winner", *EITHER_LUDO}
ACCEPTED = {
    "classic": GENERAL,
    "warp-edition": GENERAL - {"enter-on-one", "swap", "bounce-finish", "lap-again"},
    "madn": GENERAL - TROUBLE_BOARD,
    "ludo": GENERAL - {"swap", *TROUBLE_BOARD} | {*EITHER_LUDO, "starts-are-safe"},
    "ludo-online": GENERAL - {"swap", *TROUBLE_BOARD} | {*EITHER_LUDO, "blocks", "stop-at-winner"},
    "aggravation": {*ANYWHERE, *ABOUT_SIXES, *ONE_DIE, "enter-on-one", "partners"},
    "parcheesi": {*ANYWHERE, "free-five", "partners"},
    "sorry": {*ANYWHERE, "enter-on-one"},
}
# These make sense, but pass a limit on the size of a roll, and the message says which.
TOO_LARGE = {"warp-edition+swap", "sorry+partners"}


@pytest.mark.slow
@pytest.mark.parametrize("edition", [part.id for part in CATALOGUE.editions])
def test_whatever_an_edition_refuses_is_refused_with_a_reason(edition):
    for name in (f"{edition}+{addition}" for addition in ADDITIONS - ACCEPTED[edition]):
        with pytest.raises(InputError) as caught:
            pegproof.load(name)
        for problem in caught.value.problems:
            lack, _, reason = problem.message.partition(". ")
            assert ("limit" in lack) if name in TOO_LARGE else (" needs " in lack and reason), name


@pytest.mark.slow
def test_an_edition_that_extends_classic_keeps_its_variants():
    texts = {
        "mine": "format: 1\nedition: mine\nextends: classic\nboard: {pegs: 2}\nremove: [six-is-a-choice]"
    }
    for addition in ACCEPTED["classic"]:
        assert pegproof.load(f"mine+{addition}", texts=texts).rules.additions[0].id == addition


def test_a_refusal_goes_by_the_rules_and_not_by_the_edition():
    texts = {"mine": "format: 1\nedition: mine\nextends: warp-edition\nremove: [one-is-not-played]"}
    outcomes = pegproof.load("mine+enter-on-one", texts=texts).outcomes("red: H; blue: F1 F2 F3 5", 1)
    assert [outcome.position.places("red")[-1] for outcome in outcomes] == [0]


def test_swap_is_refused_where_it_would_send_a_peg_home(command):
    ran = command("moves", "ludo+swap", "red: 25; yellow: 1", "--roll", 2)
    assert ran.status == 2
    assert "An opponent could be sent to a space that its own way leaves out." in ran.err


LUDO_REST = "green: H; blue: H"


@pytest.mark.parametrize(
    ("name", "position", "roll", "outcomes"),
    [
        # The centre is free, however many stand there.
        ("ludo+loose-finish", "red: F4 F6; yellow: H", 5, ["red: F6 F6; yellow: H; turn: yellow"]),
        ("ludo-online+loose-finish", "red: F5 F6; yellow: H", 3, ["red: F6 F6; yellow: H; turn: red"]),
        # A peg on F5 is free to move, so there is no second try.
        ("ludo+three-tries", "red: F5 F6; yellow: H", 3, ["red: F5 F6; yellow: H; turn: yellow"]),
        ("ludo+three-tries", "red: F6 F6; yellow: H", 3, ["red: F6 F6; yellow: H; tries: 1"]),
        # Pegs short of the centre have not finished.
        (
            "ludo+partners", f"red: F1 F6 F6 F6; yellow: 9; {LUDO_REST}", 2,
            [f"red: F3 F6 F6 F6; yellow: 9; {LUDO_REST}; turn: green"],
        ),
        (
            "ludo+partners", f"red: F6 F6 F6 F6; yellow: 50 F6 F6 F6; {LUDO_REST}", 2,
            [f"red: F6 F6 F6 F6; yellow: F2 F6 F6 F6; {LUDO_REST}; turn: green"],
        ),
        # The third doubles cost the partner a peg, which is no capture and earns no 20.
        (
            "parcheesi+partners", "green: F8 F8 F8 F8; blue: 3 9; red: H; yellow: H; doubles: 2", (1, 1),
            ["green: F8 F8 F8 F8; blue: 3; red: H; yellow: H; turn: red"],
        ),
        # Whichever four colours are seated, each has a partner.
        (
            "aggravation+partners", "blue: F1 F2 F3 F4; white: H; green: 8; yellow: H", 2,
            ["blue: F1 F2 F3 F4; white: H; green: 10; yellow: H; turn: white"],
        ),
        # On a 1 the partner enters like every other player.
        (
            "warp-edition+partners", "red: F1 F2 F3 F4; green: H; blue: 9; yellow: H", 1,
            ["red: F1 F2 F3 F4; green: 0; blue: 0 9; yellow: 0; turn: green"],
        ),
        # The centre is not Finish.
        (
            "aggravation+third-six-home", "blue: C; yellow: H; six_run: 2; moved_last.blue.1: 1", 6,
            ["blue: H; yellow: H; turn: yellow"],
        ),
        # No peg can go forward 11, so the player need not change places.
        (
            "sorry+no-jump-finish", "red: 53 F2; yellow: 3", 11,
            ["red: 53 F2; yellow: 3; turn: yellow", "red: 33 F2; yellow: 23; turn: yellow"],
        ),
        (
            "sorry+safe-start", "red: 19; yellow: 0 3", 11,
            ["red: 19; yellow: 0 3; turn: yellow", "red: 33; yellow: 0 49; turn: yellow"],
        ),
        (
            "sorry+safe-start", "red: 0; yellow: 3", 11,
            ["red: 11; yellow: 3; turn: yellow", "red: 33; yellow: 30; turn: yellow"],
        ),
    ],
)  # fmt: skip
def test_a_variant_plays_as_it_says(name, position, roll, outcomes):
    game = pegproof.load(name)
    found = {outcome.position for outcome in game.outcomes(position, roll)}
    assert found == {game.position(text) for text in outcomes}
