"""YAML as a tree of text in which every node knows where it stands.

PyYAML's own constructors turn `no` into False and `010` into 8, and pass duplicate keys in silence.
So this reads the parser's events, keeps every scalar as text, and leaves meaning to the schema.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import yaml

from pegproof import limits
from pegproof.errors import InputError, Location, Problem

_PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# Word processors and web pages put these where a space was typed. One for one, so columns stay true.
_SPACES = dict.fromkeys(map(ord, "\u00a0\u2007\u2009\u202f\u0085\u2028\u2029"), " ")
_CURLY_VALUE = r"(?m)(?:(?<=: )|(?<=- )|(?<=\[)|(?<=, ))[“‘]([^“”‘’\"\\\n]*)[”’](?= *(?:$|#|[,\]}]))"
_TOO_DEEP = f"nested deeper than the limit of {limits.YAML_DEPTH} levels"
_CURLY_WHOLE = re.compile(r"“[^“”]*”|‘[^‘’]*’")
_UNPRINTABLE = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
# Unicode keeps these for a program's own use, and reports mark their colours with them.
_NONCHARACTER = re.compile(r"[\ufdd0-\ufdef]")


@dataclass(frozen=True)
class Scalar:
    """`lines` are the source lines that it spans. `comment` is one that follows it after a single space."""

    text: str
    where: Location
    plain: bool = True
    lines: Sequence[str] = ()
    comment: str = ""

    def locate(self, offset: int, width: int = 1) -> Location:
        """Where a character of the text stands in the file, whatever quoting and folding did."""
        wanted = len("".join(self.text[:offset].split()))
        first, skip = self.where.line, self.where.column - 1
        lines = list(self.lines)
        opener = lines[0][skip : skip + 1] if lines and not self.plain else ""
        if opener in ("|", ">"):
            first, skip, lines = first + 1, 0, lines[1:]
        elif opener:
            skip += 1
        for number, line in enumerate(lines, first):
            for column in range(skip, len(line)):
                if not line[column].isspace():
                    if not wanted:
                        return Location(self.where.file, number, column + 1, width, line)
                    wanted -= 1
            skip = 0
        return self.where


@dataclass(frozen=True)
class Items:
    items: tuple[Node, ...]
    where: Location


@dataclass(frozen=True)
class Entries:
    entries: tuple[tuple[Scalar, Node], ...]
    where: Location
    flow: bool = False


Node: TypeAlias = Scalar | Items | Entries


def report(problems: list[Problem], problem: Problem) -> None:
    """Add a problem, or give up on input with so many that finding the rest would only waste time."""
    if len(problems) >= limits.PROBLEMS:
        stop = Problem("there are too many problems to list; mend those above first")
        raise InputError([*problems, stop])
    problems.append(problem)


def parse(text: str, name: str, problems: list[Problem]) -> Node:
    """The one document in `text`. What leaves the rest readable goes to `problems`; the rest is raised."""
    text = text.translate(_SPACES).replace("\ufeff", "")
    if found := re.search(_UNPRINTABLE, text):
        line = text.count("\n", 0, found.start()) + 1
        raise InputError(f"the control character U+{ord(found[0]):04X} is not allowed", Location(name, line))
    text, earlier = _without_title(text), len(problems)
    try:
        return _Builder(text, name, problems).document()
    except InputError as error:
        straight = re.sub(_CURLY_VALUE, r'"\1"', text) if re.search("[“‘]", text) else text
        if straight == text:
            raise InputError([*problems, *error.problems]) from None
        del problems[earlier:]
        return _Builder(straight, name, problems).document()


def _without_title(text: str) -> str:
    """What stands above `format:` is a title or a Markdown fence, unless any of it could be a key."""
    text = re.sub(r"(?m)^```\s*\Z", "", text) if text.count("```") == 2 else text
    found = re.search(r"(?m)^format *:", text)
    above = text[: found.start()] if found else ""
    if re.search(r"""(?m)^[ \t]*["']?[\w-]+["']?[ \t]*:|^[{\[]""", above):
        return text
    return "\n" * above.count("\n") + text[len(above) :]


class _Builder:
    def __init__(self, text: str, name: str, problems: list[Problem]) -> None:
        self._name, self._problems = name, problems
        self._lines = text.split("\n")
        self._events: Iterator[Any] = yaml.parse(text, _PARSER)
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._size = 0

    def document(self) -> Node:
        documents = []
        try:
            for event in self._events:
                if isinstance(event, yaml.NodeEvent):
                    documents.append(self._node(event, 0))
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except (yaml.YAMLError, ValueError) as error:
            if isinstance(error, InputError):
                raise
            raise InputError(f"this is not valid YAML: {error}", Location(self._name)) from None
        documents = [node for node in documents if not isinstance(node, Scalar) or node.text]
        if not documents:
            raise InputError("the file is empty", Location(self._name, 1))
        if len(documents) > 1:
            raise InputError("a second document begins here; give it a file of its own", documents[1].where)
        return documents[0]

    def _node(self, event: Any, depth: int) -> Node:
        start, end = event.start_mark, event.end_mark
        where = self._where(start, end)
        before = self._size
        if depth > limits.YAML_DEPTH:
            raise InputError(_TOO_DEEP, where)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise InputError(f"the alias *{event.anchor} has no finished anchor before it", where)
            node, size = self._anchors[event.anchor or ""]
            self._grow(size, where)
            return node
        if event.tag is not None:
            report(self._problems, Problem("YAML tags are not used here; put the text in quotes", where))
        if isinstance(event, yaml.ScalarEvent):
            self._grow(1 + len(event.value) // 100, where)
            spanned = self._lines[start.line : end.line + 1]
            if _NONCHARACTER.search(event.value):
                raise InputError("this text holds a Unicode noncharacter, which is not allowed", where)
            rest = spanned[-1][end.column :] if spanned and not event.style else ""
            if rest and re.match(r" +#[0-9]", rest):
                message = "YAML reads a # and all after it as a comment; put the whole text in quotes"
                report(self._problems, Problem(message, where))
            curly = not event.style and _CURLY_WHOLE.fullmatch(event.value)
            text = event.value[1:-1] if curly else event.value
            comment = rest if rest.startswith(" #") and not curly else ""
            node = Scalar(text, where, not (event.style or curly), tuple(spanned), comment)
        else:
            self._grow(1, where)
            children = []
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                children.append(self._node(inner, depth + 1))
            if isinstance(event, yaml.SequenceStartEvent):
                node = Items(tuple(children), where)
            else:
                node = Entries(self._entries(children), where, bool(event.flow_style))
        if event.anchor:
            self._anchors[event.anchor] = (node, self._size - before)
        return node

    def _entries(self, children: list[Node]) -> tuple[tuple[Scalar, Node], ...]:
        found: dict[str, tuple[Scalar, Node]] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                report(self._problems, Problem("a key must be a word", key.where))
            elif key.text.startswith(("“", "‘")) or key.text.endswith(("”", "’")):
                raise InputError('curly quotes do not quote; use straight ones (")', key.where)
            elif key.text in found:
                message = f"duplicate key {key.text!r}; it is already on line {found[key.text][0].where.line}"
                report(self._problems, Problem(message, key.where))
            else:
                found[key.text] = (key, value)
        return tuple(found.values())

    def _grow(self, size: int, where: Location) -> None:
        self._size += size
        if self._size > limits.YAML_NODES:
            message = f"more than the limit of {limits.YAML_NODES:,} values, with aliases written out"
            raise InputError(message, where)

    def _where(self, start: Any, end: Any) -> Location:
        line = self._lines[min(start.line, len(self._lines) - 1)]
        width = (end.column if end.line == start.line else len(line)) - start.column
        return Location(self._name, min(start.line + 1, len(self._lines)), start.column + 1, width, line)

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> InputError:
        problem = error.problem or ""
        unclosed = error.context_mark and re.search("quoted scalar|simple key|a flow", error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        where = self._where(mark, mark)
        first = next((line for line in self._lines if line.strip() and line.lstrip()[0] != "#"), "")
        if "\t" in where.source[: len(where.source) - len(where.source.lstrip())]:
            return InputError("a tab is used for indentation; use spaces", where)
        if ":" not in first and first[:1] not in "-{[%":
            top = Location(self._name, self._lines.index(first) + 1, 1, len(first), first)
            return InputError("this line is not `key: value`; if it is a title, put # before it", top)
        if "nesting depth" in problem:
            return InputError(_TOO_DEEP, where)
        if "quoted scalar" in (error.context or "") and "found unexpected" in problem:
            return InputError("this quote is never closed", where)
        if "mapping values are not allowed" in problem:
            return InputError("this colon is out of place; text that has ': ' in it needs quotes", where)
        return InputError(
            "this is not valid YAML: " + ", ".join(filter(None, (error.context, problem))), where
        )
