"""The block of settings with which a site builder's page begins: YAML within `---`, or TOML within `+++`."""

from __future__ import annotations

import re

_KEY = r"""["']?[\w.-]+["']?[ \t]*"""
_BLANK_OR_COMMENT = r"[ \t]*(?:#.*)?\n"
# Prose may stand between two lines of dashes too, so every line must look like YAML. After a gap, a
# capital is taken for prose, as in "Goal: get all four pegs to Finish".
_YAML = (
    rf"---[ \t]*\n(?:(?:{_BLANK_OR_COMMENT})++(?![A-Z]))?+{_KEY}:.*\n"
    rf"(?:(?:{_KEY}:.*|[-#{{}}\] \t].*|)\n)*?(?:---|\.\.\.)"
)
_TOML = rf"\+\+\+[ \t]*\n(?:{_BLANK_OR_COMMENT})*+(?:{_KEY}=|\[).*\n(?:.*\n)*?\+\+\+"
_BLOCK = re.compile(rf"\n*+(?:{_YAML}|{_TOML})[ \t]*(?:\n|\Z)")
_LONGEST = 50_000


def front_matter(text: str) -> str:
    """From the text's first character to the block's end; empty if it has none."""
    found = _BLOCK.match(text, 0, _LONGEST)
    return found[0] if found else ""


def without_front_matter(text: str) -> str:
    """Spaces take its place, so that everything else stays where it was."""
    block = front_matter(text)
    return re.sub(".", " ", block) + text[len(block) :]
