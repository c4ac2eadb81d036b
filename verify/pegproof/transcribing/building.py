"""A rule file from an editor's choices: the board's numbers, who starts, what enters, and marked spaces."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from string import Template
from typing import Any

from pegproof import limits
from pegproof.engine.game import Game
from pegproof.errors import InputError
from pegproof.language.marks import marks_file
from pegproof.model.board import HOME, Board
from pegproof.report.style import counted, listed

BOARD_NUMBERS = ("track", "finish", "pegs")


@dataclass(frozen=True)
class Marking:
    """Spaces of one kind. Each colour's stretch has them alike, so many `offsets` after its Start."""

    name: str
    does: str  # a key of `marks` in rules/marks.yaml
    offsets: tuple[int, ...] = ()
    count: int = 0


@dataclass(frozen=True)
class EditorsChoices:
    """What is left out stays as in the edition that it is based on."""

    board: Mapping[str, int] = field(default_factory=dict)
    first: str = ""
    entering: tuple[int, ...] | None = None
    markings: tuple[Marking, ...] = ()


def entering_rolls(game: Game) -> tuple[int, ...] | None:
    """The rolls that bring a player's first peg out; None unless the game is played with one die."""
    rules = game.rules
    if not rules.board.chance.is_one_die:
        return None
    position = game.position("; ".join(f"{colour}: H" for colour in rules.seatings()[0]), strict=False)
    return tuple(
        roll
        for roll in range(1, rules.board.die + 1)
        for outcomes in [game.outcomes(position, roll)]
        if any(step.colour == position.turn and step.frm == HOME for way in outcomes for step in way.steps)
    )


def board_keys(base: Board, choices: EditorsChoices) -> dict[str, Any]:
    """A longer track keeps the same number of spaces that a colour never visits."""
    changed = {name: value for name, value in choices.board.items() if value != getattr(base, name)}
    if "track" in changed and (unvisited := base.track - len(base.track_places)):
        changed["last_track"] = changed["track"] - unvisited - 1 - len(base.behind_start)
    return {"board": changed} if changed else {}


def spaces_keys(board: Board, markings: tuple[Marking, ...]) -> dict[str, Any]:
    spaces: dict[str, Any] = {}
    for marking in markings:
        if (name := _name(marking)) in spaces:
            raise InputError(f"two kinds of space are called {marking.name!r}; give each its own name")
        if places := _places(board, marking):
            marks = (name[:length].capitalize() for length in range(1, len(name) + 1))
            taken = {other["mark"] for other in spaces.values()}
            spaces[name] = {"at": places, "mark": next((mark for mark in marks if mark not in taken), name)}
    return {"spaces": spaces} if spaces else {}


def rule_keys(base: Game, board: Board, choices: EditorsChoices) -> dict[str, Any]:
    """All but the board and its spaces. `board` is the new one."""
    keys: dict[str, Any] = {}
    for piece in _pieces(base, board, choices):
        for section, entries in piece.items():
            own = keys.setdefault(section, {})
            for name, entry in entries.items():
                own[name] = own.get(name, []) + entry if section == "excuse" else entry
    order = ("setup", "notes", "define", "replace", "add", "invariants", "excuse", "restate")
    return {section: keys[section] for section in order if section in keys}


def _pieces(base: Game, board: Board, choices: EditorsChoices) -> Iterator[dict[str, Any]]:
    known = marks_file()
    if choices.first and choices.first != base.rules.setup.first:
        if choices.first not in known["first"]:
            raise InputError(f"who starts is one of {listed(known['first'], 'or')}")
        note = {"says": known["first"][choices.first], "holds": {"first": choices.first}}
        yield {"setup": {"first": choices.first}, "notes": {f"starts-by-{choices.first}": note}}
    if choices.entering is not None and choices.entering != entering_rolls(base):
        if not choices.entering:
            raise InputError("tick at least one roll that brings a peg out")
        rolls = " or a ".join(map(str, choices.entering))
        yield _filled(known["entering"], rolls=rolls, list=str(list(choices.entering)))
    for marking in choices.markings:
        _check(marking, board)
        name = _name(marking)
        yield _filled(
            known["marks"][marking.does]["file"],
            name=name,
            id=name.replace("_", "-"),
            words=name.replace("_", " "),
            count=str(marking.count),
            spaces=counted(marking.count, "space"),
            half=str(board.track // 2),
        )


def _check(marking: Marking, board: Board) -> None:
    mark, places = marks_file()["marks"].get(marking.does), _places(board, marking)
    if mark is None:
        raise InputError(f"choose what a {marking.name} space does")
    if not places:
        raise InputError(f"click the board to say where the {marking.name} spaces are")
    if mark.get("counts") and not 0 < marking.count <= limits.TRACK:
        raise InputError(f"say by how many spaces a {marking.name} space moves a peg")
    if mark.get("moves") and 0 in marking.offsets:
        raise InputError(f"a {marking.name} space moves a peg, so it cannot be a Start")
    if mark.get("crosses") and {(place + board.track // 2) % board.track for place in places} != {*places}:
        raise InputError(f"a {marking.name} space needs a twin across the board that every colour can reach")


def _places(board: Board, marking: Marking) -> tuple[int, ...]:
    return tuple(place for place in range(board.last_track + 1) if place % board.gap in marking.offsets)


def _name(marking: Marking) -> str:
    words = re.sub(
        r" (spaces?|squares?|spots?)$", "", " ".join(marking.name.lower().replace("-", " ").split())
    )
    if not re.fullmatch("[a-z][a-z0-9 ]{0,29}", words):
        raise InputError("name each kind of space with a word or two in plain letters, such as shield")
    return words.replace(" ", "_")


def _filled(piece: object, **blanks: str) -> dict[str, Any]:
    """No blank has a character that JSON would escape."""
    text = re.sub(r"\b([Aa]) (?=[aeiou])", r"\1n ", Template(json.dumps(piece)).substitute(blanks))
    filled: dict[str, Any] = json.loads(text)
    return filled
