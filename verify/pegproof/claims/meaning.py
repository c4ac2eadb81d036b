"""What a claim's words mean under one rule set, as conditions on a move in the rule language."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from pegproof.claims import facts, runs
from pegproof.claims.composition import Cases, ClaimTerm, Composition, Conjunction, Grammar, has_all_of_one
from pegproof.engine.game import Game
from pegproof.errors import Location
from pegproof.language.loader import parse_condition
from pegproof.language.tree import Scalar
from pegproof.model.chance import Draw
from pegproof.model.expressions import (
    TRUE,
    Apply,
    Constant,
    Count,
    Expr,
    Fold,
    conjunction,
    disjunction,
    negation,
)
from pegproof.model.position import PENDING

Shorthands = Mapping[str, tuple[Scalar, Scalar]]
_PARTS = Location("rules/claims/parts.yaml")


class Meanings:
    def __init__(self, game: Game, grammar: Grammar, shorthands: Shorthands) -> None:
        self._game, self._grammar, self._declared = game, grammar, shorthands
        self._parsed: dict[Scalar, Expr] = {}

    @cached_property
    def _runs(self) -> dict[Draw, list[runs.Counters]]:
        return {draw: runs.counters_in_run(self._game, draw) for draw in self._game.rules.board.rolls}

    @cached_property
    def _shorthands(self) -> Shorthands:
        """The declared ones, and those that depend on the rule set; common.yaml lists these."""
        rules, lucky = self._game.rules, runs.lucky_draws(self._game)
        board, marked = rules.board, facts.places("marked", rules)
        counting = {
            f"{name} != {first}"
            for draw in lucky
            for later in self._runs[draw]
            for (name, value), (_, first) in zip(later, self._runs[draw][0], strict=True)
            if value != first
        }
        truths = {
            "runs_clockwise": board.direction == "clockwise",
            "has_cards": board.deck,
            "several_dice": board.dice > 1,
            "has_bonuses": rules.gifts("move"),
            "has_penalties": rules.effects("move")
            or not all(placement.can_land for move in rules.moves for placement in move.placements),
            "remembers": any(counter.lasts == "game" and counter.per != "turn" for counter in rules.counters),
        }
        built_in = {name: "true" if truth else "false" for name, truth in truths.items()} | {
            "marked(x)": self._x_among(marked),
            "special(x)": self._x_among(marked | set(board.shared_places)),
            "is_left(x)": "x in left" if rules.numbers else "false",
            "lucky": runs.is_one_of(self._game, lucky),
            "late_in_run": " or ".join(sorted(counting)) or "false",
        }
        where = rules.rules[0].where
        return dict(self._declared) | {
            head.partition("(")[0]: (Scalar(head, where), Scalar(body, where))
            for head, body in built_in.items()
        }

    def condition(self, source: Scalar | str) -> Expr:
        source = Scalar(source, _PARTS) if isinstance(source, str) else source
        if source not in self._parsed:
            self._parsed[source] = parse_condition(self._game.draft, source, "roll", self._shorthands)
        return self._parsed[source]

    def of(self, terms: Iterable[ClaimTerm]) -> Expr:
        return conjunction(*map(self._term, terms))

    def of_any(self, cases: Cases) -> Expr:
        return disjunction(*map(self.of, cases))

    def open_to_player(self, terms: Iterable[ClaimTerm]) -> Expr:
        """That some legal move would make all these true."""
        return Apply("can", (self.of(terms),))

    def faces_meant(self, case: Conjunction) -> list[Expr]:
        """To say that doubles can do something is to say it of all doubles, unless a number is named."""
        if not any(term.part.every_face and not term.modifier for term in case):
            return [TRUE]
        if any(term.part.kind == "circumstance" and term.part.takes[:1] == ("N…",) for term in case):
            return [TRUE]
        chance = self._game.rules.board.chance
        return [self.condition(f"die(1) == {n}") for n in sorted({chance.faces(d)[0] for d in chance.draws})]

    def scope(self, made: Composition) -> Expr:
        """The moves that it speaks of at all."""
        first_only = self._game.rules.numbers and any(term.part.first_move for term in made.terms)
        later = [Count(PENDING)] if first_only else []
        return negation(disjunction(self.of_any(made.unless), *later))

    def exceptions(self, made: Composition, case: Conjunction, *, firm: bool) -> Iterator[Expr]:
        words = made.words(case)
        for exception in self._grammar.exceptions:
            chosen = made.force in exception.forces and has_all_of_one(words, exception.among)
            if chosen and exception.firm == firm and words.isdisjoint(exception.unless):
                yield self.condition(exception.means)

    def unremembered_run(self, case: Conjunction) -> tuple[list[Draw], int] | None:
        """The draws and the length of a run that the case asks for, if no counter shows that it happened."""
        for term in case:
            if "{run}" in term.part.means:
                length = int(term.arguments[0])
                reaching = {draw: run for draw, run in self._runs.items() if 0 < length <= len(run)}
                if any(run.count(run[length - 1]) > 1 for run in reaching.values()):
                    return list(reaching), length
        return None

    def _term(self, term: ClaimTerm) -> Expr:
        meant = self.condition(
            re.sub(r"\{(\w+)\}", lambda blank: self._blank(blank[1], term), term.part.means)
        )
        if term.part.earns:
            meant = conjunction(meant, disjunction(*self._earning(term.arguments)))
        if term.modifier in ("could", "cannot"):
            meant = Apply("can", (meant,))
        return negation(meant) if term.modifier in ("no", "cannot") else meant

    def _earning(self, sizes: tuple[str, ...]) -> Iterator[Expr]:
        """No condition can read the numbers left after a move, so this asks what the `give` rules ask."""
        for gift in self._game.rules.gifts("move"):
            gives = conjunction(gift.when, *(Apply("==", (gift.number, Constant(int(n)))) for n in sizes))
            yield Fold("any", gift.loops, gives) if gift.loops else gives

    def _blank(self, name: str, term: ClaimTerm) -> str:
        rules = self._game.rules
        match name, term.part.takes:
            case "place", _:
                return self._listed(facts.places(term.argument("PLACE"), rules))
            case "pegs", _:
                return self._grammar.pegs[term.argument("PEGS")].means
            case "run", _:
                return self._nth_in_run(int(term.arguments[0]))
            case _, ("CARD…",):
                return str([facts.card_value(card, rules) for card in term.arguments])
            case _, ("N…",) | ("N", "N"):
                return f"[{', '.join(term.arguments)}]"
        return term.arguments[0]

    def _nth_in_run(self, length: int) -> str:
        draws: dict[runs.Counters, list[Draw]] = {}
        for draw, run in self._runs.items():
            if 0 < length <= len(run):
                draws.setdefault(run[length - 1], []).append(draw)
        each = (
            " and ".join([runs.is_one_of(self._game, some), *(f"{name} == {n}" for name, n in counters)])
            for counters, some in draws.items()
        )
        return " or ".join(each) or "false"

    def _listed(self, places: set[int]) -> str:
        """As a rule file writes them: a place such as Aggravation's centre has a name and no number."""
        names = dict(self._game.rules.board.place_names)
        return f"[{', '.join(names.get(place, str(place)) for place in sorted(places))}]"

    def _x_among(self, places: set[int]) -> str:
        return f"x in {self._listed(places)}" if places else "false"
