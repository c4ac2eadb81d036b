"""Does this engine follow these rules?"""

from __future__ import annotations

import os
import weakref
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass

from pegproof.conformance.cases import SweepPlan, make_plan
from pegproof.conformance.faults import distinct_faults
from pegproof.conformance.lookalikes import explained
from pegproof.conformance.positions import Colours
from pegproof.conformance.protocol import Adapter, AdapterError, Channel, Engine, InProcess, OutOfTime
from pegproof.conformance.referee import Referee
from pegproof.conformance.results import Conformance
from pegproof.conformance.routes import Routes
from pegproof.conformance.trials import Trials
from pegproof.engine.game import Game, load
from pegproof.errors import InputError
from pegproof.workers import Control

FAIR_ROLLS, REPLY_SECONDS = 2_000, 10.0
# Planning is most of a short run, and a test suite often puts several engines to one game.
_PLANS = weakref.WeakKeyDictionary[Game, tuple[object, SweepPlan]]()


def conform(
    rules: str | os.PathLike[str] | Game,
    adapter: Adapter | Sequence[str | os.PathLike[str]],
    *,
    players: int | None = None,
    any_opening: bool = False,
    rolls: int = FAIR_ROLLS,
    first_fault: bool = False,
    seed: int = 0,
    reply_timeout: float = REPLY_SECONDS,
    control: Control | None = None,
) -> Conformance:
    """Test an engine through its adapter: a command, or a function from each request to its reply.

    `rolls` with fair dice come on top of the set positions and the steered games. With `first_fault` the
    run ends at the first mismatch, and no other rule set is tried. An adapter that fails before any fault
    is found raises `AdapterError`.
    """
    game, control = load(rules), control or Control()
    game.rules.player_counts(players)
    if rolls < 0 or not reply_timeout > 0:
        raise InputError("the number of rolls cannot be negative, and the reply time-out must be positive")
    with ExitStack() as leaving:
        if callable(adapter):
            channel: Channel = InProcess(adapter)
        elif isinstance(adapter, str) or not adapter:
            raise InputError(
                "an adapter is a function, or a command as a list such as ['node', 'adapter.js']"
            )
        else:
            from pegproof.conformance.process import AdapterProcess

            channel = process = AdapterProcess([os.fspath(word) for word in adapter], reply_timeout, control)
            leaving.callback(process.close)
        return _Run(channel, control, players, any_opening, rolls, seed).report(game, first_fault)


@dataclass(frozen=True)
class _Run:
    channel: Channel
    control: Control
    players: int | None
    any_opening: bool
    rolls: int
    seed: int

    def report(self, game: Game, first_fault: bool) -> Conformance:
        referee, stopped = self._referee(game), None
        try:
            self._examine(referee, first_fault)
        except (AdapterError, OutOfTime) as error:
            stopped = str(error)
        effort = referee.effort()
        # Shrinking adds mismatches of its own making, which are no fair sample.
        sample = list(referee.mismatches)
        found = referee.opening_faults() + distinct_faults(referee, Routes(game, effort.seatings))
        referee.mismatches = sample
        faults, doubts = (
            tuple(fault for fault in found if bool(fault.trace) is real) for real in (True, False)
        )
        if referee.engine.failure:
            if not faults:
                raise referee.engine.failure
            stopped = str(referee.engine.failure)
        elif doubts:
            stopped = stopped or self.control.stop_reason()
        report = Conformance(game.rules, faults, doubts, effort, self.seed, stopped=stopped)
        if found and not (stopped or first_fault):
            with suppress(AdapterError, OutOfTime):
                return explained(report, referee, self._rerun)
        return report

    def _referee(self, game: Game) -> Referee:
        return Referee(
            game, Engine(self.channel, game.rules.board), self.control, any_opening=self.any_opening
        )

    def _rerun(self, game: Game) -> Referee | None:
        referee = self._referee(game)
        if self.players is not None and self.players not in game.rules.setup.players:
            return referee
        self._examine(referee, first_fault=True)
        return (
            referee
            if referee.mismatches or referee.wrong_openings or not referee.effort().exercised
            else None
        )

    def _plan(self, game: Game, seatings: tuple[Colours, ...]) -> SweepPlan:
        key = (self.players, seatings, self.seed)
        if game not in _PLANS or _PLANS[game][0] != key:
            _PLANS[game] = key, make_plan(game, self.players, seatings, self.seed, self.control)
        return _PLANS[game][1]

    def _examine(self, referee: Referee, first_fault: bool) -> None:
        game, control = referee.game, self.control
        seatings = [colours for colours in game.rules.seatings(self.players) if referee.open(colours)]
        if not seatings or (first_fault and referee.wrong_openings):
            return
        control.report(f"{game.name}: making positions")
        plan = self._plan(game, tuple(seatings))
        told = 0
        for stage in Trials(referee, plan, Routes(game, seatings), self.seed).run(self.rolls):
            if first_fault and referee.mismatches:
                return
            if (compared := referee.counts["positions"] + referee.counts["rolls"]) >= told + 500:
                told = compared
                control.report(f"{game.name}: {stage}, {compared:,} rolls compared")
