"""A program compiled by numba. Importing this module raises ImportError where numba cannot be used."""

from __future__ import annotations

import contextlib
import pickle
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

import filelock
import numba
from numba.core import cgutils
from numba.extending import intrinsic, register_jitable

from pegproof.engine.bulk.machine_code import MARKER, folder_of

if numba.config.DISABLE_JIT:
    raise ImportError("NUMBA_DISABLE_JIT is set")

_KEPT_PROGRAMS = 50
_LOCK_SECONDS = 600
# A cache that is unwritable or full, on a file system without locks, or cut short.
_CACHE_FAULTS = (OSError, NotImplementedError, EOFError, pickle.UnpicklingError)
# Nothing allocates or divides by a variable zero, so neither reference counts nor checks are needed.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
# Copies of these at every call would cost more in compiling than they save in play.
_NOT_INLINED = ("settle", "choose", "weigh", "explore", "play_whole_roll")


def _address(_context: Any, buffer: Any) -> Any:
    """A bare pointer, which is indexed without the test for a negative index that an array has."""

    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return context.make_array(signature.args[0])(context, builder, values[0]).data

    return numba.types.CPointer(buffer.dtype)(buffer), write


def _copy(_context: Any, m: Any, to: Any, frm: Any, count: Any) -> Any:
    def write(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        target, source = (builder.gep(values[0], [offset]) for offset in values[1:3])
        cgutils.raw_memmove(builder, target, source, values[3], 8)
        return context.get_dummy_value()

    return numba.void(m, numba.int64, numba.int64, numba.int64), write


def _count_bits(_context: Any, bits: Any) -> Any:
    return numba.int64(numba.int64), lambda context, builder, signature, values: builder.ctpop(values[0])


def compile_entry(source: str, entry: str, *examples: object) -> Callable[..., Any]:
    """The program's one `entry` function, for arguments like these: integers, and arrays of 64-bit ones.

    Machine code is kept for the next run.
    """
    file = folder_of(source) / "engine.py"
    given = {f"a{index}": isinstance(example, int) for index, example in enumerate(examples)}
    passed = (name if is_number else f"address({name})" for name, is_number in given.items())
    source += f"\ndef enter({', '.join(given)}):\n    return {entry}({', '.join(passed)})\n"
    module = ModuleType(f"pegproof_engine_{file.parent.name}")
    names = vars(module)
    names.update(address=intrinsic(_address), copy=intrinsic(_copy), count_bits=intrinsic(_count_bits))
    # numba finds its cache by a function's file and module. What runs is the text in hand, not the file's.
    exec(compile(source, file, "exec"), names)
    sys.modules[module.__name__] = module
    enter = names.pop("enter")
    for name, function in list(names.items()):
        if isinstance(function, FunctionType):
            register_jitable(forceinline=name not in _NOT_INLINED, **_OPTIONS)(function)

    def compiled(*, cache: bool) -> Callable[..., Any]:
        signature = tuple(map(numba.typeof, examples))
        # Without the GIL, the worker can notice in the middle of a game that its parent has gone.
        play: Callable[..., Any] = numba.njit(signature, cache=cache, nogil=True, **_OPTIONS)(enter)
        return play

    try:
        _store(file, source)
        # One worker compiles while the rest wait. They then load its machine code side by side.
        with filelock.FileLock(file.with_name("lock"), timeout=_LOCK_SECONDS):
            if not (marker := file.with_name(MARKER)).exists():
                play = compiled(cache=True)
                marker.touch()
                return play
        return compiled(cache=True)
    except _CACHE_FAULTS:
        shutil.rmtree(file.parent, ignore_errors=True)
        return compiled(cache=False)


def _store(file: Path, source: str) -> None:
    """Write it once only, since numba would take a new file for changed source. The oldest make room."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with contextlib.suppress(FileExistsError):
        with file.open("x", encoding="utf-8") as out:
            out.write(source)
        stored = sorted(file.parents[1].glob(f"*/{file.name}"), key=lambda path: path.stat().st_mtime)
        for old in stored[:-_KEPT_PROGRAMS]:
            shutil.rmtree(old.parent, ignore_errors=True)
