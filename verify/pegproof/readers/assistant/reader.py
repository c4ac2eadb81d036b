"""Reading by a model, whichever way its answers come; and by copy and paste."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from pegproof.claims.catalogue import load_catalogue
from pegproof.claims.reading import Reading
from pegproof.documents import Document, Sentence
from pegproof.documents.document import with_words
from pegproof.engine.game import Game, load
from pegproof.errors import InputError, Location
from pegproof.model.rules import RuleSet, Statement
from pegproof.readers.assistant.replies import ModelAnswer, ReplyEntry, entries, original_of, parse_answer
from pegproof.readers.assistant.requests import ModelQuestion, questions_about, request_text
from pegproof.readers.assistant.rule_list import statements
from pegproof.readers.built_in import PatternReader
from pegproof.readers.protocol import Doubt, ReadDocument, ReadSentence
from pegproof.workers import Control

Answers: TypeAlias = dict[str, ModelAnswer]  # by the question's id


class AskingReader(ABC):
    name: str

    @abstractmethod
    def _recall(self, questions: Sequence[ModelQuestion], rules: RuleSet | None) -> Answers:
        """The answers that have been given already."""

    @abstractmethod
    def _originals(self, texts: Sequence[str], rules: RuleSet | None) -> Mapping[str, str]:
        """For those of the texts that the model wrote as corrections, the sentences that they correct."""

    @abstractmethod
    def _ask(self, questions: Sequence[ModelQuestion], rules: RuleSet | None, control: Control) -> Answers:
        """New answers, where it can get them."""

    def read(self, document: Document, control: Control) -> ReadDocument:
        return self.compare(document, None, control)

    def compare(self, document: Document, rules: RuleSet | None, control: Control) -> ReadDocument:
        second = PatternReader().read(document, control).sentences
        questions = questions_about(document, _to_read(second), rules)
        answers = self._known(document, questions, rules)
        answers |= self._ask(_unanswered(questions, answers), rules, control)
        missing = "the reply has no answer for it" if answers else "the reply is about another text"
        named, found = statements(rules) if rules else {}, list(map(ReadSentence, document.sentences))
        for asked in questions:
            answer = answers.get(asked.id, ModelAnswer(failure=missing))
            read = _read_sentence(document.sentences[asked.index], answer, named)
            # To call a rule chat is to skip it, and the patterns can tell when that is likely.
            patterns = second[asked.index].readings
            if read.states_no_rule and any(not made.gist and made.stance == "stated" for made in patterns):
                read = replace(read, remainder=asked.text, nearest=tuple(made.statement for made in patterns))
            found[asked.index] = read
        return ReadDocument(tuple(found), english=any(read.readings for read in second))

    def _known(
        self, document: Document, questions: Sequence[ModelQuestion], rules: RuleSet | None
    ) -> Answers:
        """The answers so far, with those that were given before the model's corrections were accepted."""
        answers = self._recall(questions, rules)
        unanswered = {asked.id for asked in _unanswered(questions, answers)}
        waiting = [asked for asked in questions if asked.id in unanswered]
        originals = self._originals([asked.text for asked in waiting], rules)
        undone = {asked.index: originals[asked.text] for asked in waiting if asked.text in originals}
        if not undone:
            return answers
        before = questions_about(with_words(document, undone), [asked.index for asked in waiting], rules)
        earlier, mended = self._recall(before, rules), dict[int, set[str]]()
        for asked, then in zip(waiting, before, strict=True):
            answer = earlier.get(then.id)
            if answer is None or answer.failure:
                continue
            if asked.index in undone:
                if not answer.then or answer.write != asked.text:
                    continue
                mended[asked.index] = _numbers(answer.readings) - _numbers(answer.then)
                answer = ModelAnswer(answer.then, compared=True)
            # "That roll also gives another" no longer says what it did once the roll is put right.
            borrowed = _numbers(answer.readings) - set(PatternReader().normalised(asked.text).split())
            if borrowed.isdisjoint(mended.get(asked.index - 1, ())):
                answers[asked.id] = answer
        return answers


