"""For a composed claim: the true claim that a false one stands in place of, and the rules that it names.

Under parcheesi, `always bonus 10 when captures` is repaired to `always bonus 20 when captures`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from pegproof.claims import facts
from pegproof.claims.catalogue import ClaimCatalogue
from pegproof.claims.claim import Assertion
from pegproof.claims.composition import ClaimTerm, Composition, Grammar
from pegproof.claims.truth import Decider
from pegproof.model.rules import RuleSet

_LONGEST_MOVE = 12
_DRAWS = ("roll", "card", "number")
_Candidate = tuple[Composition, bool]  # and whether it is affirmed


def repaired(decider: Decider, wrong: Assertion, catalogue: ClaimCatalogue) -> Assertion | None:
    """The same with other numbers, or else its opposite. There is none for a rule that is made up."""
    made = wrong.claim.composition
    if made is None:
        return None
    if not wrong.affirms:
        candidates: Iterable[_Candidate] = [(made, True)]
    elif made.force:
        others = chain(_other_draws(decider, made, catalogue.grammar), _other_sizes(decider, made))
        candidates = chain(((other, True) for other in others), _opposites(made))
    else:
        candidates = _other_facts(decider, made)
    claimed = (Assertion(catalogue.composed(other), (), affirms) for other, affirms in candidates)
    return next((found for found in claimed if decider.decide(found).holds), None)


def _other_facts(decider: Decider, made: Composition) -> Iterator[_Candidate]:
    fact, rules = made.results[0][0], decider.game.rules
    if fact.part.measures and not fact.part.figure:
        refigured = () if facts.lacking(fact, rules) else decider.numerical.refigured(fact)
        yield from ((_with(made, fact, other), True) for other in refigured)
    elif (values := facts.true_values(fact, rules)) is None:
        yield made, False
    elif values and values != ["0"]:
        kept = fact.arguments[: -len(facts.stated_values(fact))]
        yield _with(made, fact, replace(fact, arguments=(*kept, *values))), True


def _other_draws(decider: Decider, made: Composition, grammar: Grammar) -> Iterator[Composition]:
    """For "only on a 6", the few rolls or cards on which it does happen."""
    board, when = decider.game.rules.board, [term for case in made.when for term in case]
    if made.force != "only" or len(when) != 1 or when[0].part.id not in _DRAWS:
        return
    part = next(part for part in grammar.parts if part.id == ("card" if board.deck else "roll"))

    def on(*draws: str) -> Composition:
        return replace(made, when=((ClaimTerm(part, draws),),))

    draws = [str(draw).lower() for draw in dict(board.deck) or board.chance.die_weights]
    able = [draw for draw in draws if decider.glimpses(replace(on(draw), force="can"))]
    if 0 < len(able) <= len(draws) // 2:
        yield on(*able)


def _other_sizes(decider: Decider, made: Composition) -> Iterator[Composition]:
    """For a bonus or a move of a size that is never seen, the one size that is."""

    def is_seen(term: ClaimTerm) -> bool:
        return decider.glimpses(replace(made, results=((term,),)))

    for term in (term for case in made.results for term in case if made.force in ("always", "can")):
        if term.part.takes[:1] in (("N",), ("N…",)) and not is_seen(term):
            sizes = decider.game.rules.numbers if term.part.earns else range(1, _LONGEST_MOVE + 1)
            seen = list(filter(is_seen, (replace(term, arguments=(str(size),)) for size in sizes)))
            yield from (_with(made, term, other) for other in seen if len(seen) == 1)


def _opposites(made: Composition) -> Iterator[_Candidate]:
    if made.force == "always" and not made.strictly:
        yield _without_no(made) if _has_no(made) else replace(made, force="never"), True
    yield made, False


def _with(made: Composition, old: ClaimTerm, new: ClaimTerm) -> Composition:
    return replace(made, results=tuple(tuple(new if t == old else t for t in case) for case in made.results))


def _has_no(made: Composition) -> bool:
    return any(term.modifier for case in made.results for term in case)


def _without_no(made: Composition) -> Composition:
    results = tuple(tuple(replace(term, modifier="") for term in case) for case in made.results)
    return replace(made, force="can", results=results)


def naming(made: Composition, rules: RuleSet) -> list[str]:
    """The rules whose words name one of the claim's marked spaces or cards."""
    names: list[str] = []
    for term in made.terms:
        if (place := term.argument("PLACE")).endswith("-space"):
            names.append(re.escape(place.removesuffix("-space")).replace(r"\-", "[ -]") + "s?")
        elif term.part.id == "card":
            names += [f"(?:an?|the) {re.escape(card)}" for card in term.arguments]
    return _mentioning(names, rules) if names else []


def _mentioning(names: Sequence[str], rules: RuleSet) -> list[str]:
    pattern = re.compile(rf"\b(?:{'|'.join(names)})\b", re.IGNORECASE)
    return [rule.id for rule in rules.rules if pattern.search(rule.says)]
