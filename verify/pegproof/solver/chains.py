"""Stage 2 as formulas: a batch of steps, what forbids them, and the effects that follow.

A scene and some steps go in. The scene after them comes out, with the condition under which each `forbid`
strikes them out. A step onto an opponent sets off a bump, which is the next batch. An effect never fires on a
step that it led to, so every chain ends.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from pegproof.model.board import HOME
from pegproof.model.expressions import SPACE, STEP, Expr
from pegproof.model.rules import Effect, Placement, RuleSet
from pegproof.model.size import followers
from pegproof.solver.expressions import Bindings, Evaluator, Peg, Scene, SymbolicStep
from pegproof.solver.terms import Value


class Chains:
    def __init__(self, rules: RuleSet, evaluator: Evaluator) -> None:
        self._evaluator, self._terms = evaluator, evaluator.terms
        self._forbids, self._effects = rules.of_kind("forbid"), rules.effects("landing")
        self._followers = followers(rules)

    def step(
        self,
        placement: Placement,
        rule: str,
        scene: Scene,
        bound: Bindings,
        guard: Value = True,
        ancestors: frozenset[str] = frozenset(),
    ) -> list[SymbolicStep]:
        """The step that a placement makes, unless it plainly makes none."""
        terms = self._terms
        if guard is False:
            return []
        peg, to = (self._evaluator.value(expr, scene, bound) for expr in (placement.peg, placement.to))
        frm = HOME if peg.from_home else self._evaluator.of_peg(peg, scene.board.pegs)
        stays_home = terms.both(terms.equal(to, HOME), terms.equal(frm, to))
        guard = terms.both(guard, peg.exists, terms.no(stays_home))
        crosses = self._crossing(placement.over, peg, scene, bound) if placement.over else None
        if guard is False:
            return []
        # An effect may move `step.peg` on, and by then it has left Home.
        moved = peg._replace(from_home=False)
        return [SymbolicStep(guard, moved, frm, to, placement.jump, rule, ancestors, crosses)]

    def _crossing(self, over: Expr, mover: Peg, scene: Scene, bound: Bindings) -> Callable[[int], Value]:
        terms, evaluator = self._terms, self._evaluator

        def crosses(index: int) -> Value:
            space = evaluator.view(mover.seat, evaluator.peg(index).seat, scene.board.pegs[index])
            is_mover = terms.any(guard for guard, chosen in mover.choices if chosen == index)
            passed = evaluator.value(over, scene, {**bound, SPACE.number: space})
            return terms.both(terms.no(is_mover), terms.no(terms.equal(space, HOME)), passed)

        return cache(crosses)

    def of_effect(
        self, effect: Effect, scene: Scene, bound: Bindings, guard: Value, ancestors: frozenset[str]
    ) -> list[SymbolicStep]:
        steps = []
        for in_range, inner in self._evaluator.bindings(effect.loops, scene, bound, guard):
            fires = self._terms.both(in_range, self._evaluator.value(effect.when, scene, inner))
            steps += self.step(effect.placement, effect.id, scene, inner, fires, ancestors)
        return steps

    def follow(self, scene: Scene, batch: list[SymbolicStep]) -> tuple[Scene, list[tuple[str, Value]]]:
        """The scene once the batch and its effects are through, and when each rule forbids some landing."""
        terms, vetoes = self._terms, []
        while batch:
            guards = ((terms.both(step.guard, terms.no(terms.equal(step.to, HOME))), step) for step in batch)
            landings = [(guard, step) for guard, step in guards if guard is not False]
            for rule in self._forbids:
                for guard, step in landings:
                    holds = self._evaluator.value(rule.holds, scene, {STEP.number: step})
                    vetoes.append((rule.id, terms.both(guard, holds)))
            scene = self._take(scene, batch)
            batch = [
                following
                for guard, step in landings
                for effect in self._followers.get(step.rule, self._effects)
                if effect.id not in step.ancestors
                for following in self.of_effect(
                    effect, scene, {STEP.number: step}, guard, step.ancestors | {effect.id}
                )
            ]
        return scene, vetoes

    def _take(self, scene: Scene, batch: list[SymbolicStep]) -> Scene:
        """Where two steps disagree about a peg, that is a clash, and the lower place wins."""
        terms, clashes = self._terms, [scene.clash]
        sent: dict[int, tuple[Value, Value]] = {}
        for step in batch:
            for choice, index in step.peg.choices:
                guard = terms.both(step.guard, choice)
                already, place = sent.get(index, (False, step.to))
                clashes.append(terms.both(already, guard, terms.no(terms.equal(place, step.to))))
                prevails = terms.both(guard, terms.either(terms.no(already), terms.less(step.to, place)))
                sent[index] = terms.either(already, guard), terms.choose(prevails, step.to, place)
        pegs = tuple(
            terms.choose(*sent[i], old) if i in sent else old for i, old in enumerate(scene.board.pegs)
        )
        return replace(
            scene, board=scene.board.with_pegs(pegs), steps=(*scene.steps, *batch), clash=terms.any(clashes)
        )
