"""The built-in editions, variants and mix-ups, as text and as JSON."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from pegproof.language.library import Catalogue
from pegproof.model.rules import Part
from pegproof.report.style import styled, wrapped


def standing(part: Part) -> str:
    """'edition', 'printed in warp-edition', 'house rule' or 'mix-up'."""
    if part.kind == "variant":
        return f"printed in {part.printed_in}" if part.printed_in else "house rule"
    return "edition" if part.kind == "edition" else "mix-up"


def catalogue_text(found: Catalogue, added: Mapping[str, Part]) -> str:
    width = max(len(part.id) for part in (*found.editions, *found.variants, *found.mixups)) + 4

    def entry(name: str, first: str, *rest: str) -> list[str]:
        indent = " " * width
        return [wrapped(first, indent, f"  {name}".ljust(width)), *(wrapped(r, indent) for r in rest if r)]

    lines = [styled("Editions", "bold")]
    for part in found.editions:
        title = part.title + (f" (product {', '.join(part.products)})" if part.products else "")
        board = part.markings and f"Board: {part.markings}."
        lines += entry(part.id, title, part.about, board, part.caveat and f"Note: {part.caveat}")
    groups: dict[str, list[Part]] = {}
    for part in sorted(found.variants, key=lambda part: (not part.printed_in, part.variant_of)):
        heading = f"Variants printed in {part.printed_in}" if part.printed_in else "House rules"
        heading += f" for {part.variant_of}" if part.variant_of else ""
        groups.setdefault(heading, []).append(part)
    groups["Mix-ups: rules that people play by mistake"] = list(found.mixups)
    for heading, parts in groups.items():
        lines += ["", styled(heading, "bold"), *(line for p in parts for line in entry(p.id, p.about))]
    if added:
        lines += ["", styled("Added by you", "bold")]
        lines += [line for name, p in added.items() for line in entry(f"{name} ", p.title, p.about, p.caveat)]
    if found.unsourced:
        lines += ["", styled("Editions left out for want of a source", "bold")]
        lines += [wrapped(edition.title, "  ") for edition in found.unsourced]
    return "\n".join(
        [*lines, "", "Join an edition and any variants with +, as in `pegproof show classic+warp`."]
    )


def part_json(part: Part) -> dict[str, Any]:
    return {name: value for name, value in asdict(part).items() if name != "key"}


def catalogue_json(found: Catalogue, added: Mapping[str, Part]) -> dict[str, Any]:
    return {
        "schema": 1,
        "editions": [part_json(part) for part in found.editions],
        "variants": [part_json(part) for part in found.variants],
        "mixups": [part_json(part) for part in found.mixups],
        "added": {name: part_json(part) for name, part in added.items()},
        "unsourced": [asdict(edition) for edition in found.unsourced],
    }
