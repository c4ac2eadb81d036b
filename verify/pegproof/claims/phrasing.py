"""Puts a composed claim into English, from its parts' wordings alone.

`never passes opposing-pair` is "A peg cannot pass a pair of opposing pegs."
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

from pegproof.claims.composition import Cases, ClaimTerm, Composition, Conjunction, Grammar
from pegproof.claims.figures import StatedFigure

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
# The word before the verb, for each force and for its denial.
_MODALS = {
    "always": ("", "not always"),
    "can": ("can", "cannot"),
    "never": ("cannot", "can"),
    "must": ("must", "need not"),
    "only": ("can", "can"),
}


def sentence(made: Composition, grammar: Grammar, affirms: bool) -> str:
    if not made.force:
        fact = made.results[0][0]
        return filled(fact.part.wording if affirms else fact.part.denies, fact, grammar)
    writer, modal = _Writer(grammar), _MODALS[made.force][not affirms]
    results, when = made.results, made.when
    if made.force == "only":
        text = writer.clause(results, modal)
        text += f" {'only' if affirms else 'at times other than'} when {writer.clause(when)}"
    else:
        # "Cannot do this and that" would seem to forbid each.
        if modal == "cannot" and len(results) == 1 and len(results[0]) > 1:
            results, when = (results[0][:1],), tuple((*case, *results[0][1:]) for case in when or ((),))
        lead = f"when {writer.clause(when)}, " if when else ""
        text = lead + writer.clause(results, modal)
    if made.unless:
        text += f", unless {writer.clause(made.unless)}"
    if made.strictly and modal in ("", "cannot", "must"):
        text += ", with no other exception" if made.unless else ", without exception"
    return f"{text[0].upper()}{text[1:]}."


def filled(template: str, term: ClaimTerm, grammar: Grammar) -> str:
    """A wording of the term's part, with its arguments in the blanks."""
    figure, term = term.figure and StatedFigure.of(term.figure).words, term.without_figure
    place, pegs, card = term.argument("PLACE"), term.argument("PEGS"), term.argument("CARD")
    values = term.arguments[bool(place or pegs or card) :]
    one = grammar.wording.get(place) or _with_article(place.replace("-", " "))
    blanks = {
        "n": _listed(values, "or"),
        "and_n": _listed(values, "and"),
        "a": _listed([_card(value, grammar) for value in values], "or"),
        "and_a": _listed([_card(value, grammar) for value in values], "and"),
        "spaces": _counted(values, "space"),
        "figure": figure,
        "ahead": _counted(values[:1], "space"),
        "turns": _counted(values[-1:], "turn"),
        "nth": _ordinal(values[0]) if values else "",
        "card": _card(card, grammar),
        "pegs": grammar.pegs[pegs].says if pegs else "",
        "place": one,
        "places": re.sub("^an? ", "", one) + "s" if one[:2] in ("a ", "an") else _kind_of_place(place),
    }
    return re.sub(r"\{(\w+)\}", lambda blank: blanks[blank[1]], template)


class _Writer:
    """Says "a peg" the first time, and "it" after that."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar, self._peg = grammar, "a peg"

    def clause(self, cases: Cases, modal: str = "") -> str:
        if all(len(case) == 1 for case in cases):
            return self._joined(tuple(case[0] for case in cases), modal, "or")
        return ", or ".join(self._joined(case, modal, "and") for case in cases)

    def _joined(self, terms: Conjunction, modal: str, word: str) -> str:
        clauses = []
        for (of_peg, modifier), run in groupby(terms, lambda term: (term.part.of_peg, term.modifier)):
            verbs = [filled(term.part.wording, term, self._grammar) for term in run]
            subject = self._peg if of_peg else "you"
            does = "does" if of_peg else "do"
            before = {"no": "need not" if modal == "can" else f"{does} not", "could": "could"}.get(modifier)
            if of_peg and modifier in ("could", "cannot"):
                subject, before = "some peg" if modifier == "could" else "no peg", "can"
            elif of_peg:
                self._peg = "it"
            before = before or modifier or modal.replace("not always", f"{does} not always")
            if of_peg and not before:
                verbs = [third_person(verb) for verb in verbs]
            if modifier:
                clauses += [f"{subject} {before} {verb}" for verb in verbs]
            else:
                clauses.append(" ".join(filter(None, [subject, before, _listed(verbs, word)])))
        return _listed(clauses, word).replace(" and do so for", " for")


def third_person(phrase: str) -> str:
    verb, space, rest = phrase.partition(" ")
    return verb + ("es" if verb.endswith(("s", "o", "ch", "sh")) else "s") + space + rest


def _listed(words: Sequence[str], joiner: str) -> str:
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def _counted(numbers: tuple[str, ...], noun: str) -> str:
    return f"{_listed(numbers, 'or')} {noun}{'' if numbers == ('1',) else 's'}"


def _with_article(noun: str) -> str:
    return f"{'an' if re.match('[aeiou8]|1[18]$', noun) else 'a'} {noun}"


def _card(name: str, grammar: Grammar) -> str:
    return _with_article(name) if name.isdigit() else grammar.wording.get(name, f"the {name.title()} card")


def _ordinal(number: str) -> str:
    return _ORDINALS[int(number) - 1] if number.isdigit() and 0 < int(number) <= 10 else f"{number}th"


def _kind_of_place(place: str) -> str:
    """For a place whose wording has no plural."""
    return place.removesuffix("-space").replace("-", " ") + ("s" if place.endswith("-space") else " spaces")
