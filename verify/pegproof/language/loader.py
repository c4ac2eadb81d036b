"""From the name of a rule set to its checked model, refusing one that is too large to play or to prove."""

from __future__ import annotations

import keyword
import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from pegproof import limits
from pegproof.errors import InputError, Location
from pegproof.language import geometry
from pegproof.language import vocabulary as words
from pegproof.language.compose import Draft, Entry, compose
from pegproof.language.history import history_lemmas
from pegproof.language.invariants import build_invariants, counter_range, winnable_departures, within_a_roll
from pegproof.language.names import Namespaces, Shorthands
from pegproof.language.ranks import build_rank
from pegproof.language.rules import RuleBuilder, dialect_of, statement_fields
from pegproof.language.schema import raise_any
from pegproof.language.tree import Scalar
from pegproof.language.typecheck import Checker, NameScope
from pegproof.language.wording import check_order, in_box_words
from pegproof.model import size
from pegproof.model.board import Board
from pegproof.model.expressions import Expr
from pegproof.model.rules import Counter, Invariant, Question, RuleSet, Statement
from pegproof.model.rules import Scope as Subject


def load_rules(
    name: str | os.PathLike[str], *, folder: Path | None = None, texts: Mapping[str, str] | None = None
) -> RuleSet:
    """The rule set `name`, or an error with every problem in its files. See `compose` for the options."""
    return build(compose(os.fspath(name), folder=folder, texts=texts))


def build(draft: Draft) -> RuleSet:
    """Type-check a draft, which is left as it was."""
    draft = replace(draft, problems=list(draft.problems))
    board = geometry.build_board(draft)
    statements = len(draft.invariants) + len(draft.lemmas) + len(draft.safeguards) + len(draft.ranks)
    if len(draft.rules) + statements + len(draft.excuses) + len(draft.waivers) > limits.RULES:
        message = f"more than the limit of {limits.RULES} rules, invariants and excuses"
        raise InputError(message, draft.sources[-1].text.where)
    _check_names(draft, board)
    check_order(draft)
    checker = _checker(draft, board)
    for name in draft.shorthands:
        checker.shorthand(name)
    builder = RuleBuilder(draft, checker)
    counters = tuple(builder.counter(entry) for _, entry in sorted(draft.counters.items()))
    built = tuple(builder.rule(entry) for entry in draft.rules.values())
    conditions, history = build_invariants(draft, checker)
    included = {source.part.id for source in draft.sources}
    rules = RuleSet(
        name=draft.name,
        parts=tuple(source.part for source in draft.sources),
        board=board,
        setup=geometry.build_setup(draft, board),
        spaces=geometry.build_spaces(draft, board),
        counters=(*counters, *history),
        rules=built,
        notes=tuple(Statement(*statement_fields(entry)) for entry in draft.notes.values()),
        questions=tuple(
            Question(name, q.asks, q.default, q.other, q.variant, q.variant in included, entry.part)
            for name, entry in draft.questions.items()
            for q in [entry.value]
        ),
        conditions=(*conditions, *map(counter_range, counters), *history_lemmas(history)),
        numbers=checker.dialect.numbers,
        ranks=tuple(build_rank(entry.name, entry.value, checker) for entry in draft.ranks.values()),
        winnable_departures=winnable_departures(draft),
        dropped=tuple((drop.variant.part.key, drop.by.part.key) for drop in draft.drops),
    )
    raise_any(draft.problems)
    _afford_playing(rules)
    rules = in_box_words(rules, draft)
    return replace(rules, conditions=(*rules.conditions, within_a_roll(rules))) if rules.numbers else rules


def parse_condition(
    draft: Draft,
    source: Scalar | str,
    about: Subject | Literal["event"],
    shorthands: Shorthands | None = None,
) -> Expr:
    """A condition on a position or on a roll, in the vocabulary of a draft that `build` accepts.

    An `event` is about a position, but may speak of the roller.
    `shorthands` adds to the draft's own, by name: each is its signature and its body.
    """
    if isinstance(source, str):
        source = Scalar(source, Location("condition", 1, 1, len(source), source), True, (source,))
    draft = replace(draft, problems=[])
    checker = _checker(draft, geometry.build_board(draft), shorthands)
    context = {"position": words.POSITION, "roll": words.ROLL, "event": words.EVENT}[about]
    condition = checker.expression(source, "truth", NameScope(context))
    raise_any(draft.problems)
    return condition


