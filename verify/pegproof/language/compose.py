"""Laying an edition's and its variants' files over one another, with one result in any order."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from pegproof import limits
from pegproof.errors import InputError, Location, Problem, suggestion
from pegproof.language import declarations as text
from pegproof.language.layers import Drop, stack_of, statement_ids
from pegproof.language.library import Library, Source, built_in_paths, common_file
from pegproof.language.tree import Scalar, report

_T = TypeVar("_T")
# What stops making sense when a later file changes the board under it.
_FOLLOWS_FROM = {"track": ("last_track",), "colours": ("seats",)}
# A game has dice or cards, so a file that sets the one does away with the other.
_INSTEAD_OF = {
    "deck": ("die", "faces", "dice"),
    "die": ("deck", "faces"),
    "faces": ("deck", "die"),
    "dice": ("deck",),
}


@dataclass(frozen=True)
class Entry(Generic[_T]):
    """A declaration, with the id of the file that made it."""

    name: Scalar
    value: _T
    part: str


@dataclass
class Draft:
    """Every declaration of a rule set, not yet type-checked. `problems` are those found so far.

    `beneath` has, by the key of each file, the ids of the rules, notes, invariants and variants that it was
    laid on. A note does nothing, so it counts there even if it was removed.
    """

    name: str
    problems: list[Problem]
    folder: Path | None = None  # this and `texts` are as `compose` was given them
    texts: Mapping[str, str] | None = None
    sources: list[Source] = field(default_factory=list)
    settings: dict[str, Entry[Any]] = field(default_factory=dict)
    shorthands: dict[str, Entry[Scalar]] = field(default_factory=dict)
    spaces: dict[str, Entry[text.SpacesText]] = field(default_factory=dict)
    counters: dict[str, Entry[text.CounterText]] = field(default_factory=dict)
    rules: dict[str, Entry[text.RuleText]] = field(default_factory=dict)
    notes: dict[str, Entry[text.NoteText]] = field(default_factory=dict)
    questions: dict[str, Entry[text.QuestionText]] = field(default_factory=dict)
    invariants: dict[str, Entry[text.InvariantText]] = field(default_factory=dict)
    lemmas: dict[str, Entry[text.InvariantText]] = field(default_factory=dict)
    safeguards: dict[str, Entry[text.InvariantText]] = field(default_factory=dict)
    restatements: dict[str, Entry[text.RestatementText]] = field(default_factory=dict)
    excuses: list[Entry[text.ExcuseText]] = field(default_factory=list)
    waivers: list[Entry[str]] = field(default_factory=list)
    ranks: dict[str, Entry[text.RankText]] = field(default_factory=dict)
    removed: dict[str, Entry[None]] = field(default_factory=dict)
    replaced: dict[str, Entry[text.RuleText]] = field(default_factory=dict)  # as they were before
    drops: list[Drop] = field(default_factory=list)
    beneath: dict[str, frozenset[str]] = field(default_factory=dict)

    def complain(self, message: str, where: Location | None) -> None:
        report(self.problems, Problem(message, where))


def compose(
    name: str,
    *,
    folder: Path | None = None,
    texts: Mapping[str, str] | None = None,
    unsaved: Mapping[str, str] | None = None,
    where: Location | None = None,
) -> Draft:
    """The draft of the rule set `name`. Paths start from `folder`; see `Library` for the rest."""
    draft = Draft(name, [], folder, texts)
    try:
        _add_common(draft, common_file(), "")
        stack = stack_of(name, Library(draft.problems, texts, unsaved), folder, where, draft.problems)
        draft.drops = stack.drops
        for drop in stack.drops:
            gone = Entry(drop.word, None, drop.by.part.id)
            names = (*drop.variant.text.spaces, *drop.variant.text.counters, *drop.variant.text.define)
            words = (*statement_ids(drop.variant), *(_word(name) for name, _ in names))
            draft.removed |= dict.fromkeys(words, gone)
        for layer in stack.layers:
            _add_layer(draft, layer)
    except InputError as error:
        raise InputError([*draft.problems, *error.problems]) from None
    return draft


def _add_layer(draft: Draft, layer: list[Source]) -> None:
    """Files of one layer are equals: none may overrule another, so their order cannot matter."""
    notes = (name.text for source in draft.sources for name, _ in source.text.notes)
    variants = (
        s.part.id for s in draft.sources if s.part.kind != "edition" and s.part.id not in statement_ids(s)
    )
    ids = frozenset((*draft.rules, *notes, *draft.invariants, *variants))
    beside = {name.text for s in layer for name, _ in (*s.text.add, *s.text.notes, *s.text.invariants)}
    layer = [replace(source, text=_adapted(source.text, ids, ids | beside)) for source in layer]
    for source in layer:
        dropped = {drop.variant.part.id for drop in draft.drops if drop.by.part.key == source.part.key}
        draft.beneath[source.part.key] = ids | dropped
    _make_way(draft, layer)
    draft.sources += layer
    settings: dict[str, Entry[Any]] = {}
    for source in layer:
        file, part = source.text, source.part.id
        _add_common(draft, file, part)
        _declare(draft, draft.spaces, file.spaces, part, "the spaces")
        _declare(draft, draft.counters, file.counters, part, "the counter")
        _declare(draft, draft.rules, file.add, part, "the rule", "; to change it, use `replace`")
        _declare(draft, draft.notes, file.notes, part, "the note")
        _declare(draft, draft.questions, file.questions, part, "the question")
        _declare(draft, draft.ranks, file.ranks, part, "the rank")
        draft.excuses += [Entry(name, excuse, part) for name, excuses in file.excuse for excuse in excuses]
        draft.waivers += [Entry(name, reason, part) for name, reason in file.waive]
        for entry in _settings(file):
            first = settings.setdefault(entry.name.text, entry)
            if first.value != entry.value:
                _clash(draft, first, entry, "set")
    _apply_settings(draft, settings)
    replaced: dict[str, Entry[text.RuleText]] = {}
    restated: dict[str, Entry[text.RestatementText]] = {}
    for source in layer:
        _claim(draft, replaced, source.text.replace, source.part.id, "replace")
        _claim(draft, restated, source.text.restate, source.part.id, "restate")
    draft.restatements |= restated
    for source in layer:
        for name in source.text.remove:
            _remove(draft, Entry(name, None, source.part.id))
    for entry in replaced.values():
        _replace(draft, entry)


def _make_way(draft: Draft, layer: list[Source]) -> None:
    """Take out the spaces, shorthands and counters that the layer gives anew, and the excuses it drops.

    Not the common shorthands, on which the invariants rest. Nor does a built-in file take the place of
    a user's name, which it can share only by chance.
    """
    users = {source.part.file for source in draft.sources if not source.part.built_in}
    for source in layer:
        file = source.text
        restated = {name.text for name, restatement in file.restate if restatement.drops_excuses}
        draft.excuses = [excuse for excuse in draft.excuses if excuse.name.text not in restated]
        tables: list[dict[str, Entry[Any]]] = [draft.spaces, draft.shorthands, draft.counters]
        for table, named in zip(tables, (file.spaces, file.define, file.counters), strict=True):
            for word in (_word(name) for name, _ in named):
                old = table.get(word)
                if old and old.part and not (source.part.built_in and old.name.where.file in users):
                    del table[word]


def _adapted(file: text.RuleFile, beneath: frozenset[str], with_layer: frozenset[str]) -> text.RuleFile:
    for adaptation in file.adapt:
        if adaptation.fits(with_layer if adaptation.or_variants else beneath):
            file = replace(
                file,
                define=_overlaid(file.define, adaptation.define),
                add=_overlaid(file.add, adaptation.add),
                replace=_overlaid(file.replace, adaptation.replace),
                excuse=_overlaid(file.excuse, adaptation.excuse),
                restate=_overlaid(file.restate, adaptation.restate),
            )
    return file


def _overlaid(own: text.Named[_T], instead: text.Named[_T]) -> text.Named[_T]:
    words = {_word(name) for name, _ in instead}
    return (*((name, value) for name, value in own if _word(name) not in words), *instead)


def _word(name: Scalar) -> str:
    """A name, without the parameters that a shorthand may have."""
    return name.text.partition("(")[0]


def _add_common(draft: Draft, file: text.CommonFile, part: str) -> None:
    _declare(draft, draft.shorthands, file.define, part, "the shorthand")
    _declare(draft, draft.invariants, file.invariants, part, "the invariant", "; to change it, use `restate`")
    _declare(draft, draft.lemmas, file.lemmas, part, "the lemma")
    _declare(draft, draft.safeguards, file.safeguards, part, "the safeguard")


def _declare(
    draft: Draft,
    table: dict[str, Entry[_T]],
    named: Iterable[tuple[Scalar, _T]],
    part: str,
    what: str,
    hint: str = "",
) -> None:
    for name, value in named:
        word = _word(name)
        if word in table:
            draft.complain(
                f"{what} {word!r} is already declared at {table[word].name.where}{hint}", name.where
            )
        elif len(table) == limits.RULES:
            raise InputError(f"{what} {word!r} is past the limit of {limits.RULES} of its kind", name.where)
        else:
            table[word] = Entry(name, value, part)


def _claim(
    draft: Draft, table: dict[str, Entry[_T]], named: Iterable[tuple[Scalar, _T]], part: str, verb: str
) -> None:
    for name, value in named:
        entry = Entry(name, value, part)
        if (first := table.setdefault(name.text, entry)) is not entry:
            _clash(draft, first, entry, verb)


def _clash(draft: Draft, first: Entry[Any], second: Entry[Any], verb: str) -> None:
    message = f"{first.part} and {second.part} both {verb} {second.name.text!r}, so they cannot be combined"
    draft.complain(f"{message}; the other is at {first.name.where}", second.name.where)


def _settings(file: text.RuleFile) -> list[Entry[Any]]:
    return [
        Entry(Scalar(setting.name, record.where), value, file.id)
        for record in (file.board, file.setup)
        if record is not None
        for setting in fields(record)
        if "shape" in setting.metadata and (value := getattr(record, setting.name)) is not None
    ]


def _apply_settings(draft: Draft, settings: dict[str, Entry[Any]]) -> None:
    for name, entry in settings.items():
        old = draft.settings.get(name)
        if old is not None and old.value != entry.value:
            resized = name == "colours" and len(old.value) != len(entry.value)
            for stale in _FOLLOWS_FROM.get(name, ()) + (("players",) if resized else ()):
                draft.settings.pop(stale, None)
        for other in _INSTEAD_OF.get(name, ()):
            draft.settings.pop(other, None)
        # Taken out and put back, so that the settings stand in the order in which they were last made.
        draft.settings.pop(name, None)
    draft.settings |= settings


def _remove(draft: Draft, entry: Entry[None]) -> None:
    word = entry.name.text
    tables: list[dict[str, Any]] = [draft.rules, draft.notes, draft.questions]
    taken = [table.pop(word) for table in tables if word in table]
    # A lemma may share its id with a rule, and then it is the rule that is meant.
    if not taken and word not in draft.removed and word in draft.lemmas:
        taken = [draft.lemmas.pop(word)]
    names: list[dict[str, Any]] = [draft.spaces, draft.shorthands, draft.counters]
    # So may a set of spaces, and then it stays however many files remove the rule.
    if not taken and not any(word in statement_ids(source) for source in draft.sources):
        if any(word in table and table[word].name.where.file == entry.name.where.file for table in names):
            return  # The file gives it anew.
        taken = [table.pop(word) for table in names if word in table and table[word].part]
    if taken or word in draft.removed:
        draft.removed.setdefault(word, entry)
    elif word in draft.safeguards:
        draft.complain(f"{word!r} is a safeguard, which cannot be removed", entry.name.where)
    elif word in draft.shorthands:
        draft.complain(f"the invariants rest on {word!r}, so it cannot be removed", entry.name.where)
    elif word.lstrip("+") in built_in_paths() and word not in draft.invariants:
        message = f"there is no {word!r} to remove: these rules include no variant of that name"
        draft.complain(message, entry.name.where)
    else:
        known = [name for table in (*tables, draft.lemmas, *names) for name in table]
        known += [source.part.id for source in draft.sources if source.part.kind != "edition"]
        hint = (
            "; to give up an invariant, use `waive`" if word in draft.invariants else suggestion(word, known)
        )
        draft.complain(f"there is no rule {word!r} to remove{hint}", entry.name.where)


def _replace(draft: Draft, entry: Entry[text.RuleText]) -> None:
    word = entry.name.text
    if word in draft.rules:
        draft.replaced[word], draft.rules[word] = draft.rules[word], entry
    elif word in draft.removed:
        other = draft.removed[word]
        message = f"{entry.part} replaces {word!r}, which {other.part} removes at {other.name.where}"
        draft.complain(message, entry.name.where)
    else:
        hint = suggestion(word, draft.rules, "a new rule goes under `add`")
        draft.complain(f"there is no rule {word!r} to replace{hint}", entry.name.where)
