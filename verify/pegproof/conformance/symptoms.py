"""Diagnosis: what is wrong with an engine's outcomes, and which rule says so.

Goes in: a position, a roll, and the positions that the engine offers after it. The engine names no moves, so
they are inferred. Comes out: symptoms. For example, an offered move that a rule strikes out is a
`forbidden-move`, with the id of that rule.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from pegproof.conformance.positions import HiddenCounters
from pegproof.conformance.protocol import Offered, by_board
from pegproof.conformance.results import Kind, Symptom
from pegproof.engine.explain import explain_moves
from pegproof.engine.game import Game
from pegproof.engine.probing import attempts, halfway
from pegproof.errors import InputError
from pegproof.model.board import HOME
from pegproof.model.chance import Draw
from pegproof.model.position import Outcome, Position
from pegproof.model.rules import Condition, ConditionKind, Effect, Gift, Move, Rule
from pegproof.search.blame import game_without

# Of the wrong outcomes of one roll.
_MOST_EXPLAINED = 12


def diagnose(
    game: Game, before: Position, roll: Draw, offered: Sequence[Offered]
) -> dict[Symptom, int | None]:
    """Each symptom, with the place of the peg whose move shows it, if there is one."""
    if not offered:
        return {Symptom("no-outcome"): None}
    diagnosis = _Diagnosis(game, before, roll)
    if diagnosis.is_peg_by_peg():
        return dict(diagnosis.peg_by_peg(offered))
    found = list(diagnosis.by_whole_boards(offered))
    # An outcome that nothing explains is most often two of the other symptoms at once.
    return dict.fromkeys([symptom for symptom in found if symptom.kind != "unknown-move"] or found)


def differences(
    expected: Sequence[Outcome], offered: Sequence[Offered]
) -> tuple[list[Outcome], list[Offered]]:
    """The outcomes that the engine lacks, and those that it should not have."""
    rights = by_board(right.position for right in expected)
    fitting = {offer: offer.among(rights) for offer in offered}
    met = {right for found in fitting.values() for right in found}
    return (
        [right for right in expected if right.position not in met],
        [offer for offer, found in fitting.items() if not found],
    )


def origin(before: Position, after: Position) -> int | None:
    """The place that a peg of the roller's has left."""
    return next((place for colour, place in _left(before, after) if colour == before.turn), None)


def _left(before: Position, after: Position) -> list[tuple[str, int]]:
    """The pegs of the first position that the second has elsewhere."""
    was, now = (
        Counter((c, at) for c, places in position.pegs for at in places) for position in (before, after)
    )
    return list((was - now).elements())


