"""The transition relation of one move, as a list of guarded updates.

A symbolic state and a roll go in. A `Way` comes out for each candidate move, and one for the pass. "Advance
the first peg" has the guard that it is out of Home and no rule forbids the step, and its ending has `peg_0_0
+ roll` in place of `peg_0_0`.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from typing import TypeAlias

from pegproof.model.expressions import Expr
from pegproof.model.position import BEGAN, EARNED, STOPPED, face_field, left_field
from pegproof.model.rules import Effect, Move, RuleSet
from pegproof.solver.chains import Chains
from pegproof.solver.expressions import Bindings, Evaluator, Peg, Scene, Ways
from pegproof.solver.state import SymbolicState
from pegproof.solver.terms import Terms, Value
from pegproof.solver.turns import Turns

_Vetoes: TypeAlias = list[tuple[str, Value]]


class Encoding:
    """A rule set's formulas."""

    def __init__(self, rules: RuleSet, terms: Terms) -> None:
        self.rules, self.terms = rules, terms
        self._foreseen: Container[tuple[int, int]] | None = None
        self.evaluator = Evaluator(rules, terms, self._look_ahead)
        self.chains = Chains(rules, self.evaluator)
        self.turns = Turns(rules, self.evaluator)
        self._ahead: dict[tuple[object, ...], Ways] = {}

    def of_position(self, condition: Expr, state: SymbolicState) -> Value:
        return self.of_scene(condition, Scene(state, state))

    def foreseeing(self, turns: Container[tuple[int, int]], condition: Expr, state: SymbolicState) -> Value:
        """The condition, with what a seat `could` do with a roll unknown unless they are among `turns`."""
        self._foreseen = turns
        try:
            return self.of_position(condition, state)
        finally:
            self._foreseen = None

    def turns_behind(self, condition: Expr, state: SymbolicState) -> set[tuple[int, int]]:
        """The seats and rolls whose `could` comes out true, in working the condition out on a known state."""
        self.evaluator.came_true.clear()
        self.of_position(condition, state)
        return set(self.evaluator.came_true)

    def of_scene(self, condition: Expr, scene: Scene) -> Value:
        found: Value = self.evaluator.value(condition, scene, {})
        return found

    def _look_ahead(self, state: SymbolicState, seat: int, roll: Value) -> Ways | None:
        if self._foreseen is not None and isinstance(roll, int) and (seat, roll) not in self._foreseen:
            return None
        key, terms, chance = (state.values(), seat, roll), self.terms, self.rules.board.chance
        if key not in self._ahead:
            turn = tuple(other == seat for other in range(len(state.seated)))
            fresh = replace(state, turn=turn).with_memory(self.rules.fields.fresh("turn", "roll"))
            throws: list[tuple[Value, Sequence[Value]]] = [(terms.among(roll, chance.values), (roll,))]
            if chance.dice > 1:
                throws = [(terms.equal(roll, sum(faces)), faces) for faces in map(chance.faces, chance.draws)]
            turns = [
                (comes, Transition(self, fresh, faces, seat)) for comes, faces in throws if comes is not False
            ]
            self._ahead[key] = lambda: [
                (terms.both(comes, g), after) for comes, t in turns for g, after in t.ways()
            ]
        return self._ahead[key]


