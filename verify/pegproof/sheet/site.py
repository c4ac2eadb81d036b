"""Many drafts at once, each against its own edition. One that cannot be read does not stop the rest."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

import yaml

from pegproof.claims.judgement_cache import Memory
from pegproof.documents import Document, read_document
from pegproof.documents.folders import drafts_under
from pegproof.engine.game import Game, load
from pegproof.errors import InputError, Location
from pegproof.language.library import built_in_paths
from pegproof.readers.protocol import Reader
from pegproof.sheet.editor_decisions import Decision, decisions_path, read_decisions, read_stored_rules
from pegproof.sheet.results import SheetReport
from pegproof.sheet.review import check_sheets
from pegproof.status import Status
from pegproof.workers import Control

RulesFrom: TypeAlias = Literal["front-matter", "decisions", "asked", "guess"]
_EDITION_KEYS = [
    re.compile(rf"""^["']?{key}["']?[ \t]*[:=](.*)$""", re.I | re.M) for key in ("edition", "rules")
]


@dataclass(frozen=True)
class SiteDraft:
    """A document that is ready to be checked. With no `game`, the best fit is taken."""

    document: Document
    decisions: tuple[Decision, ...]
    game: Game | None
    rules_from: RulesFrom


@dataclass(frozen=True)
class Article:
    """A draft that has been checked."""

    report: SheetReport
    rules_from: RulesFrom

    @property
    def name(self) -> str:
        return self.report.document.name

    @property
    def guessed(self) -> bool:
        return self.rules_from == "guess"

    @property
    def counts(self) -> tuple[int, int, int]:
        """How many sentences are wrong, by proof or by the editor's word; doubted; and unchecked."""
        wrong = sum(checked.wrong or checked.rejected for checked in self.report.sentences)
        return wrong, len(self.report.doubted), len(self.report.unread)

    @property
    def status(self) -> Status:
        """A guess never holds: the edition was chosen for having few mistakes, so it may excuse some."""
        return "undecided" if self.guessed and self.report.status == "holds" else self.report.status


@dataclass(frozen=True)
class Unreadable:
    name: str
    error: InputError


@dataclass(frozen=True)
class SiteReport:
    """`articles` are in the order given, and `unreadable` are the files that could not be checked."""

    articles: tuple[Article, ...]
    unreadable: tuple[Unreadable, ...] = ()

    @property
    def worst_first(self) -> list[Article]:
        def faults(article: Article) -> tuple[int, ...]:
            return article.status == "finding", *article.counts, article.status != "holds"

        return sorted(self.articles, key=faults, reverse=True)

    @property
    def status(self) -> Status:
        statuses = {article.status for article in self.articles}
        if "finding" in statuses:
            return "finding"
        return "holds" if statuses == {"holds"} and not self.unreadable else "undecided"


class Editions:
    """Finds each draft's own rules, and loads each rule set once. Given `texts`, it opens no file."""

    def __init__(self, default: Game | None = None, texts: Mapping[str, str] | None = None) -> None:
        self._default, self._texts = default, texts
        self._loaded: dict[tuple[str, Path | None], Game] = {}

    def draft(
        self, document: Document, decisions: Sequence[Decision], stored: str, stored_in: Path | None = None
    ) -> SiteDraft:
        """`stored` are the rules that were kept with its decisions, in the file `stored_in`."""
        lines = (key.search(document.front_matter) for key in _EDITION_KEYS)
        if found := next(filter(None, lines), None):
            where = Location(document.name, document.front_matter.count("\n", 0, found.start()) + 1)
            game = self._load(_plain(found[1], where), where, "the front matter")
            return SiteDraft(document, tuple(decisions), game, "front-matter")
        if stored:
            game = self._load(stored, Location(str(stored_in or document.name)), "the file of decisions")
            return SiteDraft(document, tuple(decisions), game, "decisions")
        return SiteDraft(document, tuple(decisions), self._default, "asked" if self._default else "guess")

    def _load(self, rules: str, where: Location, source: str) -> Game:
        built_in = all(part.strip().lower() in built_in_paths() for part in rules.split("+"))
        folder = None if built_in else Path(where.file).parent
        if (rules, folder) not in self._loaded:
            try:
                self._loaded[rules, folder] = load(rules, folder=folder, texts=self._texts)
            except InputError as error:
                cause = error.problems[0].message
                raise InputError(f"{source} names rules that cannot be used: {cause}", where) from None
        return self._loaded[rules, folder]


def _plain(value: str, where: Location) -> str:
    """Only this line is read as YAML, since the others may hold a site builder's own syntax."""
    try:
        found = yaml.load(value, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        found = None
    if not found or not isinstance(found, str):
        raise InputError("give the edition on this line, as in `edition: classic`", where)
    return found


def opened(
    names: Iterable[str], open_draft: Callable[[str], SiteDraft]
) -> tuple[list[SiteDraft], list[Unreadable]]:
    drafts, unreadable = [], []
    for name in names:
        try:
            drafts.append(open_draft(name))
        except InputError as error:
            unreadable.append(Unreadable(name, error))
    return drafts, unreadable


def check_drafts(
    drafts: Sequence[SiteDraft],
    *,
    control: Control | None = None,
    seed: int = 0,
    reader: Reader | None = None,
    strict: bool = True,
) -> tuple[Article, ...]:
    """Those of one edition are checked together, so a claim that they share is decided once."""
    memory, groups = Memory(), defaultdict[Game | None, list[int]](list)
    for index, draft in enumerate(drafts):
        groups[draft.game].append(index)
    reports: dict[int, SheetReport] = {}
    for game, indices in groups.items():
        work = [(drafts[index].document, drafts[index].decisions) for index in indices]
        made = check_sheets(
            work, game, control=control, seed=seed, memory=memory, reader=reader, strict=strict
        )
        reports.update(zip(indices, made, strict=True))
    return tuple(Article(reports[index], draft.rules_from) for index, draft in enumerate(drafts))


def check_folder(
    folder: str | os.PathLike[str],
    rules: Game | str | None = None,
    *,
    control: Control | None = None,
    seed: int = 0,
    reader: Reader | None = None,
    strict: bool = True,
) -> SiteReport:
    """Check every draft under a folder, with the decisions beside it. `rules` serve those that name none."""
    editions = Editions(None if rules is None else load(rules))

    def open_draft(name: str) -> SiteDraft:
        document, path = read_document(name), decisions_path(name)
        decisions = read_decisions(path) if path.exists() else ()
        return editions.draft(document, decisions, read_stored_rules(path), path)

    drafts, unreadable = opened(drafts_under(folder), open_draft)
    articles = check_drafts(drafts, control=control, seed=seed, reader=reader, strict=strict)
    return SiteReport(articles, tuple(unreadable))
