"""The facts of a set-up that claims can ask about. Each gives the values that are true of it, if any."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from pegproof.claims.claim import Assertion, Claim, Trait
from pegproof.model.board import HOME, START
from pegproof.model.rules import RuleSet

FACTS: dict[str, Callable[[RuleSet], Iterable[object]]] = {
    "pegs": lambda rules: [rules.board.pegs],
    "pegs-in-all": lambda rules: [rules.board.pegs * len(rules.board.colours)],
    "colours": lambda rules: [len(rules.board.colours)],
    "die": lambda rules: [] if rules.board.deck else [rules.board.die],
    "dice": lambda rules: [0 if rules.board.deck else rules.board.dice],
    "track": lambda rules: [rules.board.track],
    "starts-apart": lambda rules: [rules.board.gap],
    "finish": lambda rules: [rules.board.finish],
    "players": lambda rules: rules.setup.players,
    "fewest-players": lambda rules: [min(rules.setup.players)],
    "most-players": lambda rules: [max(rules.setup.players)],
    "pegs-out": lambda rules: [sum(place != HOME for place in rules.setup.opening)],
    "pegs-on-start": lambda rules: [rules.setup.opening.count(START)],
    "first": lambda rules: {rules.setup.first} - {"any-player"},
    "direction": lambda rules: ["left" if rules.board.direction == "clockwise" else "right"],
    # The rule language itself fixes this, whatever a rule file says.
    "finishes": lambda rules: ["private"],
}
# What a claim's meaning takes for granted that a game has not, unless it says otherwise.
TRAITS: dict[Trait, tuple[str, Callable[[RuleSet], object]]] = {
    "dice": ("several dice", lambda rules: rules.board.dice > 1),
    "cards": ("cards", lambda rules: rules.board.deck),
    "bonuses": ("several moves to a roll", lambda rules: rules.numbers),
    "shortcuts": (
        "shortcuts",
        lambda rules: rules.board.shared or any(each.over for each in rules.placements),
    ),
    "teams": ("partners", lambda rules: rules.of_kind("plays_for")),
}


def unforeseen(claim: Claim, rules: RuleSet) -> str:
    """What these rules have that the claim's meaning does not allow for, if anything."""
    if others := [spaces.name for spaces in rules.spaces if claim.spaces and spaces.name not in claim.spaces]:
        return f"{others[0]} spaces"
    return next(
        (name for trait, (name, has) in TRAITS.items() if trait not in claim.also_with and has(rules)), ""
    )


def fact(name: str, rules: RuleSet) -> list[str]:
    return [str(value) for value in FACTS[name](rules)]


def of_set_up(statement: Assertion, rules: RuleSet) -> bool | None:
    """Whether a statement about the set-up is true, or None if the rules do not say."""
    facts = [(statement.fill(value), fact(name, rules)) for name, value in statement.claim.setup]
    if not all(values for _, values in facts):
        return None
    return all(value in values for value, values in facts) == statement.affirms
