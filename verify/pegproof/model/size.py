"""Static upper bounds on the candidates, steps and formula size of one move.

They size the engine's array, and let the loader refuse rules that are too large. A move `for peg in mine, n
in [1, 2]` with four pegs has at most 8 candidates.
"""

from __future__ import annotations

from math import prod

from pegproof.model.board import HOME, Board
from pegproof.model.expressions import (
    FALSE,
    STEP,
    Apply,
    Attribute,
    Constant,
    Expr,
    Fold,
    Loop,
    children,
    conjunction,
)
from pegproof.model.folding import folded, values_where
from pegproof.model.rules import Condition, Counter, Effect, Gift, Move, Placement, Rule, RuleSet

_LANDED_ON = Attribute(STEP, "to")
# Past this many places, telling which of them an effect leads to costs more than it saves.
_MOST_PLACES = 64


def followers(rules: RuleSet) -> dict[str, list[Effect]]:
    """For each landing effect, the others that may fire on a landing of its making."""
    effects = rules.effects("landing")
    fires = {
        effect.id: conjunction(effect.when, *(loop.condition for loop in effect.loops)) for effect in effects
    }
    fires_on = {name: values_where(condition, _LANDED_ON) for name, condition in fires.items()}

    def leads_to(effect: Effect) -> set[int] | None:
        starts = fires_on[effect.id]
        known: list[dict[Expr, Expr]] = [{}]
        if starts is not None and len(starts) <= _MOST_PLACES:
            known = [{_LANDED_ON: Constant(place)} for place in starts]
        ends = [folded(effect.placement.to, values) for values in known]
        places = [end.value for end in ends if isinstance(end, Constant)]
        return set(places) - {HOME} if len(places) == len(ends) else None

    def may_fire(effect: Effect, places: set[int] | None) -> bool:
        wanted = fires_on[effect.id]
        if places is None or wanted is None:
            return places != set() and fires[effect.id] != FALSE
        return bool(places & wanted)

    ends = {effect.id: leads_to(effect) for effect in effects}
    return {
        name: [other for other in effects if other.id != name and may_fire(other, places)]
        for name, places in ends.items()
    }


def candidates_of(move: Move, board: Board) -> int:
    return _width(move.loops, board, 0)


def most_candidates(rules: RuleSet) -> int:
    return sum(candidates_of(move, rules.board) for move in rules.moves)


def chains(rules: RuleSet, stop_at: int) -> dict[str, int]:
    """The most steps that each landing effect can set off on one landing, or some number above `stop_at`."""
    following = followers(rules)

    def chain(effect: Effect, ancestors: frozenset[str]) -> int:
        total = 1
        for other in following[effect.id]:
            if total <= stop_at and other.id not in ancestors:
                total += chain(other, ancestors | {other.id})
        return total * max(1, _width(effect.loops, rules.board, 0))

    found: dict[str, int] = {}
    for effect in rules.effects("landing"):
        if sum(found.values()) <= stop_at:
            found[effect.id] = chain(effect, frozenset([effect.id]))
    return found


def most_steps(rules: RuleSet, stop_at: int) -> int:
    """The most steps in one move, or some number above `stop_at`."""
    board, landing = rules.board, 1 + sum(chains(rules, stop_at).values())
    longest = max((len(move.placements) for move in rules.moves), default=0)
    later = sum(
        (len(board.colours) if effect.each else 1) * _width(effect.loops, board, 0)
        * (landing if effect.placement.can_land else 1)
        for effect in rules.effects("move")
    )  # fmt: skip
    return longest * landing + later


class Expansion:
    """Roughly how many nodes an expression has once every loop is written out.

    `costs` has the share of each rule and counter in `roll`, which is the size of one whole move.
    """

    def __init__(self, rules: RuleSet, steps: int) -> None:
        # The bound on steps is loose: it has every effect placing every peg, where a real roll has few.
        self._board, self._steps = rules.board, min(steps, len(rules.board.colours) * rules.board.pegs)
        self._candidates = most_candidates(rules) + 1
        self._standing = {"done": 0, "played": 0}
        self._standing["done"] = sum(self.of(rule.holds) for rule in rules.of_kind("done"))
        self._standing["played"] = sum(self.of(rule.holds) for rule in rules.of_kind("plays_for"))
        self.roll = 0
        parts: tuple[Rule | Counter, ...] = (*rules.rules, *rules.counters)
        self.costs = [(self._cost(part, rules), part) for part in parts]
        self.roll = sum(cost for cost, _ in self.costs)

    def of(self, expr: Expr) -> int:
        if isinstance(expr, Fold):
            # A loop's condition is written out once for each turn of that loop, not of those inside it.
            size = 1 + self.of(expr.body)
            for loop in reversed(expr.loops):
                size = (size + self.of(loop.condition)) * _width((loop,), self._board, self._steps)
                size += 0 if isinstance(loop.over, tuple | str) else self.of(loop.over)
            return size
        inner = 1 + sum(self.of(child) for child in children(expr))
        match expr:
            case Attribute(_, name):
                return inner + self._standing.get(name, 0)
            case Apply("can"):
                return inner * self._candidates
            case Apply("could"):
                # Its roll is known, and most of the rules are about other rolls.
                return inner * self._candidates + self.roll // len(self._board.chance.values)
        return inner

    def _cost(self, part: Rule | Counter, rules: RuleSet) -> int:
        colours, landings = len(self._board.colours), 1 + self._steps // (1 + self._board.pegs)
        if isinstance(part, Counter):
            return self._candidates * rules.fields.width(part.field) * self.of(part.next)
        if isinstance(part, Condition):
            return self._candidates * self.of(part.holds) * (landings if part.kind == "forbid" else 1)
        once = self.of(part.when) + sum(self.of(loop.condition) for loop in part.loops)
        width = _width(part.loops, self._board, 0)
        if isinstance(part, Move):
            return width * (once + sum(map(self._placing, part.placements)) + sum(map(self.of, part.uses)))
        if isinstance(part, Gift):
            return self._candidates * width * (once + self.of(part.number))
        times = landings if part.after == "landing" else colours
        return self._candidates * times * width * (once + self._placing(part.placement))

    def _placing(self, placement: Placement) -> int:
        pegs = len(self._board.colours) * self._board.pegs
        return self.of(placement.to) + (pegs * self.of(placement.over) if placement.over else 0)


def _width(loops: tuple[Loop, ...], board: Board, steps: int) -> int:
    def one(loop: Loop) -> int:
        if isinstance(loop.over, tuple):
            return len(loop.over)
        if isinstance(loop.over, str):
            return len(board.colours) if loop.over == "players" else steps
        return board.pegs

    return prod(map(one, loops))
