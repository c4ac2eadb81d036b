"""Which files make up a rule set, in layers: an edition, its variants, an edition that extends those."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path

from pegproof.errors import InputError, Location, Problem, suggestion
from pegproof.language.library import Library, Source, built_in_paths
from pegproof.language.tree import Scalar, report


@dataclass(frozen=True)
class Drop:
    """A variant that another file takes out, by this `word` of its `remove`."""

    variant: Source
    by: Source
    word: Scalar


@dataclass
class Stack:
    """The layers from the bottom up, without the variants that were dropped."""

    layers: list[list[Source]] = field(default_factory=list)
    drops: list[Drop] = field(default_factory=list)

    @property
    def sources(self) -> list[Source]:
        return [source for layer in self.layers for source in layer]

    def lay(self, files: list[Source]) -> None:
        included = {source.part.key for source in self.sources}
        new = {source.part.key: source for source in files if source.part.key not in included}
        layer = sorted(new.values(), key=lambda source: (source.part.id, source.part.key))
        known = [*self.sources, *layer, *(drop.variant for drop in self.drops)]
        # A rule may share its id with its variant, and then it is the rule that is meant.
        statements = {word for source in known for word in statement_ids(source)}
        variants = {
            word: source
            for source in known
            for word in (source.part.id, f"+{source.part.id}")
            if source.part.kind != "edition" and word not in statements
        }
        dropped = set()
        for index, source in enumerate(layer):
            words = [word for word in source.text.remove if variants.get(word.text, source) is not source]
            self.drops += [Drop(variants[word.text], source, word) for word in words]
            dropped |= {variants[word.text].part.key for word in words}
            rest = tuple(word for word in source.text.remove if word not in words)
            layer[index] = replace(source, text=replace(source.text, remove=rest))
        self.layers = [[s for s in kept if s.part.key not in dropped] for kept in (*self.layers, layer)]


def statement_ids(source: Source) -> set[str]:
    """The ids of a file's own rules, notes, questions and lemmas, on whatever edition."""
    file = source.text
    tables = (file.add, file.notes, file.questions, file.lemmas, *(entry.add for entry in file.adapt))
    return {name.text for table in tables for name, _ in table}


def stack_of(
    name: str,
    library: Library,
    folder: Path | None,
    where: Location | None,
    problems: list[Problem],
    open_editions: tuple[Source, ...] = (),
) -> Stack:
    edition, *variants = _find_all(library, name, folder, where)
    if edition.part.kind != "edition":
        message = f"{edition.part.id!r} is a variant; name an edition first, as in EDITION+{name}"
        raise InputError(message, where)
    if any(edition is opened for opened in open_editions):
        circle = " extends ".join(source.part.id for source in (*open_editions, edition))
        raise InputError(f"these editions extend each other in a circle: {circle}", where)
    stack = Stack()
    if base := edition.text.extends:
        stack = stack_of(base.text, library, edition.folder, base.where, problems, (*open_editions, edition))
    stack.lay([edition])
    for variant in variants:
        if variant.part.kind == "edition":
            message = f"{variant.part.id!r} is an edition; a rule set has one, and it comes first"
            raise InputError(message, where)
        if variant.text.extends:
            report(problems, Problem("only an edition can extend a rule set", variant.text.extends.where))
    for word in edition.text.include[:1]:
        report(problems, Problem("an edition includes variants through `extends`: classic+warp", word.where))
    _lay_variants(stack, variants, library)
    return stack


def _lay_variants(stack: Stack, variants: list[Source], library: Library) -> None:
    """One that includes others lies over them and over the rest, so it can give their spaces anew."""
    including = [variant for variant in variants if variant.text.include]
    if not including:
        stack.lay(variants)
        return
    beneath = [variant for variant in variants if not variant.text.include]
    for word in (word for variant in including for word in variant.text.include):
        found = library.find(word.text, None, word.where) if word.text in built_in_paths() else None
        if found is None or found.part.kind == "edition":
            hint = "" if found else suggestion(word.text, built_in_paths(), "`pegproof list` shows them")
            raise InputError(f"{word.text!r} is not a built-in variant{hint}", word.where)
        beneath.append(found)
    _lay_variants(stack, beneath, library)
    stack.lay(including)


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
