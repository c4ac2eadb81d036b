"""A rule set written out, with the authority for each sentence, as text and as JSON."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from pegproof.checking.notes import Sheet, Standing
from pegproof.model.board import Board, count_name
from pegproof.model.rules import (
    WINNABLE,
    WINNABLE_SAYS,
    Condition,
    Departure,
    Effect,
    Gift,
    Invariant,
    Move,
    Part,
    Question,
    RuleSet,
    Statement,
)
from pegproof.report.board import board_lines
from pegproof.report.heading import opening, origin, rules_json
from pegproof.report.listing import part_json, standing
from pegproof.report.style import counted, listed, styled, wrapped

_INDENT = "  "
_SECTIONS = {
    "Numbers to play": ("give",),
    "Moves": ("move", "plays_for"),
    "What is not allowed": ("forbid",),
    "What follows a move": ("effect",),
    "Duties": ("must",),
    "Popping again": ("again", "stop"),
    "The end of the game": ("done", "wins", "over"),
}
_DEPARTURES = {"excuse": "Excused", "restatement": "Restated", "waiver": "Waived"}


def kind_of(statement: Statement) -> str:
    """The key that a rule has in its file, or 'note'."""
    if isinstance(statement, Condition):
        return statement.kind
    kinds: dict[type, str] = {Move: "move", Effect: "effect", Gift: "give"}
    return kinds.get(type(statement), "note")


def sections(rules: RuleSet) -> dict[str, list[Statement]]:
    """Every rule, under its heading."""
    return {
        heading: sorted(
            (rule for kind in kinds for rule in rules.rules if kind_of(rule) == kind),
            key=lambda rule: getattr(rule, "rank", 0),
        )
        for heading, kinds in _SECTIONS.items()
    }


def chance_text(board: Board) -> str:
    if board.deck:
        cards = listed(f"{card} (×{copies})" for card, copies in board.deck)
        return f"The deck has {counted(sum(copies for _, copies in board.deck), 'card')}: {cards}."
    if board.faces:
        faces = listed((f"{face} (×{weight})" for face, weight in board.faces), "or")
        ways = sum(weight for _, weight in board.faces)
        die = "A throw" if board.dice == 1 else f"Each of {board.dice} dice"
        return f"{die} gives {faces}, out of {counted(ways, 'equal chance')}."
    if board.dice > 1:
        return f"The game is played with {board.dice} dice, each of {counted(board.die, 'side')}."
    return f"The die has {counted(board.die, 'side')}."


def named_places(board: Board) -> list[str]:
    return [
        *(f"{name} is a track space behind Start." for name in board.behind_start),
        *(f"{name} is a space off the track, which all colours share." for name in board.shared),
    ]


def sheet_text(sheet: Sheet) -> str:
    """A rule sheet that an editor can start from: it reads as Markdown, and `sheet` passes it.

    What is not for publication stands in square brackets, which `sheet` takes for a citation.
    """
    rules = sheet.rules
    edition = rules.edition
    cautions = [line for text in notes_cautions(sheet) for line in ("", styled(wrapped(f"[{text}]"), "dim"))]
    parts = {
        "Board": _board_lines(rules),
        "Set-up": _setup_lines(rules),
        "In general": [*(_statement_line(note, rules) for note in rules.notes), *cautions],
        **{
            heading: [_statement_line(rule, rules) for rule in under]
            for heading, under in sections(rules).items()
        },
        "Open questions": [_question_line(question) for question in rules.questions],
        "Invariants": [
            styled("[What should hold in every game; pegproof check says whether it does]", "dim"),
            "",
            *(line for invariant in rules.invariants for line in _invariant_lines(invariant)),
            *([_item(f"{WINNABLE}: {WINNABLE_SAYS}")] if rules.winnable_departures else []),
            *map(_departure_line, rules.winnable_departures),
        ],
        "Sources": [_source_line(part) for part in rules.parts],
    }
    lines = [styled(f"# {edition.title} [{rules.name}]", "bold")]
    lines += [line for caveat in rules.caveats for line in ("", styled(wrapped(f"Note: {caveat}"), "yellow"))]
    for heading, body in parts.items():
        lines += ["", styled(f"## {heading}", "bold"), "", *body] if body else []
    return "\n".join(lines)


def notes_cautions(sheet: Sheet) -> list[str]:
    """Which inherited sentences are missing, or cannot be vouched for."""
    reasons: dict[Standing, str] = {
        "fails": "Left out, since these rules do not bear them out",
        "undecided": "Left out, since they could not be decided for these rules",
        "unchecked": "Inherited and not checked, since they have no key holds",
    }
    return [f"{why}: {', '.join(ids)}" for standing, why in reasons.items() if (ids := sheet.ids(standing))]


def _item(text: str, aside: str = "") -> str:
    item = wrapped(text, _INDENT, "- ")
    return f"{item}\n{styled(wrapped(f'[{aside}]', _INDENT), 'dim')}" if aside else item


def _source_line(part: Part) -> str:
    about = part.about and f" {part.about}"
    return _item(f"{part.id} ({standing(part)}).{about} Source: {part.source or 'none is given'}.")


def _board_lines(rules: RuleSet) -> list[str]:
    board = rules.board
    slots = "F1" if board.finish == 1 else f"F1 to F{board.finish}"
    return [
        _item(f"The colours, in order, are {listed(board.colours)}."),
        _item(f"Each player has {counted(board.pegs, 'peg')}."),
        _item(chance_text(board)),
        _item(f"The track has {board.track} spaces.", f"{board.direction}; Starts are {board.gap} apart"),
        _item(
            f"Each Finish has {counted(board.finish, 'slot')}.", f"{slots}, after space {board.last_track}"
        ),
        *map(_item, named_places(board)),
        *(
            _item(
                f"The drawing marks {listed(map(board.place_name, marked.places))} with {marked.mark}.",
                marked.name,
            )
            for marked in rules.spaces
        ),
        "",
        "```",
        *(line.rstrip() for line in board_lines(opening(rules), rules, key=False)),
        "```",
    ]


def _setup_lines(rules: RuleSet) -> list[str]:
    setup, counts = rules.setup, rules.setup.players
    unbroken = len(counts) > 1 and counts[-1] - counts[0] == len(counts) - 1
    players = f"{counts[0]} to {counts[-1]}" if unbroken else listed(counts, "or")
    seats = "; ".join(f"{listed(colours)} for {len(colours)}" for colours in setup.seats)
    places = " ".join(map(rules.board.place_name, setup.opening))
    return [
        _item(f"The game is for {players} players.", f"default seats: {seats}"),
        _item("Each player takes a colour.", f"opening: {places}; first player: {setup.first}"),
        *(
            _item(
                f"A count is kept for each {c.per}.",
                f"{c.name}: from {count_name(c.low)} to {c.high}, starting at {count_name(c.start)}",
            )
            for c in rules.counters
        ),
    ]


def _statement_line(statement: Statement, rules: RuleSet) -> str:
    authority = [statement.part] * (len(rules.parts) > 1) + [statement.cite or "no citation"]
    return _item(statement.says, f"{statement.id} · {': '.join(authority)}")


def _question_line(question: Question) -> str:
    played, other = (
        (question.other, question.default) if question.settled else (question.default, question.other)
    )
    how = f"without {question.variant}" if question.settled else f"with +{question.variant}"
    otherwise = f"; {how if question.variant else 'otherwise'}: {other.rstrip('.')}" if other else ""
    asked, mark, remark = question.asks.partition("?")
    return _item(f"{asked}{mark} {played}{remark}", f"{question.id}{otherwise}")


def _invariant_lines(invariant: Invariant) -> list[str]:
    return [_item(f"{invariant.id}: {invariant.says}"), *map(_departure_line, invariant.departures)]


def _departure_line(departure: Departure) -> str:
    text = f"{_DEPARTURES[departure.kind]} by {departure.part}: {departure.reason}"
    return styled(wrapped(text, _INDENT * 2, f"{_INDENT}- "), "yellow")


def sheet_json(sheet: Sheet) -> dict[str, Any]:
    rules = sheet.rules
    setup, name = rules.setup, rules.board.place_name
    return {
        **rules_json(rules),
        "parts": [part_json(part) for part in rules.parts],
        "board": asdict(rules.board),
        "spaces": [{"name": s.name, "mark": s.mark, "at": list(map(name, s.places))} for s in rules.spaces],
        "setup": {**asdict(setup), "opening": list(map(name, setup.opening))},
        "counters": [
            {"name": c.name, "per": c.per, "min": c.low, "max": c.high, "start": c.start}
            for c in rules.counters
        ],
        "statements": [
            {"id": s.id, "kind": kind_of(s), "says": s.says, "cite": s.cite, "part": s.part, "at": origin(s)}
            for s in (*rules.notes, *rules.rules)
        ],
        "doubtful": dict(sheet.standing),
        "questions": [asdict(question) for question in rules.questions],
        "invariants": [
            {
                "id": invariant.id,
                "says": invariant.says,
                "restated": invariant.restated,
                "waived": invariant.waived,
                "departures": [
                    {"kind": d.kind, "part": d.part, "reason": d.reason} for d in invariant.departures
                ],
            }
            for invariant in rules.invariants
        ],
    }
