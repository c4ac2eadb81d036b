"""Reading a written position, and refusing one that cannot be."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from pegproof import limits
from pegproof.engine.machine import Machine
from pegproof.errors import InputError, Location, suggestion
from pegproof.model.board import HOME, Board, count_name
from pegproof.model.position import Position, counter_label
from pegproof.model.rules import Counter, RuleSet

_EXAMPLE = "a position looks like '{0}: H H 3 F2; {1}: H H H 0; turn: {0}'"
_NOTHING_MOVES = r"[\s“‘]*nothing\s+moves[\s.”’]*(;|$)"


class _Refusal(Exception):
    """Why the text is no position, and the word to point at."""

    def __init__(self, message: str, word: str = "") -> None:
        self.message, self.word = message, word


@dataclass(frozen=True)
class Sketch:
    """Part of a position: only what was written. `counters` has each one's value and its opening value."""

    pegs: tuple[tuple[str, tuple[int, ...]], ...]
    turn: str | None
    winners: tuple[str, ...]
    counters: tuple[tuple[str, int, int], ...]

    def fits(self, before: Position, after: Position, counters: Collection[str]) -> bool:
        """Colours and a winner left out are as they were. `counters` left out are at their opening value.

        A winner with no turn means that the game is over; with neither, only pegs and what is given count.
        """
        values = dict(after.counters)
        if dict(before.pegs) | dict(self.pegs) != dict(after.pegs):
            return False
        if any(values.pop(label, start) != value for label, value, start in self.counters):
            return False
        if not self.turn and not self.winners:
            return True
        standing = (self.turn, self.winners or before.winners) == (after.turn, after.winners)
        return standing and not any(label.partition(".")[0] in counters for label in values)


def read_position(
    machine: Machine, text: str, *, strict: bool = True, where: Location | None = None
) -> Position:
    """Without `strict`, a position that breaks an invariant is let through, as faulty rules may reach one."""
    with _refusing(text, where):
        position = _settle(machine, *_parse(machine.rules, text, strict))
        if strict:
            _check_possible(machine, position)
    return position


def read_sketch(rules: RuleSet, text: str, seated: Sequence[str], where: Location | None = None) -> Sketch:
    """An outcome as a scenario writes it. It is not held to the rules, since it may be one they forbid."""
    with _refusing(text, where):
        still = re.match(_NOTHING_MOVES, text, re.I)
        rest = text[still.end() :] if still else text
        fields = _fields(rest, rules) if rest.strip() or not still else {}
        for colour in rules.board.colours:
            if colour in fields and (still or colour not in seated):
                why = "nothing moves, so leave out" if still else "this game does not seat"
                raise _Refusal(f"{why} {colour}", colour)
        return _sketch(rules, fields, seated, strict=False)


@contextmanager
def _refusing(text: str, where: Location | None) -> Iterator[None]:
    try:
        yield
    except _Refusal as refusal:
        if where is None:
            line = " ".join(text[: limits.POSITION_CHARACTERS].split())
            found = (
                re.search(rf"(?<!\w){re.escape(refusal.word)}(?!\w)", line, re.I) if refusal.word else None
            )
            where = Location("position", 1, found.start() + 1 if found else 0, len(refusal.word), line)
        raise InputError(refusal.message, where) from None


def _parse(rules: RuleSet, text: str, strict: bool) -> tuple[Position, list[str]]:
    """The position as written, and its colours in the order listed."""
    fields = _fields(text, rules)
    listed = [name for name in fields if name in rules.board.colours]
    written = _sketch(rules, fields, listed, strict=strict)
    if len(listed) not in rules.setup.players:
        allowed = ", ".join(map(str, rules.setup.players))
        found = f"{len(listed)} colour{' is' if len(listed) == 1 else 's are'} listed"
        raise _Refusal(f"{found}, but {rules.name} seats {allowed}; list every seated colour")
    counters = tuple(sorted((label, value) for label, value, start in written.counters if value != start))
    position = Position(written.pegs, written.turn, written.winners, counters, rules.board.last_track)
    return rules.fields.position_of(rules.fields.values_of(position)), listed


def _sketch(rules: RuleSet, fields: dict[str, list[str]], seated: Sequence[str], *, strict: bool) -> Sketch:
    board, counters = rules.board, _counters(rules, seated)
    for name in fields:
        if name not in (*board.colours, "turn", "winner", *counters):
            hint = suggestion(
                name,
                [*board.colours, "turn", "winner", *counters],
                "the colours are " + ", ".join(board.colours),
            )
            raise _Refusal(f"{name!r} is no colour or counter of {rules.name}{hint}", name)
    for name in ("turn", "winner"):
        if name in fields and (not fields[name] or (name == "turn" and len(fields[name]) > 1)):
            raise _Refusal(f"expected one colour after '{name}:'", name)
        for colour in fields.get(name, []):
            if colour not in seated:
                raise _Refusal(f"{colour!r} is not seated{suggestion(colour, seated)}", colour)
    return Sketch(
        tuple((c, _places(c, fields[c], board, strict)) for c in board.colours if c in fields),
        fields["turn"][0] if "turn" in fields else None,
        tuple(colour for colour in board.colours if colour in fields.get("winner", [])),
        tuple(
            (
                _label(name, counter, fields, board),
                _count(name, fields[name], counter, board, strict),
                counter.start,
            )
            for name, counter in counters.items()
            if name in fields
        ),
    )


