"""Can the game be learnt from its published sheet? Questions about positions, answered by the engine.

python -m benchmarks.quiz write FOLDER KEY   writes sheet.md and questions.md in FOLDER, the answers in KEY
python -m benchmarks.quiz score REPLY        marks a file of lines such as `7. Start`
"""

from __future__ import annotations

import argparse
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice, zip_longest
from pathlib import Path

import pegproof
from pegproof.engine.game import Game
from pegproof.model.board import HOME, START
from pegproof.model.position import Outcome, Position, Step
from pegproof.search.walks import wander

RULES, SEED, QUESTIONS = "classic", 1, 30
_GAMES = 12
_INTRODUCTION = """\
# Questions

Answer from the rule sheet alone, one line each, such as `7. space 12`. Give no reasons.

In each question, track spaces are numbered as the player who pops counts them: that player's Start is 0,
the next space is space 1, and so on. Finish slots are numbered from 1, the nearest to the track.
Give a place as `Home`, `Start`, `space N` or `slot N`.
"""


@dataclass(frozen=True)
class Question:
    """`rule` is the id of the rule that it is about. Two of one `variety` are much alike."""

    rule: str
    variety: tuple[object, ...]
    text: str
    answer: str


def quiz(game: Game) -> list[Question]:
    """Each rule in turn, and of each rule every variety of question before any is repeated."""
    chance, machine = random.Random(SEED), game.machine
    found: dict[str, dict[tuple[object, ...], list[Question]]] = defaultdict(lambda: defaultdict(list))
    for _ in range(_GAMES):
        opening = machine.pack(game.opening(game.rules.default_seats(2)))
        for _, state in wander(machine, opening, chance):
            for roll in machine.rolls(state) if machine.turn(state) is not None else ():
                for question in _questions(game, machine.unpack(state), int(str(roll))):
                    found[question.rule][question.variety].append(question)
    by_rule = [[chance.choice(alike) for alike in varieties.values()] for varieties in found.values()]
    for questions in by_rule:
        chance.shuffle(questions)
    chosen = list(islice(filter(None, chain.from_iterable(zip_longest(*by_rule))), QUESTIONS))
    chance.shuffle(chosen)
    return chosen


def _questions(game: Game, position: Position, roll: int) -> Iterator[Question]:
    machine, outcomes = game.machine, game.outcomes(position, roll)
    game.rows(position, roll)
    refused = [(machine.steps(row)[0], rule) for row, rule in machine.vetoed()]
    scene = _scene(game, position, roll)
    for step, rule in refused:
        yield Question(rule, _variety(game, position, step), f"{scene} {_where_to(game, step)}", "cannot")
    for outcome in (outcome for outcome in outcomes if outcome.steps):
        step = outcome.steps[0]
        text = f"{scene} {_where_to(game, step)}"
        yield Question(step.rule, _variety(game, position, step), text, _place(game, step.to))
        yield from _afterwards(game, position, outcome, scene)
    moves = sum(bool(outcome.steps) for outcome in outcomes)
    counting = "How many different moves may be made? Pegs in Home are alike, and count as one move at most."
    yield Question("(choice)", (moves, roll == game.rules.board.die), f"{scene} {counting}", str(moves))
    if not moves:
        after = outcomes[0]
        yield Question("(no move)", (after.again,), f"{scene} Who pops next?", str(after.position.turn))


def _afterwards(game: Game, position: Position, outcome: Outcome, scene: str) -> Iterator[Question]:
    step, after = outcome.steps[0], outcome.position
    scene += f" {step.colour.title()} moves a peg from {_place(game, step.frm)}."
    [rival] = set(position.colours) - {step.colour}
    if len(outcome.steps) > 1 or _passes(game, position, step, rival):
        asked = f"{scene} How many {rival} pegs are in Home now?"
        variety = (len(outcome.steps), step.frm == HOME)
        rule = outcome.steps[1].rule if len(outcome.steps) > 1 else "(passing)"
        yield Question(rule, variety, asked, str(after.places(rival).count(HOME)))
    asked = f"{scene} Who pops next? If the game is over, say `over`."
    deciding = [rule for rule in outcome.rules if rule not in {step.rule for step in outcome.steps}]
    rule = deciding[-1] if deciding else "(next player)"
    yield Question(rule, (len(outcome.steps), after.turn == step.colour), asked, after.turn or "over")
    if sum(place > position.last_track for place in after.places(step.colour)) >= game.rules.board.pegs - 1:
        asked = f"{scene} Who has won? If no one has, say `nobody`."
        yield Question("(winning)", (after.winner is None,), asked, after.winner or "nobody")


