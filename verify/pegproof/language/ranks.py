"""The ranks with which to prove that a game can still be won: a rule set's own, then the built-in ones."""

from __future__ import annotations

from functools import cache

from pegproof import files
from pegproof.language import schema
from pegproof.language import vocabulary as words
from pegproof.language.compose import Draft
from pegproof.language.declarations import RankFile, RankText
from pegproof.language.invariants import each_value
from pegproof.language.names import Namespaces
from pegproof.language.tree import Scalar
from pegproof.language.typecheck import Checker, NameScope
from pegproof.model.board import Board
from pegproof.model.expressions import Apply, Constant, Count, Expr, Fold
from pegproof.model.position import left_field
from pegproof.model.rules import Counter, Rank, RuleSet


def build_rank(name: Scalar, text: RankText, checker: Checker) -> Rank:
    parts = tuple(checker.expression(part, "number", NameScope(words.POSITION)) for part in text.rank)
    return Rank(name.text, text.says, parts, name.where)


def ranks_to_try(rules: RuleSet) -> list[Rank]:
    """Where a player may have to wait for a counter, the first built-in rank is tried with those too."""
    built_in = _built_in(rules.board)[0]
    first, found = built_in[0], [*rules.ranks, *built_in]
    counters = [counter for counter in rules.counters if counter.field.lasts == "game"]
    for way in ("down", "up") if counters else ():
        says = f"{first.says.rstrip('.')}; failing that, the counters go {way}."
        parts = (*first.parts, *(_left_to_go(counter, way == "up") for counter in counters))
        found.append(Rank(f"{first.id}-and-count-{way}", says, parts, first.where))
    return found


def measures_to_try(rules: RuleSet) -> list[Expr]:
    """Numbers that may show that every roll ends. The parts of a rule set's own ranks are among them."""
    counters = [counter for counter in rules.counters if counter.after == "move"]
    return [
        *_built_in(rules.board)[1],
        *(Count(left_field(number)) for number in rules.numbers),
        *(_left_to_go(counter, upwards) for counter in counters for upwards in (False, True)),
        *(part for rank in rules.ranks for part in rank.parts),
    ]


@cache
def _built_in(board: Board) -> tuple[tuple[Rank, ...], tuple[Expr, ...]]:
    """Ranks and measures. They are read apart from any rule set, whose names must not get in their way."""
    file = schema.read_file(files.data_folder("rules") / "ranks.yaml", RankFile, name="rules/ranks.yaml")
    draft = Draft("", [])
    names = Namespaces(
        draft, board, {name.text.partition("(")[0]: (name, body) for name, body in file.define}
    )
    checker = Checker(words.Dialect(board), names, draft.problems)
    ranks = tuple(build_rank(name, text, checker) for name, text in file.ranks)
    measures = tuple(checker.expression(text, "number", NameScope(words.POSITION)) for text in file.measures)
    schema.raise_any(draft.problems)
    return ranks, measures


def _left_to_go(counter: Counter, upwards: bool) -> Expr:
    value, loops = each_value(counter)
    left = Apply("-", (Constant(counter.high), value) if upwards else (value, Constant(counter.low)))
    return Fold("sum", loops, left) if loops else left
