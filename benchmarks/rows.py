"""What is measured, against what, and how good it must be."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from benchmarks import inputs
from benchmarks.measure import Command

INVARIANTS = 13
# `conform` must not get faster by trying fewer.
_COMPARED = {"classic": 17_029, "ludo-online": 21_327}


@dataclass(frozen=True)
class Row:
    """A ratio of `subject` to `baseline`, with its target and aim.

    `time` and `memory` must be at most the target. `speed` (the inverse of time) and `rolls` (a second)
    must be at least it.
    """

    name: str
    title: str
    subject: Command
    baseline: Command
    figure: Literal["time", "memory", "speed", "rolls"]
    target: float
    aim: float | None = None
    megabytes: int = 500
    repeats: int = 3


def _python(*arguments: str) -> Command:
    return Command((sys.executable, *arguments))


def _pegproof(line: str, *paths: Path) -> Command:
    return _python("-m", "pegproof", *line.split(), *map(str, paths))


def _verdicts(output: str) -> dict[str, str]:
    return {each["id"]: each["verdict"] for each in json.loads(output)["invariants"]}


def _proves(arguments: str, *, winnable: bool = False) -> Command:
    def right(output: str) -> bool:
        won = not winnable or json.loads(output)["winnable"]["verdict"] == "proved"
        return won and list(_verdicts(output).values()).count("proved") >= INVARIANTS

    return replace(_pegproof(f"check {arguments} --json"), right=right)


def _simulates(games: int, jobs: int, rules: str = "madn") -> Command:
    command = _pegproof(f"simulate {rules} --players 4 --games {games} --jobs {jobs} --json")
    return replace(command, right=lambda output: sum(json.loads(output)["wins"].values()) == games)


def rows(scratch: Path, cut_off: float | None) -> list[Row]:
    """By default a slow baseline is cut off soon after its row's target is sure to be met."""
    return [
        *_commands(scratch),
        *_proofs(cut_off or 60),
        *_odds(cut_off or 450),
        *_play(),
        *_start_up(),
        *_growth(scratch),
    ]


