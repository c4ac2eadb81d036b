"""Where each space, Home and Finish slot of a board lies on the page.

Lengths are in spaces: neighbours are about 1 apart. A board is a square if it has slides, which need straight
sides; a cross or a star if its Finish fits along an arm; a ring if not; and rows if its track is too long for
any of these to be legible.
"""

from __future__ import annotations

import cmath
import math
from dataclasses import dataclass, replace
from typing import TypeAlias

from pegproof.model.board import Board

# x is the real part and y, downwards, the imaginary part: multiplying by 1j turns clockwise.
Point: TypeAlias = complex
Points: TypeAlias = tuple[Point, ...]

_LONGEST_RING = 80
_ARMS = range(4, 9)
_LONGEST_SIDE = 20
_STAR_TIP = 4
_ROW = 14


@dataclass(frozen=True)
class BoardPlan:
    """`track` is counted from the first colour's Start. `homes` and `finishes` go by colour."""

    track: Points
    homes: tuple[Points, ...]
    finishes: tuple[Points, ...]
    closed: bool = True
    shared: Points = ()

    @property
    def points(self) -> Points:
        groups = (self.track, *self.homes, *self.finishes, self.shared)
        return tuple(point for group in groups for point in group)


def plan(board: Board, *, slides: bool = False) -> BoardPlan:
    """Shared places lie in the middle, or if there is no room for them, underneath."""
    made = _shape(board, slides)
    if made.closed and board.direction == "counterclockwise":
        made = _mirrored(made)
    if not board.shared:
        return made
    shared = _cluster(0, len(board.shared))
    if not made.closed or any(abs(one - other) < 0.95 for one in shared for other in made.points):
        low, high = corners(made.points)
        shared = tuple(complex(low.real + n, high.imag + 2) for n in range(len(board.shared)))
    return replace(made, shared=shared)


def _mirrored(clockwise: BoardPlan) -> BoardPlan:
    def flipped(points: Points) -> Points:
        return tuple(-point.conjugate() for point in points)

    homes, finishes = (tuple(map(flipped, groups)) for groups in (clockwise.homes, clockwise.finishes))
    return BoardPlan(flipped(clockwise.track), homes, finishes)


def _shape(board: Board, slides: bool) -> BoardPlan:
    """As if the board ran clockwise."""
    seats, home = len(board.colours), math.ceil(math.sqrt(board.pegs))
    if seats == 4 and slides and max(board.finish + 4 + home, 6 + 2 * home) < board.gap <= _LONGEST_SIDE:
        return _square(board, home)
    if seats == 4 and (arm := (board.gap - 1) // 2) in _ARMS and board.finish <= arm:
        return _cross(board, arm)
    arm, odd = divmod(board.gap - _STAR_TIP, 2)
    if seats in (5, 6) and not odd and arm in _ARMS and board.finish <= arm:
        return _star(board, arm, home)
    return _ring(board) if board.track <= _LONGEST_RING else _rows(board)


def corners(points: Points) -> tuple[Point, Point]:
    """The top left and the bottom right of the box round some points."""
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def _cluster(centre: Point, count: int) -> Points:
    across = math.ceil(math.sqrt(count))
    middle = complex(across - 1, math.ceil(count / across) - 1) / 2
    return tuple(centre + complex(n % across, n // across) - middle for n in range(count))


def _cross(board: Board, arm: int) -> BoardPlan:
    # A quarter runs from the tip of the left arm to just short of the tip of the top one.
    tip = arm + 1
    quarter = [
        complex(-tip, 0),
        *(complex(x, -1) for x in range(-tip, -1)),
        *([complex(-1, -1)] if board.gap % 2 == 0 else []),
        *(complex(-1, y) for y in range(-2, -tip - 1, -1)),
    ]
    return _turned(board, quarter, complex(-1, -1) * (tip + 2.4) / 2, 1)


def _square(board: Board, home: int) -> BoardPlan:
    # Finish leads off the top side, two spaces from its corner.
    corner, side = complex(-1, -1) * board.gap / 2, range(2, board.gap + 2)
    quarter = [corner + complex(min(n, board.gap), max(0, n - board.gap)) for n in side]
    return _turned(board, quarter, corner + complex(3.6 + home / 2, 1.9 + home / 2), 1j)


def _star(board: Board, arm: int, home: int) -> BoardPlan:
    # From the middle of the top arm's tip, down its side, and up that of the next arm.
    half, turn = _STAR_TIP // 2, cmath.rect(1, math.tau / len(board.colours))
    foot = half / math.tan(math.pi / len(board.colours))
    down = [
        *(complex(x, -foot - arm) for x in range(half)),
        *(complex(half, y - foot) for y in range(-arm, 1)),
    ]
    up = [-point.conjugate() * turn for point in down[-2:0:-1]]
    between = down[-1] * (1 + (2.6 + 1.2 * home) / abs(down[-1]))
    return _turned(board, [*down, *up], between, 1j)


def _turned(board: Board, stretch: list[Point], home: Point, inwards: Point) -> BoardPlan:
    """The first colour's part, turned for each colour. Its `stretch` begins where its Finish leads off."""
    turns = [cmath.rect(1, math.tau * seat / len(board.colours)) for seat in range(len(board.colours))]
    loop = [point * turn for turn in turns for point in stretch]
    finish = [stretch[0] + slot * inwards for slot in range(1, board.finish + 1)]
    return BoardPlan(
        tuple(loop[(space - board.last_track) % board.track] for space in range(board.track)),
        tuple(_cluster(home * turn, board.pegs) for turn in turns),
        tuple(tuple(point * turn for point in finish) for turn in turns),
    )


def _ring(board: Board) -> BoardPlan:
    seats = len(board.colours)
    radius = max(board.track * 1.15 / math.tau, board.finish + 0.5 + seats * 0.19)
    reach = radius + 0.95 + math.ceil(math.sqrt(board.pegs)) * 0.72

    def towards(space: int) -> Point:
        return cmath.rect(1, math.tau * (space / board.track - 3 / 8))

    starts = [seat * board.gap for seat in range(seats)]
    return BoardPlan(
        tuple(radius * towards(space) for space in range(board.track)),
        tuple(_cluster(reach * towards(start), board.pegs) for start in starts),
        tuple(
            tuple((radius - 0.2 - n) * towards(start + board.last_track) for n in range(1, board.finish + 1))
            for start in starts
        ),
    )


def _rows(board: Board) -> BoardPlan:
    """The track winds to and fro. Under it, each colour has a row for its Home and its Finish."""
    across = max(_ROW, board.pegs + board.finish + 1, round(math.sqrt(board.track)))
    cells = [divmod(space, across) for space in range(board.track)]
    track = tuple(complex(across - 1 - column if row % 2 else column, row * 1.15) for row, column in cells)
    rows = [track[-1].imag + 1.9 * seat + 2.2 for seat in range(len(board.colours))]
    return BoardPlan(
        track,
        tuple(tuple(complex(n, y) for n in range(board.pegs)) for y in rows),
        tuple(tuple(complex(board.pegs + 1 + n, y) for n in range(board.finish)) for y in rows),
        closed=False,
    )
