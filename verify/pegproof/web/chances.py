"""The chances of each move in Try a move."""

from __future__ import annotations

from dataclasses import replace

from pegproof.errors import InputError
from pegproof.probability.risks import move_odds
from pegproof.report.odds import move_odds_text
from pegproof.web.jobs import Result, Work
from pegproof.web.messages import Asked
from pegproof.workers import Control

_SECONDS = 20


def weighing(asked: Asked) -> Work:
    """For each position `after` a roll at `position`, a sentence or two."""
    game = asked.game()
    mover = game.position(asked.get("position", ""), strict=False).turn
    after = [game.position(text, strict=False) for text in asked.words("after")]
    if mover is None or any(position.turn is None or mover not in position.colours for position in after):
        raise InputError("chances are given only while the game goes on")

    def work(control: Control) -> Result:
        found = move_odds(game, mover, after, replace(control, timeout=_SECONDS))
        return {"chances": [move_odds_text(odds, mover, game.rules) for odds in found]}

    return work
