"""Differential testing: the rules and the engine under test play side by side, and each roll is compared."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace

from pegproof.conformance.positions import Colours, HiddenCounters
from pegproof.conformance.protocol import Engine, Offered, by_board, in_time
from pegproof.conformance.results import Effort, Fault, Symptom
from pegproof.conformance.symptoms import diagnose, differences
from pegproof.engine.game import Game
from pegproof.engine.probing import StruckOut, attempts
from pegproof.engine.rolls import whole_successors
from pegproof.model.board import HOME
from pegproof.model.chance import Draw
from pegproof.model.position import Outcome, Position, Roll, Trace
from pegproof.search.routing import Route
from pegproof.workers import Control

_OPENINGS = 40


@dataclass(frozen=True)
class Mismatch:
    """From `start`, an opening unless `by_set`, `rolls` led to `position`, where `roll` went wrong."""

    start: Position
    by_set: bool
    rolls: Route
    position: Position
    roll: Draw
    offered: tuple[Offered, ...]
    symptoms: dict[Symptom, int | None]


@dataclass(frozen=True)
class Occasion:
    """From the opening `start`, `rolls` lead to `position`, where `roll` is worth making."""

    start: Position
    rolls: Route
    position: Position
    roll: Draw


class Referee:
    """`here` is the position that both are in. `last` is the last roll's mismatch, if it had one."""

    def __init__(self, game: Game, engine: Engine, control: Control, *, any_opening: bool) -> None:
        self.game, self.engine, self.control, self._any_opening = game, engine, control, any_opening
        self.hidden_counters = HiddenCounters(game.rules)
        self.here = self._start = game.opening()
        self.last: Mismatch | None = None
        self.mismatches: list[Mismatch] = []
        self.openings: dict[Colours, Position] = {}
        self.wrong_openings: dict[Colours, Fault] = {}
        self.occasions: dict[tuple[str | None, ...], Occasion] = {}
        self.counts = Counter[str]()
        self._refused: dict[Colours, None] = {}
        self._by_set = False
        self._rolls: list[tuple[Draw, Position]] = []
        self._roll = game.rules.board.rolls[0]
        self._indices: dict[Position, int] = {}
        self._seated: Colours = ()
        self._unexercised = {rule.id for rule in game.rules.rules}

    def open(self, colours: Colours) -> bool:
        """Begin a game where the engine does. False if it refuses, or if no game can begin there."""
        in_time(self.control)
        offered, self._seated = self.engine.opening(colours), colours
        if offered is None:
            self._refused[colours] = None
            return False
        if wrong := wrong_opening(self.game, offered, colours, any_opening=self._any_opening):
            self.wrong_openings.setdefault(colours, wrong)
        if wrong and wrong.cause:
            return False
        self._begin(offered.position, by_set=False)
        self.openings.setdefault(colours, offered.position)
        return True

    def open_at(self, start: Position) -> bool:
        """An engine may pick the first player at random, so it is asked until the opening is this one."""
        return any(self.open(start.colours) and self.here == start for _ in range(_OPENINGS))

    def play_to(self, start: Position, rolls: Route) -> bool:
        """Whether the engine goes along with this game."""
        if not self.open_at(start):
            return False
        for roll, position in rolls:
            if position not in self.roll(roll):
                return False
            self.choose(position)
        return True

    def trace(self, start: Position, rolls: Route) -> Trace:
        here, played = start, []
        for roll, after in rolls:
            outcome = next(way for way in self.game.outcomes(here, roll) if way.position == after)
            played.append(Roll(here.turn or "", roll, outcome))
            here = after
        return Trace(start, tuple(played))

    def set(self, position: Position) -> bool:
        """A new game comes first when the seats change, or when the rules remember more than the turn."""
        in_time(self.control)
        if self.hidden_counters.forgotten(position).counters:
            return False
        if (position.colours != self._seated or self.hidden_counters) and not self.open(position.colours):
            self._seated = ()
            return False
        accepted = self.engine.set(position)
        self.counts["refused"] += not accepted
        self._begin(position, by_set=True)
        return accepted

    def roll(self, roll: Draw) -> list[Position]:
        """Compare one roll. Returns the outcomes that both offer, from which play can go on."""
        in_time(self.control)
        offered = self.engine.roll(roll)
        if self._by_set and self._start.winners:  # `set` does not say who won
            offered = [offer._replace(tells_winner=False) for offer in offered]
        machine = self.game.machine
        expected = [*map(machine.unpack, whole_successors(machine, machine.pack(self.here), roll))]
        rights = by_board(expected)
        fitting = [offer.among(rights) for offer in offered]
        # Counters are never sent, so play cannot go on from an outcome that leaves them in doubt.
        self._indices = {found[0]: index for index, found in enumerate(fitting) if len(found) == 1}
        self._roll, self.last = roll, None
        all_shared = len(self._indices) == len(expected)
        lacks_one = not all_shared and len({right for found in fitting for right in found}) < len(expected)
        if lacks_one or not all(fitting):
            if self._by_set and self.hidden_counters and self._is_right_with_other_counters(offered):
                return []
            symptoms = diagnose(self.game, self.here, roll, offered)
            self.last = Mismatch(
                self._start, self._by_set, tuple(self._rolls), self.here, roll, tuple(offered), symptoms
            )
            self.mismatches.append(self.last)
        self.counts["positions" if self._by_set and not self._rolls else "rolls"] += 1
        self.counts["games"] += not self._by_set and not self._rolls
        is_occasion = self.engine.takes_attempts and not (self._by_set or self.last)
        if is_occasion or self._unexercised:
            ways, struck = attempts(self.game, self.here, roll)
            if is_occasion:
                self._note_occasions(ways, struck)
            self._unexercised.difference_update(
                (candidate.rule for candidate in struck), *(way.rules for way in ways)
            )
        return expected if all_shared else [right for right in expected if right in self._indices]

    def _note_occasions(self, ways: list[Outcome], struck: list[StruckOut]) -> None:
        """For each colour, the shortest game to a choice, to a pass, and to each rule that forbids."""
        kinds = [("struck", candidate.rule) for candidate in struck]
        if len({way.position.pegs for way in ways}) > 1:
            kinds += [("choice", way.rules[0]) for way in ways if way.steps]
        elif not any(way.steps for way in ways):
            kinds.append(("pass", ""))
        for kind in kinds:
            self._note_occasion((self.here.turn, *kind))

    def _note_occasion(self, key: tuple[str | None, ...]) -> None:
        if key not in self.occasions or len(self._rolls) < len(self.occasions[key].rolls):
            self.occasions[key] = Occasion(self._start, tuple(self._rolls), self.here, self._roll)

    def _is_right_with_other_counters(self, offered: list[Offered]) -> bool:
        guesses = (self.game.ways(guess, self._roll) for guess in self.hidden_counters.guesses(self.here))
        return any(not any(differences(ways, offered)) for ways in guesses)

    def choose(self, position: Position) -> None:
        self.engine.choose(self._indices[position])
        self.here = position
        self._rolls.append((self._roll, position))
        if position.turn is None and self.engine.takes_attempts and not self._by_set:
            self._note_occasion(("over",))

    def effort(self) -> Effort:
        rules, counts = [rule.id for rule in self.game.rules.rules], self.counts
        return Effort(
            counts["positions"],
            counts["refused"],
            counts["games"],
            counts["rolls"],
            tuple(self.openings),
            tuple(colours for colours in self._refused if colours not in self.openings),
            tuple(rule for rule in rules if rule not in self._unexercised),
            tuple(rule for rule in rules if rule in self._unexercised),
            forbidden_requests=counts["forbidden"],
        )

    def opening_faults(self) -> list[Fault]:
        """One for each cause."""
        times = Counter(fault.cause for fault in self.wrong_openings.values())
        first = {fault.cause: fault for fault in reversed(self.wrong_openings.values())}
        return [replace(first[cause], times=count) for cause, count in times.items()]

    def _begin(self, position: Position, *, by_set: bool) -> None:
        self.here = self._start = position
        self._by_set, self._rolls, self.last = by_set, [], None


def wrong_opening(game: Game, offered: Offered, colours: Colours, *, any_opening: bool) -> Fault | None:
    """The fault in beginning a game of these colours so. It has a `cause` if no game can begin there."""
    start, rules = offered.position, game.rules
    places = [place for _, own in start.pegs for place in own if place != HOME]
    seatable = len(colours) in rules.setup.players
    causes = {
        "seats a number of players that the rules do not allow": not seatable,
        "begins with a game that is over": start.turn is None or bool(start.winners),
        "gives the first turn to an empty seat": start.turn not in colours,
        "puts an empty seat's pegs on the board": not set(start.colours) <= set(colours),
        "leaves a seated colour out of the opening": start.colours != colours,
        "begins with the wrong number of pegs": any(len(own) != rules.board.pegs for _, own in start.pegs),
        "begins with a peg off the board": not set(places) <= set(rules.board.places),
    }
    cause = next((cause for cause, found in causes.items() if found), "")
    right = (
        game.opening(colours, start.turn if start.turn in colours else None) if seatable else game.opening()
    )
    if not cause and (any_opening or offered.fits(right)):
        return None
    return Fault((Symptom("opening"),), right, None, (), (right,), (start,), Trace(right, ()), 1, cause=cause)
