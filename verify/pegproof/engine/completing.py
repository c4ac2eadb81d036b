"""Source for stages 5 and 6: after-move effects, the counters, the winner and the turn."""

from __future__ import annotations

from contextlib import ExitStack

from pegproof.engine.layout import NO_RULE, NOBODY, PEG, STEP_WIDTH, TO
from pegproof.engine.simplify import needs_one_done, of_the_roll
from pegproof.engine.stepping import Stepping
from pegproof.model import expressions
from pegproof.model.board import HOME
from pegproof.model.expressions import PLAYER, TRUE, Loop, disjunction
from pegproof.model.position import EARNED, PENDING, STOPPED, left_field
from pegproof.model.rules import Effect


def write_complete(stepping: Stepping) -> None:
    _Completing(stepping).write()
    late = expressions.disjunction(*(of_the_roll(effect.when) for effect in stepping.rules.effects("move")))
    stepping.writer.function("may_move_late(m, a, roll)").add(f"return {stepping.value(late, 'a')}")


class _Completing:
    def __init__(self, stepping: Stepping) -> None:
        self._stepping, self.rules, self.at = stepping, stepping.rules, stepping.at
        self.value, self.index, self.colours = stepping.value, stepping.index, stepping.colours
        self.out = stepping.writer.function("complete(m, a, b, roll)")

    def write(self) -> None:
        out, at = self.out, self.at
        out.add(
            "r = b", f"roller = m[a + {at.turn}]", f"seats = m[a + {at.seats}]", "again = stopped = False"
        )
        if self.rules.numbers:
            with out.block(f"if not {self.value(expressions.Fact('lapses'))}"):
                self._notes_of_draw()
                self._after_the_move()
                with out.block(f"if m[b + {at.rule}] != {NO_RULE}"):
                    out.add("pass")
                    self._stepping.give(out, "move")
            self._ending()
            self._go_on()
        else:
            self._after_the_move()
        self._counters("roll")
        self._forget()
        if not self.rules.numbers:
            self._ending()
        out.add(*at.starting_values("b", "roll"))
        self._winners()
        self._turn()

    def _after_the_move(self) -> None:
        out = self.out
        if self.rules.of_kind("plays_for"):
            with self._each_seat("player", 0):
                out.add("rule = plays_for(m, a, a, player)")
                out.add(f"if rule != {NO_RULE} and m[b + {self.at.rule}] != {NO_RULE}: note(m, b, rule)")
        for effect in self.rules.effects("move"):
            with out.block(f"if {self.value(of_the_roll(effect.when))}"):
                self._effect(effect)
        for rule in self.rules.of_kind("again"):
            with out.block(f"if {self.value(rule.holds)}"):
                out.add("again = True", f"note(m, b, {self.index(rule)})")
        for rule in self.rules.of_kind("stop"):
            # An earlier or a later move of the same roll may earn the pop that this one takes away.
            with out.block(f"if {'' if self.rules.numbers else 'again and '}{self.value(rule.holds)}"):
                earned = f"again or m[a + {self.at.fields[EARNED]}]" if self.rules.numbers else "again"
                out.add("stopped = True", f"if {earned}: note(m, b, {self.index(rule)})")
        self._counters("move")

    def _notes_of_draw(self) -> None:
        at = self.at
        with self.out.block(f"if m[a + {at.fields[PENDING]}] == 0"):
            self.out.add(f"for each in range(m[a + {at.noted}]): note(m, b, m[a + {at.notes} + each])")

    def _go_on(self) -> None:
        """Return in the middle of the roll, if numbers are left and the roller is still playing."""
        out, at, slot = self.out, self.at, self.at.fields
        left = " or ".join(f"m[b + {slot[left_field(number)]}] > 0" for number in self.rules.numbers)
        out.add(f"stopped = stopped or m[a + {slot[STOPPED]}] != 0")
        out.add(f"goes_on = ending == {NO_RULE} and playing >> roller & 1 != 0")
        out.add(f"m[b + {at.again}] = 1 if again and goes_on and not stopped else 0")
        out.add(f"again = again or m[a + {slot[EARNED]}] != 0")
        with out.block(f"if goes_on and m[b + {at.rule}] != {NO_RULE} and ({left})"):
            out.add(f"m[b + {slot[PENDING]}] = 1", f"m[b + {slot[EARNED]}] = 1 if again else 0")
            out.add(f"m[b + {slot[STOPPED]}] = 1 if stopped else 0")
            self._forget()
            self._winners()
            out.add("return")

    def _each_seat(self, name: str, first: int) -> ExitStack:
        """Seated players, clockwise from `first` seats past the roller."""
        blocks, out = ExitStack(), self.out
        blocks.enter_context(out.block(f"for further in {self._stepping.writer.run(first, self.colours)}"))
        out.add("seat = roller + further")
        out.add(f"{name} = seat if seat < {self.colours} else seat - {self.colours}")
        out.add(f"if not seats >> {name} & 1: continue")
        return blocks

    def _effect(self, effect: Effect) -> None:
        at, out = self.at, self.out
        spare = f"a + {at.spare}"
        with self._each_seat(self.value(effect.each.variable), 0) if effect.each else ExitStack():
            if effect.each:
                out.add(f"if not {self.value(effect.each.condition)}: continue")
            out.add(f"kept, clash = m[b + {at.applied}], m[b + {at.clash}]")
            self._stepping.effect(out, effect, "0")
            with out.block(f"if m[b + {at.pushed}] > kept"):
                out.add(f"copy(m, {spare}, b, {at.turn})")
                with out.block(f"if settle(m, a, b, roll) != {NO_RULE}"):
                    out.add(f"copy(m, b, {spare}, {at.turn})", f"m[b + {at.clash}] = clash")
                    out.add(f"m[b + {at.applied}] = m[b + {at.pushed}] = kept")

    def _counters(self, after: str) -> None:
        out, player, pegs = self.out, self._stepping.player, self.rules.board.pegs
        for counter in (counter for counter in self.rules.counters if counter.after == after):
            slot = self.at.fields[counter.name]
            if counter.per == "player":
                with self._each_seat(player, 0):
                    out.add(f"m[b + {slot} + {player}] = {self.value(counter.next)}")
            elif counter.per == "peg":
                peg = self.value(expressions.PEG)
                with (
                    self._each_seat("owner", 0),
                    out.block(f"for {peg} in range(owner * {pegs}, (owner + 1) * {pegs})"),
                ):
                    out.add(f"m[b + {slot} + {peg}] = {self.value(counter.next)}")
            else:
                out.add(f"m[b + {slot}] = {self.value(counter.next)}")

    def _forget(self) -> None:
        """A peg that is in Home, or has just been there, remembers nothing."""
        out, at = self.out, self.at
        for counter in (counter for counter in self.rules.counters if counter.per == "peg"):
            slot = at.fields[counter.name]
            with out.block(f"for peg in range({at.turn})"):
                out.add(f"if m[b + peg] == {HOME}: m[b + {slot} + peg] = {counter.start}")
            with out.span("taken", f"b + {at.steps}", f"m[b + {at.applied}]", STEP_WIDTH):
                out.add(f"if m[taken + {TO}] == {HOME}: m[b + {slot} + m[taken + {PEG}]] = {counter.start}")

    def _ending(self) -> None:
        """Who still plays, and whether it is over."""
        out = self.out
        out.add("playing = seats")
        with self._stepping.writer.loops(out, (Loop(PLAYER, "players", TRUE),), "b"):
            is_done = disjunction(*(rule.holds for rule in self.rules.of_kind("done")))
            out.add(f"if {self.value(is_done)}: playing ^= 1 << {self._stepping.player}")
        if all(needs_one_done(rule.holds) for rule in self.rules.of_kind("over")):
            out.add(f"ending = {NO_RULE} if playing == seats else ended(m, a, b)")
        else:
            out.add("ending = ended(m, a, b)")

    def _winners(self) -> None:
        out, together = self.out, bool(self.rules.of_kind("wins"))
        undecided = f"m[a + {self.at.winners}] == 0" + ("" if together else " and playing != seats")
        with out.block(f"if {undecided}"), self._each_seat("player", 0):
            out.add(f"rule = {'wins' if together else 'done'}(m, a, b, player)")
            with out.block(f"if rule != {NO_RULE}"):
                out.add(f"m[b + {self.at.winners}] |= 1 << player", "note(m, b, rule)")
                also = ("rule = done(m, a, b, player)", f"if rule != {NO_RULE}: note(m, b, rule)")
                out.add(*(also if together else ["break"]))

    def _turn(self) -> None:
        at, out = self.at, self.out
        out.add(f"m[b + {at.turn}] = {NOBODY}", f"if ending != {NO_RULE}: note(m, b, ending)")
        with out.block("elif again and not stopped and playing >> roller & 1"):
            out.add(f"m[b + {at.turn}] = roller", f"m[b + {at.kept}] = 1", "return")
        with out.block("else"), self._each_seat("player", 1):
            with out.block("if playing >> player & 1"):
                out.add(f"m[b + {at.turn}] = player", "break")
        out.add(*at.starting_values("b", "turn"))
