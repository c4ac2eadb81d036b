"""The engine and the play loop for one rule set, as the text of one module."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import resources
from typing import Any

from pegproof import limits
from pegproof.engine.bulk.screen import screen_source, table_size
from pegproof.engine.bulk.screening import can_screen
from pegproof.engine.generate import generate
from pegproof.engine.layout import Layout
from pegproof.model.position import PENDING, face_field
from pegproof.model.rules import RuleSet
from pegproof.model.size import most_candidates

# numba wants every name defined, even in a branch that is never taken.
_NO_SCREEN = """
def tabulate(m, t): pass
def screen(m, t, roll): return -1
def enact(m, b, roll, bit): pass
"""
_NO_WHOLE_ROLLS = "def play_whole_roll(m, t, roll): return False\n"
_DECLARATIONS = re.compile(r"^if TYPE_CHECKING:\n(( .*)?\n)+", re.MULTILINE)
_OFFSETS = "turn seats winners state rule veto kept applied noted notes steps row"


@dataclass(frozen=True)
class Program:
    """The source of a simulation, and the layout of its two arrays."""

    rules: RuleSet
    source: str
    size: int  # of the engine's array `m`, which has the opening just past the frames
    slots: Mapping[str, range]  # the parts of the loop's array `t`; from `rolls` on, tallies
    tables: Mapping[str, Sequence[int]]  # what some of those parts begin with

    def fill(self, t: Any) -> None:
        for name, values in self.tables.items():
            for slot, value in enumerate(values, self.slots[name].start):
                t[slot] = value


def assemble(rules: RuleSet, *, compiled: bool) -> Program:
    """Source for numba, if it is to be `compiled`, or for Python. The games are the same."""
    # Telling outcomes apart by their rows alone takes one move, and pegs that differ in nothing but place.
    loops = ("loop.py", "whole_rolls.py") if len(rules.fields.of_pegs) > 1 else ("loop.py",)
    return _assembled(rules, loops, compiled=compiled, screened=compiled and can_screen(rules))


def assemble_outcomes(rules: RuleSet) -> Program:
    """Source for numba that has `list_outcomes`."""
    return _assembled(rules, ("loop.py", "whole_rolls.py", "expanding.py"), compiled=True, screened=False)


def _assembled(rules: RuleSet, loops: Sequence[str], *, compiled: bool, screened: bool) -> Program:
    layout, board, chance = Layout(rules), rules.board, rules.board.chance
    nodes = limits.POSITIONS_IN_ROLL if "whole_rolls.py" in loops else 0
    tables = {
        "ticket": [index for index, draw in enumerate(chance.draws) for _ in range(chance.weights[draw])],
        "shown": [face for draw in chance.draws for face in chance.faces(draw)],
        "peg_field": layout.of_pegs,
        "once": [rules.rules.index(rule) for rule in (*rules.of_kind("again"), *rules.of_kind("stop"))],
    }
    slots = _slots(rules, layout, tables, nodes)
    constants = {
        "colours": len(board.colours),
        "pegs": board.pegs,
        "dice": board.dice,
        "one_die": chance.is_one_die,
        "deck": bool(board.deck),
        "tickets": len(tables["ticket"]),
        "screened": screened,
        "declines": any(not move.placements for move in rules.moves),
        "once_rules": len(tables["once"]),
        "opening": layout.size,
        "face": layout.fields.get(face_field(0), 0),
        "pending": layout.fields.get(PENDING, 0),
        "peg_fields": len(layout.of_pegs),
        "nodes": layout.size + layout.state,
        "most_nodes": nodes,
        "most_moves": limits.MOVES_IN_ROLL,
        "hash_slots": len(slots["hashes"]),
        **{name: getattr(layout, name) for name in _OFFSETS.split()},
        **{name: span.start for name, span in slots.items()},
    }
    parts = (
        *(resources.files(__package__).joinpath(name).read_text(encoding="utf-8") for name in loops),
        "" if nodes else _NO_WHOLE_ROLLS,
        generate(rules, layout, eager=compiled),
        screen_source(rules, layout) if screened else _NO_SCREEN,
    )
    source = _with_values(_DECLARATIONS.sub("", "\n\n".join(parts)), constants)
    return Program(rules, source, constants["nodes"] + nodes * (layout.state + 4), slots, tables)


def _with_values(source: str, constants: Mapping[str, int]) -> str:
    """`PEGS * DICE` becomes `4 * 1`, which Python works out once, as it compiles."""
    numbers = {name.upper(): f"{value:d}" for name, value in constants.items()}
    return re.sub(r"\b[A-Z_]+\b", lambda name: numbers.get(name[0], name[0]), source)


def _slots(
    rules: RuleSet, layout: Layout, tables: Mapping[str, Sequence[int]], nodes: int
) -> dict[str, range]:
    colours = len(rules.board.colours)
    widths = {
        "random": 4,
        "styles": colours,
        "choices": max(nodes, most_candidates(rules) + 1),
        "table": table_size(rules),
        **{name: len(values) for name, values in tables.items()},
        "pile": len(tables["ticket"]),
        "used_before": len(tables["once"]),
        "hashes": 2 * nodes + 1,
        "path": limits.MOVES_IN_ROLL,
        "dealt": 1,
        "stuck_game": 1,
        "stuck_state": layout.state,
        **dict.fromkeys(("rolls", "turns", "spaces", "bumps", "unfinished", "no_winner"), 1),
        "faces": len(rules.board.rolls),
        **dict.fromkeys(("starts", "seat_wins", "order_wins"), colours),
        # Candidates that nothing struck out are counted at `struck + NO_RULE`, which spares a branch.
        "legal": 1,
        **dict.fromkeys(("struck", "used"), len(rules.rules)),
        # A slot for each length of game, up to the cap.
        "lengths": 0,
    }
    slots, offset = {}, 0
    for name, width in widths.items():
        slots[name], offset = range(offset, offset + width), offset + width
    return slots
