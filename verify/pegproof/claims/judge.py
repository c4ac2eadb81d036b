"""Judges one reading: `truth` says whether its assertion holds, and its stance and edition say what follows.

Under classic, `enter-on 1` is `contradicted`, and `enter-on 1 as mistake` is `supported`. `Judge.explained`
adds to a wrong one the rules to cite, a game that shows it, the true rule, and where it would be right.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from pegproof.claims.catalogue import ClaimCatalogue
from pegproof.claims.claim import Assertion, fact, lowered
from pegproof.claims.finding import Finding
from pegproof.claims.reading import (
    ANY_EDITION,
    UNSOURCED,
    WRONG,
    Judgement,
    Reading,
    is_named,
    known_editions,
)
from pegproof.claims.repairs import naming, repaired
from pegproof.claims.truth import Decider
from pegproof.engine.game import Game, load
from pegproof.errors import InputError
from pegproof.language.library import built_in_part, built_in_paths
from pegproof.model import rules as model
from pegproof.model.position import Trace
from pegproof.solver.backend import Backend

_MOST_CITES = 2


def with_variants(rules: model.RuleSet, variants: Sequence[str]) -> Game | None:
    """These rules with more variants, or None if they do not go together."""
    # A file that was handed over as text cannot be loaded again, so the built-in parts stand in.
    built_in = [part for part in rules.parts if part.key == part.id]
    stand_in = [part.key for part in built_in if part.kind == "edition"][-1:]
    choices = [stand_in + [part.key for part in built_in if part.kind != "edition"]]
    if all(part in built_in or Path(part.key).is_absolute() for part in rules.parts):
        choices.insert(0, [rules.edition.key, *(part.key for part in rules.parts if part.kind != "edition")])
    for names in choices:
        try:
            return load("+".join([*names, *variants]))
        except InputError:
            continue
    return None


class Judge:
    def __init__(self, game: Game, catalogue: ClaimCatalogue, seed: int) -> None:
        self._catalogue = catalogue
        # Related rule sets put many of the same queries, so they share one solver.
        self._decider = partial(Decider, catalogue=catalogue, seed=seed, backend=Backend())
        self._chosen = self._decider(game)
        self._editions: dict[str, Decider] = {}
        self._variants: dict[tuple[str, str], Decider | None] = {}

    def prepare(self) -> Iterator[object]:
        """Do, in short steps, what most readings will need, and then what the wrong ones will."""
        yield from self._chosen.prepare()
        likely = [
            Assertion(claim, values)
            for claim in self._catalogue.claims.values()
            for values in [(), (self._chosen.game.rules.board.die,)]
            if claim.accepts(values)
        ]
        yield from map(self._chosen.rehearse, likely)
        yield known_editions()
        for statement in likely:
            for name in filter(built_in_paths().__contains__, statement.claim.see):
                if other := self._variant(self._chosen, name):
                    yield other.rehearse(statement)

    def verdict(self, reading: Reading) -> Judgement:
        judgement = self._verdict(reading)
        if reading.gist and judgement.verdict not in WRONG:
            reason = f"{judgement.reason} But only the gist of the sentence was read."
            return replace(judgement, verdict="not-checked", reason=reason, undecided=False)
        return judgement

    def _verdict(self, reading: Reading) -> Judgement:
        chosen = self._chosen.game.rules
        if reading.stance == "house":
            return Judgement(
                reading, "not-checked", "It is offered as a house rule, which no edition settles."
            )
        if reading.edition == UNSOURCED:
            return Judgement(reading, "not-checked", "It is about rules that pegproof has no source for.")
        if not reading.edition or is_named(chosen.edition, reading.edition):
            return self._under(self._chosen, reading)
        if reading.stance in ("carried", "unsure"):
            here = self._under(self._chosen, reading)
            if here.verdict in ("supported", "open"):
                if (
                    reading.edition in built_in_paths()
                    and self._under(self._edition(reading.edition), reading.confirmed()).verdict in WRONG
                ):
                    reason = f"{here.reason} But it may be about {reading.edition}, where it is false."
                    return replace(here, verdict="not-checked", reason=reason)
                return here
            there = self._elsewhere(reading)
            if there.verdict == "supported":
                reason = f"{there.reason} But it may be about {chosen.name}, where that was not shown."
                return replace(there, verdict="not-checked", reason=reason)
            return there
        return self._elsewhere(reading)

    def explained(self, judgement: Judgement) -> Judgement:
        reading = judgement.reading
        own = judgement.rules == self._chosen.game.name
        decider = self._chosen if own else self._edition(judgement.rules)
        trace = judgement.trace or decider.example(reading.statement)
        cites = _cites(decider, reading.statement, trace)
        judgement = replace(judgement, trace=trace, cites=cites)
        if reading.stance == "mistake":
            return replace(judgement, replacement=f"This is no mistake: {lowered(reading.statement.text)}")
        truth = _truth(decider, reading.statement, self._catalogue)
        judgement = replace(judgement, truth=truth, replacement=truth.text if truth else "")
        if (truth is None or not truth.affirms) and (mine := _own_rules(decider.game, cites)):
            judgement = replace(judgement, truth=None, replacement=mine[0].says)
        return self._attributed(judgement) if own else judgement

    def _under(self, decider: Decider, reading: Reading) -> Judgement:
        statement, name = reading.statement, decider.game.name
        finding = decider.decide(statement)
        made = Judgement(reading, "not-checked", "", name, finding.basis, _cites(decider, statement, None))
        if not finding.applies:
            return replace(made, reason=f"It has no verdict under {name}: {finding.why}.", applies=False)
        if question := self._question(decider, statement, finding):
            return replace(
                made,
                verdict="open",
                reason=f"The source leaves this open. {question.asks}",
                question=question,
            )
        if finding.holds is None:
            return replace(made, reason=f"It could not be decided: {finding.why}.", undecided=True)
        told = (
            f"{'true' if finding.holds else 'false'} under {name}{': ' if finding.why else ''}{finding.why}"
        )
        called_mistake = reading.stance in ("mistake", "listed")
        if finding.holds != called_mistake:
            reason = f"It is rightly called a mistake, being {told}." if called_mistake else f"It is {told}."
            return replace(made, verdict="supported", reason=reason)
        if reading.stance == "listed":
            return replace(made, reason=f"It is {told}, but the text may be calling it a mistake.")
        if reading.stance == "unsure":
            return replace(made, reason=f"It is {told}, but the text may not be giving it as the rule.")
        if reading.stance == "assumed":
            return replace(made, reason=f"It is {told}, so the sentence may mean something else there.")
        reason = f"It is called a mistake, but it is {told}." if called_mistake else f"It is {told}."
        return replace(made, verdict="contradicted", reason=reason, trace=finding.trace)

    def _question(self, decider: Decider, statement: Assertion, finding: Finding) -> model.Question | None:
        """The recorded question on which the statement takes a side: its other reading changes the answer."""
        claim = statement.claim
        for question in decider.game.rules.questions:
            if question.id == claim.question and not question.settled:
                return question
            if question.variant in claim.see and not question.settled and finding.holds is not None:
                other = self._variant(decider, question.variant)
                if other and other.decide(statement, in_passing=True).holds is (not finding.holds):
                    return question
        return None

    def _elsewhere(self, reading: Reading) -> Judgement:
        """A statement that is openly about another edition."""
        named = [reading.edition]
        if reading.edition == ANY_EDITION:
            named = list(self._catalogue.writing.usual)
        for edition in named:
            judgement = self._under(self._edition(edition), reading)
            if judgement.verdict in ("supported", "open"):
                return judgement
        if (
            reading.edition == ANY_EDITION
            or (built_in_part(reading.edition).caveat and not reading.outright)
            or reading.stance == "carried"
        ):
            reason = (
                "It seems to be about another edition, and none that pegproof has a source for bears it out."
            )
            return Judgement(reading, "not-checked", reason)
        caveat = built_in_part(reading.edition).caveat
        return replace(judgement, reason=f"{judgement.reason} {caveat}".rstrip(), undecided=False)

    def _attributed(self, judgement: Judgement) -> Judgement:
        """Name the printed edition, house rule or mix-up under which a wrong statement would be right."""
        statement, rules = judgement.reading.statement, self._chosen.game.rules
        included = {part.id for part in rules.parts}
        variants = [built_in_part(name) for name in statement.claim.see if name in built_in_paths()]
        # Editions of one game differ by their printed variants, so only those claims can part them.
        if any(part.printed_in for part in variants):
            for part in known_editions():
                kin = part.game == rules.edition.game and part.id != rules.edition.id
                if kin and self._only_in(part, statement):
                    reason = f"It is the rule of {part.id} ({part.title}), not of {rules.name}. {part.caveat}"
                    return replace(judgement, verdict="other-edition", reason=reason.strip(), belongs_to=part)
        for part in variants:
            other = None if part.id in included else self._variant(self._chosen, part.id)
            if other and other.decide(statement, in_passing=True).holds:
                kind = "mix-up" if part.kind == "mixup" else "variant"
                reason = f"{judgement.reason} It is the {kind} {part.id} ({part.source})."
                return replace(judgement, reason=reason, belongs_to=part)
        return judgement

    def _only_in(self, edition: model.Part, statement: Assertion) -> bool:
        """Whether it holds in that edition, and fails in the chosen one even without the user's variants."""
        there, base = (
            self._edition(edition.id).decide(statement, in_passing=True),
            self._chosen.game.rules.edition,
        )
        plain = base.key != base.id or base.id == self._chosen.game.name
        return bool(there.holds or there.possible) and (
            plain or not self._edition(base.id).decide(statement).holds
        )

    def _edition(self, name: str) -> Decider:
        if name == self._chosen.game.name:
            return self._chosen
        if name not in self._editions:
            self._editions[name] = self._decider(load(name))
        return self._editions[name]

    def _variant(self, decider: Decider, variant: str) -> Decider | None:
        key = decider.game.name, variant
        if key not in self._variants:
            game = with_variants(decider.game.rules, [variant])
            self._variants[key] = self._decider(game) if game else None
        return self._variants[key]


