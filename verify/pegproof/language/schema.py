"""Shapes that read a located tree into dataclasses, and describe themselves as JSON Schema."""

from __future__ import annotations

import dataclasses
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Protocol, TypeAlias, TypeVar

from pegproof import files, limits
from pegproof.errors import InputError, Location, Problem, suggestion
from pegproof.language import tree
from pegproof.language.tree import Entries, Items, Node, Scalar, report

FORMAT = 1
Json: TypeAlias = dict[str, Any]
_T = TypeVar("_T")
_SPELLINGS = {"colors": "colours"}
_NULL = ("null", "Null", "NULL", "~")


class Shape(Protocol):
    def read(self, node: Node, problems: list[Problem]) -> Any:
        """The value, or None after adding to `problems`."""

    def json_schema(self) -> Json: ...


def _wrong(node: Node, wanted: str, problems: list[Problem], hint: str = "") -> None:
    if isinstance(node, Scalar):
        found = repr(node.text[:40]) if node.text else "nothing"
    else:
        found = "a list" if isinstance(node, Items) else "`key: value` lines"
    report(problems, Problem(f"expected {wanted}, found {found}{hint}", node.where))


class Located:
    """Text that keeps its place, for what is parsed later: expressions, positions, references."""

    def __init__(self, wanted: str = "text", pattern: str | None = None) -> None:
        self.wanted, self.pattern = wanted, pattern

    def read(self, node: Node, problems: list[Problem]) -> Any:
        if not isinstance(node, Scalar) or not node.text.strip():
            hint = "; text that has ': ' in it needs quotes" if isinstance(node, Entries) else ""
            return _wrong(node, self.wanted, problems, hint)
        if self.pattern and not re.fullmatch(self.pattern, node.text):
            return _wrong(node, self.wanted, problems)
        return node

    def json_schema(self) -> Json:
        if self.pattern:
            return {"type": ["string", "integer"], "pattern": f"^(?:{self.pattern})$"}
        return {"type": ["string", "number", "boolean"]}


class Text(Located):
    """Text on one line, however it was wrapped."""

    def read(self, node: Node, problems: list[Problem]) -> Any:
        found = super().read(node, problems)
        return found and " ".join((found.text + (found.comment if self._runs_on(found) else "")).split())

    def _runs_on(self, found: Scalar) -> bool:
        """Whether what YAML takes for a comment is the rest of the text, as in `rule # 3`."""
        return not self.pattern and bool(re.match(r" # +[0-9]", found.comment))


class SentenceShape(Text):
    """Text that a # does not cut short before its full stop."""

    def _runs_on(self, found: Scalar) -> bool:
        return not re.search(r"[.!?。][)\"'”’]*$", found.text)


class Word(Text):
    """One word in small letters, of any alphabet."""

    def read(self, node: Node, problems: list[Problem]) -> Any:
        if (found := super().read(node, problems)) is None:
            return None
        word = unicodedata.normalize("NFC", found)
        fits = word.isalpha() and word == word.lower() and len(word) <= 20
        return word if fits else _wrong(node, self.wanted, problems)

    def json_schema(self) -> Json:
        return {"type": "string", "pattern": r"^[^\x00-\x60\x7b-\x7f]{1,20}$"}


_ID = ("an id: small letters, digits and hyphens", r"[a-z0-9][a-z0-9-]{0,79}")
ID, LOCATED_ID = Text(*_ID), Located(*_ID)


class Whole:
    """`advice` is given for a number outside the range."""

    def __init__(self, low: int, high: int, advice: str = "") -> None:
        self.low, self.high, self._hint = low, high, advice and f"; {advice}"

    def read(self, node: Node, problems: list[Problem]) -> Any:
        wanted = f"a whole number from {self.low:,} to {self.high:,}"
        if not isinstance(node, Scalar) or not re.fullmatch(r"-?[0-9]{1,12}", node.text):
            return _wrong(node, wanted, problems)
        if re.match(r"-?0[0-9]", node.text):
            message = f"{node.text} is ambiguous, since YAML reads it as octal; drop the leading zero"
            return report(problems, Problem(message, node.where))
        number = int(node.text)
        return number if self.low <= number <= self.high else _wrong(node, wanted, problems, self._hint)

    def json_schema(self) -> Json:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


