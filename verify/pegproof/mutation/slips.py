"""Every slip in a draft's rules, and in the shorthands, counters and spaces that they use."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from pegproof.diffing.declarations import Keys, names_used, parts
from pegproof.errors import Location
from pegproof.language.compose import Draft, Entry
from pegproof.language.declarations import (
    RULE_KINDS,
    CounterText,
    GiftText,
    MoveText,
    PlacementText,
    RuleText,
    SpacesText,
)
from pegproof.language.syntax import parse_expression, parse_loops
from pegproof.language.tree import Scalar
from pegproof.mutation.edits import edits
from pegproof.mutation.results import Slip

_T = TypeVar("_T")
_NUMBERS = ("to", "next", "back", "uses", "number")
_OTHER: dict[str, Any] = {"turn": "game", "game": "turn", "roll": "move", "move": "roll"}


@dataclass(frozen=True)
class Mutant:
    """A slip, and how to make it: in one of a draft's tables, `entry` gets a new `value`, or goes if None."""

    slip: Slip
    table: str
    entry: Entry[Any]
    value: object

    def touches(self, draft: Draft) -> bool:
        entry = getattr(draft, self.table).get(self.slip.subject)
        return entry is not None and (entry.part, entry.name.where.line) == (
            self.entry.part,
            self.entry.name.where.line,
        )

    def made_in(self, draft: Draft) -> Draft:
        table = dict(getattr(draft, self.table))
        if self.value is None:
            del table[self.slip.subject]
        else:
            table[self.slip.subject] = replace(self.entry, value=self.value)
        changes: dict[str, Any] = {self.table: table}
        return replace(draft, **changes)


def mutants(draft: Draft) -> list[Mutant]:
    """In the order of the files. Some will not pass the type checker, and are no slips at all."""
    used = names_used(draft, [entry.value for entry in draft.rules.values()])
    found: dict[tuple[str, str, object], Mutant] = {}
    for table in ("rules", "shorthands", "counters", "spaces"):
        for name, entry in getattr(draft, table).items():
            # What no file declares belongs to the language.
            if entry.part and (table == "rules" or name in used):
                for slip, value in _Slips(draft, name, entry).all():
                    found.setdefault((table, name, value), Mutant(slip, table, entry, value))
    files = [source.part.file for source in draft.sources]
    return sorted(
        found.values(), key=lambda m: (files.index(m.slip.where.file), m.slip.where.line, m.slip.where.column)
    )


