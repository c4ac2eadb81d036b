"""A comparison for a reader: a few plain sentences, and one move that shows each difference."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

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
    summed_up: bool = True  # whether the summary names one of its rules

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
    """Lines of plain text. Each with a dash is a rule that the two games were seen to differ on."""
    report, (first, second) = words.report, words.names.values()
    causes = _seen_to_differ(words)
    differ = causes or report.sides or report.relation == "different-board"
    if report.relation == "equal":
        lines = [f"{first} and {second} play alike, in every game of {listed(report.players, 'or')} players."]
    elif report.relation == "different-board":
        lines = [f"{first} and {second} are played on different boards."]
    elif differ:
        lines = [f"{first} and {second} differ."]
    else:
        lines = [f"No difference between {first} and {second} was found, but there may be one."]
    lines = [" ".join([*lines, *_settings(words)])]
    groups: dict[str, list[str]] = defaultdict(list)
    for cause in causes[:_MOST_RULES]:
        match words.sentences(cause):
            case [(_, rule)] if not report.players and not (cause.first and cause.second):
                # One position is no proof that the other game has nothing like this rule.
                own, other = (first, second) if cause.first else (second, first)
                groups[f"In {own}, but different in {other}"].append(rule.says)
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
    elif (report.undecided or report.unfinished or not report.players) and differ:
        closing.append("There may be more differences.")
    closing += dict.fromkeys(report.first.source_caveats + report.second.source_caveats)
    return [*lines, " ".join(closing)] if closing else lines


def _seen_to_differ(words: DiffWords) -> list[Cause]:
    causes = [cause for difference in words.report.differences for cause in difference.causes]
    causes += [contrast.cause for contrast in _surest_first(words) if _played_in_both(contrast)]
    return list(dict.fromkeys(causes))


def _surest_first(words: DiffWords) -> list[Contrast]:
    """Of those that were played in both games, rules that both have come first."""

    def sureness(shown: Contrast) -> tuple[bool, ...]:
        return _played_in_both(shown), bool(shown.cause.first and shown.cause.second), bool(shown.only_in)

    return sorted(words.shown, key=sureness, reverse=True)


def _played_in_both(contrast: Contrast) -> bool:
    return any(example.counterpart for example in contrast.examples)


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
        opening = ""
        if "opening" in differing:
            opening = rules.words.say(str(words.setting(differing["opening"])[index]))
        if told:
            yield f"{words.names[side]} {', and '.join(filter(None, [*told, opening]))}."
        elif opening:
            yield f"In {words.names[side]}, {opening}."


def _chance(board: Board) -> str:
    if board.deck:
        return f"a deck of {counted(sum(copies for _, copies in board.deck), 'card')}"
    sides = f" of {board.die} sides" * (board.die != 6)
    if board.faces:
        sides = f" showing {listed((f'{face} (×{weight})' for face, weight in board.faces), 'or')}"
    return f"one die{sides}" if board.dice == 1 else f"{board.dice} dice{sides}"


def shown_moves(words: DiffWords) -> list[ShownMove]:
    contrasts = (_of_contrast(contrast, words) for contrast in _surest_first(words))
    moves = [*contrasts, *(_of_difference(difference, words) for difference in words.report.differences)]
    named = _seen_to_differ(words)[:_MOST_RULES]
    return [replace(move, summed_up=any(cause in named for cause in move.causes)) for move in moves]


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
