"""The editor's last word on how a sentence is read, kept in a small file beside the sheet.

A decision finds its sentence by the words, not the line, so it survives edits elsewhere in the text.
"""

from __future__ import annotations

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias, get_args

from pegproof import files, limits
from pegproof.claims.reading import Reading
from pegproof.documents import Document
from pegproof.errors import InputError, Location, Problem
from pegproof.language import schema
from pegproof.language.schema import ListOf, Located, OneOf, Record, Text, key
from pegproof.language.tree import Scalar
from pegproof.readers.protocol import ReadSentence

Action: TypeAlias = Literal["confirm", "change", "dismiss", "vouch", "reject"]
_WITH_READINGS = ("confirm", "change")
_OPINIONS = ("vouch", "reject")  # these say whether a sentence is right, and not how it is read
_FEW_WORDS = 6


@dataclass(frozen=True)
class Decision:
    """`after` is the sentence before, kept only where the words alone would not tell which is meant.

    `confirm` and `change` have the `readings` to use. `unread` is what a confirmed reading left out.
    `dismiss` says that the sentence claims nothing. `vouch` and `reject` say that the editor found it right,
    or wrong. They keep the readings of the decision that they replace, so cannot undo what those showed.
    """

    sentence: str
    action: Action
    readings: tuple[Reading, ...] = ()
    after: str = ""
    unread: str = ""

    @property
    def is_house_rule(self) -> bool:
        return bool(self.readings) and all(reading.stance == "house" for reading in self.readings)


@dataclass(frozen=True, kw_only=True)
class _DecisionText:
    where: Location
    sentence: str = key(Text(), "The sentence, as it stands in the sheet.")
    after: str = key(Text(), "The sentence before it, if it occurs more than once.", "")
    decision: Action = key(OneOf(*get_args(Action)), "What the editor decided.")
    claims: tuple[Scalar, ...] = key(ListOf(Located("a claim")), "What the sentence claims.", ())
    unread: str = key(Text(), "The words that the confirmed claims leave out.", "")


@dataclass(frozen=True, kw_only=True)
class _DecisionsFile:
    format: int = schema.format_key()
    rules: str = key(Text(), "The sheet's edition, with any variants. A path starts from this file.", "")
    decisions: tuple[_DecisionText, ...] = key(ListOf(Record(_DecisionText)), "The decisions.", ())


def decisions_path(sheet: str | Path) -> Path:
    return Path(f"{sheet}.pegproof.yaml")


def read_decisions(path: str | Path) -> tuple[Decision, ...]:
    return parse_decisions(files.read_text(path, limits.YAML_BYTES), str(path))


def read_stored_rules(path: Path) -> str:
    """The edition that is kept with a sheet's decisions, if there is such a file and it has one."""
    return parse_stored_rules(files.read_text(path, limits.YAML_BYTES), str(path)) if path.exists() else ""


def parse_stored_rules(text: str, name: str) -> str:
    return schema.read_string(text, name, _DecisionsFile).rules


def parse_decisions(text: str, name: str) -> tuple[Decision, ...]:
    found, problems = [], []
    for entry in schema.read_string(text, name, _DecisionsFile).decisions:
        if entry.decision not in _OPINIONS and bool(entry.claims) != (entry.decision in _WITH_READINGS):
            wanted = "no `claims`" if entry.claims else "the `claims` that the sentence makes"
            problems.append(Problem(f"a decision to {entry.decision} has {wanted}", entry.where))
        try:
            readings = tuple(Reading.from_key(claim.text, claim.where) for claim in entry.claims)
            found.append(Decision(entry.sentence, entry.decision, readings, entry.after, entry.unread))
        except InputError as error:
            problems += error.problems
    schema.raise_any(problems)
    return tuple(found)


def format_decisions(decisions: Iterable[Decision], rules: str = "") -> str:
    lines = []
    for decision in decisions:
        lines.append(f"  - sentence: {_quoted(decision.sentence)}")
        lines += [f"    after: {_quoted(decision.after)}"] if decision.after else []
        lines.append(f"    decision: {decision.action}")
        lines += ["    claims:"] if decision.readings else []
        lines += [f"      - {reading.key}  # {reading.statement.text}" for reading in decision.readings]
        lines += [f"    unread: {_quoted(decision.unread)}"] if decision.unread else []
    head = ["# How `pegproof sheet` is to read these sentences.", f"format: {schema.FORMAT}"]
    head += [f"rules: {_quoted(rules)}"] if rules else []
    return "\n".join([*head, "decisions:" if lines else "decisions: []", *lines, ""])


def with_decision(
    decisions: Sequence[Decision],
    document: Document,
    index: int,
    action: Action | None,
    readings: Iterable[Reading] = (),
    unread: str = "",
) -> tuple[Decision, ...]:
    """The decisions, with a new one about the sentence at `index`. No `action` takes the old one back."""
    old = assign(decisions, document)[index]
    kept = tuple(decision for decision in decisions if decision is not old)
    if action is None:
        return kept
    needs_readings = action in _WITH_READINGS
    firm = tuple(dict.fromkeys(reading.confirmed() for reading in readings)) if needs_readings else ()
    if action in _OPINIONS and old:
        firm, unread = old.readings, old.unread
    sentence = document.sentences[index]
    where = Location(document.name, sentence.line)
    if needs_readings and not firm:
        raise InputError(f"there is no reading to {action}; say which claim the sentence makes", where)
    before = document.sentences[index - 1].text if index else ""
    repeated = Counter(_words(other.text) for other in document.sentences)[_words(sentence.text)] > 1
    answers = before.endswith("?") and len(sentence.text.split()) < _FEW_WORDS
    after = before if repeated or answers or (action in _OPINIONS and sentence.cell) else ""
    return (*kept, Decision(sentence.text, action, firm, after, unread))


def as_decided(read: ReadSentence, decision: Decision | None) -> ReadSentence:
    """A sentence as the editor has it read. To confirm a reading says nothing of the words it left out."""
    if decision is None or (decision.action in _OPINIONS and not decision.readings):
        return read
    # A file of decisions need not say what was unread. The reader can, if it still reads the same claims.
    keys = {reading.key for reading in decision.readings}
    same = bool(keys) and keys == {reading.key for reading in read.readings}
    unread = decision.unread or (read.remainder if decision.action != "change" and same else "")
    doubt = read.doubt if decision.action != "change" and same else None
    return ReadSentence(
        read.sentence, decision.readings, unread, confirmed=True, doubt=doubt, correction=read.correction
    )


def assign(decisions: Sequence[Decision], document: Document) -> list[Decision | None]:
    """The decision about each sentence, if there is one."""
    by_words: dict[str, dict[str, Decision]] = defaultdict(dict)
    for decision in decisions:
        by_words[_words(decision.sentence)][_words(decision.after)] = decision
    words = [_words(sentence.text) for sentence in document.sentences]
    return [
        by_words[own].get(before) or by_words[own].get("")
        for before, own in zip(["", *words], words, strict=False)
    ]


def _words(sentence: str) -> str:
    """What is left of a sentence when case, spacing and punctuation are set aside."""
    return " ".join(re.findall(r"\w+", sentence.casefold())) or sentence.strip()


def _quoted(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    return re.sub(r"[\x7f-\x9f\u2028\u2029\ufffe\uffff]", lambda found: f"\\u{ord(found[0]):04x}", quoted)
