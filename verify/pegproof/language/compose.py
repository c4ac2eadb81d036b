"""Laying an edition's and its variants' files over one another, with one result in any order."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from pegproof import limits
from pegproof.errors import InputError, Location, Problem, suggestion
from pegproof.language import declarations as text
from pegproof.language.library import Library, Source, common_file
from pegproof.language.tree import Scalar, report

_T = TypeVar("_T")
# What stops making sense when a later file changes the board under it.
_FOLLOWS_FROM = {"track": ("last_track",), "colours": ("seats",)}
# A game has dice or cards, so a file that sets the one does away with the other.
_INSTEAD_OF = {"deck": ("die", "dice"), "die": ("deck",), "dice": ("deck",)}


@dataclass(frozen=True)
class Entry(Generic[_T]):
    """A declaration, with the id of the file that made it."""

    name: Scalar
    value: _T
    part: str


@dataclass
class Draft:
    """Every declaration of a rule set, not yet type-checked. `problems` are those found so far.

    `beneath` has, by the key of each file, the ids of the rules, notes and invariants that it was laid on.
    A note does nothing, so it counts there even if it was removed.
    """

    name: str
    problems: list[Problem]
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
    beneath: dict[str, frozenset[str]] = field(default_factory=dict)

    def complain(self, message: str, where: Location | None) -> None:
        report(self.problems, Problem(message, where))


def compose(
    name: str,
    *,
    folder: Path | None = None,
    texts: Mapping[str, str] | None = None,
    where: Location | None = None,
) -> Draft:
    """The draft of the rule set `name`. Paths start from `folder`; see `Library` for `texts`."""
    draft = Draft(name, [])
    try:
        _add_common(draft, common_file(), "")
        _include(draft, Library(draft.problems, texts), name, folder, where, ())
    except InputError as error:
        raise InputError([*draft.problems, *error.problems]) from None
    return draft


def _include(
    draft: Draft,
    library: Library,
    name: str,
    folder: Path | None,
    where: Location | None,
    open_editions: tuple[Source, ...],
) -> None:
    edition, *variants = _find_all(library, name, folder, where)
    if edition.part.kind != "edition":
        message = f"{edition.part.id!r} is a variant; name an edition first, as in EDITION+{name}"
        raise InputError(message, where)
    if any(edition is opened for opened in open_editions):
        circle = " extends ".join(source.part.id for source in (*open_editions, edition))
        raise InputError(f"these editions extend each other in a circle: {circle}", where)
    if base := edition.text.extends:
        _include(draft, library, base.text, edition.folder, base.where, (*open_editions, edition))
    _add_layer(draft, [edition])
    for variant in variants:
        if variant.part.kind == "edition":
            message = f"{variant.part.id!r} is an edition; a rule set has one, and it comes first"
            raise InputError(message, where)
        if variant.text.extends:
            draft.complain("only an edition can extend a rule set", variant.text.extends.where)
    included = {source.part.key for source in draft.sources}
    new = {variant.part.key: variant for variant in variants if variant.part.key not in included}
    _add_layer(draft, sorted(new.values(), key=lambda source: (source.part.id, source.part.key)))


def _find_all(library: Library, name: str, folder: Path | None, where: Location | None) -> list[Source]:
    found: list[Source] = []
    problems: list[Problem] = []
    for part in library.split(name, folder):
        try:
            found.append(library.find(part, folder, where))
        except InputError as error:
            problems.extend(error.problems)
    if problems:
        raise InputError(problems)
    return found


def _add_layer(draft: Draft, layer: list[Source]) -> None:
    """Files of one layer are equals: none may overrule another, so their order cannot matter."""
    notes = (name.text for source in draft.sources for name, _ in source.text.notes)
    ids = frozenset((*draft.rules, *notes, *draft.invariants))
    layer = [replace(source, text=_adapted(source.text, ids)) for source in layer]
    draft.beneath |= {source.part.key: ids for source in layer}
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


def _adapted(file: text.RuleFile, ids: frozenset[str]) -> text.RuleFile:
    for adaptation in file.adapt:
        if adaptation.fits(ids):
            file = replace(
                file,
                define=_overlaid(file.define, adaptation.define),
                add=_overlaid(file.add, adaptation.add),
                replace=_overlaid(file.replace, adaptation.replace),
                excuse=_overlaid(file.excuse, adaptation.excuse),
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
    if taken or word in draft.removed:
        draft.removed.setdefault(word, entry)
    elif word in draft.safeguards:
        draft.complain(f"{word!r} is a safeguard, which cannot be removed", entry.name.where)
    else:
        known = [name for table in (*tables, draft.lemmas) for name in table]
        hint = (
            "; to give up an invariant, use `waive`" if word in draft.invariants else suggestion(word, known)
        )
        draft.complain(f"there is no rule {word!r} to remove{hint}", entry.name.where)


def _replace(draft: Draft, entry: Entry[text.RuleText]) -> None:
    word = entry.name.text
    if word in draft.rules:
        draft.rules[word] = entry
    elif word in draft.removed:
        other = draft.removed[word]
        message = f"{entry.part} replaces {word!r}, which {other.part} removes at {other.name.where}"
        draft.complain(message, entry.name.where)
    else:
        hint = suggestion(word, draft.rules, "a new rule goes under `add`")
        draft.complain(f"there is no rule {word!r} to replace{hint}", entry.name.where)
