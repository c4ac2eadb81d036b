"""Chance: a roll is a draw from a finite, weighted set, which is a die, several dice or a deck."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import prod
from typing import TypeAlias

from pegproof.errors import InputError, Location

# A roll as users write it: a number, several dice in ascending order, or a card's name.
Draw: TypeAlias = int | tuple[int, ...] | str
FACES_ADVICE = (
    "for a throw of 0, or many dice that count only by their sum, give the board one die with weights, "
    "such as `faces: {0: 1, 1: 4, 2: 6, 3: 4, 4: 1}`"
)


@dataclass(frozen=True)
class Chance:
    """Rules see a draw as its faces: a number for each die, or one for the card. `roll` is their sum.

    `deck` has each card with its copies. Cards that have a name count as 0, -1 and so on.
    `weighted` has each face of a die with its weight, unless they are 1 to `sides` and equally likely.
    """

    sides: int
    dice: int = 1
    deck: tuple[tuple[int | str, int], ...] = ()
    weighted: tuple[tuple[int, int], ...] = ()

    @cached_property
    def die_weights(self) -> Mapping[int, int]:
        """Each face of one die, ascending, with its weight."""
        return dict(self.weighted) or dict.fromkeys(range(1, self.sides + 1), 1)

    @cached_property
    def weights(self) -> Mapping[Draw, int]:
        """Each draw, with the number of equally likely ways in which it comes."""
        if self.deck:
            return dict(self.deck)
        ways = Counter[Draw]()
        for faces in product(self.die_weights, repeat=self.dice):
            draw = tuple(sorted(faces)) if self.dice > 1 else faces[0]
            ways[draw] += prod(self.die_weights[face] for face in faces)
        return ways

    @cached_property
    def draws(self) -> Sequence[Draw]:
        return range(1, self.sides + 1) if self.is_one_die else tuple(self.weights)

    @property
    def is_one_die(self) -> bool:
        """Whether the draws are 1 to `sides`, equally likely."""
        return self.dice == 1 and not self.deck and not self.weighted

    @cached_property
    def named_cards(self) -> Mapping[str, int]:
        names = [card for card, _ in self.deck if isinstance(card, str)]
        return {name: -index for index, name in enumerate(names)}

    @cached_property
    def values(self) -> tuple[int, ...]:
        """All that `roll` can be, ascending."""
        return tuple(sorted({self.value(draw) for draw in self.draws}))

    @property
    def highest(self) -> int:
        return max(1, self.values[-1])

    @cached_property
    def full_deck(self) -> tuple[int, ...]:
        """The copies of each of the `draws`."""
        return tuple(copies for _, copies in self.deck)

    def drawn_from(self, left: tuple[int, ...], card: Draw) -> tuple[int, ...]:
        """What is left once the card is drawn. An empty deck is shuffled again."""
        rest = tuple(copies - (draw == card) for draw, copies in zip(self.draws, left, strict=True))
        return rest if any(rest) else self.full_deck

    def left_after(self, cards: Iterable[Draw]) -> tuple[int, ...] | None:
        """What is left of a full deck after these cards; None if it cannot deal them."""
        left = self.full_deck
        for card in cards:
            if min(left := self.drawn_from(left, card)) < 0:
                return None
        return left

    def faces(self, draw: Draw) -> tuple[int, ...]:
        if isinstance(draw, tuple):
            return draw
        return (self.named_cards[draw] if isinstance(draw, str) else draw,)

    def value(self, draw: Draw) -> int:
        return sum(self.faces(draw))

    def showing(self, faces: Sequence[int]) -> Draw:
        """The draw that has these faces."""
        if self.dice > 1:
            return tuple(faces)
        return next((name for name, face in self.named_cards.items() if face == faces[0]), faces[0])

    def checked(self, roll: object, where: Location | None = None) -> Draw:
        """A roll from Python, JSON or YAML as a draw. Dice may come in any order, and as a list."""
        draw = roll
        if isinstance(roll, list | tuple) and all(type(face) is int for face in roll):
            draw = tuple(sorted(roll))
        elif isinstance(roll, str):
            draw = roll.lower()
        elif isinstance(roll, bool) or not isinstance(roll, int):
            draw = None
        if isinstance(draw, int | tuple | str) and draw in self.weights:
            return draw
        raise InputError(f"a roll is {self._wanted()}, not {roll!r}{self._advice(draw)}", where)

    def parse(self, text: str, where: Location | None = None) -> Draw:
        """A roll as it is typed: `6`, `3,5` or `sorry`."""
        if not re.fullmatch(r"[\s(\[]*-?[0-9]{1,9}([\s,+]+[0-9]{1,9}){0,9}[\s)\]]*", text):
            return self.checked(text.strip(), where)
        faces = tuple(map(int, re.findall("-?[0-9]+", text)))
        return self.checked(faces if len(faces) > 1 else faces[0], where)

    def lacks(self, draw: Draw) -> str:
        """Why a draw that a file names is none of these."""
        if self.is_one_die and isinstance(draw, int) and draw > 0:
            return f"the die has no {draw}; it goes up to {self.sides}"
        return f"a roll is {self._wanted()}, not {draw_name(draw)}{self._advice(draw)}"

    def _advice(self, draw: object) -> str:
        return f"; {FACES_ADVICE}" if draw == 0 and not self.deck and not self.weighted else ""

    def _wanted(self) -> str:
        if self.deck:
            return "one of the cards " + ", ".join(map(str, self.draws))
        numbers = (
            f"among {', '.join(map(str, self.die_weights))}" if self.weighted else f"from 1 to {self.sides}"
        )
        if self.dice > 1:
            example = draw_name(self.draws[len(self.draws) // 2])
            return f"{self.dice} numbers {numbers}, such as {example}"
        return f"a whole number {numbers}"


def draw_name(draw: Draw) -> str:
    """As `--roll` takes it."""
    return ",".join(map(str, draw)) if isinstance(draw, tuple) else str(draw)