class _Diagnosis:
    """Where a move is known by the place that its peg left, moves are matched one by one, and each symptom
    has that place, by which `faults` groups them. Otherwise whole boards are compared, with no places.
    """

    def __init__(self, game: Game, before: Position, roll: Draw) -> None:
        self._game, self._before, self._roll = game, before, roll
        self._expected = game.outcomes(before, roll)
        self._candidates = attempts(game, before, roll)[1]
        self._struck = {
            candidate.steps[0].frm: candidate for candidate in self._candidates if candidate.steps
        }
        self._offers = {move.id for move in game.rules.moves}

    def is_peg_by_peg(self) -> bool:
        """Whether each move is of one of the roller's pegs, and is known by the place that it left."""
        before = self._before
        stories = [way.steps for way in self._expected] + [way.steps for way in self._candidates]
        origins = [steps[0].frm for steps in stories if steps]
        return (
            not self._game.rules.numbers
            and len(set(origins)) == len(origins)
            and all(steps[0].colour == before.turn for steps in stories if steps)
            and all(
                sum(colour == before.turn for colour, _ in _left(before, way.position)) == bool(way.steps)
                for way in self._expected
            )
        )

    def by_whole_boards(self, offered: Sequence[Offered]) -> Iterator[Symptom]:
        missing, extra = differences(self._expected, offered)
        boards: set[object] = {offer.position.pegs for offer in offered}
        rights = {outcome.position.pegs: outcome for outcome in (*self._expected, *missing)}
        yield from (self._compared(rights[e.position.pegs], e) for e in extra if e.position.pegs in rights)
        if boards == set(rights):
            yield from () if extra else self._refused(missing)
            return
        striking = {candidate.rule for candidate in self._candidates}
        found = list(_lapses(self._game, self._before, self._roll, self._expected, striking))
        if exact := [lapse.symptom for lapse in found if lapse.boards == boards]:
            yield exact[-1]
            return
        missing = [outcome for outcome in missing if outcome.position.pegs not in boards]
        partial = [lapse for lapse in found if lapse.symptom.kind not in ("missing-move", "missing-number")]
        # A pass that comes only because a move is missing is no fault of its own.
        strange = [e for e in extra if e.position.pegs not in rights]
        strange = [e for e in strange if not (missing and e.position.pegs == self._before.pegs)]
        for wrong in strange[:_MOST_EXPLAINED]:
            pegs = wrong.position.pegs
            if lapse := next((lapse for lapse in partial if pegs in lapse.boards), None):
                missing = [outcome for outcome in missing if outcome.position.pegs in lapse.boards]
                yield lapse.symptom
            elif pegs in self._halfway:
                following = self._game.next_moves(self._halfway[pegs], self._roll)
                yield Symptom("unfinished-roll", self._moves_of(following)[:1])
            elif pegs == self._before.pegs:
                yield Symptom("needless-pass")
            elif right := self._nearest(wrong.position, missing):
                missing = [outcome for outcome in missing if outcome is not right]
                yield self._compared(right, wrong)
            else:
                yield Symptom("unknown-move", self._moves_of(self._expected))
        if len(strange) <= _MOST_EXPLAINED:
            yield from self._refused(missing)

    @cached_property
    def _halfway(self) -> dict[object, Position]:
        return {position.pegs: position for position in halfway(self._game, self._before, self._roll)}

    def _moves_of(self, outcomes: Iterable[Outcome]) -> tuple[str, ...]:
        return tuple(
            dict.fromkeys(rule for outcome in outcomes for rule in outcome.rules if rule in self._offers)
        )

    def _refused(self, missing: Sequence[Outcome]) -> Iterator[Symptom]:
        """Of the moves that make up an outcome, the one that is the least common in the others."""
        uses = Counter(rule for outcome in self._expected for rule in outcome.rules)
        for right in missing:
            yield Symptom("missing-move", tuple(sorted(self._moves_of([right]), key=uses.__getitem__)[:1]))

    def _nearest(self, wrong: Position, missing: Sequence[Outcome]) -> Outcome | None:
        """The right outcome that differs in the fewest pegs, and in at most one of the roller's."""

        def distance(right: Outcome) -> tuple[int, int]:
            apart = _left(right.position, wrong)
            return sum(colour == self._before.turn for colour, _ in apart), len(apart)

        same_move = (outcome for outcome in self._expected if self._own(outcome.position) == self._own(wrong))
        right = min([*missing, *same_move], key=distance, default=None)
        return right if right and distance(right)[0] <= 1 else None

    def peg_by_peg(self, offered: Sequence[Offered]) -> Iterator[tuple[Symptom, int | None]]:
        missing, extra = differences(self._expected, offered)
        found: list[tuple[Symptom, int | None]] = []
        unexplained, passes, pops = list(missing), False, list[Symptom]()
        for wrong in extra:
            frm = origin(self._before, wrong.position)
            if frm is None and not missing and self._entry_is_blocked():
                frm = HOME  # an entry that bumps an own peg off Start leaves the board as it was
            if right := self._counterpart(wrong.position, missing):
                found.append((self._compared(right, wrong), frm))
                unexplained = [outcome for outcome in unexplained if outcome is not right]
            elif frm is None:
                passes = True
                if wrong.position.turn != self._before.turn and all(
                    outcome.again for outcome in self._expected
                ):
                    pops.append(Symptom("missing-pop", self._of_kinds(["again"], self._expected[0].rules)))
            elif frm in self._struck:
                found.append((Symptom("forbidden-move", (self._struck[frm].rule,)), frm))
            else:
                found.append((Symptom("unknown-move", self._nearest_rules(frm, wrong.position)), frm))
        # A pass that comes or goes only because a move does is no fault of its own.
        for right in unexplained:
            if moves := [rule for rule in right.rules if rule in self._offers]:
                found.append((Symptom("missing-move", (moves[0],)), origin(self._before, right.position)))
        yield from found or [(Symptom("needless-pass" if passes else "unknown-move"), None)]
        yield from ((symptom, None) for symptom in pops)

    def _entry_is_blocked(self) -> bool:
        return HOME in self._struck and self._struck[HOME].steps[0].to in (self._own(self._before) or ())

    def _counterpart(self, wrong: Position, missing: Sequence[Outcome]) -> Outcome | None:
        """The right outcome that the engine seems to have meant.

        A peg that it also moves rightly has not gone astray, but has a move too many.
        """
        before, candidates = self._before, [*missing, *self._expected]
        same_board = (outcome for outcome in candidates if outcome.position.pegs == wrong.pegs)
        same_move = (outcome for outcome in candidates if self._own(outcome.position) == self._own(wrong))
        same_peg = (
            outcome for outcome in missing if origin(before, outcome.position) == origin(before, wrong)
        )
        return next(same_board, None) or next(same_move, None) or next(same_peg, None)

    def _own(self, position: Position) -> tuple[int, ...] | None:
        return dict(position.pegs).get(self._before.turn or "")

    def _compared(self, right: Outcome, offered: Offered) -> Symptom:
        wrong, roller = offered.position, self._before.turn
        if self._own(right.position) != self._own(wrong):
            own, apart = [step for step in right.steps if step.colour == roller], _left(right.position, wrong)
            astray = [step for step in own if (roller, step.to) in apart] or own
            return Symptom("wrong-place", tuple(step.rule for step in astray[-1:]))
        if right.position.pegs != wrong.pegs:
            places = dict(wrong.pegs)
            undone = sorted(
                {
                    step.rule
                    for step in right.steps
                    if places.get(step.colour, ()).count(step.to)
                    < right.position.places(step.colour).count(step.to)
                }
            )
            return (
                Symptom("missing-effect", tuple(undone))
                if undone
                else Symptom("extra-effect", self._effects())
            )
        kind, kinds = self._turn(right, wrong)
        applied = self._of_kinds(kinds[:1], among=right.rules)
        return Symptom(kind, applied or self._of_kinds(kinds[1:]))

    def _turn(self, right: Outcome, wrong: Position) -> tuple[Kind, tuple[ConditionKind, ...]]:
        """The kind of rule to name if one applied, and after it those to name otherwise."""
        if right.position.turn == wrong.turn:
            return "wrong-winner", ("wins", "done")
        if right.position.turn is None:
            return "plays-on", ("over", "done")
        if wrong.turn is None:
            return "ends-early", ("over", "done", "over")
        if right.again:
            return "missing-pop", ("again",)
        return ("extra-pop", ("stop", "again")) if wrong.turn == self._before.turn else ("wrong-player", ())

    def _of_kinds(
        self, kinds: Iterable[ConditionKind], among: Sequence[str] | None = None
    ) -> tuple[str, ...]:
        rules = (rule.id for kind in kinds for rule in self._game.rules.of_kind(kind))
        return tuple(rule for rule in rules if among is None or rule in among)

    def _effects(self) -> tuple[str, ...]:
        rules = self._game.rules
        return tuple(effect.id for effect in (*rules.effects("landing"), *rules.effects("move")))

    def _nearest_rules(self, place: int, wrong: Position) -> tuple[str, ...]:
        """The rule that offers the move if the engine has lost count, or else those that nearly offer it."""
        for guess in HiddenCounters(self._game.rules).guesses(self._before):
            outcomes = self._game.outcomes(guess, self._roll)
            if moves := self._moves_of(each for each in outcomes if each.position.pegs == wrong.pegs):
                return moves
        stuck = explain_moves(self._game, self._before, self._roll).stuck
        return tuple(obstacle.rule.id for peg in stuck if peg.place == place for obstacle in peg.obstacles)


