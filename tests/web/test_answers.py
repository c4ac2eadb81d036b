"""What the page is told about drafts, editions and positions."""

import io
import re
from base64 import b64decode, b64encode
from pathlib import Path

import docx
import pytest
from bs4 import BeautifulSoup

import pegproof
from page_driving import reply_to
from pegproof.readers.assistant.server import ModelReader
from pegproof.readers.built_in import PatternReader
from pegproof.web.server import create_app

BAD_RULES = Path(__file__).parents[1] / "language" / "bad"


def words(html):
    return " ".join(BeautifulSoup(html, "html.parser").get_text().split())


@pytest.mark.slow
def test_the_verdicts_and_the_note_are_those_of_the_command_line(ask, command, draft, tmp_path):
    (tmp_path / "mine.md").write_text(draft)
    ran = command(
        "sheet", tmp_path / "mine.md", "--rules", "classic", "--json", "--note", tmp_path / "note.md"
    )
    result = ask("start/sheet", name="mine.md", text=draft, rules="classic")
    marked = BeautifulSoup(result["marked"], "html.parser")
    wrong = [
        each["text"] for each in ran.json["sentences"] if each["verdict"] in ("contradicted", "other-edition")
    ]
    assert [each.text for each in marked.select(".sentence.bad, .sentence.other")] == wrong
    assert len(wrong) == 3
    assert result["downloads"]["note"] == {
        "name": "mine-note.md",
        "text": (tmp_path / "note.md").read_text("utf-8"),
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    ("written", "noted"), [("Everyone has four pegs.", True), ("Each player has six pegs.", False)]
)
def test_the_note_has_the_editors_own_sentence_only_if_it_is_right(ask, written, noted):
    original = "Each player has five pegs."
    result = ask("start/sheet", text=written, original=original, written={original: written}, rules="classic")
    note = result["downloads"]["note"]["text"]
    assert (f"> {original}" in note, f"It should read:** {written}" in note) == (True, noted)


@pytest.mark.slow
def test_the_headline_is_not_green_while_a_likely_rule_is_unchecked(ask):
    text = "Each player has four pegs. As a house rule, a 1 also brings a peg out of Home."
    findings = ask("start/sheet", text=text, rules="classic")["findings"]
    assert "1 of 2 likely rules not checked. Undecided" in words(findings)
    assert "verdict good" not in findings


def test_a_doubted_number_is_shown_with_the_real_one(ask):
    text = "With grandma watching from the sofa, each player has five pegs in the evening rush."
    findings = words(ask("start/sheet", text=text, rules="classic")["findings"])
    assert "1 sentence doubted" in findings and "Write instead" not in findings
    assert findings.count("Each player has 4 pegs.") == 1


@pytest.mark.slow
def test_without_rules_the_editions_are_ranked(ask):
    result = ask("start/sheet", text="The track has 40 spaces.", rank=True)
    assert "It fits madn." in words(result["findings"])
    assert "It fits madn." in words(result["downloads"]["report"]["text"])


@pytest.mark.slow
def test_a_ranking_never_goes_on_with_rules_that_excuse_the_text(ask):
    result = ask("start/sheet", text="The track has 28 spaces. A peg on its own Start is safe.", rank=True)
    assert "classic+safe-start" in result["findings"]
    assert (result["found"], "verdict good" in result["findings"]) == ("", False)


@pytest.mark.parametrize(
    ("name", "text", "new", "expected"),
    [
        (
            "a.txt",
            "😀 Go first. Then\nstop here. Be kind.",
            " Wait\n a_bit. ",
            "😀 Go first. Wait a_bit. Be kind.",
        ),
        ("a.md", "Go first. Then stop.", "Add <b> and *.", r"Go first. Add \<b\> and \*."),
        (
            "a.md",
            "Go first. Then [stop](x) **here**.",
            "Then stop here, Zoë.",
            "Go first. Then [stop](x) **here**, Zoë.",
        ),
        ("a.txt", "Go first. Then stop.", "Then go, Zoë.", "Go first. Then go, Zoë."),
        ("a.txt", "Go first. Then stop. Be kind.", "", "Go first. Be kind."),
        ("a.txt", "Go first. Then stop.\n", "", "Go first.\n"),
        ("a.md", "1. Go first.\n2. Then stop.\n3. Be kind.\n", "", "1. Go first.\n3. Be kind.\n"),
    ],
)
def test_a_sentence_is_rewritten_in_place(ask, name, text, new, expected):
    assert ask("rewrite", name=name, text=text, index=1, words=new) == {"name": name, "text": expected}


