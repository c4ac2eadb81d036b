"""How well `sheet` does on whole articles.

    python -m benchmarks.articles FOLDER [--sentences] [--requests DIR | --replies DIR]

FOLDER holds pairs of files. EDITION--NAME.md is an article. EDITION--NAME.tsv has a row for each of its
sentences: a label (right, wrong or none), a tab, and the sentence. EDITION is a built-in one, or the file
EDITION.yaml beside the article. It prints totals, and no sentence unless asked, so that a held-out set stays
unseen. It runs whichever pegproof Python finds, so PYTHONPATH can name another version.

The built-in reader reads, unless a model does: `--requests` writes DIR/EDITION.request.txt for each edition,
and `--replies` scores the model's answers to them, saved as DIR/EDITION.reply.txt.
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any

PEGPROOF = (sys.executable, "-m", "pegproof")
LABELS = ("right", "wrong", "none")
FLAGS = frozenset({"contradicted", "other-edition"})
# Holds, a finding, undecided. Any other exit status means that not every file was checked.
ANSWERED = (0, 1, 3)
# Any other edition is Trouble's, or made up.
FAMILIES = {
    "Ludo, madn": ("ludo", "ludo-online", "madn"),
    "Parcheesi, Sorry!, Aggravation": ("parcheesi", "sorry", "aggravation"),
}
TROUBLE = "Trouble, made-up editions"


@dataclass(frozen=True)
class Scored:
    """A labelled sentence, with the verdicts on the one or more sentences that `sheet` saw in its place."""

    article: str
    label: str
    text: str
    verdicts: frozenset[str]
    listed: bool
    corrected: bool = False
    failed: bool = False

    @property
    def family(self) -> str:
        return family_of(self.article.partition("--")[0])

    @property
    def outcome(self) -> str:
        if self.verdicts & FLAGS:
            return "flagged"
        if "doubted" in self.verdicts:
            return "doubted"
        if self.listed:
            return "listed"
        return next((verdict for verdict in ("supported", "open") if verdict in self.verdicts), "unmarked")


def family_of(edition: str) -> str:
    return next((family for family, editions in FAMILIES.items() if edition in editions), TROUBLE)


def read_labels(path: Path) -> list[tuple[str, str]]:
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeDecodeError) as error:
        sys.exit(f"{path}: cannot read it: {error}")
    rows = []
    for number, line in enumerate(lines, 1):
        label, _, text = line.partition("\t")
        if label in LABELS and text.strip():
            rows.append((label, text))
        elif line.strip() and (number, label) != (1, "label"):
            sys.exit(f"{path}:{number}: expected one of {', '.join(LABELS)}, a tab and a sentence")
    return rows


def by_edition(folder: Path) -> dict[str, list[Path]]:
    editions: dict[str, list[Path]] = {}
    for article in sorted(folder.glob("*--*.md")):
        editions.setdefault(article.name.partition("--")[0], []).append(article)
    if not editions:
        sys.exit(f"{folder}: there is no article named EDITION--NAME.md")
    return editions


def run_sheet(edition: str, articles: Sequence[Path], command: Sequence[str], *options: str) -> bytes:
    own = articles[0].with_name(f"{edition}.yaml")
    rules = str(own) if own.exists() else edition
    arguments = [*command, "sheet", *map(str, articles), "--rules", rules, *options]
    run = subprocess.run(arguments, capture_output=True, check=False)
    if run.returncode not in ANSWERED or not run.stdout:
        sys.exit(f"`sheet --rules {rules}` exited with {run.returncode}:\n{run.stderr.decode()}")
    return run.stdout


def write_requests(folder: Path, into: Path, command: Sequence[str] = PEGPROOF) -> Iterator[str]:
    into.mkdir(parents=True, exist_ok=True)
    for edition, articles in by_edition(folder).items():
        path = into / f"{edition}.request.txt"
        yield f"{path}: {path.write_bytes(run_sheet(edition, articles, command, '--prompt')):,} bytes"


def reports(
    folder: Path, command: Sequence[str], replies: Path | None
) -> Iterator[tuple[Path, dict[str, Any]]]:
    """What `sheet --json` says of each article, under its own edition."""
    for edition, articles in by_edition(folder).items():
        reading = ["--readings", str(replies / f"{edition}.reply.txt")] if replies else []
        answers = run_sheet(edition, articles, command, "--json", "--jobs", "1", *reading).splitlines()
        yield from zip(articles, map(json.loads, answers), strict=True)


def scored(article: Path, entries: Sequence[Mapping[str, Any]]) -> Iterator[Scored]:
    """Each labelled sentence is found by its letters, since `sheet` may split the text in other places."""
    pieces = [_letters(entry["text"]) for entry in entries]
    whole, ends, done = "".join(pieces), list(accumulate(map(len, pieces))), 0
    for label, text in read_labels(article.with_suffix(".tsv")):
        letters = _letters(re.sub(r"\]\([^()]*\)|^\d+[.)] ", "", text))
        start = whole.find(letters, done) if letters in whole[done:] else whole.find(letters)
        if start < 0:
            yield Scored(article.name, label, text, frozenset(), listed=False)
            continue
        done = start + len(letters)
        within = [
            entry
            for entry, piece, end in zip(entries, pieces, ends, strict=True)
            if end > start and end - len(piece) < done
        ]
        listed = any(entry["like_a_rule"] and entry["verdict"] == "not-checked" for entry in within)
        verdicts = frozenset(entry["verdict"] for entry in within)
        corrected = any(entry["replacement"] or entry.get("delete") for entry in within)
        failed = any(entry["failure"] for entry in within)
        yield Scored(article.name, label, text, verdicts, listed, corrected, failed)


def measure(
    folder: Path, command: Sequence[str] = PEGPROOF, *, misses: bool = False, replies: Path | None = None
) -> list[str]:
    sentences: list[Scored] = []
    passing = set()
    for article, report in reports(folder, command, replies):
        sentences += scored(article, report["sentences"])
        passing |= {article.name} if report["status"] == "holds" else set()
    wrong = [sentence for sentence in sentences if sentence.label == "wrong"]
    right = [sentence for sentence in sentences if sentence.label == "right"]
    sound = [sentence for sentence in sentences if sentence.label != "wrong"]
    mistaken = {sentence.article for sentence in wrong}
    # A title, the sentences that it is about, the outcomes that it counts, and whether those are misses.
    figures = (
        ("wrong sentences supported", wrong, {"supported"}, True),
        ("sound sentences flagged", sound, {"flagged"}, True),
        ("wrong sentences flagged or doubted", wrong, {"flagged", "doubted"}, False),
        ("wrong sentences flagged", wrong, {"flagged"}, False),
        *(
            (f"  {family}", [sentence for sentence in wrong if sentence.family == family], {"flagged"}, False)
            for family in (TROUBLE, *FAMILIES)
        ),
        ("wrong sentences only doubted or listed", wrong, {"doubted", "listed"}, True),
        ("wrong sentences left unmarked", wrong, {"unmarked", "open"}, True),
        ("sound sentences doubted", sound, {"doubted"}, True),
        ("sound sentences flagged or doubted", sound, {"flagged", "doubted"}, False),
        ("right sentences supported", right, {"supported"}, False),
        ("right sentences left unchecked", right, {"listed", "unmarked"}, True),
    )
    lines = [total_line("articles with a mistake that exit 0", len(mistaken & passing), len(mistaken))]
    lines += [f"    {name}" for name in sorted(mistaken & passing) if misses]
    for title, among, outcomes, is_miss in figures:
        found = [sentence for sentence in among if sentence.outcome in outcomes]
        lines.append(total_line(title, len(found), len(among)))
        lines += [_quoted(sentence) for sentence in found if misses and is_miss]
    lines.append(
        total_line("wrong sentences corrected", sum(sentence.corrected for sentence in wrong), len(wrong))
    )
    if failed := [sentence for sentence in sentences if sentence.failed]:
        lines.append(total_line("sentences with no usable reply", len(failed), len(sentences)))
        lines += [_quoted(sentence) for sentence in failed if misses]
    if lost := [sentence for sentence in sentences if not sentence.verdicts]:
        lines.append(total_line("labelled sentences not found", len(lost), len(sentences)))
        lines += [_quoted(sentence) for sentence in lost if misses]
    return lines


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def total_line(title: str, count: int, total: int) -> str:
    return f"{title:<38}{count:>4} of {total:>4}"


def _quoted(sentence: Scored) -> str:
    return f"    {sentence.article}: {sentence.text}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sentences", action="store_true", help="print each miss as well")
    model = parser.add_mutually_exclusive_group()
    model.add_argument(
        "--requests", type=Path, metavar="DIR", help="write the requests for a model, and stop"
    )
    model.add_argument("--replies", type=Path, metavar="DIR", help="read by the model's stored replies")
    options = parser.parse_args()
    if options.requests:
        print("\n".join(write_requests(options.folder, options.requests)))
    else:
        print("\n".join(measure(options.folder, misses=options.sentences, replies=options.replies)))
