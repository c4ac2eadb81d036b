"""The tools that answer questions about rules. A tool's docstring is all that an assistant is told of it."""

from __future__ import annotations

from contextlib import suppress

from pegproof.checking.notes import true_sheet
from pegproof.diffing.diff import diff
from pegproof.diffing.which_edition import box_features
from pegproof.diffing.which_edition import which_edition as identify
from pegproof.engine.explain import explain_moves
from pegproof.errors import InputError
from pegproof.language.library import added_parts, catalogue
from pegproof.language.loader import load_rules
from pegproof.mcp.access import game_of, rule_texts
from pegproof.mcp.calls import ToolAnswer
from pegproof.model.position import Position, Step
from pegproof.model.rules import RuleSet
from pegproof.probability.odds import odds as work_out
from pegproof.publishing.diagrams import board_picture
from pegproof.publishing.pictures import Picture
from pegproof.readers.assistant.rule_list import statements
from pegproof.report.diff_summary import diff_summary, shown_moves
from pegproof.report.diff_words import DiffWords
from pegproof.report.heading import opening
from pegproof.report.html.board import Drawing
from pegproof.report.moves import moves_text
from pegproof.report.odds import odds_text
from pegproof.report.sheet_phrases import cited, source_text
from pegproof.report.trace import ending_text, roll_text
from pegproof.workers import Control

_MOST_PICTURES, _MOST_ARROWS = 3, 8


def picture(
    rules: RuleSet, position: Position, steps: tuple[Step, ...] = (), refused: tuple[Step, ...] = ()
) -> Picture:
    return board_picture(Drawing(rules, [position]), position, steps[:_MOST_ARROWS], refused)


def list_rules(control: Control) -> ToolAnswer:
    """List the editions and variants that pegproof knows, the user's own included.

    The other tools take `rules`: one edition's id, and any variants joined with +, as in classic+three-tries.
    Editions of one game differ, so if the user has not said which box they have, use which_edition.
    """
    found, added = catalogue(), added_parts()
    lines = ["Editions:", *(f"- {part.id}: {part.title}. {part.about}" for part in found.editions)]
    lines += ["Variants:", *(f"- {part.id}: {part.about}" for part in (*found.variants, *found.mixups))]
    lines += ["The user's own:"] * bool(added)
    lines += [f"- {name} ({part.kind}): {part.title}. {part.caveat}".strip() for name, part in added.items()]
    missing = "; ".join(edition.title for edition in found.unsourced)
    return ToolAnswer("\n".join([*lines, f"Not built in, but can be added from a printed sheet: {missing}."]))


def which_edition(control: Control, answers: dict[str, str] | None = None) -> ToolAnswer:
    """Tell which edition somebody has, from what they say of their box.

    Call it first with no answers: it lists what can be seen in each box, by the id of each question. Then
    give `answers` for whatever the user has told you, in the list's own words, such as {"name": "Trouble"}.
    It says which editions fit, and what to ask next. Never assume an answer. If none fits, see edition_guide.
    """
    editions = [load_rules(part.id) for part in catalogue().editions]
    for name in (name for name, part in added_parts().items() if part.kind == "edition"):
        with suppress(InputError):
            editions.append(game_of(name).rules)
    found = identify(answers, editions)
    lines = [f"These fit: {', '.join(rules.name for rules in found.editions) or 'none'}."]
    for rules in found.editions:
        seen = "; ".join(f"{about}: {answer}" for about, answer in box_features(rules).items())
        lines.append(
            f"- {rules.name} ({rules.edition.title}). {seen}. {' '.join(rules.source_caveats)}".strip()
        )
    if question := found.question:
        lines.append(f"Ask next ({question.id}): {question.asks} Options: {' | '.join(question.options)}")
    elif found.editions:
        lines.append("A box can look the same and play otherwise, so its printed sheet has the last word.")
    return ToolAnswer("\n".join(lines))


