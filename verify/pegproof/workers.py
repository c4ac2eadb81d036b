"""Long work in child processes, so that a time limit or an interrupt always stops it at once.

Z3's own time limit is only cooperative, and a crash in it must not take the command down. The children
are plain interpreters fed by pipes: unlike `multiprocessing`, that works the same on every system,
from any thread, and without a `__main__` guard in the caller's script.
"""

from __future__ import annotations

import atexit
import contextlib
import gc
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from itertools import count
from typing import IO, Any, TypeAlias, TypeVar

from pegproof import limits
from pegproof.errors import InputError, InternalError

_T = TypeVar("_T")
_START = "import sys; sys.path[:] = sys.argv[2:]; from pegproof.workers import serve; serve(sys.argv[1])"
_POLL_SECONDS, _MEASURE_SECONDS = 0.05, 0.5
_UNMEASURED_SECONDS = 3  # no worker gets near the limit on memory so soon, and many have ended
_TOO_LARGE = "a worker process passed the limit of {:,} MB of memory"
_COLLECT_EVERY = 100_000  # most of what a worker allocates stays
_early: list[subprocess.Popen[bytes]] = []


@dataclass(frozen=True)
class Control:
    """How long some work may take, on how many cores, and who is told. The clock starts when it is made.

    `progress` is called with a short phrase now and then. Setting `cancel` stops the work as a time-out does.
    """

    timeout: float | None = None
    jobs: int | None = None
    progress: Callable[[str], None] | None = None
    cancel: threading.Event | None = None
    began: float = field(default_factory=time.monotonic)

    def __post_init__(self) -> None:
        if self.timeout is not None and not self.timeout > 0:
            raise InputError(f"a time-out is a positive number of seconds, not {self.timeout}")
        if self.jobs is not None and self.jobs < 1:
            raise InputError(f"at least one job is needed, not {self.jobs}")

    @property
    def cores(self) -> int:
        usable = getattr(os, "sched_getaffinity", None)
        return self.jobs or (len(usable(0)) if usable else os.cpu_count() or 1)

    def stop_reason(self) -> str | None:
        """Why the work must stop now, if it must."""
        if self.cancel is not None and self.cancel.is_set():
            return "cancelled"
        if self.timeout is not None and time.monotonic() - self.began >= self.timeout:
            return f"timed out after {self.timeout:g} s"
        return None

    def report(self, text: str) -> None:
        if self.progress is not None:
            self.progress(text)


@dataclass(frozen=True)
class Progress:
    """Yielded by a task to say what it is doing."""

    text: str


@dataclass(frozen=True)
class Stopped:
    """The last word from a task that did not finish."""

    reason: str


Task: TypeAlias = Callable[[], Iterable[_T | Progress]]


def run(tasks: Sequence[Task[_T]], control: Control) -> Generator[tuple[int, _T | Stopped], None, None]:
    """What each task yields, with the task's index, as it comes. Tasks start in order.

    A task must pickle: a `functools.partial` of a module's own generator function does. An error that
    it raises is raised here. No child outlives the iteration, or this process.
    """
    return run_in_rounds([tasks], control)


