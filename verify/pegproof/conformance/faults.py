"""Delta debugging against the engine under test: from many mismatches to a few faults.

Goes in: every mismatch of a run. Comes out: one fault for each symptom, with its smallest example and a game
that leads there. For example, 200 wrong bumps in crowded positions become one, with two pegs and three rolls.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Literal

from pegproof.conformance.positions import pegs_out
from pegproof.conformance.protocol import AdapterError, OutOfTime
from pegproof.conformance.referee import Mismatch, Referee
from pegproof.conformance.results import Fault, Symptom
from pegproof.conformance.routes import Routes
from pegproof.conformance.symptoms import diagnose, differences, origin
from pegproof.model.chance import Draw
from pegproof.model.position import Position
from pegproof.search.routing import Route
from pegproof.search.shrinking import leave_out_runs

# For one fault: examples to seek a game to, and rolls to spend on shortening a game.
_EXAMPLES, _REPLAYED_ROLLS = 4, 1_500
_WIDTHS = (4, 30)


def distinct_faults(referee: Referee, routes: Routes) -> list[Fault]:
    """Simplest first. If the engine fails or time runs out, examples stay as small as they have become."""
    faults: dict[Symptom, Fault] = {}

    def is_shown(symptom: Symptom) -> bool:
        return any(symptom in fault.symptoms and fault.trace for fault in faults.values())

    def shrink(groups: dict[Symptom, list[Mismatch]]) -> None:
        shrinkers = [_Shrinker(referee, routes, symptom, examples) for symptom, examples in groups.items()]
        for shrinker in sorted(shrinkers, key=lambda shrinker: shrinker.size(shrinker.best)):
            if not is_shown(shrinker.symptom):
                referee.control.report(f"shrinking fault {len(faults) + 1}")
                faults[shrinker.symptom] = shrinker.fault()

    shrink(_by_symptom(referee.mismatches, _misplaced(referee.mismatches, bool)))
    # What went wrong in a real game is a fault, though it was met while shrinking or put down to a doubt.
    played = [
        mismatch
        for mismatch in referee.mismatches
        if not (mismatch.by_set or any(map(is_shown, mismatch.symptoms)))
    ]
    shrink(_by_symptom(played, _misplaced(referee.mismatches, is_shown)))
    return list(faults.values())


def _misplaced(mismatches: Sequence[Mismatch], counts: Callable[[Symptom], bool]) -> set[int | None]:
    """The places from which the engine puts a peg on the wrong place."""
    symptoms = {pair for mismatch in mismatches for pair in mismatch.symptoms.items()}
    return {frm for symptom, frm in symptoms if symptom.kind == "wrong-place" and counts(symptom)}


def _by_symptom(mismatches: Sequence[Mismatch], misplaced: set[int | None]) -> dict[Symptom, list[Mismatch]]:
    """A peg that lands on the wrong place is also blocked wrongly and bumps wrongly. That is one fault."""
    groups = defaultdict[Symptom, list[Mismatch]](list)
    for mismatch in mismatches:
        for symptom, frm in mismatch.symptoms.items():
            if symptom.kind == "wrong-place" or frm is None or frm not in misplaced:
                groups[symptom].append(mismatch)
    return groups


class _Shrinker:
    def __init__(self, referee: Referee, routes: Routes, symptom: Symptom, examples: list[Mismatch]) -> None:
        self._referee, self._routes = referee, routes
        self.symptom, self._examples = symptom, sorted(examples, key=self.size)
        self._games = sorted(
            (mismatch for mismatch in examples if not mismatch.by_set),
            key=lambda mismatch: len(mismatch.rolls),
        )
        self.best = (self._games or self._examples)[0]
        self._shows: Literal["always", "in-play", "when-set", "once"] = "always"
        self._budget = _REPLAYED_ROLLS

    def size(self, mismatch: Mismatch) -> tuple[int, ...]:
        position = mismatch.position
        out = [place for places in pegs_out(position).values() for place in places]
        seating = list(self._referee.openings).index(position.colours)
        roller = self._routes.board.colours.index(position.turn or "")
        strays = self._routes.strays(position) if mismatch.by_set else 0
        return strays, len(out), seating, roller, len(mismatch.symptoms), sum(out), len(mismatch.rolls)

    def fault(self) -> Fault:
        try:
            self._shrink()
        except (AdapterError, OutOfTime):
            # The engine can be asked no more, but a game to where it went wrong may still be found.
            for example in self._examples[: _EXAMPLES if self._referee.engine.failure else 1]:
                if self.best.by_set and self._is_conclusive(example):
                    self.best = self._reached_exactly(example) or self.best
        best = self.best
        expected = self._referee.game.outcomes(best.position, best.roll)
        missing, extra = differences(expected, best.offered)
        return Fault(
            tuple(dict.fromkeys((self.symptom, *best.symptoms))),
            best.position,
            best.roll,
            tuple(expected),
            tuple(outcome.position for outcome in missing),
            tuple(outcome.position for outcome in extra),
            None if best.by_set else self._referee.trace(best.start, best.rolls),
            len(self._examples),
            self._shows,
            doubt=("no-game" if self._is_conclusive(best) else "counters") if best.by_set else None,
        )

    def _is_conclusive(self, mismatch: Mismatch) -> bool:
        """Whether a mismatch after `set` is one whatever the engine's counters were."""
        return self._referee.hidden_counters.is_small(mismatch.position.colours)

    def _shrink(self) -> None:
        settable = [example for example in self._examples if example.by_set and not example.rolls]
        for example in (settable or self._examples)[:_EXAMPLES]:
            again = self._when_set(example.position, example.roll)
            if again and (reached := self._reached(self._simplest(again))):
                replayed = self._in_play(reached.start, reached.rolls, reached.roll)
                if replayed or self._is_conclusive(reached):
                    self.best = reached
                    if not replayed and self._referee.here == reached.position:
                        self._shows = "when-set"
                    return
        if self._games:
            self._shorten()
        elif not self._when_set(self.best.position, self.best.roll):
            self._from_a_set_position()

    def _from_a_set_position(self) -> None:
        """It showed only some rolls after a `set`, so try those rolls after a game to that position."""
        example = min(self._examples, key=lambda example: len(example.rolls))
        start = self._referee.openings[example.start.colours]
        if (route := self._routes.exactly(start, example.start, _WIDTHS)) is None:
            return
        for roll, then in example.rolls:
            ways = self._referee.game.ways(route[-1][1] if route else start, roll)
            same = [
                way.position
                for way in ways
                if (way.position.pegs, way.position.turn) == (then.pegs, then.turn)
            ]
            if not same:
                return
            route += ((roll, same[0]),)
        if found := self._in_play(start, route, example.roll):
            self.best = found
            self._shorten()
        elif not self._referee.hidden_counters:
            self.best, self._shows = replace(example, start=start, by_set=False, rolls=route), "once"

    def _simplest(self, mismatch: Mismatch) -> Mismatch:
        for position in self._simpler(mismatch.position):
            found = self._when_set(position, mismatch.roll)
            if found and self.size(found) < self.size(mismatch):
                return self._simplest(found)
        self.best = mismatch if self.best.by_set else self.best
        return mismatch

    def _simpler(self, position: Position) -> Iterator[Position]:
        """With a colour's pegs or one peg in Home, with fewer players, or with the first colour to roll."""
        routes, turn, pegs = self._routes, position.turn or "", pegs_out(position)
        for colour, places in pegs.items():
            fewer = [places[:n] + places[n + 1 :] for n in range(len(places))]
            for kept in [[], *fewer] if len(places) > 1 else fewer:
                if simpler := routes.position({**pegs, colour: kept}, turn, pegs):
                    yield simpler
        for roller in dict.fromkeys((routes.board.colours[0], turn)):
            yield from (turned for turned in routes.turned(position, roller) if turned != position)

    def _reached(self, mismatch: Mismatch) -> Mismatch | None:
        """The same mismatch after `set`, in a position to which there is a game, with that game."""
        if found := self._reached_exactly(mismatch):
            return found

        def shows(position: Position) -> bool:
            return bool(self._when_set(position, mismatch.roll))

        start = self._referee.openings[mismatch.position.colours]
        route = self._routes.roughly(start, mismatch.position, _WIDTHS, shows, any_memory=True)
        if route is None or (there := self._referee.last) is None:
            return None
        return replace(there, start=start, by_set=False, rolls=route)

    def _reached_exactly(self, mismatch: Mismatch) -> Mismatch | None:
        def symptoms(position: Position) -> dict[Symptom, int | None]:
            return diagnose(self._referee.game, position, mismatch.roll, mismatch.offered)

        start = self._referee.openings[mismatch.position.colours]
        route = self._routes.exactly(
            start, mismatch.position, _WIDTHS, lambda end: self.symptom in symptoms(end)
        )
        if route is None:
            return None
        end = route[-1][1] if route else start
        return Mismatch(start, False, route, end, mismatch.roll, mismatch.offered, symptoms(end))

    def _shorten(self) -> None:
        """By play alone: head straight for the position, then for simpler ones, then leave rolls out."""
        best, referee = self.best, self._referee
        if not self._in_play(best.start, best.rolls, best.roll):
            self._shows = "once"
            return
        for example in [*self._examples[:_EXAMPLES], best]:
            if self._steered(example.position, example.roll):
                break
        while any(self._steered(simpler, self.best.roll) for simpler in self._simpler(self.best.position)):
            pass
        leave_out_runs(lambda: len(self.best.rolls), self._left_out)
        if not referee.hidden_counters and referee.set(self.best.position):
            referee.roll(self.best.roll)
            self._shows = "always" if self._showing() else "in-play"

    def _steered(self, target: Position, roll: Draw) -> bool:
        if self._budget <= 0:
            return False
        start, before = self._referee.openings[target.colours], self._routes.searched
        route = self._routes.roughly(start, target, _WIDTHS[:1], any_memory=not target.counters)
        self._budget -= (self._routes.searched - before) // 4
        return route is not None and self._improves(start, route, roll)

    def _left_out(self, at: int, length: int) -> bool:
        return self._budget > 0 and self._improves(self.best.start, self._without(at, length), self.best.roll)

    def _without(self, at: int, length: int) -> Route:
        """The best game less some rolls. The others move a peg from the same place as before, if they can."""
        best = self.best
        befores = (best.start, *(position for _, position in best.rolls))
        moves = [(roll, origin(a, b)) for a, (roll, b) in zip(befores, best.rolls, strict=False)]
        here, rolls = best.start, []
        for roll, frm in moves[:at] + moves[at + length :]:
            following = [way.position for way in self._referee.game.ways(here, roll) if way.position.turn]
            if not following:
                break
            here = next((after for after in following if origin(here, after) == frm), following[0])
            rolls.append((roll, here))
        return tuple(rolls)

    def _improves(self, start: Position, rolls: Route, roll: Draw) -> bool:
        if len(rolls) > len(self.best.rolls):
            return False
        found, best = self._in_play(start, rolls, roll), self.best
        if not found or (len(found.rolls), self.size(found)) >= (len(best.rolls), self.size(best)):
            return False
        self.best = found
        return True

    def _in_play(self, start: Position, rolls: Route, last: Draw) -> Mismatch | None:
        """The first roll of this game at which the symptom shows."""
        referee = self._referee
        self._budget -= len(rolls) + 1
        if not referee.open_at(start):
            return None
        for roll, position in rolls:
            shared = referee.roll(roll)
            if self._showing() or position not in shared:
                return self._showing()
            referee.choose(position)
        referee.roll(last)
        return self._showing()

    def _when_set(self, position: Position, roll: Draw) -> Mismatch | None:
        """After a new game, so that nothing is left over from the last position."""
        referee = self._referee
        if not (referee.open(position.colours) and referee.set(position)):
            return None
        referee.roll(roll)
        return self._showing()

    def _showing(self) -> Mismatch | None:
        last = self._referee.last
        return last if last and self.symptom in last.symptoms else None