def _variety(game: Game, position: Position, step: Step) -> tuple[object, ...]:
    zones = (_place(game, place).split()[0] for place in (step.frm, step.to))
    return (*zones, _passes(game, position, step, step.colour))


def _passes(game: Game, position: Position, step: Step, colour: str) -> bool:
    places = position.places(colour) if colour == step.colour else _on_track(game, position, colour)
    return step.frm != HOME and any(step.frm < place < step.to for place in places)


def _on_track(game: Game, position: Position, colour: str) -> list[int]:
    """Where that colour's pegs on the track are, as the player to pop counts."""
    board = game.rules.board
    ahead = board.colours.index(colour) - board.colours.index(str(position.turn))
    offset = ahead * board.track // len(board.colours)
    return sorted(
        (at + offset) % board.track for at in position.places(colour) if START <= at <= board.last_track
    )


def _place(game: Game, place: int) -> str:
    slot = place - game.rules.board.last_track
    return (
        "Home"
        if place == HOME
        else "Start"
        if place == START
        else f"slot {slot}"
        if slot > 0
        else f"space {place}"
    )


def _where_to(game: Game, step: Step) -> str:
    moved = f"If a {step.colour} peg is moved from {_place(game, step.frm)}"
    return f"{moved}, where does it end? If it may not move, say `cannot`."


def _scene(game: Game, position: Position, roll: int) -> str:
    told = []
    for colour, places in sorted(position.pegs, key=lambda pair: pair[0] != position.turn):
        parts = [f"{places.count(HOME)} in Home"] * (HOME in places)
        parts += [f"one on space {at}" for at in _on_track(game, position, colour)]
        parts += [f"one in its Finish {_place(game, at)}" for at in places if at > position.last_track]
        told.append(f"{colour.title()}'s pegs: {', '.join(parts)}.")
    roller = str(position.turn)
    return f"{' '.join(told).replace('space 0', f'the Start of {roller}')} {roller.title()} pops a {roll}."


def wrong_answers(questions: list[Question], reply: str) -> list[str]:
    """A question with no answer counts as wrong."""
    given = {int(n): text for n, text in re.findall(r"(?m)^\W*(\d+)[.):]\s*(.*)$", reply)}
    return [
        f"{n}. {question.text}\n   engine: {question.answer}; reply: {given.get(n, 'none')}"
        for n, question in enumerate(questions, 1)
        if re.findall(r"\w+", given.get(n, "").lower()) != question.answer.lower().split()
    ]


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    actions = parser.add_subparsers(dest="action", required=True)
    writing = actions.add_parser("write")
    writing.add_argument("folder", type=Path)
    writing.add_argument("key", type=Path)
    actions.add_parser("score").add_argument("reply", type=Path)
    given = parser.parse_args()
    game = pegproof.load(RULES)
    questions = quiz(game)
    if given.action == "score":
        wrong = wrong_answers(questions, given.reply.read_text(encoding="utf-8-sig"))
        print(*wrong, f"{len(questions) - len(wrong)} of {len(questions)} as the engine answers", sep="\n")
        return 1 if wrong else 0
    for folder in (given.folder, given.key.parent):
        folder.mkdir(parents=True, exist_ok=True)
    # The pictures' data is left out: the reader gets the words alone.
    sheet = re.sub(r"(?m)^\[picture-.*\n", "", pegproof.publish(game, "md").data.decode())
    asked = "".join(f"\n{n}. {question.text}\n" for n, question in enumerate(questions, 1))
    (given.folder / "sheet.md").write_text(sheet, encoding="utf-8")
    (given.folder / "questions.md").write_text(_INTRODUCTION + asked, encoding="utf-8")
    given.key.write_text("".join(f"{n}. {q.answer}\n" for n, q in enumerate(questions, 1)), encoding="utf-8")
    print("About:", ", ".join(sorted({question.rule for question in questions})))
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
