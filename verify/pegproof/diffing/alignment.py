"""Two rule sets over one list of counters, so that their rules can be compared and mixed."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from pegproof.diffing.results import Cause
from pegproof.errors import Location
from pegproof.model.expressions import PEG, PLAYER, STEP, Count, Variable
from pegproof.model.position import Position, lasts_a_roll
from pegproof.model.rules import Condition, Counter, Effect, Rule, RuleSet, Statement

_T = TypeVar("_T")
# No rule file can spell a name with this in it.
_OF_SECOND = "'"


class Alignment:
    """`first` and `second` each have every counter and number to play, and leave the other's as they are.

    `links` maps counters of the second rule set to those of the first that are taken to be the same.
    """

    def __init__(self, first: RuleSet, second: RuleSet, links: Mapping[str, str]) -> None:
        self._originals = first, second
        self._names = {
            counter.name: links.get(counter.name, counter.name + _OF_SECOND) for counter in second.counters
        }
        renamed = _rewritten(second, self._renamed) if self._names else second
        names = dict.fromkeys(counter.name for counter in (*first.counters, *renamed.counters))
        numbers = tuple(sorted({*first.numbers, *second.numbers}))
        self.first, self.second = (
            replace(own, counters=tuple(_counter(name, own, other) for name in names), numbers=numbers)
            for own, other in ((first, renamed), (renamed, first))
        )

    def _renamed(self, node: object) -> object:
        return (
            replace(node, name=self._names[node.name])
            if isinstance(node, Count | Counter) and not lasts_a_roll(node.name)
            else node
        )

    @cached_property
    def changes(self) -> tuple[str, ...]:
        """The ids of the rules that one side has and the other has not, or has in another form."""
        first, second = ({r.id: _meaning(r) for r in rules.rules} for rules in (self.first, self.second))
        changed = [name for name in first | second if first.get(name) != second.get(name)]
        for old in [name for name in changed if name not in second]:
            renamed = (name for name in changed if name not in first and second[name] == first[old])
            if new := next(renamed, None):
                changed = [name for name in changed if name not in (old, new)]
        return tuple(changed)

    def undoing(self, names: Collection[str]) -> RuleSet:
        """The second rule set, with these rules as the first has them."""
        kept = [rule for rule in self.second.rules if rule.id not in names]
        return replace(self.second, rules=(*kept, *(rule for rule in self.first.rules if rule.id in names)))

    def split(self, position: Position) -> tuple[Position, Position]:
        """A position with every counter, as each original rule set has it, with no roll in progress."""

        def under(names: Mapping[str, str]) -> Position:
            labels = ((label.partition("."), value) for label, value in position.counters)
            own = [(names[name] + dot + colour, n) for (name, dot, colour), n in labels if name in names]
            return replace(position, counters=tuple(sorted(own)))

        first = {counter.name: counter.name for counter in self._originals[0].counters}
        return under(first), under({new: old for old, new in self._names.items()})

    def joined(self, first: Position, second: Position) -> Position:
        """The reverse of `split`."""
        labels = ((label.partition("."), value) for label, value in second.counters)
        more = {self._names[name] + dot + rest: value for (name, dot, rest), value in labels}
        return replace(first, counters=tuple(sorted((more | dict(first.counters)).items())))

    def cause(self, name: str) -> Cause:
        first, second = (next((r for r in rules.rules if r.id == name), None) for rules in self._originals)
        read = [*_counters_read(first, self._originals[0]), *_counters_read(second, self._originals[1])]
        meanings = [(counter.name, counter.per, counter.start, _renumbered(counter.next)) for counter in read]
        unlike = (
            counter for counter, meaning in zip(read, meanings, strict=True) if meanings.count(meaning) == 1
        )
        return Cause(name, first, second, tuple(unlike))


def likely_links(first: RuleSet, second: RuleSet) -> dict[str, str]:
    """Counters that begin alike and may stay so: those of one name, and then any that are left."""
    pairs = [
        (a, b) for a in first.counters for b in second.counters if replace(a.field, name=b.name) == b.field
    ]
    links: dict[str, str] = {}
    for a, b in sorted(pairs, key=lambda p: (p[0].name != p[1].name, p[0].high != p[1].high)):
        if b.name not in links and a.name not in links.values():
            links[b.name] = a.name
    return links


def _counter(name: str, own: RuleSet, other: RuleSet) -> Counter:
    counter = next(counter for counter in (*own.counters, *other.counters) if counter.name == name)
    if any(counter.name == name for counter in own.counters):
        return counter
    return replace(counter, next=Count(name, {"player": PLAYER, "peg": PEG}.get(counter.per)))


def _counters_read(rule: Rule | None, rules: RuleSet) -> Iterator[Counter]:
    names = set()

    def note(node: object) -> object:
        if isinstance(node, Count):
            names.add(node.name)
        return node

    _rewritten(rule, note)
    return (counter for counter in rules.counters if counter.name in names)


def _meaning(rule: Rule) -> object:
    """What a rule does, without its words. The id counts only where it can break a tie of ranks."""
    ranked = (isinstance(rule, Effect) and rule.after == "move") or (
        isinstance(rule, Condition) and rule.kind == "must"
    )
    body = tuple(getattr(rule, field.name) for field in fields(rule)[len(fields(Statement)) :])
    return rule.id if ranked else "", _renumbered(body)


def _renumbered(tree: _T) -> _T:
    """With variables numbered in order of appearance, since the type checker numbers across all rules."""
    numbers = {STEP.number: STEP.number, PLAYER.number: PLAYER.number}

    def renumber(node: object) -> object:
        if isinstance(node, Variable):
            return replace(node, number=numbers.setdefault(node.number, len(numbers)))
        return node

    return _rewritten(tree, renumber)


def _rewritten(tree: _T, change: Callable[[object], object]) -> _T:
    node: Any = change(tree)
    if isinstance(node, tuple):
        node = tuple(_rewritten(child, change) for child in node)
    elif is_dataclass(node) and not isinstance(node, type | Location):
        node = replace(node, **{f.name: _rewritten(getattr(node, f.name), change) for f in fields(node)})
    rewritten: _T = node
    return rewritten
