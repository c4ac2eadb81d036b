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
from pegproof.sheet.fixing import fix_document
from pegproof.sheet.review import record_decision
from pegproof.sheet.sentence_verdicts import judgements_of, verdict_of

HERE = Path(__file__).parent
TEXT = "Eine Sechs gibt einen Extrawurf.\n\nJeder hat fünf Figuren."
RIGHT, WRONG = {"claims": ["again-on 6"], "rest": ""}, {"claims": ["pegs-each 5"], "rest": ""}


def document(text):
    return pegproof.parse_document(text.encode(), "sheet.md")


def ids(prompt):
    return re.findall(r'"id": "(\w{8}-[\w-]+)"', prompt)


def reply_to(prompt, *answers):
    entries = [{"id": name, **each} for name, each in zip(ids(prompt), answers, strict=False)]
    return json.dumps({"sentences": entries}, indent=1, ensure_ascii=False)


def reply(text, *answers, rules=None):
    return reply_to(pegproof.PastedReader().prompt(document(text), rules=rules), *answers)


def compared(text, *answers):
    return reader(reply(text, *answers, rules="classic"))


def mended(answer, was, write, *then):
    return {**answer, "against": "board.pegs", "was": was, "write": write, "then": list(then)}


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


@pytest.mark.slow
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


@pytest.mark.slow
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
        ({"claims": ["pegs-each 4"], "rest": 0}, "`rest` must be text"),
        ({"claims": "pegs-each 4", "rest": ""}, "`claims` must be a list"),
        ({"claims": ["pegs-each 4"] * 21, "rest": ""}, "too many claims"),
        ({"claims": [], "rest": "", "verdict": "supported"}, "unknown key 'verdict'"),
        ({"claims": ["pegs-each 4"], "doubt": "enter"}, "unknown key 'doubt'"),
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


def test_a_heading_that_states_a_rule_is_read(check):
    text = "# Rules\n\n## Each player has five pegs\n\nEtwas."
    report = check(text, reader=reader(reply(text, WRONG, {})))
    assert verdicts(report) == ["not-checked", "contradicted", "not-checked"]


def test_empty_keys_may_be_left_out(check):
    report = check(
        TEXT, reader=reader(reply(TEXT, {"claims": ["again-on 6"], "rules": [], "also": None}, {}))
    )
    assert (verdicts(report), report.status) == (["supported", "not-checked"], "holds")


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [("pegs-each 5", "contradicted"), ("pegs-each 4", "not-checked"), ("pegs-each 4 as mistake", "doubted")],
)
def test_a_further_assertion_blocks_a_tick_but_cannot_save_a_false_claim(check, claim, verdict):
    report = check("Etwas.", reader=reader(reply("Etwas.", {"claims": [claim], "also": "Hüte"})))
    assert verdicts(report) == [verdict]


def test_the_request_holds_the_rules_only_if_they_are_named():
    plain, named = (pegproof.PastedReader().prompt(document(TEXT), rules=rules) for rules in (None, "sorry"))
    rules = pegproof.load("sorry").rules
    assert all(f"- {rule.id}: {rule.says}" in named and rule.says not in plain for rule in rules.rules)
    assert all(words in named for words in (rules.questions[0].asks, "45 cards", "long_slides", "60 spaces"))
    assert "`against`" not in plain


@pytest.mark.parametrize(
    ("answer", "verdict", "rules"),
    [
        ({"against": "bump"}, "doubted", ["bump"]),
        ({"against": "`bump`, enter"}, "doubted", ["bump"]),
        ({"against": "none"}, "doubted", []),
        ({"against": "no-such-id"}, "doubted", []),
        ({"against": "board.pegs", **RIGHT}, "doubted", ["board.pegs"]),
        (RIGHT, "doubted", []),
        ({"against": "bump", "claims": ["hats-each 2"]}, "doubted", ["bump"]),
        ({"against": "bump", **WRONG}, "contradicted", []),
    ],
)
def test_a_doubt_is_an_opinion_that_blocks_a_tick_and_yields_to_the_solver(check, answer, verdict, rules):
    report = check("Etwas.", reader=compared("Etwas.", {**answer, "why": "Not so."}), strict=False)
    (sentence,) = report.sentences
    assert (sentence.verdict, [rule.id for rule in sentence.rules_in_question]) == (verdict, rules)
    assert (sentence.doubt is not None, report.status != "holds") == (verdict == "doubted", True)
    if sentence.doubt:
        assert ("no such rule" in sentence.doubt.text) == (answer.get("against") == "none")


