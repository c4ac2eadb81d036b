"""How often the rule that a wrong sentence breaks is among the three shown beside it.

    python -m benchmarks.related_rules FOLDER [--sentences | --ids]

FOLDER holds articles named EDITION--NAME.md, and broken-rules.tsv. That has a row for each wrong sentence:
the article's name, the ids of the rules that it breaks with spaces between them, and the sentence. Any one
of those ids counts. A row with no id, or `-`, breaks no stated rule and is counted apart. An EDITION that is
not built in is the rule file EDITION.yaml in FOLDER.

`--ids` lists each edition's ids with their sentences, for whoever writes the labels. Otherwise it prints
totals, and no sentence unless asked, so that a held-out set stays unseen.
"""

from __future__ import annotations

import argparse
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import pegproof
from pegproof.sheet.related_rules import rule_index

_TITLES = {"not-checked": "unchecked wrong sentences", "doubted": "doubted wrong sentences"}


def read_rows(path: Path) -> dict[str, list[tuple[set[str], str]]]:
    """For each article, the broken rules and the text of each wrong sentence."""
    rows = defaultdict(list)
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        fields = line.split("\t")
        if not line.strip() or (number, fields[0]) == (1, "article"):
            continue
        if len(fields) != 3:
            sys.exit(f"{path}:{number}: expected an article, ids and a sentence, with tabs between them")
        rows[fields[0].removesuffix(".md")].append((set(fields[1].split()) - {"-"}, fields[2]))
    return rows


def list_ids(folder: Path) -> Iterator[str]:
    for edition in sorted({article.stem.partition("--")[0] for article in folder.glob("*--*.md")}):
        yield f"# {edition}"
        for statement in rule_index(pegproof.load(_rules(folder, edition)).rules).statements:
            yield f"{statement.id}\t{statement.says}"


def measure(folder: Path, *, misses: bool = False) -> list[str]:
    shown, among, apart = Counter[str](), Counter[str](), Counter[str]()
    missed, memory, control = [], pegproof.Memory(), pegproof.Control(jobs=1)
    for article, rows in read_rows(folder / "broken-rules.tsv").items():
        rules = _rules(folder, article.partition("--")[0])
        report = pegproof.check_sheet(folder / f"{article}.md", rules, memory=memory, control=control)
        known = {statement.id for statement in rule_index(report.rules).statements}
        for broken, text in rows:
            wanted = _letters(text)
            pieces = [checked for checked in report.sentences if _letters(checked.sentence.text)]
            found = [checked for checked in pieces if wanted in _letters(checked.sentence.text)][:1] or [
                checked
                for checked in pieces
                if checked.like_a_rule and _letters(checked.sentence.text) in wanted
            ]
            verdict = next((checked.verdict for checked in found if checked.verdict in _TITLES), None)
            if not found:
                apart["rows whose sentence was not found"] += 1
            elif verdict is None or any(checked.wrong for checked in found):
                apart["rows whose sentence has a verdict"] += 1
            elif not broken & known:
                apart["rows that name no rule of their edition"] += 1
            else:
                related = [rule.id for checked in found for rule in checked.related]
                among[verdict] += 1
                shown[verdict] += not broken.isdisjoint(related)
                missed += [f"    {article}: {text} {related}"] if broken.isdisjoint(related) else []
    lines = [
        f"{title + ' beside their rule':<46}{shown[name]:>4} of {among[name]:>4}"
        for name, title in _TITLES.items()
    ]
    return [
        *lines,
        *(f"{title:<46}{count:>4}" for title, count in apart.items()),
        *(missed if misses else []),
    ]


def _rules(folder: Path, edition: str) -> str:
    own = folder / f"{edition}.yaml"
    return str(own) if own.exists() else edition


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, re.sub(r"\]\([^()]*\)|^\d+[.)] ", "", text).casefold()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sentences", action="store_true", help="print each miss as well")
    parser.add_argument("--ids", action="store_true", help="list the ids that a label may name")
    options = parser.parse_args()
    lines = list_ids(options.folder) if options.ids else measure(options.folder, misses=options.sentences)
    print("\n".join(lines))
