"""What a rule file may say. The loader and the JSON Schema both come from these definitions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias, TypeVar

from pegproof import limits
from pegproof.errors import Location
from pegproof.language.schema import (
    ID,
    LOCATED_ID,
    BoundShape,
    Flag,
    ListOf,
    Located,
    MapOf,
    OneOf,
    Record,
    SentenceShape,
    Text,
    Whole,
    Word,
    format_key,
    key,
)
from pegproof.language.tree import Scalar
from pegproof.model.chance import FACES_ADVICE

_T = TypeVar("_T")
Named: TypeAlias = tuple[tuple[Scalar, _T], ...]

_WORD = r"[a-z][a-z0-9_]{0,39}"
_NAME = Located("a name: small letters, digits and underscores", _WORD)
_SIGNATURE = Located("a name, or `name(a, b)`", rf"{_WORD}(\( *({_WORD}( *, *{_WORD})*)? *\))?")
_COLOUR = Word("a colour: one word in small letters")
_EXPRESSION = Located("an expression")
_NUMBER = Whole(-limits.NUMBER, limits.NUMBER)
_BOUND = BoundShape(-limits.NUMBER, limits.NUMBER)
_PLAYERS = Whole(2, limits.COLOURS)
_PLACE_NAMES = ListOf(Text("a place's name: one or two capitals, but not H or F", r"[A-EGI-Z]|[A-Z]{2}"))
_FACE = Located(f"a face: a number from 0 to {limits.DIE}", "|".join(map(str, range(limits.DIE + 1))))
_CARD = Located(
    "a card: a number from 1 to 99, or a name (a die with a 0 has `faces`)", rf"[1-9][0-9]?|{_WORD}"
)
_TERM = Text("a word or a short name", r"\S.{0,39}")
_FORMS = ListOf(_TERM)
RULE_KINDS = (
    "move",
    "effect",
    "forbid",
    "must",
    "again",
    "stop",
    "done",
    "wins",
    "over",
    "give",
    "plays_for",
)


@dataclass(frozen=True, kw_only=True)
class BoardText:
    colours: tuple[str, ...] | None = key(ListOf(_COLOUR), "The colours, in the order of play.", None)
    track: int | None = key(Whole(2, limits.TRACK), "The number of spaces round the board.", None)
    last_track: int | None = key(Whole(1, limits.TRACK), "A peg's last space before Finish.", None)
    finish: int | None = key(Whole(1, limits.FINISH), "The number of Finish slots.", None)
    pegs: int | None = key(Whole(1, limits.PEGS), "The pegs that each colour has.", None)
    die: int | None = key(Whole(1, limits.DIE), "The sides of the die.", None)
    dice: int | None = key(Whole(1, limits.DICE, FACES_ADVICE), "How many dice are thrown at once.", None)
    faces: Named[int] | None = key(
        MapOf(_FACE, Whole(1, limits.DIE_WEIGHT)), "Instead of `die`: its numbers, with their weights.", None
    )
    deck: Named[int] | None = key(
        MapOf(_CARD, Whole(1, 99)), "Cards instead of dice, with their copies.", None
    )
    behind_start: tuple[str, ...] | None = key(
        _PLACE_NAMES, "Names for the track spaces behind a peg's Start, nearest first.", None
    )
    shared: tuple[str, ...] | None = key(_PLACE_NAMES, "Places off the track that all colours share.", None)
    direction: str | None = key(
        OneOf("clockwise", "counterclockwise"), "The way that pegs and turns go round the board.", None
    )
    faulty: bool = False
    where: Location


@dataclass(frozen=True, kw_only=True)
class FitText:
    """Ids of rules, notes and invariants in the edition that a file is laid on."""

    with_: tuple[str, ...] = key(ListOf(ID), "Rules, notes or invariants, of which the edition has one.", ())
    without: tuple[str, ...] = key(ListOf(ID), "Rules, notes or invariants, of which it has none.", ())

    def fits(self, ids: frozenset[str]) -> bool:
        return ids.isdisjoint(self.without) and not (self.with_ and ids.isdisjoint(self.with_))


@dataclass(frozen=True, kw_only=True)
class RequirementText(FitText, BoardText):
    whole_track: bool = key(Flag(), "Each colour can stand on every track space.", False)
    unless_included: bool = key(Flag(), "It is not asked where an edition includes the variant.", False)
    reason: str = key(SentenceShape("a reason"), "Why the file makes no sense otherwise.", "")


@dataclass(frozen=True, kw_only=True)
class SetupText:
    players: tuple[int, ...] | None = key(ListOf(_PLAYERS), "The numbers of players allowed.", None)
    seats: Named[tuple[str, ...]] | None = key(
        MapOf(Located("a number of players", "[2-9]"), ListOf(_COLOUR)), "Default seats, by number.", None
    )
    opening: tuple[Scalar, ...] | None = key(
        ListOf(Located("a place")), "Where each colour's pegs begin; those left out are in Home.", None
    )
    first: str | None = key(ID, "Who starts, such as highest-pop. Proofs cover every first player.", None)
    where: Location


@dataclass(frozen=True, kw_only=True)
class WordsText:
    peg: tuple[str, ...] = key(_FORMS, "A playing piece; then its plural, if that is irregular.", ())
    home: str = key(_TERM, "Where pegs wait, with `the` if it needs one.", "")
    start: str = key(_TERM, "A peg's first track space.", "")
    finish: str = key(_TERM, "The slots after the track.", "")
    last: str = key(_TERM, "The last Finish slot, if it has a name of its own.", "")
    pop: tuple[str, ...] = key(_FORMS, "To pop; then its forms in -s, -ed and -ing, if irregular.", ())
    bump: tuple[str, ...] = key(_FORMS, "To bump, with its forms as for `pop`.", ())


@dataclass(frozen=True, kw_only=True)
class SpacesText:
    at: tuple[int, ...] = key(ListOf(Whole(0, limits.TRACK)), "The places, from a peg's own Start.")
    mark: str = key(Text("a mark of one or two characters", r"\S{1,2}"), "How boards show them.", "")


@dataclass(frozen=True, kw_only=True)
class CounterText:
    per: Literal["turn", "player", "game", "peg"] = key(
        OneOf("turn", "player", "game", "peg"), "What it belongs to."
    )
    lasts: Literal["game", "turn"] = key(
        OneOf("game", "turn"), "How long a player or a peg keeps it.", "game"
    )
    after: Literal["roll", "move"] = key(OneOf("roll", "move"), "When `next` is worked out.", "roll")
    min: int | Scalar = key(_BOUND, "Its lowest value.", 0)
    max: int | Scalar = key(_BOUND, "Its highest value.")
    start: int | Scalar = key(_BOUND, "Its opening value.", 0)
    next: Scalar = key(_EXPRESSION, "Its value after a roll.")


@dataclass(frozen=True, kw_only=True)
class PlacementText:
    peg: Scalar | None = key(_EXPRESSION, "The peg to place; `peg` unless given.", None)
    to: Scalar | None = key(_EXPRESSION, "Where it goes.", None)
    back: Scalar | None = key(_EXPRESSION, "Instead of `to`: how many spaces it walks backwards.", None)
    jump: bool = key(Flag(), "True if it passes over nothing on the way.", False)
    over: Scalar | None = key(_EXPRESSION, "True of each `space` that it passes over on a shortcut.", None)
    where: Location


_PLACES = ("to", "back")
_PLACEMENTS = ListOf(Record(PlacementText, one_of=_PLACES))


@dataclass(frozen=True, kw_only=True)
class RangeText:
    for_: Scalar | None = key(_EXPRESSION, "What it ranges over, such as `peg in mine`.", None)
    when: Scalar | None = key(_EXPRESSION, "The condition under which it applies.", None)


@dataclass(frozen=True, kw_only=True)
class MoveText(RangeText, PlacementText):
    steps: tuple[PlacementText, ...] = key(_PLACEMENTS, "Several placements, taken in order.", ())
    together: tuple[PlacementText, ...] = key(_PLACEMENTS, "Several placements, made at once.", ())
    pass_: bool = key(Flag(), "The player may decline to move.", False)
    uses: tuple[Scalar, ...] = key(ListOf(_EXPRESSION), "The numbers that it plays, of those left.", ())


@dataclass(frozen=True, kw_only=True)
class GiftText(RangeText):
    after: Literal["roll", "move"] = key(OneOf("roll", "move"), "When it is given.")
    number: Scalar = key(_EXPRESSION, "The number that is added to those left to play.")
    where: Location


@dataclass(frozen=True, kw_only=True)
class EffectText(RangeText, PlacementText):
    after: Literal["landing", "move"] = key(OneOf("landing", "move"), "When it runs.")
    each: Scalar | None = key(_EXPRESSION, "After a move: players to take one at a time, in turn.", None)


@dataclass(frozen=True, kw_only=True)
class HoldsText:
    """What a note or a question's default asserts. It is type-checked when it is decided, not on loading."""

    when: Scalar | None = key(_EXPRESSION, "The rolls that `roll` is about. Some game must have one.", None)
    roll: Scalar | None = key(_EXPRESSION, "True of every way that a roll can be played.", None)
    sometimes: Scalar | None = key(_EXPRESSION, "True of some roll in some game.", None)
    opening: Scalar | None = key(_EXPRESSION, "True of the opening position.", None)
    players: int | None = key(_PLAYERS, "A number of players that is allowed.", None)
    first: str = key(ID, "Who starts.", "")
    direction: str = key(OneOf("clockwise", "counterclockwise"), "The way that pegs and turns go.", "")
    no_spaces: tuple[str, ...] = key(ListOf(Text()), "Names and marks that no spaces have.", ())
    by_language: bool = key(Flag(), "No rule file can make it false.", False)


