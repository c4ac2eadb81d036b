"""The names that expressions may use, what each stands for, and where it may stand."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from pegproof.model.board import HOME, START, Board
from pegproof.model.expressions import (
    PLAYER,
    ROLLER,
    STEP,
    TRUE,
    Apply,
    Attribute,
    Constant,
    Count,
    Expr,
    Fact,
    Type,
    conjunction,
    disjunction,
    negation,
)
from pegproof.model.position import BEGAN, face_field


@dataclass(frozen=True)
class Dialect:
    """What the meaning of a word can depend on.

    `numbers` can be left to play; some step is `routed`; a roller `plays_for` others. Where a rule set has
    no use for one of these, words come out as simple as if the language lacked it.
    """

    board: Board
    numbers: tuple[int, ...] = ()
    routed: bool = False
    plays_for: bool = False


@dataclass(frozen=True)
class Context:
    """Where an expression stands, and which of the restricted words it may use there."""

    name: str
    allows: frozenset[str]

    def plus(self, *words: str) -> Context:
        return Context(self.name, self.allows | set(words))

    def less(self, *words: str) -> Context:
        return Context(self.name, self.allows - set(words))


def _context(name: str, *groups: str) -> Context:
    return Context(name, frozenset(" ".join(groups).split()))


_STANDING = "done won counters"
_ROLL = "roll roller mine others before dice die left began"
_STEPS = "steps landings moved count"
_JUDGED = "over has_turn could"
_OUTCOME = "again clash can"

MOVE = _context("a `move` rule", _STANDING, _ROLL)
DRAWN = Context("a number given for the roll", MOVE.less("left", "began").allows)
LANDING = _context("a rule about one landing", _STANDING, _ROLL, "step count")
AFTER_MOVE = _context("a rule about the finished move", _STANDING, _ROLL, _STEPS)
DONE = _context("a `done` rule, which reads only the board", "player")
WINS = _context("a `wins` rule, which reads only the board", "player done")
OVER = _context("an `over` rule, which reads only the board", "done")
PLAYS_FOR = _context("a `plays_for` rule, which reads only the board", "player done roller")
POSITION = _context("a condition on a position", _STANDING, _JUDGED)
EVENT = POSITION.plus("roller", "mine", "others")
ROLL = _context("a condition on a roll", _STANDING, _ROLL, _STEPS, _JUDGED, _OUTCOME)
AHEAD = Context("`could`", ROLL.less("could").allows)
ROLL_INVARIANT = ROLL.plus("earlier")
EARLIER = Context("`earlier`", AFTER_MOVE.allows)
ANYWHERE = ROLL_INVARIANT.plus("step", "player", "home_peg")

VALUES: dict[str, tuple[Expr, Type]] = {
    "true": (TRUE, "truth"),
    "false": (Fact("false"), "truth"),
    "roll": (Fact("roll"), "number"),
    "roller": (ROLLER, "player"),
    "again": (Fact("again"), "truth"),
    "over": (Fact("over"), "truth"),
    "clash": (Fact("clash"), "truth"),
    "step": (STEP, "step"),
    "player": (PLAYER, "player"),
}
# What some rules are asked about. A loop may bind these, and a shorthand then sees the loop's.
SUBJECTS = ("step", "player")
COLLECTIONS = ("mine", "pegs", "players", "others", "steps", "landings")
FOLDS = ("any", "all", "sum", "min", "max")
FUNCTIONS: dict[str, tuple[tuple[Type, ...], Type]] = {
    "view": (("player", "player", "number"), "number"),
    "distance": (("player", "player"), "number"),
    "on_track": (("number",), "truth"),
    "in_finish": (("number",), "truth"),
    "abs": (("number",), "number"),
}
# Words that format 1 did not begin with. A user's own name always comes first, so adding one breaks no file.
LATER_VALUES = ("count", "each_move")
LATER_COLLECTIONS = ("dice", "left")
LATER_FUNCTIONS: dict[str, tuple[tuple[Type, ...], Type]] = {
    "die": (("number",), "number"),
    "on_board": (("number",), "truth"),
    "goes_over": (("step", "peg"), "truth"),
}
SPECIAL_FORMS = {"before": 1, "can": 1, "could": 3}


def constants(board: Board) -> dict[str, int]:
    return {
        "HOME": HOME,
        "START": START,
        "LAST_TRACK": board.last_track,
        "LAST": board.last,
        "TRACK": board.track,
        "PEGS": board.pegs,
        "DIE": board.die,
        "COLOURS": len(board.colours),
        "COLORS": len(board.colours),
    }


def later_constants(board: Board) -> dict[str, int]:
    return {
        "FIRST_TRACK": board.first_track,
        **{name: at for at, name in board.place_names},
        **board.chance.named_cards,
    }


def later_words(board: Board) -> set[str]:
    added = {"earlier", *LATER_VALUES, *LATER_COLLECTIONS, *LATER_FUNCTIONS, *later_constants(board)}
    return added - reserved(board)


def number_sets(board: Board) -> dict[str, tuple[int, ...]]:
    return {
        "rolls": board.chance.values,
        "track_spaces": tuple(board.track_places),
        "finish_slots": tuple(board.finish_places),
    }


def reserved(board: Board) -> set[str]:
    words = (VALUES, COLLECTIONS, FOLDS, FUNCTIONS, SPECIAL_FORMS, constants(board), number_sets(board))
    return {"moved", *(word for group in words for word in group)}


def between(low: int, value: Expr, high: int) -> Expr:
    return conjunction(Apply("<=", (Constant(low), value)), Apply("<=", (value, Constant(high))))


def face(index: Expr, board: Board) -> Expr:
    """The die so many from the lowest, counting from 1. Past either end, it is the one at that end."""
    if board.dice == 1:
        return Fact("roll")
    if isinstance(index, Constant):
        return Count(face_field(min(max(index.value, 1), board.dice) - 1))
    found = face(Constant(board.dice), board)
    for number in map(Constant, range(board.dice - 1, 0, -1)):
        found = Apply("if", (Apply("<=", (index, number)), face(number, board), found))
    return found


def call(name: str, arguments: list[Expr], dialect: Dialect) -> Expr:
    first, board = arguments[0], dialect.board
    match name:
        case "on_track":
            return between(board.first_track, first, board.last_track)
        case "in_finish":
            return between(board.last_track + 1, first, board.last)
        case "on_board":
            shared = (Apply("==", (first, Constant(place))) for place in board.shared_places)
            return disjunction(between(board.first_track, first, board.last), *shared)
        case "abs":
            return Apply("if", (Apply("<", (first, Constant(0))), Apply("-", (Constant(0), first)), first))
        case "die":
            return face(first, board)
        case "goes_over":
            return _goes_over(first, arguments[1], dialect)
    return Apply("view" if name == "view" else "distance", tuple(arguments))


def _goes_over(step: Expr, peg: Expr, dialect: Dialect) -> Expr:
    mover = Attribute(Attribute(step, "peg"), "owner")
    seen = Apply("view", (mover, Attribute(peg, "owner"), Attribute(peg, "at")))
    ahead = Apply("<", (Attribute(step, "frm"), seen)), Apply("<", (seen, Attribute(step, "to")))
    walks_over = conjunction(negation(Attribute(step, "jump")), conjunction(*ahead))
    if not dialect.routed:
        return walks_over
    return Apply("if", (Attribute(step, "routed"), Apply("crosses", (step, peg)), walks_over))


def attributes(dialect: Dialect) -> dict[Type, dict[str, tuple[Callable[[Expr], Expr], Type]]]:
    def at(peg: Expr) -> Expr:
        return Attribute(peg, "at")

    return {
        "peg": {
            "at": (at, "number"),
            "owner": (lambda peg: Attribute(peg, "owner"), "player"),
            "in_home": (lambda peg: Apply("==", (at(peg), Constant(HOME))), "truth"),
            "on_track": (lambda peg: call("on_track", [at(peg)], dialect), "truth"),
            "in_finish": (lambda peg: call("in_finish", [at(peg)], dialect), "truth"),
            "began": (
                lambda peg: Count(BEGAN, peg) if dialect.numbers else Apply("before", (at(peg),)),
                "number",
            ),
        },
        "step": {
            "peg": (lambda step: Attribute(step, "peg"), "peg"),
            "owner": (lambda step: Attribute(Attribute(step, "peg"), "owner"), "player"),
            "frm": (lambda step: Attribute(step, "frm"), "number"),
            "to": (lambda step: Attribute(step, "to"), "number"),
            "jump": (lambda step: Attribute(step, "jump"), "truth"),
        },
        "player": {
            "done": (lambda player: Attribute(player, "done"), "truth"),
            "won": (lambda player: Attribute(player, "won"), "truth"),
            "has_turn": (lambda player: Attribute(player, "has_turn"), "truth"),
        },
    }
