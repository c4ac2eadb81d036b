"""The model-labelled sentences that the wordings were tuned on. They catch slips, and measure nothing.

Each row of tuning.tsv has the result that its sentence gets under classic, so a loss shows in review.
`python tests/readers/test_tuning.py` writes that column anew.
"""

from functools import cache
from pathlib import Path

import pytest

import pegproof
from pegproof.claims.catalogue import load_catalogue
from pegproof.claims.judge import Judge
from pegproof.readers.patterns.lexicon import load_lexicon
from pegproof.readers.patterns.reader import read
from pegproof.sheet.sentence_verdicts import checked_sentences

TUNING = Path(__file__).with_name("tuning.tsv")
# A text of several sentences gets the first of these that any has. `listed` is a likely rule, not checked.
RESULTS = ("contradicted", "other-edition", "doubted", "listed", "open", "supported", "not-checked")


def recorded():
    return [tuple(line.split("\t")) for line in TUNING.read_text(encoding="utf-8").splitlines()[1:]]


def measured(rows, judge):
    lexicon, verdict = load_lexicon(), cache(judge.verdict)
    for label, *_, text in rows:
        sentences = read(pegproof.parse_document(text.encode(), "one.txt"), lexicon).sentences
        judged = {reading: verdict(reading) for sentence in sentences for reading in sentence.readings}
        results = {
            "listed" if checked.verdict == "not-checked" and checked.like_a_rule else checked.verdict
            for checked in checked_sentences(sentences, [None] * len(sentences), judged)
        }
        yield label, min(results, key=RESULTS.index, default="not-checked"), text


@pytest.mark.slow
@pytest.mark.parametrize("step", [8, 1], ids=["sample", "whole"])
def test_the_tuning_set(judge, step):
    rows = recorded()[::step]
    pairs = zip(rows, measured(rows, judge("classic")), strict=True)
    assert [f"{old[1]} -> {new[1]}: {new[2]}" for old, new in pairs if old != new] == []


def test_no_recorded_result_is_a_false_alarm_or_a_false_tick():
    alarms = ("contradicted", "other-edition")
    untrue = {"right": alarms, "neutral": alarms, "wrong": ("supported",)}
    assert [text for label, result, text in recorded() if result in untrue[label]] == []


if __name__ == "__main__":
    classic = Judge(pegproof.load("classic"), load_catalogue(), 0)
    table = [("label", "result", "sentence"), *measured(recorded(), classic)]
    TUNING.write_text("".join("\t".join(row) + "\n" for row in table), encoding="utf-8", newline="\n")
