"""A number as a sentence gives it, and the true values for which it is right.

`about-40%` is right for anything from 35 to 45 %. `16%` is right up to 16.5 %, and wrong only from 17 %,
since a writer may have cut 16.7 short.
"""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, TypeAlias

from pegproof.errors import InputError

_QUALIFIER = "(?:(?:about|over|under)-)?"
FIGURES = {
    "CHANCE": rf"{_QUALIFIER}(?:[0-9]{{1,3}}(?:\.[0-9]{{1,6}})?%|[0-9]{{1,6}}/[1-9][0-9]{{0,6}})",
    "AMOUNT": f"{_QUALIFIER}[0-9]{{1,5}}(?:-[0-9]{{1,5}})?",
}
Span: TypeAlias = tuple[float, float]
# How far a fraction may be from the truth, as a share of itself, without "about" and with it.
_FRACTION_SLACK = {False: 0.01, True: 0.1}
_PLAIN_DENOMINATOR = 1_300


@dataclass(frozen=True)
class StatedFigure:
    """`numbers` are a percentage, a fraction's two parts, or an amount or a range's two ends, as written."""

    form: Literal["percent", "fraction", "amount"]
    numbers: tuple[str, ...]
    qualifier: str = ""

    @staticmethod
    def of(key: str) -> StatedFigure:
        qualifier, numbers = re.findall("[a-z]+", key), tuple(re.findall("[0-9.]+", key))
        form: Literal["percent", "fraction", "amount"] = (
            "percent" if "%" in key else "fraction" if "/" in key else "amount"
        )
        if form == "amount" and int(numbers[0]) > int(numbers[-1]):
            raise InputError(f"the range {key!r} must give its lower end first")
        return StatedFigure(form, numbers, "".join(qualifier))

    @property
    def key(self) -> str:
        joined = ("/" if self.form == "fraction" else "-").join(self.numbers) + "%" * (self.form == "percent")
        return "-".join(filter(None, [self.qualifier, joined]))

    @property
    def words(self) -> str:
        joined = (" in " if self.form == "fraction" else " to ").join(self.numbers)
        qualifier = self.qualifier or "about" * (self.form == "amount")
        return f"{qualifier} {joined}{' %' * (self.form == 'percent')}".strip()

    @property
    def right_for(self) -> Span:
        return self._spans()[0]

    @property
    def wrong_outside(self) -> Span:
        return self._spans()[1]

    def _spans(self) -> tuple[Span, Span]:
        first, last = float(self.numbers[0]), float(self.numbers[-1])
        about = self.qualifier == "about"
        if self.form == "fraction":
            value, slack = first / last, _FRACTION_SLACK[about]
            right = value * (1 - slack), value * (1 + slack)
            near = (
                (1 / (last + 0.5), 1 / (last - 0.5))
                if first == 1
                else (value - 0.5 / last, value + 0.5 / last)
            )
            loose = min(right[0], near[0]), max(right[1], near[1])
            right = (max(right[0], near[0]), min(right[1], near[1])) if about else right
        elif self.form == "percent":
            value, unit = first / 100, min(_unit(self.numbers[0], about), 10) / 100
            certain = value in (0, 1) and not about
            right = (value, value) if certain else (value - unit / 2, value + unit / 2)
            loose = value - unit / 2, value + (unit / 2 if about else unit)
        else:
            value, unit = first, min(_unit(number, about=True) for number in self.numbers)
            right = loose = first - unit / 2, last + unit / 2
        if self.qualifier == "over":
            return (value + 1e-9, math.inf), (value, math.inf)
        if self.qualifier == "under":
            return (-math.inf, value - 1e-9), (-math.inf, value)
        return right, loose

    def others_for(self, value: float, fraction: Fraction | None, span: Span) -> list[StatedFigure]:
        """Figures that may be right for this value, which lies in `span`; those most like this one first."""
        like = replace(self, qualifier="about" * (self.qualifier == "about"))
        if self.form == "amount":
            digits = len(str(round(value)))
            ends = [
                rounding(end / 10) * 10 for rounding, end in zip((math.floor, math.ceil), span, strict=True)
            ]
            choices: list[list[float]] = [[round(value, 2 - digits)], [*ends]]
            return [replace(like, numbers=tuple(f"{number:.0f}" for number in choice)) for choice in choices]
        decimals = len(self.numbers[0].partition(".")[2]) + (value < 0.01)
        percent = replace(like, form="percent", numbers=(f"{100 * value:.{decimals}f}",))
        if self.form == "fraction" and fraction and fraction.denominator <= _PLAIN_DENOMINATOR:
            return [replace(like, numbers=(str(fraction.numerator), str(fraction.denominator))), percent]
        return [percent]


def _unit(number: str, about: bool) -> float:
    """What it was rounded to: its last digit or, if it is only `about` so, a five or its zeros."""
    whole, _, decimals = number.partition(".")
    if decimals or not about:
        return float(10 ** -len(decimals))
    zeros = len(whole) - len(whole.rstrip("0") or "0")
    return float(10**zeros * (5 if len(whole) - zeros > 1 and whole[-1 - zeros] == "5" else 1))
