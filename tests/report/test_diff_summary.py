"""A comparison in plain sentences, with one move for each."""

from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

import pegproof
from pegproof.diffing.results import Undecided
from pegproof.report.html.reports import diff_html

pytestmark = pytest.mark.slow


def compared(first, second):
    return pegproof.diff(first, second, players=2, control=pegproof.Control(jobs=1))


def test_the_sentences_say_what_was_shown_and_no_more():
    report = compared("classic", "classic+must-enter")
    first, whose, rule = pegproof.diff_summary(report).splitlines()
    assert first.endswith("differ.") and whose.startswith("Only in “Trouble, 2002 sheet, with")
    assert rule == "- A player who can bring a peg out of Home must do so."
    doubts = (Undecided(None, "timed out"),)
    assert pegproof.diff_summary(replace(report, undecided=doubts)).endswith("There may be more differences.")
    unknown = replace(report, relation="unknown", differences=(), undecided=doubts)
    assert pegproof.diff_summary(unknown).endswith("was found, but there may be one.")


def test_across_boards_the_summary_is_first_and_each_difference_has_one_arrowed_board():
    report = compared("classic", "ludo")
    page = BeautifulSoup(diff_html(report), "html.parser")
    told = page.select_one("header .in-short").text
    assert "28 track spaces" in told and "52 track spaces" in told and "There may be more" in told
    assert "Only in" not in told, "one position does not show that the other game has no such rule"
    sections = page.select(".difference")
    assert len(sections) == sum(bool(contrast.examples) for contrast in report.contrasts) > 2
    for section in sections:
        (drawn,) = section.select(":scope > .beside svg")
        assert drawn.select(".arrow")
    for contrast in report.contrasts:
        rule = contrast.cause.first or contrast.cause.second
        assert (rule.says in told) == any(example.counterpart for example in contrast.examples)

    def untried(contrast):
        examples = tuple(replace(example, counterpart=None, exclusive=False) for example in contrast.examples)
        return replace(contrast, examples=examples)

    one_sided = replace(report, contrasts=tuple(map(untried, report.contrasts)))
    assert pegproof.diff_summary(one_sided).splitlines()[1:] == ["There may be more differences."]
