"""Whether numba is there, and what it has compiled already. Asking the second does not load it."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import platformdirs

MARKER = "compiled"


def compiler() -> Callable[..., Callable[..., Any]] | None:
    """`native.compile_entry`, or None where numba cannot be used."""
    try:
        from pegproof.engine.bulk.native import compile_entry
    except ImportError:
        return None
    return compile_entry


def folder_of(source: str) -> Path:
    """Where a program's machine code is kept."""
    digest = hashlib.sha256(source.encode() + Path(__file__).with_name("native.py").read_bytes())
    return platformdirs.user_cache_path("pegproof", appauthor=False) / "simulate" / digest.hexdigest()[:32]


def is_stored(source: str) -> bool:
    return (folder_of(source) / MARKER).exists()
