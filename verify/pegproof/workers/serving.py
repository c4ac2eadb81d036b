"""A worker's own side: it takes pickled orders from one pipe, and writes what they yield to another."""

from __future__ import annotations

import contextlib
import gc
import os
import pickle
import queue
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from typing import Any, Literal, NoReturn, TypeAlias

from pegproof.errors import InputError, InternalError

# A preparation runs only until the next order comes, and what it yields goes nowhere.
Order: TypeAlias = tuple[Literal["task", "preparation", "fork"], Callable[[], Iterable[Any]]]
_COLLECT_EVERY = 100_000  # most of what a worker allocates stays


def serve(module: str) -> None:
    """It ends when its input closes, even in the middle of a task."""
    gc.set_threshold(_COLLECT_EVERY)
    pipes = os.dup(0), os.dup(1)
    os.dup2(2, 1)  # whatever a library prints must not get in among the results
    # On Windows, loading numpy asks about standard input, and hangs while a thread is reading from it.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    with contextlib.suppress(Exception):  # a task that needs it will meet the error again, and report it
        import_module(module)
    _obey(*pipes)


def _obey(incoming: int, outgoing: int) -> NoReturn:
    gc.freeze()  # what is here by now stays
    pipe, results, orders = os.fdopen(incoming, "rb"), os.fdopen(outgoing, "wb"), queue.SimpleQueue[Order]()

    def listen() -> None:
        try:
            while True:
                orders.put(pickle.load(pipe))
        finally:
            os._exit(1)

    threading.Thread(target=listen, daemon=True).start()
    with contextlib.suppress(BrokenPipeError):
        while True:
            kind, work = orders.get()
            if kind == "fork":
                if own_pipes := work():  # this is now the fork, which must never come back to this loop
                    _obey(*own_pipes)
                continue
            for message in _messages(work):
                if kind == "task":
                    results.write(pickle.dumps(message))
                    results.flush()
                elif not orders.empty():
                    break
    os._exit(1)


def _messages(work: Callable[[], Iterable[object]]) -> Iterator[tuple[str, object]]:
    try:
        for value in work():
            yield "value", value
    except (InputError, InternalError) as error:
        yield "error", error
    except Exception:
        yield "error", InternalError(traceback.format_exc())
    yield "done", None
