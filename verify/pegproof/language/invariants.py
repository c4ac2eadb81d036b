"""Invariants with their excuses, restatements and waivers built in."""

from __future__ import annotations

from functools import reduce
from typing import Any

from pegproof.errors import suggestion
from pegproof.language import vocabulary as words
from pegproof.language.compose import Draft, Entry
from pegproof.language.declarations import ExcuseText, InvariantText, LemmaText, RestatementText
from pegproof.language.history import History
from pegproof.language.tree import Scalar
from pegproof.language.typecheck import Checker, NameScope
from pegproof.model.board import count_name
from pegproof.model.expressions import (
    FALSE,
    PEG,
    PLAYER,
    TRUE,
    Apply,
    Attribute,
    Count,
    Expr,
    Fact,
    Fold,
    Loop,
    Variable,
    conjunction,
    disjunction,
    looks_ahead,
    negation,
    traits,
    walk,
)
from pegproof.model.folding import folded
from pegproof.model.position import EARNED, PENDING, STOPPED, face_field
from pegproof.model.rules import WINNABLE, Counter, Departure, Invariant, RuleSet
from pegproof.model.rules import Scope as Subject

# What is known only once a move is complete, and so cannot go into the history that the move writes.
_OUTCOME = (Fact("again"), Fact("over"), Fact("clash"))
_OUTCOME_OF_PLAYER = ("won", "has_turn")


def build_invariants(draft: Draft, checker: Checker) -> tuple[list[Invariant], list[Counter]]:
    """The conditions, and the history variables that they read."""
    history: list[Counter] = []
    waivers = [waiver for waiver in draft.waivers if waiver.name.text != WINNABLE]
    restatements = [entry for entry in draft.restatements.values() if not _restates_winnable(entry, draft)]
    changes: list[Entry[Any]] = [*draft.excuses, *restatements, *waivers]
    for entry in changes:
        if entry.name.text not in draft.invariants:
            hint = suggestion(entry.name.text, draft.invariants)
            draft.complain(f"there is no invariant {entry.name.text!r}{hint}", entry.name.where)
    found = [_invariant(entry, "invariant", draft, checker, history) for entry in draft.invariants.values()]
    for role, table in (("lemma", draft.lemmas), ("safeguard", draft.safeguards)):
        for name, entry in table.items():
            if any(name == other.id for other in found):
                draft.complain(f"the id {name!r} is already taken", entry.name.where)
            found.append(_invariant(entry, role, draft, checker, history))
            if role == "lemma" and looks_ahead(found[-1].holds) and not getattr(entry.value, "helps", None):
                draft.complain(
                    "a lemma that uses `could` must say which invariant it `helps`", entry.name.where
                )
    return found, history


def winnable_departures(draft: Draft) -> tuple[Departure, ...]:
    """If a rule set has an invariant of that name, a waiver or a restatement is that invariant's."""
    restated = [
        Departure("restatement", entry.value.reason, entry.part, entry.name.where, TRUE, "position")
        for entry in draft.restatements.values()
        if _restates_winnable(entry, draft)
    ]
    waived = [
        Departure("waiver", entry.value, entry.part, entry.name.where, TRUE, "position")
        for entry in draft.waivers
        if entry.name.text == WINNABLE and WINNABLE not in draft.invariants
    ]
    return (*restated, *waived)


def _restates_winnable(entry: Entry[RestatementText], draft: Draft) -> bool:
    is_winnable = entry.name.text == WINNABLE and WINNABLE not in draft.invariants
    if is_winnable and not entry.value.any_card:
        draft.complain(f"{WINNABLE!r} can be restated only with `any_card: true`", entry.name.where)
    elif not is_winnable and not (entry.value.position or entry.value.roll):
        draft.complain(f"`any_card` restates only {WINNABLE!r}; give `position` or `roll`", entry.name.where)
    return is_winnable


def each_value(counter: Counter) -> tuple[Count, tuple[Loop, ...]]:
    """The counter, and the loops that take it through every player or peg that has one."""
    owner = Variable(0, "player")
    subject, loops = {
        "player": (PLAYER, (Loop(PLAYER, "players", TRUE),)),
        "peg": (PEG, (Loop(owner, "players", TRUE), Loop(PEG, owner, TRUE))),
    }.get(counter.per, (None, ()))
    return Count(counter.name, subject), loops


def counter_range(counter: Counter) -> Invariant:
    value, loops = each_value(counter)
    holds = words.between(counter.low, value, counter.high)
    holds = Fold("all", loops, holds) if loops else holds
    says = f"The counter {counter.name} stays between {count_name(counter.low)} and {counter.high}."
    return Invariant(f"range of {counter.name}", says, "position", holds, TRUE, counter.where, "range")


def within_a_roll(rules: RuleSet) -> Invariant:
    """A lemma: in the middle of a roll, `earned` and `stopped` agree with the `again` and `stop` rules.

    It uses the rules that read only the dice, and counters that stay fixed during a roll. If doubles earn
    another roll, `earned` is set throughout a roll of doubles.
    """
    faces: list[Expr] = [Count(face_field(index)) for index in range(rules.board.dice)]
    steady = {*faces, *(Count(counter.name) for counter in rules.counters if counter.after == "roll")}
    roll: dict[Expr, Expr] = {Fact("roll"): reduce(lambda a, b: Apply("+", (a, b)), faces)}
    facts = []
    for of_kind, flag in ((rules.of_kind("again"), Count(EARNED)), (rules.of_kind("stop"), Count(STOPPED))):
        every = [rule.holds for rule in of_kind]
        known = [
            folded(holds, roll)
            for holds in every
            if all(node in steady or traits(node).reads in ("operands", "roll") for node in walk(holds))
        ]
        facts.append(disjunction(flag, negation(disjunction(*known))))
        facts += [disjunction(negation(flag), *known)] if len(known) == len(every) else []
    holds = disjunction(negation(Count(PENDING)), conjunction(*facts))
    says = "In the middle of a roll, the pop that it has earned or lost is what the rules make of its dice."
    return Invariant("within a roll", says, "position", holds, TRUE, rules.rules[0].where, "lemma")