class PastedReader(AskingReader):
    """Reads by the replies that an assistant gave to `prompt`. Nothing is sent anywhere.

    `replies` has each one's text by a name for it, oldest first. One about an earlier draft still serves
    for the sentences that have not changed, and for those that were corrected as it proposed.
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

    def prompt(self, *documents: Document, rules: Game | str | None = None) -> str:
        """The request about the sentences that no reply has answered, or "" if there are none.

        With `rules` it asks for doubts and corrections too, so only a reply under those rules is an answer.
        """
        game = None if rules is None else load(rules)
        wanted = self.questions(*documents, rules=game)
        return request_text(wanted, game.rules if game else None) if wanted else ""

    def questions(self, *documents: Document, rules: Game | None) -> list[ModelQuestion]:
        shown, wanted = rules.rules if rules else None, dict[str, ModelQuestion]()
        for document in documents:
            second = PatternReader().read(document, Control()).sentences
            questions = questions_about(document, _to_read(second), shown)
            answers = self._known(document, questions, shown)
            wanted |= {asked.id: asked for asked in _unanswered(questions, answers)}
        return list(wanted.values())

    def _recall(self, questions: Sequence[ModelQuestion], rules: RuleSet | None) -> Answers:
        found: Answers = {}
        for reply in self._replies:
            for name, answer in answers_in(reply, questions).items():
                found[name] = max(answer, found.get(name, answer), key=_worth)
        return found

    def _originals(self, texts: Sequence[str], rules: RuleSet | None) -> Mapping[str, str]:
        return {
            new: old for reply in self._replies for entry in reply for new, old in original_of(entry).items()
        }

    def _ask(self, questions: Sequence[ModelQuestion], rules: RuleSet | None, control: Control) -> Answers:
        return {}


def answers_in(reply: Iterable[ReplyEntry], questions: Sequence[ModelQuestion]) -> Answers:
    """The answers that one reply has for these questions. A reading holds under any rules."""
    catalogue, by_key = load_catalogue(), defaultdict(list)
    for entry in reply:
        key, setting, rules = [*entry["id"].split("-"), "", ""][:3]
        by_key[key].append((setting, rules, entry))
    found: Answers = {}
    for asked in questions:
        given = [
            (setting, rules, entry) for setting, rules, entry in by_key[asked.key] if rules == asked.rules
        ]
        given = given or by_key[asked.key]
        exact = [(setting, rules, entry) for setting, rules, entry in given if setting == asked.setting]
        answers = {
            parse_answer(entry, catalogue, compared=bool(rules) and rules == asked.rules)
            for _, rules, entry in exact or given
        }
        if exact and len(answers) > 1:
            found[asked.id] = ModelAnswer(failure="the reply answers it twice, in different ways")
        elif len(answers) == 1 and (exact or not next(iter(answers)).framed):
            found[asked.id] = answers.pop()
    return found


def _read_sentence(sentence: Sentence, answer: ModelAnswer, rules: Mapping[str, Statement]) -> ReadSentence:
    remainder = " … ".join(filter(None, (answer.rest, answer.also)))
    unread = answer.failure or (answer.doubts and not answer.readings and not remainder)
    return ReadSentence(
        sentence,
        answer.readings,
        sentence.text if unread else remainder,
        failure=answer.failure,
        doubt=_doubt(answer, rules) if answer.doubts else None,
        correction=ReadSentence(replace(sentence, text=answer.write), answer.then) if answer.then else None,
        separate=bool(answer.also and not answer.rest),
    )


def _doubt(answer: ModelAnswer, rules: Mapping[str, Statement]) -> Doubt:
    """A model may name several rules, or quote the id. The first that exists is taken."""
    named = (rules[name] for name in re.findall(r"\w+(?:[.-]\w+)*", answer.against) if name in rules)
    return Doubt(answer.why, next(named, None), no_such_rule=answer.against.lower() == "none")


def _worth(answer: ModelAnswer) -> tuple[bool, bool]:
    return answer.compared, not answer.failure


def _unanswered(questions: Iterable[ModelQuestion], answers: Answers) -> list[ModelQuestion]:
    """Each only once, though a text may repeat a passage."""
    return [
        asked
        for name, asked in {asked.id: asked for asked in questions}.items()
        if name not in answers or answers[name].failure or (asked.rules and not answers[name].compared)
    ]


def _numbers(readings: Iterable[Reading]) -> set[str]:
    return {number for reading in readings for number in re.findall(r"\d+", reading.key)}


def _to_read(by_patterns: Sequence[ReadSentence]) -> list[int]:
    """All the prose, and each heading that may state a rule."""
    return [
        index
        for index, read in enumerate(by_patterns)
        if read.sentence.kind != "heading" or read.sentence.guessed or read.readings
    ]
