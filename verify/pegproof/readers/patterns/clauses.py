"""Splits a sentence of concepts into clauses, and says which of them bear on which."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from pegproof.readers.patterns.patterns import BREAKS, spaced

_CONDITIONS = ("IF", "UNLESS")
_NEW_PART = ("STOP", "BUT")
_ASSERTING = ("STOP", "BUT", "SO", "BECAUSE")
_KEPT = ("UNLESS", "INSTEAD")
_SUBJECTS = frozenset({"YOU", "it", "PEG", "your", "PLAYER", "RIVAL", "MAY", "MUST", "NOT", "TURN_ENDS"})
_REACH = 8  # clauses further back than this do not bear on one, which keeps a run-on sentence cheap


@dataclass(frozen=True)
class Clause:
    words: tuple[str, ...]
    joint: tuple[str, ...]  # what stands between it and the clause before
    part: int  # a semicolon, a dash or "but" begins a new part
    condition: bool
    span: range = range(0)  # where it stands among the words of its sentence
    marks: tuple[str, ...] = ()  # whose rule it is: a myth, a house rule, an edition's

    @property
    def text(self) -> str:
        return spaced(self.words)


@lru_cache(maxsize=1024)
def split(words: tuple[str, ...], marks: frozenset[str] = frozenset()) -> tuple[Clause, ...]:
    """The clauses. A word among `marks` is taken out of its clause, and marks all of that part."""
    runs: list[tuple[list[str], list[str]]] = [([], [])]
    for word in words:
        if word in BREAKS and runs[-1][1]:
            runs.append(([], []))
        runs[-1][word not in BREAKS].append(word)
    clauses: list[Clause] = []
    end = 0
    for joint, body in runs:
        end += len(joint) + len(body)
        if body:
            made = _clause(tuple(joint), body, clauses[-1] if clauses else None)
            clauses.append(replace(made, span=range(end - len(body), end)))
    marked: dict[int, tuple[str, ...]] = defaultdict(tuple)
    for clause in clauses:
        marked[clause.part] += tuple(word for word in clause.words if word in marks)
    clauses = [
        replace(clause, words=rest, marks=marked[clause.part][:_REACH])
        for clause in clauses
        if (rest := tuple(word for word in clause.words if word not in marks))
    ]
    stated = {clause.part for clause in clauses if not clause.condition and clause.words[0] != "which"}
    last = {clause.part: index for index, clause in enumerate(clauses) if clause.condition}
    # "If you pop a 6 pop again": with nothing else in its part, a condition holds its own consequence.
    return tuple(
        replace(clause, condition=False)
        if clause.part not in stated and last.get(clause.part) == index
        else clause
        for index, clause in enumerate(clauses)
    )


def _clause(joint: tuple[str, ...], body: list[str], before: Clause | None) -> Clause:
    marks = [word for word in joint if word in _KEPT]
    condition = any(word in _CONDITIONS for word in joint)
    if before is None:
        return Clause((*marks, *body), joint, 0, condition)
    continues = before.condition and joint in (("AND",), ("BUT",))
    negated = "NOT" in before.words and "MAY" in before.words
    if negated and joint[:1] in (("AND",), ("THEN",)) and not continues and body[0] not in _SUBJECTS:
        marks.append("SHADOWED")  # "You cannot enter and move": the denial may cover both verbs
    new_part = not continues and any(word in _NEW_PART for word in joint)
    return Clause((*marks, *body), joint, before.part + new_part, condition or continues)


def assertions(words: Sequence[str]) -> list[tuple[str, ...]]:
    """The stretches that each assert something: those parted by a semicolon, "but", "so" or "because"."""
    found: list[list[str]] = [[]]
    for before, word in zip(("", *words), words, strict=False):
        if word in _ASSERTING or (before, word) == ("COMMA", "AND"):
            if before == "COMMA" and found[-1]:
                found[-1].pop()
            if "IF" in found[-1][:1]:
                return [
                    tuple(earlier) for earlier in found[:-1] if earlier
                ]  # the condition may govern all that follows
            found.append([])
        else:
            found[-1].append(word)
    return [tuple(opening) for opening in found[:_REACH] if opening]


def context(clauses: tuple[Clause, ...], index: int) -> list[int]:
    """The clauses that bear on one, nearest first: itself, the conditions after it, then earlier ones."""
    found = [index]
    for later in range(index + 1, min(len(clauses), index + _REACH)):
        clause = clauses[later]
        # After "and", a condition with a statement to follow belongs to that statement.
        leads = (clause.joint[:1] == ("AND",) and clause.joint[-1] in _CONDITIONS) or clause.joint[:2] == (
            "COMMA",
            "AND",
        )
        leads = leads and any(
            not c.condition and c.part == clause.part for c in clauses[later : later + _REACH]
        )
        if not clause.condition or clause.part != clauses[index].part or leads:
            break
        found.append(later)
    return found + list(range(index - 1, max(-1, index - _REACH), -1))