def _checker(draft: Draft, board: Board, more: Shorthands | None = None) -> Checker:
    names = Namespaces(draft, board, more or {})
    return Checker(dialect_of(draft, board, names), names, draft.problems)


def _check_names(draft: Draft, board: Board) -> None:
    taken = dict.fromkeys((*words.reserved(board), *keyword.kwlist), "is part of the language")
    attributes = words.attributes(words.Dialect(board))
    in_positions = {*board.colours, *geometry.POSITION_WORDS, *attributes["player"], "rivals"}
    tables: list[dict[str, Entry[Any]]] = [draft.spaces, draft.counters, draft.shorthands]
    for table in tables:
        for name, entry in table.items():
            of_peg = table is draft.counters and entry.value.per == "peg" and name in attributes["peg"]
            if name in taken or of_peg or (table is draft.counters and name in in_positions):
                why = taken.get(name, "has a meaning in positions")
                draft.complain(f"the name {name!r} {why}; choose another", entry.name.where)
            taken[name] = f"is already declared at {entry.name.where}"
    for card, _ in draft.settings["deck"].value if board.deck else ():
        if card.text in words.reserved(board) or keyword.iskeyword(card.text):
            draft.complain(f"the name {card.text!r} is part of the language; choose another", card.where)


def _afford_playing(rules: RuleSet) -> None:
    """Refuse rules under which playing a roll, or testing that a position is possible, passes a limit."""
    candidates, steps = size.most_candidates(rules), size.most_steps(rules, limits.STEPS)
    widest = max(rules.moves, key=lambda move: size.candidates_of(move, rules.board), default=None)
    if widest and candidates > limits.CANDIDATES:
        message = f"with {widest.id}, one roll could offer {candidates:,} moves"
        raise InputError(f"{message}; the limit is {limits.CANDIDATES:,}", _blamed(rules, widest.where))
    if steps > limits.STEPS:
        chains = size.chains(rules, limits.STEPS)
        effects = (*rules.effects("landing"), *rules.effects("move"), *rules.moves)
        longest = max(effects, key=lambda rule: chains.get(rule.id, 0))
        message = (
            f"with {longest.id}, effects could chain past the limit of {limits.STEPS:,} steps in one roll"
        )
        raise InputError(f"{message}; say on which spaces each one fires", _blamed(rules, longest.where))
    if widest and candidates * steps > limits.STEPS_IN_ALL_CANDIDATES:
        message = f"with {widest.id}, one roll could offer {candidates:,} moves of {steps:,} steps each"
        message += f"; the limit is {limits.STEPS_IN_ALL_CANDIDATES:,} steps in all"
        raise InputError(message, _blamed(rules, widest.where))
    expansion = size.Expansion(rules, max(1, steps))
    if expansion.roll > limits.EXPANDED_SIZE:
        dearest = max(expansion.costs, key=lambda pair: pair[0])[1]
        raise _too_large(rules, dearest.name if isinstance(dearest, Counter) else dearest.id, dearest.where)
    _afford(rules, expansion, rules.of_any_position())


def afford_judging(rules: RuleSet) -> None:
    """Refuse rules whose invariants or ranks are too large to test or prove."""
    expansion = size.Expansion(rules, max(1, size.most_steps(rules, limits.STEPS)))
    _afford(rules, expansion, rules.conditions)
    for rank in rules.ranks:
        if sum(map(expansion.of, rank.parts)) > limits.EXPANDED_SIZE:
            raise _too_large(rules, rank.id, rank.where)


def _afford(rules: RuleSet, expansion: size.Expansion, conditions: Iterable[Invariant]) -> None:
    for condition in conditions:
        if not condition.waived and expansion.of(condition.holds) > limits.EXPANDED_SIZE:
            raise _too_large(rules, condition.id, condition.where)


def _too_large(rules: RuleSet, what: str, where: Location) -> InputError:
    message = f"with every loop written out, {what} passes the limit of {limits.EXPANDED_SIZE:,} terms"
    return InputError(f"{message}; use fewer loops, colours or pegs, or a smaller die", _blamed(rules, where))


def _blamed(rules: RuleSet, where: Location) -> Location:
    """Where to report it. If a built-in rule has grown too large, the user's last file is the cause."""
    own = [part.file for part in rules.parts if not part.built_in]
    return where if where.file in own or not own else Location(own[-1])
