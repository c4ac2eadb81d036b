"""Refusing a file on a board, or on rules, that it says it does not fit."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields

from pegproof.errors import Problem
from pegproof.language.compose import Draft
from pegproof.language.declarations import Named, RequirementText
from pegproof.language.schema import raise_any
from pegproof.model.board import Board


def check_requirements(draft: Draft, board: Board) -> None:
    """The other problems of a file that does not fit only follow from that, and are left out."""
    refusals = [
        Problem(f"{source.part.id} needs {lack}{'. ' if needs.reason else ''}{needs.reason}", needs.where)
        for source in draft.sources
        for needs in source.text.requires
        for lack in _lacks(needs, board, draft.beneath[source.part.key])
    ]
    if refusals:
        refused = {problem.where.file for problem in refusals if problem.where}
        raise_any([*refusals, *(p for p in draft.problems if not (p.where and p.where.file in refused))])


def deck_of(deck: Named[int]) -> tuple[tuple[int | str, int], ...]:
    """Numbers ascending, and then names."""
    cards = [(int(card.text) if card.text.isdigit() else card.text, copies) for card, copies in deck]
    return tuple(sorted(cards, key=lambda pair: (isinstance(pair[0], str), pair[0])))


def _lacks(needs: RequirementText, board: Board, ids: frozenset[str]) -> Iterator[str]:
    for name in (field.name for field in fields(board)):
        wanted, found = getattr(needs, name), getattr(board, name)
        wanted = deck_of(wanted) if wanted and name == "deck" else wanted
        if wanted is not None and wanted != found:
            wanted, found = (
                f"[{', '.join(map(str, v))}]" if isinstance(v, tuple) else v for v in (wanted, found)
            )
            yield f"a board with {name}: {wanted}, and this one has {found}"
    if needs.whole_track and len(board.track_places) < board.track:
        yield f"a board where each colour uses all {board.track} spaces, not {len(board.track_places)}"
    if needs.with_ and ids.isdisjoint(needs.with_):
        yield f"an edition with {' or '.join(map(repr, needs.with_))}"
    if unwanted := [name for name in needs.without if name in ids]:
        yield f"an edition without {' or '.join(map(repr, unwanted))}"
