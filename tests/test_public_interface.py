"""What the manual shows must exist: commands, options, Python names, JSON keys and exit statuses."""

import dataclasses
import inspect
import json
import re
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

import pegproof
from pegproof import cli

ROOT = Path(__file__).parents[1]
DEVELOPERS_PAGES = ("architecture.md", "performance.md")
PAGES = [ROOT / "README.md", *(p for p in sorted(ROOT.glob("docs/*.md")) if p.name not in DEVELOPERS_PAGES)]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
ADAPTER = [sys.executable, str(Path(__file__).with_name("handmade_engine.py"))]
TWO = ["--players", "2", "--jobs", "1"]


def passage(page, opening):
    """From the words `opening` to the next heading."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.split(r"\n#+ ", text[text.index(opening) + len(opening) :])[0]


def quoted_words(text):
    return set(re.findall(r"`(\w+)`", text))


def table(page, heading):
    rows = [line.strip("| ").split(" | ") for line in passage(page, heading).splitlines() if line[:1] == "|"]
    assert rows[2:]
    return rows[2:]


def options_of(name):
    parameters = cli.pegproof.get_command(None, name).params
    return {
        "--help",
        *(spelling for option in parameters for spelling in option.opts + option.secondary_opts),
    }


def test_the_table_of_commands_has_every_command_and_real_functions():
    rows = table("interface.md", "## Commands\n")
    assert {name for row in rows for name in re.findall(r"`(\w+)[^`]*`", row[0])} == set(cli.COMMANDS)
    assert {name for row in rows for name in quoted_words("".join(row[2:]))} <= set(pegproof.__all__)


@pytest.mark.parametrize("name", cli.COMMANDS)
def test_a_command_takes_the_options_that_it_is_shown_with(name):
    lines = re.findall(rf"(?:pegproof |`){name}\b([^`|;&\n]*)", MANUAL)
    shown = {option for line in lines for option in re.findall(r" (--[a-z-]+)", line.partition(" -- ")[0])}
    assert lines
    assert shown - options_of(name) == set()


def test_an_option_shown_alone_belongs_to_a_command():
    shown = set(re.findall(r"`(--[a-z-]+)", MANUAL))
    assert "--json" in shown
    assert shown - {"--version"}.union(*map(options_of, cli.COMMANDS)) == set()


def test_every_python_name_that_is_shown_exists():
    shown = set(re.findall(r"(?<![\w/.-])pegproof(?:\.\w+)+", MANUAL))
    for module, names in re.findall(r"from (pegproof[\w.]*) import ([\w, ]+)", MANUAL):
        shown |= {f"{module}.{name}" for name in names.split(", ")}
    assert "pegproof.testing.make_check_test" in shown
    for name in shown:
        resolve_name(name)


def test_every_exported_name_is_shown():
    assert [
        name for name in pegproof.__all__ if not re.search(rf"(`|`\w+=|pegproof\.){name}\b", MANUAL)
    ] == []


def test_functions_take_the_keywords_that_they_are_shown_with():
    calls = re.findall(
        rf"(?:`|pegproof\.)({'|'.join(pegproof.__all__)})\(((?:[^()\n]|\([^()]*\))*)\)", MANUAL
    )
    shown = {
        (name, word) for name, given in calls for word in re.findall(r"(\w+)=", re.sub(r"\(.*?\)", "", given))
    }
    assert ("load", "texts") in shown
    for name, keyword in shown:
        assert keyword in inspect.signature(getattr(pegproof, name)).parameters, name


def test_results_have_the_fields_that_are_shown():
    for name, _, fields in table("interface.md", "### Results\n"):
        result = getattr(pegproof, name.strip("`"))
        real = {*dir(result), *(field.name for field in dataclasses.fields(result))}
        assert quoted_words(fields) - real == set(), name


# For each command: where its keys are described, and runs that give them all between them.
JSON = {
    "list": ("interface.md", "### Keys of `list`", [[]]),
    "show": ("interface.md", "### Keys of `show`", [["classic+warp+three-sixes"]]),
    "moves": (
        "moves.md",
        "`--json` gives",
        [
            ["classic", "red: 1 4; blue: 21", "--roll", "3"],
            ["parcheesi", "red: 1 4; blue: 21", "--roll", "3,5"],
        ],
    ),
    "test": ("scenarios.md", "`--json` gives", [["classic"]]),
    "check": (
        "interface.md",
        "### Keys of `check`",
        [
            ["classic+enter-and-move", *TWO],
            [f"classic+{Path(__file__).parent / 'cases/rules/guard.yaml'}", "--method", "scenario"],
            ["classic+warp", "--method", "scenario", "--expect", "record.yaml"],
        ],
    ),
    "diff": (
        "diff.md",
        "## JSON and Python",
        [["classic", "classic+must-enter", *TWO], ["classic", "ludo", *TWO]],
    ),
    "mutate": (
        "mutate.md",
        "## JSON and Python",
        [["classic", "--only", "six-pops-again", "--no-scenarios", *TWO]],
    ),
    "conform": (
        "conform.md",
        "| `--json` |",
        [["classic+must-enter", *TWO, "--first-fault", "--", *ADAPTER]],
    ),
    "odds": ("odds.md", "## JSON\n", [["classic", "red: 27 F2 F3 F4; blue: 27 F2 F3 F4"]]),
    "simulate": (
        "simulate.md",
        "## JSON\n",
        [
            ["classic", "classic+warp", "--games", "5", *TWO],
            ["classic", "--games", "1", "--max-rolls", "3", *TWO],
        ],
    ),
}
# Words that only a long run or a rare result gives. They are looked for in the source that writes them.
RARE = {
    "check": "bound by check code combinations failed inherited kind message own positions refused stuck "
    "subject undecided variant",
    "diff": "reason",
    "conform": "agrees counters undecided",
}
WRITERS = {
    "check": ("report/check.py", "status.py"),
    "diff": ("report/diff.py",),
    "conform": ("report/conformance.py", "cli/conform.py"),
}


def words_in(value):
    """Every key and every string of some JSON."""
    if isinstance(value, dict):
        return set(value).union(*map(words_in, value.values()))
    if isinstance(value, list):
        return set().union(*map(words_in, value))
    return {value if isinstance(value, str) else json.dumps(value)}


@pytest.mark.slow
@pytest.mark.parametrize("name", JSON)
def test_json_has_the_keys_that_are_shown(name, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("record.yaml").write_text("format: 1\ncommand: check\naccepted: []\n", encoding="utf-8")
    page, opening, runs = JSON[name]
    answers = [command(name, "--json", *arguments).json for arguments in runs]
    assert {answer["schema"] for answer in answers} == {1}
    shown = quoted_words(passage(page, opening)) - {"null", *pegproof.__all__}
    assert shown
    assert shown - words_in(answers) - set(RARE.get(name, "").split()) == set()


@pytest.mark.parametrize("name", RARE)
def test_the_rare_keys_are_still_written(name):
    package = Path(pegproof.__file__).parent
    source = "".join((package / path).read_text(encoding="utf-8") for path in WRITERS[name])
    assert [word for word in RARE[name].split() if f'"{word}"' not in source] == []


@pytest.mark.slow
def test_each_exit_status_is_as_shown(command, monkeypatch, tmp_path):
    def raising(error):
        def fail():
            raise error

        monkeypatch.setattr("pegproof.language.library.catalogue", fail)
        return command("list")

    runs = {
        "Everything asked for holds": command("test", "classic"),
        "A finding": command("diff", "classic", "classic+must-enter", *TWO),
        "Bad input": command("show", "no-such-edition"),
        "No finding, but something is undecided": command("test", "classic", tmp_path),
        "A fault in pegproof": raising(pegproof.InternalError("the engine and the solver disagree")),
        "Interrupted": raising(KeyboardInterrupt()),
    }
    rows = table("interface.md", "## Exit statuses\n")
    for (status, meaning), (opening, ran) in zip(rows, runs.items(), strict=True):
        assert meaning.startswith(opening)
        assert ran.status == int(status), meaning