class _Lapse(NamedTuple):
    """`boards` are the pegs of each outcome that the roll has without the rule."""

    symptom: Symptom
    boards: set[object]


def _lapses(
    game: Game, before: Position, roll: Draw, ways: Collection[Outcome], striking: Collection[str]
) -> Iterator[_Lapse]:
    """The roll played again without each rule that offers, adds to or strikes out one of its moves.

    Where a roll moves several pegs, or one in several ways, positions alone do not say which move was meant.
    """
    at_work = {*striking, *(rule for way in ways for rule in way.rules)}
    of_others = {step.rule for way in ways for step in way.steps if step.colour != before.turn}
    for rule in game.rules.rules:
        kind = _kind(rule, moves_others=rule.id in of_others)
        if kind and rule.id in at_work and (lesser := game_without(game, rule.id)):
            with suppress(InputError):  # without it, the roll may never end
                yield _Lapse(
                    Symptom(kind, (rule.id,)), {way.position.pegs for way in lesser.ways(before, roll)}
                )


def _kind(rule: Rule, *, moves_others: bool) -> Kind | None:
    match rule:
        case Move():
            return "missing-move"
        case Gift():
            return "missing-number"
        case Effect():
            return "missing-effect" if moves_others else "wrong-place"
        case Condition(kind="forbid" | "must"):
            return "forbidden-move"
    return None
