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
from typing import Any

from pegproof.claims.catalogue import load_catalogue
from pegproof.claims.parts import describe_parts
from pegproof.claims.reading import ANY_EDITION, UNSOURCED, known_editions
from pegproof.documents import Document, Sentence
from pegproof.model.rules import RuleSet
from pegproof.readers.assistant.rule_list import rules_text

_BEFORE, _AFTER = 6, 2  # how many neighbours in its section are shown with a sentence


@dataclass(frozen=True, eq=False)
class ModelQuestion:
    """`key` stands for a sentence's words and place, and `setting` for the neighbours that are shown with it.

    Neither depends on the catalogue or the instructions, so a saved reply outlives changes to those.
    `rules` stands for the rules that it is to be compared with, if any. Doubts hold only under those.
    """

    key: str
    setting: str
    rules: str
    document: Document
    index: int

    @property
    def id(self) -> str:
        return "-".join(filter(None, (self.key, self.setting, self.rules)))

    @property
    def text(self) -> str:
        return self.document.sentences[self.index].text


def questions_about(document: Document, indices: Iterable[int], rules: RuleSet | None) -> list[ModelQuestion]:
    mark, found = digest([rules_text(rules)])[:3] if rules else "", []
    for index in indices:
        sentence = document.sentences[index]
        before = document.sentences[max(0, index - 1) : index]
        leans_on = [previous.text for previous in before if _leads(previous, sentence)]
        own = [sentence.text, sentence.headings, sentence.lead_in, sentence.row, sentence.columns, leans_on]
        setting = digest([document.sentences[near].text for near in _window(document, index)])
        found.append(ModelQuestion(digest(own)[:8], setting[:3], mark, document, index))
    return found


def request_text(questions: Sequence[ModelQuestion], rules: RuleSet | None) -> str:
    editions = [f"{part.id} ({part.title})" for part in known_editions()]
    editions += [f"{ANY_EDITION} (one that is not named)", f"{UNSOURCED} (any other)"]
    comparing = rules and _template("comparing").substitute(
        title=rules.edition.title, rules=rules_text(rules)
    )
    return _template("reading").substitute(
        editions=", ".join(editions),
        claims="\n".join(
            f"- {claim.usage}: {claim.blank(True)} not: {claim.blank(False)}"
            for claim in load_catalogue().claims.values()
        ),
        parts=describe_parts(rules),
        comparing=comparing or "",
        text=sentences_text(questions),
    )


def sentences_text(questions: Sequence[ModelQuestion]) -> str:
    return "\n".join(_paragraphs(questions))


def reply_schema(questions: Sequence[ModelQuestion], rules: RuleSet | None) -> dict[str, Any]:
    """For structured output, whose strict form wants every key required and no other allowed.

    Keys are written in this order, so the reading is down before the model turns to the rules.
    """
    text = {"type": "string"}
    fields = {"claims": _list(text), "also": text, "rest": text}
    if rules:
        fields |= {"against": text, "why": text, "was": text, "write": text, "then": _list(text)}
    return _record(sentences=_list(_record(id={**text, "enum": [asked.id for asked in questions]}, **fields)))


def _template(name: str) -> Template:
    return Template(resources.files(__package__).joinpath(f"{name}.txt").read_text(encoding="utf-8"))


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
        under: tuple[str, ...] = ()
        for _, block in groupby(((i, document.sentences[i]) for i in shown), lambda pair: pair[1].block):
            pairs = list(block)
            if any(i in ids or said.kind != "heading" for i, said in pairs):
                first = pairs[0][1]
                if first.headings != under:
                    under = first.headings
                    yield json.dumps({"under": under}, ensure_ascii=False)
                yield _line(
                    lead_in=first.lead_in,
                    columns=first.columns,
                    row=first.row,
                    sentences=[_filled(id=ids.get(i), text=said.text, note=_note(said)) for i, said in pairs],
                )


def _note(sentence: Sentence) -> str:
    return "perhaps only a heading" if sentence.guessed else ""


def _filled(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value}


def _line(**fields: object) -> str:
    return json.dumps(_filled(**fields), ensure_ascii=False)


def digest(parts: Iterable[object]) -> str:
    return base64.b32encode(hashlib.sha256(json.dumps(list(parts)).encode()).digest()).decode().lower()
