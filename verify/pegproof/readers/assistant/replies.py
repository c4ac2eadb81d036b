"""A model's reply, which is untrusted: the entries that it holds, and what each may be taken to say."""

from __future__ import annotations

import contextlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from pegproof import limits
from pegproof.claims.catalogue import ClaimCatalogue
from pegproof.claims.reading import Reading
from pegproof.errors import InputError, Location

ReplyEntry: TypeAlias = Mapping[str, Any]
_KEYS = {"id": str, "claims": list, "also": str, "rest": str}
_KEYS |= {"against": str, "why": str, "was": str, "write": str, "then": list}
_ENTRY_START = re.compile(rf'\{{\s*"(?:{"|".join(_KEYS)})"\s*:')
# A chat window's Copy button may escape Markdown's signs, and a word processor curls the quotes.
_ESCAPED_SIGN = re.compile(r"(?<!\\)\\([][_*<>{}-])")
_STRAIGHT = str.maketrans("“”„‘’", '"""\'\'')
_TWICE = "\0twice"
_KINDS = {str: "text", list: "a list"}


@dataclass(frozen=True)
class ModelAnswer:
    """What a model said of one sentence. The fields are those of the request, but for three.

    `failure` says why there is no reading. It is `compared` if the model was shown the rules in use, and only
    then has it a doubt or a correction. `then` is empty unless the correction can be used.
    """

    readings: tuple[Reading, ...] = ()
    also: str = ""
    rest: str = ""
    failure: str = ""
    compared: bool = False
    against: str = ""
    why: str = ""
    write: str = ""
    then: tuple[Reading, ...] = ()

    @property
    def doubts(self) -> bool:
        return bool(self.against or self.why or self.write)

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
        asks = "text" in entry and entry.keys().isdisjoint(_KEYS.keys() - {"id"})
        if isinstance(entry.get("id"), str) and not asks:
            found.append({**entry, "id": entry["id"].strip().lower()})
    return found


def _without_twins(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    return found if len(found) == len(pairs) else {**found, _TWICE: True}


def parse_answer(entry: ReplyEntry, catalogue: ClaimCatalogue, *, compared: bool) -> ModelAnswer:
    """If any part of the reading is amiss there is none, since that part may be what makes it wrong."""
    given = {name: value for name, value in entry.items() if value not in (None, "", [])}
    answer = ModelAnswer()
    try:
        _check(given)
        said = {name: _words(value) for name, value in given.items() if _KEYS.get(name) is str}
        if compared:
            against, why, write = (said.get(name, "") for name in ("against", "why", "write"))
            answer = ModelAnswer(compared=True, against=against, why=why, write=write)
        readings = _readings(given.get("claims", []), catalogue)
    except InputError as error:
        return replace(answer, failure=f"the reply cannot be used: {error.problems[0].message}")
    answer = replace(answer, readings=readings, also=said.get("also", ""), rest=said.get("rest", ""))
    # What stands under a key that was not asked for may be what the claims leave out.
    if (unknown := sorted(given.keys() - _KEYS.keys())) and not answer.rest:
        return replace(answer, readings=(), failure=f"the reply has an unknown key {unknown[0][:40]!r}")
    with contextlib.suppress(InputError):  # a faulty correction costs the sentence nothing else
        return replace(answer, then=_readings(given.get("then", []), catalogue) if answer.write else ())
    return answer


def original_of(entry: ReplyEntry) -> dict[str, str]:
    """The sentence that an entry corrects, by the words that it would put there."""
    was, write = entry.get("was"), entry.get("write")
    with contextlib.suppress(InputError):
        if isinstance(was, str) and isinstance(write, str) and was.strip() and write.strip():
            return {_words(write): _words(was)}
    return {}


def _readings(claims: list[Any], catalogue: ClaimCatalogue) -> tuple[Reading, ...]:
    if len(claims) > limits.CLAIMS_IN_SENTENCE:
        raise InputError("it makes too many claims")
    readings = []
    for claim in claims:
        if not isinstance(claim, str):
            raise InputError("each of `claims` must be text")
        reading = Reading.from_key(_words(claim), catalogue=catalogue)
        readings += [replace(reading, statement=made) for made in catalogue.with_implied(reading.statement)]
    return tuple(dict.fromkeys(readings))


def _check(entry: ReplyEntry) -> None:
    if _TWICE in entry:
        raise InputError("a key is given twice")
    for name, kind in _KEYS.items():
        if name in entry and not isinstance(entry[name], kind):
            raise InputError(f"`{name}` must be {_KINDS[kind]}")


def _words(text: str) -> str:
    """One line of visible text, of a sentence's length at most."""
    if len(text) > limits.SENTENCE_CHARACTERS:
        raise InputError(f"it has text longer than the limit of {limits.SENTENCE_CHARACTERS:,} characters")
    text = text.translate(_STRAIGHT)
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
