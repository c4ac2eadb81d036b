"""A model's reply, which is untrusted: the entries that it holds, and what each may be taken to say."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from pegproof import limits
from pegproof.claims.catalogue import ClaimCatalogue
from pegproof.claims.claim import OWN, Assertion, Claim, WorkedCase
from pegproof.claims.reading import Reading
from pegproof.errors import InputError, Location
from pegproof.language.tree import Scalar

ReplyEntry: TypeAlias = Mapping[str, Any]
_ENTRY_START = re.compile(r'\{\s*"(?:id|claims|rest|rules|cases|write)"\s*:')
# A chat window's Copy button may escape Markdown's signs, and a word processor curls the quotes.
_ESCAPED_SIGN = re.compile(r"(?<!\\)\\([][_*<>{}-])")
_STRAIGHT = str.maketrans("“”„", '"""')
_TWICE = "\0twice"
_KINDS = {str: "text", list: "a list", int: "a whole number", bool: "true or false"}


@dataclass(frozen=True)
class ModelAnswer:
    """What a model said of one sentence: how it reads, or the `words` to put in its place."""

    readings: tuple[Reading, ...] = ()
    rest: str = ""
    words: str = ""

    @property
    def framed(self) -> bool:
        """Whether it is set aside as a mistake, a house rule or another edition's, as a neighbour can do."""
        return any(reading.stance != "stated" or reading.edition for reading in self.readings)


def entries(reply: str, name: str) -> list[ReplyEntry]:
    """Each whole entry, whatever stands round it. So a reply that was cut off keeps those before the cut."""
    if len(reply) > limits.REPLY_BYTES:
        raise InputError(f"the reply is longer than the limit of {limits.REPLY_BYTES:,}", Location(name))
    text = _ESCAPED_SIGN.sub(r"\1", reply).replace("\u00a0", " ")
    text = text if _ENTRY_START.search(text) else text.translate(_STRAIGHT)
    starts = [found.start() for found in _ENTRY_START.finditer(text)]
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=_without_twins)
    found: list[ReplyEntry] = []
    for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
        try:
            entry = decoder.raw_decode(text[start:end])[0]
        except (ValueError, RecursionError):
            continue
        # Whoever copies the whole conversation brings the questions along too.
        asks = "text" in entry and entry.keys().isdisjoint(["claims", "write"])
        if isinstance(entry.get("id"), str) and not asks:
            found.append({**entry, "id": entry["id"].strip().lower()})
    return found


def _without_twins(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    return found if len(found) == len(pairs) else {**found, _TWICE: True}


def reading_answer(entry: ReplyEntry, catalogue: ClaimCatalogue) -> ModelAnswer:
    """Raises InputError if any part of the entry is amiss, since that part may be what makes it wrong."""
    _check({"rules": [], "cases": [], **entry}, id=str, claims=list, rest=str, rules=list, cases=list)
    rules, cases = entry.get("rules", []), entry.get("cases", [])
    if len(entry["claims"]) > limits.CLAIMS_IN_SENTENCE or len(rules) + len(cases) > limits.OWN_CLAIMS:
        raise InputError("it makes too many claims")
    readings = []
    for claim in entry["claims"]:
        if not isinstance(claim, str):
            raise InputError("each of `claims` must be text")
        reading = Reading.from_key(_words(claim), catalogue=catalogue)
        readings += [replace(reading, statement=made) for made in catalogue.with_implied(reading.statement)]
    own = [Reading(Assertion(made), gist=True) for made in (*map(_rule, rules), *map(_case, cases))]
    rest = _words(entry["rest"]) or " ".join(made.statement.text for made in own)
    return ModelAnswer(tuple(dict.fromkeys([*readings, *own])), rest)


def rewording_answer(entry: ReplyEntry, catalogue: ClaimCatalogue) -> ModelAnswer:
    _check(entry, id=str, write=str)
    return ModelAnswer(words=_words(entry["write"]))


def _rule(entry: Any) -> Claim:
    _check(entry, says=str, given=str, force=str, condition=str)
    if entry["force"] not in ("always", "can", "never"):
        raise InputError("a rule's `force` must be always, can or never")
    given, condition = (
        Scalar(_words(entry[name]) or "true", Location(name)) for name in ("given", "condition")
    )
    says = f"{_words(entry['says'])} [given {given.text}; {entry['force']} {condition.text}]"
    return Claim(OWN, says, force=entry["force"], given=given, condition=condition)


def _case(entry: Any) -> Claim:
    _check(entry, position=str, roll=int, result=str, possible=bool)
    case = WorkedCase(_words(entry["position"]), entry["roll"], _words(entry["result"]), entry["possible"])
    verb = "can" if case.possible else "cannot"
    return Claim(OWN, f"From [{case.position}], a {case.roll} {verb} lead to [{case.result}].", case=case)


def _check(entry: Any, **kinds: type) -> None:
    if not isinstance(entry, dict):
        raise InputError(f"expected an object with {', '.join(kinds)}")
    if _TWICE in entry:
        raise InputError("a key is given twice")
    for name in sorted(entry.keys() - kinds.keys()):
        raise InputError(f"it has an unknown key {name[:40]!r}")
    for name, kind in kinds.items():
        if type(entry.get(name)) is not kind:
            raise InputError(f"`{name}` must be {_KINDS[kind]}")


def _words(text: str) -> str:
    """One line of visible text, of a sentence's length at most."""
    if len(text) > limits.SENTENCE_CHARACTERS:
        raise InputError(f"it has text longer than the limit of {limits.SENTENCE_CHARACTERS:,} characters")
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
