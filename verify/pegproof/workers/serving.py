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
from typing import Literal, TypeAlias

from pegproof.errors import InputError, InternalError

# A preparation runs only until the next order comes, and what it yields goes nowhere.
Order: TypeAlias = tuple[Literal["task", "preparation"], Callable[[], Iterable[object]]]
_COLLECT_EVERY = 100_000  # most of what a worker allocates stays


def serve(module: str) -> None:
    """It ends when its input closes, even in the middle of a task."""
    gc.set_threshold(_COLLECT_EVERY)
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not get in among the results
    # On Windows, loading numpy asks about standard input, and hangs while a thread is reading from it.
    pipe = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    with contextlib.suppress(Exception):  # a task that needs it will meet the error again, and report it
        import_module(module)
    gc.freeze()  # modules stay too
    orders = queue.SimpleQueue[Order]()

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