_HOLDS = Record(
    HoldsText,
    one_of=("roll", "sometimes", "opening", "players", "first", "direction", "no_spaces", "by_language"),
)


@dataclass(frozen=True, kw_only=True)
class SentenceText:
    says: str = key(SentenceShape("a sentence"), "The rule as a plain sentence.")
    cite: str = key(Text("a citation"), "Where the source says so.", "")


@dataclass(frozen=True, kw_only=True)
class NoteText(SentenceText):
    holds: HoldsText | None = key(_HOLDS, "What it asserts. `show` prints it only if that is so.", None)


_NOTES = MapOf(LOCATED_ID, Record(NoteText))
_TOPICS = ("setup", "turn", "entering", "moving", "bumping", "special", "finish", "winning", "recognise")


@dataclass(frozen=True, kw_only=True)
class PublishText:
    aim: str = key(SentenceShape("a sentence"), "What players are trying to do.", "")
    order: Named[tuple[Scalar, ...]] = key(
        MapOf(Located(f"one of {', '.join(_TOPICS)}", "|".join(_TOPICS)), ListOf(LOCATED_ID)),
        "For each part of the sheet, its rules and notes, in order.",
        (),
    )
    notes: Named[NoteText] = key(_NOTES, "Further sentences that a learner needs.", ())
    mistakes: Named[NoteText] = key(_NOTES, "Common mix-ups, each with the true rule under `holds`.", ())


