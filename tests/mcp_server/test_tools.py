"""`pegproof mcp`, through the package's own client over standard input and output."""

import json
import os
import re
import sys
import zipfile
from contextlib import contextmanager

import anyio
import docx
import psutil
import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from shield_edition import ANSWERS, ASSUMED, RULES, SHEET, SOURCES

pytestmark = pytest.mark.slow

MISTAKES = {
    "Each player has five pegs.": ("pegs-each 5", "Each player has four pegs."),
    "The track has 40 spaces.": ("track-length 40", "The track has 28 spaces."),
    "You need a 1 to bring a peg out.": ("enter-only-on 1", "You need a 6 to bring a peg out."),
    "The lowest pop goes first.": ("lowest-starts", "The highest pop goes first."),
    "The chance of a 6 is one in four.": ("roll-chance 6 1/4", "The chance of a 6 is one in six."),
}


class Assistant:
    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def once(self, tool, **arguments):
        return self.portal.call(self.client.call_tool, tool, arguments)

    def __call__(self, tool, error=False, **arguments):
        while "with the same arguments" in (result := self.once(tool, **arguments)).content[0].text:
            pass
        assert result.is_error == error, result.content[0].text
        self.pictures = [part.mime_type for part in result.content[1:]]
        return result.content[0].text


@contextmanager
def serving(*options):
    server = StdioServerParameters(
        command=sys.executable, args=["-m", "pegproof", "mcp", *options], env=dict(os.environ)
    )
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:
        yield Assistant(portal, client)


@pytest.fixture(scope="module")
def call():
    with serving() as assistant:
        yield assistant


def readings(request, claims):
    asked = re.findall(r'"id": "(\w{8}-[\w-]+)", "text": "([^"]+)"', request)
    draft = re.search(r'draft "(.*?)"', request)[1]
    return {"draft": draft, "sentences": [{"id": name, "claims": claims(text)} for name, text in asked]}


def test_the_printed_entry_starts_a_dozen_tools(command, call):
    entry = command("mcp", "--config").json["mcpServers"]["pegproof"]
    assert (entry["command"], entry["args"][-1]) == (sys.executable, "mcp")
    tools = {tool.name: tool for tool in call.portal.call(call.client.list_tools).tools}
    assert len(tools) == 12
    assert tools["moves"].input_schema["required"] == ["rules", "position", "roll"]
    assert tools["show_rules"].input_schema["required"] == ["rules"]
    assert not tools["write_rules"].annotations.read_only_hint


def test_five_mistakes_become_tracked_changes(call, tmp_path):
    article = docx.Document()
    for sentence in ("A 6 gives another pop.", *MISTAKES):
        article.add_paragraph(sentence)
    article.save(path := tmp_path / "article.docx")
    (taken := tmp_path / "article-corrected.docx").write_text("mine")
    request = call("read_draft", rules="classic", file=str(path))
    read = readings(request, lambda text: [MISTAKES.get(text, ["again-on 6"])[0]])
    assert "call check_draft first" in call("write_corrected", error=True, draft=read["draft"])
    assert "still need a reading" in call("check_draft", draft=read["draft"], sentences=read["sentences"][:2])
    report = call("check_draft", draft=read["draft"], sentences=read["sentences"][2:])
    assert re.findall("Correction: (.*)", report) == [right for _, right in MISTAKES.values()]
    assert len(report) < 3000
    assert "article-corrected-2.docx, with 5 corrections." in call("write_corrected", draft=read["draft"])
    body = zipfile.ZipFile(tmp_path / "article-corrected-2.docx").read("word/document.xml").decode()
    assert (body.count("<w:ins "), body.count("<w:del "), taken.read_text()) == (5, 5, "mine")


def test_a_text_comes_back_as_text(call):
    request = call("read_draft", rules="classic", text="Pegs can *fly*.", have_guide=True)
    assert len(request) < 500
    read = readings(request, lambda _: ["no-such-claim"])
    assert "there is no claim 'no-such-claim'" in call("check_draft", **read)
    written = call("write_corrected", draft=read["draft"], own_words={"1": "Pegs can walk."})
    assert "1 of them in unchecked words" in written and written.endswith("Pegs can *walk*.")


def test_questions_get_a_citation_and_a_picture(call):
    assert "A 6 gives another pop. (How to Play" in call("show_rules", rules="classic")
    assert call.pictures == ["image/png"]
    told = call("moves", rules="classic", position="red: 3 27; blue: 20", roll=6)
    assert "has 2 moves" in told and "exact-finish" in told and call.pictures == ["image/png"]
    assert "= 5/9" in call("odds", rules="classic", position="red: 27 F2 F3 F4; blue: 27 F2 F3 F4")


