"""`publish`: from a rule set to the bytes of a sheet for players."""

from __future__ import annotations

import os
from dataclasses import dataclass

from pegproof.checking.player_text import borne_out, player_lines
from pegproof.engine.game import Game, load
from pegproof.errors import InputError
from pegproof.publishing.leaflet import lay_out, on_the_card
from pegproof.publishing.text_formats import as_html, as_markdown
from pegproof.publishing.word import as_word
from pegproof.workers import Control

FORMATS = {"html": as_html, "md": as_markdown, "docx": as_word}


@dataclass(frozen=True)
class Publication:
    """`undecided` are the sentences that were left out, since it was not decided whether they are true."""

    data: bytes
    undecided: tuple[str, ...]


def publish(
    rules: str | os.PathLike[str] | Game,
    form: str = "html",
    *,
    card: bool = False,
    control: Control | None = None,
) -> Publication:
    """A rule sheet as `html`, `md` or `docx`, or with `card`, one page for quick reference."""
    if form not in FORMATS:
        raise InputError(f"a sheet is published as html, md or docx, not as {form[:20]!r}")
    game = load(rules)
    wanted = [line for line in player_lines(game) if not card or on_the_card(line)]
    lines, undecided = borne_out(game, wanted, control or Control())
    return Publication(FORMATS[form](lay_out(game, lines, card=card)), tuple(line.text for line in undecided))
