"""Where two engines that others wrote depart from `sorry` and `parcheesi`. A whole run takes minutes."""

import random
from pathlib import Path

import pytest

import pegproof
from outside_tools import need
from pegproof.conformance.process import AdapterProcess
from pegproof.conformance.protocol import Engine, InProcess
from pegproof.conformance.referee import Referee
from pegproof.conformance.results import Symptom
from pegproof.workers import Control

RACKET = Path(__file__).parents[2] / "examples" / "adapters" / "racket_parcheesi.rkt"
DEPARTURES = {
    "no pass on an 11": ("red: 54; yellow: 7", 11, "missing-move", "decline-eleven"),
    "halves of a 7 judged apart": ("red: 1 6; yellow: H", 7, "forbidden-move", "own-peg-blocks"),
    "pegs meet in Finish": ("red: 47; yellow: F1", 12, "extra-effect", "bump"),
    "a slide sweeps the peg's old place": ("red: 39; yellow: H", 4, "wrong-place", "slide"),
    "no card after a 2 that moves nothing": (
        "red: F1 F3 F5 F6; yellow: H",
        2,
        "missing-pop",
        "two-draws-again",
    ),
    "yellow plays before blue": ("red: H; blue: H; yellow: H; green: H", 1, "wrong-player", None),
}


@pytest.fixture(scope="module")
def sorry():
    return pegproof.load("sorry")


@pytest.fixture
def apologies():
    need(module="apologies")
    import mended_apologies

    return mended_apologies


def referee_for(game, channel):
    return Referee(game, Engine(channel, game.rules.board), Control(), any_opening=False)


def symptoms(referee, position, roll):
    assert referee.set(referee.game.position(position))
    referee.roll(roll)
    return list(referee.last.symptoms) if referee.last else []


@pytest.mark.parametrize(("position", "roll", "kind", "rule"), DEPARTURES.values(), ids=DEPARTURES)
def test_each_departure_of_apologies_is_named(sorry, apologies, monkeypatch, position, roll, kind, rule):
    (symptom,) = symptoms(referee_for(sorry, InProcess(apologies.Adapter())), position, roll)
    assert (symptom.kind, next(iter(symptom.rules), None)) == (kind, rule)
    assert symptoms(referee_for(sorry, InProcess(apologies.Mended(monkeypatch))), position, roll) == []


def test_the_space_behind_start_is_not_taken_for_home(sorry, apologies):
    referee = referee_for(sorry, InProcess(apologies.Adapter()))
    assert symptoms(referee, "red: 0; yellow: B", 10) == []


@pytest.mark.slow
def test_with_those_mended_apologies_plays_a_whole_game_of_sorry(sorry, apologies, monkeypatch):
    referee, chance = referee_for(sorry, InProcess(apologies.Mended(monkeypatch))), random.Random(0)
    assert referee.open(sorry.rules.board.colours)
    while referee.here.turn:
        shared = referee.roll(chance.choice(sorry.rules.board.rolls))
        assert referee.last is None
        referee.choose(chance.choice(shared))
    assert referee.here.winner and not referee.wrong_openings


@pytest.mark.slow
def test_racket_may_end_a_throw_when_its_first_peg_would_form_a_blockade_again():
    need(program="racket")
    process = AdapterProcess(["racket", str(RACKET)], 120, Control())
    try:
        referee = referee_for(pegproof.load("parcheesi+free-five"), process)
        assert symptoms(referee, "green: 0 0; blue: H", (6, 6)) == [Symptom("unfinished-roll", ("advance",))]
        assert symptoms(referee, "green: 0 1 F3; blue: 38 38 40", (5, 6)) == []
    finally:
        process.close()
