"""Rules, invariants, and the rule set that holds them."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations
from typing import Literal, TypeAlias, TypeVar

from pegproof.errors import InputError, Location
from pegproof.model.board import HOME, Board
from pegproof.model.expressions import Constant, Expr, Fact, Loop, conjunction, looks_ahead, negation
from pegproof.model.fields import Field, Fields, Lifetime, roll_fields
from pegproof.model.words import TROUBLES_WORDS, Words

WINNABLE = "winnable"
WINNABLE_SAYS = "From every position that a game reaches, some rolls and choices lead to a win."
BOARD = "board"  # among the `unconfirmed`, the board's numbers and spaces
# With a space, so that no invariant has this id.
ROLLS_END = "rolls end"
ROLLS_END_SAYS = "Every roll ends, whatever the player chooses."
_ANY_CARD = "Proofs let any card come next. The games of `simulate`, and of `check`'s violations, are dealt."
_EACH_MOVE = "A roll here can be several moves, and invariants are judged after each of them."


@dataclass(frozen=True)
class Statement:
    """A sentence of the rules. `says` is in the box's words."""

    id: str
    says: str
    cite: str  # on whose authority
    part: str  # the id of the file that has it
    where: Location
    original: str = field(default="", kw_only=True, compare=False)

    @property
    def as_written(self) -> str:
        """The sentence as its file has it, which for a built-in one is in Trouble's terms."""
        return self.original or self.says


@dataclass(frozen=True)
class Placement:
    """Puts one peg somewhere."""

    peg: Expr
    to: Expr
    jump: bool  # a jump passes over nothing
    over: Expr | None = None  # if given, true of each SPACE passed
    back: bool = field(default=False, compare=False)  # for reports only; `to` and `over` say the rest

    @property
    def can_land(self) -> bool:
        return self.to != Constant(HOME)


@dataclass(frozen=True)
class Move(Statement):
    """Offers a candidate for each value of `loops` of which `when` is true."""

    loops: tuple[Loop, ...]
    when: Expr
    placements: tuple[Placement, ...]  # with none, the move declines to play
    together: bool = False  # the placements are made at once, not in order
    uses: tuple[Expr, ...] = ()  # numbers left; with none it plays the roll itself, so must come first

    @property
    def batches(self) -> tuple[tuple[Placement, ...], ...]:
        return (self.placements,) if self.together else tuple((step,) for step in self.placements)


@dataclass(frozen=True)
class Gift(Statement):
    """Adds `number` to those left to play, once for each value of `loops` of which `when` is true."""

    after: Literal["roll", "move"]
    loops: tuple[Loop, ...]
    when: Expr
    number: Expr


@dataclass(frozen=True)
class Effect(Statement):
    """Places pegs after each landing, or after the move."""

    after: Literal["landing", "move"]
    each: Loop | None  # after a move: players to take one at a time
    loops: tuple[Loop, ...]  # all that these yield happens at once
    when: Expr
    placement: Placement
    rank: int  # lower goes first


ConditionKind: TypeAlias = Literal["forbid", "must", "again", "stop", "done", "wins", "over", "plays_for"]


@dataclass(frozen=True)
class Condition(Statement):
    """A rule that is one truth. `forbid` reads STEP; `done`, `wins` and `plays_for` read PLAYER."""

    kind: ConditionKind
    holds: Expr
    rank: int


Rule: TypeAlias = Move | Effect | Gift | Condition
_Ranked = TypeVar("_Ranked", Effect, Condition)


@dataclass(frozen=True)
class Counter:
    """A number that the rules remember."""

    name: str
    per: Literal["turn", "player", "game", "peg"]
    low: int
    high: int
    start: int
    next: Expr  # reads PLAYER or PEG, if each has one
    where: Location
    lasts: Lifetime = "game"
    after: Literal["roll", "move"] = "roll"  # when `next` is worked out

    @property
    def field(self) -> Field:
        if self.per == "turn":
            return Field(self.name, "game", "turn", self.start)
        return Field(self.name, self.per, self.lasts, self.start)


Scope: TypeAlias = Literal["position", "roll"]


