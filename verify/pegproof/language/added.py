"""The rule files that a user has added, which the command, the page and the assistant all know by name.

Nothing here is ever replaced or deleted. Each change to NAME.yaml makes a new folder NAME.yaml/1, /2 and so
on, and the last one counts. It holds the file and its scenarios, or the path of a file that is kept
elsewhere, or nothing once the file has been withdrawn.
"""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from pegproof import files, limits
from pegproof.errors import InputError, Location

_LINK = "path.txt"


def added_folder() -> Path:
    import platformdirs  # most commands name only built-in rules

    own = os.environ.get("PEGPROOF_ADDED")
    return Path(own) if own else platformdirs.user_data_path("pegproof", appauthor=False) / "added"


def scenarios_beside(rule_file: Path) -> Path:
    """Where the scenarios of a user's rule file are looked for."""
    return rule_file.with_name(f"{rule_file.stem}.scenarios.yaml")


def added_paths() -> dict[str, Path]:
    """By the file's name."""
    found: dict[str, Path] = {}
    for folder in sorted(added_folder().glob("*.y*ml")):
        latest = folder / str(_last_version(folder))
        with suppress(OSError, ValueError):  # one that is out of reach must not hide the rest
            path = (
                Path((latest / _LINK).read_text("utf-8"))
                if (latest / _LINK).exists()
                else latest / folder.name
            )
            found |= {folder.name: path} if path.is_file() else {}
    return found


def added_texts() -> dict[str, str]:
    found = {}
    for name, path in added_paths().items():
        with suppress(InputError):
            found[name] = files.read_text(path, limits.YAML_BYTES)
    return found


def added_scenarios(name: str) -> str:
    path = added_paths().get(name)
    there = path and scenarios_beside(path).is_file()
    return files.read_text(scenarios_beside(path), limits.YAML_BYTES) if path and there else ""


def add(name: str, text: str, scenarios: str = "") -> Path:
    path = _new_version(name) / name
    if scenarios:
        files.write_file(scenarios_beside(path), scenarios)
    files.write_file(path, text)
    return path


def add_link(path: Path) -> None:
    files.write_file(_new_version(path.name) / _LINK, str(path.resolve()))


def withdraw(name: str) -> None:
    if name in added_paths():
        _new_version(name)


def _last_version(folder: Path) -> int:
    return max((int(path.name) for path in folder.glob("*") if path.name.isdecimal()), default=0)


def _new_version(name: str) -> Path:
    folder = added_folder() / name
    try:
        added_folder().mkdir(0o700, parents=True, exist_ok=True)
        (version := folder / str(_last_version(folder) + 1)).mkdir(parents=True)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot keep it: {files.reason(error)}", Location(str(folder))) from None
    return version