@pytest.mark.parametrize(
    ("action", "verdict"), [("confirm", "doubted"), ("vouch", "vouched"), ("dismiss", "not-checked")]
)
def test_confirming_a_reading_does_not_lift_a_doubt(check, action, verdict):
    pasted = compared("Etwas.", {**RIGHT, "against": "none"})
    decisions = record_decision((), document("Etwas."), 0, action, reader=pasted)
    assert verdicts(check("Etwas.", reader=pasted, decisions=decisions)) == [verdict]


def test_a_doubt_holds_only_under_the_rules_that_the_model_saw(check):
    pasted = compared(TEXT, {**RIGHT, "against": "none"}, WRONG)
    assert verdicts(check(TEXT, "madn", reader=pasted)) == ["supported", "contradicted"]
    assert len(ids(pasted.prompt(document(TEXT), rules="madn"))) == 2
    assert pasted.prompt(document(TEXT), rules="classic") == pasted.prompt(document(TEXT)) == ""


@pytest.mark.slow
def test_a_doubt_stands_when_its_edition_is_found_by_ranking(check):
    answers = {"claims": ["not xx-pops-again", "track-length 28"]}, {**RIGHT, "against": "none"}
    best = check(TEXT, None, reader=reader(reply(TEXT, *answers))).rules.name
    assert verdicts(check(TEXT, None, reader=reader(reply(TEXT, *answers, rules=best))))[1] == "doubted"


def test_a_box_with_no_source_is_not_doubted(check):
    text = "# Kimble rules\n\nEtwas."
    assert check(text, reader=compared(text, {"against": "none"})).doubted == ()


def test_the_prompts_own_examples_are_understood():
    prompt = pegproof.PastedReader().prompt(document("Etwas."), rules="classic")
    examples = [json.loads(found) for found in re.findall(r'(?s)\{"id": "ID".*?\}', prompt)]
    rows = re.findall(r"(?m)^\|[^|]*\. \| ([^|]+) \|", prompt)
    table, rules = re.split("[,;] ", ", ".join(rows)), pegproof.load("classic").rules
    assert len(examples) > 2 and len(table) > 6
    for answer in (*examples, *({"claims": table[first : first + 10]} for first in range(0, len(table), 10))):
        answer.pop("id", None)
        (read,) = compared("Etwas.", answer).compare(document("Etwas."), rules, pegproof.Control()).sentences
        assert (read.failure, bool(read.correction)) == ("", "write" in answer)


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
    ("then", "offered"),
    [
        (["pegs-each 4"], True),
        (["pegs-each 3"], False),
        (["again-on 6"], False),
        (["hats"], False),
        ([], False),
    ],
)
def test_a_models_correction_is_decided_before_it_is_offered(check, then, offered):
    words = "Jeder hat vier Figuren."
    pasted = compared(TEXT, RIGHT, mended(WRONG, "Jeder hat fünf Figuren.", words, *then))
    assert check(TEXT, reader=pasted).wrong[0].replacement == words * offered


@pytest.mark.parametrize(
    ("write", "then", "offered"),
    [
        ("A 3 cannot bring a peg out.", "never enters when roll 3", True),
        ("A 3 cannot bring a peg out.", "not enter-on 3", True),
        ("A 3 cannot bring a peg out.", "pegs-each 4", False),
    ],
)
def test_a_composed_claim_is_corrected_only_by_one_on_its_subject(check, write, then, offered):
    was = "A 3 can also bring a peg out."
    pasted = compared(was, mended({"claims": ["can enters when roll 3"]}, was, write, then))
    assert check(was, reader=pasted).wrong[0].replacement == write * offered


def test_drafts_of_two_editions_get_a_request_each(command, tmp_path):
    for edition in ("classic", "sorry"):
        (tmp_path / f"{edition}.md").write_text(f"---\nedition: {edition}\n---\n\nEtwas.", encoding="utf-8")
    drafts, answered = sorted(tmp_path.glob("*.md")), tmp_path / "reply.txt"
    first = command("sheet", *drafts, "--prompt")
    answered.write_text(reply_to(first.out, {}), encoding="utf-8")
    second = command("sheet", *drafts, "--prompt", "--readings", answered)
    assert [("45 cards" in ran.out, "next request" in ran.err) for ran in (first, second)] == [
        (False, True),
        (True, False),
    ]


