"""Loads what the built-in reader knows, from rules/claims/wordings: a vocabulary, and wordings."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain, product
from pathlib import Path

from pegproof import files, limits
from pegproof.claims.catalogue import ClaimCatalogue, Sources, load_catalogue, sources
from pegproof.claims.claim import Assertion, Claim
from pegproof.errors import Problem, suggestion
from pegproof.language import schema
from pegproof.language.declarations import Named
from pegproof.language.schema import ID, LOCATED_ID, ListOf, Located, MapOf, Record, Text, key
from pegproof.language.tree import Scalar
from pegproof.readers.patterns.accounting import Assumption, Ledger
from pegproof.readers.patterns.pattern_index import PatternIndex
from pegproof.readers.patterns.patterns import BREAKS, Pattern, spaced, tokens
from pegproof.readers.patterns.vocabulary import Concepts, Rewrite, Rewrites, Vocabulary, mistypings
from pegproof.readers.patterns.wordings import UNWANTED, WANTED, Hit, Matcher, Phrase, Wording

_VOCABULARY = "vocabulary.yaml"
_WORDINGS = ListOf(Located("a wording"))
_REWRITES = ListOf(MapOf(Located(), Located()))
_DROPPED = "nothing"
_SWAPPED = 0.5  # the share of a claim's own words that a draft may have other terms for


@dataclass(frozen=True, kw_only=True)
class _ClaimText:
    allows: str = key(Text(), "Qualifiers that do not change its meaning.", "")
    wordings: tuple[Scalar, ...] = key(_WORDINGS, "The ways it is said.", ())
    opposites: tuple[Scalar, ...] = key(_WORDINGS, "The ways it is denied.", ())


@dataclass(frozen=True, kw_only=True)
class _AssumptionText:
    words: Scalar = key(Located(), "A pattern over the sentence's plain words.")
    claims: tuple[Scalar, ...] = key(ListOf(LOCATED_ID), "The claims that may then leave something out.")
    holds: tuple[Scalar, ...] = key(ListOf(Located()), "They do not, if these statements are true.")


@dataclass(frozen=True, kw_only=True)
class _WordingsFile:
    format: int = schema.format_key()
    idle: str = key(Text(), "Words that add nothing to a claim.", "")
    asides: Scalar | None = key(Located(), "Phrases that add nothing to a claim.", None)
    covers: Named[Scalar] = key(MapOf(Located(), Located()), "Phrases that claims account for.", ())
    assumptions: tuple[_AssumptionText, ...] = key(ListOf(Record(_AssumptionText)), "What is assumed.", ())
    rewrites: tuple[Named[Scalar], ...] = key(_REWRITES, "Concepts: pattern. Files run in name order.", ())
    hedges: str = key(Text(), "Words that keep a gist from reading a sentence.", "")
    loosely: tuple[Named[Scalar], ...] = key(_REWRITES, "Rewrites for the gists alone.", ())
    gists: Named[tuple[Scalar, ...]] = key(MapOf(Located(), _WORDINGS), "Loose wordings, by claim.", ())
    denials: Scalar | None = key(Located(), "What keeps a mention from claiming anything.", None)
    mentions: Named[tuple[Scalar, ...]] = key(MapOf(Located(), _WORDINGS), "Things spoken of, by claim.", ())
    claims: Named[_ClaimText] = key(MapOf(LOCATED_ID, Record(_ClaimText)), "The claims.", ())
    topics: Named[Scalar] = key(MapOf(LOCATED_ID, Located()), "What a sentence may be about.", ())


@dataclass(frozen=True, kw_only=True)
class _VocabularyFile:
    format: int = schema.format_key()
    qualifiers: str = key(Text(), "Concepts that change what a clause means.")
    things: str = key(Text(), "Concepts and words that show a sentence to be about the game.")
    spelt: str = key(Text(), "Words that are still known when slightly mistyped.")
    habits: Named[str] = key(MapOf(Located(), Text()), "Habits of wording, each with a remark on it.")
    editions: Named[str] = key(MapOf(Located(), ID), "The edition that a concept names.")
    cues: Named[Scalar] = key(MapOf(LOCATED_ID, Located()), "Patterns over plain words.")


@dataclass(frozen=True)
class Lexicon:
    claims: Mapping[str, Claim]
    wordings: tuple[Wording, ...]
    vocabulary: Vocabulary
    gists: tuple[Wording, ...]
    mentions: tuple[Wording, ...]
    loosely: Rewrites
    hedges: frozenset[str]
    ledger: Ledger
    topics: Mapping[str, Pattern]

    @cached_property
    def known_words(self) -> frozenset[str]:
        """The English words that its data spells out."""
        sources = [rewrite.pattern.source for rewrite in self.vocabulary.rewrites.all]
        return frozenset(re.findall("[a-z]+", " ".join([*sources, *self.ledger.idle])))

    def topics_of(self, text: str, concepts: tuple[str, ...]) -> list[str]:
        forms = tokens(text), spaced(concepts)
        return [name for name, pattern in self.topics.items() if any(map(pattern.search, forms))]

    def statements(self, hit: Hit) -> list[Assertion]:
        claim = self.claims[hit.claim]
        choices: dict[str, list[tuple[int, ...]]] = {
            "nothing": [()],
            "roll": [(roll,) for roll in hit.rolls],
            "rolls": [hit.rolls],
            "count": [hit.counts[:1]],
            "range": [hit.counts[:2]],
        }
        made = [
            Assertion(claim, values, hit.affirms)
            for values in choices[claim.takes]
            if claim.accepts(values) and all(value <= limits.NUMBER // 10 for value in values)
        ]
        if claim.implies and len(hit.rolls) > 1 and not hit.affirms:
            return []  # "You do not need a 1 or a 6" denies the need, not that each of them works
        if claim.implies and made and hit.affirms:
            made += [Assertion(self.claims[claim.implies], (roll,)) for roll in hit.rolls]
        return made

    @cached_property
    def hits(self) -> Callable[..., list[Hit]]:
        """Of one kind of wording, for a `Matcher`. Corrections read the same sentences many times."""
        kinds = {"wordings": self.wordings, "gists": self.gists, "mentions": self.mentions}
        indexes = {kind: PatternIndex([wording.needed for wording in kinds[kind]]) for kind in kinds}
        return lru_cache(maxsize=4096)(
            lambda kind, *sentence: Matcher(*sentence).hits(kinds[kind], indexes[kind])
        )

    def quoted(self, sentence: str, concepts: Callable[[str], Concepts]) -> Assertion | None:
        """The statement whose own words these are, so that a correction is read as it was meant.

        They may be in a draft's terms, with "pawn" for "peg" and "roll" for "pop".
        """
        words, own = tokens(sentence), concepts(sentence)
        near = self._statements_near(words)
        exact = (candidate for candidate, text in near if tokens(text) == words)
        alike = (candidate for candidate, text in near if own.says_the_same(self.vocabulary.concepts(text)))
        return next(chain(exact, alike), None)

    @cached_property
    def _statements_near(self) -> Callable[[str], list[tuple[Assertion, str]]]:
        """Those that have many of these tokens, with the numbers among them, and each with its text."""
        samples, samples_with = self._samples(), defaultdict[str, list[int]](list)
        for number, (_, spelt) in enumerate(samples):
            for word in spelt:
                samples_with[word].append(number)

        def near(words: str) -> list[tuple[Assertion, str]]:
            numbers = tuple(map(int, re.findall(r"\b[0-9]{1,3}\b", words)))
            present = set(words.split())
            shared = Counter(chain.from_iterable(samples_with.get(word, ()) for word in present))
            found = (
                replace(sample, values=numbers[first : first + len(sample.values)])
                for number, (sample, spelt) in enumerate(samples)
                if shared.get(number, 0) >= len(spelt) * (1 - _SWAPPED)
                and len(present) - shared[number] <= len(spelt)
                for first in range(len(numbers) - len(sample.values) + 1)
            )
            return [(statement, statement.text) for statement in found]

        return lru_cache(maxsize=1024)(near)

    def _samples(self) -> list[tuple[Assertion, set[str]]]:
        """A statement of each claim and of its denial, with its words less the numbers."""
        shapes = product(self.claims.values(), [(), (2,), (2, 3)], [True, False])
        samples = (Assertion(*shape) for shape in shapes if shape[0].accepts(shape[1]))
        return [(sample, set(re.findall("[a-z]+", tokens(sample.text)))) for sample in samples]


def load_lexicon(folder: Path | None = None) -> Lexicon:
    """The wordings of the catalogue in a folder, by default the built-in one."""
    folder = folder or files.data_folder("rules") / "claims"
    return _load(sources(folder / "wordings"), load_catalogue(folder))


@lru_cache(maxsize=2)
def _load(found: Sources, catalogue: ClaimCatalogue) -> Lexicon:
    texts = {path.name: text for path, text in found}
    words = schema.read_string(
        texts.pop(_VOCABULARY, ""), f"rules/claims/wordings/{_VOCABULARY}", _VocabularyFile
    )
    parts = [
        schema.read_string(text, f"rules/claims/wordings/{name}", _WordingsFile)
        for name, text in texts.items()
    ]
    vocabulary = _vocabulary(
        words, Rewrites(rewrite for part in parts for rewrite in _rewrites(part.rewrites))
    )
    loosely = Rewrites(rewrite for part in parts for rewrite in _rewrites(part.loosely))
    made = (word for rewrite in (*vocabulary.rewrites.all, *loosely.all) for word in rewrite.concepts)
    check = _Checker(catalogue.claims, {*BREAKS, "SHADOWED", "DN", *made})
    wordings: list[Wording] = []
    for word, entry in (pair for part in parts for pair in part.claims):
        name = check.claim(word.text, word)
        for affirms, listed in ((True, entry.wordings), (False, entry.opposites)):
            wordings += [_wording(check.concepts(wording), name, affirms, entry.allows) for wording in listed]
    denials = tuple(Phrase("no", *_phrases(check.concepts(part.denials))) for part in parts if part.denials)
    gists = tuple(_loose((pair for part in parts for pair in part.gists), check, ""))
    mentioned = _loose((pair for part in parts for pair in part.mentions), check, "NOT BANNED")
    mentions = tuple(replace(wording, terms=(*wording.terms, *denials)) for wording in mentioned)
    covers: dict[str, tuple[Pattern, ...]] = defaultdict(tuple)
    for word, phrases in (pair for part in parts for pair in part.covers):
        patterns = _phrases(check.concepts(phrases))
        for name in word.text.split():
            covers[check.claim(name, word)] += patterns
    ledger = Ledger(
        idle=frozenset(word for part in parts for word in part.idle.split()),
        asides=tuple(
            aside for part in parts if part.asides for aside in _phrases(check.concepts(part.asides))
        ),
        covers=dict(covers),
        assumptions=tuple(
            Assumption(
                Pattern(entry.words.text, entry.words.where),
                frozenset(check.claim(name.text, name) for name in entry.claims),
                tuple(catalogue.statement(held.text, held.where) for held in entry.holds),
            )
            for part in parts
            for entry in part.assumptions
        ),
    )
    topics = {
        name.text: Pattern(check.concepts(pattern).text, pattern.where)
        for part in parts
        for name, pattern in part.topics
    }
    schema.raise_any(check.problems)
    return Lexicon(
        claims=catalogue.claims,
        wordings=tuple(wordings),
        vocabulary=vocabulary,
        gists=gists,
        mentions=mentions,
        loosely=loosely,
        hedges=frozenset(word for part in parts for word in part.hedges.split()),
        ledger=ledger,
        topics=topics,
    )


class _Checker:
    """Passes names and patterns through, and notes the claims and concepts in them that do not exist."""

    def __init__(self, claims: Mapping[str, Claim], concepts: set[str]) -> None:
        self._claims, self._concepts = claims, concepts
        self.problems: list[Problem] = []

    def claim(self, name: str, source: Scalar) -> str:
        if name not in self._claims:
            message = f"there is no claim {name!r}{suggestion(name, self._claims)}"
            self.problems.append(Problem(message, source.where))
        return name

    def concepts(self, source: Scalar) -> Scalar:
        for concept in sorted(Pattern(source.text).concepts - self._concepts):
            if not re.fullmatch(r"D[0-9]+", concept):
                message = f"the vocabulary has no concept {concept}{suggestion(concept, self._concepts)}"
                self.problems.append(Problem(message, source.locate(source.text.find(concept), len(concept))))
        return source


def _loose(
    entries: Iterable[tuple[Scalar, tuple[Scalar, ...]]], check: _Checker, allows: str
) -> Iterator[Wording]:
    for word, listed in entries:
        name = check.claim(word.text.removeprefix("not "), word)
        yield from (_wording(check.concepts(wording), name, name == word.text, allows) for wording in listed)


def _phrases(source: Scalar) -> tuple[Pattern, ...]:
    return tuple(Pattern(" ".join(piece.split()), source.where) for piece in source.text.split(","))


def _rewrites(entries: tuple[Named[Scalar], ...]) -> Iterator[Rewrite]:
    for concepts, pattern in (pair for entry in entries for pair in entry):
        words, _, habit = concepts.text.partition(" if ")
        yield Rewrite(
            Pattern(pattern.text, pattern.where), () if words == _DROPPED else tuple(words.split()), habit
        )


def _vocabulary(file: _VocabularyFile, rewrites: Rewrites) -> Vocabulary:
    return Vocabulary(
        rewrites=rewrites,
        qualifiers=frozenset(file.qualifiers.split()),
        things=frozenset(file.things.split()),
        habits={name.text: "" if remark == _DROPPED else remark for name, remark in file.habits},
        slips={slip: word for word in file.spelt.split() for slip in mistypings(word)},
        editions={name.text: edition for name, edition in file.editions},
        cues={name.text: Pattern(pattern.text, pattern.where) for name, pattern in file.cues},
    )


def _wording(source: Scalar, claim: str, affirms: bool, allows: str) -> Wording:
    head, *rest = (" ".join(part.split()) for part in source.text.split(","))
    terms, allowed = [Phrase("here", Pattern(head, source.where))], set(allows.split())
    for part in rest:
        where, _, pattern = part.partition(" ")
        if where == "allow":
            allowed.update(pattern.split())
        elif where in (*WANTED, *UNWANTED):
            terms.append(Phrase(where, Pattern(pattern, source.where)))
        elif part != "negatable":
            terms.append(Phrase("here", Pattern(part, source.where)))
    return Wording(claim, affirms, tuple(terms), "negatable" in rest, frozenset(allowed))
