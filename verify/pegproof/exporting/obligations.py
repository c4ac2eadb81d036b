"""The queries that `check`'s proofs consist of, as SMT-LIB 2 for another solver to answer."""

from __future__ import annotations

import os
import re
import tempfile
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias

from pegproof import files, workers
from pegproof.checking.results import to_check
from pegproof.conformance.protocol import OutOfTime
from pegproof.engine.game import Game, load
from pegproof.errors import InputError, Location
from pegproof.model.board import HOME
from pegproof.model.expressions import looks_ahead
from pegproof.model.rules import WINNABLE_SAYS, Invariant, RuleSet
from pegproof.proof.winnable.results import Winnable

if TYPE_CHECKING:
    from pegproof.solver.theory import Obligation

SolverStatus: TypeAlias = Literal["unsat", "sat", "unknown"]
_FIRST_LINE = "; Proof obligations written by pegproof.\n"
_CASES = "cases"
# With a space, so that no invariant has this id.
_WINNING = "still winnable"
_STATUS: dict[str, SolverStatus] = {"proved": "unsat", "failed": "sat", "unknown": "unknown"}


@dataclass(frozen=True)
class ProofObligation:
    """`script` is whole but for comments. `status` is Z3's answer, and the proof needs `unsat`."""

    subject: str
    about: str
    status: SolverStatus
    script: str


@dataclass(frozen=True)
class Obligations:
    """`folded` are the invariants that need no query, because they simplify to true as they are built."""

    rules: RuleSet
    players: tuple[int, ...]
    obligations: tuple[ProofObligation, ...]
    folded: tuple[str, ...]
    winnable: Winnable | None = None

    def script(self) -> str:
        """All in one. `reset` parts them, as `push` needs an option that solvers spell differently."""
        return self._heading() + "(reset)\n".join(self._labelled())

    def write_files(self, folder: str | os.PathLike[str], *, overwrite: bool = False) -> list[Path]:
        """One file each. Those of an earlier export go, since they would pass for part of this one."""
        width, folder = len(str(len(self.obligations))), Path(folder)
        paths = [
            folder / f"{number:0{width}}-{re.sub('[^a-z0-9]+', '-', obligation.subject.lower())[:60]}.smt2"
            for number, obligation in enumerate(self.obligations, 1)
        ]
        earlier = [path for path in folder.glob("*.smt2") if _is_ours(path)]
        if not overwrite and (earlier or any(map(os.path.lexists, paths))):
            message = "it already has exported files; choose another folder or pass --force"
            raise InputError(message, Location(str(folder)))
        heading = self._heading()
        texts = {path: heading + text for path, text in zip(paths, self._labelled(), strict=True)}
        _replace_files(folder, texts, earlier)
        return paths

    def _heading(self) -> str:
        rules, waived = self.rules, [invariant.id for invariant in self.rules.invariants if invariant.waived]
        paragraphs = [
            f"Rules: {rules.name}, for {', '.join(map(str, self.players))} players.",
            *rules.caveats,
            "Each query asks for a way to break one part of a claim; the proof needs unsat.",
            f"Seat 0 rolls, and seats go clockwise. peg_S_N is the place of seat S's peg N; Home is {HOME}.",
            *(
                [f"True as they are built, so with no query: {', '.join(self.folded)}."]
                if self.folded
                else []
            ),
            *([f"Waived, so with no query: {', '.join(waived)}."] if waived else []),
            *([_how_winnable(self.winnable)] if self.winnable else []),
        ]
        return _FIRST_LINE + "".join(map(_comment, paragraphs))

    def _labelled(self) -> Iterator[str]:
        says = {condition.id: condition.says for condition in self.rules.conditions} | {
            _WINNING: WINNABLE_SAYS,
            _CASES: "The cases into which a roll is split leave none out.",
        }
        for number, obligation in enumerate(self.obligations, 1):
            label = (
                f"Obligation {number} of {len(self.obligations)}: {obligation.subject}, {obligation.about}"
            )
            claim = says.get(obligation.subject, "A lemma that was found, on which other proofs rest.")
            yield "\n" + _comment(label) + _comment(claim) + obligation.script


def export_obligations(
    rules: str | os.PathLike[str] | Game,
    *,
    players: int | None = None,
    control: workers.Control | None = None,
) -> Obligations:
    """Every query of each proof, and of the lemmas that hold. A failed proof gives the query that stood.

    Raises `TimeoutError` if the work is stopped.
    """
    game = load(rules)
    counts, found, folded = game.rules.player_counts(players), list[ProofObligation](), list[str]()
    winnable = None
    for _, result in workers.run([partial(_prove, game, players)], control or workers.Control()):
        if isinstance(result, workers.Stopped):
            raise OutOfTime(result.reason)
        if isinstance(result, Winnable):
            winnable = result
        elif isinstance(result, str):
            folded.append(result)
        else:
            found.append(result)
    return Obligations(game.rules, counts, tuple(found), tuple(folded), winnable)


