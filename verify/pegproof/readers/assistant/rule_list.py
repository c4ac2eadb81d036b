"""A rule set as a model or an editor is shown it: one sentence for each id that a doubt may name."""

from __future__ import annotations

from collections.abc import Iterator

from pegproof.errors import Location
from pegproof.model.board import HOME, Board
from pegproof.model.rules import Question, RuleSet, Spaces, Statement
from pegproof.model.words import TROUBLES_WORDS


def statements(rules: RuleSet) -> dict[str, Statement]:
    """The board and set-up, the notes, the rules and the open questions, in the box's words."""
    edition = rules.edition
    where = Location(edition.file)
    facts = [
        Statement(f"board.{name}", rules.words.say(says), "", edition.id, where)
        for name, says in _facts(rules)
    ]
    questions = [
        Statement(f"question.{question.id}", _answered(question), "", question.part, where)
        for question in rules.questions
    ]
    return {statement.id: statement for statement in (*facts, *rules.notes, *rules.rules, *questions)}


def rules_text(rules: RuleSet) -> str:
    words, first = rules.words, rules.parts[0].id
    names = {"Home": words.home, "Start": words.start, "Finish": words.finish, "the last slot": words.last}
    renamed = "; ".join(f'{term} is "{name}"' for term, name in names.items() if name not in ("", term))
    lines = [] if words == TROUBLES_WORDS or not renamed else [f"These are in the box's words: {renamed}."]
    if len(rules.parts) > 1:
        order = ", ".join(part.id for part in rules.parts)
        lines.append(f"They come from the files {order}. Where two disagree, the later file's holds.")
    lines += [
        f"- {name}{'' if rule.part == first or '.' in name else f' ({rule.part})'}: {rule.says}"
        for name, rule in statements(rules).items()
    ]
    return "\n".join(lines)


def _facts(rules: RuleSet) -> Iterator[tuple[str, str]]:
    """What a rule file gives as numbers and not as sentences."""
    board, counts = rules.board, rules.setup.players
    yield "colours", f"The colours, in order, are {', '.join(board.colours)}."
    unbroken = len(counts) > 1 and counts[-1] - counts[0] == len(counts) - 1
    players = f"{counts[0]} to {counts[-1]}" if unbroken else " or ".join(map(str, counts))
    yield "players", f"The game is for {players} players."
    out = sum(place != HOME for place in rules.setup.opening)
    opening = f"{out} of them out of Home" if out else "all of them in Home"
    yield "pegs", f"Each player has {board.pegs} pegs, and begins with {opening}."
    yield "cards" if board.deck else "dice", _chance(board)
    yield (
        "track",
        f"The track has {board.track} spaces, {board.gap} for each colour, and runs {board.direction}.",
    )
    turn = f"A peg turns into its own colour's Finish {board.last_track} spaces after Start."
    yield "finish", f"Each Finish has {board.finish} slots. {turn}"
    if board.shared:
        yield "shared", f"Off the track, and open to all colours: {', '.join(board.shared)}."
    for spaces in rules.spaces:
        yield spaces.name, _spaces(spaces, board)


def _chance(board: Board) -> str:
    if board.deck:
        cards = ", ".join(f"{card} (×{copies})" for card, copies in board.deck)
        return f"There is no die, but a deck of {sum(dict(board.deck).values())} cards: {cards}."
    dice = "one die" if board.dice == 1 else f"{board.dice} dice"
    if board.faces:
        faces = ", ".join(f"{face} (×{weight})" for face, weight in board.faces)
        return f"The game is played with {dice}, whose faces and their weights are {faces}."
    return f"The game is played with {dice} of {board.die} sides."


def _spaces(spaces: Spaces, board: Board) -> str:
    name, places = spaces.name.replace("_", " "), ", ".join(map(board.place_name, spaces.places))
    on_track = {board.space(colour, place) for colour in board.colours for place in spaces.places}
    count = "" if None in on_track else f"{len(on_track)} "
    where = f"Counting its Start as 0, a peg meets them at {places}."
    return f'The board has {count}spaces called "{name}". {where}'


def _answered(question: Question) -> str:
    if question.settled:
        return f"{question.asks} {question.other}"
    return f"The source leaves this open: {question.asks} Assumed here: {question.default}"
