"""Which edition a box holds, from a few questions about what can be seen in it.

The questions are about the board and the set-up, as the rule files declare them. One is asked only if the
editions that are left answer it differently.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pegproof.errors import InputError
from pegproof.language.library import built_in_parts
from pegproof.language.loader import load_rules
from pegproof.model.rules import RuleSet

NONE_OF_THESE = "None of these"
CANNOT_TELL = "I cannot tell"


@dataclass(frozen=True)
class BoxQuestion:
    """`options` end with "None of these" and "I cannot tell"."""

    id: str
    asks: str
    options: tuple[str, ...]


@dataclass(frozen=True)
class Identification:
    """The `editions` that fit the answers so far, and the next `question`, if one would tell them apart."""

    editions: tuple[RuleSet, ...]
    question: BoxQuestion | None


def _chance(rules: RuleSet) -> str:
    board = rules.board
    if board.deck:
        return "Cards"
    return ("One die" if board.dice == 1 else f"{board.dice} dice") + f" of {board.die} sides" * (
        board.die != 6
    )


def _marked_spaces(rules: RuleSet) -> str:
    counts = Counter[str]()
    for spaces in rules.spaces:
        # A set's places are as every colour counts them, so on the board they may be more.
        found = {
            rules.board.space(colour, place) for colour in rules.board.colours for place in spaces.places
        }
        name = spaces.name.replace("_", " ")
        counts[spaces.mark if name == spaces.mark.lower() else name] += len(found - {None})
    marked = ", ".join(f"{name} ({count})" for name, count in sorted(counts.items()) if count)
    return f"Spaces marked as: {marked}" if marked else "Only those where each colour starts"


# The easiest to answer come first.
_QUESTIONS: dict[str, tuple[str, Callable[[RuleSet], str]]] = {
    "name": ("What is the game called on the box?", lambda rules: rules.edition.game or rules.edition.title),
    "chance": ("What says how far you move?", _chance),
    "colours": ("How many colours are there?", lambda rules: str(len(rules.board.colours))),
    "pieces": ("How many pieces has each colour?", lambda rules: str(rules.board.pegs)),
    "marks": ("Which spaces on the track are special?", _marked_spaces),
    "track": ("How many spaces are there once round the board?", lambda rules: str(rules.board.track)),
}


def box_features(rules: RuleSet) -> dict[str, str]:
    """Its answer to each question."""
    return {name: feature(rules) for name, (_, feature) in _QUESTIONS.items()}


def which_edition(
    answers: Mapping[str, str] | None = None, editions: Sequence[RuleSet] | None = None
) -> Identification:
    """`answers` maps each question's id to the option chosen. `editions` are by default the built-in ones."""
    if editions is None:
        editions = [load_rules(part.id) for part in built_in_parts() if part.kind == "edition"]
    answers, left = answers or {}, list(editions)
    for name, answer in answers.items():
        if name not in _QUESTIONS:
            raise InputError(f"there is no question {name[:40]!r}; they are {', '.join(_QUESTIONS)}")
        feature = _QUESTIONS[name][1]
        known = [*dict.fromkeys(map(feature, editions)), NONE_OF_THESE, CANNOT_TELL]
        if answer not in known:
            raise InputError(f"the answer to {name!r} is one of: {'; '.join(known)}")
        left = [rules for rules in left if answer in (CANNOT_TELL, feature(rules))]
    for name, (asks, feature) in _QUESTIONS.items():
        options = sorted(
            set(map(feature, left)), key=lambda option: (option.isdigit() and len(option), option)
        )
        if name not in answers and len(options) > 1:
            return Identification(
                tuple(left), BoxQuestion(name, asks, (*options, NONE_OF_THESE, CANNOT_TELL))
            )
    return Identification(tuple(left), None)
