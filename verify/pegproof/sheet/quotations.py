"""A sentence that is the rule set's own, word for word, needs no reading."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from pegproof.checking.player_text import PlayerLine, borne_out, player_lines
from pegproof.claims.reading import SentenceVerdict
from pegproof.documents import Document, Sentence
from pegproof.engine.game import Game
from pegproof.readers.protocol import PROBE, ReadSentence
from pegproof.sheet.results import CheckedSentence
from pegproof.workers import Control

_MOST_SENTENCES = 6  # of one line
_PLAIN = str.maketrans("‘’“”", "''\"\"")


class Quotations:
    def __init__(self, game: Game, control: Control) -> None:
        self._game, self._control = game, control
        # A model may have copied a sheet's sentence above a rule that does something else.
        unconfirmed = {name for source in game.draft.sources for name in source.text.unconfirmed}
        sure = (line for line in reversed(player_lines(game)) if line.sure and line.id not in unconfirmed)
        self._lines = {_plain(line.text): line for line in sure}
        self._true: dict[PlayerLine, bool] = {}

    def settled(
        self,
        document: Document,
        sentences: Sequence[CheckedSentence],
        reread: Callable[[Document], Sequence[ReadSentence]],
    ) -> tuple[CheckedSentence, ...]:
        """Supports what is quoted and still unchecked. A verdict and the editor's word come first."""
        found = list(self._quoted(document.sentences))
        wanted = [(span, line) for span, line in found if any(self._is_left(sentences[at]) for at in span)]
        if not wanted:
            return tuple(sentences)
        probed = {at for span, _ in found for at in span}
        probes = (
            replace(old, text=PROBE) if at in probed else old for at, old in enumerate(document.sentences)
        )
        read = reread(replace(document, sentences=tuple(probes)))
        wanted = [(span, line) for span, line in wanted if _stands_as(read[span[0]], line)]
        new = [line for _, line in wanted if line not in self._true]
        true, _ = borne_out(self._game, new, self._control)
        self._true |= {line: line in true for line in new}
        quoted = {at: line for span, line in wanted if self._true[line] for at in span}
        return tuple(
            _supported(checked, quoted[at]) if at in quoted and self._is_left(checked) else checked
            for at, checked in enumerate(sentences)
        )

    def _is_left(self, checked: CheckedSentence) -> bool:
        """A rough reading's doubt gives way only to a built-in edition, whose sentences are tested."""
        rules = self._game.rules
        tested = rules.edition.built_in and not rules.additions
        unsettled = checked.verdict == "not-checked" or (checked.doubted and tested)
        return unsettled and checked.like_a_rule and not checked.decision

    def _quoted(self, sentences: Sequence[Sentence]) -> Iterator[tuple[range, PlayerLine]]:
        for first, opening in enumerate(sentences):
            text = ""
            for last, sentence in enumerate(sentences[first : first + _MOST_SENTENCES], first):
                if sentence.block != opening.block:
                    break
                text += f" {sentence.text}"
                if line := self._lines.get(_plain(text)):
                    yield range(first, last + 1), line


def _plain(text: str) -> str:
    return " ".join(text.translate(_PLAIN).split()).removesuffix(".")


def _stands_as(probe: ReadSentence, line: PlayerLine) -> bool:
    """Whether the draft gives it as a rule of the chosen edition or, if it is a mix-up, as a mistake."""
    stances = {reading.stance for reading in probe.readings if not (reading.edition or reading.gist)}
    return not probe.remainder and stances == {"mistake" if line.topic == "mistakes" else "stated"}


def _supported(checked: CheckedSentence, line: PlayerLine) -> CheckedSentence:
    verdict: SentenceVerdict = "open" if line.topic == "questions" else "supported"
    return CheckedSentence(checked.sentence, checked.label, verdict, like_a_rule=True, quoted=True)
