"""What a model is asked. Each question's id is made from its words, which ties an answer to its sentence."""

from __future__ import annotations

import base64
import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib import resources
from itertools import groupby
from string import Template
from typing import Any, Literal, TypeAlias

from pegproof import limits
from pegproof.claims.catalogue import load_catalogue
from pegproof.claims.reading import ANY_EDITION, UNSOURCED, known_editions
from pegproof.documents import Document, Sentence
from pegproof.readers.protocol import Brief

RequestKind: TypeAlias = Literal["reading", "rewording"]
_BEFORE, _AFTER = 6, 2  # how many neighbours in its section are shown with a sentence


@dataclass(frozen=True, eq=False)
class ModelQuestion:
    """`key` stands for a sentence's words and place, and `setting` for the neighbours that are shown with it.

    Neither depends on the catalogue or the instructions, so a saved reply outlives changes to those.
    """

    key: str
    setting: str
    document: Document
    index: int
    brief: Brief | None = None

    @property
    def id(self) -> str:
        return f"{self.key}-{self.setting}"


def question(document: Document, index: int, brief: Brief | None = None) -> ModelQuestion:
    sentence = document.sentences[index]
    leans_on = [
        previous.text
        for previous in document.sentences[max(0, index - 1) : index]
        if _leads(previous, sentence)
    ]
    own = [sentence.text, sentence.headings, sentence.lead_in, sentence.row, sentence.columns, leans_on]
    key = _digest([*own, brief.wrong, brief.true] if brief else own)[:8]
    setting = _digest([document.sentences[near].text for near in _window(document, index)])[:3]
    return ModelQuestion(key, setting, document, index, brief)


def request_text(kind: RequestKind, questions: Sequence[ModelQuestion]) -> str:
    lines = _paragraphs(questions) if kind == "reading" else map(_correction, questions)
    template = resources.files(__package__).joinpath(f"{kind}.txt").read_text(encoding="utf-8")
    editions = [f"{part.id} ({part.title})" for part in known_editions()]
    editions += [f"{ANY_EDITION} (one that is not named)", f"{UNSOURCED} (any other)"]
    return Template(template).substitute(
        editions=", ".join(editions),
        claims="\n".join(
            f"- {claim.usage}: {claim.blank(True)} not: {claim.blank(False)}"
            for claim in load_catalogue().claims.values()
        ),
        most=limits.OWN_CLAIMS,
        text="\n".join(lines),
    )


def reply_schema(kind: RequestKind, questions: Sequence[ModelQuestion]) -> dict[str, Any]:
    """For structured output, whose strict form wants every key required and no other allowed."""
    text = {"type": "string"}
    force = {**text, "enum": ["always", "can", "never"]}
    fields: dict[str, Any] = {"write": text}
    if kind == "reading":
        case = _record(position=text, roll={"type": "integer"}, result=text, possible={"type": "boolean"})
        rule = _record(says=text, given=text, force=force, condition=text)
        fields = {"claims": _list(text), "rest": text, "rules": _list(rule), "cases": _list(case)}
    return _record(sentences=_list(_record(id={**text, "enum": [asked.id for asked in questions]}, **fields)))


def _record(**fields: Any) -> dict[str, Any]:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def _list(item: dict[str, Any]) -> dict[str, Any]:
    return {"type": "array", "items": item}


def _leads(earlier: Sentence, sentence: Sentence) -> bool:
    """Whether the sentence may mean something else after another one: "No." does."""
    unfinished = earlier.kind != "heading" and not earlier.row and not earlier.text.endswith((".", "!"))
    return unfinished or earlier.block == sentence.block


def _window(document: Document, index: int) -> list[int]:
    sentences = document.sentences
    near = range(max(0, index - _BEFORE), min(len(sentences), index + _AFTER + 1))
    return [neighbour for neighbour in near if sentences[neighbour].headings == sentences[index].headings]


def _paragraphs(questions: Sequence[ModelQuestion]) -> Iterator[str]:
    for _, group in groupby(questions, lambda asked: id(asked.document)):
        asked = list(group)
        document, ids = asked[0].document, {item.index: item.id for item in asked}
        shown = sorted({near for index in ids for near in _window(document, index)})
        yield "---"
        for _, block in groupby(((i, document.sentences[i]) for i in shown), lambda pair: pair[1].block):
            pairs = list(block)
            if any(i in ids or said.kind != "heading" for i, said in pairs):
                first = pairs[0][1]
                yield _line(
                    under=first.headings,
                    lead_in=first.lead_in,
                    columns=first.columns,
                    row=first.row,
                    sentences=[_filled(id=ids.get(i), text=said.text, note=_note(said)) for i, said in pairs],
                )


def _note(sentence: Sentence) -> str:
    return "perhaps only a heading" if sentence.guessed else ""


def _correction(asked: ModelQuestion) -> str:
    assert asked.brief
    sentences, index = asked.document.sentences, asked.index
    beside = [
        neighbour.text
        for neighbour in (*sentences[max(0, index - 1) : index], *sentences[index + 1 : index + 2])
    ]
    return _line(
        id=asked.id, text=sentences[index].text, wrong=asked.brief.wrong, true=asked.brief.true, beside=beside
    )


def _filled(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value}


def _line(**fields: object) -> str:
    return json.dumps(_filled(**fields), ensure_ascii=False)


def _digest(parts: Iterable[object]) -> str:
    return base64.b32encode(hashlib.sha256(json.dumps(list(parts)).encode()).digest()).decode().lower()
