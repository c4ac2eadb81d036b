"""A model at a server as reader: its questions go in batches, and its answers are kept."""

from __future__ import annotations

import contextlib
import json
import queue
import threading
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import platformdirs

from pegproof import files, limits
from pegproof.errors import InputError
from pegproof.model.rules import RuleSet
from pegproof.readers.assistant.endpoint import Endpoint, ServerReply
from pegproof.readers.assistant.reader import Answers, AskingReader, answers_in
from pegproof.readers.assistant.replies import ModelAnswer, ReplyEntry, entries, original_of
from pegproof.readers.assistant.requests import ModelQuestion, digest, reply_schema, request_text
from pegproof.workers import Control

_BATCH, _AT_ONCE = 25, 4
_POLL_SECONDS = 0.05


class ModelReader(AskingReader):
    """Sends sentences to `model`. By default `OPENAI_BASE_URL` and `OPENAI_API_KEY` say where, and as whom.

    Answers are kept in the user's cache folder, so that a second draft asks only about what has changed.
    `afresh` asks about everything again.
    """

    def __init__(
        self, model: str, *, base_url: str | None = None, api_key: str | None = None, afresh: bool = False
    ) -> None:
        self._endpoint, self._afresh = Endpoint(model, base_url, api_key), afresh
        with self._endpoint.client() as client:
            self.name = f"the language model {model} at {client.base_url.host}"

    def ask(self, request: str, control: Control) -> str:
        """The model's reply to any request. It is not kept."""
        with self._endpoint.client() as client:
            reply = self._endpoint.reply(client, request, None, control.report)
        if not reply.text:
            raise InputError(f"{self._endpoint.model} gave no reply: {reply.missing}")
        return reply.text

    def _folder(self, rules: RuleSet | None) -> Path:
        """Another model, rule set or set of instructions may answer otherwise, so each has its own."""
        asked_as = digest([self._endpoint.url, self._endpoint.model, request_text([], rules)])
        return platformdirs.user_cache_path("pegproof", appauthor=False) / "readings" / asked_as[:16]

    def _recall(self, questions: Sequence[ModelQuestion], rules: RuleSet | None) -> Answers:
        folder = self._folder(rules)
        kept = [] if self._afresh else [entry for asked in questions for entry in _kept(folder / asked.key)]
        return answers_in(kept, questions)

    def _originals(self, texts: Sequence[str], rules: RuleSet | None) -> Mapping[str, str]:
        folder = self._folder(rules)
        kept = [entry for text in texts for entry in _kept(_correction_path(folder, text))]
        return {new: old for entry in kept for new, old in original_of(entry).items()}

    def _ask(self, questions: Sequence[ModelQuestion], rules: RuleSet | None, control: Control) -> Answers:
        answers: Answers = {}
        folder = self._folder(rules)
        for batch, reply in self._replies(questions, rules, control):
            given = answers_in(reply.entries, batch)
            for asked in batch:
                answer = answers[asked.id] = given.get(asked.id, ModelAnswer(failure=reply.missing))
                if not answer.failure:
                    _keep(folder / asked.key, [entry for entry in reply.entries if asked.key in entry["id"]])
                if answer.then:
                    correction = {"id": asked.id, "was": asked.text, "write": answer.write}
                    _keep(_correction_path(folder, answer.write), [correction])
            control.report(f"{self._endpoint.model}: {len(answers)} of {len(questions)} sentences")
        return answers

    def _replies(
        self, questions: Sequence[ModelQuestion], rules: RuleSet | None, control: Control
    ) -> Iterator[tuple[Sequence[ModelQuestion], ServerReply]]:
        """The requests wait in daemon threads, so that a time-out or an interrupt need not wait for them."""
        batches = {first: questions[first : first + _BATCH] for first in range(0, len(questions), _BATCH)}
        waiting, inbox = list(batches), queue.SimpleQueue[tuple[int, ServerReply | Exception | str]]()

        def send(first: int, batch: Sequence[ModelQuestion]) -> None:
            try:
                request, schema = request_text(batch, rules), reply_schema(batch, rules)
                reply = self._endpoint.reply(client, request, schema, lambda news: inbox.put((first, news)))
                inbox.put((first, reply))
            except Exception as error:
                inbox.put((first, error))

        cause = ""
        with self._endpoint.client() as client:
            while batches and not (stopped := control.stop_reason()):
                while waiting and not cause and len(batches) - len(waiting) < (control.jobs or _AT_ONCE):
                    first = waiting.pop(0)
                    threading.Thread(target=send, args=(first, batches[first]), daemon=True).start()
                if len(batches) == len(waiting):
                    break
                try:
                    first, reply = inbox.get(timeout=_POLL_SECONDS)
                except queue.Empty:
                    continue
                if isinstance(reply, Exception):
                    raise reply
                if isinstance(reply, str):
                    control.report(reply)
                    continue
                cause = reply.missing if reply.final else cause
                yield batches.pop(first), reply
        for batch in batches.values():
            yield batch, ServerReply((), cause or f"no reply had come ({stopped})")


def _correction_path(folder: Path, words: str) -> Path:
    return folder / f"correction-{digest([words])[:16]}"


def _kept(path: Path) -> list[ReplyEntry]:
    try:
        return entries(files.read_text(path, limits.REPLY_BYTES), str(path))
    except InputError:
        return []


def _keep(path: Path, found: Sequence[ReplyEntry]) -> None:
    with contextlib.suppress(InputError):  # a cache that cannot be written costs only another request
        files.write_file(path, json.dumps(found), overwrite=True)
