"""Guards against empty success, and other signs of a slip that breaks no invariant."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from pegproof.checking.idle_rules import idle_rules
from pegproof.checking.results import RuleWarning, to_check
from pegproof.engine.machine import Machine, State
from pegproof.model.board import HOME
from pegproof.model.chance import Draw
from pegproof.model.expressions import TRUE, Expr, negation
from pegproof.model.rules import Scope
from pegproof.proof.prover import Answer, Prover
from pegproof.search.exhaustive import breadth_first
from pegproof.search.goals import Rolls
from pegproof.search.steering import steer

_LONGEST_TURN = 500
_SOMEONE_HAS_WON = "any(q.won for q in players)"
_STUCK_WITH_THE_TURN = "any(q.has_turn and not any(could(q, r, not again) for r in rolls) for q in players)"


def find_warnings(prover: Prover) -> Iterator[RuleWarning]:
    """A waiver that one number of players can spare may serve another, so it is judged only over all."""
    rules, players = prover.game.rules, prover.theory.players
    every_seating = rules.player_counts(players) == rules.setup.players
    for find in (idle_rules, _idle_premises, _lemmas, _endless_turn, _no_winner):
        for warning in find(prover):
            yield (
                warning
                if every_seating
                else replace(warning, message=f"with {players} players, {warning.message}")
            )
    if every_seating:
        yield from _needless_departures(prover)


def _occurs(prover: Prover, condition: Expr, scope: Scope) -> Answer:
    """Random games settle most of these at once, and the game that shows it is of no interest."""
    machine = prover.game.machine
    test = machine.predicate(prover.game.rules.of_a_move(condition) if scope == "roll" else condition)
    for state, roll in prover.samples.played:
        if (
            machine.holds(condition, state)
            if scope == "position"
            else any(map(test, machine.roll(state, roll)))
        ):
            return Answer("yes")
    return prover.occurs(condition, scope)


def _idle_premises(prover: Prover) -> Iterator[RuleWarning]:
    for invariant in to_check(prover.game.rules):
        verdict = (
            "yes"
            if invariant.premise == TRUE
            else _occurs(prover, invariant.premise, invariant.scope).verdict
        )
        if verdict == "never":
            message = f"the premise of {invariant.id} never occurs, so it holds without saying anything"
            yield RuleWarning("premise-never-occurs", invariant.id, message, invariant.where)
        elif verdict == "undecided":
            message = f"no game was found in which the premise of {invariant.id} occurs"
            yield RuleWarning("premise-not-seen", invariant.id, message, invariant.where)


def _needless_departures(prover: Prover) -> Iterator[RuleWarning]:
    for invariant in prover.game.rules.invariants:
        for departure in invariant.departures:
            if prover.induction.prove(departure.without, departure.scope).proved:
                message = f"{invariant.id} holds without the {departure.kind} that {departure.part} makes"
                subject = f"{invariant.id} by {departure.part}"
                yield RuleWarning(f"needless-{departure.kind}", subject, message, departure.where)


def _lemmas(prover: Prover) -> Iterator[RuleWarning]:
    """The common lemmas are only guesses, so it is no news when one of those fails."""
    game = prover.game
    for condition in game.rules.conditions:
        own_lemma = (
            condition.id in game.draft.lemmas
            and condition.role == "lemma"
            and game.draft.lemmas[condition.id].part
        )
        if (
            not (own_lemma or condition.role == "range")
            or (answer := prover.breaks(condition)).verdict == "never"
        ):
            continue
        claim = condition.says.rstrip(".")
        how = (
            f"is false after a game of {len(answer.trace.rolls)} rolls"
            if answer.trace
            else "was too slow to prove"
            if condition in prover.induction.slow
            else "could not be proved"
        )
        if own_lemma:
            message = f"the lemma {condition.id} {how}, so no proof uses it"
            yield RuleWarning("lemma-not-proved", condition.id, message, condition.where, answer.trace)
        else:
            message = f"a counter {'can' if answer.trace else 'may'} leave its range: '{claim}' {how}"
            yield RuleWarning("counter-out-of-range", condition.id, message, condition.where, answer.trace)


def _endless_turn(prover: Prover) -> Iterator[RuleWarning]:
    game, theory = prover.game, prover.theory
    for face in game.rules.board.chance.values:
        if prover.induction.prove(game.condition(f"roll != {face} or not again"), "roll").proved:
            return
    if prover.induction.prove(game.condition("again or over"), "roll").proved:
        yield RuleWarning("turn-never-passes", "", "the turn can never pass: every roll gives another")
        return

    def goal(state: State) -> Rolls | None:
        return () if _keeps_turn_for_good(game.machine, state) else None

    trace = prover.samples.find(goal, [*prover.samples.early, *(state for state, _ in prover.samples.played)])
    if trace is None:
        stuck = game.condition(_STUCK_WITH_THE_TURN, "position")
        terms, pegs, per_colour = theory.terms, theory.state.pegs, game.rules.board.pegs
        few_out = [
            terms.all(terms.equal(peg, HOME) for peg in some)
            for some in (pegs[per_colour:], pegs[: per_colour - 1])
        ]
        for doubt in prover.induction.implied(negation(stuck)).doubts():
            # A plain position is dear to find, so a rough one must first be seen to hold the turn.
            reply = theory.backend.solve(doubt.formulas, wishes=few_out, as_differences=False)
            rough = theory.witness_in(reply.model, doubt.state).position
            if not trace and reply.status == "sat" and goal(game.machine.pack(rough)) is not None:
                plain = theory.witness(doubt.formulas, state=doubt.state)
                trace = steer(game, plain.position if plain else rough, goal)
    if trace:
        message = f"the turn can never pass from '{trace.end}', whatever is rolled"
        yield RuleWarning("turn-never-passes", "", message, trace=trace)


def _keeps_turn_for_good(machine: Machine, start: State) -> bool:
    def successors(state: State) -> Iterator[tuple[Draw, State]]:
        """Lazily, since in most states the first roll already passes the turn."""
        return ((roll, after) for roll in machine.rolls(state) for after in machine.successors(state, roll))

    turn = machine.turn(start)
    return turn is not None and all(
        machine.turn(state) == turn and count < _LONGEST_TURN
        for count, state in enumerate(breadth_first([start], successors), 1)
    )


def _no_winner(prover: Prover) -> Iterator[RuleWarning]:
    verdict = _occurs(prover, prover.game.condition(_SOMEONE_HAS_WON, "position"), "position").verdict
    if verdict == "never":
        yield RuleWarning("nobody-can-win", "", "nobody can win under these rules")
    elif verdict == "undecided":
        yield RuleWarning("no-win-seen", "", "no game was found that anybody wins")