def test_a_sentence_that_is_gone_is_not_rewritten(ask):
    assert "no longer" in ask("rewrite", 400, text="Go first.", index=1, words="x")["error"]


@pytest.mark.slow
def test_decisions_made_on_the_page_work_on_the_command_line(ask, command, tmp_path):
    sheet = {"name": "mine.txt", "text": "Each player has five pegs. Hats are worn."}
    kept = ask("decide", **sheet, index=0, action="dismiss")
    kept = ask("decide", **sheet, **kept, index=1, action="change", claims=["enter-on 6"])
    saved = ask("start/sheet", **sheet, **kept, rules="classic")["downloads"]["decisions"]
    for each in (sheet, saved):
        (tmp_path / each["name"]).write_text(each["text"], encoding="utf-8")
    ran = command("sheet", tmp_path / "mine.txt", "--rules", "classic", "--json")
    assert [each["verdict"] for each in ran.json["sentences"]] == ["not-checked", "supported"]


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["classic", "sorry"])
def test_every_part_on_offer_can_be_chosen(ask, rules):
    parts = ask("parts", rules=rules)["parts"]
    leads = {"result": "can", "circumstance": "can wins when"}
    keys = []
    for part in parts:
        blanks = enumerate(part["arguments"], 2)
        values = [
            blank["choices"][0][0] if blank["choices"] else str(number) + "%" * (blank["type"] == "CHANCE")
            for number, blank in blanks
        ]
        keys.append(" ".join([leads.get(part["kind"], ""), part["id"], *values]).strip())
    assert len(parts) > 50
    assert not [part for part in parts if re.search(r"99[89]|\{|\b(N|PLACE|PEGS|CARD)\b", part["says"])]
    assert all(ask("read-as", rules=rules, claims=keys)["texts"])
    decided = ask("decide", text="Hats are worn.", index=0, action="change", claims=keys)["decisions"]
    assert all(f"- {key}  #" in decided for key in keys)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_draft_opens_however_it_was_saved(client, encoding):
    data = "It’s déjà vu.\r\nPop again.\r\n".encode(encoding)
    opened = client.post("/api/open/draft", query_string={"name": "règles 1.txt"}, data=data).json
    assert (opened["name"], opened["text"]) == ("règles 1.txt", "It’s déjà vu.\nPop again.\n")


@pytest.mark.slow
def test_a_word_file_is_worked_on_as_markdown_and_comes_back_as_word(ask, client):
    document, file = docx.Document(), io.BytesIO()
    document.add_heading("Rules")
    document.add_paragraph("Each player has five pegs.")
    document.sections[0].footer.add_paragraph("By the games desk.")
    document.save(file)
    opened = client.post("/api/open/draft?name=rules.docx", data=file.getvalue()).json
    assert (opened["name"], opened["text"][:35]) == ("rules.md", "# Rules\n\nEach player has five pegs.")
    edited = ask("rewrite", **opened, index=1, words="Each player has four pegs.")
    edited = ask("extend", **edited, words="Play passes to the left.")
    assert edited["text"].index("Play passes") < edited["text"].index("games desk")
    wrong = ask("extend", **edited, words="The die has 8 sides.")
    checked = ask("start/sheet", **wrong, original=opened["text"], places=opened["places"], rules="classic")
    assert "Under “Rules”" in words(checked["findings"]).partition("The die has 8 sides.")[0]
    sent = {"upload": "rules.docx", "base64": b64encode(file.getvalue()).decode(), "rules": "classic"}
    fixed = ask("start/fix", **edited, **sent, original=opened["text"])
    body = docx.Document(io.BytesIO(b64decode(fixed["base64"]))).element
    assert fixed["name"] == "rules-corrected.docx"
    assert body.xpath("//w:del//w:delText/text()") == ["five"]
    assert body.xpath("//w:ins//w:t/text()") == ["four", "Play passes to the left."]
    assert "Base64" in ask("start/fix", 400, **edited, **sent | {"base64": "é"})["error"]