def show_rules(control: Control, rules: str, source: bool = False) -> ToolAnswer:
    """Give each rule of an edition with its citation, what is left open, and a picture of the board.

    Answer questions about the rules from this, never from memory, and quote the citation. The rules of play
    are complete: no other move, bonus or penalty exists. With `source`, it gives the YAML of the user's own
    rule files instead, to revise with write_rules.
    """
    game = game_of(rules)
    if source:
        texts = rule_texts(rules)
        own = [f"# {part.file}\n{texts[part.file]}" for part in game.rules.parts if not part.built_in]
        return ToolAnswer(
            "\n".join(own) or "These rules are built in. edition_guide has examples of the YAML."
        )
    sheet = true_sheet(game, control)
    lines = [f"{game.rules.edition.title}. Source: {source_text(game.rules)}.", *game.rules.source_caveats]
    lines += [f"- {name}: {cited(rule)}" for name, rule in statements(sheet.rules).items()]
    drawn = picture(game.rules, opening(game.rules))
    return ToolAnswer("\n".join(lines), (drawn,), cut_short=bool(control.stop_reason()))


def moves(
    control: Control, rules: str, position: str, roll: int | str, play: list[int] | None = None
) -> ToolAnswer:
    """Say what a roll allows in a position, which rule stops each other peg, and draw it.

    `position` is like "red: H H 3 F2; blue: 0; turn: red". Name at least two of the edition's colours. H is
    where pegs wait, a number is how far a peg has come from its OWN first space (0), and F1 is the first slot
    of its last lane. Pegs left out are waiting. Each colour counts from its own first space: in classic,
    blue's 0 is red's 14. `roll` is a number, two dice as "3,5", or a card. Where a roll is several moves,
    `play` makes some of them first, by their numbers.
    """
    game = game_of(rules)
    found = explain_moves(game, position, game.rules.board.chance.parse(str(roll)), play=play or ())
    offered = found.next_moves or found.choices
    used = dict.fromkeys(name for choice in offered for name in choice.outcome.rules)
    cites = [f"- {name}: {cited(game.rules.rule(name))}" for name in used]
    lines = [moves_text(found, board=False), "", f"Source: {source_text(game.rules)}.", *cites]
    steps = tuple(dict.fromkeys(step for choice in offered for step in choice.outcome.steps))
    return ToolAnswer("\n".join(lines), (picture(game.rules, found.position, steps),))


def odds(
    control: Control,
    rules: str,
    position: str | None = None,
    that: str | None = None,
    within: int | None = None,
    players: int | None = None,
) -> ToolAnswer:
    """Work out the chance of winning or of an event, and the best move for each roll. Never guess one.

    It is for the player who has the turn at `position` (written as for moves; by default the opening, for two
    `players`). `that` is the event, judged after each roll, and `within` is a number of that player's turns.
    Examples of `that`: a peg is out, "any(not p.in_home for p in mine)"; two are in the last lane,
    "sum(p.in_finish for p in mine) >= 2"; an opponent is sent back, where each had three waiting,
    "any(all(p.in_home for p in q.pegs) for q in others)"; one is on a space, "any(p.at == 12 for p in mine)".
    It is exact for endgames and a few turns, and says when it could only sample.
    """
    found = work_out(game_of(rules), position, that=that, within=within, players=players, control=control)
    return ToolAnswer(odds_text(found))


def compare(control: Control, first: str, second: str) -> ToolAnswer:
    """Say how two rule sets differ, with a move that shows each difference, or prove them alike."""
    report = diff(game_of(first), game_of(second), control=control)
    lines, pictures = [diff_summary(report)], list[Picture]()
    for move in shown_moves(DiffWords.by_title(report)):
        if move.summed_up and move.difference:
            position, roll = move.difference.position, move.difference.roll
            lines += ["", f"At {position}, {position.turn} {roll_text(roll, move.drawn.rules)}."]
            for case in move.cases:
                told = (ending_text(outcome, case.roller, case.rules) for outcome in case.outcomes[:3])
                lines.append(f"{case.label}: {' | '.join(told)}")
            if len(pictures) < _MOST_PICTURES and move.outcome.steps:
                pictures.append(picture(move.drawn.rules, position, move.outcome.steps))
                lines.append(f"(Picture {len(pictures)}. {move.caption}.)")
    return ToolAnswer("\n".join(lines), tuple(pictures), cut_short=bool(control.stop_reason()))
