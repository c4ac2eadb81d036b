"""Did these recorded games follow the rules?"""

from __future__ import annotations

import os
from collections import Counter
from dataclasses import replace

from pegproof.conformance.evidence import RecordedTurn, TurnSample
from pegproof.conformance.following import Follower, JudgedRoll
from pegproof.conformance.positions import Colours
from pegproof.conformance.protocol import Offered, OutOfTime, in_time
from pegproof.conformance.records import RecordedOpening, RecordedRoll, read_record
from pegproof.conformance.referee import wrong_opening
from pegproof.conformance.results import Conformance, Effort, Fault, Symptom
from pegproof.conformance.symptoms import diagnose
from pegproof.engine.game import Game
from pegproof.engine.probing import attempts
from pegproof.errors import InputError
from pegproof.workers import Control

_PROGRESS_EVERY = 5_000


class RecordCheck:
    """Keeps the first example of each symptom, and in `wrong_turns` a bounded sample to learn from."""

    def __init__(self, game: Game, control: Control, *, any_opening: bool) -> None:
        self._game, self._control, self._any_opening = game, control, any_opening
        self._follower = Follower(game)
        self._faults: dict[tuple[Symptom, str], Fault] = {}
        self._times = Counter[tuple[Symptom, str]]()
        self._seatings: dict[Colours, None] = {}
        self._unexercised = {rule.id for rule in game.rules.rules}
        self._games = self._rolls = self._unjudged = 0
        self._sample = TurnSample()

    @property
    def wrong_turns(self) -> list[RecordedTurn]:
        return self._sample.turns

    def report(self, path: str | os.PathLike[str], *, first_fault: bool = False) -> Conformance:
        """A bad line raises `InputError`, unless a fault and a roll came before it."""
        rules, stopped = self._game.rules, None
        try:
            for recorded in read_record(path, rules.board):
                in_time(self._control)
                if isinstance(recorded, RecordedOpening):
                    self._open(recorded)
                else:
                    self._check(recorded)
                if first_fault and self._faults:
                    break
        except OutOfTime as error:
            stopped = str(error)
        except InputError as error:
            if not (self._faults and self._rolls + self._unjudged):
                raise
            stopped = str(error)
        ids = [rule.id for rule in rules.rules]
        exercised = tuple(rule for rule in ids if rule not in self._unexercised)
        unexercised = tuple(rule for rule in ids if rule in self._unexercised)
        effort = Effort(0, 0, self._games, self._rolls, tuple(self._seatings), (), exercised, unexercised)
        faults = tuple(replace(fault, times=self._times[key]) for key, fault in self._faults.items())
        effort = replace(effort, unjudged_rolls=self._unjudged)
        return Conformance(rules, faults, (), effort, 0, stopped=stopped, record=os.fspath(path))

    def _check(self, recorded: RecordedRoll) -> None:
        self._sample.follow(recorded.before.position, recorded.answer)
        if (judged := self._follower.judge(recorded.answer)) is None:
            self._unjudged += 1
            return
        self._rolls += 1
        if self._rolls % _PROGRESS_EVERY == 0:
            self._control.report(f"{self._game.name}: {self._rolls:,} rolls checked")
        if self._unexercised:
            self._note_exercised(judged, recorded)
        if not judged.right and recorded.answer.then:
            self._blame(judged, recorded, recorded.answer.then)

    def _open(self, recorded: RecordedOpening) -> None:
        start = recorded.start.position
        self._games += 1
        self._seatings[start.colours] = None
        if fault := wrong_opening(self._game, recorded.start, start.colours, any_opening=self._any_opening):
            self._note(replace(fault, trace=None, lines=(recorded.line,)))
        # A game that is taken up part of the way through may have counted anything.
        is_new = not wrong_opening(self._game, recorded.start, start.colours, any_opening=False)
        self._follower.begin(start, opening=is_new)
        self._sample.begin(start, opening=is_new)

    def _note_exercised(self, judged: JudgedRoll, recorded: RecordedRoll) -> None:
        """Only the way that was played says anything of the program, with the rules that narrowed it down."""
        ways, struck = attempts(self._game, self._game.machine.unpack(judged.before), recorded.answer.roll)
        then = recorded.answer.then
        played = (way.rules for way in ways if then and then.fits(way.position))
        self._unexercised.difference_update((candidate.rule for candidate in struck), *played)

    def _blame(self, judged: JudgedRoll, recorded: RecordedRoll, then: Offered) -> None:
        before, roll = self._game.machine.unpack(judged.before), recorded.answer.roll
        # The others are about the moves that were not chosen, which the diagnosis takes to be missing.
        symptom = next(iter(diagnose(self._game, before, roll, [then])), Symptom("unknown-move"))
        if symptom.kind in ("missing-move", "missing-number"):
            passes = then.position.pegs == before.pegs
            symptom = replace(symptom, kind="needless-pass" if passes else "unknown-move")
        self._sample.keep(symptom)
        expected = tuple(self._game.outcomes(before, roll))
        missing, lines = tuple(way.position for way in expected), (recorded.line, recorded.next_line)
        self._note(Fault((symptom,), before, roll, expected, missing, (then.position,), None, 1, lines=lines))

    def _note(self, fault: Fault) -> None:
        key = fault.symptoms[0], fault.cause
        self._faults.setdefault(key, fault)
        self._times[key] += 1