def _prove(game: Game, players: int | None) -> Iterator[ProofObligation | Winnable | str | workers.Progress]:
    """Runs in a worker. Yields the id of an invariant that needs no query."""
    from pegproof.proof.prover import Prover
    from pegproof.proof.winnable.portfolio import decide

    prover, claims = Prover(game, players), to_check(game.rules)
    lemmas = [lemma for lemma in game.rules.conditions if lemma not in claims and not lemma.waived]
    by_step = {}
    for condition in claims:
        yield workers.Progress(f"proving {condition.id}")
        needs_a_step = not prover.proves(condition) and _may_need_a_step(condition)
        if needs_a_step and prover.breaks(condition).verdict == "never":
            by_step[condition] = prover.induction.by_step(condition.holds)
    yield workers.Progress("proving that every game can still be won")
    decision = decide(prover)
    # Only now are all the lemmas known on which these proofs rest.
    for condition in (*claims, *lemmas, *prover.found_lemmas):
        attempt = by_step.get(condition) or prover.induction.attempt(condition)
        if attempt.proved or condition in claims:
            needed = attempt.obligations if attempt.proved else attempt.obligations[-1:]
            yield from (_written(condition.id, query, _STATUS[attempt.status]) for query in needed)
            yield from [] if needed else [condition.id]
    yield decision.winnable
    distinct = {query.formulas: query for query in decision.obligations}
    yield from (_written(_WINNING, query, "unsat") for query in distinct.values())
    yield from (_written(_CASES, query, "unsat") for query in prover.theory.case_obligations)


def _how_winnable(result: Winnable) -> str:
    if result.verdict == "proved" and not result.rank:
        return "That every game can still be won was shown by visiting every position, with no rank."
    if result.verdict == "proved":
        any_card = ", were any card free to come next" if result.restated else ""
        return (
            f"The queries of '{_WINNING}' show that every roll ends, and that the rank {result.rank} "
            f"can always be lowered{any_card}."
        )
    if result.verdict == "violated":
        return f"A game can reach a trap. Any queries of '{_WINNING}' show that no move leads out of it."
    return f"That every game can still be won is {'waived' if result.verdict == 'waived' else 'not proved'}."


def _may_need_a_step(condition: Invariant) -> bool:
    return condition.scope == "position" and looks_ahead(condition.holds)


def _written(subject: str, obligation: Obligation, status: SolverStatus) -> ProofObligation:
    from pegproof.solver.smtlib import Query

    query = Query(obligation.formulas)
    head = f"(set-info :smt-lib-version 2.6)\n(set-logic {query.logic})\n(set-info :status {status})\n"
    return ProofObligation(subject, obligation.about, status, f"{head}{query.text}(check-sat)\n")


def _comment(text: str) -> str:
    """Printable ASCII only, so that no reader can find the end of the comment anywhere but where it is."""
    plain = re.sub(r"[^ -~]", lambda found: ascii(found[0])[1:-1], " ".join(text.split()))
    return "".join(f"; {line}\n" for line in textwrap.wrap(plain, 108, break_on_hyphens=False))


def _is_ours(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(len(_FIRST_LINE)) == _FIRST_LINE.encode()
    except OSError:
        return False


def _replace_files(folder: Path, texts: Mapping[Path, str], stale: Iterable[Path]) -> None:
    """Write `texts` and delete `stale`, all directly in `folder`. After a failure it is as it was."""
    if in_the_way := next(filter(files.is_folder, texts), None):
        raise InputError("cannot write it: a folder has this name", Location(str(in_the_way)))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".pegproof-", dir=folder) as name, ExitStack() as undo:
            scratch = Path(name)
            for path, text in texts.items():
                (scratch / path.name).write_bytes(text.encode("utf-8", "replace"))
            moves = [
                (path, scratch / f"{path.name}.old") for path in {*stale, *filter(os.path.lexists, texts)}
            ]
            for source, target in (*moves, *((scratch / path.name, path) for path in texts)):
                undo.callback(_move_back, source, target)
                source.rename(target)
            undo.pop_all()
    except (OSError, ValueError) as error:
        raise InputError(f"cannot write there: {files.reason(error)}", Location(str(folder))) from None


def _move_back(source: Path, target: Path) -> None:
    with suppress(FileNotFoundError):
        target.rename(source)
