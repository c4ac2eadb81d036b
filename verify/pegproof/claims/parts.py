"""The parts on offer under a rule set: as data for the page, and as text for a model's request."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from importlib import resources

from pegproof.claims import facts
from pegproof.claims.catalogue import load_catalogue
from pegproof.claims.composition import (
    GENERAL_PLACES,
    SPECIAL_PLACES,
    ClaimPart,
    ClaimTerm,
    Grammar,
    PartKind,
)
from pegproof.claims.figures import FIGURES
from pegproof.claims.phrasing import filled, third_person
from pegproof.claims.reading import known_editions
from pegproof.language.loader import load_rules
from pegproof.model.rules import RuleSet


@dataclass(frozen=True)
class PartArgument:
    """`type` is one of `ClaimPart.takes`. Each choice is a key's word, with its everyday words.

    A number or a figure has no choices. With `several`, one or more may be given.
    """

    type: str
    several: bool
    choices: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class OfferedPart:
    """`wording` has each argument's type where its value goes. A result may also serve as a circumstance."""

    id: str
    kind: PartKind
    wording: str
    arguments: tuple[PartArgument, ...]
    hint: str
    usage: str


def parts_for(rules: RuleSet | None) -> tuple[OfferedPart, ...]:
    """Without rules, the cards and spaces are those of all the built-in editions."""
    grammar = load_catalogue().grammar
    choices = _choices(rules, grammar)
    return tuple(
        OfferedPart(
            part.id,
            part.kind,
            _wording(part),
            tuple(
                PartArgument(kind.rstrip("…"), "…" in kind, choices[kind.rstrip("…")]) for kind in part.takes
            ),
            part.hint,
            part.usage,
        )
        for part in grammar.parts
    )


def describe_parts(rules: RuleSet | None) -> str:
    """How to compose a claim, and every part that it may have."""
    catalogue, offered = load_catalogue(), parts_for(rules)
    choices = _choices(rules, catalogue.grammar)
    blanks = {
        kind: "\n".join(
            f"- `{part.usage}`: " + f"{part.wording.rstrip('.')}. " * (kind != "force") + part.hint
            for part in offered
            if part.kind == kind
        )
        for kind in ("force", "circumstance", "result", "fact")
    }
    for kind in ("PEGS", "PLACE", "CARD"):
        blanks[kind] = ", ".join(f"`{word}` ({says})" for word, says in choices[kind]) or "this game has none"
    lesson = resources.files(__package__).joinpath("lesson.txt").read_text(encoding="utf-8")
    return re.sub(r"\{(\w+)\}", lambda blank: blanks[blank[1]], lesson).replace(" \n", "\n").strip()


def _wording(part: ClaimPart) -> str:
    *_, first = "", *(kind.rstrip("…") for kind in part.takes if kind not in FIGURES)
    blanks = {"spaces": "N spaces", "nth": "Nth", "card": "CARD", "pegs": "PEGS", "a": f"a {first}"}
    blanks |= {"place": "PLACE", "places": "PLACEs", "ahead": "N spaces", "turns": "N turns"}
    blanks |= {"figure": "".join(part.takes[-1:])}
    text = re.sub(r"\{(\w+)\}", lambda blank: blanks.get(blank[1], first), part.wording)
    if part.kind in ("force", "fact"):
        return text
    return f"a peg {third_person(text)}" if part.of_peg else f"you {text}"


def _choices(rules: RuleSet | None, grammar: Grammar) -> dict[str, tuple[tuple[str, str], ...]]:
    rule_sets = (rules,) if rules else _editions()
    marked = [word for known in rule_sets for word in facts.marked_places(known)]
    special = [word for word in SPECIAL_PLACES if any(facts.places(word, known) for known in rule_sets)]
    words = {
        **{kind: [] for kind in ("N", *FIGURES)},
        "PEGS": list(grammar.pegs),
        "PLACE": [*GENERAL_PLACES, *special, *marked],
        "CARD": [str(card).lower() for known in rule_sets for card, _ in known.board.deck],
        "COLOUR": [colour.lower() for known in rule_sets for colour in known.board.colours],
    }

    def said(kind: str, word: str) -> str:
        term = ClaimTerm(ClaimPart("", "fact", (kind,)), (word,))
        return word if kind == "COLOUR" else filled(f"{{{kind.lower()}}}", term, grammar)

    return {kind: tuple((word, said(kind, word)) for word in dict.fromkeys(words[kind])) for kind in words}


@cache
def _editions() -> tuple[RuleSet, ...]:
    return tuple(load_rules(edition.id) for edition in known_editions())
