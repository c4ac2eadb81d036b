"""The catalogue itself, and whether its claims hold under the rules that they should."""

import shutil

import pytest

from pegproof import files
from pegproof.claims.catalogue import load_catalogue
from pegproof.claims.reading import Reading
from pegproof.errors import InputError
from pegproof.language.library import built_in_parts
from pegproof.language.loader import load_rules

# For each variant and mix-up that a claim can name, a statement that is true with it and false without.
TURNED = {
    "double-trouble": "xx-pops-again",
    "warp": "warp",
    "red-one": "one-lets-others-in",
    "loose-finish": "too-high-stops-short",
    "three-tries": "tries 3",
    "three-sixes": "sixes-end-turn 3",
    "enter-on-one": "enter-on 1",
    "safe-start": "start-is-safe",
    "no-jump-finish": "not pass-in-finish",
    "idle-six-ends-turn": "not idle-six-pops-again",
    "clear-start": "clear-start",
    "must-enter": "must-enter",
    "must-capture": "must-bump",
    "swap": "bump-swaps",
    "play-on": "not ends-at-winner",
    "enter-and-move": "not entry-uses-roll",
    "split-roll": "split-roll",
    "bounce-finish": "bounce",
    "lap-again": "lap-again",
}


@pytest.mark.slow
def test_claims_name_only_rules_and_variants_that_exist():
    parts = built_in_parts()
    rule_sets = [
        load_rules(part.id if part.kind == "edition" else f"{part.variant_of or 'classic'}+{part.id}")
        for part in parts
    ]
    statements = {each.id for rules in rule_sets for each in (*rules.rules, *rules.notes)}
    claims = load_catalogue().claims
    assert {name for claim in claims.values() for name in (*claim.about, *claim.states)} <= statements
    assert {claim.implies for claim in claims.values()} - {""} <= claims.keys()
    hinted = {name for claim in claims.values() for name in claim.see}
    assert hinted == TURNED.keys() <= {part.id for part in parts if part.kind != "edition"}


@pytest.mark.slow
@pytest.mark.parametrize(("variant", "key"), TURNED.items())
def test_a_variant_turns_its_claim(judge, variant, key):
    reading = Reading.from_key(key)
    assert judge(f"classic+{variant}").verdict(reading).verdict == "supported"
    assert judge("classic").verdict(reading).verdict in ("contradicted", "open")


@pytest.mark.parametrize(
    ("rules", "key", "verdict"),
    [
        ("classic+three-tries", "tries 2", "contradicted"),
        ("classic+three-sixes", "sixes-end-turn 2", "contradicted"),
        ("classic+three-sixes", "again-on 6", "supported"),
        ("classic+three-sixes", "sixes-send-home", "contradicted"),
        ("classic", "not again-on 6", "contradicted"),
        ("classic", "again-on 7", "contradicted"),
        ("classic", "not again-on 7", "not-checked"),
        ("classic", "tie-pops-again", "open"),
        ("classic+warp", "warp-exists", "not-checked"),
        ("classic+no-jump-finish", "pass-in-finish", "contradicted"),
        ("classic+lap-again", "laps 1", "contradicted"),
        ("classic+capture-bonus", "not split-roll", "supported"),
        ("classic+partners", "all-in-wins", "not-checked"),
        ("parcheesi", "dice 2", "supported"),
        ("parcheesi", "enter-on 5", "supported"),
        ("sorry", "warp", "contradicted"),
        ("sorry", "die-sides 6", "contradicted"),
    ],
)
def test_verdicts(judge, rules, key, verdict):
    assert judge(rules).verdict(Reading.from_key(key)).verdict == verdict


def test_a_slip_in_the_catalogue_is_located(tmp_path):
    folder = shutil.copytree(files.data_folder("rules") / "claims", tmp_path / "claims")
    (folder / "mine.yaml").write_text(
        "format: 1\nclaims:\n  mine:\n    says: Yes.\n    denies: No.\n",
        encoding="utf-8",
    )
    with pytest.raises(InputError) as error:
        load_catalogue(folder)
    assert "mine.yaml:4:5: give exactly one of setup" in str(error.value)
