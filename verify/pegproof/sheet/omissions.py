"""The rules that a sheet leaves out."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence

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
        said = {each.id: self._reader.claims_in(each.says) for each in (*rules.rules, *rules.notes)}
        # A sheet need not list what its game does not have.
        self._absences = {
            note.id
            for note in rules.notes
            if said[note.id] and not any(each.affirms for each in said[note.id])
        }
        self._claims = {name: {(each.claim.id, each.values) for each in made} for name, made in said.items()}
        self._importance = load_catalogue().writing.importance
        subjects = {each.id: self._reader.subjects(each.says) for each in (*rules.rules, *rules.notes)}
        spread = Counter(subject for each in subjects.values() for subject in each)
        self._weights = {
            name: {subject: math.log(len(subjects) / spread[subject]) for subject in each}
            for name, each in subjects.items()
        }

    def of(self, sheet: Sequence[CheckedSentence], english: bool) -> tuple[Omission, ...]:
        """The most important first. What an unread sentence is about can be told only in English."""
        english = english and any(each.judgements for each in sheet)
        places = {name: place for place, name in enumerate(self._importance)}
        absent = self._among((*self._rules.rules, *self._rules.notes), sheet)
        unread = {
            index: self._reader.subjects(each.sentence.text) if english else None
            for index, each in enumerate(sheet)
            if each.remainder or any(not judged.applies for judged in each.judgements)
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
            or any(rule.id in each.claim.about for each in checked.nearest[:1])
        ):
            return True
        weights = self._weights[rule.id]
        return sum(weights.get(each, 0) for each in subjects) >= _SHARED * sum(weights.values())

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
        claims = {(each.claim.id, each.values) for each in made}
        stated = {name for each in made for name in each.claim.states}
        text = "".join(self._reader.normalised(each.sentence.text) for each in sheet)
        return tuple(
            each
            for each in statements
            if each.id not in stated
            and each.id not in self._absences
            and claims.isdisjoint(self._claims[each.id])
            and self._reader.normalised(each.says) not in text
        )
