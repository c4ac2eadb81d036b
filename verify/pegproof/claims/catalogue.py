"""Loads the catalogue in rules/claims: what sheets claim, and what each claim means in the rule language."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from pegproof import files, limits
from pegproof.claims.claim import FACTS, TRAITS, Assertion, Claim, Force, Takes, Trait
from pegproof.claims.composition import Composition, Grammar, has_all_of_one, parse
from pegproof.claims.facts import EQUIPMENT
from pegproof.claims.grammar import GrammarFile, grammar_of
from pegproof.claims.phrasing import sentence
from pegproof.errors import InputError, Location, Problem, suggestion
from pegproof.language import schema
from pegproof.language.declarations import Named
from pegproof.language.schema import ID, LOCATED_ID, Flag, ListOf, Located, MapOf, OneOf, Record, Text, key
from pegproof.language.tree import Scalar

_FORCES: tuple[Force, ...] = ("always", "must", "can", "never")
_CONDITION = Located("a condition on a roll")
Sources = tuple[tuple[Path, str], ...]


@dataclass(frozen=True, kw_only=True)
class _ClaimText:
    where: Location
    says: str = key(Text(), "The claim as a sentence fit to publish.")
    denies: str = key(Text(), "Its denial, likewise.")
    takes: Takes = key(OneOf("roll", "rolls", "count", "range"), "The numbers that it has.", "nothing")
    means: str = key(Text(), "The composed claim that it stands for.", "")
    setup: Named[str] = key(MapOf(LOCATED_ID, Text()), "Facts of the set-up, and their values.", ())
    given: Scalar | None = key(_CONDITION, "The rolls that it is about.", None)
    always: Scalar | None = key(_CONDITION, "True of every such roll; denied, of none.", None)
    must: Scalar | None = key(_CONDITION, "True of every such roll; denied, not of every one.", None)
    can: Scalar | None = key(_CONDITION, "True of some such roll; denied, of none.", None)
    never: Scalar | None = key(_CONDITION, "True of no such roll; denied, of some.", None)
    example: Scalar | None = key(_CONDITION, "A roll that shows what happens instead.", None)
    rough: bool = key(Flag(), "The meaning can refute the claim, but not confirm it.", False)
    streak: bool = key(Flag(), "The number is the length of a run of pops in one turn.", False)
    question: str = key(ID, "The recorded question that it takes a side on.", "")
    implies: str = key(ID, "A claim made along with it, for each of its rolls.", "")
    once: Scalar | None = key(LOCATED_ID, "The earlier claim that it makes when its number is 1.", None)
    presumes: Scalar | None = key(LOCATED_ID, "An earlier claim that it and its denial take for true.", None)
    instead: tuple[str, ...] = key(ListOf(Text()), "When it is false, the first of these that is true.", ())
    bare: bool = key(Flag(), "Its denial states no rule, so is never offered as a correction.", False)
    not_with: tuple[Trait, ...] = key(ListOf(OneOf(*TRAITS)), "Games in which it makes no sense.", ())
    needs: str = key(OneOf(*EQUIPMENT), "Without this, the claim and its denial are false.", "")
    spaces: tuple[str, ...] = key(ListOf(Text()), "The only sets of spaces that a game may have.", ())
    about: tuple[str, ...] = key(ListOf(ID), "The rules and notes that it is about.", ())
    states: tuple[str, ...] = key(ListOf(ID), "Rules that it states in other words.", ())
    see: tuple[str, ...] = key(ListOf(ID), "Variants that may change the answer.", ())


@dataclass(frozen=True, kw_only=True)
class _ClaimsFile(GrammarFile):
    format: int = schema.format_key()
    define: Named[Scalar] = key(MapOf(Located(), Located()), "Shorthands for the meanings.", ())
    heading_words: str = key(Text(), "Words that a heading may have besides an edition's name.", "")
    usual: tuple[str, ...] = key(ListOf(ID), "The editions that any text is tried against.", ())
    importance: tuple[str, ...] = key(ListOf(ID), "Rules and notes, the most important first.", ())
    voices: tuple[tuple[str, ...], ...] = key(ListOf(ListOf(Text())), "Words for one thing.", ())
    places: Named[tuple[str, ...]] = key(MapOf(Located(), ListOf(Text())), "Names for a place.", ())
    habits: Named[Named[str]] = key(MapOf(Located(), MapOf(Located(), Text())), "Swapped names.", ())
    claims: Named[_ClaimText] = key(MapOf(LOCATED_ID, Record(_ClaimText)), "The claims.", ())


@dataclass(frozen=True)
class Writing:
    """How articles are written; writing.yaml says what each part is for."""

    heading_words: frozenset[str]
    usual: tuple[str, ...]
    importance: tuple[str, ...]
    voices: tuple[tuple[tuple[str, ...], ...], ...]
    places: Mapping[str, tuple[str, ...]]
    habits: Mapping[str, Mapping[str, str]]


@dataclass(frozen=True, eq=False)
class ClaimCatalogue:
    claims: Mapping[str, Claim]
    writing: Writing
    shorthands: Mapping[str, tuple[Scalar, Scalar]]
    grammar: Grammar

    def composed(self, made: Composition) -> Claim:
        words = made.words()
        topics = [topic for topic in self.grammar.topics if has_all_of_one(words, topic.among)]
        return Claim(
            id=made.key,
            says=sentence(made, self.grammar, True),
            denies=sentence(made, self.grammar, False),
            composition=made,
            about=tuple(name for topic in topics for name in topic.about),
            see=tuple(dict.fromkeys(name for topic in topics for name in topic.see)),
            question=next((topic.question for topic in topics if topic.question), ""),
        )

    def spelt_out(self, statement: Assertion) -> Assertion:
        """The composed claim that a named one stands for, if any. Denied, a named `always` means never."""
        if not statement.claim.stands_for:
            return statement
        made = parse(statement.fill(statement.claim.stands_for), self.grammar)
        if made.force == "always" and not statement.affirms:
            return Assertion(self.composed(replace(made, force="never")))
        return Assertion(self.composed(made), (), statement.affirms)

    def with_implied(self, statement: Assertion) -> list[Assertion]:
        """To say that only a 6 enters is also to say that a 6 does."""
        implied = self.claims.get(statement.claim.implies) if statement.affirms else None
        return [statement, *(Assertion(implied, (roll,)) for roll in statement.values if implied)]

    def statement(self, text: str, where: Location | None = None) -> Assertion:
        """The statement whose `key` this is."""
        words = text.split()
        denied = words[:1] == ["not"]
        if words[denied:] and words[denied] in ("strictly", *self.grammar.ids("force", "fact")):
            try:
                made = parse(" ".join(words[denied:]), self.grammar)
            except InputError as error:
                raise InputError(f"in {text[:80]!r}, {error.problems[0].message}", where) from None
            return Assertion(self.composed(made), (), not denied)
        found = re.fullmatch(r"(not +)?(\S+)((?: +[0-9]{1,4}){0,20})", text.strip())
        if not found:
            raise InputError(f"expected a claim such as 'not enter-on 1', found {text[:60]!r}", where)
        if found[2] not in self.claims:
            hint = suggestion(found[2], self.claims, "`pegproof sheet --claims` lists them")
            raise InputError(f"there is no claim {found[2][:60]!r}{hint}", where)
        claim, values = self.claims[found[2]], tuple(map(int, found[3].split()))
        if not claim.accepts(values):
            wanted = {"nothing": "no number", "range": "two numbers", "rolls": "one or more numbers"}
            raise InputError(f"{claim.id} takes {wanted.get(claim.takes, 'one number')}: {claim.says}", where)
        return Assertion(claim, values, not found[1])


def load_catalogue(folder: Path | None = None) -> ClaimCatalogue:
    """The catalogue in a folder, by default the built-in one. It is read again once a file changes."""
    return _load(sources(folder or files.data_folder("rules") / "claims"))


def sources(folder: Path) -> Sources:
    """Each YAML file in a folder with its text, in name order."""
    stamped = ((path, path.stat()) for path in sorted(folder.glob("*.yaml")))
    return tuple((path, _text(path, stat.st_mtime_ns, stat.st_size)) for path, stat in stamped)


@lru_cache(maxsize=128)
def _text(path: Path, *stamp: int) -> str:
    return files.read_text(path, limits.YAML_BYTES)


@lru_cache(maxsize=2)
def _load(found: Sources) -> ClaimCatalogue:
    parts = [schema.read_string(text, f"rules/claims/{path.name}", _ClaimsFile) for path, text in found]
    problems: list[Problem] = []
    claims: dict[str, Claim] = {}
    for word, entry in (pair for part in parts for pair in part.claims):
        if word.text in claims:
            problems.append(Problem(f"there is already a claim {word.text!r}", word.where))
        claims[word.text] = _claim(word.text, entry, claims, problems)
    schema.raise_any(problems)
    writing = Writing(
        heading_words=frozenset(word for part in parts for word in part.heading_words.split()),
        usual=tuple(name for part in parts for name in part.usual),
        importance=tuple(name for part in parts for name in part.importance),
        voices=tuple(
            tuple(tuple(forms.split()) for forms in voice) for part in parts for voice in part.voices
        ),
        places={place.text: names for part in parts for place, names in part.places},
        habits={
            habit.text: {place.text: name for place, name in names}
            for part in parts
            for habit, names in part.habits
        },
    )
    shorthands = {word.text.partition("(")[0]: (word, body) for part in parts for word, body in part.define}
    return ClaimCatalogue(claims, writing, shorthands, grammar_of(parts))


def _claim(name: str, text: _ClaimText, earlier: Mapping[str, Claim], problems: list[Problem]) -> Claim:
    for other in filter(None, (text.once, text.presumes)):
        if other.text not in earlier:
            problems.append(Problem(f"no claim {other.text!r} comes before this one", other.where))
    forces = [force for force in _FORCES if getattr(text, force)]
    if len(forces) + bool(text.setup) + bool(text.means) != 1 and (forces or not text.question):
        problems.append(Problem(f"give exactly one of setup, means, {', '.join(_FORCES)}", text.where))
    for fact, _ in text.setup:
        if fact.text not in FACTS:
            problems.append(Problem(f"unknown fact {fact.text!r}{suggestion(fact.text, FACTS)}", fact.where))
    return Claim(
        id=name,
        says=text.says,
        denies=text.denies,
        takes=text.takes,
        setup=tuple((fact.text, value) for fact, value in text.setup),
        force=forces[0] if forces else None,
        condition=getattr(text, forces[0]) if forces else None,
        given=text.given,
        example=text.example,
        rough=text.rough,
        streak=text.streak,
        question=text.question,
        implies=text.implies,
        spaces=text.spaces,
        about=text.about,
        states=text.states,
        see=text.see,
        instead=text.instead,
        bare=text.bare,
        not_with=text.not_with,
        needs=text.needs,
        stands_for=text.means,
        once=earlier.get(text.once.text) if text.once else None,
        presumes=earlier.get(text.presumes.text) if text.presumes else None,
    )
