"""Across boards, a rule is said to be only in one game where the other is seen to play without it."""

import re

import pytest

import pegproof
from pegproof.diffing import contrast
from pegproof.report.diff import report_json, report_text
from pegproof.report.html.reports import diff_html


@pytest.mark.slow
@pytest.mark.parametrize(
    ("first", "second", "own"),
    [
        ("aggravation", "classic", "walk-to-centre"),
        ("sorry", "classic", "two-draws-again"),
        ("parcheesi", "ludo", "bump-gives-twenty"),
    ],
)
def test_only_in_rests_on_a_position_of_each_game(first, second, own):
    report = pegproof.diff(first, second, control=pegproof.Control(jobs=1))
    games = {"first": pegproof.load(first), "second": pegproof.load(second)}
    contrasts = {unlike.cause.id: unlike for unlike in report.contrasts}
    assert (contrasts["advance-in-finish"].only_in, contrasts["advance-in-finish"].examples) == (None, ())
    assert contrasts[own].only_in == "first"
    only = [unlike for unlike in report.contrasts if unlike.only_in]
    for unlike in only:
        (example,) = unlike.examples
        there, other = example.counterpart, games["second" if example.side == "first" else "first"]
        assert tuple(games[example.side].outcomes(str(example.position), example.roll)) == example.outcomes
        assert tuple(other.outcomes(str(there.position), there.roll)) == there.outcomes
    for told in (report_text(report), diff_html(report)):
        assert told.count("Only in") == len(only)
        assert not re.search(r"-\d{6}", told)
    assert [c["id"] for c in report_json(report)["contrasts"] if c["only_in"]] == [c.cause.id for c in only]


@pytest.mark.parametrize(
    "rule",
    ["enter", "advance", "advance-in-finish", "exact-finish", "own-peg-blocks", "bump", "six-pops-again"],
)
def test_a_rule_written_in_other_words_under_another_name_is_not_only_in_either(
    rule, house_rule, monkeypatch
):
    monkeypatch.setattr(contrast, "_MOST_OUTCOMES", 2_000)
    same = {
        "enter": "move: {for: peg in mine, when: roll > 5 and peg.in_home, to: START, jump: true}",
        "advance": "move: {for: peg in mine, when: peg.on_track, to: roll + peg.at}",
        "advance-in-finish": "move: {for: peg in mine, when: peg.at > LAST_TRACK, to: peg.at + roll}",
        "exact-finish": "forbid: LAST < step.to",
        "own-peg-blocks": "forbid: any(step.to == p.at for p in step.owner.pegs if p != step.peg)",
        "bump": "effect: {after: landing, for: peg in step.owner.rivals, when: step.to==seen(peg), to: HOME}",
        "six-pops-again": "again: roll > 5",
    }[rule]
    body = (
        f"board: {{track: 40, finish: 5}}\nremove: [{rule}]\nadd:\n  same:\n    says: As ever.\n    {same}\n"
    )
    games = pegproof.load("classic"), pegproof.load(house_rule(body))
    causes = contrast.unlike_rules(*games)
    assert {cause.id for cause in causes} == {rule, "same"}
    for side, game, other in zip(("first", "second"), games, games[::-1], strict=True):
        assert [
            name for name, found in contrast.examples(game, other, side, causes, 0) if found.exclusive
        ] == []
