"""Any position and any roll of a rule set, and what is known of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from pegproof.model.board import HOME
from pegproof.model.chance import Draw
from pegproof.model.position import Position, face_field
from pegproof.model.rules import RuleSet
from pegproof.solver.backend import QUICK, Backend, Reply
from pegproof.solver.state import SymbolicState, any_state, at_start, decode
from pegproof.solver.terms import Model, Terms, Value, evaluate, uses, variables_in
from pegproof.solver.transition import Encoding, Ending, Transition, Way


@dataclass(frozen=True)
class Obligation:
    """Formulas that cannot all hold. A proof is a list of these."""

    about: str
    formulas: tuple[Value, ...]
    state: SymbolicState | None = None  # what they are about, if not the theory's own state


@dataclass(frozen=True)
class MoveCase:
    """A way of playing the roll, which ends in `ending` if it is legal and all of `conditions` hold."""

    way: Way
    conditions: tuple[Value, ...]
    ending: Ending
    numbered: frozenset[int]  # the seats whose pegs it can tell apart
    must_be_legal: bool = True

    @property
    def guards(self) -> tuple[Value, ...]:
        return (self.way.legal if self.must_be_legal else self.way.offered, *self.conditions)


@dataclass(frozen=True)
class Witness:
    """A position and a roll that the solver offers. No game need reach it."""

    position: Position
    roll: Draw


class Theory:
    """The first colour is to roll, and any of the others may be seated.

    Two theories that are given the same `terms`, and have the same fields, speak of the same state and roll.
    `faces` are its dice or its card, and `roll` their sum.
    """

    def __init__(
        self,
        rules: RuleSet,
        players: int | None = None,
        *,
        terms: Terms | None = None,
        backend: Backend | None = None,
    ) -> None:
        self.rules, self.players = rules, players
        self.terms, self.backend = terms or Terms(), backend or Backend()
        self.encoding = Encoding(rules, self.terms)
        state, dice = any_state(rules, self.terms), range(rules.board.dice)
        self.faces = tuple(self.terms.variable(f"die_{n}" if len(dice) > 1 else "roll") for n in dice)
        self.roll = self.terms.sum(self.faces)
        # In the middle of a roll, the roll is the one that the state remembers.
        self.state = state.with_memory(
            {face_field(n): (self.faces[n],) for n in dice if face_field(n) in state.memory}
        )
        self.transition = Transition(self.encoding, self.state, self.faces)
        self.peg_variables = uses(*self.state.pegs)
        self._plain: dict[tuple[tuple[Value, ...], int], Reply] = {}

    @cached_property
    def with_any_turn(self) -> SymbolicState:
        """`state`, but with a variable for whether each seat has the turn."""
        turn = (self.terms.variable(f"turn_{seat}", truth=True) for seat in range(len(self.state.turn)))
        return replace(self.state, turn=tuple(turn))

    @cached_property
    def head_count(self) -> list[Value]:
        """The number of players is one of those asked about."""
        terms, seated, allowed = self.terms, self.state.seated, self.rules.player_counts(self.players)
        return [
            terms.implies(terms.at_least(count, seated), terms.at_least(count + 1, seated))
            for count in range(1, len(seated) + 1)
            if count not in allowed
        ]

    @cached_property
    def seating(self) -> list[Value]:
        """The head count, and that an empty seat has its pegs in Home and has not won."""
        terms, state, facts = self.terms, self.state, list(self.head_count)
        for seat, present in enumerate(state.seated):
            facts += [terms.either(present, terms.equal(peg, HOME)) for peg in state.of_seat(seat)]
            facts.append(terms.implies(state.winners[seat], present))
        return [fact for fact in facts if fact is not True]

    def can_be_rolled(self, faces: Sequence[Value]) -> Value:
        terms, board = self.terms, self.rules.board
        shown = board.chance.values if board.deck else tuple(board.chance.die_weights)
        ascending = (terms.at_most(low, high) for low, high in pairwise(faces))
        return terms.both(*(terms.among(face, shown) for face in faces), *ascending)

    def witness_in(self, model: Model, state: SymbolicState | None = None) -> Witness:
        roll = self.rules.board.chance.showing([evaluate(face, model) for face in self.faces])
        return Witness(decode(self.rules, state or self.state, model), roll)

    @cached_property
    def in_play(self) -> list[Value]:
        """What holds while a game is on: the roll is possible, the roller is not done, and it is not over."""
        terms, standing = self.terms, self.encoding.evaluator.standing
        return [
            self.can_be_rolled(self.faces),
            *terms.conjuncts(standing("done", self.state), False),
            *terms.conjuncts(standing("over", self.state), False),
        ]

    @cached_property
    def numbered_seats(self) -> set[int]:
        """The seats whose pegs the rules can tell apart. That shows only as the formulas are built."""
        return {*self._numbered_by_moves, *self._seats_chosen_from(after_move=True)}

    @cached_property
    def _numbered_by_moves(self) -> frozenset[int]:
        """The same, where no after-move effect applies; though by pegs' counters, a tie may decide that."""
        return self._seats_chosen_from(after_move=len(self.rules.fields.of_pegs) > 1)

    def _seats_chosen_from(self, *, after_move: bool) -> frozenset[int]:
        for way in self.transition.candidates:
            if way.is_representative(self.rules.board.pegs, ()):
                self.transition.ending(way, after_move=after_move)
        return frozenset(self.encoding.evaluator.seats_chosen_from)

    @cached_property
    def ways(self) -> list[Way]:
        """The candidates and the pass, but for those that only renumber the pegs of another."""
        per_colour, numbered = self.rules.board.pegs, self.numbered_seats
        return [way for way in self.transition.candidates if way.is_representative(per_colour, numbered)]

    @cached_property
    def _split(self) -> tuple[list[MoveCase], list[Obligation]]:
        """After-move effects make every peg depend on every other, so rolls without one are kept apart."""
        terms, cases, impossible = self.terms, [], []
        few, every = self._numbered_by_moves, frozenset(self.numbered_seats)
        for way in self.ways:
            ending = self.transition.ending(way)
            tried = terms.any(ending.holds[effect.id] for effect in self.rules.effects("move"))
            if tried is False:
                cases.append(MoveCase(way, (), ending, every))
                continue
            plain = self.transition.ending(way, after_move=False)
            query = (way.legal, tried, *self.in_play)
            if self.backend.solve(query, effort=QUICK).status == "unsat":
                impossible.append(Obligation(f"no effect follows {way}", query))
                cases.append(MoveCase(way, (), plain, few))
            else:
                cases += [
                    MoveCase(way, (terms.no(tried),), plain, few),
                    MoveCase(way, (tried,), ending, every),
                ]
        return [case for case in cases if not case.way.rule or case.way.legal is not False], impossible

    @property
    def cases(self) -> list[MoveCase]:
        """Every legal way of playing any roll is one of these, up to the numbering of pegs."""
        return self._split[0]

    @property
    def case_obligations(self) -> list[Obligation]:
        """What shows that `cases` leave nothing out."""
        return self._split[1]

    def in_order(self) -> list[Value]:
        """Each colour's pegs ascend, as they do in the engine. Never to be assumed together with `cases`."""
        seats = map(self.state.of_seat, range(len(self.state.seated)))
        return [self.terms.at_most(a, b) for pegs in seats for a, b in pairwise(pegs)]

    def about_one_peg(self, facts: Sequence[Value]) -> list[Value]:
        """The facts that relate no two pegs."""
        return [fact for fact in facts if (uses(fact) & self.peg_variables).bit_count() < 2]

    def about_one_colour(self, facts: Sequence[Value]) -> list[Value]:
        """The facts that relate no two pegs of different colours."""
        colours = [uses(*self.state.of_seat(seat)) for seat in range(len(self.state.seated))]
        others = [self.peg_variables & ~pegs for pegs in colours]
        return [fact for fact in facts if not all(uses(fact) & pegs for pegs in others)]

    def with_others_home(self, model: Model) -> Model:
        """The model, with the pegs that it leaves out in Home."""
        return {**dict.fromkeys(variables_in(self.state.pegs), HOME), **model}

    def by_seating(self, query: tuple[Value, ...]) -> Iterator[tuple[Value, ...]]:
        """Queries that are all unsatisfiable only if this one is.

        With two players at a board for four, there is one for each pair of empty seats, whose pegs then fold
        away. The last shows that no seating is left out.
        """
        terms = self.terms
        if not self._empty_seats or not set(self.seating) <= set(query):
            yield query
            return
        for fixed, known in self._empty_seats:
            folded = dict.fromkeys(terms.substitute(formula, known) for formula in query)
            if False not in folded:
                yield (*(formula for formula in folded if formula is not True), fixed)
        yield (*self.seating, *(terms.no(fixed) for fixed, _ in self._empty_seats))

    @cached_property
    def _empty_seats(self) -> list[tuple[Value, dict[Value, Value]]]:
        """Each seating, as a formula and as values of variables; none if every seat may be taken."""
        terms, state, colours = self.terms, self.state, self.rules.board.colours
        if len(colours) in self.rules.player_counts(self.players):
            return []
        found = []
        for seats in (seats for seats in self.rules.seatings(self.players) if colours[0] in seats):
            empty = [seat for seat, colour in enumerate(colours) if colour not in seats]
            known: dict[Value, Value] = {peg: HOME for seat in empty for peg in state.of_seat(seat)}
            in_home = terms.all(terms.equal(peg, HOME) for peg in known)
            known |= {state.seated[seat]: seat not in empty for seat in range(1, len(colours))}
            found.append((terms.both(seating(self.rules, terms, state, seats), in_home), known))
        return found

    def witness(
        self, formulas: Sequence[Value], *, state: SymbolicState | None = None, variety: int = 0
    ) -> Witness | None:
        """A plain position in which the formulas hold: few players, few pegs out, none further than need be.

        A higher `variety` asks for another, in case no game reaches the first.
        """
        if (key := (tuple(formulas), variety)) not in self._plain:
            self._plain[key] = self.backend.solve(formulas, wishes=self._wishes(variety))
        answer = self._plain[key]
        return self.witness_in(answer.model, state) if answer.status == "sat" else None

    def _wishes(self, variety: int) -> list[Value]:
        terms, state, board = self.terms, self.state, self.rules.board
        wishes = [self.can_be_rolled(self.faces), terms.no(state.pending), terms.no(terms.any(state.winners))]
        wishes += [
            seating(self.rules, terms, state, seats) for seats in self.rules.seatings(self.players)[:12]
        ]
        wishes.append(
            terms.all(terms.either(terms.equal(p, HOME), terms.among(p, board.places)) for p in state.pegs)
        )
        # Players must move when they can, so pegs that have only just entered are the hardest to arrange.
        for index, peg in enumerate(state.pegs):
            least = 2 * variety + (0 if index < board.pegs else 2)
            wishes.append(terms.either(terms.equal(peg, HOME), terms.at_most(least, peg)))
        wishes.append(terms.all(terms.equal(peg, HOME) for peg in state.pegs[board.pegs :]))
        begins = self.rules.setup.opening * len(state.seated)
        for peg, first in reversed(list(zip(state.pegs, begins, strict=True))):
            wishes += [terms.equal(peg, HOME)] if first == HOME else []
        wishes += at_start(self.rules, terms, state)
        stride = max(board.chance.highest, board.last // 5)
        limits = sorted({board.last_track, *range(stride, board.last_track, stride)}, reverse=True)
        wishes += [terms.at_most(peg, limit) for limit in limits for peg in state.pegs]
        return [wish for wish in wishes if not isinstance(wish, int)]


def seating(rules: RuleSet, terms: Terms, state: SymbolicState, colours: Sequence[str]) -> Value:
    seats = zip(rules.board.colours, state.seated, strict=True)
    return terms.all(seated if colour in colours else terms.no(seated) for colour, seated in seats)