@pytest.mark.slow
def test_a_pasted_reply_serves_until_its_sentence_changes(ask):
    claims = {"Jeder hat fünf Figuren.": "pegs-each 5", "Die Bahn hat 28 Felder.": "track-length 28"}
    text = " ".join(claims)
    reply = reply_to(ask("prompt", text=text)["prompt"], claims)
    assert "answers none" in ask("reply", 400, text="Ein anderer Text.", reply=reply)["error"]
    read = {"reader": "paste", **ask("reply", text=text, reply=reply)}
    assert "pegs-each 5" in ask("decide", text=text, index=0, action="confirm", **read)["decisions"]
    result = ask("start/sheet", text=text.replace("28", "dreißig"), original=text, rules="classic", **read)
    marks = BeautifulSoup(result["marked"], "html.parser").select(".sentence")
    assert [each["data-word"] for each in marks] == ["contradicted", "not checked"]
    assert "dreißig Felder" in result["prompt"]


def test_the_model_is_asked_only_by_name_and_its_key_stays_on_the_server(jobs, monkeypatch):
    model, seen = ModelReader("small", base_url="http://127.0.0.1:9/v1", api_key="sk-secret"), []
    monkeypatch.setattr(
        model,
        "compare",
        lambda text, _, control: seen.append(text.text) or PatternReader().read(text, control),
    )
    client = create_app(jobs, model=model).test_client()
    page = client.get("/").text
    assert (model.name in page, "sk-secret" in page) == (True, False)
    for reader, status, sent in (("", 200, []), ("another model", 400, []), (model.name, 200, ["Hello."])):
        started = client.post(
            "/api/start/sheet", json={"text": "Hello.", "rules": "classic", "reader": reader}
        )
        assert started.status_code == status
        if status == 200:
            jobs.find(started.json["id"]).ended.wait()
        assert seen == sent


@pytest.mark.parametrize(
    ("name", "data"), [("a.pdf", b"hello"), ("a.txt", b"{\\rtf1"), ("a.docx", b"PK\3\4..")]
)
def test_a_bad_draft_gets_the_message_of_the_command_line(client, command, tmp_path, monkeypatch, name, data):
    monkeypatch.chdir(tmp_path)
    Path(name).write_bytes(data)
    assert (
        client.post(f"/api/open/draft?name={name}", data=data).json["error"]
        == command("sheet", name).err.rstrip()
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "slip", ["unknown-name", "many-at-once", "tab", "newer-format", "unknown-key", "empty"]
)
def test_a_bad_rule_file_gets_the_message_of_the_command_line(ask, client, command, monkeypatch, slip):
    monkeypatch.chdir(BAD_RULES)
    name = f"{slip}.yaml"
    text = client.post(f"/api/open/rules?name={name}", data=Path(name).read_bytes()).json["text"]
    refusal = ask("choices", 400, files={name: text}, new=[name], edition="classic")["error"]
    assert refusal == command("show", name if "\nedition:" in text else f"classic+{name}").err.rstrip()


@pytest.mark.slow
def test_a_rule_about_one_die_is_not_offered_for_cards(ask):
    assert {"three-sixes", "play-on"} & {*ask("fitting", edition="sorry")["offered"]} == {"play-on"}


def test_the_page_begins_with_classic(ask):
    assert ask("choices")["parts"][0]["name"] == "classic"


