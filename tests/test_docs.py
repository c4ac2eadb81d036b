"""The commands in the docs are run, and must print what the docs say.

A `console` block holds commands and their output, where `...` stands for any text. A block whose first
line is `# file: NAME` (or `<!-- file: NAME -->`) is written to that file first. A `python` block that
ends in `# prints:` and comment lines is run too.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import pegproof
from outside_tools import need
from pegproof import limits

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)


def blocks(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def matches(expected, actual):
    pattern = "".join(
        r"(?:.*\n)*?"
        if line.strip() == "..."
        else ".*".join(map(re.escape, line.rstrip().split("..."))) + r"\n"
        for line in expected.strip("\n").splitlines()
    )
    return re.fullmatch(pattern, "".join(line.rstrip() + "\n" for line in actual.strip("\n").splitlines()))


def run(command, folder):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    options = {"cwd": folder, "env": {**os.environ, "PATH": path}, "shell": isinstance(command, str)}
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", **options
    )
    # Progress, and the note that `simulate` could be faster, depend on the machine.
    return re.sub(r"(?m)^(\[\d+ s\] |numba is not installed, ).*\n", "", done.stdout)


@pytest.mark.slow
@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if any(kind == "console" for kind, _ in blocks(page))],
    ids=lambda page: page.name,
)
def test_commands_print_what_the_page_says(page, tmp_path):
    if re.search(r"(?m)^\$ .*\bnode\b", page.read_text(encoding="utf-8")):
        need(program="node")
    for folder in ("examples", "scenarios", "rules"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for kind, body in blocks(page):
        if named := re.match(r"# file: (\S+)\n|<!-- file: (\S+) -->\n", body):
            target = tmp_path / (named[1] or named[2])
            target.parent.mkdir(exist_ok=True)
            target.write_text(body if named[1] else body[named.end() :], encoding="utf-8")
        elif kind == "console":
            for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", body, re.M):
                actual = run(command, tmp_path)
                assert matches(expected, actual), f"$ {command}\n{actual}"
        elif kind == "python" and "# prints:\n" in body:
            actual = run([sys.executable, "-c", body], tmp_path)
            assert matches(re.sub(r"(?m)^# ?", "", body.partition("# prints:\n")[2]), actual), actual


def test_the_comparison_can_fail():
    assert matches("a\n...\nd ... f", "a\nb\nc\nd e f")
    assert not matches("a\n...\nd", "a\nb\nc")
    assert not matches("a", "a\nb")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", prose)
    files = [(page.parent / name if name else page, anchor) for name, anchor in targets]
    assert [(file, at) for file, at in files if not file.exists() or (at and at not in anchors(file))] == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", BLOCK.sub("", page.read_text(encoding="utf-8")))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in PAGES[2:] if f"(docs/{page.name})" not in readme] == []


def test_every_limit_is_documented_with_its_value():
    page = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    stated = {
        name: int(value.replace(",", "")) for value, name in re.findall(r"\| ([\d,]+) \| `(\w+)` \|", page)
    }
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper()}


RECIPES = [body for kind, body in blocks(ROOT / "docs" / "recipes.md") if kind == "yaml"]


@pytest.mark.slow
@pytest.mark.parametrize("body", RECIPES, ids=lambda body: body.split()[2])
def test_a_recipe_keeps_every_invariant_and_each_of_its_rules_is_used(body, tmp_path):
    (tmp_path / "recipe.yaml").write_text(body, encoding="utf-8")
    report = pegproof.check(f"classic+{tmp_path / 'recipe.yaml'}", methods=["solver"])
    assert {each.verdict for each in report.invariants} == {"proved"}
    assert (report.status, report.warnings) == ("holds", ())
