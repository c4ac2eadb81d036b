"""Guesses at the rules that an engine plays: each is a set of changes, and is written as a variant file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from pegproof.engine.game import Game
from pegproof.errors import InputError
from pegproof.language.compose import compose
from pegproof.language.library import Library, built_in_paths
from pegproof.model.board import HOME
from pegproof.model.rules import Spaces
from pegproof.scenarios.writing import rules_reference

BOARD_NUMBERS = ("track", "last_track", "finish")


class RuleChange(NamedTuple):
    """A `variant` is added, or taken out if the rules have it, and so are `numbers` of the `spaces` `name`.

    For the `board`, `numbers` are the `BOARD_NUMBERS`; for the `opening`, the place of each peg.
    """

    kind: Literal["edition", "variant", "spaces", "board", "opening"]
    name: str = ""
    numbers: tuple[int, ...] = ()


# `guess ^ changes` makes those that it lacks, and undoes the others.
Guess: TypeAlias = frozenset[RuleChange]


class Guesses:
    """Loads each guess once, as `base` with the unsaved variant `file`.

    `parts` are the built-in ones, and those that are `marking` have spaces of their own.
    """

    def __init__(self, base: Game, file: str) -> None:
        self.base, self._file = base, file
        library = Library([])
        sources = [library.find(name, None, None) for name in built_in_paths()]
        self.parts = {source.part.id: source.part for source in sources}
        self.marking = {source.part.id for source in sources if source.text.spaces}
        self._games: dict[Guess, Game | None] = {frozenset(): base}
        self._refusals: dict[Guess, str] = {}
        own = re.sub("[^a-z0-9]+", "-", Path(file).stem.lower()).strip("-")
        taken = {*self.parts, *(part.id for part in base.rules.parts)}
        self._id = own if re.fullmatch("[a-z][a-z0-9-]{0,39}", own) and own not in taken else "engine-rules"

    def game(self, guess: Guess) -> Game | None:
        """None if the changes do not suit the edition, or one another."""
        if guess not in self._games:
            try:
                self._games[guess] = self.loaded(guess)
            except InputError as error:
                self._games[guess], self._refusals[guess] = None, str(error)
        return self._games[guess]

    def refusal(self, guess: Guess) -> str:
        """Why a guess that was tried does not load, if it does not."""
        return self._refusals.get(guess, "")

    def loaded(self, guess: Guess) -> Game:
        draft, unsaved = self._beneath(guess).draft, {self._file: self.text(guess)}
        name = f"{draft.name}+{self._file}"
        game = Game(compose(name, folder=draft.folder, texts=draft.texts, unsaved=unsaved))
        game.opening()
        return game

    def text(self, guess: Guess) -> str:
        beneath, (added, dropped) = self._beneath(guess), self._variants(guess)
        spaces = list(self._spaces(guess))
        # A file can give anew only what lies beneath it, and including a variant puts that there.
        owners = {beneath.draft.spaces[s.name].part for s in spaces if s.name in beneath.draft.spaces}
        beside = [part.id for part in beneath.rules.additions if part.built_in and part.id in owners]
        board, opening = self._settings(guess)
        values = {
            "include": _flow("[]", [*added, *beside]),
            "remove": _flow("[]", [f"+{name}" for name in dropped]),
            "board": _flow("{}", [f"{name}: {value}" for name, value in board.items()]),
            "setup": "" if opening is None else f"{{opening: [{', '.join(opening)}]}}",
        }
        lines = ["format: 1", f"variant: {self._id}", "about: The rules that an engine was seen to play."]
        lines += [f"{key}: {value}" for key, value in values.items() if value]
        lines += ["spaces:"] if spaces else []
        lines += [f"  {s.name}: {{at: {list(s.places)}, mark: {_quoted(s.mark)}}}" for s in spaces]
        return "\n".join([*lines, ""])

    def in_words(self, guess: Guess) -> tuple[str, ...]:
        (added, dropped), (board, opening) = self._variants(guess), self._settings(guess)
        was = self._beneath(guess).rules.board
        return (
            *(f"{c.name}: {self.parts[c.name].about}" for c in guess if c.kind == "edition"),
            *(f"with {name}: {self.parts[name].about}" for name in added),
            *(f"without {name}: {self.parts[name].about}" for name in dropped),
            *(f"{s.name} is at {', '.join(map(str, s.places))}" for s in self._spaces(guess)),
            *(f"the board has {name}: {n}" for name, n in board.items() if n != getattr(was, name)),
            *(() if opening is None else [f"each colour begins at {' '.join(opening)}"]),
        )

    def name(self, guess: Guess) -> str | None:
        """The rule set as it can be typed, if that needs no new file."""
        added, dropped = self._variants(guess)
        named = rules_reference(self._beneath(guess).rules, Path()).split("+")
        if any(change.kind not in ("edition", "variant") for change in guess) or set(dropped) - set(named):
            return None
        return "+".join([*(part for part in named if part not in dropped), *added])

    def _beneath(self, guess: Guess) -> Game:
        edition = frozenset(change for change in guess if change.kind == "edition")
        if edition not in self._games:
            self._games[edition] = Game(compose(min(edition).name))
        return self._games[edition] or self.base

    def _variants(self, guess: Guess) -> tuple[list[str], list[str]]:
        """Those that are added, and those that are taken out."""
        names = sorted(change.name for change in guess if change.kind == "variant")
        had = {part.key for part in self._beneath(guess).rules.parts}
        return [name for name in names if name not in had], [name for name in names if name in had]

    def _spaces(self, guess: Guess) -> Iterator[Spaces]:
        """The sets that differ from those of the same guess with its spaces left where they are."""
        moved = frozenset(change for change in guess if change.kind == "spaces")
        for spaces in unmoved.rules.spaces if moved and (unmoved := self.game(guess - moved)) else ():
            if toggled := {
                place for change in moved if change.name == spaces.name for place in change.numbers
            }:
                yield Spaces(spaces.name, tuple(sorted(toggled ^ set(spaces.places))), spaces.mark)

    def _settings(self, guess: Guess) -> tuple[dict[str, int], list[str] | None]:
        """The board's new numbers, and the places of a new opening."""
        rules = self._beneath(guess).rules
        numbers = {change.kind: change.numbers for change in guess}
        board = dict(zip(BOARD_NUMBERS, numbers.get("board", ()), strict=False))
        if (opening := numbers.get("opening")) is None:
            return board, None
        if len(opening) != rules.board.pegs:
            board["pegs"] = len(opening)
        if {*opening, *rules.setup.opening} == {HOME}:
            return board, None
        return board, [rules.board.place_name(place) for place in opening]


def _flow(brackets: str, items: list[str]) -> str:
    return brackets[0] + ", ".join(items) + brackets[1] if items else ""


def _quoted(text: str) -> str:
    return text if text.isalpha() else "'" + text.replace("'", "''") + "'"
