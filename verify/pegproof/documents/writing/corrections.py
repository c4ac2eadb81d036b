"""What is to change in a sheet, sentence by sentence."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby

from pegproof.documents.document import Document, Kind, Sentence

# The name on tracked changes and comments.
AUTHOR = "pegproof"
_ALIKE = 0.5
_LOOK_AHEAD = 20


@dataclass(frozen=True)
class Correction:
    """The sentence at `index` becomes `words`, which are plain text. No words delete it.

    With `adds`, the sentence stays, and `words` are a new paragraph, list item or heading, as `kind` says,
    after the one that holds it. Index -1 is then the top of the sheet.
    """

    index: int
    words: str
    adds: bool = False
    kind: Kind = "prose"


@dataclass(frozen=True)
class Comment:
    """In the margin of the sentence at `index`. It is a `doubt` if it reports no fault and no change."""

    index: int
    text: str
    doubt: bool = False


def corrections_between(original: Document, edited: Document) -> tuple[Correction, ...]:
    """The corrections that give `original` the words of `edited`. Changes of markup alone are not carried."""
    old, new = original.sentences, edited.sentences
    origins = dict(_matches(old, new))
    old_blocks = {new[at].block for at in origins}
    words = dict.fromkeys(range(len(old)), "")
    unchanged = {at for at, index in origins.items() if new[at].text == old[index].text}
    additions, last = [], -1

    def paragraph_of(at: int) -> tuple[int, int]:
        """A new row of a table is one paragraph."""
        return new[at].block, new[at].cell if new[at].block in old_blocks else 0

    for _, group in groupby(range(len(new)), paragraph_of):
        paragraph = list(group)
        first, kept = new[paragraph[0]], [origins[at] for at in paragraph if at in origins]
        if not kept:
            text = (" – " if first.row else " ").join(new[at].text for at in paragraph)
            additions.append(Correction(last, text, adds=True, kind="prose" if first.row else first.kind))
            continue
        for at in paragraph:
            last = origins[at] if at in origins else _host(at, paragraph, origins, unchanged)
            words[last] = f"{words[last]} {new[at].text}".lstrip()
    changes = (Correction(index, text) for index, text in words.items() if text != old[index].text)
    return (*changes, *additions)


def _host(at: int, paragraph: Sequence[int], origins: Mapping[int, int], unchanged: Container[int]) -> int:
    """The old sentence that a new one in its paragraph goes with.

    That is a neighbour which changed, as when one sentence became two; failing that, the one before.
    """
    before = [other for other in paragraph if other < at and other in origins][-1:]
    after = [other for other in paragraph if other > at and other in origins][:1]
    return origins[min([*before, *after], key=unchanged.__contains__)]


def _matches(old: Sequence[Sentence], new: Sequence[Sentence]) -> Iterator[tuple[int, int]]:
    """For each new sentence that stands for an old one, the index of both, in order."""
    before, after = [sentence.text for sentence in old], [sentence.text for sentence in new]
    # A correction may repeat a sentence that stands near it. Which copy is the old one is left to `_paired`.
    repeated = (Counter(after) - Counter(before)).keys() & set(before)
    matcher = SequenceMatcher(repeated.__contains__, before, after)
    for _, old_first, old_last, new_first, new_last in matcher.get_opcodes():
        yield from _paired(old, new, range(old_first, old_last), range(new_first, new_last))


def _paired(
    old: Sequence[Sentence], new: Sequence[Sentence], gone: range, come: range
) -> Iterator[tuple[int, int]]:
    """Sentences with many words in common are paired first, and those between them by their places."""
    before = next_new = 0
    for number, index in enumerate(gone):
        candidates = come[next_new : next_new + _LOOK_AHEAD]
        scores = [_likeness(old[index], new[at]) for at in candidates]
        if scores and max(scores) >= _ALIKE:
            # Of equals, the one that leaves the extra sentences to the changed ones before it.
            aim = len(come) - len(gone) + number if number else 0
            equals = (at for at, score in enumerate(scores, next_new) if score == max(scores))
            best = min((abs(at - aim), at) for at in equals)[1]
            rivals = gone[number + 1 : number + _LOOK_AHEAD]
            if max(scores) < 1 and any(
                _likeness(old[other], new[come[best]]) > max(scores) for other in rivals
            ):
                continue
            yield from _by_place(old, new, gone[before:number], come[next_new:best])
            yield come[best], index
            before, next_new = number + 1, best + 1
    yield from _by_place(old, new, gone[before:], come[next_new:])


def _by_place(
    old: Sequence[Sentence], new: Sequence[Sentence], gone: range, come: range
) -> Iterator[tuple[int, int]]:
    used = 0
    for index in gone:
        for number, at in enumerate(come[used : used + _LOOK_AHEAD], used + 1):
            if (old[index].kind, old[index].cell) == (new[at].kind, new[at].cell) or len(gone) == len(come):
                yield at, index
                used = number
                break


def _likeness(first: Sentence, second: Sentence) -> float:
    if first.text == second.text:
        return 1
    return SequenceMatcher(None, first.text.lower().split(), second.text.lower().split()).ratio()
