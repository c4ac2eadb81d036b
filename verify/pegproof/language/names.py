"""Which names an expression sees. That depends on whose file it stands in.

A user's file sees every declaration, and a word that was added to the language only if none has that name.
A built-in file sees all of the language, and its loops may use any name. So neither can break the other.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from pegproof.language import vocabulary as words
from pegproof.language.compose import Draft, Entry
from pegproof.language.tree import Scalar
from pegproof.language.walker import NameScope
from pegproof.model.board import Board

# By name: the signature and the body.
Shorthands: TypeAlias = Mapping[str, tuple[Scalar, Scalar]]


@dataclass(frozen=True)
class Names:
    """`counters` says what each belongs to. `later` are the added words that keep their meaning here.

    `known` are all of these, and `taken` those that a loop variable may not hide. `removed` has advice
    for each name that a file took out.
    """

    number_sets: Mapping[str, tuple[int, ...]]
    counters: Mapping[str, str]
    shorthands: Shorthands
    later: Collection[str]
    known: Collection[str]
    taken: Collection[str]
    removed: Mapping[str, str]

    def is_declared(self, name: str) -> bool:
        return name in self.shorthands or name in self.counters or name in self.number_sets


class Namespaces:
    """`more` adds to the draft's shorthands, and hides any of the same name."""

    def __init__(self, draft: Draft, board: Board, more: Shorthands) -> None:
        self._users_files = {source.part.file for source in draft.sources if not source.part.built_in}
        self._users_files.add("condition")
        reserved, later = words.reserved(board), words.later_words(board)
        entries: dict[str, Entry[Any]] = {**draft.spaces, **draft.counters, **draft.shorthands}
        users = {name for name, entry in entries.items() if entry.name.where.file in self._users_files}
        removed = {
            name: f"; {by.part} removes {name!r} at {by.name.where}, so remove or replace what uses it too"
            for name, by in draft.removed.items()
        }

        def seeing(hidden: set[str], guarded: bool) -> Names:
            spaces = {n: tuple(sorted(set(e.value.at))) for n, e in draft.spaces.items() if n not in hidden}
            counters = {n: e.value.per for n, e in draft.counters.items() if n not in hidden}
            shorthands = {n: (e.name, e.value) for n, e in draft.shorthands.items() if n not in hidden}
            declared = {*spaces, *counters, *shorthands, *more}
            return Names(
                {**words.number_sets(board), **spaces},
                counters,
                {**shorthands, **more},
                later - declared,
                reserved | later | declared,
                reserved | declared if guarded else reserved,
                removed,
            )

        self.of_users, self._built_in = seeing(set(), True), seeing(users & later, False)

    def of(self, scope: NameScope) -> Names:
        built_in = scope.syntax and scope.syntax.source.where.file not in self._users_files
        return self._built_in if built_in else self.of_users
