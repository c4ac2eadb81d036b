"""How well `conform --learn` finds the rules of engines that share no code with pegproof.

    python benchmarks/learning.py [FIRST [LAST]]

Engine N plays a choice of up to four options, drawn with seed N. It is learnt twice: as it is, when `diff`
must find the result equal to the truth, and with a planted bug, which must be reported. It needs a checkout,
since the engine is tests/optional_engine.py.
"""

from __future__ import annotations

import os
import random
import runpy
import sys
from pathlib import Path
from typing import Any, NamedTuple

import pegproof
from pegproof.conformance.protocol import on_the_wire
from pegproof.conformance.results import Fault

ENGINES, MOST_OPTIONS = 30, 4
Engine = runpy.run_path(str(Path(__file__).resolve().parents[1] / "tests" / "optional_engine.py"))["Engine"]
_EVERYWHERE = (
    "three-tries enter-on-one must-enter must-capture clear-start idle-six-ends-turn no-jump-finish "
    "loose-finish play-on capture-again finish-again capture-first head-start"
)
# An engine has at most one of the options that are joined by a bar.
OPTIONS = {
    "classic": (
        f"{_EVERYWHERE} three-sixes safe-start double-trouble|other-xx|other-track other-finish"
    ).split(),
    "ludo": f"{_EVERYWHERE} any-sixes walls pairs-are-safe|pairs-go-home|pairs-bar-landing "
    "safe-squares|starts-are-safe|other-stars".split(),
}
# Those that are no built-in variant: the variant that each needs, the engine's numbers, and the truth.
_BY_HAND: dict[str, tuple[str, dict[str, int], dict[str, str]]] = {
    "head-start": ("", {}, {"setup": "opening: [0]"}),
    "any-sixes": ("", {}, {"remove": "three-sixes"}),
    "other-track": ("", {"track": 40, "last_track": 39}, {"board": "track: 40"}),
    "other-finish": ("", {"finish": 5}, {"board": "finish: 5"}),
    "other-xx": ("double-trouble", {"xx": 5}, {"spaces": "xx: {at: [5, 12, 19, 26]}"}),
    "other-stars": ("safe-squares", {"stars": 9}, {"spaces": "safe: {at: [0, 9, 13, 22, 26, 35, 39, 48]}"}),
}
BUGS = (
    "short-into-finish", "runs-off", "green-stuck-on-19", "frozen-in-finish", "no-bump-on-17",
    "blue-never-bumps", "five-again-for-yellow", "entry-ends-turn",
)  # fmt: skip


class Subject(NamedTuple):
    edition: str
    options: tuple[str, ...]
    bug: str

    def engine(self, *, with_bug: bool = False) -> Any:
        by_hand = [_BY_HAND[option] for option in self.options if option in _BY_HAND]
        numbers = {name: value for _, given, _ in by_hand for name, value in given.items()}
        needed = (variant for variant, _, _ in by_hand)
        return Engine(self.edition, *self.options, *needed, bug=self.bug if with_bug else None, **numbers)

    def truth(self) -> pegproof.Game:
        variants = [_BY_HAND[option][0] if option in _BY_HAND else option for option in self.options]
        lines = [
            "format: 1",
            "edition: truth",
            "extends: " + "+".join(filter(None, [self.edition, *variants])),
        ]
        by_hand = [_BY_HAND[option][2] for option in self.options if option in _BY_HAND]
        for key in sorted({key for entries in by_hand for key in entries}):
            values = ", ".join(entries[key] for entries in by_hand if key in entries)
            lines.append(f"{key}: [{values}]" if key == "remove" else f"{key}: {{{values}}}")
        return pegproof.load("truth.yaml", texts={"truth.yaml": "\n".join(lines)})


def subject(number: int) -> Subject:
    chance = random.Random(number)
    edition = chance.choice(sorted(OPTIONS))
    groups = chance.sample(OPTIONS[edition], chance.randint(1, MOST_OPTIONS))
    return Subject(
        edition, tuple(chance.choice(group.split("|")) for group in groups), BUGS[number % len(BUGS)]
    )


def learnt_game(edition: str, report: pegproof.Conformance) -> pegproof.Game:
    assert report.learnt
    return pegproof.load(f"{edition}+learnt.yaml", texts={"learnt.yaml": report.learnt.text})


def is_the_bug(fault: Fault, sound: Any) -> bool:
    """Whether the engine without the bug, led through the fault's game, does as the rules expect."""
    if fault.trace is None or fault.roll is None:
        return False

    def offers(roll: object) -> list[dict[str, Any]]:
        outcomes = sound({"op": "roll", "roll": roll})["outcomes"]
        return [{**way, "pegs": {c: sorted(own) for c, own in way["pegs"].items()}} for way in outcomes]

    sound({"op": "opening", "colours": list(fault.position.colours)})
    for played in fault.trace.rolls:
        if (wanted := on_the_wire(played.position)) not in (offered := offers(played.roll)):
            return False
        sound({"op": "choose", "index": offered.index(wanted)})
    offered, expected = offers(fault.roll), [on_the_wire(way.position) for way in fault.expected]
    return all(way in expected for way in offered) and all(way in offered for way in expected)


def _cpu_seconds() -> float:
    return sum(os.times()[:4])


def _learnt(tested: Subject, *, with_bug: bool) -> tuple[pegproof.Conformance, float]:
    """With the CPU seconds that it took, the engine's and the solver's included."""
    began = _cpu_seconds()
    report = pegproof.learn_rules(tested.edition, tested.engine(with_bug=with_bug))
    return report, _cpu_seconds() - began


def _changes(report: pegproof.Conformance) -> set[str]:
    return set(report.learnt.changes if report.learnt else ())


def main(first: int = 0, last: int = ENGINES - 1) -> None:
    equal = reported = unchanged = 0
    costs = []
    for number in range(first, last + 1):
        tested = subject(number)
        sound, cost = _learnt(tested, with_bug=False)
        relation = pegproof.diff(learnt_game(tested.edition, sound), tested.truth()).relation
        faulty, faulty_cost = _learnt(tested, with_bug=True)
        found = any(is_the_bug(fault, tested.engine()) for fault in faulty.faults)
        gained, lost = _changes(faulty) - _changes(sound), _changes(sound) - _changes(faulty)
        equal += relation == "equal" and sound.verdict == "agrees"
        reported += found
        unchanged += not (gained or lost)
        costs.append(cost)
        print(
            f"{number:2} {'+'.join([tested.edition, *tested.options])}: {sound.verdict}, {relation}, "
            f"{cost:.0f} s; {tested.bug}: {'reported' if found else 'MISSED'}, {faulty_cost:.0f} s",
            *(f"   only with the bug: {change}" for change in sorted(gained)),
            *(f"   only without it: {change}" for change in sorted(lost)),
            sep="\n",
            flush=True,
        )
    print(
        f"Of {len(costs)}: {equal} equal, in at most {max(costs):.0f} s of CPU; "
        f"{reported} bugs reported, {unchanged} beside the same variant"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
