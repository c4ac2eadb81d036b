"""From many mismatches to a few faults, each with its smallest example and a game that leads there."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Literal

from pegproof.conformance.arranging import pegs_out
from pegproof.conformance.protocol import AdapterError, OutOfTime
from pegproof.conformance.results import Fault, Symptom
from pegproof.conformance.routes import Routes
from pegproof.conformance.symptoms import diagnose, differences, origin
from pegproof.conformance.table import Mismatch, Table
from pegproof.model.chance import Draw
from pegproof.model.position import Position, Roll, Trace
from pegproof.search.routing import Route

# For one fault: examples to seek a game to, and rolls to spend on shortening a game.
_EXAMPLES, _REPLAYED_ROLLS = 4, 1_500
# An engine may pick the first player at random, so an opening is asked for until it is the one wanted.
_OPENINGS = 40
_WIDTHS = (4, 30)


def distinct_faults(table: Table, routes: Routes) -> list[Fault]:
    """Simplest first. If the engine fails or time runs out, examples stay as small as they have become."""
    faults: dict[Symptom, Fault] = {}

    def is_shown(symptom: Symptom) -> bool:
        return any(symptom in fault.symptoms and fault.trace for fault in faults.values())

    def shrink(groups: dict[Symptom, list[Mismatch]]) -> None:
        shrinkers = [_Shrinker(table, routes, symptom, examples) for symptom, examples in groups.items()]
        for shrinker in sorted(shrinkers, key=lambda each: each.size(each.best)):
            if not is_shown(shrinker.symptom):
                table.control.report(f"shrinking fault {len(faults) + 1}")
                faults[shrinker.symptom] = shrinker.fault()

    shrink(_by_symptom(table.mismatches, _misplaced(table.mismatches, bool)))
    # What went wrong in a real game is a fault, though it was met while shrinking or put down to a doubt.
    played = [each for each in table.mismatches if not (each.by_set or any(map(is_shown, each.symptoms)))]
    shrink(_by_symptom(played, _misplaced(table.mismatches, is_shown)))
    return list(faults.values())


def _misplaced(mismatches: Sequence[Mismatch], counts: Callable[[Symptom], bool]) -> set[int | None]:
    """The places from which the engine puts a peg on the wrong place."""
    symptoms = {pair for each in mismatches for pair in each.symptoms.items()}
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
    def __init__(self, table: Table, routes: Routes, symptom: Symptom, examples: list[Mismatch]) -> None:
        self._table, self._routes = table, routes
        self.symptom, self._examples = symptom, sorted(examples, key=self.size)
        self._games = sorted((each for each in examples if not each.by_set), key=lambda each: len(each.rolls))
        self.best = (self._games or self._examples)[0]
        self._shows: Literal["always", "in-play", "when-set", "once"] = "always"
        self._budget = _REPLAYED_ROLLS

    def size(self, mismatch: Mismatch) -> tuple[int, ...]:
        position = mismatch.position
        out = [place for places in pegs_out(position).values() for place in places]
        seating = list(self._table.openings).index(position.colours)
        roller = self._routes.board.colours.index(position.turn or "")
        strays = self._routes.strays(position) if mismatch.by_set else 0
        return strays, len(out), seating, roller, len(mismatch.symptoms), sum(out), len(mismatch.rolls)

    def fault(self) -> Fault:
        try:
            self._shrink()
        except (AdapterError, OutOfTime):
            # The engine can be asked no more, but a game to where it went wrong may still be found.
            for example in self._examples[: _EXAMPLES if self._table.engine.failure else 1]:
                if self.best.by_set and self._is_conclusive(example):
                    self.best = self._reached_exactly(example) or self.best
        best = self.best
        expected = self._table.game.outcomes(best.position, best.roll)
        missing, extra = differences(expected, best.offered)
        return Fault(
            tuple(dict.fromkeys((self.symptom, *best.symptoms))),
            best.position,
            best.roll,
            tuple(expected),
            tuple(each.position for each in missing),
            tuple(each.position for each in extra),
            None if best.by_set else self._trace(best.start, best.rolls),
            len(self._examples),
            self._shows,
            doubt=("no-game" if self._is_conclusive(best) else "counters") if best.by_set else None,
        )

    def _is_conclusive(self, mismatch: Mismatch) -> bool:
        """Whether a mismatch after `set` is one whatever the engine's counters were."""
        return self._table.memory.is_small(mismatch.position.colours)

    def _shrink(self) -> None:
        settable = [each for each in self._examples if each.by_set and not each.rolls]
        for example in (settable or self._examples)[:_EXAMPLES]:
            again = self._when_set(example.position, example.roll)
            if again and (reached := self._reached(self._simplest(again))):
                replayed = self._in_play(reached.start, reached.rolls, reached.roll)
                if replayed or self._is_conclusive(reached):
                    self.best = reached
                    if not replayed and self._table.here == reached.position:
                        self._shows = "when-set"
                    return
        if self._games:
            self._shorten()
        elif not self._when_set(self.best.position, self.best.roll):
            self._from_a_set_position()

    def _from_a_set_position(self) -> None:
        """It showed only some rolls after a `set`, so try those rolls after a game to that position."""
        example = min(self._examples, key=lambda each: len(each.rolls))
        start = self._table.openings[example.start.colours]
        if (route := self._routes.exactly(start, example.start, _WIDTHS)) is None:
            return
        for roll, then in example.rolls:
            ways = self._table.game.ways(route[-1][1] if route else start, roll)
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
        elif not self._table.memory:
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
            yield from (each for each in routes.turned(position, roller) if each != position)

    def _reached(self, mismatch: Mismatch) -> Mismatch | None:
        """The same mismatch after `set`, in a position to which there is a game, with that game."""
        if found := self._reached_exactly(mismatch):
            return found

        def shows(position: Position) -> bool:
            return bool(self._when_set(position, mismatch.roll))

        start = self._table.openings[mismatch.position.colours]
        route = self._routes.roughly(start, mismatch.position, _WIDTHS, shows, any_memory=True)
        if route is None or (there := self._table.last) is None:
            return None
        return replace(there, start=start, by_set=False, rolls=route)

    def _reached_exactly(self, mismatch: Mismatch) -> Mismatch | None:
        def symptoms(position: Position) -> dict[Symptom, int | None]:
            return diagnose(self._table.game, position, mismatch.roll, mismatch.offered)

        start = self._table.openings[mismatch.position.colours]
        route = self._routes.exactly(
            start, mismatch.position, _WIDTHS, lambda end: self.symptom in symptoms(end)
        )
        if route is None:
            return None
        end = route[-1][1] if route else start
        return Mismatch(start, False, route, end, mismatch.roll, mismatch.offered, symptoms(end))

    def _shorten(self) -> None:
        """By play alone: head straight for the position, then for simpler ones, then leave rolls out."""
        best, table = self.best, self._table
        if not self._in_play(best.start, best.rolls, best.roll):
            self._shows = "once"
            return
        for example in [*self._examples[:_EXAMPLES], best]:
            if self._steered(example.position, example.roll):
                break
        while any(self._steered(each, self.best.roll) for each in self._simpler(self.best.position)):
            pass
        self._leave_rolls_out()
        if not table.memory and table.set(self.best.position):
            table.roll(self.best.roll)
            self._shows = "always" if self._showing() else "in-play"

    def _steered(self, target: Position, roll: Draw) -> bool:
        if self._budget <= 0:
            return False
        start, before = self._table.openings[target.colours], self._routes.searched
        route = self._routes.roughly(start, target, _WIDTHS[:1], any_memory=not target.counters)
        self._budget -= (self._routes.searched - before) // 4
        return route is not None and self._improves(start, route, roll)

    def _leave_rolls_out(self) -> None:
        length = len(self.best.rolls)
        while length:
            at = 0
            while at + length <= len(self.best.rolls) and self._budget > 0:
                rolls = self._without(at, length)
                at += 0 if self._improves(self.best.start, rolls, self.best.roll) else max(1, length // 2)
            length = length - 1 if length <= 4 else length // 2

    def _without(self, at: int, length: int) -> Route:
        """The best game less some rolls. The others move a peg from the same place as before, if they can."""
        best = self.best
        befores = (best.start, *(position for _, position in best.rolls))
        moves = [(roll, origin(a, b)) for a, (roll, b) in zip(befores, best.rolls, strict=False)]
        here, rolls = best.start, []
        for roll, frm in moves[:at] + moves[at + length :]:
            following = [way.position for way in self._table.game.ways(here, roll) if way.position.turn]
            if not following:
                break
            here = next((each for each in following if origin(here, each) == frm), following[0])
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
        table, colours = self._table, start.colours
        self._budget -= len(rolls) + 1
        if not any(table.open(colours) and table.here == start for _ in range(_OPENINGS)):
            return None
        for roll, position in rolls:
            shared = table.roll(roll)
            if self._showing() or position not in shared:
                return self._showing()
            table.choose(position)
        table.roll(last)
        return self._showing()

    def _when_set(self, position: Position, roll: Draw) -> Mismatch | None:
        """After a new game, so that nothing is left over from the last position."""
        table = self._table
        if not (table.open(position.colours) and table.set(position)):
            return None
        table.roll(roll)
        return self._showing()

    def _showing(self) -> Mismatch | None:
        last = self._table.last
        return last if last and self.symptom in last.symptoms else None

    def _trace(self, start: Position, rolls: Route) -> Trace:
        here, played = start, []
        for roll, after in rolls:
            outcome = next(each for each in self._table.game.outcomes(here, roll) if each.position == after)
            played.append(Roll(here.turn or "", roll, outcome))
            here = after
        return Trace(start, tuple(played))
