"""A leaflet as one page of HTML or of Markdown, with its pictures inside it."""

from __future__ import annotations

import base64
import re
from pathlib import Path

import jinja2

from pegproof.publishing.leaflet import Leaflet
from pegproof.publishing.pictures import Picture
from pegproof.report.html.geometry import Point

_UNIT = 100  # whole numbers keep the page small
_BOARD_PIXELS, _DIAGRAM_PIXELS = 520, 280


def as_html(leaflet: Leaflet) -> bytes:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        px=lambda length: round(length * _UNIT), xy=_xy, kind=lambda s: type(s).__name__
    )
    return environment.get_template("leaflet.html").render(leaflet=leaflet).encode("utf-8", "replace")


def _xy(point: Point) -> str:
    return f"{round(point.real * _UNIT)},{round(point.imag * _UNIT)}"


def as_markdown(leaflet: Leaflet) -> bytes:
    """The pictures' data stands at the end, where it does not get in an editor's way."""
    data: list[str] = []

    def image(picture: Picture, pixels: int) -> str:
        name = f"[picture-{len(data) + 1}]"
        data.append(f"{name}: data:image/png;base64,{base64.b64encode(picture.png(pixels)).decode()}")
        return f"![{_escaped(picture.alternative)}]{name}"

    blocks = [f"# {_escaped(leaflet.title)}", *map(_escaped, leaflet.about)]
    for section in leaflet.sections:
        blocks.append(f"{'#' * (section.level + 1)} {_escaped(section.heading)}")
        bullet = "" if section.topic in ("aim", "source") else "- "
        lines = [
            bullet
            + _escaped(item.text)
            + (f"\n\n  {image(item.picture, _DIAGRAM_PIXELS)}\n" if item.picture else "")
            for item in section.items
        ]
        blocks.append(("\n" if bullet else "\n\n").join(lines).rstrip())
        if section.topic == "setup" and leaflet.board:
            blocks.append(image(leaflet.board, _BOARD_PIXELS))
    return "\n\n".join([*blocks, "\n".join(data) + "\n"]).encode("utf-8", "replace")


def _escaped(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]<>&|~#]|^[-+=]", r"\\\g<0>", text)
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", text)
