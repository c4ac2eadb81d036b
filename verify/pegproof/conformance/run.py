"""Does this engine follow these rules?"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pegproof import files
from pegproof.conformance.evidence import RecordedTurn
from pegproof.conformance.faults import distinct_faults
from pegproof.conformance.games import RecordCheck
from pegproof.conformance.learning import (
    explained,
    learnt,
    new_search,
    study_engine,
    study_record,
    wrong_turns,
)
from pegproof.conformance.lookalikes import Search
from pegproof.conformance.planning import planning
from pegproof.conformance.protocol import Adapter, AdapterError, Channel, Engine, InProcess, OutOfTime
from pegproof.conformance.questions import Questioner
from pegproof.conformance.records import read_record
from pegproof.conformance.referee import Referee
from pegproof.conformance.refusals import RefusalCheck
from pegproof.conformance.results import Conformance, Effort
from pegproof.conformance.routes import Routes
from pegproof.conformance.trials import Trials
from pegproof.engine.game import Game, load
from pegproof.errors import InputError, Location
from pegproof.workers import Control

FAIR_ROLLS, REPLY_SECONDS = 2_000, 10.0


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
    with _channel(adapter, reply_timeout, control) as channel:
        run = _Run(channel, control, players, any_opening, rolls, seed)
        report, referee = run.report(game, first_fault)
        if referee.mismatches or referee.wrong_openings:
            with suppress(AdapterError, OutOfTime):
                return report if report.stopped or first_fault else run.explained(report, referee)
        return report


def conform_games(
    rules: str | os.PathLike[str] | Game,
    games: str | os.PathLike[str],
    *,
    any_opening: bool = False,
    first_fault: bool = False,
    control: Control | None = None,
) -> Conformance:
    """Check a file of recorded games. A bad line before any fault, or no roll at all, raises `InputError`."""
    game, control = load(rules), control or Control()
    check = RecordCheck(game, control, any_opening=any_opening)
    report = check.report(games, first_fault=first_fault)
    # A pipe cannot be read again.
    if report.faults and not (report.stopped or first_fault) and Path(games).is_file():
        with suppress(OutOfTime):
            search = new_search(game, control)
            search.add(check.wrong_turns)
            study_record(search, read_record(games, game.rules.board), any_opening=any_opening)
            return replace(report, looks_like=search.guesses.in_words(search.guess))
    return report


def learn_rules(
    rules: str | os.PathLike[str] | Game,
    adapter: Adapter | Sequence[str | os.PathLike[str]] | None = None,
    *,
    games: str | os.PathLike[str] | None = None,
    file: str | os.PathLike[str] = "learnt.yaml",
    players: int | None = None,
    any_opening: bool = False,
    rolls: int = FAIR_ROLLS,
    first_fault: bool = False,
    seed: int = 0,
    reply_timeout: float = REPLY_SECONDS,
    control: Control | None = None,
) -> Conformance:
    """Find the variant that an engine plays, from its `adapter` or its `games`, and test it against that.

    The report's `learnt` has the text to save as `file`, which is not written. It is None if time ran out.
    """
    game, control, name = load(rules), control or Control(), os.fspath(file)
    if (adapter is None) == (games is None):
        raise InputError("learning needs an adapter or a file of games, and not both")
    _check_name(game, name)
    search = new_search(game, control, name)
    try:
        if games is not None:
            return _learnt_from_games(search, name, games, control, any_opening, first_fault)
        with _channel(adapter or (), reply_timeout, control) as channel:
            run = _Run(channel, control, players, any_opening, rolls, seed)
            return run.learnt(search, name, first_fault)
    except OutOfTime as error:
        nothing = Effort(0, 0, 0, 0, (), (), (), ())
        return Conformance(game.rules, (), (), nothing, seed, stopped=f"{error}, so nothing was learnt")


def _check_name(game: Game, name: str) -> None:
    if Path(name).suffix.lower() not in (".yaml", ".yml"):
        raise InputError("the variant is YAML; end the name in .yaml", Location(name))
    if any(name == part.file or files.is_same(Path(name), part.key) for part in game.rules.parts):
        raise InputError("it is one of the rules' own files; choose another name", Location(name))


def _learnt_from_games(
    search: Search,
    file: str,
    games: str | os.PathLike[str],
    control: Control,
    any_opening: bool,
    first_fault: bool,
) -> Conformance:
    if Path(games).is_fifo():
        raise InputError("learning reads the games more than once; save them to a file", Location(str(games)))

    def test(game: Game) -> tuple[Conformance, list[RecordedTurn]]:
        check = RecordCheck(game, control, any_opening=any_opening)
        return check.report(games, first_fault=first_fault), check.wrong_turns

    study_record(search, read_record(games, search.game.rules.board), any_opening=any_opening)
    return learnt(search, file, test, search.fit)


@contextmanager
def _channel(
    adapter: Adapter | Sequence[str | os.PathLike[str]], reply_timeout: float, control: Control
) -> Iterator[Channel]:
    if not reply_timeout > 0:
        raise InputError("the reply time-out must be positive")
    if callable(adapter):
        yield InProcess(adapter)
    elif isinstance(adapter, str) or not adapter:
        raise InputError("an adapter is a function, or a command as a list such as ['node', 'adapter.js']")
    else:
        from pegproof.conformance.process import AdapterProcess

        with closing(
            AdapterProcess([os.fspath(word) for word in adapter], reply_timeout, control)
        ) as process:
            yield process


@dataclass(frozen=True)
class _Run:
    channel: Channel
    control: Control
    players: int | None
    any_opening: bool
    rolls: int
    seed: int

    def __post_init__(self) -> None:
        if self.rolls < 0:
            raise InputError("the number of rolls cannot be negative")

    def report(self, game: Game, first_fault: bool) -> tuple[Conformance, Referee]:
        referee, stopped = self._referee(game), None
        refusals = RefusalCheck(referee)
        try:
            self._examine(referee, first_fault)
            if not (first_fault and (referee.mismatches or referee.wrong_openings)):
                refusals.run()
        except (AdapterError, OutOfTime) as error:
            stopped = str(error)
        effort = referee.effort()
        # Shrinking adds mismatches of its own making, which are no fair sample.
        sample = list(referee.mismatches)
        found = referee.opening_faults() + distinct_faults(referee, Routes(game, effort.seatings))
        found += refusals.faults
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
        return Conformance(game.rules, faults, doubts, effort, self.seed, stopped=stopped), referee

    def explained(self, report: Conformance, referee: Referee) -> Conformance:
        search = new_search(referee.game, self.control)
        search.add(wrong_turns(referee))
        return explained(report, search, self._rerun, self._study(search))

    def learnt(self, search: Search, file: str, first_fault: bool) -> Conformance:
        def test(game: Game) -> tuple[Conformance, list[RecordedTurn]]:
            report, referee = self.report(game, first_fault)
            return report, wrong_turns(referee)

        return learnt(search, file, test, self._study(search))

    def _study(self, search: Search) -> Callable[[], None]:
        """Gives the means to search again, once there are more turns."""
        rules = search.game.rules
        # Another seed, so that the run which tests a guess is not the one that it was made from.
        engine, seed = Engine(self.channel, rules.board), self.seed + 1
        questioner = Questioner(engine, rules.seatings(self.players), seed, self.control)
        study_engine(search, questioner, any_opening=self.any_opening)
        return partial(search.fit, questioner.telling)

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

    def _examine(self, referee: Referee, first_fault: bool) -> None:
        game, control = referee.game, self.control
        seatings = [colours for colours in game.rules.seatings(self.players) if referee.open(colours)]
        if not seatings or (first_fault and referee.wrong_openings):
            return
        control.report(f"{game.name}: making positions")
        with planning(game, self.players, seatings, self.seed, control, referee.openings) as plan:
            self._try(Trials(referee, plan, Routes(game, seatings), self.seed), referee, first_fault)

    def _try(self, trials: Trials, referee: Referee, first_fault: bool) -> None:
        told = 0
        with self.channel.on_one_core():
            for stage in trials.run(self.rolls):
                if first_fault and referee.mismatches:
                    return
                if (compared := referee.counts["positions"] + referee.counts["rolls"]) >= told + 500:
                    told = compared
                    self.control.report(f"{referee.game.name}: {stage}, {compared:,} rolls compared")
