"""The rules that a sheet leaves out."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property

from pegproof.claims.catalogue import load_catalogue
from pegproof.model import rules as model
from pegproof.readers.built_in import PatternReader
from pegproof.sheet.results import CheckedSentence, Omission

_SHARED = 0.3  # how much of what a rule is about a sentence must mention, weighted by rarity


class Omissions:
    """A rule is stated by a sentence that makes a claim which the rule's own words make, or that quotes them.

    A sentence that gets a rule wrong has not left it out, and its replacement puts the rule right.
    Nor has one whose claim could not be decided. An unread sentence on the same subject may state it.
    """

    def __init__(self, rules: model.RuleSet) -> None:
        self._rules, self._reader = rules, PatternReader()
        self._importance = load_catalogue().writing.importance
        self._claims_in = cache(self._reader.claims_in)

    @cached_property
    def _weights(self) -> dict[str, dict[str, float]]:
        """By rule, what each of its subjects counts for."""
        statements = (*self._rules.rules, *self._rules.notes)
        subjects = {rule.id: self._reader.subjects(rule.says) for rule in statements}
        spread = Counter(subject for about in subjects.values() for subject in about)
        return {
            name: {subject: math.log(len(subjects) / spread[subject]) for subject in about}
            for name, about in subjects.items()
        }

    def of(self, sheet: Sequence[CheckedSentence], english: bool) -> tuple[Omission, ...]:
        """The most important first. What an unread sentence is about can be told only in English."""
        english = english and any(checked.judgements for checked in sheet)
        places = {name: place for place, name in enumerate(self._importance)}
        absent = self._among((*self._rules.rules, *self._rules.notes), sheet)
        unread = {
            index: self._reader.subjects(checked.sentence.text) if english else None
            for index, checked in enumerate(sheet)
            if absent and (checked.remainder or any(not judged.applies for judged in checked.judgements))
        }
        return tuple(
            Omission(
                rule, tuple(index for index in unread if self._may_state(sheet[index], unread[index], rule))
            )
            for rule in sorted(absent, key=lambda rule: places.get(rule.id, places.get("other", 0)))
        )

    def _may_state(self, checked: CheckedSentence, subjects: set[str] | None, rule: model.Statement) -> bool:
        if (
            subjects is None
            or checked.failure
            or any(rule.id in near.claim.about for near in checked.nearest[:1])
        ):
            return True
        weights = self._weights[rule.id]
        return sum(weights.get(subject, 0) for subject in subjects) >= _SHARED * sum(weights.values())

    def _among(
        self, statements: Sequence[model.Statement], sheet: Sequence[CheckedSentence]
    ) -> tuple[model.Statement, ...]:
        made = [
            judgement.reading.statement
            for sentence in sheet
            for judgement in sentence.judgements
            if (judgement.verdict != "not-checked" or judgement.undecided)
            and judgement.rules == self._rules.name
        ]
        claims = {(assertion.claim.id, assertion.values) for assertion in made}
        stated = {name for assertion in made for name in assertion.claim.states}
        text = "".join(self._reader.normalised(checked.sentence.text) for checked in sheet)

        def is_left_out(rule: model.Statement) -> bool:
            if rule.id in stated or self._reader.normalised(rule.says) in text:
                return False
            said = self._claims_in(rule.as_written)
            # A sheet need not list what its game does not have.
            if said and rule in self._rules.notes and not any(assertion.affirms for assertion in said):
                return False
            return claims.isdisjoint((assertion.claim.id, assertion.values) for assertion in said)

        return tuple(filter(is_left_out, statements))
