import re

import pytest

import pegproof
from pegproof.report.board import board_lines
from pegproof.report.style import WIDTH, for_terminal


def drawn(game, position, **options):
    lines = board_lines(game.position(position, **options), game.rules, key=False)
    return for_terminal("\n".join(lines), colour=False)


def with_board(board):
    return pegproof.load("classic+a", texts={"a": f"format: 1\nvariant: a\nboard: {{{board}}}"})


def test_the_later_board():
    assert drawn(pegproof.load("warp-edition"), "red: 0 12 F2; blue: 2 25").split("\n") == [
        "[R0]   ·    ·   XX    ·    ·    W   [g]",
        "  W                                  ·",
        "  ·                                  ·",
        "  ·   red  H 1  F · R · ·  to pop   XX",
        " XX   blue H 2  F · · · ·           B25",
        "  ·                                 R12",
        "  ·                                  W",
        " [y]   W    ·    ·   XX   B2    ·   [b]",
    ]


@pytest.mark.parametrize("track", [2, 4, 6, 28, 40, 52, 60, 64, 280, 1000])
def test_every_space_is_drawn_once_and_fits_the_width(track):
    picture = drawn(with_board(f"colours: [red, blue], track: {track}, finish: 1"), "red: 1; blue: H")
    # Each of the two Finish slots is a dot too.
    assert len(re.findall(r"·|\[r\]|\[b\]|R1", picture)) == track + 2
    assert max(map(len, picture.split("\n"))) <= WIDTH


def test_a_counterclockwise_ring_runs_down_its_left_side():
    game = with_board("direction: counterclockwise")
    top, second, *_, bottom = (line.split() for line in drawn(game, "red: 1 27; blue: H").split("\n"))
    assert (top[:2], top[-1], second[0], bottom[0]) == (["[r]", "R27"], "[y]", "R1", "[g]")
    assert "Counterclockwise; R1 is red" in "\n".join(board_lines(game.opening(), game.rules))
    odd = with_board("colours: [red, green, blue], track: 21, finish: 1, direction: counterclockwise")
    assert len(re.findall(r"·|\[.\]|R20", drawn(odd, "red: 20; blue: H"))) == 21 + 2


def test_an_odd_track_has_every_space():
    picture = drawn(with_board("colours: [red, green, blue], track: 21, finish: 1"), "red: 20; blue: H")
    assert len(re.findall(r"·|\[.\]|R20", picture)) == 21 + 2


def test_colours_with_one_initial_are_told_apart_without_colour():
    game = with_board("colours: [red, green, blue, black, grey, pink], track: 42")
    picture = drawn(game, "green: 1; grey: 2; blue: 3; black: 4")
    assert {"GREE1", "GREY2", "BLU3", "BLA4"} <= set(picture.split())


def test_slides_are_drawn_with_their_owners_and_a_peg_behind_start_is_on_the_board():
    picture = drawn(pegproof.load("sorry"), "red: B 7; yellow: H")
    top, second, third, fourth, *_ = (line.split() for line in picture.split("\n"))
    assert " ".join(top) == "[r]o · · · · >r = R7:= = o · · >b = = [b]o"
    assert [second[0], third[0], fourth[0]] == ["R@B:=", "=", ">r"]
    assert "off the board" not in picture


def test_a_users_own_slide_is_found_but_not_one_that_depends_on_the_roll(house_rule):
    rule = (
        "add: {chute: {says: Slide., effect: {after: landing, when: %s, peg: step.peg, to: 4, jump: true}}}"
    )
    for when, top in (
        ("step.to == 2", "[r] · > = o · · [g]"),
        ("step.to == 2 and roll == 1", "[r] · · · · · · [g]"),
    ):
        assert drawn(pegproof.load(house_rule(rule % when)), "red: H; blue: H").split()[:8] == top.split()


def test_a_shared_place_has_a_line_and_a_marked_start_keeps_its_letter():
    lines = drawn(pegproof.load("aggravation"), "blue: H; white: C").split("\n")
    assert [line.split().index("*") for line in lines[:6]] == [7] * 6
    assert lines[-1].split() == ["C", "W"]
    rows = drawn(pegproof.load("parcheesi"), "green: 0 7 7; blue: H").split("\n")[:4]
    assert [row.split()[2] for row in rows] == ["[G0]S", "[r]S", "[b]S", "[y]S"]
    assert {len(row.split()) for row in rows} == {2 + 17}


def test_pegs_that_share_a_space_or_are_off_the_board_are_all_shown():
    assert {"R5×2", "R×2"} <= set(drawn(pegproof.load("ludo"), "red: 5 5 F6 F6; yellow: H").split())
    picture = drawn(pegproof.load("classic"), "red: -1 15 F5; blue: 1", strict=False)
    assert "R15+B1" in picture
    assert "off the board: -1 F5" in picture