def test_editions_are_compared_and_told_apart(call):
    assert "must-enter" in call("list_rules")
    assert "0 → 6, 6 → 20" in call("compare", first="classic", second="classic+warp") and call.pictures
    assert "Ask next (marks)" in call("which_edition", answers={"name": "Trouble"})
    assert call("which_edition", answers={"chance": "Cards"}).startswith("These fit: sorry.")


def test_an_edition_is_written_down_and_confirmed(call, command):
    assert "Whoever sneezes" in call("edition_guide", name="shield", text=SHEET)
    given = {"name": "shield", "text": SHEET, "sources": SOURCES}
    assert "shield.yaml:12" in call("write_rules", yaml=RULES.replace("seen", "sen"), **given)
    assert "- track: How many" in call("write_rules", yaml=RULES, **given)
    saved = call("write_rules", yaml=RULES, answers=ANSWERS, **given)
    assert "Whoever sneezes" in saved and "Ruled out: " in saved and len(call.pictures) == 8
    assert "already has shield" in call("write_rules", error=True, yaml=RULES, answers=ANSWERS, **given)
    assert "not been compared with the box" in call(
        "moves", rules="shield", position="red: 1; blue: H", roll=1
    )
    assert "All is confirmed" in call("confirm_rules", rules="shield", agree=["board", "shield", *ASSUMED])
    ran = command("test", "shield", "--json").json
    assert (ran["caveats"], "shield, as in the box" in json.dumps(ran)) == ([], True)


def test_a_house_rule_is_written_down(call):
    rule = "format: 1\nvariant: calm\nadd: {calm: {says: Not a 3., forbid: roll == 3 and step.frm < 9}}"
    assert "Ruled out" in call("write_rules", name="calm", yaml=rule, base="classic")
    assert "All is confirmed" in call("confirm_rules", rules="classic+calm", agree=["calm"])
    assert "forbid: roll == 3" in call("show_rules", rules="classic+calm", source=True)


def test_only_drafts_and_rule_files_are_read(call, tmp_path):
    (tmp_path / ".hidden").mkdir()
    for name in ("key.pem", "settings.yaml", ".hidden/notes.txt"):
        (tmp_path / name).write_text("password: [hunter2\n")
    (tmp_path / "link.txt").symlink_to(tmp_path / "key.pem")
    for name in ("key.pem", "settings.yaml"):
        (tmp_path / f"{name}-heir.yaml").write_text(f"format: 1\nedition: heir\nextends: {name}\n")
    refusals = [
        *(call("read_draft", True, rules="classic", file=str(path)) for path in tmp_path.rglob("*")),
        *(call("show_rules", True, rules=str(path)) for path in tmp_path.iterdir()),
        call("write_rules", name="x", yaml=f"format: 1\nedition: x\nextends: {tmp_path / 'settings.yaml'}"),
        call("write_rules", True, name="../x", yaml=RULES),
    ]
    assert [told for told in refusals if "hunter2" in told] == []
    (tmp_path / "shield.yaml").write_text(RULES)
    (tmp_path / "mine.yaml").write_text("format: 1\nedition: mine\nextends: shield.yaml\n")
    assert "shield space" in call("show_rules", rules=str(tmp_path / "mine.yaml"))


@pytest.mark.parametrize(
    ("tool", "arguments", "told"),
    [
        ("show_rules", {}, "rules"),
        ("show_rules", {"rules": "trouble"}, "classic, warp-edition"),
        ("moves", {"rules": "classic", "position": "red: 99; blue: H", "roll": 1}, "99"),
        ("moves", {"rules": "classic", "position": "red: 1; blue: H", "roll": "9"}, "from 1 to 6"),
        ("odds", {"rules": "classic", "within": "soon"}, "within"),
        ("read_draft", {"rules": "classic"}, "either `text` or `file`"),
        ("check_draft", {"draft": "draft-0", "sentences": []}, "read_draft again"),
        ("confirm_rules", {"rules": "classic"}, "built in"),
    ],
)
def test_bad_arguments_are_explained(call, tool, arguments, told):
    assert told in call(tool, error=True, **arguments)


def test_long_work_goes_on_between_calls_and_can_be_cancelled():
    def workers():
        return [child for child in server.children() if child.status() != psutil.STATUS_ZOMBIE]

    async def give_up():
        with anyio.move_on_after(0.3):
            await call.client.call_tool("odds", long)

    long, others = {"rules": "parcheesi", "players": 4}, set(psutil.Process().children())
    with serving("--call-seconds", "1") as call:
        (server,) = set(psutil.Process().children()) - others
        while not workers():
            assert call.once("odds", **long).content[0].text.startswith("Still working")
        working = workers()
        call.once("odds", **long)
        assert set(working) <= set(workers())
        call.portal.call(give_up)
        assert psutil.wait_procs(working, timeout=30)[1] == []
        assert "Sorry!" in call("list_rules")
