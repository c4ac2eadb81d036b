"""A made-up printed sheet, and what a model might hand in for it."""

import json

SHEET = """# Shield Trouble

Each of up to four players has four pegs, and a Finish of four slots.

Pop a 6 to bring a peg out. A 6 gives another pop. Landing on an opponent sends it Home.

A peg on a shield space cannot be bumped. Whoever sneezes must sing.
"""
RULES = """format: 1
edition: shield
title: Shield Trouble
game: Trouble
extends: classic
spaces:
  shield: {at: [4, 11, 18, 25]}
add:
  shield:
    says: A peg on a shield space cannot be bumped.
    cite: on a shield space cannot be bumped
    forbid: step.to in shield and any(seen(p) == step.to for p in step.owner.rivals)
"""
SOURCES = {
    "pegs": "has four pegs",
    "finish": "a Finish of four slots",
    "colours": "up to four players",
    "enter": "Pop a 6 to bring a peg out",
    "six-pops-again": "A 6 gives another pop",
    "bump": "Landing on an opponent sends it Home",
}
ANSWERS = {"track": "twenty-eight", "shield": "4 after each Start"}
ASSUMED = [
    "advance",
    "advance-in-finish",
    "exact-finish",
    "own-peg-blocks",
    "all-in-finish",
    "winner-ends-game",
]


def reply(rules=RULES, **sources):
    return f"Here it is.\n```yaml\n{rules}```\n```json\n{json.dumps({'sources': SOURCES | sources})}\n```\n"
