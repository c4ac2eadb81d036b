"""Source for stage 2: taking steps, what forbids them, and the effects that follow."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Literal

from pegproof.engine.expressions import Function, Writer
from pegproof.engine.layout import (
    ANCESTORS,
    CROSSED,
    JUMP,
    NO_RULE,
    NOBODY,
    PEG,
    ROUTED,
    STEP_WIDTH,
    TO,
    WALK,
    Layout,
)
from pegproof.model.board import HOME
from pegproof.model.expressions import PLAYER, SPACE, STEP
from pegproof.model.rules import Condition, Effect, Placement, Rule, RuleSet


class Stepping:
    """Writes the functions of stage 2, and holds the writer and layout that the other stages use."""

    def __init__(self, rules: RuleSet, layout: Layout, eager: bool) -> None:
        self.rules, self.at, self.writer = rules, layout, Writer(layout, eager=eager)
        self.value = self.writer.value
        self.colours = len(rules.board.colours)
        self.step, self.player = self.value(STEP), self.value(PLAYER)

    def index(self, rule: Rule) -> int:
        return [other.id for other in self.rules.rules].index(rule.id)

    def write_steps(self) -> None:
        self.writer.function("push(m, b, peg, to, gait, rule, ancestors)").add(
            f"if peg == {NOBODY} or (to == {HOME} and m[b + peg] == {HOME}): return",
            f"step = m[b + {self.at.pushed}]",
            *self._pushing("step", "ancestors"),
        )
        self._take("take", self.rules.of_kind("forbid"))
        if self.writer.eager:
            self._take("take_allowed", ())
        self._settle()

    def _pushing(self, step: str, ancestors: str) -> list[str]:
        fields = ("peg", "m[b + peg]", "to", "gait", "rule", ancestors)
        return [
            *(f"m[{step} + {offset}] = {field}" for offset, field in enumerate(fields)),
            f"m[b + {self.at.pushed}] = {step} + {STEP_WIDTH}",
        ]

    def _take(self, name: str, forbids: Sequence[Condition]) -> None:
        """`settle` for one step, which is most often all there is to do."""
        at, step = self.at, self.step
        out = self.writer.function(f"{name}(m, a, b, roll, peg, to, gait, rule)")
        out.add(f"r, {step} = b, m[b + {at.pushed}]")
        with out.block(f"if peg != {NOBODY} and to != {HOME}"):
            out.add(*self._pushing(step, "0"))
            for rule in forbids:
                out.add(f"if {self.value(rule.holds)}: return {self.index(rule)}")
            out.add("m[b + peg] = to", f"m[b + {at.applied}] = {step} + {STEP_WIDTH}")
            self._react(out, "0")
        out.add("else: push(m, b, peg, to, gait, rule, 0)")
        out.add(f"return settle(m, a, b, roll) if {self._unsettled()} else {NO_RULE}")

    def _unsettled(self) -> str:
        return f"m[b + {self.at.applied}] < m[b + {self.at.pushed}]"

    def _settle(self) -> None:
        """Take the pushed steps and all that follow from them. Returns the rule that forbids one, if any."""
        at, step = self.at, self.step
        out = self.writer.function("settle(m, a, b, roll)")
        out.add("r = b")
        with out.block(f"while {self._unsettled()}"):
            out.add(f"start, end = m[b + {at.applied}], m[b + {at.pushed}]")
            for rule in self.rules.of_kind("forbid"):
                with out.span(step, "start", "end", STEP_WIDTH):
                    out.add(f"if m[{step} + {TO}] == {HOME}: continue")
                    out.add(f"if {self.value(rule.holds)}: return {self.index(rule)}")
            with out.span(step, "start", "end", STEP_WIDTH):
                out.add(f"to = m[{step} + {TO}]")
                # Where two steps disagree about a peg the lower place wins, so that their order is no matter.
                with out.span("other", "start", step, STEP_WIDTH):
                    with out.block(
                        f"if m[other + {PEG}] == m[{step} + {PEG}] and m[other + {TO}] != m[{step} + {TO}]"
                    ):
                        out.add(f"m[b + {at.clash}] = 1", f"to = min(to, m[other + {TO}])")
                out.add(f"m[b + m[{step} + {PEG}]] = to")
            out.add(f"m[b + {at.applied}] = end")
            with out.span(step, "start", "end", STEP_WIDTH):
                out.add(f"if m[{step} + {TO}] == {HOME}: continue")
                self._react(out, f"m[{step} + {ANCESTORS}]")
        out.add(f"return {NO_RULE}")

    def _react(self, out: Function, ancestors: str) -> None:
        """Push what the effects make of one landing."""
        chained = [effect for effect in self.rules.effects("landing") if effect.placement.can_land]
        for effect in self.rules.effects("landing"):
            bit = 1 << chained.index(effect) if effect in chained else 0
            with out.block(f"if not {ancestors} & {bit}") if bit else ExitStack():
                self.effect(out, effect, f"{ancestors} | {bit}")

    def effect(self, out: Function, effect: Effect, ancestors: str) -> None:
        outer, inner = effect.loops[:-1], effect.loops[-1:]
        with self.writer.unordered(out, outer), ExitStack() as blocks:
            with self.writer.hoisted(out, effect.when, outer):
                when = self.value(effect.when)
                found = self.writer.may_find(inner[0], effect.when, "b") if inner else None
            if found:
                blocks.enter_context(out.block(f"if {found}"))
            with self.writer.loops(out, inner, "b"), out.block(f"if {when}"):
                out.add(
                    f"push(m, b, {self.placing(out, effect.placement)}, {self.index(effect)}, {ancestors})"
                )

    def placing(self, out: Function, placement: Placement, b: str = "b") -> str:
        """Source for the peg, the place and the gait. What a routed step crosses is written ahead of it."""
        peg, space, owner = self.value(placement.peg, b), self.value(SPACE), self.writer.owner
        if placement.over is None:
            return f"{peg}, {self.value(placement.to, b)}, {JUMP if placement.jump else WALK}"
        out.add(f"mover, crossed = {peg}, 0")
        with out.block(f"for standing in range({self.at.turn})"):
            out.add(f"{space} = {self.writer.view(owner('mover'), owner('standing'), 'm[b + standing]')}")
            passed = f"standing != mover and {space} != {HOME} and {self.value(placement.over)}"
            out.add(f"if {passed}: crossed |= 1 << standing")
        out.add(f"m[m[b + {self.at.pushed}] + {CROSSED}] = crossed")
        return f"mover, {self.value(placement.to)}, {ROUTED}"

    def give(self, out: Function, after: Literal["roll", "move"]) -> None:
        """Add to the numbers left in row `b`."""
        for gift in self.rules.gifts(after):
            out.add("given = False")
            with self.writer.loops(out, gift.loops, "b"), out.block(f"if {self.value(gift.when)}"):
                out.add(f"give(m, b, {self.value(gift.number)}, 1)", "given = True")
            out.add(f"if given: note(m, b, {self.index(gift)})")