def test_a_sentence_that_is_only_doubted_is_not_corrected(check):
    pasted = compared("Fünf.", mended({}, "Fünf.", "Vier.", "pegs-each 4"))
    assert [(found.verdict, found.replacement) for found in check("Fünf.", reader=pasted).sentences] == [
        ("doubted", "")
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    "layout",
    ["{} {} {}", "- {}\n- {}\n- {}", "| A | B | C |\n| - | - | - |\n| {} | {} | {} |", "{}\n\n{} {}"],
)
@pytest.mark.parametrize("accepted", [(0,), (1,), (0, 1)])
def test_accepting_corrections_needs_no_further_request(check, layout, accepted):
    old = ["Jeder hat fünf Figuren.", "Die Bahn hat 30 Felder.", "Eine Sechs gibt einen Extrawurf."]
    new = ["Jeder hat vier Figuren.", "Die Bahn hat 28 Felder."]
    answers = {
        old[0]: mended(WRONG, old[0], new[0], "pegs-each 4"),
        old[1]: mended({"claims": ["track-length 30"]}, old[1], new[1], "track-length 28"),
        old[2]: RIGHT,
    }
    text = layout.format(*old)
    asked = re.findall(r'"id": "[^"]+", "text": "([^"]+)"', reader().prompt(document(text)))
    pasted = compared(text, *(answers.get(words, {}) for words in asked))
    report = check(text, reader=pasted)
    assert fix_document(text.encode(), report).decode() == layout.format(*new, old[2])
    text = layout.format(*(new[at] if at in accepted else words for at, words in enumerate(old)))
    assert pasted.prompt(document(text), rules="classic") == ""
    report = check(text, reader=pasted)
    assert report.count("supported") == 1 + len(accepted)
    assert [found.replacement for found in report.wrong] == [new[at] for at in (0, 1) if at not in accepted]


def test_a_neighbour_that_borrowed_the_wrong_number_is_asked_about_again():
    was, write = "You need a 5 to come out.", "You need a 6 to come out."
    first = mended({"claims": ["enter-only-on 5"]}, was, write, "enter-only-on 6")
    pasted = compared(f"{was} It ends your turn.", first, {"claims": ["not again-on 5"]})
    prompt = pasted.prompt(document(f"{write} It ends your turn."), rules="classic")
    (asked,) = ids(prompt)
    assert f'"id": "{asked}", "text": "It ends your turn."' in prompt


def test_a_correction_does_not_lend_its_reading_to_the_same_words_elsewhere():
    pasted = compared("Fünf Figuren?\n\nJa.", {}, mended(WRONG, "Ja.", "Nein.", "not pegs-each 5"))
    assert pasted.prompt(document("Fünf Figuren?\n\nNein."), rules="classic") == ""
    assert len(ids(pasted.prompt(document("Vier Figuren?\n\nNein."), rules="classic"))) == 2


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
    pasted = compared(text, mended(WRONG, text, words, "pegs-each 4"))
    assert check(text, reader=pasted).wrong[0].replacement == words * offered


@pytest.mark.slow
def test_prompt_and_readings_on_the_command_line(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("text.md").write_text(TEXT, encoding="utf-8")
    asked = command("sheet", "text.md", "--rules", "classic", "--prompt")
    wrong = mended(WRONG, "Jeder hat fünf Figuren.", "Jeder hat vier Figuren.", "pegs-each 4")
    Path("reply.txt").write_text(reply_to(asked.out, RIGHT, wrong), encoding="utf-16")
    read = "--rules", "classic", "--readings", "reply.txt"
    ran = command("sheet", "text.md", *read, "--html", "r.html", "--fix", "fixed.md")
    assert (asked.status, ran.status, command("sheet", "fixed.md", *read).status) == (0, 1, 0)
    assert "more to ask" not in ran.err
    for shown in (ran.out, Path("r.html").read_text(encoding="utf-8")):
        assert "Read by a language model, by pasted reply (reply.txt)" in shown


_KEYS = ["claims", "also", "rest", "against", "why", "was", "write", "then", "rules"]
_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["", "again-on 6", "can", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["claims", "id"]), inner, max_size=4)
    ),
    max_leaves=8,
)


@pytest.mark.slow
@given(st.fixed_dictionaries({}, optional=dict.fromkeys(_KEYS, _JSON)))
def test_any_entry_is_read_or_leaves_a_cause(answer):
    try:
        pasted = compared("Etwas.", answer)
    except InputError:
        return
    rules = pegproof.load("classic").rules
    (read,) = pasted.compare(document("Etwas."), rules, pegproof.Control()).sentences
    assert not (read.failure and read.readings)
    assert read.remainder or not answer.get("rules")
    assert pasted.prompt(document("Etwas anderes."), rules="classic")
