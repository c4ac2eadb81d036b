"""Everything that a rule set says to a player, line by line under its topic.

`publish` prints these lines, and `sheet` knows them when a draft quotes one.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import partial
from typing import Literal, TypeAlias, get_args

from pegproof import workers
from pegproof.checking.notes import standings
from pegproof.engine.game import Game
from pegproof.language.compose import Draft
from pegproof.language.declarations import HoldsText, NoteText
from pegproof.language.library import Source
from pegproof.language.tree import Scalar
from pegproof.model.board import HOME, Board
from pegproof.model.rules import Condition, Effect, Gift, Rule, RuleSet, Spaces

Topic: TypeAlias = Literal[
    "about", "aim", "need", "setup", "turn", "entering", "moving", "bumping", "special", "finish", "winning",
    "mistakes", "questions", "recognise", "source",
]  # fmt: skip
_TOPICS: dict[str, Topic] = {topic: topic for topic in get_args(Topic)}
_COUNTING = "Counting your Start as 0"
_ENDINGS = ("done", "wins", "over", "plays_for")


@dataclass(frozen=True)
class PlayerLine:
    """`id` is that of the rule or note which it states. A `detail` is left off the card.

    It is true only if `holds` is, where that is given. One that is not `sure` is a note that has no `holds`,
    and that a later file may have made false.
    """

    topic: Topic
    text: str
    id: str = ""
    detail: bool = False
    holds: HoldsText | None = None
    sure: bool = True


def player_lines(game: Game) -> list[PlayerLine]:
    """In the order of reading within each topic. Pass them through `borne_out` before trusting them."""
    rules, draft = game.rules, game.draft
    listed: dict[str, Topic] = {}
    for source in draft.sources:
        for topic, names in source.text.publish.order if source.text.publish else ():
            for name in names:
                listed.pop(name.text, None)
                listed[name.text] = _TOPICS[topic.text]
    order = {name: place for place, name in enumerate(listed)}
    stated = [*_rule_lines(game), *_note_lines(game)]
    stated = [replace(line, topic=listed.get(line.id, line.topic)) for line in stated]
    stated.sort(key=lambda line: order.get(line.id, len(order)))
    said = {line.text for line in stated}
    given = [replace(line, text=rules.words.say(line.text)) for line in _from_the_data(rules)]
    marked = [PlayerLine("special", _where(spaces, rules), detail=True) for spaces in rules.spaces]
    if has_a_circuit(rules.board):
        turning = f"{_COUNTING}, the last track space before Finish is {rules.board.last_track}."
        marked.append(PlayerLine("finish", rules.words.say(turning), detail=True))
    new = [line for line in given if line.text not in said]
    return [*_aim(game), *new, *stated, *marked, *_question_lines(game), *_origins(game)]


def borne_out(
    game: Game, lines: Sequence[PlayerLine], control: workers.Control
) -> tuple[list[PlayerLine], list[PlayerLine]]:
    """The lines that are true of these rules, and those that could not be decided."""
    asserted = {str(index): line.holds for index, line in enumerate(lines) if line.holds}
    news = workers.run([partial(standings, game, asserted)], control) if asserted else ()
    found = dict(result for _, result in news if not isinstance(result, workers.Stopped))
    judged = [
        ("holds" if line.sure and not line.holds else found.get(str(n), "undecided"), line)
        for n, line in enumerate(lines)
    ]
    return (
        [line for standing, line in judged if standing == "holds"],
        [line for standing, line in judged if standing == "undecided"],
    )


def _is_tested(rules: RuleSet) -> bool:
    """Whether it is a built-in edition alone, whose notes pegproof's own tests decide."""
    return rules.edition.built_in and not rules.additions


def _said(text: str, source: Source, rules: RuleSet) -> str:
    return rules.words.say(text) if source.part.built_in else text


def _aim(game: Game) -> Iterator[PlayerLine]:
    """The edition's own, unless a later file changes how the game is won: then the rules on winning."""
    rules, sources = game.rules, game.draft.sources
    winning = rules.of_kind("wins") or rules.of_kind("done")
    for source in reversed(sources):
        if source.text.publish and source.text.publish.aim:
            yield PlayerLine("aim", _said(source.text.publish.aim, source, rules))
            return
        changes_the_board = source.text.board and source.part.kind != "edition"
        if changes_the_board or any(rule.part == source.part.id for rule in winning):
            break
    yield from (PlayerLine("aim", rule.says) for rule in winning)


