"""A model's replies, taken by copy and paste. Those in replies/ are real; docs/sheets.md says how."""

import csv
import json
import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pegproof
from pegproof.errors import InputError
from pegproof.sheet.review import record_decision
from pegproof.sheet.sentence_verdicts import judgements_of, verdict_of

HERE = Path(__file__).parent
TEXT = "Eine Sechs gibt einen Extrawurf.\n\nJeder hat fünf Figuren."
RIGHT, WRONG = {"claims": ["again-on 6"], "rest": ""}, {"claims": ["pegs-each 5"], "rest": ""}


def document(text):
    return pegproof.parse_document(text.encode(), "sheet.md")


def ids(prompt):
    return re.findall(r'"id": "(\w{8}-\w{3})"', prompt)


def reply_to(prompt, *answers):
    entries = [{"id": name, **each} for name, each in zip(ids(prompt), answers, strict=False)]
    return json.dumps({"sentences": entries}, indent=1, ensure_ascii=False)


def reply(text, *answers):
    return reply_to(pegproof.PastedReader().prompt(document(text)), *answers)


def reader(*replies):
    return pegproof.PastedReader({f"reply-{number}.txt": each for number, each in enumerate(replies, 1)})


def verdicts(report):
    return [each.verdict for each in report.sentences]


def labelled(path):
    with path.open(encoding="utf-8") as file:
        return [
            (row["label"], row["sentence"])
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]


def saved(pattern):
    return reader(*(path.read_text(encoding="utf-8") for path in sorted((HERE / "replies").glob(pattern))))


def test_the_held_out_set_as_a_large_model_read_it(judge):
    pasted, found = saved("held-out-*"), Counter()
    for label, text in labelled(HERE / "held_out.tsv"):
        read = pasted.read(pegproof.parse_document(text.encode(), "one.txt"), pegproof.Control()).sentences
        judged = {reading: judge("classic").verdict(reading) for each in read for reading in each.readings}
        made = {verdict_of(each, judgements_of(each, judged)) for each in read}
        ranked = ("contradicted", "doubted", "supported")
        found[label, next((verdict for verdict in ranked if verdict in made), "neither")] += 1
        found[label] += 1
    assert found["wrong", "contradicted"] + found["wrong", "doubted"] >= 0.95 * found["wrong"]
    assert found["wrong", "contradicted"] >= 0.7 * found["wrong"]
    assert found["right", "doubted"] + found["neutral", "doubted"] == 0
    assert found["right", "supported"] >= 0.9 * found["right"]
    assert (
        found["wrong", "supported"] + found["right", "contradicted"] + found["neutral", "contradicted"] == 0
    )


def test_a_german_text_as_a_large_model_read_it(check):
    report = check(
        (HERE / "replies" / "german.md").read_text(encoding="utf-8"), "madn", reader=saved("german.reply*")
    )
    labels = {"supported": "right", "contradicted": "wrong", "doubted": "wrong", "not-checked": "neutral"}
    found = [
        (labels[each.verdict], each.sentence.text)
        for each in report.sentences
        if each.sentence.kind != "heading"
    ]
    assert found == labelled(HERE / "replies" / "german.tsv")
    assert not any(each.replacement for each in report.wrong), "English is no correction of German"
    assert not any(each.delete for each in report.wrong), "a remark in German would go unnoticed"


