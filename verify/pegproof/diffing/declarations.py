"""A rule's declaration as its file has it: its parts, the names that it uses, and all of it as text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from typing import TypeAlias

from pegproof.language.compose import Draft
from pegproof.language.tree import Scalar

# The field names and list indices that lead from a declaration to something within it.
Keys: TypeAlias = tuple[str | int, ...]
_WORDS = (("says",), ("cite",))


def parts(declared: object, keys: Keys = ()) -> Iterator[tuple[Keys, object]]:
    """A declaration, and everything within it."""
    yield keys, declared
    if isinstance(declared, tuple):
        for index, item in enumerate(declared):
            yield from parts(item, (*keys, index))
    elif is_dataclass(declared) and not isinstance(declared, Scalar):
        for field in fields(declared):
            if field.name != "where":
                yield from parts(getattr(declared, field.name), (*keys, field.name))


def names_used(draft: Draft, declarations: Iterable[object]) -> set[str]:
    """The words in these declarations, and in every shorthand and counter that they lead to."""
    found: set[str] = set()
    waiting = list(declarations)
    while waiting:
        texts = (part.text for _, part in parts(waiting.pop()) if isinstance(part, Scalar))
        new = {word for text in texts for word in re.findall(r"\w+", text)} - found
        found |= new
        waiting += [
            table[word].value for table in (draft.shorthands, draft.counters) for word in new & table.keys()
        ]
    return found


def spelt_out(draft: Draft, rule: str) -> str:
    """On one line, all that a rule's meaning depends on."""

    def told(declared: object) -> str:
        said = [
            f"{str(keys[-1]).rstrip('_') if keys else ''} {part.text if isinstance(part, Scalar) else part}"
            for keys, part in parts(declared)
            if isinstance(part, Scalar | str | int) and part is not False and keys[-1:] not in _WORDS
        ]
        return ", ".join(phrase.strip() for phrase in said)

    text = draft.rules[rule].value
    used = sorted(names_used(draft, [text]))
    meanings = [
        f"{name}: {told(t[name].value)}"
        for t in (draft.shorthands, draft.counters)
        for name in used
        if name in t and t[name].part
    ]
    spaces = [f"{name}: {sorted(draft.spaces[name].value.at)}" for name in used if name in draft.spaces]
    return "; ".join([told(text), *meanings, *spaces])
