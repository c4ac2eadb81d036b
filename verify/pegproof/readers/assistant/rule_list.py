"""A rule set as a model is shown it: one sentence for each id that a doubt may name."""

from __future__ import annotations

from collections.abc import Iterator

from pegproof.errors import Location
from pegproof.model.board import HOME
from pegproof.model.rules import Question, RuleSet, Statement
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
    board, setup = rules.board, rules.setup
    yield "colours", f"The colours, in order, are {', '.join(board.colours)}."
    yield "players", f"The game is for {' or '.join(map(str, setup.players))} players."
    out = sum(place != HOME for place in setup.opening)
    yield "pegs", f"Each player has {board.pegs} pegs, and begins with {out or 'none'} of them out of Home."
    if board.deck:
        cards = ", ".join(f"{card} (×{copies})" for card, copies in board.deck)
        yield "cards", f"There is no die, but a deck of {sum(dict(board.deck).values())} cards: {cards}."
    else:
        dice = "one die" if board.dice == 1 else f"{board.dice} dice"
        yield "dice", f"The game is played with {dice} of {board.die} sides."
    yield (
        "track",
        f"The track has {board.track} spaces, {board.gap} for each colour, and runs {board.direction}.",
    )
    turn = f"A peg turns into its own colour's Finish {board.last_track} spaces after Start."
    yield "finish", f"Each Finish has {board.finish} slots. {turn}"
    if board.shared:
        yield "shared", f"Off the track, and open to all colours: {', '.join(board.shared)}."
    for spaces in rules.spaces:
        places = ", ".join(map(board.place_name, spaces.places))
        yield spaces.name, f"The spaces called {spaces.name} are, counting a peg's Start as 0: {places}."


def _answered(question: Question) -> str:
    if question.settled:
        return f"{question.asks} {question.other}"
    return f"The source leaves this open: {question.asks} Assumed here: {question.default}"