@dataclass(frozen=True)
class Departure:
    """A variant's change to an invariant."""

    kind: Literal["excuse", "restatement", "waiver"]
    reason: str
    part: str
    where: Location
    without: Expr  # what would have to hold without the change
    scope: Scope  # what `without` is about


@dataclass(frozen=True)
class Invariant:
    """A condition on every position or every roll.

    By `role`: a lemma only serves other proofs. A range is the lemma that a counter keeps its bounds. A
    safeguard is about the rule language rather than the game, and is reported only when it is in doubt.
    """

    id: str
    says: str
    scope: Scope
    holds: Expr  # with the premise and every excuse built in
    premise: Expr  # when it says anything at all
    where: Location
    role: Literal["invariant", "lemma", "range", "safeguard"] = "invariant"
    departures: tuple[Departure, ...] = ()
    helps: str = ""  # of a lemma that serves only one invariant: its id

    @property
    def waived(self) -> bool:
        return any(departure.kind == "waiver" for departure in self.departures)

    @property
    def restated(self) -> bool:
        return any(departure.kind != "waiver" for departure in self.departures)


@dataclass(frozen=True)
class Rank:
    """How far a position is from a win: numbers that are never negative, compared from the first."""

    id: str
    says: str
    parts: tuple[Expr, ...]
    where: Location


@dataclass(frozen=True)
class Question:
    """Something the source leaves open. `variant` plays the other reading, if there is one."""

    id: str
    asks: str
    default: str
    other: str
    variant: str
    settled: bool
    part: str


@dataclass(frozen=True)
class Spaces:
    name: str
    places: tuple[int, ...]
    mark: str
    part: str = field(default="", compare=False)  # the id of the file that declares it


@dataclass(frozen=True)
class Setup:
    players: tuple[int, ...]
    seats: tuple[tuple[str, ...], ...]
    opening: tuple[int, ...]
    first: str


@dataclass(frozen=True)
class Part:
    """One file of a rule set. `key` is its id if it is built in, and otherwise its full path."""

    key: str
    id: str
    kind: Literal["edition", "variant", "mixup"]
    title: str
    about: str
    source: str
    caveat: str
    game: str
    products: tuple[str, ...]
    markings: str
    printed_in: str
    file: str
    variant_of: str = ""

    @property
    def built_in(self) -> bool:
        return self.key == self.id


