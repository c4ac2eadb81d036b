"""Stage 6 as formulas: the numbers left, the counters, the winner, and whose turn it is."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Literal

from pegproof.model.board import HOME
from pegproof.model.expressions import PLAYER
from pegproof.model.position import EARNED, PENDING, STOPPED, left_field
from pegproof.model.rules import ConditionKind, Counter, RuleSet
from pegproof.solver.expressions import Evaluator, Scene
from pegproof.solver.state import Rows, SymbolicState
from pegproof.solver.terms import Value


class Turns:
    def __init__(self, rules: RuleSet, evaluator: Evaluator) -> None:
        self._rules, self._evaluator, self._terms = rules, evaluator, evaluator.terms
        self._seats = len(rules.board.colours)

    def clockwise(self, first: int) -> list[int]:
        return [(first + n) % self._seats for n in range(self._seats)]

    def either(self, condition: Value, then: Rows, otherwise: Rows) -> Rows:
        """A choice between two values for each field that both have."""
        shared = {name: zip(then[name], otherwise[name], strict=True) for name in then if name in otherwise}
        return {
            name: tuple(self._terms.choose(condition, *pair) for pair in row) for name, row in shared.items()
        }

    def given(self, after: Literal["roll", "move"], scene: Scene, had: Rows) -> tuple[Rows, dict[str, Value]]:
        """The numbers left once these gifts are added to those that it `had`, and when each gift gives."""
        terms, evaluator, gives = self._terms, self._evaluator, {}
        counts = {number: [*had[left_field(number)]] for number in self._rules.numbers}
        for gift in self._rules.gifts(after):
            times = []
            for in_range, bound in evaluator.bindings(gift.loops, scene, {}):
                times.append(terms.both(in_range, evaluator.value(gift.when, scene, bound)))
                given = evaluator.value(gift.number, scene, bound)
                for number, parts in counts.items():
                    parts.append(terms.choose(terms.both(times[-1], terms.equal(given, number)), 1, 0))
            gives[gift.id] = terms.any(times)
        return {left_field(number): (terms.sum(parts),) for number, parts in counts.items()}, gives

    def following(self, scene: Scene, holds: dict[str, Value], *, passed: bool) -> Scene:
        """The scene with the next state as its board. `holds` has each `again` and `stop`; gifts join it."""
        terms, rules, board, roller = self._terms, self._rules, scene.board, scene.roller
        done = [self._evaluator.standing("done", board, seat) for seat in range(self._seats)]
        goes_on = terms.no(self._evaluator.standing("over", board))
        plays_on = terms.both(terms.no(done[roller]), goes_on)
        earns = terms.any(holds[rule.id] for rule in rules.of_kind("again"))
        earned = terms.either(earns, *scene.before.memory.get(EARNED, ()))
        stopped = terms.either(
            *(holds[rule.id] for rule in rules.of_kind("stop")), *scene.before.memory.get(STOPPED, ())
        )
        left, gives = ({}, {}) if passed else self.given("move", scene, board.memory)
        holds |= {gift.id: gives.get(gift.id, False) for gift in rules.gifts("move")}
        pending = terms.both(plays_on, terms.any(terms.less(0, count) for (count,) in left.values()))
        keeps_turn = terms.either(pending, terms.both(earned, terms.no(stopped), plays_on))

        memory = {**board.memory, **left}
        if rules.numbers:
            memory |= {PENDING: (True,), EARNED: (earned,), STOPPED: (stopped,)}
        for counter in rules.counters:
            waits = scene.lapses if counter.after == "move" else pending
            memory |= self.either(waits, memory, {counter.name: self._counted(counter, scene)})
            if counter.per == "peg":
                memory[counter.name] = self._forgetting(counter, memory[counter.name], scene)
        memory |= self.either(pending, memory, rules.fields.fresh("roll"))
        memory |= self.either(keeps_turn, memory, rules.fields.fresh("turn"))

        playing = [
            terms.both(seated, terms.no(finished))
            for seated, finished in zip(board.seated, done, strict=True)
        ]
        turn = tuple(
            terms.choose(keeps_turn, seat == roller, terms.both(goes_on, is_next))
            for seat, is_next in enumerate(self._first(playing, roller + 1))
        )
        after = SymbolicState(board.pegs, board.seated, turn, self.winners(board, roller), memory)
        return replace(scene, board=after, again=terms.both(earns, terms.no(stopped), plays_on))

    def _counted(self, counter: Counter, scene: Scene) -> tuple[Value, ...]:
        found = []
        for index, old in enumerate(scene.before.memory[counter.name]):
            owner: Any = self._evaluator.peg(index) if counter.per == "peg" else index
            seated = (
                counter.field.of == "game"
                or scene.before.seated[owner.seat if counter.per == "peg" else index]
            )
            found.append(
                self._terms.choose(
                    seated, self._evaluator.value(counter.next, scene, {PLAYER.number: owner}), old
                )
            )
        return tuple(found)

    def _forgetting(self, counter: Counter, row: tuple[Value, ...], scene: Scene) -> tuple[Value, ...]:
        """A peg that is in Home, or has just been there, remembers nothing."""
        terms = self._terms
        home = [[terms.equal(place, HOME)] for place in scene.board.pegs]
        for step in scene.steps:
            for choice, index in step.peg.choices:
                home[index].append(terms.both(step.guard, choice, terms.equal(step.to, HOME)))
        return tuple(
            terms.choose(terms.any(when), counter.start, old) for when, old in zip(home, row, strict=True)
        )

    def _first(self, truths: list[Value], first: int) -> list[Value]:
        """For each seat, whether it is the first true one, clockwise from `first`."""
        order = self.clockwise(first)
        return [
            self._terms.both(truth, *(self._terms.no(truths[other]) for other in order[: order.index(seat)]))
            for seat, truth in enumerate(truths)
        ]

    def winners(self, board: SymbolicState, roller: int) -> tuple[Value, ...]:
        """Who has won, once a move has left the pegs as they are on this board."""
        terms = self._terms
        kind: ConditionKind = "wins" if self._rules.of_kind("wins") else "done"
        new = [
            terms.both(seated, self._evaluator.standing(kind, board, seat))
            for seat, seated in enumerate(board.seated)
        ]
        if kind == "done":
            new = self._first(new, roller)
        undecided = terms.no(terms.any(board.winners))
        return tuple(
            terms.either(old, terms.both(undecided, wins))
            for old, wins in zip(board.winners, new, strict=True)
        )
