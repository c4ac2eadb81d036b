"""How well a model finds the mistakes in labelled articles with no help: the baseline for articles.py.

    python -m benchmarks.model_alone FOLDER (--requests DIR | --replies DIR)

`--requests` writes DIR/EDITION.alone-request.txt, which names the edition and numbers the sentences. The
model answers from memory, except that it is told the rules of a made-up edition. `--replies` scores its
answers, saved as DIR/EDITION.alone.txt.
"""

from __future__ import annotations

import argparse
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import pegproof
from benchmarks.articles import FAMILIES, TROUBLE, by_edition, family_of, read_labels, total_line

_TASK = """\
These articles are about the board game {title}. Find each sentence that states one of its rules wrongly.
Answer with one line for each: the sentence's number, a colon, and what is wrong. Write nothing else.
"""


def request(edition: str, articles: Sequence[Path]) -> str:
    own = articles[0].with_name(f"{edition}.yaml")
    game = pegproof.load(str(own) if own.exists() else edition)
    lines = [_TASK.format(title=game.rules.edition.title)]
    if own.exists():
        lines += ["Its rule file follows.", "", own.read_text(encoding="utf-8")]
    number = 0
    for article in articles:
        lines.append("\n# The next article")
        for _, text in read_labels(article.with_suffix(".tsv")):
            number += 1
            lines.append(f"{number}. {text}")
    return "\n".join(lines) + "\n"


def measure(folder: Path, replies: Path) -> Iterator[str]:
    flagged, among = Counter[str](), Counter[str]()
    for edition, articles in by_edition(folder).items():
        reply = (replies / f"{edition}.alone.txt").read_text(encoding="utf-8")
        named = {int(number) for number in re.findall(r"^(\d+):", reply, re.MULTILINE)}
        labels = [label for article in articles for label, _ in read_labels(article.with_suffix(".tsv"))]
        for number, label in enumerate(labels, 1):
            rows = ("wrong sentences flagged", f"  {family_of(edition)}")
            for row in rows if label == "wrong" else ("sound sentences flagged",):
                among[row] += 1
                flagged[row] += number in named
    families = (f"  {family}" for family in (TROUBLE, *FAMILIES))
    for row in ("wrong sentences flagged", *families, "sound sentences flagged"):
        yield total_line(row, flagged[row], among[row])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    step = parser.add_mutually_exclusive_group(required=True)
    step.add_argument("--requests", type=Path, metavar="DIR", help="write the requests for a model")
    step.add_argument("--replies", type=Path, metavar="DIR", help="score the model's stored replies")
    options = parser.parse_args()
    if options.requests:
        options.requests.mkdir(parents=True, exist_ok=True)
        for name, paths in by_edition(options.folder).items():
            (options.requests / f"{name}.alone-request.txt").write_text(
                request(name, paths), encoding="utf-8"
            )
    else:
        print("\n".join(measure(options.folder, options.replies)))