def test_a_variant_for_another_board_is_taken(ask):
    files = {"long.yaml": "format: 1\nvariant: long\nrequires: {track: 40}\n"}
    parts = ask("choices", files=files, new=list(files), edition="classic")["parts"]
    assert [(part["name"], part["kind"]) for part in parts if part["own"]] == [("long.yaml", "variant")]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Trouble (Édition: 2019) #1", "trouble-edition-2019-1.yaml"),
        ("2019", "edition-2019.yaml"),
        ("No", "no.yaml"),
        ("飛行棋", "飛行棋.yaml"),
        ("लूडो 2019", "लूडो-2019.yaml"),
    ],
)
def test_a_described_edition_is_an_ordinary_rule_file(ask, tmp_path, title, name):
    source = 'Leaflet: "it\'s" {new} & *rare*'
    made = ask("describe", title=title, source=source, rules="classic+warp+safe-start")
    (tmp_path / name).write_text(made["text"], encoding="utf-8")
    rules = pegproof.load(tmp_path / name).rules
    assert (made["name"], rules.edition.title, rules.edition.source) == (name, title, source)
    assert {"warp", "safe-start"} < {rule.id for rule in rules.rules}


def test_editions_with_different_names_never_share_a_file_or_an_id(ask):
    titles = ["2019", "Лудо 2019", "Трабл 2019", "Trouble 甲", "Trouble 乙", "a" * 70, "a" * 71, "?", "!"]
    made = [ask("describe", title=title, source="a leaflet", rules="classic") for title in titles]
    assert len({each["name"] for each in made}) == len({each["text"].split("\n")[1] for each in made}) == 9


def test_a_file_names_those_it_is_based_on_and_cannot_be_broken_by_them(ask):
    files = {
        f"{name}.yaml": f"format: 1\nedition: {name}\nextends: {base}\n"
        for name, base in (("a", "classic"), ("b", "a.yaml+warp"), ("c", "b.yaml"))
    }
    needs = [part["needs"] for part in ask("choices", files=files)["parts"] if part["own"]]
    assert needs == [[], ["a.yaml"], ["b.yaml", "a.yaml"]]
    files["a.yaml"] = files["a.yaml"].replace("classic", "madn")
    assert "28" in ask("choices", 400, files=files, new=["a.yaml"])["error"]


@pytest.mark.slow
def test_only_variants_that_fit_are_offered_or_kept(ask):
    files = {"own.yaml": "format: 1\nvariant: own\nreplace: {winner-ends-game: {says: No., over: false}}"}
    fit = ask("fitting", edition="madn", variants=["warp", "must-enter", "play-on", "own.yaml"], files=files)
    assert {"warp", "must-enter", "play-on", "own.yaml"} & {*fit["offered"]} == {"play-on", "own.yaml"}
    assert fit["kept"] == ["play-on"]
    assert [each.partition(",")[0] for each in fit["dropped"]] == [
        "warp does not fit Mensch ärgere Dich nicht",
        "own.yaml cannot be combined with play-on",
    ]


@pytest.mark.parametrize(
    ("changed", "told"),
    [
        ({"title": "Classic"}, "choose another name"),
        ({"source": " "}, "a citation"),
        ({"rules": "ludo+warp"}, "28"),
    ],
)
def test_a_faulty_description_is_refused(ask, changed, told):
    fields = {"title": "Mine", "source": "a leaflet", "rules": "classic"} | changed
    assert told in ask("describe", 400, **fields)["error"]


@pytest.mark.parametrize(
    ("rules", "position", "change", "expected"),
    [
        ("classic", "", {"place": 5}, "red: H H H 5; blue: H H H H; turn: red"),
        (
            "classic",
            "red: 5; blue: 2",
            {"place": 2, "colour": "blue"},
            "red: H H H 5; blue: H H H H; turn: red",
        ),
        ("ludo", "red: 5; blue: H", {"place": 5, "stack": True}, "red: H H 5 5; blue: H H H H; turn: red"),
        (
            "classic",
            "red: 5; blue: 2",
            {"seats": ["green", "blue"]},
            "green: H H H H; blue: H H H 2; turn: green",
        ),
        ("classic", "red: 5; blue: 2", {"turn": "blue"}, "red: H H H 5; blue: H H H 2; turn: blue"),
        (
            "ludo",
            "red: 5; yellow: 2; sixes: 2",
            {"turn": "yellow"},
            "red: H H H 5; yellow: H H H 2; turn: yellow",
        ),
        (
            "classic+three-tries",
            "red: H; blue: 2; turn: blue; sixes: 2; tries: 1",
            {"adapt": True},
            "red: H H H H; blue: H H H 2; turn: blue; tries: 1",
        ),
        (
            "classic",
            "red: F1 F2 F3 F4; green: 1; blue: 2; turn: blue; winner: red",
            {"adapt": True},
            "red: F1 F2 F3 F4; green: H H H 1; blue: H H H 2; winner: red",
        ),
        ("classic", "red: 39; blue: 2", {"adapt": True}, "red: H H H H; blue: H H H 2; turn: red"),
        ("classic", "red: F2 F3 F4; blue: H", {"place": 28}, "red: F1 F2 F3 F4; blue: H H H H; winner: red"),
        ("classic", "red: F1 F2 F3 F4; blue: H", {"place": 28}, "red: H F2 F3 F4; blue: H H H H; turn: red"),
    ],
)
def test_a_position_is_set_up(ask, rules, position, change, expected):
    assert ask("moves", rules=rules, position=position, **change)["position"] == expected