@dataclass(frozen=True, kw_only=True)
class RuleText(SentenceText):
    move: MoveText | None = key(
        Record(MoveText, one_of=(*_PLACES, "steps", "together", "pass")), "Offers a way to play.", None
    )
    effect: EffectText | None = key(Record(EffectText, one_of=_PLACES), "Adds steps by itself.", None)
    give: GiftText | None = key(Record(GiftText), "Gives a number to play: a die, or a bonus.", None)
    plays_for: Scalar | None = key(
        _EXPRESSION, "The roller moves `player`'s pegs instead of their own.", None
    )
    forbid: Scalar | None = key(_EXPRESSION, "Rules out a landing, `step`.", None)
    must: Scalar | None = key(_EXPRESSION, "A duty: if some move satisfies it, only those are left.", None)
    again: Scalar | None = key(_EXPRESSION, "The roller pops again.", None)
    stop: Scalar | None = key(_EXPRESSION, "The roller does not pop again, whatever else says so.", None)
    done: Scalar | None = key(_EXPRESSION, "`player` has finished and is skipped.", None)
    wins: Scalar | None = key(_EXPRESSION, "`player` wins. Without such a rule, the first done does.", None)
    over: Scalar | None = key(_EXPRESSION, "The game ends.", None)
    rank: int = key(_NUMBER, "Duties and after-move effects go lowest rank first.", 50)


