"""Every edition with every variant that it accepts, at the smallest number of players."""

import pytest

import pegproof
from pegproof.checking.by_solver import check_winnable
from pegproof.checking.results import InvariantResult
from pegproof.proof.prover import Prover
from pegproof.proof.winnable.results import Winnable

CATALOGUE = pegproof.catalogue()
# Without `loose-finish`, a peg that needs exactly a 1 to finish can never play it.
FREEZE = {f"{edition}+red-one" for edition in ("classic", "madn", "ludo", "ludo-online")}
# Here the search for a rank can take minutes, and may leave `winnable` undecided.
INVARIANTS_ONLY = (
    *("aggravation+", "parcheesi+", "sorry+", "madn+partners", "madn+swap"),
    *(f"warp-edition+{variant}" for variant in ("capture-bonus", "must-capture", "third-six-home")),
)


def adds_something(edition, variant):
    """The variant loads on the edition, and is not part of it already."""
    try:
        return bool(pegproof.load(f"{edition}+{variant}").rules.additions)
    except pegproof.InputError:
        return False


PAIRS = [
    f"{edition.id}+{variant.id}"
    for edition in CATALOGUE.editions
    for variant in CATALOGUE.variants
    if adds_something(edition.id, variant.id)
]


@pytest.mark.slow
@pytest.mark.parametrize("name", PAIRS)
def test_every_pair_of_edition_and_variant_is_proved(name):
    game = pegproof.load(name)
    prover = Prover(game, min(game.rules.setup.players), 0)
    claims = [claim for claim in game.rules.conditions if claim.role != "lemma"]
    answers = {claim.id: prover.breaks(claim).verdict for claim in claims}
    unproved = {claim: verdict for claim, verdict in answers.items() if verdict != "never"}
    assert unproved == ({"no-dead-game": "yes"} if name in FREEZE else {})
    if not name.startswith(INVARIANTS_ONLY):
        results = [
            found for found in check_winnable(prover, 0) if isinstance(found, InvariantResult | Winnable)
        ]
        expected = "violated" if name in FREEZE else "waived" if name.endswith("capture-first") else "proved"
        assert [result.verdict for result in results] == [expected]
