"""The built-in reader: which claims each sentence makes, and which of its words they leave unread.

Reading knows nothing of any rule set. Whether a statement holds is decided afterwards.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from pegproof.claims.claim import Assertion
from pegproof.claims.reading import Reading, Stance
from pegproof.documents import Document, Sentence
from pegproof.readers.patterns.approximate import Neighbours, gists
from pegproof.readers.patterns.clauses import Clause, split
from pegproof.readers.patterns.context import Stances, lead_of
from pegproof.readers.patterns.lexicon import Lexicon
from pegproof.readers.patterns.patterns import numbers, spaced, tokens
from pegproof.readers.patterns.vocabulary import (
    NOT_ENGLISH,
    PARTLY_ENGLISH,
    Concepts,
    foreign_blocks,
    is_foreign,
)
from pegproof.readers.protocol import ReadDocument, ReadSentence

_EXAMPLE_LENGTH = 2  # how many earlier sentences a worked example may lean on
_YES_OR_NO = re.compile(r"(?i)^(?:(?:a|answer):)?\W*(?:yes|yep|no|nope|never|not(?= in| here))\b")
_Marked: TypeAlias = tuple[Reading, tuple[str, ...]]  # with the marks of its clause, such as MYTH


def read(document: Document, lexicon: Lexicon, titles: Container[str] = ()) -> ReadDocument:
    """`titles` are headings that say what the whole text describes, and so set no part of it aside."""
    sentences = document.sentences
    if is_foreign(" ".join(sentence.text for sentence in sentences), lexicon.known_words):
        unread = (
            ReadSentence(sentence, (), "" if sentence.kind == "heading" else sentence.text)
            for sentence in sentences
        )
        return ReadDocument(tuple(unread), (NOT_ENGLISH,))
    reader = _Reader(document, lexicon, titles)
    remarks = [remark for habit, remark in lexicon.vocabulary.habits.items() if habit in reader.habits]
    remarks.append(PARTLY_ENGLISH if reader.foreign else "")
    return ReadDocument(tuple(reader.sentences()), tuple(filter(None, remarks)))


def read_alone(text: str, lexicon: Lexicon) -> list[Assertion]:
    """What one sentence claims, with nothing round it."""
    document = Document("", "text", text, (Sentence(text, 1, 0, len(text), "prose", 0, ()),))
    return [
        reading.statement
        for reading in read(document, lexicon).sentences[0].readings
        if reading.stance != "assumed"
    ]


@dataclass(frozen=True)
class _Found:
    """What some words claim, and those of them that the claims do not account for."""

    readings: tuple[_Marked, ...] = ()
    remainder: str = ""

    @property
    def statements(self) -> list[Assertion]:
        return [reading.statement for reading, _ in self.readings]


class _Reader:
    def __init__(self, document: Document, lexicon: Lexicon, titles: Container[str]) -> None:
        self._all, self._lexicon = document.sentences, lexicon
        self._vocabulary = lexicon.vocabulary
        self._stances = Stances(self._vocabulary, self._of, titles)
        self._marks = self._stances.marks
        self._concepts: dict[str, Concepts] = {}
        self._rules: dict[str, bool] = {}
        self.habits: frozenset[str] = frozenset()
        self.habits = self._vocabulary.prevailing(self._of(sentence.text) for sentence in self._all)
        self._concepts = {
            text: concepts for text, concepts in self._concepts.items() if not concepts.doubtful & self.habits
        }
        self._names_start = any("START" in self._of(sentence.text).words for sentence in self._all)
        self.foreign = foreign_blocks(self._all, lexicon.known_words)
        self._lenders = {
            sentence.lead_in for sentence in self._all if self._vocabulary.cue("unfinished", sentence.lead_in)
        }

    def sentences(self) -> Iterator[ReadSentence]:
        carried, last = "", None
        for index, sentence in enumerate(self._all):
            opens = index == 0 or self._all[index - 1].block != sentence.block
            if opens:
                carried, last = "", None
            around = (*sentence.headings, *filter(None, [sentence.lead_in]))
            scope = carried or next(filter(None, map(self._stances.heading_mark, reversed(around))), "")
            if sentence.block in self.foreign:
                yield ReadSentence(sentence, (), sentence.text)
            elif _asks(sentence) or (sentence.kind == "heading" and not self._may_be_a_rule(sentence)):
                yield ReadSentence(sentence)
            elif sentence.kind == "heading" and not sentence.guessed:
                # It may name a rule only to deny it below. So it can be doubted, and is otherwise no rule.
                named = self._sentence(index, scope, opens, around[-1:], None).readings
                rough = (replace(reading, gist=True) for reading in named if reading.stance != "assumed")
                yield ReadSentence(sentence, tuple(rough))
            else:
                last = self._sentence(index, scope, opens and not carried, around[-1:], last)
                yield last
            marks = [word for word in self._of(sentence.text).words if word in self._marks]
            carried = marks[-1] if marks else carried

    @cached_property
    def _neighbours(self) -> Neighbours:
        return Neighbours(self._lexicon)

    def _of(self, text: str) -> Concepts:
        if text not in self._concepts:
            self._concepts[text] = self._vocabulary.concepts(text, self.habits)
        return self._concepts[text]

    def _may_be_a_rule(self, heading: Sentence) -> bool:
        """ "Sixes roll again" is a rule, though it is a heading or is short enough to be taken for one."""
        clause = self._vocabulary.cues["clause"].search(spaced(self._of(heading.text).words))
        return clause is not None and not self._vocabulary.cue("names-a-deed", heading.text)

    def _states_a_rule(self, text: str) -> bool:
        if text not in self._rules:
            found = self._match((), text, [])
            self._rules[text] = bool(found.readings) and not self._vocabulary.cue("dangling", text)
        return self._rules[text]

    def _sentence(
        self, index: int, scope: str, opens: bool, heading: tuple[str, ...], last: ReadSentence | None
    ) -> ReadSentence:
        sentence = self._all[index]
        if "UNREAD" in map(self._stances.heading_mark, heading):
            return ReadSentence(sentence)
        before = [
            earlier
            for earlier in self._all[max(0, index - _EXAMPLE_LENGTH) : index]
            if earlier.block == sentence.block or (earlier is self._all[index - 1] and _asks(earlier))
        ]
        question = before[-1].text if before and _asks(before[-1]) else ""
        if sentence.cell and self._vocabulary.cue("bare-answer", sentence.text):
            question = question or sentence.row[0]
        lead = "" if question else lead_of(sentence, self._vocabulary, self._states_a_rule)
        text = f"{lead} {sentence.text}".lstrip()
        found = self._read(text, question, before, heading)
        if lead and not found.readings and "NOT" not in self._of(lead).words:
            found = replace(self._read(sentence.text, "", before, heading), remainder=text)
        if any(self._vocabulary.cue("forbids-heading", line) for line in heading):
            found = self._forbidden(found, text)
        readings = [
            self._stances.scoped(reading, marks, text, scope, opens) for reading, marks in found.readings
        ]
        kept = _consistent(readings)
        if sentence.kind == "heading" and sentence.guessed and found.remainder:
            kept = ()
        if any(not reading.gist for reading in kept) and len(kept) == len(set(readings)):
            unsure = self._takes_meaning_from_elsewhere(text, kept, heading, before)
            remainder = found.remainder or (sentence.text if unsure else "")
            return ReadSentence(sentence, (*kept, *self._assumed(f"{question} {text}", kept)), remainder)
        if not (readings or self._about_the_game(sentence, f"{question} {text}".lstrip(), last)):
            return ReadSentence(sentence)
        return ReadSentence(
            sentence, kept, sentence.text, () if kept else self._neighbours.nearest(self._of(text).words)
        )

    def _takes_meaning_from_elsewhere(
        self, text: str, readings: Sequence[Reading], heading: tuple[str, ...], before: Sequence[Sentence]
    ) -> bool:
        """Whether it may speak only of a special case just named, or mean by "start" what the others do."""
        if self._names_start and "START_AS_BASE" in self._of(text).habits:
            return True
        of_play = any(not reading.statement.claim.setup for reading in readings)
        context = (*heading, *(earlier.text for earlier in before if of_play))
        cue = self._vocabulary.cue
        return any(cue("special-case", line) for line in context) and not cue("special-case", text)

    def _assumed(self, text: str, readings: Sequence[Reading]) -> tuple[Reading, ...]:
        assumed = (
            Reading(statement, "assumed", reading.edition)
            for reading in readings
            if reading.stance != "house" and not reading.gist
            for statement in self._lexicon.ledger.assumed(text, reading.statement)
        )
        return tuple(dict.fromkeys(assumed))

    def _forbidden(self, found: _Found, text: str) -> _Found:
        """Under "What is not allowed", a deed that is only named is roughly said to be forbidden."""
        if not {"NOT", "BANNED"}.isdisjoint(self._of(text).words):
            return found
        denied = (
            (replace(reading, statement=reading.statement.denial, gist=True), marks)
            for reading, marks in found.readings
            if reading.statement.affirms and reading.statement.claim.force == "can"
        )
        return _Found(tuple(denied), text)

    def _about_the_game(self, sentence: Sentence, text: str, last: ReadSentence | None) -> bool:
        if sentence.text in self._lenders or (not sentence.cell and any(sentence.row[1:])):
            return False  # its words are read with each item or cell that it leads
        if self._is_chat(text):
            return False
        follows = last is not None and bool(last.readings or last.remainder)
        carries_on = follows and self._vocabulary.cue("qualifies", text)
        return carries_on or self._vocabulary.is_about_the_game(self._of(text).words)

    def _is_chat(self, text: str) -> bool:
        """It needs a sign of chat and no sign of a rule, since a wrong rule taken for chat goes unseen."""
        words = self._of(text).words
        return (
            self._vocabulary.cue("chat", text)
            and not self._vocabulary.cues["of-play"].search(spaced(words))
            and not self._lexicon.topics_of(text, words)
        )

    def _read(self, text: str, question: str, before: Sequence[Sentence], heading: tuple[str, ...]) -> _Found:
        if quoted := self._lexicon.quoted(text, self._of):
            return _Found(((Reading(quoted), ()),))
        context = (*heading, *(earlier.text for earlier in before))
        found = self._match(
            (), text, [clause for line in context for clause in split(self._of(line).words, self._marks)]
        )
        if question:
            found = self._answer(question, text, found)
        elif before and not found.readings:
            found = self._follow_on(before, text)
        if all(reading.stance == "stated" for reading, _ in found.readings):
            rough = self._gists(text, self._of(question).words, found.statements)
            found = replace(found, readings=(*found.readings, *rough))
        return found

    def _match(self, lead: tuple[str, ...], text: str, earlier: list[Clause]) -> _Found:
        """What a text claims when it follows the concepts of `lead`."""
        concepts, ledger = self._of(text), self._lexicon.ledger
        words = (*lead, *concepts.words)
        clauses = split(words, self._marks)
        first = len(split(lead, self._marks))
        hits = self._lexicon.hits("wordings", clauses, tuple(earlier), self._vocabulary.qualifiers)
        made = [(hit, statement) for hit in hits for statement in self._lexicon.statements(hit)]
        heeded = {at for hit, _ in made if hit.heeds_not for at in clauses[hit.clause].span}
        used = {
            at for hit, _ in made for index in hit.used if index < len(clauses) for at in clauses[index].span
        }
        left = ledger.unaccounted(words, [statement for _, statement in made], heeded, used)
        remainder = ledger.remainder(concepts, [at - len(lead) for at in left if at >= len(lead)])
        own = tuple(
            (Reading(statement), clauses[hit.clause].marks) for hit, statement in made if hit.clause >= first
        )
        # What it leans on may hold a condition that was not read.
        return _Found(own, remainder or (text if left else ""))

    def _gists(self, text: str, asked: tuple[str, ...], taken: list[Assertion]) -> list[_Marked]:
        """The looser reading of a sentence and the question that it answers, less the claims `taken`."""
        cue, words = self._vocabulary.cue, self._of(text).words
        if cue("anecdote", text) or (asked and cue("no", text)):
            return []
        marks = tuple(word for word in (*asked, *words) if word in self._marks)
        if asked and cue("yes", text):
            if cue("hedge", text) or "NOT" in (*asked, *words):
                return []
            words = asked
        elif asked:
            words = (*asked, "STOP", *words)
        said = tuple(word for word in words if word not in self._marks)
        # A part says something by itself only if the sentence is not an answer, and speaks with one voice.
        made = gists(said, self._lexicon, taken, in_parts=not (asked or marks))
        return [(Reading(statement, gist=True), marks) for statement in made]

    def _answer(self, question: str, answer: str, own: _Found) -> _Found:
        """A question claims nothing. Its answer makes the claim, or denies it."""
        cue, asked, words = self._vocabulary.cue, self._of(question).words, self._of(answer).words
        said_yes, said_no = cue("yes", answer), cue("no", answer)
        if cue("open-question", question) or said_yes == said_no:
            if own.readings:
                return own
            if count := self._vocabulary.cues["a-count"].search(tokens(answer)):
                # "How many pegs does each player get? Five." has its number in the place of "how many".
                filled = re.sub("(?i)how many", str(numbers(count)[0]), question)
                if filled != question:
                    return self._match((), filled, [])
            joined = self._match((*asked, "COMMA"), answer, [])
            return (
                joined
                if joined.readings or not cue("open-question", question)
                else self._match((), f"{question.rstrip('?')} {answer}", [])
            )
        if "NOT" in asked:
            return own
        stance: Stance = "unsure" if cue("hedge", answer) else "stated"
        marks = tuple(word for word in words if word in self._marks and (said_yes or word != "HOUSE"))
        posed = self._match((), question, [])
        if not posed.readings:
            return replace(own, remainder=answer)
        if said_no and len(posed.readings) > 1:
            stance = "unsure"  # "no" denies one of them, and it does not say which
        taken = [
            (
                Reading(replace(reading.statement, affirms=reading.statement.affirms == said_yes), stance),
                named or marks,
            )
            for reading, named in posed.readings
        ]
        rest = self._match((), _YES_OR_NO.sub("", answer), []).remainder
        return _Found((*taken, *own.readings), " … ".join(filter(None, [posed.remainder, rest])))

    def _follow_on(self, before: Sequence[Sentence], text: str) -> _Found:
        """A sentence that says nothing alone may carry on from those before it, as in a worked example."""
        if "IF" in self._of(text).words:
            return _Found()
        firm = self._vocabulary.cue("follows-on", text)
        for start in reversed(range(len(before))):
            lead = tuple(
                word for earlier in before[start:] for word in (*self._of(earlier.text).words, "COMMA")
            )
            found = self._match(lead, text, [])
            if found.readings:
                doubted = ((replace(reading, stance="unsure"), marks) for reading, marks in found.readings)
                return found if firm else replace(found, readings=tuple(doubted))
        return _Found()


def _asks(sentence: Sentence) -> bool:
    return sentence.text.rstrip("\"')").endswith("?")


def _consistent(readings: list[Reading]) -> tuple[Reading, ...]:
    """Each once, less any claim that was read both as made and as denied: one of those is a misreading."""
    unique = dict.fromkeys(readings)
    return tuple(
        reading
        for reading in unique
        if replace(reading, statement=replace(reading.statement, affirms=not reading.statement.affirms))
        not in unique
    )