def _cites(decider: Decider, statement: Assertion, trace: Trace | None) -> tuple[model.Statement, ...]:
    """The rules to cite: any of the user's own that acted in the last roll, then those the claim is about."""
    game, rules = decider.game, decider.game.rules
    known = {rule.id: rule for rule in (*rules.rules, *rules.notes)}
    acted: list[str] = []
    if trace and trace.rolls:
        game.rows(trace.positions[-2], trace.rolls[-1].roll)
        acted = [*trace.rolls[-1].outcome.rules, *(rule for _, rule in game.machine.vetoed())]
    ids = [rule.id for rule in _own_rules(game, [known[name] for name in acted])] or statement.claim.about
    if made := statement.claim.composition:
        ids = (
            [name for name in ids if name in known] + naming(made, rules)
            or acted
            or decider.at_work(statement)
        )
    return tuple(known[name] for name in dict.fromkeys(ids) if name in known)[:_MOST_CITES]


def _own_rules(game: Game, among: Sequence[model.Statement]) -> list[model.Statement]:
    own = {part.id for part in game.rules.parts if part.key != part.id and part.kind != "edition"}
    return [rule for rule in among if rule.part in own]


def _truth(decider: Decider, wrong: Assertion, catalogue: ClaimCatalogue) -> Assertion | None:
    """The real rule that a false statement stands in place of. There is none for a rule that is made up."""
    claim, rules = wrong.meant.claim, decider.game.rules
    if claim.composition:
        return repaired(decider, wrong, catalogue)
    facts = [fact(name, rules) for name, _ in claim.setup]
    if facts and wrong.values and all(len(values) == 1 and values != ["0"] for values in facts):
        return Assertion(claim, tuple(int(values[0]) for values in facts))
    keys = [
        re.sub(r"\{(\S+?)\}", lambda blank: "".join(fact(blank[1], rules)[:1]), template)
        for template in claim.instead
    ]
    others = [catalogue.statement(key) for key in keys]
    candidates = (
        [*others, *([] if claim.bare else [wrong.denial])] if wrong.affirms else [wrong.denial, *others]
    )
    for candidate in candidates:
        if all(decider.decide(made).holds for made in catalogue.with_implied(candidate)):
            return candidate
    return repaired(decider, catalogue.spelt_out(wrong), catalogue) if claim.implies else None
