"""Vacuity detection: proofs that a rule never does anything.

A rule and an induction go in, and an attempt at a proof comes out. A rule that bumps on a space where no peg
can land never applies. An `again` that a `stop` always cancels applies, but never decides. These functions
serve every rule that reads more than the board.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pegproof.model.position import EARNED, Position
from pegproof.model.rules import Condition, Effect, Gift, Move, Rule
from pegproof.solver.attempts import Attempt
from pegproof.solver.backend import QUICK
from pegproof.solver.induction import Induction
from pegproof.solver.terms import Terms, Value, constant, uses
from pegproof.solver.theory import MoveCase
from pegproof.solver.transition import Way

_T = TypeVar("_T")


def never_decides(induction: Induction, rule: Rule) -> Attempt:
    """That the rule never has the last word: in a legal way, or as the first to strike a candidate out."""
    terms, rules = induction.theory.terms, induction.theory.rules
    if isinstance(rule, Condition) and rule.kind in ("forbid", "must"):
        return induction.every_candidate(lambda way: terms.no(_first_veto(terms, way, rule.id)))

    def decides(case: MoveCase) -> Value:
        scene, holds = case.ending.scene, case.ending.holds
        if isinstance(rule, Move):
            return _takes_part(terms, case.way, rule)
        if isinstance(rule, Effect):
            return terms.any(step.guard for step in scene.steps if step.rule == rule.id)
        if isinstance(rule, Gift):
            return holds[rule.id]
        earlier = scene.before.memory.get(EARNED, ())
        wanted = terms.either(*(holds[again.id] for again in rules.of_kind("again")), *earlier)
        return terms.both(holds[rule.id], scene.again if rule.kind == "again" else wanted)

    return induction.every_case(lambda case: terms.no(decides(case)))


def never_undoes(induction: Induction, rule: Rule, *, alone: bool) -> Attempt:
    """That a `forbid` never undoes part of an after-move effect; or never does so `alone`."""
    terms = induction.theory.terms

    def undoes(vetoes: list[tuple[str, Value]]) -> Value:
        others = terms.any(veto for name, veto in vetoes if name != rule.id and alone)
        return terms.both(_veto(terms, vetoes, rule.id), terms.no(others))

    return induction.every_case(lambda case: terms.no(terms.any(map(undoes, case.ending.undoings))))


def never_applies(induction: Induction, rule: Rule) -> Attempt:
    """That the rule's own condition is never met, whatever other rules would then make of it."""
    terms = induction.theory.terms
    if isinstance(rule, Condition) and rule.kind == "forbid":
        attempt = induction.every_candidate(lambda way: terms.no(_veto(terms, way.vetoes, rule.id)))
        return never_undoes(induction, rule, alone=False) if attempt.proved else attempt
    if isinstance(rule, Move) or (isinstance(rule, Effect) and rule.after == "landing"):
        attempt = induction.every_candidate(lambda way: terms.no(_takes_part(terms, way, rule)))
        if isinstance(rule, Move) or not attempt.proved:
            return attempt
    return induction.every_case(lambda case: terms.no(case.ending.holds.get(rule.id, False)))


def meeting(induction: Induction, rule: Rule) -> Position | None:
    """A position in which a candidate meets the rule's own condition. No other rule has a say, so it
    is quick to find, and only the engine can tell whether the rule is then at work.
    """
    theory, terms = induction.theory, induction.theory.terms
    facts = theory.about_one_peg([*induction.known, *theory.in_play])
    for way in () if isinstance(rule, Condition) and rule.kind in ("must", "stop") else theory.ways:
        holds = theory.transition.ending(way).holds.get(rule.id, False)
        meets = terms.either(holds, _applies(terms, way, rule))
        if witness := theory.witness([meets, way.offered, *facts]):
            return witness.position
    return None


def overriding(induction: Induction, rule: Rule) -> list[str]:
    """The rules of which each alone is proved to overrule this one whenever it applies."""
    theory, terms, rules = induction.theory, induction.theory.terms, induction.theory.rules

    def stops(other: Rule, case: MoveCase) -> Value:
        return terms.implies(case.ending.holds[rule.id], case.ending.holds[other.id])

    def vetoes(other: Rule, way: Way) -> Value:
        return terms.implies(_applies(terms, way, rule), _veto(terms, way.vetoes, other.id))

    if isinstance(rule, Condition) and rule.kind == "again":
        examples = [(case, (*case.guards, case.ending.holds[rule.id])) for case in theory.cases]
        others = _at_work_in(induction, examples, rules.of_kind("stop"), stops)
        return [other.id for other in others if induction.every_case(partial(stops, other)).proved]
    after_move = isinstance(rule, Effect) and rule.after == "move"
    if after_move or not never_undoes(induction, rule, alone=False).proved:
        return []
    others = [other for other in (*rules.of_kind("forbid"), *rules.of_kind("must")) if other.id != rule.id]
    applying = [(way, (way.offered, _applies(terms, way, rule))) for way in theory.ways]
    others = _at_work_in(induction, applying, others, vetoes)
    return [other.id for other in others if induction.every_candidate(partial(vetoes, other)).proved]


def _at_work_in(
    induction: Induction,
    examples: Sequence[tuple[_T, Sequence[Value]]],
    rules: Sequence[Rule],
    overrules: Callable[[Rule, _T], Value],
) -> list[Rule]:
    """One model of each example rules out nearly all, and costs less than one failed proof."""
    theory, found = induction.theory, list(rules)
    for subject, formulas in examples:
        reply = theory.backend.solve([*formulas, *induction.known, *theory.in_play], effort=QUICK)
        if reply.status == "sat":
            variables = filter(uses, (*theory.state.values(), *theory.faces))
            values: dict[Value, Value] = {variable: constant(variable, reply.model) for variable in variables}
            found = [rule for rule in found if theory.terms.substitute(overrules(rule, subject), values)]
    return found


def _applies(terms: Terms, way: Way, rule: Rule) -> Value:
    return terms.either(_takes_part(terms, way, rule), _veto(terms, way.vetoes, rule.id))


def _takes_part(terms: Terms, way: Way, rule: Rule) -> Value:
    if isinstance(rule, Move):
        return way.rule is not None and way.rule.id == rule.id
    return terms.any(step.guard for step in way.moved.steps if step.rule == rule.id)


def _veto(terms: Terms, vetoes: list[tuple[str, Value]], rule_id: str) -> Value:
    return terms.any(veto for name, veto in vetoes if name == rule_id)


def _first_veto(terms: Terms, way: Way, rule_id: str) -> Value:
    return terms.any(
        terms.both(veto, *(terms.no(earlier) for _, earlier in way.vetoes[:index]))
        for index, (name, veto) in enumerate(way.vetoes)
        if name == rule_id
    )
