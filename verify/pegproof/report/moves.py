"""One roll's moves as text and as JSON."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from pegproof.engine.explain import Arrival, Choice, Explanation
from pegproof.engine.obstacles import Obstacle
from pegproof.model.rules import RuleSet
from pegproof.report.board import board_lines
from pegproof.report.heading import caveat_lines, origin, rules_json
from pegproof.report.refusals import refusal_text, subject, why
from pegproof.report.style import counted, listed, styled, wrapped
from pegproof.report.trace import outcome_text, roll_name, roll_text, verb_of_one

_INDENT = " " * 6


def moves_text(found: Explanation, *, every: bool = False, board: bool = True) -> str:
    """Of a roll that can be several moves: the next ones, or with `every`, all its outcomes."""
    rules, roller = found.rules, found.position.turn
    now = found.played[-1].position if found.played else found.position
    lines = [*caveat_lines(rules), *(board_lines(now, rules) if board else [str(now)]), ""]
    if roller is None:
        won = f"; {listed(now.winners)} won" if now.winners else ""
        return "\n".join([*lines, f"The game is over{won}."])
    rolled = f"{roller} {roll_text(found.roll, rules)}"
    if found.played and not now.pending:
        whole = _choice_lines(found.choices[0], "", roller, rules)
        return "\n".join([*lines, styled(f"{rolled} and has played the whole roll", "bold"), *whole])
    if found.played:
        told = "; ".join(outcome_text(move, roller, rules) for move in found.played)
        lines.append(wrapped(f"{rolled} and has played: {told}", _INDENT, ""))
    choices = found.choices if every else found.next_moves or found.choices
    offers = {move.id for move in rules.moves if move.placements}
    passes = not any(offers.intersection(choice.outcome.rules) for choice in choices)
    goes_on = any(choice.outcome.position.pending for choice in choices)
    noun = (
        "outcome" if every and found.next_moves else "first move" if goes_on and not found.played else "move"
    )
    lead = f"with {listed(now.left)} to play, {roller}" if now.pending else f"{rolled} and"
    lines.append(styled(f"{lead} has {'no move' if passes else counted(len(choices), noun)}", "bold"))
    # Only next moves have numbers, since those are what `--play` takes.
    numbered = not passes and noun != "outcome"
    for number, choice in enumerate(choices, 1):
        lines += _choice_lines(choice, f"{number}." if numbered else "" if passes else "-", roller, rules)
    if found.stuck:
        lines += ["", styled("Cannot move" + " next" * (goes_on or noun == "outcome"), "bold")]
    for stuck in found.stuck:
        lines += _obstacle_lines(f"{subject(stuck, found)}: {why(stuck, found)}", stuck.obstacles)
    if found.refused:
        lines += ["", styled("Not allowed", "bold")]
    for refusal in found.refused:
        lines += _obstacle_lines(refusal_text(refusal, found), [refusal.obstacle])
    return "\n".join([*lines, "", _way_on(found)] if goes_on else lines)


def _way_on(found: Explanation) -> str:
    outcomes = counted(len(found.choices), "outcome")
    if found.played:
        return f"From here the roll has {outcomes} (--all). Go on by adding a move's number to --play."
    return f"The whole roll has {outcomes} (--all). Go on with --play N, then --play N,M and so on."


def _choice_lines(choice: Choice, label: str, roller: str, rules: RuleSet) -> list[str]:
    outcome, after = choice.outcome, choice.outcome.position
    if after.pending:
        sequel = f"{listed(after.left)} still to play"
    elif after.turn is None:
        sequel = "the game is over" + (f" and {listed(after.winners)} won" if after.winners else "")
    else:
        sequel = f"{roller} {verb_of_one(rules)} again" if outcome.again else f"{after.turn} is next"
    # What the roll itself gives is the same whichever move comes next.
    common = {rule.id for rule in (*rules.gifts("roll"), *rules.of_kind("again")) if after.pending}
    ids = [rule_id for rule_id in outcome.rules if rule_id not in common]
    by = "  " + styled(f"({', '.join(ids)})", "dim") if ids else ""
    lines = [wrapped(f"{outcome_text(outcome, roller, rules)}; {sequel}{by}", _INDENT, f"{label:>4}  ")]
    for arrival in choice.arrivals if after.turn else ():
        which = f"on {rules.board.place_name(arrival.place)}: " if len(choice.arrivals) > 1 else ""
        which = which if arrival.colour == roller else f"{arrival.colour} {which or 'has '}"
        lines.append(wrapped(which + _arrival_text(arrival, rules), _INDENT))
    return lines if after.pending else [*lines, _INDENT + styled(str(after), "dim")]


def _arrival_text(arrival: Arrival, rules: RuleSet) -> str:
    if arrival.place in rules.board.shared_places:
        left = "off the track"
    elif arrival.to_finish:
        left = f"{counted(arrival.to_finish, 'space')} to Finish"
    elif arrival.to_last > 0:
        left = f"in Finish, {arrival.to_last} short of the last slot"
    else:
        left = "past the last slot" if arrival.to_last else "in the last slot"
    # Commas between throws would be lost among those within them.
    either = " or ".join if rules.board.dice > 1 else partial(listed, last="or")
    threats = [f"{threat.colour} with {either(map(roll_name, threat.rolls))}" for threat in arrival.threats]
    say = rules.words.say
    danger = (
        f"{say('could be bumped')} by {', by '.join(threats)}"
        if threats
        else say("no single roll can bump it")
    )
    return f"{say(left)}; {danger}"


def _obstacle_lines(told: str, obstacles: Sequence[Obstacle]) -> list[str]:
    lines = [wrapped(told, _INDENT, "  ")]
    for rule in (obstacle.rule for obstacle in obstacles):
        lines.append(wrapped(rule.says + (f" ({rule.cite})" if rule.cite else ""), _INDENT))
        lines.append(_INDENT + styled(f"{rule.id}  {origin(rule)}", "dim"))
    return lines


def moves_json(found: Explanation) -> dict[str, Any]:
    name = found.rules.board.place_name
    stuck = [
        {
            "colour": peg.colour,
            "place": name(peg.place),
            "pegs": peg.pegs,
            "why": why(peg, found),
            "needs": list(peg.needs),
            "obstacles": list(map(_obstacle_json, peg.obstacles)),
        }
        for peg in found.stuck
    ]
    answer = {
        **rules_json(found.rules),
        "position": str(found.start or found.position),
        "roll": found.roll,
        "outcomes": [_choice_json(choice, found.rules) for choice in found.choices],
        "stuck": stuck,
        "refused": [
            {
                "colour": refusal.colour,
                "place": name(refusal.place),
                "why": refusal_text(refusal, found),
                "obstacles": [_obstacle_json(refusal.obstacle)],
            }
            for refusal in found.refused
        ],
    }
    if found.rules.numbers or found.played:
        answer["played"] = [_choice_json(Choice(move, ()), found.rules) for move in found.played]
        answer["next_moves"] = [_choice_json(choice, found.rules) for choice in found.next_moves]
    return answer


def _obstacle_json(obstacle: Obstacle) -> dict[str, str]:
    return {"kind": obstacle.kind, "rule": obstacle.rule.id, "says": obstacle.rule.says}


def _choice_json(choice: Choice, rules: RuleSet) -> dict[str, Any]:
    """A move that leaves numbers to play has those in place of a position."""
    outcome, name = choice.outcome, rules.board.place_name
    after, shared = outcome.position, rules.board.shared_places
    return {
        **({"left": list(after.left)} if after.pending else {"position": str(after), "again": outcome.again}),
        "rules": list(outcome.rules),
        "steps": [
            {"colour": step.colour, "from": name(step.frm), "to": name(step.to), "rule": step.rule}
            for step in outcome.steps
        ],
        "arrivals": [
            {
                "colour": arrival.colour,
                "place": name(arrival.place),
                "to_finish": None if arrival.place in shared else arrival.to_finish,
                "to_last": None if arrival.place in shared else arrival.to_last,
                "threats": {threat.colour: list(threat.rolls) for threat in arrival.threats},
            }
            for arrival in choice.arrivals
        ],
    }