def run_in_rounds(
    rounds: Iterable[Sequence[Task[_T]]], control: Control
) -> Generator[tuple[int, _T | Stopped], None, None]:
    """As `run`, by the same children throughout. A round is asked for once those before it have ended."""
    numbers, coming = count(), iter(rounds)
    waiting, inbox = deque[tuple[int, Task[_T]]](), queue.SimpleQueue[tuple["_Child", str, Any]]()
    busy: dict[_Child, int] = {}
    idle: list[_Child] = []
    try:
        while True:
            if not (waiting or busy):
                waiting += ((next(numbers), task) for task in next(coming, ()))
            if (reason := control.stop_reason()) or not (waiting or busy):
                break
            while waiting and len(busy) < control.cores:
                child = idle.pop() if idle else _Child(inbox)
                busy[child], task = waiting.popleft()
                child.send(task)
            for child in [child for child in busy if child.is_too_large()]:
                child.stop()
                yield busy.pop(child), Stopped(_TOO_LARGE.format(limits.WORKER_BYTES // 1_000_000))
            try:
                child, kind, value = inbox.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                continue
            if kind != "died" and child not in busy:
                continue  # the last words of one that was stopped
            if kind == "error":
                raise value
            if kind == "done":
                del busy[child]
                idle.append(child)
            elif kind == "died":
                child.stop()
                idle = [other for other in idle if other is not child]
                if child in busy:
                    yield busy.pop(child), Stopped(f"a worker process died (exit status {child.status})")
            elif isinstance(value, Progress):
                control.report(value.text)
            else:
                yield busy[child], value
    finally:
        for child in (*busy, *idle):
            child.stop()
    for index in (*busy.values(), *(index for index, _ in waiting)):
        yield index, Stopped(reason or "stopped")


def start_early(module: str) -> None:
    """Start the first child now, so that it imports `module` while this process gets ready."""
    with contextlib.suppress(OSError):  # the work will meet it again, and report it
        _early.append(_process(module))
        atexit.register(_early[-1].kill)


def _process(module: str = __name__) -> subprocess.Popen[bytes]:
    # In a group of its own, so that Ctrl-C reaches only the parent, which then stops it.
    return subprocess.Popen(
        [sys.executable, "-c", _START, module, *filter(None, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


class _Child:
    def __init__(self, inbox: queue.SimpleQueue[tuple[_Child, str, Any]]) -> None:
        self._process = _early.pop() if _early else _process()
        self._next_measure = time.monotonic() + _UNMEASURED_SECONDS
        threading.Thread(target=self._listen, args=(inbox,), daemon=True).start()

    def is_too_large(self) -> bool:
        """Asked from outside, since not every system lets a process limit its own memory."""
        if time.monotonic() < self._next_measure:
            return False
        import psutil

        self._next_measure = time.monotonic() + _MEASURE_SECONDS
        try:
            # On Windows, a virtual environment's interpreter is a launcher with the real one as its child.
            process = psutil.Process(self._process.pid)
            family = (process, *(process.children() if sys.platform == "win32" else ()))
            used: int = sum(member.memory_info().rss for member in family)
        except psutil.Error:  # it has just died, which the listener reports
            return False
        return used > limits.WORKER_BYTES

    @property
    def status(self) -> int:
        return self._process.returncode

    def send(self, task: object) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError):  # the listener reports a child that has died
            _write(self._process.stdin, task)

    def stop(self) -> None:
        assert self._process.stdin
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(OSError):
            self._process.stdin.close()

    def _listen(self, inbox: queue.SimpleQueue[tuple[_Child, str, Any]]) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe, contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
            try:
                while True:
                    kind, value = pickle.load(pipe)
                    inbox.put((self, kind, value))
            finally:
                inbox.put((self, "died", None))


def _write(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def serve(module: str = __name__) -> None:
    """The child's side. It ends when its input closes, even in the middle of a task."""
    gc.set_threshold(_COLLECT_EVERY)
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not get in among the results
    # On Windows, loading numpy asks about standard input, and hangs while a thread is reading from it.
    orders = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    with contextlib.suppress(Exception):  # a task that needs it will meet the error again, and report it
        import_module(module)
    tasks = queue.SimpleQueue[Task[object]]()

    def listen() -> None:
        try:
            while True:
                tasks.put(pickle.load(orders))
        finally:
            os._exit(1)

    threading.Thread(target=listen, daemon=True).start()
    with contextlib.suppress(BrokenPipeError):
        while True:
            for message in _messages(tasks.get()):
                _write(results, message)
    os._exit(1)


def _messages(task: Task[object]) -> Iterator[tuple[str, object]]:
    try:
        for value in task():
            yield "value", value
    except (InputError, InternalError) as error:
        yield "error", error
    except Exception:
        yield "error", InternalError(traceback.format_exc())
    yield "done", None
