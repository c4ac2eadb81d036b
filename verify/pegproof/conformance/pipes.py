"""Exchanging lines with a child process, without ever waiting for longer than is asked.

Nothing is read unasked, so a flood costs no memory. A reply is a line; or what came before the end of the
output; or as much as shows that a line is too long.
"""

from __future__ import annotations

import contextlib
import os
import queue
import select
import subprocess
import sys
import threading

from pegproof import limits

_LONGEST = limits.ADAPTER_REPLY_BYTES + 1


class ThreadedPipes:
    """For Windows, where a pipe cannot be polled. A thread does the waiting, which doubles a line's cost."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self._process = process
        self._requests, self._replies = queue.SimpleQueue[bytes | None](), queue.SimpleQueue[bytes]()
        threading.Thread(target=self._converse, daemon=True).start()

    def send(self, line: bytes) -> None:
        self._requests.put(line)

    def reply(self, seconds: float) -> bytes | None:
        """None if there is none yet."""
        try:
            return self._replies.get(timeout=seconds)
        except queue.Empty:
            return None

    def close_input(self) -> None:
        self._requests.put(None)

    def close_output(self) -> None:
        """The thread does, once the process has ended."""

    def _converse(self) -> None:
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        with stdout, contextlib.suppress(OSError):
            with stdin:
                while (request := self._requests.get()) is not None:
                    with contextlib.suppress(OSError):  # it has gone, but may have left a last line
                        stdin.write(request)
                        stdin.flush()
                    self._replies.put(stdout.readline(_LONGEST))
            self._process.wait()


if sys.platform == "win32":
    Pipes = ThreadedPipes
else:

    class Pipes:
        def __init__(self, process: subprocess.Popen[bytes]) -> None:
            assert process.stdin and process.stdout
            self._input, self._output = process.stdin.fileno(), process.stdout.fileno()
            self.close_input, self.close_output = process.stdin.close, process.stdout.close
            os.set_blocking(self._input, False)
            self._writable, self._readable = select.poll(), select.poll()
            self._writable.register(self._input, select.POLLOUT)
            self._readable.register(self._output, select.POLLIN)
            self._unsent, self._unread = b"", bytearray()

        def send(self, line: bytes) -> None:
            try:
                self._unsent = line[os.write(self._input, line) :]
            except BlockingIOError:
                self._unsent = line
            except OSError:  # it has gone, but may have left a last line
                self._unsent = b""

        def reply(self, seconds: float) -> bytes | None:
            """None if there is none yet."""
            if self._unsent:
                self._writable.poll(1000 * seconds)
                self.send(self._unsent)
                return None
            end = self._unread.find(b"\n") + 1
            if not end and self._readable.poll(1000 * seconds):
                more = os.read(self._output, 1 << 16)
                self._unread += more
                if not more or len(self._unread) >= _LONGEST:
                    return self._taken(self._unread.find(b"\n") + 1 or _LONGEST)
                end = self._unread.find(b"\n") + 1
            return self._taken(end) if end else None

        def _taken(self, count: int) -> bytes:
            line = bytes(self._unread[:count])
            del self._unread[:count]
            return line
