"""A short cut through `offer` under numba, for rules whose candidates can be judged without being played.

That is so when each move is one step of one of the roller's pegs, and any effect that could strike a
candidate out or sway a duty can be seen coming. Then a few operations on bit sets judge all the candidates
at once, and the engine plays only the one picked. Bit `move * pegs + peg` stands for a candidate, which keeps
them in the order of `offer`, so games are the same with the short cut and without.

`screen(m, t, roll)` tallies what was struck out and returns the legal candidates, or UNSURE if such an
effect interferes or two of them might end in one position. `enact(m, b, roll, bit)` plays one, or the pass,
in row `b`, which must already hold the position. Tests that read only a peg's place and the roll are looked
up, in a table that `tabulate(m, t)` fills beforehand by running them.
"""

from __future__ import annotations

from contextlib import ExitStack

from pegproof.engine.bulk.screening import (
    BITS,
    about_peg,
    needs_only_place,
    obstacle,
    of_some_peg,
    of_step,
    triggers,
    unrolled,
)
from pegproof.engine.expressions import Function, Writer
from pegproof.engine.layout import NO_RULE, Layout
from pegproof.model.board import HOME
from pegproof.model.expressions import (
    PEG,
    TRUE,
    Apply,
    Attribute,
    Constant,
    Expr,
    Fold,
    conjunction,
    conjuncts,
    disjunction,
    traits,
    walk,
)
from pegproof.model.rules import Move, Rule, RuleSet

UNSURE = -1


def table_size(rules: RuleSet) -> int:
    return (rules.board.last + 3) * rules.board.die


def screen_source(rules: RuleSet, layout: Layout) -> str:
    return _Screen(rules, layout).source()


