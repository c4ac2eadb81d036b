"""The editions and variants that the page offers, and which of them go together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

from pegproof.diffing.declarations import names_used
from pegproof.diffing.which_edition import which_edition
from pegproof.engine.game import load
from pegproof.errors import InputError, Problem
from pegproof.language.library import Library, Source, built_in_parts
from pegproof.language.loader import load_rules
from pegproof.model.board import Board
from pegproof.model.rules import Part, RuleSet
from pegproof.report.listing import standing
from pegproof.report.style import listed
from pegproof.web.jobs import Result
from pegproof.web.messages import Asked, render


def choices(asked: Asked) -> Result:
    """Every edition and variant to choose from, and the user's files that each `needs`.

    The files named in `new` must load, and so must those that are based on them; or they are refused.
    """
    texts, problems = asked.files, list[Problem]()
    own = {name: _source(name, texts) for name in texts}
    parts = _built_in() | {name: file.part for name, file in own.items()}
    editions = [name for name, part in parts.items() if part.kind == "edition"]
    needs = {name: _needs(name, own) for name in own}
    for name in (name for name in own if {name, *needs[name]} & {*asked.words("new")}):
        bases = dict.fromkeys(name for name in (asked.get("edition", ""), *editions) if name in editions)
        trials = [name] if name in editions else [f"{base}+{name}" for base in bases]
        problems += _problems(trials, texts)
    if problems:
        raise InputError(problems)
    return {
        "parts": [
            {
                "name": name,
                "kind": part.kind,
                "title": part.title,
                "about": part.about,
                "standing": standing(part),
                "markings": part.markings,
                "own": name in own,
                "unconfirmed": name in own and bool(own[name].text.unconfirmed),
                "needs": needs.get(name, []),
            }
            for name, part in parts.items()
        ]
    }


def fitting(asked: Asked) -> Result:
    """The variants that change `edition` and load with it; and of `variants`, the first that go together."""
    edition, texts = asked.get("edition", ""), asked.files
    try:
        rules = asked.load(edition).rules
    except InputError as error:
        return {"offered": [], "kept": [], "dropped": [], "caveats": [], "error": str(error)}
    included = {part.key.removeprefix("text:") for part in rules.parts}
    offered = [name for name in _variants_on(edition, texts) if name not in included]
    kept, dropped = list[str](), list[str]()
    for name in (name for name in dict.fromkeys(asked.words("variants")) if name not in included):
        if name not in offered:
            dropped.append(f"{name} does not fit {rules.edition.title}, so it is not in use.")
            continue
        try:
            rules = asked.load("+".join([edition, *kept, name])).rules
            kept.append(name)
        except InputError:
            dropped.append(f"{name} cannot be combined with {listed(kept)}, so it is not in use.")
    return {
        "offered": offered,
        "kept": kept,
        "dropped": dropped,
        "caveats": list(rules.source_caveats),
        "error": "",
    }


def identified(asked: Asked) -> Result:
    """The next question about the box, given these `answers`; or the editions that they leave."""
    texts = asked.files
    own = [asked.load(name).rules for name in texts if _source(name, texts).part.kind == "edition"]
    return {"html": render("which.html", found=which_edition(asked.table("answers"), [*_editions(), *own]))}


@cache
def _editions() -> list[RuleSet]:
    return [load_rules(name) for name, part in _built_in().items() if part.kind == "edition"]


@cache
def _built_in() -> dict[str, Part]:
    """The page begins with the first edition, so those that most others are based on come first."""
    sources = {part.id: _source(part.id, {}) for part in built_in_parts()}
    heirs = Counter(
        base for name in sources for base in _needs(name, sources) if sources[base].part.kind == "edition"
    )
    return {name: sources[name].part for name in sorted(sources, key=lambda name: -heirs[name])}


def _source(name: str, texts: Mapping[str, str]) -> Source:
    # Slips in a file that still has a shape are left for `load`, which tells them all together.
    return Library([], texts).find(name, None, None)


def _needs(name: str, own: Mapping[str, Source]) -> list[str]:
    found = [name]
    for edition in found:
        extends = own[edition].text.extends
        bases = map(str.strip, extends.text.split("+")) if extends else ()
        found += [base for base in bases if base in own and base not in found]
    return found[1:]


def _variants_on(edition: str, texts: Mapping[str, str]) -> Iterator[str]:
    own = {name: _source(name, texts) for name in texts}
    base = [edition, *_needs(edition, own)] if edition in own else []
    for name, part in (_built_in() | {name: file.part for name, file in own.items()}).items():
        needed = tuple((piece, texts[piece]) for piece in (*base, name) if piece in texts)
        if part.kind != "edition" and _fits(edition, name, needed):
            yield name


@lru_cache(maxsize=1024)
def _fits(edition: str, variant: str, texts: tuple[tuple[str, str], ...]) -> bool:
    """It loads there; and if it is built in and speaks of the roll, it was written for the same dice."""
    try:
        game = load(f"{edition}+{variant}", texts=dict(texts))
    except InputError:
        return False
    rules = [entry.value for entry in game.draft.rules.values() if entry.part == variant]
    if variant not in _built_in() or "roll" not in names_used(game.draft, rules):
        return True
    boards = game.rules.board, _board(_built_in()[variant].variant_of or next(iter(_built_in())))
    return len({(board.dice, board.deck, board.faces) for board in boards}) == 1


@cache
def _board(edition: str) -> Board:
    return load(edition).rules.board


def _problems(trials: list[str], texts: Mapping[str, str]) -> tuple[Problem, ...]:
    """Nothing if any of these rule sets loads, since a variant need not fit every board; else the first's."""
    errors = []
    for rules in trials:
        try:
            load(rules, texts=texts)
        except InputError as error:
            errors.append(error)
        else:
            return ()
    return errors[0].problems
