"""Reading and rewording by a model, whichever way its answers come; and by copy and paste."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from pegproof.claims.catalogue import load_catalogue
from pegproof.documents import Document
from pegproof.errors import InputError, Location
from pegproof.readers.assistant.replies import (
    ModelAnswer,
    ReplyEntry,
    entries,
    reading_answer,
    rewording_answer,
)
from pegproof.readers.assistant.requests import ModelQuestion, RequestKind, question, request_text
from pegproof.readers.built_in import PatternReader
from pegproof.readers.protocol import Brief, ReadDocument, ReadSentence
from pegproof.workers import Control

# By the question's id: the answer, or why there is none.
Answers: TypeAlias = dict[str, ModelAnswer | str]
_PARSERS = {"reading": reading_answer, "rewording": rewording_answer}


class AskingReader(ABC):
    name: str

    @abstractmethod
    def _ask(self, kind: RequestKind, questions: Sequence[ModelQuestion], control: Control) -> Answers:
        """Something for every question."""

    def read(self, document: Document, control: Control) -> ReadDocument:
        found = self._read(document, _prose(document), control)
        # To call a rule chat is to skip it, and the patterns can tell when that is likely.
        second = PatternReader().read(document, control).sentences
        for index, read in found.items():
            plain = any(not reading.gist and reading.stance == "stated" for reading in second[index].readings)
            if plain and not read.readings and not read.remainder:
                nearest = tuple(reading.statement for reading in second[index].readings)
                found[index] = replace(read, remainder=read.sentence.text, nearest=nearest)
        return ReadDocument(
            tuple(
                found.get(index) or ReadSentence(sentence)
                for index, sentence in enumerate(document.sentences)
            ),
            english=any(read.readings for read in second),
        )

    def reword(
        self, document: Document, briefs: Mapping[int, Brief], control: Control
    ) -> dict[int, ReadSentence]:
        questions = [question(document, index, brief) for index, brief in briefs.items()]
        answers, sentences = self._ask("rewording", _distinct(questions), control), list(document.sentences)
        changed = []
        for asked in questions:
            answer, old = answers[asked.id], sentences[asked.index]
            if isinstance(answer, ModelAnswer) and answer.words not in ("", old.text):
                row = tuple(cell.replace(old.text, answer.words) for cell in old.row)
                sentences[asked.index] = replace(old, text=answer.words, row=row)
                changed.append(asked.index)
        # A request of its own, so that the model reads its words without knowing what they were meant to say.
        return self._read(replace(document, sentences=tuple(sentences)), changed, control)

    def _read(self, document: Document, indices: Iterable[int], control: Control) -> dict[int, ReadSentence]:
        questions = [question(document, index) for index in indices]
        answers, found = self._ask("reading", _distinct(questions), control), {}
        for asked in questions:
            answer, sentence = answers[asked.id], document.sentences[asked.index]
            if isinstance(answer, str):
                found[asked.index] = ReadSentence(sentence, remainder=sentence.text, failure=answer)
            else:
                found[asked.index] = ReadSentence(sentence, answer.readings, answer.rest)
        return found


class PastedReader(AskingReader):
    """Reads by the replies that an assistant gave to `prompt`. Nothing is sent anywhere.

    `replies` has each one's text by a name for it, oldest first. One about an earlier draft still serves
    for the sentences that have not changed.
    """

    def __init__(self, replies: Mapping[str, str] | None = None) -> None:
        self._replies = [entries(text, name) for name, text in (replies or {}).items()]
        for name, found in zip(replies or {}, self._replies, strict=True):
            if not found:
                message = (
                    "this holds no reply to the prompt: paste all of the assistant's answer, which is JSON"
                )
                raise InputError(message, Location(name, 1))
        self.name = f"a language model, by pasted reply ({', '.join(replies or ['none'])})"
        self._wanted: dict[RequestKind, dict[str, ModelQuestion]] = {"reading": {}, "rewording": {}}

    def prompt(self, *documents: Document) -> str:
        """What to ask next, or "" if nothing is wanted.

        First come the documents' sentences that no reply has answered. After that come the corrections
        that a check with this reader would have had worded, and then the reading of those.
        """
        for document in documents:
            self._read(document, _prose(document), Control())
        kind = next((kind for kind, wanted in self._wanted.items() if wanted), None)
        return request_text(kind, list(self._wanted[kind].values())) if kind else ""

    def _ask(self, kind: RequestKind, questions: Sequence[ModelQuestion], control: Control) -> Answers:
        found: Answers = {}
        for reply in self._replies:
            for name, answer in answers_in(reply, kind, questions).items():
                if isinstance(answer, ModelAnswer) or not isinstance(found.get(name), ModelAnswer):
                    found[name] = answer
        missing = "the reply has no answer for it" if found else "the reply is about another text"
        self._wanted[kind] |= {
            asked.id: asked for asked in questions if not isinstance(found.get(asked.id), ModelAnswer)
        }
        return {asked.id: found.get(asked.id, missing) for asked in questions}


def answers_in(reply: Iterable[ReplyEntry], kind: RequestKind, questions: Sequence[ModelQuestion]) -> Answers:
    """The answers that one reply has for these questions."""
    catalogue, by_key = load_catalogue(), defaultdict(list)
    for entry in reply:
        by_key[entry["id"].partition("-")[0]].append(entry)
    found: Answers = {}
    for asked in questions:
        exact = [entry for entry in by_key[asked.key] if entry["id"] == asked.id]
        try:
            answers = {_PARSERS[kind](entry, catalogue) for entry in exact or by_key[asked.key]}
        except InputError as error:
            found[asked.id] = f"the reply cannot be used: {error.problems[0].message}"
            continue
        if exact and len(answers) > 1:
            found[asked.id] = "the reply answers it twice, in different ways"
        elif len(answers) == 1 and (exact or not next(iter(answers)).framed):
            found[asked.id] = answers.pop()
    return found


def _prose(document: Document) -> list[int]:
    return [
        i for i, sentence in enumerate(document.sentences) if sentence.kind != "heading" or sentence.guessed
    ]


def _distinct(questions: Iterable[ModelQuestion]) -> list[ModelQuestion]:
    return list({asked.id: asked for asked in questions}.values())