def _rule_lines(game: Game) -> Iterator[PlayerLine]:
    """A variant's sentences lean on one another, so they stay together."""
    variants = {part.id for part in game.rules.parts if part.kind != "edition"}
    topics = {rule.id: _topic(rule, game.draft) for rule in game.rules.rules}
    for rule in game.rules.rules:
        group = [other for other in game.rules.rules if other.part == rule.part in variants] or [rule]
        found = [topics[other.id] for other in group]
        leading: list[Topic] = [topic for topic in ("winning", "special", "turn") if topic in found]
        yield PlayerLine((leading or found)[0], rule.says, rule.id)


def _topic(rule: Rule, draft: Draft) -> Topic:
    """Where a rule goes if no file says: by its kind, and by the names that its conditions use."""
    names = set(_names(draft.rules[rule.id].value, draft, set()))
    kind = rule.kind if isinstance(rule, Condition) else ""
    if kind in _ENDINGS:
        return "winning"
    if names & draft.spaces.keys():
        return "special"
    if kind in ("again", "stop") or isinstance(rule, Gift):
        return "turn"
    if isinstance(rule, Effect) and "HOME" in names:
        return "bumping"
    if names & {"in_finish", "finish_slots"} or (kind and "LAST" in names):
        return "finish"
    return "entering" if "START" in names else "moving"


def _names(written: object, draft: Draft, seen: set[str]) -> Iterator[str]:
    if isinstance(written, Scalar):
        for name in set(re.findall(r"\w+", written.text)) - seen:
            seen.add(name)
            yield name
            if name in draft.shorthands:
                yield from _names(draft.shorthands[name].value, draft, seen)
    elif isinstance(written, tuple) or is_dataclass(written):
        parts = written if isinstance(written, tuple) else [getattr(written, f.name) for f in fields(written)]
        yield from (name for part in parts for name in _names(part, draft, seen))


def _note_lines(game: Game) -> Iterator[PlayerLine]:
    rules, last, tested = game.rules, game.rules.parts[-1], _is_tested(game.rules)
    for note in rules.notes:
        holds = game.draft.notes[note.id].value.holds
        if holds and holds.no_spaces:
            continue  # A player need not be told what is not on the board.
        topic: Topic = "setup" if holds and (holds.opening or holds.players or holds.first) else "moving"
        sure = bool(tested or holds or note.part == last.id)
        yield PlayerLine(topic, note.says, note.id, holds=None if tested else holds, sure=sure)
    further: dict[str, tuple[Topic, NoteText, Source]] = {}
    for source in game.draft.sources:
        if publish := source.text.publish:
            further |= {name.text: ("moving", text, source) for name, text in publish.notes}
            further |= {name.text: ("mistakes", text, source) for name, text in publish.mistakes}
    for name, (topic, text, source) in further.items():
        own = source.part == last
        holds = None if tested and own else text.holds
        yield PlayerLine(topic, _said(text.says, source, rules), name, True, holds, sure=own or bool(holds))


def _question_lines(game: Game) -> Iterator[PlayerLine]:
    """One whose answer a later file may have changed, with no `holds` to tell, is no longer asked."""
    tested, last = _is_tested(game.rules), game.rules.parts[-1]
    for question in game.rules.questions:
        holds = None if tested else game.draft.questions[question.id].value.holds
        if not question.settled and (tested or holds or question.part == last.id):
            asked, mark, _ = question.asks.partition("?")
            yield PlayerLine("questions", f"{asked}{mark} {question.default}", holds=holds)


def _series(items: Sequence[object], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(map(str, items[:-1])), str(items[-1])]))


