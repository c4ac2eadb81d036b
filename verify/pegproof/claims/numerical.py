"""Decides a claim that gives a chance or a length, by setting its figure beside the measurements.

It is true if some setting bears it out and no other tells against it. It is false if it lies beyond them all.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import isfinite

from pegproof.claims.composition import ClaimTerm
from pegproof.claims.figures import Span, StatedFigure
from pegproof.claims.finding import ROUGH, VACUOUS, Finding
from pegproof.claims.meaning import Meanings
from pegproof.claims.measuring import Measurement, measurements
from pegproof.engine.game import Game

_SMALL_DENOMINATOR = 10_000


class Numerical:
    def __init__(self, game: Game, meanings: Meanings) -> None:
        self._game, self._meanings = game, meanings
        self._measured: dict[ClaimTerm, list[Measurement]] = {}

    def decide(self, term: ClaimTerm, affirms: bool) -> Finding:
        figure, every = StatedFigure.of(term.figure), self._measurements(term)
        counted = [found for found in every if not found.allowance]
        if not counted:
            return Finding(None, why=VACUOUS)
        why = _told(counted, chance=figure.form != "amount")
        right = [found for found in counted if _inside(found.near, figure.right_for)]
        rest = [found for found in counted if found not in right]
        if right and all(found.sampled and _meet(found.near, figure.right_for) for found in rest):
            if term.part.rough:
                return Finding(None, why=ROUGH)
            return Finding(
                affirms, "sampled" if all(found.sampled for found in right) else "computed", why=why
            )
        hull = min(found.far[0] for found in every), max(found.far[1] for found in every)
        # A fixed figure is a rule's "never", which leaves no room for rounding.
        if not _meet(hull, figure.right_for if term.part.figure else figure.wrong_outside):
            return Finding(not affirms, "sampled" if all(f.sampled for f in counted) else "computed", why=why)
        return Finding(None, why=f"{why}, which neither bears the figure out nor rules it out")

    def refigured(self, term: ClaimTerm) -> Iterator[ClaimTerm]:
        """The same with figures that may be right."""
        for found in self._measurements(term)[:1] if not term.part.figure else ():
            if isfinite(found.value):
                for other in StatedFigure.of(term.figure).others_for(found.value, found.fraction, found.near):
                    yield replace(term, arguments=(*term.arguments[:-1], other.key))

    def _measurements(self, term: ClaimTerm) -> list[Measurement]:
        if (bare := term.without_figure) not in self._measured:
            self._measured[bare] = measurements(self._game, self._meanings, bare)
        return self._measured[bare]


def _inside(span: Span, other: Span) -> bool:
    return other[0] <= span[0] and span[1] <= other[1]


def _meet(span: Span, other: Span) -> bool:
    return span[0] <= other[1] and other[0] <= span[1]


def _told(counted: list[Measurement], *, chance: bool) -> str:
    def number(found: Measurement) -> str:
        if not isfinite(found.value):
            return "unknown, since some games do not end,"
        if found.sampled:
            low, high = (end * (100 if chance else 1) for end in found.near)
            return f"{low:.0f} to {high:.0f}{' %' * chance}, by sampling,"
        small = found.fraction and 1 < found.fraction.denominator <= _SMALL_DENOMINATOR
        return f"{100 * found.value:.3g} %" + (f" ({found.fraction})" if small else "")

    if len({number(found) for found in counted}) == 1 and not counted[0].sampled and len(counted) > 1:
        counted = [replace(counted[0], setting="")]
    figures = dict.fromkeys(f"{number(found)} {found.setting}".strip() for found in counted)
    return f"the {'chance' if chance else 'average'} is {'; '.join(figures)}"