def test_a_roll_is_explained_by_its_rules(ask):
    rules = pegproof.load_rules("classic")
    told = words(ask("moves", rules="classic", position="red: 3 5; blue: H", roll=2)["moves"])
    assert "Red pops 2 and has 1 move 5 → 7, and blue is next" in told
    assert f"The peg on 3: your own peg is on 5 {rules.rule('own-peg-blocks').says}" in told


def test_a_throw_is_played_one_move_at_a_time(ask):
    game = pegproof.load("parcheesi")
    asked = {"rules": "parcheesi", "position": "green: H H H 30; blue: H H H H; turn: green", "roll": "3,5"}
    first = ask("moves", **asked)
    (step,) = BeautifulSoup(first["moves"], "html.parser").select("[data-step]")
    second = ask("moves", **asked, played=[step["data-step"]])
    assert (second["position"], second["played"]) == (asked["position"], ["0"])
    assert "With 3 still to play, green has 2 moves" in words(second["moves"])
    ends = {each["data-play"] for each in BeautifulSoup(second["moves"], "html.parser").select("[data-play]")}
    assert ends == {str(each.position) for each in game.outcomes(asked["position"], (3, 5))}
    clicked = ask("moves", **asked, played=["0"], place=9)
    assert (clicked["position"], clicked["played"]) == ("green: H 0 9 30; blue: H H H H; turn: green", [])
    assert ask("moves", **asked, played=["0", "7"])["played"] == []


@pytest.mark.parametrize(("rules", "name"), [("sorry", "B"), ("aggravation", "C")])
def test_a_named_place_can_be_clicked(ask, rules, name):
    (target,) = BeautifulSoup(ask("moves", rules=rules)["table"], "html.parser").select(
        f"[aria-label$=' on {name}']"
    )
    assert f"H H H {name};" in ask("moves", rules=rules, place=int(target["data-place"]))["position"]


def test_an_impossible_position_is_drawn_with_the_reason(ask):
    answer = ask("moves", rules="classic", position="red: 5 5; blue: H")
    assert "2 on 5" in answer["table"]
    assert "one-peg-per-space" in answer["moves"]


@pytest.mark.parametrize("change", [{"turn": "red"}, {"turn": "yellow"}, {"seats": ["red"]}])
def test_a_click_that_is_refused_points_into_no_text(ask, change):
    position = "red: F1 F2 F3 F4; green: 1; blue: 2"
    assert "\n" not in ask("moves", 400, rules="classic+play-on", position=position, **change)["error"]


def test_there_is_no_fifth_peg(ask):
    assert (
        "no peg left"
        in ask("moves", 400, rules="classic", position="red: 1 2 3 4; blue: H", place=9)["error"]
    )


@pytest.mark.slow
def test_checking_an_edition_shows_its_trap(ask):
    text = """
format: 1
edition: shut
extends: classic
board: {colours: [red, blue], track: 4, pegs: 1, finish: 1}
add: {shut: {says: Finish is shut., forbid: step.to == LAST}}
"""
    answer = words(ask("start/check", rules="shut.yaml", files={"shut.yaml": text})["html"])
    assert "A game can reach a trap, from which nobody can win" in answer
    assert "Done by shut" in answer
