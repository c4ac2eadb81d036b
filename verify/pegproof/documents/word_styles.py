"""What a Word file's styles make of a paragraph or a run."""

from __future__ import annotations

import re
from functools import cache

from docx.oxml.ns import qn

from pegproof.documents.word_package import Element

_BODY_TEXT_LEVEL = 9
_LONGEST_CHAIN = 10
_HIDING = ("w:vanish", "w:strike", "w:dstrike")


class Styles:
    def __init__(self, styles: Element) -> None:
        self._styles = {style.get(qn("w:styleId")): style for style in styles.iterchildren(qn("w:style"))}
        self._inherited = cache(self._look_up)

    def name(self, paragraph: Element) -> str:
        return (value(self._styles.get(_style_of(paragraph)), "w:name") or "").lower()[:100]

    def level(self, paragraph: Element) -> int:
        """Of a heading, from 1; else 0."""
        if not value(paragraph, "w:pPr", "w:outlineLvl") and (
            heading := re.fullmatch("heading ([1-9])", self.name(paragraph))
        ):
            return int(heading[1])
        outline = _digit(self._setting(paragraph, "w:outlineLvl"))
        return outline + 1 if outline is not None and outline < _BODY_TEXT_LEVEL else 0

    def depth(self, paragraph: Element) -> int:
        """Of a list item, from 1; else 0. The style "List Bullet 2" is a list of its own, further in."""
        if self._setting(paragraph, "w:numPr", "w:numId") in (None, "", "0"):
            return 0
        by_name = _digit(self.name(paragraph)[-1:]) or 1
        return max(by_name, 1 + (_digit(self._setting(paragraph, "w:numPr", "w:ilvl")) or 0))

    def hides(self, run: Element, paragraph: Element) -> bool:
        """Whether a run is hidden or struck out."""
        styles = value(run, "w:rPr", "w:rStyle"), _style_of(paragraph)
        for effect in _HIDING:
            direct = value(run, "w:rPr", effect)
            # In Word, an effect that both the character style and the paragraph style have cancels out.
            by_run, by_paragraph = (is_on(self._inherited(style, "w:rPr", effect)) for style in styles)
            if by_run != by_paragraph if direct is None else is_on(direct):
                return True
        return False

    def _setting(self, paragraph: Element, *path: str) -> str | None:
        return value(paragraph, "w:pPr", *path) or self._inherited(_style_of(paragraph), "w:pPr", *path)

    def _look_up(self, identifier: str | None, *path: str) -> str | None:
        for _ in range(_LONGEST_CHAIN):
            style = self._styles.get(identifier) if identifier else None
            if (found := value(style, *path)) is not None or style is None:
                return found
            identifier = value(style, "w:basedOn")
        return None


def value(element: Element, *path: str) -> str | None:
    """The value of a setting; "" if it is present but has none."""
    for tag in path:
        element = None if element is None else next(element.iterchildren(qn(tag)), None)
    return None if element is None else str(element.get(qn(path[-1][:2] + "val"), ""))


def is_on(setting: str | None) -> bool:
    return setting not in (None, "0", "false", "off")


def _style_of(paragraph: Element) -> str | None:
    return value(paragraph, "w:pPr", "w:pStyle")


def _digit(text: str | None) -> int | None:
    return int(text) if text and re.fullmatch("[0-9]", text) else None
