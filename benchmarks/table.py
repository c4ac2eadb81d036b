"""Measuring a row, and judging it."""

from __future__ import annotations

import json
from dataclasses import dataclass
from statistics import median

from benchmarks.measure import Run, run
from benchmarks.rows import Row

HEADER = (
    "| Row | Measure | pegproof | Baseline | Result | Target | Aim | Peak memory | Verdict |\n"
    "| --- | --- | --- | --- | --- | --- | --- | --- | --- |"
)
_UNITS = {
    "time": "× as long",
    "memory": "× as much",
    "speed": "× as fast",
    "rolls": "× as fast",
}


@dataclass(frozen=True)
class Result:
    """`ours` and `theirs` are seconds, megabytes or rolls a second, as the row's figure says."""

    row: Row
    ours: float
    theirs: float
    megabytes: float
    was_cut_off: bool = False

    @property
    def value(self) -> float:
        return self.theirs / self.ours if self.row.figure == "speed" else self.ours / self.theirs

    @property
    def more_is_better(self) -> bool:
        return self.row.figure in ("speed", "rolls")

    def reaches(self, goal: float) -> bool:
        return self.value >= goal if self.more_is_better else self.value <= goal

    @property
    def verdict(self) -> str:
        if self.megabytes >= self.row.megabytes:
            return "missed: memory"
        if not self.reaches(self.row.target):
            return "undecided" if self.was_cut_off else "missed"
        return "aim met" if self.row.aim and self.reaches(self.row.aim) else "met"

    def line(self) -> str:
        row, over = self.row, "over " if self.was_cut_off else ""
        cells = (
            row.name,
            row.title,
            self._amount(self.ours),
            over + self._amount(self.theirs),
            f"{over}{self.value:.2f}{_UNITS[row.figure]}",
            f"{'≥' if self.more_is_better else '≤'} {row.target:g}",
            "-" if row.aim is None else f"{row.aim:g}",
            f"{self.megabytes:.0f} MB",
            self.verdict,
        )
        return f"| {' | '.join(cells)} |"

    def _amount(self, amount: float) -> str:
        if self.row.figure == "rolls":
            return f"{amount / 1e6:.1f} M rolls/s"
        if self.row.figure == "memory":
            return f"{amount:.0f} MB"
        return f"{amount:.2f} s" if amount >= 1 else f"{amount * 1000:.0f} ms"


def measure(row: Row, repeats: int) -> Result:
    """The watched run also warms the caches. Then the two take turns, so that they meet the same load."""
    if row.figure == "memory":
        run(row.baseline)
        theirs, ours = (run(each, watch_memory=True).megabytes for each in (row.baseline, row.subject))
        return Result(row, ours, theirs, ours)
    megabytes = run(row.subject, watch_memory=True).megabytes
    subjects: list[Run] = []
    baselines: list[Run] = []
    for _ in range(repeats):
        subjects.append(run(row.subject))
        if not any(each.was_cut_off for each in baselines):
            baselines.append(run(row.baseline))
    return Result(
        row,
        median(_amount(row, each) for each in subjects),
        median(_amount(row, each) for each in baselines),
        megabytes,
        any(each.was_cut_off for each in baselines),
    )


def _amount(row: Row, done: Run) -> float:
    if row.figure != "rolls":
        return done.seconds
    # The baseline times its own loop. pegproof is charged for its whole process.
    said = json.loads(done.output)
    return float(said["rolls"] / said.get("seconds", done.seconds))
