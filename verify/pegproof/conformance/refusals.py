"""Asking an engine to do what the rules forbid, if its adapter says that it can be asked.

Goes in: the shortest game of the run to each kind of occasion, such as a choice of moves or a move that a
rule strikes out. Each is played again, and there the engine is asked. Legal requests are among them, so
an adapter that refuses everything does not pass.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pegproof.conformance.referee import Occasion, Referee
from pegproof.conformance.results import Fault, Kind, Request, Symptom
from pegproof.engine.game import Game
from pegproof.engine.probing import attempts
from pegproof.model.board import HOME, START
from pegproof.model.chance import Draw
from pegproof.model.position import Outcome, Position


class _Trial(NamedTuple):
    """`symptom` is what it shows if the engine takes a forbidden request, or refuses a legal one."""

    request: Request
    symptom: Symptom

    @property
    def is_legal(self) -> bool:
        return self.symptom.kind == "refuses-legal"


class RefusalCheck:
    """`faults` has the shortest example of each symptom so far, and stands if the engine then fails."""

    def __init__(self, referee: Referee) -> None:
        self._referee, self._game = referee, referee.game
        self._faults: dict[Symptom, Fault] = {}
        self._times = Counter[Symptom]()

    @property
    def faults(self) -> list[Fault]:
        return [replace(fault, times=self._times[symptom]) for symptom, fault in self._faults.items()]

    def run(self) -> None:
        for occasion in sorted(dict.fromkeys(self._referee.occasions.values()), key=lambda o: len(o.rolls)):
            waiting = list(_trials(self._game, occasion.position, occasion.roll))
            while waiting and self._referee.play_to(occasion.start, occasion.rolls):
                waiting = self._until_a_fault(occasion, waiting)

    def _until_a_fault(self, occasion: Occasion, trials: list[_Trial]) -> list[_Trial]:
        """Gives those that are left, for which the game must be played again."""
        here, taken = occasion.position, list[_Trial]()
        for number, trial in enumerate(trials):
            accepted, after = self._referee.engine.attempt(trial.request)
            self._referee.counts["forbidden"] += not trial.is_legal
            if symptom := self._symptom(occasion, trial, accepted, here, after):
                self._blame(symptom, occasion, [*(t.request for t in taken), trial.request], after)
                return [] if trial.is_legal else [*taken, *trials[number + 1 :]]
            if accepted and not trial.is_legal:
                return [*taken, *trials[number + 1 :]] if trials[number + 1 :] else []
            if accepted:
                here, taken = after, [*taken, trial]
        return []

    def _symptom(
        self, occasion: Occasion, trial: _Trial, accepted: bool, before: Position, after: Position
    ) -> Symptom | None:
        if not accepted:
            unchanged = (after.pegs, after.turn) == (before.pegs, before.turn)
            return trial.symptom if trial.is_legal else None if unchanged else Symptom("refusal-changes")
        if trial.is_legal:
            right = trial.request.roll is not None or self._is_legal_board(occasion, after, trial.request)
            return None if right else Symptom("other-move", trial.symptom.rules)
        # An engine that is told only which peg to move makes that peg's legal move, which is no fault.
        harmless = trial.symptom.kind == "takes-wrong-count" and self._is_legal_board(occasion, after)
        return None if harmless else trial.symptom

    def _is_legal_board(self, occasion: Occasion, after: Position, asked: Request | None = None) -> bool:
        """After the roll's first move, or after all of it, since an engine may play on by itself.

        If a move was `asked` for, only a way that has it counts.
        """
        game, position, roll = self._game, occasion.position, occasion.roll
        legal = [*game.next_moves(position, roll), *game.ways(position, roll)]
        if asked:
            # Two orders of play can end alike, and only one is kept, so the place left is enough to go by.
            legal = [way for way in legal if any(step.frm == asked.frm for step in way.steps)]
        return any(way.position.pegs == after.pegs for way in legal)

    def _blame(self, symptom: Symptom, occasion: Occasion, asked: Sequence[Request], after: Position) -> None:
        self._times[symptom] += 1
        trace = self._referee.trace(occasion.start, occasion.rolls)
        fault = Fault((symptom,), occasion.position, None, (), (), (after,), trace, 1, requests=tuple(asked))
        self._faults.setdefault(symptom, fault)


def _trials(game: Game, position: Position, roll: Draw) -> Iterator[_Trial]:
    """In order: what is forbidden before the roll, the roll, what is forbidden after it, and a legal move."""

    def trial(request: Request, kind: Kind, *rules: str) -> _Trial:
        return _Trial(request, Symptom(kind, rules))

    if (roller := position.turn) is None:
        yield from (trial(Request(colour, roll), "takes-after-end") for colour in position.colours)
        return
    moves, others = game.next_moves(position, roll), [c for c in position.colours if c != roller]
    if any(move.steps and move.steps[0].colour != roller for move in moves):
        return  # a request can name only the asker's own peg
    legal = _plain_moves(game, moves, roller)
    yield from (trial(Request(colour, roll), "takes-out-of-turn") for colour in others)
    yield from (trial(request, "takes-unrolled") for request, _ in legal[:1])
    yield trial(Request(roller, roll), "refuses-legal")
    for request, rules in _illegal_moves(game, position, roll, moves):
        yield trial(request, "takes-illegal-move", *rules)
    # With no choice to make, an engine may have played the roll by itself, and be waiting for the next.
    if len({move.position.pegs for move in moves}) < 2:
        return
    yield trial(Request(roller, roll), "takes-second-roll")
    for colour in others:
        theirs = _plain_moves(game, game.next_moves(replace(position, turn=colour), roll), colour)
        yield from (trial(request, "takes-out-of-turn") for request, _ in theirs[:1])
    reached = {step.to for move in moves for step in move.steps}
    # Colours ask for different moves, or an engine that always makes its first would go unseen.
    asked = legal[-1:] if position.colours.index(roller) % 2 else legal[:1]
    for request, rule in asked:
        if request.to is not None and request.to + 1 in set(game.rules.board.places) - reached:
            yield trial(replace(request, to=request.to + 1), "takes-wrong-count", rule)
        yield trial(request, "refuses-legal", rule)


def _plain_moves(game: Game, moves: Sequence[Outcome], colour: str) -> list[tuple[Request, str]]:
    """The moves that one request can name, each with the id of its rule."""
    single = {rule.id for rule in game.rules.moves if len(rule.placements) == 1}
    firsts = (move.steps[0] for move in moves if move.steps)
    return [
        (Request(colour, frm=step.frm, to=step.to), step.rule)
        for step in firsts
        if step.colour == colour and step.rule in single
    ]


def _illegal_moves(
    game: Game, position: Position, roll: Draw, moves: Sequence[Outcome]
) -> Iterator[tuple[Request, tuple[str, ...]]]:
    """One for each peg that has no legal move, with the rule that strikes it out, if one does."""
    roller, board = position.turn or "", game.rules.board
    movable = {step.frm for move in moves for step in move.steps if step.colour == roller}
    struck = {c.steps[0].frm: c for c in attempts(game, position, roll)[1] if c.steps}
    for frm in dict.fromkeys(position.places(roller)):
        if frm in movable:
            continue
        if frm in struck:
            yield Request(roller, frm=frm, to=struck[frm].steps[0].to), (struck[frm].rule,)
        elif frm not in board.shared_places:
            yield Request(roller, frm=frm, to=START if frm == HOME else frm + board.chance.value(roll)), ()
