"""Rule files, scenario files and sheets of any size."""

from __future__ import annotations

import random
from itertools import cycle, product

_SENTENCES = (
    "Each player has four pegs.",
    "You need a 6 to move a peg from Home to Start.",
    "{name} likes to play after supper, and has won {number} games this year.",
    "If you pop a 6, you pop again.",
    "When {name} lands on an opponent's peg, that peg goes back to Home.",
    "Pegs move clockwise round the track by the number popped.",
    "Keep the box somewhere dry, at least {number} inches from the radiator.",
    "You cannot land on one of your own pegs.",
    "A peg must enter Finish by exact count.",
    "A peg on its Start space is safe from being bumped.",
    "The first player to get all four pegs into Finish wins, as {name} did in game {number}.",
)
_NAMES = ("Ana", "Ben", "Chloe", "Dev", "Edith", "Femi", "Gus")


def rule_file(rules: int) -> str:
    """A variant of `classic` whose rules all differ."""
    lines = ["format: 1", "variant: many-rules", "add:"]
    for number, (place, roll) in zip(range(rules), product(range(1, 32), range(1, 7)), strict=False):
        lines += [
            f"  rule-{number}:",
            f"    says: A {roll} may not take a peg to place {place} while another is in Home.",
            f"    forbid: roll == {roll} and step.to == {place} and any(p.in_home for p in step.owner.pegs)",
        ]
    return "\n".join(lines) + "\n"


def scenario_file(scenarios: int) -> str:
    """Plain moves under `classic`, all different, and all of which pass."""
    lines = ["format: 1", "rules: classic", "scenarios:"]
    cases = product(range(1, 5), range(1, 6), range(23), range(1, 5))
    for number, (slot, roll, place, rival) in zip(range(scenarios), cases, strict=False):
        blue = f"blue: F{rival}" + (f" F{slot}" if slot != rival else "")
        lines += [
            f"  - name: Move number {number}",
            f'    position: "red: {place}; {blue}"',
            f"    roll: {roll}",
            f'    outcomes: "red: {place + roll}; {blue}; turn: blue"',
        ]
    return "\n".join(lines) + "\n"


def sheet(words: int) -> str:
    """Right rules, a wrong one and chat, over and over with changing names and numbers."""
    paragraphs, written = [], 0
    for number, (sentence, name) in enumerate(zip(cycle(_SENTENCES), cycle(_NAMES)), 2):
        if written >= words:
            break
        paragraphs.append(sentence.format(name=name, number=number))
        written += len(paragraphs[-1].split())
    return "\n\n".join(paragraphs) + "\n"


def article(number: int) -> str:
    """One of a site's articles, of about 400 words. Every fourth leaves its edition to be guessed."""
    chance, edition = random.Random(number), ("classic", "warp-edition", "madn", "")[number % 4]
    sentences = [
        sentence.format(name=chance.choice(_NAMES), number=chance.randrange(2, 999))
        for sentence in chance.choices(_SENTENCES, k=34)
    ]
    sentences.append(f"If you pop a {chance.randint(1, 6)}, you pop again.")
    sentences.append(f"The track has {chance.randrange(24, 64, 4)} spaces.")
    paragraphs = (" ".join(sentences[start : start + 4]) for start in range(0, len(sentences), 4))
    front = f"---\nedition: {edition}\n---\n" if edition else ""
    return f"{front}# Game night {number}\n\n" + "\n\n".join(paragraphs) + "\n"
