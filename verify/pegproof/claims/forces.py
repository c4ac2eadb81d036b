"""Decides a composed claim, by turning its force into questions of whether a kind of move occurs.

`only enters when roll 1 6` asks three: no move enters on another number; one enters on a 1; one on a 6.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pegproof.claims import facts, runs
from pegproof.claims.composition import Composition, Conjunction, Grammar, parse, spelt_out
from pegproof.claims.finding import NEITHER, NEVER_HAPPENS, PARTLY_VACUOUS, ROUGH, UNSAID, VACUOUS, Finding
from pegproof.claims.meaning import Meanings
from pegproof.claims.sightings import Sightings
from pegproof.engine.game import Game
from pegproof.model.expressions import Count, Expr, conjunction, disjunction, negation
from pegproof.model.position import PENDING, Trace

_OPPOSITES = {"can": "never", "never": "can"}


@dataclass(frozen=True)
class _Question:
    """The claim needs a move of this `kind` to occur, or not to, as it is `wanted`.

    The claim is about the moves of `setting`. One that is only a `premise` keeps it from being vacuous.
    """

    kind: Expr
    wanted: bool
    case: Conjunction
    setting: Expr
    premise: bool = False


class Forces:
    def __init__(self, game: Game, grammar: Grammar, meanings: Meanings, sightings: Sightings) -> None:
        self._game, self._grammar, self._meanings, self._sightings = game, grammar, meanings, sightings

    def decide(self, made: Composition, affirms: bool) -> Finding:
        if (wider := self._widened(made)) != made:
            finding = self.decide(wider, affirms)
            counts = not made.force and made.results[0][0].part.takes != ("PLACE",)
            return Finding(None, why=UNSAID) if counts else finding
        if missing := self._missing(made):
            return missing
        if not made.force:
            return Finding(facts.is_true(made.results[0][0], self._game.rules, affirms), "set-up")
        if any("{run}" in t.part.means and int(t.arguments[0]) > runs.LONGEST_RUN for t in made.terms):
            return Finding(None, why=f"no run of more than {runs.LONGEST_RUN} is followed")
        made, affirms = _plain(made, affirms)
        finding, failed = self._asked(made)
        if finding.holds is None:
            return finding
        if any(term.part.rough for term in made.terms) and finding.holds == (made.force != "never"):
            return Finding(None, why=ROUGH)
        if affirms:
            return finding
        # It may mean "does not", which is then false, or "not always", which an exception makes true.
        if (
            made.force == "always"
            and finding.holds
            and not self._asked(replace(made, strictly=True))[0].holds
        ):
            return Finding(None, why="it is so, but for exceptions that a reader takes for granted")
        # "Need not" and "not only" take a game that shows them. What never happens is no such game.
        if failed and failed.wanted:
            return Finding(None, why=VACUOUS if failed.premise else PARTLY_VACUOUS)
        return replace(finding, holds=not finding.holds)

    def example(self, made: Composition, affirms: bool, instead: Expr | None) -> Trace | None:
        """A game whose last roll refutes a false claim, or else shows what happens in its circumstances."""
        if not made.force or self._missing(made := self._widened(made)):
            return None
        made, _ = _plain(made, affirms)
        question = self._asked(made)[1] or next(self._questions(made))
        if not question.wanted and (trace := self._witness(question.kind, question.case)):
            return trace
        if instead:
            return self._sightings.ask(instead).trace
        if not made.when:
            return None
        played = conjunction(question.setting, self._meanings.condition("moved"))
        return self._witness(played, question.case) or self._witness(question.setting, question.case)

    def showing(self, made: Composition) -> Trace | None:
        """A game of the tour whose last roll has the claim's result in its circumstances."""
        if made.force in ("", "never") or self._missing(made):
            return None
        return self._sightings.toured(self._instance(made))

    def glimpses(self, made: Composition) -> bool:
        return not self._missing(made) and self._sightings.seen(self._instance(made))

    def _instance(self, made: Composition) -> Expr:
        return conjunction(self._meanings.of_any(made.results), self._meanings.of_any(made.when or ((),)))

    def _widened(self, made: Composition) -> Composition:
        """Spaces that the rules know only as some of another set, as stars among safe squares, become it."""
        rules = self._game.rules
        for word, wider in self._grammar.among.items():
            if not facts.places(word, rules) and facts.places(wider, rules):
                made = parse(made.key.replace(f" {word}", f" {wider}"), self._grammar)
        return made

    def _missing(self, made: Composition) -> Finding | None:
        """A claim about something that the game lacks is false, and so is its denial."""
        for term in made.terms:
            if why := facts.lacking(term, self._game.rules):
                return Finding(False, "set-up", why=why)
        for term in made.terms:
            kind = self._grammar.pegs.get(term.argument("PEGS"))
            if kind and kind.needs:
                found = self._sightings.occurs(self._meanings.condition(kind.needs))
                if not found:
                    why = NEITHER if found is None else f"there is never {kind.says} on one space"
                    return Finding(found, "" if found is None else "proved", why=why)
        return None

    def _asked(self, made: Composition) -> tuple[Finding, _Question | None]:
        """The finding, and the question that made it false."""
        unsettled = ""
        for question in self._questions(made):
            found = self._occurs(question.kind, question.case)
            if found is None:
                unsettled = NEITHER
            elif found != question.wanted:
                if question.premise and (made.force == "never" or _is_denial(made)):
                    unsettled = VACUOUS
                    continue
                why = NEVER_HAPPENS if question.premise else ""
                return Finding(False, "played" if found else "proved", why=why), question
        if unsettled:
            return Finding(None, why=unsettled), None
        return Finding(True, "played" if made.force == "can" else "proved"), None

    def _questions(self, made: Composition) -> Iterator[_Question]:
        meanings = self._meanings
        result = meanings.of_any(made.results)
        if made.force == "only":
            firm = disjunction(*meanings.exceptions(replace(made, force="never"), (), firm=True))
            elsewhere = conjunction(
                meanings.scope(made), negation(meanings.of_any(made.when)), negation(firm)
            )
            yield _Question(conjunction(elsewhere, result), False, (), elsewhere)
            made = replace(made, force="can")
        for case in spelt_out(made.when or ((),)):
            ordinary = conjunction(self._ordinary(made, case), *self._first_moves(made, case))
            setting = conjunction(meanings.of(case), ordinary)
            each = [conjunction(setting, meanings.of(some)) for some in spelt_out(made.results)]
            if made.force == "can":
                for face in meanings.faces_meant(case):
                    shown = conjunction(face, setting)
                    yield from (_Question(conjunction(face, kind), True, case, shown) for kind in each)
            elif made.force == "always":
                yield _Question(conjunction(setting, negation(result)), False, case, setting)
                yield _Question(setting, True, case, setting, premise=True)
                yield from (_Question(kind, True, case, setting) for kind in each if len(each) > 1)
            elif made.force == "must":
                events = [term for term in case if term.is_event]
                chance = disjunction(*(meanings.open_to_player([*some, *events]) for some in made.results))
                setting = conjunction(setting, chance)
                yield _Question(conjunction(setting, negation(result)), False, case, setting)
                yield _Question(setting, True, case, setting, premise=True)
            else:
                yield _Question(conjunction(setting, result), False, case, setting)
                # The rules may keep the claim true by forbidding two events together, so each counts alone.
                before = [term for term in case if not term.is_event]
                for event in [[term] for term in case if term.is_event] or [[]]:
                    premise = conjunction(meanings.of([*before, *event]), meanings.scope(made))
                    yield _Question(premise, True, case, setting, premise=True)

    def _ordinary(self, made: Composition, case: Conjunction) -> Expr:
        """The moves that are no exception. Where the circumstance is itself exceptional, it has none."""
        meanings = self._meanings
        strict = conjunction(meanings.scope(made), *map(negation, meanings.exceptions(made, case, firm=True)))
        exceptions = [] if made.strictly else list(meanings.exceptions(made, case, firm=False))
        ordinary = conjunction(strict, *map(negation, exceptions))
        if exceptions and case and self._occurs(conjunction(meanings.of(case), ordinary), case) is False:
            events_apart = made.force != "always" and sum(term.is_event for term in case) > 1
            return ordinary if events_apart else strict
        return ordinary

    def _first_moves(self, made: Composition, case: Conjunction) -> Iterator[Expr]:
        """Where a roll is several moves, the first may be all that there is to look at."""
        rules, meanings = self._game.rules, self._meanings
        if not rules.numbers:
            return
        first = negation(Count(PENDING))
        # What happens once in a roll has happened in that roll if its first move did it.
        once = all(term.part.once_a_roll and not term.modifier for some in made.results for term in some)
        if made.force == "always" and once and not any(term.is_event for term in case):
            yield first
        # A roll that ends the turn with its first move has no others, which induction alone does not see.
        run = [term for term in case if "{run}" in term.part.means]
        if run and all(counter.after == "roll" for counter in rules.counters):
            goes_on = conjunction(first, meanings.of(run), meanings.condition("roller.has_turn"))
            if self._sightings.occurs(goes_on) is False:
                yield first

    def _occurs(self, kind: Expr, case: Conjunction) -> bool | None:
        if run := self._meanings.unremembered_run(case):
            shown = runs.run_showing(self._game, *run, kind)
            return True if shown else False if self._sightings.occurs(kind) is False else None
        return self._sightings.occurs(kind)

    def _witness(self, kind: Expr, case: Conjunction) -> Trace | None:
        run = self._meanings.unremembered_run(case)
        return runs.run_showing(self._game, *run, kind) if run else self._sightings.ask(kind).trace


def _plain(made: Composition, affirms: bool) -> tuple[Composition, bool]:
    """`not can` is `never`, and `not never` is `can`; but "not on any number" may mean "not on every one"."""
    if not affirms and made.force in _OPPOSITES and not any(term.part.every_face for term in made.terms):
        return replace(made, force=_OPPOSITES[made.force]), True
    return made, affirms


def _is_denial(made: Composition) -> bool:
    return all(term.modifier == "no" for case in made.results for term in case)