@dataclass(frozen=True, kw_only=True)
class InvariantText:
    says: str = key(SentenceShape("a sentence"), "The invariant as a plain sentence.")
    when: Scalar | None = key(_EXPRESSION, "Its premise.", None)
    position: Scalar | None = key(_EXPRESSION, "True of every position in every game.", None)
    roll: Scalar | None = key(_EXPRESSION, "True of every way that a roll can be played.", None)


@dataclass(frozen=True, kw_only=True)
class LemmaText(InvariantText):
    helps: Scalar | None = key(LOCATED_ID, "The one invariant that it is a step towards.", None)


@dataclass(frozen=True, kw_only=True)
class RestatementText(InvariantText):
    reason: str = key(SentenceShape("a reason"), "Why these rules depart from the invariant.")
    any_card: bool = key(Flag(), "For `winnable` alone: it holds were any card free to come next.", False)
    drops_excuses: bool = key(Flag(), "It also takes the place of the edition's excuses.", False)


@dataclass(frozen=True, kw_only=True)
class ExcuseText:
    reason: str = key(SentenceShape("a reason"), "Why these rules depart from the invariant.")
    step: Scalar | None = key(_EXPRESSION, "The steps that the invariant does not see.", None)
    when: Scalar | None = key(_EXPRESSION, "The rolls or positions that it does not see.", None)
    per: str = key(OneOf("move"), "It takes each move for a roll of its own.", "")


@dataclass(frozen=True, kw_only=True)
class RankText:
    says: str = key(SentenceShape("a sentence"), "What lowers it, as a plain sentence.")
    rank: tuple[Scalar, ...] = key(ListOf(_EXPRESSION), "Numbers about a position, compared from the first.")


@dataclass(frozen=True, kw_only=True)
class QuestionText:
    asks: str = key(SentenceShape("a question"), "What the source leaves open.")
    default: str = key(SentenceShape(), "The reading that these rules play.")
    other: str = key(SentenceShape(), "The other reading.", "")
    variant: str = key(ID, "The variant that plays the other reading.", "")
    holds: HoldsText | None = key(_HOLDS, "What `default` asserts, as for a note.", None)


_SCOPES = ("position", "roll")
_RULES = MapOf(LOCATED_ID, Record(RuleText, one_of=RULE_KINDS))
_RANKS = MapOf(LOCATED_ID, Record(RankText))
_INVARIANTS = MapOf(LOCATED_ID, Record(InvariantText, one_of=_SCOPES))
_RESTATEMENTS = MapOf(LOCATED_ID, Record(RestatementText, one_of=(*_SCOPES, "any_card")))
_REMOVED = Located(
    "an id or a name: small letters, digits, hyphens and underscores", r"\+?[a-z0-9][a-z0-9_-]{0,79}"
)
_EXCUSES = MapOf(LOCATED_ID, ListOf(Record(ExcuseText, one_of=("step", "when", "per"))))


@dataclass(frozen=True, kw_only=True)
class AdaptationText(FitText):
    """On an edition that it fits, its entries join the file's own, in place of any of the same name."""

    or_variants: bool = key(Flag(), "`with` and `without` look at the other variants too.", False)
    define: Named[Scalar] = key(MapOf(_SIGNATURE, _EXPRESSION), "Shorthands.", ())
    add: Named[RuleText] = key(_RULES, "New rules.", ())
    replace: Named[RuleText] = key(_RULES, "Rules that take the place of those with the same id.", ())
    excuse: Named[tuple[ExcuseText, ...]] = key(_EXCUSES, "Exceptions to invariants.", ())
    restate: Named[RestatementText] = key(_RESTATEMENTS, "Invariants in a new form.", ())


@dataclass(frozen=True, kw_only=True)
class RankFile:
    """rules/ranks.yaml."""

    format: int = format_key()
    define: Named[Scalar] = key(MapOf(_SIGNATURE, _EXPRESSION), "Shorthands.")
    ranks: Named[RankText] = key(_RANKS, "The ranks that are tried on every rule set.")
    measures: tuple[Scalar, ...] = key(ListOf(_EXPRESSION), "Numbers that a roll's bonuses may use up.")


