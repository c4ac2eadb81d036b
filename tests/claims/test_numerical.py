"""Sentences that give a chance, a distance or a length."""

import json
import re

import pytest

import pegproof
from pegproof.claims.figures import StatedFigure


@pytest.mark.parametrize(
    ("figure", "value", "standing"),
    [
        ("42%", 0.4213, "right"),
        ("16%", 1 / 6, "between"),
        ("20%", 1 / 6, "wrong"),
        ("about-20%", 1 / 6, "right"),
        ("about-45%", 0.4213, "wrong"),
        ("about-40%", 0.4213, "right"),
        ("16.7%", 1 / 6, "right"),
        ("16.9%", 1 / 6, "wrong"),
        ("100%", 0.999, "between"),
        ("1/6", 1 / 6, "right"),
        ("1/7", 1 / 6, "wrong"),
        ("1/2", 0.4213, "between"),
        ("about-1/2", 0.4213, "between"),
        ("about-2/5", 0.4213, "right"),
        ("over-1/2", 0.5, "between"),
        ("over-40%", 0.4213, "right"),
        ("under-40%", 0.4213, "wrong"),
        ("500", 460, "right"),
        ("150", 111, "wrong"),
        ("100-120", 111, "right"),
    ],
)
def test_a_figure_allows_for_the_rounding_that_it_shows(figure, value, standing):
    stated = StatedFigure.of(figure)
    right, loose = (low <= value <= high for low, high in (stated.right_for, stated.wrong_outside))
    assert ("right" if right else "between" if loose else "wrong", stated.key) == (standing, figure)


def read(check, sentence, claim):
    request = pegproof.PastedReader().prompt(pegproof.parse_document(sentence.encode(), "sheet.md"))
    reply = json.dumps([{"id": re.findall(r'"id": "(\w{8}-[\w-]+)"', request)[0], "claims": [claim]}])
    return check(sentence, reader=pegproof.PastedReader({"reply": reply})).sentences[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sentence", "claim", "corrected"),
    [
        ("The chance of popping a 6 is one in four.", "roll-chance 6 1/4", "one in four>one in six"),
        ("Sadly, a 6 comes up 1/4 of the time.", "roll-chance 6 1/4", "1/4>1/6"),
        ("There's an 80 percent chance of a 6.", "roll-chance 6 80%", "an 80>a 17"),
        ("You have about a 90 % chance of getting out in three turns.", "out-chance 3 about-90%", "90>42"),
        ("A two-player game lasts about 1,500 pops.", "game-pops 2 about-1500", "1,500>110"),
        ("A 6 comes 25% of the time, yes, 25%.", "roll-chance 6 25%", ""),
        ("A 6 comes over 25% of the time.", "roll-chance 6 over-25%", ""),
    ],
)
def test_the_correction_gives_the_right_number(check, sentence, claim, corrected):
    found = read(check, sentence, claim)
    assert found.verdict == "contradicted"
    assert found.replacement == (corrected and sentence.replace(*corrected.split(">")))


@pytest.mark.slow
@pytest.mark.parametrize(
    "claim", ["game-pops 2 140", "game-pops 100", "bump-chance 3 1 1/6", "game-pops 7 100"]
)
def test_a_figure_that_is_near_or_depends_on_the_setting_gets_no_verdict(judge, claim):
    found = judge("classic").verdict(pegproof.Reading.from_key(claim))
    assert (found.verdict, found.undecided) == ("not-checked", True)