def _commands(scratch: Path) -> list[Row]:
    direct = _python("benchmarks/baselines/one_invariant.py")

    def timed(name: str, title: str, command: Command, target: float, aim: float) -> Row:
        # A run of a few seconds meets the host's load or misses it, so it takes more of them to even out.
        return Row(name, title, command, direct, "time", target, aim, repeats=7)

    def check(name: str, target: float, aim: float) -> Row:
        return timed(name, f"`check {name}`", _proves(f"{name} --jobs 2", winnable=True), target, aim)

    def conform(rules: str, adapter: str) -> Row:
        command = replace(
            _pegproof(f"conform {rules} --json -- node examples/adapters/{adapter}"),
            right=lambda output: sum(map(json.loads(output).get, ("positions", "rolls"))) >= _COMPARED[rules],
        )
        return timed(f"conform-{rules}", f"`conform {rules}`, of an engine in Node", command, 1.5, 0.75)

    def mutate(rules: str) -> Row:
        command = replace(_pegproof(f"mutate {rules} --jobs 2 --json"), statuses=(0, 1, 3))
        return Row(f"mutate-{rules}", f"`mutate {rules}`", command, direct, "time", 60, 15, 1000, repeats=1)

    four = "classic --method solver --players 4 --jobs 1"
    draft = replace(_pegproof("sheet benchmarks/draft-140.md --rules classic --json"), statuses=(1,))
    # numba can keep nothing under a plain file.
    (scratch / "no-cache").touch()
    uncached = dict.fromkeys(("XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), str(scratch / "no-cache"))
    variant = replace(
        _simulates(1_000, 2, "classic+examples/house-rules/bump-pops-again.yaml"), environment=uncached
    )
    return [
        timed("solver", f"`check {four}`", _proves(four), 0.25, 0.1),
        check("classic", 0.5, 0.25),
        check("warp-edition", 0.75, 0.4),
        *(check(name, 1.5, 0.5) for name in ("madn", "ludo", "ludo-online")),
        *(check(name, 1.2, 0.5) for name in ("parcheesi", "sorry", "aggravation")),
        timed("draft", "`sheet` on 140 sentences, 60 of them wrong", draft, 0.7, 0.3),
        conform("classic", "classic.js"),
        conform("ludo-online", "ludo_online.js"),
        timed("new-variant", "`simulate` of a new variant, with nothing cached", variant, 0.75, 0.3),
        *map(mutate, ("sorry", "parcheesi")),
    ]


def _odds(cut_off: float) -> list[Row]:
    ur = "examples/ur/ur.yaml+examples/ur/three-pieces.yaml"
    plain = replace(_python("benchmarks/baselines/plain_iteration.py", ur), cut_off=cut_off)
    solved = replace(_pegproof(f"odds {ur} --json"), right=lambda output: "0.5162" in output)
    endgame = Command((*_pegproof("odds classic").arguments, "red: H F1 F2 F3; blue: H F1 F2 F3"))
    return [
        Row(
            "ur",
            "`odds` for Ur with three pieces, against plain iteration",
            solved,
            plain,
            "speed",
            20,
            megabytes=1000,
            repeats=1,
        ),
        Row(
            "endgame",
            "`odds` with one peg each, against `check classic`",
            endgame,
            _proves("classic"),
            "time",
            1,
        ),
    ]


def _proofs(cut_off: float) -> list[Row]:
    unrolling = replace(_python("benchmarks/baselines/unrolling.py"), cut_off=cut_off)
    dead_game = replace(
        _pegproof("check classic+red-one --method solver --players 2 --jobs 1 --json"),
        statuses=(1,),
        right=lambda output: _verdicts(output)["no-dead-game"] == "violated",
    )

    def proofs(rules: str) -> Command:
        return _proves(f"{rules} --method solver --jobs 1")

    classic = proofs("classic")
    long_track, six_colours = (proofs(f"benchmarks/boards/{n}.yaml") for n in ("long-track", "six-colours"))
    few, many = (proofs(f"classic+benchmarks/boards/rules-{size}.yaml") for size in (10, 100))
    return [
        Row("many-rules", "Proofs and warnings for 100 rules against 10", many, few, "time", 6, 3),
        Row("long-track", "Proofs on ten times the track", long_track, classic, "time", 2, 1),
        Row("six-colours", "Proofs for 6 colours of 6 pegs", six_colours, classic, "time", 8, 3),
        Row(
            "dead-game",
            "The dead game of `red-one` against unrolling",
            dead_game,
            unrolling,
            "speed",
            10,
            100,
        ),
    ]


def _play() -> list[Row]:
    openspiel = _python("benchmarks/baselines/openspiel_play.py")
    many, few = _simulates(2_000_000, 1), _simulates(10_000, 1)

    def other(name: str) -> Row:
        title, command = f"`simulate {name}` against OpenSpiel", _simulates(1_000_000, 1, name)
        return Row(f"simulate-{name}", title, command, openspiel, "rolls", 4, 10)

    return [
        Row("simulate", "`simulate madn` against OpenSpiel", many, openspiel, "rolls", 10, 20),
        *map(other, ("ludo", "warp-edition")),
        Row("jobs", "`simulate` with 2 jobs against 1", _simulates(2_000_000, 2), many, "speed", 1.8),
        Row("games", "Memory for 2,000,000 games against 10,000", many, few, "memory", 1.05),
    ]


def _start_up() -> list[Row]:
    commands = {
        "list": _pegproof("list"),
        "moves": _python("-m", "pegproof", "moves", "classic", "red: 3 F2; blue: 0", "--roll", "6"),
        "help": _pegproof("--help"),
    }
    return [
        Row(
            name,
            f"`{command.arguments[3]}` against `python -c pass`",
            command,
            _python("-c", "pass"),
            "time",
            15,
            6,
        )
        for name, command in commands.items()
    ]


def _growth(scratch: Path) -> list[Row]:
    def sized(line: str, text: Callable[[int], str], size: int, suffix: str = "yaml") -> Command:
        path = scratch / f"{text.__name__}-{size}.{suffix}"
        path.write_text(text(size), encoding="utf-8")
        return _pegproof(line, path)

    def rules(size: int) -> Command:
        *start, path = sized("moves", inputs.rule_file, size).arguments
        return Command((*start, f"classic+{path}", "red: 3 F2; blue: 0", "--roll", "6"))

    def scenarios(size: int) -> Command:
        command = sized("test classic --json", inputs.scenario_file, size)
        return replace(command, right=lambda output: len(json.loads(output)["scenarios"]) == size)

    def sheet(size: int) -> Command:
        return replace(sized("sheet --rules classic --json", inputs.sheet, size, "md"), statuses=(1,))

    def site(size: int) -> Command:
        folder = scratch / f"site-{size}"
        folder.mkdir(exist_ok=True)
        for number in range(size):
            (folder / f"{number}.md").write_text(inputs.article(number), encoding="utf-8")
        command = _pegproof("sheet --json", folder)
        return replace(command, statuses=(1,), right=lambda output: len(output.splitlines()) == size)

    return [
        Row("folder", "A folder of 200 articles against 20", site(200), site(20), "time", 10),
        Row("rule-file", "A file of 150 rules against 15", rules(150), rules(15), "time", 10),
        Row("scenarios", "1,000 scenarios against 100", scenarios(1_000), scenarios(100), "time", 10),
        Row("long-sheet", "A sheet of 20,000 words against 2,000", sheet(20_000), sheet(2_000), "time", 10),
    ]
