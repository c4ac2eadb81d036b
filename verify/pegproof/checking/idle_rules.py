"""Rules that never fire, or that another rule always overrides."""

from __future__ import annotations

from collections.abc import Iterator

from pegproof.checking.results import RuleWarning
from pegproof.engine.machine import Machine
from pegproof.model.expressions import PLAYER, TRUE, Apply, Fold, Loop
from pegproof.model.rules import Condition, Effect, Gift, Move, Rule
from pegproof.proof.prover import Prover
from pegproof.search.blame import decided_by
from pegproof.search.goals import roll_goal
from pegproof.search.steering import WIDTHS, steer
from pegproof.solver import firing

# For so few rules, the solver is quicker than more play.
_FEW = 4


def idle_rules(prover: Prover) -> Iterator[RuleWarning]:
    for rule in _unseen(prover):
        verdict = _fires(prover, rule)
        if verdict == "undecided":
            yield RuleWarning(
                "rule-not-seen", rule.id, f"no game was found in which {rule.id} fires", rule.where
            )
        elif verdict == "never":
            yield _why_not(prover, rule)


def _unseen(prover: Prover) -> list[Rule]:
    """Those that sample games do not show at work. While many are left, every roll is tried in those."""
    machine, unseen = prover.game.machine, {rule.id: rule for rule in prover.game.rules.rules}
    every_roll = ((state, roll) for state, _ in prover.samples.played for roll in machine.rolls(state))
    for rolls, few in ((prover.samples.played, 0), (every_roll, _FEW)):
        for state, roll in rolls:
            if len(unseen) <= few:
                break
            fired = [name for row in machine.roll(state, roll) for name in _at_work(machine, row)]
            for name in (*fired, *(name for _, name in machine.vetoed())):
                unseen.pop(name, None)
    return list(unseen.values())


def _at_work(machine: Machine, row: int) -> list[str]:
    """The rules behind a way, less any `again` that was stopped."""
    _, rules, again = machine.story(row)
    stopped = () if again else [rule.id for rule in machine.rules.of_kind("again")]
    return [name for name in rules if name not in stopped]


def _fires(prover: Prover, rule: Rule) -> str:
    machine = prover.game.machine
    if isinstance(rule, Condition) and rule.kind in ("done", "wins", "over"):
        return prover.occurs(Fold("any", (Loop(PLAYER, "players", TRUE),), rule.holds), "position").verdict
    if isinstance(rule, Condition) and rule.kind == "plays_for":
        return prover.occurs(
            Apply("before", (Fold("any", (Loop(PLAYER, "players", TRUE),), rule.holds),))
        ).verdict
    if isinstance(rule, Condition) and rule.kind in ("forbid", "must"):
        goal = roll_goal(machine, lambda row: (row, rule.id) in machine.vetoed(), vetoed=True)
    else:
        goal = roll_goal(machine, lambda row: rule.id in _at_work(machine, row))
    likely = firing.meeting(prover.induction, rule)
    if likely and goal(machine.pack(likely)) and steer(prover.game, likely, goal, widths=WIDTHS[:1]):
        return "yes"
    verdict = prover.settle(firing.never_decides(prover.induction, rule), goal).verdict
    if verdict != "yes" and isinstance(rule, Condition) and rule.kind == "forbid":
        undoes = prover.settle(
            firing.never_undoes(prover.induction, rule, alone=True), decided_by(machine, rule)
        )
        return verdict if undoes.verdict == "never" else undoes.verdict
    return verdict


def _why_not(prover: Prover, rule: Rule) -> RuleWarning:
    if isinstance(rule, Condition) and rule.kind in ("must", "stop"):
        never = "rules a move out" if rule.kind == "must" else "takes a pop away"
        return RuleWarning("rule-never-fires", rule.id, f"{rule.id} never {never}", rule.where)
    reads_board = isinstance(rule, Condition) and rule.kind in ("done", "wins", "over", "plays_for")
    if reads_board or isinstance(rule, Gift) or firing.never_applies(prover.induction, rule).proved:
        return RuleWarning("rule-never-fires", rule.id, f"{rule.id} can never fire", rule.where)
    others = " or ".join(firing.overriding(prover.induction, rule)) or "another rule"
    if isinstance(rule, Move):
        message = f"the roller can never use {rule.id}: {others} always overrides it"
    elif isinstance(rule, Effect) or rule.kind == "again":
        message = f"{rule.id} never takes effect: {others} always overrides it"
    else:
        message = f"{rule.id} never decides anything: {others} already forbids all that it does"
    return RuleWarning("rule-overridden", rule.id, message, rule.where)
