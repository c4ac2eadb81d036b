"""Running a tool so that no call outlasts a client's patience.

The work runs in a thread. If it has not ended in time the call says how far it has got, and the work goes
on: the same call again waits for it anew.
"""

from __future__ import annotations

import inspect
import logging
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass
from typing import Any

import anyio
from mcp.server.mcpserver import Image
from mcp.server.mcpserver.exceptions import ToolError

from pegproof import limits
from pegproof.errors import InputError
from pegproof.publishing.pictures import Picture
from pegproof.report.style import for_terminal
from pegproof.workers import Control

_GO_ON = "Call this tool again with the same arguments to go on."
_PICTURE_PIXELS = 640
# Of a call's seconds: when work that can give part of an answer is stopped, and when the call returns.
_STOP_AT, _RETURN_AT = 0.7, 0.9


@dataclass(frozen=True)
class ToolAnswer:
    """It is `cut_short` if time ran out, and more would be found with more of it."""

    text: str
    pictures: tuple[Picture, ...] = ()
    cut_short: bool = False


class _Work:
    def __init__(self, task: Callable[[Control], ToolAnswer], seconds: float) -> None:
        self.cancel, self.progress, self.result = threading.Event(), "starting", Future[list[str | Image]]()
        self.cut_short = False
        control = Control(seconds, progress=lambda text: setattr(self, "progress", text), cancel=self.cancel)
        threading.Thread(target=self._run, args=(task, control), daemon=True).start()

    def _run(self, task: Callable[[Control], ToolAnswer], control: Control) -> None:
        try:
            answer = task(control)
            self.cut_short = answer.cut_short
            text = answer.text + f"\n\nTime ran out, so this is not all. {_GO_ON}" * answer.cut_short
            pictures = (Image(data=picture.png(_PICTURE_PIXELS)) for picture in answer.pictures)
            self.result.set_result([for_terminal(text, colour=False), *pictures])
        except InputError as error:
            self.result.set_exception(ToolError(for_terminal(str(error), colour=False)))
        except Exception:
            logging.getLogger(__name__).exception("a fault in pegproof; please report it")
            self.result.set_exception(ToolError("This is a fault in pegproof, not in the text or the rules."))


class Calls:
    def __init__(self, seconds: float = limits.TOOL_CALL_SECONDS) -> None:
        self._seconds = seconds
        self._running: dict[str, _Work] = {}
        self._cut_short: set[str] = set()

    def tool(self, function: Callable[..., ToolAnswer], *, partial: bool) -> Callable[..., Awaitable[Any]]:
        """`function` takes a `Control` and then the tool's arguments.

        One whose answer can be `partial` is stopped in time to give that. Called again, it gets longer.
        """

        async def call(**arguments: Any) -> Any:
            key = repr((function.__name__, sorted(arguments.items())))
            hasty = partial and key not in self._cut_short
            seconds = _STOP_AT * self._seconds if hasty else limits.WEB_JOB_SECONDS
            if key not in self._running:
                self._make_room()
                self._running[key] = _Work(lambda control: function(control, **arguments), seconds)
            return await self._awaited(key, self._running[key])

        signature = inspect.signature(function, eval_str=True)
        shown = signature.replace(parameters=[*signature.parameters.values()][1:], return_annotation=Any)
        call.__name__, call.__doc__ = function.__name__, inspect.getdoc(function)
        call.__dict__["__signature__"] = shown
        call.__annotations__ = {name: given.annotation for name, given in shown.parameters.items()}
        return call

    async def _awaited(self, key: str, work: _Work) -> list[str | Image]:
        try:
            await anyio.to_thread.run_sync(
                wait, [work.result], _RETURN_AT * self._seconds, abandon_on_cancel=True
            )
        except anyio.get_cancelled_exc_class():
            self._running.pop(key, None)
            work.cancel.set()
            raise
        if not work.result.done():
            return [f"Still working ({for_terminal(work.progress, colour=False)}). {_GO_ON}"]
        self._running.pop(key, None)
        self._cut_short = self._cut_short | {key} if work.cut_short else self._cut_short - {key}
        return work.result.result()

    def _make_room(self) -> None:
        """Work that nobody came back for gives way to new work."""
        while len(self._running) >= limits.WEB_JOBS:
            self._running.pop(next(iter(self._running))).cancel.set()
