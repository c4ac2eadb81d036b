"""An adapter in another process, which may do anything but outlive us."""

from __future__ import annotations

import contextlib
import json
import math
import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence

import psutil

from pegproof import files, limits
from pegproof.conformance import pipes
from pegproof.conformance.protocol import AdapterError, BrokenReply, Message, OutOfTime, quoted
from pegproof.workers import Control

_POLL_SECONDS, _GRACE_SECONDS = 0.05, 0.5
_TAIL_BYTES, _TAIL_LINES = 4_000, 20


class AdapterProcess:
    def __init__(self, command: Sequence[str], reply_timeout: float, control: Control) -> None:
        self._reply_timeout, self._control = reply_timeout, control
        try:
            self._process = subprocess.Popen(
                [shutil.which(command[0]) or command[0], *command[1:]],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except (OSError, ValueError) as error:
            raise AdapterError(
                f"cannot start the adapter {shlex.join(command)}: {files.reason(error)}"
            ) from None
        self._pipes = pipes.Pipes(self._process)
        self._tail, self._asked = b"", 0
        self._descendants: set[psutil.Process] = set()
        self._listener = threading.Thread(target=self._keep_tail, daemon=True)
        self._listener.start()

    @contextlib.contextmanager
    def on_one_core(self) -> Iterator[None]:
        """The two sides take turns, and waking an idle core for each line costs more than the line does."""
        allowed: dict[int, set[int]] = {}
        if sys.platform == "linux":
            with contextlib.suppress(OSError, psutil.Error):
                core = psutil.Process().cpu_num()
                for thread in (self._process.pid, 0):
                    allowed[thread] = os.sched_getaffinity(thread)
                    os.sched_setaffinity(thread, {core})
        try:
            yield
        finally:
            for thread, cores in allowed.items():
                with contextlib.suppress(OSError):  # it has ended
                    os.sched_setaffinity(thread, cores)

    def ask(self, request: Message) -> object:
        self._pipes.send(json.dumps(request).encode() + b"\n")
        line = self._wait(request)
        self._asked += 1
        if self._asked.bit_count() == 1:
            self._note_descendants()
        if not line:
            raise BrokenReply(self._how_it_ended())
        if len(line) > limits.ADAPTER_REPLY_BYTES:
            raise BrokenReply(f"wrote more than {limits.ADAPTER_REPLY_BYTES:,} bytes without ending the line")
        try:
            return json.loads(line)
        except (ValueError, RecursionError):
            text = quoted(line.decode("utf-8", "replace").strip()) or "an empty line"
            raise BrokenReply(
                f"printed something that is not JSON (logs go to standard error): {text}"
            ) from None

    def last_words(self) -> str:
        """Ends the process, so that all it wrote is in."""
        self.close()
        lines = self._tail.decode("utf-8", "replace").splitlines()[-_TAIL_LINES:]
        if not lines:
            return "its standard error is empty"
        return "\n".join(["its standard error ends:", *(f"  {quoted(line)}" for line in lines)])

    def close(self) -> None:
        """Close its input, give it a moment to leave, and then end it and all that it started."""
        if self._asked < 0:
            return
        self._asked = -1
        try:
            self._note_descendants()
            self._pipes.close_input()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(_GRACE_SECONDS)
            self._note_descendants()
        finally:
            if sys.platform != "win32":
                with contextlib.suppress(OSError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
            for descendant in self._descendants:
                with contextlib.suppress(psutil.Error):
                    descendant.kill()
            self._process.wait()
            # To close it any sooner could break a farewell, and add that to its standard error.
            self._pipes.close_output()
        self._listener.join(_GRACE_SECONDS)

    def _note_descendants(self) -> None:
        """A child that leaves the process group can be traced only while its parent lives."""
        if self._process.poll() is None:
            with contextlib.suppress(psutil.Error):
                self._descendants.update(psutil.Process(self._process.pid).children(recursive=True))

    def _wait(self, request: Message) -> bytes:
        deadline, gone_by = time.monotonic() + self._reply_timeout, math.inf
        while (line := self._pipes.reply(_POLL_SECONDS)) is None:
            if time.monotonic() > gone_by:  # and a child of its own holds the pipe open
                return b""
            if self._process.poll() is not None:
                gone_by = min(gone_by, time.monotonic() + _GRACE_SECONDS)
            if reason := self._control.stop_reason():
                waiting = f"{reason}, waiting for the reply to {json.dumps(request)}"
                raise OutOfTime(f"{waiting}; {self.last_words()}")
            if time.monotonic() > deadline:
                raise BrokenReply(
                    f"gave no reply within {self._reply_timeout:g} s; it must end each reply with a newline "
                    "and flush it (if it is only slow, raise --reply-timeout)"
                )
        return line

    def _how_it_ended(self) -> str:
        try:
            status = self._process.wait(_GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            return "closed its standard output without replying"
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        return f"{how} without replying"

    def _keep_tail(self) -> None:
        assert self._process.stderr
        with self._process.stderr as pipe:
            while chunk := os.read(pipe.fileno(), 1 << 16):
                self._tail = (self._tail + chunk)[-_TAIL_BYTES:]
