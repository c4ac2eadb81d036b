"""What goes in to the judge, a `Reading`, and what comes out, a `Judgement`.

"A common mistake is to enter on a 1" has the reading `enter-on 1 as mistake`: an assertion, and the stance
that the text takes to it. Under classic its judgement is `supported`, since the assertion is false there.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal, TypeAlias, get_args

from pegproof.claims.catalogue import ClaimCatalogue, load_catalogue
from pegproof.claims.claim import Assertion
from pegproof.errors import InputError, Location, suggestion
from pegproof.language.library import built_in_parts
from pegproof.model import rules as model
from pegproof.model.position import Trace
from pegproof.model.words import TROUBLES_WORDS, Words

# stated: given as the rule.  unsure: perhaps given as the rule, so never flagged.
# carried: follows talk of an edition, and may be about that one or the chosen one.
# mistake: called a mistake.  listed: perhaps called a mistake, so never flagged.
# house: offered as a house rule, which no edition can contradict.
# assumed: not said, but the sentence's other readings are whole only under rules where this is true.
Stance: TypeAlias = Literal["stated", "unsure", "carried", "mistake", "listed", "house", "assumed"]
# Besides an edition's id, a reading may be said of one that is not named, or one with no source here.
ANY_EDITION, UNSOURCED = "some-edition", "unsourced"
_STANCES: dict[str, Stance] = {"mistake": "mistake", "house-rule": "house", "assumed": "assumed"}

# doubted: a rough or partial reading is false, which does not show that the sentence is.
# vouched: it would be doubted or not checked, but the editor has checked it. No Judgement has this verdict.
# rejected: the editor says that it is wrong, though that was not shown. No Judgement has this one either.
SentenceVerdict: TypeAlias = Literal[
    "supported", "contradicted", "other-edition", "rejected", "doubted", "open", "vouched", "not-checked"
]
VERDICTS: tuple[SentenceVerdict, ...] = get_args(SentenceVerdict)
WRONG: tuple[SentenceVerdict, ...] = ("contradicted", "other-edition")
WRONG_OR_DOUBTED: tuple[SentenceVerdict, ...] = (*WRONG, "doubted")
# set-up: read from the rule files' data.  proved: by the solver, for every game.  played: by a replayed game.
# computed: an exact chance.  sampled: from random games.
Basis: TypeAlias = Literal["set-up", "proved", "played", "computed", "sampled", ""]


@dataclass(frozen=True)
class Reading:
    """`edition` is the id of the edition that it is said of, if the text names one.

    That is `outright` if the text uses its very name, and not just "the newer board". One that is only
    the `gist` of its sentence can cast doubt on it, but gives no verdict.
    """

    statement: Assertion
    stance: Stance = "stated"
    edition: str = ""
    gist: bool = False
    outright: bool = False
    words: Words = field(default=TROUBLES_WORDS, compare=False)  # those of `text`

    @property
    def key(self) -> str:
        """How a decision records it: `split-roll as mistake`, `warp in warp-edition`."""
        stance = {
            "mistake": " as mistake",
            "listed": " as mistake",
            "house": " as house-rule",
            "assumed": " as assumed",
        }
        return self.statement.key + stance.get(self.stance, "") + (self.edition and f" in {self.edition}")

    @property
    def text(self) -> str:
        """How it was read, for an editor."""
        stance = {
            "unsure": "perhaps",
            "mistake": "as a mistake",
            "listed": "perhaps as a mistake",
            "house": "as a house rule",
            "assumed": "taken for granted",
        }
        edition = self.edition and f"of {self.edition.replace(ANY_EDITION, 'another edition')}"
        frame = ", ".join(filter(None, ["roughly" * self.gist, stance.get(self.stance), edition]))
        said = self.words.say_claim(self.statement.text)
        return f"({frame}) {said}" if frame else said

    @staticmethod
    def from_key(
        text: str, where: Location | None = None, catalogue: ClaimCatalogue | None = None
    ) -> Reading:
        """From its `key`: an assertion, then `as mistake`, `as house-rule` or `in EDITION`."""
        found = re.fullmatch(
            r"(.*?)(?: as (mistake|house-rule|assumed))?(?: in (\S+))?", " ".join(text.split())
        )
        assert found
        editions = [ANY_EDITION, UNSOURCED, *(part.id for part in known_editions())] if found[3] else []
        if found[3] and found[3] not in editions:
            raise InputError(f"there is no edition {found[3][:60]!r}{suggestion(found[3], editions)}", where)
        reading = Reading((catalogue or load_catalogue()).statement(found[1], where), edition=found[3] or "")
        return replace(reading, stance=_STANCES[found[2]]) if found[2] else reading

    def confirmed(self) -> Reading:
        """The same without its doubt."""
        firm: dict[Stance, Stance] = {"unsure": "stated", "carried": "stated", "listed": "mistake"}
        return replace(self, stance=firm.get(self.stance, self.stance), gist=False)


@dataclass(frozen=True)
class Judgement:
    """The verdict on one reading.

    `rules` names the rule set that it was decided against: the chosen one, unless the sentence speaks of
    another edition. The last roll of `trace` shows what really happens, under those rules. `belongs_to`
    is the edition or variant under which a wrong claim would be right. `undecided` is set when the claim
    was recognised but neither proved nor refuted. `truth` is the real rule in place of a wrong one, and
    `replacement` its words. A claim that `applies` only to other kinds of game has no verdict.
    A `doubted` reading has all that a wrong one has: its `cites` are the rules in question.
    """

    reading: Reading
    verdict: SentenceVerdict
    reason: str
    rules: str = ""
    basis: Basis = ""
    cites: tuple[model.Statement, ...] = ()
    trace: Trace | None = None
    replacement: str = ""
    belongs_to: model.Part | None = None
    question: model.Question | None = None
    undecided: bool = False
    truth: Assertion | None = None
    applies: bool = True


@cache
def known_editions() -> tuple[model.Part, ...]:
    return tuple(sorted(built_in_parts(["editions"]), key=lambda part: part.id))


def is_named(edition: model.Part, name: str) -> bool:
    """Whether an edition's id may mean this one: "Ludo" is any edition of that game."""
    return name in (edition.id, edition.game.lower())