class _Screen:
    def __init__(self, rules: RuleSet, layout: Layout) -> None:
        self.rules, self.at, self.pegs = rules, layout, rules.board.pegs
        self.writer = Writer(layout, eager=True, prefix="g")
        self.first = f"m[{layout.turn}] * {self.pegs}"
        self.all_pegs = (1 << self.pegs) - 1
        self._sets: dict[Expr | str, str] = {}
        self._tabled: dict[Expr, int] = {}
        self._moves = list(unrolled(rules))
        self._in_view: dict[Fold, str] = {}

    def source(self) -> str:
        self._screen()
        self._table()
        self._enact()
        return self.writer.source()

    def _index(self, rule: Rule) -> int:
        return [other.id for other in self.rules.rules].index(rule.id)

    def _pegs_where(self, test: Expr) -> str:
        """Source for the set of the roller's pegs of which a test is true. Higher bits may be set too."""
        sets = []
        for part in [test] if needs_only_place(test) else conjuncts(test):
            if PEG in walk(part) and needs_only_place(part) and (len(self._tabled) + 1) * self.pegs <= BITS:
                self._tabled.setdefault(part, len(self._tabled) * self.pegs)
            if part in self._tabled:
                sets.append(f"looked_up >> {self._tabled[part]}")
            elif found := obstacle(part):
                asked = f"{self._is_any(found.in_view)} or leaders & {self._pegs_where(found.unseen)}"
                sets.append(f"({self._asking_each(part)} if {asked} else 0)")
            elif PEG in walk(part):
                sets.append(self._asking_each(part))
            elif sought := of_some_peg(part):
                sets.append(f"(-1 if {self._pegs_where(sought)} & {self.all_pegs} else 0)")
            else:
                sets.append(f"(-1 if {self.writer.value(part)} else 0)")
        return f"({' & '.join(sets)})"

    def _asking_each(self, test: Expr | str) -> str:
        if test not in self._sets:
            self._sets[test] = f"pegs{len(self._sets)}(m, roll)"
            out = self.writer.function(self._sets[test])
            out.add("a = b = r = found = 0")
            with out.block(f"for bit in range({self.pegs})"):
                out.add(f"{self.writer.value(PEG)} = {self.first} + bit")
                out.add(f"found |= {test if isinstance(test, str) else self.writer.value(test)} << bit")
            out.add("return found")
        return self._sets[test]

    def _is_any(self, search: Fold) -> str:
        """A local of `screen`. It is seldom true, so the search has no branch by which to end early."""
        if search not in self._in_view:
            name = self._in_view[search] = f"near{len(self._in_view)}"
            out = self.writer.function(f"is_{name}(m, roll)")
            out.add("a = b = r = 0", "found = False")
            with self.writer.loops(out, search.loops, "b", skip=False) as wanted:
                out.add(f"found |= {' & '.join([*wanted, *map(self.writer.value, conjuncts(search.body))])}")
            out.add("return found")
        return self._in_view[search]

    def _screen(self) -> None:
        forbids, duties = self.rules.of_kind("forbid"), self.rules.of_kind("must")
        out = self.writer.function("screen(m, t, roll)")
        out.add("a = b = r = legal = movers = unsure = upset = 0")
        out.add(*(f"struck{self._index(rule)} = 0" for rule in (*forbids, *duties)))
        twins = self._asking_each(f"has_twin(m, a, {self.writer.value(PEG)})")
        out.add(f"leaders = {self.all_pegs} & ~{twins}", "looked_up = look_up(m, t, roll)")
        out.add(f"if looked_up < 0: return {UNSURE}")
        judging = Function("")
        for number, move in enumerate(self._moves):
            self._judge(judging, move, number * self.pegs)
        out.add(*(f"{name} = is_{name}(m, roll)" for name in self._in_view.values()))
        out.lines += judging.lines[1:]
        out.add("if may_move_late(m, a, roll): unsure |= legal & (legal - 1)")
        out.add(f"if unsure{' | upset' if duties else ''}: return {UNSURE}")
        if triggers(self.rules):
            self._try_out(out)
        for struck in (f"struck{self._index(duty)}" for duty in duties):
            out.add(f"{struck} = legal & {struck} if legal & ~{struck} else 0", f"legal ^= {struck}")
        for index in map(self._index, (*forbids, *duties)):
            out.add(f"t[STRUCK + {index}] += count_bits(struck{index})")
        out.add("return legal")

    def _try_out(self, out: Function) -> None:
        """A candidate that sets off an effect is like any other if it moves its own peg and no other."""
        row = 2 * self.at.row
        with out.block("while upset"):
            out.add("bit = count_bits((upset & -upset) - 1)", "upset &= upset - 1")
            out.add(f"copy(m, {row}, 0, {self.at.state})", f"veto, moved = enact(m, {row}, roll, bit), 0")
            with out.block(f"for peg in range({self.pegs})"):
                out.add(f"moved |= (m[{row} + {self.first} + peg] != m[{self.first} + peg]) << peg")
            out.add(f"if veto != {NO_RULE} or moved != 1 << bit % {self.pegs}: return {UNSURE}")

    def _judge(self, out: Function, move: Move, shift: int) -> None:
        tests = conjuncts(about_peg(move.loops[0].condition, move)) + conjuncts(about_peg(move.when, move))
        of_peg = conjunction(*(test for test in tests if PEG in walk(test)))
        of_roll = conjunction(*(test for test in tests if PEG not in walk(test)))
        to = about_peg(move.placements[0].to, move)
        # Steps to Home are not judged, and steps that go nowhere all end alike.
        odd = disjunction(*(Apply("==", (to, place)) for place in (Attribute(PEG, "at"), Constant(HOME))))
        out.add(f"left = leaders & {self._pegs_where(of_peg)}")
        first = "left != 0 and " if any(traits(node).loops for node in walk(of_roll)) else ""
        with ExitStack() if of_roll == TRUE else out.block(f"if {first}{self.writer.value(of_roll)}"):
            out.add(f"unsure |= left & {self._pegs_where(odd)}")
            for rule in self.rules.of_kind("forbid"):
                out.add(f"hit = left & {self._pegs_where(of_step(rule.holds, move))}", "left ^= hit")
                out.add(f"struck{self._index(rule)} |= hit << {shift}")
            if upsets := triggers(self.rules):
                out.add(
                    f"upset |= (left & {self._pegs_where(of_step(disjunction(*upsets), move))}) << {shift}"
                )
            for duty in self.rules.of_kind("must"):
                shirking = f"left & ~{self._pegs_where(of_step(duty.holds, move))}"
                out.add(f"struck{self._index(duty)} |= ({shirking}) << {shift}")
            # `offer` goes peg by peg through the copies of one move, and not copy by copy.
            if (copies := self.pegs * [other.id for other in self._moves].index(move.id)) < shift:
                out.add(f"unsure |= left if legal >> {copies} else 0")
            out.add("unsure |= movers & left", "movers |= left", f"legal |= left << {shift}")

    def _table(self) -> None:
        """An entry for each roll and place. After the last place come one for off the board, and Home."""
        stray, peg = self.rules.board.last + 1, self.writer.value(PEG)
        places = table_size(self.rules) // self.rules.board.die
        out = self.writer.function("tabulate(m, t)")
        out.add(f"a = b = r = {peg} = m[{self.at.turn}] = 0")
        with out.block(f"for entry in range({table_size(self.rules)})"):
            out.add(f"roll, place = entry // {places} + 1, entry % {places}")
            out.add(f"m[{peg}] = {HOME} if place > {stray} else place")
            out.add(f"t[TABLE + entry] = {UNSURE} if place == {stray} else 0")
            for test, shift in self._tabled.items():
                out.add(f"t[TABLE + entry] |= {self.writer.value(test)} << {shift}")
        out = self.writer.function("look_up(m, t, roll)")
        out.add("found = 0")
        with out.block(f"for bit in range({self.pegs})"):
            # Without its sign, a place below Start is a very large one.
            on_board = f"min(place & {(1 << BITS) - 1}, {stray})"
            out.add(f"place = m[{self.first} + bit]", f"row = {stray + 1} if place == {HOME} else {on_board}")
            out.add(f"found |= t[TABLE + (roll - 1) * {places} + row] << bit")
        out.add("return found")

    def _enact(self) -> None:
        peg = self.writer.value(PEG)
        out = self.writer.function("enact(m, b, roll, bit)")
        out.add("a = r = to = jump = 0", f"rule, {peg} = {NO_RULE}, {self.first} + bit % {self.pegs}")
        for number, move in enumerate(self._moves):
            (placement,) = move.placements
            to = self.writer.value(about_peg(placement.to, move), "a")
            fields = f"{self._index(move)}, there, {placement.jump:d}"
            out.add(f"there = {to}", f"if bit >= {number * self.pegs}: rule, to, jump = {fields}")
        out.add(
            "clear(m, b, rule)",
            f"return take_allowed(m, a, b, roll, {peg}, to, jump, rule) if bit >= 0 else {NO_RULE}",
        )