class BoundShape(Whole):
    """A whole number, or an expression such as `LAST + 1` that the board makes one."""

    def read(self, node: Node, problems: list[Problem]) -> Any:
        named = isinstance(node, Scalar) and re.search("[A-Z]", node.text)
        return node if named else super().read(node, problems)

    def json_schema(self) -> Json:
        return {"anyOf": [super().json_schema(), {"type": "string", "pattern": "[A-Z]"}]}


class Rolled:
    """A number, a list of dice, or a card's name. Which of these a rule set has is not known here."""

    def __init__(self) -> None:
        self._number, self._name = Whole(0, 99), Text("a roll", "[A-Za-z][A-Za-z0-9_]{0,39}")

    def read(self, node: Node, problems: list[Problem]) -> Any:
        if isinstance(node, Items):
            faces = ListOf(self._number).read(node, problems)
            return (
                tuple(sorted(faces))
                if faces and len(faces) == len(node.items)
                else _wrong(node, "a roll", problems)
            )
        if isinstance(node, Scalar) and node.text[:1].isalpha():
            return (name := self._name.read(node, problems)) and name.lower()
        return self._number.read(node, problems)

    def json_schema(self) -> Json:
        number = self._number.json_schema()
        return {
            "anyOf": [number, {"type": "array", "items": number}, {"type": "string", "pattern": "^[A-Za-z]"}]
        }


class Flag:
    def read(self, node: Node, problems: list[Problem]) -> Any:
        word = node.text.lower() if isinstance(node, Scalar) else ""
        if word not in ("true", "false", "yes", "no"):
            return _wrong(node, "true or false", problems)
        return word in ("true", "yes")

    def json_schema(self) -> Json:
        return {"enum": [True, False, "yes", "no"]}


class OneOf:
    def __init__(self, *words: str) -> None:
        self.words = words

    def read(self, node: Node, problems: list[Problem]) -> Any:
        if isinstance(node, Scalar) and node.text in self.words:
            return node.text
        return _wrong(node, " or ".join(map(repr, self.words)), problems)

    def json_schema(self) -> Json:
        return {"enum": list(self.words)}


class ListOf:
    """A list. One value alone stands for a list of one."""

    def __init__(self, item: Shape) -> None:
        self.item = item

    def read(self, node: Node, problems: list[Problem]) -> Any:
        items = node.items if isinstance(node, Items) else (node,)
        values = [self.item.read(item, problems) for item in items]
        return tuple(value for value in values if value is not None)

    def json_schema(self) -> Json:
        item = self.item.json_schema()
        return {"anyOf": [{"type": "array", "items": item}, item]}


class MapOf:
    """Entries under keys of the user's choosing, as a tuple of (located key, value)."""

    def __init__(self, key: Located, value: Shape) -> None:
        self.key, self.value = key, value

    def read(self, node: Node, problems: list[Problem]) -> Any:
        if not isinstance(node, Entries):
            return _wrong(node, "`name: …` entries", problems)
        pairs = [
            (self.key.read(key, problems), self.value.read(item, problems)) for key, item in node.entries
        ]
        return tuple((key, value) for key, value in pairs if key is not None and value is not None)

    def json_schema(self) -> Json:
        names = {"propertyNames": {"pattern": f"^(?:{self.key.pattern})$"}} if self.key.pattern else {}
        return {"type": "object", "additionalProperties": self.value.json_schema(), **names}


def key(shape: Shape, doc: str, default: Any = dataclasses.MISSING) -> Any:
    """A dataclass field read from the key of the same name, less any trailing underscore."""
    return dataclasses.field(default=default, metadata={"shape": shape, "doc": doc})


