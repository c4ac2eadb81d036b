"""How often the proofs are undecided, and whether they are ever wrong.

    python benchmarks/undecided.py small [COUNT]
    python benchmarks/undecided.py pairs [COUNT]

`small` takes generated rule sets with small boards (300 by default). It compares each verdict with the whole
state graph, which it works out plainly: the invariants, winnability, and the differences from the same rules
with one slip. It asks as the commands do, and again with visiting turned off.

`pairs` asks whether `classic` with two built-in variants can still be won: every pair, or a seeded sample.

It needs a checkout, since the rule sets come from tests/small_boards.py. It fails if a verdict is wrong, or
if more than 1 % of a kind of `small`, or any pair, is undecided.
"""

from __future__ import annotations

import random
import runpy
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, islice
from pathlib import Path
from typing import Any, Literal, NamedTuple

import pegproof
from pegproof.checking.results import to_check
from pegproof.diffing.inquiry import Inquiry, Theories
from pegproof.diffing.results import SIDES, Undecided
from pegproof.mutation.slips import mutants
from pegproof.proof.prover import Prover
from pegproof.proof.winnable.portfolio import decide

RULE_SETS, MOST_STATES, MOST_UNDECIDED = 300, 5_000, 0.01
KINDS = ("invariants", "differences", "winnability")
_PLAIN = runpy.run_path(str(Path(__file__).resolve().parents[1] / "tests" / "small_boards.py"))


class Graded(NamedTuple):
    kind: str
    subject: str
    grade: Literal["right", "undecided", "wrong"]


def _graded(kind: str, subject: str, *, undecided: bool, wrong: bool) -> Graded:
    return Graded(kind, subject, "undecided" if undecided else "wrong" if wrong else "right")


def _checked(prover: Prover, graph: Any, broken: set[str]) -> Iterator[Graded]:
    for invariant in to_check(prover.game.rules):
        verdict = prover.breaks(invariant).verdict
        wrong = (verdict == "yes") != (invariant.id in broken)
        yield _graded("invariants", invariant.id, undecided=verdict == "undecided", wrong=wrong)
    found = decide(prover).winnable
    wrong = _PLAIN["is_wrong"](prover.game, found, graph)
    yield _graded("winnability", found.reason, undecided=found.undecided, wrong=wrong)


def _compared(inquiry: Inquiry, sides: set[str]) -> Iterator[Graded]:
    for side in SIDES:
        answer = inquiry.only(side)
        wrong = (answer is not None) != (side in sides)
        yield _graded("differences", side, undecided=isinstance(answer, Undecided), wrong=wrong)


def _with_a_slip(game: pegproof.Game, seed: int) -> tuple[pegproof.Game, set[str]]:
    """The rules with a random slip that loads and stays small, and the sides with outcomes of their own."""
    slips = mutants(game.draft)
    for slip in random.Random(seed).sample(slips, len(slips)):
        with suppress(pegproof.InputError):
            other = pegproof.Game(slip.made_in(game.draft))
            if (other.rules.board, other.rules.setup) != (game.rules.board, game.rules.setup):
                continue
            if (sides := _PLAIN["sides_that_differ"](game, other, MOST_STATES)) is not None:
                return other, sides
    return game, set()


def audit(seed: int, game: pegproof.Game, graph: Any) -> tuple[list[Graded], list[Graded]]:
    """With visiting, and without. Where nothing was visited, asking again would only repeat the work."""
    broken, (other, sides) = _PLAIN["broken_invariants"](game), _with_a_slip(game, seed)
    prover, inquiry = Prover(game), Inquiry(game, other, Theories(None), 0)
    checked, compared = [*_checked(prover, graph, broken)], [*_compared(inquiry, sides)]
    as_asked = checked + compared
    if prover.graphs:
        checked = [*_checked(Prover(game, visiting=False), graph, broken)]
    if inquiry.visited:
        compared = [*_compared(Inquiry(game, other, Theories(None), 0, visiting=False), sides)]
    return as_asked, checked + compared


def small(count: int = RULE_SETS, first_seed: int = 0) -> bool:
    tallies = {"with visiting": Counter[tuple[str, str]](), "without": Counter[tuple[str, str]]()}
    for seed, game, graph in islice(_PLAIN["small_games"](first_seed, most=MOST_STATES), count):
        for (way, tally), results in zip(tallies.items(), audit(seed, game, graph), strict=True):
            tally.update((result.kind, result.grade) for result in results)
            for result in (result for result in results if result.grade != "right"):
                print(f"seed {seed}, {way}: {result.grade}: {result.kind}, {result.subject}", flush=True)
    passed = True
    for way, tally in tallies.items():
        for kind in KINDS:
            right, undecided, wrong = (tally[kind, grade] for grade in ("right", "undecided", "wrong"))
            share = undecided / (asked := right + undecided + wrong)
            print(f"{way:<14}{kind:<12}{asked:>6} asked, {wrong} wrong, {undecided} undecided ({share:.1%})")
            passed &= not wrong and (way == "without" or share <= MOST_UNDECIDED)
    return passed


def _on_classic(*variants: str) -> pegproof.Game | None:
    with suppress(pegproof.InputError):
        game = pegproof.load("+".join(("classic", *variants)))
        return game if game.rules.additions else None
    return None


def pairs(count: int | None = None) -> bool:
    variants = [variant.id for variant in pegproof.catalogue().variants if _on_classic(variant.id)]
    every = list(combinations(variants, 2))
    random.Random(0).shuffle(every)
    verdicts = Counter[str]()
    for game in islice(filter(None, (_on_classic(*pair) for pair in every)), count):
        began, found = time.process_time(), decide(Prover(game)).winnable
        verdicts[found.verdict] += 1
        print(
            f"{game.name:<50}{found.verdict:<10}{time.process_time() - began:5.1f} s {found.rank}", flush=True
        )
    print(f"{verdicts.total()} of at most {len(every)} pairs: {dict(verdicts)}")
    return not verdicts["tested"] and not verdicts["unknown"]


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["small", *numbers]:
            sys.exit(not small(*map(int, numbers)))
        case ["pairs", *numbers]:
            sys.exit(not pairs(*map(int, numbers)))
    sys.exit(__doc__)
