"""The added rule files, which the page shares with the command and the assistant."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from pegproof import limits
from pegproof.errors import InputError
from pegproof.language import added
from pegproof.language.library import Library, added_parts
from pegproof.web.jobs import Result
from pegproof.web.messages import Asked, rule_file_name


def shared(asked: Asked) -> Result:
    """Their `files` and `scenarios`. A page that other machines can reach `shares` nothing."""
    readable = added_parts() if asked.shares else {}
    texts = added.added_texts().items() if readable else ()
    usable = [
        (name, text) for name, text in texts if Path(name).stem in readable and name == rule_file_name(name)
    ]
    found, scenarios = dict(usable[: limits.FILES_IN_RULE_SET]), {}
    for name in found:
        with suppress(InputError):
            scenarios[name] = added.added_scenarios(name)
    return {"shares": asked.shares, "files": found, "scenarios": scenarios}


def kept(asked: Asked) -> Result:
    """Adds `files` with their `scenarios`, and withdraws those that are `removed`."""
    if not asked.shares:
        raise InputError("this page can be reached from other machines, so it keeps no file")
    present, scenarios = added.added_texts(), asked.table("scenarios")
    for name, text in asked.files.items():
        Library([], asked.files).find(name, None, None)
        if present.get(name) != text or name in scenarios:
            added.add(name, text, scenarios.get(name, ""))
    for name in asked.words("removed"):
        added.withdraw(name)
    return shared(asked)
