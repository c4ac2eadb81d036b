"""Whether a game that `simulate` stopped at its limit can still end, and still be won."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pegproof import workers
from pegproof.engine.machine import Machine
from pegproof.model.position import Position
from pegproof.model.rules import RuleSet
from pegproof.search.wins import BRIEF, find_end, find_win


@dataclass(frozen=True)
class Outlook:
    """It is `endless` only if that was shown. `winnable` is None if neither a win nor a trap was found."""

    endless: bool
    winnable: bool | None
    stuck: tuple[str, ...] = ()


def outlook(rules: RuleSet, position: Position, control: workers.Control) -> Outlook:
    """Some game must have reached the position. The solver is called in only if no win is in sight."""
    machine = Machine(rules)
    state = machine.pack(position)
    endless = find_end(machine, state, BRIEF).outcome == "closed"
    if find_win(machine, state, BRIEF).outcome == "found":
        return Outlook(endless, True)
    found = dict(workers.run([partial(_with_solver, rules, position, endless)], control))[0]
    return found if isinstance(found, Outlook) else Outlook(endless, None)


def _with_solver(rules: RuleSet, position: Position, endless: bool) -> Iterator[Outlook]:
    from pegproof.proof.winnable.traps import NO_DRAW, Trap, trap_or_win
    from pegproof.solver.induction import Induction
    from pegproof.solver.theory import Theory

    machine, induction = Machine(rules), Induction(Theory(rules, len(position.colours)))
    found = trap_or_win(machine, induction, machine.pack(position))
    if isinstance(found, Trap):
        yield Outlook(endless or induction.prove(NO_DRAW, "position").proved, False, found.stuck)
    else:
        yield Outlook(endless, found or None)
