"""From corrections to the fewest words that must change in the source, so that the rest keeps its look."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby, pairwise

from pegproof.documents.document import Sentence
from pegproof.documents.formats import Parsed
from pegproof.documents.passage import clean

_TOKEN = re.compile(r"[\w\u0300-\u036f]+(?:['’-][\w\u0300-\u036f]+)*|\.+|\S")
# Kept between two changes, such a word makes both harder to read.
_SLIGHT = re.compile(r"an?|the|to|of|in|on|is|,")


@dataclass(frozen=True)
class Edit:
    """`words` go in place of the source's `start:end`, where `shown` are the characters that were read.

    `empties` says that nothing is left of the paragraph.
    """

    index: int
    start: int
    end: int
    words: str
    shown: tuple[tuple[int, int], ...]
    empties: bool = False


def places(parsed: Parsed, index: int, first: int = 0, last: int | None = None) -> list[tuple[int, int]]:
    """Where the source has each character of a sentence, but for its spaces."""
    passage, part = parsed.passages[index], slice(first, last)
    characters = zip(passage.characters[part], passage.starts[part], passage.ends[part], strict=True)
    found = [(start, end) for character, start, end in characters if character != " "]
    if parsed.extract is None:
        return found
    origins = (parsed.extract.origin(start) for start, _ in found)
    return [(run.start, run.end) for run in origins if run.end is not None and 0 <= run.start < run.end]


def edits(parsed: Parsed, replacements: Mapping[int, str]) -> list[Edit]:
    """In the order of the source. `replacements` has the words for each sentence that changes."""
    sentences, found = parsed.document.sentences, []
    for _, group in groupby(range(len(sentences)), lambda at: (sentences[at].block, sentences[at].cell)):
        paragraph = list(group)
        if replacements.keys().isdisjoint(paragraph):
            continue
        paragraph = [index for index in paragraph if places(parsed, index)]
        for deleted, run in groupby(paragraph, lambda index: replacements.get(index) == ""):
            if deleted:
                found.append(_deletion(parsed, list(run), paragraph))
                continue
            for index in filter(replacements.__contains__, run):
                found += _rewording(parsed, index, replacements[index])
    return sorted(found, key=lambda edit: (edit.start, edit.end))


def holds(parsed: Parsed, index: int, words: str) -> bool:
    """Whether a change would last: Word writes a field's words again from where it has stored them."""
    generated = parsed.markup.generated
    changes = edits(parsed, {index: words}) if generated else []
    return not any(edit.start < end and start < edit.end for edit in changes for start, end in generated)


def moves_pinned(sentence: Sentence, new: str) -> bool:
    """Whether writing `new` would change a link's words, or other pinned ones."""
    pinned = [
        found.span() for words in sentence.pinned for found in re.finditer(re.escape(words), sentence.text)
    ]
    changes = _differences(sentence.text, new)
    return any(first < end and start < last for first, last, _ in changes for start, end in pinned)


def _deletion(parsed: Parsed, run: list[int], paragraph: list[int]) -> Edit:
    """The space after the sentences goes with them, or at the paragraph's end the space before."""
    shown = [place for index in run for place in places(parsed, index)]
    start, end = shown[0][0], shown[-1][1]
    if run[-1] != paragraph[-1]:
        end = places(parsed, paragraph[paragraph.index(run[-1]) + 1])[0][0]
    elif run[0] != paragraph[0]:
        start = places(parsed, paragraph[paragraph.index(run[0]) - 1])[-1][1]
    return Edit(run[0], start, end, "", tuple(shown), empties=run == paragraph)


def _rewording(parsed: Parsed, index: int, new: str) -> Iterator[Edit]:
    old = str(parsed.passages[index])
    for first, last, words in _differences(old, new):
        shown = places(parsed, index, first, last)
        before, after = places(parsed, index, 0, first), places(parsed, index, last)
        start = shown[0][0] if shown and old[first] != " " else before[-1][1] if before else after[0][0]
        end = start if first == last else shown[-1][1] if old[last - 1] != " " else after[0][0]
        if first == last and old[first - 1 : first] == " ":
            start = end = after[0][0]
        yield Edit(index, start, end, words, tuple(shown))


def _differences(old: str, new: str) -> Iterator[tuple[int, int, str]]:
    """Each stretch of `old` that must change, and what it becomes."""
    tokens = [list(_TOKEN.finditer(text)) for text in (old, new)]
    keys = [[unicodedata.normalize("NFC", clean(token[0])) for token in side] for side in tokens]
    same = [((0, 0), (0, 0))]
    for in_old, in_new, size in SequenceMatcher(None, keys[0], keys[1], autojunk=False).get_matching_blocks():
        alone = size == 1 and 0 < in_old < len(keys[0]) - 1 and _SLIGHT.fullmatch(keys[0][in_old])
        if not alone:
            same += [(tokens[0][in_old + k].span(), tokens[1][in_new + k].span()) for k in range(size)]
    same.append(((len(old), len(old)), (len(new), len(new))))
    for (old_before, new_before), (old_after, new_after) in pairwise(same):
        first, last, words = old_before[1], old_after[0], new[new_before[1] : new_after[0]]
        if old[first:last].endswith(" ") and words.endswith(" "):
            last, words = last - 1, words[:-1]
        if old[first:last].startswith(" ") and words.startswith(" "):
            first, words = first + 1, words[1:]
        if first < last or words:
            yield first, last, words
