"""Claims composed from parts, under each edition."""

from pathlib import Path

import pytest
import yaml

import pegproof
from pegproof.claims.catalogue import load_catalogue

COMPOSED, STATED = (
    yaml.safe_load(Path(__file__).with_name(name).read_text(encoding="utf-8"))
    for name in ("composed.yaml", "stated.yaml")
)
EDITIONS = [edition.id for edition in pegproof.catalogue().editions]
# Of a claim, and of its denial.
VERDICTS = {
    "holds": ("supported", "contradicted"),
    "mostly": ("supported", "not-checked"),
    "partly": ("contradicted", "not-checked"),
    "fails": ("contradicted", "supported"),
    "absent": ("contradicted", "contradicted"),
}


def claims(text):
    return [claim.strip() for claim in text.split(";")]


def denial(key):
    return key.removeprefix("not ") if key.startswith("not ") else f"not {key}"


def test_every_part_is_tried():
    catalogue = load_catalogue()
    keys = [key for kinds in COMPOSED.values() for text in kinds.values() for key in claims(text)]
    made = [catalogue.statement(key).claim.composition for key in keys]
    tried = {term.part.usage for each in made for term in each.terms} | {each.force for each in made}
    assert [part.usage for part in catalogue.grammar.parts if part.usage not in tried] == []


@pytest.mark.slow
@pytest.mark.parametrize("edition", EDITIONS)
def test_each_claim_and_its_denial(judge, edition):
    expected = {
        key: verdict
        for truth, text in COMPOSED[edition].items()
        for claim in claims(text)
        for key, verdict in zip((claim, denial(claim)), VERDICTS[truth], strict=True)
    }
    found = {key: judge(edition).verdict(pegproof.Reading.from_key(key)) for key in expected}
    wrong = {key: made.reason for key, made in found.items() if made.verdict != expected[key]}
    assert not wrong, str(wrong)


@pytest.mark.slow
@pytest.mark.parametrize("edition", EDITIONS)
def test_every_rule_and_note_can_be_stated_and_is_supported(judge, edition):
    rules, stated = pegproof.load(edition).rules, STATED["any"] | STATED[edition]
    keys = [key for rule in (*rules.rules, *rules.notes) for key in claims(stated[rule.id])]
    found = {key: judge(edition).verdict(pegproof.Reading.from_key(key)) for key in keys}
    # A rule that the source leaves open is `open`, whichever side is taken.
    asked = {made.question.id for made in found.values() if made.question}
    assert asked <= {"stop-at-winner", "compulsory-entry"}
    wrong = {key: made.reason for key, made in found.items() if made.verdict not in ("supported", "open")}
    assert not wrong, str(wrong)
