"""For a composed claim: the true claim that a false one stands in place of, and the rules that it names.

Under parcheesi, `always bonus 10 when captures` is repaired to `always bonus 20 when captures`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pegproof.claims import facts
from pegproof.claims.catalogue import ClaimCatalogue
from pegproof.claims.claim import Assertion
from pegproof.claims.composition import ClaimTerm, Composition, parse
from pegproof.claims.truth import Decider
from pegproof.model.rules import RuleSet

_LONGEST_MOVE = 12
_DRAWS = ("roll", "card", "number")


def repaired(decider: Decider, wrong: Assertion, catalogue: ClaimCatalogue) -> Assertion | None:
    """The same with other numbers, or else its opposite. There is none for a rule that is made up."""
    made = wrong.claim.composition
    if made is None:
        return None
    if not wrong.affirms:
        candidates: Iterator[Assertion] = iter([wrong.denial])
    else:
        candidates = _candidates(decider, made, catalogue)
    return next((found for found in candidates if decider.decide(found).holds), None)


def _candidates(decider: Decider, made: Composition, catalogue: ClaimCatalogue) -> Iterator[Assertion]:
    rules = decider.game.rules

    def claimed(other: Composition, affirms: bool = True) -> Assertion:
        return Assertion(catalogue.composed(other), (), affirms)

    if not made.force:
        fact = made.results[0][0]
        values = facts.true_values(fact, rules)
        if values and values != ["0"]:
            kept = fact.arguments[: -len(facts.stated_values(fact))]
            yield claimed(_with(made, fact, replace(fact, arguments=(*kept, *values))))
        elif values is None:
            yield claimed(made, False)
        return
    if (
        made.force == "only"
        and len(made.when) == len(made.when[0]) == 1
        and made.when[0][0].part.id in _DRAWS
    ):
        word = "card" if rules.board.deck else "roll"
        draws = [str(card) for card, _ in rules.board.deck] or map(str, rules.board.chance.die_weights)
        terms = [parse(f"can moves when {word} {draw}", catalogue.grammar).when[0][0] for draw in draws]
        able = [t for t in terms if decider.glimpses(replace(made, force="can", when=((t,),)))]
        if 0 < len(able) <= len(terms) // 2:
            yield claimed(
                replace(made, when=((replace(able[0], arguments=tuple(t.arguments[0] for t in able)),),))
            )
    if made.force in ("always", "can"):
        for term in (
            term for case in made.results for term in case if term.part.takes[:1] in (("N",), ("N…",))
        ):
            if not decider.glimpses(replace(made, results=((term,),))):
                sizes = rules.numbers if term.part.earns else range(1, _LONGEST_MOVE + 1)
                others = (replace(term, arguments=(str(size),)) for size in sizes)
                found = [t for t in others if decider.glimpses(replace(made, results=((t,),)))]
                yield from (claimed(_with(made, term, other)) for other in found if len(found) == 1)
    if made.force == "always" and not made.strictly:
        yield claimed(replace(made, force="never") if not _has_no(made) else _without_no(made))
    yield claimed(made, False)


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
