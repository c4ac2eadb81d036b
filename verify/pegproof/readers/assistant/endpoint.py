"""One request to an OpenAI-compatible server. This is the only code in pegproof that reaches the network."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from typing import TYPE_CHECKING, Any

from pegproof.errors import InputError
from pegproof.readers.assistant.replies import ReplyEntry, entries

if TYPE_CHECKING:
    from openai import OpenAI
    from openai.types.chat import ChatCompletion

# Quotas are mostly by the minute, and the client's own retries are over in two seconds.
_PAUSE_SECONDS = (5, 15, 30, 60, 60)
_ABOUT_THIS_REQUEST = (400, 413, 422)
_FILTERED = "content_filter"
_FEWEST_TOKENS_A_WORD = 0.8  # well below any tokeniser, so a whole request is never taken for a cut one
_LONGEST_MESSAGE = 200


@dataclass(frozen=True)
class ServerReply:
    """`missing` is why a question has no entry. It is `final` if asking about the others is no use either."""

    entries: Sequence[ReplyEntry]
    missing: str
    final: bool = False
    text: str = ""


class _ServerError(Exception):
    """An error that the server reports, whether by its status or inside a 200."""

    def __init__(self, status: object, body: object) -> None:
        body = body[0] if isinstance(body, list) and body else body
        body = body.get("error", body) if isinstance(body, dict) else body
        details = body if isinstance(body, dict) else {"message": body}
        self.code, self.said = details.get("code"), details.get("message")
        self.status = status or self.code or "with an error"


class Endpoint:
    """By default `OPENAI_BASE_URL` and `OPENAI_API_KEY` say where the model is, and who asks."""

    def __init__(self, model: str, base_url: str | None, api_key: str | None) -> None:
        self.model, self.url = model, base_url or os.environ.get("OPENAI_BASE_URL") or None
        self._key = api_key or os.environ.get("OPENAI_API_KEY", "").strip()
        self._takes_schema = True
        if not model.strip():
            raise InputError("name the model that is to read, as its server knows it")
        if not self.url and not self._key:
            raise InputError(
                "set OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own; "
                "with neither, use --prompt and --readings"
            )
        if self.url and not self.url.startswith(("http://", "https://")):
            raise InputError("OPENAI_BASE_URL must begin with http:// or https://")
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError("OPENAI_API_KEY has a character that no key can have")

    def client(self) -> OpenAI:
        try:
            from openai import OpenAI
        except ImportError:
            raise InputError(
                "a model as reader needs the `openai` package: install pegproof[model]"
            ) from None
        try:
            # A local server wants no key, but the client will not start without one.
            return OpenAI(base_url=self.url, api_key=self._key or "none")
        except Exception as error:  # the HTTP library's own kinds, for a malformed address or proxy
            raise InputError(f"OPENAI_BASE_URL cannot be used: {error}") from None

    def reply(
        self, client: OpenAI, request: str, schema: dict[str, Any] | None, tell: Callable[[str], None]
    ) -> ServerReply:
        import openai

        try:
            return self._contents(self._patiently(client, request, schema, tell), request)
        except _ServerError as error:
            cause = self._worded(f"the server answered {error.status}", error.said)
            return ServerReply(
                (), cause, final=error.status not in _ABOUT_THIS_REQUEST and error.code != _FILTERED
            )
        except openai.APITimeoutError:
            cause = "the server timed out"
        except openai.APIConnectionError:
            cause = f"the server at {client.base_url.host} could not be reached"
        except InputError as error:
            return ServerReply((), error.problems[0].message)
        except (AttributeError, LookupError, TypeError, ValueError):  # the client checks no reply's shape
            cause = "the server's answer is no chat completion; OPENAI_BASE_URL may lack its /v1"
        return ServerReply((), cause, final=True)

    def _patiently(
        self, client: OpenAI, request: str, schema: dict[str, Any] | None, tell: Callable[[str], None]
    ) -> ChatCompletion:
        """Waits out a rate limit. The request describes the reply too, so it can do without the schema."""
        pauses, with_schema = list(_PAUSE_SECONDS), self._takes_schema and schema is not None
        while True:
            try:
                completion = self._completion(client, request, schema if with_schema else None)
            except _ServerError as error:
                busy = error.status == HTTPStatus.TOO_MANY_REQUESTS and error.code != "insufficient_quota"
                if busy and pauses:
                    tell(f"{self.model} is at its rate limit; waiting {pauses[0]} s")
                    time.sleep(pauses.pop(0))
                elif with_schema and error.status in _ABOUT_THIS_REQUEST and error.code != _FILTERED:
                    with_schema = False
                else:
                    raise
            else:
                self._takes_schema &= with_schema or schema is None
                return completion

    def _completion(self, client: OpenAI, request: str, schema: dict[str, Any] | None) -> ChatCompletion:
        import openai

        shape = {"type": "json_schema", "json_schema": {"name": "reading", "strict": True, "schema": schema}}
        try:
            completion = client.chat.completions.create(
                model=self.model,
                messages=[{"role": "user", "content": request}],
                extra_body={"response_format": shape} if schema else None,
            )
        except openai.APIStatusError as error:
            raise _ServerError(error.status_code, error.body) from None
        if inside := getattr(completion, "error", None):
            raise _ServerError(None, inside)
        return completion

    def _contents(self, completion: ChatCompletion, request: str) -> ServerReply:
        choice, tokens = completion.choices[0], completion.usage and completion.usage.prompt_tokens
        # Ollama drops what exceeds its context, and answers all the same.
        if tokens and tokens < _FEWEST_TOKENS_A_WORD * len(re.findall(r"\w+", request)):
            cause = f"the server read only {tokens:,} tokens of the request; give the model a longer context"
            return ServerReply((), f"{cause} (for Ollama, set OLLAMA_CONTEXT_LENGTH=32000)", final=True)
        if choice.message.refusal:
            return ServerReply((), self._worded("the model refused", choice.message.refusal))
        causes = {
            "length": "the reply was cut off",
            _FILTERED: "the server's content filter stopped the reply",
        }
        missing = causes.get(choice.finish_reason, "the reply has no answer for it")
        text = choice.message.content or ""
        return ServerReply(entries(text, self.model), missing, text=text)

    def _worded(self, cause: str, said: object) -> str:
        words = str(said or "").replace(self._key, "[the key]") if self._key else str(said or "")
        words = " ".join("".join(filter(str.isprintable, words[:_LONGEST_MESSAGE])).split()).rstrip(".")
        return f"{cause}: {words}" if words else cause
