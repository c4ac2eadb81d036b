"""Learning the variant that an engine plays, by refinement: guess, test the guess afresh, and guess again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice

from pegproof.conformance.evidence import RecordedTurn, fits, in_turns
from pegproof.conformance.following import EngineAnswer
from pegproof.conformance.guesses import Guesses
from pegproof.conformance.lookalikes import Search
from pegproof.conformance.neighbours import other_opening
from pegproof.conformance.protocol import Offered
from pegproof.conformance.questions import Questioner
from pegproof.conformance.records import RecordedOpening, RecordedRoll
from pegproof.conformance.referee import Referee
from pegproof.conformance.results import Conformance, Fault, Learnt, Symptom
from pegproof.engine.game import Game
from pegproof.model.position import Position
from pegproof.workers import Control

_EACH_SYMPTOM, _RUNS = 12, 4
# Of a record, the rolls that guesses are tried on. The rest count where a guess gets them wrong.
_RECORDED_ROLLS = 3_000
# A whole run against some rules, and the turns that went wrong in it.
_Test = Callable[[Game], tuple[Conformance, list[RecordedTurn]]]


def new_search(game: Game, control: Control, file: str | None = None) -> Search:
    """With no `file` to write, it is only to say what the mismatches look like, which may be a mistake."""
    return Search(Guesses(game, file or "lookalike.yaml"), control, mistakes=file is None)


def study_engine(search: Search, questioner: Questioner, *, any_opening: bool) -> None:
    """The board comes first, since the engine must not be set to places that it does not have."""
    search.take(other_opening(search.game.rules, questioner.openings.values(), any_opening=any_opening))
    search.add(questioner.races(search.game))
    search.fit_board()
    search.add(questioner.survey(search.game))
    search.fit(questioner.telling)


def study_record(
    search: Search, record: Iterable[RecordedOpening | RecordedRoll], *, any_opening: bool
) -> None:
    games = list[tuple[Position, list[EngineAnswer]]]()
    for recorded in islice(record, _RECORDED_ROLLS):
        if isinstance(recorded, RecordedOpening):
            games.append((recorded.start.position, []))
        else:
            games[-1][1].append(recorded.answer)
    search.take(other_opening(search.game.rules, (start for start, _ in games), any_opening=any_opening))
    opening = search.game.rules.setup.opening
    for start, answers in games:
        search.add(in_turns(start, answers, opening=all(own == opening for _, own in start.pegs)))
    search.fit_board()
    search.fit()


def learnt(search: Search, file: str, test: _Test, refit: Callable[[], None]) -> Conformance:
    """The report of the last run, which is always against the variant that it gives."""
    for runs_left in reversed(range(_RUNS)):
        guess = search.guess
        report, wrong = test(search.guesses.loaded(guess))
        if report.stopped or not (wrong and runs_left):
            break
        search.add(wrong)
        refit()
        if search.guess == guess:
            break
    return replace(report, learnt=Learnt(file, search.guesses.text(guess), search.guesses.in_words(guess)))


def explained(
    report: Conformance, search: Search, rerun: Callable[[Game], Referee | None], refit: Callable[[], None]
) -> Conformance:
    """The report with what the search found, and with the name of a rule set that a second run bore out.

    `rerun` gives its referee only if the engine differed there too.
    """
    for _ in range(_RUNS):
        guess = search.guess
        if not (guess and search.explains_all() and (name := search.guesses.name(guess))):
            break
        if (second := rerun(search.game)) is None:
            faults = _merged(replace(fault, variants=_behind(fault, search)) for fault in report.faults)
            return replace(report, faults=faults, plays=name)
        search.add(wrong_turns(second))
        refit()
        if search.guess == guess:
            break
    return replace(report, looks_like=search.guesses.in_words(search.guess))


def wrong_turns(referee: Referee) -> list[RecordedTurn]:
    """A sample of the mismatches. Each has its whole game if the rules count from turn to turn."""
    taken, found = Counter[Symptom](), list[RecordedTurn]()
    # The sweeps are in order, so a stride gives a wider sample than the first few would.
    mismatches = sorted(enumerate(referee.mismatches), key=lambda pair: (len(pair[1].rolls), pair[0] % 37))
    for _, mismatch in mismatches:
        if any(taken[symptom] < _EACH_SYMPTOM for symptom in mismatch.symptoms):
            taken.update(mismatch.symptoms.keys())
            answers = [EngineAnswer(roll, Offered(position, False)) for roll, position in mismatch.rolls]
            answers.append(EngineAnswer(mismatch.roll, None, mismatch.offered))
            turns = in_turns(mismatch.start, answers, opening=not mismatch.by_set)
            kept = turns if referee.hidden_counters else [turns[-1].alone()]
            found += (replace(turn, sought=True) for turn in kept)
    return found


def _merged(faults: Iterable[Fault]) -> tuple[Fault, ...]:
    """One variant too many or too few is one fault, in however many ways it shows."""
    kept: list[Fault] = []
    for fault in faults:
        known = {variant for earlier in kept for variant in earlier.variants}
        if not fault.variants or not known.issuperset(fault.variants):
            kept.append(fault)
    return tuple(kept)


def _behind(fault: Fault, search: Search) -> tuple[str, ...]:
    """The variants of the guess without which the engine would still be wrong here."""
    if fault.trace is None or fault.roll is None or any(change.kind == "edition" for change in search.guess):
        return ()
    shared = [outcome.position for outcome in fault.expected if outcome.position not in fault.missing]
    offered = tuple(Offered(position, False) for position in (*shared, *fault.extra))
    answers = [EngineAnswer(played.roll, Offered(played.position, False)) for played in fault.trace.rolls]
    turns = in_turns(fault.trace.start, [*answers, EngineAnswer(fault.roll, None, offered)], opening=True)

    def needed() -> Iterator[str]:
        for change in sorted(search.guess):
            if (game := search.guesses.game(search.guess - {change})) and not all(
                fit.right for fit in fits(game, turns)
            ):
                yield change.name

    return tuple(needed())
