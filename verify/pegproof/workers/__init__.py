"""Long work in child processes, so that a time limit or an interrupt always stops it at once.

Z3's own time limit is only cooperative, and a crash in it must not take the command down. The children
are plain interpreters fed by pipes: unlike `multiprocessing`, that works the same on every system,
from any thread, and without a `__main__` guard in the caller's script.
"""

from __future__ import annotations

import atexit
import contextlib
import os
import queue
import threading
import time
from collections.abc import Callable, Container, Generator, Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Any, Generic, TypeAlias, TypeVar

from pegproof import limits
from pegproof.errors import InputError
from pegproof.workers.child import Child, Inbox, Template, early_child

_T = TypeVar("_T")
_POLL_SECONDS = 0.05
_TOO_LARGE = "a worker process passed the limit of {:,} MB of memory"
_early: list[Child] = []  # at most one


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


@dataclass(frozen=True)
class Pause:
    """A task may end with this, once, to let earlier ones have its core. It is then called with `state`."""

    state: object


Task: TypeAlias = Callable[[], Iterable[_T | Progress | Pause]]


@dataclass(frozen=True)
class Dependent(Generic[_T]):
    """A task that waits for an earlier one, of index `on`, to yield a value of some `kind`.

    That value is its argument; or None, if the other ends without one. Later tasks may overtake it.
    """

    on: int
    kind: type
    task: Callable[[Any], Iterable[_T | Progress]]


Planned: TypeAlias = Task[_T] | Dependent[_T]


class _Waiting(dict[int, Planned[_T]]):
    """The tasks that have not started, by index."""

    def first_ready(self, running: Container[int]) -> tuple[int, Task[_T]] | None:
        for index, task in sorted(self.items()):
            if not (isinstance(task, Dependent) and (task.on in self or task.on in running)):
                del self[index]
                return index, partial(task.task, None) if isinstance(task, Dependent) else task
        return None

    def tell(self, sender: int, value: object) -> None:
        for index, task in self.items():
            if isinstance(task, Dependent) and task.on == sender and isinstance(value, task.kind):
                self[index] = partial(task.task, value)


def run(tasks: Iterable[Planned[_T]], control: Control) -> Generator[tuple[int, _T | Stopped], None, None]:
    """What each task yields, with the task's index, as it comes.

    Tasks start in order, each before the next is asked for. So a generator of them can do short jobs.
    A task must pickle: a `functools.partial` of a module's own generator function does. An error that
    it raises is raised here. No child outlives the iteration, or this process.
    """
    return run_in_rounds([tasks], control)


def run_in_rounds(
    rounds: Iterable[Iterable[Planned[_T]]], control: Control
) -> Generator[tuple[int, _T | Stopped], None, None]:
    """As `run`, by the same children throughout. A round is asked for once those before it have ended."""
    numbers, coming = count(), iter(rounds)
    waiting, inbox = _Waiting[_T](), queue.SimpleQueue[tuple[Child, str, Any]]()
    busy: dict[Child, int] = {}
    idle: list[Child] = []
    begun: dict[Child, Callable[..., Any]] = {}
    paused: dict[Child, Pause] = {}

    def start_those_ready() -> None:
        while len(busy) < control.cores and (ready := waiting.first_ready(busy.values())):
            child = idle.pop() if idle else _new_child(inbox)
            busy[child], begun[child] = ready
            child.send(("task", begun[child]))

    try:
        while True:
            for planned in () if waiting or busy else next(coming, ()):
                waiting[next(numbers)] = planned
                if not control.stop_reason():
                    start_those_ready()
            if (reason := control.stop_reason()) or not (waiting or busy):
                break
            start_those_ready()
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
                index = busy.pop(child)
                idle.append(child)
                if child in paused:
                    waiting[index] = partial(begun[child], paused.pop(child).state)
            elif kind == "died":
                child.stop()
                idle = [other for other in idle if other is not child]
                if child in busy:
                    yield busy.pop(child), Stopped(f"a worker process died (exit status {child.status})")
            elif isinstance(value, Progress):
                control.report(value.text)
            elif isinstance(value, Pause):
                paused[child] = value
            else:
                waiting.tell(busy[child], value)
                yield busy[child], value
    finally:
        for child in (*busy, *idle):
            child.stop()
    for index in (*busy.values(), *waiting):
        yield index, Stopped(reason or "stopped")


def start_early(module: str) -> None:
    """Have a child import `module` while this process gets ready, for the first worker or for them all."""
    with contextlib.suppress(OSError):  # the work will meet it again, and report it
        if not _early:
            _early.append(early_child(module))


@atexit.register
def stop_early() -> None:
    """End the child that was started early, unless it has become a worker."""
    while _early:
        _early.pop().stop()


def prepare(steps: Task[object]) -> None:
    """Have the child that was started early take these steps, but only until a task comes."""
    for child in _early:
        child.send(("preparation", steps))


def _new_child(inbox: Inbox) -> Child:
    if _early and isinstance(_early[0], Template):
        child = _early[0].worker()
    else:
        child = _early.pop() if _early else Child()
    child.report_to(inbox)
    return child
