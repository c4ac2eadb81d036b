"""What `conform` found, as text and as JSON."""

from __future__ import annotations

from typing import Any

from pegproof.conformance.positions import GUESSES
from pegproof.conformance.protocol import request_on_the_wire
from pegproof.conformance.results import Conformance, Effort, Fault, Kind, Request, Symptom
from pegproof.model.chance import Draw, draw_name
from pegproof.model.rules import RuleSet
from pegproof.report.board import board_lines
from pegproof.report.heading import caveat_lines, origin, rules_json
from pegproof.report.style import counted, listed, styled, wrapped
from pegproof.report.trace import length_text, outcome_text, roll_text, trace_json, trace_lines, verb

_SAYS: dict[Kind, str] = {
    "opening": "begins from another opening",
    "no-outcome": "gives no outcome, though even a pass is one",
    "wrong-place": "puts a peg on the wrong place",
    "forbidden-move": "allows a move that the rules forbid",
    "unknown-move": "allows a move that no rule offers",
    "missing-move": "refuses a legal move",
    "needless-pass": "lets the player pass though a move is possible",
    "missing-effect": "does not move another colour's peg as it should",
    "extra-effect": "moves another colour's peg that should stay",
    "plays-on": "plays on when the game is over",
    "ends-early": "ends the game too soon",
    "extra-pop": "lets the same player {verb} again",
    "missing-pop": "does not let the player {verb} again",
    "missing-number": "does not give the player a number to play",
    "unfinished-roll": "ends the roll though another move is possible",
    "wrong-player": "passes the turn to the wrong player",
    "wrong-winner": "names the wrong winner",
    "takes-illegal-move": "makes an illegal move when asked to",
    "takes-wrong-count": "moves a peg by another count when asked to",
    "takes-second-roll": "lets a player {verb} again before they have moved",
    "takes-unrolled": "lets a player move before they {verb}",
    "takes-out-of-turn": "lets a player play out of turn",
    "takes-after-end": "lets a player {verb} when the game is over",
    "refuses-legal": "refuses what a player may do",
    "refusal-changes": "refuses a request, but changes the position",
    "other-move": "makes another move than the legal one that it is asked for",
}
_SHOWS = {
    "in-play": "Set to this position, the engine is right. So it remembers something of the game below.",
    "when-set": "The engine is right when it plays its way here, so look at how the adapter handles `set`.",
    "once": "The same game did not show this again. The engine may keep something from game to game.",
}
_DOUBTS = {
    "no-game": "No game was found that reaches this position, so it may be one that cannot occur.",
    "counters": "This showed only after `set`, which does not give the engine its counters. They have over "
    f"{GUESSES} combinations, too many to try, so the engine may be right for the values that it holds.",
}
_LONGEST_TRACE, _MOST_SHARED, _MOST_DIFFERENT = 24, 4, 4


def conformance_text(report: Conformance) -> str:
    rules, lines = report.rules, caveat_lines(report.rules)
    for fault in (*report.faults, *report.doubts):
        lines += [*_fault_lines(fault, rules, report.record), ""]
    lines += _effort_lines(report.effort, recorded=report.record is not None)
    if report.stopped:
        lines += ["", styled("Stopped early: ", "yellow") + report.stopped]
    lines += _learning_lines(report)
    return "\n".join([*lines, "", styled(_summary(report) + _refusals(report.effort), "bold")])


def _learning_lines(report: Conformance) -> list[str]:
    if learnt := report.learnt:
        if not learnt.changes:
            return ["", f"No change to the rules was borne out, so {learnt.file} makes none."]
        return [
            "",
            f"Learnt, in {learnt.file}:",
            *(wrapped(change, "    ", "  ") for change in learnt.changes),
        ]
    if not report.looks_like:
        return []
    advice = "To write them as a variant, and see only what is left, pass --learn FILE."
    changes = (wrapped(change, "    ", "  ") for change in report.looks_like)
    return ["", "Some of this looks like other rules:", *changes, advice]


def _summary(report: Conformance) -> str:
    name, effort = report.rules.name, report.effort
    plays = f"; this engine plays {report.plays}" if report.plays else ""
    if report.faults:
        return f"{name}: {counted(len(report.faults), 'fault')}{plays}"
    if report.doubts:
        return (
            f"{name}: undecided; the engine differs after `set`, and no game was found that shows it{plays}"
        )
    compared = f"no mismatch in {counted(effort.positions + effort.rolls, 'roll')}"
    if report.verdict == "agrees":
        return f"{name}: {compared}"
    if report.stopped:
        return f"{name}: undecided; {compared}, but the run did not finish"
    if effort.unjudged_rolls:
        return f"{name}: undecided; {compared}, but {effort.unjudged_rolls:,} more could not be judged"
    why = "no rule was exercised" if effort.seatings else "the engine refused every seating"
    return f"{name}: undecided; {why}, so nothing was tested"


