"""A worker as its parent sees it: a process, with a thread at each of its pipes."""

from __future__ import annotations

import contextlib
import pickle
import queue
import socket
import subprocess
import sys
import threading
import time
from functools import partial
from typing import Any, TypeAlias

from pegproof import limits
from pegproof.workers.forking import ForkedProcess, fork
from pegproof.workers.serving import Order, serve

_START = f"import sys; sys.path[:] = sys.argv[2:]; from {serve.__module__} import serve; serve(sys.argv[1])"
_MEASURE_SECONDS = 0.5
_UNMEASURED_SECONDS = 3.0  # no worker gets near the limit on memory so soon, and many have ended by then

Inbox: TypeAlias = "queue.SimpleQueue[tuple[Child, str, Any]]"


def _interpreter(module: str = serve.__module__, *descriptors: int) -> subprocess.Popen[bytes]:
    """It imports `module` as soon as it starts."""
    # In a group of its own, so that Ctrl-C reaches only the parent, which then stops it.
    return subprocess.Popen(
        [sys.executable, "-c", _START, module, *filter(None, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        pass_fds=descriptors,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


class Child:
    def __init__(self, process: subprocess.Popen[bytes] | ForkedProcess | None = None) -> None:
        self._process = process or _interpreter()
        self._next_measure = time.monotonic() + _UNMEASURED_SECONDS
        self._outbox = queue.SimpleQueue[bytes | None]()
        threading.Thread(target=self._write, daemon=True).start()

    @property
    def status(self) -> int:
        return self._process.returncode

    def report_to(self, inbox: Inbox) -> None:
        threading.Thread(target=self._listen, args=(inbox,), daemon=True).start()

    def send(self, order: Order) -> None:
        """It does not wait for the child, which may still be starting."""
        self._outbox.put(pickle.dumps(order))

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

    def stop(self) -> None:
        self._outbox.put(None)
        self._process.kill()
        self._process.wait()

    def _write(self) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError), self._process.stdin as pipe:  # the listener reports a death
            for order in iter(self._outbox.get, None):
                pipe.write(order)
                pipe.flush()

    def _listen(self, inbox: Inbox) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe, contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
            try:
                while True:
                    kind, value = pickle.load(pipe)
                    inbox.put((self, kind, value))
            finally:
                inbox.put((self, "died", None))


class Template(Child):
    """A child that takes no task, but forks a worker whenever one is wanted."""

    def __init__(self, module: str) -> None:
        self._requests, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self._fork = partial(fork, theirs.fileno())
            self._interpreter = _interpreter(module, theirs.fileno())
        super().__init__(self._interpreter)
        self.report_to(queue.SimpleQueue())

    def worker(self) -> Child:
        if self._interpreter.poll() is not None:
            return Child()
        self.send(("fork", self._fork))
        return Child(ForkedProcess(self._requests, self._interpreter))

    def stop(self) -> None:
        super().stop()
        self._requests.close()


def early_child(module: str) -> Child:
    """Only on Linux is it safe to fork without starting afresh."""
    return Template(module) if sys.platform == "linux" else Child(_interpreter(module))