@dataclass(frozen=True)
class RuleSet:
    """An edition with its variants, type-checked."""

    name: str
    parts: tuple[Part, ...]
    board: Board
    setup: Setup
    spaces: tuple[Spaces, ...]
    counters: tuple[Counter, ...]
    rules: tuple[Rule, ...]
    notes: tuple[Statement, ...]
    questions: tuple[Question, ...]
    conditions: tuple[Invariant, ...]  # of every role
    numbers: tuple[int, ...] = ()  # all that can be left to play; with none, a roll is one move
    ranks: tuple[Rank, ...] = ()
    winnable_departures: tuple[Departure, ...] = ()
    dropped: tuple[tuple[str, str], ...] = ()  # keys: of a variant taken out, and of the file that did so
    words: Words = TROUBLES_WORDS

    @cached_property
    def fields(self) -> Fields:
        counters = (counter.field for counter in self.counters)
        return Fields(self.board, (*counters, *roll_fields(self.board.dice, self.numbers)))

    @property
    def edition(self) -> Part:
        return [part for part in self.parts if part.kind == "edition"][-1]

    @property
    def additions(self) -> tuple[Part, ...]:
        """The variants and mix-ups that go on top of the edition, without those that it includes."""
        return self.parts[self.parts.index(self.edition) + 1 :]

    @property
    def caveats(self) -> tuple[str, ...]:
        """What every report about these rules must say."""
        implied = [*([_ANY_CARD] if self.board.deck else []), *([_EACH_MOVE] if self.numbers else [])]
        return (*self.source_caveats, *implied)

    @property
    def source_caveats(self) -> tuple[str, ...]:
        """Those that a player needs: they are about where the rules come from, and not about proofs."""
        return tuple(part.caveat for part in self.parts if part.caveat)

    @property
    def winnable_waivers(self) -> tuple[Departure, ...]:
        return tuple(made for made in self.winnable_departures if made.kind == "waiver")

    @property
    def winnable_with_any_card(self) -> bool:
        """Whether there is a deck, and the rule set claims a win only were any card free to come next."""
        return bool(self.board.deck) and any(made.kind == "restatement" for made in self.winnable_departures)

    @property
    def winnable_as_dealt(self) -> bool:
        """Whether a win must be shown for a deck as it is dealt. A single card comes in one order."""
        return len(self.board.deck) > 1 and not self.winnable_with_any_card

    @property
    def invariants(self) -> tuple[Invariant, ...]:
        return tuple(condition for condition in self.conditions if condition.role == "invariant")

    def of_any_position(self, *, lemmas: bool = False) -> tuple[Invariant, ...]:
        """What a position must keep to be a possible one: the conditions that read only it.

        `lemmas` are guesses until they are proved, so nothing may be refused because of one.
        """
        return tuple(
            condition
            for condition in self.conditions
            if condition.scope == "position"
            and not (condition.waived or condition.helps or looks_ahead(condition.holds))
            if lemmas or condition.role in ("invariant", "range")
        )

    def of_a_move(self, condition: Expr) -> Expr:
        """A condition on a roll, made false where the numbers left only lapse, which is no move."""
        return conjunction(negation(Fact("lapses")), condition) if self.numbers else condition

    @property
    def placements(self) -> list[Placement]:
        effects = (rule.placement for rule in self.rules if isinstance(rule, Effect))
        return [*(placement for move in self.moves for placement in move.placements), *effects]

    def gifts(self, after: Literal["roll", "move"]) -> tuple[Gift, ...]:
        return tuple(rule for rule in self.rules if isinstance(rule, Gift) and rule.after == after)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(rule for rule in self.rules if isinstance(rule, Move))

    def effects(self, after: Literal["landing", "move"]) -> tuple[Effect, ...]:
        return _in_rank([rule for rule in self.rules if isinstance(rule, Effect) and rule.after == after])

    def of_kind(self, kind: ConditionKind) -> tuple[Condition, ...]:
        return self._conditions_by_kind.get(kind, ())

    @cached_property
    def _conditions_by_kind(self) -> dict[ConditionKind, tuple[Condition, ...]]:
        ranked = _in_rank([rule for rule in self.rules if isinstance(rule, Condition)])
        return {
            kind: tuple(rule for rule in ranked if rule.kind == kind) for kind in {r.kind for r in ranked}
        }

    def rule(self, rule_id: str) -> Rule:
        return next(rule for rule in self.rules if rule.id == rule_id)

    def without(self, rule: Rule) -> RuleSet:
        return replace(self, rules=tuple(other for other in self.rules if other.id != rule.id))

    def marks(self, places: Collection[int]) -> str:
        """What a drawing writes on a space that is each of these places."""
        return "/".join(
            spaces.mark for spaces in self.spaces if any(place in spaces.places for place in places)
        )

    def player_counts(self, players: int | None = None) -> tuple[int, ...]:
        """The numbers of players that a check covers: the one asked for, or all."""
        if players is None:
            return self.setup.players
        if players not in self.setup.players:
            allowed = ", ".join(map(str, self.setup.players))
            raise InputError(f"{self.name} is not for {players} players; it seats {allowed}")
        return (players,)

    def default_seats(self, players: int) -> tuple[str, ...]:
        return self.setup.seats[self.setup.players.index(self.player_counts(players)[0])]

    def seatings(self, players: int | None = None) -> list[tuple[str, ...]]:
        """Every way to seat the players, fewest first and the default seats before the rest."""
        found: list[tuple[str, ...]] = []
        for count in self.player_counts(players):
            found += [self.default_seats(count), *combinations(self.board.colours, count)]
        return list(dict.fromkeys(found))


def _in_rank(rules: list[_Ranked]) -> tuple[_Ranked, ...]:
    # The id breaks ties, so that the order in which variants were named makes no difference.
    return tuple(sorted(rules, key=lambda rule: (rule.rank, rule.id)))