def _invariant(
    entry: Entry[InvariantText], role: Any, draft: Draft, checker: Checker, history: list[Counter]
) -> Invariant:
    """Adds to `history` what the invariant needs there."""
    name, original = entry.name.text, entry.value
    restated = draft.restatements.get(name)
    text = restated.value if restated and (restated.value.position or restated.value.roll) else original
    excuses = [excuse for excuse in draft.excuses if excuse.name.text == name]
    if restated and text.position and original.roll:
        draft.complain(f"{name!r} is about a roll, so restate it with `roll:`", restated.name.where)
        text = original
    for excuse in excuses:
        if excuse.value.step and text.position:
            message = f"{name!r} is about a position, which has no steps; use `when:`, or `restate` it"
            draft.complain(message, excuse.value.step.where)
        elif excuse.value.per and text.position:
            draft.complain(f"{name!r} is about a position, so `per: move` changes nothing", excuse.name.where)
        elif excuse.value.step:
            checker.expression(excuse.value.step, "truth", NameScope(words.ROLL.plus("step")))
    holds, premise, recorded = _condition(name, text, excuses, checker)
    history += recorded
    departures, scope = [], _scope(text)
    if restated:
        before = _without(name, original, excuses if scope == _scope(original) else [], checker)
        reason, part, where = restated.value.reason, restated.part, restated.name.where
        departures.append(Departure("restatement", reason, part, where, before, _scope(original)))
    for excuse in excuses:
        without = _without(name, text, [other for other in excuses if other is not excuse], checker)
        departures.append(
            Departure("excuse", excuse.value.reason, excuse.part, excuse.name.where, without, scope)
        )
    for waiver in draft.waivers:
        if waiver.name.text == name:
            departures.append(Departure("waiver", waiver.value, waiver.part, waiver.name.where, holds, scope))
    where = (restated or entry).name.where
    return Invariant(
        name,
        text.says,
        scope,
        holds,
        premise,
        where,
        role,
        tuple(departures),
        _helps(original, draft),
    )


def _scope(text: InvariantText) -> Subject:
    return "position" if text.position else "roll"


def _helps(text: InvariantText, draft: Draft) -> str:
    if not isinstance(text, LemmaText) or text.helps is None:
        return ""
    if text.helps.text not in draft.invariants:
        hint = suggestion(text.helps.text, draft.invariants)
        draft.complain(f"there is no invariant {text.helps.text!r}{hint}", text.helps.where)
    return text.helps.text


def _without(name: str, text: InvariantText, excuses: list[Entry[ExcuseText]], checker: Checker) -> Expr:
    """What must hold without some departure. If that needs a history, none is kept, so it is never shown."""
    holds, _, recorded = _condition(name, text, excuses, checker)
    return FALSE if recorded else holds


def _condition(
    name: str, text: InvariantText, excuses: list[Entry[ExcuseText]], checker: Checker
) -> tuple[Expr, Expr, list[Counter]]:
    """What must hold, the premise under which that says something, and the history that it reads."""
    source = text.position or text.roll
    assert source
    context = words.POSITION if text.position else words.ROLL
    unseen = tuple(excuse.value.step for excuse in excuses if excuse.value.step and text.roll)
    excused = [checker.expression(e.value.when, "truth", NameScope(context)) for e in excuses if e.value.when]
    each_move, several_moves = (
        any(excuse.value.per for excuse in excuses),
        text.roll and checker.dialect.numbers,
    )
    history = _history(name, excused, unseen, checker) if several_moves and not each_move else None
    scope = NameScope(
        words.ROLL_INVARIANT if text.roll else context, unseen=unseen, each_move=each_move, history=history
    )
    body = checker.expression(source, "truth", scope)
    applies = conjunction(
        negation(Fact("lapses")) if several_moves else TRUE,
        checker.expression(text.when, "truth", scope) if text.when else TRUE,
        *map(negation, excused),
    )
    occurs = Fold("any", body.loops, TRUE) if isinstance(body, Fold) and body.operator == "all" else TRUE
    holds = body if applies == TRUE else disjunction(negation(applies), body)
    return holds, conjunction(applies, occurs), history.counters if history else []


def _history(name: str, excused: list[Expr], unseen: tuple[Scalar, ...], checker: Checker) -> History:
    """An excuse that reads the outcome of a move hides nothing from the history."""
    of_step = NameScope(words.ROLL.plus("step"))
    return History(
        name,
        conjunction(*(negation(when) for when in excused if not _reads_outcome(when))),
        tuple(step for step in unseen if not _reads_outcome(checker.expression(step, "truth", of_step))),
    )


def _reads_outcome(expr: Expr) -> bool:
    return any(
        node in _OUTCOME
        or (isinstance(node, Attribute) and node.name in _OUTCOME_OF_PLAYER)
        or (isinstance(node, Apply) and node.operator in ("can", "could"))
        for node in walk(expr)
    )