@pytest.mark.parametrize(
    "pasted",
    [
        lambda text: f"Sure! Here it is {{as asked}}:\n\n```json\n{text}\n```\nAnything else?",
        lambda text: re.sub(r'"([^"]*)"', r"“\1”", text),
        lambda text: text.replace("[", r"\[").replace("]", r"\]").replace("\n ", "\n\u00a0"),
        lambda text: "\n".join(map(json.dumps, json.loads(text)["sentences"])),
        lambda text: text + text,
        lambda text: pegproof.PastedReader().prompt(document(TEXT)) + text,
    ],
)
def test_a_reply_as_people_paste_it(check, pasted):
    report = check(TEXT, reader=reader(pasted(reply(TEXT, RIGHT, WRONG))))
    assert verdicts(report) == ["supported", "contradicted"]
    assert "reply-1.txt" in report.reader


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"claims": ["again-on 6", "pegs-eech 4"], "rest": ""}, "did you mean 'pegs-each'"),
        ({"claims": ["pegs-each"], "rest": ""}, "takes one number"),
        ({"claims": ["pegs-each 4 in mars"], "rest": ""}, "no edition 'mars'"),
        ({"claims": ["pegs-each 4"]}, "`rest` must be text"),
        ({"claims": "pegs-each 4", "rest": ""}, "`claims` must be a list"),
        ({"claims": ["pegs-each 4"] * 21, "rest": ""}, "too many claims"),
        ({"claims": [], "rest": "", "verdict": "supported"}, "unknown key 'verdict'"),
        ({"claims": [], "rest": "", "rules": [{"says": "x"}]}, "`given` must be text"),
    ],
)
def test_a_faulty_entry_leaves_its_sentence_unchecked(check, answer, cause):
    report = check(TEXT, reader=reader(reply(TEXT, RIGHT, answer)))
    assert (verdicts(report), report.status) == (["supported", "not-checked"], "undecided")
    assert cause in report.sentences[1].failure


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lambda: reply(TEXT, RIGHT), "no answer for it"),
        (lambda: reply(TEXT, RIGHT, RIGHT)[:-25], "no answer for it"),
        (
            lambda: reply(TEXT.replace("fünf", "vier"), RIGHT, {"claims": ["pegs-each 4"], "rest": ""}),
            "no answer",
        ),
        (lambda: reply("Ganz anders.", RIGHT), "about another text"),
        (lambda: reply(TEXT, RIGHT, RIGHT) + reply(TEXT, RIGHT, WRONG), "twice"),
        (lambda: reply(TEXT, RIGHT, {**RIGHT, "x": "fünf"}).replace('"x"', '"rest"'), "twice"),
    ],
)
def test_a_sentence_without_one_answer_is_never_passed(check, text, cause):
    report = check(TEXT, reader=reader(text()))
    assert (verdicts(report)[1], report.status) == ("not-checked", "undecided")
    assert cause in report.unread[-1].failure


def test_a_remainder_blocks_a_tick_and_makes_a_flag_a_doubt(check):
    report = check(TEXT, reader=reader(reply(TEXT, {**RIGHT, "rest": "Extra"}, {**WRONG, "rest": "Jeder"})))
    assert (verdicts(report), report.unread[0].remainder) == (["not-checked", "doubted"], "Extra")


def test_a_plain_rule_that_the_model_calls_chat_is_listed(check):
    text = "Each player has five pegs. What fun!"
    report = check(text, reader=reader(reply(text, *[{"claims": [], "rest": ""}] * 2)))
    assert [each.nearest[0].key for each in report.unread] == ["pegs-each 5"]


def rule(force, condition, given="roll == 2 and advanced"):
    return {"rules": [{"says": "So it is.", "given": given, "force": force, "condition": condition}]}


def case(result, position="red: 3; blue: H", roll=2):
    return {"cases": [{"position": position, "roll": roll, "result": result, "possible": True}]}


@pytest.mark.parametrize(
    ("own", "verdict", "why"),
    [
        (rule("always", "any(s.to == s.frm + 5 for s in landings)"), "doubted", "false under classic"),
        (rule("always", "any(s.to == s.frm + 2 for s in landings)"), "not-checked", "true under classic"),
        (rule("never", "__import__('os')"), "not-checked", "stated it badly"),
        (rule("can", "roll"), "not-checked", "stated it badly"),
        (rule("always", "again", given="roll == 7"), "not-checked", "never happens"),
        (rule("always", "not again", given="roll == 6 and not moved"), "not-checked", "leaves this open"),
        (case("red: 6; blue: H"), "doubted", "leads to [red: H H H 5;"),
        (case("red: 5; blue: H"), "not-checked", "true under classic"),
        (case("red: 5; blue: H", "red: 3 3; blue: H"), "not-checked", "stated it badly"),
        (case("red: 5; blue: H", roll=9), "not-checked", "stated it badly"),
    ],
)
def test_a_models_own_claim_can_doubt_a_sentence_but_not_support_it(check, own, verdict, why):
    pasted = reader(reply("Etwas.", {**RIGHT, **own}))
    (sentence,) = check("Etwas.", reader=pasted).sentences
    assert sentence.verdict == verdict
    assert why in sentence.judgements[-1].reason
    assert sentence.judgements[-1].reading.text.startswith("(in the reader's own terms)")
    with pytest.raises(InputError, match="cannot be confirmed"):
        record_decision((), document("Etwas."), 0, "confirm", reader=pasted)


def test_the_prompts_own_examples_are_understood(check):
    prompt = pegproof.PastedReader().prompt(document("Etwas."))
    examples = [json.loads(each) for each in re.findall(r'(?s)\{"(?:says|position)".*?\}', prompt)]
    named = " and ".join(
        re.findall(r"`(\w+)`", prompt.partition("What the roller did")[2].partition(" to `given`")[0])
    )
    claims = ", ".join(re.findall(r"(?m)^\|[^|]*\. \| ([^|]+) \|", prompt)).split(", ")
    rules = [examples[0], *rule("can", "true", given=named)["rules"]]
    answer = {"claims": claims, "rest": "", "rules": rules, "cases": examples[1:]}
    (sentence,) = check("Etwas.", reader=reader(reply("Etwas.", answer))).sentences
    assert len(sentence.judgements) > 8
    assert not any("badly" in each.reason for each in sentence.judgements)


