"""The board, the set-up and the named spaces of a draft, checked against one another."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields
from math import gcd
from typing import Any, TypeAlias

from pegproof import limits
from pegproof.errors import InputError, Location, Problem
from pegproof.language.compose import Draft
from pegproof.language.declarations import Named, RequirementText
from pegproof.language.schema import raise_any
from pegproof.model.board import HOME, Board
from pegproof.model.rules import Setup, Spaces

# These are fields of a written position, as colours and counters are.
POSITION_WORDS = ("turn", "winner")
_Faces: TypeAlias = tuple[tuple[int, int], ...]


def build_board(draft: Draft) -> Board:
    """Nothing else can be checked without the board, so its problems are raised at once."""
    if any(source.text.board and source.text.board.faulty for source in draft.sources):
        raise_any(draft.problems)
    given = {name: entry.value for name, entry in draft.settings.items()}
    deck = _deck_of(given.get("deck", ()))
    faces = _faces_of(given.get("faces", ()))
    if deck and given.keys() & {"die", "faces", "dice"}:
        draft.complain("a game has a `deck` or dice, not both", _where(draft, "deck"))
    elif "faces" in given and "die" in given:
        draft.complain("give `die` or `faces`, not both", _where(draft, "faces"))
    if "faces" in given:
        given["die"] = _highest_face(draft, faces, given.get("dice", 1))
    if deck:
        given |= {"die": max([1, *(card for card, _ in deck if isinstance(card, int))]), "dice": 1}
    if missing := [name for name in ("colours", "track", "finish", "pegs", "die") if name not in given]:
        message = (
            f"the board has no {', '.join(missing)}; give `board:`, or build on an edition with `extends:`"
        )
        raise InputError([*draft.problems, Problem(message, draft.sources[0].text.where)])
    colours, track = given["colours"], given["track"]
    behind, shared = given.get("behind_start", ()), given.get("shared", ())
    sizes = given.get("last_track", track - 1 - len(behind)), given["finish"], given["pegs"], given["die"]
    direction = given.get("direction", "clockwise")
    board = Board(
        colours, track, *sizes, given.get("dice", 1), deck, behind, shared, direction, _if_uneven(faces)
    )
    if len(board.rolls) > limits.DRAWS:
        message = f"there are {len(board.rolls)} different rolls; the limit is {limits.DRAWS}"
        raise InputError([*draft.problems, Problem(message, _where(draft, "deck" if deck else "dice"))])
    if not 2 <= len(colours) <= limits.COLOURS or len(set(colours) - set(POSITION_WORDS)) < len(colours):
        message = (
            f"a board has from 2 to {limits.COLOURS} colours, all different and none called turn or winner"
        )
        raise InputError([*draft.problems, Problem(message, _where(draft, "colours"))])
    if track % len(colours):
        message = (
            f"Starts must be evenly spaced, and {track} spaces do not divide among {len(colours)} colours"
        )
        latest = max(("track", "colours"), key=list(draft.settings).index)
        draft.complain(message, _where(draft, latest))
    if board.last_track >= track:
        draft.complain(
            f"last_track must be less than the track's {track} spaces", _where(draft, "last_track")
        )
    elif len(board.track_places) > track or board.last_track < 1:
        message = f"there is no room for {', '.join(behind)} between space {board.last_track} and Start"
        draft.complain(message, _where(draft, "behind_start"))
    if len({*behind, *shared}) < len(behind + shared) or len(behind + shared) > limits.NAMED_PLACES:
        message = f"a board has up to {limits.NAMED_PLACES} named places, all different"
        draft.complain(message, _where(draft, "shared" if shared else "behind_start"))
    _check_requirements(draft, board)
    return board


def build_setup(draft: Draft, board: Board) -> Setup:
    def given(name: str, default: Any) -> Any:
        return draft.settings[name].value if name in draft.settings else default

    size = len(board.colours)
    players = tuple(sorted(set(given("players", range(2, size + 1)))))
    if not players or players[-1] > size:
        draft.complain(f"give numbers of players from 2 to {size}", _where(draft, "players"))
        players = (size,)
    seats = {count: tuple(board.colours[n * size // count] for n in range(count)) for count in players}
    for count, colours in given("seats", ()):
        seats[int(count.text)] = tuple(colour for colour in board.colours if colour in colours)
        if not len(seats[int(count.text)]) == len(colours) == int(count.text):
            draft.complain(
                f"name {count.text} different colours from {', '.join(board.colours)}", count.where
            )
    opening = []
    for word in given("opening", ()):
        if (place := board.parse_place(word.text)) is None:
            draft.complain(f"expected {board.places_in_words}", word.where)
        elif place != HOME:
            opening.append(place)
    if len(opening) > board.pegs:
        draft.complain(f"the opening places more than a colour's {board.pegs} pegs", _where(draft, "opening"))
    places = (HOME,) * (board.pegs - len(opening)) + tuple(sorted(opening))
    return Setup(players, tuple(seats[count] for count in players), places, given("first", "any-player"))


def build_spaces(draft: Draft, board: Board) -> tuple[Spaces, ...]:
    for entry in draft.spaces.values():
        if not entry.value.at and not draft.problems:
            draft.complain("`at` names no place", entry.name.where)
        if outside := [place for place in entry.value.at if place > board.last]:
            draft.complain(f"{outside[0]} is beyond this board, which ends at {board.last}", entry.name.where)
    return tuple(
        Spaces(name, tuple(sorted(set(entry.value.at))), entry.value.mark or name[0].upper(), entry.part)
        for name, entry in draft.spaces.items()
    )


def _where(draft: Draft, setting: str) -> Location:
    return draft.settings[setting].name.where


def _check_requirements(draft: Draft, board: Board) -> None:
    """Refuse a file whose `requires` is not met. Its other problems follow from that, so are left out."""
    edition = max(index for index, source in enumerate(draft.sources) if source.part.kind == "edition")
    refusals = [
        Problem(f"{source.part.id} needs {lack}{'. ' if needs.reason else ''}{needs.reason}", needs.where)
        for index, source in enumerate(draft.sources)
        for needs in source.text.requires
        if not (needs.unless_included and index < edition)
        for lack in _lacks(needs, board, draft.beneath[source.part.key])
    ]
    if refusals:
        refused = {problem.where.file for problem in refusals if problem.where}
        raise_any([*refusals, *(p for p in draft.problems if not (p.where and p.where.file in refused))])


def _deck_of(deck: Named[int]) -> tuple[tuple[int | str, int], ...]:
    """Numbers ascending, and then names."""
    cards = [(int(card.text) if card.text.isdigit() else card.text, copies) for card, copies in deck]
    return tuple(sorted(cards, key=lambda pair: (isinstance(pair[0], str), pair[0])))


def _faces_of(faces: Named[int]) -> _Faces:
    """Ascending and in lowest terms, so that one die has one form."""
    divisor = gcd(*(weight for _, weight in faces))
    return tuple(sorted((int(face.text), weight // divisor) for face, weight in faces))


def _if_uneven(faces: _Faces) -> _Faces:
    return () if faces == tuple((face, 1) for face in range(1, len(faces) + 1)) else faces


def _highest_face(draft: Draft, faces: _Faces, dice: int) -> int:
    ways = sum(weight for _, weight in faces) ** dice
    if not faces or faces[-1][0] == 0:
        message = "`faces` needs a number above 0"
    elif ways > limits.DIE_WEIGHT:
        message = f"these weights make {ways:,} equally likely throws; the limit is {limits.DIE_WEIGHT:,}"
    else:
        return faces[-1][0]
    raise InputError([*draft.problems, Problem(message, _where(draft, "faces"))])


def _lacks(needs: RequirementText, board: Board, ids: frozenset[str]) -> Iterator[str]:
    for name in (field.name for field in fields(board)):
        wanted, found = getattr(needs, name), getattr(board, name)
        if name == "deck" and needs.deck:
            wanted = _deck_of(needs.deck)
        elif name == "faces" and needs.faces:
            wanted = _if_uneven(_faces_of(needs.faces))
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
