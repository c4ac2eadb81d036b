"""Expressions as Python source.

Generated functions share their first arguments: the array `m`; the offsets of three rows, `a` (the
position before the roll), `b` (the board to read) and `r` (the outcome whose steps to read); and
`roll`. A peg is its index in a row, a player is a seat number, and a step is an offset into `m`.
Only numbers and names made up here reach the source, never text from a rule file.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import assert_never

from pegproof.engine.layout import (
    CROSSED,
    FRM,
    GAIT,
    JUMP,
    NO_RULE,
    NOBODY,
    PEG,
    ROUTED,
    STEP_WIDTH,
    TO,
    Layout,
)
from pegproof.engine.simplify import fixed, place_sought, tested_early
from pegproof.model.board import HOME
from pegproof.model.expressions import (
    STEP,
    TRUE,
    Apply,
    Attribute,
    Constant,
    Count,
    Expr,
    Fact,
    Fold,
    Loop,
    Variable,
    conjunction,
    free_variables,
    negation,
    traits,
    walk,
)
from pegproof.model.position import PENDING, face_field

_MOST_UNROLLED = 6


def _numbers(numbers: tuple[int, ...]) -> str:
    """A run is written as a range, since numba is slow to compile long tuples and refuses the longest."""
    first = numbers[0] if numbers else 0
    if numbers == tuple(range(first, first + len(numbers))):
        return f"range({first:d}, {first + len(numbers):d})"
    return "(" + "".join(f"{number:d}, " for number in numbers) + ")"


def _cheap(expr: Expr) -> bool:
    """Whether it takes no loop to work out."""
    return not any(traits(node).loops for node in walk(expr))


class Function:
    """The lines of one generated function."""

    def __init__(self, header: str) -> None:
        self.lines = [f"def {header}:"]
        self._depth = 1

    def add(self, *lines: str) -> None:
        self.lines += ["    " * self._depth + line for line in lines]

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        self.add(header + ":")
        self._depth += 1
        yield
        self._depth -= 1

    @contextmanager
    def span(self, name: str, start: str, end: str, stride: int) -> Iterator[None]:
        """A loop over offsets. It seldom has more than a few, which is too few to pay for a `range`."""
        self.add(f"next_{name} = {start}")
        with self.block(f"while next_{name} < {end}"):
            self.add(f"{name} = next_{name}", f"next_{name} += {stride}")
            yield


class Writer:
    """Collects the functions of one module. Loops become functions, so that expressions stay lazy.

    `eager` source works out cheap operands instead of branching round them. It means the same, since
    no expression can fail, and is slower in Python but much faster as machine code.
    """

    def __init__(self, layout: Layout, *, eager: bool = False, prefix: str = "f") -> None:
        self.layout, self.eager, self._prefix = layout, eager, prefix
        self.functions: list[Function] = []
        self._tables: list[str] = []
        self._locals: dict[Expr, str] = {}
        self._unrolled_as: dict[int, str] = {}

    def function(self, header: str) -> Function:
        self.functions.append(Function(header))
        return self.functions[-1]

    def run(self, first: str | int, count: int) -> str:
        """Source for so many numbers from `first` on. Python makes a short tuple sooner than a range."""
        if self.eager or count > _MOST_UNROLLED:
            return f"range({first}, {first} + {count})"
        return f"({first}, {''.join(f'{first} + {n}, ' for n in range(1, count))})"

    def source(self) -> str:
        text = "\n\n".join([*self._tables, *("\n".join(function.lines) for function in self.functions)])
        return text.replace(" + 0]", "]") + "\n"

    def value(self, expr: Expr, b: str = "b") -> str:
        """Source for the value of `expr` on the board in row `b`."""
        match expr:
            case Constant(value):
                return f"({value:d})" if value < 0 else f"{value:d}"
            case Variable(number):
                return self._unrolled_as.get(number) or f"v{number:d}"
            case Fact():
                return self._fact(expr, b)
            case Attribute():
                return self._attribute(expr, b)
            case Count(name, owner):
                return f"m[a + {self.layout.fields[name]}" + (f" + {self.value(owner, b)}]" if owner else "]")
            case Apply("view") if expr in self._locals:
                return self._locals[expr]
            case Apply():
                return self._apply(expr, b)
            case Fold():
                return self._fold(expr, b)
        assert_never(expr)

    @contextmanager
    def loops(
        self, out: Function, loops: tuple[Loop, ...], b: str, *, skip: bool = True
    ) -> Iterator[list[str]]:
        """Loops that skip unwanted values. Without `skip`, they yield the tests of what is wanted."""
        wanted: list[str] = []

        def only_if(test: str) -> None:
            if skip:
                out.add(f"if not {test}: continue")
            else:
                wanted.append(test)

        with ExitStack() as blocks:
            for loop in tested_early(loops):
                name, pegs = self.value(loop.variable), self.layout.board.pegs
                if isinstance(loop.over, tuple):
                    blocks.enter_context(out.block(f"for {name} in {_numbers(loop.over)}"))
                elif loop.over == "players" and not self.eager:
                    blocks.enter_context(out.block(f"for {name} in SEATED[m[a + {self.layout.seats}]]"))
                elif loop.over == "players":
                    blocks.enter_context(
                        out.block(f"for {name} in {self.run(0, len(self.layout.board.colours))}")
                    )
                    only_if(f"(m[a + {self.layout.seats}] >> {name} & 1 != 0)")
                elif isinstance(loop.over, str):
                    start, end = f"r + {self.layout.steps}", f"m[r + {self.layout.applied}]"
                    blocks.enter_context(out.span(name, start, end, STEP_WIDTH))
                else:
                    out.add(f"first = {self.value(loop.over, b)} * {pegs}")
                    blocks.enter_context(out.block(f"for {name} in {self.run('first', pegs)}"))
                if loop.condition != TRUE:
                    only_if(self.value(loop.condition, b))
            yield wanted

    @contextmanager
    def unordered(self, out: Function, loops: tuple[Loop, ...]) -> Iterator[None]:
        """Loops in any order. Eager source runs over the other players by offset, which needs no test."""
        match loops:
            case [Loop(name, "players", Apply("not", (Apply("==", (compared, player)),)))] if (
                self.eager and compared == name and fixed(player, {STEP})
            ):
                seat, colours = self.value(name), len(self.layout.board.colours)
                with out.block(f"for further in range(1, {colours})"):
                    out.add(f"{seat} = ({self.value(player)} + further) % {colours}")
                    out.add(f"if not m[a + {self.layout.seats}] >> {seat} & 1: continue")
                    yield
            case _:
                with self.loops(out, loops, "b"):
                    yield

    @contextmanager
    def hoisted(self, out: Function, expr: Expr, loops: tuple[Loop, ...]) -> Iterator[None]:
        """Work out here each `view` in `expr` that needs only the step and these loops, for use within."""
        known = {STEP, *(loop.variable for loop in loops)}
        # A loop in `expr` becomes a function of its own, which could not see these locals.
        for node in dict.fromkeys(walk(expr)) if _cheap(expr) else ():
            if isinstance(node, Apply) and node.operator == "view" and fixed(node, known):
                name = f"seen{len(self._locals)}"
                out.add(f"{name} = {self.value(node)}")
                self._locals[node] = name
        yield
        self._locals.clear()

    def may_find(self, loop: Loop, test: Expr, b: str) -> str | None:
        """If the test wants a peg on some place, source that looks for one faster than Python can loop."""
        if self.eager or isinstance(loop.over, tuple | str) or not (place := place_sought(loop, test)):
            return None
        first, pegs = f"start{loop.variable.number}", self.layout.board.pegs
        start = f"({first} := {b} + {self.value(loop.over, b)} * {pegs})"
        return f"{self.value(place, b)} in m[{start} : {first} + {pegs}]"

    def view(self, viewer: str, owner: str, place: str) -> str:
        return f"view({viewer}, {owner}, {place})" if self.eager else f"VIEWS[{owner} - {viewer}][{place}]"

    def owner(self, peg: str) -> str:
        pegs = self.layout.board.pegs
        return f"({peg} >> {pegs.bit_length() - 1})" if pegs.bit_count() == 1 else f"({peg} // {pegs})"

    def _fact(self, fact: Fact, b: str) -> str:
        at = self.layout
        match fact.name:
            case "true" | "false":
                return fact.name.title()
            case "roll":
                return "roll"
            case "count":
                return f"m[r + {at.count}]"
            case "roller":
                return f"m[a + {at.turn}]"
            case "again":
                return f"(m[r + {at.again}] != 0)"
            case "clash":
                return f"(m[r + {at.clash}] != 0)"
            case "lapses":
                return f"(m[a + {at.fields[PENDING]}] != 0 and m[r + {at.rule}] == {NO_RULE})"
            case "over":
                return f"(m[{b} + {at.turn}] == {NOBODY})"
        assert_never(fact.name)

    def _attribute(self, expr: Attribute, b: str) -> str:
        subject = self.value(expr.subject, b)
        match expr.name:
            case "at":
                return f"m[{b} + {subject}]"
            case "owner":
                return self.owner(subject)
            case "peg" | "frm" | "to":
                return f"m[{subject} + { {'peg': PEG, 'frm': FRM, 'to': TO}[expr.name] }]"
            case "jump" | "routed":
                return f"(m[{subject} + {GAIT}] == {JUMP if expr.name == 'jump' else ROUTED})"
            case "done":
                return f"(done(m, a, {b}, {subject}) != {NO_RULE})"
            case "won":
                return f"(m[{b} + {self.layout.winners}] >> {subject} & 1 != 0)"
            case "has_turn":
                return f"(m[{b} + {self.layout.turn}] == {subject})"
            case "home_peg":
                return f"home_peg(m, a, {b}, {subject})"
            case "played":
                return f"played(m, a, {subject})"
        assert_never(expr.name)

    def _apply(self, expr: Apply, b: str) -> str:
        if expr.operator == "before":
            return self.value(expr.operands[0], "a")
        if expr.operator == "can" or expr.operator == "could":
            return self._some_outcome(expr, b)
        parts = [self.value(operand, b) for operand in expr.operands]
        match expr.operator:
            case "not":
                return f"(not {parts[0]})"
            case "and" | "or" if self.eager and all(map(_cheap, expr.operands[1:])):
                return "(" + (" & " if expr.operator == "and" else " | ").join(parts) + ")"
            case "and" | "or" | "+" | "-" | "*" | "//" | "%" | "==" | "<" | "<=":
                return "(" + f" {expr.operator} ".join(parts) + ")"
            case "if":
                return f"({parts[1]} if {parts[0]} else {parts[2]})"
            case "view":
                return self.view(*parts)
            case "distance":
                return f"(({parts[1]} - {parts[0]}) % {len(self.layout.board.colours)})"
            case "crosses":
                return f"(m[{parts[0]} + {CROSSED}] >> {parts[1]} & 1 != 0)"
        assert_never(expr.operator)

    def _helper(self, expr: Expr, b: str) -> tuple[Function, str]:
        """A new function that sees what `expr` sees, and the source of a call to it."""
        free = {variable.number for variable in free_variables(expr)}
        name, rest = (
            f"{self._prefix}{len(self.functions)}",
            "".join(f", v{number}" for number in sorted(free)),
        )
        return self.function(f"{name}(m, a, b, r, roll{rest})"), f"{name}(m, a, {b}, r, roll{rest})"

    def _unrolled(self, fold: Fold, b: str) -> str | None:
        """A simple test of each of a player's pegs as one expression, to spare Python a call and a loop."""
        (loop, *others), pegs = fold.loops, self.layout.board.pegs
        case = conjunction(loop.condition, fold.body if fold.operator == "any" else negation(fold.body))
        if others or isinstance(loop.over, tuple | str) or pegs > _MOST_UNROLLED or not _cheap(case):
            return None
        first = f"first{loop.variable.number}"
        cases = [f"({first} := {self.value(loop.over, b)} * {pegs}) is None"]  # never so: it only names it
        for peg in range(pegs):
            self._unrolled_as[loop.variable.number] = f"({first} + {peg})" if peg else first
            cases.append(self.value(case, b))
        del self._unrolled_as[loop.variable.number]
        tests = filter(None, [self.may_find(loop, case, b), f"({' or '.join(cases)})"])
        return f"({'' if fold.operator == 'any' else 'not '}({' and '.join(tests)}))"

    def _fold(self, fold: Fold, b: str) -> str:
        if (
            fold.operator in ("any", "all")
            and fold.loops
            and not self.eager
            and (inline := self._unrolled(fold, b))
        ):
            return inline
        out, call = self._helper(fold, b)
        if fold.operator in ("any", "all"):
            self._search(out, fold)
            return call
        out.add(f"total = {0 if fold.operator == 'sum' else HOME}", "empty = True")
        with self.loops(out, fold.loops, "b"):
            out.add(f"value = {self.value(fold.body)}")
            if fold.operator == "sum":
                out.add("total += value")
            else:
                out.add(f"total = value if empty else {fold.operator}(total, value)", "empty = False")
        out.add("return total")
        return call

    def _search(self, out: Function, fold: Fold) -> None:
        """`any` looks for a case that holds, and `all` for one that does not."""
        settles = fold.operator == "any"
        case = fold.body if settles else negation(fold.body)
        conditions = [loop.condition for loop in fold.loops]
        if self.eager and all(map(_cheap, (*conditions, case))):
            out.add("found = False")
            with self.loops(out, fold.loops, "b", skip=False) as wanted:
                out.add(f"found |= {' & '.join([*wanted, self.value(case)])}")
            out.add("return found" if settles else "return not found")
        else:
            with self.loops(out, fold.loops, "b"):
                out.add(f"if {self.value(case)}: return {settles}")
            out.add(f"return {not settles}")

    def _some_outcome(self, expr: Apply, b: str) -> str:
        """Source for `can` and `could`: play the roll in a spare frame, and test each legal outcome.

        Twins are pegs of one colour with the same place and counters, of which only one is usually offered.
        Here all are, since the condition may name one of them.
        """
        at, chance = self.layout, self.layout.board.chance
        out, call = self._helper(expr, b)
        with ExitStack() as blocks:
            if expr.operator == "could":
                out.add(f"player, roll = {self.value(expr.operands[0])}, {self.value(expr.operands[1])}")
                faces = {
                    n: [f for f in map(chance.faces, chance.draws) if sum(f) == n] for n in chance.values
                }
                out.add(f"board, a = b, {at.frame}")
                blocks.enter_context(out.block(f"for faces in {self._constant(faces)}.get(roll, ())"))
                out.add("begin_turn(m, board, a, player)")
                if (first := at.fields.get(face_field(0))) is not None:
                    out.add(f"m[a + {first} : a + {first + chance.dice}] = faces")
                out.add(f"m[a + {at.twins}] = 1", "expand(m, a, roll)")
            else:
                with out.block(f"if not m[a + {at.twins}]"):
                    out.add(f"copy(m, {2 * at.frame}, a, {at.state})", f"a = {2 * at.frame}")
                    out.add(f"m[a + {at.twins}] = 1", "expand(m, a, roll)")
            with out.block(f"for r in range(a + {at.row}, m[a + {at.end}], {at.row})"):
                wanted = self.value(expr.operands[-1], "r")
                out.add(f"if m[r + {at.veto}] == {NO_RULE} and {wanted}: return True")
        out.add("return False")
        return call

    def _constant(self, table: dict[int, list[tuple[int, ...]]]) -> str:
        name = f"{self._prefix}table{len(self._tables)}"
        self._tables.append(f"{name} = {table!r}")
        return name
