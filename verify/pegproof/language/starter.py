"""A rule file and its scenarios for a user to start from."""

from __future__ import annotations

import os
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import Literal

from pegproof import files
from pegproof.errors import InputError, Location, Problem
from pegproof.language.added import scenarios_beside
from pegproof.language.library import built_in_paths
from pegproof.language.schema import raise_any

_TEMPLATES = Path(__file__).with_name("templates")


@dataclass(frozen=True)
class NewFiles:
    """`rules` names the rule set that the files make, from the current folder."""

    rule_file: Path
    scenario_file: Path
    rules: str


def new_files(kind: Literal["variant", "edition"], name: str | os.PathLike[str]) -> NewFiles:
    """Write NAME.yaml and NAME.scenarios.yaml, both or neither. `name` may begin with a folder."""
    if kind not in ("variant", "edition"):
        raise InputError(f"expected 'variant' or 'edition', found {kind!r}")
    rule_file, own_id = new_rule_file(name)
    values, paths = {"id": own_id, "file": rule_file.name}, (rule_file, scenarios_beside(rule_file))
    rules, scenarios = (
        (_TEMPLATES / f"{kind}{suffix}").read_text("utf-8") for suffix in (".yaml", ".scenarios.yaml")
    )
    files.write_file(rule_file, Template(rules).substitute(values))
    try:
        files.write_file(paths[1], Template(scenarios).substitute(values))
    except BaseException:
        rule_file.unlink()
        raise
    reference = re.findall(r'(?m)^rules: "(.*)"', scenarios)[0]
    return NewFiles(*paths, Template(reference).substitute(file=rule_file))


def new_rule_file(name: str | os.PathLike[str]) -> tuple[Path, str]:
    """The path and the id of a rule file that does not exist yet, nor its scenarios."""
    stem = re.sub(r"(?i)\.ya?ml$", "", Path(name).name)
    own_id, rule_file = rule_file_id(stem), Path(name).with_name(f"{stem}.yaml")
    taken = [path for path in (rule_file, scenarios_beside(rule_file)) if os.path.lexists(path)]
    raise_any([Problem("it already exists; choose another name", Location(str(path))) for path in taken])
    return rule_file, own_id


def rule_file_id(stem: str) -> str:
    """'Küchen Regel' gives kuchen-regel."""
    letters = unicodedata.normalize("NFKD", stem.casefold()).encode("ascii", "ignore").decode()
    made = "-".join(re.findall(r"[a-z0-9]+", letters))
    if not re.fullmatch(r"\w[\w -]{0,79}", unicodedata.normalize("NFC", stem)) or not 0 < len(made) <= 80:
        raise InputError(f"{stem[:80]!r} cannot be a name; use letters, digits and hyphens, as in my-rule")
    if made in built_in_paths():
        raise InputError(f"{made!r} is built in; choose another name")
    return made
