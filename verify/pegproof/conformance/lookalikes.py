"""Which rules an engine plays, when it does not play the ones asked for: hill climbing over guesses.

Goes in: a record of the engine's turns. Comes out: the guess that plays most of them right, with only the
changes that the record bears out. A change is borne out if the engine follows it nearly wherever it matters.
So "green's third 6 is lost" is not taken for a rule about third sixes, and stays a fault.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count

from pegproof.conformance.evidence import CandidateFit, RecordedTurn, fits, wrong_by_kind
from pegproof.conformance.guesses import Guess, Guesses, RuleChange
from pegproof.conformance.neighbours import markable, other_boards, places_reached
from pegproof.conformance.positions import HiddenCounters
from pegproof.conformance.protocol import in_time
from pegproof.engine.game import Game
from pegproof.workers import Control

# A change must put right so many turns, and so many for each that it puts wrong.
_LEAST_RIGHTED, _RIGHTED_FOR_EACH_WRONGED = 2, 10
# Wrong turns of each kind on which guesses are first tried; turns by which to judge a change.
_EACH_KIND, _ENOUGH, _PLENTY = 12, 12, 40
_Ask = Callable[[Game, Game], list[RecordedTurn]]


class Search:
    """`guess` is the best so far. With `mistakes`, other editions and the mix-ups are tried too."""

    def __init__(self, guesses: Guesses, control: Control, *, mistakes: bool = False) -> None:
        self.guesses, self._control, self._mistakes = guesses, control, mistakes
        self.guess: Guess = frozenset()
        self._turns: list[RecordedTurn] = []
        self._fits = defaultdict[Guess, list[CandidateFit]](list)
        self._refuted: set[RuleChange] = set()
        self._ties: set[Guess] = set()

    @property
    def game(self) -> Game:
        return self.guesses.game(self.guess) or self.guesses.base

    def add(self, turns: Iterable[RecordedTurn]) -> None:
        self._turns += turns

    def take(self, change: RuleChange | None) -> None:
        """A change that was seen outright."""
        if change and self._game(self.guess | {change}):
            self.guess |= {change}

    def explains_all(self) -> bool:
        return all(fit.right for fit in self._fitted(self.guess))

    def fit_board(self) -> None:
        self._climb(self._boards)
        self._drop_unfounded(lambda *_: [], early=True)

    def fit(self, ask: _Ask = lambda *_: []) -> None:
        """`ask` gives more turns, in which two rule sets differ."""
        while True:
            self._control.report(f"learning: {len(self._turns):,} turns, {len(self.guess)} changes")
            while self._climb(self._single_changes) | self._climb(self._marks) or self._climb(
                self._exchanges
            ):
                pass
            known, ties, self._ties = len(self._turns), self._ties, set()
            for exchange in sorted(ties, key=sorted):
                if len(exchange & self.guess) == 1:
                    self._gather(self.guess ^ exchange, ask)
            dropped = self._drop_unfounded(ask)
            if not dropped and all(fit.right for fit in self._fitted(self.guess)[known:]):
                return

    def _game(self, guess: Guess) -> Game | None:
        """Only rules whose pegs and rolls the engine has been asked about."""
        in_time(self._control)
        game, own = self.guesses.game(guess), self.guesses.base.rules.board
        board = game.rules.board if game else None
        same = board and (board.colours, board.rolls, board.shared) == (own.colours, own.rolls, own.shared)
        return game if same else None

    def _fitting(self, guess: Guess) -> Iterator[CandidateFit]:
        """For each turn of the record, worked out once and no sooner than it is needed."""
        found, game = self._fits[guess], self._game(guess)
        yield from found
        begins = len(found)
        while 0 < begins < len(self._turns) and self._turns[begins].after == "last":
            begins -= 1
        for number, fit in zip(count(begins), fits(game, self._turns[begins:]) if game else ()):
            if number == len(found) and in_time(self._control):
                found.append(fit)
                yield fit

    def _fitted(self, guess: Guess) -> list[CandidateFit]:
        return list(self._fitting(guess))

    def _climb(self, steps: Callable[[Sequence[RecordedTurn]], Iterable[Guess]]) -> bool:
        """Take each step that leaves fewer turns wrong, the most promising first. Whether any did."""
        before, sample = self.guess, self._wrong_sample()
        allowed = (
            (step for step in steps(sample) if self._refuted.isdisjoint(step - before)) if sample else ()
        )
        righted = {step: self._righted(before ^ step, sample) for step in allowed}
        for step in sorted(righted, key=lambda step: (-len(righted[step]), len(step), sorted(step))):
            # What an earlier step has put right is no reason for this one.
            left = [sample[number] for number in righted[step]]
            still = [
                turn for turn, fit in zip(left, self._alone(self.guess, left), strict=True) if not fit.right
            ]
            if self._righted(self.guess ^ step, still) and self._is_better(self.guess ^ step):
                self.guess ^= step
                self._ties |= {step ^ other for other in righted if righted[other] == righted[step]}
        return self.guess != before or self._forgets()

    def _forgets(self) -> bool:
        """Take out a variant that counts through the game, which no turn alone can show to be wrong."""
        rules = self.game.rules
        counting = [self.game.draft.counters.get(c.name) for c in rules.counters if c.field.lasts == "game"]
        for name in sorted({entry.part for entry in counting if entry} & set(self.guesses.parts)):
            change = RuleChange("variant", name)
            if change not in self._refuted and self._is_better(self.guess ^ {change}):
                self.guess ^= {change}
                return True
        return False

    def _wrong_sample(self) -> list[RecordedTurn]:
        """Evenly from each kind, so that a common fault does not hide a rare rule."""
        wrong = [
            turn for turn, fit in zip(self._turns, self._fitted(self.guess), strict=True) if not fit.right
        ]
        kinds = wrong_by_kind(self.game, wrong)
        return [turn for turns in kinds for turn in turns[:: 1 + len(turns) // _EACH_KIND]]

    def _alone(self, guess: Guess, turns: Sequence[RecordedTurn]) -> list[CandidateFit]:
        game = self._game(guess) if turns else None
        return list(fits(game, (turn.alone() for turn in turns))) if game else []

    def _righted(self, guess: Guess, turns: Sequence[RecordedTurn]) -> frozenset[int]:
        return frozenset(number for number, fit in enumerate(self._alone(guess, turns)) if fit.right)

    def _is_better(self, guess: Guess) -> bool:
        most, wrong = sum(not fit.right for fit in self._fitted(self.guess)), 0
        for fit in self._fitting(guess):
            if (wrong := wrong + (not fit.right)) >= most:
                return False
        return bool(most and self._game(guess))

    def _variants(self) -> list[RuleChange]:
        kinds = ("variant", "mixup") if self._mistakes else ("variant",)
        had = {part.key for part in self.guesses.base.rules.parts}
        return [
            RuleChange("variant", name)
            for name, part in self.guesses.parts.items()
            if part.kind in kinds or (part.kind == "mixup" and name in had)
        ]

    def _boards(self, _: Sequence[RecordedTurn]) -> Iterator[Guess]:
        old = frozenset(change for change in self.guess if change.kind == "board")
        # Each is tried in place of the guess's own, so only the likeliest can be taken.
        steps = [old ^ {new} for new in other_boards(self.guesses.base.rules.board, self._turns)]
        sample = self._wrong_sample()
        likely = [step for step in steps if step and self._righted(self.guess ^ step, sample)]
        yield from sorted(
            likely, key=lambda step: sum(not f.right for f in self._fitting(self.guess ^ step))
        )[:1]

    def _single_changes(self, sample: Sequence[RecordedTurn]) -> Iterator[Guess]:
        if self._mistakes and not any(change.kind in ("edition", "variant") for change in self.guess):
            editions = [name for name, part in self.guesses.parts.items() if part.kind == "edition"]
            others = (frozenset([RuleChange("edition", name)]) for name in editions)
            # Another edition is no variant, so it is taken only if it explains everything.
            whole = (other for other in others if len(self._righted(other, sample)) == len(sample))
            if edition := next(
                (other for other in whole if all(f.right for f in self._fitting(other))), None
            ):
                yield self.guess ^ edition
                return
        yield from (frozenset([change]) for change in self._variants())
        yield from self._boards(sample)

    def _marks(self, sample: Sequence[RecordedTurn]) -> Iterator[Guess]:
        """Marks put on or taken off. A variant that is new may have all its marks elsewhere."""
        had = {spaces.name for spaces in self.game.rules.spaces}
        marking = (frozenset([change]) for change in self._variants() if change.name in self.guesses.marking)
        for step in (frozenset[RuleChange](), *marking):
            game = self._game(self.guess ^ step)
            for spaces in game.rules.spaces if game else ():
                if game is None or (step and spaces.name in had):
                    continue
                groups = markable(game.rules.board, spaces)
                marked = frozenset(group for group in groups if group.numbers[0] in spaces.places)
                unmarked = [group for group in groups if group not in marked]
                if not step:
                    yield from (frozenset([group]) for group in marked)
                if self._righted(self.guess ^ step ^ frozenset(unmarked), sample):
                    yield from (step | {group} | (marked if step else set()) for group in unmarked)

    def _exchanges(self, sample: Sequence[RecordedTurn]) -> Iterator[Guess]:
        """One variant in place of another, where it bears on the wrong turns or is refused beside it."""
        parts = {part.key for part in self.game.rules.parts}
        present = [change for change in self._variants() if change.name in parts]
        played = self._alone(self.guess, sample)

        def bears(change: RuleChange) -> bool:
            return self._alone(self.guess ^ {change}, sample) not in (played, [])

        bearing = [change for change in present if bears(change)]
        for new in (change for change in self._variants() if change not in present):
            if self._game(self.guess ^ {new}):
                olds = bearing
            else:
                olds = [old for old in present if old.name in self.guesses.refusal(self.guess ^ {new})]
            yield from (
                frozenset([old, new]) for old in olds if old not in bearing or bears(new) or old in self.guess
            )

    def _differing(self, rival: Guess) -> list[tuple[RecordedTurn, CandidateFit, CandidateFit]]:
        """The turns that the rival plays otherwise, as far as it takes to have plenty that are fair."""
        rows, fair = [], 0
        for turn, own, other in zip(
            self._turns, self._fitted(self.guess), self._fitting(rival), strict=False
        ):
            if own != other:
                rows.append((turn, own, other))
                if (fair := fair + (not turn.sought)) == _PLENTY:
                    break
        return rows

    def _with_fresh_counters(self, rival: Guess) -> list[tuple[RecordedTurn, CandidateFit, CandidateFit]]:
        """As `_differing`, where the guess gains on set positions by a lasting counter that the rival lacks.

        Any value is let pass there, so such a counter can explain a bug by changing from case to case.
        But each is set just after an opening, so a real one would be fresh in all.
        """
        if not HiddenCounters(self.game.rules) or HiddenCounters((self._game(rival) or self.game).rules):
            return []
        rows = zip(self._turns, self._fitted(self.guess), self._fitted(rival), strict=True)
        were_set = [row for row in rows if row[0].after == "unknown" and not row[0].sought]
        if not any(own.right and not other.right for _, own, other in were_set):
            return []
        fresh = fits(self.game, (replace(turn, after="opening") for turn, _, _ in were_set))
        return [
            (turn, own, other) for (turn, _, other), own in zip(were_set, fresh, strict=True) if own != other
        ]

    def _gather(self, rival: Guess, ask: _Ask) -> None:
        if (game := self._game(rival)) and len(self._differing(rival)) < _ENOUGH:
            self.add(ask(self.game, game))

    def _drop_unfounded(self, ask: _Ask, *, early: bool = False) -> bool:
        """Undo one change that is not borne out, for good. Whether there was one.

        It is `early` while the other rules are unknown: they may move the pegs where the board does not.
        """
        for change in sorted(self.guess, key=lambda change: (change.kind != "spaces", change)):
            rival = self.guess - {change}
            if change.kind in ("opening", "edition") or not self._game(rival):
                continue
            self._gather(rival, ask)
            if not self._is_borne_out(change, early=early):
                self._refuted.add(change)
                self.guess -= {change}
                return True
        return False

    def _is_borne_out(self, change: RuleChange, *, early: bool) -> bool:
        if change.kind == "board":
            # A shorter Finish can explain pegs that stick, but not one that gets to the old last slot.
            furthest = max(places_reached(self._turns), default=0)
            if self.game.rules.board.last < furthest == self.guesses.base.rules.board.last:
                return False
        rows = self._with_fresh_counters(self.guess - {change}) or self._differing(self.guess - {change})
        righted = len(
            {(t.start, t.answers[-1].roll) for t, own, other in rows if own.right and not other.right}
        )
        wronged = sum(other.right and not own.right for _, own, other in rows)
        neither = sum(not (own.right or other.right or turn.sought) for turn, own, other in rows)
        least = wronged + 1 if early else _RIGHTED_FOR_EACH_WRONGED * wronged
        # A board bears on most turns, so a bug anywhere makes some of them wrong either way.
        return righted >= max(_LEAST_RIGHTED, least, 0 if change.kind == "board" else neither)
