"""The stages of a move as Python source over flat integers, fit for numba as well.

`offer(m, a, roll)` fills the frame at `a` with candidates, forbidden ones included, and returns the
offset past the last. `complete(m, a, b, roll)` finishes the one in row `b`: after-move effects, the
winner, the turn and the counters. `expand` does both, for every legal candidate.
`may_move_late(m, a, roll)` is false if no after-move effect can apply. The host writes the faces of the roll
into row `a`, if they are fields, and supplies one function: `copy(m, to, frm, count)`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from pegproof.engine.completing import write_complete
from pegproof.engine.expressions import Function
from pegproof.engine.layout import NO_RULE, NOBODY, Layout
from pegproof.engine.simplify import about_landing, of_the_roll
from pegproof.engine.stepping import Stepping
from pegproof.model.board import HOME
from pegproof.model.position import BEGAN, PENDING, left_field
from pegproof.model.rules import ConditionKind, Move, RuleSet

# What Python looks up faster than it works out. VIEWS is indexed by one seat less another. It is listed
# twice, so that the index is in range even where one of them is the seat of NOBODY.
_TABLES = """
class Views(dict):
    def __init__(self, distance): self.distance = distance
    def __missing__(self, place): return self.setdefault(place, view(0, self.distance, place))

VIEWS = [Views(distance) for distance in range({colours})] * 2
SEATED = [[seat for seat in range({colours}) if bits >> seat & 1] for bits in range(1 << {colours})]
"""


def generate(rules: RuleSet, layout: Layout, *, eager: bool = False) -> str:
    """`eager` source suits a compiler. Only the order of steps that happen at once may differ."""
    return _Generator(replace(rules, rules=tuple(map(about_landing, rules.rules))), layout, eager).source()


class _Generator(Stepping):
    def source(self) -> str:
        for write in (self._view, self._pegs, self._rows, self._standing, self._numbers, self.write_steps):
            write()
        if self.writer.eager:
            self._propose()
        self._offer()
        write_complete(self)
        return self.writer.source() + ("" if self.writer.eager else _TABLES.format(colours=self.colours))

    def _view(self) -> None:
        board, first = self.rules.board, self.rules.board.first_track
        out = self.writer.function("view(viewer, owner, place)")
        if shared := board.shared_places:
            out.add(f"if {shared.start} <= place < {shared.stop}: return place")
        unseen = f"place < {first} or place > {board.last_track}"
        if board.last_track < first + board.track - 1:  # a player turns off before a full lap
            unseen += f" or seen > {board.last_track}"
        out.add(
            f"seen = place + (owner - viewer) * {board.gap}",
            f"if seen < {first}: seen += {board.track}",
            f"if seen >= {first + board.track}: seen -= {board.track}",
            f"if {unseen}: seen = {HOME}",
            "return place if viewer == owner else seen",
        )

    def _pegs(self) -> None:
        board = self.rules.board
        # Of the pegs now in Home, the one that stood lowest before the roll.
        self.writer.function("home_peg(m, a, b, player)").add(
            f"found, lowest = {NOBODY}, {1 << 62}",
            f"for peg in range(player * {board.pegs}, (player + 1) * {board.pegs}):",
            "    stood = m[a + peg]",
            f"    if (m[b + peg] == {HOME}) & (stood < lowest): found, lowest = peg, stood",
            "return found",
        )
        # Pegs of one colour that have one place and one memory lead to the same positions.
        alike = " & ".join(f"(m[a + {slot} + other] == m[a + {slot} + peg])" for slot in self.at.of_pegs)
        out = self.writer.function("has_twin(m, a, peg)")
        out.add(f"first, found = {self.writer.owner('peg')} * {board.pegs}, False")
        if self.writer.eager:
            with out.block(f"for other in range(first, first + {board.pegs - 1})"):
                out.add(f"found |= (other < peg) & {alike}")
        else:
            with out.span("other", "first", "peg", 1):
                out.add(f"if {alike}: return True")
        out.add("return found")

    def _begin(self, rule: str | int) -> list[str]:
        """Source that makes row `b` the position, with nothing done to it yet by this rule.

        For Python, `offer` has the state as a list, called `position`.
        """
        at = self.at
        if self.writer.eager:
            return [f"copy(m, b, a, {at.state})", f"clear(m, b, {rule})"]
        cleared = self._cleared(rule)
        cells = ", ".join(str(cleared.get(slot, 0)) for slot in range(at.state, at.notes))
        return [f"m[b : b + {at.notes}] = position + [{cells}]"]

    def _cleared(self, rule: str | int) -> dict[int, str | int]:
        at, first_step = self.at, f"b + {self.at.steps}"
        zeros = dict.fromkeys((at.again, at.clash, at.noted, at.kept, at.count), 0)
        return {at.rule: rule, at.veto: NO_RULE, at.applied: first_step, at.pushed: first_step, **zeros}

    def _rows(self) -> None:
        at = self.at
        if self.writer.eager:
            clearing = (f"m[b + {slot}] = {value}" for slot, value in self._cleared("rule").items())
            self.writer.function("clear(m, b, rule)").add(*clearing)
        out = self.writer.function("begin_turn(m, frm, a, player)")
        out.add(f"copy(m, a, frm, {at.state})", f"m[a + {at.turn}] = player")
        out.add(*at.starting_values("a", "turn", "roll"))
        self.writer.function("note(m, b, rule)").add(
            f"m[b + {at.notes} + m[b + {at.noted}]] = rule", f"m[b + {at.noted}] += 1"
        )
        self.writer.function("expand(m, a, roll)").add(
            "end = offer(m, a, roll)",
            f"for b in range(a + {at.row}, end, {at.row}):",
            f"    if m[b + {at.veto}] == {NO_RULE}: complete(m, a, b, roll)",
            "return end",
        )

    def _standing(self) -> None:
        """These read only the board, and return the first rule that holds."""
        kinds: dict[str, ConditionKind] = {
            "done": "done",
            "wins": "wins",
            "ended": "over",
            "plays_for": "plays_for",
        }
        for name, kind in kinds.items():
            out = self.writer.function(f"{name}(m, a, b{'' if kind == 'over' else ', ' + self.player})")
            out.add("r = roll = 0")
            for rule in self.rules.of_kind(kind):
                out.add(f"if {self.value(rule.holds)}: return {self.index(rule)}")
            out.add(f"return {NO_RULE}")
        out = self.writer.function("played(m, a, player)")
        with out.block(f"for other in range({self.colours})"):
            with out.block(
                f"if m[a + {self.at.seats}] >> other & 1 and plays_for(m, a, a, other) != {NO_RULE}"
            ):
                out.add(f"return plays_for(m, a, a, player) != {NO_RULE}")
        out.add(f"return player == m[a + {self.at.turn}]")

    def _numbers(self) -> None:
        """`draw` begins a roll, in the row of the position before it."""
        if not self.rules.numbers:
            return
        at, slots = self.at, {n: self.at.fields[left_field(n)] for n in self.rules.numbers}
        tests = [f"if number == {number}: " for number in slots]
        self.writer.function("left(m, a, number)").add(
            *(f"{test}return m[a + {slot}]" for test, slot in zip(tests, slots.values(), strict=True)),
            "return 0",
        )
        self.writer.function("give(m, b, number, times)").add(
            *(f"{test}m[b + {slot}] += times" for test, slot in zip(tests, slots.values(), strict=True))
        )
        out = self.writer.function("draw(m, a, roll)")
        out.add("b = r = a", f"copy(m, a + {at.fields[BEGAN]}, a, {at.turn})")
        out.add(*(f"m[a + {slot}] = 0" for slot in (*slots.values(), at.noted)))
        self.give(out, "roll")

    def _propose(self) -> None:
        """Eager source lists the moves that apply, so that they can share one copy of `_candidate`."""
        out = self.writer.function("propose(m, a, roll)")
        out.add(f"r, end = a + {self.at.row}, a + {self.at.proposals}")
        for move in self.rules.moves:
            with self.writer.loops(out, move.loops, "a"):
                fields = (self.index(move), *(self.value(loop.variable) for loop in move.loops))
                out.add(*(f"m[end + {offset}] = {field}" for offset, field in enumerate(fields)))
                out.add(f"if {self._applies(move)}: end += {self.at.proposal}")
        out.add("return end")

    def _applies(self, move: Move) -> str:
        return " and ".join([*self._playable(move), self.value(move.when, "a")])

    def _playable(self, move: Move) -> list[str]:
        """That the numbers which it uses are left; or, if it uses none, that the roll has only begun."""
        uses = [self.value(number, "a") for number in move.uses]
        if self.rules.numbers and not uses:
            return [f"m[a + {self.at.fields[PENDING]}] == 0"]
        return [
            f"left(m, a, {number}) > "
            + " + ".join(["0", *(f"({number} == {other})" for other in uses[:index])])
            for index, number in enumerate(uses)
        ]

    def _offer(self) -> None:
        at = self.at
        out = self.writer.function("offer(m, a, roll)")
        if self.rules.numbers:
            out.add(f"if m[a + {at.fields[PENDING]}] == 0: draw(m, a, roll)")
        out.add(f"b = r = a + {at.row}", "legal = 0")
        if self.writer.eager:
            out.add("end = propose(m, a, roll)")
            with out.span("proposal", f"a + {at.proposals}", "end", at.proposal):
                out.add("rule = m[proposal]")
                self._candidate(out, self.rules.moves, "rule")
        else:
            out.add(f"position = m[a : a + {at.state}]")
            for move in self.rules.moves:
                with (
                    out.block(f"if {self.value(of_the_roll(move.when), 'a')}"),
                    self.writer.loops(out, move.loops, "a"),
                    out.block(f"if {self._applies(move)}"),
                ):
                    self._candidate(out, [move], self.index(move))
        for duty in self.rules.of_kind("must"):
            with out.block("if legal > 1"):
                out.add("met = 0")
                with out.span("r", f"a + {at.row}", "b", at.row):
                    out.add(f"if m[r + {at.veto}] != {NO_RULE}: continue")
                    out.add(
                        f"m[r + {at.mark}] = 1 if {self.value(duty.holds, 'r')} else 0",
                        f"met += m[r + {at.mark}]",
                    )
                with out.block("if 0 < met < legal"):
                    out.add("legal = met")
                    with out.span("r", f"a + {at.row}", "b", at.row):
                        out.add(f"if m[r + {at.veto}] != {NO_RULE}: continue")
                        out.add(f"if m[r + {at.mark}]: note(m, r, {self.index(duty)})")
                        out.add(f"else: m[r + {at.veto}] = {self.index(duty)}")
        with out.block("if legal == 0"):
            out.add(*self._begin(NO_RULE), *([f"m[b + {at.count}] = roll"] if self.rules.numbers else []))
            out.add(f"b += {at.row}")
        out.add(f"m[a + {at.end}] = b", "return b")

    def _candidate(self, out: Function, moves: Sequence[Move], rule: str | int) -> None:
        """Make row `b` of one of these moves. Those that begin with one plain step share the code of it."""
        at = self.at
        out.add("to = gait = 0", f"peg = leader = {NOBODY}")
        later = {}
        for move in moves:
            plain = move.placements and not move.together and move.placements[0].over is None
            later[move.id] = move.batches[1:] if plain else move.batches
            with self._proposed(out, move):
                pegs = [self.value(loop.variable) for loop in move.loops if loop.variable.type == "peg"]
                out.add(*(f"leader = {peg}" for peg in pegs[:1]))
                out.add(f"peg, to, gait = {self.placing(out, move.placements[0], 'a')}" if plain else "pass")
        twinned = f"leader != {NOBODY}"
        if not self.writer.eager:
            # Most often no earlier peg has the same place, which spares the call.
            twinned += f" and position.index(position[leader]) < leader and not m[a + {at.twins}]"
        if any(move.loops for move in moves):
            out.add(f"if {twinned} and has_twin(m, a, leader): continue")
        out.add(*self._begin(rule))
        for move in moves if self.rules.numbers else ():
            with self._proposed(out, move):
                uses = [self.value(used, "a") for used in move.uses]
                out.add(f"m[b + {at.count}] = {' + '.join(uses) or 'roll'}")
                out.add(*(f"give(m, b, {number}, -1)" for number in uses))
        out.add(f"veto = take(m, a, b, roll, peg, to, gait, {rule})")
        for move in moves:
            for batch in later[move.id]:
                with self._proposed(out, move), out.block(f"if veto == {NO_RULE}"):
                    for placement in batch:
                        out.add(f"push(m, b, {self.placing(out, placement)}, {rule}, 0)")
                    out.add("veto = settle(m, a, b, roll)")
        out.add(f"m[b + {at.veto}] = veto", f"legal += veto == {NO_RULE}", f"b += {at.row}")

    @contextmanager
    def _proposed(self, out: Function, move: Move) -> Iterator[None]:
        """A block for this move, in which its loop variables have their values."""
        with ExitStack() as blocks:
            if self.writer.eager:
                blocks.enter_context(out.block(f"if rule == {self.index(move)}"))
                for offset, loop in enumerate(move.loops, 1):
                    out.add(f"{self.value(loop.variable)} = m[proposal + {offset}]")
            yield
