"""A game told roll by roll, as text and as JSON, and the slides that carry a peg on."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from pegproof.model.board import HOME
from pegproof.model.chance import Draw, draw_name
from pegproof.model.expressions import STEP, TRUE, Attribute, Constant, Expr
from pegproof.model.folding import folded
from pegproof.model.position import Outcome, Step, Trace
from pegproof.model.rules import Effect, Move, RuleSet
from pegproof.report.style import counted, listed, styled


def verb(rules: RuleSet) -> str:
    """What a player does to get a roll."""
    return "draw" if rules.board.deck else rules.words.pop[0] if rules.board.chance.is_one_die else "throw"


def verb_of_one(rules: RuleSet) -> str:
    """'pops', 'tosses' or 'draws'."""
    return rules.words.say("pops") if verb(rules) == rules.words.pop[0] else f"{verb(rules)}s"


def roll_name(roll: Draw) -> str:
    """'6', '3,5' or 'the sorry card'."""
    return f"the {roll} card" if isinstance(roll, str) else draw_name(roll)


def roll_text(roll: Draw, rules: RuleSet) -> str:
    """'pops 6', 'throws 3,5' or 'draws the sorry card'."""
    return f"{verb_of_one(rules)} {roll_name(roll)}"


def step_text(step: Step, roller: str, rules: RuleSet) -> str:
    frm, to = rules.board.place_name(step.frm), rules.board.place_name(step.to)
    whose = "" if step.colour == roller else f"{step.colour} "
    if step.to == HOME:
        return f"{step.colour} {frm} {rules.words.say('goes Home')}"
    return f"{whose}enters on {to}" if step.frm == HOME else f"{whose}{frm} {_way(step, rules)} {to}"


def _way(step: Step, rules: RuleSet) -> str:
    """Places alone do not tell a step back from 2 to 58 from one forwards."""
    match next((rule for rule in rules.rules if rule.id == step.rule), None):
        case Move(placements=placements) if all(placement.back for placement in placements):
            return "back to"
        case Effect(placement=placement) if placement.back:
            return "back to"
        case Effect(after="landing") if slide_ends(rules).get(step.frm) == step.to:
            return "slides to"
    return "→"


def _change_places(first: Step, second: Step, rules: RuleSet) -> bool:
    return (
        first.colour != second.colour
        and HOME not in (first.to, second.to)
        and first.to == rules.board.view(first.colour, second.colour, second.frm)
        and second.to == rules.board.view(second.colour, first.colour, first.frm)
    )


def outcome_text(outcome: Outcome, roller: str, rules: RuleSet) -> str:
    """What happened, in a phrase: '26 → F2, blue 12 goes Home'."""
    steps = outcome.steps
    phrases = (
        ("changing places with " if earlier and _change_places(earlier, step, rules) else "")
        + step_text(step, roller, rules)
        for earlier, step in zip((None, *steps), steps, strict=False)
    )
    return ", ".join(phrases) or "nothing moves"


def ending_text(outcome: Outcome, roller: str, rules: RuleSet) -> str:
    """What happened, who has won and who is next: '3 → 9; red pops again'."""
    after = outcome.position
    standing = [f"{listed(after.winners)} {'has' if len(after.winners) == 1 else 'have'} won"]
    when = "again" if outcome.again else "next"
    following = f"{after.turn} {verb_of_one(rules)} {when}" if after.turn else "the game ends"
    return "; ".join([outcome_text(outcome, roller, rules), *standing * bool(after.winners), following])


def length_text(trace: Trace) -> str:
    return counted(len(trace.rolls), "roll") + (", the shortest possible" if trace.shortest else "")


def trace_lines(trace: Trace, rules: RuleSet) -> list[str]:
    width = max(map(len, trace.start.colours))
    rolled = [roll_text(roll.roll, rules) for roll in trace.rolls]
    longest = max(map(len, rolled), default=0)
    lines = [styled(f"from {trace.start}", "dim")]
    for number, roll in enumerate(trace.rolls, 1):
        told = outcome_text(roll.outcome, roll.roller, rules)
        lines.append(f"{number:>3}  {roll.roller:<{width}} {rolled[number - 1]:<{longest}}   {told}")
    return [*lines, styled(f"  to {trace.end}", "dim")] if trace.rolls else lines


def trace_json(trace: Trace) -> dict[str, Any]:
    rolls = [
        {"roll": roll.roll, "position": str(roll.position), "rules": list(roll.outcome.rules)}
        for roll in trace.rolls
    ]
    return {"start": str(trace.start), "rolls": rolls, "shortest": trace.shortest}


@dataclass(frozen=True)
class Slide:
    """Track spaces, from the first to the last. `owner` is the one colour that it does not carry, if any."""

    spaces: tuple[int, ...]
    owner: str | None


def slide_ends(rules: RuleSet) -> dict[int, int]:
    """The places from which whatever lands is carried a short way on, and where to.

    A jump as long as from one Start to the next, such as a Warp, crosses the board and is no slide.
    """
    board, ends = rules.board, {}
    for effect in rules.effects("landing"):
        if effect.placement.peg != Attribute(STEP, "peg") or effect.loops:
            continue
        for place in board.track_places:
            landed: dict[Expr, Expr] = {Attribute(STEP, "to"): Constant(place)}
            if folded(effect.when, landed) == TRUE:
                end = folded(effect.placement.to, landed)
                if isinstance(end, Constant) and place < end.value < min(
                    place + board.gap, board.last_track + 1
                ):
                    ends[place] = end.value
    return ends


def slides(rules: RuleSet) -> list[Slide]:
    board, ends = rules.board, slide_ends(rules)
    carried: dict[tuple[int, ...], set[str]] = {}
    for colour in board.colours:
        for first, last in ends.items():
            spaces = tuple(board.space(colour, place) or 0 for place in range(first, last + 1))
            carried.setdefault(spaces, set()).add(colour)
    spared = {spaces: set(board.colours) - colours for spaces, colours in carried.items()}
    return [Slide(spaces, rest.pop() if len(rest) == 1 else None) for spaces, rest in sorted(spared.items())]
