"""Playing one scenario under one game, up to the first thing that is not as it expects."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from pegproof.engine.game import Game
from pegproof.engine.machine import DealingMachine
from pegproof.engine.notation import Sketch, read_sketch
from pegproof.engine.rolls import RollTooLong
from pegproof.errors import InputError, Problem, suggestion
from pegproof.language.schema import raise_any
from pegproof.language.tree import Scalar
from pegproof.model.chance import Draw, draw_name
from pegproof.model.expressions import negation
from pegproof.model.position import Position
from pegproof.model.rules import Invariant
from pegproof.scenarios.files import RollText, Scenario
from pegproof.search.wins import find_win


@dataclass(frozen=True)
class Surprise:
    """What went otherwise, and the position and roll at which it did, if play got that far."""

    detail: str
    position: Position | None = None
    roll: Draw | None = None


def play(game: Game, scenario: Scenario) -> Surprise | None:
    """Raises every problem with the scenario's own text before anything is played."""
    return _Play(game, scenario).run()


class _Play:
    def __init__(self, game: Game, scenario: Scenario) -> None:
        self.game, self.scenario = game, scenario
        self.own_counters = scenario.rules.draft.counters.keys()
        self.invariants = {invariant.id: invariant for invariant in game.rules.conditions}
        self.sketches: dict[Scalar, Sketch] = {}
        problems: list[Problem] = []
        seated = game.rules.board.colours
        try:
            self.start = self._start()
            seated = self.start.colours
        except InputError as error:
            problems += error.problems
        self._check_invariants(scenario.keeps, problems, of_a_roll=False)
        for roll in scenario.rolls:
            self._read_roll(roll, seated, problems)
        raise_any(problems)

    def _start(self) -> Position:
        text, where = self.scenario.position.text, self.scenario.position.where
        start = self.game.position(text, strict=False, where=where)
        # An opening is a real position even under rules so faulty that it breaks an invariant.
        opening = not start.counters and all(pegs == self.game.rules.setup.opening for _, pegs in start.pegs)
        return start if opening and not start.winners else self.game.position(text, where=where)

    def _read_roll(self, roll: RollText, seated: Sequence[str], problems: list[Problem]) -> None:
        rules = self.game.rules
        if roll.roll not in rules.board.rolls:
            problems.append(Problem(rules.board.chance.lacks(roll.roll), roll.where))
        self._check_invariants(roll.keeps, problems, of_a_roll=True)
        for text in filter(None, (*(roll.outcomes or ()), *roll.allowed, *roll.ruled_out, roll.then)):
            try:
                self.sketches[text] = read_sketch(rules, text.text, seated, text.where)
            except InputError as error:
                problems += error.problems

    def _check_invariants(self, names: Iterable[Scalar], problems: list[Problem], *, of_a_roll: bool) -> None:
        for name in names:
            if name.text not in self.invariants:
                hint = suggestion(name.text, self.invariants)
                problems.append(Problem(f"there is no invariant {name.text!r}{hint}", name.where))
            elif not of_a_roll and self.invariants[name.text].scope == "roll":
                problems.append(Problem(f"{name.text!r} is about a roll, so give `roll`", name.where))

    def run(self) -> Surprise | None:
        here, rolls = self.start, self.scenario.rolls
        for invariant in self._in_force(self.scenario.keeps):
            if not self.game.holds(invariant.holds, here):
                return Surprise(f"'{here}' breaks {invariant.id}")
        if self.scenario.winnable and (lost := self._unwinnable([here], ())):
            return Surprise(lost[0])
        for number, roll in enumerate(rolls, 1):
            try:
                found = [outcome.position for outcome in self.game.outcomes(here, roll.roll)]
            except RollTooLong as error:
                return Surprise(error.problems[0].message)
            faults = [*self._unexpected(roll, here, found), *self._broken(roll, here)]
            faults += self._unwinnable(found, rolls[:number]) if roll.winnable else []
            following = self._matching(roll.then, here, found) if roll.then else found
            if not faults and number < len(rolls) and len(following) != 1:
                faults.append(f"say with `then` how play goes on; {_offered(following)}")
            if faults:
                which = f"roll {number}, " if len(rolls) > 1 else ""
                return Surprise(
                    "\n".join([f"{which}a {draw_name(roll.roll)} at '{here}':", *faults]), here, roll.roll
                )
            here = following[0] if following else here
        return None

    def _unexpected(self, roll: RollText, here: Position, found: list[Position]) -> list[str]:
        wanted = dict.fromkeys(filter(None, (*(roll.outcomes or ()), *roll.allowed, roll.then)))
        missing = [text for text in wanted if not self._matching(text, here, found)]
        faults = [f"expected '{' '.join(text.text.split())}', which is not allowed" for text in missing]
        if roll.outcomes is not None:
            listed = {position for text in roll.outcomes for position in self._matching(text, here, found)}
            faults += [
                f"did not expect '{position}', which is allowed"
                for position in found
                if position not in listed
            ]
        elif missing:
            faults.append(_offered(found))
        for text in roll.ruled_out:
            banned = self._matching(text, here, found, counters=())
            faults += [f"ruled out '{position}', but it is allowed" for position in banned]
        return faults if found or not missing else [*faults[: len(missing)], _offered(found)]

    def _matching(
        self, text: Scalar, here: Position, found: list[Position], counters: Collection[str] | None = None
    ) -> list[Position]:
        compared = self.own_counters if counters is None else counters
        return [position for position in found if self.sketches[text].fits(here, position, compared)]

    def _unwinnable(self, positions: list[Position], played: Sequence[RollText]) -> list[str]:
        """The first from which no win is found. To pass, a scenario must have shown one."""
        rules, machine, pack = self.game.rules, self.game.machine, self.game.machine.pack
        if rules.winnable_as_dealt:
            machine = DealingMachine(rules)
            pack = partial(machine.pack, left=rules.board.chance.left_after(roll.roll for roll in played))
        for position in () if rules.winnable_waivers else positions:
            outcome = find_win(machine, pack(position)).outcome
            if outcome != "found":
                return [
                    f"{'nobody can win' if outcome == 'closed' else 'no win was found'} from '{position}'"
                ]
        return []

    def _in_force(self, names: Iterable[Scalar]) -> list[Invariant]:
        return [self.invariants[name.text] for name in names if not self.invariants[name.text].waived]

    def _broken(self, roll: RollText, here: Position) -> list[str]:
        game, faults = self.game, []
        for invariant in self._in_force(roll.keeps):
            ways = game.ways_where(negation(invariant.holds), here, roll.roll, invariant.scope)
            faults += [f"going to '{way.position}' breaks {invariant.id}" for way in ways]
        return list(dict.fromkeys(faults))


def _offered(found: list[Position]) -> str:
    if not found:
        return "the game is over, so there is no outcome"
    return "the rules allow " + " or ".join(f"'{position}'" for position in found)