def test_a_second_draft_asks_only_about_what_changed():
    pasted = reader(reply(TEXT, RIGHT, WRONG))
    assert pasted.prompt(document(TEXT)) == ""
    (asked,) = ids(prompt := pasted.prompt(document(f"Neu.\n\n{TEXT}")))
    assert f'"id": "{asked}", "text": "Neu."' in prompt


@pytest.mark.parametrize(
    ("first", "second", "answers"),
    [
        ("Gibt die Sechs einen Wurf?\n\nJa.", "Gibt die Fünf einen Wurf?\n\nJa.", [RIGHT, RIGHT]),
        ("# Regeln\n\nDie Sechs zählt.", "# Irrtümer\n\nDie Sechs zählt.", [RIGHT]),
        (
            "Man teilt Würfe. Das ist falsch.",
            "Man teilt Würfe.",
            [{"claims": ["split-roll as mistake"], "rest": ""}],
        ),
    ],
)
def test_a_reading_does_not_outlive_what_it_leant_on(check, first, second, answers):
    assert "supported" in verdicts(check(first, reader=reader(reply(first, *answers))))
    assert "supported" not in verdicts(check(second, reader=reader(reply(first, *answers))))


@pytest.mark.parametrize(
    ("read_as", "offered"),
    [
        ({"claims": ["pegs-each 4"], "rest": ""}, True),
        ({"claims": ["pegs-each 3"], "rest": ""}, False),
        ({"claims": ["pegs-each 4"], "rest": "Hüte"}, False),
        (RIGHT, False),
    ],
)
def test_a_models_correction_is_read_and_decided_before_it_is_offered(check, read_as, offered):
    words, replies = "Jeder hat vier Figuren.", [reply(TEXT, RIGHT, WRONG)]
    for answer, asked in (({"write": words}, "Each player has 4 pegs."), (read_as, words)):
        pasted = reader(*replies)
        assert check(TEXT, reader=pasted).wrong[0].replacement == ""
        assert asked in pasted.prompt()
        replies.append(reply_to(pasted.prompt(), answer))
    pasted = reader(*replies)
    assert check(TEXT, reader=pasted).wrong[0].replacement == words * offered
    assert pasted.prompt() == ""


@pytest.mark.parametrize(
    ("text", "words", "offered"),
    [
        ("Jeder hat fünf Figuren, wie Oma sagt.", "Jeder hat vier Figuren, wie Oma sagt.", True),
        ("Jeder hat fünf Figuren, wie Oma sagt.", "Jeder hat vier Figuren.", False),
        ("Jeder hat fünf Figuren wie Oma sagt.", "Jeder hat vier Figuren.", False),
        ("Jeder hat fünf [Figuren](u).", "Jeder hat vier Steine.", False),
        ("Jeder hat fünf Figuren.", "Jeder hat vier Figuren. Viel Spaß!", False),
    ],
)
def test_a_models_correction_must_keep_links_and_remarks(check, text, words, offered):
    replies = [reply(text, WRONG)]
    for answer in ({"write": words}, {"claims": ["pegs-each 4"], "rest": ""}):
        check(text, reader=(pasted := reader(*replies)))
        replies.append(reply_to(pasted.prompt(), answer))
    assert check(text, reader=reader(*replies)).wrong[0].replacement == words * offered


def test_prompt_and_readings_on_the_command_line(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("text.md").write_text(TEXT, encoding="utf-8")
    asked = command("sheet", "text.md", "--prompt")
    Path("reply.txt").write_text(reply_to(asked.out, RIGHT, WRONG), encoding="utf-16")
    ran = command("sheet", "text.md", "--rules", "classic", "--readings", "reply.txt", "--html", "r.html")
    assert (asked.status, ran.status) == (0, 1)
    for shown in (ran.out, Path("r.html").read_text(encoding="utf-8")):
        assert "Read by a language model, by pasted reply (reply.txt)" in shown


_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["", "again-on 6", "can", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["says", "given", "force", "condition", "id"]), inner, max_size=4)
    ),
    max_leaves=8,
)


@given(st.fixed_dictionaries({}, optional=dict.fromkeys(["claims", "rest", "rules", "cases"], _JSON)))
def test_any_entry_is_read_or_leaves_a_cause(answer):
    try:
        pasted = reader(reply("Etwas.", answer))
    except InputError:
        return
    (read,) = pasted.read(document("Etwas."), pegproof.Control()).sentences
    assert not (read.failure and read.readings)
    assert read.failure or isinstance(answer["rest"], str)
