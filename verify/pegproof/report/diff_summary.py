"""A comparison for a reader: a few plain sentences, and one move that shows each difference."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from pegproof.diffing.results import SIDES, Cause, Contrast, Difference, DiffReport, Example
from pegproof.model.board import Board
from pegproof.model.chance import Draw
from pegproof.model.position import Outcome
from pegproof.model.rules import RuleSet
from pegproof.report.diff_words import DiffWords, PlayedExample
from pegproof.report.style import counted, listed
from pegproof.report.trace import roll_text

_MOST_RULES = 8


@dataclass(frozen=True)
class ShownMove:
    """One difference. The first outcome of `drawn`, which is one of `cases`, is the move to draw."""

    causes: tuple[Cause, ...]
    roll: str
    cases: tuple[PlayedExample, ...]
    drawn: PlayedExample
    difference: Difference | None = None
    examples: tuple[Example, ...] = ()
    untried: str = ""

    @property
    def outcome(self) -> Outcome:
        return self.drawn.outcomes[0]

    @property
    def caption(self) -> str:
        return f"{self.drawn.label}: {'the move' if self.outcome.steps else 'nothing moves'}"


def diff_summary(report: DiffReport) -> str:
    """What differs, in a few plain sentences that can be pasted into a reply."""
    return "\n".join(summary_of(DiffWords.by_title(report)))


def summary_of(words: DiffWords) -> list[str]:
    """Lines of plain text. Each that begins with a dash is a rule, and was shown by a move."""
    report, (first, second) = words.report, words.names.values()
    causes = [cause for difference in report.differences for cause in difference.causes]
    causes = list(dict.fromkeys(causes)) or [contrast.cause for contrast in _surest_first(words)]
    settings = list(_settings(words))
    if report.relation == "equal":
        lines = [f"{first} and {second} play alike, in every game of {listed(report.players, 'or')} players."]
    elif report.relation == "different-board":
        lines = [f"{first} and {second} are played on different boards."]
    elif causes or report.sides:
        lines = [f"{first} and {second} differ."]
    else:
        lines = [f"No difference between {first} and {second} was found, but there may be one."]
    lines = [" ".join([*lines, *settings])]
    groups: dict[str, list[str]] = defaultdict(list)
    for cause in causes[:_MOST_RULES]:
        match words.sentences(cause):
            case [(whose, rule)]:
                groups[whose].append(rule.says)
            case both:
                groups["They differ on this"].append(
                    " ".join(f"{whose}: {rule.says}" for whose, rule in both)
                )
    for whose, sentences in groups.items():
        lines += [f"{whose}:", *(f"- {sentence}" for sentence in sentences)]
    closing = (
        [f"They also differ in {counted(more, 'other rule')}."] if (more := len(causes[_MOST_RULES:])) else []
    )
    if report.same_moves:
        closing.append("From any position that both can reach, they play alike.")
    elif (report.undecided or report.unfinished or not report.players) and (causes or report.sides):
        closing.append("There may be more differences.")
    closing += dict.fromkeys(report.first.source_caveats + report.second.source_caveats)
    return [*lines, " ".join(closing)] if closing else lines


def _surest_first(words: DiffWords) -> list[Contrast]:
    """Rules that both have in different forms come first, and then those that only one has."""
    return sorted(
        words.shown, key=lambda shown: (not (shown.cause.first and shown.cause.second), not shown.only_in)
    )


def _settings(words: DiffWords) -> Iterator[str]:
    """A sentence for each side, with what a player would notice of its board and set-up."""
    differing = {setting.name: setting for setting in words.report.settings}
    for index, side in enumerate(SIDES, 1):
        rules = words.report.rules(side)
        board, other = rules.board, words.report.rules(SIDES[index % 2]).board
        facts = [
            f"{board.track} track spaces" * ("track" in differing),
            rules.words.say(f"{counted(board.pegs, 'peg')} each") * ("pegs" in differing),
            counted(len(board.colours), "colour") * (len(board.colours) != len(other.colours)),
            _chance(board) * (_chance(board) != _chance(other)),
        ]
        told = [f"has {listed(filter(None, facts))}"] * any(facts)
        told += [f"is for {listed(rules.setup.players, 'or')} players"] * ("players" in differing)
        told += [f"runs {board.direction}"] * ("direction" in differing)
        if told:
            yield f"{words.names[side]} {', and '.join(told)}."
        if "opening" in differing:
            opening = str(words.setting(differing["opening"])[index])
            yield f"In {words.names[side]}, {rules.words.say(opening)}."


def _chance(board: Board) -> str:
    if board.deck:
        return f"a deck of {counted(sum(copies for _, copies in board.deck), 'card')}"
    sides = f" of {board.die} sides" * (board.die != 6)
    return f"one die{sides}" if board.dice == 1 else f"{board.dice} dice{sides}"


def shown_moves(words: DiffWords) -> list[ShownMove]:
    contrasts = (_of_contrast(contrast, words) for contrast in _surest_first(words))
    return [*contrasts, *(_of_difference(difference, words) for difference in words.report.differences)]


def _of_difference(difference: Difference, words: DiffWords) -> ShownMove:
    roller = difference.position.turn or ""
    # The side that has the rule comes first, and so is drawn if it moves.
    sides = SIDES[::-1] if any(cause.second for cause in difference.causes) else SIDES
    cases = tuple(
        PlayedExample(
            f"In {words.names[side]}",
            words.report.rules(side),
            roller,
            difference.only(side) or difference.shared,
        )
        for side in sides
    )
    own = [case for case, side in zip(cases, sides, strict=True) if difference.only(side)]
    roll = _roll(roller, difference.roll, cases[0].rules)
    return ShownMove(difference.causes, roll, cases, _drawn([*own, *cases]), difference)


def _of_contrast(contrast: Contrast, words: DiffWords) -> ShownMove:
    example = max(contrast.examples, key=lambda shown: (shown.exclusive, bool(shown.counterpart)))
    cases = tuple(words.cases(example))
    roll = _roll(cases[0].roller, example.roll, cases[0].rules)
    if there := example.counterpart:
        theirs = _roll(cases[1].roller, there.roll, cases[1].rules)
        roll += f" (on the other board, {theirs[0].lower()}{theirs[1:]})" * (theirs != roll)
    drawn = _drawn([*cases])
    return ShownMove((contrast.cause,), roll, cases, drawn, None, contrast.examples, words.untried(example))


def _drawn(cases: list[PlayedExample]) -> PlayedExample:
    played = [case for case in cases if case.outcomes]
    return next((case for case in played if case.outcomes[0].steps), played[0])


def _roll(roller: str, roll: Draw, rules: RuleSet) -> str:
    return f"{roller.capitalize()} {roll_text(roll, rules)}"
