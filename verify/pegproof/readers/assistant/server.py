"""A model at an OpenAI-compatible endpoint. This is the only code in pegproof that reaches the network."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import queue
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from pegproof import files, limits
from pegproof.errors import InputError
from pegproof.readers.assistant.reader import Answers, AskingReader, answers_in
from pegproof.readers.assistant.replies import ModelAnswer, ReplyEntry, entries
from pegproof.readers.assistant.requests import ModelQuestion, RequestKind, reply_schema, request_text
from pegproof.workers import Control

if TYPE_CHECKING:
    from openai import OpenAI

_BATCH, _AT_ONCE = 25, 4
_POLL_SECONDS = 0.05
_LONGEST_MESSAGE = 200


@dataclass(frozen=True)
class _Reply:
    """`missing` is why a question has no entry. It is `final` if asking about the others is no use either."""

    entries: Sequence[ReplyEntry]
    missing: str
    final: bool = False


class ModelReader(AskingReader):
    """Sends sentences to `model`. By default `OPENAI_BASE_URL` and `OPENAI_API_KEY` say where, and as whom.

    Answers are kept in the user's cache folder, so that a second draft asks only about what has changed.
    `afresh` asks about everything again.
    """

    def __init__(
        self, model: str, *, base_url: str | None = None, api_key: str | None = None, afresh: bool = False
    ) -> None:
        self._url = base_url or os.environ.get("OPENAI_BASE_URL") or None
        self._key = api_key or os.environ.get("OPENAI_API_KEY", "").strip()
        if not model.strip():
            raise InputError("name the model that is to read, as its server knows it")
        if not self._url and not self._key:
            raise InputError(
                "set OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own; "
                "with neither, use --prompt and --readings"
            )
        if self._url and not self._url.startswith(("http://", "https://")):
            raise InputError("OPENAI_BASE_URL must begin with http:// or https://")
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError("OPENAI_API_KEY has a character that no key can have")
        with self._client() as client:
            self.name = f"the language model {model} at {client.base_url.host}"
        self._model, self._afresh = model, afresh

    def _client(self) -> OpenAI:
        try:
            from openai import OpenAI
        except ImportError:
            raise InputError(
                "a model as reader needs the `openai` package: install pegproof[model]"
            ) from None
        try:
            # A local server wants no key, but the client will not start without one.
            return OpenAI(base_url=self._url, api_key=self._key or "none")
        except (
            Exception
        ) as error:  # the HTTP library's own kinds, for an address or a proxy that is malformed
            raise InputError(f"OPENAI_BASE_URL cannot be used: {error}") from None

    def _ask(self, kind: RequestKind, questions: Sequence[ModelQuestion], control: Control) -> Answers:
        # Another model, catalogue or set of instructions may answer otherwise, so each has its own folder.
        asked_as = json.dumps([self._url, self._model, request_text(kind, [])])
        folder = platformdirs.user_cache_path("pegproof", appauthor=False) / "readings"
        folder /= hashlib.sha256(asked_as.encode()).hexdigest()[:16]
        kept = (
            []
            if self._afresh
            else [entry for question in questions for entry in _kept(folder / question.key)]
        )
        found = {
            name: answer
            for name, answer in answers_in(kept, kind, questions).items()
            if isinstance(answer, ModelAnswer)
        }
        answers: Answers = dict(found)
        wanted = [question for question in questions if question.id not in found]
        for batch, reply in self._replies(kind, wanted, control):
            given = answers_in(reply.entries, kind, batch)
            for question in batch:
                answers[question.id] = given.get(question.id, reply.missing)
                if isinstance(answers[question.id], ModelAnswer):
                    _keep(
                        folder / question.key,
                        [entry for entry in reply.entries if question.key in entry["id"]],
                    )
            control.report(f"{self._model}, {kind}: {len(answers)} of {len(questions)} sentences")
        return answers

    def _replies(
        self, kind: RequestKind, questions: Sequence[ModelQuestion], control: Control
    ) -> Iterator[tuple[Sequence[ModelQuestion], _Reply]]:
        """The requests wait in daemon threads, so that a time-out or an interrupt need not wait for them."""
        batches = {first: questions[first : first + _BATCH] for first in range(0, len(questions), _BATCH)}
        waiting, inbox = list(batches), queue.SimpleQueue[tuple[int, _Reply | Exception]]()

        def send(first: int, batch: Sequence[ModelQuestion]) -> None:
            try:
                inbox.put((first, self._reply(client, kind, batch)))
            except Exception as error:
                inbox.put((first, error))

        cause = ""
        with self._client() as client:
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
                cause = reply.missing if reply.final else cause
                yield batches.pop(first), reply
        for batch in batches.values():
            yield batch, _Reply((), cause or f"no reply had come ({stopped})")

    def _reply(self, client: OpenAI, kind: RequestKind, batch: Sequence[ModelQuestion]) -> _Reply:
        import openai

        try:
            completion = client.chat.completions.create(
                model=self._model,
                messages=[{"role": "user", "content": request_text(kind, batch)}],
                response_format={
                    "type": "json_schema",
                    "json_schema": {"name": kind, "strict": True, "schema": reply_schema(kind, batch)},
                },
            )
            choice = completion.choices[0]
            found, ended = entries(choice.message.content or "", self._model), choice.finish_reason
        except openai.APIStatusError as error:
            said = error.body.get("message") if isinstance(error.body, dict) else error.body
            return self._failed(f"the server answered {error.status_code}", said)
        except openai.APITimeoutError:
            return self._failed("the server timed out")
        except openai.APIConnectionError:
            return self._failed(f"the server at {client.base_url.host} could not be reached")
        except InputError as error:
            return _Reply((), error.problems[0].message)
        except (AttributeError, LookupError, TypeError, ValueError):  # the client checks no reply's shape
            return self._failed("the server's answer is no chat completion; OPENAI_BASE_URL may lack its /v1")
        return _Reply(
            found, "the reply was cut off" if ended == "length" else "the reply has no answer for it"
        )

    def _failed(self, cause: str, said: object = None) -> _Reply:
        words = str(said or "").replace(self._key, "[the key]") if self._key else str(said or "")
        words = " ".join("".join(filter(str.isprintable, words[:_LONGEST_MESSAGE])).split()).rstrip(".")
        return _Reply((), f"{cause}: {words}" if words else cause, final=True)


def _kept(path: Path) -> list[ReplyEntry]:
    try:
        return entries(files.read_text(path, limits.REPLY_BYTES), str(path))
    except InputError:
        return []


def _keep(path: Path, found: Sequence[ReplyEntry]) -> None:
    with contextlib.suppress(InputError):  # a cache that cannot be written costs only another request
        files.write_file(path, json.dumps(found), overwrite=True)
