"""pytest's entry point. It loads in every project, so it imports nothing until it meets a YAML file."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathlib import Path

    import pytest

_HEAD_BYTES = 65_536
_KEY = re.compile(rb"""(?:^[\x80-\xff]{0,3}|[\r\n])["']?(format|rules|scenarios)["']? *:""")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in (".yaml", ".yml") or not _holds_scenarios(file_path):
        return None
    from pegproof.pytest_scenarios import ScenarioFile

    return ScenarioFile.from_parent(parent, path=file_path)


def _holds_scenarios(path: Path) -> bool:
    """By its top-level keys. Where its name says so too, one of them may be misspelt.

    The keys are ASCII, so nothing is decoded: a file with a bad byte is collected, and fails with the cause.
    """
    try:
        with path.open("rb") as file:
            head = file.read(_HEAD_BYTES)
    except OSError:
        return False
    keys = set(_KEY.findall(head.replace(b"\0", b"")))
    return len(keys) >= (2 if path.stem.lower().endswith(".scenarios") else 3)
