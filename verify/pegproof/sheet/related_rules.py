"""The rules on a sentence's subject, for an editor who must check it by eye.

This is plain text retrieval: TF-IDF vectors and cosine similarity, summed over three views of a text. They
are its topics, its concepts (one name for all synonyms) and its character n-grams. It gives no verdict.
"""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial

from pegproof.documents import Sentence
from pegproof.model.rules import RuleSet, Statement
from pegproof.readers.assistant.rule_list import statements
from pegproof.readers.built_in import PatternReader
from pegproof.sheet.results import CheckedSentence

SHOWN = 3
_CONTEXT = 0.2  # what the heading and the sentence before count for, beside the sentence itself
_GRAM = 4
_MATCHED = 0.7
_RULE, _NOTE, _SETUP = 1.2, 1.0, 0.8  # a sentence more often breaks a general rule than a note on one case


def with_related(sentences: Sequence[CheckedSentence], rules: RuleSet) -> tuple[CheckedSentence, ...]:
    """Each likely rule that pegproof has not decided gets its `related` rules, those in question first."""
    found, index_of_rules = list(sentences), cache(partial(rule_index, rules))
    for index, checked in enumerate(sentences):
        if checked.like_a_rule and checked.verdict in ("not-checked", "doubted", "vouched", "rejected"):
            before = sentences[index - 1].sentence if index else None
            ranked = index_of_rules().search(checked.sentence.text, _context(checked.sentence, before))
            related = tuple(dict.fromkeys([*checked.rules_in_question[: SHOWN - 1], *ranked]))
            found[index] = replace(checked, related=related[:SHOWN])
    return tuple(found)


def _context(sentence: Sentence, before: Sentence | None) -> str:
    leads = before and (before.block == sentence.block or before.text.endswith("?"))
    earlier = [before.text] if before and leads else []
    return " ".join([*sentence.headings[-1:], sentence.lead_in, *sentence.row[:1], *earlier]).strip()


class RuleIndex:
    """The rules, notes and set-up facts of one rule set."""

    def __init__(self, rules: RuleSet) -> None:
        self._reader = PatternReader()
        facts = [fact for name, fact in statements(rules).items() if name.startswith("board.")]
        kinds = (rules.rules, _RULE), (rules.notes, _NOTE), (facts, _SETUP)
        self.statements: list[Statement] = [statement for kind, _ in kinds for statement in kind]
        self._priors = [prior for kind, prior in kinds for _ in kind]
        self._habits = self._reader.habits_of(statement.says for statement in self.statements)
        views = [self._views(statement.says, statement.id) for statement in self.statements]
        spread = Counter(feature for text in views for view in text for feature in view)
        self._weights = {feature: math.log(1 + len(views) / count) for feature, count in spread.items()}
        self._vectors = [self._vector(text) for text in views]

    def search(self, text: str, context: str = "") -> list[Statement]:
        """The likeliest few. What one has matched counts for less with the next, so each subject gets one."""
        query = self._vector(self._views(text))
        for name, weight in self._vector(self._views(context)).items():
            query[name] = query.get(name, 0) + _CONTEXT * weight

        shared = [vector.keys() & query.keys() for vector in self._vectors]

        def score(at: int) -> float:
            vector = self._vectors[at]
            return self._priors[at] * math.fsum([query[name] * vector[name] for name in shared[at]])

        left, found = [at for at in range(len(self.statements)) if score(at)], list[Statement]()
        while left and len(found) < SHOWN:
            best = max(left, key=score)
            left.remove(best)
            found.append(self.statements[best])
            for name in shared[best]:
                query[name] *= _MATCHED
        return found

    def _views(self, text: str, name: str = "") -> tuple[set[str], ...]:
        words = self._reader.normalised(f"{text} {name}").split()
        plain = f" {' '.join(word for word in words if not word.isupper())} "
        concepts = self._reader.concepts(text, self._habits)
        return (
            {f"topic:{topic}" for topic in self._reader.topics(text, concepts)},
            # The reader cannot always tell a number on the die, such as D6, from any other.
            {f"word:{re.sub('^D(?=[0-9])', '', word)}" for word in concepts},
            {plain[start : start + _GRAM] for start in range(len(plain) - _GRAM + 1)},
        )

    def _vector(self, views: Iterable[set[str]]) -> dict[str, float]:
        """Each view has length 1, so that the many n-grams do not drown the few topics."""
        vector: dict[str, float] = {}
        for view in views:
            known = {name: self._weights[name] for name in sorted(view) if name in self._weights}
            length = math.hypot(*known.values())
            vector |= {name: weight / length for name, weight in known.items()}
        return vector


rule_index = lru_cache(maxsize=8)(RuleIndex)