def _from_the_data(rules: RuleSet) -> Iterator[PlayerLine]:
    """What the board, the set-up and the stages of a roll make true of any rule set, in Trouble's terms."""
    board, setup, counts = rules.board, rules.setup, rules.setup.players
    unbroken = len(counts) > 1 and counts[-1] - counts[0] == len(counts) - 1
    players = f"{counts[0]} to {counts[-1]}" if unbroken else _series(counts, "or")
    yield PlayerLine("need", f"The game is for {players} players.")
    yield PlayerLine("need", f"Each player has {board.pegs} peg{'s' * (board.pegs > 1)}.")
    yield PlayerLine("need", _equipment(rules))
    if has_a_circuit(board):
        yield PlayerLine("need", f"The track has {board.track} spaces.", detail=True)
        yield PlayerLine(
            "need", f"Each Finish has {board.finish} slot{'s' * (board.finish > 1)}.", detail=True
        )
    yield PlayerLine("setup", f"Each player takes a colour: {_series(board.colours, 'or')}.")
    if (fewest := setup.seats[0]) != board.colours:
        yield PlayerLine(
            "setup", f"With {len(fewest)} players, the usual colours are {_series(fewest)}.", detail=True
        )
    if set(setup.opening) == {HOME}:
        yield PlayerLine("setup", "All pegs begin in Home.")
    if board.deck:
        yield PlayerLine("setup", "Shuffle the deck, and again whenever it runs out.")
    if setup.first == "any-player":
        yield PlayerLine("setup", "Choose who goes first.")
    yield PlayerLine("setup", f"Play passes to the {'left' if board.direction == 'clockwise' else 'right'}.")
    deed = "pop" if board.faces else "pop the dice" if board.dice > 1 else "pop the die"
    yield PlayerLine("turn", f"On your turn, {'draw a card' if board.deck else deed}.")
    unless = ", unless a rule lets you pass" * any(not move.placements for move in rules.moves)
    yield PlayerLine("turn", f"If you have a legal move you must make one{unless}.")


def has_a_circuit(board: Board) -> bool:
    """If colours never meet on the track, it is only part of the way: its numbers and shape would mislead."""
    return board.last_track >= board.gap


def _equipment(rules: RuleSet) -> str:
    board = rules.board
    if board.faces:
        # Weights can stand for any number of real dice, sticks or shells.
        numbers = _series([face for face, _ in board.faces], "or")
        return f"Each pop gives {f'{board.dice} numbers, each ' * (board.dice > 1)}{numbers}."
    if not board.deck:
        dice = f"{board.dice} dice" if board.dice > 1 else "one die"
        return f"The game is played with {dice}{f' of {board.die} sides' * (board.die != 6)}."
    by_copies: dict[int, list[str]] = {}
    for card, copies in board.deck:
        by_copies.setdefault(copies, []).append(str(card).replace("_", " ").capitalize())
    kinds = (f"{n} {'each ' * (len(cards) > 1)}of the {_series(cards)}" for n, cards in by_copies.items())
    return f"The deck has {sum(board.chance.full_deck)} cards: {'; '.join(kinds)}."


def _where(spaces: Spaces, rules: RuleSet) -> str:
    """The spaces are named as the rules spell them in mid-sentence: `warp` as Warp, and `xx` as XX."""
    name = spaces.name.replace("_", " ")
    spelt = re.search(rf"(?i)(?<=[\w,] ){re.escape(name)}\b", "\n".join(rule.says for rule in rules.rules))
    name = spelt[0] if spelt else name
    name = name if name.endswith("s") else f"{name} space{'s' * (len(spaces.places) > 1)}"
    verb = "are" if len(spaces.places) > 1 else "is"
    return f"{rules.words.say(_COUNTING)}, the {name} {verb} at {_series(spaces.places)}."


def _origins(game: Game) -> Iterator[PlayerLine]:
    """What the edition is, how to tell it from others, and on whose authority these rules stand."""
    rules, sources = game.rules, game.draft.sources
    edition, added = rules.edition, sources[len(sources) - len(rules.additions) :]
    if edition.about and not added:
        yield PlayerLine("about", edition.about)
    for part in (part for part in rules.parts if part.caveat):
        # Reports begin a caveat with the id, which means nothing to a player.
        this = "This edition" if part == edition else "This added rule"
        caveat = re.sub(rf"^{re.escape(part.id)} ", f"{this} ", part.caveat)
        yield PlayerLine("about", caveat.replace(f"Under {part.id} ", "Under these rules "))
    same_box = not any(source.text.board or source.text.spaces for source in added)
    if edition.markings and same_box:
        markings = _said(edition.markings, sources[-1 - len(added)], rules)
        yield PlayerLine("recognise", f"Look for {markings.rstrip('.')}.")
    if edition.products and same_box:
        yield PlayerLine("recognise", f"The box is numbered {_series(edition.products, 'or')}.")
    if edition.source:
        yield PlayerLine("source", f"{edition.source[0].upper()}{edition.source[1:].rstrip('.')}.")
    for source in added:
        about = _said(source.part.about or source.part.title, source, rules).rstrip(".")
        yield PlayerLine("source", f"Added ({source.part.source or 'no source is given'}): {about}.")