class _Slips:
    def __init__(self, draft: Draft, name: str, entry: Entry[Any]) -> None:
        self._draft, self._name, self._entry = draft, name, entry

    def all(self) -> Iterator[tuple[Slip, object]]:
        for keys, part in parts(self._entry.value):
            match part:
                case Scalar():
                    yield from self._in_expression(keys, part)
                case RuleText():
                    yield self._slip("dropped rule", part.says, ""), None
                    yield from self._in_rank(part)
                case PlacementText():
                    yield from self._in_placement(keys, part)
                    yield from self._in_move(keys, part) if isinstance(part, MoveText) else ()
                case GiftText(after=after):
                    other = _OTHER[after]
                    yield self._changed(
                        keys, f"after: {after}", f"after: {other}", replace(part, after=other)
                    )
                case CounterText():
                    yield from self._in_counter(part)
                case SpacesText(at=places):
                    for index, place in enumerate(places):
                        yield self._setting("at", _without(places, index), "dropped space")
                        moved = (*places[:index], place + 1, *places[index + 1 :])
                        yield self._setting("at", moved, "off by one")

    def _in_placement(self, keys: Keys, text: PlacementText) -> Iterator[tuple[Slip, object]]:
        if (end := text.to or text.back) and end.text != "HOME":
            before, after = (f"jump: {flag}".lower() for flag in (text.jump, not text.jump))
            yield self._changed(keys, before, after, replace(text, jump=not text.jump), end.where)
        if text.over:
            slip = self._slip("dropped condition", f"over: {' '.join(text.over.text.split())}", "")
            yield replace(slip, where=text.over.locate(0)), self._with((*keys, "over"), None)

    def _in_move(self, keys: Keys, move: MoveText) -> Iterator[tuple[Slip, object]]:
        if several := move.steps or move.together:
            key, other = ("steps", "together") if move.steps else ("together", "steps")
            yield self._changed(
                keys, f"{key}:", f"{other}:", replace(move, steps=move.together, together=move.steps)
            )
            for index, item in enumerate(several):
                slip = self._slip("dropped step", f"{key}: number {index + 1} of {len(several)}", "")
                yield replace(slip, where=item.where), self._with((*keys, key), _without(several, index))
        for index, number in enumerate(move.uses):
            uses = _without(move.uses, index)
            before, after = (f"uses: [{', '.join(n.text for n in names)}]" for names in (move.uses, uses))
            slip = replace(self._slip("dropped number", before, after), where=number.locate(0))
            yield slip, self._with((*keys, "uses"), uses)

    def _in_counter(self, counter: CounterText) -> Iterator[tuple[Slip, object]]:
        if counter.per in ("turn", "game"):
            yield self._setting("per", _OTHER[counter.per])
        else:
            yield self._setting("lasts", _OTHER[counter.lasts])
        # Where every roll is one move, the two are the same.
        if any(entry.value.give for entry in self._draft.rules.values()):
            yield self._setting("after", _OTHER[counter.after])
        if isinstance(counter.start, int):
            yield self._setting("start", counter.start + (-1 if counter.start == counter.max else 1))

    def _changed(
        self,
        keys: Keys,
        before: str,
        after: str,
        value: PlacementText | GiftText,
        where: Location | None = None,
    ) -> tuple[Slip, object]:
        slip = replace(self._slip("changed setting", before, after), where=where or value.where)
        return slip, self._with(keys, value)

    def _in_expression(self, keys: Keys, source: Scalar) -> Iterator[tuple[Slip, object]]:
        names = [key.rstrip("_") for key in keys if isinstance(key, str)]
        key = names[-1] if names else self._entry.name.text

        def told(text: str) -> str:
            return f"{key}: {' '.join(text.split())}"

        before, role = told(source.text), key if keys else ""
        if role == "when":
            slip = replace(self._slip("dropped condition", before, ""), where=source.locate(0))
            yield slip, self._with(keys, None)
        for syntax in parse_loops(source) if role in ("for", "each") else [parse_expression(source)]:
            for edit in edits(syntax, is_number=role in _NUMBERS, is_truth=role in ("when", *RULE_KINDS)):
                text = source.text[: edit.start] + edit.text + source.text[edit.end :]
                where = source.locate(edit.start, edit.end - edit.start)
                slip = replace(self._slip(edit.kind, before, told(text)), where=where)
                yield slip, self._with(keys, replace(source, text=text))

    def _in_rank(self, rule: RuleText) -> Iterator[tuple[Slip, object]]:
        """Put just past each other rule with which it takes turns."""

        def queue(text: RuleText) -> str:
            return "must" if text.must else "effect" if text.effect and text.effect.after == "move" else ""

        for other in (entry.value for entry in self._draft.rules.values()):
            if other is not rule and queue(rule) and queue(other) == queue(rule):
                yield self._setting("rank", other.rank + (1 if other.rank >= rule.rank else -1))

    def _setting(self, key: str, value: object, kind: str = "changed setting") -> tuple[Slip, object]:
        values = getattr(self._entry.value, key), value
        before, after = (
            f"{key}: {list(setting) if isinstance(setting, tuple) else setting}" for setting in values
        )
        return self._slip(kind, before, after), self._with((key,), value)

    def _slip(self, kind: str, before: str, after: str) -> Slip:
        return Slip(self._name, self._entry.part, kind, self._entry.name.where, before, after)

    def _with(self, keys: Keys, value: object) -> object:
        return _replaced(self._entry.value, keys, value)


def _without(items: tuple[_T, ...], index: int) -> tuple[_T, ...]:
    return (*items[:index], *items[index + 1 :])


def _replaced(whole: Any, keys: Keys, value: object) -> object:
    if not keys:
        return value
    key, rest = keys[0], keys[1:]
    if isinstance(key, int):
        return (*whole[:key], _replaced(whole[key], rest, value), *whole[key + 1 :])
    return replace(whole, **{key: _replaced(getattr(whole, key), rest, value)})
