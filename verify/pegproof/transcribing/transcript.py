"""Holding a model's rule file to account. Each step is taken only if those before it found nothing.

1. The file loads, with no access to any path.
2. Each of its rules quotes the sheet.
3. Each fact of the board has a source, or the owner is asked.
4. It passes `check`.
5. The sheet is checked against it, and each sentence that is not supported is listed.
"""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from pegproof.checking.check import check
from pegproof.checking.results import CheckReport
from pegproof.documents import Document, read_document
from pegproof.engine.game import Game, load
from pegproof.errors import InputError
from pegproof.model.rules import BOARD
from pegproof.readers.assistant.server import ModelReader
from pegproof.readers.protocol import Reader
from pegproof.report.check import faults_text
from pegproof.report.style import for_terminal
from pegproof.sheet.results import CheckedSentence
from pegproof.sheet.review import check_sheet
from pegproof.status import Status
from pegproof.transcribing.confirming import with_unconfirmed
from pegproof.transcribing.request import Proposal, edition_request, parse_proposal
from pegproof.transcribing.sources import Sources
from pegproof.workers import Control

TRIES = 4


@dataclass(frozen=True)
class ListedSentence:
    """A sentence of the sheet that the new rules were not shown to bear out, and the ids that quote it."""

    checked: CheckedSentence
    cited_by: tuple[str, ...]

    @property
    def disagrees(self) -> bool:
        return self.checked.wrong or self.checked.doubted


@dataclass(frozen=True)
class Transcript:
    """It has `problems` for the model, or `asks` for the owner, or else a `text` that was accepted."""

    proposal: Proposal
    problems: tuple[str, ...] = ()
    asks: Mapping[str, str] = field(default_factory=dict)
    text: str = ""
    check: CheckReport | None = None
    supported: int = 0
    listed: tuple[ListedSentence, ...] = ()

    @property
    def status(self) -> Status:
        """It never holds, since its owner has yet to confirm it."""
        return "finding" if self.problems or any(s.checked.wrong for s in self.listed) else "undecided"


def transcribe(
    sheet: Document | str | os.PathLike[str],
    name: str,
    reply: str | ModelReader,
    *,
    answers: Mapping[str, str] | None = None,
    control: Control | None = None,
) -> Transcript:
    """The edition `name` from its sheet, given a model's `reply` to `edition_request`, or a model to ask.

    A model gets its mistakes back, for a few tries. `answers` are the owner's, by each question's id.
    """
    document = sheet if isinstance(sheet, Document) else read_document(os.fspath(sheet))
    answers, control = answers or {}, control or Control()
    if isinstance(reply, str):
        return examine(parse_proposal(reply, "the reply"), document, name, answers, control)
    found = Transcript(Proposal())
    for number in range(1, TRIES + 1):
        control.report(f"asking the model, try {number} of {TRIES}")
        said = reply.ask(edition_request(document, name, answers, found.proposal, found.problems), control)
        try:
            proposal = parse_proposal(said, "your reply")
        except InputError as error:
            found = replace(found, problems=(str(error),))
        else:
            found = examine(proposal, document, name, answers, control, reply)
        if not found.problems or control.stop_reason():
            break
    return found


def examine(
    proposal: Proposal,
    sheet: Document | None,
    name: str,
    answers: Mapping[str, str],
    control: Control,
    reader: Reader | None = None,
    *,
    base: str = "",
    others: Mapping[str, str] | None = None,
) -> Transcript:
    """With no `sheet`, nothing can be cited. A variant lies on a `base`, which may be among `others`."""
    refused = partial(Transcript, proposal)
    if asks := {about: question for about, question in proposal.asks.items() if about not in answers}:
        return refused(asks=asks)
    if not proposal.text.strip():
        return refused(("There is no rule file, and no question that is not answered already.",))

    def loaded(text: str) -> Game:
        return load(
            "+".join(filter(None, [base, f"{name}.yaml"])), texts={**(others or {}), f"{name}.yaml": text}
        )

    sources = Sources(sheet, proposal.sources, answers) if sheet else None
    try:
        game = loaded(proposal.text)
        text = with_unconfirmed(proposal.text, _to_confirm(game, sources))
        game = loaded(text)
    except InputError as error:
        return refused((str(error),))
    if problems := tuple(_unaccounted(game, name, sources)):
        return refused(problems)
    if asks := sources.asks(game.rules) if sources else {}:
        return refused(asks=asks)
    try:
        report = check(game, control=control, showings=False)
    except InputError as error:
        return refused((str(error),))
    if report.status == "finding":
        return refused((for_terminal(faults_text(report), colour=False),))
    accepted = Transcript(proposal, text=text, check=report)
    if not (sheet and sources):
        return accepted
    sentences = check_sheet(sheet, game, control=control, reader=reader).sentences
    listed = [
        ListedSentence(checked, tuple(sources.citing(game.rules, index)))
        for index, checked in enumerate(sentences)
        if checked.verdict != "supported"
        if checked.sentence.kind != "heading" or checked.sentence.guessed or checked.like_a_rule
    ]
    listed.sort(key=lambda said: (not said.disagrees, bool(said.cited_by), not said.checked.like_a_rule))
    return replace(accepted, supported=sum(s.verdict == "supported" for s in sentences), listed=tuple(listed))


def _unaccounted(game: Game, name: str, sources: Sources | None) -> Iterator[str]:
    rules, own = game.rules, game.rules.parts[-1]
    if own.id != name or own.built_in:
        yield f"The file's id must be {name}, which no built-in file may have."
    if own.kind == "edition" and own.title == own.id:
        yield "Give the edition a `title`."
    if sources:
        for rule in (rule for rule in sources.uncited(rules) if rule.part == own.id):
            yield f"{rule.where.file_line}: the `cite` of {rule.id} is not a quotation from the sheet."
        yield from sources.against_answers(rules)
        for word, _ in game.draft.sources[-1].text.waive:
            yield f"{word.where.file_line}: {word.text} is waived. Excuse or restate it, or mend the rule."


def _to_confirm(game: Game, sources: Sources | None) -> list[str]:
    """The board; each rule that is new, or inherited without the sheet's saying so; and each that is gone."""
    rules, file = game.rules, game.draft.sources[-1].text
    editions = {part.id for part in rules.parts[:-1] if part.kind == "edition"}
    new = [rule.id for rule in rules.rules if rule.part == file.id]
    new += [rule.id for rule in rules.rules if file.kind == "edition" and rule.part not in editions]
    new += [rule.id for rule in (sources.uncited(rules) if sources else ())]
    inherited = {name.text for source in game.draft.sources[:-1] for name, _ in source.text.add}
    gone = [word.text for word in file.remove if word.text in inherited]
    return [*[BOARD] * bool(file.kind == "edition" or file.board or file.spaces), *dict.fromkeys(new), *gone]
