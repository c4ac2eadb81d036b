"""The one workflow of checking a sheet, which the command, the page and `check_sheet` share.

1. A reader says what each sentence claims, and the editor's decisions are laid over that.
2. Without chosen rules, the editions are ranked and the best fit is taken.
3. Each claim is judged, and each sentence gets a verdict.
4. Corrections are proposed, and offered only if they read and judge as true.

`fixing` then writes them into the file.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from pegproof.claims.judgement_cache import Memory
from pegproof.claims.reading import Judgement, Reading
from pegproof.documents import Document, read_document
from pegproof.engine.game import Game, load
from pegproof.errors import InputError
from pegproof.model.rules import Part
from pegproof.readers.built_in import PatternReader
from pegproof.readers.protocol import Identity, ReadDocument, Reader, ReadSentence, Reworder
from pegproof.sheet.corrections import corrected, reworded
from pegproof.sheet.edition_ranking import rank
from pegproof.sheet.editor_decisions import Action, Decision, as_decided, assign, with_decision
from pegproof.sheet.omissions import Omissions
from pegproof.sheet.results import SheetReport
from pegproof.sheet.sentence_verdicts import about_other_rules, checked_sentences
from pegproof.workers import Control


@dataclass(frozen=True)
class _Sheet:
    """A document as read, with the editor's decisions laid over it."""

    document: Document
    identity: Identity
    sentences: tuple[ReadSentence, ...]
    remarks: tuple[str, ...]
    decided: tuple[Decision | None, ...]
    stale: tuple[Decision, ...]
    reader: str
    english: bool

    @property
    def readings(self) -> list[Reading]:
        return [reading for read in self.sentences for reading in read.readings]


def check_sheet(
    sheet: Document | str | os.PathLike[str],
    rules: Game | str | None = None,
    *,
    decisions: Sequence[Decision] = (),
    control: Control | None = None,
    seed: int = 0,
    memory: Memory | None = None,
    reader: Reader | None = None,
    strict: bool = True,
) -> SheetReport:
    """Check a document, or the file at a path. Without `rules`, rank the editions and take the best fit.

    `reader` is by default the built-in one. Without `strict`, it can hold with likely rules unchecked.
    """
    document = sheet if isinstance(sheet, Document) else read_document(os.fspath(sheet))
    return check_sheets(
        [(document, decisions)],
        rules,
        control=control,
        seed=seed,
        memory=memory,
        reader=reader,
        strict=strict,
    )[0]


def check_sheets(
    sheets: Sequence[tuple[Document, Sequence[Decision]]],
    rules: Game | str | None = None,
    *,
    control: Control | None = None,
    seed: int = 0,
    memory: Memory | None = None,
    reader: Reader | None = None,
    strict: bool = True,
) -> list[SheetReport]:
    """Check several documents, each with its decisions. A claim that they share is decided once."""
    game, control = None if rules is None else load(rules), control or Control()
    reader = reader or PatternReader()
    judge = partial((memory or Memory()).judge, control=control, seed=seed)
    chosen = game.rules.edition if game else None
    read = [_read_sheet(document, decisions, chosen, reader, control) for document, decisions in sheets]
    readings = [reading for sheet in read for reading in sheet.readings]
    shared = judge([game], readings, explain=True)[0] if game else {}
    omissions = cache(Omissions)

    def reread(draft: Document) -> tuple[ReadSentence, ...]:
        return _read_sheet(draft, (), chosen, PatternReader(), control).sentences

    reports = []
    for sheet in read:
        ranking = [] if game else rank(sheet.sentences, sheet.identity, partial(judge, explain=False))
        best = game or ranking[0][1]
        judged = shared if game else judge([best], sheet.readings, explain=True)[0]
        report = _report(sheet, best, judged, omissions(best.rules))
        if sheet.english:
            report = corrected(report, reread, partial(judge, [best], explain=True))
        if isinstance(reader, Reworder):
            report = reworded(report, reader, control, partial(judge, [best], explain=False))
        reports.append(replace(report, ranking=tuple(fit for fit, _ in ranking), strict=strict))
    return reports


def record_decision(
    decisions: Sequence[Decision],
    document: Document,
    index: int,
    action: Action | None,
    claims: Iterable[str] = (),
    reader: Reader | None = None,
) -> tuple[Decision, ...]:
    """The decisions, with the editor's word on one more sentence. `confirm` takes `reader`'s reading."""
    readings = [Reading.from_key(claim) for claim in claims]
    if action != "confirm":
        return with_decision(decisions, document, index, action, readings)
    read = _read(document, decisions, reader or PatternReader(), Control()).sentences[index]
    return with_decision(decisions, document, index, action, [*readings, *read.readings], read.remainder)


def _read(
    document: Document, decisions: Sequence[Decision], reader: Reader, control: Control
) -> ReadDocument:
    found = reader.read(document, control)
    if [read.sentence for read in found.sentences] != list(document.sentences):
        raise InputError(f"the reader {reader.name!r} must give one entry for each sentence, in order")
    return replace(found, sentences=tuple(map(as_decided, found.sentences, assign(decisions, document))))


def _read_sheet(
    document: Document, decisions: Sequence[Decision], chosen: Part | None, reader: Reader, control: Control
) -> _Sheet:
    found, decided = _read(document, decisions, reader, control), tuple(assign(decisions, document))
    sentences, identity = PatternReader().with_editions(document, found.sentences, chosen)
    applied = set(decided)
    stale = tuple(decision for decision in decisions if decision not in applied)
    return _Sheet(document, identity, sentences, found.remarks, decided, stale, reader.name, found.english)


def _report(
    sheet: _Sheet, game: Game, judged: Mapping[Reading, Judgement], omissions: Omissions
) -> SheetReport:
    sentences = tuple(checked_sentences(sheet.sentences, sheet.decided, judged))
    absent = () if sheet.identity.unknown else omissions.of(sentences, sheet.english)
    if warning := sheet.identity.warning(game.rules):
        left = {reading: about_other_rules(judged[reading], sheet.identity) for reading in sheet.readings}
        sentences = tuple(checked_sentences(sheet.sentences, sheet.decided, left))
    return SheetReport(
        document=sheet.document,
        rules=game.rules,
        sentences=sentences,
        omissions=absent,
        identity=sheet.identity,
        warning=warning,
        remarks=(*sheet.document.remarks, *sheet.remarks),
        stale=sheet.stale,
        reader=sheet.reader,
    )
