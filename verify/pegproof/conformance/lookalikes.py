"""Which built-in rules an engine seems to play, when it does not play the ones asked for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pegproof.conformance.protocol import Offered
from pegproof.conformance.referee import Referee
from pegproof.conformance.results import Conformance, Fault, Symptom
from pegproof.conformance.symptoms import differences
from pegproof.engine.game import Game, load
from pegproof.errors import InputError
from pegproof.language.library import built_in_parts
from pegproof.model.chance import Draw
from pegproof.model.position import Position
from pegproof.scenarios.writing import rules_reference

_EACH_SYMPTOM, _MOST_CHANGES, _RERUNS = 30, 6, 3


@dataclass(frozen=True)
class _Evidence:
    """What the engine did, in terms that hold under any rule set."""

    start: Position
    rolls: tuple[tuple[Draw, Offered], ...]
    roll: Draw
    offered: tuple[Offered, ...]

    def fits(self, game: Game) -> bool:
        here: Position | None = replace(self.start, last_track=game.rules.board.last_track)
        for roll, then in self.rolls:
            following = (outcome.position for outcome in game.outcomes(here, roll)) if here else ()
            here = next(filter(then.fits, following), None)
        return here is not None and not any(differences(game.outcomes(here, self.roll), self.offered))


def explained(report: Conformance, referee: Referee, rerun: Callable[[Game], Referee | None]) -> Conformance:
    """The report with the name of a rule set that a second run bore out, if there is one.

    `rerun` gives its referee only if the engine differed there too.
    """
    evidence, tried = _evidence(referee), set[str]()
    search = _Search(referee)
    while evidence and len(tried) < _RERUNS and (guess := search.explaining(evidence, tried)):
        if (second := rerun(search.game(guess))) is None:
            faults = _merged(replace(fault, variants=search.behind(fault, guess)) for fault in report.faults)
            return replace(report, faults=faults, plays=search.game(guess).name)
        tried.add(search.game(guess).name)
        evidence += _evidence(second)
    return report


def _merged(faults: Iterable[Fault]) -> tuple[Fault, ...]:
    """One variant too many or too few is one fault, in however many ways it shows."""
    kept: list[Fault] = []
    for fault in faults:
        known = {variant for earlier in kept for variant in earlier.variants}
        if not fault.variants or not known.issuperset(fault.variants):
            kept.append(fault)
    return tuple(kept)


def _evidence(referee: Referee) -> list[_Evidence]:
    taken, found = Counter[Symptom](), []
    # The sweeps are in order, so a stride gives a wider sample than the first few would.
    mismatches = sorted(enumerate(referee.mismatches), key=lambda pair: (len(pair[1].rolls), pair[0] % 37))
    for _, mismatch in mismatches:
        if any(taken[symptom] < _EACH_SYMPTOM for symptom in mismatch.symptoms):
            taken.update(mismatch.symptoms.keys())
            rolls = tuple((roll, Offered(position, False)) for roll, position in mismatch.rolls)
            found.append(_Evidence(mismatch.start, rolls, mismatch.roll, mismatch.offered))
    return found


class _Search:
    """Adds or drops one variant at a time, always the one that explains the most."""

    def __init__(self, referee: Referee) -> None:
        self._control, self._rules = referee.control, referee.game.rules
        self._start = tuple(rules_reference(self._rules, Path()).split("+"))
        self._parts = built_in_parts()
        self._games: dict[tuple[str, ...], Game | None] = {}

    def explaining(self, evidence: Sequence[_Evidence], tried: set[str]) -> tuple[str, ...] | None:
        name, best = self._start, 0
        for _ in range(_MOST_CHANGES):
            scores = {
                other: sum(example.fits(game) for example in evidence)
                for other, game in self._loaded(self._neighbours(name))
                if game.name not in tried
            }
            name = max(scores, key=scores.__getitem__, default=name)
            if scores.get(name, 0) <= best:
                return None
            if (best := scores[name]) == len(evidence):
                return name
        return None

    def game(self, name: tuple[str, ...]) -> Game:
        return next(game for _, game in self._loaded([name]))

    def behind(self, fault: Fault, name: tuple[str, ...]) -> tuple[str, ...]:
        """The changes on the way to `name` without which the engine would still be wrong here."""
        if fault.trace is None or fault.roll is None or name[0] != self._start[0]:
            return ()
        shared = [outcome.position for outcome in fault.expected if outcome.position not in fault.missing]
        offered = tuple(Offered(position, False) for position in (*shared, *fault.extra))
        rolls = tuple((played.roll, Offered(played.position, False)) for played in fault.trace.rolls)
        evidence = _Evidence(fault.trace.start, rolls, fault.roll, offered)
        undone = {_toggled(name, part): part for part in sorted(set(name) ^ set(self._start))}
        return tuple(undone[other] for other, game in self._loaded(undone) if not evidence.fits(game))

    def _neighbours(self, name: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        for part in sorted(self._parts, key=lambda part: part.kind == "edition"):
            yield (part.id,) if part.kind == "edition" else _toggled(name, part.id)

    def _loaded(self, names: Iterable[tuple[str, ...]]) -> Iterator[tuple[tuple[str, ...], Game]]:
        own = self._rules.board
        for name in names:
            if name not in self._games and not self._control.stop_reason():
                self._games[name] = None
                with suppress(InputError):  # not every variant suits every board, or every other variant
                    self._games[name] = load("+".join(name))
            game = self._games.get(name)
            board = game.rules.board if game else None
            if (
                game
                and board
                and (board.colours, board.pegs, board.rolls) == (own.colours, own.pegs, own.rolls)
            ):
                yield name, game


def _toggled(name: tuple[str, ...], part: str) -> tuple[str, ...]:
    return tuple(other for other in name if other != part) if part in name else (*name, part)
