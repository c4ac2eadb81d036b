"""Measure pegproof's speed and memory, and print a Markdown table.

Exits with 1 if a target is missed, and with 2 if a command gave a wrong answer.
"""

from __future__ import annotations

import argparse
import os
import platform
import sys
import tempfile
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from benchmarks.measure import WrongAnswer
from benchmarks.rows import rows
from benchmarks.table import HEADER, measure


def _setting() -> str:
    try:
        libraries = ", ".join(f"{name} {version(name)}" for name in ("z3-solver", "numba", "open-spiel"))
    except PackageNotFoundError as error:
        sys.exit(f"{error.name} is missing; the benchmarks need the extras `fast` and `test`")
    machine = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
    return f"{machine}, Python {platform.python_version()}, {libraries}."


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="ROW", help="rows to measure; by default, all")
    parser.add_argument("--repeats", type=int, metavar="N", help="timed runs; by default, each row's own")
    parser.add_argument("--cut-off", type=float, metavar="SECONDS", help="for the slow baselines")
    asked = parser.parse_args()
    if not all(number is None or number > 0 for number in (asked.repeats, asked.cut_off)):
        parser.error("--repeats and --cut-off must be positive")
    status = 0
    with tempfile.TemporaryDirectory() as scratch:
        known = {row.name: row for row in rows(Path(scratch), asked.cut_off)}
        if unknown := [name for name in asked.names if name not in known]:
            parser.error(f"unknown row {unknown[0]!r}; the rows are {', '.join(known)}")
        print(_setting(), HEADER, sep="\n\n", flush=True)
        for name in asked.names or known:
            try:
                result = measure(known[name], asked.repeats or known[name].repeats)
            except WrongAnswer as error:
                print(f"{name}: {error}", file=sys.stderr)
                status = 2
            else:
                print(result.line(), flush=True)
                status = max(status, int(result.verdict.startswith("missed")))
    return status


if __name__ == "__main__":
    sys.exit(main())
