"""The one workflow of checking a sheet, which the command, the page and `check_sheet` share.

1. A reader says what each sentence claims, and the editor's decisions are laid over that. A model that is
   shown the chosen rules adds its doubts and corrections.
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

from pegproof.checking.notes import true_sheet
from pegproof.claims.judgement_cache import Memory
from pegproof.claims.reading import Judgement, Reading
from pegproof.documents import Document, read_document
from pegproof.engine.game import Game, load
from pegproof.errors import InputError
from pegproof.model.rules import RuleSet
from pegproof.model.words import TROUBLES_WORDS
from pegproof.readers.assistant.reader import PastedReader
from pegproof.readers.built_in import PatternReader
from pegproof.readers.protocol import BUILT_IN, ComparingReader, Identity, ReadDocument, Reader, ReadSentence
from pegproof.sheet.box_words import worded
from pegproof.sheet.corrections import corrected, with_readers_corrections
from pegproof.sheet.edition_ranking import rank
from pegproof.sheet.editor_decisions import Action, Decision, as_decided, assign, with_decision
from pegproof.sheet.omissions import Omissions
from pegproof.sheet.quotations import Quotations
from pegproof.sheet.related_rules import rule_index, with_related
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
    reader, memory = reader or PatternReader(), memory or Memory()
    judge = partial(memory.judge, control=control, seed=seed)
    chosen = game.rules if game else None
    read = [_read_sheet(document, decisions, chosen, reader, control) for document, decisions in sheets]
    readings = [reading for sheet in read for reading in sheet.readings]
    omissions = cache(Omissions)
    quotations = cache(partial(Quotations, control=control))
    shared = {}
    if game:
        shared = judge([game], readings, explain=True, meanwhile=partial(rule_index, game.rules))[0]

    def reread(draft: Document, rules: RuleSet) -> tuple[ReadSentence, ...]:
        return _in_box_words(_read_sheet(draft, (), chosen, PatternReader(), control), rules).sentences

    reports = []
    for sheet, (_, decisions) in zip(read, sheets, strict=True):
        ranking = [] if game else rank(sheet.sentences, sheet.identity, partial(judge, explain=False))
        best = game or ranking[0][1]
        if ranking and isinstance(reader, PastedReader):
            # The replies may have been given under these very rules, and then their doubts stand.
            sheet = _read_sheet(sheet.document, decisions, None, reader, control, shown=best.rules)
        sheet, read_again = _in_box_words(sheet, best.rules), partial(reread, rules=best.rules)
        judged = shared if game else judge([best], sheet.readings, explain=True)[0]
        true_rules = _true_rules(best, memory, control)
        report = _report(sheet, best, judged, omissions(true_rules))
        if not report.warning:
            settled = quotations(best).settled(sheet.document, report.sentences, read_again)
            report = replace(report, sentences=settled)
        if not sheet.identity.unknown:
            report = replace(report, sentences=with_related(report.sentences, true_rules))
        if sheet.english:
            # A model has read no words but its own, so other ones would cost a further request.
            doubted = {index for index, found in enumerate(sheet.sentences) if found.doubt}
            as_read = sheet.sentences if type(reader) is PatternReader and not decisions else None
            report = corrected(report, read_again, partial(judge, [best], explain=True), doubted, as_read)
        report = with_readers_corrections(report, sheet.sentences, partial(judge, [best], explain=False))
        reports.append(replace(report, ranking=tuple(fit for fit, _ in ranking), strict=strict))
    return reports


def record_decision(
    decisions: Sequence[Decision],
    document: Document,
    index: int,
    action: Action | None,
    claims: Iterable[str] = (),
    reader: Reader | None = None,
    rules: RuleSet | None = None,
) -> tuple[Decision, ...]:
    """The decisions, with the editor's word on one more sentence. `confirm` takes `reader`'s reading.

    A model reads anew unless it is shown the same `rules` as in the check.
    """
    readings = [Reading.from_key(claim) for claim in claims]
    if action != "confirm":
        return with_decision(decisions, document, index, action, readings)
    read = _read(document, decisions, reader or PatternReader(), Control(), rules).sentences[index]
    return with_decision(decisions, document, index, action, [*readings, *read.readings], read.remainder)


def _read(
    document: Document, decisions: Sequence[Decision], reader: Reader, control: Control, shown: RuleSet | None
) -> ReadDocument:
    if shown and isinstance(reader, ComparingReader):
        found = reader.compare(document, shown, control)
    else:
        found = reader.read(document, control)
    if [read.sentence for read in found.sentences] != list(document.sentences):
        raise InputError(f"the reader {reader.name!r} must give one entry for each sentence, in order")
    return replace(found, sentences=tuple(map(as_decided, found.sentences, assign(decisions, document))))


def _read_sheet(
    document: Document,
    decisions: Sequence[Decision],
    chosen: RuleSet | None,
    reader: Reader,
    control: Control,
    *,
    shown: RuleSet | None = None,
) -> _Sheet:
    found = _read(document, decisions, reader, control, shown or chosen)
    decided = tuple(assign(decisions, document))
    sentences, identity = PatternReader().with_editions(
        document, found.sentences, chosen.edition if chosen else None
    )
    applied = set(decided)
    # A rejected sentence is meant to go.
    stale = tuple(made for made in decisions if made not in applied and made.action != "reject")
    return _Sheet(document, identity, sentences, found.remarks, decided, stale, reader.name, found.english)


def _in_box_words(sheet: _Sheet, rules: RuleSet) -> _Sheet:
    """The remarks on a text's habits compare it with Trouble's sheet, so they go if the box differs too."""
    sentences = tuple(worded(sheet.sentences, rules, by_patterns=sheet.reader == BUILT_IN))
    troubles = rules.words == TROUBLES_WORDS
    remarks = tuple(remark for remark in sheet.remarks if troubles or not PatternReader().habits([remark]))
    return replace(sheet, sentences=sentences, remarks=remarks)


def _true_rules(game: Game, memory: Memory, control: Control) -> RuleSet:
    """A later file can make an inherited note false, and the editor must not be shown that as a rule."""
    if game.rules in memory.true_rules:
        return memory.true_rules[game.rules]
    sheet = true_sheet(game, control)
    if not sheet.ids("undecided"):
        memory.true_rules[game.rules] = sheet.rules
    return sheet.rules


def _report(
    sheet: _Sheet, game: Game, judged: Mapping[Reading, Judgement], omissions: Omissions
) -> SheetReport:
    sentences = tuple(checked_sentences(sheet.sentences, sheet.decided, judged))
    absent = () if sheet.identity.unknown else omissions.of(sentences, sheet.english)
    if warning := sheet.identity.warning(game.rules):
        left = {reading: about_other_rules(judged[reading], sheet.identity) for reading in sheet.readings}
        box = sheet.identity.unknown
        read = (
            [replace(found, doubt=None) for found in sheet.sentences]
            if box and not box.in_passing
            else sheet.sentences
        )
        sentences = tuple(checked_sentences(read, sheet.decided, left))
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
