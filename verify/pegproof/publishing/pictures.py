"""Pictures made of a few kinds of shape, drawn as SVG for pages and as PNG for Word and Markdown."""

from __future__ import annotations

import io
from dataclasses import dataclass
from typing import TypeAlias

from PIL import Image, ImageDraw, ImageFont

from pegproof.report.html.geometry import Point, Points

_OVERSAMPLING = 3  # Pillow does not smooth the edges of shapes
_PNG_COLOURS = 96


@dataclass(frozen=True)
class Box:
    """A rectangle with round corners, and so also a disc."""

    centre: Point
    size: Point
    radius: float
    fill: str
    stroke: str = ""
    width: float = 0.0


@dataclass(frozen=True)
class Stroke:
    points: Points
    colour: str
    width: float


@dataclass(frozen=True)
class Polygon:
    points: Points
    fill: str


@dataclass(frozen=True)
class Label:
    centre: Point
    text: str
    size: float
    colour: str


DrawnShape: TypeAlias = Box | Stroke | Polygon | Label


def disc(centre: Point, radius: float, fill: str, stroke: str = "", width: float = 0.0) -> Box:
    return Box(centre, (2 + 2j) * radius, radius, fill, stroke, width)


@dataclass(frozen=True)
class Picture:
    """The part of the plane from `origin`, its top left, in spaces. `alternative` says it in words."""

    origin: Point
    size: Point
    shapes: tuple[DrawnShape, ...]
    alternative: str

    def png(self, width: int) -> bytes:
        height = round(width * self.size.imag / self.size.real)
        scale = width * _OVERSAMPLING / self.size.real
        image = Image.new("RGB", (width * _OVERSAMPLING, height * _OVERSAMPLING), "white")
        pen = ImageDraw.Draw(image)

        def pixel(point: Point) -> tuple[float, float]:
            return (point - self.origin).real * scale, (point - self.origin).imag * scale

        for shape in self.shapes:
            match shape:
                case Box(centre, size, radius, fill, stroke, line):
                    half = (size + (1 + 1j) * line) / 2
                    corners = (*pixel(centre - half), *pixel(centre + half))
                    paint = fill, stroke or None, round(line * scale)
                    if 2 * radius == size.real:
                        pen.ellipse(corners, *paint)
                    else:
                        pen.rounded_rectangle(corners, round(radius * scale), *paint)
                case Stroke(points, colour, line):
                    pen.line([pixel(point) for point in points], colour, round(line * scale))
                    for point in points:
                        pen.circle(pixel(point), line * scale / 2, colour)
                case Polygon(points, fill):
                    pen.polygon([pixel(point) for point in points], fill)
                case Label(centre, text, size, colour):
                    font = ImageFont.load_default(max(1, size * scale))
                    pen.text(pixel(centre), text, colour, font, "mm", stroke_width=size * scale / 50)
        data = io.BytesIO()
        image.reduce(_OVERSAMPLING).quantize(_PNG_COLOURS, Image.Quantize.FASTOCTREE).save(data, "PNG")
        return data.getvalue()
