"""Which HTML elements are no part of the text: the hidden, the struck out, and reviewers' comments."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

_ATTRIBUTE = re.compile(r"""([^\s=/>"']++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^\s>]*+)))?""")
_DECLARATION = re.compile(
    r"(?<![\w-])(display|visibility|text-decoration|mso-element)(?:-line)?\s*+:([^;]*+)"
)
_HIDING_VALUE = {
    "display": "none",
    "visibility": "hidden",
    "text-decoration": "line-through",
    "mso-element": "comment",  # in a page that Word saved
}
_CSS_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.S)
_SIMPLE_SELECTOR = re.compile(r"([a-z][a-z0-9]*+)?([.#][\w-]++)")
# Scripts hide these until the page has loaded.
_ALWAYS_SHOWN = ("html", "body")
_COMMENT_MARK = re.compile(r"#cmnt_ref\d+|\.msocomanchor|\.MsoCommentReference")
# Google Docs gives each comment a <div>, which only the link that opens it tells from any other.
_COMMENT_OPENER = re.compile(r"#cmnt\d+")


class Hiding:
    """What a page's own style sheets hide, by a lone class or id.

    A class that another rule shows again, as a tab's or a menu's is, hides nothing.
    """

    def __init__(self, style_sheets: Iterable[str] = ()) -> None:
        hidden: dict[tuple[str, str], set[str]] = defaultdict(set)
        shown: dict[str, set[str]] = defaultdict(set)
        for selector, body, conditional in (rule for sheet in style_sheets for rule in _rules(sheet)):
            for name, hides in _declarations(body).items():
                if not hides:
                    for mark in re.findall(r"[.#][\w-]+", selector):
                        shown[mark].add(name)
                    continue
                for part in () if conditional else selector.split(","):
                    if simple := _SIMPLE_SELECTOR.fullmatch(part.strip()):
                        hidden[simple[1] or "", simple[2]].add(name)
        self._hidden = {key: names - shown[key[1]] for key, names in hidden.items()}

    def hides(self, name: str, tag: str) -> bool:
        """`tag` is the start tag as it is written, and `name` its name in lower case."""
        attributes = _attributes(tag)
        marks, own = _marks(attributes), _declarations(attributes.get("style", ""))
        by_sheet = {
            found: True
            for mark in marks
            for kind in ("", name)
            for found in self._hidden.get((kind, mark), ())
        }
        by_attribute = attributes.get("hidden", "until-found") != "until-found"
        hidden = by_attribute or any((by_sheet | own).values()) or any(map(_COMMENT_MARK.fullmatch, marks))
        return hidden and name not in _ALWAYS_SHOWN


def opens_comment(tag: str) -> bool:
    return any(map(_COMMENT_OPENER.fullmatch, _marks(_attributes(tag))))


def _attributes(tag: str) -> dict[str, str]:
    return {name.lower(): "".join(value) for name, *value in _ATTRIBUTE.findall(tag)[1:]}


def _marks(attributes: dict[str, str]) -> list[str]:
    """An element's classes and id, as a selector writes them."""
    return [f".{name}" for name in attributes.get("class", "").split()] + [f"#{attributes.get('id', '')}"]


def _declarations(body: str) -> dict[str, bool]:
    """For each property that can hide text, whether it does."""
    return {name: _HIDING_VALUE[name] in value for name, value in _DECLARATION.findall(body.lower())}


def _rules(sheet: str) -> Iterator[tuple[str, str, bool]]:
    """Each rule's selector and declarations, and whether it stands inside another, such as `@media`."""
    opened: list[str] = []
    for text, brace in re.findall(r"([^{}]*+)([{}]|\Z)", _CSS_COMMENT.sub("", sheet)):
        if brace == "{":
            opened.append(text.rpartition(";")[2])
        elif opened:
            yield opened.pop(), text, bool(opened)