@dataclass(frozen=True, kw_only=True)
class CommonFile:
    """rules/invariants.yaml, which every rule set includes."""

    format: int = format_key()
    define: Named[Scalar] = key(MapOf(_SIGNATURE, _EXPRESSION), "Shorthands.", ())
    invariants: Named[InvariantText] = key(_INVARIANTS, "What must always hold.", ())
    lemmas: Named[InvariantText] = key(
        MapOf(LOCATED_ID, Record(LemmaText, one_of=("position",))),
        "Facts about positions that help other proofs. Each is proved before it is used.",
        (),
    )
    safeguards: Named[InvariantText] = key(_INVARIANTS, "Invariants reported only when in doubt.", ())
    where: Location


@dataclass(frozen=True, kw_only=True)
class RuleFile(CommonFile):
    edition: str = key(ID, "The id of the edition that this file describes.", "")
    variant: str = key(ID, "The id of the variant that this file describes.", "")
    mixup: str = key(ID, "The id of a rule that people play by mistake.", "")
    title: str = key(Text(), "Its name in reports.", "")
    about: str = key(SentenceShape(), "What it is, in one sentence.", "")
    source: str = key(Text(), "The document that the citations point into.", "")
    caveat: str = key(SentenceShape(), "A warning that every report repeats.", "")
    unconfirmed: tuple[str, ...] = key(ListOf(ID), "Rules that are yet to be compared with the box.", ())
    game: str = key(Text(), "The game of which this is an edition.", "")
    products: tuple[str, ...] = key(ListOf(Text()), "Product numbers on the box.", ())
    markings: str = key(Text(), "How to tell this board from others.", "")
    words: WordsText | None = key(Record(WordsText), "What the box calls the things of the game.", None)
    publish: PublishText | None = key(
        Record(PublishText), "What the sheet for players says, and where.", None
    )
    printed_in: str = key(ID, "The edition whose printed rules have this variant.", "")
    variant_of: str = key(ID, "The one built-in edition that this variant is written for.", "")
    extends: Scalar | None = key(Located("a rule set"), "The rule set that this edition builds on.", None)
    requires: tuple[RequirementText, ...] = key(
        ListOf(Record(RequirementText)), "The board and the rules without which this file is refused.", ()
    )
    adapt: tuple[AdaptationText, ...] = key(
        ListOf(Record(AdaptationText)), "What this file says instead, or as well, on some editions.", ()
    )
    board: BoardText | None = key(Record(BoardText), "The board, or what changes about it.", None)
    setup: SetupText | None = key(Record(SetupText), "How a game begins.", None)
    spaces: Named[SpacesText] = key(MapOf(_NAME, Record(SpacesText)), "Named sets of spaces.", ())
    counters: Named[CounterText] = key(MapOf(_NAME, Record(CounterText)), "Bounded memory.", ())
    add: Named[RuleText] = key(_RULES, "New rules.", ())
    replace: Named[RuleText] = key(_RULES, "Rules that take the place of those with the same id.", ())
    include: tuple[Scalar, ...] = key(ListOf(LOCATED_ID), "Built-in variants that this one builds on.", ())
    remove: tuple[Scalar, ...] = key(
        ListOf(_REMOVED),
        "Rules, notes, questions, lemmas, spaces, shorthands, counters and variants to drop.",
        (),
    )
    notes: Named[NoteText] = key(
        MapOf(LOCATED_ID, Record(NoteText)),
        "Sentences that the set-up or the stages of a roll make true.",
        (),
    )
    questions: Named[QuestionText] = key(
        MapOf(LOCATED_ID, Record(QuestionText)), "What the source leaves open.", ()
    )
    excuse: Named[tuple[ExcuseText, ...]] = key(_EXCUSES, "Exceptions to invariants. Excuses add up.", ())
    restate: Named[RestatementText] = key(_RESTATEMENTS, "Invariants in a new form.", ())
    waive: Named[str] = key(
        MapOf(LOCATED_ID, SentenceShape("a reason")), "Invariants given up, with reasons.", ()
    )
    ranks: Named[RankText] = key(_RANKS, "Ways to prove that every game can still be won.", ())

    @property
    def id(self) -> str:
        return self.edition or self.variant or self.mixup

    @property
    def kind(self) -> Literal["edition", "variant", "mixup"]:
        return "edition" if self.edition else "variant" if self.variant else "mixup"


RULE_FILE = Record(RuleFile, one_of=("edition", "variant", "mixup"))
