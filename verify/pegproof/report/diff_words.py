"""A comparison in an editor's words, for the terminal and for the page."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pegproof.diffing.results import SIDES, Cause, Contrast, DiffReport, Example, Setting, Side, Undecided
from pegproof.model.position import Outcome, Position
from pegproof.model.rules import Rule, RuleSet
from pegproof.report.heading import origin, title
from pegproof.report.style import counted, listed
from pegproof.report.trace import roll_text

_FEW = 2
_SETTINGS = {
    "colours": "Colours, in order",
    "track": "Spaces on the track",
    "last_track": "Last space before Finish",
    "finish": "Slots in Finish",
    "pegs": "Pegs of each colour",
    "die": "Sides of a die",
    "dice": "Dice",
    "deck": "Cards",
    "faces": "Faces of a die, with their weights",
    "behind_start": "Spaces behind Start",
    "shared": "Shared spaces off the track",
    "opening": "Opening",
    "players": "Players",
    "first": "Who starts",
}


@dataclass(frozen=True)
class PlayedExample:
    """The outcomes of an example's roll under one rule set."""

    label: str
    rules: RuleSet
    roller: str
    outcomes: tuple[Outcome, ...]
    setting: str = ""  # the position and the roll, if they are not the example's own


@dataclass(frozen=True)
class DiffWords:
    """`names` are what the two rule sets are called."""

    report: DiffReport
    names: dict[Side, str]

    @classmethod
    def by_name(cls, report: DiffReport) -> DiffWords:
        return cls(report, {side: report.rules(side).name for side in SIDES})

    @classmethod
    def by_title(cls, report: DiffReport) -> DiffWords:
        titles = {side: f"“{title(report.rules(side))}”" for side in SIDES}
        return cls(report, titles) if len({*titles.values()}) > 1 else cls.by_name(report)

    @property
    def summary(self) -> str:
        """What the relation means for these two, in a sentence or two."""
        report, (first, second) = self.report, self.names.values()
        players = listed(report.players, "or")
        if self.shown:
            rules = f"There are examples of {counted(len(self.shown), 'rule')} that they write differently."
        elif self.unshown:
            rules = "Their rules are written differently, but no example of a difference was found."
        else:
            rules = "Their rules are written alike."
        match report.relation:
            case "equal":
                return f"{first} and {second} play alike in every game of {players} players; that is proved."
            case "allows-less" | "allows-more":
                less, more = (second, first) if report.relation == "allows-less" else (first, second)
                return (
                    f"{second} {report.relation.replace('-', ' ')} than {first}. It is proved for {players} "
                    f"players that whatever {less} allows, {more} allows too."
                )
            case "different-board":
                return f"{first} and {second} are played on different boards. {rules}"
            case "incomparable" if report.same_moves:
                return (
                    f"No game begins alike under {first} and {second}. But it is proved that they play alike "
                    "from any position that both can reach."
                )
            case "incomparable" if not report.players:
                return f"No game begins alike under {first} and {second}. {rules}"
            case "incomparable":
                return f"{first} and {second} each allow something that the other does not."
        if report.sides:
            return f"{first} and {second} differ, but whether each allows something of its own is undecided."
        return f"No difference between {first} and {second} was found, but they are not proved equal."

    def undecided(self, doubt: Undecided) -> str:
        if doubt.side is None:
            return f"Undecided whether other rules make a difference too: {doubt.reason}."
        return f"Undecided whether {self.names[doubt.side]} allows an outcome of its own: {doubt.reason}."

    def setting(self, setting: Setting) -> tuple[str, str, str]:
        """What it is called, and its two values."""
        label = _SETTINGS.get(setting.name) or setting.name.replace("_", " ").capitalize()
        word = _opening_words if setting.name == "opening" else str
        return label, word(setting.first) or "none", word(setting.second) or "none"

    def sentences(self, cause: Cause) -> list[tuple[str, Rule]]:
        """Each form of the rule, after whose it is. The second rule set's comes first."""
        first, second = self.names.values()
        if not cause.first or not cause.second:
            unproven = any(c.cause == cause and not c.only_in for c in self.report.contrasts)
            whose = f"{'In' if unproven else 'Only in'} {second if cause.second else first}"
            return [(whose, rule) for rule in _forms(cause)]
        if cause.first.as_written == cause.second.as_written:
            return [
                (
                    "In both, but not to the same effect"
                    if self.report.players
                    else "In both, but written differently",
                    cause.second,
                )
            ]
        return [(f"In {second}", cause.second), (f"In {first}", cause.first)]

    def sources(self, cause: Cause) -> Iterator[str]:
        yield from dict.fromkeys(f"{rule.id}  {origin(rule)}" for rule in _forms(cause))
        for counter in cause.counters:
            yield f"It reads the counter {counter.name}  {counter.where.file_line}"

    def cases(self, example: Example) -> list[PlayedExample]:
        """The outcomes with the rule; and in the other game, or else without the rule."""
        rules, roller = self.report.rules(example.side), example.position.turn or ""
        other: Side = "second" if example.side == "first" else "first"
        here = PlayedExample(f"In {self.names[example.side]}", rules, roller, example.outcomes)
        if there := example.counterpart:
            theirs, their_roller = self.report.rules(other), there.position.turn or ""
            rolls = f"{their_roller} {roll_text(there.roll, theirs)}"
            label, setting = f"In {self.names[other]}", f"if {rolls} at {there.position}"
            cases = [here, PlayedExample(label, theirs, their_roller, there.outcomes, setting)]
            return [replace(case, outcomes=_decided_first(case.outcomes, example)) for case in cases]
        label = f"With the rule of {self.names[other]} instead" if example.swapped else "Without this rule"
        cases = [here, PlayedExample(label, rules, roller, example.otherwise)]
        shared = {*map(_seen, example.outcomes)} & {*map(_seen, example.otherwise)}
        if len(shared) <= _FEW:
            return [replace(case, outcomes=_decided_first(case.outcomes, example)) for case in cases]
        both = f"the {len(shared)} outcomes that both have"
        return [
            replace(case, label=f"{case.label}, {'besides' if own else 'only'} {both}", outcomes=own)
            for case in cases
            for own in [tuple(way for way in case.outcomes if _seen(way) not in shared)]
        ]

    def untried(self, example: Example) -> str:
        if example.counterpart:
            return ""
        other = self.names["second" if example.side == "first" else "first"]
        return f"No like position and roll was found in {other}, so what it does is not shown."

    @property
    def shown(self) -> list[Contrast]:
        return [contrast for contrast in self.report.contrasts if contrast.examples]

    @property
    def unshown(self) -> list[Contrast]:
        return [contrast for contrast in self.report.contrasts if not contrast.examples]

    @property
    def why_unshown(self) -> str:
        if self.report.cut_short:
            return "The search for an example was cut short."
        return "No position was found where one of these alone sets the two apart. There may still be one."

    @property
    def marked(self) -> RuleSet:
        """What both share is drawn on the board with more marks, which shows why a move is special."""
        return max(self.report.first, self.report.second, key=lambda rules: len(rules.spaces))


def _seen(outcome: Outcome) -> Position:
    return replace(outcome.position, counters=())


def _decided_first(outcomes: tuple[Outcome, ...], example: Example) -> tuple[Outcome, ...]:
    """Those that do not depend on the rule go last."""
    shared = {*map(_seen, example.outcomes)} & {*map(_seen, example.otherwise)}
    return tuple(sorted(outcomes, key=lambda outcome: _seen(outcome) in shared))


def _forms(cause: Cause) -> list[Rule]:
    return [rule for rule in (cause.second, cause.first) if rule]


def _opening_words(places: str) -> str:
    out = Counter("Start" if place == "0" else place for place in places.split() if place != "H")
    told = [
        f"{counted(n, 'peg')} of each colour begin{'s' * (n == 1)} on {place}" for place, n in out.items()
    ]
    return listed(told) or "all pegs begin in Home"
