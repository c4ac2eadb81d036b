"""The reading benchmark counts rightly, and gives away no sentence."""

import runpy
import sys
from collections import Counter
from pathlib import Path

import pytest

from pegproof.documents import parse_document

reading = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "reading.py"))

# Takes each word of a file for the verdict on one sentence.
STAND_IN = """
import json, sys
assert sys.argv[1] == "sheet" and sys.argv[-3:] == ["--rules", "classic", "--json"]
for name in sys.argv[2:-3]:
    entries = [{"verdict": word, "like_a_rule": word != "not-checked"} for word in open(name).read().split()]
    print(json.dumps({"sentences": entries}))
sys.exit(1)
"""


def labelled(folder, *rows):
    path = folder / "set.tsv"
    path.write_text("label\ttopic\tsentence\n" + "".join(f"{label}\tany\t{text}\n" for label, text in rows))
    return path


def test_counts(tmp_path):
    wrong = ["contradicted", "other-edition", "supported contradicted", "supported", "open", "not-checked"]
    right = ["supported", "supported not-checked", "not-checked", "other-edition"]
    path = labelled(tmp_path, *[("wrong", text) for text in wrong], *[("right", text) for text in right])
    lines = reading["measure"](path, [sys.executable, "-c", STAND_IN])
    assert [" ".join(line.split()) for line in lines] == [
        "wrong ones flagged 3 of 6 50.0 %",
        "wrong ones left unmarked 1 of 6 16.7 %",
        "right ones flagged 1 of 4 25.0 %",
        "wrong ones called supported 1 of 6 16.7 %",
        "right ones supported 2 of 4 50.0 %",
        "neutral ones flagged 0 of 0 -",
    ]


@pytest.mark.parametrize("program", ["raise SystemExit('secret')", "print('{}'); raise SystemExit(70)"])
def test_a_failed_run_gives_no_figures(tmp_path, program):
    with pytest.raises(SystemExit, match="`sheet` exited with") as stop:
        reading["measure"](labelled(tmp_path, ("right", "secret")), [sys.executable, "-c", program])
    assert "secret" not in str(stop.value)


def test_an_unknown_label_is_refused(tmp_path):
    with pytest.raises(SystemExit, match=r"set\.tsv:2: expected one of"):
        reading["read_labelled"](labelled(tmp_path, ("true", "Pop.")))


def test_the_held_out_set_is_distinct_single_sentences():
    rows = reading["read_labelled"](reading["HELD_OUT"])
    labels = Counter(label for label, _ in rows)
    shapes = Counter(len(parse_document(text.encode(), "one.txt").sentences) for _, text in rows)
    distinct = len({text for _, text in rows})
    assert labels == {"right": 180, "wrong": 181, "neutral": 40}
    assert shapes == {1: distinct}
