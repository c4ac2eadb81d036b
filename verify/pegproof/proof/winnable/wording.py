"""What is stuck in a trap, in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import and_

from pegproof.model.board import HOME, count_name
from pegproof.model.fields import PLACE, TURN
from pegproof.model.position import Position, counter_label
from pegproof.model.rules import RuleSet
from pegproof.solver.regions import Bound


def in_words(rules: RuleSet, bounds: Sequence[Bound]) -> tuple[str, ...]:
    """Of a trap that is given by bounds."""
    return tuple(_bound(rules, bound) for bound in bounds) or ("no move ever makes a winner",)


def of_all_in_words(rules: RuleSet, positions: Sequence[Position]) -> tuple[str, ...]:
    """Of a trap of which these are all the positions."""
    first, board = positions[0], rules.board
    if first.turn is None:
        return ("the game is over, and has no winner",)
    if all(each.pegs == first.pegs for each in positions):
        return ("no peg ever moves again",)
    found = [f"only {len(positions):,} positions can occur from here, and none has a winner"]
    for colour in first.colours:
        kept = reduce(and_, (Counter(each.places(colour)) for each in positions))
        reached = {place for each in positions for place in each.places(colour)}
        if kept:
            found.append(f"{colour} keeps pegs on {' '.join(map(board.place_name, sorted(kept.elements())))}")
        if empty := [place for place in board.finish_places if place not in reached]:
            found.append(f"{colour} never has a peg on {' or '.join(map(board.place_name, empty))}")
    steady = (pair for pair in first.counters if all(pair in each.counters for each in positions))
    return (*found, *(f"{label} stays at {count_name(value, board.place_names)}" for label, value in steady))


def _bound(rules: RuleSet, bound: Bound) -> str:
    (field, seat, span), number = (bound.gauge.field, bound.gauge.seat, bound.gauge.span), bound.number
    colour = "" if seat is None else rules.board.colours[seat]
    if field == TURN:
        return f"{colour} {'never has' if bound.upper else 'keeps'} the turn"
    if span is None:
        counter = next(each for each in rules.counters if each.name == field.name)
        exact = number == (counter.low if bound.upper else counter.high)
        label = counter_label(field.name, colour) if colour else field.name
        return f"{label} stays at {count_name(number)}" + (
            "" if exact else " or less" if bound.upper else " or more"
        )
    if field == PLACE:
        where = "in Home" if span[0] == HOME else f"on {rules.board.place_name(span[0])}"
        where += " or beyond" if len(span) > 1 else ""
    else:
        where = f"whose {field.name} is {span[0]}" + (" or more" if len(span) > 1 else "")
    pegs = "a peg" if number <= 1 else f"{number} pegs"
    if bound.upper:
        return (
            f"{colour} never has {'more than ' if number else ''}{'one peg' if number == 1 else pegs} {where}"
        )
    return f"{colour} keeps {pegs} {where}"
