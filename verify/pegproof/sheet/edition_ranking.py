"""Which edition, with which variants, a text fits best. Read sentences go in, and `Fit`s come out.

Editions are sorted by how many sentences are wrong under them. If none fits, variants are added greedily to
the best: a text that lets a 1 enter fits classic+enter-on-one.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from pegproof.claims.catalogue import load_catalogue
from pegproof.claims.claim import of_set_up
from pegproof.claims.reading import WRONG_OR_DOUBTED, Judgement, Reading, known_editions
from pegproof.engine.game import Game, load
from pegproof.errors import InputError
from pegproof.language.library import built_in_parts
from pegproof.language.loader import load_rules
from pegproof.model.rules import Part
from pegproof.readers.protocol import Identity, ReadSentence
from pegproof.sheet.results import Fit, NeededVariant
from pegproof.sheet.sentence_verdicts import judgements_of, verdict_of

Judged: TypeAlias = Mapping[Reading, Judgement]
JudgeGames: TypeAlias = Callable[[Sequence[Game], Sequence[Reading]], Sequence[Judged]]
_EDITIONS_TO_VARY = 2


def rank(sentences: Sequence[ReadSentence], identity: Identity, judge: JudgeGames) -> list[tuple[Fit, Game]]:
    """The usual editions, those that the text points to, and any that variants would make fit.

    The best is first. One that the text rules out by name is last, so no other game explains a mistake.
    """

    readings = [reading for read in sentences for reading in read.readings]
    judged: dict[Game, Judged] = {}

    def order(entry: tuple[Fit, Game]) -> tuple[int, ...]:
        fit, game = entry
        # Claims that a game's rules cannot answer must not make it fit a text that does not name it.
        unanswered = 0 if _names(identity, game.rules.edition) else fit.unanswered
        against = len(fit.against) + unanswered
        return fit.ruled_out, against, unanswered, len(fit.departures), -fit.supported, len(game.rules.parts)

    def tried(games: Sequence[Game]) -> list[tuple[Fit, Game]]:
        judged.update(zip(games, judge(games, readings), strict=True))
        return sorted(((_fit(game, judged[game], sentences, identity), game) for game in judged), key=order)

    usual = load_catalogue().writing.usual
    entries = tried([load(name) for name in usual])
    others = [part for part in known_editions() if part.id not in usual]
    entries = tried([load(part.id) for part in others if _pointed_to(part, identity, *entries[0], readings)])
    for fit, game in entries[:_EDITIONS_TO_VARY] if entries[0][0].against else ():
        if fit.against and not fit.ruled_out and (mended := _mended(game, judged[game], sentences, judge)):
            varied = _fit(mended[0], judge([mended[0]], readings)[0], sentences, identity)
            if not varied.against:
                entries.append((replace(varied, departures=mended[1]), mended[0]))
    return sorted(entries, key=order)


def _names(identity: Identity, edition: Part) -> bool:
    return any(mention.edition == edition.id or mention.game == edition.game for mention in identity.mentions)


def _pointed_to(edition: Part, identity: Identity, fit: Fit, best: Game, readings: Sequence[Reading]) -> bool:
    """Whether an edition is worth its proofs: by its name, its game or its set-up, it may fit better."""
    if not fit.against and not fit.ruled_out:
        return False
    if _names(identity, edition) or edition.game == best.rules.edition.game:
        return True
    stated = [
        reading.statement for reading in readings if reading == Reading(reading.statement, gist=reading.gist)
    ]
    faults = [
        sum(of_set_up(statement, rules) is False for statement in stated if statement.claim.setup)
        for rules in (load_rules(edition.id), best.rules)
    ]
    return identity.other_than(edition) is None and faults[0] < faults[1]


def _fit(game: Game, judged: Judged, sentences: Sequence[ReadSentence], identity: Identity) -> Fit:
    verdicts = [verdict_of(read, judgements_of(read, judged)) for read in sentences]
    return Fit(
        rules=game.name,
        against=tuple(index for index, verdict in enumerate(verdicts) if verdict in WRONG_OR_DOUBTED),
        doubted=tuple(index for index, verdict in enumerate(verdicts) if verdict == "doubted"),
        supported=verdicts.count("supported"),
        undecided=sum(judgement.undecided for judgement in judged.values()),
        unanswered=sum(
            any(not judged[reading].applies for reading in read.readings if reading.stance != "assumed")
            for read in sentences
        ),
        caveats=game.rules.caveats,
        ruled_out=identity.other_than(game.rules.edition) is not None,
    )


def _mended(
    game: Game, judged: Judged, sentences: Sequence[ReadSentence], judge: JudgeGames
) -> tuple[Game, tuple[NeededVariant, ...]] | None:
    """The edition with variants that put every wrong reading right. A mix-up is a mistake, and mends none."""
    wrong = [
        (index, judgement)
        for index, read in enumerate(sentences)
        for judgement in judgements_of(read, judged)
        if judgement.verdict in WRONG_OR_DOUBTED
    ]
    variants = {
        part.id: part for part in built_in_parts() if part.kind == "variant" and part not in game.rules.parts
    }
    hints = [[name for name in fault.reading.statement.claim.see if name in variants] for _, fault in wrong]
    if not all(hints):
        return None
    departures = []
    for variant in dict.fromkeys(name for names in hints for name in names):
        touched = [fault.reading for _, fault in wrong if variant in fault.reading.statement.claim.see]
        try:
            trial = load(f"{game.name}+{variant}")
        except InputError:
            continue  # it names spaces of another board, or clashes with a variant already taken
        righted = {
            reading
            for reading, now in judge([trial], touched)[0].items()
            if now.verdict in ("supported", "open")
        }
        if righted:
            mended = [(index, false) for index, false in wrong if false.reading in righted]
            needs = tuple(dict.fromkeys(index for index, _ in mended))
            doubted = all(false.verdict == "doubted" for _, false in mended)
            departures.append(NeededVariant(variants[variant], needs, doubted))
            game, wrong = trial, [pair for pair in wrong if pair not in mended]
    return None if wrong else (game, tuple(departures))
