"""The sheet for players: true, complete, and in the box's words."""

import io
import re
from functools import cache

import docx
import pytest
from bs4 import BeautifulSoup

import pegproof
from pegproof.publishing.examples import find_examples
from pegproof.report.heading import opening
from pegproof.report.html.board import Drawing

EDITIONS = [edition.id for edition in pegproof.catalogue().editions]
FORMS = ("html", "md", "docx")
ORDER = ["The aim", "What you need", "Setting up", "Your turn", "Special spaces", "Winning"]
ENDING = ["Common mix-ups", "What the source leaves open", "Is this your edition?", "Source"]


@cache
def published(rules, form="html", card=False):
    made = pegproof.publish(rules, form, card=card)
    assert made.undecided == ()
    return made.data


def sentences(rules, form="html", card=False):
    document = pegproof.parse_document(published(rules, form, card), f"sheet.{form}")
    return [sentence.text for sentence in document.sentences]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edition", "form"),
    [*((edition, "html") for edition in EDITIONS), ("classic", "md"), ("classic", "docx")],
)
def test_sheet_finds_nothing_wrong_and_nothing_left_out(command, tmp_path, edition, form):
    path = tmp_path / f"sheet.{form}"
    path.write_bytes(published(edition, form))
    ran = command("sheet", path, "--rules", edition, "--json")
    assert (ran.status, ran.json["additions"]) == (0, [])
    assert {each["verdict"] for each in ran.json["sentences"]} <= {"supported", "open", "not-checked"}


@pytest.mark.slow
def test_a_published_sheet_with_one_word_changed_no_longer_passes(check):
    text = published("classic", "md").decode().replace("A 6 gives another pop", "A 5 gives another pop")
    assert [found.sentence.text for found in check(text).wrong] == ["A 5 gives another pop."]


@pytest.mark.slow
def test_the_parts_come_in_the_usual_order():
    page = BeautifulSoup(published("sorry"), "html.parser")
    assert [heading.text for heading in page.select("h2")] == ORDER + ENDING


@pytest.mark.slow
@pytest.mark.parametrize("edition", EDITIONS)
def test_no_id_or_invariant_is_shown(edition):
    rules, text = pegproof.load(edition).rules, " ".join(sentences(edition))
    ids = [each.id for each in (*rules.rules, *rules.notes, *rules.invariants) if "-" in each.id]
    assert [name for name in (*ids, "invariant", ".yaml") if name in text] == []


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["sorry", "parcheesi", "aggravation", "ludo", "ludo-online"])
def test_another_box_is_not_told_in_troubles_words(edition):
    assert re.findall(r"(?i:\bpegs?\b|\bpops?\b)|\bFinish\b|leaves? Home", " ".join(sentences(edition))) == []


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["classic", "sorry", "parcheesi"])
def test_a_diagram_shows_a_move_that_the_engine_allows_or_refuses(edition):
    game = pegproof.load(edition)
    examples = find_examples(game, Drawing(game.rules, [opening(game.rules)]), [])
    assert {"enter", "advance", "bump", "exact-finish"} <= examples.keys()
    for example in examples.values():
        legal = [game.machine.steps(row) for row in game.rows(example.position, example.roll)]
        assert (example.steps in legal) == example.legal


@pytest.mark.slow
def test_word_has_the_same_sentences_and_pictures():
    assert set(sentences("classic", "html")) <= set(sentences("classic", "docx"))
    pictures = BeautifulSoup(published("classic"), "html.parser").select("svg[role=img], img")
    assert len(docx.Document(io.BytesIO(published("classic", "docx"))).inline_shapes) == len(pictures) > 5


@pytest.mark.slow
def test_an_inherited_sentence_that_a_variant_makes_false_is_left_out():
    note = "A 6 enters a peg or moves one six spaces, as the player chooses."
    assert note in sentences("classic")
    assert note not in sentences("classic+must-enter")


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
def test_a_users_sentence_stays_text(house_rule, form):
    says = "A 4 gives <b>another</b> *pop* & [more](x)."
    rules = house_rule(f'add: {{odd: {{says: "{says}", again: roll == 4}}}}')
    assert says in sentences(rules, form, card=True)


@pytest.mark.slow
def test_the_command_overwrites_nothing_unasked(command, tmp_path):
    path = tmp_path / "card.md"
    assert command("publish", "classic", "--card", "--to", path).status == 0
    assert path.read_bytes() == published("classic", "md", card=True)
    path.write_text("mine", encoding="utf-8")
    assert (command("publish", "classic", "--to", path).status, path.read_text("utf-8")) == (2, "mine")


def test_an_unknown_ending_is_refused(command, tmp_path):
    ran = command("publish", "classic", "--to", tmp_path / "sheet.pdf")
    assert (ran.status, ".html, .md or .docx" in ran.err, list(tmp_path.iterdir())) == (2, True, [])
