"""Boards of every shape."""

from itertools import combinations, pairwise

import pytest

import pegproof
from pegproof.model.board import Board
from pegproof.model.position import Step
from pegproof.report.html.board import Drawing
from pegproof.report.html.geometry import plan

NAMES = ("teal", "red", "tan", "mauve", "ochre", "lime", "rose", "sand")


@pytest.mark.parametrize("colours", [2, 3, 4, 5, 6, 8])
@pytest.mark.parametrize(("finish", "pegs"), [(1, 1), (4, 4), (6, 4), (4, 8), (20, 8)])
def test_no_two_spaces_overlap_and_neighbours_are_near(colours, finish, pegs):
    for gap in (1, 2, 7, 9, 10, 13, 14, 15, 18, 25):
        track = gap * colours
        for last_track, shared in ((track - 1, ()), (max(0, track - 2), ("C", "D"))):
            board = Board(NAMES[:colours], track, last_track, finish, pegs, 6, shared=shared)
            made = plan(board, slides=bool(shared))
            assert len(made.points) == track + colours * (finish + pegs) + len(shared)
            assert min(abs(a - b) for a, b in combinations(made.points, 2)) > 0.9, (gap, last_track)
            steps = [abs(a - b) for a, b in pairwise(made.track)]
            assert max(steps) < 1.5 * min(steps)


@pytest.mark.parametrize("edition", [part.id for part in pegproof.catalogue().editions])
def test_each_finish_leads_off_its_colours_last_space(edition):
    game = pegproof.load(edition)
    board, drawing = game.rules.board, Drawing(game.rules, [game.opening()])
    for colour in board.colours:
        way = [drawing.point(colour, place) for place in range(board.first_track, board.last + 1)]
        assert max(abs(a - b) for a, b in pairwise(way)) < 1.5


@pytest.mark.parametrize("edition", [part.id for part in pegproof.catalogue().editions])
def test_the_track_runs_in_the_boards_direction_and_arrows_bow_outwards(edition):
    game = pegproof.load(edition)
    drawing, colour = Drawing(game.rules, [game.opening()]), game.rules.board.colours[0]
    track = drawing.plan.track
    # With y downwards, the area inside a clockwise loop is positive.
    clockwise = sum((a.conjugate() * b).imag for a, b in pairwise((*track, track[0]))) > 0
    assert clockwise == (edition != "parcheesi")
    quarter = Step(colour, 0, game.rules.board.gap, False, "advance")
    (arrow,) = drawing.frame(game.opening(), [quarter]).arrows
    assert abs(arrow.bend) > abs(drawing.point(colour, 0) + drawing.point(colour, quarter.to)) / 2


def test_a_move_is_an_arrow_for_each_step_and_marks_stay_in_sight():
    game = pegproof.load("classic+warp")
    (outcome,) = game.outcomes("red: 2; blue: 6", 4)
    drawing = Drawing(game.rules, [outcome.position])
    frame = drawing.frame(outcome.position, outcome.steps)
    assert sorted(spot.mark for spot in drawing.spots if spot.mark) == ["W"] * 4
    assert [arrow.dashed for arrow in frame.arrows] == [False, False, True]
    assert abs(frame.arrows[1].head[0] - drawing.point("red", 20)) < 0.5
    assert [(spot.mark, spot.at) for spot in frame.marks] == [("W", drawing.point("red", 20))]
    assert frame.alternative == "Red has 3 in Home and 1 on 20 (W). Blue has 4 in Home. Blue is next to pop."


def test_stacked_shared_and_stray_pegs_are_all_shown():
    game = pegproof.load("classic")
    position = game.position("red: -3 14 14 F7; blue: 0 F2", strict=False)
    drawing = Drawing(game.rules, [position])
    frame = drawing.frame(position)
    assert sum(peg.count for peg in frame.pegs) == 8
    assert len({peg.at for peg in frame.pegs}) == len(frame.pegs) == 7
    assert {"R-3", "RF7"} < {peg.label for peg in frame.pegs}
    assert all(0 < (peg.at - drawing.origin).imag < drawing.size.imag for peg in frame.pegs)
    assert "1 on F7 (off the board)" in frame.alternative


def test_slides_run_straight_along_their_owners_side():
    game = pegproof.load("sorry")
    drawing = Drawing(game.rules, [game.position("red: B; yellow: H")])
    assert len(drawing.slides) == 8
    assert not drawing.astray
    for slide in drawing.slides:
        assert abs(slide.points[-1] - slide.points[0]) == pytest.approx(len(slide.points) - 1)
    reds = {(band.points[0], band.points[-1]) for band in drawing.slides if band.seat.colour == "red"}
    assert reds == {(drawing.point("red", a), drawing.point("red", b)) for a, b in ((57, 0), (5, 9))}


@pytest.mark.slow
def test_the_shared_centre_is_one_point_in_the_middle_of_the_stars():
    game = pegproof.load("aggravation")
    position = game.position("blue: H; white: C")
    drawing, (centre,) = Drawing(game.rules, [position]), game.rules.board.shared_places
    at = drawing.point("white", centre)
    assert at == drawing.point("orange", centre)
    assert [round(abs(spot.at - at)) for spot in drawing.spots if spot.mark == "★"] == [4] * 6
    frame = drawing.frame(position)
    assert [peg.label for peg in frame.pegs if peg.at == at] == ["W"]
    assert "White has 3 in Base and 1 on C." in frame.alternative


def test_unknown_colours_get_an_ink_and_letters_of_their_own():
    text = (
        f"format: 1\nedition: eight\nextends: classic\nboard: {{colours: [{', '.join(NAMES)}], track: 32}}\n"
    )
    game = pegproof.load("eight.yaml", texts={"eight.yaml": text})
    seats = Drawing(game.rules, [game.opening()]).seats.values()
    assert len({seat.fill for seat in seats}) == len({seat.letter for seat in seats}) == 8