def _fields(text: str, rules: RuleSet) -> dict[str, list[str]]:
    if len(text) > limits.POSITION_CHARACTERS:
        raise _Refusal(f"longer than the limit of {limits.POSITION_CHARACTERS:,} characters")
    board = rules.board
    fields: dict[str, list[str]] = {}
    bare = unicodedata.normalize("NFC", text).strip().strip("\"'“”‘’").lower()
    for field in filter(
        str.strip, re.split(r"[;\n](?!\s*[-0-9]|\s*(?:[a-z]{1,2}|f[0-9]+)\b(?!\s*:))|;", bare)
    ):
        name, colon, rest = field.partition(":")
        name = "".join(name.split())
        if not colon or ":" in rest:
            what = "a semicolon is missing" if colon else "expected `name: value`"
            raise _Refusal(f"{what}; {_EXAMPLE.format(*board.colours)}", field.strip())
        if name in fields:
            raise _Refusal(f"{name!r} is given twice", name)
        fields[name] = re.sub(r"\bf\s+(?=[0-9])", "f", rest.replace(",", " ")).split()
    if not fields:
        raise _Refusal(f"the position is empty; {_EXAMPLE.format(*board.colours)}")
    return fields


def _counters(rules: RuleSet, seated: Sequence[str]) -> dict[str, Counter]:
    """By the label of each of their cells."""
    named = {counter.name: counter for counter in rules.counters}
    cells = (
        cell for cell in rules.fields.cells if cell.field.name in named and cell.colour in (None, *seated)
    )
    return {cell.label: named[cell.field.name] for cell in cells}


def _label(name: str, counter: Counter, fields: dict[str, list[str]], board: Board) -> str:
    """A peg's counter numbers it as it is written, and a position numbers it in order of place."""
    if counter.per != "peg" or (colour := name.split(".")[1]) not in fields:
        return name
    places = [board.parse_place(word, off_board=True) or 0 for word in fields[colour]]
    places += [HOME] * (board.pegs - len(places))
    written = int(name.split(".")[2]) - 1
    if places[written] == HOME and fields[name] != [count_name(counter.start, board.place_names).lower()]:
        raise _Refusal(f"peg {written + 1} of {colour}, as written, is in Home and remembers nothing", name)
    return counter_label(
        counter.name, colour, sorted(range(board.pegs), key=places.__getitem__).index(written)
    )


def _count(name: str, words: list[str], counter: Counter, board: Board, strict: bool) -> int:
    named = {
        count_name(place, board.place_names).lower(): str(place) for place in (HOME, *board.shared_places)
    }
    word = named.get(written := " ".join(words), written)
    readable = re.fullmatch(r"0|-?[1-9][0-9]{0,8}", word)
    if not readable or (strict and not counter.low <= int(word) <= counter.high):
        raise _Refusal(f"{name} is a number from {count_name(counter.low)} to {counter.high}", name)
    return int(word)


def _places(colour: str, words: list[str], board: Board, strict: bool) -> tuple[int, ...]:
    if len(words) > board.pegs:
        raise _Refusal(f"{colour} has {len(words)} pegs, but a colour has {board.pegs}", colour)
    places = [HOME] * (board.pegs - len(words))
    for word in words:
        if (place := board.parse_place(word, off_board=not strict)) is None:
            raise _Refusal(f"{word!r} is no place; use {board.places_in_words}", word)
        places.append(place)
    return tuple(sorted(places))


def _settle(machine: Machine, position: Position, listed: list[str]) -> Position:
    """Fill in the winner and the turn where the board implies them."""
    colours = machine.rules.board.colours
    done_seats, winning_seats, over = machine.finished(machine.pack(position))
    done, winning = ([colours[seat] for seat in seats] for seats in (done_seats, winning_seats))
    if not position.winners and winning:
        if len(winning) > 1 and not machine.rules.of_kind("wins"):
            raise _Refusal(f"{' and '.join(winning)} have all finished; say who was first with 'winner:'")
        position = replace(position, winners=tuple(winning))
    if over and position.turn:
        raise _Refusal("the game is over, so it is nobody's turn", "turn")
    if position.turn in done:
        raise _Refusal(f"{position.turn} has finished, so it cannot be their turn", "turn")
    if over or position.turn:
        return position
    return replace(position, turn=next(colour for colour in listed if colour not in done))


def _check_possible(machine: Machine, position: Position) -> None:
    if invariant := machine.broken_by(machine.pack(position)):
        raise _Refusal(f"this position is impossible: it breaks {invariant.id} ({invariant.says})")
    if len(position.winners) > 1 and not machine.rules.of_kind("wins"):
        raise _Refusal("these rules have only one winner", "winner")