@dataclass(eq=False)
class Way:
    """A candidate move, or the pass. Its formulas are built when they are read, and most never are."""

    terms: Terms
    rule: Move | None  # None for the pass
    pegs: tuple[int, ...]  # the indices that the rule's loops stand at
    offer: Callable[[], Value]
    play: Callable[[], tuple[Scene, _Vetoes]]

    @cached_property
    def offered(self) -> Value:
        """When the rule's own conditions hold."""
        return self.offer()

    @cached_property
    def _played(self) -> tuple[Scene, _Vetoes]:
        return self.play()

    @property
    def moved(self) -> Scene:
        """After its steps and their effects."""
        return self._played[0]

    @property
    def vetoes(self) -> _Vetoes:
        """When each `forbid` or `must` strikes it out."""
        return self._played[1]

    @cached_property
    def legal(self) -> Value:
        """When it is offered and not struck out."""
        return self.terms.both(self.offered, *(self.terms.no(veto) for _, veto in self.vetoes))

    @property
    def mover(self) -> int | None:
        return self.pegs[0] if self.pegs else None

    def is_representative(self, per_colour: int, numbered: Container[int]) -> bool:
        """Symmetry reduction: whether it takes each colour's pegs from the first on.

        Moving red's first peg then stands for moving any other. Pegs of `numbered` seats can be told apart,
        so stand only for themselves.
        """
        distinct = list(dict.fromkeys(self.pegs))
        return all(
            peg // per_colour in numbered
            or peg % per_colour == sum(other // per_colour == peg // per_colour for other in distinct[:index])
            for index, peg in enumerate(distinct)
        )

    def __str__(self) -> str:
        return self.rule.id if self.rule else "a pass"


@dataclass(frozen=True)
class Ending:
    """The scene after the move. `holds` says when each rule of stages 5 and 6 applied, even in vain."""

    scene: Scene
    holds: dict[str, Value]
    # For each part of an after-move effect, when each `forbid` undoes it.
    undoings: tuple[_Vetoes, ...]


class Transition:
    """The ways in which seat `roller` can go on in `state`. `roll` is one number, or that of each die.

    In the middle of a roll, `roll` must be the one in progress.
    """

    def __init__(
        self, encoding: Encoding, state: SymbolicState, roll: Value | Sequence[Value], roller: int = 0
    ) -> None:
        self._turns, self._rules, self._terms = encoding.turns, encoding.rules, encoding.terms
        self._evaluator, self._chains = encoding.evaluator, encoding.chains
        faces = roll if isinstance(roll, Sequence) else (roll,)
        state = state.with_memory(
            {face_field(n): (f,) for n, f in enumerate(faces) if face_field(n) in state.memory}
        )
        total = self._terms.sum(faces)
        scene = Scene(state, state, roller, total, ways=self.ways, count=total)
        # When each gift for the roll itself is given.
        self._given: dict[str, Value] = {}
        self.start = self._drawn(scene) if self._rules.numbers else scene
        self._endings: dict[tuple[Way, bool], Ending] = {}

    def _drawn(self, scene: Scene) -> Scene:
        """With the fields of the roll begun, unless it is in progress."""
        terms, state = self._terms, scene.before
        left, given = self._turns.given("roll", scene, {left_field(n): (0,) for n in self._rules.numbers})
        self._given = {name: terms.both(terms.no(state.pending), gives) for name, gives in given.items()}
        begun = {**left, BEGAN: state.pegs, EARNED: (False,), STOPPED: (False,)}
        state = state.with_memory(self._turns.either(state.pending, state.memory, begun))
        return replace(scene, before=state, board=state)

    @cached_property
    def candidates(self) -> list[Way]:
        """All that could be offered, and last the pass."""
        terms = self._terms
        found = [way for move in self._rules.moves for way in self._offer(move)]
        duties = self._rules.of_kind("must")
        stuck = cache(lambda: terms.no(terms.any(way.legal for way in found)))
        if duties:
            stuck()  # they leave some move if there was one, and would only make its formula larger
        for duty in duties:
            meets = [self._evaluator.value(duty.holds, way.moved, {}) for way in found]
            binding = terms.any(terms.both(way.legal, met) for way, met in zip(found, meets, strict=True))
            for way, met in zip(found, meets, strict=True):
                way.vetoes.append((duty.id, terms.both(way.legal, binding, terms.no(met))))
                way.legal = terms.both(way.legal, terms.implies(binding, met))
        passed = replace(self.start, lapses=self.start.before.pending)
        return [*found, Way(terms, None, (), stuck, lambda: (passed, []))]

    def ways(self) -> list[tuple[Value, Scene]]:
        return [(way.legal, self.ending(way).scene) for way in self.candidates if way.legal is not False]

    def ending(self, way: Way, *, after_move: bool = True) -> Ending:
        """Stages 5 and 6; without `after_move`, as they go when no after-move effect applies."""
        if (key := (way, after_move and bool(self._rules.effects("move")))) not in self._endings:
            self._endings[key] = self._finish(*key)
        return self._endings[key]

    def _finish(self, way: Way, after_move: bool) -> Ending:
        terms, scene, rules = self._terms, way.moved, self._rules
        holds: dict[str, Value] = {**self._given, **{effect.id: False for effect in rules.effects("move")}}
        undoings: list[_Vetoes] = []
        for effect in rules.effects("move") if after_move else ():
            scene, holds[effect.id] = self._after_move(effect, scene, undoings)
        for rule in (*rules.of_kind("again"), *rules.of_kind("stop")):
            holds[rule.id] = terms.both(terms.no(scene.lapses), self._evaluator.value(rule.holds, scene, {}))
        return Ending(self._turns.following(scene, holds, passed=way.rule is None), holds, tuple(undoings))

    def _offer(self, move: Move) -> Iterator[Way]:
        terms = self._terms
        for in_range, bound in self._evaluator.bindings(move.loops, self.start, {}):
            playable, scene = self._using([self._evaluator.value(n, self.start, bound) for n in move.uses])
            offered = terms.both(in_range, playable)
            offered = offered is not False and terms.both(
                offered, self._evaluator.value(move.when, self.start, bound)
            )
            if offered is not False:
                pegs = tuple(value.choices[0][1] for value in bound.values() if isinstance(value, Peg))
                yield Way(
                    terms, move, pegs, partial(terms.both, offered), partial(self._play, move, scene, bound)
                )

    def _play(self, move: Move, scene: Scene, bound: Bindings) -> tuple[Scene, _Vetoes]:
        vetoes = []
        for batch in move.batches:
            steps = [
                step for placement in batch for step in self._chains.step(placement, move.id, scene, bound)
            ]
            scene, more = self._chains.follow(scene, steps)
            vetoes += more
        return scene, vetoes

    def _using(self, uses: list[Value]) -> tuple[Value, Scene]:
        """Whether a move that uses these numbers can be made, and the scene with them taken away."""
        terms, scene, numbers = self._terms, self.start, self._rules.numbers
        if not uses:
            return terms.no(scene.before.pending), scene
        enough, left = [terms.among(used, numbers) for used in uses], {}
        for number in numbers:
            (had,), same = scene.before.memory[left_field(number)], [terms.equal(n, number) for n in uses]
            left[left_field(number)] = (
                terms.sum([had, *(terms.choose(is_same, -1, 0) for is_same in same)]),
            )
            enough.append(terms.implies(terms.any(same), terms.at_most(0, *left[left_field(number)])))
        return terms.all(enough), replace(scene, board=scene.board.with_memory(left), count=terms.sum(uses))

    def _after_move(self, effect: Effect, scene: Scene, undoings: list[_Vetoes]) -> tuple[Scene, Value]:
        terms, tried = self._terms, []
        for seat in self._turns.clockwise(scene.roller) if effect.each else [0]:
            bound: Bindings = {}
            guard = terms.no(scene.lapses)
            if effect.each:
                bound = {effect.each.variable.number: seat}
                guard = terms.both(
                    guard,
                    scene.before.seated[seat],
                    self._evaluator.value(effect.each.condition, scene, bound),
                )
            batch = self._chains.of_effect(effect, scene, bound, guard, frozenset())
            tried += [step.guard for step in batch]
            after, vetoes = self._chains.follow(scene, batch)
            undoings.append(vetoes)
            stands = terms.no(terms.any(veto for _, veto in vetoes))
            pegs = zip(after.board.pegs, scene.board.pegs, strict=True)
            taken = [
                replace(step, guard=terms.both(stands, step.guard))
                for step in after.steps[len(scene.steps) :]
            ]
            scene = replace(
                scene,
                board=scene.board.with_pegs(tuple(terms.choose(stands, new, old) for new, old in pegs)),
                steps=(*scene.steps, *taken),
                clash=terms.choose(stands, after.clash, scene.clash),
            )
        return scene, terms.any(tried)
