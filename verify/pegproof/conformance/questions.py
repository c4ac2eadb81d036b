"""Asking an engine what it does, with no rules to say what it should: play follows the engine's outcomes."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice, repeat

from pegproof.conformance.cases import Case, Sweeps
from pegproof.conformance.dice import CuriousDie, RollsSoFar
from pegproof.conformance.evidence import RecordedTurn, in_turns
from pegproof.conformance.following import EngineAnswer
from pegproof.conformance.positions import Colours
from pegproof.conformance.protocol import Engine, Offered, in_time
from pegproof.conformance.routes import Routes
from pegproof.engine.game import Game
from pegproof.model.board import HOME
from pegproof.model.chance import Draw
from pegproof.model.position import Position
from pegproof.workers import Control

_RACE, _CURIOUS_GAME, _REPEATS, _REFUSALS = 300, 200, 4, 5
# Of each sweep, and of the positions that are kept back to tell two guesses apart.
_SWEEP, _KEPT_BACK, _TELLING = 200, 1_500, 8
# By whether the engine can be set.
_CURIOUS_ROLLS = {True: 200, False: 3_000}
_Die = Callable[[Position, RollsSoFar], Draw]


class Questioner:
    """`openings` are the engine's, one for each seating that it takes."""

    def __init__(self, engine: Engine, seatings: Sequence[Colours], seed: int, control: Control) -> None:
        self._engine, self._seed, self._control = engine, seed, control
        self._chance = random.Random(seed)
        offered = {colours: engine.opening(colours) for colours in seatings if in_time(control)}
        self.openings = {
            colours: start.position
            for colours, start in offered.items()
            if start and start.position.colours == colours and start.position.turn in colours
        }
        self._settable = True
        self._sweeps: Sweeps | None = None
        self._kept_back: list[Case] = []

    def races(self, game: Game) -> list[RecordedTurn]:
        """Games in which pegs capture and get to the end, which show the board whatever its size."""
        tickets, seatings = list(Counter(game.rules.board.chance.weights).elements()), list(self.openings)
        return [
            turn
            for colours in (*seatings[:1], *seatings[-1:])
            for turn in self._game(colours, _RACE, lambda *_: self._chance.choice(tickets), _keenest)
        ]

    def survey(self, game: Game) -> list[RecordedTurn]:
        """A sample of each sweep of this board, and steered games."""
        if not self.openings:
            return []
        sweeps = self._sweeps = Sweeps(game, list(self.openings), self._seed, self._control, size=_SWEEP)
        cases = [*sweeps.turns(), *sweeps.meetings(), *sweeps.meetings(), *sweeps.endings()]
        cases += [*islice(sweeps.huddles(), 2 * _SWEEP), *islice(sweeps.crowds(), _SWEEP // 2)]
        self._chance.shuffle(cases)
        turns = list[RecordedTurn]()
        for number, case in enumerate(dict.fromkeys(cases)):
            turns += self._when_set(case)
            if not turns and number >= _REFUSALS:
                self._settable = False
                break
        curious = CuriousDie(game.rules.board, sweeps.reach, self._chance)

        def die(position: Position, history: RollsSoFar) -> Draw:
            curious.note(position, roll := curious.roll(position, history), history)
            return roll

        for colours in islice(
            cycle(reversed(self.openings)), _CURIOUS_ROLLS[self._settable] // _CURIOUS_GAME
        ):
            turns += self._game(colours, _CURIOUS_GAME, die, self._chance.choice)
        return turns

    def telling(self, game: Game, rival: Game) -> list[RecordedTurn]:
        """The engine's answers in new positions where the two differ."""
        if self._sweeps is None or not game.rules.board == rival.rules.board == self._sweeps.board:
            return []
        sweeps = self._sweeps
        if not self._kept_back:
            cases = [*sweeps.turns(), *sweeps.endings(), *sweeps.meetings(), *sweeps.meetings()]
            self._kept_back = [*cases, *islice(sweeps.huddles(), _KEPT_BACK - len(cases))]
        self._chance.shuffle(self._kept_back)

        def differ(case: Case) -> bool:
            one, other = ({(w.position.pegs, w.position.turn) for w in g.ways(*case)} for g in (game, rival))
            return in_time(self._control) and one != other

        cases = list(islice(filter(differ, self._kept_back), _TELLING))
        if self._settable:
            return [turn for case in cases for turn in self._when_set(case)]
        routes = Routes(game, list(self.openings))
        return [turn for case in cases for turn in self._when_played_to(case, routes)]

    def _when_set(self, case: Case) -> list[RecordedTurn]:
        """The roll is repeated while the turn lasts, since that is what most counters count."""
        position, roll = case
        if not (in_time(self._control) and self._open(position.colours) and self._engine.set(position)):
            return []
        answers = list[EngineAnswer]()
        for answer in self._play(position, repeat(roll, _REPEATS), self._chance.choice):
            answers.append(answer)
            if answer.then and answer.then.position.turn != position.turn:
                break
        return in_turns(position, answers, opening=False)

    def _when_played_to(self, case: Case, routes: Routes) -> list[RecordedTurn]:
        start = self._open(case.position.colours)
        if start is None or (route := routes.roughly(start, case.position, [2, 8], any_memory=True)) is None:
            return []
        aims = (position for _, position in route)

        def along(offered: Sequence[Offered]) -> Offered:
            aim = next(aims, None)
            return next((offer for offer in offered if aim and offer.position.pegs == aim.pegs), offered[0])

        rolls = iter([*(roll for roll, _ in route), case.roll])
        return in_turns(start, list(self._play(start, rolls, along)), opening=True)

    def _game(
        self, colours: Colours, longest: int, die: _Die, choose: Callable[[Sequence[Offered]], Offered]
    ) -> list[RecordedTurn]:
        if (start := self._open(colours)) is None:
            return []
        answers, history = list[EngineAnswer](), list[tuple[Draw, Position]]()
        rolls = (die(history[-1][1] if history else start, history) for _ in range(longest))
        for answer in self._play(start, rolls, choose):
            answers.append(answer)
            history += [(answer.roll, answer.then.position)] if answer.then else []
        return in_turns(start, answers, opening=True)

    def _open(self, colours: Colours) -> Position | None:
        start = self._engine.opening(colours)
        playable = start and start.position.colours == colours and start.position.turn in colours
        return start.position if start and playable else None

    def _play(
        self, start: Position, rolls: Iterator[Draw], choose: Callable[[Sequence[Offered]], Offered]
    ) -> Iterator[EngineAnswer]:
        """Until the game is over, or the engine has made a position from which nobody could play."""
        for roll in rolls:
            in_time(self._control)
            offered = self._engine.roll(roll)
            then = choose(offered) if offered else None
            if then:
                self._engine.choose(offered.index(then))
            yield EngineAnswer(roll, then, tuple(offered))
            if not then or then.position.colours != start.colours or then.position.turn not in start.colours:
                return


def _keenest(offered: Sequence[Offered]) -> Offered:
    """A capture if there is one, and otherwise the move of the peg that is furthest on."""

    def keenness(offer: Offered) -> tuple[int, list[int]]:
        places = sorted((place for _, own in offer.position.pegs for place in own), reverse=True)
        return places.count(HOME), places

    return max(offered, key=keenness)
