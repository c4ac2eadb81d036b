"""Reads the parts that claims are composed from, as rules/claims/parts.yaml declares them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pegproof.claims.composition import ClaimPart, ClaimTopic, Exemption, Grammar, PartKind, PegKind
from pegproof.claims.facts import EQUIPMENT
from pegproof.language.declarations import Named
from pegproof.language.schema import ID, Flag, ListOf, Located, MapOf, OneOf, Record, Text, key

_MEASURES = ("next-pop", "within-turns", "pops", "turns", "turns-each")


@dataclass(frozen=True, kw_only=True)
class _PartText:
    does: str = key(Text(), "What you do, or a peg does.", "")
    says: str = key(Text(), "A fact, as a sentence.", "")
    denies: str = key(Text(), "Its denial.", "")
    hint: str = key(Text(), "When to use it.", "")
    means: str = key(Text(), "A condition on a move.", "")
    of_peg: bool = key(Flag(), "Its subject is the peg that moves.", False)
    needs: str = key(OneOf(*EQUIPMENT), "Without this, a claim that has the part is false.", "")
    rough: bool = key(Flag(), "The meaning can refute a claim, but not confirm it.", False)
    earns: bool = key(Flag(), "The move must also earn a bonus, of N if the part has one.", False)
    first_move: bool = key(Flag(), "It can be told only at the first move of a roll.", False)
    once_a_roll: bool = key(Flag(), "It happens once in a roll of several moves, if at all.", False)
    measures: str = key(OneOf(*_MEASURES), "What a numerical fact gives a figure for.", "")
    setting: str = key(OneOf("chase"), "Its first number is how far ahead an opponent stands.", "")
    figure: str = key(Text(), "The figure of a numerical fact that takes none.", "")
    every_face: bool = key(Flag(), "What `can` happen then is said of each face or card.", False)


@dataclass(frozen=True, kw_only=True)
class _PegsText:
    says: str = key(Text(), "The pegs in words.")
    means: str = key(Text(), "A condition on a peg `o`.")
    needs: str = key(Text(), "A condition that some roll must meet, if there are such pegs.", "")


@dataclass(frozen=True, kw_only=True)
class _ExceptionText:
    says: str = key(Text(), "The exception in words.")
    means: str = key(Text(), "The moves that it leaves out.")
    forces: tuple[str, ...] = key(ListOf(ID), "The forces that it is for.", ("always", "can", "never"))
    among: tuple[str, ...] = key(ListOf(Text()), "The claims that it is for.", ("",))
    unless: tuple[str, ...] = key(ListOf(Text()), "Words that lift it.", ())
    firm: bool = key(Flag(), "Even `strictly` does not lift it.", False)


@dataclass(frozen=True, kw_only=True)
class _TopicText:
    among: tuple[str, ...] = key(ListOf(Text()), "The claims that it is for.")
    about: tuple[str, ...] = key(ListOf(ID), "The rules and notes that they are about.", ())
    see: tuple[str, ...] = key(ListOf(ID), "Variants that may change the answer.", ())
    question: str = key(ID, "The recorded question that they take a side on.", "")


_PARTS = MapOf(Located(), Record(_PartText))


@dataclass(frozen=True, kw_only=True)
class GrammarFile:
    forces: Named[str] = key(MapOf(Located(), Text()), "Each force, and what it says.", ())
    circumstances: Named[_PartText] = key(_PARTS, "How things stand before a move.", ())
    results: Named[_PartText] = key(_PARTS, "What a move does.", ())
    facts: Named[_PartText] = key(_PARTS, "What is in the box.", ())
    pegs: Named[_PegsText] = key(MapOf(Located(), Record(_PegsText)), "Kinds of peg.", ())
    wording: Named[str] = key(MapOf(Located(), Text()), "Words for places and cards.", ())
    among: Named[str] = key(MapOf(Located(), Text()), "The set that such spaces may be some of.", ())
    exceptions: tuple[_ExceptionText, ...] = key(ListOf(Record(_ExceptionText)), "What is assumed.", ())
    topics: tuple[_TopicText, ...] = key(ListOf(Record(_TopicText)), "What claims are about.", ())


def grammar_of(files: Sequence[GrammarFile]) -> Grammar:
    return Grammar(
        parts=tuple(part for file in files for part in _parts(file)),
        pegs={name.text: PegKind(**vars(text)) for file in files for name, text in file.pegs},
        wording={name.text: words for file in files for name, words in file.wording},
        among={name.text: wider for file in files for name, wider in file.among},
        exceptions=tuple(Exemption(**vars(text)) for file in files for text in file.exceptions),
        topics=tuple(ClaimTopic(**vars(text)) for file in files for text in file.topics),
    )


def _parts(file: GrammarFile) -> Iterator[ClaimPart]:
    for force, says in file.forces:
        yield ClaimPart(force.text, "force", wording=force.text, hint=says)
    kinds: dict[PartKind, Named[_PartText]] = {
        "circumstance": file.circumstances,
        "result": file.results,
        "fact": file.facts,
    }
    for kind, entries in kinds.items():
        for usage, text in entries:
            name, *takes = usage.text.split()
            keys = {word: value for word, value in vars(text).items() if word not in ("does", "says")}
            yield ClaimPart(name, kind, tuple(takes), text.does or text.says, **keys)
