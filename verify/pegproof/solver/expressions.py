"""Symbolic evaluation: an expression of the model goes in, and a formula comes out.

Every loop is unrolled, so no formula needs a quantifier. With two pegs, `any(p.at == 5 for p in mine)`
becomes `peg_0_0 = 5 or peg_0_1 = 5`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeAlias, assert_never

from pegproof.model.board import HOME
from pegproof.model.expressions import (
    PLAYER,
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
    conjuncts,
    free_variables,
)
from pegproof.model.rules import ConditionKind, RuleSet
from pegproof.solver.state import SymbolicState
from pegproof.solver.terms import Terms, Value


class Peg(NamedTuple):
    """A peg of a known seat. Which of its pegs it is may depend on the position."""

    seat: int
    choices: tuple[tuple[Value, int], ...]  # (guard, index) of each peg that it may be
    exists: Value = True  # whether one of those guards holds
    from_home: bool = False  # whether `home_peg` chose it


@dataclass(frozen=True, slots=True, eq=False)
class SymbolicStep:
    """A step that is taken only in some positions."""

    guard: Value  # when it is taken
    peg: Peg
    frm: Value
    to: Value
    jump: bool
    rule: str
    ancestors: frozenset[str]  # the effects that led to it
    crosses: Callable[[int], Value] | None = None  # if routed: when it passes over the peg of an index


# Each legal way of playing a roll: its guard, and the scene after it.
Ways: TypeAlias = Callable[[], Sequence[tuple[Value, "Scene"]]]
Bindings: TypeAlias = dict[int, Any]


@dataclass(frozen=True, slots=True)
class Scene:
    """What an expression reads: the position `before` the move, and the `board` as it now stands."""

    before: SymbolicState
    board: SymbolicState
    roller: int = 0
    roll: Value = 0
    steps: tuple[SymbolicStep, ...] = ()
    again: Value = False
    clash: Value = False
    ways: Ways = tuple
    count: Value = 0
    lapses: Value = False


class Evaluator:
    """`look_ahead(state, seat, roll)` gives the ways in which a fresh turn could begin, or None if not known.

    Each comes with the condition for `roll` to be the sum of its dice.
    """

    def __init__(
        self,
        rules: RuleSet,
        terms: Terms,
        look_ahead: Callable[[SymbolicState, int, Value], Ways | None],
    ) -> None:
        self.terms, self._board, self._look_ahead = terms, rules.board, look_ahead
        self._of_kind = rules.of_kind
        per_colour = rules.board.pegs
        self._pegs = [
            [Peg(seat, ((True, seat * per_colour + n),)) for n in range(per_colour)]
            for seat in range(len(rules.board.colours))
        ]
        self._handlers: dict[type, Callable[[Any, Scene, Bindings], Any]] = {
            Constant: lambda expr, scene, bound: expr.value,
            Variable: lambda expr, scene, bound: bound[expr.number],
            Fact: self._fact,
            Attribute: self._attribute,
            Count: self._count,
            Apply: self._apply,
            Fold: self._shared_fold,
        }
        self._views: dict[tuple[int, Value], Value] = {}
        self._standings: dict[tuple[Any, ...], Value] = {}
        self._unknowns = 0
        self.came_true: set[tuple[int, int]] = set()
        # By the id of each fold, loop and scene. Holding them keeps their ids from being reused.
        self._tests: dict[int, tuple[Loop, Expr, Expr]] = {}
        self._steps: dict[tuple[int, int], tuple[Scene, list[tuple[Value, Any]]]] = {}
        self._free: dict[int, tuple[Fold, list[int]]] = {}
        self._folded: dict[tuple[Any, ...], tuple[Scene, Value]] = {}
        # A tie in the choice of a peg from Home goes by index, the one thing that tells pegs apart.
        self.seats_chosen_from: set[int] = set()

    def value(self, expr: Expr, scene: Scene, bound: Bindings) -> Any:
        """A formula; or a Peg, a seat number or a SymbolicStep, by the type of the expression."""
        return self._handlers[type(expr)](expr, scene, bound)

    def standing(self, kind: ConditionKind, state: SymbolicState, seat: int = 0, roller: int = 0) -> Value:
        """Whether some `done`, `wins`, `over` or `plays_for` rule holds. These read only the board."""
        key = (kind, state.pegs, state.seated, seat, roller)
        if key not in self._standings:
            scene, bound = Scene(state, state, roller), {PLAYER.number: seat}
            self._standings[key] = self.terms.any(
                self.value(rule.holds, scene, bound) for rule in self._of_kind(kind)
            )
        return self._standings[key]

    def bindings(
        self, loops: Sequence[Loop], scene: Scene, bound: Bindings, guard: Value = True
    ) -> Iterator[tuple[Value, Bindings]]:
        """Each assignment to the loops' variables, and the condition for it to be in range."""
        if not loops:
            yield guard, bound
            return
        members, condition = self._sifted(loops[0], scene, bound)
        for present, member in members:
            inner = {**bound, loops[0].variable.number: member}
            if (wanted := condition is TRUE or self.value(condition, scene, inner)) is False:
                continue
            both = guard if wanted is True and present is True else self.terms.both(guard, present, wanted)
            if both is not False:
                yield from self.bindings(loops[1:], scene, inner, both)

    def of_peg(self, peg: Peg, row: Sequence[Value]) -> Value:
        """Its value in a field that each peg has."""
        found = row[peg.choices[-1][1]]
        for guard, index in peg.choices[:-1]:
            found = self.terms.choose(guard, row[index], found)
        return found

    def peg(self, index: int) -> Peg:
        return self._pegs[index // self._board.pegs][index % self._board.pegs]

    def _sifted(self, loop: Loop, scene: Scene, bound: Bindings) -> tuple[list[tuple[Value, Any]], Expr]:
        """A loop's members, and what is left to test of them.

        A move has many steps and few landings. So what an inner loop asks of a step alone is worked out once.
        """
        if loop.over != "steps" or not bound:
            return self._members(loop, scene, bound), loop.condition
        if id(loop) not in self._tests:
            tests = conjuncts(loop.condition)
            own = [test for test in tests if free_variables(test) <= {loop.variable}]
            self._tests[id(loop)] = loop, conjunction(*own), conjunction(*(t for t in tests if t not in own))
        _, own_test, rest = self._tests[id(loop)]
        if (key := (id(loop), id(scene))) not in self._steps:
            passing = self.bindings([replace(loop, condition=own_test)], scene, {})
            self._steps[key] = scene, [(guard, inner[loop.variable.number]) for guard, inner in passing]
        return self._steps[key][1], rest

    def _members(self, loop: Loop, scene: Scene, bound: Bindings) -> list[tuple[Value, Any]]:
        if isinstance(loop.over, tuple):
            return [(True, number) for number in loop.over]
        if isinstance(loop.over, str):
            if loop.over == "steps":
                return [(step.guard, step) for step in scene.steps]
            return [(seated, seat) for seat, seated in enumerate(scene.before.seated)]
        return [(True, peg) for peg in self._pegs[self.value(loop.over, scene, bound)]]

    def _fact(self, fact: Fact, scene: Scene, bound: Bindings) -> Value:
        match fact.name:
            case "true" | "false":
                return fact.name == "true"
            case "over":
                return self.terms.no(self.terms.any(scene.board.turn))
            case "roll" | "count" | "roller" | "again" | "clash" | "lapses":
                found: Value = getattr(scene, fact.name)
                return found
        assert_never(fact.name)

    def _attribute(self, expr: Attribute, scene: Scene, bound: Bindings) -> Any:
        subject = self.value(expr.subject, scene, bound)
        match expr.name:
            case "at":
                return self.of_peg(subject, scene.board.pegs)
            case "owner":
                return subject.seat
            case "peg" | "frm" | "to" | "jump":
                return getattr(subject, expr.name)
            case "routed":
                return subject.crosses is not None
            case "done":
                return self.standing("done", scene.board, subject)
            case "won":
                return scene.board.winners[subject]
            case "has_turn":
                return scene.board.turn[subject]
            case "home_peg":
                return self._home_peg(subject, scene)
            case "played":
                return self._played(subject, scene)
        assert_never(expr.name)

    def _played(self, seat: int, scene: Scene) -> Value:
        state = scene.before
        named = [self.standing("plays_for", state, other, scene.roller) for other in range(len(state.seated))]
        anyone = self.terms.any(map(self.terms.both, state.seated, named))
        return self.terms.choose(anyone, named[seat], seat == scene.roller)

    def _home_peg(self, seat: int, scene: Scene) -> Peg:
        """Of the pegs now in Home, the one that stood lowest before the roll."""
        terms, was = self.terms, scene.before.of_seat(seat)
        self.seats_chosen_from.add(seat)
        home = [terms.equal(place, HOME) for place in scene.board.of_seat(seat)]

        def is_first(n: int) -> Value:
            lower = ((terms.at_most if k < n else terms.less)(other, was[n]) for k, other in enumerate(was))
            return terms.both(home[n], terms.no(terms.any(map(terms.both, home, lower))))

        choices = tuple((is_first(n), seat * len(was) + n) for n in range(len(was)))
        return Peg(seat, choices, terms.any(home), from_home=True)

    def _count(self, expr: Count, scene: Scene, bound: Bindings) -> Value:
        row, owner = (
            scene.before.memory[expr.name],
            0 if expr.of is None else self.value(expr.of, scene, bound),
        )
        return self.of_peg(owner, row) if type(owner) is Peg else row[owner]

    def _apply(self, expr: Apply, scene: Scene, bound: Bindings) -> Any:
        terms, operands = self.terms, expr.operands
        values = (self.value(operand, scene, bound) for operand in operands)
        match expr.operator:
            case "==":
                return self._same(*values)
            case "and":
                return terms.all(values)
            case "not":
                return terms.no(*values)
            case "<=":
                return terms.at_most(*values)
            case "<":
                return terms.less(*values)
            case "view":
                return self.view(*values)
            case "or":
                return terms.any(values)
            case "+":
                return terms.sum(values)
            case "-":
                return terms.add(next(values), terms.times(-1, next(values)))
            case "*":
                return terms.times(*values)
            case "//" | "%":
                return terms.divide("div" if expr.operator == "//" else "mod", next(values), next(values))
            case "if":
                if isinstance(test := next(values), bool):
                    return self.value(operands[1 if test else 2], scene, bound)
                return terms.choose(test, next(values), next(values))
            case "distance":
                return -(next(values) - next(values)) % len(self._pegs)
            case "crosses":
                step, peg = values
                return terms.any(
                    terms.both(guard, step.crosses(index)) for guard, index in peg.choices if step.crosses
                )
            case "before":
                return self.value(operands[0], replace(scene, board=scene.before), bound)
            case "can":
                return self._some_way(scene.ways, operands[0], bound)
            case "could":
                seat, roll = next(values), next(values)
                if (ways := self._look_ahead(scene.board, seat, roll)) is not None:
                    if (found := self._some_way(ways, operands[2], bound)) is True:
                        self.came_true.add((seat, roll))
                    return found
                self._unknowns += 1
                return terms.variable(f"unknown_{self._unknowns}", truth=True)
        assert_never(expr.operator)

    def _some_way(self, ways: Ways, condition: Expr, bound: Bindings) -> Value:
        return self.terms.any(
            self.terms.both(guard, self.value(condition, after, bound)) for guard, after in ways()
        )

    def _same(self, a: Any, b: Any) -> Value:
        if type(a) is Peg:
            if a.seat != b.seat or a == b:
                return bool(a == b)
            return self.terms.any(self.terms.both(g, h) for g, i in a.choices for h, j in b.choices if i == j)
        return a is b if type(a) is SymbolicStep else self.terms.equal(a, b)

    def view(self, viewer: int, owner: int, place: Value) -> Value:
        if viewer == owner:
            return place
        terms, ahead = self.terms, (owner - viewer) % len(self._pegs)
        if (ahead, place) not in self._views:
            seen: Value = HOME
            for run, added in reversed(self._board.meetings(ahead)):
                seen = terms.choose(terms.between(run[0], place, run[-1]), terms.add(place, added), seen)
            self._views[ahead, place] = seen
        return self._views[ahead, place]

    def _shared_fold(self, fold: Fold, scene: Scene, bound: Bindings) -> Value:
        """A fold inside loops whose variables it does not read is worked out once."""
        if id(fold) not in self._free:
            self._free[id(fold)] = fold, [variable.number for variable in free_variables(fold)]
        free = self._free[id(fold)][1]
        if len(free) == len(bound):
            return self._fold(fold, scene, bound)
        key = (id(fold), id(scene), *(bound[number] for number in free))
        if key not in self._folded:
            self._folded[key] = scene, self._fold(fold, scene, bound)
        return self._folded[key][1]

    def _fold(self, fold: Fold, scene: Scene, bound: Bindings) -> Value:
        terms = self.terms
        items = (
            (guard, self.value(fold.body, scene, inner))
            for guard, inner in self.bindings(fold.loops, scene, bound)
        )
        if fold.operator == "any":
            return terms.any(terms.both(guard, value) for guard, value in items)
        if fold.operator == "all":
            return terms.all(terms.implies(guard, value) for guard, value in items)
        if fold.operator == "sum":
            return terms.sum(terms.choose(guard, value, 0) for guard, value in items)
        # In rounds of pairs, so that the formula is not as deep as the loop is long.
        rivals = [*items] or [(False, HOME)]
        while len(rivals) > 1:
            pairs = zip(rivals[::2], rivals[1::2], strict=False)
            rivals = [self._better(fold, *pair) for pair in pairs] + rivals[len(rivals) // 2 * 2 :]
        return terms.choose(*rivals[0], HOME)

    def _better(
        self, fold: Fold, one: tuple[Value, Value], other: tuple[Value, Value]
    ) -> tuple[Value, Value]:
        (has_a, a), (has_b, b), terms = one, other, self.terms
        beats = terms.less(b, a) if fold.operator == "min" else terms.less(a, b)
        takes_b = terms.both(has_b, terms.either(terms.no(has_a), beats))
        return terms.either(has_a, has_b), terms.choose(takes_b, b, a)
