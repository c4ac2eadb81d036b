"""Why a peg cannot move, in a player's words. These say only what the engine found on the board."""

from __future__ import annotations

from collections.abc import Sequence

from pegproof.engine.explain import Explanation
from pegproof.engine.obstacles import Obstacle, Pegs, Refusal, Stuck
from pegproof.model.board import HOME, START
from pegproof.model.chance import Draw
from pegproof.model.position import Step
from pegproof.model.rules import RuleSet
from pegproof.report.style import listed
from pegproof.report.trace import step_text

_MOST_ROLLS = 5


def subject(stuck: Stuck, found: Explanation) -> str:
    """'the 2 pegs in Home'."""
    say = found.rules.words.say
    where = say("in Home") if stuck.place == HOME else f"on {found.rules.board.place_name(stuck.place)}"
    whose = "the" if stuck.colour == found.position.turn else f"{stuck.colour}'s"
    return f"{whose} {say('peg' if stuck.pegs == 1 else f'{stuck.pegs} pegs')} {where}"


def why(stuck: Stuck, found: Explanation) -> str:
    """'too high for Finish; needs a 1 or 2'."""
    return found.rules.words.say(_in_troubles_terms(stuck, found))


def _in_troubles_terms(stuck: Stuck, found: Explanation) -> str:
    last, vetoes = found.rules.board.last, [obstacle for obstacle in stuck.obstacles if obstacle.steps]
    if stuck.place == last and not stuck.needs and all(_overshoots(veto, last) for veto in vetoes):
        return "already at the end of Finish" + ", and no rule moves a peg from there" * (not stuck.obstacles)
    reasons = list(dict.fromkeys(_reason(veto, found) for veto in vetoes))
    needs = _rolls(stuck.needs, found.rules)
    verb, it = ("needs", "it") if stuck.pegs == 1 else ("each needs", "them")
    if needs and all(_overshoots(veto, last) for veto in vetoes):
        reasons.append(f"{verb} {needs}")
    elif not vetoes and not stuck.needs and (offered := _rolls(stuck.offered, found.rules)):
        reasons.append(f"{verb} {offered}, and even then a rule would stop it")
    idle = "no number left moves" if found.position.pending else "this roll does not move"
    return "; ".join(reasons) or f"{idle} {it}"


def refusal_text(refusal: Refusal, found: Explanation) -> str:
    """'30 → 34: blue's peg is on 34'."""
    rules, obstacle = found.rules, refusal.obstacle
    offers = {move.id for move in rules.moves}
    told = [
        step_text(step, found.position.turn or "", rules)
        if step.to == HOME or step.to in rules.board.places
        else f"from {rules.board.place_name(step.frm)} by {abs(step.to - step.frm)}"
        for step in obstacle.steps
        if step.rule in offers
    ]
    return f"{', '.join(told)}: {rules.words.say(_reason(obstacle, found))}"


def _overshoots(obstacle: Obstacle, last: int) -> bool:
    return obstacle.kind == "forbidden" and any(step.to > last for step in obstacle.steps)


def _reason(obstacle: Obstacle, found: Explanation) -> str:
    if obstacle.kind == "duty":
        return "another move comes first"
    if _overshoots(obstacle, found.rules.board.last):
        return "too high for the last slot" if found.rules.words.last else "too high for Finish"
    if len(obstacle.blockers) > 1:
        name = found.rules.board.place_name
        return (
            f"the pegs on {listed(f'{colour} {name(at)}' for colour, at in obstacle.blockers)} are in the way"
        )
    return _blocker(obstacle.blockers[0], obstacle.steps, found) if obstacle.blockers else "a rule forbids it"


def _blocker(pegs: Pegs, steps: Sequence[Step], found: Explanation) -> str:
    """'your own peg is on 7'. Places are as the moving peg counts them."""
    (colour, place), board, mover = pegs, found.rules.board, steps[0].colour
    count = found.position.places(colour).count(place)
    if colour == found.position.turn:
        who = "your own peg is" if count == 1 else f"{count} of your own pegs are"
    else:
        who = f"{colour}'s peg is" if count == 1 else f"{count} {colour} pegs are"
    seen = board.view(mover, colour, place)
    if seen == HOME:
        return f"{who} on {colour}'s {board.place_name(place)}"
    where = "Start" if seen == START else board.place_name(seen)
    landing = next((step for step in steps if (step.colour, step.to) == (mover, seen)), None)
    if landing is None:
        between = any(step.frm < seen < step.to and not step.jump for step in steps)
        return f"{who} {'in the way, ' * between}on {where}"
    carried = landing.jump and landing is not steps[0]
    kinds = [marked.name for marked in found.rules.spaces if carried and landing.frm in marked.places]
    return (
        f"{who} on the {kinds[0].replace('_', ' ').title()}'s far end, {where}"
        if kinds
        else f"{who} on {where}"
    )


def _rolls(rolls: Sequence[Draw], rules: RuleSet) -> str:
    """'a 1 or 6'; nothing if there are too many. A die that serves whatever the others show is alone."""
    chance = rules.board.chance
    throws = [roll for roll in rolls if isinstance(roll, tuple)]
    sides = chance.die_weights if throws else ()
    enough = [n for n in sides if all(draw in rolls for draw in chance.draws if n in chance.faces(draw))]
    singles = [f"“{roll}”" if isinstance(roll, str) else roll for roll in (enough if throws else rolls)]
    rest = [listed(throw) for throw in throws if not {*enough} & {*throw}]
    first = [f"{'an' if singles[0] in (8, 11, 18) else 'a'} {listed(singles, 'or')}"] if singles else []
    return ", or ".join(first + rest) if len(singles) + len(rest) <= _MOST_ROLLS else ""
