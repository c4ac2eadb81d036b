"""What HTML tags mean for prose, and the markup that comes in pairs, which a correction must keep whole."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

HEADING_TAGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
BOLD_TAGS = frozenset({"b", "strong", "dt", "summary"})
NOT_PROSE_TAGS = frozenset(
    {"script", "style", "pre", "template", "noscript", "svg", "title", "nav", "select", "textarea", "iframe"}
    | {"del", "s", "strike"}
)
BLOCK_TAGS = (
    HEADING_TAGS
    | {"address", "article", "aside", "blockquote", "body", "center", "details", "div", "fieldset", "figure"}
    | {"caption", "figcaption", "footer", "form", "header", "hr", "legend", "main", "p", "section", "summary"}
    | {"dd", "dl", "dt", "li", "menu", "ol", "ul", "table", "td", "th", "tr", "button", "nav", "pre"}
)


# A fixed pair, such as an autolink, means something only round the very words that it has.
Role = Literal["emphasis", "link", "code", "fixed", "block"]


class MarkupPair(NamedTuple):
    """It opens at `start:inner_start` of the source, and closes at `inner_end:end`."""

    start: int
    inner_start: int
    inner_end: int
    end: int
    role: Role


@dataclass
class Markup:
    """`wider_starts` and `wider_ends` take a word's edge out over the pair that lies within its sentence.

    `pinned` are the stretches of the source that are a link's words, or in Word a field's. Of those,
    Word writes the `generated` ones afresh, so that no change to them would hold.
    """

    pairs: list[MarkupPair] = field(default_factory=list)
    pinned: list[tuple[int, int]] = field(default_factory=list)
    generated: list[tuple[int, int]] = field(default_factory=list)
    wider_starts: dict[int, int] = field(default_factory=dict)
    wider_ends: dict[int, int] = field(default_factory=dict)
