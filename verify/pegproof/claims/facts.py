"""What the names in a composed claim stand for under a rule set, and whether its facts are true there."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import pairwise

from pegproof.claims.composition import ClaimTerm
from pegproof.model.board import HOME, START
from pegproof.model.rules import RuleSet

EQUIPMENT: dict[str, Callable[[RuleSet], bool]] = {
    "a die": lambda rules: not rules.board.deck,
    "several dice": lambda rules: rules.board.dice > 1,
    "cards": lambda rules: bool(rules.board.deck),
}


def place_word(name: str) -> str:
    """How a claim names a set of spaces: `short_slides` is `short-slide-space`."""
    stem = re.sub(r"[-_](space|square|spot|hole)s?$", "", name.lower().replace("_", "-"))
    return re.sub("(?<=[^s])s$", "", stem) + "-space"


def marked_places(rules: RuleSet) -> dict[str, set[int]]:
    """Each set of spaces; sets that share their last word, together; and their like in the own colour."""
    board = rules.board
    found: dict[str, set[int]] = {}
    kin: dict[str, list[tuple[int, ...]]] = {}
    for spaces in rules.spaces:
        found.setdefault(word := place_word(spaces.name), set()).update(spaces.places)
        kin.setdefault("-".join(word.split("-")[-2:]), []).append(spaces.places)
    found = {word: set().union(*sets) for word, sets in kin.items() if len(sets) > 1} | found
    for word, places in list(found.items()):
        seen = {
            board.view(board.colours[0], colour, place)
            for colour in board.colours
            for place in places
            if place in board.track_places
        }
        # Spaces that work for every colour but one are that colour's own.
        if 0 < len(own := seen - places - {HOME}) * (len(board.colours) - 1) <= len(places):
            found[f"own-{word}"] = own
    return found


def places(word: str, rules: RuleSet) -> set[int]:
    """Empty if the board has no such place."""
    board, named = rules.board, marked_places(rules)
    marked = {place for spaces in rules.spaces for place in spaces.places}
    by_mark = {f"{spaces.mark.lower()}-space": set(spaces.places) for spaces in rules.spaces}
    general = {
        "start": {START},
        "any-start": {seat * board.gap for seat in range(len(board.colours))},
        "track": set(board.track_places),
        "finish": set(board.finish_places),
        "last-slot": {board.last},
        "finish-lane": set(board.finish_places[:-1]),
        "unmarked": set(board.track_places) - marked,
        "marked": marked,
        "centre-hole": set(board.shared_places),
    }
    return general.get(word, named.get(place_word(word), by_mark.get(word, set())))


def card_value(name: str, rules: RuleSet) -> int | None:
    cards = {str(card).lower(): rules.board.chance.value(card) for card, _ in rules.board.deck}
    return cards.get(name)


def lacking(term: ClaimTerm, rules: RuleSet) -> str:
    """What the term speaks of that the game has not, if anything. A fact may ask whether it has."""
    if term.part.needs and not EQUIPMENT[term.part.needs](rules):
        return f"the game is not played with {term.part.needs}"
    if term.part.kind == "fact" and not term.part.measures:
        return ""
    if (word := term.argument("PLACE")) and not places(word, rules):
        return f"the board has no {word.replace('-', ' ')}" + " space" * (word == "marked")
    cards = term.without_figure.arguments if "CARD…" in term.part.takes else ()
    return next((f"the deck has no {card}" for card in cards if card_value(card, rules) is None), "")


def true_values(fact: ClaimTerm, rules: RuleSet) -> list[str] | None:
    """For a fact that has just one right answer, that answer: what its last arguments must be."""
    board, deck = rules.board, {str(card).lower(): copies for card, copies in rules.board.deck}
    where = places(fact.argument("PLACE"), rules) if fact.argument("PLACE") else set()
    spaces = sorted({s for c in board.colours for x in where if (s := board.space(c, x)) is not None})
    gaps = {after - space for space, after in pairwise([*spaces, *(s + board.track for s in spaces[:1])])}
    off_track = sum(
        len(board.colours) if x in board.finish_places else x in board.shared_places for x in where
    )
    each, odd = divmod(len(spaces) + off_track, len(board.colours))
    answers: dict[str, list[object]] = {
        "spaces": [len(spaces) + off_track],
        "spaces-each": [each] if not odd else [],
        "spaces-apart": [*gaps] if len(gaps) == 1 else [],
        "lane-length": [board.finish - bool(rules.words.last)],
        "begin-in-home": [board.pegs - sum(place != HOME for place in rules.setup.opening)],
        "colours-are": [colour.lower() for colour in board.colours],
        "deck-size": [sum(deck.values())],
        "cards-are": [*deck],
        "copies": [deck.get(fact.argument("CARD"), 0)],
    }
    return [str(value) for value in answers[fact.part.id]] if fact.part.id in answers else None


def stated_values(fact: ClaimTerm) -> tuple[str, ...]:
    return fact.arguments[bool(fact.argument("PLACE") or fact.argument("CARD")) :]


def is_true(fact: ClaimTerm, rules: RuleSet, affirms: bool) -> bool:
    """Denied, a fact about several cards or colours is denied of each."""
    board, stated = rules.board, stated_values(fact)
    if (values := true_values(fact, rules)) is not None:
        return (set(stated) == set(values)) == affirms
    colours = [colour.lower() for colour in board.colours]
    where = places(fact.argument("PLACE"), rules) if fact.argument("PLACE") else set()

    def opposite(pair: list[str]) -> bool:
        seats = [colours.index(colour) for colour in pair if colour in colours]
        return len(pair) == len(seats) == 2 and 2 * abs(seats[0] - seats[1]) == len(colours)

    tests: dict[str, Callable[[], list[bool]]] = {
        "has-spaces": lambda: [bool(where)],
        "space-at": lambda: [int(number) in where for number in stated],
        "starts-are": lambda: [places("any-start", rules) <= where],
        "has-colour": lambda: [colour in colours for colour in stated],
        "colour-order": lambda: [f" {' '.join(stated)} " in f" {' '.join(colours * 2)} "],
        "seats-are": lambda: [any(set(stated) == {c.lower() for c in seats} for seats in rules.setup.seats)],
        "opposite": lambda: [opposite(list(stated))],
        "two-sit-opposite": lambda: [
            any(opposite([c.lower() for c in seats]) for seats in rules.setup.seats)
        ],
        "has-card": lambda: [card_value(card, rules) is not None for card in stated],
        # The rule language itself fixes these two, whatever a rule file says.
        "reshuffled": lambda: [True],
        "hand-of-cards": lambda: [False],
    }
    return all(truth == affirms for truth in tests[fact.part.id]())