def _refusals(effort: Effort) -> str:
    refused, accepted = len(effort.refused_seatings), len(effort.seatings)
    return (
        f"; the engine refused {counted(refused, 'seating')} that the rules allow"
        if refused and accepted
        else ""
    )


def _message(fault: Fault, rules: RuleSet) -> str:
    kind, seated = fault.symptoms[0].kind, (None, *fault.position.colours)
    if kind == "wrong-player" and any(position.turn not in seated for position in fault.extra):
        return "The engine passes the turn to an empty seat."
    return f"The engine {fault.cause or _SAYS[kind].format(verb=verb(rules))}."


def _fault_lines(fault: Fault, rules: RuleSet, record: str | None) -> list[str]:
    mark = styled("?", "yellow") if fault.doubt else styled("✗", "red")
    title = styled(_message(fault, rules), "bold")
    body = [*board_lines(fault.position, rules, key=False), ""]
    if fault.requests:
        cited = ["", *_rule_lines(fault.symptoms, rules)] if fault.symptoms[0].rules else []
        body += [*_request_lines(fault, rules), *cited, *_game_lines(fault, rules)]
    elif fault.roll is None:
        body += [f"rules   {fault.position}", f"engine  {fault.extra[0]}"]
        body += [] if fault.cause else ["", "If only the opening is meant to differ, pass --any-opening."]
    else:
        body += [
            *_outcome_lines(fault, fault.roll, rules),
            "",
            *_rule_lines(fault.symptoms, rules),
            *_game_lines(fault, rules),
        ]
    seen = styled(f"(seen {counted(fault.times, 'time')})", "dim")
    where = [f"  {record}:{fault.lines[0]}"] if fault.lines else []
    return [f"{mark} {title}  {seen}", *where, "", *(f"  {line}".rstrip() for line in body)]


def _request_lines(fault: Fault, rules: RuleSet) -> list[str]:
    def asks(request: Request) -> str:
        if request.roll is not None:
            return f"{request.colour} asks to {verb(rules)}, and it is {draw_name(request.roll)}"
        frm, to = (rules.board.place_name(place or 0) for place in (request.frm, request.to))
        return f"{request.colour} asks to move {frm} → {to}"

    refused = fault.symptoms[0].kind in ("refuses-legal", "refusal-changes")
    return [
        f"at '{fault.position}'",
        *(f"  {asks(request)}" for request in fault.requests),
        f"  {styled('the engine refuses' if refused else 'the engine agrees', 'red')}: {fault.extra[0]}",
    ]


def _outcome_lines(fault: Fault, roll: Draw, rules: RuleSet) -> list[str]:
    roller = fault.position.turn or ""
    missing, shared = list[str](), list[str]()
    for outcome in fault.expected:
        told = styled(f"({outcome_text(outcome, roller, rules)})", "dim")
        (missing if outcome.position in fault.missing else shared).append(f"{outcome.position}  {told}")
    extra = [f"{position}{'' if position.turn else '  (game over)'}" for position in fault.extra]
    ours, theirs = ("rules only ", "engine only")
    if fault.lines:
        ours, theirs = (label.ljust(len(ours)) for label in ("rules allow", f"line {fault.lines[-1]}"))
    if len(shared) > _MOST_SHARED:
        shared = [counted(len(shared), "outcome")]
    return [
        f"{roller} {roll_text(roll, rules)} at '{fault.position}'",
        *(f"  both         {line}" for line in shared),
        *(f"  {styled(ours, 'red')}  {line}" for line in _first_few(missing)),
        *(f"  {styled(theirs, 'red')}  {line}" for line in _first_few(extra)),
    ]


def _first_few(lines: list[str]) -> list[str]:
    if len(lines) <= _MOST_DIFFERENT:
        return lines
    shown = lines[: _MOST_DIFFERENT - 1]
    return [*shown, styled(f"… and {len(lines) - len(shown):,} more (--json has them all)", "dim")]


