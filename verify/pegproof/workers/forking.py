"""Workers that are forks of one child, the template, and so begin with all that it has got ready.

The parent sends the template three descriptors for each fork: its two pipes, and a socket to control it.
The template writes the fork's process id there. Only it can learn how the fork ended, so when the parent
shuts that socket, or dies, it makes sure of the fork's end and answers with the exit status.
"""

from __future__ import annotations

import contextlib
import os
import pickle
import signal
import socket
import subprocess
import threading
import warnings
from typing import IO

_STATUS_SECONDS = 1.0
_controls: list[socket.socket] = []  # in the template


class ForkedProcess:
    """The parent's side: as much of `subprocess.Popen` as a worker needs. It may not have begun yet."""

    def __init__(self, requests: socket.socket, template: subprocess.Popen[bytes]) -> None:
        self._control, control = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._template, self._pid = template, 0
        (orders, stdin), (stdout, results) = os.pipe(), os.pipe()
        self.stdin: IO[bytes] = os.fdopen(stdin, "wb")
        self.stdout: IO[bytes] = os.fdopen(stdout, "rb")
        self.returncode = -signal.SIGKILL.value
        # If the template has died, the pipes close, and the worker is seen to have died too.
        with control, contextlib.suppress(OSError):
            socket.send_fds(requests, [b"fork"], [orders, results, control.fileno()])
        os.close(orders)
        os.close(results)

    @property
    def pid(self) -> int:
        """Until the fork begins, the template's, which is working for it."""
        with contextlib.suppress(OSError, ValueError):
            self._pid = self._pid or int(self._control.recv(32, socket.MSG_DONTWAIT))
        return self._pid or self._template.pid

    def kill(self) -> None:
        """A template that has not got as far as the fork is stuck or too large, and is killed instead."""
        if self._control.fileno() < 0:
            return
        with contextlib.suppress(OSError):
            if self.pid == self._template.pid:
                self._template.kill()
                self._template.wait()
            else:
                os.kill(self.pid, signal.SIGKILL)
            self._control.shutdown(socket.SHUT_WR)

    def wait(self) -> None:
        with self._control, contextlib.suppress(OSError, ValueError):
            self._control.settimeout(_STATUS_SECONDS)
            if self._pid:
                self.returncode = int(self._control.recv(32))


def fork(requests: int) -> list[int]:
    """The template's side. In the fork it returns the pipes for orders and results; otherwise, nothing."""
    with socket.socket(fileno=os.dup(requests)) as parent:
        *pipes, control = socket.recv_fds(parent, 32, 3)[1]
    _controls.append(socket.socket(fileno=control))
    try:
        # Python warns of forking beside other threads, but these hold no lock that the fork needs.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            pid = os.fork()
    except OSError as error:
        os.write(pipes[1], pickle.dumps(("error", error)))
        return []
    if not pid:
        os.close(requests)
        while _controls:
            _controls.pop().close()
        return pipes
    for pipe in pipes:
        os.close(pipe)
    threading.Thread(target=_watch, args=(pid, _controls[-1]), daemon=True).start()
    return []


def _watch(pid: int, control: socket.socket) -> None:
    with control:
        with contextlib.suppress(OSError):
            control.send(b"%d" % pid)
            control.recv(1)
        os.kill(pid, signal.SIGKILL)
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        with contextlib.suppress(OSError):
            control.send(b"%d" % status)
