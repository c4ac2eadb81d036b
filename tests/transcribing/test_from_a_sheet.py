"""`new edition --from`, `confirm`, and the rule files that every command then knows."""

from pathlib import Path

import pytest

import pegproof
from pegproof.language import added
from shield_edition import ANSWERS, ASSUMED, RULES, SHEET, reply

DOCUMENT = pegproof.parse_document(SHEET.encode(), "sheet.md")
ANSWERING = [word for pair in ANSWERS.items() for word in ("--answer", "=".join(pair))]


def tried(text, answers=ANSWERS):
    return pegproof.transcribe(DOCUMENT, "shield", text, answers=answers)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sheet.md").write_text(SHEET, encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize(
    "sources",
    [{}, {"track": "the 28 spaces of the track"}, {"track": "A 6 gives", "shield": "on a shield space"}],
    ids=["no source", "an invented one", "one without the number"],
)
def test_what_the_sheet_does_not_say_is_asked(sources):
    found = tried(reply(**sources), {})
    assert (list(found.asks), found.text, found.status) == (["track", "shield"], "", "undecided")


def test_a_models_own_question_is_passed_on():
    asking = '```json\n{"asks": {"own": "May you land on your own peg?", "track": "How long?"}}\n```'
    assert tried(asking).asks == {"own": "May you land on your own peg?"}


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("step.to in shield", "step.to in sheild", "shield.yaml:12:24: "),
        ("on a shield space cannot be bumped\n    f", "the shield rule\n    f", "not a quotation"),
        ("extends: classic", "extends: classic\nboard: {track: 32}", "does not fit the owner's answer"),
        ("extends: classic", "extends: sheet.md", "unknown edition"),
        ("edition: shield", "edition: other", "id must be shield"),
        ("add:", "waive: {exact-count: It is hard.}\nadd:", "exact-count is waived"),
        pytest.param(
            "forbid: step.to in shield and",
            "again: roll == 1 #",
            "extra-pop-needs-six",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_a_fault_is_handed_back(old, new, told, folder):
    found = tried(reply(RULES.replace(old, new)))
    assert (found.status, found.text, told in "".join(found.problems)) == ("finding", "", True)
    request = pegproof.edition_request(DOCUMENT, "shield", ANSWERS, found.proposal, found.problems)
    assert told in request and new in request and "twenty-eight" in request


@pytest.mark.parametrize(
    "text", ["I cannot help with that.", "```json\n{]\n```", '```json\n{"asks": [1]}\n```']
)
def test_a_reply_that_is_none_is_refused(text):
    with pytest.raises(pegproof.InputError, match="the reply:"):
        tried(text)


@pytest.mark.slow
def test_a_rule_that_only_repeats_the_sheets_words_is_not_taken_for_right():
    wrong = RULES.replace("step.to in shield and", "step.to == 5 and")
    (first, *_) = tried(reply(wrong)).listed
    assert (first.checked.sentence.text, first.disagrees) == (
        "A peg on a shield space cannot be bumped.",
        True,
    )
    copied = RULES.replace("A peg on a shield space cannot be bumped.", "Whoever sneezes must sing.")
    assert "Whoever sneezes must sing." in [
        said.checked.sentence.text for said in tried(reply(copied)).listed
    ]


@pytest.mark.slow
def test_from_the_request_to_a_confirmed_edition(command, folder, monkeypatch):
    new = "new", "edition", "shield", "--from", "sheet.md"
    assert "cannot be bumped" in command(*new, "--prompt").out
    Path("reply.txt").write_text(reply(), encoding="utf-8")
    asking = command(*new, "--readings", "reply.txt")
    assert (asking.status, "track: How many spaces" in asking.out, Path("shield.yaml").exists()) == (
        3,
        True,
        False,
    )
    written = command(*new, "--readings", "reply.txt", *ANSWERING, "--json")
    assert (written.status, written.json["files"]) == (3, ["shield.yaml"])
    assert {said["text"]: said["cited_by"] for said in written.json["listed"]}[
        "Whoever sneezes must sing."
    ] == []
    assert "already exists" in command(*new, "--readings", "reply.txt", *ANSWERING).err

    (folder / "elsewhere").mkdir()
    monkeypatch.chdir(folder / "elsewhere")
    assert (
        "has not been compared with the box"
        in command("moves", "shield", "red: 1; blue: 18", "--roll", 3).out
    )
    assert "classic, warp-edition, shield" in command("show", "trouble").err
    waiting = command("confirm", "shield", "--json")
    assert (waiting.status, [c["id"] for c in waiting.json["unconfirmed"]]) == (
        3,
        ["board", "shield", *ASSUMED],
    )
    assert command("confirm", "shield", "--agree", "sheild").status == 2

    agreeing = [word for name in ("board", *ASSUMED) for word in ("--agree", name)]
    assert command("confirm", "shield", *agreeing, "--disagree", "shield").status == 1
    assert pegproof.load_rules("shield").caveats[0].endswith("points: shield.")
    assert [s.name for s in pegproof.check_scenarios("shield").failed] == ["shield, unlike the box"]
    assert command("confirm", "shield", "--agree", "shield").status == 0
    assert (folder / "shield.yaml").read_text(encoding="utf-8").strip() == RULES.strip()
    ran = pegproof.check_scenarios("shield", [folder / "shield.scenarios.yaml"]).scenarios
    assert [s.result for s in ran].count("passed") == len(ASSUMED) + 1


def test_nothing_that_was_added_is_ever_lost(command):
    first = added.add("shield.yaml", RULES)
    added.add("shield.yaml", RULES.replace("Shield Trouble", "Second"))
    added.add("heir.yaml", "format: 1\nedition: heir\nextends: shield.yaml\n")
    assert [part.title for part in pegproof.load_rules("heir").parts[1:]] == ["Second", "heir"]
    assert set(command("list", "--json").json["added"]) == {"shield", "heir"}
    assert "there is no rule file" in command("show", "shield.yaml").err
    added.withdraw("shield.yaml")
    assert (command("show", "shield").status, first.read_text(encoding="utf-8")) == (2, RULES)


def test_texts_keep_the_added_files_out():
    added.add("shield.yaml", RULES)
    with pytest.raises(pegproof.InputError, match="unknown edition"):
        pegproof.load("shield", texts={})


@pytest.mark.slow
def test_a_model_gets_its_mistake_back():
    class Model(pegproof.ModelReader):
        def __init__(self):
            self.name, self.requests = "a stand-in", []

        def ask(self, request, control):
            self.requests.append(request)
            return reply(RULES.replace("seen(p)", "sen(p)") if len(self.requests) == 1 else RULES)

        def compare(self, document, rules, control):
            return pegproof.ReadDocument(tuple(map(pegproof.ReadSentence, document.sentences)))

    found = pegproof.transcribe(DOCUMENT, "shield", model := Model(), answers=ANSWERS)
    assert (len(model.requests), "did you mean 'seen'" in model.requests[1]) == (2, True)
    assert found.check.status == "holds"