def _rule_lines(symptoms: tuple[Symptom, ...], rules: RuleSet) -> list[str]:
    lines = []
    for rule in map(rules.rule, dict.fromkeys(rule for symptom in symptoms for rule in symptom.rules)):
        lines.append(f"{rule.id}  {styled(origin(rule), 'dim')}")
        lines += wrapped(rule.says + (f" ({rule.cite})" if rule.cite else ""), "  ").split("\n")
    direction = rules.board.direction
    return lines or [
        f"A player moves if they can, and then the turn goes {direction} to the next player still in."
    ]


def _game_lines(fault: Fault, rules: RuleSet) -> list[str]:
    if fault.lines:
        return []
    if fault.trace is None:
        return ["", *wrapped(_DOUBTS[fault.doubt or "no-game"]).split("\n")]
    lines = ["", _SHOWS[fault.shows]] if fault.shows in _SHOWS else []
    if fault.variants:
        lines += ["", f"The difference is that of {listed(fault.variants)}."]
    if not fault.trace.rolls:
        return [*lines, "", "This is the first roll of the game."]
    game = trace_lines(fault.trace, rules)[:-1]
    if len(game) > _LONGEST_TRACE:
        game = [*game[:4], styled("     … (--json has every roll)", "dim"), *game[-12:]]
    return [*lines, "", f"A game gets there in {length_text(fault.trace)}:", *(f"  {line}" for line in game)]


def _effort_lines(effort: Effort, *, recorded: bool) -> list[str]:
    positions = f"{effort.positions:,}"
    if effort.refused_positions:
        positions += (
            f"; the engine refused {effort.refused_positions:,}"
            if effort.positions
            else "; the engine refuses `set`"
        )
    seatings = f"{len(effort.seatings):,}"
    if effort.refused_seatings:
        seatings += "; the engine refused " + listed("+".join(seating) for seating in effort.refused_seatings)
    rows = {
        "set positions": "" if recorded else positions,
        "play": f"{counted(effort.rolls, 'roll')} in {counted(effort.games, 'game')}",
        "not judged": f"{counted(effort.unjudged_rolls, 'roll')}, where the counters are not known"
        * bool(effort.unjudged_rolls),
        "refusals": f"{counted(effort.forbidden_requests, 'request')} that the rules forbid"
        * bool(effort.forbidden_requests),
        "seatings": seatings,
        "rules exercised": ", ".join(effort.exercised) or "none",
        "not exercised": ", ".join(effort.not_exercised),
    }
    return [wrapped(text, " " * 17, f"{label:<17}") for label, text in rows.items() if text]


def conformance_json(report: Conformance) -> dict[str, Any]:
    effort, learnt = report.effort, report.learnt
    return {
        **rules_json(report.rules),
        "verdict": report.verdict,
        "faults": [_fault_json(fault, report.rules) for fault in report.faults],
        "doubts": [_fault_json(fault, report.rules) for fault in report.doubts],
        "plays": report.plays,
        "looks_like": list(report.looks_like),
        "learnt": {"file": learnt.file, "changes": list(learnt.changes)} if learnt else None,
        "stopped": report.stopped,
        "positions": effort.positions,
        "refused_positions": effort.refused_positions,
        "games": effort.games,
        "rolls": effort.rolls,
        "unjudged_rolls": effort.unjudged_rolls,
        "forbidden_requests": effort.forbidden_requests,
        "seatings": [list(seating) for seating in effort.seatings],
        "refused_seatings": [list(seating) for seating in effort.refused_seatings],
        "exercised": list(effort.exercised),
        "not_exercised": list(effort.not_exercised),
        "seed": report.seed,
    }


def _fault_json(fault: Fault, rules: RuleSet) -> dict[str, Any]:
    cited = map(rules.rule, dict.fromkeys(rule for symptom in fault.symptoms for rule in symptom.rules))
    return {
        "kind": fault.symptoms[0].kind,
        "message": _message(fault, rules),
        "rules": [{"id": rule.id, "says": rule.says, "cite": rule.cite} for rule in cited],
        "position": str(fault.position),
        "roll": fault.roll,
        "expected": [str(outcome.position) for outcome in fault.expected],
        "only_rules": list(map(str, fault.missing)),
        "only_engine": list(map(str, fault.extra)),
        "trace": trace_json(fault.trace) if fault.trace else None,
        "times": fault.times,
        "shows": fault.shows,
        "doubt": fault.doubt,
        "line": fault.lines[0] if fault.lines else None,
        "outcome_line": fault.lines[1] if fault.lines[1:] else None,
        "requests": [request_on_the_wire(request, rules.board) for request in fault.requests],
        "variants": list(fault.variants),
    }