class Record:
    """A dataclass whose fields are made by `key`. A field called `where` gets the record's location.

    `one_of` names keys of which exactly one must be given. Text that may be left out may also be `null`.
    A field called `faulty` is true if some of the record could not be read.
    """

    def __init__(self, kind: type, *, one_of: tuple[str, ...] = ()) -> None:
        self.kind, self.one_of = kind, one_of
        every = dataclasses.fields(kind)
        self.fields = {field.name.rstrip("_"): field for field in every if "shape" in field.metadata}
        self.required = [name for name, field in self.fields.items() if field.default is dataclasses.MISSING]
        self.unkeyed = {field.name for field in every if "shape" not in field.metadata}
        self.nullable = [
            name
            for name, field in self.fields.items()
            for shape in [field.metadata["shape"]]
            if name not in (*self.required, *one_of) and isinstance(getattr(shape, "item", shape), Text)
        ]

    def read(self, node: Node, problems: list[Problem]) -> Any:
        if not isinstance(node, Entries):
            keys = ", ".join(dict.fromkeys((*self.required, *self.one_of)) or self.fields)
            return _wrong(node, f"`key: value` lines with keys such as {keys}", problems)
        given: dict[str, Any] = {}
        unknown, earlier = False, len(problems)
        for word, value in node.entries:
            name = _SPELLINGS.get(word.text, word.text)
            if name in given:
                report(problems, Problem(f"duplicate key {name!r}, in two spellings", word.where))
            elif name in self.nullable and isinstance(value, Scalar) and value.plain and value.text in _NULL:
                given[name] = None
            elif name in self.fields:
                given[name] = self.fields[name].metadata["shape"].read(value, problems)
            else:
                unknown = True
                report(problems, self._unknown(word, value, node.flow))
        missing = [name for name in self.required if name not in given]
        chosen = [name for name in self.one_of if name in given]
        if missing and not unknown:
            report(problems, Problem("missing " + " and ".join(map(repr, missing)), node.where))
        if self.one_of and len(chosen) != 1 and (chosen or not unknown):
            found = "; found " + " and ".join(chosen) if chosen else ""
            report(problems, Problem(f"give exactly one of {', '.join(self.one_of)}{found}", node.where))
        if missing or any(given[name] is None for name in (*self.required, *chosen)):
            return None
        if self.one_of and len(chosen) != 1:
            return None
        values = {self.fields[name].name: value for name, value in given.items() if value is not None}
        about = {"where": node.where, "faulty": len(problems) > earlier}
        return self.kind(**values, **{name: about[name] for name in about if name in self.unkeyed})

    def _unknown(self, word: Scalar, value: Node, flow: bool) -> Problem:
        if flow and isinstance(value, Scalar) and not value.text:
            return Problem("inside {…} a comma ends the value; put the whole value in quotes", word.where)
        hint = suggestion(word.text, self.fields, "the keys here are " + ", ".join(self.fields))
        return Problem(f"unknown key {word.text[:40]!r}{hint}", word.where)

    def json_schema(self) -> Json:
        properties: Json = {
            name: {"description": field.metadata["doc"], **field.metadata["shape"].json_schema()}
            for name, field in self.fields.items()
        }
        for name in self.nullable:
            doc = properties[name].pop("description")
            properties[name] = {"description": doc, "anyOf": [properties[name], {"type": "null"}]}
        properties |= {other: properties[name] for other, name in _SPELLINGS.items() if name in properties}
        schema = {"type": "object", "properties": properties, "additionalProperties": False}
        choice = {"oneOf": [{"required": [name]} for name in self.one_of]} if self.one_of else {}
        return {**schema, "required": self.required, **choice}


def format_key() -> Any:
    return key(Whole(FORMAT, FORMAT), "The version of the file format.")


def read_document(text: str, name: str, record: Record, problems: list[Problem]) -> Any:
    """What can be read of a file; None if too little. A newer format is refused before anything else."""
    node = tree.parse(text, name, problems)
    entries: Mapping[str, Node] = {k.text: v for k, v in node.entries} if isinstance(node, Entries) else {}
    version = entries.get("format")
    if isinstance(version, Scalar) and re.fullmatch(r"[1-9][0-9]{0,8}", version.text):
        if int(version.text) > FORMAT:
            message = (
                f"this file is format {version.text}, and this pegproof reads format {FORMAT}; upgrade it"
            )
            raise InputError(message, version.where)
    elif entries and version is None:
        report(problems, Problem(f"missing 'format'; begin the file with `format: {FORMAT}`", node.where))
        stand_in = (Scalar("format", node.where), Scalar(str(FORMAT), node.where))
        node = Entries((stand_in, *node.entries), node.where) if isinstance(node, Entries) else node
    return record.read(node, problems)


def read_file(path: str | Path, kind: type[_T], *, name: str | None = None) -> _T:
    """A whole file as the dataclass `kind`, or an error with all its problems."""
    return read_string(files.read_text(path, limits.YAML_BYTES), name or str(path), kind)


def read_string(text: str, name: str, kind: type[_T]) -> _T:
    problems: list[Problem] = []
    value: _T = read_document(text, name, Record(kind), problems)
    raise_any(problems)
    return value


def raise_any(problems: list[Problem]) -> None:
    def order(problem: Problem) -> tuple[bool, str, int, int]:
        where = problem.where or Location("")
        return problem.where is None, where.file, where.line, where.column

    if problems:
        raise InputError(sorted(problems, key=order))
