"""Notes do nothing, so a later file can make one false. This decides which still stand."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Literal

from pegproof import workers
from pegproof.engine.game import Game
from pegproof.language.declarations import HoldsText
from pegproof.language.loader import parse_condition
from pegproof.language.tree import Scalar
from pegproof.model.expressions import TRUE, Expr, conjunction, negation
from pegproof.model.rules import RuleSet, Scope

if TYPE_CHECKING:
    from pegproof.proof.prover import Prover

Standing = Literal["holds", "fails", "undecided", "unchecked"]


@dataclass(frozen=True)
class Sheet:
    """`rules` lacks the notes and questions that fail or are undecided. `standing` has those, by id, and
    the inherited ones that are kept though they do not say what they assert."""

    rules: RuleSet
    standing: tuple[tuple[str, Standing], ...] = ()

    def ids(self, standing: Standing) -> list[str]:
        return [name for name, found in self.standing if found == standing]


def true_sheet(game: Game, control: workers.Control | None = None) -> Sheet:
    """A built-in edition alone is taken as it is: the tests decide its notes."""
    rules = game.rules
    last = rules.parts[-1]
    if last.kind == "edition" and last.key == last.id:
        return Sheet(rules)
    found: dict[str, Standing] = {
        name: "unchecked" for name, note in game.draft.notes.items() if note.part != last.id
    }
    found |= dict.fromkeys(_assertions(game), "undecided")
    for _, result in workers.run([partial(standings, game)], control or workers.Control()):
        if not isinstance(result, workers.Stopped):
            found[result[0]] = result[1]
    gone = {name for name, standing in found.items() if standing in ("fails", "undecided")}
    kept = replace(
        rules,
        notes=tuple(note for note in rules.notes if note.id not in gone),
        questions=tuple(question for question in rules.questions if question.id not in gone),
    )
    return Sheet(kept, tuple((name, standing) for name, standing in found.items() if standing != "holds"))


def standings(game: Game, asserted: Mapping[str, HoldsText] | None = None) -> Iterator[tuple[str, Standing]]:
    """Of what is `asserted`, by default in the notes and questions."""
    judge = _Judge(game)
    for name, holds in (asserted or _assertions(game)).items():
        yield name, judge.standing(holds)


def _assertions(game: Game) -> dict[str, HoldsText]:
    settled = {question.id for question in game.rules.questions if question.settled}
    notes = {name: note.value.holds for name, note in game.draft.notes.items()}
    asked = {
        name: question.value.holds for name, question in game.draft.questions.items() if name not in settled
    }
    return {name: holds for name, holds in (notes | asked).items() if holds}


class _Judge:
    def __init__(self, game: Game) -> None:
        self._game = game

    @cached_property
    def _prover(self) -> Prover:
        from pegproof.proof.prover import Prover  # A built-in edition is shown without loading Z3.

        return Prover(self._game)

    def standing(self, holds: HoldsText) -> Standing:
        if holds.sometimes:
            return self._expect(self._parse(holds.sometimes), "yes")
        if holds.roll:
            premise = self._parse(holds.when)
            standing = self._expect(conjunction(premise, negation(self._parse(holds.roll))), "never")
            return self._expect(premise, "yes") if standing == "holds" and holds.when else standing
        return "holds" if self._in_setup(holds) else "fails"

    def _in_setup(self, holds: HoldsText) -> bool:
        game, rules = self._game, self._game.rules
        if holds.opening:
            condition = self._parse(holds.opening, "position")
            return all(game.holds(condition, game.opening(seats)) for seats in rules.seatings())
        if holds.players:
            return holds.players in rules.setup.players
        if holds.first:
            return holds.first == rules.setup.first
        if holds.direction:
            return holds.direction == rules.board.direction
        if holds.no_spaces:
            return not any({spaces.name, spaces.mark} & {*holds.no_spaces} for spaces in rules.spaces)
        return holds.by_language

    def _parse(self, source: Scalar | None, about: Scope = "roll") -> Expr:
        return parse_condition(self._game.draft, source, about) if source else TRUE

    def _expect(self, condition: Expr, wanted: str) -> Standing:
        verdict = self._prover.occurs(condition).verdict
        return "holds" if verdict == wanted else "undecided" if verdict == "undecided" else "fails"
