"""What a request asks, checked at the door, and the pieces of the page that answer it.

Files come as their contents: no name is ever a path. The browser only places the pieces.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar

import jinja2

from pegproof import limits
from pegproof.engine.game import Game, load
from pegproof.errors import InputError
from pegproof.readers.protocol import Reader
from pegproof.report.html.page import environment

_T = TypeVar("_T", str, int, bool)
_Item = TypeVar("_Item")
_KINDS = {str: "text", int: "a whole number", bool: "true or false"}
_LONGEST_NAME = 255


@dataclass(frozen=True)
class Asked:
    """The JSON object in a request, the server's language model, and whether it `shares` rule files."""

    fields: dict[str, object]
    model: Reader | None = None
    shares: bool = False

    def get(self, name: str, default: _T) -> _T:
        """A field of the same type as its default."""
        value = self.fields.get(name, default)
        if not isinstance(value, type(default)) or isinstance(value, bool) != isinstance(default, bool):
            raise InputError(f"the request's {name!r} must be {_KINDS[type(default)]}")
        return value

    def words(self, name: str) -> list[str]:
        return self._list(name, str, "texts")

    def numbers(self, name: str) -> tuple[int, ...]:
        return tuple(sorted(set(self._list(name, int, "whole numbers"))))

    def records(self, name: str) -> list[Asked]:
        return [Asked(fields) for fields in self._list(name, dict, "objects")]

    def _list(self, name: str, kind: type[_Item], plural: str) -> list[_Item]:
        value = self.fields.get(name, [])
        if not isinstance(value, list) or not all(type(item) is kind for item in value):
            raise InputError(f"the request's {name!r} must be a list of {plural}")
        return value

    def table(self, name: str) -> dict[str, str]:
        value = self.fields.get(name, {})
        if not isinstance(value, dict) or not all(isinstance(item, str) for item in value.values()):
            raise InputError(f"the request's {name!r} must map names to texts")
        return value

    @property
    def files(self) -> dict[str, str]:
        """The user's own rule files."""
        found = self.table("files")
        if len(found) > limits.FILES_IN_RULE_SET:
            raise InputError(f"the page keeps at most {limits.FILES_IN_RULE_SET} rule files; remove one")
        if odd := [name for name in found if name != rule_file_name(name)]:
            raise InputError(f"{odd[0][:80]!r} cannot be the name of a rule file here")
        return found

    def game(self, field: str = "rules") -> Game:
        return self.load(self.get(field, ""))

    def load(self, rules: str) -> Game:
        return _load(rules, tuple(self.files.items()))


@lru_cache(maxsize=8)
def _load(rules: str, files: tuple[tuple[str, str], ...]) -> Game:
    return load(rules, texts=dict(files))


def file_name(name: str) -> str:
    """A name to show and to download under, which no system takes for a path."""
    return re.sub(r"[/\\\x00-\x1f\ud800-\udfff]", "_", name).strip()[-_LONGEST_NAME:] or "untitled"


def rule_file_name(name: str) -> str:
    """A name that is one part of a rule set's name, and is no built-in id."""
    suffix = "" if name.lower().endswith((".yaml", ".yml")) else ".yaml"
    return file_name(name.replace("+", "-") + suffix)


def render(template: str, **context: object) -> str:
    return _environment().get_template(template).render(context)


def download(name: str, text: str) -> dict[str, str]:
    return {"name": name, "text": text}


@cache
def _environment() -> jinja2.Environment:
    reports = environment()
    assert reports.loader
    own = jinja2.FileSystemLoader(Path(__file__).with_name("templates"))
    return reports.overlay(loader=jinja2.ChoiceLoader([own, reports.loader]), cache_size=100)
