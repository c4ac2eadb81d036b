"""What a published sheet holds, in the order of reading, whatever file it goes into."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pegproof import limits
from pegproof.checking.player_text import PlayerLine, Topic, has_a_circuit
from pegproof.engine.game import Game
from pegproof.errors import InputError
from pegproof.publishing.diagrams import board_picture, move_picture
from pegproof.publishing.examples import find_examples
from pegproof.publishing.pictures import Picture
from pegproof.report.heading import opening
from pegproof.report.html.board import Drawing

_HEADINGS: dict[Topic, str] = {
    "aim": "The aim",
    "need": "What you need",
    "setup": "Setting up",
    "turn": "Your turn",
    "entering": "Bringing a peg out",
    "moving": "Moving",
    "bumping": "Bumping",
    "finish": "Finish",
    "special": "Special spaces",
    "winning": "Winning",
    "mistakes": "Common mix-ups",
    "questions": "What the source leaves open",
    "recognise": "Is this your edition?",
    "source": "Source",
}
_PARTS_OF_A_TURN = ("entering", "moving", "bumping", "finish")
_NOT_ON_THE_CARD = ("mistakes", "questions", "recognise")
_LINE_OF_A_CARD = 50  # characters, in one of its two columns


@dataclass(frozen=True)
class Item:
    text: str
    picture: Picture | None = None


@dataclass(frozen=True)
class LeafletSection:
    """One of `level` 2 is a part of the section before it."""

    topic: Topic
    heading: str
    level: int
    items: tuple[Item, ...]


@dataclass(frozen=True)
class Leaflet:
    """`colours` are those of the pegs. A card that is `dense` needs smaller type to fit its page."""

    title: str
    about: tuple[str, ...]
    colours: tuple[str, ...]
    board: Picture | None
    sections: tuple[LeafletSection, ...]
    card: bool
    dense: bool


def on_the_card(line: PlayerLine) -> bool:
    return not line.detail and line.topic not in _NOT_ON_THE_CARD


def lay_out(game: Game, lines: Sequence[PlayerLine], *, card: bool) -> Leaflet:
    rules, start = game.rules, opening(game.rules)
    drawing = Drawing(rules, [start])
    marked = [line.id for line in lines if line.topic == "special"]
    drawable = has_a_circuit(rules.board)
    examples = find_examples(game, drawing, marked) if drawable and not card else {}
    sections = []
    for topic, heading in _HEADINGS.items():
        items = tuple(
            Item(line.text, move_picture(drawing, examples[line.id]) if line.id in examples else None)
            for line in lines
            if line.topic == topic
        )
        if items:
            sections.append(
                LeafletSection(topic, rules.words.say(heading), 1 + (topic in _PARTS_OF_A_TURN), items)
            )
    length = sum(1 + len(line.text) // _LINE_OF_A_CARD for line in lines)
    if card and length > limits.CARD_LINES:
        message = f"{rules.name} needs {length} lines, and a card has room for {limits.CARD_LINES}"
        raise InputError(f"{message}; publish the whole sheet instead")
    return Leaflet(
        title=rules.edition.title + ", with added rules" * bool(rules.additions),
        about=tuple(line.text for line in lines if line.topic == "about"),
        colours=tuple(seat.fill for seat in drawing.seats.values()),
        board=board_picture(drawing, start) if drawable else None,
        sections=tuple(sections),
        card=card,
        dense=length > 0.6 * limits.CARD_LINES,
    )
