"""How well `sheet` reads single sentences in other people's wording.

    python benchmarks/reading.py [LABELLED.tsv]

The default set, and tests/readers/altered.tsv, are model-labelled and held out: no wording may be written
for their sentences. So it prints totals and never a sentence.
"""

from __future__ import annotations

import argparse
import csv
import json
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

HELD_OUT = Path(__file__).resolve().parents[1] / "tests" / "readers" / "held_out.tsv"
PEGPROOF = (sys.executable, "-m", "pegproof")
LABELS = ("right", "wrong", "neutral")
FIGURES = (
    ("wrong ones flagged", "wrong", "flagged"),
    ("wrong ones left unmarked", "wrong", "unmarked"),
    ("right ones flagged", "right", "flagged"),
    ("wrong ones called supported", "wrong", "supported"),
    ("right ones supported", "right", "supported"),
    ("neutral ones flagged", "neutral", "flagged"),
)
# Holds, a finding, undecided. Any other exit status means that not every file was checked.
ANSWERED = (0, 1, 3)


def read_labelled(path: Path) -> list[tuple[str, str]]:
    """The label and sentence of each row."""
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeDecodeError) as error:
        sys.exit(f"{path}: cannot read it: {error}")
    rows = list(csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    if rows[:1] != [["label", "topic", "sentence"]]:
        sys.exit(f"{path}:1: expected the columns label, topic and sentence")
    for number, row in enumerate(rows[1:], 2):
        if row and (len(row) != 3 or row[0] not in LABELS or not row[2].strip()):
            sys.exit(f"{path}:{number}: expected one of {', '.join(LABELS)}, then a topic and a sentence")
    if not any(rows[1:]):
        sys.exit(f"{path}: there are no sentences")
    return [(row[0], row[2]) for row in rows[1:] if row]


def outcomes(sentences: Sequence[str], command: Sequence[str]) -> list[str]:
    """Whether each sentence, checked alone, is flagged, supported, listed or unmarked."""
    with tempfile.TemporaryDirectory() as folder:
        names = [f"{number}.txt" for number in range(len(sentences))]
        for name, sentence in zip(names, sentences, strict=True):
            Path(folder, name).write_text(sentence + "\n", encoding="utf-8")
        arguments = [*command, "sheet", *names, "--rules", "classic", "--json"]
        run = subprocess.run(arguments, cwd=folder, capture_output=True, check=False)
    answers = run.stdout.splitlines()
    if run.returncode not in ANSWERED or len(answers) != len(sentences):
        sys.exit(
            f"`sheet` exited with {run.returncode}, answering for {len(answers)} of {len(sentences)} files. "
            "Its messages may quote sentences; to see them, run it on a sheet of your own."
        )
    return [outcome(json.loads(answer)["sentences"]) for answer in answers]


def outcome(entries: Sequence[Mapping[str, object]]) -> str:
    verdicts = {entry["verdict"] for entry in entries}
    if verdicts & {"contradicted", "other-edition"}:
        return "flagged"
    if "supported" in verdicts:
        return "supported"
    return "listed" if any(entry["like_a_rule"] for entry in entries) else "unmarked"


def measure(path: Path, command: Sequence[str] = PEGPROOF) -> list[str]:
    labels, sentences = zip(*read_labelled(path), strict=True)
    results = list(zip(labels, outcomes(sentences, command), strict=True))
    lines = []
    for title, label, wanted in FIGURES:
        count, total = results.count((label, wanted)), labels.count(label)
        share = f"{100 * count / total:5.1f} %" if total else "    -"
        lines.append(f"{title:<28}{count:>4} of {total:>3}  {share}")
    return lines


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("labelled", nargs="?", type=Path, default=HELD_OUT, help="label, topic, sentence")
    print("\n".join(measure(parser.parse_args().labelled)))
