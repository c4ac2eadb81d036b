"""Puts the built-in sentences of a rule set into its box's words, and checks the order of its sheet."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import fields, replace
from typing import TypeVar

from pegproof.errors import Location, suggestion
from pegproof.language.compose import Draft
from pegproof.model.rules import Invariant, Question, RuleSet, Statement
from pegproof.model.words import TROUBLES_WORDS, Words

_Said = TypeVar("_Said", bound=Statement)


def words_of(draft: Draft) -> Words:
    """A later file's word takes the place of an earlier one's."""
    given = {
        word.name: value
        for source in draft.sources
        if source.text.words
        for word in fields(source.text.words)
        if (value := getattr(source.text.words, word.name))
    }
    return Words(**given)


def check_order(draft: Draft) -> None:
    """A file may order any rule or note that some file declares, even one that another removes."""
    known = {
        name.text
        for source in draft.sources
        for text in (source.text.publish,)
        for name, _ in (*source.text.add, *source.text.notes, *(text.notes if text else ()))
    }.union(draft.rules)
    for source in draft.sources:
        for _, names in source.text.publish.order if source.text.publish else ():
            for name in (name for name in names if name.text not in known and not source.part.built_in):
                hint = suggestion(name.text, known)
                draft.complain(f"there is no rule or note {name.text!r}{hint}", name.where)


def _turned(rule: _Said, rules: RuleSet, own_files: Collection[str]) -> _Said:
    """No expression depends on the board's direction, so a file can turn it and keep the built-in rules."""
    says = re.sub(r"\b(?:counter)?clockwise\b", rules.board.direction, rule.says)
    unchanged = says == rule.says or rule.where.file in own_files
    return rule if unchanged else replace(rule, says=says, original=rule.says)


def in_box_words(rules: RuleSet, draft: Draft) -> RuleSet:
    """What users wrote stays as it is."""
    words = words_of(draft)
    own_files = {part.file for part in rules.parts if not part.built_in}
    rules = replace(rules, rules=tuple(_turned(rule, rules, own_files) for rule in rules.rules))
    if words == TROUBLES_WORDS:
        return rules

    def say(text: str, where: Location) -> str:
        return text if where.file in own_files else words.say(text)

    def statement(old: _Said) -> _Said:
        return replace(old, says=say(old.says, old.where), original=old.original or old.says)

    def question(old: Question) -> Question:
        where = draft.questions[old.id].name.where
        return replace(
            old, asks=say(old.asks, where), default=say(old.default, where), other=say(old.other, where)
        )

    def invariant(old: Invariant) -> Invariant:
        restated = draft.restatements.get(old.id)
        return replace(
            old,
            says=say(old.says, restated.name.where if restated else old.where),
            departures=tuple(replace(made, reason=say(made.reason, made.where)) for made in old.departures),
        )

    return replace(
        rules,
        words=words,
        rules=tuple(map(statement, rules.rules)),
        notes=tuple(map(statement, rules.notes)),
        questions=tuple(map(question, rules.questions)),
        conditions=tuple(invariant(old) if old.role == "invariant" else old for old in rules.conditions),
    )
